//! The rules of the solver's plan.

use crate::bit_set::BitSet;
use crate::dynamics::BodyData;
use crate::error::{Result, ensure};
use crate::index::Idx;
use crate::solver::Roster;
use crate::state::WorldState;

impl WorldState {
    pub(super) fn validate_plan(&self) -> Result<()> {
        let (bodies, changes) = (&self.store.bodies, self.store.graph.changes());
        let exists = |body: usize| body < bodies.items.len();
        ensure(changes.bodies.iter().all(exists), "the bodies that changed exist")?;
        let mut placed = BitSet::default();
        for roster in &self.plan.rosters {
            ensure(is_whole(roster), "a group's islands are its bodies")?;
            for body in roster.partitions.iter().flatten().map(|body| body.usize()) {
                ensure(exists(body) && !placed.contains(body), "a body has one place in the plan")?;
                placed.insert(body);
            }
        }
        let is_planned = |(index, body): (usize, &BodyData)| {
            changes.bodies.contains(index) || placed.contains(index) == (body.is_awake() && body.is_dynamic())
        };
        ensure(bodies.items.iter().enumerate().all(is_planned), "the plan has the bodies that are awake and dynamic")
    }
}

fn is_whole(roster: &Roster) -> bool {
    let Roster { partitions, islands } = roster;
    let is_one_iterated = || matches!(islands[..], [island] if !island.method.is_direct || island.is_worn_out());
    let counted: u64 = islands.iter().map(|island| u64::from(island.size.bodies)).sum();
    islands.iter().all(|island| island.size.is_sound())
        && partitions.len().max(islands.len()) <= usize::from(u16::MAX)
        && counted == partitions.iter().map(|bodies| bodies.len() as u64).sum::<u64>()
        && (roster.is_vacant() || partitions.len() == 1 || is_one_iterated())
}
