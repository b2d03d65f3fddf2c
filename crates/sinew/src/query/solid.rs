//! Rigid pieces and the links of strands, seen alike as convex solids.

use std::borrow::Cow;

use crate::collision::Seams;
use crate::dynamics::{PieceIndex, PieceShape, Store, Strand};
use crate::geometry::Convex;
use crate::math::{Aabb, Pose, Vec2};

/// A convex piece of a body, or one link of a strand.
#[derive(Clone, Copy)]
pub(super) struct Solid<'a> {
    pub piece: PieceIndex,
    /// 0 for a rigid piece.
    pub link: u32,
    pub convex: &'a Convex,
    pub pose: Pose,
}

/// A point on a solid, in the world.
#[derive(Clone, Copy, Debug)]
pub(super) struct Found {
    pub piece: PieceIndex,
    pub link: u32,
    /// What the query minimises: a fraction of a move, or a distance.
    pub measure: f32,
    pub point: Vec2,
    pub normal: Vec2,
}

impl Found {
    #[inline]
    pub fn beats(&self, best: &Option<Self>) -> bool {
        best.as_ref().is_none_or(|best| (self.measure, self.piece) < (best.measure, best.piece))
    }
}

impl Solid<'_> {
    /// `point` and `normal` are in the solid's frame.
    #[inline]
    pub fn found(&self, measure: f32, point: Vec2, normal: Vec2) -> Found {
        let (point, normal) = (self.pose.to_world(point), self.pose.rotation * normal);
        Found { piece: self.piece, link: self.link, measure, point, normal }
    }

    /// The direction, in its frame, from which alone it is solid.
    #[inline]
    pub fn solid_side(&self, store: &Store) -> Option<Vec2> {
        store.colliders[store.pieces[self.piece].collider].solid_side(self.convex)
    }

    /// Whether it is a link of a soft body's skin, and `normal` points into that body.
    #[inline]
    pub fn faces_inward(&self, store: &Store, normal: Vec2) -> bool {
        store.skin(self.piece).is_some() && self.convex.normal(0).dot(normal) <= 0.0
    }
}

impl Store {
    /// Visits the solids of a piece. Of a strand's links, only those that reach into `region`.
    #[inline(always)]
    pub(super) fn for_solids(&self, index: PieceIndex, region: Aabb, mut visit: impl FnMut(Solid)) {
        let piece = &self.pieces[index];
        match &piece.shape {
            PieceShape::Convex(convex) => {
                visit(Solid { piece: index, link: 0, convex, pose: self.bodies[piece.body].pose() })
            }
            PieceShape::Span(links) => {
                let strand = self.strand(piece.body);
                links.clone().for_each(|link| visit_link(strand, index, link, region, &mut visit));
            }
        }
    }

    /// The closed strand that a piece stands for, if it does.
    #[inline]
    pub(super) fn skin(&self, piece: PieceIndex) -> Option<&Strand> {
        let piece = &self.pieces[piece];
        matches!(piece.shape, PieceShape::Span(_)).then(|| self.strand(piece.body)).filter(|strand| strand.closed)
    }

    /// Whether a piece is a skin, and goes round a point.
    pub(super) fn surrounds(&self, piece: PieceIndex, point: Vec2) -> bool {
        let point = point.double();
        self.skin(piece).is_some_and(|skin| {
            let crossings = (0..skin.link_count()).map(|link| {
                let [start, end] = skin.ends(link);
                let rise = i32::from(end.y > point.y) - i32::from(start.y > point.y);
                if f64::from(rise) * (end - start).cross(point - start) > 0.0 { rise } else { 0 }
            });
            crossings.sum::<i32>() != 0
        })
    }

    /// Whether a piece comes within `reach` of a point, or surrounds it.
    pub(super) fn reaches(&self, piece: PieceIndex, point: Vec2, reach: f32) -> bool {
        let mut reaches = self.surrounds(piece, point);
        self.for_solids(piece, Aabb::around([point]).grown(reach), |solid| {
            reaches |= solid.convex.nearest(solid.pose.to_local(point)).distance <= reach;
        });
        reaches
    }

    #[inline]
    pub(super) fn has_siblings(&self, piece: PieceIndex) -> bool {
        self.collider_pieces.of(self.pieces[piece].collider).nth(1).is_some()
    }

    /// A piece's seams as they are now, even if no step has worked them out.
    pub(super) fn present_seams(&self, piece: PieceIndex) -> Cow<'_, Seams> {
        match &self.pieces[piece].seams {
            Some(seams) if self.seam_changes().is_empty() => Cow::Borrowed(seams),
            _ if self.has_seams(piece) => Cow::Owned(self.find_seams(piece)),
            _ => Cow::Owned(Seams::NONE),
        }
    }
}

#[inline(never)]
fn visit_link(strand: &Strand, piece: PieceIndex, link: u32, region: Aabb, visit: &mut dyn FnMut(Solid)) {
    let [start, end] = strand.ends(link as usize);
    let (ends, radius) = ([start.single(), end.single()], strand.radius as f32);
    if Aabb::around(ends).grown(radius).overlaps(region) {
        let convex = Convex::new(if ends[0] == ends[1] { &ends[..1] } else { &ends }, radius);
        visit(Solid { piece, link, convex: &convex, pose: Pose::IDENTITY });
    }
}
