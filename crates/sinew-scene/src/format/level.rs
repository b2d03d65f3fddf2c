//! `[[level]]`.

use sinew::BodyDef;

use super::art::ArtTable;
use super::builder::Builder;
use super::material::with_material;
use super::scope::Item;
use super::size::Table;
use super::{Point, Result};
use crate::document::Node;

with_material! {
    /// Static ground from a drawing, a picture or a map. It has no inner seams.
    pub(super) struct LevelTable {
        /// What the rest of the scene and the trace call it.
        #[serde(rename = "name")]
        _name: Option<String>,
        /// Its colour in pictures: "#rrggbb", or a name such as "amber".
        #[serde(rename = "colour")]
        _colour: Option<String>,
        /// An SVG, a PNG or a Tiled map, found relative to the scene.
        file: String,
        /// Its scale. Default 50.
        pixels_per_metre: Option<f32>,
        /// Where the file's top-left corner lies. Default [0, 0].
        position: Option<Point>,
        /// The names of the layers to read. Default: all.
        layers: Option<Vec<String>>,
        /// How many pixels an outline may stray from the art, to save vertices.
        tolerance: Option<f32>,
    }
}

impl Table for LevelTable {
    /// They are counted once the file has been read.
    fn parts(&self) -> u64 {
        0
    }
}

impl Item<'_, LevelTable> {
    pub fn add_to(&self, builder: &mut Builder) -> Result<()> {
        let Self { table, node, scope } = self;
        let LevelTable { pixels_per_metre, tolerance, .. } = **table;
        let (file, layers) = (Some(table.file.clone()), table.layers.clone());
        let material = table.material(node)?;
        let level = ArtTable { file, path: None, pixels_per_metre, layers, tolerance }.load(node, builder)?;
        let def = BodyDef::fixed().at(scope.point(table.position.unwrap_or_default())).angle(scope.angle(0.0));
        let def = level.shapes().map(|shape| material.collider(shape)).fold(def, BodyDef::with);
        let body = builder.world.add_body(def).map_err(|error| node.blame(error))?;
        builder.enter("level", self, body.into(), Some(level.area()))
    }
}
