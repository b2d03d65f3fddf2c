//! A crawler's contacts. Those with the ground under its feet are taken from the solver: the track answers for that, and
//! a chord cuts into every crest, which they would resist.

use super::CrawlerData;
use super::surface::Spot;
use super::walk::Hold;
use crate::dynamics::{BodyData, BodyKind, Store};
use crate::math::Vec2;

/// A contact with its own ground whose normal is within the angle of this cosine of the track's is no obstacle.
const SAME_SURFACE: f32 = 0.9;
/// Within the angle of this cosine, under 1°, a link's touch only repeats the grip.
const SAME_POINT: f32 = 0.9999;

impl CrawlerData {
    /// Whether a body of some sort touches it, or is about to.
    pub(super) fn touches(&self, store: &Store, is_of_sort: impl Fn(&BodyData) -> bool) -> bool {
        store.body_contacts.of(self.build.body).any(|end| {
            let contact = store.contacts.get(end / 2);
            contact.near && is_of_sort(&store.bodies[contact.bodies[1 - end as usize % 2]])
        })
    }

    /// Whether the solver has to keep it off anything.
    pub(super) fn is_obstructed(&self, store: &Store) -> bool {
        store.body_contacts.of(self.build.body).any(|end| store.contacts.get(end / 2).is_constraint())
    }

    /// Excuses the contacts that lie under a stride to `end`.
    pub(super) fn excuse_contacts(&self, store: &mut Store, hold: &Hold, end: &Spot) {
        if hold.stride.glides {
            return store.mark_underfoot(self.build.body, |_, _, _| true);
        }
        let is_like =
            |normal: Vec2, cosine| [&hold.spot, end].iter().any(|spot| spot.normal.single().dot(normal) > cosine);
        let sites = self.track.between(self.place, hold.stride.to).map(|stretch| stretch.site);
        store.mark_underfoot(self.build.body, |store, piece, normal| {
            let (body, is_static) = (store.pieces[piece].body, |body: u32| store.bodies[body].kind == BodyKind::Static);
            let is_own_ground = body == end.site.body || is_static(body) && is_static(end.site.body);
            sites.clone().any(|site| site.piece == piece) || is_own_ground && is_like(normal, SAME_SURFACE)
        });
        // Other links are kept wherever they don't hinder the stride, or a rope would fold into the disc from behind.
        let chord = hold.stride.forward * hold.stride.length;
        store.drop_touches(self.build.body, |body, touch| {
            let hinders = touch.normal.dot(chord) < 0.0 && touch.separation + touch.normal.dot(chord) < 0.0;
            sites.clone().any(|site| site.body == body && site.link == touch.link)
                || sites.clone().any(|site| site.body == body)
                    && is_like(touch.normal, if hinders { SAME_SURFACE } else { SAME_POINT })
        });
    }
}
