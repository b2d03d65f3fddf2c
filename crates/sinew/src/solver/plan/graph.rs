//! The awake bodies as a graph, and its islands: the sets that constraints hold together.

use std::ops::Range;

use crate::dynamics::{Activity, BodyData, ContactKind, JointData, Mechanism, NONE, Store};
use crate::solver::exact::Census;
use crate::solver::union_find::UnionFind;

/// Marks an end that constraints don't move. The other bits are the body, if it is a guest.
const IMMOVABLE: u32 = 1 << 31;

/// A particle takes about as long as this many wide contacts.
const PARTICLE_WEIGHT: usize = 2;

/// What one end of a link holds: a dynamic body by its place among the awake ones, a guest, or something at rest.
#[derive(Clone, Copy)]
pub(super) struct End(u32);

impl End {
    #[inline(always)]
    fn of(index: u32, body: &BodyData) -> Self {
        match body.activity {
            Activity::Awake { place } if body.is_dynamic() => Self(place),
            Activity::Awake { .. } => Self(IMMOVABLE | index),
            _ => Self(NONE),
        }
    }

    #[inline(always)]
    fn both([a, b]: [u32; 2], store: &Store) -> [Self; 2] {
        [Self::of(a, &store.bodies[a]), Self::of(b, &store.bodies[b])]
    }

    #[inline(always)]
    pub fn place(self) -> Option<usize> {
        (self.0 < IMMOVABLE).then_some(self.0 as usize)
    }

    /// The kinematic body of an end that has no place, or `NONE`.
    pub fn guest(self) -> u32 {
        if self.0 == NONE { NONE } else { self.0 & !IMMOVABLE }
    }
}

/// Which solver takes a constraint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Contact,
    /// A contact with rolling resistance or a moving surface.
    RichContact,
    Pivot,
    DrivenPivot,
    Joint,
    ExactJoint,
    /// A rigid contact that the exact path takes.
    ExactContact,
    /// The contact of a strand.
    Touches,
}

/// How closely a body is bound up with the exact path.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Bond {
    None,
    /// A strand touches it, and may press it against something immovable with any force.
    Touched,
    /// It has an exact joint, so all that acts on it may bear that joint's load.
    Tied,
}

