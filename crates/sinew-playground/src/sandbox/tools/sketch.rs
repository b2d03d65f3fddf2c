//! The things that the user draws or drops. Their sizes follow the zoom, and their numbers are no finer than a pixel.

use kurbo::{BezPath, Circle, Line, Rect, Shape as _};
use sinew::{Aabb, BodyKind, Thing, Vec2, World, polygon};
use toml_edit::{InlineTable, Value};

use super::Tool;
use super::pick::{kind, thing_at};
use crate::document::{Result, tables};
use crate::paint::point;
use crate::stage::{Piece, Stage};

/// A stroke that stays within this many pixels of its start is a click.
pub const CLICK: f32 = 10.0;
/// The radius of what a click drops, in pixels.
const RADIUS: f32 = 24.0;
/// The length of a rope's links and of a skin's segments, in pixels.
const SEGMENT: f32 = 13.0;
/// The thickness of drawn ground, in pixels.
const SLAB: f32 = 16.0;
/// How far a line that is written may stray from the stroke, in pixels.
const TOLERANCE: f32 = 1.5;
/// How many crossings of a scribble are looked at.
const MOST_LOOPS: usize = 100;

/// What a soft body is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Filling {
    #[default]
    Gas,
    Rubber,
    Clay,
}

pub const FILLINGS: [(Filling, &str); 3] =
    [(Filling::Gas, "Gas"), (Filling::Rubber, "Rubber"), (Filling::Clay, "Clay")];

/// The way that the pointer went.
pub struct Sketch {
    points: Vec<Vec2>,
    /// The size of a pixel of the screen, in the world's units.
    pub pixel: f32,
}

/// The power of ten that is nearest to the size of a pixel.
pub fn grain(pixel: f32) -> f32 {
    10f32.powi(-decimals(pixel))
}

fn decimals(pixel: f32) -> i32 {
    -pixel.log10().round() as i32
}

fn table<const N: usize>(keys: [(&str, Value); N]) -> Value {
    keys.into_iter().collect::<InlineTable>().into()
}

