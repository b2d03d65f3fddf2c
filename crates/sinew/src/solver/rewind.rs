//! Takes bodies back along their last step, and with them what they are jointed to and what was pushing them.

use crate::dynamics::{BodyIndex, ContactEnd, ContactKind, EdgeKind, JointEnd, Store};
use crate::index::Idx;
use crate::math::{Real, Rotation, Vec2};
use crate::prefetch::prefetch;

/// The slops by which a rewind may open a joint. Each further body goes back by that much less, so the effect stays near.
const JOINT_GAP: f32 = 1.0;
/// The same for the overlap with what was pushing a body.
const OVERLAP: f32 = 2.0;

/// What a body has lost in this step.
#[derive(Clone, Copy, Default)]
struct Lost {
    travel: Vec2,
    turn: f32,
    /// Whether its neighbours have yet to follow.
    is_waiting: bool,
    has_moved: bool,
}

#[derive(Default)]
pub(super) struct Rewinder {
    /// By body.
    lost: Vec<Lost>,
    moved: Vec<BodyIndex>,
    /// The bodies that one rewind takes back, in order.
    queue: Vec<BodyIndex>,
    /// The contacts of the body at hand, which are listed so that they come from memory together.
    ends: Vec<ContactEnd>,
}

impl Rewinder {
    /// Takes a body back to a fraction of its last step.
    pub fn rewind(&mut self, store: &mut Store, index: BodyIndex, fraction: f32) {
        let mut done = 0;
        self.queue.clear();
        self.rewind_alone(store, index, fraction);
        // Those that follow it are jointed or loaded, and so are not in flight.
        let in_flight = store.graph.body_joints().first(index).is_none()
            && store.graph.contact_ends(index).all(|end| store.contacts.get(end.contact()).total_impulses == [0.0; 2]);
        if in_flight {
            // It has not fallen all the way, so it must not have the speed of having done so.
            let (fall, body) = (store.gravity_on(index) * store.settings.step(), &mut store.bodies[index]);
            body.velocity -= fall * (body.gravity_scale * (1.0 - fraction));
        }
        while let Some(&body) = self.queue.get(done) {
            self.lost[body.usize()].is_waiting = false;
            let mut next = store.graph.body_joints().first(body);
            while let Some(end) = next {
                if let Some((other, fraction)) = self.follower(store, end) {
                    self.rewind_alone(store, other, fraction);
                }
                next = store.graph.body_joints().after(body, end);
            }
            let mut ends = std::mem::take(&mut self.ends);
            // What has gone back by less than this has not gone into anything.
            if self.lost[body.usize()].travel.length() > 2.0 * OVERLAP * store.settings.slop() {
                let solved = store
                    .graph
                    .contact_ends(body)
                    .filter(|end| store.contacts.edge(end.contact()).kind != EdgeKind::Idle);
                ends.extend(solved.inspect(|end| prefetch(Some(store.contacts.get(end.contact())))));
            }
            for end in ends.drain(..) {
                if let Some((other, fraction)) = self.pusher(store, end) {
                    self.rewind_alone(store, other, fraction);
                }
            }
            self.ends = ends;
            done += 1;
        }
    }

    /// Notes that a body is no longer where the solver left it.
    pub fn note_move(&mut self, store: &Store, body: BodyIndex) {
        self.lost.resize(store.bodies.items.len(), Lost::default());
        if !std::mem::replace(&mut self.lost[body.usize()].has_moved, true) {
            self.moved.push(body);
        }
    }

    pub fn has_moved(&self, body: BodyIndex) -> bool {
        self.lost.get(body.usize()).is_some_and(|lost| lost.has_moved)
    }

    /// Ends a step, and lists the bodies that have moved.
    pub fn finish(&mut self, store: &mut Store, moved: &mut Vec<BodyIndex>) {
        for &body in &self.moved {
            self.lost[body.usize()] = Lost::default();
            store.note_speed(body);
        }
        moved.append(&mut self.moved);
    }

    /// The body at the other end of a joint, and the fraction to which it must go back, if it has got too far ahead.
    fn follower(&self, store: &Store, end: JointEnd) -> Option<(BodyIndex, f32)> {
        let joint = &store.joints[end.joint()];
        let [own, other] = [end.side(), end.other_side()].map(|side| joint.anchors[side]);
        let body = &store.bodies[other.body];
        if joint.is_grip() || !(body.is_dynamic() && body.is_awake() && body.strand.is_none()) {
            return None;
        }
        let [own_arm, arm] = [own, other].map(|anchor| {
            let body = &store.bodies[anchor.body];
            body.rotation * (anchor.local - body.local_centre)
        });
        let lost =
            |body: BodyIndex, arm: Vec2| self.lost[body.usize()].travel + arm.perp() * self.lost[body.usize()].turn;
        let (path, gap) = (body.travel + arm.perp() * body.turn, JOINT_GAP * store.settings.slop());
        let lead = (lost(own.body, own_arm) - lost(other.body, arm)).dot(path.normalized()?);
        // Every move takes at least a gap off a path, so they come to an end.
        let back = (lead - gap).at_most(path.length());
        (back > gap).then(|| (other.body, 1.0 - back / path.length()))
    }

    /// The body at the other end of a loaded contact, and the fraction to which it must go back to stay out of this one.
    fn pusher(&self, store: &Store, end: ContactEnd) -> Option<(BodyIndex, f32)> {
        let contact = store.contacts.get(end.contact());
        let (own, other) = (contact.bodies[1 - end.other_side()], contact.bodies[end.other_side()]);
        let push = if end.other_side() == 0 { contact.normal } else { -contact.normal };
        let (lost, overlap) =
            (|body: BodyIndex| self.lost[body.usize()].travel.dot(push), OVERLAP * store.settings.slop());
        let lead = lost(own) - lost(other) - overlap;
        let is_loaded =
            (contact.kind == ContactKind::Rigid) & (contact.total_impulses[0] + contact.total_impulses[1] > 0.0);
        if !(is_loaded & (lead > overlap)) {
            return None;
        }
        let body = &store.bodies[other];
        let path = body.travel.dot(push);
        (body.is_dynamic() && body.is_awake() && path > overlap).then(|| (other, 1.0 - lead.at_most(path) / path))
    }

    fn rewind_alone(&mut self, store: &mut Store, index: BodyIndex, fraction: f32) {
        let body = &mut store.bodies[index];
        let (travel, turn) = (body.travel * (1.0 - fraction), body.turn * (1.0 - fraction));
        body.centre -= travel;
        body.angle -= f64::from(turn);
        (body.rotation, body.travel, body.turn) =
            (Rotation::from_wound(body.angle), body.travel * fraction, body.turn * fraction);
        self.note_move(store, index);
        let lost = &mut self.lost[index.usize()];
        self.queue.extend((!lost.is_waiting).then_some(index));
        *lost = Lost { travel: lost.travel + travel, turn: lost.turn + turn, is_waiting: true, ..*lost };
    }
}
