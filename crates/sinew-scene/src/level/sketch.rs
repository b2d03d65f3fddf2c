//! What an importer draws, in pixels with y down, and its merging into a level.

use kurbo::{Affine, Point, Rect};
use sinew::polygon::{self, Corners, FillRule, Region};
use sinew::{Aabb, Vec2};

use super::error::{LevelError, Result};
use super::mask::Mask;
use super::{Level, LevelOptions, Object, Wall, limit};

/// Cracks of up to twice this many pixels are closed. Editors leave them when they round coordinates to two places.
const WELD: f32 = 1.0 / 32.0;
/// The same as a share of the drawing's size, for one that is drawn in metres.
const RELATIVE_WELD: f32 = 1.0 / 16_384.0;
/// A ring with less area than this share of its length squared is a trace of rounding, which a shape would refuse.
const SLIVER: f32 = 2e-7;
/// A level with more than this share of its page solid has a backdrop in it.
const COVERED: f64 = 0.995;

#[derive(Default)]
pub(super) struct Sketch {
    /// Each piece winds round its solid once, with a positive area, so that pieces add up and never cancel.
    pub rings: Vec<Vec<Vec2>>,
    pub walls: Vec<Wall>,
    /// The outline of a drawing's page, of a map, or of each level of a project.
    pages: Vec<Vec<Vec2>>,
    objects: Vec<Object>,
    object_bytes: usize,
    warnings: Vec<String>,
    vertices: usize,
}

/// A point of the art, if it is within reach.
pub(super) fn point(Point { x, y }: Point) -> Result<Vec2> {
    if x.abs() <= limit::REACH && y.abs() <= limit::REACH {
        return Ok(Vec2::new(x as f32, y as f32));
    }
    Err(LevelError::new(format_args!("it has a point at ({x:.1e}, {y:.1e}), over 16 million pixels from its corner")))
}

impl Sketch {
    /// Takes vertices from those that a level may have.
    pub fn spend(&mut self, vertices: usize) -> Result<()> {
        self.vertices += vertices;
        limit::VERTICES.check(self.vertices)
    }

    pub fn add_ring(&mut self, ring: Vec<Vec2>) -> Result<()> {
        self.spend(ring.len()).map(|()| self.rings.push(ring))
    }

    pub fn add_regions(&mut self, regions: Vec<Region>) -> Result<()> {
        rings(regions).try_for_each(|ring| self.add_ring(ring))
    }

    /// Adds the solid cells of a mask. `transform` must not mirror them.
    pub fn add_mask(&mut self, mask: Mask, transform: Affine) -> Result<()> {
        mask.rings()?.into_iter().try_for_each(|ring| {
            let ring = ring.into_iter().map(|[x, y]| point(transform * Point::new(x.into(), y.into())));
            self.add_ring(ring.collect::<Result<_>>()?)
        })
    }

    /// Notes the extent of the art, to tell whether all of it is solid. One that is out of reach is not.
    pub fn add_page(&mut self, page: Rect, transform: Affine) {
        self.pages.extend(corners(page).into_iter().map(|corner| point(transform * corner)).collect::<Result<_>>());
    }

    /// Lists an object, which is only made while there is room for it.
    pub fn list(&mut self, object: impl FnOnce() -> Object) {
        if self.object_bytes > limit::OBJECT_BYTES {
            let most = limit::OBJECT_BYTES >> 20;
            return self.warn(&format!("its objects take more than {most} MiB, so the later ones are not listed"));
        }
        let mut object = object();
        self.object_bytes += object.bytes();
        let is_near = |at: Vec2| point(Point::new(at.x.into(), at.y.into())).is_ok();
        let mut is_in_reach = is_near(object.size);
        object.for_each_point(&mut |at| is_in_reach &= is_near(*at));
        match is_in_reach {
            true => self.objects.push(object),
            false => self.warn("an object that reaches over 16 million pixels from its corner is not listed"),
        }
    }

    pub fn add_wall(&mut self, wall: Wall) -> Result<()> {
        limit::SHAPE_VERTICES.check(wall.points.len())?;
        self.spend(wall.points.len()).map(|()| self.walls.push(wall))
    }

