//! Compounds.

class! {
    /// Things that are placed, copied and removed as one.
    Compound(world: &World, compound: CompoundId) {
        Compound in world.read()?.compound(compound)? => {
            get members, bodies, position, angle, user_data;
            call prefab;
        }
        CompoundMut in world.write()?.compound_mut(compound)? => {
            call teleport, set_velocity, set_user_data, dissolve;
        }
    }
}
