use crate::game::*;

#[test]
fn a_joint_holds_whenever_both_its_ends_are_there_whichever_comes_first() {
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut game = Game::weightless();
        let [post, bob, rod] = [at(0.0, 0.0), at(0.0, -2.0), at(0.0, 0.0)].map(|place| game.spawn(place));
        let count = |game: &mut Game| {
            game.run(2);
            game.physics().engine().joints().count()
        };
        for part in order {
            assert_eq!(count(&mut game), 0);
            match part {
                0 => game.entity(post).insert(RigidBody::Static),
                1 => game.entity(bob).insert((RigidBody::Dynamic, Mass(2.0), ConstantForce(vec2(0.0, -20.0)))),
                _ => game.entity(rod).insert(Joint::distance(post, bob).with_length(2.0)),
            };
        }
        game.run(30);
        near2(game.position(bob), [0.0, -2.0], 0.005);
        near2(game.physics().joint(rod).unwrap().force().to_bevy(), [0.0, 20.0], 0.1);

        game.entity(post).remove::<RigidBody>();
        assert_eq!(count(&mut game), 0);
        game.entity(post).insert(RigidBody::Kinematic);
        assert_eq!(count(&mut game), 1);
        order.iter().for_each(|&part| {
            game.entity([post, bob, rod][part]).despawn();
            assert_eq!(count(&mut game), 0);
        });
    }
}

#[test]
fn anchors_are_local_shared_or_the_origin_and_scale_with_their_body() {
    let mut game = Game::weightless();
    let turned = at(5.0, 0.0).with_rotation(Quat::from_rotation_z(std::f32::consts::FRAC_PI_2));
    let [a, b] = [at(1.0, 0.0), turned].map(|place| game.spawn((RigidBody::Kinematic, place)));
    let joint = game.spawn(());
    let anchors = |game: &mut Game, given: Joint, expected: [[f32; 2]; 2]| {
        game.entity(joint).insert(given);
        game.run(1);
        let actual = game.physics().joint(joint).unwrap().anchors();
        (0..2).for_each(|side| near2(actual[side].to_bevy(), expected[side], 1e-5));
    };
    anchors(&mut game, Joint::revolute(a, b), [[1.0, 0.0], [5.0, 0.0]]);
    anchors(&mut game, Joint::revolute(a, b).with_anchor(vec2(3.0, 1.0)), [[3.0, 1.0]; 2]);
    anchors(&mut game, Joint::revolute(Tie::World, b), [[5.0, 0.0]; 2]);
    anchors(&mut game, Joint::fixed(a, b).with_local_anchor2(Vec2::X), [[1.0, 0.0], [5.0, 1.0]]);
    game.edit::<Transform>(b).scale = Vec3::splat(3.0);
    game.run(1);
    near2(game.physics().joint(joint).unwrap().anchors()[1].to_bevy(), [5.0, 3.0], 1e-5);
}

#[test]
fn a_motor_is_changed_in_place_and_drives_a_gear() {
    let mut game = Game::weightless();
    let [small, large] = [0.0, 3.0].map(|x| game.ball(x, 0.0));
    game.entity(small).insert(Joint::revolute(Tie::World, small).with_motor(Motor::new(2.0, 100.0)));
    game.spawn(Joint::gear(small, large, -0.5));
    game.run(20);
    let id = game.physics().joint(small).unwrap().id();
    game.edit::<Joint>(small).motor = Some(Motor::new(-4.0, 100.0));
    game.run(20);
    near(game.get::<AngularVelocity>(large).0, 2.0, 0.01);
    assert_eq!(game.physics().joint(small).unwrap().id(), id);
}

