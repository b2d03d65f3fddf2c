//! Meshes, and textures that are made here so that the example needs no image files.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::mesh::PrimitiveTopology;
use bevy::prelude::*;
use bevy_sinew::prelude::*;
use bevy_sinew::sinew::polygon::{Region, triangulate};

#[derive(Component, Clone, Copy)]
pub enum Paint {
    Rock,
    Hero,
    Spider,
    Car,
    Rope,
    Tyre,
    Jelly,
}

impl Paint {
    pub fn color(self) -> Color {
        match self {
            Self::Rock => Color::srgb(0.3, 0.38, 0.45),
            Self::Hero => Color::srgb(1.0, 0.8, 0.3),
            Self::Spider => Color::srgb(0.75, 0.6, 1.0),
            Self::Car => Color::srgb(0.9, 0.28, 0.3),
            Self::Rope => Color::srgb(0.9, 0.75, 0.45),
            Self::Tyre => Color::srgb(0.6, 0.63, 0.7),
            Self::Jelly => Color::srgb(0.35, 0.85, 0.55),
        }
    }

    /// Whether its texture is dark at a place from (0, 0) to (1, 1).
    fn is_dark(self, at: Vec2) -> bool {
        match self {
            Self::Rope => (2.0 * at.x + 0.5 * at.y).fract() < 0.4,
            Self::Tyre => at.distance(Vec2::splat(0.5)) < 0.36 || (8.0 * (at - 0.5).to_angle()).sin() < 0.0,
            Self::Jelly => (4.0 * at).floor().element_sum() % 2.0 == 0.0,
            _ => false,
        }
    }
}

#[derive(SystemParam)]
pub struct Art<'w> {
    meshes: ResMut<'w, Assets<Mesh>>,
}

impl Art<'_> {
    pub fn shape(&mut self, shape: impl Into<Mesh>) -> Mesh2d {
        Mesh2d(self.meshes.add(shape))
    }

    pub fn regions(&mut self, regions: &[Region]) -> Mesh2d {
        let triangles = regions.iter().filter_map(|region| triangulate(region).ok()).flatten();
        let corners = Vec::from_iter(triangles.flatten().map(|corner| corner.to_bevy().extend(0.0)));
        let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default());
        self.shape(mesh.with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners))
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb(0.07, 0.08, 0.11))).add_observer(paint);
}

fn paint(
    added: On<Add, Paint>,
    paints: Query<&Paint>,
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) -> Result {
    const SIZE: u32 = 64;

    let paint = *paints.get(added.entity)?;
    let places = (0..SIZE * SIZE).map(|index| uvec2(index % SIZE, index / SIZE).as_vec2() / SIZE as f32);
    let pixels = places.flat_map(|at| if paint.is_dark(at) { [150, 150, 150, 255] } else { [255; 4] }).collect();
    let mut image = Image { data: Some(pixels), ..default() };
    (image.texture_descriptor.size.width, image.texture_descriptor.size.height) = (SIZE, SIZE);
    let repeating =
        ImageSamplerDescriptor { address_mode_u: ImageAddressMode::Repeat, ..ImageSamplerDescriptor::linear() };
    image.sampler = ImageSampler::Descriptor(repeating);

    let material = ColorMaterial { color: paint.color(), texture: Some(images.add(image)), ..default() };
    commands.entity(added.entity).insert(MeshMaterial2d(materials.add(material)));
    Ok(())
}
