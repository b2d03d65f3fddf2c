//! A step, phase by phase.

use std::convert::Infallible;

use super::hook::Hook;
use super::profile::Stopwatch;
use super::{Profile, World};
use crate::dynamics::FieldPass;
use crate::math::Real;
use crate::workers::Workers;

/// The most seconds that one call of `advance` catches up. Without a cap a slow frame would make the next one slower.
const MAX_CATCH_UP: f32 = 0.25;
/// A frame that is this fraction of a step short still gets its step, or rounding would drop one now and then.
const ROUNDING: f64 = 1e-4;
/// The pairs and bodies, or the solver's work in contacts, below which more threads cost more than they save.
const PARALLEL_WORK: usize = 3000;
/// What a crawler adds to that.
const CRAWLER_WORK: usize = 8;

impl World {
    /// Moves everything on by one step.
    pub fn step(&mut self) {
        self.single_step(None);
    }

    pub(super) fn single_step(&mut self, hook: Option<&mut Hook<'_>>) {
        self.state.store.events.published.clear();
        self.take_step(hook);
        self.state.store.interpolation = 1.0;
    }

    /// Takes as many whole steps as fit into the time that has passed, and returns how many that were.
    ///
    /// What is left over counts toward the next call, and places the `interpolated_` poses and outlines between the last
    /// two steps, so that motion is smooth at any frame rate. Of a longer time only a quarter of a second counts; one
    /// that is negative or not a number counts as none. A force that was applied acts in the first step
    /// only, [whatever the length of the frame](crate::BodyMut::apply_force).
    ///
    /// ```
    /// let mut world = sinew::World::new();
    /// assert_eq!(world.advance(0.025), 1);
    /// assert_eq!(world.advance(0.025), 2);
    /// ```
    pub fn advance(&mut self, seconds: f32) -> u32 {
        let Ok(steps) = self.advance_with(seconds, |_| Ok::<(), Infallible>(()));
        steps
    }

    /// Like [`advance`](Self::advance), but calls `before_step` before each step. That is the place for forces that
    /// change, and for leading platforms and characters.
    ///
    /// ```
    /// use sinew::{BodyDef, World};
    ///
    /// let mut world = World::new();
    /// let rocket = world.add_body(BodyDef::dynamic().with(sinew::Shape::circle(0.5)).mass(1.0))?;
    /// world.advance_with(0.1, |world| world.body_mut(rocket)?.apply_force([0.0, 19.81]))?;
    /// assert!((world.body(rocket)?.velocity().y - 1.0).abs() < 1e-3);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// The first that `before_step` returns. That step and the rest of the time are then left out.
    pub fn advance_with<E>(
        &mut self,
        seconds: f32,
        before_step: impl FnMut(&mut Self) -> Result<(), E>,
    ) -> Result<u32, E> {
        self.catch_up(seconds, before_step, None)
    }

    pub(super) fn catch_up<E>(
        &mut self,
        seconds: f32,
        mut before_step: impl FnMut(&mut Self) -> Result<(), E>,
        mut hook: Option<&mut Hook<'_>>,
    ) -> Result<u32, E> {
        self.state.store.events.published.clear();
        self.state.accumulator += f64::from(seconds.between(0.0, MAX_CATCH_UP)) * f64::from(self.rate());
        let steps = (self.state.accumulator + ROUNDING) as u32;
        self.state.accumulator -= f64::from(steps);
        let outcome = (0..steps).try_for_each(|_| before_step(self).map(|()| self.take_step(hook.as_deref_mut())));
        self.state.store.interpolation = (self.state.accumulator as f32).between(0.0, 1.0);
        outcome.map(|()| steps)
    }

    /// A hook must run on the caller's thread. Without one, the whole step moves to the pool at once.
    fn take_step(&mut self, hook: Option<&mut Hook<'_>>) {
        let workers = &self.workers();
        match hook {
            None => workers.gather(|| self.run_phases(None, workers)),
            hook => self.run_phases(hook, workers),
        }
    }

    /// Its threads, if there is enough for them to do.
    fn workers(&self) -> Workers {
        let store = &self.state.store;
        let work = (store.contacts.awake_count + store.graph.awake().len()).max(self.runtime.solver.cost());
        let work = work + CRAWLER_WORK * self.state.crawlers.len();
        if work >= PARALLEL_WORK { self.runtime.workers.clone() } else { Workers::alone(self.simd()) }
    }

