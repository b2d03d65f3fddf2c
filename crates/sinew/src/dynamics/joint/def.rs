//! The definition of a joint.

use std::sync::Arc;

use super::check::{check_local_anchors, check_reference_angle};
use super::{Anchor, Constraint, JointData, JointKindData, JointOptions, Motor, Spring};
use crate::dynamics::{BodyIndex, GROUND, Store, Tie};
use crate::error::{Error, Result, check};
use crate::math::{Rotation, Vec2};

/// Describes a joint for [`World::add_joint`](crate::World::add_joint).
///
/// Points and directions are in the world, as things stand when the joint is added; angles and travel count from there.
/// For a joint that is the same however they stand, give it [`local_anchors`](Self::local_anchors). Either end may be the
/// world, a body, a rope, a soft body or a crawler.
///
/// ```
/// use sinew::{BodyDef, JointDef, Motor, Shape, Tie, World};
///
/// let mut world = World::new();
/// let door = world.add_body(BodyDef::dynamic().at([1.0, 0.0]).with(Shape::rectangle(2.0, 0.1)))?;
/// let hinge = JointDef::pivot(Tie::World, door, [0.0, 0.0]).limit(0.0, 1.5).motor(Motor::new(2.0, 10.0));
/// let hinge = world.add_joint(hinge)?;
/// (0..60).for_each(|_| world.step());
/// assert!((world.joint(hinge)?.coordinate() - 1.5).abs() < 0.01);
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub struct JointDef {
    pub(crate) ties: [Tie; 2],
    /// `None` is the centre of mass of `b`.
    pub(crate) points: Option<[Vec2; 2]>,
    pub(crate) kind: JointKindData,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) options: JointOptions,
    local_anchors: Option<[Vec2; 2]>,
    local_axis: Option<Vec2>,
    reference_angle: Option<f32>,
    length: Option<f32>,
    friction: Option<f32>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) user_data: u64,
}

impl JointDef {
    fn new(a: impl Into<Tie>, b: impl Into<Tie>, points: Option<[Vec2; 2]>, kind: JointKindData) -> Self {
        Self {
            ties: [a.into(), b.into()],
            points,
            kind,
            options: JointOptions::default(),
            local_anchors: None,
            local_axis: None,
            reference_angle: None,
            length: None,
            friction: None,
            user_data: 0,
        }
    }

    /// A hinge or a knot. A limit, motor or spring acts on the angle of `b` against `a`.
    #[doc(alias("revolute", "hinge", "pin"))]
    pub fn pivot(a: impl Into<Tie>, b: impl Into<Tie>, at: impl Into<Vec2>) -> Self {
        Self::new(a, b, Some([at.into(); 2]), JointKindData::Pivot)
    }

    /// A rod from a point on `a` to one on `b`. With a limit, motor or spring, which act on its length, it is free
    /// but for those.
    #[doc(alias = "rod")]
    pub fn distance(a: impl Into<Tie>, b: impl Into<Tie>, from: impl Into<Vec2>, to: impl Into<Vec2>) -> Self {
        Self::new(a, b, Some([from.into(), to.into()]), JointKindData::Distance { length: 0.0 })
    }

    /// `b` slides along an axis of `a` without turning. A limit, motor or spring acts on its travel.
    #[doc(alias("prismatic", "piston"))]
    pub fn slider(a: impl Into<Tie>, b: impl Into<Tie>, at: impl Into<Vec2>, axis: impl Into<Vec2>) -> Self {
        Self::new(a, b, Some([at.into(); 2]), JointKindData::Slider { axis: axis.into() })
    }

    /// `b` turns freely and slides along an axis of `a`. A limit and a spring, by default 4 Hz, are its suspension;
    /// a motor turns it.
    #[doc(alias("line", "suspension"))]
    pub fn wheel(a: impl Into<Tie>, b: impl Into<Tie>, at: impl Into<Vec2>, axis: impl Into<Vec2>) -> Self {
        Self::new(a, b, Some([at.into(); 2]), JointKindData::Wheel { axis: axis.into() }).spring(Spring::new(4.0, 0.7))
    }

