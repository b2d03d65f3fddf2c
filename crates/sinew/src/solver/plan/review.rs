//! Step control: judges a solved group by its strain, and chooses each island's method for what follows.
//!
//! As in an integrator with error control, a step whose error is far too large is rejected and taken again, so that an
//! impact is met in the step in which it happens. Each repeat uses a strictly stronger method, so they come to an end.

use super::{MAX_WEAR, Roster};
use crate::dynamics::{BodyIndex, Store};
use crate::solver::Counts;
use crate::solver::group::Group;
use crate::solver::method::Method;
use crate::solver::partition::Partition;
use crate::solver::strain::{Reading, Sag, StrainGauge};

/// A step is rejected if its constraints gave way by this many times their tolerance.
const MAX_STRAIN: f32 = 3.0;

/// A gauge for the island of this body.
fn gauge_at(body: BodyIndex, store: &Store) -> StrainGauge {
    StrainGauge::new(store.gravity_on(body).normalized().unwrap_or_default())
}

impl Roster {
    /// Reads the strain of each island of a group that is not divided, and has been solved.
    pub(in crate::solver) fn measure(&self, group: &mut Group, store: &Store) {
        let (mut first_slot, mut readings) = (0, std::mem::take(&mut group.readings));
        let bodies = &group.partitions[0].bodies;
        readings.clear();
        for island in &self.islands {
            let slots = first_slot..first_slot + island.size.bodies as usize;
            first_slot = slots.end;
            if bodies.sags[slots.clone()].iter().all(|&sag| sag == Sag::default()) {
                // Many an island is a body in flight, with nothing that could give way.
                readings.push(Reading::default());
                continue;
            }
            let mut gauge = gauge_at(bodies.ids[slots.start], store);
            gauge.add(bodies, slots, store);
            readings.push(gauge.reading(&island.size, &store.settings));
        }
        group.readings = readings;
    }

    /// Reads the strain in one partition of a divided island that has been solved.
    pub(in crate::solver) fn measure_partition(&self, partition: &mut Partition, store: &Store) {
        let first = self.partitions.iter().flatten().next().expect("an island has a body");
        partition.gauge = gauge_at(*first, store);
        partition.gauge.add(&partition.bodies, 0..partition.bodies.dynamic_count, store);
    }

    /// Decides whether a group's results stand, and returns that. If not, the islands that gave way are worn out. When
    /// they are found anew, they get stronger methods from the strains of their bodies.
    pub(in crate::solver) fn review(&mut self, group: &mut Group, store: &mut Store, counts: &mut Counts) -> bool {
        if group.is_divided() {
            let gauge = group.partitions.iter().map(|partition| partition.gauge).reduce(StrainGauge::joined);
            group.readings.clear();
            group.readings.extend(gauge.map(|gauge| gauge.reading(&self.islands[0].size, &store.settings)));
        }
        let (mut stands, mut first) = (true, 0);
        for (index, reading) in group.readings.iter().enumerate() {
            let island = self.islands[index];
            if reading.strain > MAX_STRAIN && !island.method.is_direct {
                let strain = reading.softened(island.method.stiffening()).strain;
                let stronger = Method::choose(strain, &island.size);
                if stronger.is_direct || stronger.rung > island.method.rung {
                    self.set_strain(index, first, strain, store);
                    (self.islands[index].wear, stands) = (MAX_WEAR, false);
                    counts.repeated_islands += 1;
                }
            }
            first += island.size.bodies as usize;
        }
        if stands {
            self.accept(group, store, counts);
        }
        stands
    }

    fn accept(&mut self, group: &mut Group, store: &mut Store, counts: &mut Counts) {
        let mut first = 0;
        for (index, reading) in group.readings.iter().enumerate() {
            let island = self.islands[index];
            counts.direct_islands += usize::from(island.method.is_direct);
            counts.refined_islands += usize::from(island.method.rung > 0);
            let strain = reading.softened(island.method.stiffening()).next_strain(island.strain, &store.settings);
            if strain != island.strain || !island.has_one_strain {
                self.set_strain(index, first, strain, store);
                self.islands[index].follow_strain();
            }
            first += island.size.bodies as usize;
        }
        group.for_each_list(|edges, _| counts.constraints += edges.len());
        counts.islands += self.islands.len();
        counts.most_substeps = counts.most_substeps.max(group.substeps);
        counts.unconverged_solves += group.partitions.iter().map(|it| it.direct.unconverged_solves()).sum::<usize>();
    }

    /// The island's bodies start at the slot `first`, unless it is divided.
    fn set_strain(&mut self, island: usize, first: usize, strain: f32, store: &mut Store) {
        let island = &mut self.islands[island];
        (island.strain, island.has_one_strain) = (strain, true);
        let bodies = self.partitions.iter().flat_map(|bodies| &bodies[first..]).take(island.size.bodies as usize);
        bodies.for_each(|&body| store.bodies[body].strain = strain);
    }
}
