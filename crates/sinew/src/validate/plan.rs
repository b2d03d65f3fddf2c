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
    let members = partitions.iter().map(Vec::len).sum::<usize>();
    // One that is worn out is dissolved before anything relies on its size.
    let is_laid_out = match &islands[..] {
        [] => true,
        [island] if island.is_large() || island.is_worn_out() => partitions.len() <= members,
        small => partitions.len() == 1 && small.iter().all(|island| !island.is_large() || island.is_worn_out()),
    };
    is_laid_out
        && islands.iter().all(|island| island.size.is_sound())
        && partitions.len().max(islands.len()) <= usize::from(u16::MAX)
        && members as u64 == islands.iter().map(|island| u64::from(island.size.bodies)).sum::<u64>()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dynamics::{BodyIndex, WorldDef};
    use crate::solver::{Island, IslandSize};

    fn roster(partitions: &[u32], islands: &[(u32, u32)]) -> Roster {
        let island = |&(bodies, constraints): &(u32, u32)| Island {
            size: IslandSize { bodies, constraints, edges: bodies, ..IslandSize::default() },
            ..Island::default()
        };
        let partitions = partitions.iter().map(|&count| (0..count).map(BodyIndex).collect()).collect();
        Roster { partitions, islands: islands.iter().map(island).collect() }
    }

    #[test]
    fn only_a_large_island_is_divided_and_it_has_its_group_to_itself() {
        assert!(is_whole(&roster(&[2, 1], &[(3, 5000)])) && is_whole(&roster(&[3], &[(2, 1), (1, 0)])));
        assert!(!is_whole(&roster(&[2, 1], &[(3, 5)])));
        assert!(!is_whole(&roster(&[3], &[(2, 5000), (1, 0)])));
        assert!(!is_whole(&roster(&[3, 0, 0, 0], &[(3, 5000)])));
        assert!(!is_whole(&roster(&[3], &[(2, 1)])));
    }

    #[test]
    fn a_plan_holds_no_body_that_is_at_rest() {
        let mut state = WorldState::new(WorldDef::new().settings().unwrap());
        assert!(state.validate_plan().is_ok());
        state.plan.rosters.push(roster(&[1], &[(1, 0)]));
        assert!(state.validate_plan().is_err());
    }
}
