//! Rope that runs through a particle: that of a bead, or the end at which a winch works.
//!
//! Such a particle is an Eulerian-on-Lagrangian node (Sueda, Jones, Levin and Pai, 2011). Besides its position it has
//! an arc length `s`, whose speed is one more unknown of the system: a *flow*. The link before it grows at `ṡ`, and the
//! link after it shrinks as fast, so a link's row becomes
//!
//! ```text
//! d·Δv − (ṡ_end − ṡ_start) = 0.
//! ```
//!
//! The force on `s` is the difference of the two tensions. A free bead therefore evens them out, and the kink in which
//! its load hangs travels with it. Whatever resists is a row on `ṡ` alone, in [`flow_rows`](super::flow_rows).

use std::ops::Range;

use super::StepContext;
use super::lanes::{SimdReal, Vector};
use super::matrix::Matrix;
use super::nodes::{DUMMY_NODE, Nodes};
use super::row::{Dofs, Row};
use super::strand::StrandSolver;
use crate::dynamics::{BodyIndex, Fixing, JointIndex, Reel, Store, Strand};
use crate::math::{DVec2, Real};

/// A flow pushes the particles ahead of it along the rope once its link is shorter than the first of these fractions of
/// a mean link, until they are as far apart as the second.
const CROWDED: f64 = 0.1;
const SPREAD: f64 = 0.2;
/// The fraction of the usual gap to which a bead may come to a loose end. It falls off a little before that.
const LOOSE_GAP: f64 = 0.4;

#[derive(Clone, Copy)]
pub(super) enum Role {
    Bead {
        joint: JointIndex,
        /// Whether it has run off a loose end in this step.
        is_off: bool,
    },
    Winch(Reel),
}

/// What a flow can't pass: a knot, an end, or another flow.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub particle: usize,
    /// Its index among the flows, if it is one.
    pub flow: Option<usize>,
    pub is_loose: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Flow {
    pub role: Role,
    /// Its index among the [`Flows::ropes`], and its particle in that.
    pub rope: usize,
    pub particle: usize,
    /// The node whose x is its speed. In a stretched rope that is `ṡ` times the `stretch`.
    pub node: u32,
    pub stretch: f64,
    /// Its first row, once it has any.
    pub row: Option<usize>,
    /// Toward the rope's start, and toward its end.
    pub stops: [Option<Stop>; 2],
    /// The arc lengths between which it must end this substep.
    pub range: [f64; 2],
    /// Where it ends this substep, while that is being worked out.
    next: f64,
}

/// A rope with flows.
pub(super) struct FlowRope {
    pub body: BodyIndex,
    /// Its index among the system's strands, and the node of its first particle.
    strand: usize,
    pub first_node: usize,
    /// Its range of the arc lengths.
    alongs: Range<usize>,
    mean_link: f64,
}

/// A link with a flow at one end or both.
struct FlowLink {
    strand: usize,
    link: usize,
    /// Its two particles, and their flows or [`DUMMY_NODE`].
    dofs: Dofs,
}

/// The flows of one system, in the order of their particles' nodes.
#[derive(Default)]
pub(super) struct Flows {
    pub all: Vec<Flow>,
    pub ropes: Vec<FlowRope>,
    links: Vec<FlowLink>,
    /// The arc length of each particle of the ropes.
    alongs: Vec<f64>,
    fixings: Vec<Fixing>,
}

impl Flows {
    pub fn clear(&mut self) {
        self.all.clear();
        self.ropes.clear();
        self.links.clear();
        self.alongs.clear();
    }

