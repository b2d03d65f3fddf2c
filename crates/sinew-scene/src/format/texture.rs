//! The image on a soft body.

use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;
use sinew::{Aabb, SoftId, Vec2};
use sinew_draw::Texture;

use super::Result;
use super::builder::Builder;
use crate::document::Node;

/// The most pixels in all the images of a scene, which a small file could otherwise make fill the memory.
const MAX_PIXELS: u64 = 1 << 26;

/// An image that squashes with a soft body in pictures. It has no effect on the simulation.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TextureTable {
    /// A PNG, found relative to the scene.
    file: String,
    /// Lays it like art of this scale, with its top-left corner at the origin. Left out: it is stretched over the outline.
    pixels_per_metre: Option<f32>,
}

impl TextureTable {
    pub fn lay_on(&self, soft: SoftId, node: &Node, builder: &mut Builder) -> Result<()> {
        let texture = self.load(node.at("file"), builder)?;
        let region = match self.pixels_per_metre {
            Some(scale) if !(1e-6..=1e6).contains(&scale) => {
                return Err(node.at("pixels_per_metre").must_be("from 0.000001 to 1000000"));
            }
            Some(scale) => {
                let [width, height] = texture.size().map(|side| side as f32 * builder.world.units_per_metre() / scale);
                Aabb::around([Vec2::ZERO, Vec2::new(width, -height)])
            }
            None => {
                Aabb::around(builder.world.soft(soft).into_iter().flat_map(|it| it.pieces()).flat_map(|it| it.marks()))
            }
        };
        builder.style.set_texture(soft, texture, region).map_err(|_| node.must_be("of a finite size, and not empty"))
    }

    fn load(&self, node: &Node, builder: &mut Builder) -> Result<Texture> {
        if let Some(texture) = builder.textures.get(&self.file) {
            return Ok(texture.clone());
        }
        let (path, name) = (self.file.replace('\\', "/"), self.file.escape_debug());
        let bytes = builder.files.fetch(Path::new(&path)).map_err(|error| {
            node.mistake(format!("{name} can't be read: {error}")).or_help(builder.files.suggest(Path::new(&path)))
        })?;
        let texture = Texture::from_png(&bytes).map_err(|error| node.mistake(format!("{name}: {error}")))?;
        builder.textures.insert(self.file.clone(), texture.clone());
        let pixels: u64 = builder.textures.values().map(|texture| texture.rgba().len() as u64 / 4).sum();
        if pixels > MAX_PIXELS {
            return Err(node.mistake(format!("the textures of a scene may have at most {MAX_PIXELS} pixels in all")));
        }
        Ok(texture)
    }
}
