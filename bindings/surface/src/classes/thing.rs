//! What all things have.

class! {
    /// Any whole thing in a world: a body, a joint, a rope, a soft body, a crawler or a compound.
    Thing(world: &World, thing: Thing) {
        World in world.read()? => {
            get exists = contains, compound = compound_of, contacts, is_watched, is_enabled, user_data, bounds;
        }
        World in world.write()? => { call set_watched, set_enabled, teleport_with_tied, remove; }
    }
}
