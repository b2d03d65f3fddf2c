//! A crawler that walks alone on static ground needs no contacts with that: they would cost more than all the rest of its
//! step. It keeps one, its *sole*, which is moved along under it for the sake of events and of those who ask.

use super::{ContactData, ContactKind, ContactPoint};
use crate::collision::Mobility;
use crate::dynamics::{BodyKind, Store};
use crate::math::Vec2;

impl Store {
    /// One of a disc's solid contacts with static ground.
    fn contact_with_ground(&self, body: u32) -> Option<u32> {
        self.body_contacts.of(body).map(|end| end / 2).find(|&id| {
            let contact = self.contacts.get(id);
            contact.kind == ContactKind::Rigid && self.bodies[contact.bodies[0]].kind == BodyKind::Static
        })
    }

    /// Takes a disc's contacts with static ground away, or gives them back. Its box must be as it was when pairs were
    /// last found, or some would be found twice.
    pub fn set_on_sole(&mut self, disc: u32, on_sole: bool) {
        let body = self.pieces[disc].body;
        if std::mem::replace(&mut self.bodies[body].on_sole, on_sole) == on_sole {
            return;
        }
        if on_sole {
            while let Some(id) = self.contact_with_ground(body) {
                self.remove_contact(id);
            }
            return;
        }
        let mut near = Vec::new();
        self.broad_phase.query(self.broad_phase.bounds(disc), Some(Mobility::Fixed), |piece| near.push(piece));
        near.sort_unstable();
        for piece in near {
            let is_new = self.body_contacts.of(body).all(|end| !self.contacts.get(end / 2).pieces.contains(&piece));
            if let Some(candidate) = self.candidate([piece, disc]).filter(|_| is_new) {
                self.insert_contact(&candidate);
            }
        }
    }

    /// Puts a disc's sole on a static piece, whose surface has this normal where the two touch.
    pub fn place_sole(&mut self, disc: u32, piece: u32, normal: Vec2) {
        let (pieces, bodies) = ([piece, disc], [piece, disc].map(|piece| self.pieces[piece].body));
        let collider = |piece: u32| self.pieces[piece].collider;
        let old = self.contact_with_ground(bodies[1]);
        let id = old.filter(|&id| collider(self.contacts.get(id).pieces[0]) == collider(piece)).unwrap_or_else(|| {
            old.into_iter().for_each(|id| self.remove_contact(id));
            let one_way = self.colliders[self.pieces[piece].collider].is_one_way();
            self.link_contact(ContactData::new(ContactKind::Rigid, bodies, pieces, self.blend_of(pieces), one_way))
        });
        if !self.contacts.get(id).touching {
            self.journal.touch(self.owners(bodies), true);
        }
        let [ground, body] = bodies.map(|body| &self.bodies[body]);
        let (radius, arm) = (body.reach, body.centre - normal * body.reach - ground.centre);
        let point = ContactPoint { levers: [arm.cross(normal), 0.0], separation: 0.0, impulse: 0.0 };
        let contact = self.contacts.get_mut(id);
        self.graph_changed |= contact.is_constraint();
        (contact.near, contact.touching, contact.underfoot, contact.passing) = (true, true, true, false);
        (contact.pieces, contact.normal, contact.heights) = (pieces, normal, [arm.dot(normal), -radius]);
        (contact.count, contact.points) = (1, [point, ContactPoint::UNUSED]);
        contact.invalidate();
    }
}
