//! The rules for joints and contacts.

use std::collections::BTreeMap;

use super::are_distinct;
use crate::dynamics::{Activity, ContactData, ContactKind, NONE, Store, Thing, Touch};
use crate::error::{Result, ensure};

impl Store {
    pub(super) fn validate_joints(&self) -> Result<()> {
        ensure(self.joints.lists_free_slots(), "the table of joints is whole")?;
        let body_of = |end: u32| {
            let body = self.joints.holds(end / 2).then(|| self.joints[end / 2].bodies()[end as usize % 2]);
            body.filter(|&body| self.bodies.holds(body))
        };
        ensure(Self::lists_all(&self.body_joints, 2 * self.joints.len(), body_of), "each joint is on its bodies")?;
        for joint in self.joints.indices().map(|index| &self.joints[index]) {
            joint.options.checked(&joint.kind)?;
            joint.kind.checked(self)?;
            let [a, b] = joint.bodies().map(|body| &self.bodies[body]);
            let on_strand = a.strand.is_some() || b.strand.is_some();
            let joins = if on_strand { joint.options.exact } else { joint.bodies()[0] != joint.bodies()[1] };
            ensure(joins, "a joint joins two bodies, and is exact on a strand")?;
            ensure(!joint.is_grip() || matches!(b.owner, Thing::Crawler(_)), "only crawlers have grips")?;
            let together = !(a.is_dynamic() && b.is_dynamic()) || a.is_awake() == b.is_awake();
            ensure(together || self.is_joint_idle(joint), "jointed bodies sleep together")?;
        }
        Ok(())
    }

    pub(super) fn validate_contacts(&self) -> Result<()> {
        let contacts = &self.contacts;
        ensure(contacts.awake <= contacts.items.len(), "the awake contacts exist")?;
        let body_of = |end: u32| contacts.holds(end / 2).then(|| contacts.get(end / 2).bodies[end as usize % 2]);
        ensure(
            Self::lists_all(&self.body_contacts, 2 * contacts.items.len(), body_of),
            "each contact is on its bodies",
        )?;
        let pairs = contacts.items.iter().map(|ContactData { pieces: [a, b], .. }| (a.min(b), a.max(b)));
        ensure(are_distinct(pairs), "two pieces have one contact at most")?;
        for (place, contact) in contacts.items.iter().enumerate() {
            self.validate_contact(contact)?;
            let is_needed = contact.bodies.iter().any(|&body| self.bodies[body].is_awake());
            ensure(place < contacts.awake || !is_needed, "the contacts of an awake body are awake")?;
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
            let rest = [contact.id * 2, contact.id * 2 + 1];
            let adjoin = self.body_contacts.after(contact.bodies[0], rest[0]) == Some(rest[1]);
            ensure(adjoin && contact.kind == ContactKind::Strand, "only a strand touches itself")?;
        }
        let kind_fits = match contact.kind {
            ContactKind::Rigid => a.strand.is_none() && b.strand.is_none() && (a.is_dynamic() || b.is_dynamic()),
            ContactKind::Sensor => a.strand.is_none() && !contact.near,
            ContactKind::Strand => b.strand.is_some(),
        };
        ensure(kind_fits && contact.count <= 2, "a contact is of the kind that its pieces make")?;
        let touches = self.contacts.touches(contact.id);
        let has_touches = contact.kind == ContactKind::Strand;
        ensure(
            touches.iter().all(|touch| has_touches && self.is_on_both(touch, contact)),
            "touches lie on their pieces",
        )
    }

    fn is_on_both(&self, touch: &Touch, contact: &ContactData) -> bool {
        let side = usize::from(touch.side);
        let strand = |side: usize| self.bodies[contact.bodies[side]].strand.as_deref();
        let vertices = || self.pieces[contact.pieces[side]].convex().map_or(0, |convex| convex.count());
        side < 2
            && (touch.point as usize) < strand(side).map_or_else(vertices, |strand| strand.particles.len())
            && strand(1 - side).map_or(touch.link == NONE, |strand| (touch.link as usize) < strand.link_count())
    }

    pub(super) fn validate_tallies(&self) -> Result<()> {
        let journal = &self.journal;
        let is_plain = journal.touches.values().all(|&count| count > 0)
            && journal.changes.iter().all(|(_, change)| matches!(change, -1 | 1));
        let mut balance: BTreeMap<[Thing; 2], i64> = BTreeMap::new();
        for (pair, count) in journal.touches.iter().map(|(&pair, &count)| (pair, count)).chain(journal.changes.clone())
        {
            *balance.entry(pair).or_default() += i64::from(count);
        }
        for contact in self.contacts.items.iter().filter(|contact| contact.touching) {
            let [a, b] = self.owners(contact.bodies);
            *balance.entry([a.min(b), a.max(b)]).or_default() -= i64::from(a != b);
        }
        ensure(is_plain && balance.values().all(|&count| count == 0), "each touch has begun and will end")
    }
}