    /// The phases of a step, in the order that docs/architecture.md describes.
    fn run_phases(&mut self, hook: Option<&mut Hook<'_>>, workers: &Workers) {
        let mut watch = Stopwatch::start(self.runtime.clock);
        let mut profile = Profile::default();

        self.before_contacts();
        profile.upkeep = watch.lap();

        self.runtime.narrow_phase.any_brisk = self.runtime.pair_search.run(&mut self.state.store, true, workers);
        profile.buried_bodies = self.runtime.pair_search.buried_bodies;
        profile.broad_phase = watch.lap();

        FieldPass::wake(&mut self.state.store);
        self.runtime.narrow_phase.update(&mut self.state.store, workers);
        self.run_hook(hook);
        profile.narrow_phase = watch.lap();

        self.state.store.apply_constant_forces();
        self.state.store.anchor_axis_locks();
        self.runtime.buoyancy.apply(&mut self.state.store);
        self.runtime.fields.blow(&mut self.state.store);
        profile.upkeep += watch.lap();

        self.runtime.crawlers.before_solve(&mut self.state.crawlers, &mut self.state.store, workers);
        self.runtime.adhesion.bond(&self.state.softs, &mut self.state.store);
        profile.upkeep += watch.lap();

        self.runtime.solver.mend(&mut self.state.plan, &mut self.state.store, workers);
        profile.plan = watch.lap();
        (profile.awake_bodies, profile.pairs) =
            (self.state.store.graph.awake().len(), self.state.store.contacts.awake_count);

        let counts = self.runtime.solver.solve(&mut self.state.plan, &mut self.state.store, workers);
        profile.solve = watch.lap();
        (profile.constraints, profile.islands) = (counts.constraints, counts.islands);
        (profile.direct_islands, profile.refined_islands) = (counts.direct_islands, counts.refined_islands);
        (profile.most_substeps, profile.repeated_islands) = (counts.most_substeps, counts.repeated_islands);
        profile.unconverged_solves = counts.unconverged_solves;

        self.runtime.solver.finish_step(&self.state.plan, &mut self.state.store, workers);
        profile.sweep = watch.lap();

        self.after_solving(workers);
        self.runtime.solver.sleep_islands(&self.state.plan, &mut self.state.store);
        self.state.store.events.publish();
        self.state.steps += 1;
        profile.upkeep += watch.lap();
        self.runtime.profile = profile;
    }

    /// Tends silk, beads and winches, which may reshape ropes and so must come before contacts are found.
    fn before_contacts(&mut self) {
        self.tend_silk();
        self.state.ropes.seat_beads(&mut self.state.store);
        self.state.ropes.start_winding(&mut self.state.store);
        self.state.softs.start_morphing(&mut self.state.store);
    }

    /// Makes the contacts of the boxes that overlap now, for a call between steps.
    pub(super) fn find_present_pairs(&mut self) {
        let workers = &self.workers();
        self.runtime.narrow_phase.any_brisk = self.runtime.pair_search.run(&mut self.state.store, false, workers);
    }

    pub(super) fn update_contacts(&mut self) {
        let workers = &self.workers();
        self.runtime.narrow_phase.update(&mut self.state.store, workers);
    }

    /// Lands crawlers, reports touches, stops winches, and breaks what this step overloaded.
    fn after_solving(&mut self, workers: &Workers) {
        self.state.store.weigh_hits();
        self.state.softs.finish_morphing(&mut self.state.store);
        self.state.softs.damp_wobbles(&mut self.state.store);
        self.state.store.enforce_axis_locks();
        self.runtime.crawlers.after_solve(&mut self.state.crawlers, &mut self.state.store, workers);
        self.state.store.publish_touches();
        self.report_ongoing();
        self.break_joints();
        self.state.ropes.finish_winding(&mut self.state.store);
        self.state.ropes.snap_overloaded(&mut self.state.store);
        self.state.softs.break_overloaded(&mut self.state.store);
    }

    fn break_joints(&mut self) {
        let store = &mut self.state.store;
        for joint in self.runtime.solver.take_overloaded() {
            store.break_joint(joint);
        }
    }
}
