//! The constraint graph: the awake bodies, and the joints and contacts between bodies.
//!
//! The solver mends its plan where the graph has changed. Every such edit is in this file, and notes itself in the
//! [`GraphChanges`]: a body wakes or stops, an edge comes or goes, or an edge needs another kind of solve.

use super::{
    Activity, Anchor, BodyIndex, BodyKind, CombinedMaterial, ContactData, ContactEnd, ContactIndex, ContactKind,
    Contacts, EdgeKind, GraphChanges, GraphEdge, Incidence, JointData, JointEnd, JointIndex, JointKindData,
    JointOptions, MaterialClass, Store, Strand,
};
use crate::bit_set::BitSet;
use crate::index::Idx;
use crate::prefetch::{AHEAD, prefetch, prefetch_lines};
use crate::reuse::clone_reusing;
use crate::workers::Workers;

/// Fewer new contacts take less time to link than to hand out.
const LINKS_WORTH_SHARING: usize = 128;

#[derive(Default)]
pub(crate) struct Graph {
    /// Each of these bodies has its index here in its [`Activity::Awake`].
    awake: Vec<BodyIndex>,
    body_joints: Incidence<BodyIndex, JointEnd>,
    body_contacts: Incidence<BodyIndex, ContactEnd>,
    /// By joint. Those of contacts are in their list.
    joint_edges: Vec<GraphEdge>,
    /// Those of contacts are noted in their list until they are taken.
    changes: GraphChanges,
}

clone_reusing!(Graph { awake, body_joints, body_contacts, joint_edges, changes });

impl Graph {
    /// A graph as it was saved. It has yet to be validated.
    pub fn from_parts(
        awake: Vec<BodyIndex>,
        body_joints: Incidence<BodyIndex, JointEnd>,
        body_contacts: Incidence<BodyIndex, ContactEnd>,
        changes: GraphChanges,
    ) -> Self {
        Self { awake, body_joints, body_contacts, changes, joint_edges: Vec::new() }
    }

    pub fn changes(&self) -> &GraphChanges {
        &self.changes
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
}

/// Bodies.
impl Store {
    /// Moves what has changed into `changes`, which must be empty.
    pub fn take_changes(&mut self, changes: &mut GraphChanges) {
        std::mem::swap(&mut self.graph.changes, changes);
        std::mem::swap(&mut self.contacts.changed, &mut changes.contacts);
    }

    /// Adds a body's joints and the dense indices of its contacts to two sets.
    pub fn list_constraints(&self, body: BodyIndex, joints: &mut BitSet, contacts: &mut BitSet) {
        joints.extend(self.graph.joint_ends(body).map(|end| end.joint().usize()));
        contacts.extend(
            self.graph.contact_ends(body).map(|end| self.contacts.dense_indices[end.contact().usize()] as usize),
        );
    }

    /// Notes that an end of each of a body's edges has another activity.
    fn note_activity(&mut self, body: BodyIndex) {
        let Graph { changes, body_joints, body_contacts, joint_edges, .. } = &mut self.graph;
        body_joints.of(body).for_each(|end| changes.note_joint(end.joint(), joint_edges[end.joint().usize()]));
        body_contacts.of(body).for_each(|end| self.contacts.note_change(end.contact()));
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
        self.graph.changes.bodies.extend(self.graph.awake.iter().map(|body| body.usize()));
        self.number_awake_bodies();
    }

    /// Makes a body that is not awake one that steps move, unless it is static.
    pub(super) fn add_to_awake(&mut self, body: BodyIndex) {
        let data = &mut self.bodies[body];
        if data.kind == BodyKind::Static {
            data.activity = Activity::Fixed;
            return self.note_activity(body);
        }
        data.activity = Activity::Awake { awake_index: self.graph.awake.len() as u32 };
        data.rest_time = 0.0;
        self.graph.awake.push(body);
        self.graph.changes.bodies.insert(body.usize());
        for end in self.graph.contact_ends(body) {
            self.contacts.set_awake(end.contact(), true);
        }
        self.note_activity(body);
    }

    /// Takes a body that is not asleep out of those that steps move, and gives it this activity.
    pub(super) fn remove_from_awake(&mut self, body: BodyIndex, activity: Activity) {
        if let Activity::Awake { awake_index } = std::mem::replace(&mut self.bodies[body].activity, activity) {
            self.graph.awake.swap_remove(awake_index as usize);
            self.graph.changes.bodies.insert(body.usize());
            if let Some(&moved) = self.graph.awake.get(awake_index as usize) {
                self.bodies[moved].activity = Activity::Awake { awake_index };
            }
        }
        self.note_activity(body);
    }

