//! A part: some bodies and the constraints between them, few enough to stay in the cache through all substeps.

use std::ops::Range;

use super::exact::Exact;
use super::slots::Slots;
use super::tuning::Tuning;
use super::wide::{Kernel, Lanes, Palette, RowJoints, Simd, WideContacts, WidePivots};
use crate::dynamics::Store;

#[derive(Default)]
pub(super) struct Part {
    pub slots: Slots,
    pub contacts: WideContacts,
    /// Those without limits, motors or springs, and those with.
    pub pivots: [WidePivots; 2],
    pub joints: RowJoints,
    pub exact: Exact,
    /// Whether the edges have been sorted into batches since they changed.
    arranged: bool,
    palette: Palette,
}

#[derive(Clone, Copy)]
pub(super) enum Stage {
    Prepare,
    Accelerate,
    Solve,
    Advance,
    Relax,
}

/// All that a part reads in a step.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub store: &'a Store,
    pub tuning: Tuning,
    pub simd: Simd,
}

impl Part {
    pub fn clear(&mut self) {
        self.slots.bodies.clear();
        self.contacts.edges.clear();
        self.contacts.has_extras = false;
        self.pivots.iter_mut().for_each(|pivots| pivots.edges.clear());
        self.joints.edges.clear();
        self.exact.clear();
        self.arranged = false;
    }

    /// Copies the bodies in. Constraints follow in [`Stage::Prepare`].
    pub fn load(&mut self, context: &Context) {
        if !std::mem::replace(&mut self.arranged, true) {
            let scrap = self.slots.scrap();
            self.contacts.arrange(&mut self.palette, scrap);
            self.pivots[0].arrange(&mut self.palette, scrap, false);
            self.pivots[1].arrange(&mut self.palette, scrap, true);
        }
        self.slots.load(context.store, &context.tuning);
    }

    pub fn run(&mut self, stage: Stage, context: &Context) {
        context.simd.run(Work { part: self, stage, context });
        if !self.exact.is_empty() {
            self.exact.run(stage, &mut self.slots, context.store);
        }
    }

    /// Runs whole substeps. The forces of the first were applied on loading.
    pub fn run_substeps(&mut self, substeps: Range<usize>, context: &Context) {
        for substep in substeps {
            if substep > 0 {
                self.run(Stage::Accelerate, context);
            }
            [Stage::Solve, Stage::Advance, Stage::Relax].into_iter().for_each(|stage| self.run(stage, context));
        }
    }
}

struct Work<'a> {
    part: &'a mut Part,
    stage: Stage,
    context: &'a Context<'a>,
}

impl Kernel for Work<'_> {
    type Output = ();

    /// Contacts come after joints, since an overlap shows more than a gap in a joint.
    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let Part { slots, contacts, pivots, joints, .. } = self.part;
        let Context { store, tuning, .. } = self.context;
        match self.stage {
            Stage::Prepare => {
                joints.prepare(store, slots);
                for pivots in pivots {
                    pivots.prepare(lanes, store, slots, tuning);
                }
                contacts.prepare(lanes, &store.contacts.items, slots);
            }
            Stage::Accelerate => slots.accelerate(tuning),
            Stage::Solve => {
                joints.solve(slots, tuning);
                for pivots in pivots {
                    pivots.solve(lanes, slots, tuning);
                }
                contacts.solve(lanes, slots, tuning);
            }
            Stage::Advance => slots.advance(tuning),
            Stage::Relax => {
                joints.relax(store, slots, tuning);
                for pivots in pivots {
                    pivots.relax(lanes, slots, tuning);
                }
                contacts.relax(lanes, slots, tuning);
            }
        }
    }
}
