//! Sorts a part's strands and exact constraints into systems, at the start of each step.

use super::bends::{BendRow, may_be_hinged};
use super::contacts::ContactRow;
use super::joints::{DAMPERS, JointRow};
use super::line::{Line, Stencil};
use super::nodes::NOWHERE;
use super::seat::Seat;
use super::set::Set;
use super::system::System;
use super::touches::TouchRow;
use super::triage::{Crowding, is_overloaded, suits_crowd};
use super::{Env, Exact, Holder};
use crate::dynamics::{ContactKind, NONE};
use crate::solver::slots::Slots;
use crate::solver::wide::{Edge, Simd};

/// What is known of each member's slot.
#[derive(Clone, Copy)]
pub(super) struct Member {
    /// Whether this path has anything to do with it.
    is_enrolled: bool,
    crowding: Crowding,
    has_hinges: bool,
    /// Whether a direct solve moves it, or only a crowd.
    direct: bool,
    system: u32,
    holder: Holder,
}

const OUTSIDER: Member = Member {
    is_enrolled: false,
    crowding: Crowding::Never,
    has_hinges: false,
    direct: false,
    system: NONE,
    holder: Holder::Frame(NONE),
};

impl Exact {
    pub(super) fn build(&mut self, slots: &Slots, simd: Simd, env: &Env) {
        self.find_systems(slots, env);
        self.add_members(slots, env);
        for index in 0..self.strands.len() {
            self.add_bends(self.strands[index].0, slots, env);
        }
        for index in 0..self.joints.len() {
            self.add_joint(self.joints[index], slots, env);
        }
        for index in 0..self.contacts.len() {
            self.add_contact(self.contacts[index], slots, env);
        }
        let systems = &mut self.systems[..self.system_count];
        systems.iter_mut().for_each(|system| system.weigh(&self.nodes));
        self.bundles.form(systems, &mut self.patterns, &self.nodes, simd, env);
    }

    /// Whether a contact is left to the crowd. If either side is a strand, the second is.
    fn is_iterated(&self, edge: &Edge, env: &Env) -> bool {
        let [Some(_), Some(b)] = edge.slots.map(|slot| self.members.get(slot as usize)) else { return false };
        b.crowding != Crowding::Never && suits_crowd(&env.store.contacts.items[edge.item as usize], env)
    }

    /// Has each crowd that is small enough solved directly, if it is overloaded.
    fn disband_overloaded(&mut self, slots: &Slots, env: &Env) {
        for edge in &self.contacts {
            let crowding = self.members.get(edge.slots[1] as usize).map(|member| member.crowding);
            let Some(crowding @ Crowding::UnlessOverloaded([start, end])) = crowding else { continue };
            let (island, contact) = (start as usize..end as usize, &env.store.contacts.items[edge.item as usize]);
            if self.is_iterated(edge, env) && is_overloaded(contact, &slots.bodies[island.clone()], env) {
                let crowd = self.members[island].iter_mut().filter(|member| member.crowding == crowding);
                crowd.for_each(|member| member.crowding = Crowding::Never);
            }
        }
    }

    fn find_systems(&mut self, slots: &Slots, env: &Env) {
        self.sets.reset(slots.members);
        self.members.clear();
        self.members.resize(slots.members, OUTSIDER);
        for &(slot, crowding) in &self.strands {
            self.members[slot as usize] = Member { is_enrolled: true, crowding, direct: true, ..OUTSIDER };
        }
        self.disband_overloaded(slots, env);
        for index in 0..self.joints.len() {
            self.enrol(self.joints[index].slots, true);
        }
        for index in 0..self.contacts.len() {
            let edge = self.contacts[index];
            self.enrol(edge.slots, !self.is_iterated(&edge, env));
        }
    }

    fn enrol(&mut self, slots: [u32; 2], direct: bool) {
        for slot in slots {
            if let Some(member) = self.members.get_mut(slot as usize) {
                (member.is_enrolled, member.direct) = (true, member.direct | direct);
            }
        }
        if direct && slots.iter().all(|&slot| (slot as usize) < self.members.len()) {
            self.sets.join(slots[0], slots[1]);
        }
    }

    /// Gives each system's members a run of nodes.
    fn add_members(&mut self, slots: &Slots, env: &Env) {
        self.nodes.reset();
        self.system_count = 0;
        let mut queue = std::mem::take(&mut self.queue);
        for slot in 0..self.members.len() as u32 {
            if self.members[slot as usize].is_enrolled {
                queue.push([self.sets.root(slot), slot]);
            }
        }
        queue.sort_unstable();
        for [root, slot] in queue.drain(..) {
            if root == slot && self.members[slot as usize].direct {
                self.systems.resize_with(self.systems.len().max(self.system_count + 1), System::default);
                self.systems[self.system_count].reset(self.nodes.count());
                self.system_count += 1;
            }
            self.add_member(slot, slots, env);
        }
        self.queue = queue;
        self.crowd.clear();
    }

