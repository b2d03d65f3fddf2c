//! A group: the unit of work that shares nothing with any other. It is some small islands in one part, or one large
//! island in several.
//!
//! The constraints between the parts of a large island form one more part, the *border*, which works on copies of their
//! bodies. The other parts then run side by side, and meet only once in a substep.

use super::part::{Context, Part, Stage};
use crate::dynamics::SUBSTEPS;
use crate::workers::Workers;

#[derive(Default)]
pub(super) struct Group {
    parts: Vec<Part>,
    pub border: Part,
    /// The part and the slot of each member of the border.
    pub homes: Vec<[u32; 2]>,
}

impl Group {
    pub fn reset(&mut self, part_count: usize) {
        if part_count == 1 && self.parts.len() > 1 {
            // The buffers of a large island would be wasted on small ones.
            *self = Self::default();
        }
        self.parts.resize_with(part_count, Part::default);
        self.parts_mut().iter_mut().for_each(Part::clear);
        self.border.clear();
        self.homes.clear();
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn parts_mut(&mut self) -> &mut [Part] {
        &mut self.parts
    }

    /// Swaps the buffers of a group of one part with those of `spare`.
    pub fn trade_buffers(&mut self, spare: &mut Part) {
        if let [part] = self.parts_mut() {
            part.trade_buffers(spare);
        }
    }

    /// The parts with constraints: the border too, if there is one.
    pub fn all_parts(&self) -> impl Iterator<Item = &Part> {
        self.parts().iter().chain((self.parts.len() > 1).then_some(&self.border))
    }

    pub fn solve(&mut self, context: &Context, workers: &Workers) {
        if let [part] = self.parts_mut() {
            part.load(context);
            part.run(Stage::Prepare, context);
            return part.run_substeps(0..SUBSTEPS, context);
        }
        workers.for_each(self.parts_mut().iter_mut(), |part| {
            part.load(context);
            part.run(Stage::Prepare, context);
        });
        self.border.load(context);
        self.run_border(&[Stage::Prepare, Stage::Solve], context);
        for substep in 0..SUBSTEPS {
            workers.for_each(self.parts_mut().iter_mut(), |part| part.run_substeps(substep..substep + 1, context));
            let stages = [Stage::Relax, Stage::Accelerate, Stage::Solve];
            self.run_border(&stages[..if substep + 1 < SUBSTEPS { stages.len() } else { 1 }], context);
        }
    }

    /// The border applies the forces on its bodies, and their own parts move them.
    fn run_border(&mut self, stages: &[Stage], context: &Context) {
        for (copy, &[part, slot]) in self.homes.iter().enumerate() {
            let home = &self.parts[part as usize].slots;
            self.border.slots.velocity[copy] = home.velocity[slot as usize];
            self.border.slots.delta[copy] = home.delta[slot as usize];
        }
        stages.iter().for_each(|&stage| self.border.run(stage, context));
        for (&velocity, &[part, slot]) in self.border.slots.velocity.iter().zip(&self.homes) {
            self.parts[part as usize].slots.overrule(slot as usize, velocity);
        }
    }
}
