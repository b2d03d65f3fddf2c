//! The definition of a soft body.

use super::hub::Hub;
use super::motion::turned;
use super::outline::Divided;
use super::solid::{self, Hole};
use super::wall::{self, Wall};
use super::{Outline, SoftMaterial};
use crate::dynamics::{BodyId, Filter, Particle, Settings, Solid, Spring, Strand, StrandProperties};
use crate::error::{Result, check};
use crate::geometry::polygon;
use crate::math::{DVec2, Real, Rotation, Vec2};

/// Describes a soft body for [`World::add_soft`](crate::World::add_soft): a skin round a gas, or a [solid](Self::solid).
///
/// The defaults follow the size of the outline, and serve from a drop of 10 cm to a balloon of 10 m.
///
/// ```
/// use sinew::{BodyDef, Outline, Shape, SoftDef, World};
///
/// let mut world = World::new();
/// world.add_body(BodyDef::fixed().with(Shape::rectangle(20.0, 1.0)))?;
/// let jelly = world.add_soft(SoftDef::new(Outline::regular(5, 1.2)).at([0.0, 4.0]))?;
/// (0..180).for_each(|_| world.step());
/// let jelly = world.soft(jelly)?;
/// assert!(jelly.area() > 0.98 * jelly.rest_area());
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[doc(alias = "SoftBodyDef")]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default = "SoftDef::blank", deny_unknown_fields)
)]
pub struct SoftDef {
    outline: Outline,
    position: Vec2,
    angle: f32,
    velocity: Vec2,
    spin: f32,
    thickness: Option<f32>,
    segment: Option<f32>,
    density: Option<f32>,
    mass: Option<f32>,
    gas: bool,
    memory: Option<Spring>,
    material: SoftMaterial,
    pub(super) hub: Option<Hub>,
    pub(super) properties: StrandProperties,
    pub(super) user_data: u64,
    holes: Vec<Hole>,
}

impl SoftDef {
    /// A soft body of this outline at the origin, at rest and full of gas.
    pub fn new(outline: Outline) -> Self {
        Self {
            outline,
            position: Vec2::ZERO,
            angle: 0.0,
            velocity: Vec2::ZERO,
            spin: 0.0,
            thickness: None,
            segment: None,
            density: None,
            mass: None,
            gas: true,
            memory: None,
            material: SoftMaterial::DEFAULT,
            hub: None,
            properties: StrandProperties::default(),
            user_data: 0,
            holes: Vec::new(),
        }
    }

    /// Where the origin of its outline lies.
    pub fn at(self, position: impl Into<Vec2>) -> Self {
        Self { position: position.into(), ..self }
    }

