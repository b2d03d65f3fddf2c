//! The gas-filled polygon as it is built by hand on Nape, beside the built-in soft body. As there, the units are pixels
//! and y points down.
//!
//! Run it with `cargo run -p sinew --example soft_by_hand`.

use std::f32::consts::TAU;

use sinew::{BodyDef, BodyId, ColliderDef, CompoundDef, JointDef, Outline, Result, Rotation, Shape, SoftDef, Spring};
use sinew::{Vec2, World, WorldDef, polygon};

const THICKNESS: f32 = 10.0;
const SEGMENT: f32 = 20.0;
/// Each block's acceleration for each square pixel of area that is missing.
const GAS: f32 = 4.0;

/// A ring of blocks round an imagined gas.
struct Blob {
    /// Each block, with the two ends of its outer edge in its own frame.
    blocks: Vec<(BodyId, [Vec2; 2])>,
    rest_area: f32,
}

impl Blob {
    /// `outline` must run from +x toward +y.
    fn new(world: &mut World, outline: &[Vec2], at: Vec2) -> Result<Self> {
        // Inset the outline, and divide the edges of both alike.
        let inset = polygon::inflate_ring(outline, -THICKNESS)?;
        let mut ribs: Vec<[Vec2; 2]> = Vec::new();
        for (from, to) in (0..outline.len()).map(|from| (from, (from + 1) % outline.len())) {
            let parts = (outline[from].distance(outline[to]) / SEGMENT).ceil();
            let shares = (0..parts as u16).map(|part| f32::from(part) / parts);
            ribs.extend(shares.map(|share| [outline, &inset].map(|ring| ring[from].lerp(ring[to], share))));
        }

        // A four-sided body lies between each two ribs.
        let mut blocks = Vec::new();
        for (&[outer, inner], &[next_outer, next_inner]) in ribs.iter().zip(ribs.iter().cycle().skip(1)) {
            let shape = ColliderDef::new(Shape::polygon([outer, next_outer, next_inner, inner]));
            blocks.push((world.add_body(BodyDef::dynamic().at(at).with(shape))?, [outer, next_outer]));
        }

        // Neighbours share a stiff pivot outside and a soft one inside, and so don't collide.
        let mut compound = CompoundDef::new();
        for (index, &[outer, inner]) in ribs.iter().enumerate() {
            let (before, after) = (blocks[(index + ribs.len() - 1) % ribs.len()].0, blocks[index].0);
            let stiff = world.add_joint(JointDef::pivot(before, after, at + outer))?;
            let soft = world.add_joint(JointDef::pivot(before, after, at + inner).softness(Spring::new(10.0, 1.0)))?;
            compound = compound.with(after).with(stiff).with(soft);
        }
        world.add_compound(compound)?;
        Ok(Self { blocks, rest_area: polygon::area(outline) })
    }

    fn area(&self, world: &World) -> Result<f32> {
        let corners = self.blocks.iter().map(|&(block, [start, _])| Ok(world.body(block)?.pose().to_world(start)));
        Ok(polygon::area(&corners.collect::<Result<Vec<Vec2>>>()?))
    }

    /// Pushes each block outward by the area that is missing. Call it before every step.
    fn press(&self, world: &mut World) -> Result<()> {
        let push = GAS * (self.rest_area - self.area(world)?) / world.rate();
        for &(block, [start, end]) in &self.blocks {
            let body = world.body(block)?;
            let outward = body.pose().rotation * (start - end).perp().normalized().unwrap_or_default();
            let impulse = outward * (push * body.mass());
            world.body_mut(block)?.apply_impulse(impulse)?;
        }
        Ok(())
    }
}

fn compare(name: &str, outline: &[Vec2]) -> Result<()> {
    let mut world = World::from_def(WorldDef::new().units_per_metre(50.0).gravity([0.0, 600.0]))?;
    world.add_body(BodyDef::fixed().at([0.0, 350.0]).angle(0.05).with(Shape::rectangle(4000.0, 100.0)))?;
    let by_hand = Blob::new(&mut world, outline, Vec2::new(-400.0, 100.0))?;
    let def = SoftDef::new(Outline::polygon(outline)).thickness(THICKNESS).segment(SEGMENT);
    let built_in = world.add_soft(def.at([400.0, 100.0]))?;

    for (gas, label) in [(true, "with gas"), (false, "without"), (true, "gas again")] {
        world.soft_mut(built_in)?.set_gas(gas);
        for _ in 0..480 {
            if gas {
                by_hand.press(&mut world)?;
            }
            world.step();
        }
        let areas = [by_hand.area(&world)?, world.soft(built_in)?.area()];
        let [first, second] = areas.map(|area| 100.0 * area / by_hand.rest_area);
        println!("{name:>8}, {label:<9} {first:>8.1}% {second:>8.1}%");
    }
    Ok(())
}

fn main() -> Result<()> {
    println!("{:<19} {:>9} {:>9}", "Area kept", "by hand", "built in");
    compare("square", &[[-45.0, -45.0], [45.0, -45.0], [45.0, 45.0], [-45.0, 45.0]].map(Vec2::from))?;
    compare("pentagon", &[0.0, 1.0, 2.0, 3.0, 4.0].map(|index| Rotation::new(TAU * index / 5.0) * Vec2::new(60.0, 0.0)))
}
