//! Compounds move, are copied and are removed as one.

use sinew::{
    BodyDef, CompoundDef, CompoundId, CrawlerDef, JointDef, Motor, Outline, Pose, RopeDef, SoftDef, Thing, Tie, Vec2,
    Winch, World,
};

use crate::kit::*;

/// A machine with every sort of measure that a move must carry along. Its arm is a compound within it.
fn machine(world: &mut World) -> CompoundId {
    let [base, piston, weight, tip] = [0.0, 2.0, 4.0, 6.0].map(|x| put(world, [x, 0.0], block(1.0, 0.5)));
    let crank =
        world.add_joint(JointDef::pivot(Tie::World, base, [0.0, 0.0]).limit(-1.0, 1.0).motor(Motor::new(0.5, 500.0)));
    world.add_joint(JointDef::slider(base, piston, [2.0, 0.0], [1.0, 0.0]).motor(Motor::new(0.5, 50.0))).unwrap();
    world.add_joint(JointDef::pulley(piston, weight, [[2.0, 0.0], [2.0, -3.0], [4.0, -3.0], [4.0, 0.0]], 2.0)).unwrap();
    let servo = world.add_joint(JointDef::servo(Tie::World, tip, 1e4, 1e4)).unwrap();
    world.joint_mut(servo).unwrap().set_target([1.0, 1.0]).unwrap();
    let arm = world.add_compound(CompoundDef::new().with(piston).with(tip)).unwrap();
    world.add_compound(CompoundDef::new().with(base).with(crank.unwrap()).with(arm).with(weight).user_data(7)).unwrap()
}

#[test]
fn a_moved_compound_and_a_copy_in_another_world_run_like_the_original() {
    let mut original = weightless();
    let id = machine(&mut original);
    run(&mut original, 0.25);
    let (start, place) = (original.compound(id).unwrap().bodies().next().unwrap().pose(), Pose::new([20.0, 5.0], 2.0));
    let mut moved = original.clone();
    moved.compound_mut(id).unwrap().teleport(place.position, 2.0).unwrap();
    let mut other = weightless();
    other.add_body(BodyDef::fixed()).unwrap();
    let copy = other.add_prefab(&original.compound(id).unwrap().prefab(), place.position, 2.0).unwrap();

    run(&mut original, 2.0);
    for (mut world, placed) in [(moved, id), (other, copy)] {
        run(&mut world, 2.0);
        assert_eq!(world.compound(placed).unwrap().bodies().count(), 4);
        for (body, model) in world.compound(placed).unwrap().bodies().zip(original.compound(id).unwrap().bodies()) {
            assert_near(body.position().distance(place.to_world(start.to_local(model.position()))), 0.0, 0.02);
        }
    }
}

#[test]
fn a_copy_has_its_own_members_and_removal_takes_all_of_them() {
    let mut world = weightless();
    let first = machine(&mut world);
    let second = world.add_prefab(&world.compound(first).unwrap().prefab(), [0.0, 20.0], 0.0).unwrap();
    let members: Vec<Thing> = world.compound(second).unwrap().members().collect();
    assert!(matches!(members[..], [Thing::Body(_), Thing::Joint(_), Thing::Compound(_), Thing::Body(_)]));
    assert!(members.iter().all(|&member| world.compound_of(member) == Some(second)));
    assert_eq!(world.compound(second).unwrap().user_data(), 7);
    world.remove(first).unwrap();
    assert_eq!((world.bodies().count(), world.joints().count(), world.compounds().count()), (4, 4, 2));
    world.remove(members[0]).unwrap();
    assert_eq!(world.compound(second).unwrap().members().count(), 2);
    world.compound_mut(second).unwrap().dissolve();
    assert!(world.contains(members[3]) && world.compound_of(members[3]).is_none());
}

