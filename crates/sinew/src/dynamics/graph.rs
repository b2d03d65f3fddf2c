//! The constraint graph: the awake bodies, and the joints and contacts between bodies.
//!
//! The solver keeps its plan for as long as the graph stays the same. Every edit that outdates the plan is in this
//! file, and notes that itself: a body wakes or stops, an edge comes or goes, or an edge needs another kind of solve.

use super::{
    Activity, Anchor, BodyData, BodyIndex, BodyKind, CombinedMaterial, ContactData, ContactEnd, ContactIndex,
    ContactKind, Incidence, JointData, JointEnd, JointIndex, JointKindData, JointOptions, MaterialClass, NONE, Store,
    Strand,
};
use crate::index::Idx;
use crate::math::Vec2;
use crate::prefetch::{AHEAD, prefetch};
use crate::reuse::clone_reusing;

/// Which kernel takes a constraint, if its island is iterated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EdgeKind {
    /// A contact that the solver leaves out.
    Idle,
    Contact(MaterialClass),
    /// The contacts of a strand with one thing.
    ParticleContacts,
    Pivot,
    DrivenPivot,
    /// A joint that holds one frame against another.
    Frame,
    Pulley,
    /// A joint that is known by its rows alone.
    Joint,
    /// A joint that is solved directly by any method.
    ExactJoint,
}

/// All that a plan reads of a contact or a joint. It is kept apart from the rest, which is ten to twenty times the size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GraphEdge {
    pub bodies: [BodyIndex; 2],
    pub kind: EdgeKind,
}

impl GraphEdge {
    #[inline(always)]
    pub fn of_contact(contact: &ContactData) -> Self {
        let rigid = EdgeKind::Contact(contact.class);
        let kind = if contact.kind == ContactKind::Strand { EdgeKind::ParticleContacts } else { rigid };
        Self { bodies: contact.bodies, kind: if contact.is_constraint() { kind } else { EdgeKind::Idle } }
    }

    pub fn of_joint(joint: &JointData) -> Self {
        use JointKindData::*;
        let kind = match (&joint.kind, joint.options.optional_rows()) {
            _ if joint.options.exact => EdgeKind::ExactJoint,
            (Pivot, [false, false, false, false]) => EdgeKind::Pivot,
            (Pivot, [.., false]) => EdgeKind::DrivenPivot,
            (Pulley { .. }, _) => EdgeKind::Pulley,
            (Bead { .. } | Custom(_) | Grip(_), _) => EdgeKind::Joint,
            _ => EdgeKind::Frame,
        };
        Self { bodies: joint.bodies(), kind }
    }
}

/// What the end of a constraint holds: a dynamic body by its awake index, a kinematic body, or something at rest.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct GraphEnd(u32);

impl GraphEnd {
    pub const AT_REST: Self = Self(NONE);
    /// Marks an end that constraints don't move. The other bits are the body, if it is kinematic.
    const IMMOVABLE: u32 = 1 << 31;

    fn of(index: BodyIndex, body: &BodyData) -> Self {
        match body.activity {
            Activity::Awake { awake_index } if body.is_dynamic() => Self(awake_index),
            Activity::Awake { .. } => Self(Self::IMMOVABLE | index.0),
            _ => Self::AT_REST,
        }
    }

    #[inline(always)]
    pub fn index(self) -> Option<usize> {
        (self.0 < Self::IMMOVABLE).then_some(self.0 as usize)
    }

    /// The kinematic body of an end that is not dynamic, or `NONE`.
    pub fn kinematic_body(self) -> BodyIndex {
        BodyIndex(if self.0 == NONE { NONE } else { self.0 & !Self::IMMOVABLE })
    }
}

/// What has changed since the solver made its plan.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GraphChange {
    Nothing,
    Contacts,
    #[default]
    Anything,
}

#[derive(Default)]
pub(crate) struct Graph {
    /// Each of these bodies has its index here in its [`Activity::Awake`].
    awake: Vec<BodyIndex>,
    body_joints: Incidence<BodyIndex, JointEnd>,
    body_contacts: Incidence<BodyIndex, ContactEnd>,
    /// By joint. Those of contacts are in their list.
    joint_edges: Vec<GraphEdge>,
    /// By body. Those past its end are at rest.
    ends: Vec<GraphEnd>,
    /// The centre of each awake body when the graph last changed. The plan divides a large island by these, so that a new
    /// plan for the same graph, as after a restore, is the same plan.
    pub sites: Vec<Vec2>,
    /// Since [`take_change`](Self::take_change).
    change: GraphChange,
}

