//! Sorts a partition's strands and direct constraints into systems, at the start of each step.

use super::anchor::SolverAnchor;
use super::bends::{BendConstraint, bends_may_be_explicit};
use super::constraints::Constraints;
use super::contacts::ContactConstraint;
use super::crowd::may_be_iterated;
use super::flow::Role;
use super::flow_rows::PIVOT_ROWS;
use super::joints::{DAMPERS, JointConstraint, bounded_force};
use super::nodes::DUMMY_NODE;
use super::particle_contacts::ParticleContactConstraint;
use super::row::{Dofs, Row};
use super::solid::working_load;
use super::system::System;
use super::{BodyRef, DirectSolver, StepContext};
use crate::dynamics::{BodyIndex, ContactKind, MAX_ROWS, NONE};
use crate::simd::Simd;
use crate::solver::bodies::SolverBodies;
use crate::solver::iterative::Edge;

/// What is known of each dynamic body, by slot.
#[derive(Clone, Copy)]
pub(super) struct Member {
    /// Whether the direct solver has anything to do with it.
    is_included: bool,
    /// Whether it is a strand whose island's contacts are iterated.
    is_iterated: bool,
    has_explicit_bends: bool,
    /// Whether a direct solve moves it, or only a crowd.
    is_in_system: bool,
    system: u32,
    pub body_ref: BodyRef,
}

const EXCLUDED: Member = Member {
    is_included: false,
    is_iterated: false,
    has_explicit_bends: false,
    is_in_system: false,
    system: NONE,
    body_ref: BodyRef::RigidBody(NONE),
};

impl DirectSolver {
    pub(super) fn build(&mut self, bodies: &SolverBodies, simd: Simd, ctx: &StepContext) {
        self.find_systems(bodies, ctx);
        self.add_members(bodies, ctx);
        for index in 0..self.strands.len() {
            self.add_bends(self.strands[index].0, bodies, ctx);
        }
        for system in 0..self.system_count {
            self.add_flows(system, ctx);
        }
        for index in 0..self.joints.len() {
            self.add_joint(self.joints[index], bodies, ctx);
        }
        for index in 0..self.contacts.len() {
            self.add_contact(self.contacts[index], bodies, ctx);
        }
        let systems = &mut self.systems[..self.system_count];
        systems.iter_mut().for_each(|system| system.choose_penalties(&self.nodes));
        self.batches.form(systems, &mut self.symbolics, &self.nodes, simd, ctx);
    }

    /// Whether a contact is left to the crowd. If either side is a strand, the second is.
    fn is_iterated(&self, edge: &Edge, ctx: &StepContext) -> bool {
        self.members.get(edge.slots[1] as usize).is_some_and(|member| member.is_iterated)
            && may_be_iterated(&ctx.store.contacts.items[edge.item as usize], ctx.store)
    }

    fn find_systems(&mut self, bodies: &SolverBodies, ctx: &StepContext) {
        self.sets.reset(bodies.dynamic_count);
        self.members.clear();
        self.members.resize(bodies.dynamic_count, EXCLUDED);
        for &(slot, is_iterated) in &self.strands {
            self.members[slot as usize] = Member { is_included: true, is_iterated, is_in_system: true, ..EXCLUDED };
        }
        for index in 0..self.joints.len() {
            self.include(self.joints[index].slots, true);
        }
        for index in 0..self.contacts.len() {
            let edge = self.contacts[index];
            self.include(edge.slots, !self.is_iterated(&edge, ctx));
        }
    }

    fn include(&mut self, slots: [u32; 2], is_in_system: bool) {
        for slot in slots {
            if let Some(member) = self.members.get_mut(slot as usize) {
                (member.is_included, member.is_in_system) = (true, member.is_in_system | is_in_system);
            }
        }
        if is_in_system && slots.iter().all(|&slot| (slot as usize) < self.members.len()) {
            self.sets.join(slots[0], slots[1]);
        }
    }

    /// Gives each system's members a run of nodes.
    fn add_members(&mut self, bodies: &SolverBodies, ctx: &StepContext) {
        self.nodes.reset();
        self.backing.clear();
        self.system_count = 0;
        let mut queue = std::mem::take(&mut self.queue);
        for slot in 0..self.members.len() as u32 {
            if self.members[slot as usize].is_included {
                queue.push([self.sets.root(slot), slot]);
            }
        }
        queue.sort_unstable();
        for [root, slot] in queue.drain(..) {
            if root == slot && self.members[slot as usize].is_in_system {
                self.systems.resize_with(self.systems.len().max(self.system_count + 1), System::default);
                self.systems[self.system_count].reset(&self.nodes);
                self.system_count += 1;
            }
            self.add_member(slot, bodies, ctx);
        }
        self.queue = queue;
        self.crowd.clear();
    }

