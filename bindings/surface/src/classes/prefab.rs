//! Copies of compounds.

class! {
    /// A copy of a compound, to add to any world any number of times.
    Prefab(prefab: &Prefab) {}
}
