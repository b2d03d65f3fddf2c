//! What a piece's neighbours hide of it, so that nothing catches where two pieces join.
//!
//! A box that slides over tiles lies a little inside them. The next tile, taken alone, would push it back with its
//! side or its corner. But that side is *covered* by the tile before, and from that corner the earlier tile's surface
//! *leaves* in a direction that the normal leans toward, so the earlier tile is the nearer. Such a contact is false.
//! The piece then pushes with an open face that the box is in front of, or leaves the box to its neighbour.

use super::manifold::{MARGIN, Manifold};
use crate::geometry::{Convex, Feature, MAX_VERTICES};
use crate::math::{Pose, Real, Vec2};
use crate::prefetch::{prefetch, prefetch_lines};
use crate::reuse::clone_reusing;

/// Surfaces within this many slops of each other count as one.
const LEVEL: f32 = 0.5;
/// The sine by which a normal may lean toward a neighbour: just more than rounding.
const LEAN: f32 = 1e-4;
/// The sine of the bend up to which a join counts as flat.
const FLAT: f32 = 0.01;
/// The slops by which the way out through a crest's face may be longer than the shortest way, and still be taken.
const POKE: f32 = 2.0;

/// The parts of one piece's surface that are not on the surface of it and its neighbours together.
#[derive(Debug, Default)]
pub(crate) struct Seams(Option<Box<Hidden>>);

impl Clone for Seams {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

#[derive(Debug, Default)]
struct Hidden {
    /// A bit for each face that is covered from end to end.
    faces: u8,
    /// A bit for each vertex that lies inside a neighbour.
    buried: u8,
    /// For the start and the end of the faces: a bit for each at which a neighbour rises in front of it.
    flanked: [u8; 2],
    /// For each face, the length that is covered from its start and from its end.
    covered: [[f32; 2]; MAX_VERTICES],
    /// Vertices, each with a direction in which a neighbour leaves it.
    leaving: Vec<(u8, Vec2)>,
}

clone_reusing!(Hidden { leaving });

/// What to do with a contact.
pub(super) enum Verdict {
    Keep,
    /// Collide again, with this face as the reference.
    Use(usize),
    Drop,
}

impl Seams {
    /// The seams of a piece that stands alone.
    pub const NONE: Self = Self(None);

    /// `neighbours` are in the frame of `piece`. Their order doesn't matter.
    pub fn between(piece: &Convex, neighbours: &[Convex], slop: f32) -> Self {
        let mut hidden = Hidden::default();
        for index in 0..piece.count() {
            hidden.survey_vertex(piece, index, neighbours, LEVEL * slop);
            if piece.count() > 1 {
                hidden.survey_face(piece, index, neighbours, LEVEL * slop);
            }
        }
        for (face, end) in (0..piece.count()).flat_map(|face| [(face, 0), (face, 1)]) {
            let is_flanked = hidden.flanks(piece, face, end).next().is_some();
            hidden.flanked[end] |= u8::from(is_flanked) << face;
        }
        hidden.leaving.shrink_to_fit();
        let covered = hidden.covered.as_flattened().iter().any(|&length| length > 0.0);
        Self((covered || hidden.buried != 0 || !hidden.leaving.is_empty()).then(|| Box::new(hidden)))
    }

    #[inline(always)]
    pub fn is_none(&self) -> bool {
        self.0.is_none()
    }

    /// Prefetches what judging a contact reads first.
    #[inline(always)]
    pub(super) fn prefetch(&self) {
        prefetch(self.0.as_deref());
    }

    /// Prefetches what that leads to.
    #[inline(always)]
    pub(super) fn prefetch_further(&self) {
        self.0.iter().for_each(|hidden| prefetch_lines(&hidden.leaving, 0, 0..2));
    }

    /// Whether neighbours cover the whole of a face.
    #[inline]
    pub fn hides_face(&self, face: usize) -> bool {
        self.0.as_ref().is_some_and(|hidden| hidden.hides(face))
    }

