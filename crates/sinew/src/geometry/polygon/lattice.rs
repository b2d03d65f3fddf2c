//! Fills a polygon with triangles of about one size: a hexagonal lattice inside it, joined to its points by a constrained
//! Delaunay triangulation, and smoothed.

use super::measure::contains;
use super::mesh::{Mesh, next};
use super::predicate::{cross, edges, left_to_right, on_segment, turn};
use crate::math::{Aabb, DVec2, Real, Vec2, dvec2};
use crate::sort;

/// The height of an equilateral triangle, for a side of 1.
const ROW_HEIGHT: f64 = 0.866;
/// A point of the lattice keeps this fraction of its spacing from the rings.
const CLEARANCE: f64 = 0.45;
/// How often each inner point is moved to the mean of its neighbours.
const SMOOTHINGS: usize = 3;

/// Whether a simple ring lies inside the first of some others and outside the rest, and touches none.
pub(crate) fn fits_as_hole(hole: &[Vec2], rings: &[Vec<Vec2>]) -> bool {
    let touch = |a: [Vec2; 2], b: [Vec2; 2]| {
        Aabb::around(a).overlaps(Aabb::around(b)) && (cross(a, b) || on_segment(a[0], b) || on_segment(b[0], a))
    };
    rings.iter().enumerate().all(|(index, ring)| {
        contains(ring, hole[0]) == (index == 0)
            && !contains(hole, ring[0])
            && !edges(hole).any(|a| edges(ring).any(|b| touch(a, b)))
    })
}

/// Tiles an outline and its holes, whose edges are at most `spacing` long. Returns the points, which start with those of
/// the rings, and anticlockwise triangles between them. `None` if rounding leaves a triangle without area.
pub(crate) fn tile(rings: &[Vec<Vec2>], spacing: f64) -> Option<(Vec<Vec2>, Vec<[u32; 3]>)> {
    let mut points = rings.concat();
    let fixed = points.len();
    points.extend(lattice(rings, spacing));
    let mut triangles = join(rings, &points, fixed)?;
    for _ in 0..SMOOTHINGS {
        smooth(&mut points, fixed, &triangles);
        triangles = join(rings, &points, fixed)?;
    }
    Some((points, triangles))
}

/// Its rows and columns divide the outline's box evenly, so a rectangle gets a regular mesh.
fn lattice(rings: &[Vec<Vec2>], spacing: f64) -> Vec<Vec2> {
    let bounds = Aabb::around(rings[0].iter().copied());
    let (corner, size) = (bounds.min.double(), bounds.size().double());
    let parts = |length: f64| (length / spacing - 1e-3).ceil().at_least(1.0);
    let (columns, rows) = (parts(size.x), parts(size.y).at_least((size.y / (ROW_HEIGHT * spacing)).floor()));
    let cell = dvec2(size.x / columns, size.y / rows);
    let sides: Vec<[DVec2; 2]> = rings.iter().flat_map(|ring| edges(ring)).map(|ends| ends.map(Vec2::double)).collect();
    let is_clear = |point: &DVec2| {
        let gap = |&[a, b]: &[DVec2; 2]| (*point - a.lerp(b, point.fraction_along(a, b))).length_squared();
        let least = CLEARANCE * cell.x.at_most(cell.y);
        sides.iter().all(|side| gap(side) >= least * least)
    };
    let mut points = Vec::new();
    for row in 1..rows as u32 {
        let (left, y) = (corner.x + 0.5 * cell.x * f64::from(row % 2), corner.y + cell.y * f64::from(row));
        let crossed = sides.iter().filter(|[a, b]| (a.y > y) != (b.y > y));
        let mut crossings: Vec<f64> = crossed.map(|[a, b]| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)).collect();
        sort::by(&mut crossings, f64::total_cmp);
        for inside in crossings.as_chunks::<2>().0 {
            let [first, end] = inside.map(|x| ((x - left) / cell.x).ceil() as u32);
            let row = (first..end).map(|column| dvec2(left + cell.x * f64::from(column), y));
            points.extend(row.filter(is_clear).map(DVec2::single));
        }
    }
    points
}

fn join(rings: &[Vec<Vec2>], points: &[Vec2], fixed: usize) -> Option<Vec<[u32; 3]>> {
    let mut order: Vec<u32> = (0..points.len() as u32).collect();
    sort::by(&mut order, |&a, &b| left_to_right(points[a as usize], points[b as usize]));
    // A coordinate that is all but zero comes back from the mesh's grid as zero, so the nearest point is taken.
    let index = |point: Vec2| {
        let exact = order.binary_search_by(|&index| left_to_right(points[index as usize], point)).map(|at| order[at]);
        let distance = |index: &u32| points[*index as usize].distance(point);
        exact.ok().or_else(|| order.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b))))
    };
    let mesh = Mesh::with_inner_points(rings, &points[fixed..]);
    let corners = |&[a, b, c]: &[Vec2; 3]| Some([index(a)?, index(b)?, index(c)?]).filter(|_| turn(a, b, c).is_gt());
    let triangles: Vec<[u32; 3]> = mesh.starts.as_chunks().0.iter().map(corners).collect::<Option<_>>()?;
    // Euler's formula.
    (triangles.len() + fixed + 4 == 2 * (points.len() + rings.len())).then_some(triangles)
}

/// Laplacian smoothing. A point stays where a move would turn a triangle over.
fn smooth(points: &mut [Vec2], fixed: usize, triangles: &[[u32; 3]]) {
    let (starts, mut rims) = (triangles.as_flattened(), vec![Vec::new(); points.len()]);
    for (side, &start) in starts.iter().enumerate() {
        rims[start as usize].push([next(side), next(next(side))].map(|side| starts[side] as usize));
    }
    for (point, rim) in rims.iter().enumerate().skip(fixed) {
        let mean = (rim.iter().map(|&[a, _]| points[a].double()).sum::<DVec2>() / rim.len() as f64).single();
        if rim.iter().all(|&[a, b]| turn(mean, points[a], points[b]).is_gt()) {
            points[point] = mean;
        }
    }
}
