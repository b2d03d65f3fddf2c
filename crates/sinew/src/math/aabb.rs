//! Axis-aligned boxes.

use super::{Real, Vec2, vec2};

/// An axis-aligned bounding box.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias = "BoundingBox")]
pub struct Aabb {
    /// The corner with the lowest coordinates.
    pub min: Vec2,
    /// The corner with the highest coordinates.
    pub max: Vec2,
}

impl Aabb {
    /// Holds nothing and overlaps nothing. Its union with a box is that box.
    pub const EMPTY: Self = Self { min: vec2(f32::MAX, f32::MAX), max: vec2(f32::MIN, f32::MIN) };

    /// The smallest box round these points.
    #[inline]
    pub fn around(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        points.into_iter().map(Into::into).fold(Self::EMPTY, |bounds, p| bounds.union(Self { min: p, max: p }))
    }

    /// The smallest box round both.
    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self {
            min: vec2(self.min.x.at_most(other.min.x), self.min.y.at_most(other.min.y)),
            max: vec2(self.max.x.at_least(other.max.x), self.max.y.at_least(other.max.y)),
        }
    }

    /// This box with `margin` added on every side.
    #[inline(always)]
    #[doc(alias("expanded", "inflated"))]
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - vec2(margin, margin), max: self.max + vec2(margin, margin) }
    }

    /// The box that this one covers while it moves by `travel`.
    #[inline(always)]
    pub(crate) fn swept(self, travel: Vec2) -> Self {
        self.union(Self { min: self.min + travel, max: self.max + travel })
    }

    /// Whether the two share a point.
    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }

    /// Whether all of `other` lies in this box.
    #[inline(always)]
    pub fn contains(self, other: Self) -> bool {
        (self.min.x <= other.min.x)
            & (other.max.x <= self.max.x)
            & (self.min.y <= other.min.y)
            & (other.max.y <= self.max.y)
    }

    /// Its four numbers, as a register is loaded with them.
    #[inline(always)]
    pub(crate) fn quad(self) -> [f32; 4] {
        [self.min.x, self.min.y, self.max.x, self.max.y]
    }

    /// The middle.
    #[inline(always)]
    #[doc(alias = "center")]
    pub fn centre(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    /// The width and the height.
    #[inline(always)]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }
}