    /// The two move as one.
    #[doc(alias = "fixed")]
    pub fn weld(a: impl Into<Tie>, b: impl Into<Tie>, at: impl Into<Vec2>) -> Self {
        Self::new(a, b, Some([at.into(); 2]), JointKindData::Weld)
    }

    /// `b` turns `ratio` times as far as `a`. Wheels that mesh have a negative ratio.
    pub fn gear(a: impl Into<Tie>, b: impl Into<Tie>, ratio: f32) -> Self {
        Self::new(a, b, None, JointKindData::Gear { ratio })
    }

    /// Steers `b` to the pose against `a` that [`JointMut::set_target`](crate::JointMut::set_target) gives, with at most
    /// this force along each axis of `a`, and this torque. Unlike a kinematic body, it gives way.
    #[doc(alias = "motor_joint")]
    pub fn servo(a: impl Into<Tie>, b: impl Into<Tie>, max_force: f32, max_torque: f32) -> Self {
        Self::new(a, b, None, JointKindData::Servo { offset: Vec2::ZERO, turn: 0.0, max_force, max_torque })
    }

    /// A cord along `path`: from a point on `a`, over two fixed pulleys, to a point on `b`. The run to `a` plus `ratio`
    /// times the run to `b` can't grow.
    pub fn pulley(a: impl Into<Tie>, b: impl Into<Tie>, path: [impl Into<Vec2>; 4], ratio: f32) -> Self {
        let [from, first, second, to] = path.map(Into::into);
        Self::new(a, b, Some([from, to]), JointKindData::Pulley { pulleys: [first, second], ratio, length: 0.0 })
            .collide(true)
    }

    /// Pulls a point of a thing to the target that [`JointMut::set_target`](crate::JointMut::set_target) gives, as a
    /// mouse does, with at most this force along x and along y.
    #[doc(alias("mouse", "target"))]
    pub fn drag(thing: impl Into<Tie>, at: impl Into<Vec2>, max_force: f32) -> Self {
        Self::new(Tie::World, thing, Some([at.into(); 2]), JointKindData::Drag { max_force })
    }

    /// The point `at` of `b` slides along a rope, and `b` turns freely. A limit or a motor acts on its travel, which is
    /// positive toward the rope's end.
    ///
    /// It stops at a knot, at a tied end and at another bead. At a loose end it falls off, with an
    /// [`Event::Break`](crate::Event::Break).
    ///
    /// ```
    /// use sinew::{BodyDef, JointDef, Motor, RopeDef, Shape, Tie, World};
    ///
    /// let mut world = World::new();
    /// let rope = world.add_rope(RopeDef::between([0.0, 0.0], [0.0, -8.0]).start(Tie::World))?;
    /// let climber = world.add_body(BodyDef::dynamic().at([0.0, -7.0]).with(Shape::circle(0.3)).mass(70.0))?;
    /// world.add_joint(JointDef::bead(rope, climber, [0.0, -7.0]).motor(Motor::new(-1.0, 2000.0)))?;
    /// (0..120).for_each(|_| world.step());
    /// assert!((world.body(climber)?.position().y + 5.0).abs() < 0.05);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    #[doc(alias("zip_line", "ring", "eyelet", "sheave"))]
    pub fn bead(rope: impl Into<Tie>, b: impl Into<Tie>, at: impl Into<Vec2>) -> Self {
        Self::new(rope, b, Some([at.into(); 2]), JointKindData::Bead { friction: 0.0, origin: 0.0 })
    }

    /// A joint of your own, between a point on `a` and one on `b`.
    pub fn custom(
        a: impl Into<Tie>,
        b: impl Into<Tie>,
        from: impl Into<Vec2>,
        to: impl Into<Vec2>,
        constraint: impl Constraint + 'static,
    ) -> Self {
        Self::new(a, b, Some([from.into(), to.into()]), JointKindData::Custom(Arc::new(constraint)))
    }

