//! The pieces of soft bodies.

class! {
    /// The piece at some place among those of a soft body. A cut or a removal may put another there.
    SoftPiece(world: &World, soft: SoftId, index: u32) {
        SoftPiece in world.read()?.soft(soft)?.piece(index as usize)? => {
            get points, interpolated_points, rest_points, marks, holes, interpolated_holes, centre, velocity, angle,
                spin, bounds, mass, area, rest_area, pressure;
            call curves, mesh;
        }
        SoftPieceMut in world.write()?.soft_mut(soft)?.piece_mut(index as usize)? => {
            call set_velocity, set_spin, teleport, apply_force, apply_force_at, apply_torque, apply_impulse,
                apply_impulse_at, apply_angular_impulse, round_off, remove, detach;
        }
    }
}
