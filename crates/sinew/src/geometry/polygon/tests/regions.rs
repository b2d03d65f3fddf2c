//! The tools that take or give regions.

use std::f32::consts::PI;

use super::*;
use crate::math::Aabb;

/// Asserts that `result` is sound, and covers a random point just where `expected` says so.
fn assert_covers(dice: &mut Dice, result: &[Region], expected: impl Fn(Vec2) -> Option<bool>) {
    assert_sound(result);
    for _ in 0..40 {
        let point = dice.point(-2.0, 8.0);
        if let Some(expected) = expected(point).filter(|_| distance_to(all_rings(result), point) > 1e-4) {
            assert_eq!(cover(result, point), expected, "at {point:?} of {result:?}");
        }
    }
}

#[test]
fn filling_follows_the_rule() {
    for_seeds(1000, |dice| {
        let rings = [dice.scribble(), dice.scribble()];
        let turns = |point| rings.iter().map(|ring| turns_round(ring, point)).sum::<i32>();
        assert_covers(dice, &fill(&rings, FillRule::NonZero).unwrap(), |point| Some(turns(point) != 0));
        assert_covers(dice, &fill(&rings, FillRule::EvenOdd).unwrap(), |point| Some(turns(point) % 2 != 0));
    });
}

#[test]
fn booleans_agree_with_logic_whichever_way_the_rings_wind() {
    for_seeds(300, |dice| {
        let (a, b) = (dice.regions(), dice.regions());
        let mut turned = b.clone();
        turned.iter_mut().for_each(|region| region.outline.reverse());
        assert_covers(dice, &union(&a, &turned).unwrap(), |p| Some(cover(&a, p) || cover(&b, p)));
        assert_covers(dice, &intersection(&a, &turned).unwrap(), |p| Some(cover(&a, p) && cover(&b, p)));
        assert_covers(dice, &difference(&a, &turned).unwrap(), |p| Some(cover(&a, p) && !cover(&b, p)));
        assert_covers(dice, &symmetric_difference(&a, &turned).unwrap(), |p| Some(cover(&a, p) != cover(&b, p)));
    });
}

#[test]
fn a_cut_keeps_the_area_also_through_corners_and_along_edges() {
    for_seeds(1000, |dice| {
        let (regions, from, to) = (dice.regions(), dice.lattice_point(), dice.lattice_point());
        let Ok((left, right)) = cut(&regions, from, to) else { return assert_eq!(from, to) };
        assert!((total_area(&left) + total_area(&right) - total_area(&regions)).abs() < 1e-4);
        let is_left = |point: Vec2| (to - from).cross(point - from) > 0.0;
        assert_covers(dice, &left, |point| Some(cover(&regions, point) && is_left(point)));
        assert_covers(dice, &right, |point| Some(cover(&regions, point) && !is_left(point)));
    });
}

#[test]
fn a_slanted_cut_leaves_no_bridge_between_the_teeth_of_a_comb() {
    let teeth: Vec<Region> = (0..9_u8)
        .map(|k| Region::new(square(0.0, 0.3).outline.iter().map(|p| vec2(p.x + 0.7 * f32::from(k), p.y * 20.0))))
        .collect();
    let comb = union(&teeth, &[Region::new([[0.0, 0.0], [6.0, 0.0], [6.0, 1.0], [0.0, 1.0]])]).unwrap();
    for_seeds(200, |dice| {
        let (tips, rest) = cut(&comb, [-1.0, dice.between(2.0, 5.0)], [7.0, dice.between(2.0, 5.0)]).unwrap();
        assert_eq!((tips.len(), rest.len()), (9, 1));
    });
}

#[test]
fn round_inflation_agrees_with_the_distance_to_the_edge() {
    for_seeds(600, |dice| {
        let (regions, distance) = (dice.regions(), dice.between(-1.5, 1.5));
        assert_covers(dice, &inflate(&regions, distance, Corners::Round).unwrap(), |point| {
            let signed = distance_to(all_rings(&regions), point) * if cover(&regions, point) { -1.0 } else { 1.0 };
            ((signed - distance).abs() > 0.006 * distance.abs() + 1e-4).then_some(signed < distance)
        });
    });
}

#[test]
fn sharp_inflation_reaches_the_distance_and_stops_at_its_limit() {
    for_seeds(600, |dice| {
        let (regions, distance) = (dice.regions(), dice.between(-0.5, 0.5));
        assert_covers(dice, &inflate(&regions, distance, Corners::Sharp).unwrap(), |point| {
            match distance_to(all_rings(&regions), point) / distance.abs() {
                ..1.0 => Some(distance > 0.0),
                4.2.. => Some(cover(&regions, point)),
                _ => None,
            }
        });
    });
}

#[test]
fn triangles_and_convex_pieces_tile_a_region() {
    for_seeds(300, |dice| {
        for region in dice.regions() {
            let most = 3 + dice.below(6);
            let triangles = triangulate(&region).unwrap().into_iter().map(Vec::from).collect();
            for pieces in [triangles, decompose(&region, most).unwrap()] {
                assert!(pieces.iter().all(|piece| piece.len() <= most && is_convex(piece)));
                let pieces: Vec<Region> = pieces.into_iter().map(Region::new).collect();
                assert!((total_area(&pieces) - region.area()).abs() < 1e-4, "{region:?}");
                assert_covers(dice, &pieces, |point| Some(cover(std::slice::from_ref(&region), point)));
            }
        }
    });
}

#[test]
fn marching_squares_finds_a_ring_and_closes_it_at_the_bounds() {
    let ring = |point: Vec2| (point.length() - 2.0).abs() - 1.0;
    let whole = marching_squares(Aabb::around([[-4.0, -4.0], [4.0, 4.0]]), 0.07, ring).unwrap();
    assert_eq!((whole.len(), whole[0].holes.len()), (1, 1));
    assert!((whole[0].area() - 8.0 * PI).abs() < 0.01);
    assert!(whole[0].rings().flatten().all(|&point| ring(point).abs() < 1e-3));
    let quarter = marching_squares(Aabb::around([[0.0, 0.0], [4.0, 3.5]]), 0.07, ring).unwrap();
    assert!((total_area(&quarter) - 2.0 * PI).abs() < 0.01);
    let full = marching_squares(Aabb::around([[0.0, 0.0], [4.0, 3.0]]), 1.0, |_| -1.0).unwrap();
    assert_eq!((full[0].outline.len(), full[0].area()), (4, 12.0));
}

#[test]
fn marching_squares_puts_every_sample_of_noise_on_its_side() {
    for_seeds(200, |dice| {
        let mut samples = Vec::new();
        let field = |point| {
            samples.push((point, dice.below(7) as f32 - 3.0));
            samples[samples.len() - 1].1
        };
        let regions = marching_squares(Aabb::around([[0.0, 0.0], [8.0, 8.0]]), 1.0, field).unwrap();
        assert_sound(&regions);
        assert_eq!(samples.len(), 81);
        for (point, value) in samples.into_iter().filter(|&(_, value)| value != 0.0) {
            assert_eq!(cover(&regions, point.lerp(vec2(4.0, 4.0), 1e-3)), value < 0.0);
        }
    });
}
