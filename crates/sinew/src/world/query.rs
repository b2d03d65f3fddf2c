//! The world's calls for queries and characters.

use super::World;
use crate::dynamics::BodyId;
use crate::error::{Result, check};
use crate::math::Vec2;
use crate::query::{CharacterDef, Movement, Query};

impl World {
    /// Starts a question about space: a ray, a shape cast, a point, a box, an overlap, the nearest surface or a distance.
    #[inline]
    pub fn query(&self) -> Query<'_> {
        Query::new(&self.state.store)
    }

    /// Leads a kinematic body through the next step at `velocity`, as far as there is room: along slopes, up and down
    /// steps, and with the platform that it stands on. Its solid colliders give its shape and its filter.
    ///
    /// Call it before every step, after setting the velocities of platforms. It sets the body's velocity, and the step
    /// then moves it. Gravity is yours to add, so jumps can feel as you like.
    ///
    /// ```
    /// use sinew::{BodyDef, CharacterDef, Shape, Vec2, World};
    ///
    /// let mut world = World::new();
    /// world.add_body(BodyDef::fixed().with(Shape::polyline([[-5.0, 0.0], [2.0, 0.0], [2.0, 0.2], [9.0, 0.2]])))?;
    /// let hero = world.add_body(BodyDef::kinematic().at([0.0, 1.0]).with(Shape::capsule([0.0, 0.3], [0.0, 1.5], 0.3)))?;
    ///
    /// let mut velocity = Vec2::ZERO;
    /// for _ in 0..120 {
    ///     velocity = Vec2::new(2.0, velocity.y - 9.81 / 60.0);
    ///     velocity = world.move_and_slide(hero, velocity, &CharacterDef::new())?.velocity;
    ///     world.step();
    /// }
    /// assert!(world.body(hero)?.position().distance(Vec2::new(4.0, 0.21)) < 0.05);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the body is gone or not kinematic, or a number makes no sense.
    #[doc(alias("character_controller", "mover"))]
    pub fn move_and_slide(&mut self, body: BodyId, velocity: impl Into<Vec2>, def: &CharacterDef) -> Result<Movement> {
        self.state.store.move_and_slide(self.state.store.find_body(body)?, check::point("velocity", velocity)?, def)
    }
}
