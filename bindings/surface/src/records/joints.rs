//! The definition of a joint.

use super::{Given, needed, refuse_leftovers};
use crate::{Choice, Error, JointKind, Result, Tie, Vec2};

records! {
    /// A joint to add, which holds `b` to `a`. Points and directions are as they lie in the world now.
    JointDef {
        /// What it does.
        kind: JointKind,
        /// Its first thing, which by default is the world. For a bead it is the rope.
        a: Option<Tie>,
        /// Its second thing.
        b: Tie,
        /// The point of a pivot, a slider, a wheel, a weld, a drag or a bead.
        at: Option<Vec2>,
        /// The point on `a` of a distance joint.
        from: Option<Vec2>,
        /// The point on `b` of a distance joint.
        to: Option<Vec2>,
        /// The direction of a slider, by default +x, or of a wheel, by default +y.
        axis: Option<Vec2>,
        /// For a pulley: the point on `a`, the two pulleys, and the point on `b`.
        path: Option<[Vec2; 4]>,
        /// The ratio of a gear or a pulley. The default is 1.
        ratio: Option<f32>,
        /// The most force of a servo or a drag. By default there is no limit.
        max_force: Option<f32>,
        /// The most torque of a servo. By default there is no limit.
        max_torque: Option<f32>,
        /// The least and the greatest angle, travel or length. Either may be infinite.
        limit: Option<[f32; 2]>,
        /// In place of its points: one in the frame of `a`, and one in that of `b`.
        local_anchors: Option<[Vec2; 2]>,
        local_axis, reference_angle, length, motor, spring, spring_target, softness, linear_softness, angular_softness,
        friction, strength, torque_strength, exact, collide, user_data,
    }
}

impl JointDef {
    pub(crate) fn build(mut self) -> Result<sinew::JointDef> {
        use sinew::JointDef;

        let owner = &format!("a {} joint", self.kind.name());
        let (a, b) = (self.a.unwrap_or(Tie::World), self.b);
        // Local anchors replace whatever points the joint was made with.
        let stand_in = self.local_anchors.map(|_| Vec2::ZERO);
        let point = |value: &mut Option<Vec2>, key| needed(&mut value.take().or(stand_in), key, owner);
        let most = |value: &mut Option<f32>| value.take().unwrap_or(f32::INFINITY);
        let Self { kind, at, from, to, axis, path, ratio, max_force, max_torque, .. } = &mut self;
        let def = match kind {
            JointKind::Pivot => JointDef::pivot(a, b, point(at, "at")?),
            JointKind::Distance => JointDef::distance(a, b, point(from, "from")?, point(to, "to")?),
            JointKind::Slider => JointDef::slider(a, b, point(at, "at")?, axis.take().unwrap_or(Vec2::X)),
            JointKind::Wheel => JointDef::wheel(a, b, point(at, "at")?, axis.take().unwrap_or(Vec2::Y)),
            JointKind::Weld => JointDef::weld(a, b, point(at, "at")?),
            JointKind::Gear => JointDef::gear(a, b, ratio.take().unwrap_or(1.0)),
            JointKind::Servo => JointDef::servo(a, b, most(max_force), most(max_torque)),
            JointKind::Pulley => JointDef::pulley(a, b, needed(path, "path", owner)?, ratio.take().unwrap_or(1.0)),
            JointKind::Drag => JointDef::drag(b, point(at, "at")?, most(max_force)),
            JointKind::Bead => JointDef::bead(a, b, point(at, "at")?),
            JointKind::Custom => return Err(Error::invalid("kind", "custom", "another: those are written in Rust")),
        };
        let leftovers = [
            ("a", *kind == JointKind::Drag && a != Tie::World),
            ("at", at.is_some()),
            ("from", from.is_some()),
            ("to", to.is_some()),
            ("axis", axis.is_some()),
            ("path", path.is_some()),
            ("ratio", ratio.is_some()),
            ("max_force", max_force.is_some()),
            ("max_torque", max_torque.is_some()),
        ];
        refuse_leftovers(&leftovers, owner)?;
        let def = def.given(self.limit, |def, [low, high]| def.limit(low, high));
        self.apply(def.given(self.local_anchors, |def, [on_a, on_b]| def.local_anchors(on_a, on_b)))
    }
}
