//! The definitions of worlds, shapes, rigid bodies and crawlers, and of what is done to them.

use std::mem::take;

use super::{Given, needed, refuse_leftovers};
use crate::{BodyKind, Error, ErrorKind, Result};

records! {
    /// The settings of a new world.
    WorldDef { gravity, rate, sleep, units_per_metre, bounce_threshold, hit_threshold, sleep_speed, sleep_time }

    /// A shape: one of `circle`, `box`, `regular`, `capsule`, `polygon` and `polyline`.
    Shape {
        /// A circle of this radius.
        circle: Option<f32>,
        /// A rectangle of this width and height.
        box: Option<[f32; 2]>,
        /// A regular polygon of so many sides and of some `radius`. Its first vertex is on +x.
        regular: Option<u32>,
        /// All that is within `radius` of the line between two points.
        capsule: Option<[Vec2; 2]>,
        /// Any polygon that doesn't cross itself: concave or not, of either winding.
        polygon: Vec<Vec2>,
        /// A thin line through these points.
        polyline: Vec<Vec2>,
        /// The radius of a `regular` polygon or a `capsule`.
        radius: Option<f32>,
        /// The holes in a `polygon`.
        holes: Vec<Vec<Vec2>>,
        /// Whether a `polyline` leads back to its start.
        closed: Option<bool>,
        /// Whether a `polyline` is solid only from the left of its direction.
        one_sided: Option<bool>,
        /// Grows it by this much, which rounds its corners.
        round: Option<f32>,
        /// Its offset.
        at: Option<Vec2>,
        /// How far it is turned about `at`.
        angle: Option<f32>,
    }

    /// A shape of a body, with what it is made of.
    ColliderDef {
        ..Shape,
        density, friction, sliding_friction, restitution, rolling_resistance, surface_speed, filter,
        sensor, fluid, field, one_way, own_events, user_data,
    }

    /// A rigid body to add. The keys of its material are the defaults for its shapes.
    BodyDef {
        /// How it moves. By default it is dynamic.
        kind: BodyKind = BodyKind::Dynamic,
        /// Its shapes, in its own frame.
        shapes: Vec<ColliderDef>,
        position => at, angle, velocity, spin, mass, centre => local_centre, inertia,
        linear_damping, angular_damping, gravity_scale, constant_force, constant_torque,
        rotation_locked, x_locked, y_locked, bullet, can_sleep, enabled, user_data,
        /// The mass of its shapes for each unit of their area.
        density: Option<f32>,
        /// The friction of its shapes.
        friction: Option<f32>,
        /// The friction of its shapes once they slide.
        sliding_friction: Option<f32>,
        /// The share of its speed that an impact on its shapes gives back.
        restitution: Option<f32>,
        /// The resistance of its shapes to rolling.
        rolling_resistance: Option<f32>,
        /// The speed at which the surface of its shapes runs clockwise round them.
        surface_speed: Option<f32>,
        /// What its shapes collide with.
        filter: Option<Filter>,
    }

    /// A crawler to add.
    CrawlerDef {
        /// The radius of its disc. The default is 0.5.
        radius: f32 = 0.5,
        position => at, mass, walk, acceleration, grip, traction, rides_ropes, grace, slippery, max_slope, legs, filter,
        user_data,
    }

    /// A compound to add.
    CompoundDef {
        /// The things that it holds.
        members: Vec<Thing>,
        user_data,
    }

    /// A shape to take out of a body, placed in the world.
    CarveDef { ..Shape, loosen }

    /// How a character moves.
    CharacterDef { up, max_slope, step_height, push_force, mass, drop_through, slide_on_ceilings, pushed_by }

    Explosion {
        /// Its centre.
        at: Vec2,
        /// The distance at which it has faded to nothing.
        radius: f32,
        /// Its impulse at the centre, for each unit of width that faces it.
        impulse: f32,
        filter,
    }

    /// What a query finds. By default that is all but sensors.
    Query {
        /// Only what is on one of these layers, which are bits.
        layers: Option<u32>,
        /// Only what a shape with this filter would collide with.
        filter: Option<Filter>,
        /// Whether it finds sensors too.
        sensors: Option<bool>,
        /// Things to leave out.
        ignore: Vec<Thing>,
    }
}

impl WorldDef {
    pub(crate) fn build(self) -> Result<sinew::WorldDef> {
        self.apply(sinew::WorldDef::new())
    }
}

