//! Conversions between Bevy's vectors and the engine's.

use bevy::math::Vec2;

/// Converts one of Bevy's vectors for a call of the engine.
pub trait ToSinew {
    /// The same vector.
    fn to_sinew(self) -> sinew::Vec2;
}

/// Converts a vector that the engine gave.
pub trait ToBevy {
    /// The same vector.
    fn to_bevy(self) -> Vec2;
}

impl ToSinew for Vec2 {
    #[inline]
    fn to_sinew(self) -> sinew::Vec2 {
        sinew::Vec2::new(self.x, self.y)
    }
}

impl ToBevy for sinew::Vec2 {
    #[inline]
    fn to_bevy(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }
}
