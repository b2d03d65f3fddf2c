//! The awake bodies as a graph, and its islands: the sets that constraints hold together.

use std::ops::Range;

use crate::dynamics::{Activity, BodyData, BodyIndex, ContactKind, JointData, JointKindData, NONE, Store};
use crate::solver::direct::IslandCounts;
use crate::solver::union_find::UnionFind;

/// Marks an end that constraints don't move. The other bits are the body, if it is a guest.
const IMMOVABLE: u32 = 1 << 31;

/// A particle takes about as long as this many wide contacts.
const PARTICLE_COST: usize = 2;

/// What one end of a link holds: a dynamic body by its place among the awake ones, a guest, or something at rest.
#[derive(Clone, Copy)]
pub(super) struct End(u32);

impl End {
    #[inline(always)]
    fn of(index: BodyIndex, body: &BodyData) -> Self {
        match body.activity {
            Activity::Awake { awake_index } if body.is_dynamic() => Self(awake_index),
            Activity::Awake { .. } => Self(IMMOVABLE | index.0),
            _ => Self(NONE),
        }
    }

    #[inline(always)]
    fn both([a, b]: [BodyIndex; 2], store: &Store) -> [Self; 2] {
        [Self::of(a, &store.bodies[a]), Self::of(b, &store.bodies[b])]
    }

    #[inline(always)]
    pub fn awake_index(self) -> Option<usize> {
        (self.0 < IMMOVABLE).then_some(self.0 as usize)
    }

    /// The kinematic body of an end that has no place, or `NONE`.
    pub fn kinematic_body(self) -> BodyIndex {
        BodyIndex(if self.0 == NONE { NONE } else { self.0 & !IMMOVABLE })
    }
}

/// Which solver takes a constraint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Contact,
    /// A contact with rolling resistance or a moving surface.
    ContactWithExtras,
    Pivot,
    DrivenPivot,
    Joint,
    DirectJoint,
    /// A rigid contact that the exact path takes.
    DirectContact,
    /// The contact of a strand.
    ParticleContacts,
}

/// How closely a body is bound up with the exact path.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum DirectCoupling {
    None,
    /// A strand touches it, and may press it against something immovable with any force.
    Contact,
    /// It has an exact joint, so all that acts on it may bear that joint's load.
    Joint,
}

impl Kind {
    fn of_joint(joint: &JointData) -> Self {
        let options = &joint.options;
        if options.exact {
            Self::DirectJoint
        } else if !matches!(joint.kind, JointKindData::Pivot) || options.softness.is_some() {
            Self::Joint
        } else if options.limit.is_some() || options.motor.is_some() || options.spring.is_some() {
            Self::DrivenPivot
        } else {
            Self::Pivot
        }
    }
}

/// A constraint, at least one of whose ends has a place.
#[derive(Clone, Copy)]
pub(super) struct Constraint {
    pub ends: [End; 2],
    /// A joint, or the place of a contact.
    pub item: u32,
    pub kind: Kind,
}

#[derive(Clone, Default)]
pub(super) struct Island {
    /// Its stretch of the graph's `members`.
    pub members: Range<usize>,
    /// Roughly the work that it takes, in contacts.
    pub cost: usize,
    /// Whether the exact path has any work in it.
    pub direct: bool,
    pub counts: IslandCounts,
}

#[derive(Default)]
pub(super) struct Graph {
    pub constraints: Vec<Constraint>,
    pub islands: Vec<Island>,
    /// The places of the dynamic bodies, island by island.
    pub members: Vec<u32>,
    pub kinematic: Vec<BodyIndex>,
    /// By place: the work that goes with each body, which is none for a kinematic one.
    pub costs: Vec<u32>,
    sets: UnionFind,
    /// By place.
    island_of: Vec<u32>,
    /// By place.
    couplings: Vec<DirectCoupling>,
}

impl Graph {
    pub fn rebuild(&mut self, store: &Store) {
        self.constraints.clear();
        self.kinematic.clear();
        self.costs.clear();
        self.sets.reset(store.graph.awake().len());
        for &body in store.graph.awake() {
            let dynamic = store.bodies[body].is_dynamic();
            self.costs.push(dynamic.into());
            if !dynamic {
                self.kinematic.push(body);
            }
        }
        if store.joints.len() > 0 {
            store.graph.awake().iter().for_each(|&body| self.add_joints(store, body));
        }
        let joint_count = self.constraints.len();
        for (contact, item) in store.contacts.items[..store.contacts.awake_count].iter().zip(0..) {
            if contact.is_constraint() {
                let rigid = if contact.material.is_plain() { Kind::Contact } else { Kind::ContactWithExtras };
                let kind = if contact.kind == ContactKind::Strand { Kind::ParticleContacts } else { rigid };
                self.add(Constraint { ends: End::both(contact.bodies, store), item, kind });
            }
        }
        self.collect_islands();
        if store.has_strands()
            || self.constraints[..joint_count].iter().any(|constraint| constraint.kind == Kind::DirectJoint)
        {
            self.assign_to_direct(store);
        }
    }