    /// Wakes a strand for a change in its number of particles, by which the plan weighs it.
    pub(super) fn strand_to_reshape(&mut self, body: BodyIndex) -> &mut Strand {
        self.graph.changes.bodies.insert(body.usize());
        self.strand_mut(body)
    }
}

/// Joints.
impl Store {
    /// Works out the edges of a saved world.
    pub(super) fn list_edges(&mut self) {
        self.graph.joint_edges = self.joints.slots().map(|joint| self.edge_of(joint)).collect();
        self.contacts.edges = self.contacts.items.iter().map(GraphEdge::of_contact).collect();
    }

    /// Whether the edits have kept what `list_edges` would work out.
    pub(super) fn edges_are_right(&self) -> bool {
        self.joints.indices().all(|joint| self.graph.joint_edge(joint) == self.edge_of(joint))
            && self.contacts.items.iter().map(GraphEdge::of_contact).eq(self.contacts.edges.iter().copied())
    }

    fn edge_of(&self, joint: JointIndex) -> GraphEdge {
        if self.joints.holds(joint) { GraphEdge::of_joint(&self.joints[joint]) } else { GraphEdge::NOTHING }
    }

    fn renew_joint_edge(&mut self, joint: JointIndex) {
        let new = self.edge_of(joint);
        self.graph.joint_edges.resize(self.joints.items.len(), GraphEdge::NOTHING);
        let old = std::mem::replace(&mut self.graph.joint_edges[joint.usize()], new);
        if old != new {
            [old, new].into_iter().for_each(|edge| self.graph.changes.note_joint(joint, edge));
        }
    }

    pub(super) fn link_joint(&mut self, data: JointData) -> JointIndex {
        self.counts.axis_locks += usize::from(data.is_axis_lock());
        self.counts.beads += usize::from(data.is_bead());
        let (bodies, joint) = (data.bodies(), self.joints.insert(data));
        for (side, body) in bodies.into_iter().enumerate() {
            self.graph.body_joints.link(body, JointEnd::new(joint, side));
        }
        self.renew_joint_edge(joint);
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
        self.renew_joint_edge(joint);
    }

    /// Moves one end of a joint to another point, perhaps on another body.
    pub fn move_anchor(&mut self, joint: JointIndex, side: usize, anchor: Anchor) {
        let end = JointEnd::new(joint, side);
        let old = std::mem::replace(&mut self.joints[joint].anchors[side], anchor).body;
        if old != anchor.body {
            self.graph.body_joints.unlink(old, end);
            self.graph.body_joints.link(anchor.body, end);
            self.renew_joint_edge(joint);
        }
    }

    /// Replaces a joint's options, which decide the solver that takes it.
    pub fn set_joint_options(&mut self, joint: JointIndex, options: JointOptions) {
        self.joints[joint].options = options;
        self.renew_joint_edge(joint);
    }
}

/// Contacts. Only one that [`is_constraint`](ContactData::is_constraint) is in the plan.
impl Store {
    /// To be called when it may have changed whether or how a contact is solved.
    #[inline]
    fn renew_edge(&mut self, id: ContactIndex) {
        let dense_index = self.contacts.dense_indices[id.usize()] as usize;
        let edge = GraphEdge::of_contact(&self.contacts.items[dense_index]);
        if std::mem::replace(&mut self.contacts.edges[dense_index], edge) != edge {
            self.contacts.changed.insert(dense_index);
            self.note_touch(edge);
        }
    }

    #[inline]
    fn note_touch(&mut self, GraphEdge { bodies, .. }: GraphEdge) {
        self.graph.changes.touched.extend(bodies.map(Idx::usize));
        // If only one of the two is dynamic, it is the second.
        if self.bodies[bodies[0]].is_dynamic() {
            self.graph.changes.coupled.extend(bodies.map(Idx::usize));
        }
    }

    /// Adds a contact that is not `near` yet.
    #[inline]
    pub(super) fn link_contact(&mut self, contact: ContactData, material: CombinedMaterial) -> ContactIndex {
        self.counts.skin_contacts += usize::from(self.is_between_skins(contact.kind, contact.bodies));
        let id = self.contacts.insert(contact, material);
        self.graph.body_contacts.link(contact.bodies[0], ContactEnd::new(id, 0));
        self.graph.body_contacts.link(contact.bodies[1], ContactEnd::new(id, 1));
        id
    }

