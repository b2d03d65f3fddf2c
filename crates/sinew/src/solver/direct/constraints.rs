//! The constraints of one system, with their rows.

use super::bends::BendConstraint;
use super::contacts::ContactConstraint;
use super::joints::JointConstraints;
use super::nodes::Nodes;
use super::particle_contacts::ParticleContactConstraint;
use super::row::Row;
use super::{Penalties, StepContext};
use crate::solver::bodies::SolverBodies;
use crate::solver::strain::Sag;

#[derive(Default)]
pub(super) struct Constraints {
    pub rows: Vec<Row>,
    pub joints: JointConstraints,
    pub contacts: Vec<ContactConstraint>,
    pub particle_contacts: Vec<ParticleContactConstraint>,
    pub bends: Vec<BendConstraint>,
}

impl Constraints {
    pub fn clear(&mut self) {
        self.rows.clear();
        self.joints.all.clear();
        self.contacts.clear();
        self.particle_contacts.clear();
        self.bends.clear();
    }

    /// Sets up a system's rows for a substep.
    pub fn prepare(&mut self, nodes: &Nodes, penalties: &Penalties, ctx: &StepContext) {
        self.joints.prepare(&mut self.rows, nodes, penalties, ctx);
        self.contacts
            .iter_mut()
            .for_each(|contact| contact.prepare(&mut self.rows[contact.row..], nodes, penalties, ctx));
        self.bends.iter().for_each(|bend| bend.prepare(&mut self.rows[bend.row], nodes, penalties.rigid, ctx));
        self.particle_contacts
            .iter_mut()
            .for_each(|contact| contact.prepare(&mut self.rows[contact.row..], nodes, penalties, ctx));
    }

    /// Brings the bounds of friction in line with the loads of a solution. Returns whether any has changed.
    pub fn update_friction(&mut self, nodes: &Nodes, penalties: &Penalties, ctx: &StepContext) -> bool {
        let mut has_changed = false;
        for contact in &self.contacts {
            has_changed |= contact.update_friction(&mut self.rows[contact.row..], nodes, penalties, ctx);
        }
        has_changed
    }

    pub fn measure_sag(&self, nodes: &Nodes, bodies: &mut SolverBodies, ctx: &StepContext) {
        self.joints.all.iter().for_each(|joint| joint.measure_sag(&self.rows, nodes, bodies, ctx));
        self.contacts.iter().for_each(|contact| contact.measure_sag(&self.rows[contact.row..], nodes, bodies, ctx));
        for contact in self.particle_contacts.iter().filter(|contact| contact.may_be_iterated) {
            let row = &self.rows[contact.row];
            let sag = (row.impulse.abs() * row.inv_mass(nodes)) as f32 * ctx.tuning.particle_contact.compliance();
            bodies.note_sag([contact.slot; 2], Sag::of_contact(sag));
        }
    }

    /// Ends a substep, with the velocities that move the bodies.
    pub fn accumulate(&mut self, nodes: &Nodes, ctx: &StepContext) {
        self.joints.all.iter_mut().for_each(|joint| joint.accumulate(&self.rows));
        self.contacts.iter_mut().for_each(|contact| contact.accumulate(&self.rows[contact.row..], nodes, ctx));
        self.particle_contacts.iter_mut().for_each(|contact| contact.accumulate(&self.rows[contact.row..]));
    }
}
