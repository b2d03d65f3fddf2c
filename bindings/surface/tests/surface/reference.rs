//! The reference scene through the surface, which is how each language spells it.

use sinew_surface::{BodyKind::*, *};

use crate::{at, body_def, circle, rectangle};

#[path = "../../examples/reference/scene.rs"]
mod in_rust;

fn play() -> Result<World> {
    let world = &world::new(WorldDef { gravity: Some(at(0.0, -10.0)), ..WorldDef::new() })?;
    let add = |kind, position, shape| world::add_body(world, body_def(kind, position, shape));
    let floor = body_def(Static, at(0.0, -0.5), rectangle(40.0, 1.0));
    let ground = world::add_body(world, BodyDef { friction: Some(0.8), ..floor })?;
    let pond = ColliderDef { at: Some(at(-12.0, 1.0)), fluid: Some(Fluid::new(2.0)), ..rectangle(3.0, 2.0) };
    let field = Some(Field { wind: Some(at(3.0, 0.0)), ..Field::new() });
    let breeze = ColliderDef { at: Some(at(-8.0, 4.0)), field, ..circle(2.0) };
    world::add_body(world, BodyDef { kind: Static, shapes: vec![pond, breeze], ..BodyDef::new() })?;

    let crates = (0..4).map(|row| add(Dynamic, at(0.0, 0.5 + 1.125 * row as f32), rectangle(1.0, 1.0)));
    let crates = crates.collect::<Result<Vec<_>>>()?;
    let polygon = vec![at(0.0, 0.0), at(1.0, 0.0), at(0.0, 0.75)];
    let wedge = ColliderDef { polygon, round: Some(0.05), ..ColliderDef::new() };
    world::add_body(world, BodyDef { angle: Some(0.3), ..body_def(Dynamic, at(-12.0, 3.0), wedge) })?;
    let ghost = add(Dynamic, at(2.0, 1.0), circle(0.25))?;
    let capsule =
        ColliderDef { capsule: Some([at(0.0, -0.5), at(0.0, 0.5)]), radius: Some(0.25), ..ColliderDef::new() };
    let hero = add(Kinematic, at(14.0, 1.0), capsule)?;

    let arm = add(Dynamic, at(5.0, 5.0), rectangle(2.0, 0.25))?;
    let (pivot, motor) = (JointDef::new(JointKind::Pivot, arm.into()), Some(Motor { speed: 1.0, max: 50.0 }));
    let hinge = world::add_joint(world, JointDef { at: Some(at(4.0, 5.0)), motor, ..pivot })?;
    let bob = add(Dynamic, at(6.0, 3.5), ColliderDef { regular: Some(5), radius: Some(0.3), ..ColliderDef::new() })?;
    let mut tether = JointDef::new(JointKind::Distance, bob.into());
    (tether.a, tether.from, tether.to) = (Some(arm.into()), Some(at(6.0, 5.0)), Some(at(6.0, 3.5)));
    world::add_joint(world, JointDef { spring: Some(Spring { hertz: 2.0, damping: 0.5 }), ..tether })?;
    world::add_compound(world, CompoundDef { members: vec![arm.into(), bob.into()], user_data: None })?;

    let load = world::add_body(world, BodyDef { mass: Some(20.0), ..body_def(Dynamic, at(-5.0, 6.0), circle(0.4)) })?;
    let (path, start, end) = (vec![at(-8.0, 6.0), at(-5.0, 6.0)], Some(Tie::World), Some(load.into()));
    let rope = world::add_rope(world, RopeDef { path, start, end, links: Some(12), ..RopeDef::new() })?;
    let balloon = SoftDef::new(Outline { circle: Some(0.75), ..Outline::new() });
    world::add_soft(world, SoftDef { position: Some(at(9.0, 1.5)), ..balloon })?;
    let jelly = SoftDef::new(Outline { r#box: Some([1.0, 1.0]), ..Outline::new() });
    world::add_soft(world, SoftDef { position: Some(at(-3.0, 1.0)), solid: Some(Solid::new(2000.0)), ..jelly })?;
    let spider = CrawlerDef { radius: 0.25, position: Some(at(-16.0, 0.25)), walk: Some(1.0), ..CrawlerDef::new() };
    let spider = world::add_crawler(world, spider)?;

    for step in 0..90 {
        if step == 30 {
            body::apply_impulse(world, crates[3], at(2.0, 0.0))?;
            joint::set_motor(world, hinge, Some(Motor { speed: -1.0, max: 50.0 }))?;
            rope::wind(world, rope, 2.5, 1.0)?;
            crawler::jump(world, spider, at(0.0, 3.0))?;
            body::carve(world, ground, CarveDef { circle: Some(0.5), at: Some(at(18.0, 0.0)), ..CarveDef::new() })?;
        }
        if step == 60 {
            assert_eq!(world::cut(world, at(-12.0, 5.5), at(-4.0, 5.5))?, [rope]);
            let hit = world_queries::ray(world, at(9.0, 8.0), at(9.0, -1.0), Query::new(), None)?.unwrap();
            world::explode(world, Explosion::new(hit.point + Vec2::Y, 2.0, 0.5))?;
        }
        let gait = CharacterDef { step_height: Some(0.25), ..CharacterDef::new() };
        body::move_and_slide(world, hero, at(1.0, -2.0), gait)?;
        let pass = ContactChange { ignore: true, ..ContactChange::new() };
        world::step(world, Some(&mut |contact| Ok(contact.things.contains(&ghost.into()).then(|| pass.clone()))))?;
    }
    assert!(body::position(world, ghost)?.y < -5.0);
    world::copy(world)
}

#[test]
fn the_same_calls_reach_the_same_hash() -> Result<()> {
    let (played, mut expected) = (play()?, in_rust::play()?);
    assert_eq!(world::hash(&played)?, expected.hash());

    let opened = world::new(WorldDef::new())?;
    world::restore_bytes(&opened, expected.to_bytes())?;
    for _ in 0..in_rust::MORE_STEPS {
        expected.step();
        world::step(&opened, None)?;
    }
    assert_eq!(world::hash(&opened)?, expected.hash());
    Ok(())
}
