//! Reading a rope.

use super::{RopeData, Winch, extent, length};
use crate::dynamics::{BodyIndex, Filter, Joint, JointId, RopeId, Store, Strand, StrandProperties};
use crate::error::{Result, check};
use crate::math::{Aabb, DVec2, Real, Vec2};

/// A view of a rope, from [`World::rope`](crate::World::rope).
///
/// A place on it is given as a *distance*: the length of unstretched rope from its start, counted through any cuts.
/// A distance that lies past an end stands for that end.
#[derive(Clone, Copy)]
pub struct Rope<'a> {
    pub(crate) store: &'a Store,
    pub(crate) data: &'a RopeData,
    pub(crate) id: RopeId,
}

impl<'a> Rope<'a> {
    fn bodies(self) -> impl Iterator<Item = BodyIndex> + 'a {
        self.data.pieces.iter().copied()
    }

    fn properties(self) -> StrandProperties {
        self.store.properties_of(self.data.pieces[0])
    }

    fn first_strand(self) -> &'a Strand {
        self.store.strand(self.data.pieces[0])
    }

    /// Its handle.
    pub fn id(self) -> RopeId {
        self.id
    }

    /// Its pieces, from start to end. There is one until it is cut or snaps.
    pub fn pieces(self) -> impl ExactSizeIterator<Item = RopePiece<'a>> + DoubleEndedIterator {
        (0..self.data.pieces.len()).map(move |index| self.piece_of(index))
    }

    /// One of its [`pieces`](Self::pieces), counted from 0. An index holds until the rope is cut or loses a piece.
    pub fn piece(self, index: usize) -> Result<RopePiece<'a>> {
        self.data.check_piece(index).map(|index| self.piece_of(index))
    }

    /// The piece that is nearest to a point, such as that of a hit. The point must be finite.
    pub fn nearest_piece(self, point: impl Into<Vec2>) -> Result<RopePiece<'a>> {
        Ok(self.piece_of(self.nearest_index(check::point("point", point)?)))
    }

    fn nearest_index(self, point: Vec2) -> usize {
        let nearest = self.store.nearest_strand(self.bodies(), point.double());
        self.bodies().position(|body| body == nearest).unwrap_or(0)
    }

    fn piece_of(self, index: usize) -> RopePiece<'a> {
        RopePiece { strand: self.store.strand(self.data.pieces[index]), index, interpolation: self.store.interpolation }
    }

    /// The unstretched length of all its pieces.
    pub fn length(self) -> f32 {
        self.data.length(self.store) as f32
    }

    /// Half its thickness.
    pub fn radius(self) -> f32 {
        self.first_strand().radius as f32
    }

    /// The mass of all its pieces.
    pub fn mass(self) -> f32 {
        self.length() * self.data.material.density as f32
    }

    /// How many links all its pieces have.
    pub fn links(self) -> u32 {
        self.bodies().map(|body| self.store.strand(body).link_count() as u32).sum()
    }

    /// Its stiffness and its damping, as in [`RopeDef::elastic`](crate::RopeDef::elastic), if it stretches. They are
    /// those of its present length, so paying it out softens it.
    pub fn elastic(self) -> Option<[f32; 2]> {
        let (length, elasticity) = (self.data.length(self.store), self.first_strand().elasticity?);
        Some([elasticity.stiffness, elasticity.damping].map(|for_strain| (for_strain / length) as f32))
    }

    /// Its flexural rigidity, as in [`RopeDef::bending`](crate::RopeDef::bending).
    pub fn bending(self) -> f32 {
        self.data.material.bending as f32
    }

    /// The velocity of its centre of mass.
    pub fn velocity(self) -> Vec2 {
        let particles = self.bodies().flat_map(|body| &self.store.strand(body).particles);
        let (momentum, mass) = particles
            .fold((DVec2::ZERO, 0.0), |(momentum, mass), it| (momentum + it.velocity * it.mass, mass + it.mass));
        (momentum / mass).single()
    }

    /// Where a place on it is.
    pub fn position_at(self, distance: f32) -> Vec2 {
        let (strand, link, fraction) = self.locate(distance);
        strand.particles[link].toward(&strand.particles[link + 1], fraction).position.single()
    }

    /// The velocity of a place on it.
    pub fn velocity_at(self, distance: f32) -> Vec2 {
        let (strand, link, fraction) = self.locate(distance);
        strand.particles[link].toward(&strand.particles[link + 1], fraction).velocity.single()
    }

    /// The tension in the link at a place, during the last step in which it was awake. It is 0 where the rope is slack.
    pub fn tension_at(self, distance: f32) -> f32 {
        let (strand, link, _) = self.locate(distance);
        strand.particles[link].tension.at_least(0.0)
    }

    /// The tension at its start and at its end.
    pub fn tension(self) -> [f32; 2] {
        [0.0, f32::INFINITY].map(|distance| self.tension_at(distance))
    }

    fn locate(self, distance: f32) -> (&'a Strand, usize, f64) {
        let (body, along) = self.data.locate(self.store, distance);
        let strand = self.store.strand(body);
        let (link, fraction) = strand.locate(along);
        (strand, link, fraction)
    }

    /// The place on it that is nearest to a point, as a distance.
    pub fn nearest(self, point: impl Into<Vec2>) -> f32 {
        let point = point.into();
        let (before, from) = self.data.pieces.split_at(self.nearest_index(point));
        let before: f64 = before.iter().map(|&body| length(self.store.strand(body))).sum();
        let strand = self.store.strand(from[0]);
        (before + strand.nearest_along(point.double()).0 - extent(strand)[0]).at_least(0.0) as f32
    }

    /// The joints that hold it, its ties among them. To untie one, [`remove`](crate::World::remove) it.
    pub fn joints(self) -> impl Iterator<Item = Joint<'a>> {
        self.store.joints_on_thing(self.bodies())
    }

    /// The first joint at its start and the first at its end.
    pub fn ties(self) -> [Option<JointId>; 2] {
        [0.0, f32::INFINITY].map(|distance| {
            let (body, along) = self.data.locate(self.store, distance);
            let mut ties = self
                .store
                .anchors_on(body)
                .filter(|&(joint, _, anchor)| anchor.along == along && !self.store.joints[joint].is_grip())
                .filter(|&(joint, side, _)| side == 1 || !self.store.joints[joint].is_bead());
            ties.next().map(|(joint, ..)| JointId(self.store.joints.key(joint)))
        })
    }

    /// The tension that snaps it; infinite if none does.
    pub fn strength(self) -> f32 {
        self.data.strength
    }

    /// Its winch, until the rope has the length that it winds to.
    pub fn winch(self) -> Option<Winch> {
        self.data.describe_winch(self.store)
    }

    /// Whether its winch is at work. One that has stalled still is.
    pub fn is_winding(self) -> bool {
        self.data.winch.is_some()
    }

    /// Whether all its pieces are asleep.
    pub fn is_asleep(self) -> bool {
        self.bodies().all(|body| self.store.bodies[body].is_asleep())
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

    /// The torque against a wheel that rolls on it, as a fraction of load × radius.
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

    /// Whether it asks to collide with other ropes.
    pub fn collides_with_ropes(self) -> bool {
        self.first_strand().hits_ropes
    }

    /// Whether each of its pieces collides with itself.
    pub fn collides_with_self(self) -> bool {
        self.first_strand().hits_itself
    }

    /// Whether it collides with the things that it is tied to.
    pub fn collides_with_tied(self) -> bool {
        self.data.hits_tied
    }

    /// Whether it may fall asleep.
    pub fn can_sleep(self) -> bool {
        self.properties().can_sleep
    }

    /// The box round all of it.
    pub fn bounds(self) -> Aabb {
        self.store.strand_bounds(self.bodies())
    }

    /// The number that you gave it.
    pub fn user_data(self) -> u64 {
        self.data.user_data
    }
}

