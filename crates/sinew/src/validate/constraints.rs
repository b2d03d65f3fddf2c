//! The rules for joints and contacts.

use std::hash::Hash;

use super::are_distinct;
use crate::dynamics::{Activity, ContactData, ContactEnd, ContactKind, JointEnd, NONE, ParticleContact, Store, Thing};
use crate::dynamics::{GROUND, Touch, TouchCounter};
use crate::error::{Result, ensure};

impl Store {
    pub(super) fn validate_joints(&self) -> Result<()> {
        ensure(self.joints.lists_free_slots(), "the table of joints is whole")?;
        let body_of = |end: JointEnd| {
            let body = self.joints.holds(end.joint()).then(|| self.joints[end.joint()].bodies()[end.side()]);
            body.filter(|&body| self.bodies.holds(body))
        };
        ensure(
            Self::lists_all(self.graph.body_joints(), 2 * self.joints.len(), body_of),
            "each joint is on its bodies",
        )?;
        for joint in self.joints.indices().map(|index| &self.joints[index]) {
            joint.options.checked(&joint.kind)?;
            joint.kind.checked(self)?;
            let [a, b] = joint.bodies().map(|body| &self.bodies[body]);
            let on_strand = a.strand.is_some() || b.strand.is_some();
            let joins = if on_strand { joint.options.exact } else { joint.bodies()[0] != joint.bodies()[1] };
            ensure(joins, "a joint joins two bodies, and is exact on a strand")?;
            ensure(!joint.is_grip() || matches!(b.owner, Thing::Crawler(_)), "only crawlers have grips")?;
            ensure(!joint.is_bead() || self.is_rope(joint.bodies()[0]), "a bead is on a rope")?;
            let holds_a_body = joint.bodies()[0] == GROUND && matches!(b.owner, Thing::Body(_));
            ensure(!joint.is_axis_lock() || holds_a_body, "a lock holds a body to the ground")?;
            let together = !(a.is_dynamic() && b.is_dynamic()) || a.is_awake() == b.is_awake();
            ensure(together || self.is_joint_idle(joint), "jointed bodies sleep together")?;
        }
        Ok(())
    }

    pub(super) fn validate_contacts(&self) -> Result<()> {
        let contacts = &self.contacts;
        ensure(contacts.awake_count <= contacts.items.len(), "the awake contacts exist")?;
        let body_of =
            |end: ContactEnd| contacts.holds(end.contact()).then(|| contacts.get(end.contact()).bodies[end.side()]);
        ensure(
            Self::lists_all(self.graph.body_contacts(), 2 * contacts.items.len(), body_of),
            "each contact is on its bodies",
        )?;
        let pairs = contacts.items.iter().map(|ContactData { pieces: [a, b], .. }| (a.min(b), a.max(b)));
        ensure(are_distinct(pairs), "two pieces have one contact at most")?;
        for (dense_index, contact) in contacts.items.iter().enumerate() {
            self.validate_contact(contact)?;
            let is_needed = contact.bodies.iter().any(|&body| self.bodies[body].is_awake());
            ensure(dense_index < contacts.awake_count || !is_needed, "the contacts of an awake body are awake")?;
        }
        Ok(())
    }

    fn validate_contact(&self, contact: &ContactData) -> Result<()> {
        for (piece, body) in contact.pieces.into_iter().zip(contact.bodies) {
            let is_there = self.pieces.holds(piece) && self.pieces[piece].body == body;
            ensure(
                is_there && self.bodies[body].activity != Activity::Disabled,
                "a contact is between enabled pieces",
            )?;
        }
        let [a, b] = contact.bodies.map(|body| &self.bodies[body]);
        if contact.bodies[0] == contact.bodies[1] {
            let rest = [0, 1].map(|side| ContactEnd::new(contact.id, side));
            let adjoin = self.graph.body_contacts().after(contact.bodies[0], rest[0]) == Some(rest[1]);
            ensure(adjoin && contact.kind == ContactKind::Strand, "only a strand touches itself")?;
        }
        let kind_fits = match contact.kind {
            ContactKind::Rigid => a.strand.is_none() && b.strand.is_none() && (a.is_dynamic() || b.is_dynamic()),
            ContactKind::Sensor => a.strand.is_none() && !contact.near,
            ContactKind::Strand => b.strand.is_some(),
        };
        ensure(kind_fits && contact.count <= 2, "a contact is of the kind that its pieces make")?;
        let particle_contacts = self.contacts.particle_contacts(contact.id);
        let is_strand = contact.kind == ContactKind::Strand;
        ensure(
            particle_contacts.iter().all(|particle_contact| is_strand && self.is_on_both(particle_contact, contact)),
            "touches lie on their pieces",
        )
    }

    fn is_on_both(&self, particle_contact: &ParticleContact, contact: &ContactData) -> bool {
        let side = usize::from(particle_contact.side);
        let strand = |side: usize| self.bodies[contact.bodies[side]].strand.as_deref();
        let vertices = || self.pieces[contact.pieces[side]].convex().map_or(0, |convex| convex.count());
        side < 2
            && (particle_contact.point as usize) < strand(side).map_or_else(vertices, |strand| strand.boundary().len())
            && strand(1 - side)
                .map_or(particle_contact.link == NONE, |strand| (particle_contact.link as usize) < strand.link_count())
    }

    pub(super) fn validate_touch_counts(&self) -> Result<()> {
        let touching = self.contacts.items.iter().filter(|contact| contact.touching);
        let touch = |contact: &ContactData| self.touch_of(contact.pieces, contact.kind);
        let with_own_events = touching.clone().filter(|contact| self.has_own_events(contact.pieces));
        let add_up = counts_add_up(&self.events.thing_touches, touching.filter_map(touch))
            && counts_add_up(&self.events.collider_touches, with_own_events.filter_map(touch));
        ensure(add_up, "each touch has begun and will end")
    }
}

/// Whether a counter, with its changes, comes to these touches.
fn counts_add_up<K: Copy + Eq + Hash + From<Touch>>(
    counter: &TouchCounter<K>,
    touches: impl Iterator<Item = Touch>,
) -> bool {
    let is_plain = counter.counts.values().all(|&count| count > 0)
        && counter.changes.iter().all(|(_, change)| matches!(change, -1 | 1));
    let changes = counter.changes.iter().copied().chain(touches.map(|touch| (touch, -1)));
    let mut balance = counter.counts.clone();
    for (touch, change) in changes {
        let count = balance.entry(touch.into()).or_default();
        *count = count.saturating_add(change);
    }
    is_plain && balance.values().all(|&count| count == 0)
}
