//! Triangles and convex pieces.
//!
//! The pieces come from the method of Hertel and Mehlhorn (Fast Triangulation of Simple Polygons, 1983): triangulate,
//! then rub out each diagonal whose two sides make a convex whole.

use super::mesh::{self, Mesh};
use super::predicate::{corners, turn};
use super::region::{Region, check_points};
use super::tangle;
use crate::error::{Result, check};
use crate::math::Vec2;

/// Anticlockwise triangles that tile a region, with corners at its points and as few thin ones as can be.
///
/// ```
/// # use sinew::polygon::{self, Region};
/// let dart = Region::new([[0.0, 0.0], [2.0, 1.0], [4.0, 0.0], [2.0, 3.0]]);
/// let triangles = polygon::triangulate(&dart)?;
/// assert_eq!((triangles.len(), polygon::area(&triangles[0])), (2, 2.0));
/// # Ok::<(), sinew::Error>(())
/// ```
pub fn triangulate(region: &Region) -> Result<Vec<[Vec2; 3]>> {
    check_region(region)?;
    Ok(Mesh::new(&region.outline, &region.holes).starts.as_chunks().0.to_vec())
}

/// Like [`triangulate`], with a corner at every point of a ring, even where it runs straight. A bad ring has none.
pub(crate) fn triangulate_all_points(ring: &[Vec2]) -> Vec<[Vec2; 3]> {
    let is_sound = check_region(&Region::new(ring.iter().copied())).is_ok();
    if is_sound { Mesh::through_all_points(ring).starts.as_chunks().0.to_vec() } else { Vec::new() }
}

/// Anticlockwise convex rings that tile a region, each of at most `max_vertices` points. A [`Shape`](crate::Shape) may
/// be concave, so this is not needed to make one.
///
/// ```
/// # use sinew::polygon::{self, Region};
/// let house = Region::new([[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [1.0, 3.0], [0.0, 2.0]]);
/// assert_eq!(polygon::decompose(&house, 8)?.len(), 1);
/// assert_eq!(polygon::decompose(&house, 4)?.len(), 2);
/// # Ok::<(), sinew::Error>(())
/// ```
pub fn decompose(region: &Region, max_vertices: usize) -> Result<Vec<Vec<Vec2>>> {
    check::that(max_vertices >= 3, "max_vertices", max_vertices, "at least 3")?;
    check_region(region)?;
    Ok(convex_pieces(&region.outline, &region.holes, max_vertices))
}

fn check_region(region: &Region) -> Result<()> {
    check_points("region", region.rings().flatten())?;
    tangle::check(region.rings())
}

/// Anticlockwise, strictly convex pieces of at most `max_vertices` points that tile finite rings of either winding.
pub(crate) fn convex_pieces(outline: &[Vec2], holes: &[Vec<Vec2>], max_vertices: usize) -> Vec<Vec<Vec2>> {
    let mesh = Mesh::new(outline, holes);
    let length = |side: usize| (mesh.starts[side].double() - mesh.starts[mesh::next(side)].double()).length_squared();
    let mut diagonals: Vec<(f64, usize)> = mesh.diagonals().map(|side| (length(side), side)).collect();
    // The longest go first, since a long diagonal is what makes a piece thin.
    diagonals.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    let mut pieces = Pieces::new(&mesh);
    // A merge that straightens a corner can make room for one that was refused, hence the second pass.
    for _ in 0..2 {
        diagonals.retain(|&(_, side)| !pieces.merge_across(side, max_vertices));
    }
    pieces.into_rings()
}

/// Rings of the mesh's sides, and a union-find forest of its triangles.
struct Pieces<'a> {
    mesh: &'a Mesh,
    next: Vec<usize>,
    previous: Vec<usize>,
    /// Whether a side has been rubbed out or written out.
    spent: Vec<bool>,
    parents: Vec<usize>,
    /// For the root triangle of a piece, how many of the piece's points are true corners.
    corners: Vec<usize>,
}

impl<'a> Pieces<'a> {
    fn new(mesh: &'a Mesh) -> Self {
        let sides = mesh.starts.len();
        Self {
            mesh,
            next: (0..sides).map(mesh::next).collect(),
            previous: (0..sides).map(mesh::previous).collect(),
            spent: vec![false; sides],
            parents: (0..sides / 3).collect(),
            corners: vec![3; sides / 3],
        }
    }

    fn root(&mut self, side: usize) -> usize {
        let mut triangle = side / 3;
        while self.parents[triangle] != triangle {
            self.parents[triangle] = self.parents[self.parents[triangle]];
            triangle = self.parents[triangle];
        }
        triangle
    }

    fn merge_across(&mut self, side: usize, max_vertices: usize) -> bool {
        let Some(twin) = self.mesh.twin(side) else { return false };
        let joins = [(self.previous[side], self.next[twin]), (self.previous[twin], self.next[side])];
        let starts = &self.mesh.starts;
        let turns = joins.map(|(from, to)| turn(starts[from], starts[to], starts[self.next[to]]));
        let (kept, joined) = (self.root(side), self.root(twin));
        let corners = self.corners[kept] + self.corners[joined] - 4 + turns.iter().filter(|turn| turn.is_gt()).count();
        if kept == joined || corners > max_vertices || turns.iter().any(|turn| turn.is_lt()) {
            return false;
        }
        for (from, to) in joins {
            (self.next[from], self.previous[to]) = (to, from);
        }
        (self.spent[side], self.spent[twin]) = (true, true);
        (self.parents[joined], self.corners[kept]) = (kept, corners);
        true
    }

    fn into_rings(mut self) -> Vec<Vec<Vec2>> {
        let (mut rings, mut ring) = (Vec::new(), Vec::new());
        for mut side in 0..self.spent.len() {
            while !std::mem::replace(&mut self.spent[side], true) {
                ring.push(self.mesh.starts[side]);
                side = self.next[side];
            }
            if !ring.is_empty() {
                rings.push(corners(&ring).filter(|&[a, b, c]| turn(a, b, c).is_gt()).map(|[_, b, _]| b).collect());
                ring.clear();
            }
        }
        rings
    }
}
