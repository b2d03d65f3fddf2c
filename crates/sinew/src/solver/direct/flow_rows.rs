//! What acts on a [flow](super::flow). Each row is on its speed `ṡ`, and that of a stop also on the stop's.
//!
//! | Of a | Row | Law |
//! | --- | --- | --- |
//! | bead | friction | `ṡ = 0`, with at most `μ` times the bead's force across the rope |
//! | | motor | `ṡ = speed`, with a bounded force |
//! | | limits, stops | the gap to each can't close |
//! | winch | motor | `ṡ = speed`; while it winds in, with a bounded force |
//! | | pawl | it lets no rope out while it winds in, whatever the load |

use super::flow::{Flow, Flows, Role};
use super::joints::BAUMGARTE;
use super::nodes::{DUMMY_NODE, Nodes};
use super::row::{Row, State};
use super::system::tolerance;
use super::{Penalties, StepContext};
use crate::dynamics::{BodyIndex, JointData, JointIndex, JointKindData, MAX_ROWS, Reel, Store, slot};
use crate::math::{DVec2, Real};

/// A bead's rows are in the order of its joint's slots. The first two are the pivot's.
pub(super) const PIVOT_ROWS: usize = 2;
const FRICTION: usize = 2;
const STOPS: [usize; 2] = [3, 7];
const LIMITS: [usize; 2] = [slot::LOW, slot::HIGH];
/// A motor without a greatest force stalls at the force that would move the mass of its system by this many slops in a
/// substep. That stretches a rope by about two, and a stuck load is not dragged through what it is stuck on.
const STALL_SLOPS: f64 = 30.0;
/// A bead falls off when it would come nearer to a loose end than this fraction of the usual gap.
const FALLS_OFF: f64 = 0.5;
const ONE_SIDED: [f64; 2] = [0.0, f64::INFINITY];

impl Reel {
    /// The sign of `ṡ` while it winds in.
    fn inward(&self) -> f64 {
        if self.at_end { -1.0 } else { 1.0 }
    }
}

impl Flow {
    /// Its `ṡ` in a solution. A winch that is getting its way has exactly its own, so that it arrives.
    pub fn speed(&self, rows: &[Row], nodes: &Nodes) -> f64 {
        match self.running_winch(rows) {
            Some(reel) => reel.inward() * reel.speed,
            None => nodes.velocity[self.node as usize].x / self.stretch,
        }
    }

    fn running_winch(&self, rows: &[Row]) -> Option<Reel> {
        let (Role::Winch(reel), Some(row)) = (self.role, self.row) else { return None };
        (!rows[row].is_saturated()).then_some(reel)
    }
}

impl Flows {
    /// The nodes of a flow's rows: its own, and those of its stops.
    pub fn row_nodes(&self, flow: &Flow) -> [u32; 4] {
        let [low, high] = flow.stops.map(|stop| Some(self.all[stop?.flow?].node)).map(|it| it.unwrap_or(DUMMY_NODE));
        [flow.node, low, high, DUMMY_NODE]
    }

    /// Sets up the rows for a substep, after the pivots' have been, and guesses their states.
    pub fn prepare(&mut self, rows: &mut [Row], nodes: &Nodes, penalties: &Penalties, ctx: &StepContext) {
        for index in 0..self.all.len() {
            let mut flow = self.all[index];
            flow.stretch = self.stretch(&flow, nodes, ctx.store);
            flow.range = [self.alongs(&flow)[flow.particle]; 2];
            match (flow.role, flow.row) {
                (Role::Bead { joint, is_off }, Some(row)) => {
                    let is_off = is_off || self.is_leaving(&flow, nodes, ctx);
                    let rows = &mut rows[row..][..MAX_ROWS];
                    flow.role = Role::Bead { joint, is_off };
                    if is_off {
                        rows.iter_mut().for_each(Row::disable);
                        set_motor(&mut rows[FRICTION], 1.0, 0.0, f64::INFINITY, penalties);
                    } else {
                        flow.range = self.prepare_bead(&flow, &ctx.store.joints[joint], rows, nodes, penalties, ctx);
                    }
                }
                (Role::Winch(reel), Some(row)) => {
                    self.prepare_winch(&flow, reel, &mut rows[row..], penalties, ctx);
                    let travel = reel.inward() * reel.speed * ctx.h;
                    flow.range[usize::from(travel > 0.0)] += travel;
                }
                (_, None) => {}
            }
            self.all[index] = flow;
        }
    }

