//! Changing a soft body.

use super::motion::Motion;
use super::push::Pieces;
use super::{SoftMaterial, SoftPieceMut, Softs, adhesion, wall};
use crate::dynamics::{Filter, SoftIndex, Spring, Store, Strand, StrandProperties};
use crate::error::{Result, check};
use crate::math::Vec2;

/// A soft body that is open to change, from [`World::soft_mut`](crate::World::soft_mut).
///
/// Changes wake it. Forces and impulses are spread over its skin, and move it as they would move a rigid body.
///
/// All that its definition says can be changed but the make of its skin: the thickness and the segments. Its
/// density is set through its mass, and its hub through its joints.
///
/// ```
/// use sinew::{Outline, SoftDef, World};
///
/// let mut world = World::new();
/// let cushion = world.add_soft(SoftDef::new(Outline::rectangle(2.0, 1.0)))?;
/// world.soft_mut(cushion)?.set_inflate(1.2)?;
/// (0..60).for_each(|_| world.step());
/// assert!((world.soft(cushion)?.area() - 2.4).abs() < 0.05);
/// # Ok::<(), sinew::Error>(())
/// ```
pub struct SoftMut<'a> {
    pub(crate) store: &'a mut Store,
    pub(crate) softs: &'a mut Softs,
    pub(crate) index: SoftIndex,
}

