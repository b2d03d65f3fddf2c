//! The toolkit against slow and plain oracles. Most rings lie on a small lattice, where every coincidence is likely.

mod regions;
mod rings;

use super::*;
use crate::geometry::Shape;
use crate::math::{DVec2, Vec2, vec2};

/// A seeded xorshift generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 20) as usize % count
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.below(1 << 24) as f32 / (1 << 24) as f32
    }

    fn point(&mut self, low: f32, high: f32) -> Vec2 {
        vec2(self.between(low, high), self.between(low, high))
    }

    fn lattice_point(&mut self) -> Vec2 {
        vec2(self.below(7) as f32, self.below(7) as f32)
    }

    fn lattice_ring(&mut self, most: usize) -> Vec<Vec2> {
        (0..self.below(most + 1)).map(|_| self.lattice_point()).collect()
    }

    /// A ring within a square of side 6: on the lattice, all but on it, or anywhere.
    fn scribble(&mut self) -> Vec<Vec2> {
        let jitter = [0.0, 0.0, 1e-6, 0.5][self.below(4)];
        self.lattice_ring(14).into_iter().map(|point| point + self.point(-jitter, jitter)).collect()
    }

    /// Regions with holes and with corners that touch.
    fn regions(&mut self) -> Vec<Region> {
        let frame = square(-1.0, 7.0).outline;
        let rings = if self.below(3) == 0 { [frame, self.scribble()] } else { [self.scribble(), self.scribble()] };
        fill(&rings, FillRule::EvenOdd).unwrap()
    }
}

/// Runs a test on many seeds, and says which one failed.
fn for_seeds(count: u64, test: impl Fn(&mut Dice) + std::panic::RefUnwindSafe) {
    for seed in 1..=count {
        let passed = std::panic::catch_unwind(|| test(&mut Dice(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15))));
        assert!(passed.is_ok(), "seed {seed}");
    }
}

fn square(low: f32, high: f32) -> Region {
    Region::new([[low, low], [high, low], [high, high], [low, high]])
}

fn sides(ring: &[Vec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    (0..ring.len()).map(|i| (ring[i].double(), ring[(i + 1) % ring.len()].double()))
}

/// How often a ring goes round a point, from the sum of the angles that its edges take up.
fn turns_round(ring: &[Vec2], point: Vec2) -> i32 {
    let angle = |(a, b): (DVec2, DVec2)| {
        let (a, b) = (a - point.double(), b - point.double());
        libm::atan2(a.cross(b), a.dot(b))
    };
    (sides(ring).map(angle).sum::<f64>() / std::f64::consts::TAU).round() as i32
}

fn distance_to<'a>(rings: impl IntoIterator<Item = &'a [Vec2]>, point: Vec2) -> f32 {
    let point = point.double();
    let distances =
        rings.into_iter().flat_map(sides).map(|(a, b)| a.lerp(b, point.fraction_along(a, b)).distance(point));
    distances.min_by(f64::total_cmp).unwrap_or(f64::INFINITY) as f32
}

fn all_rings(regions: &[Region]) -> impl Iterator<Item = &[Vec2]> {
    regions.iter().flat_map(Region::rings)
}

/// Whether regions cover a point. They may do so only once.
fn cover(regions: &[Region], point: Vec2) -> bool {
    let times: i32 = all_rings(regions).map(|ring| turns_round(ring, point)).sum();
    assert!(times == 0 || times == 1, "{point:?} is covered {times} times by {regions:?}");
    times == 1
}

fn total_area(regions: &[Region]) -> f32 {
    regions.iter().map(Region::area).sum()
}

/// Asserts what is promised of all regions that the tools return.
fn assert_sound(regions: &[Region]) {
    for region in regions {
        assert!(region.rings().all(is_simple), "{region:?}");
        assert_eq!(winding(&region.outline), Some(Winding::Anticlockwise));
        for hole in &region.holes {
            assert_eq!(winding(hole), Some(Winding::Clockwise));
            assert!(hole.iter().all(|&point| contains(&region.outline, point)), "{region:?}");
        }
    }
}

