//! Where a joint's anchor sits: on a rigid body or on a link.

use super::nodes::{Nodes, on_link, on_rigid};
use super::{Env, Holder};
use crate::dynamics::Anchor;
use crate::math::{DVec2, Real, Rotation, dvec2};

/// What a joint's anchor is on.
#[derive(Clone, Copy)]
pub(super) enum Seat {
    Frame(u32),
    Link { nodes: [u32; 2], share: f64 },
}

/// A seat at some moment.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub point: DVec2,
    pub turn: f64,
    /// To the anchor from the centre, or from the link.
    pub arm: DVec2,
    /// On a link: the change of its angle for each move of its end.
    turning: DVec2,
}

impl Seat {
    pub fn new(holder: Holder, anchor: &Anchor, env: &Env) -> Self {
        match holder {
            Holder::Frame(frame) => Self::Frame(frame),
            Holder::Strand(first) => {
                let strand = env.store.strand(anchor.body);
                let (link, share) = strand.locate(anchor.along);
                Self::Link { nodes: [link, strand.after(link)].map(|particle| first + particle as u32), share }
            }
        }
    }

    #[inline(always)]
    pub fn nodes(self, nodes: &Nodes) -> [u32; 2] {
        match self {
            Self::Frame(frame) => nodes.frames[frame as usize].nodes(),
            Self::Link { nodes, .. } => nodes,
        }
    }

    /// Where it will be after `ahead` seconds at the present velocities. A plain knot needs no angle.
    #[inline(always)]
    pub fn place(self, anchor: &Anchor, nodes: &Nodes, ahead: f64, needs_angle: bool, env: &Env) -> Place {
        let [first, second] = self.nodes(nodes);
        let (first, second) = (nodes.velocity[first as usize] * ahead, nodes.velocity[second as usize] * ahead);
        match self {
            Self::Frame(frame) => {
                let (frame, body) = (&nodes.frames[frame as usize], &env.store.bodies[anchor.body]);
                let arm = frame.rotation * (anchor.local - body.local_centre);
                let arm = if second.x == 0.0 { arm } else { Rotation::from_wound(second.x) * arm }.double();
                let turn = body.angle - anchor.start_angle + f64::from(frame.turn) + second.x;
                Place { point: frame.centre + first + arm, turn, arm, turning: DVec2::ZERO }
            }
            Self::Link { nodes: [start, end], share } => {
                let (start, end) = (nodes.position[start as usize] + first, nodes.position[end as usize] + second);
                let (edge, local) = (end - start, anchor.local.double());
                if !needs_angle && local == DVec2::ZERO {
                    return Place { point: start.lerp(end, share), turn: 0.0, arm: local, turning: local };
                }
                let along = edge.normalized().unwrap_or(DVec2::X);
                let arm = along * local.x + along.perp() * local.y;
                let turn = if needs_angle { anchor.turned(libm::atan2(along.y, along.x), true) } else { 0.0 };
                Place {
                    point: start.lerp(end, share) + arm,
                    turn,
                    arm,
                    turning: edge.perp() / edge.length_squared().at_least(1e-30),
                }
            }
        }
    }

    #[inline(always)]
    pub fn spin(self, place: &Place, nodes: &Nodes) -> f64 {
        let [first, second] = self.nodes(nodes);
        let (first, second) = (nodes.velocity[first as usize], nodes.velocity[second as usize]);
        if matches!(self, Self::Frame(_)) { second.x } else { place.turning.dot(second - first) }
    }

    /// The Jacobian on its nodes of a push at the anchor and a twist about it.
    #[inline(always)]
    pub fn jacobian(self, place: &Place, push: DVec2, twist: f64) -> [DVec2; 2] {
        let [linear, angular] = on_rigid(place.arm, push);
        match self {
            Self::Frame(_) => [linear, dvec2(angular.x + twist, 0.0)],
            Self::Link { share, .. } => {
                let ([start, end], couple) = (on_link(share, push), place.turning * (angular.x + twist));
                [start - couple, end + couple]
            }
        }
    }
}