clone_reusing!(Graph { awake, body_joints, body_contacts, joint_edges, ends, sites });

impl Graph {
    /// A graph as it was saved. It has yet to be validated.
    pub fn from_parts(
        awake: Vec<BodyIndex>,
        body_joints: Incidence<BodyIndex, JointEnd>,
        body_contacts: Incidence<BodyIndex, ContactEnd>,
        sites: Option<Vec<Vec2>>,
    ) -> Self {
        let change = if sites.is_some() { GraphChange::Nothing } else { GraphChange::Anything };
        Self { awake, body_joints, body_contacts, sites: sites.unwrap_or_default(), change, ..Self::default() }
    }

    /// Its `sites`, unless it differs from the graph for which the solver made its plan.
    pub fn planned_sites(&self) -> Option<&Vec<Vec2>> {
        (self.change == GraphChange::Nothing).then_some(&self.sites)
    }

    /// Unless nothing has changed, the caller must renew the `sites`.
    pub fn take_change(&mut self) -> GraphChange {
        std::mem::replace(&mut self.change, GraphChange::Nothing)
    }

    #[inline(always)]
    pub fn end(&self, body: BodyIndex) -> GraphEnd {
        self.ends.get(body.usize()).copied().unwrap_or(GraphEnd::AT_REST)
    }

    /// The bodies that a step moves.
    #[inline(always)]
    pub fn awake(&self) -> &[BodyIndex] {
        &self.awake
    }

    #[inline(always)]
    pub fn body_joints(&self) -> &Incidence<BodyIndex, JointEnd> {
        &self.body_joints
    }

    #[inline(always)]
    pub fn body_contacts(&self) -> &Incidence<BodyIndex, ContactEnd> {
        &self.body_contacts
    }

    #[inline(always)]
    pub fn joint_ends(&self, body: BodyIndex) -> impl Iterator<Item = JointEnd> + Clone + '_ {
        self.body_joints.of(body)
    }

    #[inline(always)]
    pub fn contact_ends(&self, body: BodyIndex) -> impl Iterator<Item = ContactEnd> + Clone + '_ {
        self.body_contacts.of(body)
    }

    #[inline(always)]
    pub fn joint_edge(&self, joint: JointIndex) -> GraphEdge {
        self.joint_edges[joint.usize()]
    }

    #[inline(always)]
    fn outdate_plan_if(&mut self, changed: bool) {
        if changed {
            self.outdate_plan();
        }
    }

    #[inline(always)]
    pub(super) fn outdate_plan(&mut self) {
        self.change = GraphChange::Anything;
    }

    #[inline(always)]
    fn outdate_contacts_if(&mut self, changed: bool) {
        if changed {
            self.outdate_contacts();
        }
    }

    #[inline(always)]
    fn outdate_contacts(&mut self) {
        self.change = self.change.max(GraphChange::Contacts);
    }
}

/// Bodies.
impl Store {
    fn renew_end(&mut self, body: BodyIndex) {
        self.graph.ends.resize(self.bodies.items.len(), GraphEnd::AT_REST);
        self.graph.ends[body.usize()] = GraphEnd::of(body, &self.bodies[body]);
    }

    /// Tells each awake body of a saved world its place in the list. Neither has been validated yet.
    pub fn number_awake_bodies(&mut self) {
        for (&body, awake_index) in self.graph.awake.iter().zip(0..) {
            if self.bodies.holds(body) && self.bodies[body].is_awake() {
                self.bodies[body].activity = Activity::Awake { awake_index };
            }
        }
    }

    /// Lists the awake bodies of a saved world that has lost their order.
    pub fn list_awake_bodies(&mut self) {
        self.graph.awake = self.bodies.indices().filter(|&body| self.bodies[body].is_awake()).collect();
        self.number_awake_bodies();
    }

