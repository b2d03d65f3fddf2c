//! Rotations and rigid placements.

use std::f64::consts::{FRAC_2_PI, FRAC_PI_2};
use std::ops::Mul;

use super::{Vec2, vec2};

/// A turn about the origin, kept as its cosine and sine. `rotation * vector` turns the vector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rotation {
    pub(crate) cos: f32,
    pub(crate) sin: f32,
}

impl Rotation {
    /// No turn.
    pub const IDENTITY: Self = Self { cos: 1.0, sin: 0.0 };

    /// An anticlockwise turn by `angle` radians.
    #[inline]
    pub fn new(angle: f32) -> Self {
        Self::from_wound(angle.into())
    }

    /// From an angle of any number of turns.
    #[inline]
    pub(crate) fn from_wound(angle: f64) -> Self {
        Self::from_near(if Self::is_near(angle) { angle } else { libm::fmod(angle, std::f64::consts::TAU) })
    }

    #[inline(always)]
    pub(crate) fn is_near(angle: f64) -> bool {
        angle.abs() < 1e9
    }

    /// From an angle that [`is_near`](Self::is_near). Taylor series about the nearest quarter turn, exact to `f32`. It has
    /// no branch, so a loop over it compiles to vector code.
    #[inline(always)]
    pub(crate) fn from_near(angle: f64) -> Self {
        /// Adding this rounds to a whole number, and leaves that number in the low bits.
        const ROUNDER: f64 = 1.5 * (1u64 << 52) as f64;
        let shifted = angle * FRAC_2_PI + ROUNDER;
        let x = angle - (shifted - ROUNDER) * FRAC_PI_2;
        let xx = x * x;
        let sin =
            (x + x * xx * (-1.0 / 6.0 + xx * (1.0 / 120.0 + xx * (-1.0 / 5040.0 + xx * (1.0 / 362880.0))))) as f32;
        let cos = (1.0 + xx * (-0.5 + xx * (1.0 / 24.0 + xx * (-1.0 / 720.0 + xx * (1.0 / 40320.0))))) as f32;
        let quarters = shifted.to_bits();
        let (cos, sin) = if quarters & 1 == 0 { (cos, sin) } else { (-sin, cos) };
        let sign = if quarters & 2 == 0 { 1.0 } else { -1.0 };
        Self { cos: sign * cos, sin: sign * sin }
    }

    /// The turn that takes +x to this unit vector.
    #[inline(always)]
    pub(crate) fn toward(direction: Vec2) -> Self {
        Self { cos: direction.x, sin: direction.y }
    }

    /// The angle in radians, from −π to π.
    pub fn angle(self) -> f32 {
        libm::atan2f(self.sin, self.cos)
    }

    /// The opposite turn.
    #[inline(always)]
    pub fn inverse(self) -> Self {
        Self { cos: self.cos, sin: -self.sin }
    }
}

impl Default for Rotation {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl Mul<Vec2> for Rotation {
    type Output = Vec2;
    #[inline(always)]
    fn mul(self, v: Vec2) -> Vec2 {
        vec2(self.cos * v.x - self.sin * v.y, self.sin * v.x + self.cos * v.y)
    }
}

impl Mul for Rotation {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::toward(self * vec2(other.cos, other.sin))
    }
}

/// Where something is and how it is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[doc(alias("Transform", "Isometry"))]
pub struct Pose {
    /// Where its origin lies.
    pub position: Vec2,
    /// How it is turned about its origin.
    pub rotation: Rotation,
}

impl Pose {
    /// At the origin, not turned.
    pub const IDENTITY: Self = Self { position: Vec2::ZERO, rotation: Rotation::IDENTITY };

    /// At `position`, turned anticlockwise by `angle` radians.
    pub fn new(position: impl Into<Vec2>, angle: f32) -> Self {
        Self { position: position.into(), rotation: Rotation::new(angle) }
    }

    /// The angle in radians, from −π to π.
    pub fn angle(self) -> f32 {
        self.rotation.angle()
    }

    /// Where a point of this frame lies in the world.
    #[inline(always)]
    #[doc(alias = "transform_point")]
    pub fn to_world(self, local: impl Into<Vec2>) -> Vec2 {
        self.position + self.rotation * local.into()
    }

    /// Where a point of the world lies in this frame.
    #[inline(always)]
    #[doc(alias = "inverse_transform_point")]
    pub fn to_local(self, world: impl Into<Vec2>) -> Vec2 {
        self.rotation.inverse() * (world.into() - self.position)
    }

    /// Its four numbers, as a register is loaded with them.
    #[inline(always)]
    pub(crate) fn quad(self) -> [f32; 4] {
        [self.position.x, self.position.y, self.rotation.cos, self.rotation.sin]
    }

    /// The world as seen from this frame.
    #[inline(always)]
    pub(crate) fn inverse(self) -> Self {
        Self { position: self.rotation.inverse() * -self.position, rotation: self.rotation.inverse() }
    }

    /// `other` as seen from this frame.
    #[inline(always)]
    pub(crate) fn relative(self, other: Self) -> Self {
        Self { position: self.to_local(other.position), rotation: self.rotation.inverse() * other.rotation }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rotations_agree_with_libm_over_many_turns() {
        for k in -20_000..20_000 {
            let angle = f64::from(k) * 0.0137;
            let rotation = Rotation::from_wound(angle);
            assert!((f64::from(rotation.cos) - libm::cos(angle)).abs() < 1e-7, "cos {angle}");
            assert!((f64::from(rotation.sin) - libm::sin(angle)).abs() < 1e-7, "sin {angle}");
        }
    }

    #[test]
    fn a_pose_turns_then_moves() {
        let pose = Pose::new([1.0, 2.0], std::f32::consts::FRAC_PI_2);
        assert!(pose.to_world([3.0, 0.0]).distance(vec2(1.0, 5.0)) < 1e-6);
        assert!(pose.to_local([1.0, 5.0]).distance(vec2(3.0, 0.0)) < 1e-6);
    }
}
