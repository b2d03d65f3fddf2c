//! A scene with every kind of thing, and a script that changes it. `.ci/platforms` runs it on other processors.

use sinew::{BodyDef, BodyId, ColliderDef, CompoundDef, CrawlerDef, Explosion, Fluid, JointDef, Motor, Outline};
use sinew::{Result, RopeDef, Shape, SoftDef, Spring, Tie, World};

/// The step by which the script has ended.
pub const STEPS: u64 = 240;

const MOON: [f32; 2] = [0.0, 60.0];

pub fn world() -> Result<World> {
    let mut world = World::new();
    let hills = [[-40.0, 9.0], [-40.0, 0.0], [12.0, 0.0], [14.0, 1.0], [16.0, 0.0], [40.0, 0.0], [40.0, 9.0]];
    world.add_body(BodyDef::fixed().with(Shape::polyline(hills)))?;
    let pool = ColliderDef::new(Shape::rectangle(8.0, 3.0)).fluid(Fluid::new(2.0, 2.0).flow([0.3, 0.0]));
    let ledge = ColliderDef::new(Shape::rectangle(2.0, 0.2).at([0.0, 4.0])).one_way([0.0, 1.0]).surface_speed(1.0);
    world.add_body(BodyDef::fixed().at([-30.0, 1.5]).with(pool).with(ledge))?;
    world.add_body(BodyDef::kinematic().at([0.0, 4.0]).spin(1.0).with(Shape::capsule([-1.0, 0.0], [1.0, 0.0], 0.2)))?;
    add_bodies(&mut world)?;
    add_terrain(&mut world)?;
    add_machines(&mut world)?;
    add_creatures(&mut world)?;
    add_drop(&mut world)?;
    add_solids(&mut world)?;
    Ok(world)
}

fn put(world: &mut World, at: [f32; 2], shape: Shape) -> Result<BodyId> {
    world.add_body(BodyDef::dynamic().at(at).with(shape))
}

fn add_bodies(world: &mut World) -> Result<()> {
    let corner = Shape::polygon([[0.0, 0.0], [0.6, 0.0], [0.6, 0.2], [0.2, 0.2], [0.2, 0.6], [0.0, 0.6]]);
    let shapes = [Shape::rectangle(0.5, 0.5), Shape::circle(0.3), Shape::regular(5, 0.25).rounded(0.05), corner];
    for (k, shape) in (0..40u8).zip(shapes.iter().cycle()) {
        let material = ColliderDef::new(shape.clone()).restitution(0.1 * f32::from(k % 3)).rolling_resistance(0.02);
        let at = [f32::from(k % 7) * 0.8 - 2.5, 6.0 + f32::from(k / 7) * 0.8];
        world.add_body(BodyDef::dynamic().at(at).with(material.sliding_friction(0.4)))?;
    }
    put(world, [-30.0, 6.5], Shape::rectangle(1.5, 0.4))?;
    let sleeper = put(world, [38.0, 0.5], Shape::rectangle(1.0, 1.0))?;
    world.set_watched(sleeper, true)?;
    world.add_body(BodyDef::dynamic().at([-38.0, 7.0]).velocity([150.0, 0.0]).bullet(true).with(Shape::circle(0.1)))?;
    Ok(())
}

/// A moon with weather, far above the rest.
fn add_terrain(world: &mut World) -> Result<()> {
    let sky = ColliderDef::new(Shape::circle(8.0)).field(sinew::Field::new().pull(8.0).falloff(3.0).wind([1.5, 0.0]));
    world.add_body(BodyDef::fixed().at(MOON).with(Shape::circle(3.0)).with(sky))?;
    put(world, [MOON[0] + 4.0, MOON[1]], Shape::rectangle(1.0, 0.3))?;
    world.add_rope(RopeDef::between([MOON[0] - 1.0, MOON[1] + 4.0], [MOON[0] + 1.0, MOON[1] + 4.0]).links(6)).map(drop)
}

fn dig(world: &mut World) -> Result<()> {
    let Some(sinew::Thing::Body(moon)) = world.query().point(MOON)?.first().map(|part| part.thing) else {
        return Ok(());
    };
    let trench = Shape::capsule([2.0, -3.0], [2.2, 3.0], 0.2).at(MOON);
    world.carve(moon, sinew::CarveDef::new(trench).loosen(true))?;
    world.fill(moon, Shape::circle(1.0).at([MOON[0] - 3.0, MOON[1]])).map(drop)
}

fn add_machines(world: &mut World) -> Result<()> {
    let chassis = put(world, [7.0, 1.0], Shape::rectangle(2.0, 0.4))?;
    let mut car = CompoundDef::new().with(chassis);
    for x in [6.2, 7.8] {
        let wheel = put(world, [x, 0.4], Shape::circle(0.4))?;
        world.add_joint(JointDef::wheel(chassis, wheel, [x, 0.4], [0.0, 1.0]).motor(Motor::new(-8.0, 5.0)))?;
        car = car.with(wheel);
    }
    world.add_compound(car)?;

    let mut link = |x| put(world, [x, 8.0], Shape::rectangle(0.8, 0.3));
    let [a, b, c, d, e, f] = [link(24.0)?, link(25.0)?, link(26.0)?, link(27.0)?, link(28.0)?, link(29.0)?];
    let joints = [
        JointDef::pivot(Tie::World, a, [23.5, 8.0]).limit(-1.0, 4.0).exact(true),
        JointDef::weld(a, b, [24.5, 8.0]).exact(true),
        JointDef::slider(b, c, [25.5, 8.0], [1.0, 0.0]).spring(Spring::new(2.0, 0.2)),
        JointDef::distance(c, d, [26.0, 8.0], [27.0, 8.0]).strength(8.0),
        JointDef::pulley(d, e, [[27.0, 8.0], [27.0, 12.0], [28.0, 12.0], [28.0, 8.0]], 1.5),
        JointDef::gear(a, e, -2.0),
        JointDef::servo(e, f, 5.0, 1.0),
        JointDef::drag(f, [29.3, 8.0], 1.0),
    ];
    joints.into_iter().try_for_each(|joint| world.add_joint(joint).map(drop))
}

