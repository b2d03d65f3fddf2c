//! The constraints that a crowd of soft bodies iterates: touches between moving things, and bends.
//!
//! Solved as one system, a pile would cost far more than its size. So each body is a system of its own, and their
//! touches are soft contacts on the particles' own masses, as on the wide path.

use super::Env;
use super::line::Line;
use super::nodes::Nodes;
use super::set::Set;
use crate::dynamics::Spring;
use crate::math::Real;
use crate::solver::tuning::Softness;

/// How often these contacts would swing in a step. Any stiffer, and a tall pile would never settle.
const CYCLES: f32 = 0.75;
const DAMPING: f32 = 10.0;
/// Metres a second at which they undo an overlap, at most.
const MAX_PUSH: f64 = 3.0;

/// Here a touch's lines hold their own effective masses as their weights.
#[derive(Default)]
pub(super) struct Crowd {
    pub set: Set,
}

impl Crowd {
    pub fn is_empty(&self) -> bool {
        self.set.lines.is_empty()
    }

    /// Sets up the lines for a substep, and applies the impulses of the last.
    pub fn warm_start(&mut self, nodes: &mut Nodes, env: &Env) {
        let Set { lines, touches, bends, .. } = &mut self.set;
        for bend in bends {
            let line = &mut lines[bend.line];
            bend.aim(line, nodes, f64::INFINITY, env);
            line.apply(line.impulse, nodes);
        }
        for touch in touches {
            let lines = &mut lines[touch.line..][..2];
            let live = touch.measure(lines, nodes, env);
            for line in lines {
                (line.weight, line.impulse) =
                    if live { (1.0 / line.inv_mass(nodes), line.impulse) } else { (0.0, 0.0) };
                line.apply(line.impulse, nodes);
            }
        }
    }

    pub fn solve(&mut self, nodes: &mut Nodes, env: &Env) {
        for bend in &self.set.bends {
            let line = &mut self.set.lines[bend.line];
            let lacking = line.offset - line.weight * line.speed(&nodes.velocity) - line.impulse;
            let impulse = line.impulse + lacking / (1.0 + line.weight * line.inv_mass(nodes));
            change(line, impulse, nodes);
        }
        let soft = Softness::new(Spring::new(CYCLES * env.store.settings.rate, DAMPING), env.h as f32);
        self.meet_touches(nodes, soft, env);
    }

    /// Notes how the substep's velocities change the gaps.
    pub fn advance(&mut self, nodes: &Nodes, env: &Env) {
        for touch in &mut self.set.touches {
            touch.separation += env.h * self.set.lines[touch.line].speed(&nodes.velocity);
        }
    }

    pub fn relax(&mut self, nodes: &mut Nodes, env: &Env) {
        self.meet_touches(nodes, Softness::RIGID, env);
    }

    fn meet_touches(&mut self, nodes: &mut Nodes, soft: Softness, env: &Env) {
        let (scale, push_rate, inv_h) = (f64::from(soft.mass_scale), f64::from(soft.push_rate), 1.0 / env.h);
        for touch in &self.set.touches {
            let [normal, friction, ..] = &mut self.set.lines[touch.line..] else { continue };
            let (scale, push) = match touch.separation {
                gap if gap > 0.0 => (1.0, gap * inv_h),
                overlap => (scale, (overlap * push_rate).at_least(-MAX_PUSH * env.metre)),
            };
            let load =
                (normal.impulse * scale - normal.weight * (normal.speed(&nodes.velocity) * scale + push)).at_least(0.0);
            if load > 0.0 || normal.impulse > 0.0 {
                change(normal, load, nodes);
                let (slip, bound) = (friction.speed(&nodes.velocity) + touch.surface_speed, touch.friction * load);
                change(friction, (friction.impulse - friction.weight * slip).between(-bound, bound), nodes);
            }
        }
    }
}

#[inline(always)]
fn change(line: &mut Line, impulse: f64, nodes: &mut Nodes) {
    line.apply(impulse - line.impulse, nodes);
    line.impulse = impulse;
}
