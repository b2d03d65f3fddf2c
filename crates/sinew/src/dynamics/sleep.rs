//! Sleep. Things that touch or are jointed fall asleep together and wake together, and cost nothing in between.

use super::{Activity, BodyIndex, Event, Store};

impl Store {
    /// Wakes a body with all that fell asleep with it, and restarts its wait for sleep.
    pub fn wake(&mut self, body: BodyIndex) {
        self.bodies[body].rest_time = 0.0;
        let mut sleeper = body;
        while let Activity::Asleep { next } = self.bodies[sleeper].activity {
            self.add_to_awake(sleeper);
            self.note_once(Event::Wake { thing: self.bodies[sleeper].owner });
            sleeper = next;
        }
    }

    /// Wakes a body and all that it touches or is jointed to. Waking a static body alone would not do, since it is in
    /// no island.
    pub fn wake_around(&mut self, body: BodyIndex) {
        self.wake(body);
        let mut next = self.graph.body_contacts().first(body);
        while let Some(end) = next {
            let contact = self.contacts.get(end.contact());
            if contact.near || contact.touching {
                self.wake(contact.bodies[end.other_side()]);
            }
            next = self.graph.body_contacts().after(body, end);
        }
        self.wake_jointed(body);
    }

    pub fn wake_jointed(&mut self, body: BodyIndex) {
        let mut next = self.graph.body_joints().first(body);
        while let Some(end) = next {
            self.wake(self.joints[end.joint()].anchors[end.other_side()].body);
            next = self.graph.body_joints().after(body, end);
        }
    }

    pub fn wake_all(&mut self) {
        for body in self.bodies.slots() {
            if self.bodies.holds(body) {
                self.wake(body);
            }
        }
    }

    /// Puts an island of awake bodies to sleep.
    pub fn put_to_sleep(&mut self, island: &[BodyIndex]) {
        for (&body, &next) in island.iter().zip(island.iter().cycle().skip(1)) {
            self.remove_from_awake(body, Activity::Asleep { next });
            self.bodies[body].halt();
            self.note_once(Event::Sleep { thing: self.bodies[body].owner });
        }
        for &body in island {
            for end in self.graph.contact_ends(body) {
                if !self.contacts.get(end.contact()).bodies.iter().any(|&body| self.bodies[body].is_awake()) {
                    self.contacts.set_awake(end.contact(), false);
                }
            }
        }
    }

    /// Queues an event unless it repeats the last: the strands of one thing often sleep or wake in a row.
    fn note_once(&mut self, event: Event) {
        if self.events.pending.last() != Some(&event) {
            self.events.pending.push(event);
        }
    }
}
