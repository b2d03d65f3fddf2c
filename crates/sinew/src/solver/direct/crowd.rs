//! The *crowd*: particle contacts that are iterated, in a pile of soft bodies or a heap of ropes.
//!
//! As one system a pile would cost far more than its size. Here each strand stays a system of its own, and the contacts
//! between them are [soft constraints](crate::solver::tuning) on the particles' own masses. After the relax pass, each
//! system spreads their impulses over its strand with the factors that it has.

use super::StepContext;
use super::nodes::{DUMMY_NODE, Nodes};
use super::particle_contacts::{ContactJacobian, ParticleContactConstraint};
use crate::dynamics::{ContactData, Store};
use crate::math::{DVec2, Real, dvec2};
use crate::solver::bodies::SolverBodies;
use crate::solver::strain::Sag;
use crate::solver::tuning::Softness;

/// Contacts are taken in turn from this many ranges of their list. Neighbours in it share particles, so that each would
/// have to wait for the last.
const STREAMS: usize = 8;
/// Metres a second that a warm start may give a contact's effective mass. A direct solve may have left a far greater
/// load.
const MAX_WARM_START: f64 = 100.0;
/// The fraction of its link's length by which a contact may move, or that link turn, before it is measured anew within
/// a step.
const SLACK: f64 = 0.02;

/// Whether a strand's contact may be iterated: that of a skin with another or with a dynamic body, and that of two
/// ropes. The rest seldom close a loop, and so add little to the cost of a system.
/// A crawler pushes harder than a skin's particles can bear.
pub(crate) fn may_be_iterated(contact: &ContactData, store: &Store) -> bool {
    let [a, b] = contact.bodies.map(|body| &store.bodies[body]);
    match [a, b].map(|body| body.strand.as_ref().map(|strand| strand.closed)) {
        [None, Some(true)] => a.is_dynamic() && !a.is_crawler,
        [Some(false), Some(false)] => true,
        [Some(true), Some(true)] => contact.bodies[0] != contact.bodies[1],
        _ => false,
    }
}

/// A particle contact as it was last measured.
struct IteratedRow {
    contact: usize,
    jacobian: ContactJacobian,
    /// The change of each node's velocity for a unit of impulse.
    responses: [f64; 3],
    /// For the normal, and for friction. They are zero if it is not to act.
    masses: DVec2,
    /// How much further it may move.
    slack: f64,
}

#[derive(Default)]
pub(super) struct Crowd {
    pub particle_contacts: Vec<ParticleContactConstraint>,
    /// One for each particle contact, from the first substep on.
    rows: Vec<IteratedRow>,
}

impl IteratedRow {
    #[inline(always)]
    fn new(index: usize, contact: &mut ParticleContactConstraint, nodes: &Nodes, ctx: &StepContext) -> Self {
        let Some(jacobian) = contact.measure(nodes, ctx) else {
            contact.impulses = DVec2::ZERO;
            let jacobian = ContactJacobian {
                nodes: [DUMMY_NODE; 3],
                coefficients: [0.0; 3],
                angular_node: DUMMY_NODE,
                arm: DVec2::ZERO,
            };
            return Self { contact: index, jacobian, responses: [0.0; 3], masses: DVec2::ZERO, slack: 0.0 };
        };
        let response = |k: usize| nodes.inv_mass[jacobian.nodes[k] as usize] * jacobian.coefficients[k];
        let responses = [response(0), response(1), response(2)];
        let linear = responses[0] * jacobian.coefficients[0]
            + responses[1] * jacobian.coefficients[1]
            + responses[2] * jacobian.coefficients[2];
        let angular = nodes.inv_mass[jacobian.angular_node as usize];
        let (r_cross_n, r_dot_n) = (jacobian.arm.cross(contact.normal), jacobian.arm.dot(contact.normal));
        let masses =
            dvec2(1.0 / (linear + angular * r_cross_n * r_cross_n), 1.0 / (linear + angular * r_dot_n * r_dot_n));
        contact.impulses = contact.impulses.capped(masses.x * MAX_WARM_START * ctx.metre);
        let link = nodes.position[jacobian.nodes[1] as usize] - nodes.position[jacobian.nodes[0] as usize];
        // A rigid piece may be far smaller than a link.
        let slack = if jacobian.angular_node == DUMMY_NODE { SLACK * link.x.abs().at_least(link.y.abs()) } else { 0.0 };
        Self { contact: index, jacobian, responses, masses, slack }
    }

    /// The overlap at which it would rest under its present impulse.
    fn sag(&self, contact: &ParticleContactConstraint, ctx: &StepContext) -> f32 {
        (contact.impulses.x / self.masses.x) as f32 * ctx.tuning.particle_contact.compliance()
    }

    /// The velocity of the point against the surface.
    #[inline(always)]
    fn velocity(&self, velocities: &[DVec2]) -> DVec2 {
        let ContactJacobian { nodes, coefficients, angular_node, arm } = &self.jacobian;
        let term = |k: usize| velocities[nodes[k] as usize] * coefficients[k];
        let linear = term(0) + term(1) + term(2);
        if *angular_node == DUMMY_NODE { linear } else { linear + arm.perp() * velocities[*angular_node as usize].x }
    }

