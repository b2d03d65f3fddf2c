//! Heaps of loose rigid bodies. All layouts but the village's follow the benchmarks of Box2D v3.

use std::f32::consts::{PI, TAU};

use super::rigid::square;
use super::{Dice, Script, grid};
use crate::measure::{Piece, mean, mean_overlap};
use crate::{Body, Engine, Joint, JointKind, Kind, Point, STEP, Shape, point};

/// What the game does before each step, given the step's number.
type Drive = Box<dyn FnMut(&mut dyn Engine, usize)>;

/// Bodies whose overlap is sampled as the scene runs.
struct Heap {
    first: usize,
    count: usize,
    /// The bodies have these shapes in turn.
    kinds: Vec<Vec<Shape>>,
    /// Whether a body is still where it belongs.
    is_kept: fn(Point) -> bool,
    drive: Drive,
    steps: usize,
    overlaps: Vec<f64>,
}

impl Heap {
    const STEPS_PER_SAMPLE: usize = 25;

    /// Adds a copy of each of `kinds` in turn at the `places`.
    fn new(
        engine: &mut dyn Engine,
        kinds: &[Body],
        places: impl Iterator<Item = Point>,
        is_kept: fn(Point) -> bool,
    ) -> Self {
        let add = |(position, kind): (Point, &Body)| engine.add_body(&Body { position, ..kind.clone() });
        let bodies = Vec::from_iter(places.zip(kinds.iter().cycle()).map(add));
        let (kinds, drive) =
            (kinds.iter().map(|kind| kind.shapes.clone()).collect(), Box::new(|_: &mut dyn Engine, _| {}));
        Self { first: bodies[0], count: bodies.len(), kinds, is_kept, drive, steps: 0, overlaps: Vec::new() }
    }

    fn pieces(&self, engine: &dyn Engine, body: usize) -> impl Iterator<Item = Piece> {
        let pose = engine.pose(self.first + body);
        self.kinds[body % self.kinds.len()].iter().map(move |shape| {
            let (corners, radius) = match *shape {
                Shape::Circle { radius } => (vec![Point::default()], radius),
                Shape::Box { centre, size } => (box_corners(size).map(|corner| centre + corner).to_vec(), 0.0),
                Shape::Capsule { ends, radius } => (ends.to_vec(), radius),
                Shape::Polygon { ref corners, radius } => (corners.clone(), radius),
                Shape::Terrain { .. } => panic!("terrain is not heaped"),
            };
            Piece { body, corners: corners.into_iter().map(|corner| pose.to_world(corner)).collect(), radius }
        })
    }
}

impl Script for Heap {
    fn timed(&mut self, engine: &mut dyn Engine) {
        (self.drive)(engine, self.steps);
        engine.step();
    }

    fn untimed(&mut self, engine: &mut dyn Engine) {
        if self.steps.is_multiple_of(Self::STEPS_PER_SAMPLE) {
            let pieces = Vec::from_iter((0..self.count).flat_map(|body| self.pieces(engine, body)));
            self.overlaps.push(mean_overlap(&pieces));
        }
        self.steps += 1;
    }

    fn judge(&self, engine: &dyn Engine) -> (f64, usize) {
        let kept = (0..self.count).filter(|&body| (self.is_kept)(engine.pose(self.first + body).position)).count();
        (1000.0 * mean(self.overlaps.iter().copied()), self.count - kept)
    }
}

