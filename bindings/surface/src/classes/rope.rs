//! Ropes.

use crate::{Result, RopeId, Vec2, World};

class! {
    /// A rope, with all the pieces that it has been cut into.
    Rope(world: &World, rope: RopeId) {
        Rope in world.read()?.rope(rope)? => {
            get length, radius, mass, links, elastic, bending, velocity, tension, joints, ties, strength, winch,
                is_winding, is_asleep, friction, sliding_friction, restitution, rolling_resistance, linear_damping,
                gravity_scale, filter, collide_ropes = collides_with_ropes, collide_self = collides_with_self,
                collide_tied = collides_with_tied, can_sleep, bounds, user_data;
            call position_at, velocity_at, tension_at, nearest;
        }
        RopeMut in world.write()?.rope_mut(rope)? => {
            call set_radius, set_mass, set_elastic, set_bending, set_velocity, set_strength, set_winch, set_friction,
                set_sliding_friction, set_restitution, set_rolling_resistance, set_linear_damping, set_gravity_scale,
                set_filter, set_collide_ropes, set_collide_self, set_collide_tied, set_can_sleep, set_user_data;
            call wind, cut, translate, apply_force, apply_force_at, apply_impulse, apply_impulse_at, wake;
        }
        World in world.write()? => { call tie; }
    }
}

getters! {
    /// How many pieces it has. They count from its start.
    pub fn piece_count(world: &World, rope: RopeId) -> Result<u32> {
        Ok(world.read()?.rope(rope)?.pieces().len() as u32)
    }
}

/// The index of the piece that is nearest to a point.
pub fn nearest_piece_index(world: &World, rope: RopeId, point: Vec2) -> Result<u32> {
    Ok(world.read()?.rope(rope)?.nearest_piece(point)?.index() as u32)
}
