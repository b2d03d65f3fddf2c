//! Copies of bodies that belong to no world.

use super::Move;
use crate::dynamics::{
    Activity, BodyData, BodyId, BodyIndex, ColliderData, PieceShape, Store, StrandProperties, Thing,
};

#[derive(Clone)]
pub(crate) struct BodyCopy {
    pub data: BodyData,
    /// Of a rigid body.
    colliders: Vec<(ColliderData, Vec<PieceShape>)>,
    /// Of a strand.
    properties: Option<StrandProperties>,
}

impl BodyCopy {
    pub fn piece_count(&self) -> usize {
        self.colliders.iter().map(|(_, shapes)| shapes.len()).sum()
    }
}

impl Store {
    pub fn copy_body(&self, body: BodyIndex) -> BodyCopy {
        let collider = |collider| {
            let shapes = self.collider_pieces.of(collider).map(|piece| self.pieces[piece].shape.clone());
            (self.colliders[collider].clone(), shapes.collect())
        };
        let data = BodyData { skips_static_contacts: false, ..self.bodies[body].clone() };
        let properties = data.strand.as_ref().map(|_| self.properties_of(body));
        BodyCopy { data, colliders: self.body_colliders.of(body).map(collider).collect(), properties }
    }

    /// Adds a copy as part of `owner`, or as a thing of its own.
    pub fn insert_copy(&mut self, copy: &BodyCopy, owner: Option<Thing>, shift: &Move) -> BodyIndex {
        let owner = owner.unwrap_or(BodyId(self.bodies.next_key()).into());
        let (mut data, enabled) = (BodyData { owner, ..copy.data.clone() }, copy.data.activity != Activity::Disabled);
        shift.body(&mut data);
        if let Some((strand, properties)) = data.strand.take().zip(copy.properties) {
            let body = self.add_strand(owner, *strand, properties);
            self.set_enabled(body, enabled);
            return body;
        }
        let body = self.insert_body(data, enabled);
        for (collider, shapes) in &copy.colliders {
            self.insert_collider(body, collider.clone(), shapes.iter().cloned());
        }
        body
    }
}
