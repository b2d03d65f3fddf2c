//! Ground that can be dug: it grows from a field, loses a crater, and sheds a slab that falls to pieces.
//!
//! Run it with `cargo run -p sinew --example polygons`.

use sinew::polygon::{self, Corners, Region};
use sinew::{Aabb, BodyDef, Result, Shape, Vec2, World};

fn main() -> Result<()> {
    // The field is negative below a wavy hilltop, but for a round cave.
    let rock = |point: Vec2| point.y - 1.0 - 0.02 * point.x * (point.x * point.x - 36.0) / 4.0;
    let cave = |point: Vec2| point.distance(Vec2::new(-4.0, -1.5)) - 1.0;
    let field = |point| if rock(point) > -cave(point) { rock(point) } else { -cave(point) };
    let mut ground = polygon::marching_squares(Aabb::around([[-8.0, -4.0], [8.0, 4.0]]), 0.1, field)?;
    describe("traced", &ground);

    for region in &mut ground {
        for ring in std::iter::once(&mut region.outline).chain(&mut region.holes) {
            *ring = polygon::simplify(ring, 0.02)?;
        }
    }
    describe("simplified", &ground);

    let charges = [[-0.5, 0.5], [0.5, 0.6], [0.1, 0.3], [0.0, -0.5]].map(Vec2::from);
    let blast = polygon::inflate(&[Region::new(polygon::hull(&charges)?)], 0.8, Corners::Round)?;
    describe("blown away", &polygon::intersection(&ground, &blast)?);
    let ground = polygon::difference(&ground, &blast)?;

    let (slab, ground) = polygon::cut(&ground, [4.0, 1.0], [8.0, -2.0])?;
    describe("slab", &slab);
    describe("left standing", &ground);

    let mut world = World::new();
    world.add_body(ground.iter().map(Shape::from).fold(BodyDef::fixed(), BodyDef::with))?;
    let mut rubble = Vec::new();
    for region in &slab {
        for piece in polygon::decompose(region, 5)? {
            let centre = polygon::centroid(&piece).unwrap_or_default();
            rubble.push(world.add_body(BodyDef::dynamic().at(centre).with(Shape::polygon(piece).at(-centre)))?);
        }
    }
    for _ in 0..90 {
        world.step();
    }
    for piece in rubble {
        let Vec2 { x, y } = world.body(piece)?.position();
        println!("after 1.5 s a piece of the slab is at ({x:.1}, {y:.1})");
    }
    Ok(())
}

fn describe(name: &str, regions: &[Region]) {
    let area: f32 = regions.iter().map(Region::area).sum();
    let points: usize = regions.iter().flat_map(Region::rings).map(<[Vec2]>::len).sum();
    let holes: usize = regions.iter().map(|region| region.holes.len()).sum();
    println!("{name:14} {area:6.2} m², points: {points}, holes: {holes}");
}
