use std::f32::consts::{FRAC_PI_2, PI};

use bevy::ecs::entity_disabling::Disabled;

use crate::game::*;

#[test]
fn a_body_falls_in_pixels_and_keeps_its_z_and_scale() {
    let mut game = Game::with(PhysicsPlugins::default().with_length_unit(100.0).with_interpolation(false), |_| {});
    let start = Transform::from_xyz(0.0, 0.0, 7.0).with_scale(Vec3::splat(2.0));
    let ball = game.spawn((RigidBody::Dynamic, Collider::circle(25.0), ColliderDensity(3.0), start));
    game.run(64);
    near2(game.velocity(ball), [0.0, -100.0 * G], 0.1);
    // An implicit step overshoots by at most g t Δt / 2.
    near2(game.position(ball), [0.0, -50.0 * G], 50.0 * G * STEP);
    assert_eq!((game.get::<Transform>(ball).translation.z, game.get::<Transform>(ball).scale), (7.0, start.scale));
    near(game.body(ball).mass(), 3.0 * PI * 0.25, 1e-4);
}

#[test]
fn the_transform_turns_as_the_body_does_through_whole_turns() {
    let mut game = Game::weightless();
    let wheel = game.spawn((RigidBody::Kinematic, AngularVelocity(20.0)));
    for step in 1..48 {
        game.run(1);
        let axis = (game.get::<Transform>(wheel).rotation * Vec3::X).xy();
        near2(axis, Vec2::from_angle(20.0 * STEP * step as f32).into(), 1e-4);
    }
    let angle = game.body(wheel).angle();
    game.edit::<AngularVelocity>(wheel).0 = 0.0;
    game.edit::<Transform>(wheel).translation.x = 3.0;
    game.run(1);
    near(game.body(wheel).angle(), angle, 1e-4);
}

#[test]
fn writing_a_transform_teleports_through_a_wall_and_keeps_the_velocity() {
    let mut game = Game::weightless();
    game.spawn((Collider::rectangle(1.0, 10.0), at(5.0, 0.0)));
    let ball = game.ball(0.0, 0.0);
    game.edit::<LinearVelocity>(ball).0 = Vec2::Y;
    game.run(2);
    *game.edit(ball) = at(10.0, 0.0).with_rotation(Quat::from_rotation_z(1.0));
    game.run(1);
    near2(game.position(ball), [10.0, STEP], 1e-6);
    near(game.body(ball).angle(), 1.0, 1e-6);
}

#[test]
fn only_what_moved_is_written_back() {
    let mut game = Game::with(default(), |_| {});
    let tilted = Transform::from_xyz(30.0, 0.0, 0.0).with_rotation(Quat::from_euler(EulerRot::ZYX, 0.3, 0.2, 0.1));
    let (floor, wall, sleeper) = (game.floor(), game.spawn((Collider::circle(1.0), tilted)), game.ball(0.0, 0.5));
    let (child, faller) = (game.spawn((RigidBody::Static, at(0.3, 9.0), ChildOf(sleeper))), game.ball(50.0, 0.0));
    game.run(50);
    assert!(game.entity(sleeper).contains::<Sleeping>());
    let ticks = |game: &mut Game, one: Entity| game.entity(one).get_ref::<Transform>().unwrap().last_changed();
    let before = [floor, wall, sleeper, child, faller].map(|one| ticks(&mut game, one));
    game.physics_mut().engine_mut();
    game.frames_of(0.7 * STEP).run(5);
    let after = [floor, wall, sleeper, child, faller].map(|one| ticks(&mut game, one));
    assert_eq!(before[..4], after[..4]);
    assert_ne!(before[4], after[4]);
    assert_eq!(*game.get::<Transform>(wall), tilted);

    game.edit::<Forces>(sleeper).apply_linear_impulse(Vec2::Y);
    game.run(2);
    assert!(!game.entity(sleeper).contains::<Sleeping>());
}

#[test]
fn a_force_lasts_a_tick_and_an_impulse_acts_once() {
    let mut game = Game::weightless();
    let body = game.spawn((RigidBody::Dynamic, Mass(2.0), AngularInertia(4.0)));
    game.edit::<Forces>(body).apply_force(vec2(128.0, 0.0));
    game.edit::<Forces>(body).apply_linear_impulse_at_point(vec2(0.0, 6.0), Vec2::X);
    game.run(5);
    near2(game.velocity(body), [1.0, 3.0], 1e-5);
    near(game.get::<AngularVelocity>(body).0, 1.5, 1e-5);
}

