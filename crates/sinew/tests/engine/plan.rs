//! The solver's plan is kept and mended, and none of that may show.

use sinew::{BodyDef, BodyId, BodyKind, JointDef, Outline, RopeDef, Shape, SoftDef, Tie, Vec2, World, WorldDef};

use crate::kit::*;

/// A heap that a paddle stirs, beside small stacks.
fn stirred_heap() -> (World, Vec<BodyId>) {
    let mut world = bin(40.0);
    let paddle = BodyDef::kinematic().at([-10.0, 2.2]).spin(2.0).with(Shape::rectangle(4.0, 0.3));
    world.add_body(paddle).unwrap();
    let heap = (0..1500u16).map(|k| [0.31 * f32::from(k % 75) - 19.5, 0.16 + 0.31 * f32::from(k / 75)]);
    let stacks = (0..480u16)
        .map(|k| [8.0 + 0.39 * f32::from(k % 30), 0.15 + 0.3 * f32::from(k / 30 % 4) + 3.0 * f32::from(k / 120)]);
    let clear = heap.chain(stacks).filter(|&[x, y]| (x + 10.0).abs() > 2.2 || (y - 2.2).abs() > 0.4);
    let bodies = clear.map(|at| put(&mut world, at, block(0.3, 0.3))).collect();
    (world, bodies)
}

/// One edit of each sort that a plan has to follow, in turn.
fn meddle(world: &mut World, bodies: &mut Vec<BodyId>, turn: usize) {
    let pick = |salt: usize| (turn * 7919 + salt * 104_729) % bodies.len();
    let (place, body, other) = (pick(0), bodies[pick(0)], bodies[pick(1)]);
    let (at, above) = (position(world, body), Vec2::new(position(world, body).x, 7.5));
    match turn % 10 {
        0 => bodies
            .push(world.add_body(BodyDef::dynamic().at(above).velocity([0.0, -9.0]).with(block(0.3, 0.3))).unwrap()),
        1 => world.remove(bodies.swap_remove(place)).unwrap(),
        2 => {
            _ = world
                .add_joint(
                    JointDef::distance(body, other, at, position(world, other)).exact(turn % 20 == 2).strength(9.0),
                )
                .unwrap()
        }
        3 => world.body_mut(body).unwrap().set_kind(BodyKind::Kinematic),
        4 => world.body_mut(body).unwrap().set_enabled(false),
        5 => _ = world.add_soft(SoftDef::new(Outline::circle(0.4)).at(above)).unwrap(),
        6 => _ = world.add_rope(RopeDef::along([above, at]).links(8).start(Tie::World).end(body)).unwrap(),
        7 => {
            _ = world
                .add_body(BodyDef::dynamic().at(above).velocity([0.0, -9.0]).mass(50.0).with(block(0.5, 0.5)))
                .unwrap()
        }
        8 => world.body_mut(body).unwrap().set_velocity([3.0, 12.0]).unwrap(),
        _ => world.put_to_sleep(&[body]).unwrap(),
    }
}

#[test]
fn a_mended_layout_gives_the_bits_of_a_new_one() {
    let ((mut mended, mut bodies), (mut copied, mut twins)) = (stirred_heap(), stirred_heap());
    for step in 0..150 {
        if step % 3 == 0 {
            meddle(&mut mended, &mut bodies, step / 3);
            meddle(&mut copied, &mut twins, step / 3);
        }
        // A copy has the plan, and lays it out anew.
        copied = copied.clone();
        if step % 7 == 0 {
            copied.restore_bytes(&copied.to_bytes()).unwrap();
        }
        mended.step();
        copied.step();
        assert_eq!(mended.profile().constraints, copied.profile().constraints, "step {step}");
        assert_eq!(mended.hash(), copied.hash(), "step {step}");
    }
    mended.validate().unwrap();
}

#[test]
fn a_large_island_sleeps_on_time_after_a_part_has_flown_off() {
    let seconds_to_sleep = |is_left: bool| {
        let mut world = floored();
        let top = pyramid(&mut world, 0.0, 30);
        let above = position(&world, top) + Vec2::Y;
        let rocket = put(&mut world, above.into(), block(1.0, 1.0));
        world.step();
        assert_eq!(world.profile().islands, 1);
        world.body_mut(rocket).unwrap().set_velocity([0.0, 90.0]).unwrap();
        if !is_left {
            world.remove(rocket).unwrap();
        }
        let steps = (0..600).take_while(|_| {
            world.step();
            !is_asleep(&world, top)
        });
        steps.count() as f32 / 60.0
    };
    let alone = seconds_to_sleep(false);
    assert!(alone < 8.0, "{alone}");
    assert_near(seconds_to_sleep(true), alone, 0.3);
}

#[test]
fn what_lands_on_a_large_island_is_borne_by_it_and_sleeps_with_it() {
    let mut world = floored();
    let top = pyramid(&mut world, 0.0, 50);
    run(&mut world, 0.2);
    let above = position(&world, top) + Vec2::new(0.0, 1.1);
    let guest = put(&mut world, above.into(), block(1.0, 1.0));
    run(&mut world, 0.5);
    assert_eq!(world.profile().islands, 1);
    run(&mut world, 10.0);
    assert_near(position(&world, guest).y - position(&world, top).y, 1.0, 0.01);
    assert!(is_asleep(&world, guest) && velocity(&world, guest) == Vec2::ZERO);
    world.body_mut(guest).unwrap().wake();
    assert!(!is_asleep(&world, top));
}

#[test]
fn a_loaded_stack_gives_no_more_for_being_struck_by_what_has_just_left_a_large_island() {
    let mut world = World::from_def(WorldDef::new().sleep(false)).unwrap();
    fix(&mut world, [0.0, -1.0], block(400.0, 2.0));
    pyramid(&mut world, 0.0, 50);
    let pebble = put(&mut world, [24.61, 0.1], disc(0.1).friction(0.0));
    (0..3u8).for_each(|level| _ = put(&mut world, [26.0, 0.5 + f32::from(level)], block(1.0, 1.0)));
    let load = world.add_body(BodyDef::dynamic().at([26.0, 3.5]).with(block(1.0, 1.0)).mass(100.0)).unwrap();
    run(&mut world, 2.0);
    assert_eq!(world.profile().islands, 2);
    let height = position(&world, load).y;
    world.body_mut(pebble).unwrap().set_velocity([10.0, 0.0]).unwrap();
    for now in record(&mut world, 0.5, |world| position(world, load).y) {
        assert_near(now, height, 0.005);
    }
    assert!(position(&world, pebble).x > 25.3);
}
