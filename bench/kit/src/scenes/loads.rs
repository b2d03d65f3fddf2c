//! Heavy things on light ones.

use std::f32::consts::PI;

use super::Script;
use crate::{Body, Engine, Joint, JointKind, Kind, Point, Shape, point};

fn block(position: Point, width: f32, height: f32, mass: f32) -> Body {
    Body { density: mass / (width * height), ..Body::new(Kind::Dynamic, position, Shape::rectangle(width, height)) }
}

/// A load, and where it would rest if nothing gave way.
struct Sinking {
    load: usize,
    rest: Point,
}

impl Script for Sinking {
    fn judge(&self, engine: &dyn Engine) -> (f64, usize) {
        let shift = engine.pose(self.load).position - self.rest;
        (1000.0 * f64::from(shift.y.abs()), usize::from(shift.x.abs() > 0.5))
    }
}

/// 3,000 kg, dropped 20 cm on a pyramid of 54 boxes of 1 kg.
pub fn stack(engine: &mut dyn Engine) -> Box<dyn Script> {
    engine.add_body(&Body::new(Kind::Static, point(0.0, -1.0), Shape::rectangle(200.0, 2.0)));
    for (row, place) in (0..9).flat_map(|row| (0..10 - row).map(move |place| (row as f32, place as f32))) {
        engine.add_body(&block(point(place - (9.0 - row) / 2.0, 0.5 + row), 1.0, 1.0, 1.0));
    }
    Box::new(Sinking { load: engine.add_body(&block(point(0.0, 9.7), 1.4, 1.0, 3000.0)), rest: point(0.0, 9.5) })
}

/// A slab of 1,000 kg on 590 pebbles of 50 g, packed close in a bin.
pub fn gravel(engine: &mut dyn Engine) -> Box<dyn Script> {
    engine.add_body(&Body::new(Kind::Static, point(0.0, -1.0), Shape::rectangle(10.0, 2.0)));
    for x in [-4.0, 4.0] {
        engine.add_body(&Body::new(Kind::Static, point(x, 4.5), Shape::rectangle(2.0, 9.0)));
    }
    for (row, place) in (0..20).flat_map(|row| (0..30 - row % 2).map(move |place| (row, place as f32))) {
        let centre = point(-2.9 + 0.2 * place + 0.1 * (row % 2) as f32, 0.1 + 0.1733 * row as f32);
        let pebble = Body::new(Kind::Dynamic, centre, Shape::Circle { radius: 0.1 });
        engine.add_body(&Body { density: 0.05 / (PI * 0.01), ..pebble });
    }
    Box::new(Sinking { load: engine.add_body(&block(point(0.0, 4.05), 5.9, 1.0, 1000.0)), rest: point(0.0, 3.99) })
}

const LINKS: usize = 30;
const LINK: f32 = 0.3;

/// The worst that the pivots of a chain have opened in all, in % of its length. Its bodies are numbered from the anchor.
struct Chain(f64);

/// From a body of the chain to its pivots with the one before and the one after.
fn chain_arms(body: usize) -> [Point; 2] {
    let half = if (1..=LINKS).contains(&body) { LINK / 2.0 } else { 0.0 };
    [point(-half, 0.0), point(half, 0.0)]
}

/// 1,000 kg on 30 links of 1 kg and ordinary pivots, which start level.
pub fn chain(engine: &mut dyn Engine) -> Box<dyn Script> {
    let anchor = Body::new(Kind::Static, Point::default(), Shape::Circle { radius: 0.05 });
    let links = (0..LINKS).map(|link| block(point((link as f32 + 0.5) * LINK, 0.0), LINK, 0.1, 1.0));
    let load = block(point(LINKS as f32 * LINK, 0.0), 1.0, 1.0, 1000.0);
    for body in [anchor].into_iter().chain(links).chain([load]) {
        engine.add_body(&Body { ghost: true, ..body });
    }
    for body in 0..=LINKS {
        engine.add_joint(&Joint::new(JointKind::Pivot, [body, body + 1], point(body as f32 * LINK, 0.0)));
    }
    Box::new(Chain(0.0))
}

impl Script for Chain {
    fn untimed(&mut self, engine: &mut dyn Engine) {
        let pivot = |body: usize, side: usize| engine.pose(body).to_world(chain_arms(body)[side]);
        let gaps: f32 = (0..=LINKS).map(|body| (pivot(body, 1) - pivot(body + 1, 0)).length()).sum();
        let stretch = f64::from(100.0 * gaps / (LINKS as f32 * LINK));
        self.0 = if stretch.is_nan() { f64::INFINITY } else { self.0.max(stretch) };
    }

    fn flaw_so_far(&self) -> f64 {
        self.0
    }

    fn judge(&self, _: &dyn Engine) -> (f64, usize) {
        (self.0, 0)
    }
}
