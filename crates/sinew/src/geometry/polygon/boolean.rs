//! Unions, intersections and differences, by `i_overlay`.

use i_overlay::core::fill_rule::FillRule as Winds;
use i_overlay::core::overlay::{IntOverlayOptions, Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::core::solver::Solver;

use super::grid::Grid;
use super::region::{Region, check_points, oriented_rings};
use super::tangle;
use crate::error::Result;
use crate::math::Vec2;

/// Which places count as inside rings that overlap or cross themselves. The rules are those of SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FillRule {
    /// Those that the rings go round more often one way than the other.
    NonZero,
    /// Those that the rings go round an odd number of times.
    EvenOdd,
}

/// The regions that any rings enclose, however they cross. This mends an outline that is not
/// [simple](super::is_simple).
///
/// ```
/// # use sinew::{Vec2, polygon::{self, FillRule}};
/// let bow_tie = [[0.0, 0.0], [2.0, 2.0], [2.0, 0.0], [0.0, 2.0]].map(Vec2::from);
/// let wings = polygon::fill(&[bow_tie], FillRule::NonZero)?;
/// assert_eq!((wings.len(), wings[0].area()), (2, 1.0));
/// # Ok::<(), sinew::Error>(())
/// ```
pub fn fill(rings: &[impl AsRef<[Vec2]>], rule: FillRule) -> Result<Vec<Region>> {
    let rings: Vec<&[Vec2]> = rings.iter().map(AsRef::as_ref).collect();
    check_points("rings", rings.iter().copied().flatten())?;
    let winds = match rule {
        FillRule::NonZero => Winds::NonZero,
        FillRule::EvenOdd => Winds::EvenOdd,
    };
    overlay(&rings, &[], OverlayRule::Subject, winds)
}

/// What is in `a` or in `b`. Regions of one list merge with each other too, so `b` may be empty.
///
/// ```
/// # use sinew::polygon::{self, Region};
/// let tile = |x: f32| Region::new([[x, 0.0], [x + 1.0, 0.0], [x + 1.0, 1.0], [x, 1.0]]);
/// let floor = polygon::union(&[tile(0.0), tile(1.0)], &[tile(1.5)])?;
/// assert_eq!((floor[0].outline.len(), floor[0].area()), (4, 2.5));
/// # Ok::<(), sinew::Error>(())
/// ```
pub fn union(a: &[Region], b: &[Region]) -> Result<Vec<Region>> {
    combine(a, b, OverlayRule::Union)
}

/// What is in both `a` and `b`.
///
/// ```
/// # use sinew::polygon::{self, Region};
/// let tile = |x: f32| Region::new([[x, 0.0], [x + 1.0, 0.0], [x + 1.0, 1.0], [x, 1.0]]);
/// assert_eq!(polygon::intersection(&[tile(0.0)], &[tile(0.75)])?[0].area(), 0.25);
/// # Ok::<(), sinew::Error>(())
/// ```
pub fn intersection(a: &[Region], b: &[Region]) -> Result<Vec<Region>> {
    combine(a, b, OverlayRule::Intersect)
}

/// What is in `a` and not in `b`.
///
/// ```
/// # use sinew::polygon::{self, Region};
/// let rock = Region::new([[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [0.0, 4.0]]);
/// let blast = Region::new([[1.0, 1.0], [3.0, 1.0], [2.0, 3.0]]);
/// let left = polygon::difference(&[rock], &[blast])?;
/// assert_eq!((left[0].holes.len(), left[0].area()), (1, 14.0));
/// # Ok::<(), sinew::Error>(())
/// ```
pub fn difference(a: &[Region], b: &[Region]) -> Result<Vec<Region>> {
    combine(a, b, OverlayRule::Difference)
}

/// What is in `a` or in `b`, but not in both.
///
/// ```
/// # use sinew::polygon::{self, Region};
/// let tile = |x: f32| Region::new([[x, 0.0], [x + 1.0, 0.0], [x + 1.0, 1.0], [x, 1.0]]);
/// assert_eq!(polygon::symmetric_difference(&[tile(0.0)], &[tile(0.5)])?.len(), 2);
/// # Ok::<(), sinew::Error>(())
/// ```
pub fn symmetric_difference(a: &[Region], b: &[Region]) -> Result<Vec<Region>> {
    combine(a, b, OverlayRule::Xor)
}

fn combine(a: &[Region], b: &[Region], rule: OverlayRule) -> Result<Vec<Region>> {
    overlay(&oriented_rings("a", a)?, &oriented_rings("b", b)?, rule, Winds::Positive)
}

/// What finite rings go round more often anticlockwise than clockwise.
pub(super) fn fill_positive(rings: &[Vec<Vec2>]) -> Result<Vec<Region>> {
    overlay(rings, &[], OverlayRule::Subject, Winds::Positive)
}

fn overlay<R: AsRef<[Vec2]>>(a: &[R], b: &[R], rule: OverlayRule, winds: Winds) -> Result<Vec<Region>> {
    let rings = || a.iter().chain(b).map(AsRef::as_ref);
    tangle::check(rings())?;
    // Were the results rounded on their way back, two edges that pass close by could come to cross.
    let grid = Grid::coarse(rings().flatten());
    let capacity = rings().map(<[Vec2]>::len).sum();
    let mut overlay = Overlay::<i32>::new_custom(capacity, IntOverlayOptions::ogc(), Solver::AUTO);
    for (rings, kind) in [(a, ShapeType::Subject), (b, ShapeType::Clip)] {
        for ring in rings {
            overlay.add_path_iter(ring.as_ref().iter().map(|&point| grid.snap_coarse(point)), kind);
        }
    }
    let regions = overlay.overlay(rule, winds).into_iter().filter_map(|shape| {
        let mut rings = shape.into_iter().map(|ring| ring.into_iter().map(|p| grid.restore_coarse(p)).collect());
        Some(Region { outline: rings.next()?, holes: rings.collect() })
    });
    Ok(regions.collect())
}
