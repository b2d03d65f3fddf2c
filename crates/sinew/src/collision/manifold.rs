//! The contact manifold of two convex pieces: a normal, and up to two points.
//!
//! A piece is a *core* (a point, a segment or a polygon) grown by a radius. A circle touches at the other's nearest
//! point. Other pairs use the separating-axis test and clipping, as in Erin Catto's Box2D v3:
//!
//! - A face with normal `n` through `x` separates the cores by `min n·(y − x)` over the other's vertices `y`. The face
//!   of either piece with the greatest separation is the *reference*.
//! - The other's face that is most opposed to it, the *incident* face, is clipped to its extent (see [`FacePair`]).
//! - Each end `y` that is left has the separation `s = n·(y − x) − radius_a − radius_b`, and is kept within [`MARGIN`].
//!
//! If two corners are nearer than anything that the clipping leaves, they make the one point instead. Last, a contact
//! that the neighbours of either piece hide is replaced or dropped (see [`Seams`]).

use super::quads;
use super::seams::{Seams, Verdict};
use crate::geometry::{Axis, Convex, FacePair, Feature, direction_and_length};
use crate::math::{Pose, Real, Vec2, vec2};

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
    /// Names a vertex of each piece. It doesn't change when the other piece's face becomes the reference.
    pub id: u8,
}

/// The contact of two pieces, in the frame of the first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Manifold {
    /// From the first to the second.
    pub normal: Vec2,
    pub points: [ManifoldPoint; 2],
    pub count: u8,
    /// With no points: the pieces must come at least this much closer before there can be any.
    pub clearance: f32,
}

impl Manifold {
    /// The points that are in use.
    #[inline(always)]
    pub fn points(&self) -> &[ManifoldPoint] {
        &self.points[..usize::from(self.count)]
    }

    #[inline(always)]
    pub(super) fn clear_by(clearance: f32) -> Self {
        Self { clearance, ..Self::default() }
    }

    #[inline(always)]
    fn single(on_first: Vec2, normal: Vec2, separation: f32, id: u8) -> Self {
        let point = ManifoldPoint { position: on_first + normal * (0.5 * separation), separation, id };
        Self { normal, points: [point, ManifoldPoint::default()], count: 1, clearance: 0.0 }
    }

    /// Those of two points that lie within `margin`.
    #[inline(always)]
    pub(super) fn pair(normal: Vec2, p: ManifoldPoint, q: ManifoldPoint, margin: f32) -> Self {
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

/// A point's id: one vertex of each piece, in four bits each.
#[inline(always)]
pub(super) fn id(own_vertex: usize, other_vertex: usize) -> u8 {
    (own_vertex << 4 | other_vertex) as u8
}

/// The contact of `a` and `b`, in the frame of `a`. `seams` are those of `a` and of `b`.
#[inline]
pub(crate) fn collide(a: &Convex, b: &Convex, b_in_a: Pose, seams: [&Seams; 2], slop: f32) -> Manifold {
    let pair = || Pair { own: a, other: b, pose: b_in_a, slop, margin: MARGIN * slop };
    if !(seams[0].is_none() && seams[1].is_none()) {
        return pair().touch_with(seams);
    }
    match (a.count(), b.count()) {
        (1, 1) => circles(a, b, b_in_a, MARGIN * slop),
        (2..=4, 2..=4) => quads::collide(a, b, b_in_a, slop).unwrap_or_else(|| pair().touch_alone()),
        (_, 1) => pair().touch_circle().0,
        (1, _) => pair().swapped().touch_circle().0.reversed(b_in_a),
        _ => pair().touch_alone(),
    }
}

/// Like [`collide`], but keeps the points that are up to `margin` apart.
pub(crate) fn collide_within(
    [a, b]: [&Convex; 2],
    b_in_a: Pose,
    seams: [&Seams; 2],
    slop: f32,
    margin: f32,
) -> Manifold {
    let pair = Pair { own: a, other: b, pose: b_in_a, slop, margin };
    if seams[0].is_none() && seams[1].is_none() { pair.touch_alone() } else { pair.touch_with(seams) }
}

/// With `d` between the centres, `n = d / ‖d‖` and `s = ‖d‖ − radius_a − radius_b`.
#[inline(always)]
fn circles(a: &Convex, b: &Convex, b_in_a: Pose, margin: f32) -> Manifold {
    let apart = b_in_a.to_world(b.vertex(0)) - a.vertex(0);
    let separation = apart.length() - (a.radius + b.radius);
    if separation > margin {
        return Manifold::clear_by(separation - margin);
    }
    let (normal, _) = direction_and_length(apart, Vec2::Y);
    Manifold::single(a.vertex(0) + normal * a.radius, normal, separation, 0)
}

/// Two pieces, as the first of them sees it.
#[derive(Clone, Copy)]
struct Pair<'a> {
    own: &'a Convex,
    other: &'a Convex,
    /// The pose of `other` in the frame of `own`.
    pose: Pose,
    slop: f32,
    /// The greatest separation of a point that is kept.
    margin: f32,
}

/// A contact, and the feature of each piece that makes it. Without points, the features mean nothing.
type FeatureContact = (Manifold, [Feature; 2]);

const NO_FEATURES: [Feature; 2] = [Feature::Vertex(0); 2];

impl Pair<'_> {
    #[inline(always)]
    fn swapped(self) -> Self {
        Self { own: self.other, other: self.own, pose: self.pose.inverse(), ..self }
    }

    #[inline(always)]
    fn radii(self) -> f32 {
        self.own.radius + self.other.radius
    }

