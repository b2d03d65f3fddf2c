//! Whatever changes a sleeper's support, joints or gravity wakes it.

use sinew::{BodyDef, BodyId, BodyKind, Event, Filter, JointDef, JointId, Motor, Outline, Result, RopeDef};
use sinew::{SoftDef, Thing, Tie, World, WorldDef};

use crate::kit::*;

struct Bed {
    world: World,
    shelf: BodyId,
    base: BodyId,
    top: BodyId,
}

type Change<T> = (&'static str, fn(&mut T));

fn bed() -> Bed {
    let mut world = World::new();
    let shelf = fix(&mut world, [0.0, -0.5], block(4.0, 1.0));
    let [base, top] = [0.5, 1.5].map(|y| put(&mut world, [0.0, y], block(1.0, 1.0)));
    run(&mut world, 1.0);
    assert!(is_asleep(&world, top));
    Bed { world, shelf, base, top }
}

#[test]
fn a_sleeping_stack_moves_when_anything_under_it_changes() {
    let changes: [Change<Bed>; 13] = [
        ("remove the shelf", |bed| bed.world.remove(bed.shelf).unwrap()),
        ("remove the base", |bed| bed.world.remove(bed.base).unwrap()),
        ("remove a shape", |bed| bed.world.remove_collider(collider_of(&bed.world, bed.shelf)).unwrap()),
        ("teleport the shelf", |bed| bed.world.body_mut(bed.shelf).unwrap().teleport([9.0, 0.0], 0.0).unwrap()),
        ("teleport the base", |bed| bed.world.body_mut(bed.base).unwrap().teleport([9.0, 0.0], 0.0).unwrap()),
        ("disable", |bed| bed.world.body_mut(bed.shelf).unwrap().set_enabled(false)),
        ("loosen", |bed| bed.world.body_mut(bed.shelf).unwrap().set_kind(BodyKind::Dynamic)),
        ("filter", |bed| {
            bed.world.collider_mut(collider_of(&bed.world, bed.shelf)).unwrap().set_filter(Filter::new(0, 0))
        }),
        ("gravity", |bed| bed.world.set_gravity([0.0, 5.0]).unwrap()),
        ("gravity scale", |bed| bed.world.body_mut(bed.base).unwrap().set_gravity_scale(-3.0).unwrap()),
        ("a wall in its place", |bed| _ = fix(&mut bed.world, [0.0, 0.0], block(4.0, 1.0))),
        ("a shape in its place", |bed| _ = bed.world.body_mut(bed.shelf).unwrap().add_collider(block(4.0, 2.0))),
        ("a slow lift", |bed| {
            bed.world.body_mut(bed.shelf).unwrap().set_kind(BodyKind::Kinematic);
            run(&mut bed.world, 1.0);
            bed.world.body_mut(bed.shelf).unwrap().set_velocity([0.0, -0.04]).unwrap();
            run(&mut bed.world, 8.0);
        }),
    ];
    for (name, change) in changes {
        let mut bed = bed();
        change(&mut bed);
        run(&mut bed.world, 1.0);
        assert!((position(&bed.world, bed.top).y - 1.5).abs() > 0.3, "{name}");
    }
}

#[test]
fn a_hanging_sleeper_moves_when_its_joint_changes() {
    let changes: [Change<(World, BodyId, JointId)>; 7] = [
        ("remove", |(world, _, joint)| world.remove(*joint).unwrap()),
        ("remove the hook", |(world, hook, _)| world.remove(*hook).unwrap()),
        ("move the hook", |(world, hook, _)| world.body_mut(*hook).unwrap().teleport([0.0, 1.0], 0.0).unwrap()),
        ("disable the hook", |(world, hook, _)| world.body_mut(*hook).unwrap().set_enabled(false)),
        ("length", |(world, _, joint)| world.joint_mut(*joint).unwrap().set_length(3.0).unwrap()),
        ("limit", |(world, _, joint)| world.joint_mut(*joint).unwrap().set_limit(Some([0.0, 3.0])).unwrap()),
        ("strength", |(world, _, joint)| world.joint_mut(*joint).unwrap().set_strength(1.0).unwrap()),
    ];
    for (name, change) in changes {
        let mut world = World::new();
        let hook = world.add_body(BodyDef::fixed().at([0.0, 2.0])).unwrap();
        let load = put(&mut world, [0.0, 0.0], disc(0.5));
        let joint = world.add_joint(JointDef::distance(hook, load, [0.0, 2.0], [0.0, 0.0])).unwrap();
        run(&mut world, 1.0);
        assert!(is_asleep(&world, load));
        let mut rig = (world, hook, joint);
        change(&mut rig);
        run(&mut rig.0, 1.0);
        assert!(position(&rig.0, load).y < -0.9, "{name}");
    }
}

#[test]
fn an_island_wakes_and_sleeps_as_one_with_an_event_for_each_body() {
    let Bed { mut world, base, .. } = bed();
    let bystander = put(&mut world, [1.6, 0.25], block(0.5, 0.5));
    run(&mut world, 1.0);
    world.body_mut(base).unwrap().wake();
    let events = run(&mut world, 1.0);
    assert!(matches!(events[..], [Event::Wake { .. }, Event::Wake { .. }, Event::Sleep { .. }, Event::Sleep { .. }]));
    assert!(is_asleep(&world, bystander));
}

#[test]
fn a_slow_motor_does_not_fall_asleep() {
    let mut world = World::new();
    let hand = put(&mut world, [0.0, 0.0], disc(0.5));
    world.add_joint(JointDef::pivot(Tie::World, hand, [0.0, 0.0]).motor(Motor::new(0.01, 10.0))).unwrap();
    run(&mut world, 5.0);
    assert_near(world.body(hand).unwrap().angle(), 0.05, 1e-3);
}

#[test]
fn a_new_stack_that_is_put_to_sleep_stays_so_until_it_is_struck() -> Result<()> {
    let mut world = floored();
    let (top, bystander) = (pyramid(&mut world, 0.0, 3), put(&mut world, [-0.5, 9.0], disc(0.2)));
    let rope = world.add_rope(RopeDef::between([9.0, 5.0], [12.0, 5.0]).start(Tie::World))?;
    world.body_mut(top)?.apply_force([1e4, 0.0])?;
    world.put_to_sleep(&[Thing::from(top), rope.into()])?;
    world.validate()?;
    let events = run(&mut world, 0.5);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Sleep { .. })).count(), 7);
    assert_eq!((world.moved(), position(&world, top).y), (vec![bystander.into()], 2.5));
    assert_eq!(world.rope(rope)?.position_at(3.0).y, 5.0);

    run(&mut world, 0.7);
    assert!(!is_asleep(&world, top) && position(&world, top).distance([-0.5, 2.5].into()) < 0.02);
    let tie = world.rope(rope)?.ties()[0].unwrap();
    assert_refused(world.put_to_sleep(&[tie]), "`thing` is Joint");
    Ok(())
}

