//! Touches of strands. In a system each is measured anew in each substep, and has a line for its normal and the next
//! for friction.

use super::line::Line;
use super::nodes::{NOWHERE, Nodes};
use super::{Env, Holder, Weights};
use crate::collision::{Placed, Probe, Sides, Stretch};
use crate::dynamics::{ContactData, NONE, Touch};
use crate::math::{DVec2, dvec2};

/// How a touch acts on nodes. The velocity of its point against its surface is `Σ share·velocity + spin × arm`.
#[derive(Clone, Copy)]
pub(super) struct Grasp {
    pub nodes: [u32; 3],
    pub shares: [f64; 3],
    /// The node of the rigid side's spin, if there is one.
    pub spinner: u32,
    pub arm: DVec2,
}

pub(super) struct TouchRow {
    /// The contact's place, and the touch's among those of the contact.
    pub contact: u32,
    pub index: u32,
    pub line: usize,
    /// The frame and the piece of the side that is rigid, if one is.
    frame: u32,
    piece: u32,
    /// A node; a vertex, if the point is the rigid side's.
    point: u32,
    /// The nodes before, of and after the link; `NONE` if the surface is the rigid side's.
    stretch: [u32; 4],
    sides: Sides,
    reach: f64,
    pub friction: f64,
    pub surface_speed: f64,
    pub normal: DVec2,
    pub separation: f64,
    /// Along the normal and across it, in the last substep.
    pub impulses: DVec2,
    pub total: f64,
}

impl TouchRow {
    #[inline(always)]
    pub fn new(place: [u32; 2], contact: &ContactData, touch: &Touch, holders: [Holder; 2], env: &Env) -> Self {
        let (own, other) = (usize::from(touch.side), 1 - usize::from(touch.side));
        let stretch = match holders[other] {
            Holder::Frame(_) => [NONE; 4],
            Holder::Strand(first) => {
                let indices = env.store.strand(contact.bodies[other]).stretch_indices(touch.link as usize);
                std::array::from_fn(|k| first + indices[k] as u32)
            }
        };
        Self {
            contact: place[0],
            index: place[1],
            line: 0,
            frame: if let Holder::Frame(frame) = holders[0] { frame } else { NONE },
            piece: contact.pieces[0],
            point: if let Holder::Strand(first) = holders[own] { first + touch.point } else { touch.point },
            stretch,
            sides: touch.sides,
            reach: touch.reach.into(),
            friction: contact.friction.into(),
            surface_speed: contact.blend.surface_speed.into(),
            normal: touch.normal.double(),
            separation: touch.separation.into(),
            impulses: dvec2(touch.impulse.into(), touch.friction_impulse.into()),
            total: 0.0,
        }
    }

    /// Those of its [`Grasp`], with the spinner last.
    #[inline(always)]
    pub fn nodes(&self, nodes: &Nodes) -> [u32; 4] {
        let [_, start, end, _] = self.stretch;
        match nodes.frames.get(self.frame as usize) {
            None => [start, end, self.point, NOWHERE],
            Some(frame) if start == NONE => [frame.node, NOWHERE, self.point, frame.node + 1],
            Some(frame) => [start, end, frame.node, frame.node + 1],
        }
    }

    #[inline(always)]
    fn probe_link(&self, point: DVec2, nodes: &Nodes, env: &Env) -> Probe {
        let at = |k: usize| nodes.position[self.stretch[k] as usize];
        let stretch = Stretch { before: at(0), start: at(1), end: at(2), after: at(3) };
        stretch.probe(point, self.normal, self.sides, env.margin)
    }

    /// Brings its normal and separation up to date, and returns its grasp if it is to act.
    #[inline(always)]
    pub fn measure(&mut self, nodes: &Nodes, env: &Env) -> Option<Grasp> {
        let (probe, arm) = match self.frame {
            NONE => (self.probe_link(nodes.position[self.point as usize], nodes, env), DVec2::ZERO),
            _ => self.probe_rigid(nodes, env)?,
        };
        (self.normal, self.separation) = (probe.normal, probe.distance - self.reach);
        let [a, b, c, spinner] = self.nodes(nodes);
        probe.live.then_some(Grasp { nodes: [a, b, c], shares: [probe.share - 1.0, -probe.share, 1.0], spinner, arm })
    }

    /// The probe, and the arm of the rigid side: reversed, if that is the surface.
    fn probe_rigid(&self, nodes: &Nodes, env: &Env) -> Option<(Probe, DVec2)> {
        let (frame, piece) = (&nodes.frames[self.frame as usize], &env.store.pieces[self.piece]);
        let origin = frame.origin(env.store.bodies[frame.body].local_centre);
        let placed = Placed { convex: piece.convex()?, seams: piece.seams(), origin, rotation: frame.rotation };
        if self.stretch[0] == NONE {
            let point = nodes.position[self.point as usize];
            let probe = placed.probe(point, self.normal);
            return Some((probe, frame.centre - (point - probe.normal * probe.distance)));
        }
        let vertex = placed.vertex(self.point as usize);
        let probe = self.probe_link(vertex, nodes, env);
        let arm = vertex - probe.normal * f64::from(placed.convex.radius) - frame.centre;
        Some((Probe { live: probe.live && placed.admits(self.point as usize, -probe.normal), ..probe }, arm))
    }

    /// Sets its lines up for a direct solve. Friction is bounded by the load of the substep before.
    #[inline(always)]
    pub fn aim(&mut self, lines: &mut [Line], nodes: &Nodes, weights: &Weights, env: &Env) {
        let Some(Grasp { shares: [a, b, c], arm, .. }) = self.measure(nodes, env) else {
            return lines[..2].iter_mut().for_each(Line::idle);
        };
        for (line, direction) in lines.iter_mut().zip([self.normal, self.normal.perp()]) {
            line.jacobian = [direction * a, direction * b, direction * c, dvec2(arm.cross(direction), 0.0)];
        }
        weights.keep_apart(&mut lines[0], self.separation, env);
        let bound = self.friction * lines[0].impulse;
        lines[1].resist(-self.surface_speed, weights.contact, bound, &nodes.velocity);
    }

    /// Ends a substep of a direct solve.
    pub fn tally(&mut self, lines: &[Line]) {
        self.impulses = dvec2(lines[0].impulse, lines[1].impulse);
        self.total += self.impulses.x;
    }
}
