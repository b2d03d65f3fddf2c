//! A polygon as triangles that know their neighbours.

use std::collections::VecDeque;

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::IntOverlayOptions;
use i_triangle::int::custom::IntCustomTriangulatable;
use i_triangle::int::unchecked::IntUncheckedTriangulatable;
use i_triangle::int::validation::Validation;

use super::grid::Grid;
use super::predicate::turn;
use crate::math::Vec2;

/// Flips stop at this many for each triangle. Most outlines need under three, but a smooth curve of n points can
/// need n² in all.
const FLIPS_PER_TRIANGLE: usize = 16;
/// Flips allowed on top of those: enough to finish any outline of a thousand points.
const SPARE_FLIPS: usize = 500_000;
/// A flip must gain more than rounding could, or points on one circle would flip for ever.
const FLIP_MARGIN: f64 = 1e-9;

/// Side `s` belongs to triangle `s / 3`, and runs anticlockwise from `starts[s]`.
pub(super) struct Mesh {
    pub starts: Vec<Vec2>,
    /// The side that runs the other way along the same edge, unless the edge is on the boundary.
    pub twins: Vec<Option<u32>>,
}

/// The side that follows this one round its triangle.
pub(super) fn next(side: usize) -> usize {
    side - side % 3 + (side + 1) % 3
}

pub(super) fn previous(side: usize) -> usize {
    next(next(side))
}

impl Mesh {
    /// Triangulates finite rings of either winding.
    pub fn new(outline: &[Vec2], holes: &[Vec<Vec2>]) -> Self {
        Self::with_options(outline, holes, IntOverlayOptions::keep_output_points())
    }

    /// The same for one ring, whose points on a straight side become corners too.
    pub fn through_all_points(ring: &[Vec2]) -> Self {
        Self::with_options(ring, &[], IntOverlayOptions::keep_all_points())
    }

    fn with_options(outline: &[Vec2], holes: &[Vec<Vec2>], options: IntOverlayOptions<u128>) -> Self {
        let grid = Grid::fine(outline.iter().chain(holes.iter().flatten()));
        let mut rings = vec![grid.snap_ring(outline, true)];
        rings.extend(holes.iter().map(|hole| grid.snap_ring(hole, false)));
        let raw =
            rings.custom_triangulate(Validation { fill_rule: FillRule::Positive, options }).into_triangulation::<u32>();
        let point = |index: u32| grid.restore(raw.points[index as usize]);
        // Rounding a point where rings cross can flatten a triangle.
        let triangles = raw.indices.chunks_exact(3).filter(|t| turn(point(t[0]), point(t[1]), point(t[2])).is_gt());
        let indices: Vec<u32> = triangles.flatten().copied().collect();
        let mut mesh = Self { starts: indices.iter().map(|&index| point(index)).collect(), twins: twins(&indices) };
        mesh.fatten();
        mesh
    }

    /// Triangulates an outline, its holes, and points between them. No two of those may touch.
    pub fn with_inner_points(rings: &[Vec<Vec2>], points: &[Vec2]) -> Self {
        let grid = Grid::fine(&rings[0]);
        let rings: Vec<_> = rings.iter().enumerate().map(|(index, ring)| grid.snap_ring(ring, index == 0)).collect();
        let points: Vec<_> = points.iter().map(|&point| grid.snap(point)).collect();
        let raw = rings.uncheck_triangulate_with_steiner_points(&points).into_triangulation::<u32>();
        let starts = raw.indices.iter().map(|&index| grid.restore(raw.points[index as usize])).collect();
        let mut mesh = Self { starts, twins: twins(&raw.indices) };
        mesh.fatten();
        mesh
    }

    pub fn twin(&self, side: usize) -> Option<usize> {
        self.twins[side].map(|twin| twin as usize)
    }

    /// One side of each edge that lies between two triangles.
    pub fn diagonals(&self) -> impl Iterator<Item = usize> {
        (0..self.starts.len()).filter(|&side| self.twin(side).is_some_and(|twin| side < twin))
    }

    /// Lawson's flips, which lead to the constrained Delaunay triangulation: the one with the fewest thin triangles.
    fn fatten(&mut self) {
        let mut pending: VecDeque<usize> = self.diagonals().collect();
        let mut flips_left = SPARE_FLIPS + FLIPS_PER_TRIANGLE * self.starts.len() / 3;
        while flips_left > 0
            && let Some(side) = pending.pop_front()
        {
            if let Some(twin) = self.twin(side).filter(|&twin| self.gains_by_flip(side, twin)) {
                self.flip(side, twin);
                pending.extend([side, next(side), twin, next(twin)]);
                flips_left -= 1;
            }
        }
    }

    /// Whether the two angles that face an edge add up to more than half a turn.
    fn gains_by_flip(&self, side: usize, twin: usize) -> bool {
        let [a, b, c, d] = [side, twin, previous(side), previous(twin)].map(|side| self.starts[side]);
        let (ca, cb) = (a.double() - c.double(), b.double() - c.double());
        let (da, db) = (a.double() - d.double(), b.double() - d.double());
        let (one, other) = (ca.cross(cb) * db.dot(da), ca.dot(cb) * db.cross(da));
        one + other < -FLIP_MARGIN * (one.abs() + other.abs()) && turn(c, a, d).is_gt() && turn(d, b, c).is_gt()
    }

    /// Replaces the edge between two triangles by the other diagonal of their quadrilateral.
    fn flip(&mut self, side: usize, twin: usize) {
        let (side_before, twin_before) = (previous(side), previous(twin));
        self.starts[side] = self.starts[twin_before];
        self.starts[twin] = self.starts[side_before];
        self.link(side, self.twin(twin_before));
        self.link(twin, self.twin(side_before));
        self.link(side_before, Some(twin_before));
    }

    fn link(&mut self, side: usize, twin: Option<usize>) {
        self.twins[side] = twin.map(|twin| twin as u32);
        if let Some(twin) = twin {
            self.twins[twin] = Some(side as u32);
        }
    }
}

fn twins(indices: &[u32]) -> Vec<Option<u32>> {
    let ends = |side: usize| (indices[side].min(indices[next(side)]), indices[side].max(indices[next(side)]));
    let mut sides: Vec<_> = (0..indices.len()).map(|side| (ends(side), side as u32)).collect();
    sides.sort_unstable();
    let mut twins = vec![None; indices.len()];
    for edge in sides.chunk_by(|a, b| a.0 == b.0) {
        if let [(_, one), (_, other)] = *edge {
            (twins[one as usize], twins[other as usize]) = (Some(other), Some(one));
        }
    }
    twins
}
