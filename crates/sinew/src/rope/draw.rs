//! A piece of rope as curves, and as a feathered strip of triangles.

use super::RopePiece;
use crate::geometry::{Curve, Mesh, Vertex};
use crate::math::{Real, Vec2, vec2};

/// How far a strip's edge may lie from the true curve, as a fraction of the feather.
const FLATNESS: f32 = 0.25;
/// The most straight stretches for one curve.
const MAX_STRETCHES: f32 = 64.0;

impl<'a> RopePiece<'a> {
    /// A smooth line through its [`interpolated_points`](Self::interpolated_points): two curves for each link, each
    /// leaving in the direction in which the last arrived. Stroke it with twice the rope's radius.
    pub fn curves(self) -> impl Iterator<Item = Curve> + Clone + 'a {
        let point = move |index: usize| self.strand.particles[index].position_at(self.interpolation);
        let links = self.strand.link_count();
        (0..links).flat_map(move |link| {
            let (before, after) = (link.checked_sub(1).map(point), (link + 1 < links).then(|| point(link + 2)));
            Curve::over_link(before, [point(link), point(link + 1)], after)
        })
    }

    /// Triangles along its [`curves`](Self::curves), `width` across, whose edges and ends fade out over `feather`. With
    /// the size of a pixel as the feather it is smooth at any zoom, and needs no multisampling.
    ///
    /// Vertices come in rows of four across the rope. Their `uv.x` is as in [`marks`](Self::marks), and `uv.y` runs from
    /// 0 on the right to 1 on the left, and a little past those in the feather.
    ///
    /// ```
    /// use sinew::{RopeDef, World};
    ///
    /// let mut world = World::new();
    /// let line = world.add_rope(RopeDef::between([0.0, 0.0], [3.0, 0.0]).length(4.0))?;
    /// let (line, pixel) = (world.rope(line)?, 0.01);
    /// for piece in line.pieces() {
    ///     let strip = piece.strip(2.0 * line.radius(), pixel);
    ///     assert_eq!(strip.vertices[0].alpha, 0.0);
    /// }
    /// # Ok::<(), sinew::Error>(())
    /// ```
    pub fn strip(self, width: f32, feather: f32) -> Mesh {
        let mut mesh = Mesh::default();
        self.append_strip(width, feather, &mut mesh);
        mesh
    }

    /// Adds its [`strip`](Self::strip) to a mesh, so that many ropes take one draw call and no allocation.
    pub fn append_strip(self, width: f32, feather: f32, mesh: &mut Mesh) {
        let [width, feather] = [width, feather].map(|size| size.between(1e-12, 1e12));
        let mut strip = Strip { mesh, width, feather, direction: Vec2::X };
        let links = &self.strand.particles[..self.strand.link_count()];
        let marks = links.iter().flat_map(|link| {
            let [start, middle, end] = [0.0, 0.5, 1.0].map(|fraction| (link.along + fraction * link.length) as f32);
            [[start, middle], [middle, end]]
        });
        let last = 2 * links.len() - 1;
        for (index, (curve, [from, to])) in self.curves().zip(marks).enumerate() {
            if index == 0 {
                strip.row(curve, 0.0, from, -1.0);
                strip.row(curve, 0.0, from, 0.0);
            }
            let stretches = strip.stretches(curve);
            for t in (1..=stretches).map(|stretch| stretch as f32 / stretches as f32) {
                strip.row(curve, t, from + t * (to - from), 0.0);
            }
            if index == last {
                strip.row(curve, 1.0, to, 1.0);
            }
        }
    }
}

struct Strip<'a> {
    mesh: &'a mut Mesh,
    width: f32,
    feather: f32,
    /// That of the last row, which stands in where a curve has none.
    direction: Vec2,
}

impl Strip<'_> {
    /// How many straight stretches keep the outer edge of a curve true. Its error falls with the square of that.
    fn stretches(&self, curve: Curve) -> u32 {
        let bulge = 0.25 * (curve.start + curve.end - curve.control * 2.0).length();
        let turn = curve.direction_at(0.0).zip(curve.direction_at(1.0)).map_or(0.0, |(from, to)| from.distance(to));
        let error = bulge + 0.125 * (self.width + self.feather) * turn * turn;
        (error / (FLATNESS * self.feather)).sqrt().ceil().between(1.0, MAX_STRETCHES) as u32
    }

    /// Adds a row across the rope. With `beyond` at −1 or 1 it is the clear one before the start or after the end.
    fn row(&mut self, curve: Curve, t: f32, mark: f32, beyond: f32) {
        self.direction = curve.direction_at(t).unwrap_or(self.direction);
        let centre = curve.point_at(t) + self.direction * (beyond * self.feather);
        // A line thinner than the feather gets fainter instead, so that it covers as much.
        let solid = if beyond == 0.0 { (self.width / self.feather).at_most(1.0) } else { 0.0 };
        let inner = 0.5 * (self.width - self.feather).at_least(0.0);
        let outer = inner + self.feather;
        let first = self.mesh.vertices.len() as u32;
        let vertex = |(offset, alpha): (f32, f32)| Vertex {
            position: centre + self.direction.perp() * offset,
            uv: vec2(mark + beyond * self.feather, 0.5 + offset / self.width),
            alpha,
        };
        self.mesh.vertices.extend([(-outer, 0.0), (-inner, solid), (inner, solid), (outer, 0.0)].map(vertex));
        if beyond >= 0.0 {
            let band = |new: u32| [[new - 4, new, new + 1], [new - 4, new + 1, new - 3]];
            self.mesh.triangles.extend((first..first + 3).flat_map(band));
        }
    }
}