#[test]
fn numbers_that_are_not_finite_are_refused_by_name() {
    for bad in [f32::NAN, f32::INFINITY, 1e30] {
        let (good, ring) = ([square(0.0, 1.0)], vec![vec2(0.0, 0.0), vec2(bad, 0.0), vec2(0.0, 1.0)]);
        let region = [Region::new(&ring)];
        let bounds = crate::math::Aabb::around(&good[0].outline);
        let refusals = [
            ("rings", fill(&[&ring], FillRule::NonZero).err()),
            ("a", union(&region, &good).err()),
            ("b", difference(&good, &region).err()),
            ("points", hull(&ring).err()),
            ("regions", inflate(&region, 1.0, Corners::Round).err()),
            ("distance", inflate(&good, bad, Corners::Sharp).err()),
            ("ring", inflate_ring(&ring, 1.0).err()),
            ("line", simplify_line(&ring, 1.0).err()),
            ("tolerance", simplify(&good[0].outline, bad).err()),
            ("to", cut(&good, [0.0, 0.0], [bad, 0.0]).err()),
            ("to", cut(&good, [1.0, 0.0], [1.0, 0.0]).err()),
            ("region", triangulate(&region[0]).err()),
            ("max_vertices", decompose(&good[0], 2).err()),
            ("cell", marching_squares(bounds, bad, |_| 1.0).err()),
            ("cell", marching_squares(bounds, 1e-6, |_| 1.0).err()),
            ("field", marching_squares(bounds, 0.5, |_| bad * bad).err()),
        ];
        for (name, refusal) in refusals {
            assert!(
                matches!(refusal, Some(crate::Error::Invalid { field, .. }) if field == name),
                "{name}: {refusal:?}"
            );
        }
    }
}

#[test]
fn a_tangle_is_refused_but_a_long_outline_is_not() {
    let mut dice = Dice(7);
    let scribble: Vec<Vec2> = (0..50_000).map(|_| dice.point(0.0, 1.0)).collect();
    assert!(fill(&[&scribble], FillRule::NonZero).unwrap_err().to_string().contains("million"));
    assert!(triangulate(&Region::new(&scribble)).is_err());
    let spikes: Vec<Vec2> = (0..40_000).map(|k| vec2(k as f32, 0.0) + vec2(1e5, 1e5) * (k % 2) as f32).collect();
    assert!(fill(&[spikes], FillRule::NonZero).unwrap_err().to_string().contains("overlap"));
    let hills = (0..20_000).map(|x| vec2(x as f32, dice.between(1.0, 100.0)));
    let ground: Vec<Vec2> = hills.chain([vec2(20_000.0, 0.0), Vec2::ZERO]).collect();
    assert_eq!(fill(&[ground], FillRule::NonZero).unwrap().len(), 1);
}

#[test]
fn rings_of_any_scale_and_any_tangle_give_finite_results() {
    for_seeds(1500, |dice| {
        let scales = [0.0, 1e-42, 1e-20, 1e-6, 1.0, 1.0, 1e4, 1e11];
        let (scale, shift) = (scales[dice.below(8)], scales[dice.below(8)]);
        let mut ring = || dice.scribble().into_iter().map(|point| point * scale + vec2(shift, 0.0)).collect::<Vec<_>>();
        let region = [Region { outline: ring(), holes: vec![ring()] }];
        let distance = dice.between(-2.0, 2.0) * scales[dice.below(8)];
        let (left, right) = cut(&region, dice.point(0.0, 6.0), dice.point(7.0, 9.0)).unwrap();
        let grown = [Corners::Round, Corners::Sharp].map(|style| inflate(&region, distance, style).unwrap());
        [left, right, union(&region, &[]).unwrap()].iter().chain(&grown).for_each(|regions| assert_sound(regions));
        assert!(decompose(&region[0], 8).unwrap().iter().all(|piece| is_convex(piece)));
        assert!(inflate_ring(&region[0].outline, distance).unwrap().iter().all(|point| point.is_finite()));
        assert!(simplify(&region[0].outline, distance.abs()).unwrap().len() <= region[0].outline.len());
    });
}

#[test]
fn a_region_makes_a_shape_with_its_holes() {
    let frame = difference(&[square(0.0, 3.0)], &[square(1.0, 2.0)]).unwrap();
    assert!(Shape::from(&frame[0]).contours().eq(frame[0].rings()));
}