    /// Makes a body that is not awake one that steps move, unless it is static.
    pub(super) fn add_to_awake(&mut self, body: BodyIndex) {
        let data = &mut self.bodies[body];
        if data.kind == BodyKind::Static {
            data.activity = Activity::Fixed;
            return;
        }
        data.activity = Activity::Awake { awake_index: self.graph.awake.len() as u32 };
        data.rest_time = 0.0;
        self.graph.awake.push(body);
        self.renew_end(body);
        self.graph.outdate_plan();
        for end in self.graph.contact_ends(body) {
            self.contacts.set_awake(end.contact(), true);
        }
    }

    /// Takes a body that is not asleep out of those that steps move, and gives it this activity.
    pub(super) fn remove_from_awake(&mut self, body: BodyIndex, activity: Activity) {
        if let Activity::Awake { awake_index } = std::mem::replace(&mut self.bodies[body].activity, activity) {
            self.graph.awake.swap_remove(awake_index as usize);
            if let Some(&moved) = self.graph.awake.get(awake_index as usize) {
                self.bodies[moved].activity = Activity::Awake { awake_index };
                self.renew_end(moved);
            }
            self.renew_end(body);
        }
        self.graph.outdate_plan();
    }

    /// Wakes a strand for a change in its number of particles, by which the plan weighs it.
    pub(super) fn strand_to_reshape(&mut self, body: BodyIndex) -> &mut Strand {
        self.graph.outdate_plan();
        self.strand_mut(body)
    }
}

/// Joints.
impl Store {
    /// Works out the ends and the edges of a saved world.
    pub(super) fn list_edges(&mut self) {
        self.graph.ends = self.bodies.slots().map(|body| GraphEnd::of(body, &self.bodies[body])).collect();
        self.graph.joint_edges = self.joints.items.iter().map(GraphEdge::of_joint).collect();
        self.contacts.edges = self.contacts.items.iter().map(GraphEdge::of_contact).collect();
    }

    /// Whether the edits have kept what `list_edges` would work out.
    pub(super) fn edges_are_right(&self) -> bool {
        self.bodies.indices().all(|body| self.graph.end(body) == GraphEnd::of(body, &self.bodies[body]))
            && self
                .joints
                .indices()
                .all(|joint| self.graph.joint_edge(joint) == GraphEdge::of_joint(&self.joints[joint]))
            && self.contacts.items.iter().map(GraphEdge::of_contact).eq(self.contacts.edges.iter().copied())
    }

    fn renew_joint_edge(&mut self, joint: JointIndex) {
        let edge = GraphEdge::of_joint(&self.joints[joint]);
        self.graph.joint_edges.resize(self.joints.items.len(), edge);
        self.graph.joint_edges[joint.usize()] = edge;
    }

    pub(super) fn link_joint(&mut self, data: JointData) -> JointIndex {
        self.counts.axis_locks += usize::from(data.is_axis_lock());
        self.counts.beads += usize::from(data.is_bead());
        let (bodies, joint) = (data.bodies(), self.joints.insert(data));
        for (side, body) in bodies.into_iter().enumerate() {
            self.graph.body_joints.link(body, JointEnd::new(joint, side));
        }
        self.renew_joint_edge(joint);
        self.graph.outdate_plan();
        joint
    }

    /// Removes a joint, and wakes its bodies.
    pub(super) fn unlink_joint(&mut self, joint: JointIndex) {
        for (side, body) in self.joints[joint].bodies().into_iter().enumerate() {
            self.wake(body);
            self.graph.body_joints.unlink(body, JointEnd::new(joint, side));
        }
        self.counts.axis_locks -= usize::from(self.joints[joint].is_axis_lock());
        if self.joints[joint].is_bead() {
            self.unthread(joint);
        }
        // A vacant slot keeps its item, which must not keep a user's constraint alive.
        self.joints[joint].kind = JointKindData::Pivot;
        self.joints.remove(joint);
        self.graph.outdate_plan();
    }

    /// Moves one end of a joint to another point, perhaps on another body.
    pub fn move_anchor(&mut self, joint: JointIndex, side: usize, anchor: Anchor) {
        let end = JointEnd::new(joint, side);
        let old = std::mem::replace(&mut self.joints[joint].anchors[side], anchor).body;
        if old != anchor.body {
            self.graph.body_joints.unlink(old, end);
            self.graph.body_joints.link(anchor.body, end);
            self.renew_joint_edge(joint);
            self.graph.outdate_plan();
        }
    }

