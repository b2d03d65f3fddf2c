use bevy::ecs::schedule::ScheduleLabel;

use crate::game::*;

/// A body, a soft body and a loose rope that all go along x at 1 m/s.
fn drifting() -> (Game, [Entity; 3]) {
    let mut game = Game::with(default(), |app| _ = app.insert_resource(Gravity::ZERO));
    let things = [
        game.ball(0.0, 0.0),
        game.spawn((SoftBody::circle(0.5).with_segment(0.5), at(0.0, 3.0))),
        game.spawn(Rope::between(vec2(0.0, 6.0), vec2(0.0, 7.0))),
    ];
    things.iter().for_each(|&thing| game.edit::<LinearVelocity>(thing).x = 1.0);
    (game, things)
}

#[test]
fn motion_is_even_at_any_frame_rate_and_in_slow_motion() {
    for (frame, speed) in [(0.37 * STEP, 1.0), (1.6 * STEP, 1.0), (0.8 * STEP, 0.25)] {
        let (mut game, [ball, soft, rope]) = drifting();
        game.clock().set_relative_speed(speed);
        game.frames_of(frame).run(5);
        for frames in 6..20 {
            game.run(1);
            // What is drawn lags by one step.
            let expected = frames as f32 * frame * speed - STEP;
            near(game.position(ball).x, expected, 1e-5);
            near(game.position(soft).x, expected, 1e-5);
            let start = game.physics().rope(rope).unwrap().piece(0).unwrap().interpolated_points().next().unwrap();
            near(start.x, expected, 2e-3 * STEP);
        }
    }
}

#[test]
fn a_tick_sees_true_poses_and_a_write_between_ticks_teleports_without_a_smear() {
    let (mut game, [ball, ..]) = drifting();
    game.add_systems(FixedFirst, move |physics: Res<PhysicsWorld>, transforms: Query<&Transform>| {
        let shown = transforms.get(ball).unwrap().translation.x;
        assert!(physics.body(ball).is_none_or(|body| shown == body.position().x || shown == 50.0));
    });
    game.frames_of(0.3 * STEP).run(8);
    game.edit::<Transform>(ball).translation.z = 5.0;
    game.run(3);
    near(game.body(ball).position().x, 3.0 * STEP, 1e-6);
    game.edit::<Transform>(ball).translation.x = 50.0;
    for _ in 0..6 {
        game.run(1);
        near(game.position(ball).x, 50.0 + STEP, STEP);
    }
    near(game.body(ball).position().x, 50.0 + 2.0 * STEP, 1e-4);
}

#[test]
fn either_pause_stops_motion_but_not_spawns_or_despawns() {
    for is_virtual in [false, true] {
        let (mut game, [ball, soft, _]) = drifting();
        game.frames_of(0.7 * STEP).run(5);
        if is_virtual {
            game.world_mut().resource_mut::<Time<Virtual>>().pause()
        } else {
            game.clock().pause()
        }
        let (shown, steps) = (game.position(ball), game.physics().engine().steps());
        game.entity(soft).despawn();
        let late = game.ball(9.0, 9.0);
        game.run(9);
        assert_eq!((game.position(ball), game.physics().engine().steps()), (shown, steps));
        assert!(game.physics().body(late).is_some() && game.physics().engine().softs().count() == 0);
    }
}

#[test]
fn slow_and_fast_motion_give_the_same_bits_under_a_force() {
    let hashes = [(1.0, 12), (0.25, 48), (3.0, 4)].map(|(speed, frames)| {
        let mut game = Game::new();
        let ball = game.ball(0.0, 0.0);
        game.add_systems(FixedUpdate, |mut forces: Single<&mut Forces>| forces.apply_force(vec2(16.0, 0.0)));
        game.clock().set_relative_speed(speed);
        game.clock().set_relative_speed(f32::NAN);
        game.run(frames);
        near(game.velocity(ball).x, 3.0, 1e-5);
        near(game.clock().elapsed_secs(), 12.0 * STEP, 1e-6);
        game.physics().hash()
    });
    assert_eq!(hashes, [hashes[0]; 3]);
}

#[test]
fn a_paused_game_is_stepped_by_hand() {
    let mut game = Game::new();
    game.clock().pause();
    game.clock().step_once();
    game.run(5);
    assert_eq!(game.physics().engine().steps(), 1);
}

#[test]
fn the_timestep_is_bevys_and_simulated_time_keeps_up_with_a_later_one() {
    let mut game = Game::with(default(), |app| _ = app.insert_resource(Time::<Fixed>::from_hz(60.0)));
    game.run(65);
    assert_eq!((game.physics().engine().rate(), game.physics().engine().steps()), (60.0, 60));
    game.insert_resource(Time::<Fixed>::from_hz(30.0));
    game.run(65);
    assert_eq!(game.physics().engine().steps(), 120);
}

#[test]
fn a_schedule_of_the_games_takes_one_step_each_time_and_finds_what_came_before_the_plugin() {
    #[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
    struct Rollback;
    let mut app = App::new();
    let early = app.world_mut().spawn(RigidBody::Dynamic).id();
    app.add_plugins(PhysicsPlugins::new(Rollback).with_length_unit(-1.0));
    (0..64).for_each(|_| app.world_mut().run_schedule(Rollback));
    near(app.world().get::<LinearVelocity>(early).unwrap().y, -G, 1e-3);
}
