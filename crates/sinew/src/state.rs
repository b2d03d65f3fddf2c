//! The state of a world: what a snapshot copies, `saved` writes and `validate` checks.

use crate::crawler::CrawlerData;
use crate::dynamics::{Arena, Settings, Store};
use crate::rope::Ropes;
use crate::soft::Softs;
use crate::solver::Plan;

pub(crate) struct WorldState {
    pub store: Store,
    pub ropes: Ropes,
    pub softs: Softs,
    pub crawlers: Arena<CrawlerData>,
    pub plan: Plan,
    /// Steps taken.
    pub steps: u64,
    /// The fraction of a step that `advance` has left over.
    pub accumulator: f64,
}

impl WorldState {
    pub fn new(settings: Settings) -> Self {
        let (ropes, softs, crawlers, plan) = Default::default();
        Self { store: Store::new(settings), ropes, softs, crawlers, plan, steps: 0, accumulator: 0.0 }
    }

    /// Works out all that is counted rather than saved.
    pub fn recount(&mut self) {
        self.store.recount();
        self.plan.complete(&self.store);
        (self.ropes.fragile, self.softs.fragile) = (self.ropes.count_fragile(), self.softs.count_fragile());
        self.softs.needs_upkeep = true;
    }
}

impl Clone for WorldState {
    fn clone(&self) -> Self {
        let Self { store, ropes, softs, crawlers, plan, .. } = self;
        Self {
            store: store.clone(),
            ropes: ropes.clone(),
            softs: softs.clone(),
            crawlers: crawlers.clone(),
            plan: plan.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { store, ropes, softs, crawlers, plan, steps, accumulator } = source;
        self.store.clone_from(store);
        self.ropes.clone_from(ropes);
        self.softs.clone_from(softs);
        self.crawlers.clone_from(crawlers);
        self.plan.clone_from(plan);
        (self.steps, self.accumulator) = (*steps, *accumulator);
    }
}
