//! Sleep. Things that touch or are jointed fall asleep together and wake together, and cost nothing in between.

use super::{Activity, BodyKind, Event, Store};

impl Store {
    /// Wakes a body with all that fell asleep with it, and restarts its wait for sleep.
    pub fn wake(&mut self, body: u32) {
        self.bodies[body].rest_time = 0.0;
        let mut sleeper = body;
        while let Activity::Asleep { next } = self.bodies[sleeper].activity {
            self.enlist(sleeper);
            self.note_once(Event::Wake { thing: self.bodies[sleeper].owner });
            sleeper = next;
        }
    }

    /// Wakes a body and all that it touches or holds. Those next to a static body are in no island with it.
    pub fn wake_around(&mut self, body: u32) {
        self.wake(body);
        let mut next = self.body_contacts.first(body);
        while let Some(end) = next {
            let contact = self.contacts.get(end / 2);
            if contact.near || contact.touching {
                self.wake(contact.bodies[1 - end as usize % 2]);
            }
            next = self.body_contacts.after(body, end);
        }
        self.wake_jointed(body);
    }

    pub fn wake_jointed(&mut self, body: u32) {
        let mut next = self.body_joints.first(body);
        while let Some(end) = next {
            self.wake(self.joints[end / 2].anchors[1 - end as usize % 2].body);
            next = self.body_joints.after(body, end);
        }
    }

    pub fn wake_all(&mut self) {
        for body in 0..self.bodies.items.len() as u32 {
            if self.bodies.holds(body) {
                self.wake(body);
            }
        }
    }

    /// Puts an island of awake bodies to sleep.
    pub fn put_to_sleep(&mut self, island: &[u32]) {
        for (&body, &next) in island.iter().zip(island.iter().cycle().skip(1)) {
            self.delist(body, Activity::Asleep { next });
            self.bodies[body].halt();
            self.note_once(Event::Sleep { thing: self.bodies[body].owner });
        }
        for &body in island {
            for end in self.body_contacts.of(body) {
                if !self.contacts.get(end / 2).bodies.iter().any(|&body| self.bodies[body].is_awake()) {
                    self.contacts.set_awake(end / 2, false);
                }
            }
        }
    }

    /// Makes a body that is not awake one that steps move, unless it is static.
    pub(super) fn enlist(&mut self, body: u32) {
        let data = &mut self.bodies[body];
        if data.kind == BodyKind::Static {
            data.activity = Activity::Fixed;
            return;
        }
        data.activity = Activity::Awake { place: self.awake.len() as u32 };
        data.rest_time = 0.0;
        self.awake.push(body);
        self.graph_changed = true;
        for end in self.body_contacts.of(body) {
            self.contacts.set_awake(end / 2, true);
        }
    }

    /// Takes a body that is not asleep out of those that steps move.
    pub(super) fn delist(&mut self, body: u32, activity: Activity) {
        if let Activity::Awake { place } = std::mem::replace(&mut self.bodies[body].activity, activity) {
            self.awake.swap_remove(place as usize);
            if let Some(&moved) = self.awake.get(place as usize) {
                self.bodies[moved].activity = Activity::Awake { place };
            }
            self.graph_changed = true;
        }
    }

    /// The pieces of one thing often sleep or wake in a row, and count as one.
    fn note_once(&mut self, event: Event) {
        if self.journal.pending.last() != Some(&event) {
            self.journal.pending.push(event);
        }
    }
}
