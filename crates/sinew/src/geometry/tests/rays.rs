use parry2d::query::Ray;

use super::*;

#[test]
fn rays_enter_where_the_distance_first_vanishes() {
    let mut random = Random(1);
    let mut strikes = 0;
    for case in 0..5000 {
        let (convex, origin) = (random.convex(), random.point(3.0));
        let travel = random.point(1.5) - origin;
        let strike = convex.ray(origin, travel);
        if distance_to_point(&convex, origin) < 0.0 {
            assert_eq!(strike, None, "case {case}");
            continue;
        }
        let free = strike.map_or(1.0, |strike| strike.fraction);
        let path = Convex::new(&[origin, origin + travel * free], 0.0);
        assert!(true_distance(&convex, &path, Pose::IDENTITY) > -1e-5, "case {case}");
        if let Some(strike) = strike {
            strikes += 1;
            assert_near!(distance_to_point(&convex, strike.point), 0.0, 1e-5, "case {case}");
            assert_near!(distance_to_point(&convex, strike.point + strike.normal), 1.0, 1e-4, "case {case}");
            assert!(strike.normal.dot(travel) <= 0.0);
        }
    }
    assert!(strikes > 1000);
}

#[test]
fn rays_agree_with_parry() {
    let mut random = Random(2);
    for case in 0..2000 {
        let (convex, origin) = (random.convex(), random.pose(0.0).rotation * vec2(4.0, 0.0));
        let travel = (convex.centroid() - origin) * 2.0;
        let ray = Ray::new(parry_vector(origin), parry_vector(travel));
        let theirs = parry_shape(&convex).cast_local_ray(&ray, 1.0, true).unwrap();
        assert_near!(convex.ray(origin, travel).unwrap().fraction, theirs, 2e-3, "case {case}");
    }
}

#[test]
fn no_ray_slips_through_the_joins_of_a_polyline() {
    let mut random = Random(3);
    for _ in 0..300 {
        let (points, origin) = (random.star(), random.point(0.1));
        let segments = Shape::closed_polyline(&points).pieces(SLOP).unwrap();
        for &corner in &points {
            assert!(segments.iter().any(|segment| segment.ray(origin, (corner - origin) * 3.0).is_some()));
        }
    }
}

#[test]
fn a_small_circle_is_struck_from_far_away() {
    let strike = piece(Shape::circle(0.01)).ray(vec2(-1000.0, 0.006), vec2(2000.0, 0.0)).unwrap();
    assert!(strike.normal.distance(vec2(-0.8, 0.6)) < 1e-3);
}

#[test]
fn a_ray_of_no_length_strikes_nothing() {
    let mut random = Random(4);
    for _ in 0..500 {
        let convex = random.convex();
        assert_eq!(convex.ray(random.point(1.0), Vec2::ZERO), None);
        assert_eq!(convex.ray(convex.vertex(0), Vec2::ZERO), None);
    }
}