    fn add_member(&mut self, slot: u32, bodies: &SolverBodies, ctx: &StepContext) {
        let (index, member) = (bodies.ids[slot as usize], &mut self.members[slot as usize]);
        let body = &ctx.store.bodies[index];
        member.body_ref = match body.strand {
            Some(_) => BodyRef::Strand(self.nodes.count()),
            None => BodyRef::RigidBody(self.nodes.push_rigid_body(index, body, slot, bodies, ctx.warm_scale())),
        };
        if !member.is_in_system {
            let first = self.nodes.warm_dv.len() - 2;
            return self.nodes.warm_dv[first..].fill(Default::default());
        }
        member.system = self.system_count as u32 - 1;
        let system = &mut self.systems[member.system as usize];
        if let Some(strand) = &body.strand {
            member.has_explicit_bends =
                member.is_iterated && strand.closed && strand.filling.is_none() && bends_may_be_explicit(strand, ctx.h);
            if member.is_iterated {
                self.backing.add(strand, self.nodes.count() as usize, body.mass.into(), ctx);
            }
            system.add_strand(index, member.has_explicit_bends, &mut self.nodes, ctx);
            system.add_load(working_load(strand, body.mass, ctx), ctx);
        }
        system.add_nodes(&self.nodes, body.mass);
        let twist = if body.max_extent > 0.0 { body.torque.abs() / body.max_extent } else { 0.0 };
        system.add_load(body.force.length() + twist, ctx);
    }

    /// What stands for each side of a constraint, and the system that it belongs to.
    fn body_refs(
        &mut self,
        edge: Edge,
        ids: [BodyIndex; 2],
        bodies: &SolverBodies,
        ctx: &StepContext,
    ) -> ([BodyRef; 2], u32) {
        let mut body_ref = |side: usize| {
            let (slot, body) = (edge.slots[side], ids[side]);
            let rigid_bodies = &self.nodes.rigid_bodies;
            match self.members.get(slot as usize) {
                Some(member) => member.body_ref,
                None if rigid_bodies.last().is_some_and(|rigid| rigid.body == body) => {
                    BodyRef::RigidBody(rigid_bodies.len() as u32 - 1)
                }
                None => BodyRef::RigidBody(self.nodes.push_rigid_body(
                    body,
                    &ctx.store.bodies[body],
                    slot,
                    bodies,
                    ctx.warm_scale(),
                )),
            }
        };
        ([body_ref(0), body_ref(1)], self.members[edge.slots[0].min(edge.slots[1]) as usize].system)
    }

    /// Adds rows that had these impulses to a system. Returns the system's constraints, and the first of the rows.
    #[inline(always)]
    fn add_rows<const N: usize>(
        &mut self,
        system: u32,
        nodes: [u32; N],
        impulses: impl IntoIterator<Item = f32>,
        ctx: &StepContext,
    ) -> (&mut Constraints, usize) {
        let mut dofs = Dofs::new(nodes, &self.nodes);
        let system = &mut self.systems[system as usize];
        let first_node = system.nodes().start as u32;
        dofs.register(&mut system.topology.pairs, first_node);
        let constraints = &mut system.constraints;
        let first = constraints.rows.len();
        constraints
            .rows
            .extend(impulses.into_iter().map(|impulse| Row::new(dofs, f64::from(impulse) * ctx.warm_scale())));
        (constraints, first)
    }

    fn add_bends(&mut self, slot: u32, bodies: &SolverBodies, ctx: &StepContext) {
        let (body, member) = (bodies.ids[slot as usize], self.members[slot as usize]);
        let (strand, BodyRef::Strand(first), false) =
            (ctx.store.strand(body), member.body_ref, member.has_explicit_bends)
        else {
            return;
        };
        for at in usize::from(!strand.closed)..strand.link_count() {
            let particle = &strand.particles[at];
            if particle.bend.stiffness > 0.0 || particle.bend.damping > 0.0 {
                let [a, b, c] = [strand.before(at), at, strand.after(at)].map(|index| first + index as u32);
                let (constraints, row) = self.add_rows(member.system, [a, b, c, DUMMY_NODE], [0.0], ctx);
                constraints.bends.push(BendConstraint::new(row, &particle.bend));
            }
        }
    }

