//! Reading a soft body.

use super::motion::{Motion, best_fit_angle};
use super::{Cell, SoftData};
use crate::dynamics::{Filter, Joint, SoftId, Spring, Store, Strand, StrandProperties};
use crate::error::{Result, check};
use crate::math::{Aabb, Vec2};

/// A view of a soft body, from [`World::soft`](crate::World::soft). Once it has been sliced, the figures are those of
/// all its pieces together.
#[derive(Clone, Copy)]
#[doc(alias = "SoftBody")]
pub struct Soft<'a> {
    pub(crate) store: &'a Store,
    pub(crate) data: &'a SoftData,
    pub(crate) id: SoftId,
}

impl<'a> Soft<'a> {
    fn skins(self) -> impl Iterator<Item = &'a Strand> + Clone {
        self.data.bodies().map(move |body| self.store.strand(body))
    }

    fn properties(self) -> StrandProperties {
        self.store.properties_of(self.data.cells[0].body)
    }

    /// Its handle.
    pub fn id(self) -> SoftId {
        self.id
    }

    /// Its pieces. There is one until it is sliced.
    pub fn pieces(self) -> impl ExactSizeIterator<Item = SoftPiece<'a>> + DoubleEndedIterator {
        (0..self.data.cells.len()).map(move |index| self.known_piece(index))
    }

    fn known_piece(self, index: usize) -> SoftPiece<'a> {
        let cell = &self.data.cells[index];
        SoftPiece { skin: self.store.strand(cell.body), cell, index, interpolation: self.store.interpolation }
    }

    /// One of its [`pieces`](Self::pieces). An index holds until the body is sliced, merged, or loses a piece.
    pub fn piece(self, index: usize) -> Result<SoftPiece<'a>> {
        self.data.check_piece(index).map(|()| self.known_piece(index))
    }

    /// The piece whose skin is nearest to a point, such as that of a hit. The point must be finite.
    #[doc(alias = "piece_at")]
    pub fn nearest_piece(self, point: impl Into<Vec2>) -> Result<SoftPiece<'a>> {
        Ok(self.known_piece(super::nearest_cell(self.store, &self.data.cells, check::point("point", point)?)))
    }

    /// Its centre of mass.
    #[doc(alias("center", "center_of_mass"))]
    pub fn centre(self) -> Vec2 {
        Motion::of(self.skins()).centre.single()
    }

    /// The velocity of its centre of mass.
    pub fn velocity(self) -> Vec2 {
        Motion::of(self.skins()).velocity.single()
    }

    /// The angle at which its outline fits it best, from −π to π.
    pub fn angle(self) -> f32 {
        best_fit_angle(self.skins()) as f32
    }

    /// Its angular momentum over its moment of inertia, in radians a second.
    #[doc(alias = "angular_velocity")]
    pub fn spin(self) -> f32 {
        Motion::of(self.skins()).spin as f32
    }

    /// Its mass.
    pub fn mass(self) -> f32 {
        self.skins().map(Strand::mass).sum::<f64>() as f32
    }

    /// The area inside its skin.
    pub fn area(self) -> f32 {
        self.skins().map(Strand::area).sum::<f64>() as f32
    }

    /// The area of its outline at rest. While it grows, so does this.
    pub fn rest_area(self) -> f32 {
        self.data.cells.iter().map(|cell| cell.rest_area).sum::<f64>() as f32
    }

    /// The force of the gas on each unit of the skin's length, during the last step in which it was awake. Of several
    /// pieces it is the highest.
    pub fn pressure(self) -> f32 {
        self.pieces().map(SoftPiece::pressure).max_by(f32::total_cmp).unwrap_or(0.0)
    }

    /// Whether there is gas in any piece: it has been neither switched off nor lost in a burst.
    pub fn has_gas(self) -> bool {
        self.skins().any(|skin| skin.gas.is_some())
    }

    /// The area that the gas aims at, as a multiple of the area at rest.
    pub fn inflate(self) -> f32 {
        self.data.material.inflate
    }

    /// The stiffness of the gas, as in [`SoftDef::gas_hertz`](crate::SoftDef::gas_hertz).
    pub fn gas_hertz(self) -> f32 {
        self.data.material.gas_hertz
    }

    /// The pressure at which it bursts; infinite if it never does.
    pub fn burst_pressure(self) -> f32 {
        self.data.material.burst_pressure
    }

    /// The tension of its skin for each unit of strain, if that stretches.
    pub fn skin_stiffness(self) -> Option<f32> {
        self.data.material.skin_stiffness
    }

    /// The most force with which each unit of length of a contact sticks.
    pub fn adhesion(self) -> f32 {
        self.data.material.adhesion
    }

    /// The size that it has at rest or is growing to, as a multiple of that with which it was added.
    pub fn scale(self) -> f32 {
        self.data.material.scale
    }

    /// The pull back to its shape at rest, if it has one.
    pub fn memory(self) -> Option<Spring> {
        self.store.strand(self.data.cells[0].body).memory
    }

    /// The thickness of its wall.
    pub fn thickness(self) -> f32 {
        self.store.strand(self.data.cells[0].body).thickness as f32
    }

    /// The wall's stiffness in bending, as in [`SoftDef::wall`](crate::SoftDef::wall).
    pub fn wall(self) -> Spring {
        self.data.material.wall
    }

    /// The longest segment into which its outline, or a cut through it, is divided.
    pub fn segment(self) -> f32 {
        self.data.material.scaled_segment() as f32
    }

    /// The joints that hold it, ropes' ties among them.
    pub fn joints(self) -> impl Iterator<Item = Joint<'a>> {
        self.store.joints_on_thing(self.data.bodies())
    }

    /// Whether all its pieces are asleep.
    pub fn is_asleep(self) -> bool {
        self.data.bodies().all(|body| self.store.bodies[body].is_asleep())
    }

    /// The coefficient of friction.
    pub fn friction(self) -> f32 {
        self.properties().material.friction
    }

    /// The coefficient of friction once it slides, if it has its own.
    pub fn sliding_friction(self) -> Option<f32> {
        self.properties().material.sliding_friction
    }

    /// The fraction of its speed that an impact gives back.
    pub fn restitution(self) -> f32 {
        self.properties().material.restitution
    }

    /// The torque against rolling, as a fraction of load × radius.
    pub fn rolling_resistance(self) -> f32 {
        self.properties().material.rolling_resistance
    }

    /// How fast its velocity dies away, per second.
    pub fn linear_damping(self) -> f32 {
        self.properties().linear_damping
    }

    /// The fraction of the world's gravity that it feels.
    pub fn gravity_scale(self) -> f32 {
        self.properties().gravity_scale
    }

    /// What it collides with.
    pub fn filter(self) -> Filter {
        self.properties().filter
    }

    /// Whether it may fall asleep.
    pub fn can_sleep(self) -> bool {
        self.properties().can_sleep
    }

    /// The box round all of it.
    pub fn bounds(self) -> Aabb {
        self.store.strand_bounds(self.data.bodies())
    }

    /// The number that you gave it.
    pub fn user_data(self) -> u64 {
        self.data.user_data
    }
}