    /// Gives a node to each flow of the system's strand with this index, whose particles are the last nodes so far.
    pub fn add_rope(&mut self, body: BodyIndex, index: usize, nodes: &mut Nodes, ctx: &StepContext) {
        let (strand, first) = (ctx.store.strand(body), self.all.len());
        self.find_flows(body, ctx.store);
        if self.all.len() == first {
            return;
        }
        let (first_node, start) = (nodes.count() as usize - strand.particles.len(), self.alongs.len());
        self.alongs.extend(strand.particles.iter().map(|particle| particle.along));
        let mean_link = (self.alongs[self.alongs.len() - 1] - self.alongs[start]) / strand.link_count() as f64;
        self.ropes.push(FlowRope { body, strand: index, first_node, alongs: start..self.alongs.len(), mean_link });

        for own in first..self.all.len() {
            let neighbours =
                [own.checked_sub(1).filter(|&other| other >= first), Some(own + 1).filter(|&it| it < self.all.len())];
            for (side, other) in neighbours.into_iter().enumerate() {
                let is_at = |stop: Stop| other.filter(|&other| self.all[other].particle == stop.particle);
                self.all[own].stops[side] = self.all[own].stops[side].map(|stop| Stop { flow: is_at(stop), ..stop });
            }
            let particle = self.all[own].particle;
            let before = neighbours[0].map(|other| self.all[other]).filter(|other| other.particle + 1 == particle);
            let speed = match particle.checked_sub(1) {
                Some(link) => growth(strand, link) + before.map_or(0.0, |flow| nodes.velocity[flow.node as usize].x),
                None => -growth(strand, 0),
            };
            self.all[own].node = nodes.count();
            nodes.push(DVec2::ZERO, DVec2::X * speed, DVec2::ZERO, strand.particles[particle].mass);
        }
    }

    /// A bead that has no particle of its own, as on a rope that woke in this step, is left as a plain pivot.
    fn find_flows(&mut self, body: BodyIndex, store: &Store) {
        let (strand, rope) = (store.strand(body), self.ropes.len());
        store.list_fixings(body, &mut self.fixings);
        let (fixings, last) = (&self.fixings, strand.link_count());
        let flow = |role, particle, stops| {
            let (node, range) = (DUMMY_NODE, [0.0; 2]);
            Flow { role, rope, particle, node, stretch: 1.0, row: None, stops, range, next: 0.0 }
        };
        let stop = |particle, is_loose| Stop { particle, flow: None, is_loose };
        let winch = |reel: Reel| {
            let particle = if reel.at_end { last } else { 0 };
            let mut inner = fixings.iter().filter(|fixing| fixing.along != strand.particles[particle].along);
            let nearest = if reel.at_end { inner.next_back() } else { inner.next() };
            let bead = nearest
                .filter(|fixing| fixing.bead.is_some())
                .and_then(|fixing| strand.inner_particle_at(fixing.along));
            let bead = bead.map(|particle| stop(particle, false));
            flow(Role::Winch(reel), particle, if reel.at_end { [bead, None] } else { [None, bead] })
        };
        self.all.extend(strand.reel.filter(|reel| !reel.at_end).map(winch));
        for (index, fixing) in fixings.iter().enumerate() {
            let (Some(joint), Some(particle)) = (fixing.bead, strand.inner_particle_at(fixing.along)) else { continue };
            let [low, high] = [index.wrapping_sub(1), index + 1]
                .map(|other| fixings.get(other).map(|fixing| strand.particle_near(fixing.along)));
            if low != Some(particle) && high != Some(particle) {
                let stops = [stop(low.unwrap_or(0), low.is_none()), stop(high.unwrap_or(last), high.is_none())];
                self.all.push(flow(Role::Bead { joint, is_off: false }, particle, stops.map(Some)));
            }
        }
        self.all.extend(strand.reel.filter(|reel| reel.at_end).map(winch));
    }

