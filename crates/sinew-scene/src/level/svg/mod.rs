//! SVG drawings.
//!
//! [`style`] finds the value that counts of each property, and [`prepare`] writes the drawing again with those alone.
//! From that `usvg` resolves inheritance, units, viewports and copies, and leaves groups of paths.

mod check;
mod css;
mod measure;
mod path;
mod prepare;
mod property;
mod rules;
mod source;
mod style;
mod transform;
mod weigh;
mod window;

use std::collections::HashSet;

use kurbo::{Affine, BezPath, Point, Rect};
use roxmltree::NodeId;
use sinew::polygon::{self, FillRule, Region};
use usvg::tiny_skia_path::PathSegment;
use usvg::{Group, Node, Paint, Path};

use super::curve::flatten;
use super::error::{LevelError, Result};
use super::options::Role;
use super::sketch::Sketch;
use super::{LevelOptions, Object, Property, Wall};
use prepare::{PAGE, Prepared, UNSTATED_STROKE};
use source::{Source, attribute, is_inkscape_layer, labels, tag};
use style::Styles;

pub(super) fn read(document: &roxmltree::Document, options: &LevelOptions) -> Result<Sketch> {
    if tag(document.root_element()) != "svg" {
        return Err(LevelError::new("its `xmlns` must be \"http://www.w3.org/2000/svg\""));
    }
    let (source, mut sketch) = (Source::new(document, options)?, Sketch::default());
    let styles = Styles::new(&source, &mut sketch)?;
    weigh::check(&source, &styles)?;
    let Prepared { text, revealed } = prepare::prepare(&source, &styles, &mut sketch)?;
    let settings = usvg::Options { font_size: style::FONT_SIZE as f32, ..Default::default() };
    let tree = usvg::Tree::from_str(&text, &settings, &usvg::Resolvers::default()).map_err(LevelError::new)?;
    let mut reader = Reader { source: &source, sketch, revealed, wall_trials: 0 };
    reader.group(tree.root(), Affine::IDENTITY, options.default_role())?;
    Ok(reader.sketch)
}

pub(super) fn read_path_data(data: &str, options: &LevelOptions) -> Result<Sketch> {
    options.check_layers(&[])?;
    check::path_data(data).map_err(LevelError::new)?;
    read(&super::xml::parse(&format!("<svg><path d=\"{data}\"/></svg>"))?, options)
}

struct Reader<'a> {
    source: &'a Source<'a>,
    sketch: Sketch,
    revealed: HashSet<NodeId>,
    wall_trials: u64,
}

impl Reader<'_> {
    fn group(&mut self, group: &Group, outer: Affine, role: Role) -> Result<()> {
        if group.opacity().get() == 0.0 {
            return Ok(());
        }
        let element = self.source.keyed(group.id());
        let role = match element.map(|element| (self.source.role_of(element), self.revealed.contains(&element.id()))) {
            Some((Some(named), _)) => named,
            Some((None, true)) => Role::Skipped,
            _ => role,
        };
        let transform = outer * affine(group.transform());
        if let Some(element) = element.filter(|&element| role != Role::Skipped && self.is_object(element)) {
            self.sketch.list(|| object(element, group.bounding_box(), transform));
        }
        let (rings, walls) = (self.sketch.rings.len(), self.sketch.walls.len());
        for child in group.children() {
            match child {
                Node::Group(child) => self.group(child, transform, role)?,
                Node::Path(path) if path.id() == PAGE => self.sketch.add_page(rect(path.bounding_box()), transform),
                Node::Path(path) if role != Role::Skipped => self.path(path, transform, role)?,
                _ => {}
            }
        }
        if (rings, walls) == (self.sketch.rings.len(), self.sketch.walls.len()) {
            return Ok(());
        }
        if let Some(clip) = group.clip_path() {
            let (window, walls) = (self.clip_window(clip, transform)?, walls..);
            let walls = &self.sketch.walls[walls];
            if !window::trimmed(walls, &window, &mut self.wall_trials).is_ok_and(|trimmed| trimmed == walls) {
                self.sketch.warn("a clip path does not trim the thin walls that cross it; a mask does");
            }
            self.trim(rings, &window)?;
        }
        if let Some(mask) = group.mask() {
            let window = self.mask_window(mask, rect(group.bounding_box()), transform)?;
            let trimmed = window::trimmed(&self.sketch.walls.split_off(walls), &window, &mut self.wall_trials)?;
            trimmed.into_iter().try_for_each(|wall| self.sketch.add_wall(wall))?;
            self.trim(rings, &window)?;
        }
        Ok(())
    }

    fn path(&mut self, path: &Path, transform: Affine, role: Role) -> Result<()> {
        if let Some(element) = self.source.keyed(path.id()).filter(|&element| self.is_object(element)) {
            let has_points = matches!(tag(element), "path" | "line" | "polyline" | "polygon");
            let tolerance = self.source.options.tolerance;
            self.sketch.list(|| {
                let lines = has_points.then(|| flatten(&curves(path, transform), tolerance).ok()).flatten();
                let points = lines.into_iter().flatten().next().map(|line| line.points).unwrap_or_default();
                Object { points, ..object(element, path.bounding_box(), transform) }
            });
        }
        if role != Role::Solid || !path.is_visible() {
            return Ok(());
        }
        let lines = self.lines(path, transform)?;
        let (solid, walls): (Vec<Wall>, Vec<Wall>) = match path.fill() {
            None => (Vec::new(), lines),
            // A stroke round a fill that can't be seen, or along a line that encloses nothing, is all there is to see.
            Some(fill) => lines.into_iter().partition(|line| fill.opacity().get() > 0.0 && !is_straight(line)),
        };
        let is_bare = path.fill().is_none() && path.stroke().is_some_and(|stroke| stroke.opacity().get() > 0.0);
        if is_stroked(path) || is_bare {
            walls.into_iter().try_for_each(|wall| self.sketch.add_wall(wall))?;
        }
        let rings: Vec<_> = solid.into_iter().map(|line| line.points).collect();
        let regions = polygon::fill(&rings, fill_rule(path))?;
        // Points that the fill swallows took as long as those that it leaves.
        let left: usize = regions.iter().flat_map(Region::rings).map(<[_]>::len).sum();
        self.sketch.spend(rings.iter().map(Vec::len).sum::<usize>().saturating_sub(left))?;
        self.sketch.add_regions(regions)
    }

    fn lines(&self, path: &Path, transform: Affine) -> Result<Vec<Wall>> {
        flatten(&curves(path, transform), self.source.options.tolerance)
    }

    /// Trims the rings from `first_ring` on to a window.
    fn trim(&mut self, first_ring: usize, window: &[Region]) -> Result<()> {
        let drawn = polygon::fill(&self.sketch.rings.split_off(first_ring), FillRule::NonZero)?;
        self.sketch.add_regions(polygon::intersection(&drawn, window)?)
    }

    /// Whether it has something to be known by, and is not a layer.
    fn is_object(&self, element: roxmltree::Node) -> bool {
        let is_marked = labels(element).next().is_some()
            || element.attributes().any(|found| found.name() == "class" || found.name().starts_with("data-"));
        is_marked && !is_inkscape_layer(element) && self.source.role_of(element).is_none()
    }
}

