//! A crawler's contacts. Those with the ground under its feet are kept from the solver. The track already holds it off
//! that ground, and they would resist the chord of a stride, which cuts into every crest.

use super::CrawlerData;
use super::surface::Spot;
use super::walk::Attachment;
use crate::dynamics::{BodyData, BodyIndex, BodyKind, Store};
use crate::math::Vec2;

/// The cosine of 26°. A contact with its own ground whose normal is this near to the track's is no obstacle.
const SAME_SURFACE: f32 = 0.9;
/// The cosine of 0.8°. A contact with a link whose normal is this near to the track's only repeats the grip.
const SAME_POINT: f32 = 0.9999;

impl CrawlerData {
    /// Whether a body that passes the test touches it, or is about to.
    pub(super) fn is_near(&self, store: &Store, is_of_sort: impl Fn(&BodyData) -> bool) -> bool {
        store.graph.contact_ends(self.disc.body).any(|end| {
            let contact = store.contacts.get(end.contact());
            contact.near && is_of_sort(&store.bodies[contact.bodies[end.other_side()]])
        })
    }

    /// Whether the solver has to keep it off anything.
    pub(super) fn is_obstructed(&self, store: &Store) -> bool {
        store.graph.contact_ends(self.disc.body).any(|end| store.contacts.get(end.contact()).is_constraint())
    }

    /// Keeps from the solver the contacts that lie under a stride to `end`.
    pub(super) fn mark_underfoot(&self, store: &mut Store, attachment: &Attachment, end: &Spot) {
        if attachment.stride.glides {
            return store.mark_underfoot(self.disc.body, |_, _, _| true);
        }
        let is_like =
            |normal: Vec2, cosine| [&attachment.spot, end].iter().any(|spot| spot.normal.single().dot(normal) > cosine);
        let keys = self.track.between(self.arc_length, attachment.stride.to).map(|stretch| stretch.key);
        store.mark_underfoot(self.disc.body, |store, piece, normal| {
            let (body, is_static) =
                (store.pieces[piece].body, |body: BodyIndex| store.bodies[body].kind == BodyKind::Static);
            let is_own_ground = body == end.key.body || is_static(body) && is_static(end.key.body);
            keys.clone().any(|key| key.piece == piece) || is_own_ground && is_like(normal, SAME_SURFACE)
        });
        // Other links are kept wherever they don't hinder the stride, or a rope would fold into the disc from behind.
        let chord = attachment.stride.forward * attachment.stride.length;
        store.drop_particle_contacts(self.disc.body, |body, particle_contact| {
            let hinders = particle_contact.normal.dot(chord) < 0.0
                && particle_contact.separation + particle_contact.normal.dot(chord) < 0.0;
            keys.clone().any(|key| key.body == body && key.link == particle_contact.link)
                || keys.clone().any(|key| key.body == body)
                    && is_like(particle_contact.normal, if hinders { SAME_SURFACE } else { SAME_POINT })
        });
    }
}
