//! SVG drawings. `usvg` resolves styles, units, shapes and copies, and leaves groups of paths.

mod check;
mod css;
mod prepare;
mod weigh;

use std::collections::HashSet;

use kurbo::{Affine, BezPath, Point};
use sinew::polygon::{self, FillRule, Region};
use usvg::tiny_skia_path::PathSegment;
use usvg::{ClipPath, Color, Group, Node, Paint, Path};

use super::curve::flatten;
use super::error::{LevelError, Result};
use super::sketch::Sketch;
use super::{LevelOptions, Wall};
use prepare::Prepared;

/// The stroke of whatever names none. With no paint at all, `usvg` would take a path for hidden.
const UNSTATED_STROKE: Color = Color { red: 1, green: 2, blue: 3 };
/// What browsers use, and so what `em` means.
const FONT_SIZE: f32 = 16.0;

pub(super) fn read(document: &roxmltree::Document, options: &LevelOptions) -> Result<Sketch> {
    let mut sketch = Sketch::default();
    let Prepared { text, layers } = prepare::prepare(document, options, &mut sketch)?;
    let Color { red, green, blue } = UNSTATED_STROKE;
    let style = [
        "* { filter: none !important; background-color: none !important }",
        &format!("[{}] {{ stroke: rgb({red}, {green}, {blue}) }}", prepare::ROOT),
        &format!("[{}] {{ display: inline !important }}", prepare::SHOWN),
    ]
    .concat();
    let settings = usvg::Options { style_sheet: Some(style), font_size: FONT_SIZE, ..Default::default() };
    let tree = usvg::Tree::from_str(&text, &settings, &usvg::Resolvers::default()).map_err(LevelError::new)?;
    let mut reader = Reader { sketch, layers, tolerance: options.tolerance };
    reader.group(tree.root(), Affine::IDENTITY, options.layers.is_empty())?;
    Ok(reader.sketch)
}

pub(super) fn read_path_data(data: &str, options: &LevelOptions) -> Result<Sketch> {
    options.check_layers(&[])?;
    check::path_data(data).map_err(LevelError::new)?;
    read(&super::xml::parse(&format!("<svg><path d=\"{data}\"/></svg>"))?, options)
}

struct Reader {
    sketch: Sketch,
    /// The ids of the groups that are asked for.
    layers: HashSet<String>,
    tolerance: Option<f32>,
}

impl Reader {
    fn group(&mut self, group: &Group, outer: Affine, wanted: bool) -> Result<()> {
        let is_named = self.layers.contains(group.id());
        if group.opacity().get() == 0.0 && !is_named {
            return Ok(());
        }
        let (transform, wanted) = (outer * affine(group.transform()), wanted || is_named);
        let first_ring = self.sketch.rings.len();
        for child in group.children() {
            match child {
                Node::Group(child) => self.group(child, transform, wanted)?,
                Node::Path(path) if wanted && path.is_visible() => self.path(path, transform)?,
                _ => {}
            }
        }
        match group.clip_path() {
            Some(clip) if first_ring < self.sketch.rings.len() => self.clip(first_ring, clip, transform),
            _ => Ok(()),
        }
    }

    fn path(&mut self, path: &Path, transform: Affine) -> Result<()> {
        let lines = flatten(&curves(path, transform), self.tolerance)?;
        let stroke = path.stroke().filter(|stroke| stroke.opacity().get() > 0.0);
        let is_stroked = stroke.is_some_and(|stroke| *stroke.paint() != Paint::Color(UNSTATED_STROKE));
        let (solid, walls): (Vec<Wall>, Vec<Wall>) = match path.fill() {
            None => (Vec::new(), lines),
            // A stroke round a fill that can't be seen, or along a line that encloses nothing, is all there is to see.
            Some(fill) => lines.into_iter().partition(|line| fill.opacity().get() > 0.0 && !is_straight(line)),
        };
        if is_stroked || (path.fill().is_none() && stroke.is_some()) {
            walls.into_iter().try_for_each(|wall| self.sketch.add_wall(wall))?;
        }
        let rule = match path.fill().map(usvg::Fill::rule) {
            Some(usvg::FillRule::EvenOdd) => FillRule::EvenOdd,
            _ => FillRule::NonZero,
        };
        let rings: Vec<_> = solid.into_iter().map(|line| line.points).collect();
        let regions = polygon::fill(&rings, rule)?;
        // Points that the fill swallows took as long as those that it leaves.
        let left: usize = regions.iter().flat_map(Region::rings).map(<[_]>::len).sum();
        self.sketch.spend(rings.iter().map(Vec::len).sum::<usize>().saturating_sub(left))?;
        self.sketch.add_regions(regions)
    }

    /// Trims the rings from `first_ring` on to a clip path, and to those that clip it in turn.
    fn clip(&mut self, first_ring: usize, clip: &ClipPath, transform: Affine) -> Result<()> {
        let (drawn, walls) = (self.take_from(first_ring)?, self.sketch.walls.len());
        self.group(clip.root(), transform * affine(clip.transform()), true)?;
        self.sketch.walls.truncate(walls);
        let window = self.take_from(first_ring)?;
        self.sketch.add_regions(polygon::intersection(&drawn, &window)?)?;
        clip.clip_path().map_or(Ok(()), |outer| self.clip(first_ring, outer, transform))
    }

    fn take_from(&mut self, first_ring: usize) -> Result<Vec<Region>> {
        Ok(polygon::fill(&self.sketch.rings.split_off(first_ring), FillRule::NonZero)?)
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