#[test]
fn each_setting_reaches_the_engine_and_removing_it_restores_the_default() {
    let mut game = Game::weightless();
    let body = game.spawn((RigidBody::Dynamic, Collider::rectangle(2.0, 1.0)));
    let read = |game: &Game| {
        let it = game.body(body);
        let numbers = [it.mass(), it.inertia(), it.local_centre().x, it.linear_damping(), it.angular_damping()];
        let pushes = [it.gravity_scale(), it.constant_force().x, it.constant_torque()];
        (numbers, pushes, [it.is_x_locked(), it.is_y_locked(), it.is_bullet(), !it.can_sleep(), !it.is_enabled()])
    };
    game.run(1);
    let plain = read(&game);
    type Numbers = (Mass, AngularInertia, CenterOfMass, LinearDamping, AngularDamping);
    type Pushes = (GravityScale, ConstantForce, ConstantTorque);
    type Flags = (LockedAxes, Bullet, SleepingDisabled, RigidBodyDisabled);
    game.entity(body).insert((
        Mass(1.0),
        AngularInertia(2.0),
        CenterOfMass(Vec2::X),
        LinearDamping(4.0),
        AngularDamping(5.0),
    ));
    game.entity(body).insert((GravityScale(6.0), ConstantForce(Vec2::X), ConstantTorque(8.0)));
    game.entity(body).insert((LockedAxes::TRANSLATION_LOCKED, Bullet, SleepingDisabled, RigidBodyDisabled));
    game.run(1);
    assert_eq!(read(&game), ([1.0, 2.0, 1.0, 4.0, 5.0], [6.0, 1.0, 8.0], [true; 5]));
    game.entity(body).remove::<(Numbers, Pushes, Flags)>();
    game.run(1);
    assert_eq!(read(&game), plain);
}

#[test]
fn a_body_changes_its_kind_and_comes_and_goes() {
    let mut game = Game::weightless();
    let body = game.spawn((RigidBody::Static, Collider::circle(0.5), LinearVelocity(Vec2::X)));
    game.run(2);
    *game.edit(body) = RigidBody::Dynamic;
    game.run(64);
    near2(game.position(body), [1.0, 0.0], 1e-4);

    game.entity(body).insert(Disabled);
    game.run(5);
    assert_eq!(game.physics().engine().bodies().count(), 0);
    game.entity(body).remove::<Disabled>();
    game.run(64);
    near2(game.position(body), [2.0, 0.0], 1e-4);

    game.entity(body).remove::<RigidBody>();
    game.run(5);
    assert_eq!((game.body(body).kind(), game.velocity(body)), (sinew::BodyKind::Static, Vec2::ZERO));
    game.entity(body).remove::<Collider>();
    game.run(1);
    assert_eq!(game.physics().engine().bodies().count(), 0);
}

#[test]
fn a_body_under_a_turned_and_mirrored_parent_moves_in_the_world() {
    let mut game = Game::weightless();
    let frame = at(10.0, 0.0).with_rotation(Quat::from_rotation_z(FRAC_PI_2)).with_scale(vec3(-2.0, 2.0, 1.0));
    let (parent, ball) = (game.spawn(frame), game.ball(1.0, 0.0));
    game.entity(ball).insert((ChildOf(parent), LinearVelocity(Vec2::X), AngularVelocity(1.0)));
    game.run(64);
    near2(game.position(ball), [11.0, -2.0], 1e-4);
    near2(game.get::<GlobalTransform>(ball).up().xy(), Vec2::from_angle(PI + 1.0).into(), 1e-4);
    near(game.body(ball).bounds().size().x, 2.0, 1e-4);

    game.edit::<LinearVelocity>(ball).0 = Vec2::ZERO;
    game.edit::<Transform>(parent).translation.y = 5.0;
    game.run(1);
    near2(game.body(ball).position().to_bevy(), [11.0, 3.0], 1e-4);
    game.entity(ball).remove::<ChildOf>();
    game.run(1);
    near2(game.body(ball).position().to_bevy(), [1.0, -0.5], 1e-4);
    near(game.body(ball).bounds().size().x, 1.0, 1e-4);
}

