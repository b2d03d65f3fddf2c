//! Touches of strands, measured anew in each substep. Each has a line for its normal and the next for friction.

use super::line::Line;
use super::nodes::{NOWHERE, Nodes, on_link, on_rigid};
use super::{Env, Holder, Weights};
use crate::collision::{Placed, Probe, Sides, Stretch};
use crate::dynamics::{ContactData, NONE, Touch};
use crate::math::DVec2;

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
    pub total: f64,
}

impl TouchRow {
    /// The row, and the nodes of its surface and of its point.
    pub fn new(
        place: [u32; 2],
        contact: &ContactData,
        touch: &Touch,
        holders: [Holder; 2],
        nodes: &Nodes,
        env: &Env,
    ) -> (Self, [u32; 4]) {
        let (own, other) = (usize::from(touch.side), 1 - usize::from(touch.side));
        let (point, [point_a, point_b]) = match holders[own] {
            Holder::Frame(frame) => (touch.point, nodes.frames[frame as usize].nodes()),
            Holder::Strand(first) => (first + touch.point, [first + touch.point, NOWHERE]),
        };
        let (stretch, [surface_a, surface_b]) = match holders[other] {
            Holder::Frame(frame) => ([NONE; 4], nodes.frames[frame as usize].nodes()),
            Holder::Strand(first) => {
                let stretch = env
                    .store
                    .strand(contact.bodies[other])
                    .stretch_indices(touch.link as usize)
                    .map(|index| first + index as u32);
                (stretch, [stretch[1], stretch[2]])
            }
        };
        let row = Self {
            contact: place[0],
            index: place[1],
            line: 0,
            frame: if let Holder::Frame(frame) = holders[0] { frame } else { NONE },
            piece: contact.pieces[0],
            point,
            stretch,
            sides: touch.sides,
            reach: touch.reach.into(),
            friction: contact.friction.into(),
            surface_speed: contact.blend.surface_speed.into(),
            normal: touch.normal.double(),
            separation: touch.separation.into(),
            total: 0.0,
        };
        (row, [surface_a, surface_b, point_a, point_b])
    }

    #[inline(always)]
    fn probe_link(&self, point: DVec2, nodes: &Nodes, env: &Env) -> Probe {
        let at = |k: usize| nodes.position[self.stretch[k] as usize];
        Stretch { before: at(0), start: at(1), end: at(2), after: at(3) }.probe(
            point,
            self.normal,
            self.sides,
            env.margin,
        )
    }

    /// Points its two lines, and returns whether they are to act.
    #[inline(always)]
    pub fn measure(&mut self, lines: &mut [Line], nodes: &Nodes, env: &Env) -> bool {
        let probe = if self.frame == NONE {
            let probe = self.probe_link(nodes.position[self.point as usize], nodes, env);
            point_both(lines, probe.normal, |direction| (on_link(probe.share, -direction), [direction, DVec2::ZERO]));
            probe
        } else {
            let Some(probe) = self.measure_with_rigid(lines, nodes, env) else { return false };
            probe
        };
        (self.normal, self.separation) = (probe.normal, probe.distance - self.reach);
        probe.live
    }

    fn measure_with_rigid(&self, lines: &mut [Line], nodes: &Nodes, env: &Env) -> Option<Probe> {
        let (frame, piece) = (&nodes.frames[self.frame as usize], &env.store.pieces[self.piece]);
        let origin = frame.origin(env.store.bodies[frame.body].local_centre);
        let placed = Placed { convex: piece.convex()?, seams: piece.seams(), origin, rotation: frame.rotation };
        if self.stretch[0] == NONE {
            let point = nodes.position[self.point as usize];
            let probe = placed.probe(point, self.normal);
            let arm = point - probe.normal * probe.distance - frame.centre;
            point_both(lines, probe.normal, |direction| (on_rigid(arm, -direction), [direction, DVec2::ZERO]));
            return Some(probe);
        }
        let vertex = placed.vertex(self.point as usize);
        let probe = self.probe_link(vertex, nodes, env);
        let arm = vertex - probe.normal * f64::from(placed.convex.radius) - frame.centre;
        point_both(lines, probe.normal, |direction| (on_link(probe.share, -direction), on_rigid(arm, direction)));
        Some(Probe { live: probe.live && placed.admits(self.point as usize, -probe.normal), ..probe })
    }

    /// Sets its lines up for a direct solve. Friction is bounded by the load of the substep before.
    pub fn demand(&self, lines: &mut [Line], nodes: &Nodes, weights: &Weights, env: &Env) {
        weights.keep_apart(&mut lines[0], self.separation, env);
        let bound = self.friction * lines[0].impulse;
        lines[1].resist(-self.surface_speed, weights.rigid, bound, &nodes.velocity);
    }
}

#[inline(always)]
fn point_both(lines: &mut [Line], normal: DVec2, jacobian: impl Fn(DVec2) -> ([DVec2; 2], [DVec2; 2])) {
    for (line, direction) in lines[..2].iter_mut().zip([normal, normal.perp()]) {
        let (surface, point) = jacobian(direction);
        line.point(surface, point);
    }
}
