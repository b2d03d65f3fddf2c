//! The tools that take a single ring.

use super::*;

/// Tries every pair of edges, in arithmetic that is exact on the lattice.
fn is_simple_by_pairs(ring: &[Vec2]) -> bool {
    let edges: Vec<_> = sides(ring).filter(|(a, b)| a != b).collect();
    let is_on = |p: DVec2, (a, b): (DVec2, DVec2)| (b - a).cross(p - a) == 0.0 && (a - p).dot(b - p) <= 0.0;
    let parts = |(a, b): (DVec2, DVec2), (c, d): (DVec2, DVec2)| (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0;
    let is_clear = |i: usize, j: usize| {
        let (one, other) = (edges[i], edges[j]);
        let follows = |i: usize, j: usize| (i + 1) % edges.len() == j;
        let particle_contacts = (is_on(one.0, other) && !follows(j, i)) || (is_on(one.1, other) && !follows(i, j));
        !(particle_contacts || (parts(one, other) && parts(other, one)))
    };
    edges.len() >= 3 && (0..edges.len()).all(|i| (0..edges.len()).all(|j| i == j || is_clear(i, j)))
}

#[test]
fn simple_and_convex_agree_with_trying_every_pair() {
    for_seeds(30_000, |dice| {
        let ring = dice.lattice_ring(8);
        let simple = is_simple_by_pairs(&ring);
        assert_eq!(is_simple(&ring), simple, "{ring:?}");
        let all_on =
            |side: f64| sides(&ring).all(|(a, b)| ring.iter().all(|p| side * (b - a).cross(p.double() - a) >= 0.0));
        assert_eq!(is_convex(&ring), simple && (all_on(1.0) || all_on(-1.0)), "{ring:?}");
    });
}

#[test]
fn area_and_contains_agree_with_picks_theorem() {
    for_seeds(5000, |dice| {
        let ring = dice.lattice_ring(7);
        if is_simple(&ring) {
            let lattice = || (0..49).map(|k| vec2((k % 7) as f32, (k / 7) as f32));
            let on_edge = lattice().filter(|&point| distance_to([&ring[..]], point) < 1e-6).count() as f32;
            let covered = lattice().filter(|&point| contains(&ring, point)).count() as f32;
            assert_eq!(area(&ring).abs(), covered - 0.5 * on_edge - 1.0, "{ring:?}");
        }
    });
}

#[test]
fn winding_and_centroid_agree_with_the_triangles() {
    for_seeds(2000, |dice| {
        let ring = dice.lattice_ring(7);
        if is_simple(&ring) {
            let triangles = triangulate(&Region::new(&ring)).unwrap();
            let middle = |[a, b, c]: [Vec2; 3]| (a + b + c) / 3.0;
            let moment = triangles.iter().fold(Vec2::ZERO, |sum, triangle| sum + middle(*triangle) * area(triangle));
            assert!(centroid(&ring).unwrap().distance(moment / area(&ring).abs()) < 1e-5);
            assert_eq!(winding(&ring) == Some(Winding::Anticlockwise), turns_round(&ring, middle(triangles[0])) == 1);
        }
    });
    assert_eq!(centroid(&[Vec2::ZERO, vec2(1.0, 1.0)]), None);
}

#[test]
fn a_hull_is_convex_made_of_the_points_and_round_them_all() {
    for_seeds(3000, |dice| {
        let points = dice.scribble();
        let hull = hull(&points).unwrap();
        assert!(hull.iter().all(|corner| points.contains(corner)));
        assert!(points.iter().all(|&point| contains(&hull, point)), "{points:?}");
        assert!(hull.len() < 3 || (is_convex(&hull) && area(&hull) > 0.0));
        assert_eq!(simplify(&hull, 0.0).unwrap(), hull, "no corner is straight");
    });
}

#[test]
fn simplifying_keeps_order_and_stays_within_the_tolerance() {
    for_seeds(3000, |dice| {
        let (ring, tolerance) = (dice.scribble(), dice.between(0.0, 2.0));
        for fewer in [simplify(&ring, tolerance).unwrap(), simplify_line(&ring, tolerance).unwrap()] {
            let mut rest = ring.iter();
            assert!(fewer.iter().all(|point| rest.any(|other| other == point)), "{ring:?}");
            assert!(ring.iter().all(|&point| distance_to([&fewer[..]], point) <= tolerance + 1e-6), "{ring:?}");
        }
    });
}

#[test]
fn simplifying_finds_the_corners_wherever_a_ring_starts() {
    let mut ring: Vec<Vec2> = sides(&square(0.0, 8.0).outline)
        .flat_map(|(a, b)| (0..8).map(move |k| a.lerp(b, f64::from(k) / 8.0).single()))
        .collect();
    for _ in 0..ring.len() {
        ring.rotate_left(1);
        let corners = simplify(&ring, 0.1).unwrap();
        assert_eq!((corners.len(), area(&corners)), (4, 64.0));
    }
}

#[test]
fn simplifying_a_long_zigzag_does_not_overflow_the_stack() {
    let zigzag: Vec<Vec2> = (0..100_000).map(|k| vec2(k as f32, (k % 2 * k) as f32 + 9.0 * (k % 2) as f32)).collect();
    assert_eq!(simplify_line(&zigzag, 0.1).unwrap().len(), zigzag.len());
}

#[test]
fn inflating_a_ring_moves_each_edge_by_the_distance() {
    for_seeds(3000, |dice| {
        let (ring, distance) = (dice.lattice_ring(6), dice.between(-0.3, 0.3));
        let moved = inflate_ring(&ring, distance).unwrap();
        assert_eq!(moved.len(), ring.len());
        if is_simple(&ring) {
            for ((a, b), ends) in sides(&ring).zip(sides(&moved)).filter(|((a, b), _)| a != b) {
                let outwards = |point: DVec2| ((point - a).cross(b - a) / a.distance(b)) as f32 * area(&ring).signum();
                assert!((outwards(ends.0) - distance).abs() < 1e-4 && (outwards(ends.1) - distance).abs() < 1e-4);
            }
        }
    });
}
