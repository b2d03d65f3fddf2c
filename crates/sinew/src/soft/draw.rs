//! A piece of a soft body as curves, and as a mesh.

use super::SoftPiece;
use super::outline::{CORNER, edges};
use crate::geometry::polygon::{self, Region};
use crate::geometry::{Curve, Mesh, Vertex};
use crate::math::{DVec2, Vec2};

impl<'a> SoftPiece<'a> {
    /// A closed line through its [`interpolated_points`](Self::interpolated_points): two curves for each segment. It is
    /// smooth, but for the corners where the outline at rest turns by more than 40°.
    pub fn curves(self) -> impl Iterator<Item = Curve> + Clone + 'a {
        self.curves_through(move |index| self.skin.particles[index].position_at(self.interpolation))
    }

    fn curves_through(self, point: impl Fn(usize) -> Vec2 + Copy + 'a) -> impl Iterator<Item = Curve> + Clone + 'a {
        let skin = self.skin;
        let is_smooth = move |index: usize| skin.particles[index].bend.angle.abs() <= CORNER;
        (0..skin.link_count()).flat_map(move |start| {
            let end = skin.after(start);
            let before = is_smooth(start).then(|| point(skin.before(start)));
            Curve::over_link(before, [point(start), point(end)], is_smooth(end).then(|| point(skin.after(end))))
        })
    }

    /// Triangles that fill its [`curves`](Self::curves). Only the positions change until it is sliced. The `uv` are as
    /// in [`marks`](Self::marks), so a picture stays on the body as it squashes, and is shared among its slices.
    ///
    /// ```
    /// use sinew::{Outline, SoftDef, World};
    ///
    /// let mut world = World::new();
    /// let tile = world.add_soft(SoftDef::new(Outline::rectangle(2.0, 2.0)).at([5.0, 0.0]))?;
    /// for piece in world.soft(tile)?.pieces() {
    ///     let corner = piece.mesh().vertices[0];
    ///     assert_eq!((corner.position, corner.uv), ([4.0, -1.0].into(), [-1.0, -1.0].into()));
    /// }
    /// # Ok::<(), sinew::Error>(())
    /// ```
    pub fn mesh(self) -> Mesh {
        let vertex = |position, uv| Vertex { position, uv, alpha: 1.0 };
        let marks = self.curves_through(move |index| self.cell.marks[index]);
        let mut vertices: Vec<Vertex> =
            self.curves().zip(marks).map(|(at, mark)| vertex(at.start, mark.start)).collect();
        let rest: Vec<Vec2> =
            self.curves_through(move |index| self.skin.particles[index].rest).map(|curve| curve.start).collect();

        // A fan stays whole under more squashing than any other tiling of the same points.
        let middle = mean(rest.iter().copied()).double();
        let sees_all = edges(&rest).all(|[a, b]| (a - middle).cross(b - middle) > 0.0);
        let triangles = if sees_all { None } else { tiling(&rest) }.unwrap_or_else(|| {
            let count = vertices.len() as u32;
            vertices.push(vertex(mean(vertices.iter().map(|v| v.position)), mean(vertices.iter().map(|v| v.uv))));
            (0..count).map(|index| [count, index, (index + 1) % count]).collect()
        });
        Mesh { vertices, triangles }
    }
}

fn mean(points: impl ExactSizeIterator<Item = Vec2>) -> Vec2 {
    let count = points.len() as f64;
    (points.map(Vec2::double).sum::<DVec2>() / count).single()
}

/// Triangles between all the points of a ring, unless it crosses itself.
fn tiling(ring: &[Vec2]) -> Option<Vec<[u32; 3]>> {
    // Adding 0 makes the two zeros one.
    let key = |point: Vec2| [(point.x + 0.0).to_bits(), (point.y + 0.0).to_bits()];
    let mut places: Vec<([u32; 2], u32)> = ring.iter().copied().map(key).zip(0..).collect();
    places.sort_unstable();
    let place = |point| places.binary_search_by_key(&key(point), |place| place.0).ok().map(|found| places[found].1);
    let triangles = polygon::triangulate(&Region::new(ring.iter().copied())).ok()?;
    triangles.into_iter().map(|[a, b, c]| Some([place(a)?, place(b)?, place(c)?])).collect()
}