    /// How far it is turned, in radians from +x toward +y.
    pub fn angle(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// The velocity of its centre of mass.
    pub fn velocity(self, velocity: impl Into<Vec2>) -> Self {
        Self { velocity: velocity.into(), ..self }
    }

    /// Radians a second.
    #[doc(alias = "angular_velocity")]
    pub fn spin(self, spin: f32) -> Self {
        Self { spin, ..self }
    }

    /// The thickness of its wall, which lies inside the outline. By default 15% of a circle's radius, or the like.
    pub fn thickness(self, thickness: f32) -> Self {
        Self { thickness: Some(thickness), ..self }
    }

    /// The longest segment: each edge is divided into equal ones, at most 4,096 in all. By default a 24th of the
    /// perimeter, or half the thickness of a slender solid.
    pub fn segment(self, segment: f32) -> Self {
        Self { segment: Some(segment), ..self }
    }

    /// Mass for each square unit of its wall, or of all of a solid. By default 1 kg/m². The gas weighs nothing.
    pub fn density(self, density: f32) -> Self {
        Self { density: Some(density), ..self }
    }

    /// Its total mass, in place of a density.
    pub fn mass(self, mass: f32) -> Self {
        Self { mass: Some(mass), ..self }
    }

    /// The wall's stiffness in bending, as that of a soft pivot at each inner vertex. By default 10 Hz, damped by 1.
    pub fn wall(mut self, wall: Spring) -> Self {
        self.material.wall = wall;
        self
    }

    /// Lets its skin stretch, with this tension for each unit of strain. By default it does not stretch.
    ///
    /// At about its weight it sags like a water balloon, and far below that it runs like a drop.
    #[doc(alias("stretch", "elastic"))]
    pub fn skin_stiffness(mut self, stiffness: f32) -> Self {
        self.material.skin_stiffness = Some(stiffness);
        self
    }

    /// Makes it stick to what it touches, with up to this force for each unit of the length of the contact. Friction
    /// grows as it would under that load. By default 0.
    #[doc(alias("sticky", "stickiness"))]
    pub fn adhesion(mut self, adhesion: f32) -> Self {
        self.material.adhesion = adhesion;
        self
    }

    /// Whether it starts with gas in it.
    pub fn gas(self, gas: bool) -> Self {
        Self { gas, ..self }
    }

    /// The stiffness of the gas, as the frequency at which the skin's own mass would swing on it. By default 15, which
    /// carries about 100 times the body's weight; twice the frequency carries four times the load.
    pub fn gas_hertz(mut self, hertz: f32) -> Self {
        self.material.gas_hertz = hertz;
        self
    }

    /// The area that the gas aims at, from 0 to 100 times that of the outline. Unless the skin
    /// [stretches](Self::skin_stiffness), only the pressure rises once it is a circle.
    pub fn inflate(mut self, inflate: f32) -> Self {
        self.material.inflate = inflate;
        self
    }

    /// The [`pressure`](crate::Soft::pressure) at which it bursts: its gas is gone, with a
    /// [`Break`](crate::Event::Break) event.
    pub fn burst_pressure(mut self, pressure: f32) -> Self {
        self.material.burst_pressure = pressure;
        self
    }

    /// Pulls it back to the shape of its outline, so that a star stays a star.
    #[doc(alias = "shape_matching")]
    pub fn memory(self, memory: Spring) -> Self {
        Self { memory: Some(memory), ..self }
    }

    /// Fills it with triangles of an elastic material, in place of a wall and gas. Their sides are about a
    /// [`segment`](Self::segment) long, and there may be at most 4,096.
    ///
    /// ```
    /// use sinew::{BodyDef, Outline, Shape, SoftDef, Solid, World};
    ///
    /// let mut world = World::new();
    /// world.add_body(BodyDef::fixed().at([0.0, -0.5]).with(Shape::rectangle(20.0, 1.0)))?;
    /// let def = SoftDef::new(Outline::rectangle(1.0, 2.0)).at([0.0, 1.0]).density(10.0);
    /// let column = world.add_soft(def.solid(Solid::new(10_000.0)))?;
    /// (0..120).for_each(|_| world.step());
    /// // It sinks under its own weight by ρ·g·H² / 2E, which is 2 cm.
    /// assert!((world.soft(column)?.bounds().max.y - 1.98).abs() < 0.003);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    pub fn solid(mut self, solid: Solid) -> Self {
        self.material.solid = Some(solid);
        self
    }

    /// Leaves a hole in a solid, with its origin at a point in the frame of the outline. It must touch neither the
    /// outline nor another hole.
    pub fn hole(mut self, outline: Outline, at: impl Into<Vec2>) -> Self {
        self.holes.push(Hole { outline, at: at.into() });
        self
    }

    /// Mounts it as a tyre on a body whose origin lies inside it, by a springy spoke to each vertex. The spokes are its
    /// [`joints`](crate::Soft::joints). They carry torque, and resist a shift of the hub with this force for each unit
    /// of length, and of speed. Give the hub its mass first.
    pub fn hub(self, body: BodyId, stiffness: f32, damping: f32) -> Self {
        Self { hub: Some(Hub { body, stiffness, damping }), ..self }
    }

    /// The coefficient of friction. By default 0.6.
    pub fn friction(mut self, friction: f32) -> Self {
        self.properties.material.friction = friction;
        self
    }

    /// The coefficient of friction once it slides. By default the same as `friction`.
    pub fn sliding_friction(mut self, sliding_friction: f32) -> Self {
        self.properties.material.sliding_friction = Some(sliding_friction);
        self
    }

    /// The fraction of its speed that an impact gives back. A pair has the larger. By default 0.
    pub fn restitution(mut self, restitution: f32) -> Self {
        self.properties.material.restitution = restitution;
        self
    }

    /// The torque against rolling, as a fraction of load × radius. By default 0.
    pub fn rolling_resistance(mut self, rolling_resistance: f32) -> Self {
        self.properties.material.rolling_resistance = rolling_resistance;
        self
    }

    /// How fast its velocity dies away, per second.
    pub fn linear_damping(mut self, linear_damping: f32) -> Self {
        self.properties.linear_damping = linear_damping;
        self
    }

    /// The fraction of the world's gravity that it feels.
    pub fn gravity_scale(mut self, gravity_scale: f32) -> Self {
        self.properties.gravity_scale = gravity_scale;
        self
    }

