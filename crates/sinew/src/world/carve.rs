//! The world's calls for changing the shapes of a body in place.

use super::World;
use crate::dynamics::{BodyId, CarveDef, Carving, ColliderDef};
use crate::error::Result;

impl World {
    /// Takes a shape, placed in the world, out of the solid colliders of a body. On a static body, only what is near is woken.
    ///
    /// What is left of a collider is one or more polygons with its material, of which the largest keeps its handle. A
    /// line has no inside, so it only gets a gap. A joint whose anchor is carved away [breaks](crate::Event::Break), and a
    /// dynamic body of which nothing is left is removed.
    ///
    /// ```
    /// use sinew::{BodyDef, Shape, World};
    ///
    /// let mut world = World::new();
    /// let plank = world.add_body(BodyDef::dynamic().with(Shape::rectangle(4.0, 1.0)))?;
    /// let carving = world.carve(plank, Shape::rectangle(0.5, 2.0).at([0.75, 0.0]))?;
    /// assert_eq!(carving.area, 0.5);
    /// assert_eq!((world.body(plank)?.mass(), world.body(carving.loose[0])?.mass()), (2.5, 1.0));
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the body is gone, or the shape makes no sense or has no area.
    #[doc(alias("dig", "crater", "destruct", "subtract"))]
    pub fn carve(&mut self, body: BodyId, def: impl Into<CarveDef>) -> Result<Carving> {
        self.state.store.carve(self.state.store.find_body(body)?, &def.into())
    }

    /// Adds a [`Shape`](crate::Shape) or a [`ColliderDef`], placed in the world, to a body where that is not solid yet. It
    /// merges with the polygons that it touches if they have the same settings, so a crater that is filled leaves no trace.
    /// It closes round what it buries.
    ///
    /// ```
    /// use sinew::{BodyDef, Shape, World};
    ///
    /// let mut world = World::new();
    /// let ground = world.add_body(BodyDef::fixed().at([0.0, -1.0]).with(Shape::rectangle(20.0, 2.0)))?;
    /// assert_eq!(world.fill(ground, Shape::rectangle(2.0, 2.0))?.area, 2.0);
    /// assert_eq!(world.body(ground)?.colliders().count(), 1);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the body is gone, or the collider makes no sense, is not solid or has no area.
    pub fn fill(&mut self, body: BodyId, collider: impl Into<ColliderDef>) -> Result<Carving> {
        self.state.store.fill(self.state.store.find_body(body)?, &collider.into())
    }
}