/// One unbroken run of a rope, from [`Rope::pieces`].
#[derive(Clone, Copy)]
pub struct RopePiece<'a> {
    pub(super) strand: &'a Strand,
    index: usize,
    pub(super) interpolation: f32,
}

impl<'a> RopePiece<'a> {
    /// Its place among the rope's pieces, for [`RopeMut::piece_mut`](crate::RopeMut::piece_mut).
    pub fn index(self) -> usize {
        self.index
    }

    /// The ends of its links, from start to end.
    pub fn points(self) -> impl ExactSizeIterator<Item = Vec2> + Clone + 'a {
        self.strand.particles.iter().map(|particle| particle.position.single())
    }

    /// Its [`points`](Self::points) at the moment that [`World::advance`](crate::World::advance) has reached.
    pub fn interpolated_points(self) -> impl ExactSizeIterator<Item = Vec2> + Clone + 'a {
        self.strand.particles.iter().map(move |particle| particle.position_at(self.interpolation))
    }

    /// The texture coordinate at each of its points: a length along the rope that stays with the material through
    /// stretching, cuts and winding. It is 0 where the rope first started.
    pub fn marks(self) -> impl ExactSizeIterator<Item = f32> + Clone + 'a {
        self.strand.particles.iter().map(|particle| particle.along as f32)
    }

    /// The tension in each link.
    pub fn tensions(self) -> impl ExactSizeIterator<Item = f32> + Clone + 'a {
        self.strand.particles[..self.strand.link_count()].iter().map(|particle| particle.tension.at_least(0.0))
    }

    /// Its unstretched length.
    pub fn length(self) -> f32 {
        length(self.strand) as f32
    }

    /// Its mass.
    pub fn mass(self) -> f32 {
        self.strand.mass() as f32
    }

    /// Its centre of mass.
    pub fn centre(self) -> Vec2 {
        self.strand.centre().0.single()
    }

    /// The velocity of its centre of mass.
    pub fn velocity(self) -> Vec2 {
        self.strand.centre().1.single()
    }

    /// The box round it.
    pub fn bounds(self) -> Aabb {
        Aabb::around(self.points()).grown(self.strand.radius as f32)
    }
}
