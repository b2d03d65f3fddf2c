//! The mesh of a skin that is too deformed for its own triangles.
//!
//! No fixed triangles stay the right way round in every shape, and triangles that are chosen anew would make the texture
//! jump. So the texture is tied to the outline alone, by mean value coordinates (Floater, 2003; Hormann and Floater, 2006):
//!
//! ```text
//! uv(x) = Σ wᵢ·uvᵢ / Σ wᵢ,    wᵢ = (tan(αᵢ₋₁/2) + tan(αᵢ/2)) / ‖pᵢ − x‖
//! ```
//!
//! where `αᵢ` is the angle under which `x` sees the edge from `pᵢ`. Any fine mesh then shows nearly the same picture.

use crate::geometry::{Mesh, Vertex};
use crate::math::{Aabb, DVec2, Real, Vec2};

/// The side of each triangle is divided into this many.
const DIVISIONS: u32 = 4;
/// Of a finer outline only so many points are weighed, so that the time stays linear in its points.
const MAX_POINTS: usize = 256;

/// Adds triangles to a mesh, each divided. Their texture coordinates are moved toward those that `rim` gives, by a
/// fraction `blend` of the way.
pub(super) fn append_divided(mesh: &mut Mesh, triangles: &[[Vertex; 3]], rim: &[Vertex], blend: f32) {
    // Where the outline crosses itself the weights may cancel, and the quotient has no bound.
    let Aabb { min, max } = Aabb::around(rim.iter().map(|vertex| vertex.uv));
    let within = |uv: Vec2| Vec2::new(uv.x.between(min.x, max.x), uv.y.between(min.y, max.y));
    let rim: Vec<Vertex> = rim.iter().copied().step_by(rim.len().div_ceil(MAX_POINTS)).collect();
    for corners in triangles {
        let first = mesh.vertices.len() as u32;
        for (row, column) in (0..=DIVISIONS).flat_map(|row| (0..=row).map(move |column| (row, column))) {
            // The sums are exact, so two triangles agree on the points of the side that they share.
            let weights = [DIVISIONS - row, row - column, column].map(|parts| f64::from(parts) / f64::from(DIVISIONS));
            let mix = |of: fn(&Vertex) -> Vec2| (0..3).map(|k| of(&corners[k]).double() * weights[k]).sum::<DVec2>();
            let (position, uv) = (mix(|corner| corner.position), mix(|corner| corner.uv).single());
            let uv = uv.lerp(mean_value(&rim, position).map_or(uv, within), blend);
            mesh.vertices.push(Vertex { position: position.single(), uv, alpha: 1.0 });
        }
        let at = |row: u32, column: u32| first + row * (row + 1) / 2 + column;
        for (row, column) in (0..DIVISIONS).flat_map(|row| (0..=row).map(move |column| (row, column))) {
            let upright = Some([at(row, column), at(row + 1, column), at(row + 1, column + 1)]);
            let between = (column < row).then(|| [at(row, column), at(row + 1, column + 1), at(row, column + 1)]);
            // Rounding can turn over one that has next to no area.
            let has_area = |triangle: &[u32; 3]| area(triangle.map(|at| mesh.vertices[at as usize].position)) > 0.0;
            mesh.triangles.extend([upright, between].into_iter().flatten().filter(has_area));
        }
    }
}

/// The signed area of a triangle.
pub(super) fn area(corners: [Vec2; 3]) -> f64 {
    let [a, b, c] = corners.map(Vec2::double);
    0.5 * (b - a).cross(c - a)
}

/// The texture coordinates at a point. Only an outline that crosses itself may have none.
pub(super) fn mean_value(rim: &[Vertex], point: DVec2) -> Option<Vec2> {
    let seen = |vertex: &Vertex| {
        let offset = vertex.position.double() - point;
        (offset, offset.length(), vertex.uv.double())
    };
    let (mut last, mut sum, mut total) = (seen(rim.last()?), DVec2::ZERO, 0.0);
    for next in rim.iter().map(seen) {
        let ((from, near, start), (to, far, end)) = (std::mem::replace(&mut last, next), next);
        // `tan(α/2) = sin α / (1 + cos α)`, which has no bound on the edge itself.
        let divisor = near * far + from.dot(to);
        if divisor <= 1e-12 * near * far {
            return Some(start.lerp(end, if near > 0.0 { near / (near + far) } else { 0.0 }).single());
        }
        let tangent = from.cross(to) / divisor;
        sum += start * (tangent / near) + end * (tangent / far);
        total += tangent / near + tangent / far;
    }
    Some((sum / total).single()).filter(|uv| uv.is_finite())
}
