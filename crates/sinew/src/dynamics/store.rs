//! Everything that a world holds, and how it is linked.

use super::contact::Contacts;
use super::event::{Journal, Lookup};
use super::incidence::Incidence;
use super::{
    Arena, BodyData, BodyId, BodyKind, ColliderData, CompoundData, CompoundId, JointData, NONE, Piece, Settings, Thing,
};
use crate::collision::BroadPhase;
use crate::error::{Result, check};
use crate::math::{Aabb, Pose};
use crate::reuse::clone_reusing;

/// The index of the static body without shapes that stands for [`Tie::World`](crate::Tie::World).
pub(crate) const GROUND: u32 = 0;

/// The most bodies in a world: far more than can be stepped in time, and few enough to fit in memory.
const MAX_BODIES: usize = 1_000_000;
/// The most convex pieces of all shapes together.
const MAX_PIECES: usize = 8_000_000;

pub(crate) struct Store {
    pub settings: Settings,
    pub bodies: Arena<BodyData>,
    pub colliders: Arena<ColliderData>,
    /// The convex parts of colliders and the spans of strands. Their indices are the broad phase's keys.
    pub pieces: Arena<Piece>,
    pub joints: Arena<JointData>,
    pub contacts: Contacts,
    pub compounds: Arena<CompoundData>,
    /// The compound that lists each thing.
    pub parents: Lookup<Thing, CompoundId>,

    pub body_colliders: Incidence,
    pub collider_pieces: Incidence,
    /// Items are joint ends: `2 * joint + side`.
    pub body_joints: Incidence,
    /// Items are contact ends: `2 * contact + side`.
    pub body_contacts: Incidence,

    pub broad_phase: BroadPhase,
    /// The bodies that a step moves.
    pub awake: Vec<u32>,
    pub journal: Journal,
    /// The things that get ongoing events, in order.
    pub watched: Vec<Thing>,
    /// Whether the last step had a hook, so that contacts may differ from what their materials make.
    pub hooked: bool,
    pub strand_count: usize,
    /// How many colliders are fluids.
    pub fluid_count: usize,
    /// How many pieces of sensors are not static. While none is, only bullets are swept against what moves.
    pub moving_sensors: usize,
    /// How far the display is from the last step but one to the last: 0 to 1.
    pub blend: f32,
    /// Where pieces came or went since the last step, so that their neighbours' seams are out of date.
    pub seam_changes: Vec<Aabb>,
    /// How many pieces have worked out their seams. While none has, `seam_changes` need not be kept.
    pub seams_known: usize,
    /// Counts the changes to static shapes and to gravity, so that crawlers know when to look at their ground again.
    pub ground_revision: u64,
    /// Whether the awake bodies or the constraints between them differ from those of the solver's plan.
    pub graph_changed: bool,
}

clone_reusing!(Store {
    bodies,
    colliders,
    pieces,
    joints,
    contacts,
    compounds,
    parents,
    body_colliders,
    collider_pieces,
    body_joints,
    body_contacts,
    broad_phase,
    awake,
    journal,
    watched,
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
            body_joints: Incidence::default(),
            body_contacts: Incidence::default(),
            broad_phase: BroadPhase::default(),
            awake: Vec::new(),
            journal: Journal::default(),
            watched: Vec::new(),
            hooked: false,
            strand_count: 0,
            fluid_count: 0,
            moving_sensors: 0,
            blend: 1.0,
            seam_changes: Vec::new(),
            seams_known: 0,
            ground_revision: 0,
            graph_changed: true,
        }
    }

    /// Refuses to add these if they would pass the world's limits.
    pub fn check_room(&self, bodies: usize, pieces: usize) -> Result<()> {
        let (bodies, pieces) = (self.bodies.len() - 1 + bodies, self.pieces.len() + pieces);
        check::that(bodies <= MAX_BODIES, "bodies", bodies, format_args!("at most {MAX_BODIES} in a world"))?;
        let expected = format_args!("at most {MAX_PIECES} convex pieces and segments in a world");
        check::that(pieces <= MAX_PIECES, "shapes", pieces, expected)
    }

    pub fn pieces_of(&self, body: u32) -> impl Iterator<Item = u32> + Clone + '_ {
        self.body_colliders.of(body).flat_map(|collider| self.collider_pieces.of(collider))
    }

    /// Visits a body's pieces with the store open to change. `visit` must neither add nor remove any.
    #[inline]
    pub fn for_pieces_of(&mut self, body: u32, mut visit: impl FnMut(&mut Self, u32)) {
        if self.bodies[body].only_piece != NONE {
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
    pub fn joints_of(&self, body: u32) -> impl Iterator<Item = (u32, u32)> + '_ {
        self.body_joints.of(body).map(|end| (end / 2, self.joints[end / 2].anchors[1 - end as usize % 2].body))
    }

    pub fn owners(&self, bodies: [u32; 2]) -> [Thing; 2] {
        bodies.map(|body| self.bodies[body].owner)
    }
}
