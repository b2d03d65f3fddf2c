//! The heavy rope as it is built by hand on Box2D, beside the same chain with exact joints and the built-in rope.
//!
//! Run it with `cargo run -p sinew --example rope_by_hand`.

use std::fmt::Write;

use sinew::{BodyDef, BodyId, Curve, JointDef, Result, RopeDef, Shape, Tie, Vec2, World};

const LINKS: u16 = 50;
const LINK: f32 = 0.2;
const LENGTH: f32 = LINK * LINKS as f32;
const ROPE_MASS: f32 = 1.0;

fn add_load(world: &mut World, mass: f32) -> Result<BodyId> {
    world.add_body(BodyDef::dynamic().at([LENGTH, 0.0]).with(Shape::circle(0.05)).mass(mass))
}

/// Rectangles on pivots, each pair also held by a distance joint.
fn add_chain(world: &mut World, load: BodyId, exact: bool) -> Result<Vec<BodyId>> {
    let mut links: Vec<BodyId> = Vec::new();
    for start in (0..LINKS).map(|index| LINK * f32::from(index)) {
        let middle = [start + 0.5 * LINK, 0.0];
        let link = BodyDef::dynamic().at(middle).with(Shape::rectangle(LINK, 0.05));
        let link = world.add_body(link.mass(ROPE_MASS / f32::from(LINKS)))?;
        let holder = links.last().map_or(Tie::World, |&last| last.into());
        world.add_joint(JointDef::pivot(holder, link, [start, 0.0]).exact(exact))?;
        if let Some(&last) = links.last() {
            let brace = JointDef::distance(last, link, [start - 0.5 * LINK, 0.0], middle).limit(0.0, LINK);
            world.add_joint(brace.exact(exact))?;
        }
        links.push(link);
    }
    world.add_joint(JointDef::pivot(links[links.len() - 1], load, [LENGTH, 0.0]).exact(exact))?;
    Ok(links)
}

/// Where the chain's joints are, from the anchor to the load.
fn joints(world: &World, links: &[BodyId], load: BodyId) -> Result<Vec<Vec2>> {
    let starts = links.iter().map(|&link| Ok(world.body(link)?.pose().to_world([-0.5 * LINK, 0.0])));
    starts.chain([Ok(world.body(load)?.position())]).collect()
}

/// The hand-made look: a quadratic Bézier curve about each joint, from the middle of one link to that of the next.
fn curves(joints: &[Vec2]) -> impl Iterator<Item = Curve> {
    joints.windows(3).map(|three| Curve {
        start: three[0].lerp(three[1], 0.5),
        control: three[1],
        end: three[1].lerp(three[2], 0.5),
    })
}

fn svg_path(curves: impl Iterator<Item = Curve>) -> String {
    curves.enumerate().fold(String::new(), |mut path, (index, Curve { start, control, end })| {
        if index == 0 {
            let _ = write!(path, "M{:.2} {:.2}", start.x, start.y);
        }
        let _ = write!(path, " Q{:.2} {:.2} {:.2} {:.2}", control.x, control.y, end.x, end.y);
        path
    })
}

/// Swings the load for five seconds, and returns the worst stretch in percent.
fn worst_stretch(world: &mut World, line: impl Fn(&World) -> Result<Vec<Vec2>>) -> Result<f32> {
    let mut longest = 0.0;
    for _ in 0..300 {
        world.step();
        let length: f32 = line(world)?.windows(2).map(|link| link[0].distance(link[1])).sum();
        longest = if length > longest { length } else { longest };
    }
    Ok(100.0 * (longest / LENGTH - 1.0))
}

/// The worst stretch of a chain, and its last picture.
fn by_hand(mass: f32, exact: bool) -> Result<(f32, String)> {
    let mut world = World::new();
    let load = add_load(&mut world, mass)?;
    let links = add_chain(&mut world, load, exact)?;
    let stretch = worst_stretch(&mut world, |world| joints(world, &links, load))?;
    Ok((stretch, svg_path(curves(&joints(&world, &links, load)?))))
}

fn built_in(mass: f32) -> Result<(f32, String)> {
    let mut world = World::new();
    let load = add_load(&mut world, mass)?;
    let rope = RopeDef::between([0.0, 0.0], [LENGTH, 0.0]).links(LINKS.into()).mass(ROPE_MASS);
    let rope = world.add_rope(rope.start(Tie::World).end(load))?;
    let points = |world: &World| Ok(world.rope(rope)?.pieces().flat_map(|piece| piece.points()).collect());
    let stretch = worst_stretch(&mut world, points)?;
    Ok((stretch, svg_path(world.rope(rope)?.pieces().flat_map(|piece| piece.curves()))))
}

fn main() -> Result<()> {
    println!("Worst stretch of a rope of {ROPE_MASS} kg and {LENGTH} m, in a swing from level:");
    println!("{:>8} {:>10} {:>14} {:>10}", "load", "by hand", "exact joints", "built in");
    for mass in [1.0, 100.0, 1000.0] {
        let (plain, exact, rope) = (by_hand(mass, false)?.0, by_hand(mass, true)?.0, built_in(mass)?.0);
        println!("{mass:>5} kg {plain:>9.3}% {exact:>13.3}% {rope:>9.3}%");
    }
    println!("\nAs SVG paths, by hand and built in:\n{:.100} …\n{:.100} …", by_hand(1.0, true)?.1, built_in(1.0)?.1);
    Ok(())
}