    /// Whether a vertex may push along `normal`, which points out of the piece and is in its frame.
    #[inline]
    pub fn admits(&self, vertex: usize, normal: Vec2) -> bool {
        self.0.as_ref().is_none_or(|hidden| hidden.admits(vertex, normal))
    }

    /// Judges a contact that `feature` of `piece` makes with `other`, which `pose` places in the piece's frame.
    #[inline]
    pub(super) fn judge(
        &self,
        piece: &Convex,
        feature: Feature,
        manifold: &Manifold,
        other: &Convex,
        pose: Pose,
        slop: f32,
    ) -> Verdict {
        let Some(hidden) = &self.0 else { return Verdict::Keep };
        let case = Case { hidden, piece, manifold, other, pose, slop };
        match feature {
            Feature::Vertex(vertex) => case.at_vertex(vertex),
            Feature::Face(face) => case.at_face(face),
        }
    }
}

impl Hidden {
    fn hides(&self, face: usize) -> bool {
        self.faces >> face & 1 != 0
    }

    fn buries(&self, vertex: usize) -> bool {
        self.buried >> vertex & 1 != 0
    }

    fn leaving(&self, vertex: usize) -> impl Iterator<Item = Vec2> {
        self.leaving.iter().filter(move |entry| usize::from(entry.0) == vertex).map(|entry| entry.1)
    }

    /// The directions in which neighbours rise in front of a face, from its start (0) or its end (1).
    fn flanks(&self, piece: &Convex, face: usize, end: usize) -> impl Iterator<Item = Vec2> {
        let normal = piece.normal(face);
        self.leaving(if end == 0 { face } else { piece.after(face) })
            .filter(move |direction| direction.dot(normal) > FLAT)
    }

    #[inline(always)]
    fn is_flanked(&self, face: usize, end: usize) -> bool {
        self.flanked[end] >> face & 1 != 0
    }

    #[inline(always)]
    fn admits(&self, vertex: usize, normal: Vec2) -> bool {
        !self.buries(vertex) && self.leaving(vertex).all(|direction| direction.dot(normal) <= LEAN)
    }

    fn survey_vertex(&mut self, piece: &Convex, vertex: usize, neighbours: &[Convex], level: f32) {
        let point = piece.vertex(vertex);
        let normals = [piece.normal(piece.before(vertex)), piece.normal(vertex)];
        for neighbour in neighbours {
            let nearest = neighbour.nearest(point);
            let protrusion = nearest.distance + piece.radius;
            if protrusion < -level {
                self.buried |= 1 << vertex;
            } else if protrusion <= level {
                for direction in directions_from(point, neighbour, nearest.normal, level).into_iter().flatten() {
                    // None of a corner's normals can lean toward a direction that leads into the piece.
                    let matters = piece.count() < 3 || normals.iter().any(|normal| normal.dot(direction) > LEAN);
                    if matters && !self.leaving.contains(&(vertex as u8, direction)) {
                        self.leaving.push((vertex as u8, direction));
                    }
                }
            }
        }
    }