    /// The contact of the two pieces alone. A face of the other must be better by `preference` to be the reference.
    #[inline(always)]
    fn touch(self, preference: f32) -> FeatureContact {
        let reversed = |(manifold, [own, other]): FeatureContact| (manifold.reversed(self.pose), [other, own]);
        if self.other.count() == 1 {
            return self.touch_circle();
        }
        let swapped = self.swapped();
        if self.own.count() == 1 {
            return reversed(swapped.touch_circle());
        }
        let reach = self.radii() + self.margin;
        let own = Axis::best(self.own, self.other, self.pose);
        if own.separation > reach {
            return (Manifold::clear_by(own.separation - reach), NO_FEATURES);
        }
        let other = Axis::best(swapped.own, swapped.other, swapped.pose);
        if other.separation > reach {
            return (Manifold::clear_by(other.separation - reach), NO_FEATURES);
        }
        let separation = own.separation.at_least(other.separation);
        if other.separation > own.separation + preference {
            reversed(swapped.touch_face(other.face, separation))
        } else {
            self.touch_face(own.face, separation)
        }
    }

    /// The contact when `other` is a circle: at the point of `own` that is nearest to its centre.
    #[inline(always)]
    fn touch_circle(self) -> FeatureContact {
        let nearest = self.own.nearest(self.pose.to_world(self.other.vertex(0)));
        let separation = nearest.distance - self.other.radius;
        if separation > self.margin {
            return (Manifold::clear_by(separation - self.margin), NO_FEATURES);
        }
        (Manifold::single(nearest.point, nearest.normal, separation, 0), [nearest.feature, Feature::Vertex(0)])
    }

    /// The contact with `face` as the reference. `separation` is that of the cores, along the best axis of either.
    #[inline(always)]
    fn touch_face(self, face: usize, separation: f32) -> FeatureContact {
        let faces = FacePair::new(self.own, face, self.other, self.pose);
        let tolerance = PREFERENCE * self.slop;
        let clipped = faces.clipped(0.0);
        let lowest = clipped.map_or(f32::MAX, |[p, q]| p.y.at_most(q.y));
        // The distance lies between `separation` and `lowest`, which mostly agree.
        if lowest > separation + tolerance
            && (separation > 0.0 || clipped.is_none())
            && let Some(touch) = self.touch_corner(&faces, lowest - tolerance)
        {
            return touch;
        }
        (self.manifold(&faces, clipped), [Feature::Face(face), faces.incident_feature()])
    }

    /// The contact at the closest points, if the cores are nearer there than `to_beat`.
    #[inline(never)]
    fn touch_corner(self, faces: &FacePair, to_beat: f32) -> Option<FeatureContact> {
        let closest = faces.closest();
        let separation = closest.distance - self.radii();
        (closest.distance < to_beat).then(|| {
            if separation > self.margin {
                return (Manifold::default(), NO_FEATURES);
            }
            let [own, other] = closest.features.map(|(Feature::Vertex(index) | Feature::Face(index))| index);
            let on_own = closest.on_reference + closest.normal * self.own.radius;
            (Manifold::single(on_own, closest.normal, separation, id(own, other)), closest.features)
        })
    }

    #[inline(always)]
    fn manifold(self, faces: &FacePair, clipped: Option<[Vec2; 2]>) -> Manifold {
        let Some(ends) = clipped else { return Manifold::default() };
        let point = |end: usize| {
            let separation = ends[end].y - self.radii();
            let position = faces.place(vec2(ends[end].x, self.own.radius + 0.5 * separation));
            ManifoldPoint { position, separation, id: id(faces.own[end], faces.other[end]) }
        };
        Manifold::pair(faces.normal, point(0), point(1), self.margin)
    }

    /// The contact with a given face as the reference. It overhangs by a slop, to bridge a crack to its neighbour.
    fn forced(self, face: usize) -> Manifold {
        if self.other.count() > 1 {
            let faces = FacePair::new(self.own, face, self.other, self.pose);
            return self.manifold(&faces, faces.clipped(self.slop));
        }
        let (centre, normal) = (self.pose.to_world(self.other.vertex(0)), self.own.normal(face));
        let height = self.own.height(face, centre) - self.own.radius;
        let separation = height - self.other.radius;
        let extent = -self.slop..=self.own.face_length(face) + self.slop;
        if separation > self.margin || !extent.contains(&self.own.along(face, centre)) {
            return Manifold::default();
        }
        Manifold::single(centre - normal * height, normal, separation, 0)
    }

    #[inline(never)]
    fn touch_alone(self) -> Manifold {
        self.touch(PREFERENCE * self.slop).0
    }

    /// The contact, corrected for the seams of either piece.
    #[inline(never)]
    fn touch_with(self, seams: [&Seams; 2]) -> Manifold {
        // A piece with seams is part of a longer surface, whose normal is the one to slide along.
        let preference = if seams[0].is_none() { -PREFERENCE } else { PREFERENCE };
        let (manifold, features) = self.touch(preference * self.slop);
        if manifold.count == 0 {
            return manifold;
        }
        let for_other = || {
            let swapped = self.swapped();
            let mended = swapped.mended(seams[1], &manifold.reversed(swapped.pose), features[1]);
            mended.map(|mended| mended.reversed(self.pose))
        };
        self.mended(seams[0], &manifold, features[0]).or_else(for_other).unwrap_or(manifold)
    }

    /// What to use instead of a contact that this piece's seams make false.
    fn mended(self, seams: &Seams, manifold: &Manifold, feature: Feature) -> Option<Manifold> {
        match seams.judge(self.own, feature, manifold, self.other, self.pose, self.slop) {
            Verdict::Keep => None,
            Verdict::Use(face) => Some(self.forced(face)),
            Verdict::Drop => Some(Manifold::default()),
        }
    }
}
