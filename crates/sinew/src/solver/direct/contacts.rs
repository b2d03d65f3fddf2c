//! Rigid contacts in a system. They have the Jacobians of [iterated ones](crate::solver::iterative), and keep them
//! through a step.
//!
//! Coulomb's bound `|λ_t| ≤ μ·λ_n` couples two rows, which no convex function can. So `λ_n` is taken as known, and put
//! right if a solution shows it to be far off.

use super::nodes::Nodes;
use super::row::Row;
use super::{Penalties, StepContext};
use crate::dynamics::ContactData;
use crate::math::{DVec2, Real, dvec2};
use crate::solver::bodies::SolverBodies;
use crate::solver::iterative::{ContactResult, Edge};
use crate::solver::strain::Sag;

/// Friction is bounded by the load of the substep before, unless that is wrong by this factor, as it is in an impact,
const LOAD_FACTOR: f64 = 1.5;
/// and by enough to change a speed by this many metres a second.
const SIGNIFICANT_SPEED: f64 = 0.05;

/// Its rows are those of its two points, of friction and of rolling.
pub(super) struct ContactConstraint {
    pub contact: u32,
    pub row: usize,
    slots: [u32; 2],
    /// The speeds of sliding and of rolling before the substep.
    slips: [f64; 2],
    separations: [f64; 2],
    total_impulses: [f64; 2],
}

impl ContactConstraint {
    pub fn new(Edge { slots, item }: Edge, contact: &ContactData, row: usize, rows: &mut [Row]) -> Self {
        let normal = contact.normal.double();
        let axes = [
            (normal, contact.points[0].arm_cross_normal),
            (normal, contact.points[1].arm_cross_normal),
            (normal.perp(), contact.arm_dot_normal),
            (DVec2::ZERO, [1.0; 2]),
        ];
        for (row, (direction, [a, b])) in rows.iter_mut().zip(axes) {
            row.set_jacobian([-direction, dvec2((-a).into(), 0.0)], [direction, dvec2(b.into(), 0.0)]);
        }
        Self {
            contact: item,
            slots,
            slips: [0.0; 2],
            row,
            separations: contact.points.map(|point| point.separation.into()),
            total_impulses: [0.0; 2],
        }
    }

    pub fn impulses(contact: &ContactData) -> [f32; 4] {
        [contact.points[0].impulse, contact.points[1].impulse, contact.friction_impulse, contact.rolling_impulse]
    }

    pub fn prepare(&mut self, rows: &mut [Row], nodes: &Nodes, penalties: &Penalties, ctx: &StepContext) {
        let contact = &ctx.store.contacts.items[self.contact as usize];
        for (row, &separation) in rows.iter_mut().zip(&self.separations).take(contact.count.into()) {
            penalties.set_non_penetration(row, separation, ctx);
        }
        self.slips = [rows[2].speed(&nodes.velocity), rows[3].speed(&nodes.velocity)];
        self.bound_friction(rows, penalties, ctx);
    }

    /// Bounds friction and rolling resistance by the present load.
    fn bound_friction(&self, rows: &mut [Row], penalties: &Penalties, ctx: &StepContext) {
        let (contact, load) = (&ctx.store.contacts.items[self.contact as usize], rows[0].impulse + rows[1].impulse);
        let material = ctx.store.contacts.material(contact);
        let (speed, rolling) = (f64::from(-material.surface_speed), f64::from(material.rolling));
        rows[2].set_bounded_target(speed, penalties.rigid, f64::from(contact.friction) * load, self.slips[0]);
        rows[3].set_bounded_target(0.0, penalties.rigid * ctx.metre * ctx.metre, rolling * load, self.slips[1]);
        rows[2..4].iter_mut().for_each(|row| row.impulse = row.impulse.between(row.low, row.high));
    }

    /// Bounds friction anew if the load of a solution shows that it must. Returns whether it did.
    pub fn update_friction(&self, rows: &mut [Row], nodes: &Nodes, penalties: &Penalties, ctx: &StepContext) -> bool {
        let friction = f64::from(ctx.store.contacts.items[self.contact as usize].friction);
        let (bound, used) = (friction * (rows[0].impulse + rows[1].impulse), rows[2].impulse.abs());
        let is_held_back = rows[2].is_saturated() && bound > LOAD_FACTOR * used;
        let is_stale = (is_held_back || used > LOAD_FACTOR * bound)
            && (bound - used).abs() * rows[2].inv_mass(nodes) > SIGNIFICANT_SPEED * ctx.metre;
        if is_stale {
            let used = rows[2].impulse;
            self.bound_friction(rows, penalties, ctx);
            rows[2].set_state_for(used);
            rows[3].guess_state(&nodes.velocity, 0.0);
        }
        is_stale
    }

    /// Notes the sag that it would have if it were iterated.
    pub fn measure_sag(&self, rows: &[Row], nodes: &Nodes, bodies: &mut SolverBodies, ctx: &StepContext) {
        let soft = ctx.tuning.contact[usize::from(self.slots[0] >= bodies.dummy())];
        let [first, second] = [0, 1].map(|point| rows[point].impulse * rows[point].inv_mass(nodes));
        bodies.note_sag(self.slots, Sag::of_contact(first.at_least(second) as f32 * soft.compliance()));
    }

    /// Ends a substep.
    pub fn accumulate(&mut self, rows: &[Row], nodes: &Nodes, ctx: &StepContext) {
        for ((separation, total), row) in self.separations.iter_mut().zip(&mut self.total_impulses).zip(rows) {
            *separation += ctx.h * row.speed(&nodes.velocity);
            *total += row.impulse;
        }
    }

    pub fn result(&self, rows: &[Row]) -> ContactResult {
        let [first, second, friction_impulse, rolling_impulse] = [0, 1, 2, 3].map(|row| rows[row].impulse as f32);
        ContactResult {
            impulses: [first, second],
            friction_impulse,
            rolling_impulse,
            total_impulses: self.total_impulses.map(|total| total as f32),
        }
    }
}
