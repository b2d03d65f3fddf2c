//! Sleep. Things that touch or are jointed fall asleep together and wake together, and cost nothing in between.

use super::{Activity, BodyIndex, Event, Seen, Store};
use crate::math::Vec2;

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

    /// Puts an island to sleep if all of it has rested long enough, unless it is only being moved slowly.
    pub fn sleep_if_rested(&mut self, island: &[BodyIndex]) {
        let time = self.settings.time_to_sleep();
        if island.iter().all(|&body| self.bodies[body].rest_time >= time && self.bodies[body].is_awake()) {
            match island.iter().find(|&&body| self.is_driven(body)) {
                Some(&body) => self.bodies[body].rest_time = 0.0,
                None => self.put_to_sleep(island),
            }
        }
    }

    /// Whether a belt has hold of a body, or a constant force or a field that nothing resists.
    fn is_driven(&self, body: BodyIndex) -> bool {
        let contacts = self.graph.contact_ends(body).map(|end| self.contacts.get(end.contact()));
        let loaded = contacts.filter(|contact| contact.total_impulses != [0.0; 2] && contact.is_constraint());
        let is_jointed = || self.joints_of(body).any(|(joint, _)| !self.joints[joint].is_axis_lock());
        let is_pushed = || self.bodies[body].is_pushed() || self.is_moved_by_fields(body);
        let is_pushed_freely = || loaded.clone().next().is_none() && is_pushed() && !is_jointed();
        self.bodies[body].is_dynamic()
            && (loaded
                .clone()
                .any(|contact| self.contacts.material(contact).surface_speed != 0.0 && contact.friction > 0.0)
                || is_pushed_freely())
    }

    /// Puts an island of awake bodies to sleep.
    fn put_to_sleep(&mut self, island: &[BodyIndex]) {
        for (&body, &next) in island.iter().zip(island.iter().cycle().skip(1)) {
            self.remove_from_awake(body, Activity::Asleep { next });
            self.bodies[body].halt();
            self.note_once(Event::Sleep { thing: self.bodies[body].owner });
        }
        for &body in island {
            for end in self.graph.contact_ends(body) {
                let contact = self.contacts.get(end.contact());
                // One whose boxes have just parted is left for the next step to remove, or its pair would be found anew.
                let [a, b] = contact.pieces.map(|piece| self.broad_phase.bounds(piece));
                if a.overlaps(b) && !contact.bodies.iter().any(|&body| self.bodies[body].is_awake()) {
                    self.contacts.set_awake(end.contact(), false);
                }
            }
        }
    }

    /// Puts a body to sleep with its island, however they move. Contacts must be up to date.
    pub fn force_sleep(&mut self, body: BodyIndex) {
        if !self.bodies[body].is_awake() {
            return;
        }
        let (mut island, mut seen, mut done) = (vec![body], Seen::from_iter([body]), 0);
        while let Some(&member) = island.get(done).filter(|&&member| self.bodies[member].is_dynamic()) {
            let contacts = self.graph.contact_ends(member).map(|end| (self.contacts.get(end.contact()), end));
            let near =
                contacts.filter(|(contact, _)| contact.near).map(|(contact, end)| contact.bodies[end.other_side()]);
            let linked = near.chain(self.joints_of(member).map(|(_, other)| other));
            let moving = linked.filter(|&other| self.bodies[other].is_dynamic() && self.bodies[other].is_awake());
            island.extend(moving.filter(|&other| seen.insert(other)));
            done += 1;
        }
        for &member in &island {
            // These were for the next step, not for whenever it wakes.
            let data = &mut self.bodies[member];
            (data.force, data.torque) = (Vec2::ZERO, 0.0);
            data.strand.iter_mut().flat_map(|strand| &mut strand.particles).for_each(|it| it.force = Vec2::ZERO);
        }
        self.put_to_sleep(&island);
    }

    /// Queues an event unless it repeats the last: the strands of one thing often sleep or wake in a row.
    fn note_once(&mut self, event: Event) {
        if self.events.pending.last() != Some(&event) {
            self.events.pending.push(event);
        }
    }
}