    /// Like [`link_contact`](Self::link_contact) for each in turn, with a task for each table. `ids` is a buffer.
    pub(super) fn link_contacts(
        &mut self,
        new: impl ExactSizeIterator<Item = (ContactData, CombinedMaterial)> + Clone + Sync,
        ids: &mut Vec<ContactIndex>,
        workers: &Workers,
    ) {
        enum Table<'a> {
            Contacts(&'a mut Contacts),
            Ends(&'a mut Incidence<BodyIndex, ContactEnd>),
        }
        if self.has_strands() {
            self.counts.skin_contacts +=
                new.clone().filter(|(it, _)| self.is_between_skins(it.kind, it.bodies)).count();
        }
        ids.clear();
        ids.extend(self.contacts.next_ids().take(new.len()));
        let tables = [Table::Contacts(&mut self.contacts), Table::Ends(&mut self.graph.body_contacts)];
        let fill = |table| match table {
            Table::Contacts(contacts) => new.clone().for_each(|(contact, material)| {
                prefetch_lines(&contacts.items, contacts.items.len() + AHEAD, 0..2);
                contacts.insert(contact, material);
            }),
            Table::Ends(ends) => {
                let mut ahead = new.clone().skip(AHEAD);
                for ((contact, _), &id) in new.clone().zip(&*ids) {
                    ahead
                        .next()
                        .into_iter()
                        .flat_map(|(next, _)| next.bodies)
                        .for_each(|body| ends.prefetch_owner(body));
                    (0..2).for_each(|side| ends.link(contact.bodies[side], ContactEnd::new(id, side)));
                }
            }
        };
        if ids.len() < LINKS_WORTH_SHARING {
            tables.into_iter().for_each(fill)
        } else {
            workers.for_each(tables.into_iter(), fill)
        }
    }

    /// Prefetches what removing a contact will touch.
    #[inline(always)]
    pub(super) fn prefetch_contact(&self, id: ContactIndex) {
        prefetch(Some(self.contacts.get(id)));
        prefetch(self.contacts.items.get(self.contacts.awake_count.wrapping_sub(AHEAD)));
        (0..2).for_each(|side| self.graph.body_contacts.prefetch_item(ContactEnd::new(id, side)));
    }

    pub(super) fn unlink_contact(&mut self, id: ContactIndex) {
        let &ContactData { kind, bodies, .. } = self.contacts.get(id);
        self.counts.skin_contacts -= usize::from(self.is_between_skins(kind, bodies));
        for (side, body) in bodies.into_iter().enumerate() {
            self.graph.body_contacts.unlink(body, ContactEnd::new(id, side));
        }
        let edge = GraphEdge::of_contact(self.contacts.get(id));
        if edge.kind != EdgeKind::Idle {
            self.note_touch(edge);
        }
        self.contacts.remove(id);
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
            self.renew_edge(id);
        }
    }

    /// Combines the materials of a body's contacts anew.
    pub(super) fn recombine_materials(&mut self, body: BodyIndex) {
        let mut next = self.graph.body_contacts.first(body);
        while let Some(end) = next {
            next = self.graph.body_contacts.after(body, end);
            let material = self.combined_material(self.contacts.get(end.contact()).pieces);
            self.contacts.set_material(end.contact(), material);
            self.renew_edge(end.contact());
        }
    }

    /// Applies what the user's hook has decided for a contact.
    pub fn alter_contact(&mut self, dense_index: usize, material: CombinedMaterial, dropped: bool) {
        let old = &self.contacts.items[dense_index];
        if *self.contacts.material(old) != material {
            self.contacts.set_material(old.id, material);
        }
        let contact = &mut self.contacts.items[dense_index];
        contact.dropped = dropped;
        if dropped {
            contact.clear_normal_impulses();
            (contact.friction_impulse, contact.rolling_impulse) = (0.0, 0.0);
        }
        let id = contact.id;
        self.renew_edge(id);
    }

    pub(super) fn set_underfoot(&mut self, id: ContactIndex, underfoot: bool) {
        let contact = self.contacts.get_mut(id);
        if std::mem::replace(&mut contact.underfoot, underfoot) != underfoot {
            contact.clear_normal_impulses();
            self.renew_edge(id);
        }
    }

    /// Makes a contact near and underfoot, and returns it for its point to be set.
    pub(super) fn make_sole(&mut self, id: ContactIndex) -> &mut ContactData {
        let contact = self.contacts.get_mut(id);
        (contact.near, contact.underfoot) = (true, true);
        self.renew_edge(id);
        self.contacts.get_mut(id)
    }
}
