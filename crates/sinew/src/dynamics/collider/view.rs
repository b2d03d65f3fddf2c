//! Reading and changing a collider.

use super::{ColliderData, Filter, Material};
use crate::dynamics::{BodyId, ColliderId, ColliderIndex, Field, Fluid, Store};
use crate::error::{Error, Result, check};
use crate::geometry::Shape;
use crate::math::{Aabb, Vec2};

/// A view of one shape of a rigid body, from [`World::collider`](crate::World::collider) or
/// [`Body::colliders`](crate::Body::colliders).
#[derive(Clone, Copy)]
#[doc(alias = "Fixture")]
pub struct Collider<'a> {
    pub(crate) store: &'a Store,
    pub(crate) index: ColliderIndex,
}

impl<'a> Collider<'a> {
    fn data(self) -> &'a ColliderData {
        &self.store.colliders[self.index]
    }

    /// Its handle.
    pub fn id(self) -> ColliderId {
        ColliderId(self.store.colliders.key(self.index))
    }

    /// The body that it is on.
    pub fn body(self) -> BodyId {
        BodyId(self.store.bodies.key(self.data().body))
    }

    /// Its shape, in its body's frame.
    pub fn shape(self) -> &'a Shape {
        self.data().shape.as_ref().expect("views are made only of rigid bodies' colliders")
    }

    /// Mass for each square unit of area.
    pub fn density(self) -> f32 {
        self.data().density
    }

    /// The coefficient of friction.
    pub fn friction(self) -> f32 {
        self.data().material.friction
    }

    /// The coefficient of friction once it slides, if that differs.
    pub fn sliding_friction(self) -> Option<f32> {
        self.data().material.sliding_friction
    }

    /// The fraction of its speed that an impact gives back.
    pub fn restitution(self) -> f32 {
        self.data().material.restitution
    }

    /// Its resistance to rolling.
    pub fn rolling_resistance(self) -> f32 {
        self.data().material.rolling_resistance
    }

    /// How fast its surface runs clockwise round it.
    pub fn surface_speed(self) -> f32 {
        self.data().material.surface_speed
    }

    /// What it collides with.
    pub fn filter(self) -> Filter {
        self.data().filter
    }

    /// Whether it only gives events.
    pub fn is_sensor(self) -> bool {
        self.data().sensor
    }

    /// What fills it, if it is a fluid.
    pub fn fluid(self) -> Option<Fluid> {
        self.data().fluid
    }

    /// Its gravity and its wind, if it is a field.
    pub fn field(self) -> Option<Field> {
        self.data().field.as_ref().map(|data| data.field)
    }

    /// The side, in its body's frame, from which alone it is solid.
    pub fn one_way(self) -> Option<Vec2> {
        self.data().one_way
    }

    /// Whether it gives [events of its own](crate::ColliderDef::own_events).
    pub fn has_own_events(self) -> bool {
        self.data().own_events
    }

    /// The smallest box round it, in the world.
    #[doc(alias = "aabb")]
    pub fn bounds(self) -> Aabb {
        let pose = self.store.bodies[self.data().body].pose();
        self.store.convexes_of(self.index).fold(Aabb::EMPTY, |bounds, convex| bounds.union(convex.bounds(pose)))
    }

    /// The number that you gave it.
    pub fn user_data(self) -> u64 {
        self.data().user_data
    }
}

/// A collider that is open to change, from [`World::collider_mut`](crate::World::collider_mut). The settings are those
/// of [`ColliderDef`](crate::ColliderDef).
pub struct ColliderMut<'a> {
    pub(crate) store: &'a mut Store,
    pub(crate) index: ColliderIndex,
}