    /// The length of the links at a flow, against that at rest.
    fn stretch(&self, flow: &Flow, nodes: &Nodes, store: &Store) -> f64 {
        let (rope, alongs) = (&self.ropes[flow.rope], self.alongs(flow));
        if store.strand(rope.body).elasticity.is_none() {
            return 1.0;
        }
        let [before, after] = [flow.particle.saturating_sub(1), (flow.particle + 1).min(alongs.len() - 1)];
        let at = |particle: usize| nodes.position[rope.first_node + particle];
        let length = at(before).distance(at(flow.particle)) + at(flow.particle).distance(at(after));
        (length / (alongs[after] - alongs[before])).at_least(1.0)
    }

    /// The length of rope between a flow and its stop on one side.
    fn clearance(&self, flow: &Flow, side: usize) -> f64 {
        let alongs = self.alongs(flow);
        flow.stops[side].map_or(f64::INFINITY, |stop| (alongs[stop.particle] - alongs[flow.particle]).abs())
    }

    /// Whether a bead would run off a loose end in this substep.
    fn is_leaving(&self, flow: &Flow, nodes: &Nodes, ctx: &StepContext) -> bool {
        let travel = nodes.velocity[flow.node as usize].x / flow.stretch * ctx.h;
        [-travel, travel].into_iter().enumerate().any(|(side, closing)| {
            flow.stops[side].is_some_and(|stop| stop.is_loose)
                && self.clearance(flow, side) - closing.at_least(0.0) < FALLS_OFF * ctx.store.settings.bead_gap()
        })
    }

    /// Returns the range of arc lengths that its limit allows.
    fn prepare_bead(
        &self,
        flow: &Flow,
        joint: &JointData,
        rows: &mut [Row],
        nodes: &Nodes,
        penalties: &Penalties,
        ctx: &StepContext,
    ) -> [f64; 2] {
        let JointKindData::Bead { friction, origin } = joint.kind else { return flow.range };
        let (along, speed) = (self.alongs(flow)[flow.particle], nodes.velocity[flow.node as usize].x);
        let bound = f64::from(friction) * self.load_across(flow, DVec2::new(rows[0].impulse, rows[1].impulse), nodes);
        rows[FRICTION].jacobian[0] = DVec2::X;
        rows[FRICTION].set_bounded_target(0.0, penalties.rigid, bound, speed);

        let limits = joint.options.limit.unwrap_or([f32::NEG_INFINITY, f32::INFINITY]).map(|it| origin + f64::from(it));
        let rooms = [0, 1].map(|side| (self.clearance(flow, side) - ctx.store.settings.bead_gap()).at_least(0.0));
        let pace = flow.stretch / ctx.h;
        for (side, away) in [(0, DVec2::X), (1, -DVec2::X)] {
            let (row, gap) = (&mut rows[LIMITS[side]], away.x * (along - limits[side]));
            if gap.is_finite() {
                row.jacobian[0] = away;
                row.set_target(-gap.at_least(0.0) * pace, penalties.rigid, ONE_SIDED);
                let back = BAUMGARTE * (-gap).between(0.0, rooms[1 - side]) * pace;
                row.add_correction(back.at_most(ctx.store.settings.max_push().into()));
            } else {
                row.disable();
            }
            // Two beads need only one row between them.
            let is_bead = |other: usize| matches!(self.all[other].role, Role::Bead { .. });
            let row = &mut rows[STOPS[side]];
            if flow.stops[side].is_some_and(|stop| !stop.is_loose && (side == 1 || !stop.flow.is_some_and(is_bead))) {
                (row.jacobian[0], row.jacobian[1 + side]) = (away, -away);
                row.set_target(-rooms[side] * pace, penalties.rigid, ONE_SIDED);
            } else {
                row.disable();
            }
        }
        for index in [FRICTION].into_iter().chain(STOPS).chain(LIMITS) {
            if rows[index].is_disabled() {
                rows[index].disable();
            } else {
                rows[index].guess_state(&nodes.velocity, tolerance(ctx));
            }
        }
        match joint.options.motor {
            Some(motor) => {
                let (speed, bound) = (f64::from(motor.speed) * flow.stretch, greatest(motor.max, penalties, ctx));
                set_motor(&mut rows[slot::MOTOR], 1.0, speed, bound, penalties);
            }
            None => rows[slot::MOTOR].disable(),
        }
        [limits[0].at_most(along), limits[1].at_least(along)]
    }