    /// Holds `a` and `b` at these points of their own frames, in place of the points that it was made with. If the two
    /// are apart it pulls them together: at once, but slowly if it is [`exact`](Self::exact). The world's frame is the
    /// world; a rope or a soft body has none.
    ///
    /// ```
    /// use sinew::{BodyDef, JointDef, Shape, Tie, World};
    ///
    /// let mut world = World::new();
    /// let sword = world.add_body(BodyDef::dynamic().at([2.0, 1.0]).angle(0.7).with(Shape::rectangle(1.0, 0.1)))?;
    /// let grip = JointDef::weld(Tie::World, sword, [0.0, 0.0]).local_anchors([0.0, 1.0], [-0.5, 0.0]);
    /// world.add_joint(grip.reference_angle(0.0))?;
    /// (0..60).for_each(|_| world.step());
    /// assert!(world.body(sword)?.position().distance([0.5, 1.0].into()) < 0.005);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    #[doc(alias("local_frame", "localAnchorA"))]
    pub fn local_anchors(self, on_a: impl Into<Vec2>, on_b: impl Into<Vec2>) -> Self {
        Self { local_anchors: Some([on_a.into(), on_b.into()]), ..self }
    }

    /// The axis of a slider or a wheel in the frame of `a`, in place of the one that it was made with.
    pub fn local_axis(self, axis: impl Into<Vec2>) -> Self {
        Self { local_axis: Some(axis.into()), ..self }
    }

    /// The angle of `b` less that of `a` which a weld or a slider holds, and from which the angle of a pivot, a servo or
    /// a custom joint counts. By default it is what they have when the joint is added. Whole turns count, as they do in
    /// [`Body::angle`](crate::Body::angle).
    pub fn reference_angle(self, angle: f32) -> Self {
        Self { reference_angle: Some(angle), ..self }
    }

    /// The length of a rod or a pulley's cord, or that at which a distance joint's spring rests. By default it is the
    /// one that it has when it is added.
    #[doc(alias = "rest_length")]
    pub fn length(self, length: f32) -> Self {
        Self { length: Some(length), ..self }
    }

    /// A bead's coefficient of friction: the force that it takes to slide, as a fraction of that with which it presses on
    /// the rope. By default 0. For a grip that needs no pressure, give it a motor at speed 0.
    pub fn friction(self, friction: f32) -> Self {
        Self { friction: Some(friction), ..self }
    }

    /// Keeps its angle, length or travel in this range. An angle may span many turns, and either end may be infinite.
    pub fn limit(mut self, low: f32, high: f32) -> Self {
        self.options.limit = Some([low, high]);
        self
    }

    /// Drives its angle, length or travel.
    pub fn motor(mut self, motor: Motor) -> Self {
        self.options.motor = Some(motor);
        self
    }

    /// Pulls its angle or travel to the [`spring_target`](Self::spring_target), or its length to its
    /// [`length`](Self::length). By default that is how it starts.
    pub fn spring(mut self, spring: Spring) -> Self {
        self.options.spring = Some(spring);
        self
    }

    /// The angle of a pivot, or the travel of a slider or a wheel, at which its spring rests whenever it has one. By
    /// default 0.
    #[doc(alias("target_angle", "target_translation"))]
    pub fn spring_target(mut self, target: f32) -> Self {
        self.options.spring_target = target;
        self
    }

    /// Makes what it would hold rigidly give like a spring.
    #[doc(alias = "compliance")]
    pub fn softness(mut self, softness: Spring) -> Self {
        self.options.softness = Some(softness);
        self
    }

    /// The [`softness`](Self::softness) with which a weld, a slider or a servo holds the position alone.
    #[doc(alias = "linear_hertz")]
    pub fn linear_softness(mut self, softness: Spring) -> Self {
        self.options.linear_softness = Some(softness);
        self
    }

    /// The [`softness`](Self::softness) with which a weld, a slider or a servo holds the angle alone. A weld with only
    /// this bends, and does not come apart.
    #[doc(alias = "angular_hertz")]
    pub fn angular_softness(mut self, softness: Spring) -> Self {
        self.options.angular_softness = Some(softness);
        self
    }

    /// The force that breaks it.
    #[doc(alias = "break_force")]
    pub fn strength(mut self, force: f32) -> Self {
        self.options.strength = force;
        self
    }

