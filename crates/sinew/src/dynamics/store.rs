//! Everything that a world holds, and how it is linked.

use super::contact::Contacts;
use super::event_buffer::{EventBuffer, Lookup};
use super::graph::Graph;
use super::incidence::Incidence;
use super::{
    Arena, BodyData, BodyId, BodyIndex, BodyKind, ColliderData, ColliderIndex, CompoundData, CompoundId, JointData,
    JointIndex, Piece, PieceIndex, Settings, Thing,
};
use crate::collision::BroadPhase;
use crate::error::{Result, check};
use crate::math::{Aabb, Pose, Vec2};
use crate::reuse::clone_reusing;

/// The index of the static body without shapes that stands for [`Tie::World`](crate::Tie::World).
pub(crate) const GROUND: BodyIndex = BodyIndex(0);

/// The most bodies in a world: far more than can be stepped in time, and few enough to fit in memory.
const MAX_BODIES: usize = 1_000_000;
/// The most convex pieces of all shapes together.
const MAX_PIECES: usize = 8_000_000;

/// What a store counts as it is edited, so that a step need not look.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Counts {
    pub strands: usize,
    /// Contacts that are [between skins](Store::is_between_skins).
    pub skin_contacts: usize,
    /// Colliders that are sensors.
    pub sensors: usize,
    /// Colliders that are fluids.
    pub fluids: usize,
    /// Colliders that are fields.
    pub fields: usize,
    /// Colliders that have their own events.
    pub own_events: usize,
    /// Bodies with a constant force or torque.
    pub pushed_bodies: usize,
    /// Joints that lock a body's axes.
    pub axis_locks: usize,
    pub beads: usize,
    /// Pieces of sensors that are enabled and not static.
    pub moving_sensors: usize,
    /// Pieces that have worked out their seams. While none has, `seam_changes` need not be kept.
    pub seams_known: usize,
}

impl Counts {
    pub fn add_collider(&mut self, collider: &ColliderData) {
        self.sensors += usize::from(collider.sensor);
        self.fluids += usize::from(collider.fluid.is_some());
        self.fields += usize::from(collider.field.is_some());
        self.own_events += usize::from(collider.own_events);
    }

    pub fn remove_collider(&mut self, collider: &ColliderData) {
        self.sensors -= usize::from(collider.sensor);
        self.fluids -= usize::from(collider.fluid.is_some());
        self.fields -= usize::from(collider.field.is_some());
        self.own_events -= usize::from(collider.own_events);
    }
}

/// The tables are open to the whole engine. What is derived from them is private, and kept by the edits in `dynamics`.
pub(crate) struct Store {
    pub settings: Settings,
    pub bodies: Arena<BodyData>,
    pub colliders: Arena<ColliderData>,
    /// The convex parts of colliders and the spans of strands.
    pub pieces: Arena<Piece>,
    pub joints: Arena<JointData>,
    pub contacts: Contacts,
    pub compounds: Arena<CompoundData>,
    pub body_colliders: Incidence<BodyIndex, ColliderIndex>,
    pub collider_pieces: Incidence<ColliderIndex, PieceIndex>,
    pub graph: Graph,
    pub broad_phase: BroadPhase<PieceIndex>,
    pub events: EventBuffer,
    /// The things that get ongoing events, in order.
    pub watched: Vec<Thing>,
    /// Whether the last step had a hook, so that contacts may differ from what their materials make.
    pub hooked: bool,
    /// How far the display is through the last step: 0 at its start, 1 at its end.
    pub interpolation: f32,

    /// The compound that lists each thing.
    pub(super) parents: Lookup<Thing, CompoundId>,
    pub(super) counts: Counts,
    /// Where pieces came or went since the last step, so that their neighbours' seams are out of date.
    pub(super) seam_changes: Vec<Aabb>,
    pub(super) ground_revision: u64,
    /// False only if no body moves fast enough for its impacts to need predicting. It spares a slow world the search,
    /// and changes no result.
    pub may_be_brisk: bool,
}

clone_reusing!(Store {
    bodies,
    colliders,
    pieces,
    joints,
    contacts,
    compounds,
    body_colliders,
    collider_pieces,
    graph,
    broad_phase,
    events,
    watched,
    parents,
    seam_changes
});

impl Store {
    pub fn new(settings: Settings) -> Self {
        let mut bodies = Arena::default();
        let ground = Thing::Body(BodyId(bodies.next_key()));
        bodies.insert(BodyData::new(ground, BodyKind::Static, Pose::IDENTITY.position, 0.0));
        Self {
            settings,
            bodies,
            colliders: Arena::default(),
            pieces: Arena::default(),
            joints: Arena::default(),
            contacts: Contacts::default(),
            compounds: Arena::default(),
            parents: Lookup::default(),
            body_colliders: Incidence::default(),
            collider_pieces: Incidence::default(),
            graph: Graph::default(),
            broad_phase: BroadPhase::default(),

            events: EventBuffer::default(),
            watched: Vec::new(),
            hooked: false,
            interpolation: 1.0,
            counts: Counts::default(),
            seam_changes: Vec::new(),

            ground_revision: 0,
            may_be_brisk: true,
        }
    }

