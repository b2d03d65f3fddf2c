//! A piece of a soft body as curves, and as a mesh.

use super::SoftPiece;
use super::outline::CORNER;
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
        let mut mesh = Mesh::default();
        self.append_mesh(&mut mesh);
        mesh
    }

    /// Adds its [`mesh`](Self::mesh) to another, so that many soft bodies take one draw call. Once that has grown, this
    /// allocates only for an outline some of which is hidden from its middle, such as a horseshoe.
    pub fn append_mesh(self, Mesh { vertices, triangles }: &mut Mesh) {
        let (first, vertex) = (vertices.len() as u32, |position, uv| Vertex { position, uv, alpha: 1.0 });
        let marks = self.curves_through(move |index| self.cell.marks[index]);
        vertices.extend(self.curves().zip(marks).map(|(at, mark)| vertex(at.start, mark.start)));
        let rest = self.curves_through(move |index| self.skin.particles[index].rest).map(|curve| curve.start);

        // A fan stays whole under more squashing than any other tiling of the same points.
        let middle = mean(rest.clone()).double();
        let spokes = rest.clone().map(|point| point.double() - middle);
        let sees_all = spokes.clone().zip(spokes.cycle().skip(1)).all(|(a, b)| a.cross(b) > 0.0);
        if !sees_all && let Some(tiles) = tiling(&rest.collect::<Vec<_>>()) {
            return triangles.extend(tiles.into_iter().map(|corners| corners.map(|corner| first + corner)));
        }
        let rim = &vertices[first as usize..];
        let count = rim.len() as u32;
        vertices.push(vertex(mean(rim.iter().map(|v| v.position)), mean(rim.iter().map(|v| v.uv))));
        triangles.extend((0..count).map(|index| [count, index, (index + 1) % count].map(|corner| first + corner)));
    }
}

fn mean(points: impl Iterator<Item = Vec2>) -> Vec2 {
    let (sum, count) = points.fold((DVec2::ZERO, 0.0), |(sum, count), point| (sum + point.double(), count + 1.0));
    (sum / count).single()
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