    /// What it collides with.
    pub fn filter(mut self, filter: Filter) -> Self {
        self.properties.filter = filter;
        self
    }

    /// Whether it may fall asleep.
    pub fn can_sleep(mut self, can_sleep: bool) -> Self {
        self.properties.can_sleep = can_sleep;
        self
    }

    /// A number of your own.
    pub fn user_data(self, user_data: u64) -> Self {
        Self { user_data, ..self }
    }

    /// The skin, its points in the frame of the outline, and its material.
    pub(super) fn skin(&self, settings: &Settings) -> Result<(Strand, Vec<Vec2>, SoftMaterial)> {
        self.properties.checked()?;
        let outline = self.outline.divide(self.segment)?;
        let (area, least) = (polygon::area(&outline.corners), settings.slop() * settings.slop());
        check::that(area >= least, "outline", format_args!("of area {area}"), "at least 5 mm square")?;
        outline.corners.iter().try_for_each(|corner| settings.check_position("outline", corner).map(drop))?;
        let mut material = SoftMaterial { segment: outline.segment, scale: 1.0, ..self.material }.checked()?;
        let density = check::positive("density", self.density.unwrap_or(1.0 / (settings.metre * settings.metre)))?;
        let mass = self.mass.map(|mass| check::positive("mass", mass).map(f64::from)).transpose()?;
        let mass_of = |area: f64| mass.unwrap_or(f64::from(density) * area).between(1e-12, 1e24);
        let (mut skin, marks) = match material.solid {
            Some(solid) => self.filled(&outline, solid, &mut material, mass_of, settings)?,
            None => self.balloon(&outline, &material, mass_of)?,
        };
        self.place(&mut skin, settings)?;
        Ok((skin, marks, material))
    }

    /// A solid and its marks. It may shorten the segments of `material`.
    fn filled(
        &self,
        outline: &Divided,
        solid: Solid,
        material: &mut SoftMaterial,
        mass_of: impl Fn(f64) -> f64,
        settings: &Settings,
    ) -> Result<(Strand, Vec<Vec2>)> {
        material.check_balloon_only("thickness", self.thickness.is_some())?;
        material.check_balloon_only("gas", !self.gas)?;
        material.check_balloon_only("memory", self.memory.is_some())?;
        check::that(
            self.hub.is_none(),
            "hub",
            format_args!("given"),
            "left out of a solid; pin it to the body instead",
        )?;
        let mut piece;
        (piece, material.segment) = solid::fill(&self.outline, outline, &self.holes, self.segment, solid, settings)?;
        let area = piece.solid.mass();
        piece.solid.particles.iter_mut().for_each(|particle| particle.mass *= mass_of(area) / area);
        Ok((piece.solid, piece.marks))
    }

    /// A skin round a gas, and its marks.
    fn balloon(
        &self,
        outline: &Divided,
        material: &SoftMaterial,
        mass_of: impl Fn(f64) -> f64,
    ) -> Result<(Strand, Vec<Vec2>)> {
        check::that(self.holes.is_empty(), "holes", format_args!("given"), "left out, but of a solid")?;
        let wall = Wall::new(outline, self.thickness)?;
        let points = outline.points(&outline.corners);
        let mut skin = Strand {
            particles: points.iter().map(|&position| Particle { position, ..Particle::default() }).collect(),
            closed: true,
            thickness: wall.thickness.into(),
            memory: self.memory.map(Spring::checked).transpose()?,
            hits_itself: true,
            ..Strand::default()
        };
        wall::set(&mut skin, wall.lining.as_deref(), mass_of(wall.area), material.wall, Rotation::IDENTITY);
        let rest_area = skin.area();
        material.fit(&mut skin, rest_area, self.gas);
        Ok((skin, points.into_iter().map(DVec2::single).collect()))
    }

    fn place(&self, skin: &mut Strand, settings: &Settings) -> Result<()> {
        let position = settings.check_position("position", self.position)?.double();
        let angle = check::finite("angle", self.angle)?.into();
        let velocity = check::point("velocity", self.velocity)?.double();
        let spin = f64::from(check::finite("spin", self.spin)?.between(-settings.max_spin(), settings.max_spin()));
        for particle in &mut skin.particles {
            let whirl = turned(particle.rest.double(), angle).perp() * spin;
            particle.position = position + turned(particle.position, angle);
            particle.velocity = (velocity + whirl).capped(settings.max_speed().into());
        }
        Ok(())
    }
}