    /// The part of a bead's impulse that is across the rope. In a kink that is along the line that halves it.
    fn load_across(&self, flow: &Flow, impulse: DVec2, nodes: &Nodes) -> f64 {
        let node = self.ropes[flow.rope].first_node + flow.particle;
        let direction = |start: usize| (nodes.position[start + 1] - nodes.position[start]).normalized();
        let tangent = [node - 1, node].into_iter().filter_map(direction).sum::<DVec2>();
        Some(tangent)
            .filter(|tangent| tangent.length_squared() > 1e-6)
            .and_then(DVec2::normalized)
            .map_or(impulse.length(), |tangent| tangent.cross(impulse).abs())
    }

    fn prepare_winch(&self, flow: &Flow, reel: Reel, rows: &mut [Row], penalties: &Penalties, ctx: &StepContext) {
        let is_elastic = ctx.store.strand(self.ropes[flow.rope].body).elasticity.is_some();
        let is_bounded = reel.speed > 0.0 && (reel.max_force.is_finite() || !is_elastic);
        let bound = if is_bounded { greatest(reel.max_force, penalties, ctx) } else { f64::INFINITY };
        let [motor, pawl, ..] = rows else { return };
        let load = motor.impulse + pawl.impulse;
        set_motor(motor, reel.inward(), reel.speed * flow.stretch, bound, penalties);
        if is_bounded {
            pawl.jacobian[0] = motor.jacobian[0];
            pawl.set_target(0.0, penalties.rigid, ONE_SIDED);
            pawl.state = if load > bound { State::Free } else { State::AtLower };
        }
    }

    /// Whether a rope has a winch that is getting its way.
    pub fn is_winding(&self, body: BodyIndex, rows: &[Row]) -> bool {
        self.all.iter().any(|flow| self.ropes[flow.rope].body == body && flow.running_winch(rows).is_some())
    }

    /// Moves the anchors of the beads to where their particles now are on the rope, once that has been written back.
    /// Those that have fallen off join the `broken` joints.
    pub fn save_beads(&self, store: &mut Store, broken: &mut Vec<JointIndex>) {
        for flow in &self.all {
            if let Role::Bead { joint, is_off } = flow.role {
                store.joints[joint].anchors[0].along =
                    store.strand(self.ropes[flow.rope].body).particles[flow.particle].along;
                broken.extend((is_off && !store.joints[joint].is_overloaded()).then_some(joint));
            }
        }
    }
}

/// The greatest impulse of a motor.
fn greatest(max_force: f32, penalties: &Penalties, ctx: &StepContext) -> f64 {
    let (slop, substep) = (f64::from(ctx.store.settings.slop()), f64::from(ctx.store.settings.substep()));
    let stall = (penalties.mass + penalties.load) * STALL_SLOPS * slop / (substep * substep);
    ctx.h * if max_force.is_finite() { max_force.into() } else { stall }
}

/// It is guessed to get its way unless it did not in the last substep. A guess by speed would have each change of speed
/// try the greatest force first, and the dampers would keep the stiffness that this calls for.
fn set_motor(row: &mut Row, sign: f64, speed: f64, bound: f64, penalties: &Penalties) {
    row.jacobian[0] = DVec2::X * sign;
    row.set_target(speed, penalties.rigid, [-bound, bound]);
    row.impulse = row.impulse.between(-bound, bound);
    row.set_state_for(if row.is_saturated() { bound.copysign(row.impulse) } else { 0.0 });
}
