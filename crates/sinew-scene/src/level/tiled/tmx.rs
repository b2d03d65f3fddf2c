//! Tiled's maps, tilesets and templates in XML.

use std::str::FromStr;

use roxmltree::Node;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::model::{Chunk, Data, Layer, Map, Object, Point, Template, Tile, TileGrid, Tileset};
use super::property::Properties;
use crate::level::error::Result;
use crate::level::xml::fault;

pub(super) fn map(node: Node) -> Result<Map> {
    Ok(Map {
        orientation: text(node, "orientation"),
        tilewidth: required(node, "tilewidth")?,
        tileheight: required(node, "tileheight")?,
        width: lenient(node, "width"),
        height: lenient(node, "height"),
        hexsidelength: lenient(node, "hexsidelength"),
        staggeraxis: lenient(node, "staggeraxis"),
        staggerindex: lenient(node, "staggerindex"),
        layers: layers(node)?,
        tilesets: children(node, "tileset").map(tileset).collect::<Result<_>>()?,
    })
}

pub(super) fn tileset(node: Node) -> Result<Tileset> {
    expect(node, "tileset")?;
    Ok(Tileset {
        firstgid: number(node, "firstgid")?.unwrap_or(1),
        source: text(node, "source"),
        tilewidth: number(node, "tilewidth")?,
        tileheight: number(node, "tileheight")?,
        tileoffset: child(node, "tileoffset", point)?.unwrap_or_default(),
        objectalignment: text(node, "objectalignment").unwrap_or_default(),
        tilerendersize: text(node, "tilerendersize").unwrap_or_default(),
        fillmode: text(node, "fillmode").unwrap_or_default(),
        grid: children(node, "grid").next().map(tile_grid).unwrap_or_default(),
        tiles: children(node, "tile").map(tile).collect::<Result<_>>()?,
        tileproperties: Value::Null,
    })
}

fn tile_grid(node: Node) -> TileGrid {
    TileGrid {
        orientation: lenient(node, "orientation"),
        width: lenient(node, "width"),
        height: lenient(node, "height"),
    }
}

pub(super) fn template(node: Node) -> Result<Template> {
    expect(node, "template")?;
    let object = child(node, "object", object)?.ok_or_else(|| fault(node, "the template has no object"))?;
    Ok(Template { tileset: child(node, "tileset", tileset)?, object })
}

fn tile(node: Node) -> Result<Tile> {
    Ok(Tile {
        id: required(node, "id")?,
        width: number(node, "width")?,
        height: number(node, "height")?,
        image: children(node, "image").next().map(|_| IgnoredAny),
        imagewidth: child(node, "image", |image| number(image, "width"))?.flatten(),
        imageheight: child(node, "image", |image| number(image, "height"))?.flatten(),
        objectgroup: child(node, "objectgroup", layer)?.unwrap_or_default(),
        kind: lenient(node, "type"),
        class: lenient(node, "class"),
        properties: Properties::of(node),
    })
}

fn layers(parent: Node) -> Result<Vec<Layer>> {
    let is_layer = |node: &Node| matches!(node.tag_name().name(), "layer" | "objectgroup" | "group" | "imagelayer");
    parent.children().filter(is_layer).map(layer).collect()
}

fn layer(node: Node) -> Result<Layer> {
    let mut layer = Layer {
        name: text(node, "name").unwrap_or_default(),
        x: lenient(node, "x"),
        y: lenient(node, "y"),
        offsetx: number(node, "offsetx")?.unwrap_or(0.0),
        offsety: number(node, "offsety")?.unwrap_or(0.0),
        objects: children(node, "object").map(object).collect::<Result<_>>()?,
        layers: layers(node)?,
        ..Layer::default()
    };
    if let Some(tiles) = children(node, "data").next() {
        layer.encoding = text(tiles, "encoding").unwrap_or_default();
        layer.compression = text(tiles, "compression").unwrap_or_default();
        layer.chunks = children(tiles, "chunk").map(chunk).collect::<Result<_>>()?;
        if layer.chunks.is_empty() {
            (layer.width, layer.height) = (required(node, "width")?, required(node, "height")?);
            layer.data = Some(data(tiles)?);
        }
    }
    Ok(layer)
}