    /// Hands the exact path the constraints next to its own, too: iterated, they would give way under its loads.
    fn assign_to_direct(&mut self, store: &Store) {
        self.couplings.clear();
        self.couplings.resize(store.graph.awake().len(), DirectCoupling::None);
        for constraint in self
            .constraints
            .iter()
            .filter(|constraint| matches!(constraint.kind, Kind::DirectJoint | Kind::ParticleContacts))
        {
            let coupling =
                if constraint.kind == Kind::DirectJoint { DirectCoupling::Joint } else { DirectCoupling::Contact };
            for awake_index in constraint.ends.into_iter().filter_map(End::awake_index) {
                self.couplings[awake_index] = self.couplings[awake_index].max(coupling);
                self.islands[self.island_of[awake_index] as usize].direct = true;
            }
        }
        for constraint in &mut self.constraints {
            let [a, b] = constraint.ends.map(|end| end.awake_index().map(|awake_index| self.couplings[awake_index]));
            if a.max(b) == Some(DirectCoupling::Joint)
                || a.max(b) == Some(DirectCoupling::Contact) && a.min(b).is_none()
            {
                constraint.kind = match constraint.kind {
                    Kind::Contact | Kind::ContactWithExtras => Kind::DirectContact,
                    Kind::Pivot | Kind::DrivenPivot | Kind::Joint => Kind::DirectJoint,
                    direct => direct,
                };
            }
        }
        if store.has_strands() {
            self.count_strands(store);
        }
    }

    fn count_strands(&mut self, store: &Store) {
        for (awake_index, &body) in store.graph.awake().iter().enumerate() {
            if let Some(strand) = &store.bodies[body].strand {
                let island = &mut self.islands[self.island_of[awake_index] as usize];
                island.counts.count_strand(strand);
                (island.direct, island.cost) = (true, island.cost + PARTICLE_COST * strand.particles.len());
            }
        }
        for constraint in self.constraints.iter().filter(|constraint| constraint.kind == Kind::ParticleContacts) {
            if let Some(awake_index) = constraint.ends[1].awake_index() {
                let bodies = store.contacts.items[constraint.item as usize].bodies.map(|body| &store.bodies[body]);
                self.islands[self.island_of[awake_index] as usize].counts.count_contact(bodies);
            }
        }
    }

    /// Each joint is taken once: at `b`, or at `a` if constraints don't move `b`.
    fn add_joints(&mut self, store: &Store, body: BodyIndex) {
        for end in store.graph.joint_ends(body) {
            let joint = &store.joints[end.joint()];
            let ends = End::both(joint.bodies(), store);
            if end.side() == usize::from(ends[1].awake_index().is_some()) && !store.is_joint_idle(joint) {
                self.add(Constraint { ends, item: end.joint().0, kind: Kind::of_joint(joint) });
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, constraint: Constraint) {
        let (a, b) = (constraint.ends[0].awake_index(), constraint.ends[1].awake_index());
        let Some(awake_index) = b.or(a) else { return };
        self.costs[awake_index] += 1;
        self.constraints.push(constraint);
        if let (Some(a), Some(b)) = (a, b) {
            self.sets.join(a as u32, b as u32);
        }
    }

    fn collect_islands(&mut self) {
        self.islands.clear();
        self.island_of.resize(self.costs.len(), 0);
        let dynamic = || self.costs.iter().enumerate().filter(|&(_, &cost)| cost > 0);
        for (awake_index, &cost) in dynamic() {
            let root = self.sets.root(awake_index as u32) as usize;
            self.island_of[awake_index] =
                if root == awake_index { self.islands.len() as u32 } else { self.island_of[root] };
            if root == awake_index {
                self.islands.push(Island::default());
            }
            let island = &mut self.islands[self.island_of[awake_index] as usize];
            island.members.end += 1;
            island.cost += cost as usize;
        }
        let mut count = 0;
        for island in &mut self.islands {
            let start = count;
            count += island.members.end;
            island.members = start..start;
        }
        self.members.resize(count, 0);
        for (awake_index, _) in dynamic() {
            let island = &mut self.islands[self.island_of[awake_index] as usize];
            self.members[island.members.end] = awake_index as u32;
            island.members.end += 1;
        }
    }
}
