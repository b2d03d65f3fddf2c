//! The *loose* bodies, which have no place in the plan, and the islands that they form.
//!
//! A body is known here by its index among them. They are in the order of the store.

use std::ops::Range;

use super::{Island, Plan, Role};
use crate::dynamics::{BodyData, BodyIndex, EdgeKind, GraphChanges, GraphEdge, JointIndex, NONE, Store, UnionFind};
use crate::index::Idx;
use crate::math::Vec2;
use crate::prefetch::AHEAD;
use crate::solver::direct::may_be_iterated;
use crate::solver::method::{IslandSize, Method};
use crate::workers::Workers;

/// The fewest bodies in a task that reads them.
const BODIES_PER_TASK: usize = 512;

/// A joint or a contact that has a dynamic body, and is in no list of the layout.
#[derive(Clone, Copy)]
pub(super) struct Constraint {
    pub bodies: [BodyIndex; 2],
    /// The index of a joint, or the dense index of a contact.
    pub item: u32,
    pub kind: EdgeKind,
}

impl Constraint {
    /// Whether it is solved directly by any method.
    fn is_direct(&self, store: &Store) -> bool {
        let contact = || &store.contacts.items[self.item as usize];
        self.kind == EdgeKind::ExactJoint
            || self.kind == EdgeKind::ParticleContacts && !may_be_iterated(contact(), store)
    }

    /// Whether its bodies may be in different partitions. Those of a direct system may not, nor a strand and a rigid body.
    #[inline(always)]
    pub fn may_be_parted(&self, store: &Store) -> bool {
        let is_with_rigid = self.kind == EdgeKind::ParticleContacts && store.bodies[self.bodies[0]].strand.is_none();
        !is_with_rigid && !self.is_direct(store)
    }
}

/// All that the plan needs of a body.
#[derive(Clone, Copy)]
pub(super) struct Member {
    pub body: BodyIndex,
    pub centre: Vec2,
    /// Its index among the `islands`. A body that has changed may also have stopped being awake and dynamic, and has none.
    island: u32,
    is_awake: bool,
    is_dynamic: bool,
    strain: f32,
    particles: u32,
    /// The constraints that are counted with it, and how many of those have a second dynamic body.
    constraints: u32,
    edges: u32,
    /// The other body of the last joint that was counted with it.
    partner: BodyIndex,
}

impl Member {
    const fn unread(body: BodyIndex) -> Self {
        let (centre, partner, [is_awake, is_dynamic]) = (Vec2::ZERO, BodyIndex::NONE, [false; 2]);
        Self {
            body,
            centre,
            island: NONE,
            is_awake,
            is_dynamic,
            strain: 0.0,
            particles: 0,
            constraints: 0,
            edges: 0,
            partner,
        }
    }

    #[inline(always)]
    pub fn size(&self) -> IslandSize {
        let Self { particles, constraints, edges, .. } = *self;
        IslandSize { bodies: 1, particles, constraints, edges, ..IslandSize::default() }
    }
}

#[derive(Default)]
pub(super) struct Loose {
    pub members: Vec<Member>,
    /// The joints come first, and each sort in rising order.
    pub constraints: Vec<Constraint>,
    /// The indices of those that have a body with a place.
    pub ties: Vec<u32>,
    /// The indices of those that have a loose body, and may be of a kind that no method iterates.
    delicate: Vec<u32>,
    pub islands: Vec<Island>,
    /// By island: the sum of its strains, and its range of `order`.
    tallies: Vec<(f64, Range<usize>)>,
    /// The members, island by island.
    order: Vec<u32>,
    sets: UnionFind,
}

impl Loose {
    /// Takes up the bodies and constraints that have changed, and gives each of those bodies its role.
    pub fn gather(&mut self, plan: &mut Plan, changes: &GraphChanges, store: &Store, workers: &Workers) {
        self.read_bodies(changes, store, workers);
        self.give_roles(plan, changes);
        self.constraints.clear();
        self.ties.clear();
        self.delicate.clear();
        self.sets.reset(self.members.len());
        for joint in changes.joints.iter().map(|joint| JointIndex(joint as u32)) {
            let edge = store.graph.joint_edge(joint);
            let has_one_at_rest = edge.bodies.iter().any(|&body| plan.role(body) == Role::AtRest);
            if edge.kind != EdgeKind::Idle && !(has_one_at_rest && store.is_joint_idle(&store.joints[joint])) {
                self.add(edge, joint.0, true, plan);
            }
        }
        let edges = &store.contacts.edges[..store.contacts.awake_count];
        for (index, &edge) in changes.contacts.iter().map_while(|index| Some((index, edges.get(index)?))) {
            if edge.kind != EdgeKind::Idle {
                self.add(edge, index as u32, false, plan);
            }
        }
        self.collect_islands();
        self.count_direct_constraints(plan, store);
        for (island, &(total, _)) in self.islands.iter_mut().zip(&self.tallies) {
            (island.strain, island.has_one_strain) = ((total / f64::from(island.size.bodies)) as f32, total == 0.0);
            island.method = Method::choose(island.strain, &island.size);
        }
    }

    /// The members of an island, in rising order.
    pub fn members_of(&self, island: usize) -> &[u32] {
        &self.order[self.tallies[island].1.clone()]
    }

    pub fn island_of(&self, member: u32) -> usize {
        self.members[member as usize].island as usize
    }

