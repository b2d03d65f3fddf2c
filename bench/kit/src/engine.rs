//! What a scene is made of, and what an engine must do with it.

use crate::point::{Point, Pose};

/// One world of one engine. Things of each sort are numbered from zero as they are added, and nothing sleeps
/// unless the scene says so.
///
/// A scene lists the engines that can run it, so the methods with a default are never called on the others.
pub trait Engine {
    /// Returns the body's number.
    fn add_body(&mut self, body: &Body) -> usize;
    /// Removes the body's joints too.
    fn remove_body(&mut self, body: usize);
    /// Wakes the body too.
    fn set_velocity(&mut self, body: usize, velocity: Point);
    fn add_joint(&mut self, joint: &Joint);
    fn add_rope(&mut self, rope: &Rope);
    fn add_blob(&mut self, blob: &Blob);
    fn step(&mut self);
    fn pose(&self, body: usize) -> Pose;
    /// The ends of a rope's links, in order, with any gaps between the links.
    fn rope_line(&self, rope: usize) -> Vec<Point>;
    /// Anticlockwise.
    fn blob_outline(&self, blob: usize) -> Vec<Point>;
    /// Finds the nearest hit of each ray.
    fn cast_rays(&self, rays: &[Ray], hits: &mut [Option<Hit>]);

    /// The name and milliseconds of each phase of the last step, if the engine tells them.
    fn phases(&self) -> Vec<(&'static str, f64)> {
        Vec::new()
    }

    fn add_solid(&mut self, _: &Solid) {
        panic!("this engine has no solid soft bodies")
    }

    /// Its outline and its triangles, all anticlockwise at rest.
    fn solid_shape(&self, _solid: usize) -> (Vec<Point>, Vec<[Point; 3]>) {
        panic!("this engine has no solid soft bodies")
    }

    fn add_crawler(&mut self, _: &Crawler) {
        panic!("this engine has no crawlers")
    }

    fn crawler_position(&self, _crawler: usize) -> Point {
        panic!("this engine has no crawlers")
    }

    /// Fills a shape with water, or with wind.
    fn add_medium(&mut self, _: &Shape, _wind: Option<Point>) {
        panic!("this engine has no fluids")
    }

    /// Keeps a snapshot in memory, in place of the last.
    fn save(&mut self) {
        panic!("this engine has no snapshots")
    }

    fn restore(&mut self) {
        panic!("this engine has no snapshots")
    }

    /// Adds a static polygon that can be carved, and returns its number as a body.
    fn add_diggable(&mut self, _outline: &[Point]) -> usize {
        panic!("this engine carves nothing")
    }

    /// Takes a disc out of a body.
    fn carve(&mut self, _body: usize, _centre: Point, _radius: f32) {
        panic!("this engine carves nothing")
    }

    /// Encodes a level as a file in memory.
    fn write_level(&mut self, _: &Level) {
        panic!("this engine reads no levels")
    }

    /// Reads that file into a new world, and returns its solid area in cells.
    fn load_level(&mut self) -> f64 {
        panic!("this engine reads no levels")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Static,
    Kinematic,
    Dynamic,
}

#[derive(Clone)]
pub enum Shape {
    Circle {
        radius: f32,
    },
    Box {
        centre: Point,
        size: Point,
    },
    Capsule {
        ends: [Point; 2],
        radius: f32,
    },
    /// Convex and anticlockwise, and grown by `radius`.
    Polygon {
        corners: Vec<Point>,
        radius: f32,
    },
    /// Solid to the left of the line, which is anticlockwise if it is closed.
    Terrain {
        points: Vec<Point>,
        closed: bool,
    },
}

impl Shape {
    pub fn rectangle(width: f32, height: f32) -> Self {
        Self::Box { centre: Point::default(), size: Point { x: width, y: height } }
    }
}

/// A body, which starts unturned.
#[derive(Clone)]
pub struct Body {
    pub kind: Kind,
    pub position: Point,
    pub velocity: Point,
    pub spin: f32,
    pub density: f32,
    pub friction: f32,
    pub restitution: f32,
    /// Ghosts pass through each other. Ropes and crawlers are ghosts.
    pub ghost: bool,
    pub shapes: Vec<Shape>,
}

impl Body {
    pub const FRICTION: f32 = 0.6;

