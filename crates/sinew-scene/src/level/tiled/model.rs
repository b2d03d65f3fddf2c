//! What matters of Tiled's files. The names are those of its JSON format, and [`super::tmx`] fills them from XML.

use std::fmt;

use kurbo::Size;
use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::property::Properties;

#[derive(Deserialize)]
pub(super) struct Map {
    pub orientation: Option<String>,
    pub tilewidth: f64,
    pub tileheight: f64,
    #[serde(default)]
    pub width: Number,
    #[serde(default)]
    pub height: Number,
    #[serde(default)]
    pub hexsidelength: Number,
    #[serde(default)]
    pub staggeraxis: Text,
    #[serde(default)]
    pub staggerindex: Text,
    pub layers: Vec<Layer>,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
}

/// A layer of any kind: of tiles, of objects or of other layers.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    pub name: String,
    /// The column and the row of its first tile.
    pub x: Number,
    pub y: Number,
    pub offsetx: f64,
    pub offsety: f64,
    pub encoding: String,
    pub compression: String,
    pub width: u32,
    pub height: u32,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

/// A block of the tiles of an infinite map.
#[derive(Deserialize)]
pub(super) struct Chunk {
    pub x: f64,
    pub y: f64,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

pub(super) enum Data {
    Text(String),
    Ids(Vec<u32>),
}

/// A tileset, or the name of the file that holds it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    pub tilewidth: Option<f64>,
    pub tileheight: Option<f64>,
    pub tileoffset: Point,
    pub objectalignment: String,
    pub tilerendersize: String,
    pub fillmode: String,
    pub grid: TileGrid,
    #[serde(deserialize_with = "tiles")]
    pub tiles: Vec<Tile>,
    /// Before Tiled 1.2, the properties of its tiles by id.
    pub tileproperties: Value,
}

/// The cell on which a tileset's collision shapes are drawn.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct TileGrid {
    pub orientation: Text,
    pub width: Number,
    pub height: Number,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub id: u32,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub image: Option<IgnoredAny>,
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    pub objectgroup: Layer,
    #[serde(rename = "type")]
    pub kind: Text,
    pub class: Text,
    pub properties: Properties,
}

/// What is left out comes from the template, if there is one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub id: u32,
    pub name: Text,
    /// Tiled 1.9 alone calls this `class`.
    #[serde(rename = "type")]
    pub kind: Text,
    pub class: Text,
    pub properties: Properties,
    pub template: Option<String>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub gid: Option<u32>,
    pub ellipse: bool,
    pub capsule: bool,
    pub point: bool,
    pub text: Option<IgnoredAny>,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Vec<Point>>,
}

#[derive(Deserialize)]
pub(super) struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

/// A number, which other programs' exports may put in quotes. As in Tiled, anything else counts as 0.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "Value")]
pub(super) struct Number(pub f64);

/// Text, or a number as text. Anything else counts as empty.
#[derive(Default, Deserialize)]
#[serde(from = "Value")]
pub(super) struct Text(pub String);

impl Object {
    pub fn size(&self) -> Size {
        Size::new(self.width.unwrap_or(0.0), self.height.unwrap_or(0.0))
    }

    /// A copy without its names and properties.
    pub fn shape(&self) -> Self {
        let (name, kind, class, properties, template) = Default::default();
        let (polygon, polyline) = (self.polygon.clone(), self.polyline.clone());
        Self { name, kind, class, properties, template, polygon, polyline, ..*self }
    }
}

impl From<Value> for Number {
    fn from(value: Value) -> Self {
        Self(value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).unwrap_or(0.0))
    }
}

impl From<Value> for Text {
    fn from(value: Value) -> Self {
        Self(match value {
            Value::String(text) => text,
            Value::Number(number) => number.to_string(),
            _ => String::new(),
        })
    }
}

/// A list of tiles or, before Tiled 1.2, a table of them by id.
fn tiles<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Tile>, D::Error> {
    deserializer.deserialize_any(TilesVisitor)
}

struct TilesVisitor;

impl<'de> Visitor<'de> for TilesVisitor {
    type Value = Vec<Tile>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of tiles, or a table of them by id")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<Tile>, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Vec<Tile>, A::Error> {
        let entries = std::iter::from_fn(|| entries.next_entry::<u32, Tile>().transpose());
        entries.map(|entry| entry.map(|(id, tile)| Tile { id, ..tile })).collect()
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // An untagged enum would first copy millions of tiles, at 32 bytes each.
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> Visitor<'de> for DataVisitor {
    type Value = Data;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of tiles, or text in base64")
    }

    fn visit_str<E>(self, text: &str) -> Result<Data, E> {
        Ok(Data::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Data, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Data::Ids)
    }
}
