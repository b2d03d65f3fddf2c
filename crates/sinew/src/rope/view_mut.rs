//! Changing a rope.

use super::def::{checked_elasticity, checked_radius};
use super::push::Pieces;
use super::{RopeData, RopePieceMut, Ropes, Winch};
use crate::dynamics::{Filter, JointKindData, Particle, RopeIndex, Store, Strand, StrandProperties};
use crate::error::{Result, check};
use crate::math::Vec2;

/// A rope that is open to change, from [`World::rope_mut`](crate::World::rope_mut). Changes wake it.
///
/// All that its definition says can be changed but the path that it was laid along and the length of its links.
///
/// ```
/// use sinew::{BodyDef, RopeDef, Shape, Tie, World};
///
/// let mut world = World::new();
/// let load = world.add_body(BodyDef::dynamic().at([0.0, -5.0]).with(Shape::circle(0.3)).mass(50.0))?;
/// let cable = world.add_rope(RopeDef::between([0.0, 0.0], [0.0, -5.0]).start(Tie::World).end(load))?;
/// world.rope_mut(cable)?.wind(2.0, 1.0)?;
/// (0..120).for_each(|_| world.step());
/// assert!((world.body(load)?.position().y + 3.0).abs() < 0.1);
/// # Ok::<(), sinew::Error>(())
/// ```
pub struct RopeMut<'a> {
    pub(crate) store: &'a mut Store,
    pub(crate) ropes: &'a mut Ropes,
    pub(crate) index: RopeIndex,
}

impl<'a> RopeMut<'a> {
    fn data(&self) -> &RopeData {
        &self.ropes.arena[self.index]
    }

    /// Winds rope in or pays it out at its start, at `speed`, until its [`length`](crate::Rope::length) is `length`.
    /// A speed of 0 stops the winch. It also stops half a link short of a knot or a loose end.
    pub fn wind(&mut self, length: f32, speed: f32) -> Result<()> {
        self.set_winch(Some(Winch::new(length, speed)))
    }

    /// Starts a winch, at either end and with a greatest force, or stops it. It takes the place of any other.
    pub fn set_winch(&mut self, winch: Option<Winch>) -> Result<()> {
        let winch = winch.map(|winch| self.data().checked_winch(self.store, winch)).transpose()?.flatten();
        self.ropes.set_winch(self.store, self.index, winch);
        Ok(())
    }