    /// Applies an impulse along the normal, and one across it.
    #[inline(always)]
    fn apply(&self, normal: DVec2, impulses: DVec2, velocities: &mut [DVec2], inv_masses: &[f64]) {
        let ContactJacobian { nodes, angular_node, arm, .. } = self.jacobian;
        let impulse = normal * impulses.x + normal.perp() * impulses.y;
        (0..3).for_each(|k| velocities[nodes[k] as usize] += impulse * self.responses[k]);
        if angular_node != DUMMY_NODE {
            velocities[angular_node as usize].x += arm.cross(impulse) * inv_masses[angular_node as usize];
        }
    }
}

impl Crowd {
    pub fn clear(&mut self) {
        self.particle_contacts.clear();
        self.rows.clear();
    }

    /// Measures the contacts that need it, and applies the impulses of the last substep.
    pub fn warm_start(&mut self, nodes: &mut Nodes, ctx: &StepContext) {
        if self.rows.is_empty() {
            let (count, length) = (self.particle_contacts.len(), self.particle_contacts.len().div_ceil(STREAMS));
            let order = (0..length * STREAMS).map(|k| k % STREAMS * length + k / STREAMS);
            let order = order.filter(|&index| index < count);
            self.rows
                .extend(order.map(|index| IteratedRow::new(index, &mut self.particle_contacts[index], nodes, ctx)));
            if ctx.tuning.is_refined() {
                self.overlook_errors(ctx);
            }
        } else {
            for row in self.rows.iter_mut().filter(|row| row.slack <= 0.0) {
                *row = IteratedRow::new(row.contact, &mut self.particle_contacts[row.contact], nodes, ctx);
            }
        }
        let velocities = &mut nodes.velocity[..];
        for row in &self.rows {
            let contact = &self.particle_contacts[row.contact];
            row.apply(contact.normal, contact.impulses, velocities, &nodes.inv_mass);
        }
        nodes.clear_dummy();
    }

    pub fn solve(&mut self, nodes: &mut Nodes, ctx: &StepContext) {
        self.solve_rows(nodes, ctx.tuning.particle_contact, ctx);
    }

    /// See [`Tuning::overlooked`](crate::solver::tuning::Tuning::overlooked).
    fn overlook_errors(&mut self, ctx: &StepContext) {
        for row in self.rows.iter().filter(|row| row.masses.x > 0.0) {
            let contact = &mut self.particle_contacts[row.contact];
            let (overlap, sag) = (-contact.separation as f32, row.sag(contact, ctx));
            contact.overlook(ctx.tuning.overlooked(overlap, sag, ctx.tuning.particle_contact).into());
        }
    }

    pub fn measure_sag(&self, bodies: &mut SolverBodies, ctx: &StepContext) {
        for row in self.rows.iter().filter(|row| row.masses.x > 0.0) {
            let contact = &self.particle_contacts[row.contact];
            let sign = if contact.impulses.x < 0.0 { -1.0 } else { 1.0 };
            let sag = (sign * row.sag(contact, ctx)).at_most(-sign * contact.separation as f32);
            bodies.note_sag([contact.slot; 2], Sag::of_contact(sag));
        }
    }

    /// Notes how the substep's velocities move the contacts.
    pub fn integrate_positions(&mut self, nodes: &Nodes, ctx: &StepContext) {
        let (particle_contacts, velocities) = (&mut self.particle_contacts[..], &nodes.velocity[..]);
        for row in &mut self.rows {
            let (contact, travel) = (&mut particle_contacts[row.contact], row.velocity(velocities) * ctx.h);
            contact.separation += contact.normal.dot(travel);
            let [start, end, _] = row.jacobian.nodes;
            let turn = (velocities[end as usize] - velocities[start as usize]) * ctx.h;
            row.slack -= (travel.x.abs() + travel.y.abs()) + (turn.x.abs() + turn.y.abs());
        }
    }

    pub fn relax(&mut self, nodes: &mut Nodes, ctx: &StepContext) {
        self.solve_rows(nodes, Softness::RIGID, ctx);
        self.particle_contacts.iter_mut().for_each(|contact| contact.total += contact.impulses.x.at_least(0.0));
    }

    fn solve_rows(&mut self, nodes: &mut Nodes, soft: Softness, ctx: &StepContext) {
        let (scale, bias_rate, inv_h) = (f64::from(soft.mass_scale), f64::from(soft.bias_rate), 1.0 / ctx.h);
        let (particle_contacts, velocities, max_push) =
            (&mut self.particle_contacts[..], &mut nodes.velocity[..], f64::from(ctx.tuning.max_push));
        for row in &self.rows {
            let (contact, velocity) = (&mut particle_contacts[row.contact], row.velocity(velocities));
            // Whether there is a gap is anyone's guess, so it is no branch.
            // A bond is a spring either way: closing its gap at once would add energy.
            let gap = [contact.separation.at_least(0.0), 0.0][usize::from(contact.pull > 0.0)];
            let scale = [scale, 1.0][usize::from(gap > 0.0)];
            let excess = contact.normal.dot(velocity) * scale
                + (gap * inv_h + ((contact.separation - gap) * bias_rate).between(-max_push, max_push));
            let load = (contact.impulses.x * scale - row.masses.x * excess).at_least(0.0 - contact.pull);
            let (slip, bound) =
                (contact.normal.cross(velocity) + contact.surface_speed, contact.friction * (load + contact.pull));
            let impulses = dvec2(load, (contact.impulses.y - row.masses.y * slip).between(-bound, bound));
            let change = impulses - std::mem::replace(&mut contact.impulses, impulses);
            row.apply(contact.normal, change, velocities, &nodes.inv_mass);
        }
        nodes.clear_dummy();
    }
}
