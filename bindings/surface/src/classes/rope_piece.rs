//! The pieces of ropes.

class! {
    /// The piece at some place among those of a rope. A cut or a removal may put another there.
    RopePiece(world: &World, rope: RopeId, index: u32) {
        RopePiece in world.read()?.rope(rope)?.piece(index as usize)? => {
            get points, interpolated_points, marks, tensions, length, mass, centre, velocity, bounds;
            call curves, strip;
        }
        RopePieceMut in world.write()?.rope_mut(rope)?.piece_mut(index as usize)? => {
            call set_velocity, translate, apply_force, apply_force_at, apply_impulse, apply_impulse_at, remove, detach;
        }
    }
}
