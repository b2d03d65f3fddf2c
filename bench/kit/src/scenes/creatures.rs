//! Soft bodies and crawlers.

use std::f32::consts::TAU;

use super::{Dice, Script};
use crate::measure::{area, crosses_itself, depth_in, mean};
use crate::{Blob, Body, Crawler, Engine, Kind, Point, STEP, Shape, Solid, point};

const BLOBS: usize = 200;
/// A blob with a vertex this many metres inside another is tangled with it.
const TANGLE_DEPTH: f32 = 0.05;

const BIN: f32 = 20.0;

/// The area of each blob at the start.
struct Pile(Vec<f32>);

/// Squares and pentagons, dropped in a bin 20 m wide; or some times as many, in a bin as many times as wide.
pub fn blob_pile(engine: &mut dyn Engine, times: usize) -> Box<dyn Script> {
    pour_blobs(engine, times);
    Box::new(Pile((0..times * BLOBS).map(|blob| area(&engine.blob_outline(blob))).collect()))
}

/// The same under a lid of five times their mass, which starts just above them and falls with them.
pub fn loaded_blobs(engine: &mut dyn Engine) -> Box<dyn Script> {
    let (mass, size) = (5.0 * pour_blobs(engine, 1), point(19.8, 4.0));
    let lid = Body::new(Kind::Dynamic, point(0.0, 64.5), Shape::rectangle(size.x, size.y));
    engine.add_body(&Body { density: mass / (size.x * size.y), ..lid });
    Box::new(LoadedPile)
}

fn add_bin(engine: &mut dyn Engine, width: f32) {
    engine.add_body(&Body::new(Kind::Static, point(0.0, -1.0), Shape::rectangle(width + 180.0, 2.0)));
    for x in [-0.5 * width - 2.0, 0.5 * width + 2.0] {
        engine.add_body(&Body::new(Kind::Static, point(x, 60.0), Shape::rectangle(4.0, 120.0)));
    }
}

/// Returns their mass.
fn pour_blobs(engine: &mut dyn Engine, times: usize) -> f32 {
    let (mut mass, columns) = (0.0, 8 * times);
    add_bin(engine, BIN * times as f32);
    for blob in 0..times * BLOBS {
        let (row, column) = (blob / columns, blob % columns);
        let position = point(
            (column as f32 - 0.5 * (columns - 1) as f32) * 2.48 + 0.02 * (2.4 * blob as f32).sin(),
            1.5 + 2.48 * row as f32,
        );
        let corners = match (row + column) % 2 {
            0 => vec![point(-0.9, -0.9), point(0.9, -0.9), point(0.9, 0.9), point(-0.9, 0.9)],
            _ => (0..5).map(|corner| Point::heading(corner as f32 * TAU / 5.0) * 1.2).collect(),
        };
        let blob = Blob { position, corners };
        engine.add_blob(&blob);
        mass += blob.mass();
    }
    mass
}

fn outlines(engine: &dyn Engine, count: usize) -> Vec<Vec<Point>> {
    (0..count).map(|blob| engine.blob_outline(blob)).collect()
}

/// How far a blob reaches into another, or another into it.
fn overlap(outlines: &[Vec<Point>], blob: usize) -> f32 {
    let depth = |a: usize, b: usize| outlines[a].iter().map(|&p| depth_in(&outlines[b], p)).fold(0.0, f32::max);
    (0..outlines.len())
        .filter(|&other| other != blob && (outlines[other][0] - outlines[blob][0]).length() < 10.0)
        .map(|other| depth(blob, other).max(depth(other, blob)))
        .fold(0.0, f32::max)
}

fn is_spoilt(outline: &[Point], bin: f32) -> bool {
    !outline.iter().all(|p| p.x.abs() < 0.5 * bin + 0.5 && p.y > -0.5) || crosses_itself(outline)
}

struct LoadedPile;

impl Script for LoadedPile {
    fn judge(&self, engine: &dyn Engine) -> (f64, usize) {
        let outlines = outlines(engine, BLOBS);
        let deepest = (0..BLOBS).map(|blob| overlap(&outlines, blob)).fold(0.0, f32::max);
        (1000.0 * f64::from(deepest), outlines.iter().filter(|outline| is_spoilt(outline, BIN)).count())
    }
}