    pub fn warn(&mut self, warning: &str) {
        // Some quote the file, whose control characters would command the terminal.
        let warning = warning.replace(char::is_control, " ");
        if self.warnings.len() < limit::WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Merges the pieces, closes the cracks between them, and takes all to metres.
    pub fn into_level(mut self, options: &LevelOptions) -> Result<Level> {
        let mut regions = polygon::fill(&std::mem::take(&mut self.rings), FillRule::NonZero)?;
        // Pieces that are drawn on whole pixels meet exactly, and large maps are spared three more passes.
        let is_whole = |point: &Vec2| point.x.fract() == 0.0 && point.y.fract() == 0.0;
        if !regions.iter().flat_map(Region::rings).flatten().all(is_whole) {
            regions = welded(&regions)?;
        }
        if self.is_covered_by(&regions) {
            self.warn(
                "all of it is solid; if it has a backdrop, name the others in `layers`, or that one in `without`",
            );
        }
        self.finish(rings(regions).collect(), options)
    }

    fn is_covered_by(&self, regions: &[Region]) -> bool {
        let Ok(page) = polygon::fill(&self.pages, FillRule::NonZero) else { return false };
        let is_enough = |regions: &[Region]| area(regions) > COVERED * area(&page);
        !page.is_empty()
            && is_enough(regions)
            && polygon::intersection(regions, &page).is_ok_and(|part| is_enough(&part))
    }

    /// Takes rings that need no merging to metres. A ring may still touch another, or cross it by a little.
    pub fn finish(mut self, mut rings: Vec<Vec<Vec2>>, options: &LevelOptions) -> Result<Level> {
        let scale = options.pixels_per_metre;
        let to_metres = |point: &mut Vec2| {
            *point = Vec2::new(point.x / scale, if options.y_down { point.y } else { 0.0 - point.y } / scale);
        };
        rings.iter_mut().flatten().for_each(to_metres);
        self.walls.iter_mut().flat_map(|wall| &mut wall.points).for_each(to_metres);
        for object in &mut self.objects {
            object.for_each_point(&mut |point| to_metres(point));
            object.size = Vec2::new(object.size.x / scale, object.size.y / scale);
            object.angle = if options.y_down { object.angle } else { 0.0 - object.angle };
        }
        let regions = without_slivers(polygon::fill(&rings, FillRule::NonZero)?);
        let walls = std::mem::take(&mut self.walls).into_iter().map(|wall| Wall::new(wall.points, wall.closed));
        let walls: Vec<Wall> = walls.filter(|wall| wall.points.len() > 1).collect();
        if regions.is_empty() && walls.is_empty() {
            self.warn(Level::NOTHING_SOLID);
        }
        Ok(Level { regions, walls, objects: self.objects.into(), warnings: self.warnings })
    }
}

impl Wall {
    /// A wall without repeated points, which is closed if it ends where it began.
    pub(super) fn new(mut points: Vec<Vec2>, mut closed: bool) -> Self {
        points.dedup();
        if points.len() > 1 && points.first() == points.last() {
            points.pop();
            closed = true;
        }
        Self { closed: closed && points.len() > 2, points }
    }
}

pub(super) fn area(regions: &[Region]) -> f64 {
    regions.iter().fold(0.0, |sum, region| sum + f64::from(region.area()))
}

pub(super) fn corners(Rect { x0, y0, x1, y1 }: Rect) -> [Point; 4] {
    [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from)
}

pub(super) fn rings(regions: Vec<Region>) -> impl Iterator<Item = Vec<Vec2>> {
    regions.into_iter().flat_map(|region| std::iter::once(region.outline).chain(region.holes))
}

/// Grows the regions and shrinks them again, which fills cracks, then drops the tiny steps that are left.
fn welded(regions: &[Region]) -> Result<Vec<Region>> {
    let bounds = Aabb::around(regions.iter().flat_map(|region| &region.outline));
    let mut weld = WELD;
    // A power of two can be added and taken away without rounding.
    while weld > RELATIVE_WELD * bounds.size().length() {
        weld *= 0.5;
    }
    let grown = polygon::inflate(regions, weld, Corners::Sharp)?;
    let mut regions = polygon::inflate(&grown, -weld, Corners::Sharp)?;
    for region in &mut regions {
        for ring in std::iter::once(&mut region.outline).chain(&mut region.holes) {
            *ring = polygon::simplify(ring, weld.min(1e-3 * Aabb::around(&*ring).size().length()))?;
        }
    }
    Ok(regions)
}

pub(super) fn without_slivers(mut regions: Vec<Region>) -> Vec<Region> {
    regions.retain(|region| !is_sliver(&region.outline));
    regions.iter_mut().for_each(|region| region.holes.retain(|hole| !is_sliver(hole)));
    regions
}

fn is_sliver(ring: &[Vec2]) -> bool {
    polygon::area(ring).abs() <= SLIVER * Aabb::around(ring).size().length_squared()
}