#[test]
fn a_slow_belt_carries_any_load_and_lets_it_sleep_when_it_stops() -> Result<()> {
    let mut world = World::new();
    let belt = fix(&mut world, [0.0, -0.5], block(40.0, 1.0).surface_speed(0.04));
    let loads: [Thing; 4] = [
        put(&mut world, [0.0, 0.5], block(1.0, 1.0)).into(),
        put(&mut world, [0.0, 1.5], block(1.0, 1.0)).into(),
        world.add_rope(RopeDef::between([3.0, 0.025], [5.0, 0.025]))?.into(),
        world.add_soft(SoftDef::new(Outline::rectangle(2.0, 1.0)).at([9.0, 0.5]))?.into(),
    ];
    let starts = loads.map(|load| world.bounds(load).unwrap().centre().x);
    run(&mut world, 10.0);
    for (load, start) in loads.into_iter().zip(starts) {
        assert_near(world.bounds(load)?.centre().x - start, 0.4, 0.01);
    }
    world.collider_mut(collider_of(&world, belt))?.set_surface_speed(0.0)?;
    run(&mut world, 2.0);
    assert!(world.moved().is_empty());
    Ok(())
}

#[test]
fn things_sleep_below_the_sleep_speed_after_the_sleep_time() -> Result<()> {
    for (speed, time, seconds) in [(0.2, 2.0, 2.0), (0.2, 0.0, 2.0 / 60.0), (0.05, 0.5, 3.0)] {
        let mut world = World::from_def(WorldDef::new().gravity([0.0, 0.0]).sleep_speed(speed))?;
        world.set_sleep_time(time)?;
        let drifter = world.add_body(BodyDef::dynamic().velocity([0.1, 0.0]).with(disc(0.5)))?;
        let hand = put(&mut world, [0.0, 9.0], disc(0.5));
        world.add_joint(JointDef::pivot(Tie::World, hand, [0.0, 9.0]).motor(Motor::new(0.01, 10.0)))?;
        run(&mut world, 3.0);
        assert_near(position(&world, drifter).x, 0.1 * seconds, 0.002);
        assert!(!is_asleep(&world, hand));
        world.set_can_sleep(false);
        run(&mut world, 3.0);
        assert!(!world.can_sleep() && !is_asleep(&world, drifter));
    }
    assert_refused(World::from_def(WorldDef::new().sleep_time(1e4)), "`sleep_time` is 10000.0");
    Ok(())
}
