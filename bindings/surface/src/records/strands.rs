//! The definitions of ropes and soft bodies.

use std::mem::take;

use super::{Given, needed, refuse_leftovers};
use crate::{Error, ErrorKind, Result, Vec2};

records! {
    /// A rope to add.
    RopeDef {
        /// The points that it is laid along: two or more.
        path: Vec<Vec2>,
        start, end, length, sag, tension, links, radius, mass,
        /// The stiffness of the whole rope, in N/m. Without it the rope does not stretch.
        stiffness: Option<f32>,
        /// The damping that goes with its `stiffness`, in N·s/m.
        damping: Option<f32>,
        bending, strength, velocity, friction, sliding_friction, restitution, rolling_resistance, linear_damping,
        gravity_scale, filter, collide_ropes, collide_self, collide_tied, can_sleep, user_data,
    }

    /// The outline of a soft body at rest: one of `circle`, `box`, `regular`, `polygon` and `curve`.
    Outline {
        /// A circle of this radius.
        circle: Option<f32>,
        /// A rectangle of this width and height.
        box: Option<[f32; 2]>,
        /// A regular polygon of so many sides and of some `radius`.
        regular: Option<u32>,
        /// The radius of a `regular` polygon.
        radius: Option<f32>,
        /// A polygon that doesn't cross itself.
        polygon: Vec<Vec2>,
        /// Like a `polygon`, for points on a smooth curve, which are no corners.
        curve: Vec<Vec2>,
    }

    /// A hole in a solid soft body.
    Hole {
        /// Its shape.
        outline: Outline,
        /// Where it lies in the frame of the body's outline.
        at: Vec2 = Vec2::ZERO,
    }

    /// The body on which a soft body is mounted as a tyre.
    Hub {
        /// Its origin must lie inside the tyre.
        body: BodyId,
        /// The stiffness of the mount, in N/m.
        stiffness: f32,
        /// Its damping, in N·s/m.
        damping: f32 = 0.0,
    }

    /// A soft body to add.
    SoftDef {
        /// Its outer skin at rest.
        outline: Outline,
        position => at, angle, velocity, spin, thickness, segment, density, mass, wall, skin_stiffness, adhesion,
        gas, gas_hertz, inflate, burst_pressure, memory, solid,
        /// The holes in a `solid`.
        holes: Vec<Hole>,
        /// Mounts it as a tyre.
        hub: Option<Hub>,
        friction, sliding_friction, restitution, rolling_resistance, linear_damping, gravity_scale, filter, can_sleep,
        user_data,
    }
}

impl RopeDef {
    pub(crate) fn build(mut self) -> Result<sinew::RopeDef> {
        let path = take(&mut self.path);
        self.build_on(sinew::RopeDef::along(path))
    }

    /// With the path of another definition.
    pub(crate) fn build_on(self, def: sinew::RopeDef) -> Result<sinew::RopeDef> {
        refuse_leftovers(&[("path", !self.path.is_empty())], "a rope that is shot")?;
        refuse_leftovers(
            &[("damping", self.damping.is_some() && self.stiffness.is_none())],
            "a rope without `stiffness`",
        )?;
        self.apply(def.given(self.stiffness, |def, stiffness| def.elastic(stiffness, self.damping.unwrap_or(0.0))))
    }
}

impl Outline {
    pub(crate) fn build(mut self) -> Result<sinew::Outline> {
        use sinew::Outline;

        let (form, outline) = if let Some(radius) = self.circle.take() {
            ("a circle", Outline::circle(radius))
        } else if let Some([width, height]) = self.r#box.take() {
            ("a box", Outline::rectangle(width, height))
        } else if let Some(sides) = self.regular.take() {
            ("a regular polygon", Outline::regular(sides, needed(&mut self.radius, "radius", "a regular polygon")?))
        } else if !self.polygon.is_empty() {
            ("a polygon", Outline::polygon(take(&mut self.polygon)))
        } else if !self.curve.is_empty() {
            ("a curve", Outline::curve(take(&mut self.curve)))
        } else {
            let forms = "an outline needs one of `circle`, `box`, `regular`, `polygon` and `curve`";
            return Err(Error::new(ErrorKind::Invalid, forms));
        };
        let leftovers = [
            ("box", self.r#box.is_some()),
            ("regular", self.regular.is_some()),
            ("radius", self.radius.is_some()),
            ("polygon", !self.polygon.is_empty()),
            ("curve", !self.curve.is_empty()),
        ];
        refuse_leftovers(&leftovers, form).map(|()| outline)
    }
}

impl SoftDef {
    pub(crate) fn build(self) -> Result<sinew::SoftDef> {
        let mut def = self.apply(sinew::SoftDef::new(self.outline.clone().build()?))?;
        for Hole { outline, at } in self.holes {
            def = def.hole(outline.build()?, at);
        }
        Ok(def.given(self.hub, |def, hub| def.hub(hub.body, hub.stiffness, hub.damping)))
    }
}
