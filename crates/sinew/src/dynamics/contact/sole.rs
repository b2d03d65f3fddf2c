//! A crawler that walks alone on static ground needs no contacts with that ground, and they would cost more than all
//! the rest of its step. It keeps just one, its *sole*, which is never solved. The sole is moved along under it, so
//! that events and `World::contacts` still report the touch.

use super::{ContactData, ContactKind, RigidPoint};
use crate::collision::Mobility;
use crate::dynamics::{BodyIndex, BodyKind, ContactEnd, ContactIndex, PieceIndex, Store};
use crate::math::Vec2;

impl Store {
    /// One of a disc's solid contacts with static ground.
    fn contact_with_ground(&self, body: BodyIndex) -> Option<ContactIndex> {
        self.graph.contact_ends(body).map(ContactEnd::contact).find(|&id| {
            let contact = self.contacts.get(id);
            contact.kind == ContactKind::Rigid && self.bodies[contact.bodies[0]].kind == BodyKind::Static
        })
    }

    /// Takes a disc's contacts with static ground away, or gives them back. The disc's box must be as it was when pairs
    /// were last found, or some pairs would be found twice.
    pub fn set_on_sole(&mut self, disc: PieceIndex, skips_static_contacts: bool) {
        let body = self.pieces[disc].body;
        if std::mem::replace(&mut self.bodies[body].skips_static_contacts, skips_static_contacts)
            == skips_static_contacts
        {
            return;
        }
        if skips_static_contacts {
            while let Some(id) = self.contact_with_ground(body) {
                self.remove_contact(id);
            }
            return;
        }
        let mut near = Vec::new();
        self.broad_phase.query(self.broad_phase.bounds(disc), Some(Mobility::Fixed), |piece| near.push(piece));
        near.sort_unstable();
        for piece in near {
            let is_new =
                self.graph.contact_ends(body).all(|end| !self.contacts.get(end.contact()).pieces.contains(&piece));
            if let Some(candidate) = self.candidate([piece, disc]).filter(|_| is_new) {
                self.insert_contact(&candidate);
            }
        }
    }

    /// Puts a disc's sole on a static piece, whose surface has this normal where the two touch.
    pub fn place_sole(&mut self, disc: PieceIndex, piece: PieceIndex, normal: Vec2) {
        let (pieces, bodies) = ([piece, disc], [piece, disc].map(|piece| self.pieces[piece].body));
        let collider = |piece: PieceIndex| self.pieces[piece].collider;
        let old = self.contact_with_ground(bodies[1]);
        let id = old.filter(|&id| collider(self.contacts.get(id).pieces[0]) == collider(piece)).unwrap_or_else(|| {
            old.into_iter().for_each(|id| self.remove_contact(id));
            let one_way = [self.colliders[self.pieces[piece].collider].is_one_way(), false];
            let contact = ContactData::new(ContactKind::Rigid, bodies, pieces, one_way);
            self.link_contact(contact, self.combined_material(pieces))
        });
        if !self.contacts.get(id).touching {
            self.record_touch(pieces, ContactKind::Rigid, true);
        }
        let [ground, body] = bodies.map(|body| &self.bodies[body]);
        let (radius, arm) = (body.max_extent, body.centre - normal * body.max_extent - ground.centre);
        let point = RigidPoint { arm_cross_normal: [arm.cross(normal), 0.0], separation: 0.0, impulse: 0.0 };
        let contact = self.make_sole(id);
        (contact.touching, contact.passing) = (true, false);
        (contact.pieces, contact.normal, contact.arm_dot_normal) = (pieces, normal, [arm.dot(normal), -radius]);
        (contact.count, contact.points) = (1, [point, RigidPoint::UNUSED]);
        contact.invalidate();
    }
}