/// Gives things that are made in a row colours in a row.
fn colour(count: usize, names: &[&str]) -> (&'static str, Value) {
    ("colour", names[count % names.len()].into())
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

    pub fn ends(&self) -> [Vec2; 2] {
        [self.points[0], self.points[self.points.len() - 1]]
    }

    pub fn is_click(&self) -> bool {
        self.points.iter().all(|point| point.distance(self.points[0]) < CLICK * self.pixel)
    }

    pub fn place(&self, point: Vec2) -> Value {
        tables::point(point, decimals(self.pixel))
    }

    fn length(&self, pixels: f32) -> Value {
        tables::figure(pixels * self.pixel, 2)
    }

    /// With as few points as keep within so many pixels of it.
    fn simplified(&self, line: &[Vec2], pixels: f32) -> Vec<Vec2> {
        polygon::simplify_line(line, pixels * self.pixel).unwrap_or_else(|_| line.into())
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
            Tool::Joint => Line::new(start, point(self.ends()[1])).to_path(tolerance),
            _ => BezPath::from_path_segments(
                self.points.windows(2).map(|pair| Line::new(point(pair[0]), point(pair[1])).into()),
            ),
        }
    }

    pub fn body(&self, tool: Tool, world: &World) -> Piece {
        let (stem, shape) = match tool {
            Tool::Box => ("box", ("box", self.place(self.half_size() * 2.0))),
            _ => ("ball", ("circle", tables::number(self.radius(), decimals(self.pixel)))),
        };
        let keys = vec![
            colour(world.bodies().count(), &["coral", "amber", "hemp"]),
            ("position", self.place(self.points[0])),
            ("shapes", [table([shape])].into_iter().collect()),
        ];
        Piece { list: "body", stem: Some(stem), keys, ties: Vec::new() }
    }

    pub fn spider(&self) -> Piece {
        let radius = if self.is_click() { 0.75 * self.radius() } else { self.radius() };
        let [radius, walk] = [radius, 5.0 * radius].map(|number| tables::figure(number, 2));
        let keys = vec![("position", self.place(self.points[0])), ("radius", radius), ("walk", walk)];
        Piece { list: "crawler", stem: Some("spider"), keys, ties: Vec::new() }
    }

    /// A click gives one that hangs down. A start in empty space is pinned there.
    pub fn rope(&self, stage: &Stage) -> Piece {
        let world = stage.world();
        let down = world.gravity().normalized().unwrap_or(-Vec2::Y) * (6.0 * RADIUS * self.pixel);
        let line = if self.is_click() { vec![self.points[0], self.points[0] + down] } else { self.points.clone() };
        let path = self.simplified(&line, TOLERANCE);
        let found = |at| thing_at(world, at, self.pixel, |thing| stage.unit(thing).is_some());
        let [start, end] = [path[0], path[path.len() - 1]].map(found);
        // A rope passes through what it is tied to, so it is tied to the world in place of the ground.
        let holder = |thing: Option<Thing>| thing.filter(|&thing| kind(world, thing) != BodyKind::Static);
        let length: f32 = path.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let keys = vec![
            ("path", tables::points(path, decimals(self.pixel))),
            ("links", tables::number((length / (SEGMENT * self.pixel)).clamp(2.0, 500.0), 0)),
            ("radius", self.length(2.5)),
        ];
        let ties = [("start", holder(start))].into_iter().chain(end.map(|_| ("end", holder(end)))).collect();
        Piece { list: "rope", stem: Some("rope"), keys, ties }
    }

    /// The middle of the loop that it draws and the points round that, unless it is too thin to be one.
    fn outline(&self) -> Option<(Vec2, Value)> {
        let step = grain(self.pixel);
        let snap = |point: Vec2| Vec2::new((point.x / step).round(), (point.y / step).round()) * step;
        let ring = largest_loop(&self.points);
        let middle = snap(Aabb::around(ring.iter().copied()).centre());
        let mut points: Vec<_> = self.simplified(ring, TOLERANCE).into_iter().map(|it| snap(it - middle)).collect();
        let first = points[0];
        points.pop_if(|last| last.distance(first) < 4.0 * self.pixel);
        let ring = Some(largest_loop(&points)).filter(|ring| ring.len() >= 3 && polygon::is_simple(ring))?;
        // Twice the area over the perimeter is about the radius of the largest circle inside.
        let perimeter: f32 = ring.iter().zip(ring.iter().cycle().skip(1)).map(|(a, b)| a.distance(*b)).sum();
        let is_plump = 2.0 * polygon::area(ring).abs() / perimeter > 0.6 * CLICK * self.pixel;
        is_plump.then(|| (middle, tables::points(ring.iter().copied(), decimals(self.pixel))))
    }

    pub fn jelly(&self, filling: Filling, world: &World) -> Result<Piece> {
        let mut size = 3.0 * RADIUS * self.pixel;
        let mut keys = vec![colour(world.softs().count(), &["sky", "mint", "rose", "lilac"])];
        if self.is_click() {
            let outline = table([("circle", self.length(1.5 * RADIUS))]);
            keys.extend([("position", self.place(self.points[0])), ("outline", outline)]);
        } else {
            let (middle, ring) =
                self.outline().ok_or("That is too thin for a jelly. Draw a loop, or click for a round one.")?;
            size = Aabb::around(self.points.iter().copied()).size().length();
            // The triangles of a solid grow with the square of its size.
            let segment = if filling == Filling::Gas { SEGMENT } else { SEGMENT.max(size / self.pixel / 14.0) };
            keys.extend([("position", self.place(middle)), ("outline", table([("polygon", ring)]))]);
            keys.push(("segment", self.length(segment)));
            keys.extend((filling == Filling::Gas).then(|| ("memory", 1.5.into())));
        }
        // Its own weight squeezes it by about one part in `firmness`.
        let young = |firmness: f32| ("young", tables::figure(firmness * 9.81 * size / world.units_per_metre(), 1));
        match filling {
            Filling::Gas => {}
            Filling::Rubber => keys.push(("solid", table([young(20.0)]))),
            Filling::Clay => keys.push(("solid", table([young(120.0), ("yield_strain", 0.02.into())]))),
        }
        Ok(Piece { list: "soft", stem: Some("jelly"), keys, ties: Vec::new() })
    }

    /// A click gives a block, a straight stroke a slab, a loop solid rock, and any other stroke a ledge along it.
    pub fn ground(&self) -> Piece {
        let ([start, end], reach) = (self.ends(), Aabb::around(self.points.iter().copied()).size().length());
        let is_closed = start.distance(end) < 0.3 * reach;
        let (mut position, mut angle) = (start, 0.0);
        let shape = if self.is_click() {
            table([("box", self.place(self.half_size() * 2.0))])
        } else if let Some((middle, ring)) = self.outline().filter(|_| is_closed) {
            position = middle;
            table([("polygon", ring)])
        } else if !is_closed && self.simplified(&self.points, 0.5 * SLAB).len() == 2 {
            // Nearly level or upright is meant to be exactly so.
            let way = if end.x < start.x { start - end } else { end - start };
            let is_upright = way.x < 0.05 * way.y.abs();
            angle = if is_upright || way.y.abs() < 0.05 * way.x { 0.0 } else { way.y.atan2(way.x) };
            position = start.lerp(end, 0.5);
            let [long, thick] = [way.length(), SLAB * self.pixel];
            table([("box", self.place(if is_upright { Vec2::new(thick, long) } else { Vec2::new(long, thick) }))])
        } else {
            let line = self.simplified(&self.points, TOLERANCE).into_iter().map(|point| point - start);
            table([("polyline", tables::points(line, decimals(self.pixel))), ("round", self.length(0.5 * SLAB))])
        };
        let mut keys = vec![("kind", "static".into()), ("position", self.place(position))];
        keys.extend((angle != 0.0).then(|| ("angle", tables::number(angle, 2))));
        keys.push(("shapes", [shape].into_iter().collect()));
        Piece { list: "body", stem: Some("ground"), keys, ties: Vec::new() }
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