#[test]
fn a_thing_is_in_one_compound_at_most_and_nesting_is_limited() {
    let mut world = World::new();
    let body = put(&mut world, [0.0, 0.0], disc(0.5));
    assert!(world.add_compound(CompoundDef::new().with(body).with(body)).is_err());
    let inner = world.add_compound(CompoundDef::new().with(body)).unwrap();
    assert!(world.add_compound(CompoundDef::new().with(body)).is_err());
    let nested = std::iter::successors(Some(inner), |&inner| world.add_compound(CompoundDef::new().with(inner)).ok());
    assert_eq!(nested.count(), 32);
}

#[test]
fn a_query_that_ignores_it_sees_none_of_its_bodies() {
    let mut world = World::new();
    let [hand, arm, wall] = [2.0, 4.0, 6.0].map(|x| put(&mut world, [x, 0.0], disc(0.5)));
    let inner = world.add_compound(CompoundDef::new().with(hand)).unwrap();
    let outer = world.add_compound(CompoundDef::new().with(inner).with(arm)).unwrap();
    let first_but = |compound| world.query().ignore(compound).ray([0.0, 0.0], [9.0, 0.0]).unwrap().unwrap().thing;
    assert_eq!(first_but(inner), arm);
    assert_eq!(first_but(outer), wall);
}

#[test]
fn one_without_bodies_is_at_no_distance_but_is_not_gone() {
    let mut world = World::new();
    let (ball, empty) = (put(&mut world, [0.0, 0.0], disc(0.5)), world.add_compound(CompoundDef::new()).unwrap());
    assert_eq!(world.query().distance(ball, empty), Ok(None));
}

/// A raft with a crawler on it, which tows a ball on a winch, has a bead on that rope, and is pinned to a soft body.
fn menagerie(world: &mut World) -> CompoundId {
    let raft = world.add_body(BodyDef::dynamic().with(block(6.0, 1.0)).velocity([0.3, 0.1]).spin(0.1)).unwrap();
    let [ball, ring] = [8.0, 6.0].map(|x| put(world, [x, 0.0], disc(0.2)));
    let rope = world.add_rope(RopeDef::between([3.0, 0.0], [8.0, 0.0]).start(raft).end(ball)).unwrap();
    world.rope_mut(rope).unwrap().set_winch(Some(Winch::new(4.0, 0.3).max_force(5.0))).unwrap();
    world.add_joint(JointDef::bead(rope, ring, [6.0, 0.0]).motor(Motor::new(-0.3, 9.0))).unwrap();
    let jelly = world.add_soft(SoftDef::new(Outline::circle(0.5)).at([-3.5, 0.0])).unwrap();
    world.add_joint(JointDef::weld(raft, jelly, [-3.0, 0.0])).unwrap();
    let spider = world.add_crawler(CrawlerDef::new(0.3).at([-1.0, 0.8]).walk(0.5)).unwrap();
    let inner = world.add_compound(CompoundDef::new().with(jelly).with(spider)).unwrap();
    world.add_compound(CompoundDef::new().with(rope).with(raft).with(inner).with(ball).with(ring)).unwrap()
}

/// Where everything in a world is.
fn places(world: &World) -> Vec<Vec2> {
    let bodies = world.bodies().map(|body| body.position());
    let ropes = world.ropes().map(|rope| rope.position_at(1.0));
    let others = world.softs().map(|soft| soft.centre()).chain(world.crawlers().map(|crawler| crawler.position()));
    bodies.chain(ropes).chain(others).collect()
}

#[test]
fn ropes_soft_bodies_and_crawlers_move_turn_and_are_copied_with_it() {
    let mut original = weightless();
    let id = menagerie(&mut original);
    run(&mut original, 0.5);
    let compound = original.compound(id).unwrap();
    let (start, place) = (Pose::new(compound.position(), compound.angle()), Pose::new([-30.0, 5.0], 2.0));
    let (mut moved, mut other) = (original.clone(), weightless());
    moved.compound_mut(id).unwrap().teleport(place.position, 2.0).unwrap();
    let copy = other.add_prefab(&compound.prefab(), place.position, 2.0).unwrap();

    run(&mut original, 2.0);
    for (mut world, placed) in [(moved, id), (other, copy)] {
        world.validate().unwrap();
        run(&mut world, 2.0);
        assert_eq!(places(&world).len(), 6);
        for (found, model) in places(&world).into_iter().zip(places(&original)) {
            assert_near(found.distance(place.to_world(start.to_local(model))), 0.0, 0.03);
        }
        assert!(world.crawlers().all(|crawler| crawler.is_attached()));
        world.remove(placed).unwrap();
        assert_eq!((places(&world).len(), world.joints().count(), world.compounds().count()), (0, 0, 0));
    }
}