fn box_corners(size: Point) -> [Point; 4] {
    [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(|[x, y]| point(x * size.x, y * size.y))
}

fn polygon(corners: impl IntoIterator<Item = Point>) -> Shape {
    Shape::Polygon { corners: corners.into_iter().collect(), radius: 0.0 }
}

fn loose(shape: Shape) -> Body {
    Body::new(Kind::Dynamic, Point::default(), shape)
}

fn made_of(kind: Kind, shapes: Vec<Shape>) -> Body {
    Body { kind, shapes, ..loose(Shape::Circle { radius: 0.0 }) }
}

/// A floor and two walls, of blocks a metre apart that overlap a little.
fn add_block_bin(engine: &mut dyn Engine, half_width: i16, height: i16) {
    let block = |x: i16, y: i16, size| Shape::Box { centre: point(x.into(), y.into()), size };
    let floor = (-half_width..=half_width).map(|x| block(x, 0, point(1.1, 1.0)));
    let walls = [-half_width, half_width].map(|x| (1..=height).map(move |y| block(x, y, point(1.0, 1.1))));
    engine.add_body(&made_of(Kind::Static, floor.chain(walls.into_iter().flatten()).collect()));
}

pub fn tumbler(engine: &mut dyn Engine) -> Box<dyn Script> {
    let wall = |x, y, size| Shape::Box { centre: point(x, y), size };
    let (upright, level) = (point(1.0, 20.0), point(20.0, 1.0));
    let walls =
        vec![wall(10.0, 0.0, upright), wall(-10.0, 0.0, upright), wall(0.0, 10.0, level), wall(0.0, -10.0, level)];
    engine.add_body(&Body { spin: 25f32.to_radians(), ..made_of(Kind::Kinematic, walls) });
    let places = grid(45, 45).map(|(column, row)| point(column - 22.0, row - 22.0) * 0.4);
    Box::new(Heap::new(engine, &[loose(Shape::rectangle(0.25, 0.25))], places, |at| at.length() < 14.2))
}

pub fn smash(engine: &mut dyn Engine) -> Box<dyn Script> {
    engine.add_body(&Body { velocity: point(40.0, 0.0), density: 8.0, ..square(point(-20.0, 0.0), 8.0) });
    let places = grid(120, 80).map(|(column, row)| point(column, row - 40.0) * 0.4);
    Box::new(Heap::new(engine, &[loose(Shape::rectangle(0.4, 0.4))], places, |at| at.length().is_finite()))
}

/// 8,000 uneven pentagons, through which a block ploughs.
pub fn junkyard(engine: &mut dyn Engine) -> Box<dyn Script> {
    add_block_bin(engine, 80, 50);
    let blade = Shape::Box { centre: point(0.0, 4.0), size: point(4.0, 8.0) };
    let plough = engine.add_body(&Body::new(Kind::Kinematic, Point::default(), blade));
    let mut angles: [f32; 5] = std::array::from_fn(|corner| corner as f32 * PI * (5f32.sqrt() - 1.0) % TAU);
    angles.sort_unstable_by(f32::total_cmp);
    let rock = loose(polygon(angles.map(|angle| Point::heading(angle) * 0.25)));
    let places =
        grid(200, 40).map(|(column, row)| point(0.75 * (column - 100.0) + 0.2 * (row % 2.0) - 0.1, row + 15.0));
    let drive = move |engine: &mut dyn Engine, step: usize| {
        engine.set_velocity(plough, point(12.0 * (0.2 * STEP * step as f32).cos(), 0.0));
    };
    Box::new(Heap { drive: Box::new(drive), ..Heap::new(engine, &[rock], places, |at| at.y > 0.0) })
}

/// 6,076 capsules, discs and boxes, which start inside each other, and a bar on a motor that stirs them.
pub fn spinner(engine: &mut dyn Engine) -> Box<dyn Script> {
    let points = (0..360u16).map(|degree| Point::heading(-f32::from(degree).to_radians()) * 40.0).collect();
    let bowl =
        Body { friction: 0.1, ..Body::new(Kind::Static, Point::default(), Shape::Terrain { points, closed: true }) };
    let shape = Shape::Polygon { corners: box_corners(point(0.8, 40.0)).to_vec(), radius: 0.2 };
    let bar = Body { friction: 0.0, ..Body::new(Kind::Dynamic, point(0.0, -20.0), shape) };
    let pivot = Joint::new(JointKind::Pivot, [engine.add_body(&bowl), engine.add_body(&bar)], bar.position);
    engine.add_joint(&Joint { motor: Some([5.0, f32::MAX]), ..pivot });
    let capsule = Shape::Capsule { ends: [point(-0.25, 0.0), point(0.25, 0.0)], radius: 0.25 };
    let kinds = [capsule, Shape::Circle { radius: 0.35 }, Shape::rectangle(0.7, 0.7)].map(|shape| Body {
        friction: 0.1,
        restitution: 0.1,
        density: 0.25,
        ..loose(shape)
    });
    let places = grid(67, 92).take(6076).map(|(row, column)| point(0.5 * column - 23.0, 0.5 * row - 30.0));
    Box::new(Heap::new(engine, &kinds, places, |at| at.length() < 40.0))
}

/// 8,100 small boxes in a turning ring with four paddles.
pub fn washer(engine: &mut dyn Engine) -> Box<dyn Script> {
    let sector = |from: f32, to: f32, [inner, outer]: [f32; 2]| {
        let [from, to] = [from, to].map(|tens| Point::heading(tens * PI / 18.0));
        polygon([from * inner, from * outer, to * outer, to * inner])
    };
    let ring = (0..36u8).map(f32::from).map(|part| sector(part - 0.1, part + 1.1, [16.0, 18.0]));
    let paddles = [0.0, 9.0, 18.0, 27.0].map(|part| sector(part, part + 1.0, [14.0, 16.0]));
    engine.add_body(&Body { spin: 25f32.to_radians(), ..made_of(Kind::Kinematic, ring.chain(paddles).collect()) });
    let places = grid(90, 90).map(|(row, column)| point(column, row) * 0.21 - point(9.9, 9.9));
    Box::new(Heap::new(engine, &[loose(Shape::rectangle(0.2, 0.2))], places, |at| at.length() < 17.0))
}

/// 3,000 arrowheads of two triangles each, poured from up to 340 m.
pub fn compounds(engine: &mut dyn Engine) -> Box<dyn Script> {
    add_block_bin(engine, 40, 100);
    let left = polygon([point(-1.0, 0.0), point(0.5, 1.0), point(0.0, 2.0)]);
    let right = polygon([point(1.0, 0.0), point(0.0, 2.0), point(-0.5, 1.0)]);
    let arrowhead = Body { friction: 0.5, ..made_of(Kind::Dynamic, vec![left, right]) };
    let places = grid(20, 150).map(|(column, row)| point(2.0 * column - 18.75 - 0.5 * (row % 2.0), 2.25 * row + 5.575));
    Box::new(Heap::new(engine, &[arrowhead], places, |at| at.y > -2.0))
}

/// 2,000 sleeping stacks of ten boxes, on 20 terraces. Ten times a second a blast scatters three stacks.
pub fn village(engine: &mut dyn Engine) -> Box<dyn Script> {
    const STACK: usize = 10;
    const STRUCK: usize = 3 * STACK;
    for terrace in 0..20u8 {
        engine.add_body(&Body::new(
            Kind::Static,
            point(0.0, 20.0 * f32::from(terrace) - 0.5),
            Shape::rectangle(760.0, 1.0),
        ));
    }
    let stack = || (0..4u8).flat_map(|level| (level..4).map(move |place| (f32::from(place), f32::from(level))));
    let places = grid(20, 100).flat_map(|(terrace, house)| {
        stack()
            .map(move |(place, level)| point(7.0 * (house - 50.0) + place - 0.5 * level, 20.0 * terrace + level + 0.5))
    });
    let heap = Heap::new(engine, &[loose(Shape::rectangle(1.0, 1.0))], places, |at| at.y > 0.0);
    (0..180).for_each(|_| engine.step());
    let (first, mut dice) = (heap.first, Dice(3));
    let drive = move |engine: &mut dyn Engine, step: usize| {
        if step % 6 == 1 {
            let start = first + STACK * (100 * dice.between(0.0, 20.0) as usize + dice.between(0.0, 98.0) as usize);
            let centre = engine.pose(start + STACK).position + point(1.3, -3.0);
            for body in start..start + STRUCK {
                engine.set_velocity(body, (engine.pose(body).position - centre).unit() * dice.between(2.0, 7.0));
            }
        }
    };
    Box::new(Heap { drive: Box::new(drive), ..heap })
}
