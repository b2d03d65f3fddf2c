//! `[[joint]]`.

use schemars::JsonSchema;
use serde::Deserialize;
use sinew::{JointDef, Motor, Spring, Tie};

use super::builder::Builder;
use super::scope::{Item, Scope};
use super::size::Table;
use super::{Given, Point, Result};
use crate::cast::WORLD;

/// The keys that every kind of joint has.
const COMMON: [&str; 9] = ["name", "kind", "a", "b", "softness", "strength", "torque_strength", "exact", "collide"];

/// A joint between two things. Points are where they lie at the start.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct JointTable {
    /// What the rest of the scene and the trace call it.
    #[serde(rename = "name")]
    _name: Option<String>,
    /// What it does.
    kind: Kind,
    /// The name of the first thing. Default "world".
    a: Option<String>,
    /// The name of the second thing, or "world".
    #[serde(rename = "b")]
    _b: String,
    /// Where a pivot, slider, wheel, weld, drag or bead takes hold.
    at: Option<Point>,
    /// Where a distance joint holds `a`.
    from: Option<Point>,
    /// Where a distance joint holds `b`.
    to: Option<Point>,
    /// The direction in which a slider or a wheel travels. Default [1, 0] for a slider and [0, 1] for a wheel.
    axis: Option<Point>,
    /// Where it holds `a` and `b`, each in its own frame, in place of `at`, or of `from` and `to`.
    local_anchors: Option<[Point; 2]>,
    /// The axis of a slider or a wheel in the frame of `a`, in place of `axis`.
    local_axis: Option<Point>,
    /// The angle of `b` less that of `a` which it holds, or from which its angle counts. Default: as they start.
    reference_angle: Option<f32>,
    /// The length of a distance joint or of a pulley's cord. Default: as it starts.
    length: Option<f32>,
    /// A pulley's cord: a point on `a`, the two pulleys, and a point on `b`.
    path: Option<[Point; 4]>,
    /// Turns of `b` for a turn of `a` in a gear; the weight of the run to `b` in a pulley. Default 1.
    ratio: Option<f32>,
    /// The least and the greatest angle of a pivot, or travel of a slider, a wheel or a bead.
    limit: Option<[f32; 2]>,
    /// The least and the greatest length of a distance joint. Left out: a rod, unless it has a spring or a motor.
    range: Option<[f32; 2]>,
    /// Drives the angle, length or travel of `b` against `a`.
    motor: Option<MotorTable>,
    /// Pulls the angle or travel to `spring_target`, or the length to `length`.
    spring: Option<SpringTable>,
    /// The angle of a pivot, or the travel of a slider or a wheel, at which its spring rests. Default 0.
    spring_target: Option<f32>,
    /// Makes what it would hold rigidly give like a spring.
    softness: Option<SpringTable>,
    /// The softness with which a weld, a slider or a servo holds the position alone.
    linear_softness: Option<SpringTable>,
    /// The softness with which a weld, a slider or a servo holds the angle alone.
    angular_softness: Option<SpringTable>,
    /// The greatest force of a servo or a drag. Left out: no bound.
    max_force: Option<f32>,
    /// The greatest torque of a servo. Left out: no bound.
    max_torque: Option<f32>,
    /// A bead's coefficient of friction on its rope. Default 0.
    friction: Option<f32>,
    /// The force that breaks it. Left out: none does.
    strength: Option<f32>,
    /// The torque that breaks it. Left out: none does.
    torque_strength: Option<f32>,
    /// Whether it is solved directly, so that it does not give even by millimetres. No load needs that. Default false.
    exact: Option<bool>,
    /// Whether the two things still collide. Default false, but true for a pulley.
    collide: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "JointKind")]
enum Kind {
    /// A hinge.
    Pivot,
    /// A rod, a tether or a spring.
    Distance,
    /// `b` slides along an axis of `a` without turning.
    Slider,
    /// `b` turns freely, on a sprung axis of `a`.
    Wheel,
    /// The two move as one.
    Weld,
    /// `b` turns `ratio` times as far as `a`.
    Gear,
    /// Steers `b` to a pose against `a`, which the timeline may change.
    Servo,
    /// A cord over two fixed pulleys.
    Pulley,
    /// Pulls a point of `b` to a place, which the timeline may change.
    Drag,
    /// A point of `b` slides along the rope `a`.
    Bead,
}

/// A motor.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct MotorTable {
    /// Radians or metres a second. Default 0, which makes it a brake.
    speed: Option<f32>,
    /// Its greatest torque or force. Left out: no bound.
    max: Option<f32>,
}

/// A spring.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SpringTable {
    /// How often it swings in a second.
    hertz: f32,
    /// The damping ratio: 0 swings on, and 1 just stops it. Default 1.
    damping: Option<f32>,
}

impl From<MotorTable> for Motor {
    fn from(table: MotorTable) -> Self {
        Self::new(table.speed.unwrap_or(0.0), table.max.unwrap_or(f32::INFINITY))
    }
}

impl From<SpringTable> for Spring {
    fn from(table: SpringTable) -> Self {
        Self::new(table.hertz, table.damping.unwrap_or(1.0))
    }
}

