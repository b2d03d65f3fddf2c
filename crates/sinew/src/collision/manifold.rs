//! The contact manifold of two convex pieces: a normal, and up to two points.
//!
//! It is found by [`clipping`](super::clipping). Then a contact that the neighbours of either piece hide is replaced or
//! dropped (see [`Seams`]).

use super::clipping::{Clipped, Clipping};
use super::seams::{Seams, Verdict};
use crate::geometry::{Convex, FacePair};
use crate::math::{Pose, Vec2, vec2};
use crate::simd::{BLOCK, Kernel, One, Simd};

/// Points this many slops apart are kept, so that the solver can stop things before they overlap.
pub(super) const MARGIN: f32 = 4.0;
/// The slops by which another feature must beat the preferred face, so that rounding can't flip between them.
pub(super) const PREFERENCE: f32 = 0.1;

/// One point of contact.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ManifoldPoint {
    /// Midway between the surfaces.
    pub position: Vec2,
    /// Negative where they overlap.
    pub separation: f32,
    /// Names a vertex of each piece, in four bits each. It doesn't change when the other piece's face becomes the reference.
    pub id: u8,
}

/// The contact of two pieces, in the frame of the first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Manifold {
    /// From the first to the second.
    pub normal: Vec2,
    pub points: [ManifoldPoint; 2],
    pub count: u8,
    /// With no points: the pieces must come at least this much closer along the normal before there can be any.
    pub clearance: f32,
}

impl Manifold {
    /// The points that are in use.
    #[inline(always)]
    pub fn points(&self) -> &[ManifoldPoint] {
        &self.points[..usize::from(self.count)]
    }

    /// Those of two points that lie within `margin`.
    #[inline(always)]
    fn pair(normal: Vec2, p: ManifoldPoint, q: ManifoldPoint, margin: f32) -> Self {
        let (keep_p, keep_q) = (p.separation <= margin, q.separation <= margin);
        let count = u8::from(keep_p) + u8::from(keep_q);
        Self { normal, points: [if keep_p { p } else { q }, q], count, clearance: 0.0 }
    }

    /// The same contact as seen by the second piece, in whose frame `pose` places the first.
    #[inline(always)]
    fn reversed(self, pose: Pose) -> Self {
        let seen = |point: ManifoldPoint| ManifoldPoint {
            position: pose.to_world(point.position),
            separation: point.separation,
            id: point.id.rotate_left(4),
        };
        Self { normal: pose.rotation * -self.normal, points: [seen(self.points[0]), seen(self.points[1])], ..self }
    }
}

/// Two pieces, as the first of them sees it.
#[derive(Clone, Copy)]
pub(crate) struct Pair<'a> {
    pub shapes: [&'a Convex; 2],
    pub seams: [&'a Seams; 2],
    /// The second in the frame of the first.
    pub pose: Pose,
}

/// The contact of `a` and `b`, in the frame of `a`. `seams` are those of `a` and of `b`.
pub(crate) fn collide(a: &Convex, b: &Convex, b_in_a: Pose, seams: [&Seams; 2], slop: f32) -> Manifold {
    collide_within(Pair { shapes: [a, b], seams, pose: b_in_a }, slop, MARGIN * slop)
}

/// Like [`collide`], but keeps the points that are up to `margin` apart.
#[inline(never)]
pub(crate) fn collide_within(pair: Pair, slop: f32, margin: f32) -> Manifold {
    let mut results = [Clipped::default()];
    Clipping { pairs: &[pair], count: 1, results: &mut results, slop, margin }.run(One);
    pair.manifold(&mut results[0], slop, margin)
}

/// Like [`collide`], for the first `count` pairs of a block, side by side. `visit` gets the index and the contact of each.
#[inline(always)]
pub(crate) fn collide_block(
    pairs: &[Pair; BLOCK],
    count: usize,
    simd: Simd,
    slop: f32,
    mut visit: impl FnMut(usize, &Manifold),
) {
    let (mut results, margin) = ([Clipped::default(); BLOCK], MARGIN * slop);
    let seams = || pairs[..count].iter().flat_map(|pair| pair.seams);
    let has_seams = seams().fold(false, |any, seams| any | !seams.is_none());
    if has_seams {
        seams().for_each(Seams::prefetch);
    }
    simd.run(Clipping { pairs, count, results: &mut results, slop, margin });
    if has_seams {
        seams().for_each(Seams::prefetch_further);
    }
    for (index, (pair, clipped)) in pairs[..count].iter().zip(&mut results).enumerate() {
        visit(index, &pair.manifold(clipped, slop, margin));
    }
}

impl Pair<'_> {
    /// The slops by which a face of the second must be better to be the reference. A piece with seams is part of a longer
    /// surface, whose normal is the one to slide along.
    #[inline(always)]
    pub(super) fn preference(&self) -> f32 {
        if self.seams[0].is_none() & !self.seams[1].is_none() { -PREFERENCE } else { PREFERENCE }
    }

    #[inline(always)]
    fn manifold(&self, clipped: &mut Clipped, slop: f32, margin: f32) -> Manifold {
        if !(self.seams[0].is_none() & self.seams[1].is_none()) && clipped.manifold().count > 0 {
            self.mend(clipped, slop, margin);
        }
        clipped.manifold()
    }

    /// Replaces a contact that the seams of either piece make false.
    #[inline(never)]
    fn mend(&self, clipped: &mut Clipped, slop: f32, margin: f32) {
        let (manifold, features) = (&clipped.manifold(), clipped.features());
        let by_first = |pair: &Self, manifold: &Manifold, feature| match pair.seams[0].judge(
            pair.shapes[0],
            feature,
            manifold,
            pair.shapes[1],
            pair.pose,
            slop,
        ) {
            Verdict::Keep => None,
            Verdict::Use(face) => Some(pair.forced(face, slop, margin)),
            Verdict::Drop => Some(Manifold::default()),
        };
        let by_second = || {
            let ([a, b], [seams_a, seams_b]) = (self.shapes, self.seams);
            let swapped = (!seams_b.is_none()).then(|| Self {
                shapes: [b, a],
                seams: [seams_b, seams_a],
                pose: self.pose.inverse(),
            })?;
            by_first(&swapped, &manifold.reversed(swapped.pose), features[1]).map(|mended| mended.reversed(self.pose))
        };
        if let Some(mended) = by_first(self, manifold, features[0]).or_else(by_second) {
            *clipped = Clipped::of(&mended);
        }
    }

    /// The contact with a given face of the first as the reference. It overhangs by a slop, to bridge a crack to its
    /// neighbour.
    fn forced(&self, face: usize, slop: f32, margin: f32) -> Manifold {
        let [own, other] = self.shapes;
        let faces = FacePair::new(own, face, other, self.pose);
        let Some(ends) = faces.clipped(slop) else { return Manifold::default() };
        let point = |end: usize| {
            let separation = ends[end].y - (own.radius + other.radius);
            let position = faces.place(vec2(ends[end].x, own.radius + 0.5 * separation));
            ManifoldPoint { position, separation, id: (faces.own[end] << 4 | faces.other[end]) as u8 }
        };
        let manifold = Manifold::pair(faces.normal, point(0), point(1), margin);
        Manifold { count: manifold.count.min(other.count() as u8), ..manifold }
    }
}