#[test]
fn a_body_under_a_body_stays_when_that_moves_and_goes_along_when_that_is_teleported() {
    let mut game = Game::with(default(), |app| _ = app.insert_resource(Gravity::ZERO));
    let parent = game.spawn((RigidBody::Kinematic, LinearVelocity(Vec2::X), AngularVelocity(2.0)));
    let child = game.spawn((RigidBody::Dynamic, at(0.0, 3.0), ChildOf(parent)));
    game.frames_of(0.6 * STEP);
    for _ in 0..20 {
        game.run(1);
        near2(game.position(child), [0.0, 3.0], 1e-5);
    }
    game.entity(parent).insert((LinearVelocity(Vec2::ZERO), AngularVelocity(0.0)));
    game.run(5);
    game.edit::<Transform>(parent).translation.y += 4.0;
    game.run(5);
    near2(game.body(child).position().to_bevy(), [0.0, 7.0], 1e-5);
    near2(game.position(child), [0.0, 7.0], 1e-5);
}

#[test]
fn bad_values_are_reported_once_with_their_entity_and_can_be_mended() {
    let mut game = Game::weightless();
    let body = game.ball(f32::NAN, 0.0);
    game.expect_error(body, &["Transform", "NaN"]);
    assert!(game.physics().body(body).is_none());
    *game.edit(body) = at(1.0, 2.0);
    game.run(1);
    assert_eq!(game.body(body).colliders().count(), 1);

    game.entity(body).insert((Mass(-3.0), GravityScale(2.0)));
    game.expect_error(body, &["Mass", "-3"]);
    assert_eq!((game.body(body).mass(), game.body(body).gravity_scale()), (1.0, 2.0));
    game.entity(body).insert(GravityScale(3.0));
    game.run(1);
    game.entity(body).insert(Mass(3.0));
    game.run(1);
    assert_eq!(game.body(body).mass(), 3.0);

    game.edit::<Transform>(body).translation.x = f32::INFINITY;
    game.expect_error(body, &["Transform", "inf"]);
    game.edit::<LinearVelocity>(body).x = f32::NAN;
    game.expect_error(body, &["LinearVelocity", "NaN"]);
    game.edit::<Forces>(body).apply_force(Vec2::NAN);
    game.expect_error(body, &["Forces", "NaN"]);
    assert_eq!((game.position(body), game.velocity(body)), (vec2(1.0, 2.0), Vec2::ZERO));

    game.entity(body).insert(Crawler::new(0.5)).remove::<Collider>();
    game.expect_error(body, &["more than one"]);
    game.entity(body).remove::<RigidBody>();
    game.run(1);
    assert!(game.physics().crawler(body).is_some() && game.physics().engine().bodies().count() == 0);
}

#[test]
fn what_is_done_through_the_engine_shows_in_the_components() {
    let mut game = Game::weightless();
    let (wall, ball) = (game.floor(), game.ball(0.0, 5.0));
    game.run(1);
    game.physics_mut().body_mut(wall).unwrap().teleport([3.0, -4.0], 0.0).unwrap();
    game.physics_mut().body_mut(ball).unwrap().apply_impulse([2.0, 0.0]).unwrap();
    game.run(1);
    assert_eq!((game.position(wall), game.velocity(ball)), (vec2(3.0, -4.0), vec2(2.0, 0.0)));
    assert_eq!(game.physics().entity(game.body(ball).id()), Some(ball));
}

#[test]
fn components_are_edited_by_reflection_and_cloned() {
    let mut game = Game::weightless();
    let ball = game.ball(0.0, 0.0);
    game.run(40);
    assert!(game.entity(ball).contains::<Sleeping>());
    let registry = game.world().resource::<AppTypeRegistry>().clone();
    let reflect =
        registry.read().get_with_short_type_path("Collider").unwrap().data::<ReflectComponent>().unwrap().clone();
    *reflect.reflect_mut(game.entity(ball)).unwrap().path_mut::<f32>("parts[0].form.radius").unwrap() = 2.0;
    let twin = game.entity(ball).clone_and_spawn();
    *game.edit(twin) = at(9.0, 0.0);
    game.run(1);
    assert_eq!([ball, twin].map(|one| game.body(one).bounds().max.x), [2.0, 11.0]);
    assert!(!game.entity(twin).contains::<Sleeping>());
}