impl Kind {
    fn own_keys(self) -> Vec<&'static str> {
        const DRIVE: &[&str] = &["limit", "motor", "spring", "spring_target"];
        const AXIS: &[&str] = &["axis", "local_axis"];
        const POSE: &[&str] = &["reference_angle", "linear_softness", "angular_softness"];
        let groups: &[&[&str]] = match self {
            Self::Pivot => &[&["at"], DRIVE, &["local_anchors", "reference_angle"]],
            Self::Distance => &[&["from", "to", "range", "motor", "spring", "length", "local_anchors"]],
            Self::Slider => &[&["at"], AXIS, DRIVE, &["local_anchors"], POSE],
            Self::Wheel => &[&["at"], AXIS, DRIVE, &["local_anchors"]],
            Self::Weld => &[&["at", "local_anchors"], POSE],
            Self::Gear => &[&["ratio"]],
            Self::Servo => &[&["max_force", "max_torque", "local_anchors"], POSE],
            Self::Pulley => &[&["path", "ratio", "length"]],
            Self::Drag => &[&["at", "max_force", "local_anchors"]],
            Self::Bead => &[&["at", "limit", "motor", "friction"]],
        };
        groups.concat()
    }
}

impl Table for JointTable {
    fn parts(&self) -> u64 {
        0
    }
}

impl Item<'_, JointTable> {
    pub fn add_to(&self, builder: &mut Builder) -> Result<()> {
        let Self { table, node, scope, .. } = self;
        let (own, kind) = (table.kind.own_keys(), node.at("kind").text().unwrap_or_default());
        let stray = node.only_keys(&|key| COMMON.contains(&key) || own.contains(&key), &format!("a {kind} joint"));
        stray.map_err(|mistake| mistake.help(format!("its own keys are {}", own.join(", "))))?;
        if table.kind == Kind::Drag && table.a.as_ref().is_some_and(|a| a != WORLD) {
            return Err(node.at("a").must_be("\"world\" in a drag joint"));
        }
        self.check_rivals()?;
        let a = node.get("a").map_or(Ok(Tie::World), |a| builder.tie(a, scope))?;
        let b = builder.tie(node.at("b"), scope)?;
        let def = self
            .framed(self.def(a, b)?, [a, b])
            .given(table.length, JointDef::length)
            .given(table.limit.or(table.range), |def, [low, high]| def.limit(low, high))
            .given(table.motor.map(Motor::from), JointDef::motor)
            .given(table.spring.map(Spring::from), JointDef::spring)
            .given(table.softness.map(Spring::from), JointDef::softness)
            .given(table.spring_target, JointDef::spring_target)
            .given(table.linear_softness.map(Spring::from), JointDef::linear_softness)
            .given(table.angular_softness.map(Spring::from), JointDef::angular_softness)
            .given(table.friction, JointDef::friction)
            .given(table.strength, JointDef::strength)
            .given(table.torque_strength, JointDef::torque_strength)
            .given(table.exact, JointDef::exact)
            .given(table.collide, JointDef::collide);
        let joint = builder.world.add_joint(def).map_err(|error| node.blame(error))?;
        if let (Kind::Pivot, Some([low, high])) = (table.kind, table.limit) {
            builder.doubt_degrees(Some(if -low > high { low } else { high }), node.at("limit"));
        }
        builder.doubt_degrees(table.reference_angle, node.at("reference_angle"));
        builder.enter("joint", self, joint.into(), None)
    }

    /// Refuses a key that another would leave without effect.
    fn check_rivals(&self) -> Result<()> {
        let Self { table, node, .. } = self;
        for (local, keys) in [("local_anchors", &["at", "from", "to"][..]), ("local_axis", &["axis"])] {
            if node.get(local).is_some() {
                node.only_keys(&|key| !keys.contains(&key), &format!("a joint with `{local}`"))?;
            }
        }
        if table.spring_target.is_some() && table.kind != Kind::Wheel {
            node.needs("spring", table.spring)?;
        }
        Ok(())
    }

    /// Adds what is given in the frames of `a` and `b`. Inside a compound, that of the world is the compound's.
    fn framed(&self, def: JointDef, ties: [Tie; 2]) -> JointDef {
        let (Self { table, scope, .. }, itself) = (self, Scope::default());
        let [of_a, of_b] = ties.map(|tie| if tie == Tie::World { &**scope } else { &itself });
        def.given(table.local_anchors, |def, [on_a, on_b]| def.local_anchors(of_a.point(on_a), of_b.point(on_b)))
            .given(table.local_axis.map(|axis| of_a.vector(axis)), JointDef::local_axis)
            .given(table.reference_angle.map(|angle| of_a.angle(angle) - of_b.angle(0.0)), JointDef::reference_angle)
    }

    fn def(&self, a: Tie, b: Tie) -> Result<JointDef> {
        let Self { table, node, scope, .. } = self;
        // Local anchors replace whatever points it is made with.
        let unused = table.local_anchors.map(|_| Point::default());
        let point = |key, point: Option<Point>| node.needs(key, point.or(unused)).map(|point| scope.point(point));
        let at = || point("at", table.at);
        let axis = |default| scope.vector(table.axis.unwrap_or(default));
        let ratio = table.ratio.unwrap_or(1.0);
        let [max_force, max_torque] = [table.max_force, table.max_torque].map(|max| max.unwrap_or(f32::INFINITY));
        Ok(match table.kind {
            Kind::Pivot => JointDef::pivot(a, b, at()?),
            Kind::Distance => JointDef::distance(a, b, point("from", table.from)?, point("to", table.to)?),
            Kind::Slider => JointDef::slider(a, b, at()?, axis([1.0, 0.0])),
            Kind::Wheel => JointDef::wheel(a, b, at()?, axis([0.0, 1.0])),
            Kind::Weld => JointDef::weld(a, b, at()?),
            Kind::Gear => JointDef::gear(a, b, ratio),
            Kind::Servo => JointDef::servo(a, b, max_force, max_torque),
            Kind::Pulley => JointDef::pulley(a, b, node.needs("path", table.path)?.map(|p| scope.point(p)), ratio),
            Kind::Drag => JointDef::drag(b, at()?, max_force),
            Kind::Bead => JointDef::bead(a, b, at()?),
        })
    }
}