#[test]
fn the_other_kinds_do_what_they_say() {
    let mut game = Game::new();
    let [slider, wheel, servo, dragged, light, heavy, bead] =
        [0, 1, 2, 3, 4, 5, 6].map(|at| game.ball(10.0 * at as f32, 0.0));
    game.spawn(Joint::prismatic(Tie::World, slider).with_axis(vec2(3.0, -4.0)).with_limits(0.0, 1.0));
    game.spawn(Joint::wheel(Tie::World, wheel).with_spring(Spring::new(2.0, 1.0)));
    game.spawn(Joint::servo(Tie::World, servo, 1e3, 1e3).with_target(Vec2::Y).with_target_angle(1.0));
    game.spawn(Joint::drag(dragged, 1e3).with_target(vec2(31.0, 2.0)));
    game.entity(heavy).insert(Mass(1.1));
    game.spawn(Joint::pulley(light, heavy, [vec2(40.0, 5.0), vec2(50.0, 5.0)], 1.0));
    let line =
        Rope::between(vec2(58.0, 0.0), vec2(62.0, 0.0)).with_links(8).with_start(Tie::World).with_end(Tie::World);
    let line = game.spawn(line.with_elastic(1e4, 50.0));
    game.spawn(Joint::bead(line, bead));
    game.run(96);
    near2(game.position(slider), [0.6, -0.8], 0.01);
    near2(game.position(wheel), [10.0, -G / (2.0 * std::f32::consts::TAU).powi(2)], 0.005);
    near2(game.position(servo), [20.0, 1.0], 0.02);
    near(game.body(servo).angle(), 1.0, 0.01);
    near2(game.position(dragged), [31.0, 2.0], 0.02);
    near(game.velocity(light).y, 1.5 * G * 0.1 / 2.1, 0.02);
    let rope = game.physics().rope(line).unwrap();
    near2(game.position(bead), rope.position_at(rope.nearest(game.position(bead).to_sinew())).into(), 0.01);
}

#[test]
fn a_broken_joint_is_disabled_until_the_game_mends_it() {
    let mut game = Game::new();
    let load = game.ball(0.0, 0.0);
    let hook = game.spawn(Joint::fixed(Tie::World, load).with_strength(5.0));
    game.record::<Broken>().run(10);
    assert!(matches!(game.take::<Broken>()[..], [Broken { entity, .. }] if entity == hook));
    game.edit::<Joint>(hook).strength = 1e6;
    game.run(2);
    assert!(game.physics().joint(hook).is_none() && game.velocity(load).y < -1.0);
    game.entity(hook).remove::<JointDisabled>();
    game.run(30);
    near2(game.velocity(load), [0.0, 0.0], 0.01);
}

#[test]
fn a_bad_joint_is_reported_and_mended() {
    let mut game = Game::weightless();
    let [a, b] = [0.0, 3.0].map(|x| game.ball(x, 0.0));
    let joint = game.spawn(Joint::distance(a, a));
    game.expect_error(joint, &["Joint", "the same"]);
    let shape = game.spawn((Collider::circle(0.1), ChildOf(b)));
    game.edit::<Joint>(joint).body2 = shape.into();
    game.expect_error(joint, &["collider of a body"]);
    game.entity(joint).insert(Joint::distance(a, b).with_limits(4.0, 1.0));
    game.expect_error(joint, &["Joint", "limit"]);
    game.edit::<Joint>(joint).limits = Some([1.0, 4.0]);
    game.run(1);
    assert_eq!(game.physics().joint(joint).unwrap().limit(), Some([1.0, 4.0]));
    game.edit::<Joint>(joint).max_torque = Some(1.0);
    game.expect_error(joint, &["max_torque"]);
}

#[test]
fn a_drag_against_a_body_is_refused() {
    let mut game = Game::weightless();
    let [dragged, other] = [0.0, 3.0].map(|x| game.ball(x, 0.0));
    let drag = game.spawn(Joint::drag(dragged, 1e3));
    game.run(1);
    game.edit::<Joint>(drag).body1 = other.into();
    game.expect_error(drag, &["drag", "body1"]);
    assert!(game.physics().joint(drag).is_none());
}
