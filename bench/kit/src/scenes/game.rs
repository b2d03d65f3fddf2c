//! A busy level with all kinds of thing at once. Things are thrown in and taken out, and shells dig craters.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use super::machines::Machines;
use super::rigid::square;
use super::{Dice, Script};
use crate::{Blob, Body, Crawler, Engine, Kind, Point, Rope, Shape, Solid, Tie, point};

/// The level is a row of these many yards, each with some of everything.
const YARDS: usize = 12;
const YARD: f32 = 40.0;
const MOST_THROWN: usize = 300;

struct Game {
    ground: usize,
    thrown: VecDeque<usize>,
    dice: Dice,
    steps: usize,
}

fn line(from: Point, to: Point, links: u8) -> Vec<Point> {
    (0..=links).map(|link| from + (to - from) * (f32::from(link) / f32::from(links))).collect()
}

pub fn game(engine: &mut dyn Engine) -> Box<dyn Script> {
    let width = YARD * YARDS as f32;
    let top = (0..=width as u16).rev().map(f32::from).map(|x| point(x, 0.1 * (0.7 * x).sin() - 0.1));
    let ground = engine.add_diggable(&Vec::from_iter([point(0.0, -30.0), point(width, -30.0)].into_iter().chain(top)));
    for x in [-1.0, width + 1.0] {
        engine.add_body(&Body::new(Kind::Static, point(x, 20.0), Shape::rectangle(2.0, 100.0)));
    }
    let mut machines = Machines::default();
    for yard in 0..YARDS {
        let at = |x: f32, y: f32| point(YARD * yard as f32 + x, y);
        machines.add(engine, at(7.0, 1.3), yard % 2 == 1);
        engine.add_body(&Body::new(Kind::Static, at(14.0, 5.75), Shape::rectangle(9.0, 0.5)));
        for (place, level) in (0..8u8).flat_map(|level| (level..8).map(move |place| (place, f32::from(level)))) {
            engine.add_body(&square(at(11.2 + 0.8 * (f32::from(place) - 0.5 * level), 6.4 + 0.8 * level), 0.8));
        }
        let lamp = Body { density: 20.0, ..Body::new(Kind::Dynamic, at(26.0, 12.0), Shape::Circle { radius: 0.4 }) };
        let lamp = Tie::Body(engine.add_body(&lamp));
        let bridge = (line(at(28.0, 6.0), at(36.0, 6.0), 32), [Tie::World; 2]);
        for (path, ties) in [(line(at(22.0, 12.0), at(26.0, 12.0), 20), [Tie::World, lamp]), bridge] {
            engine.add_rope(&Rope { path, mass: 1.0, friction: Body::FRICTION, ties, may_limit_distance: false });
        }
        for x in [30.0, 33.0] {
            let corners = (0..6u8).map(|corner| Point::heading(f32::from(corner) * TAU / 6.0) * 0.8).collect();
            engine.add_blob(&Blob { position: at(x, 8.0), corners });
        }
        engine.add_solid(&Solid { position: at(24.0, 1.5), angle: 0.3 });
        for (x, walk) in [(16.0, 2.0), (20.0, -2.0), (35.0, 3.0)] {
            engine.add_crawler(&Crawler { position: at(x, 0.7), walk });
        }
        let medium = Shape::Box { centre: at(32.0, 0.0), size: point(8.0, 4.0) };
        engine.add_medium(&medium, (yard % 2 == 0).then_some(point(-2.0, 4.0)));
    }
    // The first crater divides the ground into chunks, which a game would do while it loads.
    engine.carve(ground, point(2.0, 0.3), 0.6);
    Box::new(Game { ground, thrown: VecDeque::with_capacity(MOST_THROWN + 1), dice: Dice(5), steps: 0 })
}

impl Script for Game {
    fn timed(&mut self, engine: &mut dyn Engine) {
        let x = self.dice.between(4.0, YARD * YARDS as f32 - 4.0);
        let capsule = Shape::Capsule { ends: [point(-0.3, 0.0), point(0.3, 0.0)], radius: 0.15 };
        let shape = [Shape::Circle { radius: 0.25 }, Shape::rectangle(0.5, 0.4), capsule][self.steps % 3].clone();
        let (velocity, spin) = (point(self.dice.between(-8.0, 8.0), -8.0), self.dice.between(-5.0, 5.0));
        let thing = Body { velocity, spin, restitution: 0.2, ..Body::new(Kind::Dynamic, point(x, 18.0), shape) };
        self.thrown.push_back(engine.add_body(&thing));
        if self.thrown.len() > MOST_THROWN {
            self.thrown.pop_front().into_iter().for_each(|oldest| engine.remove_body(oldest));
        }
        if self.steps.is_multiple_of(20) {
            engine.carve(self.ground, point(x, 0.4), 1.0);
        }
        self.steps += 1;
        engine.step();
    }

    fn judge(&self, engine: &dyn Engine) -> (f64, usize) {
        let thrown = self.thrown.iter().map(|&body| engine.pose(body).position);
        let crawlers = (0..3 * YARDS).map(|crawler| engine.crawler_position(crawler));
        let blobs = (0..2 * YARDS).map(|blob| engine.blob_outline(blob)[0]);
        let lost = thrown.chain(crawlers).chain(blobs).filter(|at| !(-32.0..100.0).contains(&at.y)).count();
        (lost as f64, lost)
    }
}