impl<'a> SoftMut<'a> {
    /// One of its [pieces](crate::Soft::pieces), to change.
    pub fn piece_mut(self, index: usize) -> Result<SoftPieceMut<'a>> {
        self.softs.arena[self.index].check_piece(index)?;
        Ok(SoftPieceMut { soft: self, index })
    }

    pub(super) fn all(&mut self) -> Pieces<'_> {
        Pieces { store: self.store, cells: &self.softs.arena[self.index].cells }
    }

    fn skins(&self) -> impl Iterator<Item = &Strand> + Clone {
        self.softs.arena[self.index].bodies().map(|body| self.store.strand(body))
    }

    /// Fills it with gas, also after a burst, or lets the gas out. A solid holds none, and stays as it is.
    pub fn set_gas(&mut self, gas: bool) {
        self.refill(|skin| gas && skin.filling.is_none());
    }

    fn refill(&mut self, has_gas: impl Fn(&Strand) -> bool) {
        let soft = &self.softs.arena[self.index];
        for cell in &soft.cells {
            let skin = self.store.strand_mut(cell.body);
            soft.material.fit(skin, cell.rest_area, has_gas(skin));
        }
    }

    pub(super) fn change_material(&mut self, change: impl FnOnce(&mut SoftMaterial)) -> Result<()> {
        let mut material = self.softs.arena[self.index].material;
        change(&mut material);
        let old = std::mem::replace(&mut self.softs.arena[self.index].material, material.checked()?);
        self.softs.fragile += usize::from(material.is_fragile());
        self.softs.fragile -= usize::from(old.is_fragile());
        self.refill(|skin| skin.gas.is_some());
        Ok(())
    }

    /// Pumps it: sets the area that the gas aims at, from 0 to 100 times the area at rest.
    pub fn set_inflate(&mut self, inflate: f32) -> Result<()> {
        self.change_material(|material| material.inflate = inflate)
    }

    /// Sets the stiffness of the gas, as in [`SoftDef::gas_hertz`](crate::SoftDef::gas_hertz).
    pub fn set_gas_hertz(&mut self, hertz: f32) -> Result<()> {
        self.change_material(|material| material.gas_hertz = hertz)
    }

    /// Sets the pressure at which it bursts. Infinity is none.
    pub fn set_burst_pressure(&mut self, pressure: f32) -> Result<()> {
        self.change_material(|material| material.burst_pressure = pressure)
    }

    /// Sets the tension of its skin for each unit of strain. With none the skin does not stretch.
    pub fn set_skin_stiffness(&mut self, stiffness: Option<f32>) -> Result<()> {
        self.change_material(|material| material.skin_stiffness = stiffness)
    }

    /// Sets how hard it sticks, as in [`SoftDef::adhesion`](crate::SoftDef::adhesion). At 0 it lets go at once.
    pub fn set_adhesion(&mut self, adhesion: f32) -> Result<()> {
        self.change_material(|material| material.adhesion = adhesion)?;
        self.softs.arena[self.index].bodies().for_each(|body| adhesion::release(self.store, body));
        self.softs.needs_upkeep = true;
        Ok(())
    }

    /// Has each piece become a drop: its shape at rest turns into a circle of the same area, as fast as it would
    /// [grow](Self::set_scale). Its points are spaced anew. A solid, or a piece whose skin crosses itself,
    /// stays as it is.
    pub fn round_off(&mut self) {
        let soft = &mut self.softs.arena[self.index];
        (0..soft.cells.len()).for_each(|piece| soft.round_off(self.store, piece));
        self.softs.needs_upkeep = true;
    }

    /// Sets the mass of all its pieces. Its wall and its gas keep their frequencies, so their forces grow with it. A
    /// solid keeps its stiffness.
    pub fn set_mass(&mut self, mass: f32) -> Result<()> {
        let factor = f64::from(check::positive("mass", mass)?) / Motion::of(self.skins()).mass;
        self.change_wall(factor, self.softs.arena[self.index].material.wall)
    }

    /// Sets the wall's stiffness in bending, as in [`SoftDef::wall`](crate::SoftDef::wall).
    pub fn set_wall(&mut self, wall: Spring) -> Result<()> {
        SoftMaterial { wall, ..self.softs.arena[self.index].material }.checked()?;
        self.change_wall(1.0, wall)
    }

    fn change_wall(&mut self, mass_factor: f64, new: Spring) -> Result<()> {
        let soft = &self.softs.arena[self.index];
        for body in soft.bodies() {
            wall::rescale(self.store.strand_mut(body), mass_factor, [soft.material.wall, new]);
            self.store.bodies[body].summarise_strand();
        }
        self.change_material(|material| material.wall = new)
    }

    /// Sets or removes the pull back to its shape at rest.
    pub fn set_memory(&mut self, memory: Option<Spring>) -> Result<()> {
        let memory = memory.map(Spring::checked).transpose()?;
        self.softs.arena[self.index].material.check_balloon_only("memory", memory.is_some())?;
        self.softs.arena[self.index].bodies().for_each(|body| self.store.strand_mut(body).memory = memory);
        Ok(())
    }

    /// Sets the velocity of its centre of mass. Its spin and its wobble stay.
    pub fn set_velocity(&mut self, velocity: impl Into<Vec2>) -> Result<()> {
        self.all().set_velocity(velocity.into())
    }

    /// Sets its spin in radians a second, up to half a turn a step.
    #[doc(alias = "set_angular_velocity")]
    pub fn set_spin(&mut self, spin: f32) -> Result<()> {
        self.all().set_spin(spin)
    }

    /// Puts its centre of mass at `centre` and turns it to `angle`, without passing through the places between.
    pub fn teleport(&mut self, centre: impl Into<Vec2>, angle: f32) -> Result<()> {
        self.all().teleport(centre.into(), angle)
    }

    /// Pushes its centre of mass throughout the next step.
    pub fn apply_force(&mut self, force: impl Into<Vec2>) -> Result<()> {
        self.all().apply_force(force.into(), None)
    }

    /// Pushes the piece that is nearest to a point of the world, at that point, throughout the next step.
    pub fn apply_force_at(&mut self, force: impl Into<Vec2>, point: impl Into<Vec2>) -> Result<()> {
        let point = point.into();
        self.all().nearest(point).apply_force(force.into(), Some(point))
    }

    /// Twists it throughout the next step.
    pub fn apply_torque(&mut self, torque: f32) -> Result<()> {
        self.all().apply_torque(torque)
    }

    /// Changes its momentum at once.
    pub fn apply_impulse(&mut self, impulse: impl Into<Vec2>) -> Result<()> {
        self.all().apply_impulse(impulse.into(), None)
    }

    /// Strikes the piece that is nearest to a point of the world, at that point.
    pub fn apply_impulse_at(&mut self, impulse: impl Into<Vec2>, point: impl Into<Vec2>) -> Result<()> {
        let point = point.into();
        self.all().nearest(point).apply_impulse(impulse.into(), Some(point))
    }

    /// Changes its angular momentum at once.
    pub fn apply_angular_impulse(&mut self, impulse: f32) -> Result<()> {
        self.all().apply_angular_impulse(impulse)
    }

    fn change(&mut self, change: impl Fn(&mut StrandProperties)) -> Result<()> {
        self.store.change_properties(self.softs.arena[self.index].bodies(), change)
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

    /// Sets the torque against rolling, as a fraction of load × radius.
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
        self.softs.arena[self.index].bodies().for_each(|body| self.store.wake(body));
    }

    /// Sets a number of your own.
    pub fn set_user_data(&mut self, user_data: u64) {
        self.softs.arena[self.index].user_data = user_data;
    }
}
