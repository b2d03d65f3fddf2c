use bevy::ecs::system::SystemState;

use crate::game::*;

#[test]
fn queries_find_entities_and_obey_their_filter() {
    let mut game = Game::weightless();
    let body = game.spawn((RigidBody::Static, at(3.0, 0.0)));
    let shape = game.spawn((Collider::circle(0.5), ChildOf(body)));
    let sensor = game.spawn((Collider::rectangle(1.0, 1.0), Sensor, at(1.0, 0.0)));
    let rope =
        game.spawn((Rope::between(vec2(6.0, -1.0), vec2(6.0, 1.0)).with_radius(0.1), CollisionLayers::new(2, 2)));
    game.run(1);
    game.physics_mut()
        .engine_mut()
        .add_body(sinew::BodyDef::fixed().at([2.0, 0.0]).with(sinew::Shape::circle(0.1)))
        .unwrap();
    let mut state = SystemState::<SpatialQuery>::new(game.world_mut());
    let (query, all) = (state.get(game.world()).unwrap(), SpatialQueryFilter::default());

    let ray = |filter| query.cast_ray(Vec2::ZERO, Dir2::X, f32::MAX, &filter).unwrap();
    let hit = ray(all.clone());
    assert_eq!((hit.entity, hit.body), (shape, body));
    near(hit.distance, 2.5, 1e-4);
    near2(hit.normal, [-1.0, 0.0], 1e-4);
    assert_eq!(ray(all.clone().with_sensors(true)).entity, sensor);
    assert_eq!(ray(SpatialQueryFilter::from_mask(2)).entity, rope);
    assert_eq!(ray(SpatialQueryFilter::from_excluded_entities([body])).entity, rope);
    assert_eq!(
        Vec::from_iter(query.ray_hits(Vec2::ZERO, Dir2::X, 9.0, &all).iter().map(|hit| hit.entity)),
        [shape, rope]
    );

    let probe = Collider::rectangle(1.0, 1.0);
    near(query.cast_shape(&probe, Vec2::ZERO, 0.0, Dir2::X, f32::MAX, &all).unwrap().distance, 2.0, 0.01);
    near2(query.project_point(vec2(3.0, 1.0), &all).unwrap().point, [3.0, 0.5], 1e-4);
    assert_eq!(query.point_intersections(vec2(3.2, 0.0), &all), [shape]);
    assert_eq!(query.aabb_intersections(Rect::new(0.0, -1.0, 9.0, 1.0), &all), [shape, rope]);
    assert_eq!(query.shape_intersections(&probe, vec2(5.5, 0.0), 0.0, &all), [rope]);

    assert_eq!(query.cast_ray(Vec2::ZERO, Dir2::X, 2.4, &all), None);
    assert_eq!(query.cast_ray(Vec2::NAN, Dir2::X, 9.0, &all), None);
    assert_eq!(query.cast_ray(Vec2::ZERO, Dir2::X, f32::NAN, &all), None);
    assert_eq!(query.shape_intersections(&Collider::circle(-1.0), Vec2::ZERO, 0.0, &all), []);
}

#[test]
fn a_grapple_hangs_from_where_a_ray_hit() {
    let mut game = Game::new();
    let (ceiling, hero) = (game.floor(), game.ball(1.0, -4.0));
    game.run(1);
    let mut state = SystemState::<SpatialQuery>::new(game.world_mut());
    let hit = state.get(game.world()).unwrap().cast_ray(game.position(hero), Dir2::Y, 9.0, &default()).unwrap();
    let rope = game.spawn(Rope::grapple(hero, hit).with_links(8));
    game.run(32);
    near2(game.position(hero), [1.0, -4.0], 0.02);
    let hook = game.physics().rope(rope).unwrap().ties()[1].unwrap();
    let hook = game.physics().engine().joint(hook).unwrap();
    assert!(hook.collides() && hook.ties()[0] == game.body(ceiling).id().into());
}
