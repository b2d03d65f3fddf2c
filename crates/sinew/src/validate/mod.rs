//! The rules that a world's state keeps between calls. Tests check them after random calls, and a saved world is
//! checked against them before it is used.
//!
//! Each check indexes only what the ones before it have found sound.

mod bodies;
mod constraints;
mod creatures;

use crate::dynamics::{Arena, CompoundId, Incidence, Store, WorldDef};
use crate::error::{Result, ensure};
use crate::world::World;

/// What a world counts so that it need not look.
#[derive(PartialEq)]
struct Counts {
    strands: usize,
    fluids: usize,
    moving_sensors: usize,
    seams_known: usize,
    fragile_ropes: usize,
    fragile_softs: usize,
    listed_members: usize,
}

impl World {
    /// Checks that its inner tables agree with each other, which takes about as long as a few steps. No call should
    /// ever make this fail; if one does, that is a fault of the engine, and the error says which rule was broken.
    pub fn validate(&self) -> Result<()> {
        self.validate_state()?;
        let store = &self.store;
        let kept = Counts {
            strands: store.strand_count,
            fluids: store.fluid_count,
            moving_sensors: store.moving_sensors,
            seams_known: store.seams_known,
            fragile_ropes: self.ropes.fragile,
            fragile_softs: self.softs.fragile,
            listed_members: store.parents.len(),
        };
        ensure(kept == self.count(), "the counts are right")?;
        store.validate_boxes()
    }

    /// Checks all but what [`recount`](Self::recount) and the broad phase work out.
    pub(crate) fn validate_state(&self) -> Result<()> {
        let store = &self.store;
        let settings = store.settings;
        WorldDef::new().units_per_metre(settings.metre).gravity(settings.gravity).rate(settings.rate).settings()?;
        let is_share = self.spare.abs() <= 1.0 && (0.0..=1.0).contains(&store.blend);
        ensure(is_share, "less than a step is left over")?;
        ensure(self.steps.max(store.ground_revision) < u64::MAX / 2, "the counters have room")?;
        ensure(store.watched.is_sorted_by(|a, b| a < b), "watched things are in order")?;
        store.validate_bodies()?;
        store.validate_colliders()?;
        store.validate_compounds()?;
        store.validate_joints()?;
        store.validate_contacts()?;
        store.validate_tallies()?;
        self.validate_creatures()
    }

    fn count(&self) -> Counts {
        fn count<T>(arena: &Arena<T>, counts: impl Fn(&T) -> bool) -> usize {
            arena.indices().filter(|&index| counts(&arena[index])).count()
        }
        let store = &self.store;
        Counts {
            strands: count(&store.bodies, |body| body.strand.is_some()),
            fluids: count(&store.colliders, |collider| collider.fluid.is_some()),
            moving_sensors: store.shown_pieces().filter(|&piece| store.is_moving_sensor(piece)).count(),
            seams_known: count(&store.pieces, |piece| piece.seams.is_some()),
            fragile_ropes: count(&self.ropes.arena, |rope| rope.strength.is_finite()),
            fragile_softs: count(&self.softs.arena, |soft| soft.make.burst_pressure.is_finite()),
            listed_members: store.compounds.items.iter().map(|compound| compound.members.len()).sum(),
        }
    }

    /// Works out the counts, and which compound each thing is in.
    pub(crate) fn recount(&mut self) {
        let (counts, store) = (self.count(), &mut self.store);
        (store.strand_count, store.fluid_count) = (counts.strands, counts.fluids);
        (store.moving_sensors, store.seams_known) = (counts.moving_sensors, counts.seams_known);
        (self.ropes.fragile, self.softs.fragile) = (counts.fragile_ropes, counts.fragile_softs);
        for index in store.compounds.indices() {
            let id = CompoundId(store.compounds.key(index));
            store.parents.extend(store.compounds[index].members.iter().map(|&member| (member, id)));
        }
    }
}

impl Store {
    /// Whether `incidence` lists `count` items, each under the owner that it names.
    fn lists_all(incidence: &Incidence, count: usize, owner_of: impl Fn(u32) -> Option<u32>) -> bool {
        let entries = || incidence.owners().flat_map(|owner| incidence.of(owner).map(move |item| (owner, item)));
        entries().count() == count && entries().all(|(owner, item)| owner_of(item) == Some(owner))
    }
}

/// Whether no item comes twice.
fn are_distinct<T: Ord>(items: impl Iterator<Item = T>) -> bool {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.is_sorted_by(|a, b| a < b)
}