    pub fn new(kind: Kind, position: Point, shape: Shape) -> Self {
        let (velocity, friction, shapes) = (Point::default(), Self::FRICTION, vec![shape]);
        Self { kind, position, velocity, spin: 0.0, density: 1.0, friction, restitution: 0.0, ghost: false, shapes }
    }
}

/// Joins two bodies, which then don't collide. They have not moved since they were added.
#[derive(Clone, Copy)]
pub struct Joint {
    pub kind: JointKind,
    pub bodies: [usize; 2],
    pub at: Point,
    pub limit: Option<[f32; 2]>,
    /// The speed, and the most force or torque.
    pub motor: Option<[f32; 2]>,
    /// The frequency, and the damping ratio.
    pub spring: Option<[f32; 2]>,
}

#[derive(Clone, Copy)]
pub enum JointKind {
    Pivot,
    Weld,
    /// `at` is on the first body, and `to` on the second.
    Distance {
        to: Point,
    },
    Slider {
        axis: Point,
    },
    /// The spring and the limit act along the axis, and the motor turns the wheel.
    Wheel {
        axis: Point,
    },
}

impl Joint {
    pub fn new(kind: JointKind, bodies: [usize; 2], at: Point) -> Self {
        Self { kind, bodies, at, limit: None, motor: None, spring: None }
    }

    /// Where it holds each body.
    pub fn anchors(&self) -> [Point; 2] {
        [self.at, if let JointKind::Distance { to } = self.kind { to } else { self.at }]
    }
}

/// What holds an end of a rope.
#[derive(Clone, Copy)]
pub enum Tie {
    World,
    /// At its centre.
    Body(usize),
}

pub struct Rope {
    /// The ends of its links, equally far apart.
    pub path: Vec<Point>,
    pub mass: f32,
    pub friction: f32,
    pub ties: [Tie; 2],
    /// Whether an engine that needs it may limit the distance between the ties.
    pub may_limit_distance: bool,
}

impl Rope {
    pub const RADIUS: f32 = 0.05;

    pub fn links(&self) -> usize {
        self.path.len() - 1
    }

    pub fn length(&self) -> f32 {
        crate::measure::length(&self.path) as f32
    }

    pub fn ends(&self) -> [Point; 2] {
        [self.path[0], self.path[self.links()]]
    }

    /// Its links as capsules, for engines without ropes. Each comes with the vector from its middle to its end.
    pub fn capsules(&self) -> impl Iterator<Item = (Body, Point)> {
        let link_area =
            (2.0 * self.length() / self.links() as f32 + std::f32::consts::PI * Self::RADIUS) * Self::RADIUS;
        let density = self.mass / self.links() as f32 / link_area;
        self.path.windows(2).map(move |ends| {
            let half = (ends[1] - ends[0]) * 0.5;
            let shape = Shape::Capsule { ends: [half * -1.0, half], radius: Self::RADIUS };
            let link = Body::new(Kind::Dynamic, ends[0] + half, shape);
            (Body { density, friction: self.friction, ghost: true, ..link }, half)
        })
    }
}

/// A gas-filled soft body.
pub struct Blob {
    pub position: Point,
    /// Of a regular polygon round the origin, anticlockwise.
    pub corners: Vec<Point>,
}

impl Blob {
    pub const THICKNESS: f32 = 0.2;
    pub const SEGMENT: f32 = 0.4;
    pub const DENSITY: f32 = 2.5;

    /// The ends of the wall's segments at some depth below the skin, relative to `position`.
    pub fn ring(&self, depth: f32) -> Vec<Point> {
        let apothem = ((self.corners[0] + self.corners[1]) * 0.5).length();
        let divide = |(a, b): (Point, Point)| {
            let parts = ((b - a).length() / Self::SEGMENT).ceil();
            (0..parts as usize).map(move |part| (a + (b - a) * (part as f32 / parts)) * (1.0 - depth / apothem))
        };
        crate::measure::edges(&self.corners).flat_map(divide).collect()
    }

    /// The area inside the ring at some depth.
    pub fn area(&self, depth: f32) -> f32 {
        crate::measure::area(&self.ring(depth))
    }

    pub fn mass(&self) -> f32 {
        Self::DENSITY * (self.area(0.0) - self.area(Self::THICKNESS))
    }
}

/// A square of rubber.
pub struct Solid {
    pub position: Point,
    pub angle: f32,
}

impl Solid {
    pub const SIDE: f32 = 1.0;
    /// Along each side, which makes about 50 triangles.
    pub const SEGMENTS: usize = 5;
    pub const MASS: f32 = 10.0;
    /// In plane stress.
    pub const YOUNG: f32 = 50_000.0;
    pub const POISSON: f32 = 0.3;
}

pub struct Crawler {
    pub position: Point,
    /// In m/s, clockwise round the solid.
    pub walk: f32,
}

impl Crawler {
    pub const RADIUS: f32 = 0.5;
    pub const MASS: f32 = 1.0;
}

pub struct Ray {
    pub origin: Point,
    pub travel: Point,
}

#[derive(Clone, Copy)]
pub struct Hit {
    /// The share of the ray's travel.
    pub share: f32,
    pub normal: Point,
}

#[derive(Clone, Copy)]
pub enum LevelFormat {
    Png,
    Tiled,
}

/// A square of pixels or tiles.
pub struct Level {
    pub format: LevelFormat,
    pub side: usize,
    /// Row by row.
    pub solid: Vec<bool>,
}
