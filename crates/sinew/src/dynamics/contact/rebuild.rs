//! Makes the contacts of a saved world that has lost them, or of one whose boxes have all moved, so that no sleeper wakes
//! and no touch begins or ends.

use super::edit::Candidate;
use super::{ContactData, ContactKind, NarrowPhase, PairSearch};
use crate::dynamics::{PieceIndex, Settings, Store};
use crate::math::Real;
use crate::simd::Simd;
use crate::sort;
use crate::workers::Workers;

/// The slops within which the separations of two points differ only by rounding.
const LEVEL: f32 = 0.01;

/// Two pieces whose contact is near or touching. Their shapes alone don't tell: a touch lasts beyond the distance at which
/// it begins, and a one-way surface holds what it has caught however deep that sinks.
#[derive(Clone, Copy)]
pub(crate) struct ClosePair {
    pub pieces: [PieceIndex; 2],
    pub touching: bool,
    /// The normal force. Without it a tall stack would sag and bounce, and what rolls would seem to strike anew.
    pub force: f32,
    /// The force of friction between rigid pieces, which is the same in either order. Without it what leans would slip.
    pub friction: f32,
}

impl Store {
    pub fn close_pairs(&self) -> impl Iterator<Item = ClosePair> {
        let close = self.contacts.items.iter().filter(|contact| contact.near || contact.touching);
        close.map(|contact| ClosePair {
            pieces: contact.pieces,
            touching: contact.touching,
            force: contact.force(&self.settings),
            friction: contact.friction_impulse / self.settings.substep(),
        })
    }

    /// Makes and updates the contacts of a store that has none, and in whose broad phase every box is new.
    pub fn rebuild_contacts(&mut self, mut known: Vec<ClosePair>) {
        known.iter_mut().for_each(|pair| pair.pieces.sort_unstable());
        sort::by_key(&mut known, |pair| pair.pieces);
        let find = |[a, b]: [PieceIndex; 2]| {
            let found = known.binary_search_by_key(&[a.min(b), a.max(b)], |pair| pair.pieces);
            found.ok().map(|index| known[index])
        };

        self.insert_missing_contacts();
        for index in 0..self.contacts.items.len() {
            let contact = &mut self.contacts.items[index];
            if let Some(pair) = find(contact.pieces) {
                contact.near = contact.kind != ContactKind::Sensor;
                self.note_near(self.contacts.items[index].id, false);
                self.set_touching(index, pair.touching);
            }
        }
        // A pair that was apart may be just near when it is found anew. That must not wake a sleeper before the next step.
        let may_wake = |contact: &&ContactData| {
            let [a, b] = contact.bodies.map(|body| &self.bodies[body]);
            !contact.near
                && contact.kind != ContactKind::Sensor
                && (a.is_asleep() && b.wakes(a) || b.is_asleep() && a.wakes(b))
        };
        let deferred = Vec::from_iter(self.contacts.items.iter().filter(may_wake).map(|contact| contact.id));
        deferred.iter().for_each(|&id| self.contacts.set_awake(id, false));
        NarrowPhase::default().update(self, &Workers::alone(Simd::Scalar));
        deferred.iter().for_each(|&id| self.contacts.set_awake(id, true));

        let is_asleep = |store: &Self, index: usize| {
            !store.contacts.items[index].bodies.iter().any(|&body| store.bodies[body].is_awake())
        };
        for index in 0..self.contacts.items.len() {
            let contact = &mut self.contacts.items[index];
            let pair = find(contact.pieces);
            contact.set_force(pair.map_or(0.0, |pair| pair.force), &self.settings);
            let friction = pair.filter(|_| contact.count > 0).map_or(0.0, |pair| pair.friction);
            contact.friction_impulse = friction * self.settings.substep();
            let contact = *contact;
            match pair {
                _ if !is_asleep(self, index) => {}
                // No step would have looked at it.
                Some(pair) => self.set_touching(index, pair.touching),
                // Something has been put where a sleeper lies since the last step.
                None if contact.touching => contact.bodies.into_iter().for_each(|body| self.wake(body)),
                None => {}
            }
        }
        self.rest_contacts_of_sleepers();
    }

    /// Makes the contacts fit a broad phase in which every box is new.
    pub fn match_contacts_to_boxes(&mut self) {
        let bounds = |piece| self.broad_phase.bounds(piece);
        let parted = self.contacts.items.iter().filter(|it| !bounds(it.pieces[0]).overlaps(bounds(it.pieces[1])));
        parted.map(|contact| contact.id).collect::<Vec<_>>().into_iter().for_each(|id| self.remove_contact(id));
        self.insert_missing_contacts();
        self.rest_contacts_of_sleepers();
    }

    fn rest_contacts_of_sleepers(&mut self) {
        for index in (0..self.contacts.items.len()).rev() {
            let &ContactData { id, bodies, .. } = &self.contacts.items[index];
            if !bodies.iter().any(|&body| self.bodies[body].is_awake()) {
                self.contacts.set_awake(id, false);
            }
        }
    }

    /// All that it makes are awake, whatever their bodies are.
    fn insert_missing_contacts(&mut self) {
        let mut candidates = PairSearch::default().find_candidates(self);
        let has_contact = |it: &Candidate| self.has_contact(it.pieces);
        candidates
            .extend(self.bodies.indices().flat_map(|body| self.self_candidates(body)).filter(|it| !has_contact(it)));
        for mut candidate in candidates {
            candidate.disturbs = false;
            self.insert_contact(&candidate);
        }
    }

    fn set_touching(&mut self, dense_index: usize, touching: bool) {
        let contact = &mut self.contacts.items[dense_index];
        if std::mem::replace(&mut contact.touching, touching) != touching {
            contact.invalidate();
            let ContactData { pieces, kind, .. } = *contact;
            self.record_touch(pieces, kind, touching);
        }
    }
}

impl ContactData {
    /// The normal force that it ended the last step with or, on a strand, the mean over that step.
    pub(super) fn force(&self, settings: &Settings) -> f32 {
        match self.kind {
            ContactKind::Strand => self.total_impulses[0] * settings.rate,
            _ => (self.points[0].impulse + self.points[1].impulse) / settings.substep(),
        }
    }

    /// Rigid points are warm-started with it. They are springs, so each takes a part that goes with its overlap.
    /// A strand's contact only notes that it is loaded.
    pub(super) fn set_force(&mut self, force: f32, settings: &Settings) {
        if self.kind == ContactKind::Strand {
            self.total_impulses[0] = force * settings.step();
        }
        let level = self.separation().at_least(0.0) + LEVEL * settings.slop();
        let overlaps = self.points.map(|point| (level - point.separation).at_least(0.0));
        for (point, overlap) in overlaps.into_iter().enumerate().take(self.count.into()) {
            let part = force * (overlap / (overlaps[0] + overlaps[1]).at_least(f32::MIN_POSITIVE));
            (self.points[point].impulse, self.total_impulses[point]) =
                (part * settings.substep(), part * settings.step());
        }
    }
}
