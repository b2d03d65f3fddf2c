//! Brings the plan and its layout up to date with the graph, for work in proportion to what has changed.

use super::layout::Layout;
use super::loose::Loose;
use super::placing::{Filling, Placing};
use super::{GROUP_COST, Island, MAX_WEAR, Place, Plan, Role, Roster};
use crate::bit_set::BitSet;
use crate::dynamics::{BodyIndex, GraphChanges, Store};
use crate::index::Idx;
use crate::workers::Workers;

/// Buffers that are kept from step to step.
#[derive(Default)]
pub(crate) struct Planner {
    pub layout: Layout,
    /// The groups with an island that is to be dissolved.
    pub outdated: BitSet,
    /// Those of the graph, and all the bodies and constraints of the islands that have been dissolved.
    changes: GraphChanges,
    loose: Loose,
    placing: Placing,
}

impl Planner {
    pub fn start_step(&mut self, plan: &mut Plan, store: &mut Store, workers: &Workers) {
        store.take_changes(&mut self.changes);
        self.layout.start_step(plan, &mut self.changes, store);
        self.wear(plan, store);
        self.mend(plan, Filling::AnyGroup, store, workers);
    }

    /// To be called when the outdated groups have been rejected. All others have been saved, so they take in nothing.
    pub fn prepare_repeat(&mut self, plan: &mut Plan, store: &Store, workers: &Workers) {
        self.mend(plan, Filling::NewGroups, store, workers);
    }

    fn wear(&mut self, plan: &mut Plan, store: &Store) {
        let GraphChanges { bodies, touched, coupled, joints, contacts } = &mut self.changes;
        for body in touched.iter() {
            let Some(place) = plan.place(BodyIndex(body as u32)) else { continue };
            let island = plan.island_mut(place);
            island.wear = if coupled.contains(body) && !island.is_large() { MAX_WEAR } else { island.wear.max(1) };
            self.layout.outdate(place);
        }
        for body in bodies.iter().map(|body| BodyIndex(body as u32)) {
            let Some(place) = plan.place(body) else { continue };
            if plan.give_up(place) {
                store.list_constraints(body, joints, contacts);
                self.layout.outdate(place);
            }
        }
        for (group, roster) in plan.rosters.iter_mut().enumerate() {
            let mut most = 0;
            for island in &mut roster.islands {
                island.wear = island.wear.saturating_add(u8::from(island.wear > 0));
                most = island.wear.max(most);
            }
            self.outdated.extend((most >= MAX_WEAR).then_some(group));
        }
    }

    /// Dissolves the islands that are worn out, and places all that is loose. The groups that change are pending.
    fn mend(&mut self, plan: &mut Plan, filling: Filling, store: &Store, workers: &Workers) {
        let Self { layout, outdated, changes, loose, placing } = self;
        if changes.is_empty() && outdated.is_empty() && layout.is_complete {
            return;
        }
        // A constraint may join what the plan has parted. Each further round keeps fewer islands, so they come to an end.
        loop {
            for group in outdated.iter() {
                plan.dissolve_worn(group, &mut changes.bodies);
                layout.release(group, &plan.rosters[group], changes);
            }
            outdated.clear();
            loose.gather(plan, changes, store, workers);
            for &place in placing.attach(loose, plan, store) {
                plan.island_mut(place).wear = MAX_WEAR;
                outdated.insert(place.group as usize);
            }
            if outdated.is_empty() {
                break;
            }
        }
        placing.place(loose, plan, filling, store);
        layout.mend(plan, changes, &loose.constraints, store, workers);
        changes.clear();
    }
}

impl Plan {
    /// Takes a body that has changed out of a large island, or else wears its island out. Returns whether it did the first.
    fn give_up(&mut self, place: Place) -> bool {
        let partition_count = self.rosters[place.group as usize].partitions.len();
        let island = self.island_mut(place);
        let smaller = Island { size: island.size.less_one(), wear: island.wear.max(1), ..*island };
        if island.is_worn_out() || island.size.bodies as usize == partition_count || !smaller.is_large() {
            island.wear = MAX_WEAR;
            return false;
        }
        *island = smaller;
        island.follow_strain();
        let bodies = &mut self.rosters[place.group as usize].partitions[usize::from(place.partition)];
        self.roles[bodies[bodies.len() - 1].usize()] = Role::Placed(place);
        self.roles[bodies.swap_remove(place.slot as usize).usize()] = Role::AtRest;
        true
    }

    /// Makes the bodies of a group's worn islands loose, and moves the others up. If those would not half fill it, all go.
    fn dissolve_worn(&mut self, group: usize, loose: &mut BitSet) {
        let (Roster { partitions, islands }, roles) = (&mut self.rosters[group], &mut self.roles[..]);
        let kept_cost: usize = islands.iter().filter(|island| !island.is_worn_out()).map(|it| it.size.cost()).sum();
        if kept_cost < GROUP_COST / 2 {
            partitions.iter_mut().for_each(|bodies| loose.extend(bodies.drain(..).map(Idx::usize)));
            return islands.clear();
        }
        let (bodies, mut end, mut slot, mut count) = (&mut partitions[0], 0, 0, 0);
        islands.retain(|island| {
            let old = end..end + island.size.bodies as usize;
            end = old.end;
            if island.is_worn_out() {
                loose.extend(bodies[old].iter().map(|body| body.usize()));
                return false;
            }
            let place =
                Place { group: group as u32, slot: 0, partition: 0, island: count, is_direct: island.method.is_direct };
            for old in old {
                bodies[slot] = bodies[old];
                roles[bodies[slot].usize()] = Role::Placed(Place { slot: slot as u32, ..place });
                slot += 1;
            }
            count += 1;
            true
        });
        bodies.truncate(slot);
    }
}
