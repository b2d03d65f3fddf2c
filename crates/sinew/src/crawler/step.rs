//! The crawlers' part of a step. Threads share what only looks at the world, which is most of it: tracing tracks and
//! choosing strides. What changes the world follows on one, in order.

use super::walk::Choice;
use super::{CrawlerData, State};
use crate::collision::Mobility;
use crate::dynamics::{Arena, Store, is_in_use};
use crate::workers::Workers;

/// The fewest crawlers in a task.
const CRAWLERS_PER_TASK: usize = 32;

/// Buffers that are kept from step to step.
#[derive(Default)]
pub(crate) struct CrawlerStep {
    /// By crawler.
    choices: Vec<Option<Choice>>,
}

impl CrawlerStep {
    /// Chooses each one's stride or flight. Contacts must be up to date.
    pub fn before_solve(&mut self, crawlers: &mut Arena<CrawlerData>, store: &mut Store, workers: &Workers) {
        let has_company = store.broad_phase.count(Mobility::Moving) > crawlers.len();
        self.choices.resize(crawlers.items.len(), None);
        for (crawler, _) in in_use(&mut crawlers.items, &crawlers.generations, &mut self.choices) {
            (crawler.stride, crawler.turn) = (0.0, 0.0);
            if crawler.revision != store.ground_revision() && store.is_enabled(crawler.disc.body) {
                crawler.revision = store.ground_revision();
                store.set_on_sole(crawler.disc.piece, false);
                crawler.check_new_ground(store);
            }
        }
        self.share(crawlers, store, workers, |crawler, choice| *choice = crawler.choose(store, has_company));
        for (crawler, choice) in in_use(&mut crawlers.items, &crawlers.generations, &mut self.choices) {
            if store.bodies[crawler.disc.body].is_awake() {
                // One that another has just woken has yet to choose.
                let choice = choice.take().or_else(|| crawler.choose(store, has_company));
                crawler.set_out(store, choice);
            }
        }
    }

    /// Finds where the solver has left each one, and lands it or lets it go.
    pub fn after_solve(&mut self, crawlers: &mut Arena<CrawlerData>, store: &mut Store, workers: &Workers) {
        for (crawler, _) in in_use(&mut crawlers.items, &crawlers.generations, &mut self.choices) {
            if store.bodies[crawler.disc.body].is_awake() {
                crawler.arrive(store);
            }
        }
        self.share(crawlers, store, workers, |crawler, _| {
            crawler.trace_window(store);
            crawler.update_looks(store);
        });
    }

    /// Does some work on each crawler that is awake.
    fn share(
        &mut self,
        Arena { items, generations, .. }: &mut Arena<CrawlerData>,
        store: &Store,
        workers: &Workers,
        work: impl Fn(&mut CrawlerData, &mut Option<Choice>) + Sync,
    ) {
        let size = items.len().div_ceil(workers.task_count()).max(CRAWLERS_PER_TASK);
        let tasks = items.chunks_mut(size).zip(generations.chunks(size)).zip(self.choices.chunks_mut(size));
        workers.for_each(tasks, |((crawlers, generations), choices)| {
            for (crawler, choice) in in_use(crawlers, generations, choices) {
                if store.bodies[crawler.disc.body].is_awake() {
                    work(crawler, choice);
                }
            }
        });
    }
}

/// Each crawler of some slots, with its choice.
fn in_use<'a>(
    crawlers: &'a mut [CrawlerData],
    generations: &'a [u32],
    choices: &'a mut [Option<Choice>],
) -> impl Iterator<Item = (&'a mut CrawlerData, &'a mut Option<Choice>)> {
    crawlers
        .iter_mut()
        .zip(choices)
        .zip(generations)
        .filter(|&(_, &generation)| is_in_use(generation))
        .map(|(own, _)| own)
}

impl CrawlerData {
    fn choose(&mut self, store: &Store, has_company: bool) -> Option<Choice> {
        let State::Attached(attachment) = self.state else { return None };
        Some(self.choose_stride(store, attachment, has_company))
    }

    fn set_out(&mut self, store: &mut Store, choice: Option<Choice>) {
        match (self.state, choice) {
            (State::Attached(attachment), Some(Ok(intent))) => self.begin_stride(store, attachment, intent),
            (_, Some(Err(how))) => self.release(store, how),
            (State::Riding(ride), _) => self.begin_ride(store, ride),
            _ => {}
        }
        if let State::Loose(flight) = self.state {
            store.set_on_sole(self.disc.piece, false);
            self.fly(store, flight);
        }
    }

    fn arrive(&mut self, store: &mut Store) {
        match self.state {
            State::Attached(attachment) => {
                self.end_stride(store, attachment);
                if self.disc.rides_ropes && store.has_strands() && matches!(self.state, State::Attached(_)) {
                    self.trace_window(store);
                    self.try_to_board(store);
                }
            }
            State::Riding(ride) => self.end_ride(store, ride),
            State::Loose(flight) => self.try_to_land(store, flight),
        }
    }
}
