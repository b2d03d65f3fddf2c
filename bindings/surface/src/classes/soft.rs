//! Soft bodies.

use crate::{Result, SoftId, Vec2, World};

class! {
    /// A soft body, with all the pieces that it has been cut into.
    Soft(world: &World, soft: SoftId) {
        Soft in world.read()?.soft(soft)? => {
            get centre, velocity, angle, spin, mass, area, rest_area, pressure, has_gas, inflate, gas_hertz,
                burst_pressure, skin_stiffness, adhesion, scale, memory, solid, thickness, wall, segment, joints,
                is_asleep, friction, sliding_friction, restitution, rolling_resistance, linear_damping, gravity_scale,
                filter, can_sleep, bounds, user_data;
        }
        SoftMut in world.write()?.soft_mut(soft)? => {
            call set_velocity, set_spin, set_mass, set_gas, set_inflate, set_gas_hertz, set_burst_pressure,
                set_skin_stiffness, set_adhesion, set_scale, set_memory, set_solid, set_wall, set_friction,
                set_sliding_friction, set_restitution, set_rolling_resistance, set_linear_damping, set_gravity_scale,
                set_filter, set_can_sleep, set_user_data;
            call teleport, apply_force, apply_force_at, apply_torque, apply_impulse, apply_impulse_at,
                apply_angular_impulse, set_outline, round_off, merge, wake;
        }
        World in world.write()? => { call pin; }
    }
}

getters! {
    /// How many pieces it has.
    pub fn piece_count(world: &World, soft: SoftId) -> Result<u32> {
        Ok(world.read()?.soft(soft)?.pieces().len() as u32)
    }
}

/// The index of the piece that is nearest to a point.
pub fn nearest_piece_index(world: &World, soft: SoftId, point: Vec2) -> Result<u32> {
    Ok(world.read()?.soft(soft)?.nearest_piece(point)?.index() as u32)
}
