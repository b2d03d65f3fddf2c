use bevy::ecs::entity::{EntityHashMap, MapEntities};
use bevy::ecs::entity_disabling::Disabled;

use crate::game::*;

/// A game of seeded spawns, changes and despawns. Its things are known by their place in a list.
#[derive(Resource, Clone, Default)]
struct Script {
    seed: u32,
    things: Vec<Entity>,
}

impl Script {
    fn below(&mut self, limit: usize) -> usize {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.seed >> 8) as usize % limit
    }

    fn act(&mut self, world: &mut World) {
        self.things.retain(|&thing| world.get_entity(thing).is_ok());
        let place = at(self.below(60) as f32 * 0.1, self.below(30) as f32 * 0.1 + 0.5);
        if self.things.len() < 4 {
            return self.things.push(world.spawn((RigidBody::Dynamic, Collider::circle(0.4), place)).id());
        }
        let [first, second] = [(); 2].map(|()| self.below(self.things.len()));
        // A parent is always the older, so no cycle arises.
        let (older, other, value) =
            (self.things[first.min(second)], self.things[first.max(second)], self.below(9) as f32);
        let (choice, mut it) = (self.below(21), world.entity_mut(other));
        match choice {
            0 => it.despawn(),
            1 if older != other => _ = it.insert(ChildOf(older)),
            2 => _ = it.remove::<ChildOf>(),
            3 => _ = it.remove::<RigidBody>(),
            4 => _ = it.insert([RigidBody::Dynamic, RigidBody::Static, RigidBody::Kinematic][first % 3]),
            5 => _ = it.insert(place.with_scale(vec3(1.0, 0.5 + 0.1 * value, 1.0))),
            6 => _ = it.insert((LinearVelocity(vec2(value - 4.0, 2.0)), Friction::new(0.1 * value - 0.1))),
            7 => _ = it.insert(Joint::distance(older, other).with_strength(3.0 * value)),
            8 => _ = it.remove::<(Collider, JointDisabled)>(),
            9 => _ = it.insert((Collider::rectangle(0.1 * value, 0.5), CollisionEventsEnabled)),
            10 if it.contains::<Disabled>() => _ = it.remove::<Disabled>(),
            10 => _ = it.insert(Disabled),
            11 => it.get_mut::<Forces>().into_iter().for_each(|mut forces| forces.apply_linear_impulse(Vec2::Y)),
            12 => world.resource_mut::<Gravity>().x = value - 4.0,
            _ => {
                let mut new = world.spawn(place);
                match choice {
                    13 => new.insert(Rope::between(Vec2::ZERO, Vec2::X).with_links(3).with_start(older)),
                    14 if value < 3.0 => new.insert(SoftBody::circle(0.4).with_segment(0.4)),
                    15 => new.insert(Crawler::new(0.3).with_walk(1.0)),
                    16 => new.insert((CharacterController::default(), Collider::capsule(0.2, 0.4))),
                    17 => new.insert((Collider::circle(0.2), ChildOf(older))),
                    _ => new.insert((RigidBody::Dynamic, Collider::rectangle(0.6, 0.4), CollisionEventsEnabled)),
                };
                self.things.push(new.id());
            }
        }
    }
}

fn scripted(seed: u32, interpolation: bool) -> Game {
    let mut game = Game::with(PhysicsPlugins::default().with_interpolation(interpolation), |_| {});
    game.floor();
    game.insert_resource(Script { seed, ..default() }).add_systems(FixedUpdate, |world: &mut World| {
        world.resource_scope(|world, mut script: Mut<Script>| (0..2).for_each(|_| script.act(world)));
    });
    game.record::<CollisionStart>().record::<CollisionEnd>();
    game
}

/// The hash and the number of events and errors after each of some frames.
fn trace(game: &mut Game, frames: u32) -> Vec<(u64, [usize; 3])> {
    let frame = |game: &mut Game| {
        let counts = [game.errors(1).len(), game.take::<CollisionStart>().len(), game.take::<CollisionEnd>().len()];
        (game.physics().hash(), counts)
    };
    (0..frames).map(|_| frame(game)).collect()
}

