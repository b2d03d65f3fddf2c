//! The definition of a rope.

use super::{RopeMaterial, lay};
use crate::dynamics::{Elasticity, Filter, Particle, Settings, Strand, StrandProperties, Tie};
use crate::error::{Result, check};
use crate::math::Vec2;

/// In metres.
const DEFAULT_RADIUS: f32 = 0.025;
/// In kilograms a metre.
const DEFAULT_DENSITY: f64 = 0.1;

/// Describes a rope for [`World::add_rope`](crate::World::add_rope).
///
/// By default it does not stretch, whatever the load, and collides with everything but ropes and what it is tied to.
///
/// ```
/// use sinew::{BodyDef, RopeDef, Shape, Tie, World};
///
/// let mut world = World::new();
/// let candy = world.add_body(BodyDef::dynamic().at([3.0, 0.0]).with(Shape::circle(0.5)).mass(100.0))?;
/// let line = world.add_rope(RopeDef::between([0.0, 0.0], [3.0, 0.0]).start(Tie::World).end(candy))?;
/// (0..60).for_each(|_| world.step());
/// assert!((world.body(candy)?.position().length() - world.rope(line)?.length()).abs() < 0.003);
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[doc(alias = "cable")]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default = "RopeDef::blank", deny_unknown_fields)
)]
pub struct RopeDef {
    pub(crate) path: Vec<Vec2>,
    pub(super) length: Option<f32>,
    pub(super) links: Option<u32>,
    radius: Option<f32>,
    pub(super) mass: Option<f32>,
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::ends"))]
    pub(crate) ties: [Option<Tie>; 2],
    pub(super) elastic: Option<[f32; 2]>,
    bending: f32,
    #[cfg_attr(feature = "serde", serde(default = "crate::serialize::unbounded", with = "crate::serialize::bound"))]
    pub(super) strength: f32,
    velocity: Vec2,
    #[cfg_attr(feature = "serde", serde(rename = "collide_ropes"))]
    hits_ropes: bool,
    #[cfg_attr(feature = "serde", serde(rename = "collide_self"))]
    hits_itself: bool,
    #[cfg_attr(feature = "serde", serde(rename = "collide_tied"))]
    pub(super) hits_tied: bool,
    pub(super) properties: StrandProperties,
    pub(super) user_data: u64,
    sag: Option<f32>,
    tension: Option<f32>,
    /// For each end that is hooked on, the normal of the surface there.
    pub(crate) hooks: [Option<Vec2>; 2],
}

/// How slack a rope is to rest, if its length is left to follow from that.
#[derive(Clone, Copy)]
pub(crate) enum Slack {
    Sag(f32),
    Tension(f32),
}

impl Slack {
    /// Returns the name of its field, and its value.
    pub(super) fn checked(self, def: &RopeDef, settings: &Settings) -> Result<(&'static str, f32)> {
        let (field, value) = match self {
            Self::Sag(sag) => ("sag", check::within("sag", check::positive("sag", sag)?, 0.0, settings.horizon())?),
            Self::Tension(tension) => ("tension", check::positive("tension", tension)?),
        };
        let is_alone = [def.length, def.sag, def.tension].into_iter().flatten().count() == 1;
        check::that(is_alone, field, value, "the only one of `length`, `sag` and `tension`")?;
        check::that(def.path.len() == 2, field, value, "left out, unless the path has just two points")?;
        Ok((field, value))
    }
}

impl RopeDef {
    /// A rope from one point to another: straight, unless it is given a [`length`](Self::length), a
    /// [`sag`](Self::sag) or a [`tension`](Self::tension). One that is to be held at both ends needs one of those.
    pub fn between(start: impl Into<Vec2>, end: impl Into<Vec2>) -> Self {
        Self::along([start.into(), end.into()])
    }

    /// A rope laid along a path of up to a million points. The ends of its links are equally spaced along that.
    pub fn along(path: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        Self {
            path: path.into_iter().take(lay::MAX_POINTS + 1).map(Into::into).collect(),
            length: None,
            links: None,
            radius: None,
            mass: None,
            ties: [None; 2],
            elastic: None,
            bending: 0.0,
            strength: f32::INFINITY,
            velocity: Vec2::ZERO,
            hits_ropes: false,
            hits_itself: false,
            hits_tied: false,
            properties: StrandProperties::default(),
            user_data: 0,
            sag: None,
            tension: None,
            hooks: [None; 2],
        }
    }

    /// The length of a rope between two points. If that is more than their distance it starts hanging in its resting
    /// curve. Only an [`elastic`](Self::elastic) one may be shorter, and starts stretched.
    pub fn length(self, length: f32) -> Self {
        Self { length: Some(length), ..self }
    }

    /// Gives a rope between two points the length at which it rests this far below the middle of the straight line.
    ///
    /// A level rope of weight *W* across a span *L* then pulls with about *W L* / (8 × `sag`). A straight one that does
    /// not stretch would have to pull infinitely hard.
    pub fn sag(self, sag: f32) -> Self {
        Self { sag: Some(sag), ..self }
    }

    /// Gives a rope between two points the length at which it rests with this tension at its higher end, under its own
    /// weight. An [`elastic`](Self::elastic) one starts stretched by that, and keeps about that tension under light loads.
    ///
    /// ```
    /// use sinew::{RopeDef, Tie, World};
    ///
    /// let mut world = World::new();
    /// let line = RopeDef::between([0.0, 0.0], [10.0, 1.0]).tension(50.0).strength(500.0);
    /// let line = world.add_rope(line.start(Tie::World).end(Tie::World))?;
    /// (0..30).for_each(|_| world.step());
    /// assert!((world.rope(line)?.tension()[1] - 50.0).abs() < 1.0);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    #[doc(alias("pretension", "prestress"))]
    pub fn tension(self, tension: f32) -> Self {
        Self { tension: Some(tension), ..self }
    }

