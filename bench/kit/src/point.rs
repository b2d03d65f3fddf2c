//! The little geometry that scenes need, independent of every engine.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The unit vector at an angle.
    pub fn heading(angle: f32) -> Self {
        point(angle.cos(), angle.sin())
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// A quarter turn anticlockwise.
    pub fn perp(self) -> Self {
        point(-self.y, self.x)
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// Of length one, or zero if it has no direction.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl From<Point> for [f32; 2] {
    fn from(p: Point) -> Self {
        [p.x, p.y]
    }
}

#[derive(Clone, Copy)]
pub struct Pose {
    pub position: Point,
    /// Where the body's x axis points.
    pub heading: Point,
}

impl Pose {
    pub fn to_world(self, local: Point) -> Point {
        self.position + self.heading * local.x + self.heading.perp() * local.y
    }
}