    /// Adds to the system's `pairs` those that the links of its flows couple.
    pub fn register_links(&mut self, pairs: &mut Vec<[u32; 2]>, first: u32, nodes: &Nodes) {
        for (index, flow) in self.all.iter().enumerate() {
            let rope = &self.ropes[flow.rope];
            let flow_at = |other: usize, particle: usize| {
                self.all.get(other).filter(|other| other.rope == flow.rope && other.particle == particle)
            };
            let before = flow.particle.checked_sub(1).filter(|&link| flow_at(index.wrapping_sub(1), link).is_none());
            let next = flow_at(index + 1, flow.particle + 1).map_or(DUMMY_NODE, |next| next.node);
            let after = (flow.particle + 1 < rope.alongs.len()).then_some((flow.particle, [flow.node, next]));
            for (link, [start, end]) in before.map(|link| (link, [DUMMY_NODE, flow.node])).into_iter().chain(after) {
                let particle = (rope.first_node + link) as u32;
                let mut dofs = Dofs::new([particle, particle + 1, start, end], nodes);
                dofs.register(pairs, first);
                self.links.push(FlowLink { strand: rope.strand, link, dofs });
            }
        }
    }

    /// The index of the flow of the particle with this node.
    pub fn find(&self, node: u32) -> Option<usize> {
        self.all.binary_search_by_key(&(node as usize), |flow| self.ropes[flow.rope].first_node + flow.particle).ok()
    }

    /// The arc lengths of the particles of a flow's rope.
    pub fn alongs(&self, flow: &Flow) -> &[f64] {
        &self.alongs[self.ropes[flow.rope].alongs.clone()]
    }

    /// Tells one lane's links their lengths at rest.
    pub fn set_lengths<N: SimdReal>(&self, lane: usize, strands: &mut [StrandSolver<N>]) {
        self.ropes.iter().for_each(|rope| strands[rope.strand].set_lengths(lane, &self.alongs[rope.alongs.clone()]));
    }

    /// Tells them how fast they grow at these velocities.
    pub fn set_growth<N: SimdReal>(&self, lane: usize, strands: &mut [StrandSolver<N>], velocities: &[DVec2]) {
        for FlowLink { strand, link, dofs } in &self.links {
            let [_, _, start, end, ..] = dofs.nodes.map(|node| velocities[node as usize].x);
            strands[*strand].set_growth(lane, *link, end - start);
        }
    }

    /// The same for the velocities that the corrections caused.
    pub fn set_correction_growth<N: SimdReal>(
        &self,
        lane: usize,
        strands: &mut [StrandSolver<N>],
        corrections: &[DVec2],
    ) {
        for FlowLink { strand, link, dofs } in &self.links {
            let [_, _, start, end, ..] = dofs.nodes.map(|node| corrections[node as usize].x);
            strands[*strand].set_correction_growth(lane, *link, end - start);
        }
    }

    /// Adds what the flows have to do with their links' rows, whose other terms the strands have added.
    pub fn assemble<N: SimdReal>(
        &self,
        lane: usize,
        strands: &[StrandSolver<N>],
        matrix: &mut Matrix<N>,
        impulses: &mut [Vector<N>],
        first: u32,
        free: &[Vector<N>],
    ) {
        for FlowLink { strand, link, dofs } in &self.links {
            let (direction, law) = strands[*strand].link_law(lane, *link, free);
            let jacobian = [-direction, direction, DVec2::X, -DVec2::X];
            dofs.assemble::<2, N>(&jacobian, law, lane, matrix, impulses, first);
        }
    }

    /// The same for the impulses that the links' corrections alone ask for.
    pub fn assemble_correction<N: SimdReal>(
        &self,
        lane: usize,
        strands: &[StrandSolver<N>],
        impulses: &mut [Vector<N>],
        first: u32,
    ) {
        for FlowLink { strand, link, dofs } in &self.links {
            let impulse = strands[*strand].link_correction(*link).lane(lane);
            for (node, sign) in [(dofs.nodes[2], 1.0), (dofs.nodes[3], -1.0)] {
                if node != DUMMY_NODE {
                    impulses[(node - first) as usize].add_to_lane(lane, DVec2::X * (sign * impulse));
                }
            }
        }
    }

