//! `[[level]]`.

use std::rc::Rc;

use sinew::{BodyDef, ColliderDef, Pose};

use super::art::ArtTable;
use super::body::blame;
use super::builder::Builder;
use super::material::{Material, with_material};
use super::scope::Item;
use super::size::Table;
use super::{Given, Point, Result};
use crate::document::Node;
use crate::level::Level;

/// The file is read again for each layer that has a table.
const MAX_LAYER_TABLES: usize = 32;

with_material! {
    /// Static ground from a drawing, a picture or a map. It has no inner seams.
    pub(super) struct LevelTable {
        /// What the rest of the scene and the trace call it.
        #[serde(rename = "name")]
        _name: Option<String>,
        /// Its colour in pictures: "#rrggbb", or a name such as "amber".
        #[serde(rename = "colour")]
        _colour: Option<String>,
        /// An SVG, a PNG, a Tiled map or an LDtk project, found relative to the scene.
        file: String,
        /// Its scale. Default 50.
        pixels_per_metre: Option<f32>,
        /// Where the file's top-left corner lies. Default [0, 0].
        position: Option<Point>,
        /// The names of the layers to read. Default: all.
        layers: Option<Vec<String>>,
        /// The names of layers to leave out.
        without: Option<Vec<String>>,
        /// The names of layers that only mark places for a game, so that nothing in them is solid.
        objects: Option<Vec<String>>,
        /// The names of the levels or worlds to read from an LDtk project. Default: all.
        levels: Option<Vec<String>>,
        /// Makes it solid only to what comes from this side.
        one_way: Option<Point>,
        /// Layers that have a material or a one-way side of their own.
        #[serde(default)]
        layer: Vec<LayerTable>,
        /// How many pixels an outline may stray from the art, to save vertices.
        tolerance: Option<f32>,
    }
}

with_material! {
    /// A layer of a level. It is read whether or not `layers` names it, and takes the keys that it lacks from the level.
    struct LayerTable {
        /// Its name in the file.
        name: String,
        /// Makes it solid only to what comes from this side.
        one_way: Option<Point>,
    }
}

impl Table for LevelTable {
    /// They are counted once the file has been read.
    fn parts(&self) -> u64 {
        0
    }
}

/// A layer that has a table, or else the rest of a level.
struct Part<'a> {
    node: &'a Node,
    level: Rc<Level>,
    material: Material,
    one_way: Option<Point>,
}

impl Item<'_, LevelTable> {
    pub fn add_to(&self, builder: &mut Builder) -> Result<()> {
        let Self { table, node, scope, .. } = self;
        let parts = table.read(node, builder)?;
        let (position, angle) = (scope.point(table.position.unwrap_or_default()), scope.angle(0.0));
        let colliders = || parts.iter().flat_map(Part::colliders);
        let def = colliders().fold(BodyDef::fixed().at(position).angle(angle), |def, (collider, _)| def.with(collider));
        let added = builder.world.add_body(def);
        let body = added.map_err(|error| blame(error, node, &colliders().collect::<Vec<_>>(), &builder.world))?;
        builder.objects.extend(parts.iter().map(|part| (Pose::new(position, angle), part.level.objects.clone())));
        builder.enter("level", self, body.into(), Some(parts.iter().map(|part| part.level.area()).sum()))
    }
}

impl<'a> Part<'a> {
    fn colliders(&self) -> impl Iterator<Item = (ColliderDef, &'a Node)> {
        let collider = |shape| self.material.collider(shape).given(self.one_way, ColliderDef::one_way);
        self.level.shapes().map(move |shape| (collider(shape), self.node))
    }
}

impl LevelTable {
    fn read<'a>(&self, node: &'a Node, builder: &mut Builder) -> Result<Vec<Part<'a>>> {
        self.check_layer_tables(node)?;
        let (material, file) = (self.material(node)?, node.at("file"));
        let level = self.art(None).load_quietly(node, builder)?;
        // The layers with tables may be all that there is.
        let warnings = level.warnings().iter().filter(|&it| it != Level::NOTHING_SOLID || self.layer.is_empty());
        warnings.for_each(|warning| builder.doubt(file.mistake(warning)));
        let mut parts = vec![Part { node, level, material, one_way: self.one_way }];
        for (layer, node) in self.layer.iter().zip(node.list("layer")) {
            let level = self.art(Some(&layer.name)).load_quietly(node, builder)?;
            for warning in level.warnings() {
                builder.doubt(if warning == Level::NOTHING_SOLID { node.at("name") } else { file }.mistake(warning));
            }
            let material = layer.material(node)?.or(material);
            parts.push(Part { node, level, material, one_way: layer.one_way.or(self.one_way) });
        }
        Ok(parts)
    }

    fn check_layer_tables(&self, node: &Node) -> Result<()> {
        for (index, (layer, node)) in self.layer.iter().zip(node.list("layer")).enumerate() {
            let refuse = |why: &str| Err(node.at("name").mistake(format!("the layer {:?} {why}", layer.name)));
            if index == MAX_LAYER_TABLES {
                return Err(node.mistake(format!("a level may have at most {MAX_LAYER_TABLES} tables of layers")));
            } else if self.layer[..index].iter().any(|earlier| earlier.name == layer.name) {
                return refuse("has two tables");
            } else if self.without.iter().chain(&self.objects).flatten().any(|name| *name == layer.name) {
                return refuse("is also in `without` or `objects`, so it is not solid");
            }
        }
        Ok(())
    }

    /// How to read one of the layers that have tables, or else the rest.
    fn art(&self, layer: Option<&String>) -> ArtTable {
        let others = self.layer.iter().map(|table| &table.name).filter(|&name| Some(name) != layer);
        let listed = self.objects.iter().flatten().filter(|_| layer.is_some());
        ArtTable {
            file: Some(self.file.clone()),
            path: None,
            pixels_per_metre: self.pixels_per_metre,
            layers: layer.map(|name| vec![name.clone()]).or_else(|| self.layers.clone()),
            without: Some(self.without.iter().flatten().chain(others).chain(listed).cloned().collect()),
            objects: self.objects.clone().filter(|_| layer.is_none()),
            levels: self.levels.clone(),
            tolerance: self.tolerance,
        }
    }
}
