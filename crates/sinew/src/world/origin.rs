//! Moving the world's origin.

use super::World;
use crate::error::Result;
use crate::math::Vec2;

impl World {
    /// Makes `origin` the new origin, by subtracting it from every position. Far from the origin `f32` is coarse, so a
    /// game with a large world does this now and then to stay near its player.
    ///
    /// Nothing wakes, and no touch begins or ends. It takes time for everything in the world, about as much as adding it
    /// did. Positions that you keep, in a custom [`Constraint`](crate::Constraint) too, are yours to shift.
    ///
    /// ```
    /// use sinew::{BodyDef, World};
    ///
    /// let mut world = World::new();
    /// let ship = world.add_body(BodyDef::dynamic().at([8200.0, 10.0]))?;
    /// world.shift_origin([8192.0, 0.0])?;
    /// assert_eq!(world.body(ship)?.position(), [8.0, 10.0].into());
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If something would end up more than 10,000 km from the new origin.
    #[doc(alias("floating_origin", "rebase"))]
    pub fn shift_origin(&mut self, origin: impl Into<Vec2>) -> Result<()> {
        let origin = self.state.store.check_origin(origin.into())?;
        self.find_present_pairs();
        let (store, crawlers) = (&mut self.state.store, &mut self.state.crawlers);
        store.shift_origin(origin);
        for index in crawlers.indices().collect::<Vec<_>>() {
            crawlers[index].shift_origin(origin.double());
        }
        Ok(())
    }
}
