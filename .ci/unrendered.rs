//! Bevy without its renderer, and with the signatures of the three things that the examples take from that.
//! `.ci/bevy` lints the examples against this, since checking the renderer would take minutes.

pub use bevy::*;

pub mod prelude {
    pub use bevy::prelude::*;

    #[derive(Asset, Default, TypePath)]
    pub struct ColorMaterial {
        pub color: Color,
        pub texture: Option<Handle<Image>>,
        pub uv_transform: bevy::math::Affine2,
    }

    #[derive(Component)]
    pub struct MeshMaterial2d<M: Asset>(pub Handle<M>);

    #[derive(Component)]
    pub struct Sprite;

    impl Sprite {
        pub fn from_color(_: impl Into<Color>, _: Vec2) -> Self {
            Self
        }
    }
}
