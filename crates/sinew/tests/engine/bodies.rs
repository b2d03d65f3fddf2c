//! Forces, mass, kinds, and changes to a body while it runs.

use std::f32::consts::PI;

use sinew::{BodyDef, BodyKind, ColliderDef, Error, Event, JointDef, Shape, Tie, Vec2, World};

use crate::kit::*;

#[test]
fn forces_and_impulses_follow_newtons_laws() {
    let mut world = weightless();
    let body = put(&mut world, [0.0, 0.0], block(2.0, 1.0));
    let inertia = 2.0 * 5.0 / 12.0;
    world.body_mut(body).unwrap().apply_impulse_at([0.0, 4.0], [1.0, 0.0]).unwrap();
    assert_near(velocity(&world, body).y, 2.0, 1e-6);
    assert_near(world.body(body).unwrap().spin(), 4.0 / inertia, 1e-5);
    for _ in 0..60 {
        world.body_mut(body).unwrap().apply_force([6.0, 0.0]).unwrap();
        world.body_mut(body).unwrap().apply_torque(-4.0).unwrap();
        world.step();
    }
    run(&mut world, 0.5);
    assert_near(velocity(&world, body).x, 3.0, 1e-4);
    assert_near(world.body(body).unwrap().spin(), 0.0, 1e-3);
}

#[test]
fn damping_and_gravity_scale_have_their_rates() {
    let mut world = World::new();
    let def = BodyDef::dynamic().with(disc(0.5)).velocity([1.0, 0.0]).spin(1.0);
    let body = world.add_body(def.linear_damping(2.0).angular_damping(1.0).gravity_scale(-0.5)).unwrap();
    run(&mut world, 1.0);
    assert_near(velocity(&world, body).x, 0.1353, 0.002);
    assert_near(world.body(body).unwrap().spin(), 0.3679, 0.002);
    run(&mut world, 4.0);
    assert_near(velocity(&world, body).y, 0.25 * G, 0.03);
}

#[test]
fn a_locked_rotation_keeps_a_leaning_post_up() {
    let mut world = floored();
    let post = world.add_body(BodyDef::dynamic().at([0.0, 1.5]).angle(0.5).rotation_locked(true).with(block(0.2, 2.0)));
    let post = post.unwrap();
    run(&mut world, 2.0);
    assert_eq!(world.body(post).unwrap().angle(), 0.5);
    world.body_mut(post).unwrap().set_rotation_locked(false);
    run(&mut world, 3.0);
    assert_near(world.body(post).unwrap().angle(), 0.5 * PI, 0.01);
}

#[test]
fn a_low_centre_of_mass_rights_a_ball() {
    let mut world = floored();
    let def =
        BodyDef::dynamic().at([0.0, 1.0]).angle(2.0).with(disc(1.0)).local_centre([0.0, -0.5]).angular_damping(4.0);
    let toy = world.add_body(def.mass(7.0).inertia(3.0)).unwrap();
    run(&mut world, 10.0);
    let toy = world.body(toy).unwrap();
    assert_eq!((toy.mass(), toy.inertia()), (7.0, 3.0));
    assert_near(toy.angle(), 0.0, 0.05);
    assert_near(toy.position().x, 2.0, 0.06);
}

#[test]
fn shapes_come_and_go_with_their_mass_and_their_touches() {
    let mut world = floored();
    let body = put(&mut world, [0.0, 0.5], block(1.0, 1.0));
    let foot = collider_of(&world, body);
    world.body_mut(body).unwrap().add_collider(Shape::rectangle(2.0, 1.0).at([0.0, 1.0])).unwrap();
    assert_eq!(world.body(body).unwrap().mass(), 3.0);
    run(&mut world, 1.0);
    world.remove_collider(foot).unwrap();
    assert_eq!(begins_and_ends(&run(&mut world, 1.0)), [1, 1]);
    assert_near(position(&world, body).y, -0.5, 0.01);
    assert!(matches!(world.collider(foot), Err(Error::Gone { .. })));
}

#[test]
fn rounded_and_holed_shapes_rest_and_hold() {
    let mut world = floored();
    let square = |half: f32| [[-half, -half], [half, -half], [half, half], [-half, half]];
    let frame = put(&mut world, [0.0, 2.0], Shape::polygon_with_holes(square(2.0), [square(1.5)]));
    let pebble = put(&mut world, [0.0, 2.0], Shape::rectangle(1.0, 0.4).rounded(0.1));
    run(&mut world, 2.0);
    assert_near(world.body(frame).unwrap().mass(), 7.0, 1e-4);
    assert_near(position(&world, pebble).y, 0.8, 0.01);
}

#[test]
fn a_kinematic_platform_reaches_its_targets_and_carries_a_load() {
    let mut world = World::new();
    let platform = world.add_body(BodyDef::kinematic().with(block(4.0, 1.0))).unwrap();
    let load = put(&mut world, [0.0, 1.0], block(1.0, 1.0));
    run(&mut world, 1.0);
    for step in 1..=120u8 {
        let time = f32::from(step) / 60.0;
        let target = Vec2::new(1.0, 0.5) * (time * time);
        world.body_mut(platform).unwrap().move_to(target, 0.0).unwrap();
        world.step();
        assert!(position(&world, platform).distance(target) < 1e-5);
    }
    assert!(position(&world, load).distance(Vec2::new(4.0, 3.0)) < 0.02, "{:?}", position(&world, load));
}

