//! A partition: some bodies and the constraints between them, few enough to stay in the cache through all substeps.
//!
//! A substep is the [`Stage`]s in their order. In each, the iterative solver goes first and the direct solver has the
//! last word.

use std::ops::Range;

use super::bodies::SolverBodies;
use super::direct::DirectSolver;
use super::iterative::{
    BatchRanges, Colouring, ContactSolver, Edge, FrameSolver, JointSolver, Pass, PivotSolver, PulleySolver,
};
use super::notes::JointSaver;
use super::strain::StrainGauge;
use super::tuning::Tuning;
use crate::dynamics::{EdgeKind, Store};
use crate::simd::{Kernel, Lanes, Simd};

#[derive(Default)]
pub(crate) struct Partition {
    pub bodies: SolverBodies,
    pub contacts: ContactSolver,
    /// Pivots without limits, motors or springs, and pivots with.
    pub pivots: [PivotSolver; 2],
    pub frames: FrameSolver,
    pub pulleys: PulleySolver,
    pub joints: JointSolver,
    pub direct: DirectSolver,
    /// What the last solve showed, if it is a part of a divided island.
    pub gauge: StrainGauge,
    /// Whether its lists have yet to be mended.
    pub is_outdated: bool,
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
    /// The direct solver spreads over each strand what the crowd did in relaxing.
    Spread,
}

/// The stages of a substep.
pub(super) const SUBSTEP: [Stage; 5] =
    [Stage::IntegrateVelocities, Stage::Solve, Stage::IntegratePositions, Stage::Relax, Stage::Spread];

/// All that a partition reads in a step.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub store: &'a Store,
    pub tuning: Tuning,
    pub simd: Simd,
}

impl Partition {
    pub const LISTS: usize = 8;

    pub fn clear(&mut self) {
        self.bodies.clear();
        self.lists().0.into_iter().for_each(|(edges, _)| edges.clear());
        self.direct.clear();
        self.is_outdated = true;
    }

    /// The constraints of each kernel, with whether those are joints; and the bodies.
    pub fn lists(&mut self) -> ([(&mut Vec<Edge>, bool); Self::LISTS], &mut SolverBodies) {
        let [plain, driven] = &mut self.pivots;
        let lists = [
            (&mut self.contacts.batches.edges, false),
            (&mut self.direct.contacts, false),
            (&mut self.direct.joints, true),
            (&mut plain.batches.edges, true),
            (&mut driven.batches.edges, true),
            (&mut self.frames.batches.edges, true),
            (&mut self.pulleys.batches.edges, true),
            (&mut self.joints.edges, true),
        ];
        (lists, &mut self.bodies)
    }

    /// Appends a constraint to its list.
    #[inline(always)]
    pub fn add_edge(&mut self, kind: EdgeKind, edge: Edge) {
        let edges = match kind {
            EdgeKind::Contact(class) => {
                self.contacts.class = self.contacts.class.max(class);
                &mut self.contacts.batches.edges
            }
            EdgeKind::ParticleContacts => &mut self.direct.contacts,
            EdgeKind::ExactJoint => &mut self.direct.joints,
            EdgeKind::Pivot => &mut self.pivots[0].batches.edges,
            EdgeKind::DrivenPivot => &mut self.pivots[1].batches.edges,
            EdgeKind::Frame => &mut self.frames.batches.edges,
            EdgeKind::Pulley => &mut self.pulleys.batches.edges,
            EdgeKind::Joint => &mut self.joints.edges,
            EdgeKind::Idle => return,
        };
        edges.push(edge);
    }

    pub fn note_mended(&mut self) {
        (self.is_outdated, self.is_batched) = (false, false);
    }

    /// Copies the bodies in. Most constraints follow in [`Stage::Prepare`].
    pub fn load(&mut self, context: &Context) {
        if !std::mem::replace(&mut self.is_batched, true) {
            let [plain, driven] = &mut self.pivots;
            let mut all = [
                &mut self.contacts.batches,
                &mut plain.batches,
                &mut driven.batches,
                &mut self.frames.batches,
                &mut self.pulleys.batches,
            ];
            all.iter_mut().for_each(|batches| batches.build(&mut self.colouring, self.bodies.dummy()));
            self.bodies.count_joints(all[1..].iter().flat_map(|batches| &batches.edges).chain(&self.joints.edges));
        }
        self.bodies.load(context);
        self.contacts.resize_buffers();
        for (pivots, driven) in self.pivots.iter_mut().zip([false, true]) {
            pivots.resize_buffers(driven);
        }
        self.frames.load(context.store, &self.bodies, &context.tuning);
        self.pulleys.load(context.store, &self.bodies, &context.tuning);
    }

    /// Swaps the buffers that are needed only until its strain has been measured.
    pub fn swap_scratch(&mut self, other: &mut Self) {
        self.bodies.swap_scratch(&mut other.bodies);
        self.contacts.swap_scratch(&mut other.contacts);
        std::mem::swap(&mut self.colouring, &mut other.colouring);
    }

    /// Swaps the buffers that are needed until it has been saved.
    pub fn swap_results(&mut self, other: &mut Self) {
        self.bodies.swap_results(&mut other.bodies);
        self.contacts.swap_results(&mut other.contacts);
        self.pivots.iter_mut().zip(&mut other.pivots).for_each(|(own, other)| own.swap_buffers(other));
        self.frames.swap_buffers(&mut other.frames);
        self.direct.swap_buffers(&mut other.direct);
    }