    fn add_joint(&mut self, edge: Edge, bodies: &SolverBodies, ctx: &StepContext) {
        let joint = &ctx.store.joints[edge.joint()];
        let (body_refs, system) = self.body_refs(edge, joint.bodies(), bodies, ctx);
        let anchors = [
            SolverAnchor::new(body_refs[0], &joint.anchors[0], ctx),
            SolverAnchor::new(body_refs[1], &joint.anchors[1], ctx),
        ];
        let ([a, b], [c, d], count) =
            (anchors[0].nodes(&self.nodes), anchors[1].nodes(&self.nodes), JointConstraint::row_count(joint));
        let impulses = [0.0; DAMPERS].into_iter().chain(joint.impulses.into_iter().take(count));
        let (constraints, row) = self.add_rows(system, [a, b, c, d], impulses, ctx);
        constraints.joints.all.push(JointConstraint::new(edge, anchors, row, count));
        self.systems[system as usize].add_load(bounded_force(joint, ctx), ctx);

        let flows = &mut self.systems[system as usize].flows;
        let is_own = |&flow: &usize| matches!(flows.all[flow].role, Role::Bead { joint, .. } if joint == edge.joint());
        if let Some(flow) = flows.find(a).filter(is_own) {
            flows.all[flow].row = Some(row + DAMPERS);
            let nodes = flows.row_nodes(&flows.all[flow]);
            let (constraints, _) = self.add_rows(system, nodes, joint.impulses.into_iter().skip(PIVOT_ROWS), ctx);
            constraints.joints.all.last_mut().expect("it has just been added").kept_count = MAX_ROWS;
        }
    }

    /// Adds the links of a system's flows, and the rows of its winches. Those of a bead follow its joint's.
    fn add_flows(&mut self, index: usize, ctx: &StepContext) {
        let system = &mut self.systems[index];
        let first = system.nodes().start as u32;
        system.flows.register_links(&mut system.topology.pairs, first, &self.nodes);
        for flow in 0..system.flows.all.len() {
            let flows = &self.systems[index].flows;
            let Role::Winch(reel) = flows.all[flow].role else { continue };
            let rope = ctx.store.strand(flows.ropes[flows.all[flow].rope].body);
            let load = rope.particles[if reel.at_end { rope.link_count() - 1 } else { 0 }].tension_impulse as f32;
            let (_, row) = self.add_rows(index as u32, flows.row_nodes(&flows.all[flow]), [load, 0.0], ctx);
            self.systems[index].flows.all[flow].row = Some(row);
            self.systems[index].add_load(if reel.max_force.is_finite() { reel.max_force } else { 0.0 }, ctx);
        }
    }

    fn add_contact(&mut self, edge: Edge, bodies: &SolverBodies, ctx: &StepContext) {
        let contact = &ctx.store.contacts.items[edge.item as usize];
        let (body_refs, system) = self.body_refs(edge, contact.bodies, bodies, ctx);
        if let (ContactKind::Rigid, [BodyRef::RigidBody(a), BodyRef::RigidBody(b)]) = (contact.kind, body_refs) {
            let [[a, b], [c, d]] = [a, b].map(|rigid| self.nodes.rigid_bodies[rigid as usize].nodes());
            let (constraints, row) = self.add_rows(system, [a, b, c, d], ContactConstraint::impulses(contact), ctx);
            return constraints.contacts.push(ContactConstraint::new(edge, contact, row, &mut constraints.rows[row..]));
        }
        let points = ctx.store.contacts.particle_contacts(contact.id);
        let is_iterable = may_be_iterated(contact, ctx.store);
        let added = (points.iter().zip(0..))
            .map(|(point, index)| ParticleContactConstraint::new(edge, index, is_iterable, point, body_refs, ctx));
        if self.is_iterated(&edge, ctx) {
            return self.crowd.particle_contacts.extend(added);
        }
        for (mut constraint, point) in added.zip(points) {
            let constraints;
            (constraints, constraint.row) =
                self.add_rows(system, constraint.row_nodes(&self.nodes), [point.impulse, point.friction_impulse], ctx);
            constraints.particle_contacts.push(constraint);
        }
    }
}
