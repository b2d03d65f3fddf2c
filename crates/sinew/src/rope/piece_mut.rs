//! Changing one piece of a rope.

use super::push::Pieces;
use super::{RopeData, Ropes, WinchData};
use crate::dynamics::{BodyIndex, RopeId, RopeIndex, Store};
use crate::error::Result;
use crate::math::Vec2;

/// One piece of a rope that is open to change, from [`RopeMut::piece_mut`](crate::RopeMut::piece_mut). The other pieces
/// are left alone.
///
/// ```
/// use sinew::{RopeDef, Tie, World};
///
/// let mut world = World::new();
/// let line = world.add_rope(RopeDef::between([0.0, 0.0], [0.0, -3.0]).start(Tie::World))?;
/// world.rope_mut(line)?.cut(1.0)?;
/// let offcut = world.rope_mut(line)?.piece_mut(1)?.detach();
/// assert_eq!((world.rope(line)?.length(), world.rope(offcut)?.length()), (1.0, 2.0));
/// # Ok::<(), sinew::Error>(())
/// ```
pub struct RopePieceMut<'a> {
    pub(super) store: &'a mut Store,
    pub(super) ropes: &'a mut Ropes,
    pub(super) rope: RopeIndex,
    pub(super) piece: usize,
}

impl RopePieceMut<'_> {
    fn pieces(&mut self) -> Pieces<'_> {
        Pieces { store: self.store, bodies: &self.ropes.arena[self.rope].pieces[self.piece..=self.piece] }
    }

    /// Pushes all of it evenly throughout the next step.
    pub fn apply_force(&mut self, force: impl Into<Vec2>) -> Result<()> {
        self.pieces().apply_force(force.into())
    }

    /// Pushes its place that is nearest to a point throughout the next step.
    pub fn apply_force_at(&mut self, force: impl Into<Vec2>, point: impl Into<Vec2>) -> Result<()> {
        self.pieces().apply_force_at(force.into(), point.into())
    }

    /// Changes the momentum of all of it evenly, at once.
    pub fn apply_impulse(&mut self, impulse: impl Into<Vec2>) -> Result<()> {
        self.pieces().apply_impulse(impulse.into())
    }

    /// Strikes its place that is nearest to a point.
    pub fn apply_impulse_at(&mut self, impulse: impl Into<Vec2>, point: impl Into<Vec2>) -> Result<()> {
        self.pieces().apply_impulse_at(impulse.into(), point.into())
    }

    /// Sets the velocity of its centre of mass. Its swing about that stays.
    pub fn set_velocity(&mut self, velocity: impl Into<Vec2>) -> Result<()> {
        self.pieces().set_velocity(velocity.into())
    }

    /// Moves it by `offset`, without passing through the places between. What it is tied to stays.
    pub fn translate(&mut self, offset: impl Into<Vec2>) -> Result<()> {
        self.pieces().translate(offset.into())
    }

    /// Removes it, with the joints that hold it. Later pieces move up by one. With its only piece the rope is gone.
    pub fn remove(mut self) {
        match self.take() {
            Some((body, _)) => self.store.remove_body(body),
            None => self.ropes.remove_at(self.store, self.rope),
        }
    }

    /// Makes it a rope of its own, with the same settings and user data. Its joints go with it, and so does a winch that
    /// works on it. A rope's only piece is that rope already.
    pub fn detach(mut self) -> RopeId {
        let Some((body, winch)) = self.take() else { return RopeId(self.ropes.arena.key(self.rope)) };
        let id = self.ropes.adopt(RopeData { pieces: vec![body], winch, ..self.ropes.arena[self.rope] });
        self.store.reinsert_body(body, |data| data.owner = id.into());
        id
    }

    /// Takes it out of its rope with its winch, unless it is the only piece.
    fn take(&mut self) -> Option<(BodyIndex, Option<WinchData>)> {
        let rope = &self.ropes.arena[self.rope];
        let last = Some(rope.pieces.len() - 1).filter(|&last| last > 0)?;
        let winch = rope.winch.filter(|winch| self.piece == if winch.at_end { last } else { 0 });
        if winch.is_some() {
            self.ropes.set_winch(self.store, self.rope, None);
        }
        Some((self.ropes.arena[self.rope].pieces.remove(self.piece), winch))
    }
}
