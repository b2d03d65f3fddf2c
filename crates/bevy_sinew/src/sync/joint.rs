//! Joints.

use bevy::prelude::*;
use sinew::{JointDef, JointId, Thing};

use super::context::{Context, End};
use crate::components::{Joint, JointDisabled, JointKind, Spring, Tie};
use crate::vector::ToSinew;

#[derive(Clone, Debug)]
pub(crate) struct MadeJoint {
    pub id: JointId,
    ties: [sinew::Tie; 2],
    anchors: Anchors,
    /// Its ends in this are always the world, so that it holds no entity.
    given: Joint,
}

/// All that says where a joint holds its ends.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Anchors {
    shared: Option<Vec2>,
    /// Each times the scale of its end.
    local: [Option<Vec2>; 2],
}

fn is_strand(end: &End) -> bool {
    matches!(end.tie, sinew::Tie::Thing(Thing::Rope(_) | Thing::Soft(_)))
}

impl Anchors {
    fn of(joint: &Joint, ends: [End; 2]) -> Self {
        let scaled = |anchor: Option<Vec2>, end: End| anchor.map(|anchor| anchor * end.scale);
        Self {
            shared: joint.anchor,
            local: [scaled(joint.local_anchor1, ends[0]), scaled(joint.local_anchor2, ends[1])],
        }
    }

    /// The two points in the world as things stand, and in the frames of the ends if both have one.
    fn points(self, ends: [End; 2]) -> ([sinew::Vec2; 2], Option<[sinew::Vec2; 2]>) {
        let local = [0, 1].map(|side| {
            let is_rigid = ends[side].tie != sinew::Tie::World && !is_strand(&ends[side]);
            self.local[side].or((is_rigid && self.shared.is_none()).then_some(Vec2::ZERO)).map(Vec2::to_sinew)
        });
        let own =
            [0, 1].map(|side| local[side].map(|it| ends[side].pose.to_world(it)).or(self.shared.map(Vec2::to_sinew)));
        let fallback = ends[usize::from(ends[1].tie != sinew::Tie::World)].pose.position;
        let points = [0, 1].map(|side| own[side].or(own[1 - side]).unwrap_or(fallback));
        let framed = [0, 1].map(|side| local[side].unwrap_or_else(|| ends[side].pose.to_local(points[side])));
        (points, (!ends.iter().any(is_strand)).then_some(framed))
    }
}

fn holds_points(kind: JointKind) -> bool {
    !matches!(kind, JointKind::Gear | JointKind::Servo)
}

