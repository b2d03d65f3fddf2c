//! What a surface is like, and what it collides with.
//!
//! These go on a collider, a rope or a soft body. A collider without its own has that of its body.

use bevy::prelude::*;

/// The friction of a collider, a rope or a soft body; by default 0.6. A pair has the geometric mean.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component, Default)]
#[non_exhaustive]
pub struct Friction {
    /// The coefficient at rest.
    pub static_coefficient: f32,
    /// The coefficient once it slides, if that differs.
    pub dynamic_coefficient: Option<f32>,
}

impl Friction {
    /// No friction.
    pub const ZERO: Self = Self::new(0.0);

    /// This coefficient, at rest and sliding.
    pub const fn new(coefficient: f32) -> Self {
        Self { static_coefficient: coefficient, dynamic_coefficient: None }
    }

    builders!(with_dynamic_coefficient: dynamic_coefficient: f32);
}

impl Default for Friction {
    fn default() -> Self {
        Self::new(0.6)
    }
}

/// The bounce of a collider, a rope or a soft body. A pair has the larger.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Default)]
#[non_exhaustive]
pub struct Restitution {
    /// The fraction of its speed that an impact gives back.
    pub coefficient: f32,
}

impl Restitution {
    /// 0 for no bounce, 1 for all.
    pub const fn new(coefficient: f32) -> Self {
        Self { coefficient }
    }
}

/// What a collider, a rope, a soft body or a crawler collides with. Two collide if each is a member of a layer in the
/// other's filters, unless their group decides.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component, Default)]
#[non_exhaustive]
pub struct CollisionLayers {
    /// The layers that it is on, one to a bit. By default the first.
    pub memberships: u32,
    /// The layers that it collides with. By default all.
    pub filters: u32,
    /// Things in the same positive group always collide, and in the same negative group never. 0 is no group.
    pub group: i32,
}

impl CollisionLayers {
    /// On these layers, and colliding with those.
    pub const fn new(memberships: u32, filters: u32) -> Self {
        Self { memberships, filters, group: 0 }
    }

    builders!(with_group: group: i32);
}

impl Default for CollisionLayers {
    fn default() -> Self {
        Self::new(1, u32::MAX)
    }
}

simple_components! {
    /// The torque against rolling, as a fraction of the load times the radius. A tyre has about 0.01.
    RollingResistance(f32 = 0.0);
    /// The density of a collider or a soft body in kilograms for each square metre, whatever the length unit is.
    ColliderDensity(f32 = 1.0);
    /// Asks for [`CollisionStart`](crate::CollisionStart), [`CollisionEnd`](crate::CollisionEnd) and
    /// [`Impact`](crate::Impact). On a body it covers all its colliders.
    CollisionEventsEnabled;
}
