//! Compounds move, are copied and are removed as one.

use sinew::{BodyDef, CompoundDef, CompoundId, JointDef, Motor, Pose, Thing, Tie, World};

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
