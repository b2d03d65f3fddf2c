//! The recent past of a run, to rewind to.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use sinew::JointId;
use sinew_scene::Run;

/// How far back one can go, in steps: twenty seconds at the usual rate.
const REACH: u64 = 1200;
/// The most things in all moments together, which keeps them to some hundreds of megabytes.
const MOST_THINGS: u64 = 200_000;
/// A rope or a soft body weighs about as much as this many bodies.
const STRAND_WEIGHT: usize = 8;

#[derive(Default)]
pub struct History {
    /// From the oldest to the newest. They are copies, since what the user did between them can't be played again.
    moments: VecDeque<Run>,
}

impl History {
    /// Notes the present, and forgets any future that a rewind left. `grip` is the user's hold, which is left out.
    pub fn record(&mut self, run: &Run, grip: Option<JointId>) {
        let now = run.steps();
        while self.moments.pop_back_if(|moment| moment.steps() > now).is_some() {}
        while self.moments.pop_front_if(|moment| moment.steps() + REACH < now).is_some() {}
        if self.moments.back().is_none_or(|last| now >= last.steps() + stride(run)) {
            let mut moment = run.clone();
            if let Some(grip) = grip {
                // It is gone already if what it held was removed.
                let _ = moment.world_mut().remove(grip);
            }
            self.moments.push_back(moment);
        }
    }

    /// The steps of the oldest and the newest moment.
    pub fn span(&self) -> RangeInclusive<u64> {
        let steps = |moment: Option<&Run>| moment.map_or(0, Run::steps);
        steps(self.moments.front())..=steps(self.moments.back())
    }

    /// The latest moment that is not after this step, or else the oldest.
    pub fn at(&self, step: u64) -> Option<&Run> {
        self.moments.get(self.moments.partition_point(|moment| moment.steps() <= step).saturating_sub(1))
    }
}

/// The steps from one moment to the next: more in a larger world.
fn stride(run: &Run) -> u64 {
    let world = run.world();
    let strands = world.ropes().count() + world.softs().count();
    let things = world.bodies().count() + world.crawlers().count() + STRAND_WEIGHT * strands;
    (things as u64 * REACH).div_ceil(MOST_THINGS).clamp(2, REACH / 4)
}

#[cfg(test)]
mod tests {
    use sinew_scene::Scene;

    use super::*;

    fn play(run: &mut Run, history: &mut History, steps: u64) {
        for _ in 0..steps {
            history.record(run, None);
            run.step();
        }
    }

    #[test]
    fn it_keeps_the_recent_past_and_drops_a_future_that_was_left() {
        let mut run = "[[body]]\nshapes = [{ circle = 1 }]".parse::<Scene>().unwrap().start();
        let mut history = History::default();
        play(&mut run, &mut history, REACH + 101);
        assert_eq!(history.span(), 100..=REACH + 100);
        assert_eq!(history.at(0).unwrap().steps(), 100);

        run = history.at(501).unwrap().clone();
        assert_eq!(run.steps(), 500);
        play(&mut run, &mut history, 11);
        assert_eq!(history.span(), 100..=510);
    }
}