    /// Moves the rope through each flow, once the particles have moved. Rows give a little under load, so the ranges
    /// and the stops are enforced here: no link ever has less than no length.
    pub fn integrate(&mut self, rows: &[Row], nodes: &mut Nodes, ctx: &StepContext) {
        let gap = ctx.store.settings.bead_gap();
        for index in 0..self.all.len() {
            let flow = &self.all[index];
            let travel = flow.speed(rows, nodes) * ctx.h;
            self.all[index].next = self.bounded(flow, self.alongs(flow)[flow.particle] + travel, 0, gap);
        }
        for index in (0..self.all.len()).rev() {
            self.all[index].next = self.bounded(&self.all[index], self.all[index].next, 1, gap);
        }
        for flow in &self.all {
            self.alongs[self.ropes[flow.rope].alongs.start + flow.particle] = flow.next;
        }
        for flow in &self.all {
            let rope = &self.ropes[flow.rope];
            let (alongs, positions) = (&mut self.alongs[rope.alongs.clone()], &mut nodes.position[rope.first_node..]);
            for stop in flow.stops.iter().flatten() {
                make_way(flow.particle, stop.particle, rope.mean_link, alongs, positions);
            }
        }
    }

    /// An arc length, held back by what bounds a flow on one side.
    fn bounded(&self, flow: &Flow, along: f64, side: usize, gap: f64) -> f64 {
        let (alongs, sign) = (self.alongs(flow), [-1.0, 1.0][side]);
        let by_stop = flow.stops[side].map_or(f64::INFINITY, |stop| {
            let present = sign * (alongs[stop.particle] - alongs[flow.particle]);
            let place = stop.flow.map_or(alongs[stop.particle], |other| self.all[other].next);
            sign * place - present.at_most(if stop.is_loose { LOOSE_GAP * gap } else { gap })
        });
        sign * (sign * along).at_most(sign * flow.range[side]).at_most(by_stop)
    }

    /// Writes back the arc lengths of the system's strand with this index.
    pub fn save_rope(&self, index: usize, strand: &mut Strand) {
        let Ok(rope) = self.ropes.binary_search_by_key(&index, |rope| rope.strand) else { return };
        let alongs = &self.alongs[self.ropes[rope].alongs.clone()];
        for (index, (particle, &along)) in strand.particles.iter_mut().zip(alongs).enumerate() {
            (particle.along, particle.length) = (along, alongs.get(index + 1).map_or(0.0, |next| next - along));
        }
    }
}

/// How fast the ends of a link part.
fn growth(strand: &Strand, link: usize) -> f64 {
    let [start, end] = [&strand.particles[link], &strand.particles[link + 1]];
    (end.position - start.position).normalized().map_or(0.0, |direction| direction.dot(end.velocity - start.velocity))
}

/// Spreads the particles that a flow has come too near, toward a stop, over the rope ahead. That takes no force, so a
/// bead may pass any number of links in a step.
fn make_way(flow: usize, stop: usize, mean_link: f64, alongs: &mut [f64], positions: &mut [DVec2]) {
    let (ahead, sign) =
        (|count: usize| if stop > flow { flow + count } else { flow - count }, stop as f64 - flow as f64);
    let distance = |count: usize| (alongs[ahead(count)] - alongs[flow]) * sign.signum();
    if distance(1) >= CROWDED * mean_link {
        return;
    }
    let most = stop.abs_diff(flow);
    let count = (2..most).find(|&count| distance(count) >= SPREAD * mean_link * count as f64).unwrap_or(most);
    for moved in 1..count {
        let fraction = moved as f64 / count as f64;
        alongs[ahead(moved)] = alongs[flow] + fraction * (alongs[ahead(count)] - alongs[flow]);
        positions[ahead(moved)] = positions[flow].lerp(positions[ahead(count)], fraction);
    }
}
