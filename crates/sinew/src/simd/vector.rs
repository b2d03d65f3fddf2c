//! Vectors in the plane, one to a lane.

use std::ops::{Add, Mul, Neg, Sub};

use super::{Arithmetic, Lanes};

#[derive(Clone, Copy)]
pub(crate) struct Vectors<F> {
    pub x: F,
    pub y: F,
}

impl<F: Arithmetic> Vectors<F> {
    #[inline(always)]
    pub fn new([x, y]: [F; 2]) -> Self {
        Self { x, y }
    }

    #[inline(always)]
    pub fn parts(self) -> [F; 2] {
        [self.x, self.y]
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> F {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> F {
        self.x * other.y - self.y * other.x
    }

    /// The sum of the sizes of the two parts, which is no less than the length.
    #[inline(always)]
    pub fn size(self, lanes: impl Lanes<F = F>) -> F {
        lanes.abs(self.x) + lanes.abs(self.y)
    }

    #[inline(always)]
    pub fn length(self, lanes: impl Lanes<F = F>) -> F {
        lanes.sqrt(self.dot(self))
    }

    #[inline(always)]
    pub fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// Turned by the angle whose cosine and sine `rotation` holds.
    #[inline(always)]
    pub fn turned(self, rotation: Self) -> Self {
        Self { x: rotation.x * self.x - rotation.y * self.y, y: rotation.y * self.x + rotation.x * self.y }
    }

    /// `yes` where `a < b`, and `no` elsewhere.
    #[inline(always)]
    pub fn if_less(lanes: impl Lanes<F = F>, a: F, b: F, yes: Self, no: Self) -> Self {
        Self { x: lanes.if_less(a, b, yes.x, no.x), y: lanes.if_less(a, b, yes.y, no.y) }
    }

    /// The cosine and sine of up to half a turn, which is the most that a step allows. Taylor series of the half angle.
    #[inline(always)]
    pub fn rotation(lanes: impl Lanes<F = F>, angle: F) -> Self {
        const SIN: [f32; 5] = [1.0 / 362_880.0, -1.0 / 5040.0, 1.0 / 120.0, -1.0 / 6.0, 1.0];
        const COS: [f32; 5] = [1.0 / 40_320.0, -1.0 / 720.0, 1.0 / 24.0, -0.5, 1.0];
        let half = angle * lanes.splat(0.5);
        let (square, mut sin, mut cos) = (half * half, lanes.splat(SIN[0]), lanes.splat(COS[0]));
        for term in 1..SIN.len() {
            (sin, cos) = (sin * square + lanes.splat(SIN[term]), cos * square + lanes.splat(COS[term]));
        }
        let sin = sin * half;
        Self { x: lanes.splat(1.0) - (sin + sin) * sin, y: (sin + sin) * cos }
    }
}

impl<F: Arithmetic> Add for Vectors<F> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<F: Arithmetic> Sub for Vectors<F> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<F: Arithmetic> Mul<F> for Vectors<F> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: F) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

impl<F: Arithmetic> Neg for Vectors<F> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}