    /// Joins the bodies that no partition may part.
    pub fn find_clumps(&self, plan: &Plan, store: &Store, clumps: &mut UnionFind) {
        clumps.reset(self.members.len());
        for constraint in self.delicate.iter().map(|&index| &self.constraints[index as usize]) {
            if let [Role::Loose(a), Role::Loose(b)] = constraint.bodies.map(|body| plan.role(body))
                && !constraint.may_be_parted(store)
            {
                clumps.join(a, b);
            }
        }
    }

    fn read_bodies(&mut self, changes: &GraphChanges, store: &Store, workers: &Workers) {
        self.members.clear();
        self.members.extend(changes.bodies.iter().map(|body| Member::unread(BodyIndex(body as u32))));
        let (size, has_strands) = (self.members.len().div_ceil(workers.task_count()), store.has_strands());
        workers.for_each(self.members.chunks_mut(size.max(BODIES_PER_TASK)), |members| {
            for place in 0..members.len() {
                members
                    .get(place + 2 * AHEAD)
                    .inspect(|ahead| store.bodies.prefetch(ahead.body, BodyData::SOLVER_LINES));
                let member = &mut members[place];
                let body = &store.bodies[member.body];
                (member.is_awake, member.is_dynamic) = (body.is_awake(), body.is_dynamic());
                (member.centre, member.strain) = (body.centre, body.strain);
                if has_strands {
                    member.particles = body.as_strand().map_or(0, |strand| strand.particles.len() as u32);
                }
            }
        });
    }

    fn give_roles(&self, plan: &mut Plan, changes: &GraphChanges) {
        let Some(last) = self.members.last() else { return };
        plan.roles.resize(plan.roles.len().max(last.body.usize() + 1), Role::AtRest);
        plan.kinematic.retain(|body| !changes.bodies.contains(body.usize()));
        for (member, index) in self.members.iter().zip(0..) {
            plan.roles[member.body.usize()] = match (member.is_awake, member.is_dynamic) {
                (true, true) => Role::Loose(index),
                (true, false) => {
                    plan.kinematic.push(member.body);
                    Role::Kinematic
                }
                (false, _) => Role::AtRest,
            };
        }
        plan.kinematic.sort_unstable();
    }

    #[inline(always)]
    fn add(&mut self, GraphEdge { bodies, kind }: GraphEdge, item: u32, is_joint: bool, plan: &Plan) {
        let index = self.constraints.len() as u32;
        // The loose body that it is counted with, and the other if that is dynamic.
        let (owner, partner) = match (plan.role(bodies[0]), plan.role(bodies[1])) {
            (Role::Loose(a), Role::Loose(b)) => {
                self.sets.join(a, b);
                (Some(b), Some(bodies[0]))
            }
            (Role::Placed(_), Role::Loose(b)) => {
                self.ties.push(index);
                (Some(b), Some(bodies[0]))
            }
            (Role::Loose(a), Role::Placed(_)) => {
                self.ties.push(index);
                (Some(a), Some(bodies[1]))
            }
            (Role::Placed(_), Role::Placed(_)) => {
                self.ties.push(index);
                (None, None)
            }
            (Role::Loose(owner), _) | (_, Role::Loose(owner)) => (Some(owner), None),
            (Role::Placed(_), _) | (_, Role::Placed(_)) => (None, None),
            _ => return,
        };
        self.constraints.push(Constraint { bodies, item, kind });
        let Some(owner) = owner.map(|owner| &mut self.members[owner as usize]) else { return };
        owner.constraints += 1;
        if let Some(partner) = partner {
            // A second joint between the same two bodies offers a load no other way, so it is no loop.
            owner.edges += u32::from(!is_joint || std::mem::replace(&mut owner.partner, partner) != partner);
        }
        if matches!(kind, EdgeKind::ExactJoint | EdgeKind::ParticleContacts) {
            self.delicate.push(index);
        }
    }

    fn collect_islands(&mut self) {
        let Self { members, islands, tallies, order, sets, .. } = self;
        islands.clear();
        tallies.clear();
        for index in 0..members.len() {
            if !(members[index].is_awake && members[index].is_dynamic) {
                continue;
            }
            // A parent comes before its children, and so has its island already.
            let parent = sets.parent(index as u32) as usize;
            let island = if parent == index { islands.len() } else { members[parent].island as usize };
            if parent == index {
                islands.push(Island::default());
                tallies.push((0.0, 0..0));
            }
            members[index].island = island as u32;
            islands[island].size += members[index].size();
            tallies[island].0 += f64::from(members[index].strain);
        }
        let mut count = 0;
        for (island, (_, range)) in islands.iter().zip(&mut *tallies) {
            *range = count..count;
            count += island.size.bodies as usize;
        }
        order.resize(count, 0);
        for (member, index) in members.iter().zip(0..) {
            if let Some((_, range)) = tallies.get_mut(member.island as usize) {
                order[range.end] = index;
                range.end += 1;
            }
        }
    }

    fn count_direct_constraints(&mut self, plan: &Plan, store: &Store) {
        for constraint in self.delicate.iter().map(|&index| &self.constraints[index as usize]) {
            let roles = constraint.bodies.map(|body| plan.role(body));
            if let [_, Role::Loose(owner)] | [Role::Loose(owner), _] = roles
                && constraint.is_direct(store)
            {
                let size = &mut self.islands[self.members[owner as usize].island as usize].size;
                size.constraints -= 1;
                size.exact_joints += u32::from(constraint.kind == EdgeKind::ExactJoint);
                size.direct_edges +=
                    u32::from(roles.iter().all(|role| matches!(role, Role::Loose(_) | Role::Placed(_))));
            }
        }
    }
}
