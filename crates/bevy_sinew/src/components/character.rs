//! Characters.

use bevy::prelude::*;

use super::RigidBody;
use crate::query::Hit;

/// Has a kinematic body walk: along slopes, up and down steps, with its platform, and on the end of a rope.
///
/// Write the velocity that it should have against its ground into its [`LinearVelocity`](super::LinearVelocity). Each
/// step adds gravity, times its [`GravityScale`](super::GravityScale), moves it as far as there is room, and leaves there
/// what floors and walls did not stop. [`CharacterContacts`] says what those were.
///
/// With a [`Mass`](super::Mass) it weighs on its ground, and on an elastic rope.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Default)]
#[require(RigidBody::Kinematic, CharacterContacts)]
#[non_exhaustive]
#[doc(alias("MoveAndSlide", "KinematicCharacterController"))]
pub struct CharacterController {
    /// Which way is up. By default it is against the gravity where it is.
    pub up: Option<Vec2>,
    /// The steepest slope that it walks up, in radians. By default 50°.
    pub max_slope: Option<f32>,
    /// The highest step that it walks up or down. By default 0.3 m.
    pub step_height: Option<f32>,
    /// The most force with which it pushes what it walks into.
    pub push_force: f32,
    /// Whether it falls through one-way and one-sided colliders.
    pub drop_through: bool,
    /// Whether it slides on along a sloping ceiling, which otherwise ends a jump.
    pub slide_on_ceilings: bool,
    /// The least mass of a dynamic body that pushes it out of the way. By default none does.
    pub pushed_by: Option<f32>,
}

impl CharacterController {
    builders! {
        with_up: up: Vec2,
        with_max_slope: max_slope: f32,
        with_step_height: step_height: f32,
        with_push_force: push_force: f32,
        with_drop_through: drop_through: bool,
        with_slide_on_ceilings: slide_on_ceilings: bool,
        with_pushed_by: pushed_by: f32,
    }
}

/// What a [`CharacterController`] met in the last step. The plugin writes it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Default)]
#[non_exhaustive]
pub struct CharacterContacts {
    /// What it stands on.
    #[entities]
    pub ground: Option<Hit>,
    /// What stopped it sideways.
    #[entities]
    pub wall: Option<Hit>,
    /// What it struck on the way up.
    #[entities]
    pub ceiling: Option<Hit>,
}
