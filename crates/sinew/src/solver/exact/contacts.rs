//! Rigid contacts in a system. Iterated outside it, a light link could not hold a heavy chain off a peg.

use super::line::Line;
use super::nodes::Nodes;
use super::{Env, Weights};
use crate::dynamics::ContactData;
use crate::math::{DVec2, dvec2};
use crate::solver::wide::ContactResult;

/// Its lines are those of its two points, of friction and of rolling.
pub(super) struct ContactRow {
    pub contact: u32,
    pub line: usize,
    separations: [f64; 2],
    totals: [f64; 2],
}

impl ContactRow {
    pub fn new(place: u32, contact: &ContactData, line: usize, lines: &mut [Line]) -> Self {
        let along =
            |direction: DVec2, [a, b]: [f32; 2]| [-direction, dvec2((-a).into(), 0.0), direction, dvec2(b.into(), 0.0)];
        let normal = contact.normal.double();
        lines[0].jacobian = along(normal, contact.points[0].levers);
        lines[1].jacobian = along(normal, contact.points[1].levers);
        lines[2].jacobian = along(normal.perp(), contact.heights);
        lines[3].jacobian = along(DVec2::ZERO, [1.0; 2]);
        Self {
            contact: place,
            line,
            separations: contact.points.map(|point| point.separation.into()),
            totals: [0.0; 2],
        }
    }

    pub fn impulses(contact: &ContactData) -> [f32; 4] {
        [contact.points[0].impulse, contact.points[1].impulse, contact.friction_impulse, contact.rolling_impulse]
    }

    pub fn aim(&self, lines: &mut [Line], nodes: &Nodes, weights: &Weights, env: &Env) {
        let contact = &env.store.contacts.items[self.contact as usize];
        let load = lines[0].impulse + lines[1].impulse;
        for (line, &separation) in lines.iter_mut().zip(&self.separations).take(contact.count.into()) {
            weights.keep_apart(line, separation, env);
        }
        let (speed, rolling) = (f64::from(-contact.blend.surface_speed), f64::from(contact.blend.rolling));
        lines[2].resist(speed, weights.rigid, f64::from(contact.friction) * load, &nodes.velocity);
        lines[3].resist(0.0, weights.rigid * env.metre * env.metre, rolling * load, &nodes.velocity);
    }

    /// Ends a substep.
    pub fn tally(&mut self, lines: &[Line], nodes: &Nodes, env: &Env) {
        for ((separation, total), line) in self.separations.iter_mut().zip(&mut self.totals).zip(lines) {
            *separation += env.h * line.speed(&nodes.velocity);
            *total += line.impulse;
        }
    }

    pub fn result(&self, lines: &[Line]) -> ContactResult {
        let [first, second, friction_impulse, rolling_impulse] = [0, 1, 2, 3].map(|line| lines[line].impulse as f32);
        ContactResult {
            impulses: [first, second],
            friction_impulse,
            rolling_impulse,
            totals: self.totals.map(|total| total as f32),
        }
    }
}
