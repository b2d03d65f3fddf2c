//! A crater in each step, in hills on which bodies sleep. A larger level has more of the same hills.

use super::{Dice, Script};
use crate::{Body, Engine, Kind, Point, Ray, Shape, point};

/// The hills are terraces of this width and this many vertices. Each has a flat top for a box, and a dip for the craters.
const TERRACE: f32 = 10.0;
const VERTICES: usize = 20;
const DEPTH: f32 = 30.0;
const RADIUS: f32 = 1.0;

struct Shelling {
    ground: usize,
    /// Each box, and where it fell asleep.
    boxes: Vec<(usize, Point)>,
    dice: Dice,
    /// Where the next shell lands.
    target: Point,
    worst_error: f64,
}

fn height(x: f32) -> f32 {
    let (terrace, along) = ((x / TERRACE).floor(), (x / TERRACE).fract());
    let dip = if along < 0.15 { 0.0 } else { ((along - 0.15) / 0.85 * std::f32::consts::PI).sin() };
    let level = |terrace: f32| 2.0 * (0.9 * terrace).sin();
    level(terrace) + (level(terrace + 1.0) - level(terrace)) * ((along - 0.15) / 0.85).max(0.0) - 1.5 * dip
}

pub fn craters(engine: &mut dyn Engine, vertices: usize) -> Box<dyn Script> {
    let (terraces, spacing) = (vertices / VERTICES, TERRACE / VERTICES as f32);
    let top = (0..=vertices).rev().map(|index| index as f32 * spacing).map(|x| point(x, height(x)));
    let corners = [point(0.0, -DEPTH), point(terraces as f32 * TERRACE, -DEPTH)];
    let ground = engine.add_diggable(&Vec::from_iter(corners.into_iter().chain(top)));
    let add_box = |terrace: usize| {
        let x = terrace as f32 * TERRACE + 0.75;
        engine.add_body(&Body::new(Kind::Dynamic, point(x, height(x) + 0.25), Shape::rectangle(0.5, 0.5)))
    };
    let boxes = Vec::from_iter((0..terraces).map(add_box));
    (0..60).for_each(|_| engine.step());
    let boxes = boxes.into_iter().map(|body| (body, engine.pose(body).position)).collect();
    let mut shelling = Shelling { ground, boxes, dice: Dice(1), target: Point::default(), worst_error: 0.0 };
    shelling.aim(engine);
    Box::new(shelling)
}

impl Shelling {
    fn ground_at(engine: &dyn Engine, x: f32) -> Point {
        let (ray, mut hit) = (Ray { origin: point(x, 10.0), travel: point(0.0, -10.0 - DEPTH) }, [None]);
        engine.cast_rays(std::slice::from_ref(&ray), &mut hit);
        ray.origin + ray.travel * hit[0].map_or(1.0, |hit| hit.share)
    }

    /// Every shell lands on the ground as it then is, in one of 25 dips that are spread over the level. So a level of any
    /// size is dug as deep.
    fn aim(&mut self, engine: &dyn Engine) {
        let terrace = self.dice.between(0.0, 25.0) as usize * self.boxes.len() / 25;
        self.target = Self::ground_at(engine, terrace as f32 * TERRACE + self.dice.between(3.0, 8.5));
    }
}

impl Script for Shelling {
    fn warm_up(&mut self, engine: &mut dyn Engine) {
        self.timed(engine);
        self.untimed(engine);
    }

    fn timed(&mut self, engine: &mut dyn Engine) {
        engine.carve(self.ground, self.target, RADIUS);
        engine.step();
    }

    fn untimed(&mut self, engine: &mut dyn Engine) {
        let short = Self::ground_at(engine, self.target.x).y - (self.target.y - RADIUS);
        self.worst_error = self.worst_error.max(1000.0 * f64::from(short));
        self.aim(engine);
    }

    fn judge(&self, engine: &dyn Engine) -> (f64, usize) {
        let has_moved = |&&(body, start): &&(usize, Point)| (engine.pose(body).position - start).length() > 0.0;
        (self.worst_error, self.boxes.iter().filter(has_moved).count())
    }
}
