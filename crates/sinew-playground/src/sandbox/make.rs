//! The things that the user draws or drops into the world. Their sizes follow the zoom.

use kurbo::{BezPath, Circle, Rect, Shape as _};
use sinew::{BodyDef, CrawlerDef, Outline, Part, Result, RopeDef, Shape, SoftDef, Thing, Tie, Vec2, World, polygon};

use super::tools::Tool;
use crate::paint::point;

/// How far from a thing a press still finds it, in pixels. A rope is thin and a finger is not.
const REACH: f32 = 9.0;
/// A stroke that stays within this many pixels of its start is a click.
const CLICK: f32 = 10.0;
/// The radius of what a click drops, in pixels.
const RADIUS: f32 = 24.0;
/// The length of a rope's links and of a skin's segments, in pixels.
const SEGMENT: f32 = 13.0;
/// How many crossings of a scribble are looked at.
const MOST_LOOPS: usize = 100;

/// The way that the pointer went.
pub struct Sketch {
    points: Vec<Vec2>,
    /// The size of a pixel of the screen, in the world's units.
    pixel: f32,
}

impl Sketch {
    pub fn new(start: Vec2, pixel: f32) -> Self {
        Self { points: vec![start], pixel }
    }

    pub fn extend(&mut self, to: Vec2) {
        // Closer points are the hand's tremor.
        if to.distance(self.ends()[1]) > 3.0 * self.pixel {
            self.points.push(to);
        }
    }

    fn ends(&self) -> [Vec2; 2] {
        [self.points[0], self.points[self.points.len() - 1]]
    }

    fn is_click(&self) -> bool {
        self.points.iter().all(|point| point.distance(self.points[0]) < CLICK * self.pixel)
    }

    /// Half the width and height of a box round its start.
    fn half_size(&self) -> Vec2 {
        let ([start, end], least) = (self.ends(), 4.0 * self.pixel);
        let dragged = Vec2::new((end.x - start.x).abs().max(least), (end.y - start.y).abs().max(least));
        if self.is_click() { Vec2::new(RADIUS, RADIUS) * self.pixel } else { dragged }
    }

    fn radius(&self) -> f32 {
        if self.is_click() { RADIUS * self.pixel } else { self.half_size().length() }
    }

    /// The outline of what the tool would make.
    pub fn preview(&self, tool: Tool) -> BezPath {
        let (start, tolerance) = (point(self.points[0]), f64::from(0.1 * self.pixel));
        match tool {
            Tool::Box => {
                Rect::from_center_size(start, point(self.half_size() * 2.0).to_vec2().to_size()).to_path(tolerance)
            }
            Tool::Ball | Tool::Spider => Circle::new(start, self.radius().into()).to_path(tolerance),
            _ => BezPath::from_path_segments(
                self.points.windows(2).map(|pair| kurbo::Line::new(point(pair[0]), point(pair[1])).into()),
            ),
        }
    }

    /// Adds what the tool makes of it, if that makes anything.
    pub fn make(&self, tool: Tool, world: &mut World) -> Result<Option<Thing>> {
        let (body, size) = (BodyDef::dynamic().at(self.points[0]), self.half_size() * 2.0);
        Ok(Some(match tool {
            Tool::Box => world.add_body(body.with(Shape::rectangle(size.x, size.y)))?.into(),
            Tool::Ball => world.add_body(body.with(Shape::circle(self.radius())))?.into(),
            Tool::Rope => world.add_rope(self.rope(world)?)?.into(),
            Tool::Jelly => world.add_soft(self.jelly())?.into(),
            Tool::Spider => {
                let radius = if self.is_click() { 0.75 * self.radius() } else { self.radius() };
                world.add_crawler(CrawlerDef::new(radius).at(self.points[0]).walk(5.0 * radius))?.into()
            }
            Tool::Hand | Tool::Cut | Tool::Erase => return Ok(None),
        }))
    }

    /// A click gives one that hangs down. A start in empty space is pinned there.
    fn rope(&self, world: &World) -> Result<RopeDef> {
        let down = world.gravity().normalized().unwrap_or(-Vec2::Y) * (6.0 * RADIUS * self.pixel);
        let path = if self.is_click() { vec![self.points[0], self.points[0] + down] } else { self.points.clone() };
        let [start, end] = [path[0], path[path.len() - 1]].map(|at| thing_at(world, at, self.pixel, |_| true));
        let length: f32 = path.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let links = (length / (SEGMENT * self.pixel)).clamp(2.0, 500.0) as u32;
        let rope =
            RopeDef::along(path).links(links).radius(2.5 * self.pixel).start(start?.map_or(Tie::World, Tie::from));
        Ok(end?.into_iter().fold(rope, RopeDef::end))
    }

    fn jelly(&self) -> SoftDef {
        if self.is_click() {
            return SoftDef::new(Outline::circle(1.5 * self.radius())).at(self.points[0]);
        }
        let outline = Outline::curve(largest_loop(&self.points).iter().map(|&point| point - self.points[0]));
        SoftDef::new(outline).at(self.points[0]).segment(SEGMENT * self.pixel).memory(sinew::Spring::new(1.5, 0.5))
    }
}

/// A hand overshoots where it closes a loop, so this is the largest part of a stroke that doesn't cross itself.
fn largest_loop(points: &[Vec2]) -> &[Vec2] {
    let parts = |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| ((b - a).cross(c - a) > 0.0) != ((b - a).cross(d - a) > 0.0);
    let line = |end: usize| [points[end - 1], points[end]];
    let pairs = (3..points.len()).flat_map(|late| (1..late - 1).map(move |early| (early, late)));
    let crossings = pairs.filter(|&(early, late)| parts(line(early), line(late)) && parts(line(late), line(early)));
    let loops =
        crossings.map(|(early, late)| &points[early..late]).take(MOST_LOOPS).filter(|ring| polygon::is_simple(ring));
    let open = (3..=points.len()).rev().map(|count| &points[..count]).find(|ring| polygon::is_simple(ring));
    let area = |ring: &[Vec2]| polygon::area(ring).abs();
    // What is left of a tail adds a sliver of area, which must not make it the better choice.
    let closed = loops.max_by(|a, b| area(a).total_cmp(&area(b)));
    closed.filter(|ring| area(ring) > 0.5 * open.map_or(0.0, area)).or(open).unwrap_or(points)
}

/// The wanted thing under a point, or else the nearest within a finger's reach.
pub fn thing_at(world: &World, at: Vec2, pixel: f32, wanted: impl Fn(Thing) -> bool) -> Result<Option<Thing>> {
    let test = |part: Part| wanted(part.thing);
    let query = world.query().only(&test);
    match query.point(at)?.last() {
        Some(part) => Ok(Some(part.thing)),
        None => Ok(query.nearest(at, REACH * pixel)?.map(|hit| hit.thing)),
    }
}
