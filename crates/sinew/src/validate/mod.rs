//! The rules that a world's state keeps between calls. Tests check them after random calls, and a saved world is
//! checked against them before it is used.
//!
//! Each check indexes only what the ones before it have found sound.

mod bodies;
mod constraints;
mod creatures;
mod plan;

use crate::dynamics::{Incidence, Store};
use crate::error::{Result, ensure};
use crate::index::Idx;
use crate::sort;
use crate::state::WorldState;

impl WorldState {
    pub fn validate(&self) -> Result<()> {
        self.validate_state()?;
        let is_counted =
            self.ropes.fragile == self.ropes.count_fragile() && self.softs.fragile == self.softs.count_fragile();
        ensure(is_counted && self.store.counts_are_right(), "the counts are right")?;
        self.store.validate_boxes()
    }

    /// Checks all but what [`recount`](Self::recount) and the broad phase work out.
    pub fn validate_state(&self) -> Result<()> {
        let store = &self.store;
        store.settings.checked()?;
        let is_fraction = self.accumulator.abs() <= 1.0 && (0.0..=1.0).contains(&store.interpolation);
        ensure(is_fraction, "less than a step is left over")?;
        ensure(self.steps.max(store.ground_revision()) < u64::MAX / 2, "the counters have room")?;
        ensure(store.watched.is_sorted_by(|a, b| a < b), "watched things are in order")?;
        store.validate_bodies()?;
        store.validate_colliders()?;
        store.validate_compounds()?;
        store.validate_joints()?;
        store.validate_contacts()?;
        store.validate_touch_counts()?;
        self.validate_plan()?;
        self.validate_creatures()
    }
}

impl Store {
    /// Whether `incidence` lists `count` items, each under the owner that it names.
    fn lists_all<O: Idx, I: Idx>(incidence: &Incidence<O, I>, count: usize, owner_of: impl Fn(I) -> Option<O>) -> bool {
        let entries = || incidence.owners().flat_map(|owner| incidence.of(owner).map(move |item| (owner, item)));
        entries().count() == count && entries().all(|(owner, item)| owner_of(item) == Some(owner))
    }
}

/// Whether no item comes twice.
fn are_distinct<T: Ord>(items: impl Iterator<Item = T>) -> bool {
    let mut items: Vec<T> = items.collect();
    sort::ascending(&mut items);
    items.is_sorted_by(|a, b| a < b)
}