fn chunk(node: Node) -> Result<Chunk> {
    let Point { x, y } = point(node)?;
    Ok(Chunk { x, y, width: required(node, "width")?, height: required(node, "height")?, data: data(node)? })
}

fn data(node: Node) -> Result<Data> {
    let text: String = node.children().filter(Node::is_text).filter_map(|part| part.text()).map(str::trim).collect();
    if !text.is_empty() {
        return Ok(Data::Text(text));
    }
    children(node, "tile").map(|tile| Ok(number(tile, "gid")?.unwrap_or(0))).collect::<Result<_>>().map(Data::Ids)
}

fn object(node: Node) -> Result<Object> {
    let (Point { x, y }, has) = (point(node)?, |name| children(node, name).next().is_some());
    Ok(Object {
        id: number(node, "id")?.unwrap_or(0),
        name: lenient(node, "name"),
        kind: lenient(node, "type"),
        class: lenient(node, "class"),
        properties: Properties::of(node),
        template: text(node, "template"),
        x,
        y,
        width: number(node, "width")?,
        height: number(node, "height")?,
        rotation: number(node, "rotation")?,
        gid: number(node, "gid")?,
        ellipse: has("ellipse"),
        capsule: has("capsule"),
        point: has("point"),
        text: has("text").then_some(IgnoredAny),
        polygon: child(node, "polygon", points)?,
        polyline: child(node, "polyline", points)?,
    })
}

fn point(node: Node) -> Result<Point> {
    Ok(Point { x: number(node, "x")?.unwrap_or(0.0), y: number(node, "y")?.unwrap_or(0.0) })
}

fn points(node: Node) -> Result<Vec<Point>> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Point { x: x.parse().ok()?, y: y.parse().ok()? })
    };
    let wrong =
        |pair| fault(node, format_args!("`points` holds \"{pair:.40}\", but must hold pairs such as \"3,4.5\""));
    let pairs = node.attribute("points").unwrap_or_default().split_whitespace();
    pairs.map(|pair| point(pair).ok_or_else(|| wrong(pair))).collect()
}

fn expect(node: Node, name: &str) -> Result<()> {
    if node.has_tag_name(name) { Ok(()) } else { Err(fault(node, format_args!("it is not a Tiled {name}"))) }
}

fn children<'a, 'input>(parent: Node<'a, 'input>, name: &'static str) -> impl Iterator<Item = Node<'a, 'input>> {
    parent.children().filter(move |node| node.has_tag_name(name))
}

fn child<T>(parent: Node, name: &'static str, read: impl Fn(Node) -> Result<T>) -> Result<Option<T>> {
    children(parent, name).next().map(read).transpose()
}

fn text(node: Node, name: &str) -> Option<String> {
    node.attribute(name).map(str::to_owned)
}

/// An attribute as one of the model's types that take any value.
fn lenient<T: From<Value>>(node: Node, name: &str) -> T {
    Value::from(node.attribute(name)).into()
}

fn number<T: FromStr>(node: Node, name: &str) -> Result<Option<T>> {
    let expected = if "0.5".parse::<T>().is_ok() { "a number" } else { "a whole number from 0 to 4294967295" };
    let wrong = |value| fault(node, format_args!("`{name}` is \"{value:.40}\", but must be {expected}"));
    node.attribute(name).map(|value| value.trim().parse().map_err(|_| wrong(value))).transpose()
}

fn required<T: FromStr>(node: Node, name: &str) -> Result<T> {
    number(node, name)?.ok_or_else(|| fault(node, format_args!("<{}> has no `{name}`", node.tag_name().name())))
}