    fn survey_face(&mut self, piece: &Convex, face: usize, neighbours: &[Convex], level: f32) {
        let length = piece.face_length(face);
        let mut spans: Vec<[f32; 2]> = neighbours
            .iter()
            .flat_map(|neighbour| [abutting(piece, face, neighbour, level), engulfed(piece, face, neighbour, level)])
            .flatten()
            .collect();
        let crack = (2.0 * level).at_most(0.25 * length);
        let from_start = unbroken(&mut spans, crack);
        spans.iter_mut().for_each(|span| *span = [length - span[1], length - span[0]]);
        self.covered[face] = [from_start, unbroken(&mut spans, crack)];
        self.faces |= u8::from(from_start >= length - crack) << face;
    }
}

/// The directions in which a neighbour extends from a point that is level with its surface, whose normal is given.
fn directions_from(point: Vec2, neighbour: &Convex, normal: Vec2, level: f32) -> [Option<Vec2>; 3] {
    let distance = |vertex: usize| neighbour.vertex(vertex).distance(point);
    let corner = (0..neighbour.count()).fold(0, |best, next| if distance(next) < distance(best) { next } else { best });
    if neighbour.count() == 1 {
        [None; 3]
    } else if distance(corner) <= 2.0 * level {
        [Some(neighbour.normal(corner).perp()), Some(-neighbour.normal(neighbour.before(corner)).perp()), None]
    } else {
        [Some(normal.perp()), Some(-normal.perp()), (neighbour.count() > 2).then_some(-normal)]
    }
}

/// The span of a face that a face of a neighbouring polygon lies flat against.
fn abutting(piece: &Convex, face: usize, neighbour: &Convex, level: f32) -> Option<[f32; 2]> {
    let opposed =
        |&other: &usize| neighbour.count() > 2 && neighbour.normal(other).dot(piece.normal(face)) < FLAT - 1.0;
    (0..neighbour.count()).filter(opposed).find_map(|other| {
        let start = piece.along(face, neighbour.vertex(other + 1)).at_least(0.0);
        let end = piece.along(face, neighbour.vertex(other)).at_most(piece.face_length(face));
        let meets = |along: f32| {
            let apart = neighbour.height(other, piece.vertex(face) + piece.normal(face).perp() * along);
            // The pieces of a rounded polygon meet at their cores.
            let cores_meet = apart.abs() <= level && neighbour.radius >= piece.radius;
            cores_meet || (apart - piece.radius - neighbour.radius).abs() <= level
        };
        (start < end && meets(start) && meets(end)).then_some([start, end])
    })
}

/// The span of a face over which a line just outside it runs within a neighbour.
fn engulfed(piece: &Convex, face: usize, neighbour: &Convex, level: f32) -> Option<[f32; 2]> {
    if neighbour.count() < 3 && neighbour.radius == 0.0 {
        return None;
    }
    let [start, end] =
        [face, face + 1].map(|vertex| piece.vertex(vertex) + piece.normal(face) * (piece.radius + level));
    let entry = |from: Vec2, to: Vec2| {
        let inside = neighbour.nearest(from).distance <= 0.0;
        if inside { Some(0.0) } else { neighbour.ray(from, to - from).map(|strike| strike.fraction) }
    };
    Some([entry(start, end)?, 1.0 - entry(end, start)?].map(|fraction| fraction * piece.face_length(face)))
}

/// How far from zero the spans reach without a gap wider than `crack`.
fn unbroken(spans: &mut [[f32; 2]], crack: f32) -> f32 {
    spans.sort_unstable_by(|p, q| p[0].total_cmp(&q[0]));
    spans.iter().fold(0.0, |reach: f32, &[start, end]| if start <= reach + crack { reach.at_least(end) } else { reach })
}

/// One contact that is being judged, in the frame of the piece.
struct Case<'a> {
    hidden: &'a Hidden,
    piece: &'a Convex,
    manifold: &'a Manifold,
    other: &'a Convex,
    pose: Pose,
    slop: f32,
}