impl Kind {
    fn of_joint(joint: &JointData) -> Self {
        let options = &joint.options;
        if options.exact {
            Self::ExactJoint
        } else if !matches!(joint.kind, Mechanism::Pivot) || options.softness.is_some() {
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
pub(super) struct Link {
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
    pub weight: usize,
    /// Whether the exact path has any work in it.
    pub exact: bool,
    pub census: Census,
}

#[derive(Default)]
pub(super) struct Graph {
    pub links: Vec<Link>,
    pub islands: Vec<Island>,
    /// The places of the dynamic bodies, island by island.
    pub members: Vec<u32>,
    pub kinematic: Vec<u32>,
    /// By place: the work that goes with each body, which is none for a kinematic one.
    pub weights: Vec<u32>,
    sets: UnionFind,
    /// By place.
    island_of: Vec<u32>,
    /// By place.
    bonds: Vec<Bond>,
}

impl Graph {
    pub fn rebuild(&mut self, store: &Store) {
        self.links.clear();
        self.kinematic.clear();
        self.weights.clear();
        self.sets.reset(store.awake.len());
        for &body in &store.awake {
            let dynamic = store.bodies[body].is_dynamic();
            self.weights.push(dynamic.into());
            if !dynamic {
                self.kinematic.push(body);
            }
        }
        if store.joints.len() > 0 {
            store.awake.iter().for_each(|&body| self.link_joints(store, body));
        }
        let joint_count = self.links.len();
        for (contact, item) in store.contacts.items[..store.contacts.awake].iter().zip(0..) {
            if contact.is_constraint() {
                let rigid = if contact.blend.is_plain() { Kind::Contact } else { Kind::RichContact };
                let kind = if contact.kind == ContactKind::Strand { Kind::Touches } else { rigid };
                self.link(Link { ends: End::both(contact.bodies, store), item, kind });
            }
        }
        self.collect_islands();
        if store.strand_count > 0 || self.links[..joint_count].iter().any(|link| link.kind == Kind::ExactJoint) {
            self.find_exact_work(store);
        }
    }

    /// Hands the exact path the constraints next to its own, too: iterated, they would give way under its loads.
    fn find_exact_work(&mut self, store: &Store) {
        self.bonds.clear();
        self.bonds.resize(store.awake.len(), Bond::None);
        for link in self.links.iter().filter(|link| matches!(link.kind, Kind::ExactJoint | Kind::Touches)) {
            let bond = if link.kind == Kind::ExactJoint { Bond::Tied } else { Bond::Touched };
            for place in link.ends.into_iter().filter_map(End::place) {
                self.bonds[place] = self.bonds[place].max(bond);
                self.islands[self.island_of[place] as usize].exact = true;
            }
        }
        for link in &mut self.links {
            let [a, b] = link.ends.map(|end| end.place().map(|place| self.bonds[place]));
            if a.max(b) == Some(Bond::Tied) || a.max(b) == Some(Bond::Touched) && a.min(b).is_none() {
                link.kind = match link.kind {
                    Kind::Contact | Kind::RichContact => Kind::ExactContact,
                    Kind::Pivot | Kind::DrivenPivot | Kind::Joint => Kind::ExactJoint,
                    exact => exact,
                };
            }
        }
        if store.strand_count > 0 {
            self.take_census(store);
        }
    }

    fn take_census(&mut self, store: &Store) {
        for (place, &body) in store.awake.iter().enumerate() {
            if let Some(strand) = &store.bodies[body].strand {
                let island = &mut self.islands[self.island_of[place] as usize];
                island.census.count_strand(strand);
                (island.exact, island.weight) = (true, island.weight + PARTICLE_WEIGHT * strand.particles.len());
            }
        }
        for link in self.links.iter().filter(|link| link.kind == Kind::Touches) {
            if let Some(place) = link.ends[1].place() {
                let bodies = store.contacts.items[link.item as usize].bodies.map(|body| &store.bodies[body]);
                self.islands[self.island_of[place] as usize].census.count_contact(bodies);
            }
        }
    }

    /// Each joint is taken once: at `b`, or at `a` if constraints don't move `b`.
    fn link_joints(&mut self, store: &Store, body: u32) {
        for end in store.body_joints.of(body) {
            let joint = &store.joints[end / 2];
            let ends = End::both(joint.bodies(), store);
            if end % 2 == u32::from(ends[1].place().is_some()) && !store.is_joint_idle(joint) {
                self.link(Link { ends, item: end / 2, kind: Kind::of_joint(joint) });
            }
        }
    }

    #[inline(always)]
    fn link(&mut self, link: Link) {
        let (a, b) = (link.ends[0].place(), link.ends[1].place());
        let Some(place) = b.or(a) else { return };
        self.weights[place] += 1;
        self.links.push(link);
        if let (Some(a), Some(b)) = (a, b) {
            self.sets.join(a as u32, b as u32);
        }
    }

    fn collect_islands(&mut self) {
        self.islands.clear();
        self.island_of.resize(self.weights.len(), 0);
        let dynamic = || self.weights.iter().enumerate().filter(|&(_, &weight)| weight > 0);
        for (place, &weight) in dynamic() {
            let root = self.sets.root(place as u32) as usize;
            self.island_of[place] = if root == place { self.islands.len() as u32 } else { self.island_of[root] };
            if root == place {
                self.islands.push(Island::default());
            }
            let island = &mut self.islands[self.island_of[place] as usize];
            island.members.end += 1;
            island.weight += weight as usize;
        }
        let mut count = 0;
        for island in &mut self.islands {
            let start = count;
            count += island.members.end;
            island.members = start..start;
        }
        self.members.resize(count, 0);
        for (place, _) in dynamic() {
            let island = &mut self.islands[self.island_of[place] as usize];
            self.members[island.members.end] = place as u32;
            island.members.end += 1;
        }
    }
}
