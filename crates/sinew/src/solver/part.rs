//! A part: some bodies and the constraints between them, few enough to stay in the cache through all substeps.

use std::ops::Range;

use super::exact::Exact;
use super::slots::Slots;
use super::tuning::Tuning;
use super::wide::{Kernel, Lanes, Palette, Pass, Rank, RowJoints, Simd, WideContacts, WidePivots};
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

    /// Copies the bodies and joints in. Contacts follow in [`Stage::Prepare`].
    pub fn load(&mut self, context: &Context) {
        if !std::mem::replace(&mut self.arranged, true) {
            let scrap = self.slots.scrap();
            self.contacts.arrange(&mut self.palette, scrap);
            self.pivots.iter_mut().for_each(|pivots| pivots.arrange(&mut self.palette, scrap));
        }
        self.slots.load(context.store, &context.tuning);
        self.contacts.make_room();
        for (pivots, driven) in self.pivots.iter_mut().zip([false, true]) {
            pivots.load(driven, context.store, &context.tuning);
        }
    }

    /// Swaps all that a step fills anew.
    pub fn trade_buffers(&mut self, other: &mut Self) {
        self.slots.trade_buffers(&mut other.slots);
        self.contacts.trade_buffers(&mut other.contacts);
        self.pivots.iter_mut().zip(&mut other.pivots).for_each(|(own, other)| own.trade_buffers(other));
        self.exact.trade_buffers(&mut other.exact);
        std::mem::swap(&mut self.palette, &mut other.palette);
    }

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
            self.exact.run(stage, &mut self.slots, context);
        }
    }

    /// What comes later has the last word: pivots over piles, and what can't move over everything.
    fn run_wide<const STAGE: u8>(&mut self, context: &Context) {
        run_rank::<_, STAGE>(self.contacts.ranks[0].clone(), &mut self.contacts, &mut self.slots, context);
        for rank in 0..2 {
            for pivots in &mut self.pivots {
                run_rank::<_, STAGE>(pivots.ranks[rank].clone(), pivots, &mut self.slots, context);
            }
        }
        run_rank::<_, STAGE>(self.contacts.ranks[1].clone(), &mut self.contacts, &mut self.slots, context);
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

fn run_rank<C, const STAGE: u8>(rank: Rank, constraints: &mut C, slots: &mut Slots, context: &Context)
where
    for<'a> Work<'a, C, STAGE>: Kernel<Output = ()>,
{
    for (simd, batches) in [(Simd::Scalar, rank.serial), (context.simd, rank.parallel)] {
        if !batches.is_empty() {
            simd.run(Work::<C, STAGE> { constraints, slots, batches, context });
        }
    }
}

/// One stage for one sort of constraint. Each becomes a function of its own, which keeps compiling quick.
struct Work<'a, C, const STAGE: u8> {
    constraints: &'a mut C,
    slots: &'a mut Slots,
    batches: Range<usize>,
    context: &'a Context<'a>,
}

impl<const STAGE: u8> Kernel for Work<'_, WidePivots, STAGE> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let (pass, tuning) = (Pass { lanes, batches: self.batches }, &self.context.tuning);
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
        let (pass, tuning) = (Pass { lanes, batches: self.batches }, &self.context.tuning);
        if STAGE == Stage::Prepare as u8 {
            self.constraints.prepare(pass, &self.context.store.contacts.items, self.slots);
        } else if STAGE == Stage::Solve as u8 {
            self.constraints.solve(pass, self.slots, tuning);
        } else {
            self.constraints.relax(pass, self.slots, tuning);
        }
    }
}