fn object(element: roxmltree::Node, bounds: Option<usvg::Rect>, transform: Affine) -> Object {
    let data = element.attributes().filter_map(|found| Some((found.name().strip_prefix("data-")?, found.value())));
    let mut groups = element.ancestors().skip(1).filter(|&node| tag(node) == "g");
    Object {
        name: labels(element).next().unwrap_or_default().into(),
        class: attribute(element, "class").unwrap_or_default().into(),
        id: attribute(element, "id").unwrap_or_default().into(),
        layer: groups.find_map(|group| labels(group).next()).unwrap_or_default().into(),
        properties: data
            .filter(|&(name, _)| name != "name")
            .map(|(name, text)| (name.into(), Property::Text(text.into())))
            .collect(),
        ..Object::framed(rect(bounds), transform)
    }
}

/// Whether the file gives it a stroke that can be seen.
fn is_stroked(path: &Path) -> bool {
    path.stroke().is_some_and(|stroke| stroke.opacity().get() > 0.0 && !is_colour(stroke.paint(), UNSTATED_STROKE))
}

fn is_colour(paint: &Paint, colour: &str) -> bool {
    colour
        .parse()
        .is_ok_and(|svgtypes::Color { red, green, blue, .. }| *paint == Paint::Color(usvg::Color { red, green, blue }))
}

fn fill_rule(path: &Path) -> FillRule {
    match path.fill().map(usvg::Fill::rule) {
        Some(usvg::FillRule::EvenOdd) => FillRule::EvenOdd,
        _ => FillRule::NonZero,
    }
}

/// Whether a line keeps as near to a straight one as rounding lets it.
fn is_straight(line: &Wall) -> bool {
    let Some(&first) = line.points.first() else { return true };
    let offsets = || line.points.iter().map(|&point| point - first);
    let longest = offsets().max_by(|a, b| a.length_squared().total_cmp(&b.length_squared())).unwrap_or_default();
    let rounding = 2.0 * f32::EPSILON * (first.length() + longest.length());
    offsets().all(|offset| offset.cross(longest).abs() <= rounding * longest.length())
}

fn rect(bounds: Option<usvg::Rect>) -> Rect {
    bounds.map_or(Rect::ZERO, |it| Rect::new(it.left().into(), it.top().into(), it.right().into(), it.bottom().into()))
}

fn affine(usvg::Transform { sx, ky, kx, sy, tx, ty }: usvg::Transform) -> Affine {
    Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from))
}

fn curves(path: &Path, transform: Affine) -> BezPath {
    let at = |point: usvg::tiny_skia_path::Point| transform * Point::new(point.x.into(), point.y.into());
    let elements = path.data().segments().map(|segment| match segment {
        PathSegment::MoveTo(a) => kurbo::PathEl::MoveTo(at(a)),
        PathSegment::LineTo(a) => kurbo::PathEl::LineTo(at(a)),
        PathSegment::QuadTo(a, b) => kurbo::PathEl::QuadTo(at(a), at(b)),
        PathSegment::CubicTo(a, b, c) => kurbo::PathEl::CurveTo(at(a), at(b), at(c)),
        PathSegment::Close => kurbo::PathEl::ClosePath,
    });
    elements.collect()
}
