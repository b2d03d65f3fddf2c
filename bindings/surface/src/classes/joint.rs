//! Joints.

class! {
    /// A joint between two things, or between a thing and the world.
    Joint(world: &World, joint: JointId) {
        Joint in world.read()?.joint(joint)? => {
            get kind, ties, limit, motor, spring, spring_target, softness, linear_softness, angular_softness, strength,
                torque_strength, length, target, target_angle, anchors, local_anchors, reference_angle, axis,
                local_axis, ratio, pulleys, max_force, max_torque, friction, is_exact, collide = collides, coordinate,
                force, torque, motor_force, user_data;
        }
        JointMut in world.write()?.joint_mut(joint)? => {
            call set_limit, set_motor, set_spring, set_spring_target, set_softness, set_linear_softness,
                set_angular_softness, set_strength, set_torque_strength, set_length, set_target, set_target_angle,
                set_anchors, set_local_anchors, set_reference_angle, set_axis, set_local_axis, set_ratio, set_pulleys,
                set_max_force, set_max_torque, set_friction, set_exact, set_collide, set_user_data;
        }
    }
}