#[test]
fn a_body_can_change_kind_without_a_false_event() {
    let mut world = floored();
    let shelf = fix(&mut world, [0.0, 3.0], block(2.0, 1.0));
    let jar = put(&mut world, [0.0, 4.0], block(1.0, 1.0));
    run(&mut world, 1.0);
    world.body_mut(shelf).unwrap().set_kind(BodyKind::Kinematic);
    assert_eq!(begins_and_ends(&run(&mut world, 1.0)), [0, 0]);
    world.body_mut(shelf).unwrap().set_kind(BodyKind::Dynamic);
    run(&mut world, 2.0);
    assert_near(position(&world, jar).y, 1.5, 0.01);
    world.body_mut(jar).unwrap().set_kind(BodyKind::Static);
    world.remove(shelf).unwrap();
    run(&mut world, 1.0);
    assert_near(position(&world, jar).y, 1.5, 0.01);
}

#[test]
fn a_disabled_body_is_as_if_gone_until_it_is_enabled() {
    let mut world = floored();
    let base = put(&mut world, [0.0, 0.5], block(1.0, 1.0));
    let top = put(&mut world, [0.0, 1.5], block(1.0, 1.0));
    let hung = put(&mut world, [5.0, 3.0], disc(0.5));
    world.add_joint(JointDef::weld(base, hung, [5.0, 3.0])).unwrap();
    world.body_mut(base).unwrap().set_enabled(false);
    run(&mut world, 2.0);
    assert_near(position(&world, top).y, 0.5, 0.01);
    assert_near(position(&world, hung).y, 0.5, 0.01);
    assert_eq!(position(&world, base), Vec2::new(0.0, 0.5));
    world.remove(hung).unwrap();
    world.body_mut(base).unwrap().teleport([0.0, 3.0], 0.0).unwrap();
    world.body_mut(base).unwrap().set_enabled(true);
    run(&mut world, 2.0);
    assert_near(position(&world, base).y, 1.5, 0.01);
}

#[test]
fn a_wild_body_is_reported_and_harms_no_other() {
    let calm = |world: &mut World| {
        let top = pyramid(world, 0.0, 4);
        run(world, 1.0);
        position(world, top)
    };
    let mut world = floored();
    let runaway =
        world.add_body(BodyDef::dynamic().at([9.9994e6, 0.0]).velocity([400.0, 0.0]).with(disc(1.0))).unwrap();
    let [light, heavy] =
        [1e-12, 1e12].map(|mass| world.add_body(BodyDef::dynamic().at([99.0, 50.0]).with(disc(1.0)).mass(mass)));
    let (light, heavy) = (light.unwrap(), heavy.unwrap());
    world.add_joint(JointDef::weld(light, heavy, [1e6, 0.0])).unwrap();
    world.add_joint(JointDef::pivot(Tie::World, light, [-1e6, 0.0])).unwrap();
    world.body_mut(light).unwrap().apply_force_at([1e12, 1e12], [1e12, -1e12]).unwrap();
    assert!(calm(&mut world).distance(calm(&mut floored())) < 1e-3);
    assert!(world.bodies().all(|body| body.position().is_finite() && body.velocity().is_finite()));
    assert!(run(&mut world, 1.0).iter().any(|event| matches!(event, Event::Wild { thing, .. } if *thing == runaway)));
}

#[test]
fn bad_arguments_are_refused_by_name_and_change_nothing() {
    let mut world = floored();
    let (body, gone) = (put(&mut world, [0.0, 0.5], disc(0.5)), put(&mut world, [9.0, 0.5], disc(0.5)));
    world.remove(gone).unwrap();
    run(&mut world, 1.0);
    let hash = world.hash();
    let refusals = [
        ("position", world.add_body(BodyDef::dynamic().at([f32::NAN, 0.0])).err()),
        ("circle", world.add_body(BodyDef::dynamic().with(disc(1.0)).with(disc(-1.0))).err()),
        ("friction", world.add_body(BodyDef::dynamic().with(ColliderDef::friction(disc(1.0), -1.0))).err()),
        ("same as", world.add_joint(JointDef::pivot(body, body, [0.0, 0.0])).err()),
        ("removed", world.add_joint(JointDef::pivot(body, gone, [0.0, 0.0])).err()),
        ("limit", world.add_joint(JointDef::pivot(Tie::World, body, [0.0, 0.0]).limit(1.0, 0.0)).err()),
        ("mass", world.body_mut(body).unwrap().set_mass(Some(0.0)).err()),
        ("linear_damping", world.body_mut(body).unwrap().set_linear_damping(-1.0).err()),
        ("impulse", world.body_mut(body).unwrap().apply_impulse([f32::INFINITY, 0.0]).err()),
        ("removed", world.remove(gone).err()),
    ];
    for (word, error) in refusals {
        assert!(error.as_ref().is_some_and(|error| error.to_string().contains(word)), "{word}: {error:?}");
    }
    assert_eq!(world.hash(), hash);
    assert!(is_asleep(&world, body));
}

#[test]
fn a_world_takes_a_million_bodies_and_no_more() {
    let mut world = World::new();
    let bodies: Vec<_> = std::iter::repeat_with(|| world.add_body(BodyDef::fixed())).map_while(Result::ok).collect();
    assert_eq!(bodies.len(), 1_000_000);
    world.remove(bodies[7]).unwrap();
    world.add_body(BodyDef::fixed()).unwrap();
    assert!(world.add_body(BodyDef::fixed()).unwrap_err().to_string().contains("at most 1000000"));
}

#[test]
fn the_spin_that_it_starts_with_is_capped_at_half_a_turn_a_step() {
    let mut world = World::new();
    let top = world.add_body(BodyDef::dynamic().with(disc(0.5)).spin(-1e6)).unwrap();
    assert_near(world.body(top).unwrap().spin(), -60.0 * std::f32::consts::PI, 1e-3);
}
