use std::f32::consts::{FRAC_PI_2, PI};

use crate::game::*;

fn bounds(game: &Game, body: Entity) -> [Vec2; 2] {
    let bounds = game.body(body).bounds();
    [bounds.min.to_bevy(), bounds.max.to_bevy()]
}

#[test]
fn each_shape_has_its_area_under_any_scale() {
    let ell = [[0.0, 0.0], [2.0, 0.0], [2.0, 1.0], [1.0, 1.0], [1.0, 2.0], [0.0, 2.0]].map(Vec2::from);
    let hole = vec![vec2(0.25, 0.25), vec2(0.75, 0.25), vec2(0.25, 0.75)];
    let pair = [(Vec2::X, 1.0, Collider::circle(0.5)), (Vec2::NEG_X, 0.0, Collider::rectangle(1.0, 1.0))];
    let shapes = [
        (Collider::circle(1.0), PI),
        (Collider::rectangle(2.0, 3.0), 6.0),
        (Collider::capsule(0.5, 2.0), 2.0 + PI / 4.0),
        (Collider::regular_polygon(1.0, 4), 2.0),
        (Collider::polygon_with_holes(ell, [hole]), 2.875),
        (Collider::compound(pair), 1.0 + PI / 4.0),
        (sinew::Shape::circle(1.0).at([3.0, 0.0]).into(), PI),
    ];
    let mut game = Game::weightless();
    for (collider, area) in shapes {
        for scale in [Vec2::ONE, vec2(-2.0, 2.0), vec2(3.0, -0.5)] {
            let body = game.spawn((RigidBody::Dynamic, collider.clone(), Transform::from_scale(scale.extend(1.0))));
            game.run(1);
            // A polygon of 32 sides has 0.64% less area than its circle.
            near(game.body(body).mass() / (area * (scale.x * scale.y).abs()), 1.0, 0.007);
            game.entity(body).despawn();
        }
    }
}

#[test]
fn a_collider_on_a_grandchild_lies_where_bevy_draws_it() {
    let mut game = Game::weightless();
    let body = game.spawn((RigidBody::Dynamic, at(10.0, 0.0).with_scale(vec3(2.0, 1.0, 1.0))));
    let arm = game.spawn((at(1.0, 0.0).with_rotation(Quat::from_rotation_z(0.7)), ChildOf(body)));
    let hand = game.spawn((Collider::rectangle(2.0, 1.0), at(1.0, 0.5), ChildOf(arm)));
    for change in
        [|_: &mut Transform| {}, |it: &mut Transform| it.rotate_z(1.0), |it: &mut Transform| it.scale.y = -3.0]
    {
        for link in [arm, hand, body] {
            change(&mut game.edit(link));
            game.run(1);
            let drawn = |x, y| game.get::<GlobalTransform>(hand).transform_point(vec3(x, y, 0.0)).xy();
            let corners = [drawn(-1.0, -0.5), drawn(1.0, -0.5), drawn(1.0, 0.5), drawn(-1.0, 0.5)];
            near2(bounds(&game, body)[0], corners.into_iter().reduce(Vec2::min).unwrap().into(), 1e-4);
            near2(bounds(&game, body)[1], corners.into_iter().reduce(Vec2::max).unwrap().into(), 1e-4);
        }
    }
}

#[test]
fn a_collider_follows_its_parent_in_any_order() {
    let mut game = Game::weightless();
    let (first, second) = (game.spawn(at(0.0, 0.0)), game.spawn((RigidBody::Dynamic, at(10.0, 0.0))));
    let shape = game.spawn((Collider::rectangle(2.0, 2.0), ChildOf(first)));
    let masses = |game: &mut Game| {
        game.run(1);
        [first, second, shape].map(|one| game.physics().body(one).map(|body| body.colliders().count()))
    };
    assert_eq!(masses(&mut game), [None, Some(0), Some(1)]);
    game.entity(first).insert(RigidBody::Dynamic);
    assert_eq!(masses(&mut game), [Some(1), Some(0), None]);
    game.entity(shape).insert(ChildOf(second));
    assert_eq!(masses(&mut game), [Some(0), Some(1), None]);
    game.entity(shape).insert(ColliderDisabled);
    assert_eq!(masses(&mut game), [Some(0), Some(0), None]);
    game.entity(shape).remove::<ColliderDisabled>();
    game.entity(second).remove::<RigidBody>();
    assert_eq!(masses(&mut game), [Some(0), None, Some(1)]);
    assert_eq!(game.body(shape).position().x, 10.0);
    game.entity(second).despawn();
    assert_eq!(masses(&mut game), [Some(0), None, None]);
    assert_eq!(game.physics().engine().bodies().count(), 1);
}

