//! A crawler's contacts. Those with the ground under its feet are kept from the solver. The track already holds it off
//! that ground, and they would resist the chord of a stride, which cuts into every crest. Those with a
//! strand are only slackened.

use super::CrawlerData;
use super::surface::Spot;
use super::terrain::Terrain;
use super::walk::Attachment;
use crate::dynamics::{BodyData, BodyIndex, BodyKind, Store};
use crate::math::{Real, Vec2};

/// The cosine of 26°. A contact with its own ground whose normal is this near to the track's is no obstacle.
const SAME_SURFACE: f32 = 0.9;
/// The cosine of 0.8°. A contact with a link whose normal is this near to the track's only repeats the grip.
const SAME_POINT: f32 = 0.9999;
/// The slops by which ground that moves may get into the disc before its contact acts, and the most radii.
const PLAY: f32 = 2.0;
const MAX_PLAY: f32 = 0.1;
/// The most radii by which a stride's chord may cut into a link besides.
const MAX_CUT: f32 = 0.5;

impl Terrain<'_> {
    /// How far ground that moves may get into the disc before its contact acts.
    pub fn play(&self) -> f32 {
        (PLAY * self.store.settings.slop()).at_most(MAX_PLAY * self.disc.radius)
    }
}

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
            return store.mark_underfoot(self.disc.body, |_, _, _, _| true);
        }
        let is_like =
            |normal: Vec2, cosine| [&attachment.spot, end].iter().any(|spot| spot.normal.single().dot(normal) > cosine);
        let play = Terrain::new(store, &self.disc).play();
        let keys = self.track.between(self.arc_length, attachment.stride.to).map(|stretch| stretch.key);
        let chord = attachment.stride.forward * attachment.stride.length;
        store.mark_underfoot(self.disc.body, |store, piece, normal, separation| {
            let (body, is_static) =
                (store.pieces[piece].body, |body: BodyIndex| store.bodies[body].kind == BodyKind::Static);
            // The far side of a static hollow leaves the stride alone, and must stop a crawler that is pushed into it.
            let repeats_grip = normal.dot(attachment.stride.forward.perp()) >= SAME_SURFACE;
            let hinders = separation + normal.dot(chord) <= -0.1 * play;
            // A loose body in the middle of a stride is not held at all.
            let is_loose = store.bodies[body].is_dynamic() && body != end.key.body && body != attachment.spot.key.body;
            if is_loose || is_static(body) && !repeats_grip && !hinders {
                return false;
            }
            let is_own_ground = body == end.key.body || is_static(body) && is_static(end.key.body);
            // The grip holds one body, with a limited force. Another that is underfoot could press on into the disc.
            ([body, attachment.spot.key.body, end.key.body].into_iter().all(is_static) || separation > -play)
                && (keys.clone().any(|key| key.piece == piece) || is_own_ground && is_like(normal, SAME_SURFACE))
        });
        // Links can turn or fold into the disc within a step, so those underfoot stay, with room for the stride.
        store.slacken_particle_contacts(self.disc.body, |body, particle_contact| {
            let closing = -particle_contact.normal.dot(chord);
            let hinders = closing > 0.0 && particle_contact.separation < closing;
            let is_underfoot = keys.clone().any(|key| key.body == body && key.link == particle_contact.link)
                || keys.clone().any(|key| key.body == body)
                    && is_like(particle_contact.normal, if hinders { SAME_SURFACE } else { SAME_POINT });
            // A stride of length `s` turns by at most `s/r`, so what is underfoot closes in by no more than `s²/r`.
            let closing = closing.at_most(chord.length_squared() / self.disc.radius);
            if is_underfoot { closing.between(0.0, MAX_CUT * self.disc.radius) + play } else { 0.0 }
        });
    }
}
