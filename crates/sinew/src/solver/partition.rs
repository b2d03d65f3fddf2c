//! A partition: some bodies and the constraints between them, few enough to stay in the cache through all substeps.
//!
//! A substep is the [`Stage`]s in their order. In each, the iterative solver goes first and the direct solver has the
//! last word.

use std::ops::Range;

use super::bodies::SolverBodies;
use super::direct::DirectSolver;
use super::iterative::{BatchRanges, Colouring, ContactSolver, JointSolver, Kernel, Lanes, Pass, PivotSolver, Simd};
use super::tuning::Tuning;
use crate::dynamics::Store;

#[derive(Default)]
pub(crate) struct Partition {
    pub bodies: SolverBodies,
    pub contacts: ContactSolver,
    /// Pivots without limits, motors or springs, and pivots with.
    pub pivots: [PivotSolver; 2],
    pub joints: JointSolver,
    pub direct: DirectSolver,
    /// Whether the edges have been sorted into batches since they changed.
    is_batched: bool,
    colouring: Colouring,
}

#[derive(Clone, Copy)]
pub(super) enum Stage {
    Prepare,
    IntegrateVelocities,
    Solve,
    IntegratePositions,
    Relax,
}

/// All that a partition reads in a step.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub store: &'a Store,
    pub tuning: Tuning,
    pub simd: Simd,
}

impl Partition {
    pub fn clear(&mut self) {
        self.bodies.ids.clear();
        self.contacts.edges.clear();
        self.contacts.has_extras = false;
        self.pivots.iter_mut().for_each(|pivots| pivots.edges.clear());
        self.joints.edges.clear();
        self.direct.clear();
        self.is_batched = false;
    }

    /// Copies the bodies and joints in. Contacts follow in [`Stage::Prepare`].
    pub fn load(&mut self, context: &Context) {
        if !std::mem::replace(&mut self.is_batched, true) {
            let dummy = self.bodies.dummy();
            self.contacts.build_batches(&mut self.colouring, dummy);
            self.pivots.iter_mut().for_each(|pivots| pivots.build_batches(&mut self.colouring, dummy));
            self.bodies.count_joints(self.pivots.iter().flat_map(|pivots| &pivots.edges).chain(&self.joints.edges));
        }
        self.bodies.load(context.store, &context.tuning);
        self.contacts.resize_buffers();
        for (pivots, driven) in self.pivots.iter_mut().zip([false, true]) {
            pivots.load(driven, context.store, &self.bodies, &context.tuning);
        }
    }

    /// Swaps all that a step fills anew.
    pub fn swap_buffers(&mut self, other: &mut Self) {
        self.bodies.swap_buffers(&mut other.bodies);
        self.contacts.swap_buffers(&mut other.contacts);
        self.pivots.iter_mut().zip(&mut other.pivots).for_each(|(own, other)| own.swap_buffers(other));
        self.direct.swap_buffers(&mut other.direct);
        std::mem::swap(&mut self.colouring, &mut other.colouring);
    }

    pub fn run(&mut self, stage: Stage, context: &Context) {
        let (Context { store, tuning, .. }, bodies) = (context, &mut self.bodies);
        match stage {
            Stage::Prepare => self.joints.prepare(store, bodies, tuning),
            Stage::IntegrateVelocities => bodies.integrate_velocities(tuning),
            Stage::Solve => self.joints.solve(bodies, tuning),
            Stage::IntegratePositions => bodies.integrate_positions(tuning),
            Stage::Relax => self.joints.relax(store, bodies, tuning),
        }
        match stage {
            Stage::Prepare => self.run_iterative::<{ Stage::Prepare as u8 }>(context),
            Stage::Solve => self.run_iterative::<{ Stage::Solve as u8 }>(context),
            Stage::Relax => self.run_iterative::<{ Stage::Relax as u8 }>(context),
            Stage::IntegrateVelocities | Stage::IntegratePositions => {}
        }
        if matches!(stage, Stage::Prepare) && tuning.is_refined() {
            self.contacts.overlook_errors(store, &self.bodies, tuning);
            self.pivots.iter_mut().for_each(|pivots| pivots.overlook_errors(tuning));
        }
        if !self.direct.is_empty() {
            self.direct.run(stage, &mut self.bodies, context);
        }
    }

    /// Gauss–Seidel favours what it solves last: pivots over contacts, and contacts with immovable bodies over all.
    fn run_iterative<const STAGE: u8>(&mut self, context: &Context) {
        run_batches::<_, STAGE>(self.contacts.ranges[0].clone(), &mut self.contacts, &mut self.bodies, context);
        for class in 0..2 {
            for pivots in &mut self.pivots {
                run_batches::<_, STAGE>(pivots.ranges[class].clone(), pivots, &mut self.bodies, context);
            }
        }
        run_batches::<_, STAGE>(self.contacts.ranges[1].clone(), &mut self.contacts, &mut self.bodies, context);
    }

    /// Notes on each body how far its constraints gave way in the last substep.
    pub fn measure_sag(&mut self, context: &Context) {
        let (tuning, bodies) = (&context.tuning, &mut self.bodies);
        self.contacts.measure_sag(bodies, tuning);
        self.pivots.iter().for_each(|pivots| pivots.measure_sag(bodies, tuning));
        self.joints.measure_sag(bodies, tuning);
        if !self.direct.is_empty() {
            self.direct.measure_sag(bodies, context);
        }
    }

    /// Runs whole substeps. The forces of the first were applied on loading.
    pub fn run_substeps(&mut self, substeps: Range<usize>, context: &Context) {
        for substep in substeps {
            if substep > 0 {
                self.run(Stage::IntegrateVelocities, context);
            }
            [Stage::Solve, Stage::IntegratePositions, Stage::Relax]
                .into_iter()
                .for_each(|stage| self.run(stage, context));
        }
    }
}

fn run_batches<C, const STAGE: u8>(
    class: BatchRanges,
    constraints: &mut C,
    bodies: &mut SolverBodies,
    context: &Context,
) where
    for<'a> Work<'a, C, STAGE>: Kernel<Output = ()>,
{
    for (simd, batches) in [(Simd::Scalar, class.serial), (context.simd, class.parallel)] {
        if !batches.is_empty() {
            simd.run(Work::<C, STAGE> { constraints, bodies, batches, context });
        }
    }
}

/// One stage for one sort of constraint. Each becomes a function of its own, which keeps compiling quick.
struct Work<'a, C, const STAGE: u8> {
    constraints: &'a mut C,
    bodies: &'a mut SolverBodies,
    batches: Range<usize>,
    context: &'a Context<'a>,
}

impl<const STAGE: u8> Kernel for Work<'_, PivotSolver, STAGE> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let (pass, tuning) = (Pass { lanes, batches: self.batches }, &self.context.tuning);
        if STAGE == Stage::Prepare as u8 {
            self.constraints.prepare(pass, self.bodies);
        } else if STAGE == Stage::Solve as u8 {
            self.constraints.solve(pass, self.bodies, tuning);
        } else {
            self.constraints.relax(pass, self.bodies, tuning);
        }
    }
}

impl<const STAGE: u8> Kernel for Work<'_, ContactSolver, STAGE> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let (pass, tuning) = (Pass { lanes, batches: self.batches }, &self.context.tuning);
        if STAGE == Stage::Prepare as u8 {
            self.constraints.prepare(pass, &self.context.store.contacts.items, self.bodies, tuning);
        } else if STAGE == Stage::Solve as u8 {
            self.constraints.solve(pass, self.bodies, tuning);
        } else {
            self.constraints.relax(pass, self.bodies, tuning);
        }
    }
}
