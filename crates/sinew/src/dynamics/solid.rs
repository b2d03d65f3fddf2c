//! Solids: closed strands that are filled with triangles of an elastic material.

use std::sync::Arc;

use super::{Strand, Tiling};
use crate::error::{Result, check};
use crate::math::{DVec2, Real, Vec2, dvec2};

/// An anchor that is within this fraction of a link's length from that link lies on it.
const ON_LINK: f64 = 1e-3;

/// The material of a solid soft body, for [`SoftDef::solid`](crate::SoftDef::solid).
///
/// It is a plate in plane stress. A strip of width `w` that is stretched by the fraction `ε` pulls back with
/// `young·w·ε`, and narrows by the fraction `poisson·ε`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias("fem", "elastic", "plastic"))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default = "Solid::blank", deny_unknown_fields)
)]
pub struct Solid {
    /// Young's modulus, as a force for each unit of length: N/m.
    pub young: f32,
    /// Poisson's ratio, from −0.9 to 0.5. By default 0.3.
    pub poisson: f32,
    /// About the damping ratio of the body's slowest wobble, from 0 to 100. Faster ones die away sooner. By default 0.25.
    pub damping: f32,
    /// The stretch or squeeze, as a fraction, beyond which it flows and keeps its new shape. By default infinity: never.
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::bound"))]
    pub yield_strain: f32,
    /// The stretch, as a fraction, at which it tears. What it has yielded counts. By default infinity: never.
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::bound"))]
    pub tear_strain: f32,
}

impl Solid {
    /// A rubber that neither yields nor tears, with a Poisson's ratio of 0.3 and a damping of 0.25.
    pub const fn new(young: f32) -> Self {
        Self { young, poisson: 0.3, damping: 0.25, yield_strain: f32::INFINITY, tear_strain: f32::INFINITY }
    }

    /// The same with another Poisson's ratio.
    #[must_use]
    pub const fn poisson(self, poisson: f32) -> Self {
        Self { poisson, ..self }
    }

    /// The same with another damping ratio.
    #[must_use]
    pub const fn damping(self, damping: f32) -> Self {
        Self { damping, ..self }
    }

    /// The same as a clay, which keeps a dent.
    #[must_use]
    pub const fn yield_strain(self, yield_strain: f32) -> Self {
        Self { yield_strain, ..self }
    }

    /// The same, but it tears, with a [`Break`](crate::Event::Break) event in each step in which a crack grows.
    #[must_use]
    pub const fn tear_strain(self, tear_strain: f32) -> Self {
        Self { tear_strain, ..self }
    }

    pub(crate) fn checked(self) -> Result<Self> {
        check::positive("young", self.young)?;
        check::within("poisson", self.poisson, -0.9, 0.5)?;
        check::within("damping", self.damping, 0.0, 100.0)?;
        check::that(self.yield_strain > 0.0, "yield_strain", self.yield_strain, "greater than 0")?;
        check::that(self.tear_strain > 0.0, "tear_strain", self.tear_strain, "greater than 0")?;
        Ok(self)
    }
}

/// What a triangle has yielded: the map `g ↦ a·g + b·ḡ` of complex numbers, as `[a, b]`. It takes the gradients of the
/// triangle's shape functions from its shape at rest to the one that is free of stress, and keeps areas.
pub(crate) type Dent = [DVec2; 2];

pub(crate) const NO_DENT: Dent = [DVec2::X, DVec2::ZERO];

/// The triangles in a strand. Their shapes at rest are given by [`Particle::rest`](super::Particle::rest).
#[derive(Debug, PartialEq)]
pub(crate) struct Filling {
    pub tiling: Arc<Tiling>,
    /// One for each triangle.
    pub dents: Vec<Dent>,
    pub material: Solid,
    /// The speed of sound over the angular frequency of the slowest wobble, which gives `damping` its meaning.
    pub wobble_length: f64,
    /// The mean size of its triangles' stress of dilation in the last substep, as a warm start.
    pub tension: f32,
    /// The seconds for which it has been [knotted](super::knot).
    pub knotted_time: f32,
}

impl Filling {
    /// The time constant `τ` of its damping, times the root of its area. A stress of `E·(ε + τ·ε̇)` damps a wobble of the
    /// angular frequency `ω` by the ratio `τ·ω/2`.
    pub fn damping_time(&self, mass_over_young: f64) -> f64 {
        2.0 * f64::from(self.material.damping) * self.wobble_length * mass_over_young.sqrt()
    }
}

impl Clone for Filling {
    fn clone(&self) -> Self {
        Self { tiling: self.tiling.clone(), dents: self.dents.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let mut dents = std::mem::take(&mut self.dents);
        dents.clone_from(&source.dents);
        *self = Self { tiling: source.tiling.clone(), dents, ..*source };
    }
}

impl Strand {
    /// None, unless it is a solid.
    pub fn triangles(&self) -> &[[u32; 3]] {
        self.filling.as_ref().map_or(&[], |filling| filling.tiling.triangles())
    }

    /// The signed area of a triangle at rest.
    pub fn rest_area_of(&self, triangle: [u32; 3]) -> f64 {
        let [a, b, c] = triangle.map(|corner| self.particles[corner as usize].rest.double());
        0.5 * (b - a).cross(c - a)
    }

    /// The triangle that has a point inside, if any.
    pub fn triangle_at(&self, point: DVec2) -> Option<[u32; 3]> {
        self.triangles().iter().copied().find(|triangle| {
            let [a, b, c] = triangle.map(|corner| self.particles[corner as usize].position - point);
            a.cross(b).at_most(b.cross(c)).at_most(c.cross(a)) >= 0.0 && (b - a).cross(c - a) > 0.0
        })
    }

    /// How a joint holds a point: by an arc length, and an offset in the frame of the link there. Inside a solid that
    /// is the point itself. Otherwise it is the nearest point of the boundary.
    pub fn hold(&self, point: DVec2) -> (Vec2, f64) {
        let (along, distance) = self.nearest_along(point);
        let is_off_boundary = |_: &[u32; 3]| distance > ON_LINK * self.particles[self.locate(along).0].length;
        let Some(triangle) = self.triangle_at(point).filter(is_off_boundary) else { return (Vec2::ZERO, along) };
        let holds = triangle.into_iter().map(|link| {
            let ([start, end], particle) = (self.ends(link as usize), &self.particles[link as usize]);
            let (fraction, heading) = (point.fraction_along(start, end), (end - start).normalized());
            let (offset, heading) = (point - start.lerp(end, fraction), heading.unwrap_or(DVec2::X));
            let is_on_link = offset.length() <= ON_LINK * particle.length;
            let local = if is_on_link { DVec2::ZERO } else { dvec2(heading.dot(offset), heading.cross(offset)) };
            (local.single(), particle.along + fraction * particle.length)
        });
        holds.min_by(|a, b| a.0.length_squared().total_cmp(&b.0.length_squared())).expect("a triangle has corners")
    }
}
