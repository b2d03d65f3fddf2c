//! Where a joint's anchor sits: on a rigid body or on a link.

use super::nodes::{Nodes, on_link, on_rigid};
use super::{BodyRef, StepContext};
use crate::dynamics::Anchor;
use crate::math::{DVec2, Real, Rotation, dvec2};

/// What a joint's anchor is on.
#[derive(Clone, Copy)]
pub(super) enum SolverAnchor {
    RigidBody(u32),
    Link { nodes: [u32; 2], fraction: f64 },
}

/// An anchor at some moment.
#[derive(Clone, Copy)]
pub(super) struct AnchorPose {
    pub point: DVec2,
    pub turn: f64,
    /// To the anchor from the centre, or from the link.
    pub arm: DVec2,
    /// On a link: the change of its angle for each move of its end.
    angle_gradient: DVec2,
}

impl SolverAnchor {
    pub fn new(body_ref: BodyRef, anchor: &Anchor, ctx: &StepContext) -> Self {
        match body_ref {
            BodyRef::RigidBody(rigid) => Self::RigidBody(rigid),
            BodyRef::Strand(first) => {
                let strand = ctx.store.strand(anchor.body);
                let (link, fraction) = strand.locate(anchor.along);
                Self::Link { nodes: [link, strand.after(link)].map(|particle| first + particle as u32), fraction }
            }
        }
    }

    #[inline(always)]
    pub fn nodes(self, nodes: &Nodes) -> [u32; 2] {
        match self {
            Self::RigidBody(rigid) => nodes.rigid_bodies[rigid as usize].nodes(),
            Self::Link { nodes, .. } => nodes,
        }
    }

    /// Where it will be after `ahead` seconds at the present velocities. A plain pivot needs no angle.
    #[inline(always)]
    pub fn pose(self, anchor: &Anchor, nodes: &Nodes, ahead: f64, needs_angle: bool, ctx: &StepContext) -> AnchorPose {
        let [first, second] = self.nodes(nodes);
        let (first, second) = (nodes.velocity[first as usize] * ahead, nodes.velocity[second as usize] * ahead);
        match self {
            Self::RigidBody(rigid) => {
                let (rigid, body) = (&nodes.rigid_bodies[rigid as usize], &ctx.store.bodies[anchor.body]);
                let arm = rigid.rotation * (anchor.local - body.local_centre);
                let arm = if second.x == 0.0 { arm } else { Rotation::from_wound(second.x) * arm }.double();
                let turn = body.angle - anchor.start_angle + f64::from(rigid.turn) + second.x;
                AnchorPose { point: rigid.centre + first + arm, turn, arm, angle_gradient: DVec2::ZERO }
            }
            Self::Link { nodes: [start, end], fraction } => {
                let (start, end) = (nodes.position[start as usize] + first, nodes.position[end as usize] + second);
                let (edge, local) = (end - start, anchor.local.double());
                if !needs_angle && local == DVec2::ZERO {
                    return AnchorPose {
                        point: start.lerp(end, fraction),
                        turn: 0.0,
                        arm: local,
                        angle_gradient: local,
                    };
                }
                let along = edge.normalized().unwrap_or(DVec2::X);
                let arm = along * local.x + along.perp() * local.y;
                let turn = if needs_angle { anchor.turned(libm::atan2(along.y, along.x), true) } else { 0.0 };
                AnchorPose {
                    point: start.lerp(end, fraction) + arm,
                    turn,
                    arm,
                    angle_gradient: edge.perp() / edge.length_squared().at_least(1e-30),
                }
            }
        }
    }

    #[inline(always)]
    pub fn spin(self, pose: &AnchorPose, nodes: &Nodes) -> f64 {
        let [first, second] = self.nodes(nodes);
        let (first, second) = (nodes.velocity[first as usize], nodes.velocity[second as usize]);
        if matches!(self, Self::RigidBody(_)) { second.x } else { pose.angle_gradient.dot(second - first) }
    }

    /// The Jacobian on its nodes of a push at the anchor and a twist about it.
    #[inline(always)]
    pub fn jacobian(self, pose: &AnchorPose, force: DVec2, torque: f64) -> [DVec2; 2] {
        let [linear, angular] = on_rigid(pose.arm, force);
        match self {
            Self::RigidBody(_) => [linear, dvec2(angular.x + torque, 0.0)],
            Self::Link { fraction, .. } => {
                let ([start, end], couple) = (on_link(fraction, force), pose.angle_gradient * (angular.x + torque));
                [start - couple, end + couple]
            }
        }
    }
}