pub(super) fn sync(cx: &mut Context, made: &mut Option<Box<MadeJoint>>) {
    let joint = cx.entity.get::<Joint>().filter(|_| !cx.entity.contains::<JointDisabled>());
    let wanted = joint.and_then(|joint| match [cx.end(joint.body1), cx.end(joint.body2)] {
        _ if joint.kind == JointKind::Drag && joint.body1 != Tie::World => {
            cx.faults.note("Joint: a drag pulls against the world, so its body1 must be Tie::World");
            None
        }
        [Some(first), Some(second)] => Some((joint, [first, second])),
        _ => None,
    });
    let is_outdated = |made: &mut Box<MadeJoint>| {
        wanted.is_none_or(|(joint, ends)| joint.kind != made.given.kind || ends.map(|end| end.tie) != made.ties)
    };
    if let Some(old) = made.take_if(is_outdated) {
        _ = cx.engine.remove(old.id);
    }
    let Some((joint, ends)) = wanted else { return };

    let anchors = Anchors::of(joint, ends);
    if made.is_none() {
        let id = cx.faults.check("Joint", cx.engine.add_joint(def(joint, ends, anchors).user_data(cx.order)));
        let (ties, given) = (ends.map(|end| end.tie), Joint::new(joint.kind, Tie::World, Tie::World));
        *made = id.map(|id| Box::new(MadeJoint { id, ties, anchors, given }));
    }
    let Some(made) = made else { return };
    let (Ok(mut view), faults) = (cx.engine.joint_mut(made.id), &mut cx.faults) else { return };
    faults.set("Joint", &mut made.anchors, anchors, |anchors| match anchors.points(ends) {
        _ if !holds_points(joint.kind) => Ok(()),
        (_, Some(framed)) => view.set_local_anchors(framed),
        (points, None) => view.set_anchors(points),
    });

    macro_rules! set {
        ($($field:ident: $value:pat => $call:expr),* $(,)?) => {$(
            faults.set("Joint", &mut made.given.$field, joint.$field, |$value| $call);
        )*};
    }
    /// For a setting that the engine always has, so that `None` leaves it as it is.
    macro_rules! set_some {
        ($($field:ident: $value:pat => $call:expr),* $(,)?) => {
            set!($($field: value => value.map_or(Ok(()), |$value| $call)),*)
        };
    }
    set_some! {
        axis: it => view.set_local_axis(it.to_sinew()),
        reference_angle: it => view.set_reference_angle(it),
        ratio: it => view.set_ratio(it),
        pulleys: it => view.set_pulleys(it.map(Vec2::to_sinew)),
        length: it => view.set_length(it),
        target: it => view.set_target(it.to_sinew()),
        target_angle: it => view.set_target_angle(it),
        max_force: it => view.set_max_force(it),
        max_torque: it => view.set_max_torque(it),
        friction: it => view.set_friction(it),
    };
    set! {
        limits: it => view.set_limit(it),
        motor: it => view.set_motor(it.map(|motor| sinew::Motor::new(motor.speed, motor.max))),
        spring: it => view.set_spring(it.map(Spring::to_sinew)),
        spring_target: it => view.set_spring_target(it),
        softness: it => view.set_softness(it.map(Spring::to_sinew)),
        linear_softness: it => view.set_linear_softness(it.map(Spring::to_sinew)),
        angular_softness: it => view.set_angular_softness(it.map(Spring::to_sinew)),
        strength: it => view.set_strength(it),
        torque_strength: it => view.set_torque_strength(it),
        exact: it => view.set_exact(it),
        collide: it => view.set_collide(it),
    }
}

/// The definition of a joint, with only what its kind can't do without.
fn def(joint: &Joint, ends: [End; 2], anchors: Anchors) -> JointDef {
    let ([a, b], (points @ [from, to], framed)) = (ends.map(|end| end.tie), anchors.points(ends));
    // A rope or a soft body is held at its nearest place, so a single point is that of the other end.
    let at = points[usize::from(is_strand(&ends[0]) || !is_strand(&ends[1]))];
    let axis = |default: Vec2| ends[0].pose.rotation * joint.axis.unwrap_or(default).to_sinew();
    let (ratio, max_force) = (joint.ratio.unwrap_or(1.0), joint.max_force.unwrap_or(f32::INFINITY));
    let def = match joint.kind {
        JointKind::Revolute => JointDef::pivot(a, b, at),
        JointKind::Distance => JointDef::distance(a, b, from, to),
        JointKind::Prismatic => JointDef::slider(a, b, at, axis(Vec2::X)),
        JointKind::Fixed => JointDef::weld(a, b, at),
        JointKind::Wheel => JointDef::wheel(a, b, at, axis(Vec2::Y)),
        JointKind::Gear => JointDef::gear(a, b, ratio),
        JointKind::Servo => JointDef::servo(a, b, max_force, joint.max_torque.unwrap_or(f32::INFINITY)),
        JointKind::Pulley => {
            let [first, second] = joint.pulleys.unwrap_or_default().map(Vec2::to_sinew);
            JointDef::pulley(a, b, [from, first, second, to], ratio)
        }
        JointKind::Drag => return JointDef::drag(b, to, max_force),
        JointKind::Bead => JointDef::bead(a, b, at),
    };
    match framed.filter(|_| holds_points(joint.kind)) {
        Some([first, second]) => def.local_anchors(first, second),
        None => def,
    }
}
