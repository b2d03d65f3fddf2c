use super::*;
use crate::collision::{Sweep, impact};

fn still() -> Sweep {
    Sweep::new(Pose::IDENTITY, Vec2::ZERO, Vec2::ZERO, 0.0)
}

#[test]
fn a_bullet_meets_a_line_when_its_surface_does() {
    let (wall, bullet) = (piece(Shape::segment([0.0, -1.0], [0.0, 1.0])), piece(Shape::circle(0.05)));
    let flight = Sweep::new(Pose::new([-3.05, 0.0], 0.0), Vec2::ZERO, vec2(10.0, 0.0), 0.0);
    let strike = impact(&wall, &still(), &bullet, &flight, SLOP).unwrap();
    assert_near!(strike.fraction, 0.3, 1e-4);
    assert_eq!(strike.normal, -Vec2::X);
}

#[test]
fn sliding_and_rolling_are_not_impacts() {
    let floor = piece(Shape::rectangle(100.0, 1.0).at([0.0, -0.5]));
    for (shape, turn) in [(Shape::rectangle(1.0, 1.0), 0.0), (Shape::circle(0.5), -10.0)] {
        let sweep = Sweep::new(Pose::new([0.0, 0.5 - SLOP], 0.0), Vec2::ZERO, vec2(5.0, 0.0), turn);
        assert_eq!(impact(&floor, &still(), &piece(shape.clone()), &sweep, SLOP), None);
    }
}

#[test]
fn what_is_half_sunk_in_a_line_is_not_let_through() {
    let (floor, block) = (piece(Shape::segment([-5.0, 0.0], [5.0, 0.0])), piece(Shape::rectangle(0.2, 0.2)));
    for height in [0.1, 0.07, 0.03, 0.001] {
        let fall = Sweep::new(Pose::new([0.0, height], 0.0), Vec2::ZERO, vec2(0.0, -2.0), 0.0);
        assert!(fall.pose(impact(&floor, &still(), &block, &fall, SLOP).unwrap().fraction).position.y > 0.0);
    }
}

#[test]
fn nothing_sinks_in_before_the_impact() {
    let mut random = Random(1);
    let mut strikes = 0;
    for case in 0..2000 {
        let (a, b, start) = (random.convex(), random.convex(), random.pose(4.0));
        let moving = Sweep::new(random.pose(0.5), random.point(0.3), random.point(2.0), random.between(-0.8, 0.8));
        let sweep_a = if case % 2 == 0 { still() } else { moving };
        let sweep_b =
            Sweep::new(start, random.point(0.3), random.point(3.0) - start.position, random.between(-3.0, 3.0));
        let distance = |fraction| true_distance(&a, &b, sweep_a.pose(fraction).relative(sweep_b.pose(fraction)));
        if distance(0.0) <= 0.0 {
            continue;
        }
        let strike = impact(&a, &sweep_a, &b, &sweep_b, SLOP);
        let free = strike.map_or(1.0, |strike| strike.fraction);
        assert!((0..=40).all(|k| distance(free * k as f32 / 40.0) > -2.1 * SLOP), "case {case}");
        if let Some(strike) = strike {
            strikes += 1;
            // What touches from the start may go one slop further, so that it gets somewhere.
            let depth = if distance(0.0) <= 0.2 * SLOP { -SLOP..=0.0 } else { 0.0..=0.0 };
            let found = distance(strike.fraction);
            assert_near!(found, found.clamp(*depth.start(), *depth.end()), 0.3 * SLOP, "case {case}");
        }
    }
    assert!(strikes > 500);
}
