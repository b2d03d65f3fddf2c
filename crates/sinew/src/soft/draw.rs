//! A piece of a soft body as curves, and as a mesh.

use super::outline::CORNER;
use super::{SoftPiece, warp};
use crate::geometry::polygon;
use crate::geometry::{Curve, Mesh, Vertex};
use crate::math::{DVec2, Real, Vec2};

/// A mesh keeps its triangles while each has this fraction of the share of the area that it has in the texture.
const SOUND: f64 = 0.25;
/// By this fraction it has gone over to the texture of a [`warp`], and takes new triangles before any turns over.
const FOLDING: f64 = 0.02;

impl<'a> SoftPiece<'a> {
    /// A closed line through its [`interpolated_points`](Self::interpolated_points): two curves for each segment. It is
    /// smooth, but for the corners where the outline at rest turns by more than 40°.
    pub fn curves(self) -> impl Iterator<Item = Curve> + Clone + 'a {
        self.curves_through(move |index| self.skin.particles[index].position_at(self.interpolation))
    }

    fn curves_through(self, point: impl Fn(usize) -> Vec2 + Copy + 'a) -> impl Iterator<Item = Curve> + Clone + 'a {
        let skin = self.skin;
        let is_smooth = move |index: usize| skin.particles[index].bend.angle.abs() <= CORNER;
        skin.ring_of(0).flat_map(move |start| {
            let end = skin.after(start);
            let before = is_smooth(start).then(|| point(skin.before(start)));
            Curve::over_link(before, [point(start), point(end)], is_smooth(end).then(|| point(skin.after(end))))
        })
    }

    /// Anticlockwise triangles that fill its [`curves`](Self::curves) and never overlap. The `uv` are as in
    /// [`marks`](Self::marks), so a picture stays on the body as it squashes, and is shared among its slices.
    ///
    /// While it is only squashed, only the positions change. In a deep dent it has more triangles, which differ from frame
    /// to frame while the picture moves smoothly.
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
    /// allocates only for a deep dent, or for an outline some of which is hidden from its middle, such as a horseshoe.
    pub fn append_mesh(self, mesh: &mut Mesh) {
        if self.skin.filling.is_some() {
            return self.append_solid(mesh);
        }
        let (first, first_triangle) = (mesh.vertices.len(), mesh.triangles.len());
        let marks = self.curves_through(move |index| self.cell.marks[index]);
        mesh.vertices.extend(self.curves().zip(marks).map(|(at, mark)| vertex(at.start, mark.start)));
        let rim = first..mesh.vertices.len();
        tile_texture(mesh, first);

        let corners = |triangle: &[u32; 3]| triangle.map(|index| mesh.vertices[index as usize]);
        let own = mesh.triangles[first_triangle..].iter().map(corners);
        let share = least_share(own.clone());
        if share >= SOUND {
            return;
        }
        let rim = mesh.vertices[rim].to_vec();
        let triangles: Vec<[Vertex; 3]> = if share > FOLDING {
            own.collect()
        } else {
            let tiles = polygon::triangulate_all_points(&rim.iter().map(|vertex| vertex.position).collect::<Vec<_>>());
            tiles.into_iter().map(|corners| corners.map(|position| vertex(position, Vec2::ZERO))).collect()
        };
        mesh.vertices.truncate(first);
        mesh.triangles.truncate(first_triangle);
        warp::append_divided(mesh, &triangles, &rim, ((SOUND - share) / (SOUND - FOLDING)).at_most(1.0) as f32);
    }
}

fn vertex(position: Vec2, uv: Vec2) -> Vertex {
    Vertex { position, uv, alpha: 1.0 }
}

/// Adds the triangles that tile the texture inside a rim, which is the vertices from `first` on. There are none if it
/// crosses itself.
fn tile_texture(Mesh { vertices, triangles }: &mut Mesh, first: usize) {
    let (rim, first) = (&vertices[first..], first as u32);
    let (count, marks) = (rim.len() as u32, rim.iter().map(|vertex| vertex.uv));
    let middle = vertex(mean(rim.iter().map(|vertex| vertex.position)), mean(marks.clone()));
    // A fan stays whole under more squashing than any other tiling of the same points.
    if marks.clone().zip(marks.clone().cycle().skip(1)).all(|(a, b)| warp::area([middle.uv, a, b]) > 0.0) {
        vertices.push(middle);
        triangles.extend((0..count).map(|index| [count, index, (index + 1) % count].map(|corner| first + corner)));
    } else {
        let tiles = tiling(&marks.collect::<Vec<_>>()).into_iter().flatten();
        triangles.extend(tiles.map(|corners| corners.map(|corner| first + corner)));
    }
}

/// The least share that a triangle has of the area, as a fraction of its share of the texture. It is 0 or less if one is
/// turned over, or there are none.
fn least_share(triangles: impl Iterator<Item = [Vertex; 3]>) -> f64 {
    let (mut least, mut area, mut texture) = (f64::INFINITY, 0.0, 0.0);
    for corners in triangles {
        let (own, marked) = (warp::area(corners.map(|it| it.position)), warp::area(corners.map(|it| it.uv)));
        (least, area, texture) = (least.at_most(own / marked), area + own, texture + marked);
    }
    if area > 0.0 { least * texture / area } else { 0.0 }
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
    let triangles = polygon::triangulate_all_points(ring);
    triangles.into_iter().map(|[a, b, c]| Some([place(a)?, place(b)?, place(c)?])).collect()
}