    /// How many straight links it has, from 1 to 100,000. By default one for every 20 cm, but from 8 to 500.
    pub fn links(self, links: u32) -> Self {
        Self { links: Some(links), ..self }
    }

    /// Half its thickness. By default 2.5 cm.
    pub fn radius(self, radius: f32) -> Self {
        Self { radius: Some(radius), ..self }
    }

    /// Its total mass. By default 0.1 kg for each metre.
    pub fn mass(self, mass: f32) -> Self {
        Self { mass: Some(mass), ..self }
    }

    /// Ties its start to something, at the place where the start lies.
    pub fn start(mut self, tie: impl Into<Tie>) -> Self {
        (self.ties[0], self.hooks[0]) = (Some(tie.into()), None);
        self
    }

    /// Ties its end to something, at the place where the end lies.
    pub fn end(mut self, tie: impl Into<Tie>) -> Self {
        (self.ties[1], self.hooks[1]) = (Some(tie.into()), None);
        self
    }

    /// Lets it stretch like a spring: the tension for each unit of length that the whole rope gains, and for each unit
    /// of the speed at which it does.
    pub fn elastic(self, stiffness: f32, damping: f32) -> Self {
        Self { elastic: Some([stiffness, damping]), ..self }
    }

    /// Makes it spring back to the shape of its path, as a cable or a branch does. This is the flexural rigidity *EI*:
    /// a force *F* on the tip of a length *L* bends that by *FL*³ / 3*EI*.
    pub fn bending(self, bending: f32) -> Self {
        Self { bending, ..self }
    }

    /// The tension that snaps it, in one place: where the tension is highest.
    pub fn strength(self, strength: f32) -> Self {
        Self { strength, ..self }
    }

    /// The velocity with which all of it starts.
    pub fn velocity(self, velocity: impl Into<Vec2>) -> Self {
        Self { velocity: velocity.into(), ..self }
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

    /// The torque against a wheel that rolls on it, as a fraction of load × radius. By default 0.
    pub fn rolling_resistance(mut self, rolling_resistance: f32) -> Self {
        self.properties.material.rolling_resistance = rolling_resistance;
        self
    }

    /// Air drag: how fast its velocity dies away, per second.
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

    /// Whether it collides with other ropes. Two collide if either asks to.
    pub fn collide_ropes(self, collide: bool) -> Self {
        Self { hits_ropes: collide, ..self }
    }

    /// Whether each of its pieces collides with itself.
    pub fn collide_self(self, collide: bool) -> Self {
        Self { hits_itself: collide, ..self }
    }

    /// Whether it collides with the things that it is tied to.
    pub fn collide_tied(self, collide: bool) -> Self {
        Self { hits_tied: collide, ..self }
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

    pub(crate) fn slack(&self) -> Option<Slack> {
        self.sag.map(Slack::Sag).or(self.tension.map(Slack::Tension))
    }

    pub(crate) fn checked_radius(&self, settings: &Settings) -> Result<f64> {
        checked_radius(self.radius.unwrap_or(DEFAULT_RADIUS * settings.metre), settings)
    }

    /// Checks all but the ties.
    pub(crate) fn strand(&self, settings: &Settings) -> Result<(Strand, RopeMaterial)> {
        self.properties.checked()?;
        check::bound("strength", self.strength)?;
        let bending = check::not_negative("bending", self.bending)?.into();
        let radius = self.checked_radius(settings)?;
        let velocity = check::point("velocity", self.velocity)?.double().capped(settings.max_speed().into());
        let mass = self.mass.map(|mass| check::positive("mass", mass)).transpose()?;
        self.elastic.map(|elastic| checked_elasticity(elastic, 1.0)).transpose()?;

        let laid = lay::lay(self, settings)?;
        let lengths = laid.lengths.into_iter().chain([0.0]);
        let particle = |(&position, length)| Particle { position, velocity, length, ..Particle::default() };
        let mut strand = Strand {
            particles: laid.points.iter().zip(lengths).map(particle).collect(),
            radius,
            hits_ropes: self.hits_ropes,
            hits_itself: self.hits_itself,
            ..Strand::default()
        };
        strand.assign_arc_lengths();
        let length = super::extent(&strand)[1];
        strand.elasticity = self.elastic.map(|elastic| checked_elasticity(elastic, length)).transpose()?;
        if self.length.is_none() && self.slack().is_none() && bending > 0.0 {
            (1..strand.link_count()).for_each(|index| strand.particles[index].bend.angle = strand.turn_at(index));
        }
        let density = mass.map_or(default_density(settings), |mass| f64::from(mass) / length);
        let material = RopeMaterial { density, link: length / strand.link_count() as f64, bending };
        material.fit_all(&mut strand);
        Ok((strand, material))
    }
}

pub(super) fn default_density(settings: &Settings) -> f64 {
    DEFAULT_DENSITY / f64::from(settings.metre)
}

pub(super) fn checked_radius(radius: f32, settings: &Settings) -> Result<f64> {
    check::positive("radius", radius)?;
    check::that(radius <= settings.horizon(), "radius", radius, "at most 10,000 km").map(|()| radius.into())
}

/// From the stiffness and the damping of a whole rope of this length.
pub(super) fn checked_elasticity([stiffness, damping]: [f32; 2], length: f64) -> Result<Elasticity> {
    Ok(Elasticity {
        stiffness: f64::from(check::positive("stiffness", stiffness)?) * length,
        damping: f64::from(check::not_negative("damping", damping)?) * length,
    })
}
