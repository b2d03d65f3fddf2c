//! The reference scene, by calls to the engine itself. Each language's test makes the same calls in the same order.
//!
//! A number that is computed is a sum of powers of two, so that it is the same in single and double precision.

use sinew::*;

/// How many steps follow the saved moment.
pub const MORE_STEPS: u32 = 60;

/// Builds it and plays its first 90 steps.
pub fn play() -> Result<World> {
    let mut world = World::from_def(WorldDef::new().gravity([0.0, -10.0]))?;
    let floor = ColliderDef::new(Shape::rectangle(40.0, 1.0)).friction(0.8);
    let ground = world.add_body(BodyDef::fixed().at([0.0, -0.5]).with(floor))?;
    let pond = ColliderDef::new(Shape::rectangle(3.0, 2.0).at([-12.0, 1.0])).fluid(Fluid::new(2.0, 2.0));
    let breeze = ColliderDef::new(Shape::circle(2.0).at([-8.0, 4.0])).field(Field::new().wind([3.0, 0.0]));
    world.add_body(BodyDef::fixed().with(pond).with(breeze))?;

    let mut crates = Vec::new();
    for row in 0..4 {
        let def = BodyDef::dynamic().at([0.0, 0.5 + 1.125 * row as f32]).with(Shape::rectangle(1.0, 1.0));
        crates.push(world.add_body(def)?);
    }
    let wedge = Shape::polygon([[0.0, 0.0], [1.0, 0.0], [0.0, 0.75]]).rounded(0.05);
    world.add_body(BodyDef::dynamic().at([-12.0, 3.0]).angle(0.3).with(wedge))?;
    let ghost = world.add_body(BodyDef::dynamic().at([2.0, 1.0]).with(Shape::circle(0.25)))?;
    let capsule = Shape::capsule([0.0, -0.5], [0.0, 0.5], 0.25);
    let hero = world.add_body(BodyDef::kinematic().at([14.0, 1.0]).with(capsule))?;

    let arm = world.add_body(BodyDef::dynamic().at([5.0, 5.0]).with(Shape::rectangle(2.0, 0.25)))?;
    let hinge = world.add_joint(JointDef::pivot(Tie::World, arm, [4.0, 5.0]).motor(Motor::new(1.0, 50.0)))?;
    let bob = world.add_body(BodyDef::dynamic().at([6.0, 3.5]).with(Shape::regular(5, 0.3)))?;
    world.add_joint(JointDef::distance(arm, bob, [6.0, 5.0], [6.0, 3.5]).spring(Spring::new(2.0, 0.5)))?;
    world.add_compound(CompoundDef::new().with(arm).with(bob))?;

    let load = world.add_body(BodyDef::dynamic().at([-5.0, 6.0]).with(Shape::circle(0.4)).mass(20.0))?;
    let rope = world.add_rope(RopeDef::between([-8.0, 6.0], [-5.0, 6.0]).links(12).start(Tie::World).end(load))?;
    world.add_soft(SoftDef::new(Outline::circle(0.75)).at([9.0, 1.5]))?;
    world.add_soft(SoftDef::new(Outline::rectangle(1.0, 1.0)).at([-3.0, 1.0]).solid(Solid::new(2000.0)))?;
    let spider = world.add_crawler(CrawlerDef::new(0.25).at([-16.0, 0.25]).walk(1.0))?;

    for step in 0..90 {
        if step == 30 {
            world.body_mut(crates[3])?.apply_impulse([2.0, 0.0])?;
            world.joint_mut(hinge)?.set_motor(Some(Motor::new(-1.0, 50.0)))?;
            world.rope_mut(rope)?.wind(2.5, 1.0)?;
            world.crawler_mut(spider)?.jump([0.0, 3.0])?;
            world.carve(ground, Shape::circle(0.5).at([18.0, 0.0]))?;
        }
        if step == 60 {
            world.cut([-12.0, 5.5], [-4.0, 5.5])?;
            let hit = world.query().ray([9.0, 8.0], [9.0, -1.0])?.expect("the ground is in the way");
            world.explode(Explosion::new(hit.point + Vec2::Y, 2.0, 0.5))?;
        }
        world.move_and_slide(hero, [1.0, -2.0], &CharacterDef::new().step_height(0.25))?;
        let mut haunted = world.with_hook(|contact| {
            if contact.get().things().contains(&ghost.into()) {
                contact.ignore();
            }
        });
        haunted.step();
    }
    Ok(world)
}
