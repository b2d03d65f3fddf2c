//! Reading a contact.

use super::{ContactData, ContactKind, ParticleContact};
use crate::dynamics::{ColliderId, SUBSTEPS, Store, Thing};
use crate::math::Vec2;

/// A view of two shapes that touch, from [`World::contacts`](crate::World::contacts) or
/// [`ContactMut::get`](crate::ContactMut::get).
#[derive(Clone, Copy)]
#[doc(alias("Manifold", "Arbiter"))]
pub struct Contact<'a> {
    pub(crate) store: &'a Store,
    pub(crate) data: &'a ContactData,
    /// The side of `data` that is shown first.
    pub(crate) first: usize,
}

/// A place where two shapes touch, are within 2 cm of touching, or move so fast that they may touch in the step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ContactPoint {
    /// Where it is, in the world.
    pub point: Vec2,
    /// The unit normal, from the first thing to the second.
    pub normal: Vec2,
    /// The gap at the start of the last step; negative for an overlap.
    pub separation: f32,
    /// The impulse that kept the two apart during the last step. Times the world's rate, it is a force.
    pub impulse: f32,
    /// The impulse of friction on the second thing, along `normal.perp()`, at the force with which the last step ended.
    pub friction_impulse: f32,
}

impl<'a> Contact<'a> {
    fn ordered<T>(self, [a, b]: [T; 2]) -> [T; 2] {
        if self.first == 0 { [a, b] } else { [b, a] }
    }

    /// The two things. From [`World::contacts`](crate::World::contacts), the first is the one that was asked about.
    pub fn things(self) -> [Thing; 2] {
        self.ordered(self.store.owners(self.data.bodies))
    }

    /// The collider on each side that is a rigid body.
    pub fn colliders(self) -> [Option<ColliderId>; 2] {
        self.ordered(self.data.pieces).map(|piece| self.store.collider_id(piece))
    }

    /// Whether one of the two is a sensor or a fluid. Such a contact has no points.
    pub fn is_sensor(self) -> bool {
        self.data.kind == ContactKind::Sensor
    }

    /// Where they touch: one or two points between rigid shapes, and any number on a rope or a soft body.
    pub fn points(self) -> impl Iterator<Item = ContactPoint> + 'a {
        let rigid = if self.data.kind == ContactKind::Rigid { self.data.count } else { 0 };
        let sign = if self.first == 0 { 1.0 } else { -1.0 };
        let particle_contacts = self.store.contacts.particle_contacts(self.data.id).iter();
        let particle_contacts = particle_contacts.filter(move |particle_contact| {
            particle_contact.total_impulse > 0.0 || particle_contact.separation < self.store.settings.margin()
        });
        (0..rigid.into())
            .map(move |index| self.rigid_point(index))
            .chain(particle_contacts.map(ParticleContact::as_point))
            .map(move |point| ContactPoint { normal: point.normal * sign, ..point })
    }

    fn rigid_point(self, index: usize) -> ContactPoint {
        let data = self.data;
        let load = data.total_impulses[0] + data.total_impulses[1];
        let fraction = if load > 0.0 { data.total_impulses[index] / load } else { 0.0 };
        ContactPoint {
            point: self.store.bodies[data.bodies[1]].centre + data.arm(index, 1),
            normal: data.normal,
            separation: data.points[index].separation,
            impulse: data.total_impulses[index],
            friction_impulse: data.friction_impulse * fraction * SUBSTEPS as f32,
        }
    }

    /// The coefficient of friction that their materials make.
    pub fn friction(self) -> f32 {
        self.store.combined_material(self.data.pieces).friction
    }

    /// The restitution that their materials make.
    pub fn restitution(self) -> f32 {
        self.store.combined_material(self.data.pieces).restitution
    }

    /// The surface speed that their materials make.
    pub fn surface_speed(self) -> f32 {
        self.store.combined_material(self.data.pieces).surface_speed
    }
}

impl ParticleContact {
    fn as_point(&self) -> ContactPoint {
        ContactPoint {
            point: self.position,
            normal: self.contact_normal(),
            separation: self.separation,
            impulse: self.total_impulse,
            friction_impulse: self.friction_impulse * SUBSTEPS as f32,
        }
    }
}
