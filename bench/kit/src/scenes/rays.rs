//! Rays of 30 m through a field of dynamic circles and boxes. Only the rays are timed.

use std::f32::consts::TAU;

use super::{Dice, Script, grid};
use crate::measure::{ray_to_box, ray_to_circle};
use crate::{Body, Engine, Hit, Kind, Point, Ray, Shape, point};

/// The side of the field in cells, each of which holds one body clear of its edges.
const CELLS: usize = 100;
const CELL: f32 = 3.0;
const RAYS: usize = 10_000;
const RAY_LENGTH: f32 = 30.0;
/// How many rays of the last step are checked against every body.
const CHECKED_RAYS: usize = 300;

struct Rays {
    rays: Vec<Ray>,
    hits: Vec<Option<Hit>>,
    dice: Dice,
}

fn field() -> impl Iterator<Item = Body> {
    let mut dice = Dice(2);
    grid(CELLS, CELLS).map(move |(column, row)| {
        let middle = point(column + 0.5, row + 0.5) * CELL;
        let position = middle + point(dice.between(-0.6, 0.6), dice.between(-0.6, 0.6));
        let (width, height) = (dice.between(0.4, 1.6), dice.between(0.4, 1.6));
        let round = dice.between(0.0, 1.0) < 0.5;
        let shape = if round { Shape::Circle { radius: width / 2.0 } } else { Shape::rectangle(width, height) };
        Body::new(Kind::Dynamic, position, shape)
    })
}

pub fn raycasts(engine: &mut dyn Engine) -> Box<dyn Script> {
    for body in field() {
        engine.add_body(&body);
    }
    engine.step();
    Box::new(Rays { rays: Vec::new(), hits: vec![None; RAYS], dice: Dice(3) })
}

impl Script for Rays {
    fn times_a_step(&self) -> bool {
        false
    }

    fn warm_up(&mut self, engine: &mut dyn Engine) {
        // Rays start on the edges of cells, since the engines differ on rays that start inside a shape.
        let mut ray = || {
            let origin = point(self.dice.between(0.0, CELLS as f32).round(), self.dice.between(0.0, CELLS as f32));
            Ray { origin: origin * CELL, travel: Point::heading(self.dice.between(0.0, TAU)) * RAY_LENGTH }
        };
        self.rays = (0..RAYS).map(|_| ray()).collect();
        self.timed(engine);
    }

    fn timed(&mut self, engine: &mut dyn Engine) {
        engine.cast_rays(&self.rays, &mut self.hits);
    }

    fn judge(&self, _: &dyn Engine) -> (f64, usize) {
        let (bodies, mut worst, mut faults) = (Vec::from_iter(field()), 0.0f32, 0);
        for (ray, hit) in self.rays.iter().zip(&self.hits).take(CHECKED_RAYS) {
            let shares = bodies.iter().filter_map(|body| match body.shapes[0] {
                Shape::Circle { radius } => ray_to_circle(ray.origin - body.position, ray.travel, radius),
                Shape::Box { size, .. } => ray_to_box(ray.origin - body.position, ray.travel, size),
                _ => None,
            });
            match (shares.reduce(f32::min), hit) {
                (Some(share), Some(hit)) if hit.normal.dot(ray.travel) < 0.0 => {
                    worst = worst.max((share - hit.share).abs() * RAY_LENGTH);
                }
                (None, None) => {}
                _ => faults += 1,
            }
        }
        (1000.0 * f64::from(worst), faults)
    }
}