#[test]
fn disabled_it_stays_put_and_is_not_found_until_it_is_enabled() {
    let mut world = weightless();
    let id = menagerie(&mut world);
    run(&mut world, 0.5);
    let sees = |world: &World| world.query().ray([-9.0, 0.0], [20.0, 0.0]).unwrap().is_some();
    assert!(sees(&world) && world.query().ignore(id).ray([-9.0, 0.0], [20.0, 0.0]).unwrap().is_none());
    world.compound_mut(id).unwrap().set_enabled(false);
    let before = places(&world);
    run(&mut world, 1.0);
    world.restore_bytes(&world.to_bytes()).unwrap();
    assert!(!sees(&world) && places(&world) == before && world.is_enabled(id) == Ok(false));

    world.set_enabled(id, true).unwrap();
    world.compound_mut(id).unwrap().set_velocity([0.0, 9.0]).unwrap();
    assert!(sees(&world) && world.crawlers().all(|crawler| crawler.is_attached()));
    world.step();
    // Nothing drives any part faster than 0.5 m/s against the rest.
    places(&world).into_iter().zip(before).for_each(|(now, then)| assert_near((now.y - then.y) * 60.0, 9.0, 0.5));
}

#[test]
fn a_teleport_takes_along_what_is_tied_on_and_nothing_else() {
    let mut world = weightless();
    let [player, dog, stranger] = [0.0, 3.0, 6.0].map(|x| put(&mut world, [x, 0.0], disc(0.3)));
    world.add_rope(RopeDef::between([0.0, 0.0], [3.0, 0.0]).start(player).end(dog)).unwrap();
    let cut = world.add_rope(RopeDef::between([3.0, 0.0], [6.0, 0.0]).start(dog).end(stranger)).unwrap();
    world.rope_mut(cut).unwrap().cut(1.0).unwrap();
    assert_refused(world.teleport_with_tied(player, [f32::NAN, 0.0], 0.0), "`position`");
    world.teleport_with_tied(player, [20.0, 0.0], std::f32::consts::FRAC_PI_2).unwrap();
    run(&mut world, 1.0);
    let rope = world.rope(cut).unwrap();
    let found = [position(&world, dog), rope.position_at(0.5), rope.position_at(2.0), position(&world, stranger)];
    for (found, expected) in found.into_iter().zip([[20.0, 3.0], [20.0, 3.5], [5.0, 0.0], [6.0, 0.0]]) {
        assert_near(found.distance(expected.into()), 0.0, 1e-3);
    }
}

#[test]
fn a_crawler_that_hangs_from_it_stays_on_its_silk() {
    let mut world = World::new();
    let beam = fix(&mut world, [0.0, 0.5], block(4.0, 1.0));
    let spider = world.add_crawler(CrawlerDef::new(0.3).at([0.0, -0.3])).unwrap();
    world.spin_silk(spider).unwrap();
    world.crawler_mut(spider).unwrap().set_reel(1.0).unwrap();
    run(&mut world, 1.0);
    let both = world.add_compound(CompoundDef::new().with(spider).with(beam)).unwrap();
    let mut stayed = world.clone();
    world.compound_mut(both).unwrap().teleport([30.0, 0.5], 0.0).unwrap();
    [&mut world, &mut stayed].into_iter().for_each(|world| drop(run(world, 1.0)));
    let [moved, stayed] = [world, stayed].map(|world| world.crawler(spider).unwrap().position());
    assert_near(moved.distance(stayed + Vec2::X * 30.0), 0.0, 0.01);
}
