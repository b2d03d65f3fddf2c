//! What matters of Tiled's files. The names are those of its JSON format, and [`super::tmx`] fills them from XML.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, SeqAccess, Visitor};

#[derive(Deserialize)]
pub(super) struct Map {
    pub orientation: Option<String>,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub layers: Vec<Layer>,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
}

/// A layer of any kind: of tiles, of objects or of other layers.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    pub name: String,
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
    pub tiles: Vec<Tile>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub id: u32,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    pub objectgroup: Layer,
}

/// What is left out comes from the template, if there is one.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub id: u32,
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
    pub text: Option<serde::de::IgnoredAny>,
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
