//! The shapes of rigid bodies.

use crate::{ColliderId, Geometry, Result, World};

class! {
    /// One shape of a rigid body, with what it is made of.
    Collider(world: &World, collider: ColliderId) {
        Collider in world.read()?.collider(collider)? => {
            get body, density, friction, sliding_friction, restitution, rolling_resistance, surface_speed, filter,
                is_sensor, fluid, field, one_way, has_own_events, bounds, user_data;
        }
        ColliderMut in world.write()?.collider_mut(collider)? => {
            call set_density, set_friction, set_sliding_friction, set_restitution, set_rolling_resistance,
                set_surface_speed, set_filter, set_sensor, set_fluid = replace_fluid, set_field, set_one_way,
                set_own_events, set_user_data, set_shape;
        }
        World in world.write()? => { call remove = remove_collider; }
    }
}

getters! {
    /// Its shape, in the frame of its body.
    pub fn geometry(world: &World, collider: ColliderId) -> Result<Geometry> {
        Ok(world.read()?.collider(collider)?.shape().into())
    }

    /// Whether it is still in the world.
    pub fn exists(world: &World, collider: ColliderId) -> Result<bool> {
        Ok(world.read()?.collider(collider).is_ok())
    }
}
