//! Ropes, soft bodies, crawlers and characters.

use crate::game::*;

#[test]
fn a_rope_waits_for_its_load_carries_it_winds_it_up_and_lets_it_go() {
    let mut game = Game::new();
    let load = game.spawn(at(0.0, -2.0));
    let rope = game.spawn((Rope::joining(Tie::World, load).with_links(8), Mass(1.0)));
    game.run(3);
    assert!(game.physics().rope(rope).is_none());
    game.entity(load).insert((RigidBody::Dynamic, Mass(99.0)));
    game.run(20);
    near(game.physics().rope(rope).unwrap().tension()[0], 100.0 * G, G);

    game.entity(rope).insert(Winch::new(1.5, 1.0));
    game.run(64);
    near(game.position(load).y, -1.5, 0.01);
    game.edit::<Rope>(rope).end = None;
    game.run(32);
    near(game.velocity(load).y, -0.5 * G, 0.1);
    game.edit::<Rope>(rope).end = Some(load.into());
    game.run(1);
    assert_eq!(game.physics().engine().joints().count(), 2);
    game.entity(load).despawn();
    game.run(1);
    assert_eq!(game.physics().engine().joints().count(), 1);
    near(game.physics().rope(rope).unwrap().length(), 1.5, 1e-3);
}

#[test]
fn a_rope_that_is_moved_is_laid_anew_and_what_hangs_on_it_holds_on_again() {
    let mut game = Game::weightless();
    let [upper, lower] = [(); 2].map(|()| game.spawn(()));
    game.entity(lower).insert(Rope::between(Vec2::X, vec2(1.0, -1.0)).with_start(upper));
    game.entity(upper).insert(Rope::between(Vec2::ZERO, Vec2::X).with_start(Tie::World));
    game.run(2);
    game.edit::<Transform>(upper).scale = Vec3::splat(2.0);
    game.edit::<Transform>(upper).translation.x = -1.0;
    game.run(2);
    let rope = game.physics().rope(upper).unwrap();
    near2(rope.position_at(0.0).to_bevy(), [-1.0, 0.0], 1e-3);
    assert_eq!((rope.length(), rope.joints().count(), game.physics().engine().ropes().count()), (2.0, 2, 2));

    game.edit::<Rope>(upper).links = Some(0);
    game.expect_error(upper, &["Rope", "links", "0"]);
    assert_eq!(game.physics().rope(upper).unwrap().joints().count(), 2);
}

#[test]
fn a_setting_that_goes_back_to_none_has_the_engines_default() {
    let mut game = Game::with(PhysicsPlugins::default().with_length_unit(10.0), |_| {});
    let line = Rope::between(Vec2::ZERO, vec2(20.0, 0.0));
    let [plain, changed] = [game.spawn(line.clone()), game.spawn((line.clone().with_radius(1.0), Mass(5.0)))];
    let soft = game.spawn((SoftBody::circle(5.0), at(100.0, 0.0)));
    game.run(1);
    game.entity(changed).insert(line).remove::<Mass>();
    game.run(1);
    let [plain, changed] = [plain, changed].map(|rope| game.physics().rope(rope).unwrap());
    near(changed.radius(), plain.radius(), 1e-6);
    near(changed.mass(), plain.mass(), 1e-6);
    let (made, given) = (game.physics().soft(soft).unwrap(), SoftBody::default());
    assert_eq!((made.wall().hertz, made.wall().damping), (given.wall.hertz, given.wall.damping));
    assert_eq!((made.gas_hertz(), made.inflate(), made.has_gas()), (given.gas_hertz, given.inflate, given.gas));
}

#[test]
fn a_soft_bodys_transform_is_the_origin_of_its_outline() {
    let mut game = Game::weightless();
    let corner = [Vec2::ZERO, vec2(2.0, 0.0), vec2(2.0, 2.0), vec2(0.0, 2.0)];
    let jelly = game.spawn((SoftBody::polygon(corner).with_segment(1.0), LinearVelocity(Vec2::X), at(5.0, 5.0)));
    game.run(16);
    near2(game.position(jelly), [5.25, 5.0], 1e-3);
    game.entity(jelly).insert((
        Transform::from_rotation(Quat::from_rotation_z(std::f32::consts::FRAC_PI_2)),
        LinearVelocity(Vec2::ZERO),
    ));
    game.run(2);
    near2(game.physics().soft(jelly).unwrap().centre().to_bevy(), [-1.0, 1.0], 1e-3);
    near2(game.position(jelly), [0.0, 0.0], 1e-3);

    let id = game.physics().thing(jelly);
    game.edit::<Transform>(jelly).scale = Vec3::splat(1.25);
    game.run(48);
    near(game.physics().soft(jelly).unwrap().rest_area(), 6.25, 0.01);
    game.edit::<SoftBody>(jelly).inflate = -1.0;
    game.expect_error(jelly, &["SoftBody", "inflate", "-1"]);
    assert_eq!(game.physics().thing(jelly), id);
}

#[test]
fn a_solid_with_a_hole_hangs_by_its_pin_until_that_is_taken_away() {
    let mut game = Game::new();
    let top = Collider::compound([(vec2(0.0, 1.0), 0.0, Collider::rectangle(3.0, 0.2))]);
    let slab = SoftBody::rectangle(2.0, 2.0).with_solid(Solid::new(1e4)).with_segment(1.0);
    let slab = slab.with_hole(Vec2::ZERO, SoftOutline::Rectangle(Vec2::ONE)).with_pin(top, Tie::World);
    let slab = game.spawn((slab, ColliderDensity(2.0)));
    game.run(16);
    near(game.physics().soft(slab).unwrap().mass(), 6.0, 1e-3);
    near2(game.position(slab), [0.0, 0.0], 0.02);
    game.edit::<SoftBody>(slab).pins.clear();
    game.edit::<SoftBody>(slab).solid = Some(Solid::new(2e4));
    game.run(16);
    near(game.velocity(slab).y, -0.25 * G, 0.1);
    assert_eq!(game.physics().soft(slab).unwrap().solid().unwrap().young, 2e4);
}

