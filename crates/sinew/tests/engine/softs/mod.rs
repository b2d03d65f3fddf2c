//! Soft bodies, against closed-form physics.

mod adhesion;
mod contacts;
mod drawing;
mod gas;
mod growth;
pub mod heaps;
mod making;
mod merging;
mod motion;
mod slices;
mod stretch;

use std::f32::consts::PI;

use sinew::{Outline, Rotation, Soft, SoftDef, SoftId, Vec2, World, polygon};

use crate::ropes::{assert_above, assert_below, least, most};

/// The pressure of gas at its default 15 Hz, for a unit of mass and all of its area missing: `ω²`.
const GAS: f32 = (30.0 * PI) * (30.0 * PI);

fn jelly(outline: Outline) -> SoftDef {
    SoftDef::new(outline).thickness(0.2).segment(0.4).density(2.5)
}

fn square() -> SoftDef {
    jelly(Outline::rectangle(1.8, 1.8))
}

fn ball() -> SoftDef {
    SoftDef::new(Outline::circle(0.5)).thickness(0.06).segment(0.1).density(2.5)
}

fn star() -> SoftDef {
    let point =
        |index: u8| Rotation::new(PI * f32::from(index) / 5.0) * Vec2::new(0.0, [1.5, 0.8][usize::from(index % 2)]);
    SoftDef::new(Outline::polygon((0..10).map(point))).thickness(0.1).segment(0.3)
}

/// A U that is open to +y, of area 7.
fn cup() -> SoftDef {
    let points = [[0.0, 0.0], [3.0, 0.0], [3.0, 3.0], [2.0, 3.0], [2.0, 1.0], [1.0, 1.0], [1.0, 3.0], [0.0, 3.0]];
    SoftDef::new(Outline::polygon(points)).thickness(0.1).segment(0.3)
}

fn view(world: &World, soft: SoftId) -> Soft<'_> {
    world.soft(soft).unwrap()
}

fn skins(world: &World, soft: SoftId) -> Vec<Vec<Vec2>> {
    view(world, soft).pieces().map(|piece| piece.points().collect()).collect()
}

fn skin(world: &World, soft: SoftId) -> Vec<Vec2> {
    skins(world, soft).remove(0)
}

fn sides(ring: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| [a, b])
}

fn perimeter(ring: &[Vec2]) -> f32 {
    sides(ring).map(|[a, b]| a.distance(b)).sum()
}

/// Its area as a fraction of that of a circle with its perimeter.
fn roundness(ring: &[Vec2]) -> f32 {
    4.0 * PI * polygon::area(ring) / (perimeter(ring) * perimeter(ring))
}

/// The share of its area at rest; 0 if a skin crosses itself.
fn kept(world: &World, soft: SoftId) -> f32 {
    let is_simple = skins(world, soft).iter().all(|ring| polygon::is_simple(ring));
    if is_simple { view(world, soft).area() / view(world, soft).rest_area() } else { 0.0 }
}

/// How far a point is inside a ring.
fn depth(ring: &[Vec2], point: Vec2) -> f32 {
    let gap = |[a, b]: [Vec2; 2]| {
        point.distance(a.lerp(b, ((point - a).dot(b - a) / (b - a).length_squared()).clamp(0.0, 1.0)))
    };
    if polygon::contains(ring, point) { least(sides(ring).map(gap)) } else { 0.0 }
}

/// How far any vertex is inside another piece.
fn overlap(world: &World) -> f32 {
    let rings: Vec<Vec<Vec2>> = world.softs().flat_map(|soft| skins(world, soft.id())).collect();
    let pairs = (0..rings.len()).flat_map(|a| (0..rings.len()).filter(move |&b| a != b).map(move |b| (a, b)));
    most(pairs.map(|(a, b)| most(rings[a].iter().map(|&point| depth(&rings[b], point)))))
}
