//! The exact path: strands and exact joints, solved directly in each substep, so that they hold at any ratio of masses.
//!
//! It works in `f64` on [`nodes`], and shares rigid bodies with the wide path: in each substep that goes first, with this
//! path's last impulses as a warm start, and this one has the last word.

mod bends;
mod build;
mod bundle;
mod bundles;
mod chain;
mod contacts;
mod crowd;
mod gas;
mod joints;
mod line;
mod link;
mod matrix;
mod nodes;
mod number;
mod order;
mod particles;
mod pattern;
mod save;
mod seat;
mod set;
mod system;
mod touches;
mod triage;
mod verdict;

use std::mem::swap;

use build::Member;
use bundles::Bundles;
use crowd::Crowd;
use line::Line;
use nodes::Nodes;
use pattern::Pattern;
use system::System;
pub(super) use triage::{Census, Crowding};

use super::part::{Context, Stage};
use super::slots::Slots;
use super::union_find::UnionFind;
use super::wide::Edge;
use crate::dynamics::Store;
use crate::math::{DVec2, Real};

/// The share of an overlap that a substep undoes.
const PUSH_FEEDBACK: f64 = 0.2;
/// Metres a second at which it is undone, at most. What is pushed out keeps that speed, so it is low.
const MAX_PUSH: f64 = 1.0;

/// What stands for one side of a constraint.
#[derive(Clone, Copy)]
enum Holder {
    Frame(u32),
    /// By the node of its first particle.
    Strand(u32),
}

/// What stays the same through a step.
struct Env<'a> {
    store: &'a Store,
    /// Seconds in a substep.
    h: f64,
    metre: f64,
    margin: f64,
}

/// The scale of a system.
#[derive(Clone, Copy, Default)]
struct Weights {
    mass: f64,
    /// That of a row that does not give.
    rigid: f64,
    /// That of a contact. It is lower, so that where contacts and links contradict each other the contacts give.
    contact: f64,
}

impl Weights {
    /// Makes a line keep a gap from closing. Deep overlaps may contradict each other, so they push only gently.
    fn keep_apart(&self, line: &mut Line, separation: f64, env: &Env) {
        let feedback = if separation > 0.0 { 1.0 } else { PUSH_FEEDBACK };
        let weight = if separation > -env.margin { self.contact } else { self.mass };
        line.demand((-separation * feedback / env.h).at_most(MAX_PUSH * env.metre), weight, [0.0, f64::INFINITY]);
        line.is_correction = separation < 0.0;
    }
}

#[derive(Default)]
pub(super) struct Exact {
    /// The slot of each strand, and whether it is in a crowd.
    pub strands: Vec<(u32, Crowding)>,
    pub joints: Vec<Edge>,
    /// Those of strands, and rigid ones that are solved here.
    pub contacts: Vec<Edge>,
    /// One for each bundle, kept for as long as its shape stays the same.
    patterns: Vec<Pattern>,

    // The rest is filled anew in each step.
    nodes: Nodes,
    /// Only the first `system_count` are in use. The rest keep their buffers.
    systems: Vec<System>,
    system_count: usize,
    bundles: Bundles,
    crowd: Crowd,

    members: Vec<Member>,
    sets: UnionFind,
    queue: Vec<[u32; 2]>,
    earlier_velocity: Vec<DVec2>,
}

impl Exact {
    pub fn clear(&mut self) {
        self.strands.clear();
        self.joints.clear();
        self.contacts.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.strands.is_empty() && self.joints.is_empty() && self.contacts.is_empty()
    }

    /// Swaps all that a step fills anew, if it has any use for that.
    pub fn trade_buffers(&mut self, other: &mut Self) {
        if !self.is_empty() {
            swap(self, other);
            swap(&mut self.strands, &mut other.strands);
            swap(&mut self.joints, &mut other.joints);
            swap(&mut self.contacts, &mut other.contacts);
            swap(&mut self.patterns, &mut other.patterns);
        }
    }

    /// Does its share of a stage, after the wide path.
    pub fn run(&mut self, stage: Stage, slots: &mut Slots, &Context { store, simd, .. }: &Context) {
        let settings = &store.settings;
        let env = &Env {
            store,
            h: settings.substep().into(),
            metre: settings.metre.into(),
            margin: settings.margin().into(),
        };
        match stage {
            Stage::Prepare => {
                self.build(slots, simd, env);
                self.start_substep(slots, env);
            }
            Stage::Accelerate => self.start_substep(slots, env),
            Stage::Solve => self.solve(slots, env),
            Stage::Advance => self.advance(slots, env),
            Stage::Relax => self.relax(slots, env),
        }
    }

    fn start_substep(&mut self, slots: &mut Slots, env: &Env) {
        let (nodes, systems) = (&mut self.nodes, &mut self.systems[..self.system_count]);
        self.bundles.for_each(&self.patterns, |bundle, _| bundle.aim(systems, nodes));
        systems.iter_mut().for_each(|system| system.aim(nodes, env));
        nodes.fetch(slots);
        nodes.undo_warm_start();
        systems.iter().flat_map(|system| &system.strands).for_each(|strand| strand.accelerate(nodes, env));
        nodes.velocity.iter_mut().zip(&nodes.kick).for_each(|(velocity, &kick)| *velocity += kick);
        self.crowd.warm_start(nodes, env);
        nodes.deliver(slots);
    }

    fn solve(&mut self, slots: &mut Slots, env: &Env) {
        self.nodes.fetch(slots);
        self.crowd.solve(&mut self.nodes, env);
        let will_spread = !self.crowd.touches.is_empty();
        self.bundles.for_each(&self.patterns, |bundle, pattern| {
            bundle.solve(pattern, &mut self.systems, &mut self.nodes, will_spread, env)
        });
        self.nodes.deliver(slots);
    }

    fn advance(&mut self, slots: &Slots, env: &Env) {
        for system in &mut self.systems[..self.system_count] {
            system.strands.iter().for_each(|strand| strand.advance(&mut self.nodes, env));
            system.set.tally(&self.nodes, env);
        }
        self.crowd.advance(&self.nodes, env);
        self.nodes.follow(slots);
    }

    fn relax(&mut self, slots: &mut Slots, env: &Env) {
        if self.crowd.touches.is_empty() {
            return;
        }
        self.earlier_velocity.clone_from(&self.nodes.velocity);
        self.nodes.fetch(slots);
        self.crowd.relax(&mut self.nodes, env);
        self.bundles.for_each(&self.patterns, |bundle, pattern| {
            bundle.spread(pattern, &self.systems, &mut self.nodes, &self.earlier_velocity)
        });
        self.nodes.deliver(slots);
    }
}
