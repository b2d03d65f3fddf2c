//! Decides whether a surface that is solid from one side holds a rigid body, or lets it pass.
//!
//! It holds what meets it from the solid side and was clear of it a step ago. A one-sided line is mostly ground, though,
//! into which a body can be pressed or thrown, and then slide on to a segment that it was never clear of. So such a line
//! also holds what has its middle in front of it and is passing through nothing else.

use super::ContactData;
use super::narrow::{ContactChange, NarrowContext};
use crate::dynamics::{Arena, BodyData, BodyIndex, ColliderData, Piece, Store};
use crate::math::{Real, Vec2};

/// The cosine of 60°. A one-way surface holds what presses on it within that angle of its solid side.
const LEAST_FACING: f32 = 0.5;
/// The slops by which something may be inside a one-way surface and still count as clear of it.
const CATCH_DEPTH: f32 = 2.0;

impl ContactData {
    #[inline(never)]
    pub(super) fn is_caught(&self, context: &NarrowContext, a: &BodyData, b: &BodyData) -> bool {
        let sunk_in_last_step = self.normal.dot(a.travel - b.travel).at_least(0.0);
        let was_clear = self.separation() + sunk_in_last_step > -CATCH_DEPTH * context.slop;
        (self.near || was_clear) && self.meets_solid_sides(context.pieces, context.colliders, [a, b])
    }

    fn meets_solid_sides(
        &self,
        pieces: &Arena<Piece>,
        colliders: &Arena<ColliderData>,
        bodies: [&BodyData; 2],
    ) -> bool {
        let meets = |side: usize, outward: Vec2| {
            let piece = &pieces[self.pieces[side]];
            let solid = piece.convex().and_then(|convex| colliders[piece.collider].solid_side(convex));
            solid.is_none_or(|solid| faces_solid_side(bodies[side].rotation * solid, outward))
        };
        (!self.one_way[0] || meets(0, self.normal)) && (!self.one_way[1] || meets(1, -self.normal))
    }
}

impl Store {
    /// Whether a body is on its way through any one-way surface.
    pub fn is_passing(&self, body: BodyIndex) -> bool {
        self.graph.contact_ends(body).any(|end| self.contacts.get(end.contact()).passing)
    }

    /// Takes another look at contacts that have just begun to pass.
    pub(super) fn review_passes(&mut self, passes: &[ContactChange]) {
        passes.iter().for_each(|pass| self.contacts.get_mut(pass.id).passing = false);
        for &ContactChange { id, was_near, .. } in passes {
            let contact = self.contacts.get(id);
            let is_solid =
                contact.meets_solid_sides(&self.pieces, &self.colliders, contact.bodies.map(|it| &self.bodies[it]));
            let stays = (0..2).any(|side| self.stays_in_front(contact, side, was_near, is_solid));
            let (slop, contact) = (self.settings.slop(), self.contacts.get_mut(id));
            (contact.passing, contact.near) = (!stays, stays && is_solid);
            contact.touching = contact.near && contact.separation() < slop;
        }
    }

    /// Whether the piece on one side is a one-sided line, and the other has come to it from the front.
    fn stays_in_front(&self, contact: &ContactData, side: usize, was_near: bool, is_solid: bool) -> bool {
        let [line, other] = [side, 1 - side].map(|side| &self.pieces[contact.pieces[side]]);
        let (Some(segment), Some(shape), true) =
            (line.convex(), other.convex(), self.colliders[line.collider].one_sided)
        else {
            return false;
        };
        let body = &self.bodies[other.body];
        let middle = self.bodies[line.body].pose().to_local(body.pose().to_world(shape.centroid()));
        let mut contacts =
            self.graph.contact_ends(other.body).map(|end| (self.contacts.get(end.contact()), end.other_side()));
        let is_held =
            was_near || contacts.any(|(it, side)| it.near && self.pieces[it.pieces[side]].collider == line.collider);
        // What has been put there has no travel, and has come from neither side.
        segment.height(1, middle) > 0.0
            && (is_held || is_solid && body.travel != Vec2::ZERO)
            && !self.is_passing(other.body)
    }
}

/// Whether a surface that is solid only from `solid` stops what lies in the direction `outward` of it.
pub(crate) fn faces_solid_side(solid: Vec2, outward: Vec2) -> bool {
    solid.dot(outward) > LEAST_FACING
}
