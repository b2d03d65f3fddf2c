use parry2d::query::{ShapeCastOptions, cast_shapes, distance};

use super::*;
use crate::geometry::{cast, gap};

#[test]
fn gaps_are_exact_apart_and_overlapping() {
    let mut random = Random(1);
    for case in 0..20_000 {
        let (a, b, pose) = random.pair();
        let found = gap(&a, &b, pose);
        assert_near!(found.distance, true_distance(&a, &b, pose), 1e-5, "case {case}");
        assert_near!(found.normal.length(), 1.0, 1e-5, "case {case}");
        assert_near!(distance_to_point(&a, found.on_a), 0.0, 1e-4, "case {case}: {a:?} {b:?} {pose:?} {found:?}");
        assert_near!(distance_to_point(&b, pose.to_local(found.on_b)), 0.0, 1e-4, "case {case}: {a:?} {b:?} {pose:?}");
        let parted = Pose { position: pose.position + found.normal * (0.1 - found.distance), ..pose };
        assert_near!(true_distance(&a, &b, parted), 0.1, 1e-4, "case {case}: {a:?} {b:?} {pose:?} {found:?}");
    }
}

#[test]
fn gaps_agree_with_parry() {
    let mut random = Random(2);
    for case in 0..3000 {
        let (a, b, pose) = (random.convex(), random.convex(), random.pose(3.0));
        let theirs = distance(&ParryPose::IDENTITY, &*parry_shape(&a), &parry_pose(pose), &*parry_shape(&b)).unwrap();
        assert_near!(gap(&a, &b, pose).distance.at_least(0.0), theirs.distance, 1e-2, "case {case}");
    }
}

#[test]
fn bounds_agree_with_parry() {
    let mut random = Random(3);
    for _ in 0..1000 {
        let (convex, pose) = (random.convex(), random.pose(3.0));
        let (ours, theirs) = (convex.bounds(pose), parry_shape(&convex).compute_aabb(&parry_pose(pose)));
        assert!(parry_vector(ours.min).distance(theirs.mins) + parry_vector(ours.max).distance(theirs.maxs) < 1e-4);
    }
}

#[test]
fn a_cast_stops_at_the_first_touch() {
    let mut random = Random(4);
    let mut strikes = 0;
    for case in 0..4000 {
        let (a, b, pose) = random.pair();
        let travel = if case % 4 == 0 { vec2(-2.0 * pose.position.x, 0.0) } else { random.point(2.0) - pose.position };
        let distance_at =
            |fraction: f32| true_distance(&a, &b, Pose { position: pose.position + travel * fraction, ..pose });
        if distance_at(0.0) < SLOP {
            continue;
        }
        let strike = cast(&a, &b, pose, travel, SLOP);
        let free = strike.map_or(1.0, |strike| strike.fraction);
        assert!((0..=20).all(|k| distance_at(free * k as f32 / 20.0) > -1e-5), "case {case}");
        if let Some(strike) = strike {
            strikes += 1;
            assert_near!(distance_at(strike.fraction), 0.0, 1e-4, "case {case}");
            assert_near!(distance_to_point(&a, strike.point), 0.0, 1e-4, "case {case}");
            assert!(strike.normal.dot(travel) < 1e-5 && strike.fraction <= 1.0, "case {case}");
        }
    }
    assert!(strikes > 1000);
}

#[test]
fn casts_agree_with_parry() {
    let mut random = Random(5);
    for case in 0..1000 {
        let (a, b, turn) = (random.convex(), random.convex(), random.pose(0.0));
        let pose = Pose { position: random.pose(0.0).rotation * vec2(5.0, 0.0), ..turn };
        let travel = (a.centroid() - pose.to_world(b.centroid())) * 1.5;
        let (at, velocity, options) = (parry_pose(pose), parry_vector(travel), ShapeCastOptions::default());
        let (shape_a, shape_b) = (parry_shape(&a), parry_shape(&b));
        let theirs = cast_shapes(&ParryPose::IDENTITY, Vector::ZERO, &*shape_a, &at, velocity, &*shape_b, options);
        let ours = cast(&a, &b, pose, travel, SLOP).unwrap();
        assert_near!(ours.fraction, theirs.unwrap().unwrap().time_of_impact, 3e-3, "case {case}");
    }
}

#[test]
fn a_touching_piece_may_leave_or_slide_but_not_press_in() {
    let (floor, block) = (piece(Shape::rectangle(10.0, 1.0)), piece(Shape::rectangle(1.0, 1.0)));
    for height in [1.0, 0.99] {
        let fraction =
            |x, y| cast(&floor, &block, Pose::new([0.0, height], 0.0), vec2(x, y), SLOP).map(|hit| hit.fraction);
        assert_eq!(
            [fraction(0.0, 1.0), fraction(3.0, 0.0), fraction(0.0, 0.0), fraction(3.0, -0.1)],
            [None, None, None, Some(0.0)]
        );
    }
}