#[test]
fn a_tyre_waits_for_its_hub_turns_with_it_and_outlives_it() {
    let mut game = Game::weightless();
    let hub = game.spawn(());
    let tyre = game.spawn((SoftBody::circle(1.0).with_segment(0.8).with_hub(hub, 2e3, 50.0), Mass(1.0)));
    game.run(2);
    assert!(game.physics().soft(tyre).is_none());
    game.entity(hub).insert((RigidBody::Kinematic, AngularVelocity(1.0)));
    game.run(48);
    near(game.get::<AngularVelocity>(tyre).0, 1.0, 0.05);
    game.entity(hub).despawn();
    game.run(1);
    assert_eq!(game.physics().soft(tyre).unwrap().joints().count(), 0);
}

#[test]
fn a_crawler_walks_round_a_planet_jumps_and_is_teleported() {
    let mut game = Game::weightless();
    let planet = game.spawn(Collider::circle(1.5));
    let spider = game.spawn((Crawler::new(0.5).with_walk(2.0), at(0.0, 2.0)));
    game.record::<CrawlerDetached>().record::<CrawlerAttached>().run(64);
    let angle = game.physics().crawler(spider).unwrap().distance() / 2.0;
    near(angle, 0.95, 0.05);
    near2(game.position(spider), [2.0 * angle.sin(), 2.0 * angle.cos()], 0.01);
    near2(game.get::<Transform>(spider).up().xy(), [angle.sin(), angle.cos()], 0.05);

    game.take::<CrawlerAttached>();
    game.physics_mut().crawler_mut(spider).unwrap().jump([3.0, 3.0]).unwrap();
    game.run(4);
    assert!(matches!(game.take::<CrawlerDetached>()[..], [CrawlerDetached { entity, .. }] if entity == spider));
    game.edit::<Transform>(spider).translation = vec3(0.0, -3.0, 0.0);
    game.edit::<Crawler>(spider).walk = 0.0;
    game.edit::<Forces>(spider).apply_linear_impulse(vec2(0.0, 4.0));
    game.run(32);
    assert!(matches!(game.take::<CrawlerAttached>()[..], [CrawlerAttached { ground, .. }] if ground == Some(planet)));
    game.edit::<Crawler>(spider).legs = 6;
    game.run(2);
    near2(game.position(spider), [0.0, -2.0], 0.01);
    assert_eq!(game.physics().crawler(spider).unwrap().footholds().len(), 6);
}

#[test]
fn a_character_lands_rides_a_platform_and_stops_at_a_wall() {
    let mut game = Game::new();
    let platform = game.spawn((RigidBody::Kinematic, Collider::rectangle(20.0, 1.0), at(0.0, -0.5)));
    let wall = game.spawn((Collider::rectangle(1.0, 4.0), at(3.5, 2.5)));
    let hero = game.spawn((CharacterController::default(), Collider::capsule(0.5, 1.0), at(0.0, 1.5)));
    game.run(32);
    assert_eq!(game.get::<CharacterContacts>(hero).ground.map(|hit| hit.entity), Some(platform));
    game.edit::<LinearVelocity>(platform).x = 1.0;
    game.run(64);
    near2(game.position(hero), [1.0, 1.01], 0.01);
    near2(game.velocity(hero), [0.0, 0.0], 1e-3);

    game.edit::<LinearVelocity>(platform).x = 0.0;
    for _ in 0..40 {
        game.edit::<LinearVelocity>(hero).x = 4.0;
        game.run(1);
    }
    near(game.position(hero).x, 2.49, 0.01);
    assert_eq!(game.get::<CharacterContacts>(hero).wall.map(|hit| hit.entity), Some(wall));
    game.edit::<CharacterController>(hero).max_slope = Some(3.0);
    game.expect_error(hero, &["CharacterController", "max_slope", "3"]);
}

#[test]
fn a_character_that_catches_a_rope_swings_on_it() {
    let mut game = Game::new();
    let layers = CollisionLayers::default().with_group(-1);
    let rope = game.spawn((Rope::between(Vec2::ZERO, vec2(0.0, -4.0)).with_links(8).with_start(Tie::World), layers));
    let hero = game.spawn((CharacterController::default(), Collider::circle(0.3), layers, at(0.2, -3.0)));
    game.entity(hero).insert((Joint::revolute(hero, rope), LinearVelocity(vec2(2.0, 0.0))));
    let mut farthest = 0.0_f32;
    for _ in 0..80 {
        game.run(1);
        near(game.position(hero).length(), 3.0, 0.05);
        farthest = farthest.max(game.position(hero).x);
    }
    // A pendulum of length L swings out by about v √(L / g).
    near(farthest, 2.0 * (3.0 / G).sqrt(), 0.1);
    assert!(game.velocity(hero).x < 0.0);
}

#[test]
fn a_character_weighs_on_its_ground_with_its_mass() {
    let mut game = Game::new();
    let plank = game.spawn((RigidBody::Dynamic, Collider::rectangle(4.0, 0.2), Mass(10.0), at(0.0, -0.1)));
    let rail = game.spawn(Joint::prismatic(Tie::World, plank).with_axis(Vec2::Y).with_limits(0.0, 1.0));
    game.spawn((CharacterController::default(), Collider::circle(0.5), Mass(80.0), at(0.0, 0.52)));
    game.run(64);
    near(game.physics().joint(rail).unwrap().force().y, 90.0 * G, G);
}