    /// Sets gravity, and wakes everything if that changes it.
    pub fn set_gravity(&mut self, gravity: Vec2) {
        if std::mem::replace(&mut self.settings.gravity, gravity) != gravity {
            self.wake_all();
            self.ground_revision += 1;
        }
    }

    /// Counts the changes to static shapes and to gravity, so that crawlers know when to look at their ground again.
    pub fn ground_revision(&self) -> u64 {
        self.ground_revision
    }

    /// The regions in which seams are out of date until the next step.
    pub fn seam_changes(&self) -> &[Aabb] {
        &self.seam_changes
    }

    /// Takes on the `ground_revision` and the `seam_changes` of a saved world.
    pub fn restore_changes(&mut self, ground_revision: u64, seam_changes: Vec<Aabb>) {
        (self.ground_revision, self.seam_changes) = (ground_revision, seam_changes);
    }

    #[inline]
    pub fn has_strands(&self) -> bool {
        self.counts.strands > 0
    }

    #[inline]
    pub fn has_sensors(&self) -> bool {
        self.counts.sensors > 0
    }

    #[inline]
    pub fn has_moving_sensors(&self) -> bool {
        self.counts.moving_sensors > 0
    }

    /// Works out the counts, and which compound each thing is in, from tables that have been loaded and validated.
    pub fn recount(&mut self) {
        self.counts = self.count();
        self.list_edges();
        for index in self.compounds.indices() {
            let id = CompoundId(self.compounds.key(index));
            self.parents.extend(self.compounds[index].members.iter().map(|&member| (member, id)));
        }
    }

    /// Whether the edits have kept what `recount` would work out.
    pub fn counts_are_right(&self) -> bool {
        let members: usize = self.compounds.items.iter().map(|compound| compound.members.len()).sum();
        self.counts == self.count() && self.parents.len() == members && self.edges_are_right()
    }

    fn count(&self) -> Counts {
        Counts {
            strands: self.bodies.count(|body| body.strand.is_some()),
            skin_contacts: self.contacts.items.iter().filter(|it| self.is_between_skins(it.kind, it.bodies)).count(),
            sensors: self.colliders.count(|collider| collider.sensor),
            fluids: self.colliders.count(|collider| collider.fluid.is_some()),
            fields: self.colliders.count(|collider| collider.field.is_some()),
            own_events: self.colliders.count(|collider| collider.own_events),
            pushed_bodies: self.bodies.count(BodyData::is_pushed),
            axis_locks: self.joints.count(JointData::is_axis_lock),
            beads: self.joints.count(JointData::is_bead),
            moving_sensors: self.pieces_with_proxies().filter(|&piece| self.is_moving_sensor(piece)).count(),
            seams_known: self.pieces.count(|piece| piece.seams.is_some()),
        }
    }

    /// Refuses to add these if they would pass the world's limits.
    pub fn check_capacity(&self, bodies: usize, pieces: usize) -> Result<()> {
        let (bodies, pieces) = (self.bodies.len() - 1 + bodies, self.pieces.len() + pieces);
        check::that(bodies <= MAX_BODIES, "bodies", bodies, format_args!("at most {MAX_BODIES} in a world"))?;
        let expected = format_args!("at most {MAX_PIECES} convex pieces and segments in a world");
        check::that(pieces <= MAX_PIECES, "shapes", pieces, expected)
    }

    pub fn pieces_of(&self, body: BodyIndex) -> impl Iterator<Item = PieceIndex> + Clone + '_ {
        self.body_colliders.of(body).flat_map(|collider| self.collider_pieces.of(collider))
    }

    /// Visits a body's pieces with the store open to change. `visit` must neither add nor remove any.
    #[inline]
    pub fn for_pieces_of(&mut self, body: BodyIndex, mut visit: impl FnMut(&mut Self, PieceIndex)) {
        if self.bodies[body].only_piece != PieceIndex::NONE {
            return visit(self, self.bodies[body].only_piece);
        }
        let mut next_collider = self.body_colliders.first(body);
        while let Some(collider) = next_collider {
            let mut next_piece = self.collider_pieces.first(collider);
            while let Some(piece) = next_piece {
                visit(self, piece);
                next_piece = self.collider_pieces.after(collider, piece);
            }
            next_collider = self.body_colliders.after(body, collider);
        }
    }

    /// Each joint of a body, with the body at its other end.
    pub fn joints_of(&self, body: BodyIndex) -> impl Iterator<Item = (JointIndex, BodyIndex)> + '_ {
        self.graph.joint_ends(body).map(|end| (end.joint(), self.joints[end.joint()].anchors[end.other_side()].body))
    }

    pub fn owners(&self, bodies: [BodyIndex; 2]) -> [Thing; 2] {
        bodies.map(|body| self.bodies[body].owner)
    }
}
