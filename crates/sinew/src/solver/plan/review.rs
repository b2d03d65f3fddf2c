//! Step control: judges a solved group by its strain, and chooses each island's method for what follows.
//!
//! As in an integrator with error control, a step whose error is far too large is rejected and taken again, so that an
//! impact is met in the step in which it happens. Each repeat uses a strictly stronger method, so they come to an end.

use super::graph::Graph;
use crate::dynamics::Store;
use crate::solver::Counts;
use crate::solver::group::Group;
use crate::solver::method::Method;
use crate::solver::strain::{Reading, StrainGauge};

/// A step is rejected if its constraints gave way by this many times their tolerance.
const MAX_STRAIN: f32 = 3.0;

impl Graph {
    /// Reads the strain of each island of a group that has been solved.
    pub fn measure(&self, group: &mut Group, store: &Store) {
        let (mut first_slot, mut readings) = (0, std::mem::take(&mut group.readings));
        readings.clear();
        for island in group.islands.iter().map(|&island| &self.islands[island as usize]) {
            let slots = first_slot..first_slot + island.members.len();
            first_slot = slots.end;
            if island.cost == 1 {
                // A body alone has nothing that could give way.
                readings.push(Reading::default());
                continue;
            }
            let gravity = store.gravity_on(self.bodies[island.members.start]);
            let mut gauge = StrainGauge::new(gravity.normalized().unwrap_or_default());
            for bodies in group.partitions().iter().map(|partition| &partition.bodies) {
                gauge.add(bodies, if group.is_large() { 0..bodies.dynamic_count } else { slots.clone() }, store);
            }
            readings.push(gauge.reading(&island.size, &store.settings));
        }
        group.readings = readings;
    }

    /// Decides whether a group's results stand, and returns that. If not, its islands stay pending.
    pub fn review(&mut self, group: &mut Group, store: &mut Store, counts: &mut Counts) -> bool {
        let mut stands = true;
        for (&index, reading) in group.islands.iter().zip(&group.readings) {
            let island = &mut self.islands[index as usize];
            island.reading = reading.softened(island.method.stiffening());
            if reading.strain > MAX_STRAIN && !island.method.is_direct {
                let stronger = Method::choose(island.reading.strain, &island.size);
                if stronger.is_direct || stronger.rung > island.method.rung {
                    (island.strain, island.method, island.has_one_strain) = (island.reading.strain, stronger, false);
                    (stands, self.has_new_methods) = (false, true);
                    counts.repeated_islands += 1;
                }
            }
        }
        if stands {
            group.islands.iter().for_each(|&island| self.accept(island as usize, store, counts));
            counts.unconverged_solves +=
                group.partitions().iter().map(|it| it.direct.unconverged_solves()).sum::<usize>();
        }
        group.islands.iter().for_each(|&island| self.islands[island as usize].is_pending = !stands);
        group.stands = stands;
        stands
    }

    fn accept(&mut self, index: usize, store: &mut Store, counts: &mut Counts) {
        let island = &mut self.islands[index];
        counts.direct_islands += usize::from(island.method.is_direct);
        counts.refined_islands += usize::from(island.method.rung > 0);
        counts.most_substeps = counts.most_substeps.max(island.method.substeps());
        let strain = island.reading.next_strain(island.strain, &store.settings);
        if strain != island.strain || !island.has_one_strain {
            (island.strain, island.has_one_strain) = (strain, true);
            self.bodies[island.members.clone()].iter().for_each(|&body| store.bodies[body].strain = strain);
            self.has_new_methods |= Method::choose(strain, &island.size) != island.method;
        }
    }
}
