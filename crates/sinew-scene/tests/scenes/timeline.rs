//! Actions come at the right step, in the right order.

use sinew::{BodyKind, Vec2};

use crate::{after, body, scene};

const BALL: &str = "world.gravity = [0, 0]\nbody = [{ name = \"ball\", shapes = [{ circle = 0.5 }] }]\n";

/// The number, from 0, of the first step in which the ball moves.
fn first_moving_step(time: &str) -> u64 {
    let mut run = scene(&format!("{BALL}at = [{{ time = {time}, target = \"ball\", velocity = [1, 0] }}]")).start();
    while body(&run, "ball").position().x == 0.0 {
        run.step();
    }
    run.steps() - 1
}

#[test]
fn an_action_comes_before_the_first_step_that_starts_at_or_after_its_time() {
    for (time, step) in [("0", 0), ("0.001", 1), ("0.1", 6), ("0.30000000000000004", 18), ("1", 60), ("4.15", 249)] {
        assert_eq!(first_moving_step(time), step, "at {time} s");
    }
}

#[test]
fn actions_go_by_time_and_then_by_their_order_in_the_file() {
    let spins = [(0.5, 1), (0.5, 2), (0.25, 3)]
        .map(|(time, spin)| format!("{{ time = {time}, target = \"ball\", spin = {spin} }}"));
    let scene = scene(&format!("{BALL}at = [{}]", spins.join(", ")));
    assert_eq!([20, 40].map(|steps| body(&after(&scene, steps), "ball").spin()), [3.0, 2.0]);
}

#[test]
fn a_body_is_moved_and_changed() {
    let actions = r#"at = [
        { time = 0, target = "ball", position = [1, 2], angle = 0.5, kind = "kinematic" },
        { time = 0, gravity = [0, -5] },
    ]"#;
    let run = after(&scene(&format!("{BALL}{actions}")), 10);
    let ball = body(&run, "ball");
    assert_eq!((ball.position(), ball.kind()), (Vec2::new(1.0, 2.0), BodyKind::Kinematic));
    assert!((ball.angle() - 0.5).abs() < 1e-6);
    assert_eq!(run.world().gravity(), Vec2::new(0.0, -5.0));
}

#[test]
fn an_action_on_what_is_gone_is_skipped() {
    let actions = r#"at = [
        { time = 0, remove = "ball" },
        { time = 0.1, remove = "ball" },
        { time = 0.1, target = "ball", spin = 1, gravity = [1, 0] },
    ]"#;
    let run = after(&scene(&format!("{BALL}{actions}")), 10);
    assert_eq!((run.world().bodies().count(), run.world().gravity().x), (0, 1.0));
}

#[test]
fn advancing_by_frames_and_going_on_from_a_clone_match_stepping() {
    let kicks: String =
        (0..9).map(|k| format!("[[at]]\ntime = 0.{k}3\ntarget = \"ball\"\nimpulse = [{k}, 1]\n")).collect();
    let scene = scene(&format!("{BALL}{kicks}"));
    let mut run = scene.start();
    for _ in 0..25 {
        run = run.clone();
        run.advance(0.041);
    }
    assert_eq!(run.steps(), 61);
    assert_eq!(body(&run, "ball").position(), body(&after(&scene, 61), "ball").position());
}

#[test]
fn soft_bodies_merge_only_if_they_touch_and_then_take_an_outline_and_a_scale() {
    let scene = scene(
        r#"world.gravity = [0, 0]
        compound = [{ name = "row", grid = { count = [3, 1], step = [1, 0] }, soft = [{ name = "drop", outline = { circle = 0.5 } }] }]
        at = [
            { time = 0, target = "row.1.drop", merge = "row.3.drop" },
            { time = 0, target = "row.1.drop", merge = "row.2.drop", outline = { box = [1, 0.5] }, scale = 2, adhesion = 3 },
        ]"#,
    );
    let run = after(&scene, 120);
    let softs: Vec<_> = run.world().softs().collect();
    assert_eq!((softs.len(), softs[0].rest_area(), softs[0].adhesion()), (2, 2.0, 3.0));
}
