//! The world's calls for what its fields do at a point.

use super::World;
use crate::error::{Result, check};
use crate::math::Vec2;

impl World {
    /// The acceleration of free fall at a point: that of the [fields](crate::Field) there, whatever their filters are, or
    /// else the world's.
    ///
    /// ```
    /// use sinew::{BodyDef, ColliderDef, Field, Shape, Vec2, World};
    ///
    /// let mut world = World::new();
    /// world.add_body(BodyDef::fixed().with(ColliderDef::new(Shape::circle(9.0)).field(Field::new().pull(3.0))))?;
    /// assert_eq!(world.gravity_at([4.0, 0.0])?, Vec2::new(-3.0, 0.0));
    /// assert_eq!(world.gravity_at([10.0, 0.0])?, world.gravity());
    /// # Ok::<(), sinew::Error>(())
    /// ```
    pub fn gravity_at(&self, point: impl Into<Vec2>) -> Result<Vec2> {
        Ok(self.state.store.gravity_at(check::point("point", point)?, None))
    }

    /// The velocity of the air at a point, or `None` if no [field](crate::Field) there has a wind.
    pub fn wind_at(&self, point: impl Into<Vec2>) -> Result<Option<Vec2>> {
        Ok(self.state.store.wind_at(check::point("point", point)?))
    }
}
