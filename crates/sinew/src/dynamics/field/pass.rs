//! What fields do in each step besides gravity: they wake what they move over, and blow on what is in their air.

use crate::dynamics::{BodyIndex, ContactKind, PieceIndex, PieceShape, Store};
use crate::math::Vec2;

/// A gravity that moves a thing less than a slop in this many seconds is none to speak of.
const PATIENCE: f32 = 10.0;

/// A buffer that is kept from step to step.
#[derive(Default)]
pub(crate) struct FieldPass {
    /// The pieces that a wind touches, each after its body.
    blown: Vec<(BodyIndex, PieceIndex)>,
}

impl FieldPass {
    /// To be called before contacts are updated, so that what it wakes has its own brought up to date.
    pub fn wake(store: &mut Store) {
        for index in 0..if store.has_fields() { store.contacts.awake_count } else { 0 } {
            let Some([field, piece]) = store.in_field(index) else { continue };
            let carrier = &store.bodies[store.pieces[field].body];
            // One that is itself coming to rest must not count, or two could keep each other awake.
            if carrier.rest_time == 0.0 && (carrier.travel != Vec2::ZERO || carrier.turn != 0.0) {
                store.wake(store.pieces[piece].body);
            }
        }
    }

    pub fn blow(&mut self, store: &mut Store) {
        if !store.has_fields() {
            return;
        }
        self.blown.clear();
        for [field, piece] in (0..store.contacts.awake_count).filter_map(|index| store.in_field(index)) {
            let (field, body) = (&store.colliders[store.pieces[field].collider].field, store.pieces[piece].body);
            if field.as_ref().is_some_and(|data| data.field.wind.is_some()) && store.bodies[body].is_awake() {
                self.blown.push((body, piece));
            }
        }
        self.blown.sort_unstable();
        self.blown.dedup();
        for blown in self.blown.chunk_by(|a, b| a.0 == b.0) {
            let (body, pieces) = (blown[0].0, blown.iter().map(|&(_, piece)| piece));
            for piece in pieces.clone() {
                match store.pieces[piece].shape.clone() {
                    PieceShape::Span(links) => store.blow_on_links(body, links),
                    PieceShape::Convex(_) => store.ensure_seams(piece),
                }
            }
            if store.bodies[body].strand.is_none() {
                store.blow_on_rigid(body, pieces);
            }
        }
    }
}

impl Store {
    /// If a contact is the touch of a field and a dynamic body: the field's piece, and the body's.
    fn in_field(&self, dense_index: usize) -> Option<[PieceIndex; 2]> {
        let contact = &self.contacts.items[dense_index];
        if contact.kind != ContactKind::Sensor || !contact.touching {
            return None;
        }
        let side = contact.pieces.iter().position(|&piece| self.is_field(piece))?;
        self.bodies[contact.bodies[1 - side]].is_dynamic().then_some([contact.pieces[side], contact.pieces[1 - side]])
    }

    pub fn is_field(&self, piece: PieceIndex) -> bool {
        self.colliders[self.pieces[piece].collider].field.is_some()
    }

    /// Whether fields would get a body going if nothing held it, however slowly. What floats is held by its fluid.
    pub fn is_moved_by_fields(&self, index: BodyIndex) -> bool {
        if !self.has_fields() {
            return false;
        }
        let (body, settings) = (&self.bodies[index], &self.settings);
        let exceeds = |vector: Vec2, least: f32| self.unlocked_part(index, vector).length() > least;
        let falls =
            |gravity: Vec2| exceeds(gravity * body.gravity_scale, 2.0 * settings.slop() / (PATIENCE * PATIENCE));
        let touches = |test: &dyn Fn(PieceIndex) -> bool| {
            let mut contacts = self.graph.contact_ends(index).map(|end| self.contacts.get(end.contact()));
            contacts.any(|contact| contact.touching && contact.pieces.into_iter().any(test))
        };
        let is_blown = self.air_at(body.centre, Some(index)).is_some_and(|air| {
            air.drag > 0.0 && exceeds(air.velocity, settings.sleep_speed) && touches(&|piece| self.is_field(piece))
        });
        (is_blown || self.field_gravity(body.centre, Some(index)).is_some_and(falls))
            && !touches(&|piece| self.fluid_of(piece).is_some())
    }
}
