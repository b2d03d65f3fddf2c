//! The outlines and the boxes of elements, which are needed before `usvg` has made any.

use std::collections::HashMap;

use kurbo::{Affine, BezPath, Point, Rect, Shape, Vec2};
use roxmltree::{Node, NodeId};
use svgtypes::{PointsParser, TransformOrigin};

use super::property::LENGTHS;
use super::source::{Source, attribute, is_kept, is_root, tag};
use super::style::{Axis, Styles};
use super::{path, transform};
use crate::level::error::Result;
use crate::level::sketch::Sketch;

pub(super) struct Ruler<'a> {
    source: &'a Source<'a>,
    styles: &'a Styles,
    bounds: HashMap<NodeId, Option<Rect>>,
}

impl<'a> Ruler<'a> {
    pub fn new(source: &'a Source<'a>, styles: &'a Styles) -> Self {
        Self { source, styles, bounds: HashMap::new() }
    }

    /// The outline of a shape that has arcs in it.
    pub fn round_outline(&self, node: Node) -> Result<Option<BezPath>> {
        if tag(node) == "path" {
            return self
                .styles
                .get(node, "d")
                .filter(|data| data.contains(['a', 'A']))
                .map(path::from_data)
                .transpose();
        }
        // Only `usvg` knows what these come to in each copy.
        let is_relative = |name| {
            self.styles.get(node, name).is_some_and(|it| ["%", "em", "ex"].iter().any(|unit| it.ends_with(unit)))
        };
        if LENGTHS.into_iter().any(is_relative) && self.source.is_copied(node) {
            return Ok(None);
        }
        let Some(bounds) = self.basic_bounds(node) else { return Ok(None) };
        let radii = self.radii(node);
        let radii = Vec2::new(radii.x.min(0.5 * bounds.width()), radii.y.min(0.5 * bounds.height()));
        Ok((tag(node) != "image" && radii.x > 0.0 && radii.y > 0.0).then(|| path::rounded(bounds, radii)))
    }

    /// Whether its `transform-origin` counts from its own box.
    pub fn turns_in_own_box(&self, node: Node) -> bool {
        let is_own = self.styles.get(node, "transform-box").is_some_and(|name| name != "view-box");
        is_own && !is_root(node) && self.styles.get(node, "transform").is_some()
    }

    /// The point about which it is transformed (CSS Transforms 1, sections 5 and 6).
    pub fn origin(&mut self, node: Node, sketch: &mut Sketch) -> Result<Point> {
        let frame = match self.turns_in_own_box(node) {
            true => self.bounds(node, sketch)?.unwrap_or_default(),
            false => Rect::new(0.0, 0.0, self.styles.viewport(node, Axis::X), self.styles.viewport(node, Axis::Y)),
        };
        let origin = self.styles.get(node, "transform-origin").and_then(|text| text.parse().ok());
        let offset = origin.map(|TransformOrigin { x_offset, y_offset, .. }| {
            (
                self.styles.pixels(x_offset, node, || frame.width()),
                self.styles.pixels(y_offset, node, || frame.height()),
            )
        });
        Ok(frame.origin() + offset.unwrap_or_default())
    }

    /// The box round its fill, before its own transform. As in Chromium, the `x` and `y` of a `use` are part of that.
    fn bounds(&mut self, node: Node, sketch: &mut Sketch) -> Result<Option<Rect>> {
        if let Some(&known) = self.bounds.get(&node.id()) {
            return Ok(known);
        }
        let bounds = match tag(node) {
            "g" | "a" | "switch" => {
                let children = node.children().map(|child| self.bounds_in_parent(child, sketch));
                children.collect::<Result<Vec<_>>>()?.into_iter().flatten().reduce(|a, b| a.union(b))
            }
            "use" => match self.source.original(node) {
                Some(original) => self.bounds_in_parent(original, sketch)?,
                None => None,
            },
            "path" => {
                let outline = path::from_data(self.styles.get(node, "d").unwrap_or_default())?;
                (!outline.is_empty()).then(|| outline.bounding_box())
            }
            "polygon" | "polyline" => {
                let points = PointsParser::from(attribute(node, "points").unwrap_or_default());
                points.map(|at| Rect::from_points(at, at)).reduce(|a, b| a.union(b))
            }
            "line" => Some(Rect::from_points(self.point(node, "x1", "y1"), self.point(node, "x2", "y2"))),
            name @ ("svg" | "symbol" | "text") => {
                sketch.warn(&format!("the box for a `transform-box` is measured without the <{name}> in it"));
                None
            }
            _ => self.basic_bounds(node),
        };
        self.bounds.insert(node.id(), bounds);
        Ok(bounds)
    }

    fn bounds_in_parent(&mut self, node: Node, sketch: &mut Sketch) -> Result<Option<Rect>> {
        if !(is_kept(node) || tag(node) == "text") || self.styles.get(node, "display") == Some("none") {
            return Ok(None);
        }
        let matrix = self.styles.get(node, "transform").and_then(|text| transform::from_attribute(text).ok());
        let origin = self.origin(node, sketch)?.to_vec2();
        let matrix = Affine::translate(origin) * matrix.unwrap_or_default() * Affine::translate(-origin);
        let shift = if tag(node) == "use" { self.point(node, "x", "y").to_vec2() } else { Vec2::ZERO };
        Ok(self.bounds(node, sketch)?.map(|bounds| matrix.transform_rect_bbox(bounds + shift)))
    }

    /// The box of a rectangle, a circle or an ellipse that has an area.
    fn basic_bounds(&self, node: Node) -> Option<Rect> {
        let (corner, size) = match tag(node) {
            "rect" | "image" => (self.point(node, "x", "y"), self.point(node, "width", "height").to_vec2()),
            "circle" | "ellipse" => (self.point(node, "cx", "cy") - self.radii(node), 2.0 * self.radii(node)),
            _ => return None,
        };
        (size.x > 0.0 && size.y > 0.0).then(|| Rect::from_points(corner, corner + size))
    }

    fn radii(&self, node: Node) -> Vec2 {
        let radius = |name, axis| self.styles.length(node, name, axis).filter(|&radius| radius >= 0.0);
        let (x, y) = match tag(node) {
            "circle" => (radius("r", Axis::Diagonal), None),
            _ => (radius("rx", Axis::X), radius("ry", Axis::Y)),
        };
        Vec2::new(x.or(y).unwrap_or(0.0), y.or(x).unwrap_or(0.0))
    }

    fn point(&self, node: Node, x: &str, y: &str) -> Point {
        let length = |name, axis| self.styles.length(node, name, axis).unwrap_or(0.0);
        Point::new(length(x, Axis::X), length(y, Axis::Y))
    }
}
