//! The rigid move that places a compound, or a copy of one.

use crate::dynamics::{BodyData, BodyIndex, GROUND, JointData, JointKindData, MAX_ROWS, Store};
use crate::error::{Result, check};
use crate::math::{DVec2, Pose, Rotation, Vec2};

/// A point of a thing and its angle, by which it is placed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Frame {
    pub position: Vec2,
    pub angle: f64,
}

/// A turn and a shift that take a frame to a given place, and bodies along with it.
pub(crate) struct Move {
    from: Vec2,
    to: Pose,
    turn: f64,
}

impl Move {
    fn point(&self, point: Vec2) -> Vec2 {
        self.to.to_world(point - self.from)
    }

    pub fn body(&self, body: &mut BodyData) {
        let Some(strand) = &mut body.strand else {
            (body.centre, body.velocity) = (self.point(body.centre), self.to.rotation * body.velocity);
            body.angle += self.turn;
            (body.rotation, body.travel, body.turn) = (Rotation::from_wound(body.angle), Vec2::ZERO, 0.0);
            return;
        };
        let (sin, cos) = libm::sincos(self.turn);
        let turned = |vector: DVec2| vector * cos + vector.perp() * sin;
        for particle in &mut strand.particles {
            particle.position = self.to.position.double() + turned(particle.position - self.from.double());
            (particle.velocity, particle.warm_dv) = (turned(particle.velocity), turned(particle.warm_dv));
            particle.travel = Vec2::ZERO;
        }
        body.travel = Vec2::ZERO;
        body.summarise_strand();
    }

    /// Makes it a joint that was made in the new place.
    pub fn joint(&self, joint: &mut JointData) {
        for anchor in &mut joint.anchors {
            if anchor.body == GROUND {
                anchor.local = self.point(anchor.local);
            } else {
                anchor.start_angle += self.turn;
            }
        }
        match &mut joint.kind {
            JointKindData::Slider { axis } | JointKindData::Wheel { axis } => *axis = self.to.rotation * *axis,
            JointKindData::Servo { offset, .. } => *offset = self.to.rotation * *offset,
            JointKindData::Pulley { pulleys, .. } => *pulleys = pulleys.map(|pulley| self.point(pulley)),
            _ => {}
        }
        joint.impulses = [0.0; MAX_ROWS];
    }
}

impl Store {
    /// Checks a move of some bodies that takes the frame `from` to `position` and `angle`.
    pub fn plan_move<'a>(
        &self,
        mut bodies: impl Iterator<Item = &'a BodyData>,
        from: Frame,
        position: Vec2,
        angle: f32,
    ) -> Result<Move> {
        let position = self.settings.check_position("position", position)?;
        let turn = f64::from(check::finite("angle", angle)?) - from.angle;
        let shift = Move { from: from.position, to: Pose { position, rotation: Rotation::from_wound(turn) }, turn };
        bodies.try_for_each(|body| self.settings.check_position("position", shift.point(body.centre)).map(drop))?;
        Ok(shift)
    }

    /// Moves some bodies, with the joints that hold them to each other or to the world.
    pub fn move_bodies(&mut self, bodies: &[BodyIndex], shift: &Move) {
        self.joints_among(bodies).into_iter().for_each(|joint| shift.joint(&mut self.joints[joint]));
        for &body in bodies {
            match self.bodies[body].strand {
                Some(_) => self.reinsert_body(body, |data| shift.body(data)),
                None => self.teleport_body(body, |data| shift.body(data)),
            }
        }
    }
}
