//! Rigid bodies.

class! {
    /// A rigid body in a world.
    Body(world: &World, body: BodyId) {
        Body in world.read()?.body(body)? => {
            get kind, pose, interpolated_pose, position, angle, centre, local_centre, velocity, spin, mass, inertia,
                linear_damping, angular_damping, gravity_scale, constant_force, constant_torque, is_x_locked,
                is_y_locked, is_rotation_locked, is_bullet, can_sleep, is_asleep, is_enabled, user_data, bounds,
                colliders, joints;
            call velocity_at;
        }
        BodyMut in world.write()?.body_mut(body)? => {
            call set_kind, set_velocity, set_spin, set_mass, set_local_centre, set_inertia, set_linear_damping,
                set_angular_damping, set_gravity_scale, set_constant_force, set_constant_torque, set_x_locked,
                set_y_locked, set_rotation_locked, set_bullet, set_can_sleep, set_enabled, set_user_data;
            call teleport, move_to, apply_force, apply_force_at, apply_torque, apply_impulse, apply_impulse_at,
                apply_angular_impulse, wake, add_collider;
        }
        Quietly in world.write()?.body_mut(body)?.quietly() => {
            call apply_force_quietly = apply_force, apply_force_at_quietly = apply_force_at,
                apply_torque_quietly = apply_torque, set_constant_force_quietly = set_constant_force,
                set_constant_torque_quietly = set_constant_torque;
        }
        World in world.write()? => { call carve, fill, move_and_slide; }
    }
}
