//! Rigid contacts in a system. Iterated outside it, a light link could not hold a heavy chain off a peg.

use super::nodes::Nodes;
use super::row::Row;
use super::{Penalties, StepContext};
use crate::dynamics::ContactData;
use crate::math::{DVec2, dvec2};
use crate::solver::iterative::ContactResult;

/// Its lines are those of its two points, of friction and of rolling.
pub(super) struct ContactConstraint {
    pub contact: u32,
    pub row: usize,
    separations: [f64; 2],
    total_impulses: [f64; 2],
}

impl ContactConstraint {
    pub fn new(index: u32, contact: &ContactData, row: usize, rows: &mut [Row]) -> Self {
        let along =
            |direction: DVec2, [a, b]: [f32; 2]| [-direction, dvec2((-a).into(), 0.0), direction, dvec2(b.into(), 0.0)];
        let normal = contact.normal.double();
        rows[0].jacobian = along(normal, contact.points[0].arm_cross_normal);
        rows[1].jacobian = along(normal, contact.points[1].arm_cross_normal);
        rows[2].jacobian = along(normal.perp(), contact.arm_dot_normal);
        rows[3].jacobian = along(DVec2::ZERO, [1.0; 2]);
        Self {
            contact: index,
            row,
            separations: contact.points.map(|point| point.separation.into()),
            total_impulses: [0.0; 2],
        }
    }

    pub fn impulses(contact: &ContactData) -> [f32; 4] {
        [contact.points[0].impulse, contact.points[1].impulse, contact.friction_impulse, contact.rolling_impulse]
    }

    pub fn prepare(&self, rows: &mut [Row], nodes: &Nodes, penalties: &Penalties, ctx: &StepContext) {
        let contact = &ctx.store.contacts.items[self.contact as usize];
        let load = rows[0].impulse + rows[1].impulse;
        for (row, &separation) in rows.iter_mut().zip(&self.separations).take(contact.count.into()) {
            penalties.set_non_penetration(row, separation, ctx);
        }
        let (speed, rolling) = (f64::from(-contact.material.surface_speed), f64::from(contact.material.rolling));
        rows[2].set_bounded_target(speed, penalties.rigid, f64::from(contact.friction) * load, &nodes.velocity);
        rows[3].set_bounded_target(0.0, penalties.rigid * ctx.metre * ctx.metre, rolling * load, &nodes.velocity);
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