    fn add_member(&mut self, slot: u32, slots: &Slots, env: &Env) {
        let (index, member) = (slots.bodies[slot as usize], &mut self.members[slot as usize]);
        let body = &env.store.bodies[index];
        member.holder = match body.strand {
            Some(_) => Holder::Strand(self.nodes.count()),
            None => Holder::Frame(self.nodes.push_frame(index, body, slot, slots)),
        };
        if !member.direct {
            let first = self.nodes.kick.len() - 2;
            return self.nodes.kick[first..].fill(Default::default());
        }
        member.system = self.system_count as u32 - 1;
        let system = &mut self.systems[member.system as usize];
        if let Some(strand) = &body.strand {
            member.has_hinges = member.crowding != Crowding::Never && strand.closed && may_be_hinged(strand, env.h);
            system.add_strand(index, member.has_hinges, &mut self.nodes, env);
        }
        system.grow(&self.nodes, body.mass);
    }

    /// What stands for each side of a constraint, and the system that it belongs to.
    fn holders(&mut self, edge: Edge, bodies: [u32; 2], slots: &Slots, env: &Env) -> ([Holder; 2], u32) {
        let mut holder = |side: usize| {
            let (slot, body) = (edge.slots[side], bodies[side]);
            let frames = &self.nodes.frames;
            match self.members.get(slot as usize) {
                Some(member) => member.holder,
                None if frames.last().is_some_and(|frame| frame.body == body) => Holder::Frame(frames.len() as u32 - 1),
                None => Holder::Frame(self.nodes.push_frame(body, &env.store.bodies[body], slot, slots)),
            }
        };
        ([holder(0), holder(1)], self.members[edge.slots[0].min(edge.slots[1]) as usize].system)
    }

    /// Adds lines that had these impulses to a system. Returns its set and the first of them.
    #[inline(always)]
    fn add_lines(
        &mut self,
        system: u32,
        nodes: [u32; 4],
        impulses: impl IntoIterator<Item = f32>,
    ) -> (&mut Set, usize) {
        let mut stencil = Stencil::new(nodes, &self.nodes);
        let system = &mut self.systems[system as usize];
        let first_node = system.nodes().start as u32;
        stencil.register(&mut system.shape.pairs, first_node);
        let set = &mut system.set;
        let first = set.lines.len();
        set.lines.extend(impulses.into_iter().map(|impulse| Line::new(stencil, impulse)));
        (set, first)
    }

    fn add_bends(&mut self, slot: u32, slots: &Slots, env: &Env) {
        let (body, member) = (slots.bodies[slot as usize], self.members[slot as usize]);
        let (strand, Holder::Strand(first), false) = (env.store.strand(body), member.holder, member.has_hinges) else {
            return;
        };
        for at in usize::from(!strand.closed)..strand.link_count() {
            let particle = &strand.particles[at];
            if particle.bend.stiffness > 0.0 || particle.bend.damping > 0.0 {
                let [a, b, c] = [strand.before(at), at, strand.after(at)].map(|index| first + index as u32);
                let (set, line) = self.add_lines(member.system, [a, b, c, NOWHERE], [0.0]);
                set.bends.push(BendRow::new(line, &particle.bend));
            }
        }
    }

    fn add_joint(&mut self, edge: Edge, slots: &Slots, env: &Env) {
        let joint = &env.store.joints[edge.item];
        let (holders, system) = self.holders(edge, joint.bodies(), slots, env);
        let seats = [Seat::new(holders[0], &joint.anchors[0], env), Seat::new(holders[1], &joint.anchors[1], env)];
        let ([a, b], [c, d], count) =
            (seats[0].nodes(&self.nodes), seats[1].nodes(&self.nodes), JointRow::slots(joint));
        let impulses = [0.0; DAMPERS].into_iter().chain(joint.impulses.into_iter().take(count));
        let (set, line) = self.add_lines(system, [a, b, c, d], impulses);
        set.joints.all.push(JointRow::new(edge.item, seats, line, count));
    }

    fn add_contact(&mut self, edge: Edge, slots: &Slots, env: &Env) {
        let contact = &env.store.contacts.items[edge.item as usize];
        let (holders, system) = self.holders(edge, contact.bodies, slots, env);
        if let (ContactKind::Rigid, [Holder::Frame(a), Holder::Frame(b)]) = (contact.kind, holders) {
            let [[a, b], [c, d]] = [a, b].map(|frame| self.nodes.frames[frame as usize].nodes());
            let (set, line) = self.add_lines(system, [a, b, c, d], ContactRow::impulses(contact));
            return set.contacts.push(ContactRow::new(edge.item, contact, line, &mut set.lines[line..]));
        }
        let touches = env.store.contacts.touches(contact.id).iter().zip(0..);
        let rows = touches.map(|(touch, index)| TouchRow::new([edge.item, index], contact, touch, holders, env));
        if self.is_iterated(&edge, env) {
            return self.crowd.touches.extend(rows);
        }
        for mut row in rows {
            let set;
            (set, row.line) = self.add_lines(system, row.nodes(&self.nodes), <[f32; 2]>::from(row.impulses.single()));
            set.touches.push(row);
        }
    }
}
