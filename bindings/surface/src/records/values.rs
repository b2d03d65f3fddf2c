//! Small values, most of which go both in and out.

use crate::{Result, Vec2};

choices! {
    /// How a body moves.
    BodyKind = sinew::BodyKind;
    /// What a joint does.
    JointKind = sinew::JointKind;
    /// What an event tells.
    EventKind = sinew::Event;
    /// Which parts of rings that overlap are solid.
    FillRule = sinew::polygon::FillRule;
    /// What becomes of the corners of a region that grows.
    Corners = sinew::polygon::Corners;
}

records! {
    Aabb { min, max }

    /// A position and an angle.
    Pose {
        /// Where the origin lies.
        position: Vec2 = Vec2::ZERO,
        /// How far it is turned, in radians. The engine gives it from -π to π.
        angle: f32 = 0.0,
    }

    Filter { layers = 1, mask = u32::MAX, group = 0 }
    Spring { hertz, damping = 1.0 }
    Motor { speed = 0.0, max = f32::INFINITY }
    Fluid { density, drag = 2.0, flow = Vec2::ZERO }
    Field { gravity, pull, falloff, wind, drag = 1.0, lift = 1.0, priority = 0 }
    Solid { young, poisson = 0.3, damping = 0.25, yield_strain = f32::INFINITY, tear_strain = f32::INFINITY }
    Winch { length, speed = 1.0, max_force = f32::INFINITY, at_end = false }
    Region { outline, holes }
}

/// For the records that only set the fields of any value of the engine's.
macro_rules! built_on {
    ($($record:ident: $blank:expr;)*) => {$(
        impl $record {
            pub(crate) fn build(self) -> Result<sinew::$record> {
                self.apply($blank)
            }
        }
    )*};
}

built_on! {
    Filter: sinew::Filter::default();
    Spring: sinew::Spring::new(0.0, 0.0);
    Motor: sinew::Motor::new(0.0, 0.0);
    Fluid: sinew::Fluid::new(0.0, 0.0);
    Field: sinew::Field::new();
    Solid: sinew::Solid::new(0.0);
    Winch: sinew::Winch::new(0.0, 0.0);
}

impl Aabb {
    pub(crate) fn build(self) -> Result<sinew::Aabb> {
        Ok(sinew::Aabb { min: self.min, max: self.max })
    }
}

impl Pose {
    pub(crate) fn build(self) -> Result<sinew::Pose> {
        Ok(sinew::Pose::new(self.position, self.angle))
    }
}

impl From<sinew::Pose> for Pose {
    fn from(pose: sinew::Pose) -> Self {
        Self { position: pose.position, angle: pose.angle() }
    }
}

impl Region {
    pub(crate) fn build(self) -> Result<sinew::polygon::Region> {
        Ok(sinew::polygon::Region { outline: self.outline, holes: self.holes })
    }
}

pub(crate) fn curve(sinew::Curve { start, control, end }: sinew::Curve) -> [f32; 6] {
    [start.x, start.y, control.x, control.y, end.x, end.y]
}
