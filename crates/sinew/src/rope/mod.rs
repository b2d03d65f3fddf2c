//! Ropes: open strands, and what lays, ties, winds, cuts and draws them.

mod beads;
mod catenary;
mod cut;
mod def;
mod draw;
mod lay;
mod mesh;
mod piece_mut;
mod push;
mod tie;
mod view;
mod view_mut;
mod winch;

pub use def::RopeDef;
pub use piece_mut::RopePieceMut;
pub use view::{Rope, RopePiece};
pub use view_mut::RopeMut;
pub use winch::Winch;
pub(crate) use winch::WinchData;

use crate::dynamics::{Arena, Bend, BodyIndex, Fixing, Indexed, RopeId, RopeIndex, Store, Strand};
use crate::error::{Error, Result, check};
use crate::math::{Real, Vec2};
use crate::reuse::clone_reusing;

/// The most links in a rope. Far fewer already fill a frame, so more must be a mistake.
pub(crate) const MAX_LINKS: u32 = 100_000;
/// Bending is damped by the stiffness times this many seconds, which stops the ringing of single links and lets a
/// whole branch sway.
const BEND_DAMPING_TIME: f64 = 0.02;

/// What a rope is made of. It is the same in every piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RopeMaterial {
    /// Mass for each unit of length.
    pub density: f64,
    /// The length of the links that a winch pays out.
    pub link: f64,
    /// Bending moment for each unit of curvature.
    pub bending: f64,
}

impl RopeMaterial {
    /// Gives a particle the mass and the bending spring for the length `l` of its two half links: `m = density·l` and
    /// `k = bending / l`.
    fn fit(&self, strand: &mut Strand, index: usize) {
        let before = if index == 0 { 0.0 } else { strand.particles[index - 1].length };
        let is_inner = index > 0 && index < strand.link_count();
        let particle = &mut strand.particles[index];
        let fraction = 0.5 * (before + particle.length);
        let stiffness = self.bending / fraction;
        particle.mass = self.density * fraction;
        particle.bend = match is_inner {
            true => Bend { stiffness, damping: stiffness * BEND_DAMPING_TIME, ..particle.bend },
            false => Bend::default(),
        };
    }

    fn fit_all(&self, strand: &mut Strand) {
        (0..strand.particles.len()).for_each(|index| self.fit(strand, index));
    }

    /// Fits a piece to the present lengths of its links and makes a further `change`, without waking it.
    fn refit(&self, store: &mut Store, body: BodyIndex, change: impl FnOnce(&mut Strand)) {
        if let Some(strand) = &mut store.bodies[body].strand {
            self.fit_all(strand);
            change(strand);
        }
        store.bodies[body].summarise_strand();
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct RopeData {
    /// The bodies of its pieces, from start to end. Their `along` runs on, but for those that have been taken out.
    pub pieces: Vec<BodyIndex>,
    pub material: RopeMaterial,
    pub strength: f32,
    /// Whether the ties made for it leave collisions on.
    pub hits_tied: bool,
    pub winch: Option<WinchData>,
    pub user_data: u64,
}

impl Indexed for RopeData {
    type Index = RopeIndex;
}

clone_reusing!(RopeData { pieces });

impl RopeData {
    /// The unstretched length of all its pieces.
    fn length(&self, store: &Store) -> f64 {
        self.pieces.iter().map(|&body| length(store.strand(body))).sum()
    }

    /// The index of the piece, and the arc length, that lie this far from the rope's start, clamped to its ends.
    fn locate_piece(&self, store: &Store, distance: f32) -> (usize, f64) {
        // A length that has been rounded to `f32` must still reach the end.
        let is_past = distance >= self.length(store) as f32;
        let (mut piece, mut left) = (0, if is_past { f64::INFINITY } else { f64::from(distance).at_least(0.0) });
        loop {
            let [start, end] = extent(store.strand(self.pieces[piece]));
            if left < end - start || piece + 1 == self.pieces.len() {
                return (piece, (start + left).at_most(end));
            }
            (piece, left) = (piece + 1, left - (end - start));
        }
    }

    /// The same, with the piece's body.
    fn locate(&self, store: &Store, distance: f32) -> (BodyIndex, f64) {
        let (piece, along) = self.locate_piece(store, distance);
        (self.pieces[piece], along)
    }

    fn check_piece(&self, index: usize) -> Result<usize> {
        let count = self.pieces.len();
        check::that(index < count, "index", index, format_args!("less than {count}, the number of pieces"))
            .map(|()| index)
    }
}

fn length(strand: &Strand) -> f64 {
    let [start, end] = extent(strand);
    end - start
}

fn extent(strand: &Strand) -> [f64; 2] {
    [strand.particles[0].along, strand.particles[strand.link_count()].along]
}

/// All the ropes of a world.
#[derive(Default)]
pub(crate) struct Ropes {
    pub arena: Arena<RopeData>,
    /// Those whose winch is at work.
    pub winding: Vec<RopeIndex>,
    /// How many have a strength. While none has, no tension is looked at.
    pub fragile: usize,
    /// Scratch.
    fixings: Vec<Fixing>,
}

clone_reusing!(Ropes { arena, winding, fixings });

impl Ropes {
    pub fn find(&self, id: RopeId) -> Result<RopeIndex> {
        self.arena.find(id.0).ok_or(Error::Gone { what: "rope" })
    }

    /// What `fragile` must be.
    pub fn count_fragile(&self) -> usize {
        self.arena.count(|rope| rope.strength.is_finite())
    }

    /// Adds a rope without its ties.
    pub fn insert(&mut self, store: &mut Store, def: &RopeDef, strand: Strand, material: RopeMaterial) -> RopeId {
        let id = RopeId(self.arena.next_key());
        let pieces = vec![store.add_strand(id.into(), strand, def.properties)];
        let RopeDef { strength, hits_tied, user_data, .. } = *def;
        self.adopt(RopeData { pieces, material, strength, hits_tied, winch: None, user_data })
    }

    /// Enters a rope whose pieces are in the store already.
    pub fn adopt(&mut self, rope: RopeData) -> RopeId {
        self.fragile += usize::from(rope.strength.is_finite());
        let (is_winding, index) = (rope.winch.is_some(), self.arena.insert(rope));
        self.winding.extend(is_winding.then_some(index));
        RopeId(self.arena.key(index))
    }

    pub fn remove(&mut self, store: &mut Store, id: RopeId) -> Result<()> {
        self.find(id).map(|index| self.remove_at(store, index))
    }

    fn remove_at(&mut self, store: &mut Store, index: RopeIndex) {
        let rope = &mut self.arena[index];
        std::mem::take(&mut rope.pieces).into_iter().for_each(|body| store.remove_body(body));
        self.fragile -= usize::from(rope.strength.is_finite());
        self.winding.retain(|&other| other != index);
        self.arena.remove(index);
    }

    /// The piece of a rope that is nearest to a point.
    pub fn nearest_piece(&self, store: &Store, id: RopeId, point: Vec2) -> Result<BodyIndex> {
        Ok(store.nearest_strand(self.arena[self.find(id)?].pieces.iter().copied(), point.double()))
    }
}