impl ColliderMut<'_> {
    fn change_material(&mut self, change: impl FnOnce(&mut Material)) -> Result<()> {
        let mut material = self.store.colliders[self.index].material;
        change(&mut material);
        self.store.set_material(self.index, material)
    }

    /// Gives it another shape, and updates its body's mass. It keeps its handle, and touches that outlast the change
    /// give no events.
    ///
    /// ```
    /// use sinew::{BodyDef, Shape, World};
    ///
    /// let mut world = World::new();
    /// let hero = world.add_body(BodyDef::dynamic())?;
    /// let trunk = world.body_mut(hero)?.add_collider(Shape::rectangle(1.0, 2.0))?;
    /// world.collider_mut(trunk)?.set_shape(Shape::rectangle(1.0, 1.0).at([0.0, -0.5]))?; // It crouches.
    /// assert_eq!((world.body(hero)?.bounds().max.y, world.body(hero)?.mass()), (0.0, 1.0));
    /// # Ok::<(), sinew::Error>(())
    /// ```
    pub fn set_shape(&mut self, shape: Shape) -> Result<()> {
        self.store.set_shape(self.index, shape)
    }

    /// Makes it a sensor or solid, and updates its body's mass.
    ///
    /// # Errors
    /// If it is to be solid and is a fluid or a field.
    pub fn set_sensor(&mut self, sensor: bool) -> Result<()> {
        let data = &self.store.colliders[self.index];
        check::that(sensor || data.fluid.is_none(), "sensor", sensor, "true for a fluid")?;
        check::that(sensor || data.field.is_none(), "sensor", sensor, "true for a field")?;
        if sensor != data.sensor {
            self.store.change_collider(self.index, |data| data.sensor = sensor);
        }
        Ok(())
    }

    /// Sets the side, in its body's frame, from which alone it is solid. With `None` it is solid from all.
    pub fn set_one_way(&mut self, side: Option<Vec2>) -> Result<()> {
        let side = side.map(|side| check::direction("one_way", side)).transpose()?;
        if side != self.store.colliders[self.index].one_way {
            self.store.change_collider(self.index, |data| data.one_way = side);
        }
        Ok(())
    }

    /// Sets the coefficient of friction.
    pub fn set_friction(&mut self, friction: f32) -> Result<()> {
        self.change_material(|material| material.friction = friction)
    }

    /// Sets the coefficient of friction once it slides. With `None` it does not differ.
    pub fn set_sliding_friction(&mut self, friction: Option<f32>) -> Result<()> {
        self.change_material(|material| material.sliding_friction = friction)
    }

    /// Sets the fraction of its speed that an impact gives back.
    pub fn set_restitution(&mut self, restitution: f32) -> Result<()> {
        self.change_material(|material| material.restitution = restitution)
    }

    /// Sets its resistance to rolling.
    pub fn set_rolling_resistance(&mut self, resistance: f32) -> Result<()> {
        self.change_material(|material| material.rolling_resistance = resistance)
    }

    /// Sets how fast its surface runs clockwise round it.
    pub fn set_surface_speed(&mut self, speed: f32) -> Result<()> {
        self.change_material(|material| material.surface_speed = speed)
    }

    /// Sets its density, and updates its body's mass.
    pub fn set_density(&mut self, density: f32) -> Result<()> {
        self.store.colliders[self.index].density = check::not_negative("density", density)?;
        let body = self.store.colliders[self.index].body;
        self.store.wake(body);
        self.store.update_mass_unless_static(body);
        Ok(())
    }

    /// Changes the fluid of a collider that has one. [`replace_fluid`](Self::replace_fluid) also gives or drains one.
    pub fn set_fluid(&mut self, fluid: Fluid) -> Result<()> {
        let collider = &mut self.store.colliders[self.index];
        let not_fluid = || Error::invalid("fluid", "given to a collider without one", "given to a fluid");
        *collider.fluid.as_mut().ok_or_else(not_fluid)? = fluid.checked()?;
        let body = collider.body;
        self.store.wake_around(body);
        Ok(())
    }

    /// Sets its fluid, whether or not it has one, which makes it a sensor. With `None` it is drained, and stays a sensor if
    /// it is one.
    pub fn replace_fluid(&mut self, fluid: Option<Fluid>) -> Result<()> {
        let fluid = fluid.map(Fluid::checked).transpose()?;
        if fluid != self.store.colliders[self.index].fluid {
            self.store.change_collider(self.index, |data| (data.fluid, data.sensor) = (fluid, true));
        }
        Ok(())
    }

    /// Sets its field, which makes it a sensor, and wakes what is in it if that is a change. With `None` it has none, and
    /// stays a sensor if it is one.
    pub fn set_field(&mut self, field: Option<Field>) -> Result<()> {
        self.store.set_field(self.index, field)
    }

    /// Sets what it collides with.
    pub fn set_filter(&mut self, filter: Filter) {
        self.store.set_filter(self.index, filter);
    }

    /// Sets whether it gives events of its own. The touches that it has then begin, or end, in the next step.
    pub fn set_own_events(&mut self, own_events: bool) {
        if own_events != self.store.colliders[self.index].own_events {
            self.store.change_collider(self.index, |data| data.own_events = own_events);
        }
    }

    /// Sets a number of your own.
    pub fn set_user_data(&mut self, user_data: u64) {
        self.store.colliders[self.index].user_data = user_data;
    }
}