impl Shape {
    pub(crate) fn build(mut self) -> Result<sinew::Shape> {
        use sinew::Shape;

        let (form, shape) = if let Some(radius) = self.circle.take() {
            ("a circle", Shape::circle(radius))
        } else if let Some([width, height]) = self.r#box.take() {
            ("a box", Shape::rectangle(width, height))
        } else if let Some(sides) = self.regular.take() {
            ("a regular polygon", Shape::regular(sides, needed(&mut self.radius, "radius", "a regular polygon")?))
        } else if let Some([start, end]) = self.capsule.take() {
            ("a capsule", Shape::capsule(start, end, needed(&mut self.radius, "radius", "a capsule")?))
        } else if !self.polygon.is_empty() {
            ("a polygon", Shape::polygon_with_holes(take(&mut self.polygon), take(&mut self.holes)))
        } else if !self.polyline.is_empty() {
            let line = if self.closed.take() == Some(true) { Shape::closed_polyline } else { Shape::polyline };
            let line = line(take(&mut self.polyline));
            ("a polyline", if self.one_sided.take() == Some(true) { line.one_sided() } else { line })
        } else {
            let forms = "a shape needs one of `circle`, `box`, `regular`, `capsule`, `polygon` and `polyline`";
            return Err(Error::new(ErrorKind::Invalid, forms));
        };
        let leftovers = [
            ("box", self.r#box.is_some()),
            ("regular", self.regular.is_some()),
            ("capsule", self.capsule.is_some()),
            ("polygon", !self.polygon.is_empty()),
            ("polyline", !self.polyline.is_empty()),
            ("radius", self.radius.is_some()),
            ("holes", !self.holes.is_empty()),
            ("closed", self.closed.is_some()),
            ("one_sided", self.one_sided.is_some()),
        ];
        refuse_leftovers(&leftovers, form)?;
        Ok(shape.given(self.round, Shape::rounded).given(self.angle, Shape::turned).given(self.at, Shape::at))
    }
}

impl ColliderDef {
    pub(crate) fn build(self) -> Result<sinew::ColliderDef> {
        self.apply(self.shape().build()?.into())
    }
}

impl BodyDef {
    pub(crate) fn build(self) -> Result<sinew::BodyDef> {
        let mut def = self.apply(sinew::BodyDef::new(self.kind.into()))?;
        for collider in &self.shapes {
            def = def.with(collider.apply(self.collider(collider.shape().build()?)?)?);
        }
        Ok(def)
    }

    /// A collider of the body's material.
    pub(crate) fn collider(&self, shape: sinew::Shape) -> Result<sinew::ColliderDef> {
        let Self { density, friction, sliding_friction, restitution, rolling_resistance, surface_speed, .. } = *self;
        let (filter, blank) = (self.filter.clone(), ColliderDef::new());
        ColliderDef {
            density,
            friction,
            sliding_friction,
            restitution,
            rolling_resistance,
            surface_speed,
            filter,
            ..blank
        }
        .apply(shape.into())
    }
}

impl CrawlerDef {
    pub(crate) fn build(self) -> Result<sinew::CrawlerDef> {
        self.apply(sinew::CrawlerDef::new(self.radius))
    }
}

impl CompoundDef {
    pub(crate) fn build(self) -> Result<sinew::CompoundDef> {
        self.apply(self.members.iter().fold(sinew::CompoundDef::new(), |def, &member| def.with(member)))
    }
}

impl CarveDef {
    pub(crate) fn build(self) -> Result<sinew::CarveDef> {
        self.apply(self.shape().build()?.into())
    }
}

impl CharacterDef {
    pub(crate) fn build(self) -> Result<sinew::CharacterDef> {
        self.apply(sinew::CharacterDef::new())
    }
}

impl Explosion {
    pub(crate) fn build(self) -> Result<sinew::Explosion> {
        self.apply(sinew::Explosion::new(self.at, self.radius, self.impulse))
    }
}

impl Query {
    pub(crate) fn build(self, world: &sinew::World) -> Result<sinew::Query<'_>> {
        use sinew::Query;

        let query = self.ignore.into_iter().fold(world.query(), Query::ignore);
        let filter = self.filter.map(crate::Filter::build).transpose()?;
        Ok(query.given(self.layers, Query::layers).given(filter, Query::filter).given(self.sensors, Query::sensors))
    }
}