    pub fn save_joints(&self, saver: &mut JointSaver) {
        for pivots in &self.pivots {
            saver.save_list(&pivots.batches.edges, |place| pivots.result(place));
        }
        saver.save_list(&self.frames.batches.edges, |place| self.frames.result(place));
        saver.save_list(&self.pulleys.batches.edges, |place| self.pulleys.result(place));
        saver.save_list(&self.joints.edges, |place| self.joints.result(place));
        self.direct.save_joints(saver);
    }

    pub fn run(&mut self, stage: Stage, context: &Context) {
        let (Context { store, tuning, .. }, bodies) = (context, &mut self.bodies);
        match stage {
            Stage::Prepare => self.joints.prepare(store, bodies, tuning),
            Stage::IntegrateVelocities => bodies.integrate_velocities(context),
            Stage::Solve => self.joints.solve(bodies, tuning),
            Stage::IntegratePositions => bodies.integrate_positions(context),
            Stage::Relax => self.joints.relax(store, bodies, tuning),
            Stage::Spread => {}
        }
        match stage {
            Stage::Prepare => self.run_iterative::<{ Stage::Prepare as u8 }>(context),
            Stage::Solve => self.run_iterative::<{ Stage::Solve as u8 }>(context),
            Stage::Relax => self.run_iterative::<{ Stage::Relax as u8 }>(context),
            Stage::IntegrateVelocities | Stage::IntegratePositions | Stage::Spread => {}
        }
        if matches!(stage, Stage::Prepare) && tuning.is_refined() {
            self.contacts.overlook_errors(store, &self.bodies, tuning);
            self.pivots.iter_mut().for_each(|pivots| pivots.overlook_errors(tuning));
            self.frames.overlook_errors(tuning);
            self.pulleys.overlook_errors(tuning);
        }
        if !self.direct.is_empty() {
            self.direct.run(stage, &mut self.bodies, context);
        }
    }

    /// Gauss–Seidel favours what it solves last: joints over contacts, and contacts with immovable bodies over all.
    fn run_iterative<const STAGE: u8>(&mut self, context: &Context) {
        let Self { bodies, contacts, pivots, frames, pulleys, .. } = self;
        run_batches::<_, STAGE>(contacts.batches.ranges[0].clone(), contacts, bodies, context);
        for class in 0..2 {
            run_batches::<_, STAGE>(pulleys.batches.ranges[class].clone(), pulleys, bodies, context);
            run_batches::<_, STAGE>(frames.batches.ranges[class].clone(), frames, bodies, context);
            for pivots in &mut *pivots {
                run_batches::<_, STAGE>(pivots.batches.ranges[class].clone(), pivots, bodies, context);
            }
        }
        run_batches::<_, STAGE>(contacts.batches.ranges[1].clone(), contacts, bodies, context);
    }

    /// Takes the contacts' results out, and notes on each body how far its constraints gave way in the last substep.
    pub fn finish(&mut self, context: &Context) {
        let (tuning, bodies, batches) = (&context.tuning, &mut self.bodies, 0..self.contacts.batches.all.len());
        if !batches.is_empty() {
            context.simd.run(Work::<_, FINISH> { constraints: &mut self.contacts, bodies, batches, context });
        }
        self.pivots.iter().for_each(|pivots| pivots.measure_sag(bodies, tuning));
        self.frames.measure_sag(bodies);
        self.pulleys.measure_sag(bodies, tuning);
        self.joints.measure_sag(bodies, tuning);
        if !self.direct.is_empty() {
            self.direct.measure_sag(bodies, context);
        }
    }

    /// Runs some stages of a substep. The forces of the first were applied on loading.
    pub fn run_stages(&mut self, substep: usize, stages: &[Stage], context: &Context) {
        for &stage in stages.iter().filter(|stage| substep > 0 || !matches!(stage, Stage::IntegrateVelocities)) {
            self.run(stage, context);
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

/// What follows the last [`Stage`] of the last substep.
const FINISH: u8 = u8::MAX;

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
            self.constraints.prepare(pass, self.context.store, self.bodies, tuning);
        } else if STAGE == Stage::Solve as u8 {
            self.constraints.solve(pass, self.bodies, tuning);
        } else {
            self.constraints.relax(pass, self.bodies, tuning);
        }
    }
}

/// For the joints that have one routine for solving and relaxing.
macro_rules! joint_kernels {
    ($($solver:ty),*) => {$(
        impl<const STAGE: u8> Kernel for Work<'_, $solver, STAGE> {
            type Output = ();

            #[inline(always)]
            fn run<L: Lanes>(self, lanes: L) {
                let pass = Pass { lanes, batches: self.batches };
                if STAGE == Stage::Prepare as u8 {
                    self.constraints.prepare(pass, self.bodies);
                } else {
                    self.constraints.solve(pass, STAGE == Stage::Solve as u8, self.bodies, &self.context.tuning);
                }
            }
        }
    )*};
}

joint_kernels!(FrameSolver, PulleySolver);

impl<const STAGE: u8> Kernel for Work<'_, ContactSolver, STAGE> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let (pass, tuning) = (Pass { lanes, batches: self.batches }, &self.context.tuning);
        if STAGE == Stage::Prepare as u8 {
            self.constraints.prepare(pass, &self.context.store.contacts, self.bodies, tuning);
        } else if STAGE == Stage::Solve as u8 {
            self.constraints.solve(pass, self.bodies, tuning);
        } else if STAGE == FINISH {
            self.constraints.finish(pass, self.bodies, tuning);
        } else {
            self.constraints.relax(pass, self.bodies, tuning);
        }
    }
}