impl Case<'_> {
    fn at_vertex(&self, vertex: usize) -> Verdict {
        let normal = self.manifold.normal;
        if self.hidden.admits(vertex, normal) {
            return Verdict::Keep;
        }
        // Over a crest, the surface that takes the contact is the neighbour's, and no face of this piece.
        let flat_or_hollow = |face: usize| {
            let mut nearer = self.hidden.leaving(vertex).filter(|direction| direction.dot(normal) > LEAN);
            self.hidden.buries(vertex) || nearer.any(|direction| direction.dot(self.piece.normal(face)) >= -FLAT)
        };
        // Unless a corner pokes into the crest: then the neighbour may see the same in reverse, and nobody would push.
        let deepest = self.manifold.points().iter().map(|point| point.separation).fold(f32::MAX, Real::at_most);
        let poked = |face: usize| deepest < 0.0 && self.separation(face) >= deepest - POKE * self.slop;
        self.instead(|face| flat_or_hollow(face) || poked(face)).unwrap_or(Verdict::Drop)
    }

    fn at_face(&self, face: usize) -> Verdict {
        let reaches_through = |end| {
            self.hidden.is_flanked(face, end)
                && self.is_within(face, end, MARGIN * self.slop)
                && self.is_screened(face, end, self.centroid())
        };
        if self.hidden.hides(face) || reaches_through(0) || reaches_through(1) {
            return self.instead(|other| other != face).unwrap_or(Verdict::Drop);
        }
        // The normal may be that of the other piece's face, and lean out over one end of this one.
        let lean = self.piece.normal(face).cross(self.manifold.normal);
        let vertex = if lean < 0.0 { face } else { self.piece.after(face) };
        if lean.abs() > LEAN && !self.hidden.admits(vertex, self.manifold.normal) {
            return self.instead(|other| other == face).unwrap_or_else(|| self.at_vertex(vertex));
        }
        // What is pressed into a nook lies a little way into the covered part, and must keep its contact.
        let covered = |end: usize| {
            let length = self.hidden.covered[face][end];
            length > 0.0 && self.is_within(face, end, (length - MARGIN * self.slop).at_least(0.5 * length))
        };
        let verdict = if covered(0) || covered(1) { self.instead(|other| other != face) } else { None };
        verdict.unwrap_or(Verdict::Keep)
    }

    /// Whether all the points lie within `reach` of the start (0) or the end (1) of a face.
    fn is_within(&self, face: usize, end: usize, reach: f32) -> bool {
        self.manifold.points().iter().all(|point| {
            let along = self.piece.along(face, point.position);
            (if end == 0 { along } else { self.piece.face_length(face) - along }) <= reach
        })
    }

    /// Whether a neighbour stands at the start (0) or the end (1) of a face, between it and the centroid of the other piece.
    #[inline(always)]
    fn is_screened(&self, face: usize, end: usize, centroid: Vec2) -> bool {
        let (along, offset) = (self.piece.normal(face).perp(), centroid - self.piece.vertex(face + end));
        let inward = if end == 0 { along } else { -along };
        self.hidden.is_flanked(face, end)
            && self.hidden.flanks(self.piece, face, end).any(|rise| rise.cross(offset) * rise.cross(inward) < 0.0)
    }

    fn centroid(&self) -> Vec2 {
        self.pose.to_world(self.other.centroid())
    }

    /// How far in front of a face the whole of the other piece lies.
    fn separation(&self, face: usize) -> f32 {
        let normal = self.pose.rotation.inverse() * self.piece.normal(face);
        let lowest = self.other.vertices().iter().map(|&vertex| normal.dot(vertex)).fold(f32::MAX, Real::at_most);
        lowest + self.piece.height(face, self.pose.position) - self.piece.radius - self.other.radius
    }

    /// The open face that is the shortest way out, of those that are allowed and that the other piece is in front of.
    /// What has sunk right in may leave by any open face.
    #[inline(never)]
    fn instead(&self, allowed: impl Fn(usize) -> bool) -> Option<Verdict> {
        let (piece, centroid) = (self.piece, self.centroid());
        if piece.count() == 1 {
            return None;
        }
        // No point is nearer to the piece than to the line of a face.
        let (highest, level) = (piece.facing(centroid).1, LEVEL * self.slop);
        let sunk = piece.count() > 2 && highest - piece.radius <= level && piece.nearest(centroid).distance <= level;
        let faces_it =
            |face| piece.height(face, centroid) > 0.0 && !(0..2).any(|end| self.is_screened(face, end, centroid));
        let best = (0..piece.count())
            .filter(|&face| !self.hidden.hides(face) && (sunk || faces_it(face) && allowed(face)))
            .map(|face| (face, self.separation(face)))
            .reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map(|(face, _)| Verdict::Use(face)).or(sunk.then_some(Verdict::Keep))
    }
}