    /// The torque that breaks it.
    #[doc(alias = "break_torque")]
    pub fn torque_strength(mut self, torque: f32) -> Self {
        self.options.torque_strength = torque;
        self
    }

    /// Always solves it directly, so that it does not give even the few millimetres that an ordinary joint may. That
    /// costs several times as much. No load calls for it: a joint that gives way further is stiffened anyway. A joint
    /// on a rope or a soft body is always exact.
    #[doc(alias = "direct")]
    pub fn exact(mut self, exact: bool) -> Self {
        self.options.exact = exact;
        self
    }

    /// Whether the two things still collide with each other. By default they don't, but for a pulley's.
    #[doc(alias = "collide_connected")]
    pub fn collide(mut self, collide: bool) -> Self {
        self.options.collide = collide;
        self
    }

    /// A number of your own.
    pub fn user_data(self, user_data: u64) -> Self {
        Self { user_data, ..self }
    }

    /// Checks the points, and gives the one on each side; `None` where any will do.
    pub(crate) fn checked_points(&self, store: &Store) -> Result<Option<[Vec2; 2]>> {
        let Some([from, to]) = self.points else { return Ok(None) };
        let single = from.x.to_bits() == to.x.to_bits() && from.y.to_bits() == to.y.to_bits();
        let from = store.settings.check_position(if single { "at" } else { "from" }, from)?;
        Ok(Some([from, store.settings.check_position("to", to)?]))
    }

    /// The joint between the bodies that its ties stand for.
    pub(crate) fn data(&self, store: &Store, bodies: [BodyIndex; 2]) -> Result<JointData> {
        let mut points = self.checked_points(store)?.unwrap_or([store.bodies[bodies[1]].centre; 2]);
        if matches!(self.kind, JointKindData::Bead { .. }) && store.is_rope(bodies[0]) {
            points = points.map(|point| store.clear_of_loose_ends(bodies[0], point));
        }
        let mut anchors = [0, 1].map(|side| Anchor::new(store, bodies[side], points[side]));
        if let Some(points) = self.local_anchors {
            check_local_anchors(points, &self.kind, bodies, store)?;
            anchors.iter_mut().zip(points).for_each(|(anchor, local)| anchor.local = local);
        }
        if let Some(angle) = self.reference_angle {
            anchors[1].start_angle = anchors[0].start_angle + check_reference_angle(angle, &self.kind)?;
        }
        self.between(store, anchors)
    }

    /// The joint between two anchors, whatever its ties and points say.
    pub(crate) fn between(&self, store: &Store, anchors: [Anchor; 2]) -> Result<JointData> {
        let bodies = anchors.map(|anchor| anchor.body);
        let apart = bodies[0] != bodies[1] || anchors[0].along != anchors[1].along;
        if !apart {
            return Err(Error::invalid("b", "the same as `a`", "something else, since a joint joins two things"));
        }
        let is_drag_from_thing = matches!(self.kind, JointKindData::Drag { .. }) && bodies[0] != GROUND;
        check::that(!is_drag_from_thing, "a", self.ties[0], "the world in a drag joint")?;
        let mut kind = self.kind.clone();
        if let Some(axis) = self.local_axis {
            kind.set_axis("local_axis", axis, Rotation::from_wound(anchors[0].start_angle))?;
        }
        self.friction.map(|friction| kind.set_friction(friction)).transpose()?;
        if let JointKindData::Bead { origin, .. } = &mut kind {
            check::that(store.is_rope(bodies[0]), "a", self.ties[0], "a rope, for a bead to slide along")?;
            *origin = anchors[0].along;
        }
        let mut kind = kind.checked(store)?;
        let coordinate = kind.coordinate(&store.ends_of(&anchors));
        if let JointKindData::Distance { length } | JointKindData::Pulley { length, .. } = &mut kind {
            *length = coordinate;
        }
        self.length.map(|length| kind.set_length(length)).transpose()?;
        let on_strand = store.is_on_strand(bodies);
        let options = JointOptions { exact: self.options.exact || on_strand, ..self.options }.checked(&kind)?;
        Ok(JointData { user_data: self.user_data, ..JointData::new(kind, anchors, options) })
    }
}
