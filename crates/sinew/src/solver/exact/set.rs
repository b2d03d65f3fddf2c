//! The constraints of one system, with their lines.

use super::bends::BendRow;
use super::contacts::ContactRow;
use super::joints::Joints;
use super::line::Line;
use super::nodes::Nodes;
use super::touches::TouchRow;
use super::{Env, Weights};

#[derive(Default)]
pub(super) struct Set {
    pub lines: Vec<Line>,
    pub joints: Joints,
    pub contacts: Vec<ContactRow>,
    pub touches: Vec<TouchRow>,
    pub bends: Vec<BendRow>,
}

impl Set {
    pub fn clear(&mut self) {
        self.lines.clear();
        self.joints.all.clear();
        self.contacts.clear();
        self.touches.clear();
        self.bends.clear();
    }

    /// Sets up a system's lines for a substep.
    pub fn aim(&mut self, nodes: &Nodes, weights: &Weights, env: &Env) {
        self.joints.aim(&mut self.lines, nodes, weights, env);
        self.contacts.iter().for_each(|contact| contact.aim(&mut self.lines[contact.line..], nodes, weights, env));
        self.bends.iter().for_each(|bend| bend.aim(&mut self.lines[bend.line], nodes, weights.rigid, env));
        self.touches.iter_mut().for_each(|touch| touch.aim(&mut self.lines[touch.line..], nodes, weights, env));
    }

    /// Ends a substep, with the velocities that move the bodies.
    pub fn tally(&mut self, nodes: &Nodes, env: &Env) {
        self.joints.all.iter_mut().for_each(|joint| joint.tally(&self.lines));
        self.contacts.iter_mut().for_each(|contact| contact.tally(&self.lines[contact.line..], nodes, env));
        self.touches.iter_mut().for_each(|touch| touch.tally(&self.lines[touch.line..]));
    }
}