impl Script for Pile {
    fn judge(&self, engine: &dyn Engine) -> (f64, usize) {
        let (outlines, bin) = (outlines(engine, self.0.len()), BIN * (self.0.len() / BLOBS) as f32);
        let spoilt = |&blob: &usize| is_spoilt(&outlines[blob], bin) || overlap(&outlines, blob) > TANGLE_DEPTH;
        // Swelling counts as a loss too, so that it can't make up for one.
        let losses = outlines.iter().zip(&self.0).map(|(outline, rest)| (1.0 - area(outline) / rest).abs());
        (100.0 * mean(losses), (0..outlines.len()).filter(spoilt).count())
    }
}

const SOLIDS: usize = 100;

struct SolidPile;

/// Tilted squares of rubber, dropped in a bin 12 m wide.
pub fn solid_pile(engine: &mut dyn Engine) -> Box<dyn Script> {
    add_bin(engine, 12.0);
    let mut dice = Dice(7);
    for solid in 0..SOLIDS {
        let (row, column) = (solid / 7, solid % 7);
        let position = point((column as f32 - 3.25 + 0.5 * (row % 2) as f32) * 1.55, 1.0 + 1.55 * row as f32);
        engine.add_solid(&Solid { position, angle: dice.between(-0.8, 0.8) });
    }
    Box::new(SolidPile)
}

impl Script for SolidPile {
    fn judge(&self, engine: &dyn Engine) -> (f64, usize) {
        let (outlines, meshes): (Vec<_>, Vec<_>) = (0..SOLIDS).map(|solid| engine.solid_shape(solid)).unzip();
        let spoilt = |&solid: &usize| {
            let is_inverted = meshes[solid].iter().any(|triangle| area(triangle) <= 0.0);
            is_inverted || is_spoilt(&outlines[solid], BIN) || overlap(&outlines, solid) > TANGLE_DEPTH
        };
        let losses = outlines.iter().map(|outline| (1.0 - area(outline) / (Solid::SIDE * Solid::SIDE)).abs());
        (100.0 * mean(losses), (0..SOLIDS).filter(spoilt).count())
    }
}

const CRAWLERS: usize = 1000;
const WALK: f32 = 3.0;
const STEPS_TO_GET_GOING: usize = 30;

struct Crawl {
    positions: Vec<Point>,
    steps: usize,
    /// For each step, the mean square of the relative error in speed.
    errors: Vec<f64>,
}

/// Crawlers that walk both ways round a slab 100 m long, whose top has bumps of 5 cm.
pub fn crawlers(engine: &mut dyn Engine) -> Box<dyn Script> {
    let mut dice = Dice(4);
    let mut points = vec![point(-50.0, -2.0), point(50.0, -2.0)];
    points.extend((0..=400).map(|bump| point(50.0 - bump as f32 / 4.0, dice.between(-0.05, 0.05))));
    engine.add_body(&Body::new(Kind::Static, Point::default(), Shape::Terrain { points, closed: true }));
    let positions = Vec::from_iter((0..CRAWLERS).map(|_| point(dice.between(-49.0, 49.0), Crawler::RADIUS + 0.06)));
    for (index, &position) in positions.iter().enumerate() {
        engine.add_crawler(&Crawler { position, walk: [WALK, -WALK][index % 2] });
    }
    Box::new(Crawl { positions, steps: 0, errors: Vec::new() })
}

impl Script for Crawl {
    fn untimed(&mut self, engine: &mut dyn Engine) {
        let error = mean(self.positions.iter_mut().enumerate().map(|(crawler, position)| {
            let before = std::mem::replace(position, engine.crawler_position(crawler));
            ((*position - before).length() / (WALK * STEP) - 1.0).powi(2)
        }));
        self.steps += 1;
        self.errors.extend((self.steps > STEPS_TO_GET_GOING).then_some(error));
    }

    fn judge(&self, _: &dyn Engine) -> (f64, usize) {
        let on_slab = self.positions.iter().filter(|p| p.x.abs() < 51.5 && (-3.5..1.5).contains(&p.y)).count();
        (100.0 * mean(self.errors.iter().copied()).sqrt(), CRAWLERS - on_slab)
    }
}