#[test]
fn a_collider_has_its_own_material_or_else_that_of_its_body() {
    let mut game = Game::weightless();
    let body = game.spawn((RigidBody::Dynamic, Friction::new(0.1), Restitution::new(0.2), CollisionLayers::new(4, 8)));
    let pair = Collider::compound([Vec2::X, Vec2::Y].map(|offset| (offset, 0.0, Collider::circle(0.5))));
    let child = game.spawn((pair, Friction::new(0.9), SurfaceSpeed(3.0), RollingResistance(0.4), ChildOf(body)));
    let read = |game: &mut Game| {
        game.run(1);
        let one = |it: sinew::Collider| {
            [it.friction(), it.restitution(), it.surface_speed(), it.rolling_resistance(), it.filter().mask as f32]
        };
        Vec::from_iter(game.body(body).colliders().map(one))
    };
    assert_eq!(read(&mut game), [[0.9, 0.2, 3.0, 0.4, 8.0]; 2]);
    game.entity(child).remove::<(Friction, SurfaceSpeed, RollingResistance)>();
    game.entity(body).remove::<Restitution>();
    assert_eq!(read(&mut game), [[0.1, 0.0, 0.0, 0.0, 8.0]; 2]);
    game.entity(child).insert(Collider::circle(1.0));
    assert_eq!(read(&mut game), [[0.1, 0.0, 0.0, 0.0, 8.0]]);
}

#[test]
fn a_bad_shape_leaves_the_last_good_one() {
    let mut game = Game::weightless();
    let body = game.spawn((RigidBody::Dynamic, Collider::circle(-1.0)));
    game.expect_error(body, &["Collider", "circle", "-1"]);
    game.entity(body).insert(Collider::circle(1.0));
    game.run(1);
    let parts = [Collider::circle(3.0), Collider::rectangle(f32::NAN, 1.0)];
    game.entity(body).insert(Collider::compound(parts.map(|part| (Vec2::X, 0.0, part))));
    game.expect_error(body, &["Collider", "rectangle", "NaN"]);
    game.entity(body).insert((Collider::circle(1.0), Transform::from_scale(Vec3::ZERO)));
    game.expect_error(body, &["scale"]);
    assert_eq!(bounds(&game, body), [Vec2::NEG_ONE, Vec2::ONE]);

    let spider = game.spawn((Crawler::new(0.5), at(9.0, 0.0)));
    let aura = game.spawn((Collider::circle(2.0), ChildOf(spider)));
    game.expect_error(aura, &["Collider", "crawler"]);
}

#[test]
fn one_way_and_one_sided_turn_and_mirror_with_their_entity() {
    let mut game = Game::new();
    let body = game.spawn(RigidBody::Static);
    let turned = Transform::from_rotation(Quat::from_rotation_z(FRAC_PI_2));
    game.spawn((Collider::rectangle(0.2, 4.0), OneWay(Vec2::X), turned, ChildOf(body)));
    let line = Collider::polyline([vec2(-2.0, 0.1), vec2(2.0, 0.1)]).one_sided();
    game.spawn((line, at(10.0, 0.0).with_scale(vec3(-1.0, 1.0, 1.0))));
    let balls = [0.0, 10.0].map(|x| game.ball(x, -1.0));
    balls.iter().for_each(|&ball| game.edit::<LinearVelocity>(ball).y = 7.0);
    game.run(100);
    balls.iter().for_each(|&ball| near(game.position(ball).y, 0.6, 0.01));
}

#[test]
fn a_fluid_floats_and_a_field_pulls_until_they_are_removed() {
    let mut game = Game::with(PhysicsPlugins::default().with_length_unit(10.0).with_interpolation(false), |_| {});
    let pool = game.spawn((Collider::rectangle(100.0, 100.0), Fluid::new(4.0, 4.0), at(0.0, -50.0)));
    let raft = game.spawn((RigidBody::Dynamic, Collider::rectangle(40.0, 8.0), at(0.0, 1.0)));
    let zone = game.spawn((Collider::circle(100.0), Field::default().with_gravity(vec2(3.0, 0.0)), at(500.0, 0.0)));
    let ball = game.ball(500.0, 0.0);
    game.run(192);
    near(game.position(raft).y, 2.0, 0.1);
    near2(game.velocity(ball), [9.0, 0.0], 0.1);
    game.entity(zone).remove::<Field>().insert(Sensor);
    game.entity(pool).remove::<Fluid>();
    game.run(32);
    near(game.velocity(ball).y, -5.0 * G, 2.0 * 10.0 * G * STEP);
    assert!(!game.body(pool).colliders().any(sinew::Collider::is_sensor));
}

#[test]
fn a_new_shape_replaces_all_that_carving_left() {
    let mut game = Game::weightless();
    let floor = game.floor();
    game.run(1);
    let id = game.body(floor).id();
    game.physics_mut().engine_mut().carve(id, sinew::Shape::circle(3.0)).unwrap();
    game.entity(floor).insert(Friction::ZERO);
    game.run(1);
    assert_eq!(Vec::from_iter(game.body(floor).colliders().map(sinew::Collider::friction)), [0.0; 2]);
    game.entity(floor).insert(Collider::circle(1.0));
    game.run(1);
    assert_eq!(game.body(floor).colliders().count(), 1);
}