#[test]
fn the_hash_depends_on_neither_ids_archetypes_frames_nor_snapshots() {
    #[derive(Component)]
    struct Tag;
    for seed in 0..4 {
        let mut plain = scripted(seed, false);
        let expected = trace(&mut plain, 40);

        let mut odd = scripted(seed, true);
        let litter = Vec::from_iter((0..300).map(|_| odd.spawn(())));
        (0..300).for_each(|index| odd.entity(litter[index * 7 % 300]).despawn());
        odd.frames_of(0.41 * STEP);
        for frame in 0.. {
            odd.update();
            let steps = odd.physics().engine().steps() as usize;
            assert!(steps == 0 || odd.physics().hash() == expected[steps - 1].0, "seed {seed}, step {steps}");
            if steps == expected.len() {
                break;
            }
            for (index, thing) in odd.world().resource::<Script>().things.clone().into_iter().enumerate().rev() {
                let Ok(mut thing) = odd.world_mut().get_entity_mut(thing) else { continue };
                if (index + frame) % 3 == 0 {
                    thing.insert(Tag)
                } else {
                    thing.remove::<Tag>()
                };
                thing.get_mut::<Collider>().into_iter().for_each(|mut collider| collider.set_changed());
            }
            if frame % 9 == 0 {
                PhysicsSnapshot::take(odd.world_mut());
            }
        }
    }
}

#[test]
fn a_restore_across_spawns_and_despawns_replays_with_the_same_bits_and_events() {
    let mut respawns = 0;
    for seed in 4..8 {
        let mut game = scripted(seed, true);
        trace(&mut game, 16);
        // These changes wait for the next tick when the snapshot is taken.
        game.world_mut().resource_scope(|world, mut script: Mut<Script>| (0..5).for_each(|_| script.act(world)));
        let (mut snapshot, mut script) =
            (PhysicsSnapshot::take(game.world_mut()), game.world().resource::<Script>().clone());
        let expected = trace(&mut game, 16);
        for _ in 0..2 {
            let mut respawned = snapshot.restore(game.world_mut());
            respawns += respawned.len();
            snapshot.map_entities(&mut respawned);
            script.things.map_entities(&mut respawned);
            game.insert_resource(script.clone());
            assert_eq!(trace(&mut game, 16), expected, "seed {seed}");
        }
    }
    assert!(respawns > 0);
}

#[test]
fn whatever_was_done_the_engine_is_empty_once_all_is_despawned() {
    for seed in 8..12 {
        let mut game = scripted(seed, true);
        trace(&mut game, 30);
        game.world_mut().resource_mut::<Time<Virtual>>().pause();
        for thing in game.world().resource::<Script>().things.clone() {
            _ = game.world_mut().try_despawn(thing);
        }
        game.errors(1);
        let engine = game.physics().engine();
        let others =
            engine.joints().count() + engine.ropes().count() + engine.softs().count() + engine.crawlers().count();
        assert_eq!((engine.bodies().count(), others), (1, 0), "seed {seed}");
    }
}

#[test]
fn a_restore_despawns_what_is_new_and_only_strips_what_is_old() {
    let mut game = Game::new();
    let (ball, sign) = (game.ball(0.0, 0.0), game.spawn(Name::new("sign")));
    game.run(1);
    let (snapshot, position) = (PhysicsSnapshot::take(game.world_mut()), game.position(ball));
    let late = game.ball(5.0, 0.0);
    game.entity(sign).insert(RigidBody::Dynamic);
    game.entity(ball).insert((ChildOf(late), Bullet));
    game.run(3);
    assert!(snapshot.restore(game.world_mut()).is_empty());
    assert!(game.world().get_entity(late).is_err() && !game.entity(sign).contains::<RigidBody>());
    assert!(!game.entity(ball).contains::<Bullet>() && !game.entity(ball).contains::<ChildOf>());
    assert_eq!((game.get::<Transform>(ball).translation.xy(), snapshot.steps()), (position, 1));
}

#[test]
fn a_snapshot_is_mapped_to_the_entities_that_a_rollback_library_respawned() {
    let mut game = Game::new();
    let load = game.ball(1.0, 0.0);
    let rod = game.spawn(Joint::distance(Tie::World, load).with_local_anchor1(Vec2::ZERO));
    game.run(4);
    let mut snapshot = PhysicsSnapshot::take(game.world_mut());
    game.run(4);
    let expected = (game.physics().hash(), game.position(load));
    game.entity(load).despawn();
    game.run(1);

    let again = game.spawn((Name::new("load"), RigidBody::Dynamic));
    snapshot.map_entities(&mut EntityHashMap::from_iter([(load, again)]));
    assert!(snapshot.restore(game.world_mut()).is_empty());
    game.run(4);
    assert_eq!((game.physics().hash(), game.position(again)), expected);
    assert_eq!(game.get::<Joint>(rod).body2, again.into());
}
