//! A part: some bodies and the constraints between them, few enough to stay in the cache through all substeps.

use std::ops::Range;

use super::exact::Exact;
use super::slots::Slots;
use super::tuning::Tuning;
use super::wide::{Kernel, Lanes, Palette, Pass, RowJoints, Simd, WideContacts, WidePivots};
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
    any_serial: bool,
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

    /// Copies the bodies and joints in. Contacts follow in [`Stage::Prepare`].
    pub fn load(&mut self, context: &Context) {
        if !std::mem::replace(&mut self.arranged, true) {
            let scrap = self.slots.scrap();
            self.any_serial = self.contacts.arrange(&mut self.palette, scrap)
                | self.pivots[0].arrange(&mut self.palette, scrap, false)
                | self.pivots[1].arrange(&mut self.palette, scrap, true);
        }
        self.slots.load(context.store, &context.tuning);
        self.pivots.iter_mut().for_each(|pivots| pivots.load(context.store, &context.tuning));
    }

    /// Contacts come after joints, since an overlap shows more than a gap in a joint.
    pub fn run(&mut self, stage: Stage, context: &Context) {
        let (Context { store, tuning, .. }, slots) = (context, &mut self.slots);
        match stage {
            Stage::Prepare => self.joints.prepare(store, slots),
            Stage::Accelerate => slots.accelerate(tuning),
            Stage::Solve => self.joints.solve(slots, tuning),
            Stage::Advance => slots.advance(tuning),
            Stage::Relax => self.joints.relax(store, slots, tuning),
        }
        match stage {
            Stage::Prepare => self.run_wide::<{ Stage::Prepare as u8 }>(context),
            Stage::Solve => self.run_wide::<{ Stage::Solve as u8 }>(context),
            Stage::Relax => self.run_wide::<{ Stage::Relax as u8 }>(context),
            Stage::Accelerate | Stage::Advance => {}
        }
        if !self.exact.is_empty() {
            self.exact.run(stage, &mut self.slots, store);
        }
    }

    fn run_wide<const STAGE: u8>(&mut self, context: &Context) {
        let passes = [(Simd::Scalar, true), (context.simd, false)];
        for &(simd, serial) in &passes[usize::from(!self.any_serial)..] {
            for pivots in self.pivots.iter_mut().filter(|pivots| !pivots.edges.is_empty()) {
                simd.run(Work::<_, STAGE> { constraints: pivots, slots: &mut self.slots, serial, context });
            }
            if !self.contacts.edges.is_empty() {
                simd.run(Work::<_, STAGE> { constraints: &mut self.contacts, slots: &mut self.slots, serial, context });
            }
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

/// One stage for one sort of constraint. Each becomes a function of its own, which keeps compiling quick.
struct Work<'a, C, const STAGE: u8> {
    constraints: &'a mut C,
    slots: &'a mut Slots,
    serial: bool,
    context: &'a Context<'a>,
}

impl<const STAGE: u8> Kernel for Work<'_, WidePivots, STAGE> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let (pass, tuning) = (Pass { lanes, serial: self.serial }, &self.context.tuning);
        if STAGE == Stage::Prepare as u8 {
            self.constraints.prepare(pass, self.slots);
        } else if STAGE == Stage::Solve as u8 {
            self.constraints.solve(pass, self.slots, tuning);
        } else {
            self.constraints.relax(pass, self.slots, tuning);
        }
    }
}

impl<const STAGE: u8> Kernel for Work<'_, WideContacts, STAGE> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let (pass, tuning) = (Pass { lanes, serial: self.serial }, &self.context.tuning);
        if STAGE == Stage::Prepare as u8 {
            self.constraints.prepare(pass, &self.context.store.contacts.items, self.slots);
        } else if STAGE == Stage::Solve as u8 {
            self.constraints.solve(pass, self.slots, tuning);
        } else {
            self.constraints.relax(pass, self.slots, tuning);
        }
    }
}