    /// Replaces a joint's options, which decide the solver that takes it.
    pub fn set_joint_options(&mut self, joint: JointIndex, options: JointOptions) {
        let old = std::mem::replace(&mut self.joints[joint].options, options);
        self.renew_joint_edge(joint);
        self.graph.outdate_plan_if(old.optional_rows() != options.optional_rows() || old.exact != options.exact);
    }
}

/// Contacts. Only one that [`is_constraint`](ContactData::is_constraint) is in the plan.
impl Store {
    /// Adds a contact that is not `near` yet.
    #[inline]
    pub(super) fn link_contact(&mut self, contact: ContactData, material: CombinedMaterial) -> ContactIndex {
        let id = self.contacts.insert(contact, material);
        self.graph.body_contacts.link(contact.bodies[0], ContactEnd::new(id, 0));
        self.graph.body_contacts.link(contact.bodies[1], ContactEnd::new(id, 1));
        id
    }

    /// Prefetches what removing a contact will touch.
    #[inline(always)]
    pub(super) fn prefetch_contact(&self, id: ContactIndex) {
        prefetch(Some(self.contacts.get(id)));
        prefetch(self.contacts.items.get(self.contacts.awake_count.wrapping_sub(AHEAD)));
        (0..2).for_each(|side| self.graph.body_contacts.prefetch_item(ContactEnd::new(id, side)));
    }

    pub(super) fn unlink_contact(&mut self, id: ContactIndex) {
        for (side, body) in self.contacts.get(id).bodies.into_iter().enumerate() {
            self.graph.body_contacts.unlink(body, ContactEnd::new(id, side));
        }
        self.contacts.remove(id);
        self.graph.outdate_contacts();
    }

    /// Takes note of a contact that the narrow phase has updated, which it does on several threads.
    #[inline]
    pub(super) fn note_near(&mut self, id: ContactIndex, was_near: bool) {
        let &ContactData { near, class, kind, .. } = self.contacts.get(id);
        if near != was_near {
            if class >= MaterialClass::Sliding && kind == ContactKind::Rigid && !near {
                // Whatever slid has come off, and starts out sticking when it is back.
                self.contacts.get_mut(id).friction = self.contacts.materials[id.usize()].friction;
            }
            self.contacts.renew_edge(id);
            self.graph.outdate_contacts();
        }
    }

    /// Combines the materials of a body's contacts anew.
    pub(super) fn recombine_materials(&mut self, body: BodyIndex) {
        for end in self.graph.contact_ends(body) {
            let material = self.combined_material(self.contacts.get(end.contact()).pieces);
            self.contacts.set_material(end.contact(), material);
            self.contacts.renew_edge(end.contact());
        }
        self.graph.outdate_contacts();
    }

    /// Applies what the user's hook has decided for a contact.
    pub fn alter_contact(&mut self, dense_index: usize, material: CombinedMaterial, dropped: bool) {
        let old = &self.contacts.items[dense_index];
        self.graph.outdate_contacts_if(old.dropped != dropped || old.class != material.class());
        if *self.contacts.material(old) != material {
            self.contacts.set_material(old.id, material);
        }
        let contact = &mut self.contacts.items[dense_index];
        contact.dropped = dropped;
        if dropped {
            contact.clear_normal_impulses();
            (contact.friction_impulse, contact.rolling_impulse) = (0.0, 0.0);
        }
        self.contacts.renew_edge(self.contacts.items[dense_index].id);
    }

    pub(super) fn set_underfoot(&mut self, id: ContactIndex, underfoot: bool) {
        let contact = self.contacts.get_mut(id);
        if std::mem::replace(&mut contact.underfoot, underfoot) != underfoot {
            contact.clear_normal_impulses();
            self.graph.outdate_contacts_if(contact.near);
            self.contacts.renew_edge(id);
        }
    }

    /// Makes a contact near and underfoot, and returns it for its point to be set.
    pub(super) fn make_sole(&mut self, id: ContactIndex) -> &mut ContactData {
        let contact = self.contacts.get_mut(id);
        self.graph.outdate_contacts_if(contact.is_constraint());
        (contact.near, contact.underfoot) = (true, true);
        self.contacts.renew_edge(id);
        self.contacts.get_mut(id)
    }
}