fn add_creatures(world: &mut World) -> Result<()> {
    let load = world.add_body(BodyDef::dynamic().at([-12.0, 7.0]).with(Shape::circle(0.5)).mass(20.0))?;
    world.add_rope(RopeDef::between([-16.0, 7.0], [-12.0, 7.0]).links(12).start(Tie::World).end(load))?;
    let bridge = RopeDef::between([-24.0, 4.0], [-19.0, 4.0]).length(5.5).links(14);
    world.add_rope(bridge.start(Tie::World).end(Tie::World))?;
    let rider = put(world, [-22.0, 11.0], Shape::circle(0.3))?;
    let zip_line = RopeDef::along([[-24.0, 12.0], [-22.0, 11.0], [-17.0, 11.5]]).links(12);
    let zip_line = world.add_rope(zip_line.start(Tie::World).end(Tie::World))?;
    world.add_joint(JointDef::bead(zip_line, rider, [-22.0, 11.0]).friction(0.05))?;
    world.add_soft(SoftDef::new(Outline::regular(5, 1.0)).at([-7.0, 2.0]).spin(1.0))?;
    world.add_soft(SoftDef::new(Outline::circle(0.7)).at([-32.5, 4.0]).memory(Spring::new(2.0, 1.0)))?;
    world.add_crawler(CrawlerDef::new(0.4).at([18.0, 0.4]).walk(-3.0))?;
    world.add_crawler(CrawlerDef::new(0.3).at([-22.0, 4.0]).walk(0.5))?;
    let silk = |from, to| RopeDef::between(from, to).elastic(300.0, 3.0).tension(60.0).links(8).end(Tie::World);
    let strand = world.add_rope(silk([17.0, 12.0], [21.0, 12.0]).start(Tie::World))?;
    world.add_rope(silk([19.0, 12.0], [20.0, 15.0]).start(strand))?;
    let rider = world.add_crawler(CrawlerDef::new(0.3).at([17.5, 12.0]).rides_ropes(true))?;
    world.crawler_mut(rider)?.steer([0.5, 1.0])?;
    Ok(())
}

/// A ring of clay that falls on a pinned plank, and a block under the blade.
fn add_solids(world: &mut World) -> Result<()> {
    let rubber = sinew::Solid::new(2e4);
    let plank = SoftDef::new(Outline::rectangle(2.4, 0.3)).at([34.0, 4.0]).segment(0.3);
    let plank = world.add_soft(plank.solid(rubber))?;
    world.pin(plank, &Shape::circle(0.4).at([1.2, 0.0]), Tie::World)?;
    let ring = SoftDef::new(Outline::circle(0.5)).hole(Outline::circle(0.25), [0.0; 2]).segment(0.25).mass(20.0);
    world.add_soft(ring.at([33.8, 6.0]).solid(rubber.yield_strain(0.02)))?;
    world.add_soft(SoftDef::new(Outline::rectangle(0.8, 0.5)).segment(0.3).at([-7.0, 3.5]).solid(rubber)).map(drop)
}

/// Two sticky drops on a wall, which have just merged and are growing.
fn add_drop(world: &mut World) -> Result<()> {
    let drop = SoftDef::new(Outline::circle(0.3)).mass(0.5).skin_stiffness(20.0).adhesion(40.0);
    let (upper, lower) = (world.add_soft(drop.clone().at([39.7, 6.0]))?, world.add_soft(drop.at([39.7, 5.4]))?);
    world.soft_mut(upper)?.merge(lower)?;
    world.soft_mut(upper)?.set_scale(1.5)
}

/// Does what the script says for this step, and takes it. It keeps no state of its own, so it works after a restore.
pub fn play(world: &mut World) -> Result<()> {
    let (rope, crawler) = (world.ropes().next().map(|rope| rope.id()), world.crawlers().next().map(|one| one.id()));
    match (world.steps(), rope, crawler) {
        (30, Some(rope), _) => world.rope_mut(rope)?.wind(5.5, 1.0)?,
        (60, ..) => drop(world.cut([-7.2, -1.0], [-6.8, 4.0])?),
        (90, _, Some(crawler)) => world.crawler_mut(crawler)?.jump([1.0, 4.0])?,
        (100, ..) => dig(world)?,
        (110, ..) => world.explode(Explosion::new([0.0, 0.5], 9.0, 2.0))?,
        (130, Some(rope), _) => drop(world.rope_mut(rope)?.cut(2.0)?),
        (150, ..) => {
            let car = world.compounds().next().map(|car| (car.id(), car.prefab()));
            if let Some((car, prefab)) = car {
                world.remove(car)?;
                world.add_prefab(&prefab, [31.0, 2.0], 0.3)?;
            }
        }
        _ => {}
    }
    world.step();
    Ok(())
}
