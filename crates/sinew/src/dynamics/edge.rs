//! What the solver's plan sees of the constraint graph: its edges, and what has changed.

use super::{BodyIndex, ContactData, ContactKind, GROUND, JointData, JointIndex, JointKindData, MaterialClass};
use crate::bit_set::BitSet;
use crate::index::Idx;
use crate::reuse::clone_reusing;

/// Which kernel takes a constraint, if its island is iterated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EdgeKind {
    /// A contact that the solver leaves out, or a joint that has been removed.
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

impl EdgeKind {
    /// The kind whose list it goes to in an island that is solved directly.
    pub fn direct(self) -> Self {
        if matches!(self, Self::Contact(_) | Self::ParticleContacts) {
            Self::ParticleContacts
        } else {
            Self::ExactJoint
        }
    }

    pub fn class(self) -> MaterialClass {
        if let Self::Contact(class) = self { class } else { MaterialClass::Plain }
    }
}

/// All that a plan reads of a contact or a joint. It is kept apart from the rest, which is ten to twenty times the size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GraphEdge {
    pub bodies: [BodyIndex; 2],
    pub kind: EdgeKind,
}

impl GraphEdge {
    pub(super) const NOTHING: Self = Self { bodies: [GROUND; 2], kind: EdgeKind::Idle };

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

/// What has changed since the solver last looked.
#[derive(Default)]
pub(crate) struct GraphChanges {
    /// The bodies that have woken or stopped, or whose joints or number of particles have changed.
    pub bodies: BitSet,
    /// The bodies that have gained or lost a contact that is solved, and those for which that was with a dynamic body.
    pub touched: BitSet,
    pub coupled: BitSet,
    /// The joints, and the dense indices of the contacts, whose edges or ends differ. They only spare the solver a look at
    /// all others, and change no result.
    pub joints: BitSet,
    pub contacts: BitSet,
}

clone_reusing!(GraphChanges { bodies, touched, coupled, joints, contacts });

impl GraphChanges {
    pub fn is_empty(&self) -> bool {
        [&self.bodies, &self.touched, &self.joints, &self.contacts].iter().all(|set| set.is_empty())
    }

    pub fn clear(&mut self) {
        let Self { bodies, touched, coupled, joints, contacts } = self;
        [bodies, touched, coupled, joints, contacts].into_iter().for_each(BitSet::clear);
    }

    pub(super) fn note_joint(&mut self, joint: JointIndex, edge: GraphEdge) {
        self.joints.insert(joint.usize());
        self.bodies.extend(edge.bodies.map(Idx::usize));
    }
}
