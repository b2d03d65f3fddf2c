//! Ropes under load. Unless a scene says otherwise, a rope is 10 m, 50 links and 1 kg, and a load is 100 kg.

use std::f32::consts::{FRAC_PI_2, PI};

use super::{Script, grid};
use crate::measure::length;
use crate::{Body, Engine, Kind, Point, Rope, Shape, Tie, point};

const LINKS: usize = 50;
const LINK: f32 = 0.2;
const LOAD: f32 = 100.0;

fn add_load(engine: &mut dyn Engine, position: Point, radius: f32, mass: f32) -> usize {
    let disc = Body::new(Kind::Dynamic, position, Shape::Circle { radius });
    engine.add_body(&Body { density: mass / (PI * radius * radius), ghost: true, ..disc })
}

fn rope(path: Vec<Point>, ties: [Tie; 2]) -> Rope {
    Rope { path, mass: 1.0, friction: Body::FRICTION, ties, may_limit_distance: false }
}

/// A path from the origin, given the heading of each link by its distance in links from the middle.
fn curve(heading: impl Fn(f32) -> f32) -> Vec<Point> {
    let mut path = vec![Point::default()];
    for link in 0..LINKS {
        path.push(path[link] + Point::heading(heading(link as f32 - (LINKS - 1) as f32 / 2.0)) * LINK);
    }
    path
}

/// Watches ropes for their worst stretch, gaps at links and ties included.
struct Stretch {
    /// The ties, the ends at the start and the length of each rope.
    ropes: Vec<([Tie; 2], [Point; 2], f64)>,
    /// A body, and the height below which it has fallen through something.
    floor: Option<(usize, f32)>,
    worst: f64,
    fell: bool,
}

fn watch(engine: &mut dyn Engine, ropes: &[Rope], floor: Option<(usize, f32)>) -> Box<dyn Script> {
    ropes.iter().for_each(|rope| engine.add_rope(rope));
    let ropes = ropes.iter().map(|rope| (rope.ties, rope.ends(), length(&rope.path))).collect();
    Box::new(Stretch { ropes, floor, worst: 0.0, fell: false })
}

impl Script for Stretch {
    fn untimed(&mut self, engine: &mut dyn Engine) {
        for (rope, (ties, ends, rest)) in self.ropes.iter().enumerate() {
            let held = |end: usize| match ties[end] {
                Tie::World => ends[end],
                Tie::Body(body) => engine.pose(body).position,
            };
            let line = engine.rope_line(rope);
            let span = length(&[held(0), line[0]]) + length(&line) + length(&[line[line.len() - 1], held(1)]);
            self.worst = if span.is_nan() { f64::INFINITY } else { self.worst.max(100.0 * (span / rest - 1.0)) };
        }
        self.fell |= self.floor.is_some_and(|(body, height)| engine.pose(body).position.y < height);
    }

    fn flaw_so_far(&self) -> f64 {
        self.worst
    }

    fn judge(&self, _: &dyn Engine) -> (f64, usize) {
        (self.worst, self.fell.into())
    }
}

/// A rope that starts level, from the world to a load.
fn pendulum(engine: &mut dyn Engine, anchor: Point, links: usize, radius: f32, load: f32) -> Rope {
    let path = Vec::from_iter((0..=links).map(|link| anchor + point(link as f32 * LINK, 0.0)));
    let load = add_load(engine, path[links], radius, load);
    rope(path, [Tie::World, Tie::Body(load)])
}

/// A longer rope has more of the same links.
pub fn swing(engine: &mut dyn Engine, links: usize, may_limit_distance: bool) -> Box<dyn Script> {
    let rope = pendulum(engine, Point::default(), links, 0.5, LOAD);
    watch(engine, &[Rope { mass: links as f32 / LINKS as f32, may_limit_distance, ..rope }], None)
}

/// 500 ropes of 20 links, each with a load of its own mass.
pub fn many(engine: &mut dyn Engine) -> Box<dyn Script> {
    let anchors = grid(25, 20).map(|(column, row)| point(column - 12.0, row - 10.0) * 10.0);
    let ropes = Vec::from_iter(anchors.map(|anchor| pendulum(engine, anchor, 20, 0.2, 1.0)));
    watch(engine, &ropes, None)
}

/// Over a smooth peg, with a load at each end.
pub fn peg(engine: &mut dyn Engine) -> Box<dyn Script> {
    let around = 0.5 + Rope::RADIUS;
    let turn = 2.0 * (LINK / 2.0 / around).atan();
    let path = curve(|link| (-link * turn).clamp(-FRAC_PI_2, FRAC_PI_2));
    let shift = point(0.0, around.hypot(LINK / 2.0)) - path[LINKS / 2];
    let path = Vec::from_iter(path.into_iter().map(|p| p + shift));
    engine
        .add_body(&Body { friction: 0.0, ..Body::new(Kind::Static, Point::default(), Shape::Circle { radius: 0.5 }) });
    let loads = [path[0], path[LINKS]].map(|end| add_load(engine, end, 0.2, LOAD));
    watch(engine, &[Rope { friction: 0.0, ..rope(path, loads.map(Tie::Body)) }], Some((loads[0], -10.0)))
}

/// Hanging across 9 m, with a crate dropped on it.
pub fn bridge(engine: &mut dyn Engine) -> Box<dyn Script> {
    // In a hanging chain the slope grows by the same amount from link to link. Bisection finds that amount.
    let hanging = |growth: f32| curve(|link| (link * growth).atan());
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..30 {
        let middle = (low + high) / 2.0;
        *(if hanging(middle)[LINKS].x > 9.0 { &mut low } else { &mut high }) = middle;
    }
    let path = hanging(low).into_iter().map(|p| p - point(4.5, 0.0)).collect();
    let cargo = Body { density: LOAD, ..Body::new(Kind::Dynamic, point(0.0, -0.3), Shape::rectangle(1.0, 1.0)) };
    let cargo = engine.add_body(&cargo);
    watch(engine, &[rope(path, [Tie::World; 2])], Some((cargo, -2.2)))
}
