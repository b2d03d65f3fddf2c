//! The recent past of a run, to rewind to.

use std::collections::VecDeque;
use std::rc::Rc;

use super::Stage;

/// How far back one can go, in steps: twenty seconds at the usual rate.
const REACH: u64 = 1200;
/// The most [weight](Stage::weight) in all moments together, which keeps them to some hundreds of megabytes.
pub const MOST_WEIGHT: usize = 200_000;

#[derive(Default)]
pub struct History {
    /// From the oldest to the newest. They are copies, since what the user did between them can't be played again.
    /// Each change has a moment before and after it, so several may be of one step.
    moments: VecDeque<Stage>,
    /// The moment that is shown, after a rewind.
    cursor: Option<usize>,
}

impl History {
    /// Notes the present, in place of what is not before it.
    pub fn mark(&mut self, stage: &Stage) {
        self.cursor = None;
        while self.moments.pop_back_if(|old| old.moment() >= stage.moment()).is_some() {}
        let room = (2 * MOST_WEIGHT / stage.weight().max(1)).clamp(8, 2 * REACH as usize);
        self.moments.drain(..self.moments.len().saturating_sub(room));
        while self.moments.pop_front_if(|old| old.run.steps() + REACH < stage.run.steps()).is_some() {}
        self.moments.push_back(stage.still());
    }

    /// Notes the present if enough steps have passed: more in a larger world.
    pub fn record(&mut self, stage: &Stage) {
        let stride = (stage.weight() as u64 * REACH).div_ceil(MOST_WEIGHT as u64).clamp(2, REACH / 4);
        if self.moments.back().is_none_or(|last| stage.run.steps() >= last.run.steps() + stride) {
            self.mark(stage);
        }
    }

    pub fn is_of(&self, stage: &Stage) -> bool {
        self.moments.back().is_some_and(|last| Rc::ptr_eq(&last.take, &stage.take))
    }

    /// The index of the moment that is shown, and that of the newest.
    pub fn place(&self) -> (usize, usize) {
        let last = self.moments.len().saturating_sub(1);
        (self.cursor.unwrap_or(last), last)
    }

    /// Goes to a moment. The present is noted first, so that the way back leads to it.
    pub fn seek(&mut self, index: usize, present: &Stage) -> Stage {
        let is_end = index >= self.place().1;
        if self.cursor.is_none() {
            self.mark(present);
        }
        let last = self.moments.len() - 1;
        let index = if is_end { last } else { index.min(last) };
        self.cursor = (index < last).then_some(index);
        self.moments[index].clone()
    }

    /// The newest moment, if an older one is shown.
    pub fn future(&self) -> Option<&Stage> {
        self.moments.back().filter(|_| self.cursor.is_some())
    }
}
