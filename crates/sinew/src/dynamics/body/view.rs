//! Reading a rigid body.

use super::{Activity, BodyData, BodyKind};
use crate::dynamics::{BodyId, BodyIndex, Collider, Joint, Store};
use crate::math::{Aabb, Pose, Vec2};

/// A view of a rigid body, from [`World::body`](crate::World::body).
#[derive(Clone, Copy)]
#[doc(alias = "RigidBody")]
pub struct Body<'a> {
    pub(crate) store: &'a Store,
    pub(crate) index: BodyIndex,
}

impl<'a> Body<'a> {
    fn data(self) -> &'a BodyData {
        &self.store.bodies[self.index]
    }

    /// Its handle.
    pub fn id(self) -> BodyId {
        BodyId(self.store.bodies.key(self.index))
    }

    /// What moves it.
    pub fn kind(self) -> BodyKind {
        self.data().kind
    }

    /// Its frame after the last step.
    #[doc(alias("transform", "isometry"))]
    pub fn pose(self) -> Pose {
        self.data().pose()
    }

    /// Its frame for drawing: between the last two steps, by the time that
    /// [`World::advance`](crate::World::advance) had left over.
    pub fn interpolated_pose(self) -> Pose {
        self.data().pose_at(self.store.interpolation)
    }

    /// Where its origin lies.
    #[doc(alias = "translation")]
    pub fn position(self) -> Vec2 {
        self.pose().position
    }

    /// How far it has turned, in radians. Whole turns count, so this does not jump at ±π.
    #[doc(alias = "rotation")]
    pub fn angle(self) -> f32 {
        self.data().angle as f32
    }

    /// Where its centre of mass lies in the world.
    #[doc(alias("center", "center_of_mass", "world_center"))]
    pub fn centre(self) -> Vec2 {
        self.data().centre
    }

    /// Where its centre of mass lies in its own frame; at the origin unless it is dynamic.
    #[doc(alias = "local_center")]
    pub fn local_centre(self) -> Vec2 {
        self.data().local_centre
    }

    /// The velocity of its centre of mass.
    #[doc(alias("linear_velocity", "linvel"))]
    pub fn velocity(self) -> Vec2 {
        self.data().velocity
    }

    /// The velocity of the part of it that lies at this point of the world.
    #[doc(alias = "point_velocity")]
    pub fn velocity_at(self, point: impl Into<Vec2>) -> Vec2 {
        self.data().velocity_at(point.into())
    }

    /// Radians a second.
    #[doc(alias("angular_velocity", "angvel"))]
    pub fn spin(self) -> f32 {
        self.data().spin
    }

    /// Its mass; 0 unless it is dynamic.
    pub fn mass(self) -> f32 {
        self.data().mass
    }

    /// Its moment of inertia about its centre of mass; 0 unless it is dynamic.
    pub fn inertia(self) -> f32 {
        self.data().inertia
    }

    /// How fast its velocity dies away, per second.
    pub fn linear_damping(self) -> f32 {
        self.data().linear_damping
    }

    /// How fast its spin dies away, per second.
    pub fn angular_damping(self) -> f32 {
        self.data().angular_damping
    }

    /// The fraction of gravity that it feels, the world's or a field's.
    pub fn gravity_scale(self) -> f32 {
        self.data().gravity_scale
    }

    /// The force on its centre of mass in every step.
    pub fn constant_force(self) -> Vec2 {
        self.data().constant_force
    }

    /// The torque on it in every step.
    pub fn constant_torque(self) -> f32 {
        self.data().constant_torque
    }

    /// Whether its centre of mass keeps its x.
    pub fn is_x_locked(self) -> bool {
        self.store.locked_axes(self.index)[0]
    }

    /// Whether its centre of mass keeps its y.
    pub fn is_y_locked(self) -> bool {
        self.store.locked_axes(self.index)[1]
    }

    /// Whether contacts, joints and torques leave its spin alone.
    pub fn is_rotation_locked(self) -> bool {
        self.data().rotation_locked
    }

    /// Whether it is swept against moving bodies too.
    pub fn is_bullet(self) -> bool {
        self.data().bullet
    }

    /// Whether it may fall asleep.
    pub fn can_sleep(self) -> bool {
        self.data().can_sleep
    }

    /// Whether it is asleep. A static body never is.
    #[doc(alias = "is_sleeping")]
    pub fn is_asleep(self) -> bool {
        self.data().is_asleep()
    }

    /// Whether it takes part in the world.
    pub fn is_enabled(self) -> bool {
        self.data().activity != Activity::Disabled
    }

    /// The number that you gave it.
    pub fn user_data(self) -> u64 {
        self.data().user_data
    }

    /// The smallest box round its shapes; [`Aabb::EMPTY`] if it has none.
    #[doc(alias = "aabb")]
    pub fn bounds(self) -> Aabb {
        let (store, pose) = (self.store, self.pose());
        let convexes = store.pieces_of(self.index).filter_map(|piece| store.pieces[piece].convex());
        convexes.fold(Aabb::EMPTY, |bounds, convex| bounds.union(convex.bounds(pose)))
    }

    /// Its colliders, in the order in which they were added.
    pub fn colliders(self) -> impl Iterator<Item = Collider<'a>> {
        self.store.body_colliders.of(self.index).map(move |index| Collider { store: self.store, index })
    }

    /// The joints that hold it, ropes' ties among them.
    pub fn joints(self) -> impl Iterator<Item = Joint<'a>> {
        self.store.joints_on_thing(std::iter::once(self.index))
    }
}
