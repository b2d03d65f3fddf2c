use bevy::ecs::system::SystemParam;

use crate::game::*;

#[derive(Resource, Default)]
struct Seen(Vec<[Entity; 3]>);

#[test]
fn a_touch_is_one_message_and_is_observed_by_each_that_listens() {
    let mut game = Game::new();
    let (floor, deaf) = (game.floor(), game.ball(5.0, 0.6));
    let body = game.spawn((RigidBody::Dynamic, CollisionEventsEnabled, at(0.0, 1.0)));
    let shape = game.spawn((Collider::circle(0.5), ChildOf(body)));
    game.init_resource::<Seen>();
    for entity in [floor, deaf, body] {
        // An observer may use the plugin's resources.
        game.entity(entity).observe(|start: On<CollisionStart>, _: SpatialQuery, mut seen: ResMut<Seen>| {
            seen.0.push([start.entity, start.collider1, start.body2]);
        });
    }
    game.record::<CollisionStart>().record::<CollisionEnd>().record::<Impact>().run(40);
    assert_eq!(game.world().resource::<Seen>().0, [[body, shape, floor]]);
    assert_eq!(game.take::<CollisionStart>().len(), 1);
    let [impact] = game.take::<Impact>()[..] else { panic!("it lands once") };
    near(impact.speed, G.sqrt(), G * STEP);
    near2(impact.normal, [0.0, -1.0], 1e-5);
    assert_eq!((game.physics().touching(shape), game.physics().touching(floor).len()), (vec![floor], 2));

    game.entity(body).despawn();
    game.run(1);
    let [end] = game.take::<CollisionEnd>()[..] else { panic!("it leaves once") };
    assert_eq!([end.collider1, end.body1, end.collider2], [shape, body, floor]);
}

#[test]
fn crossing_a_compound_sensor_is_one_start_and_one_end() {
    let mut game = Game::weightless();
    let tiles = Collider::compound([0.0, 1.0, 2.0].map(|x| (vec2(x, 0.0), 0.0, Collider::rectangle(1.0, 1.0))));
    let zone = game.spawn((tiles, Sensor, CollisionEventsEnabled));
    let ball = game.ball(-2.0, 0.0);
    game.entity(ball).insert((LinearVelocity(vec2(10.0, 0.0)), CollisionEventsEnabled));
    game.init_resource::<Seen>().add_observer(|start: On<CollisionStart>, mut seen: ResMut<Seen>| {
        seen.0.push([start.entity, start.collider1, start.collider2]);
    });
    game.record::<CollisionStart>().record::<CollisionEnd>().run(48);
    assert_eq!((game.take::<CollisionStart>().len(), game.take::<CollisionEnd>().len()), (1, 1));
    assert_eq!(game.world().resource::<Seen>().0, [[zone, zone, ball], [ball, ball, zone]]);
}

#[test]
fn a_rope_tells_of_its_touches_its_cut_and_its_snap() {
    let mut game = Game::new();
    let (floor, load) = (game.floor(), game.ball(9.0, 3.0));
    let loose = game.spawn((Rope::between(vec2(0.0, 0.1), vec2(1.0, 0.1)), CollisionEventsEnabled));
    let weak = game.spawn(Rope::joining(Tie::World, load).with_start_anchor(vec2(9.0, 5.0)).with_strength(2.0));
    game.record::<CollisionStart>().record::<Severed>().record::<Broken>().run(16);
    game.physics_mut().engine_mut().cut([0.5, -1.0], [0.5, 1.0]).unwrap();
    game.run(1);
    assert!(matches!(game.take::<CollisionStart>()[..], [it] if [it.entity, it.collider2] == [loose, floor]));
    assert!(matches!(game.take::<Severed>()[..], [it] if it.entity == loose && (it.point.x - 0.5).abs() < 1e-3));
    assert!(matches!(game.take::<Broken>()[..], [it] if it.entity == weak));
}

#[test]
fn an_observer_may_despawn_what_it_hears_of() {
    let mut game = Game::new();
    let floor = game.floor();
    game.entity(floor).insert(CollisionEventsEnabled).observe(|start: On<CollisionStart>, mut commands: Commands| {
        commands.entity(start.body2).despawn();
    });
    (0..4).for_each(|x| _ = game.ball(2.0 * x as f32, 0.6));
    game.run(20);
    assert_eq!(game.physics().engine().bodies().count(), 1);
}

#[derive(Component)]
struct Ghost;

#[derive(SystemParam)]
struct Haunting<'w, 's>(Query<'w, 's, (), With<Ghost>>);

impl CollisionHooks for Haunting<'_, '_> {
    fn modify_contact(&self, contact: &mut ContactPair) {
        if self.0.contains(contact.body1) || self.0.contains(contact.body2) {
            contact.ignore();
        }
    }
}

#[test]
fn a_hook_reads_components_and_drops_contacts() {
    let mut game = Game::with(PhysicsPlugins::default().with_collision_hooks::<Haunting>(), |_| {});
    let (_, solid, ghost) = (game.floor(), game.ball(0.0, 0.5), game.ball(3.0, 0.5));
    game.entity(ghost).insert(Ghost);
    game.run(64);
    near(game.position(solid).y, 0.5, 0.01);
    near(game.velocity(ghost).y, -G, 1e-3);
}