    /// One of its [`pieces`](crate::Rope::pieces), to change alone.
    pub fn piece_mut(self, index: usize) -> Result<RopePieceMut<'a>> {
        let piece = self.data().check_piece(index)?;
        Ok(RopePieceMut { store: self.store, ropes: self.ropes, rope: self.index, piece })
    }

    /// Parts it at this distance from its start, with a [`Cut`](crate::Event::Cut) event. Returns whether it did: it
    /// takes nothing off a loose end that is under 2 mm long.
    pub fn cut(&mut self, distance: f32) -> Result<bool> {
        let (body, along) = self.data().locate(self.store, check::not_negative("distance", distance)?);
        Ok(self.ropes.arena[self.index].cut(self.store, body, along))
    }

    fn pieces(&mut self) -> Pieces<'_> {
        Pieces { store: self.store, bodies: &self.ropes.arena[self.index].pieces }
    }

    /// Pushes all of it evenly throughout the next step, as wind does.
    pub fn apply_force(&mut self, force: impl Into<Vec2>) -> Result<()> {
        self.pieces().apply_force(force.into())
    }

    /// Pushes the place that is nearest to a point throughout the next step.
    pub fn apply_force_at(&mut self, force: impl Into<Vec2>, point: impl Into<Vec2>) -> Result<()> {
        self.pieces().apply_force_at(force.into(), point.into())
    }

    /// Changes the momentum of all of it evenly, at once.
    pub fn apply_impulse(&mut self, impulse: impl Into<Vec2>) -> Result<()> {
        self.pieces().apply_impulse(impulse.into())
    }

    /// Strikes the place that is nearest to a point.
    pub fn apply_impulse_at(&mut self, impulse: impl Into<Vec2>, point: impl Into<Vec2>) -> Result<()> {
        self.pieces().apply_impulse_at(impulse.into(), point.into())
    }

    /// Moves all of it by `offset`, without passing through the places between. What it is tied to stays.
    pub fn translate(&mut self, offset: impl Into<Vec2>) -> Result<()> {
        self.pieces().translate(offset.into())
    }

    /// Sets the velocity of its centre of mass. Its swing about that stays.
    pub fn set_velocity(&mut self, velocity: impl Into<Vec2>) -> Result<()> {
        self.pieces().set_velocity(velocity.into())
    }

    /// Sets half its thickness. Its mass stays.
    pub fn set_radius(&mut self, radius: f32) -> Result<()> {
        let radius = checked_radius(radius, &self.store.settings)?;
        self.reshape(|strand| strand.radius = radius);
        Ok(())
    }

    /// Sets the mass of all its pieces.
    pub fn set_mass(&mut self, mass: f32) -> Result<()> {
        let length = self.data().length(self.store);
        self.ropes.arena[self.index].material.density = f64::from(check::positive("mass", mass)?) / length;
        self.refit_material();
        Ok(())
    }

    /// Sets its flexural rigidity. One that was added without any springs toward a straight line.
    pub fn set_bending(&mut self, bending: f32) -> Result<()> {
        self.ropes.arena[self.index].material.bending = check::not_negative("bending", bending)?.into();
        self.refit_material();
        Ok(())
    }

    fn refit_material(&mut self) {
        let rope = &self.ropes.arena[self.index];
        for &body in &rope.pieces {
            let strand = self.store.strand_mut(body);
            rope.material.fit_all(strand);
            strand.particles.iter_mut().for_each(Particle::unload);
            self.store.bodies[body].summarise_strand();
        }
    }

    /// Sets its stiffness and its damping at its present length, as in [`RopeDef::elastic`](crate::RopeDef::elastic).
    /// With `None` it does not stretch.
    pub fn set_elastic(&mut self, elastic: Option<[f32; 2]>) -> Result<()> {
        let length = self.data().length(self.store);
        let elasticity = elastic.map(|elastic| checked_elasticity(elastic, length)).transpose()?;
        for &body in &self.ropes.arena[self.index].pieces {
            self.store.strand_mut(body).elasticity = elasticity;
        }
        Ok(())
    }

    /// Sets whether it asks to collide with other ropes.
    pub fn set_collide_ropes(&mut self, collide: bool) {
        self.reshape(|strand| strand.hits_ropes = collide);
    }

    /// Sets whether each of its pieces collides with itself.
    pub fn set_collide_self(&mut self, collide: bool) {
        self.reshape(|strand| strand.hits_itself = collide);
    }

    /// Makes a change to each piece that bears on its contacts.
    fn reshape(&mut self, change: impl Fn(&mut Strand)) {
        self.ropes.arena[self.index].pieces.iter().for_each(|&body| self.store.reshape_strand(body, &change));
    }

    /// Sets whether it collides with the things that it is or will be tied to. A tie is any pivot whose `b` it is.
    pub fn set_collide_tied(&mut self, collide: bool) {
        self.ropes.arena[self.index].hits_tied = collide;
        let ends = self.data().pieces.iter().flat_map(|&body| self.store.anchors_on(body));
        let ties =
            ends.filter(|&(joint, side, _)| side == 1 && matches!(self.store.joints[joint].kind, JointKindData::Pivot));
        for (joint, ..) in ties.collect::<Vec<_>>() {
            self.store.set_joint_collides(joint, collide);
        }
    }

    /// Sets the tension that snaps it. Infinity is none.
    pub fn set_strength(&mut self, strength: f32) -> Result<()> {
        let old = std::mem::replace(&mut self.ropes.arena[self.index].strength, check::bound("strength", strength)?);
        self.ropes.fragile = self.ropes.fragile + usize::from(strength.is_finite()) - usize::from(old.is_finite());
        self.wake();
        Ok(())
    }

    fn change(&mut self, change: impl Fn(&mut StrandProperties)) -> Result<()> {
        self.store.change_properties(self.ropes.arena[self.index].pieces.iter().copied(), change)
    }

    /// Sets the coefficient of friction.
    pub fn set_friction(&mut self, friction: f32) -> Result<()> {
        self.change(|properties| properties.material.friction = friction)
    }

    /// Sets the coefficient of friction once it slides.
    pub fn set_sliding_friction(&mut self, friction: Option<f32>) -> Result<()> {
        self.change(|properties| properties.material.sliding_friction = friction)
    }

    /// Sets the fraction of its speed that an impact gives back.
    pub fn set_restitution(&mut self, restitution: f32) -> Result<()> {
        self.change(|properties| properties.material.restitution = restitution)
    }

    /// Sets the torque against a wheel that rolls on it, as a fraction of load × radius.
    pub fn set_rolling_resistance(&mut self, rolling_resistance: f32) -> Result<()> {
        self.change(|properties| properties.material.rolling_resistance = rolling_resistance)
    }

    /// Sets how fast its velocity dies away, per second.
    pub fn set_linear_damping(&mut self, damping: f32) -> Result<()> {
        self.change(|properties| properties.linear_damping = damping)
    }

    /// Sets the fraction of the world's gravity that it feels.
    pub fn set_gravity_scale(&mut self, scale: f32) -> Result<()> {
        self.change(|properties| properties.gravity_scale = scale)
    }

    /// Sets what it collides with.
    pub fn set_filter(&mut self, filter: Filter) {
        self.change(|properties| properties.filter = filter).expect("every filter is valid");
    }

    /// Sets whether it may fall asleep.
    pub fn set_can_sleep(&mut self, can_sleep: bool) {
        self.change(|properties| properties.can_sleep = can_sleep).expect("its other properties are valid");
    }

    /// Wakes it, and all that fell asleep with it.
    pub fn wake(&mut self) {
        self.ropes.arena[self.index].pieces.iter().for_each(|&body| self.store.wake(body));
    }

    /// Sets a number of your own.
    pub fn set_user_data(&mut self, user_data: u64) {
        self.ropes.arena[self.index].user_data = user_data;
    }
}
