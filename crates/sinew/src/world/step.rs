//! A step, phase by phase.

use std::convert::Infallible;

use super::hook::Hook;
use super::profile::Stopwatch;
use super::{Profile, World};
use crate::crawler;
use crate::dynamics::{Event, JointId};
use crate::math::Real;

/// The most seconds that one call of `advance` catches up. Without a cap a slow frame would make the next one slower.
const MAX_CATCH_UP: f32 = 0.25;
/// A frame that is this share of a step short still gets its step, or rounding would drop one now and then.
const ROUNDING: f64 = 1e-4;
/// The pairs below which more threads cost more than they save.
const PARALLEL_PAIRS: usize = 3000;

impl World {
    /// Moves everything on by one step.
    pub fn step(&mut self) {
        self.single_step(None);
    }

    pub(super) fn single_step(&mut self, hook: Option<&mut Hook<'_>>) {
        self.store.journal.published.clear();
        self.take_step(hook);
        self.store.blend = 1.0;
    }

    /// Takes as many whole steps as fit into the time that has passed, and returns how many that were.
    ///
    /// What is left over counts toward the next call, and places the `interpolated_` poses and outlines between the last
    /// two steps, so that motion is smooth at any frame rate. Of a longer time only a quarter of a second counts; one
    /// that is negative or not a number counts as none. Forces act in the first step only.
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

    /// Like [`advance`](Self::advance), but calls `before_step` before each step. That is the place for steady forces,
    /// and for leading platforms and characters.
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
        self.store.journal.published.clear();
        self.spare += f64::from(seconds.between(0.0, MAX_CATCH_UP)) * f64::from(self.rate());
        let steps = (self.spare + ROUNDING) as u32;
        self.spare -= f64::from(steps);
        let outcome = (0..steps).try_for_each(|_| before_step(self).map(|()| self.take_step(hook.as_deref_mut())));
        self.store.blend = (self.spare as f32).between(0.0, 1.0);
        outcome.map(|()| steps)
    }

    /// A hook must run on the caller's thread. Without one, the whole step moves to the pool at once.
    fn take_step(&mut self, hook: Option<&mut Hook<'_>>) {
        if hook.is_none() && self.machine.workers.are_several() {
            let worthwhile = self.store.contacts.awake + self.store.awake.len() >= PARALLEL_PAIRS;
            self.machine.workers.clone().gather(worthwhile, || self.run_phases(None));
        } else {
            self.run_phases(hook);
        }
    }

    fn run_phases(&mut self, hook: Option<&mut Hook<'_>>) {
        let mut watch = Stopwatch::start(self.machine.clock);
        let mut profile = Profile::default();

        self.before_contacts();
        profile.upkeep = watch.lap();

        self.machine.narrow_phase.find_pairs(&mut self.store, &self.machine.workers);
        profile.broad_phase = watch.lap();

        self.update_contacts();
        self.consult(hook);
        profile.narrow_phase = watch.lap();

        self.machine.buoyancy.apply(&mut self.store);
        profile.upkeep += watch.lap();

        crawler::set_out(&mut self.crawlers, &mut self.store);
        profile.upkeep += watch.lap();

        self.machine.solver.plan(&mut self.store);
        profile.plan = watch.lap();
        (profile.awake_bodies, profile.pairs) = (self.store.awake.len(), self.store.contacts.awake);
        (profile.constraints, profile.islands) =
            (self.machine.solver.constraint_count(), self.machine.solver.island_count());

        self.machine.solver.solve(&mut self.store, self.machine.simd, &self.machine.workers);
        profile.solve = watch.lap();

        self.machine.solver.finish_step(&mut self.store);
        profile.sweep = watch.lap();

        self.after_solving();
        self.machine.solver.sleep_islands(&mut self.store);
        self.report_ongoing();
        self.store.journal.publish();
        self.steps += 1;
        profile.upkeep += watch.lap();
        self.machine.profile = profile;
    }

    /// What drives things of their own accord.
    fn before_contacts(&mut self) {
        self.tend_silk();
        self.ropes.start_winding(&mut self.store);
    }

    fn update_contacts(&mut self) {
        let (machine, store) = (&mut self.machine, &mut self.store);
        let worthwhile = store.contacts.awake >= PARALLEL_PAIRS;
        machine.workers.gather(worthwhile, || machine.narrow_phase.update(store, &machine.workers));
    }

    /// What follows from the loads of this step.
    fn after_solving(&mut self) {
        crawler::arrive(&mut self.crawlers, &mut self.store);
        self.break_joints();
        self.ropes.finish_winding(&mut self.store);
        self.ropes.snap_overloaded(&mut self.store);
        self.softs.burst_overloaded(&mut self.store);
    }

    fn break_joints(&mut self) {
        for joint in self.machine.solver.take_overloaded() {
            self.store.journal.pending.push(Event::Break { thing: JointId(self.store.joints.key(joint)).into() });
            self.store.remove_joint(joint);
        }
    }
}
