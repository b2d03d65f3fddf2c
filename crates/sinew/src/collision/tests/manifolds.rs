use super::*;
use crate::collision::{Pair, collide_block};
use crate::simd::{BLOCK, Simd};

fn alone(a: &Convex, b: &Convex, pose: Pose) -> Manifold {
    collide(a, b, pose, [&Seams::NONE; 2], SLOP)
}

#[test]
fn the_deepest_point_is_at_the_true_distance() {
    let mut random = Random(1);
    for case in 0..30_000 {
        let (a, b, mut pose) = random.pair();
        if case % 3 > 0 {
            let apart = gap(&a, &b, pose);
            pose.position += apart.normal * (random.between(-4.0, 5.0) * SLOP - apart.distance);
        }
        let (manifold, distance) = (alone(&a, &b, pose), true_distance(&a, &b, pose));
        let context = || format!("case {case}: {a:?} {b:?} {pose:?} {manifold:?} {distance}");
        if manifold.count == 0 {
            assert!(distance - manifold.clearance > 3.7 * SLOP, "{}", context());
            continue;
        }
        assert_near!(least_separation(&manifold), distance, 0.25 * SLOP, "{}", context());
        assert_near!(manifold.normal.length(), 1.0, 1e-5, "{}", context());
        let parted = Pose { position: pose.position - manifold.normal * distance.at_most(0.0), ..pose };
        assert!(true_distance(&a, &b, parted) > -0.25 * SLOP, "{}", context());
        for point in manifold.points().iter().filter(|_| distance > -5.0 * SLOP) {
            let half = manifold.normal * (0.5 * point.separation);
            assert!(distance_to_point(&a, point.position - half) < 1e-4, "{}", context());
            assert!(distance_to_point(&b, pose.to_local(point.position + half)) < 1e-4, "{}", context());
        }
        assert!(manifold.count < 2 || manifold.points[0].id != manifold.points[1].id, "{}", context());
    }
}

#[test]
fn a_box_on_a_box_touches_at_both_ends_of_what_they_share() {
    let block = piece(Shape::rectangle(1.0, 1.0));
    let manifold = alone(&block, &block, Pose::new([0.25, 0.99], 0.0));
    assert_eq!((manifold.normal, manifold.count), (Vec2::Y, 2));
    for (point, x) in manifold.points().iter().zip([0.5, -0.25]) {
        assert!(point.position.distance(vec2(x, 0.495)) < 1e-6);
        assert_near!(point.separation, -0.01, 1e-6);
    }
}

#[test]
fn points_keep_their_names_while_a_box_rocks() {
    let block = piece(Shape::rectangle(1.0, 1.0));
    for x in [-0.4, 0.0, 0.4] {
        let names = |angle| {
            let [p, q] = alone(&block, &block, Pose::new([x, 0.995], angle)).points;
            if p.position.x < q.position.x { [p.id, q.id] } else { [q.id, p.id] }
        };
        assert!((-10..=10).all(|step| names(step as f32 * 0.001) == names(0.0)));
    }
}

#[test]
fn a_lying_capsule_rests_on_two_points() {
    let capsule = piece(Shape::capsule([-1.0, 0.0], [1.0, 0.0], 0.25));
    let manifold = alone(&capsule, &capsule, Pose::new([0.5, 0.5], 0.0));
    assert_eq!((manifold.normal, manifold.count), (Vec2::Y, 2));
}

#[test]
fn a_pair_gets_the_same_bits_in_any_lane_of_any_register() {
    let mut random = Random(5);
    for _ in 0..200 {
        let shapes: [_; BLOCK] = std::array::from_fn(|_| {
            let (a, b, mut pose) = random.pair();
            let apart = gap(&a, &b, pose);
            pose.position += apart.normal * (random.between(-4.0, 6.0) * SLOP - apart.distance);
            (a, b, pose)
        });
        let seams = Seams::NONE;
        let pairs = shapes.each_ref().map(|(a, b, pose)| Pair { shapes: [a, b], seams: [&seams; 2], pose: *pose });
        for simd in [Simd::Bits128, Simd::Bits256, Simd::Bits512] {
            collide_block(&pairs, BLOCK, simd, SLOP, |lane, manifold| {
                let (a, b, pose) = &shapes[lane];
                assert_eq!(format!("{manifold:?}"), format!("{:?}", alone(a, b, *pose)));
            });
        }
    }
}