/// One closed piece of a soft body, from [`Soft::pieces`].
#[derive(Clone, Copy)]
pub struct SoftPiece<'a> {
    pub(super) skin: &'a Strand,
    pub(super) cell: &'a Cell,
    index: usize,
    pub(super) interpolation: f32,
}

impl<'a> SoftPiece<'a> {
    /// Its place among the [`pieces`](Soft::pieces), for [`SoftMut::piece_mut`](crate::SoftMut::piece_mut).
    pub fn index(self) -> usize {
        self.index
    }

    /// Its outer skin: one point for each segment, from +x toward +y. They stay the same until it is sliced or rounded off.
    pub fn points(self) -> impl ExactSizeIterator<Item = Vec2> + Clone + 'a {
        self.skin.outline().iter().map(|particle| particle.position.single())
    }

    /// Its [`points`](Self::points) at the moment that [`World::advance`](crate::World::advance) has reached.
    pub fn interpolated_points(self) -> impl ExactSizeIterator<Item = Vec2> + Clone + 'a {
        self.skin.outline().iter().map(move |particle| particle.position_at(self.interpolation))
    }

    /// Its [`points`](Self::points) in its shape at rest: about its centre of mass, and at an [`angle`](Self::angle) of 0.
    pub fn rest_points(self) -> impl ExactSizeIterator<Item = Vec2> + Clone + 'a {
        self.skin.outline().iter().map(|particle| particle.rest)
    }

    /// The texture coordinates at each of its points: where that lay in the frame of the [`Outline`](crate::Outline).
    pub fn marks(self) -> impl ExactSizeIterator<Item = Vec2> + Clone + 'a {
        self.cell.marks[self.skin.ring_of(0)].iter().copied()
    }

    /// Its centre of mass.
    pub fn centre(self) -> Vec2 {
        self.skin.centre().0.single()
    }

    /// The velocity of its centre of mass.
    pub fn velocity(self) -> Vec2 {
        self.skin.centre().1.single()
    }

    /// The angle at which its shape at rest fits it best, from −π to π.
    pub fn angle(self) -> f32 {
        best_fit_angle([self.skin].into_iter()) as f32
    }

    /// Its angular momentum over its moment of inertia, in radians a second.
    #[doc(alias = "angular_velocity")]
    pub fn spin(self) -> f32 {
        Motion::of([self.skin].into_iter()).spin as f32
    }

    /// The box round it.
    pub fn bounds(self) -> Aabb {
        Aabb::around(self.points())
    }

    /// Its area at rest.
    pub fn rest_area(self) -> f32 {
        self.cell.rest_area as f32
    }

    /// Its mass.
    pub fn mass(self) -> f32 {
        self.skin.mass() as f32
    }

    /// The area inside its skin.
    pub fn area(self) -> f32 {
        self.skin.area() as f32
    }

    /// The force of the gas on each unit of the skin's length. It is 0 without gas.
    pub fn pressure(self) -> f32 {
        self.skin.gas.map_or(0.0, |gas| gas.pressure as f32)
    }
}
