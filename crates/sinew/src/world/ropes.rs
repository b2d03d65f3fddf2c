//! The world's calls for ropes.

use super::World;
use crate::dynamics::{JointId, RopeId, Settings, Tie};
use crate::error::{Result, check};
use crate::rope::{Rope, RopeDef, RopeMut};

impl World {
    /// Adds a rope with its ties.
    pub fn add_rope(&mut self, def: RopeDef) -> Result<RopeId> {
        let def = self.with_ends_placed(def)?;
        let (strand, material) = def.strand(&self.settings_round(&def))?;
        self.state.store.check_capacity(1, strand.spans().count())?;
        let holder = |side: usize| {
            let point = strand.particles[side * strand.link_count()].position.single();
            def.ties[side].map(|tie| self.tied_body(tie, point)).transpose()
        };
        let holders = [(0.0, holder(0)?), (f32::INFINITY, holder(1)?)];
        let id = self.state.ropes.insert(&mut self.state.store, &def, strand, material);
        let rope = &self.state.ropes.arena[id.index()];
        for (distance, body) in holders.into_iter().filter_map(|(distance, body)| Some((distance, body?))) {
            let anchor = rope.anchor(&self.state.store, distance);
            rope.tie(&mut self.state.store, anchor, body)?;
        }
        self.hook_ends(id, &def).map(|()| id)
    }

    /// The settings, with the gravity in which a new rope is to hang: that halfway between its ends.
    fn settings_round(&self, def: &RopeDef) -> Settings {
        let (store, middle) = (&self.state.store, def.path.first().zip(def.path.last()).map(|(a, &b)| a.lerp(b, 0.5)));
        let gravity = middle.filter(|point| point.is_finite()).map(|point| store.gravity_at(point, None));
        Settings { gravity: gravity.unwrap_or(store.settings.gravity), ..store.settings }
    }

    /// Ties the place that lies `distance` along a rope to something, where that place is now. Another rope or a soft
    /// body is held at its nearest place, and a rope that passes the place again can be tied to itself.
    ///
    /// The tie is a pivot whose `b` is the rope. To untie it, [`remove`](Self::remove) it.
    ///
    /// ```
    /// use sinew::{RopeDef, Tie, World};
    ///
    /// let mut world = World::new();
    /// let line = world.add_rope(RopeDef::between([-2.0, 0.0], [2.0, 0.0]))?;
    /// let nail = world.tie(line, 2.0, Tie::World)?;
    /// (0..30).for_each(|_| world.step());
    /// assert!(world.rope(line)?.position_at(2.0).length() < 0.001);
    /// world.remove(nail)?;
    /// # Ok::<(), sinew::Error>(())
    /// ```
    pub fn tie(&mut self, rope: RopeId, distance: f32, to: impl Into<Tie>) -> Result<JointId> {
        let rope = &self.state.ropes.arena[self.state.ropes.find(rope)?];
        let anchor = rope.anchor(&self.state.store, check::bound("distance", distance)?);
        let body = self.tied_body(to.into(), anchor.frame(&self.state.store.bodies[anchor.body]).0.single())?;
        rope.tie(&mut self.state.store, anchor, body)
    }

    /// A rope, to read.
    pub fn rope(&self, id: RopeId) -> Result<Rope<'_>> {
        Ok(Rope { data: &self.state.ropes.arena[self.state.ropes.find(id)?], store: &self.state.store, id })
    }

    /// A rope, to change.
    pub fn rope_mut(&mut self, id: RopeId) -> Result<RopeMut<'_>> {
        Ok(RopeMut { index: self.state.ropes.find(id)?, store: &mut self.state.store, ropes: &mut self.state.ropes })
    }

    /// All ropes.
    pub fn ropes(&self) -> impl Iterator<Item = Rope<'_>> {
        self.state.ropes.arena.indices().filter_map(|index| self.rope(RopeId(self.state.ropes.arena.key(index))).ok())
    }
}
