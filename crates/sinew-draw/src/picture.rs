use kurbo::{BezPath, Rect, Shape};

use crate::{Camera, Colour, TexturedMesh};

/// How far a path may stray from the circle or arc that it stands for, in pixels.
const TOLERANCE: f64 = 0.05;
/// The thinnest stroke, in pixels. A thinner one would flicker as it moves, or vanish.
const HAIRLINE: f32 = 1.0;

/// What a camera sees: a background, and paths from back to front.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    camera: Camera,
    background: Colour,
    paths: Vec<Path>,
}

/// A curve in one colour.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Path {
    /// Lines and Bézier curves, in pixels.
    pub curve: BezPath,
    /// Whether it is filled or stroked.
    pub paint: Paint,
    /// Its colour.
    pub colour: Colour,
    /// Triangles that lie over a filled curve. A renderer without textures may leave them out.
    pub mesh: Option<TexturedMesh>,
}

/// The two things that a renderer must be able to do with a curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// Fill it, by the non-zero rule.
    Fill,
    /// Draw along it, with round ends and corners.
    Stroke {
        /// The line's width in pixels.
        width: f32,
    },
}

impl Picture {
    /// The longest side of a PNG or a GIF, in pixels.
    pub const MAX_SIDE: u32 = 8192;

    /// A picture with nothing in it yet.
    pub fn blank(camera: Camera, background: Colour) -> Self {
        Self { camera, background, paths: Vec::new() }
    }

    /// The camera that it is seen through.
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// The side of one of its pixels, in world units: the unit for lines and marks that keep their size at any zoom.
    pub fn pixel(&self) -> f32 {
        self.camera.scale.recip()
    }

    /// The colour behind all paths.
    pub fn background(&self) -> Colour {
        self.background
    }

    /// Its paths, from back to front. What is out of view is left out.
    pub fn paths(&self) -> &[Path] {
        &self.paths
    }

    /// Fills a shape, given in world units, in front of what is there.
    pub fn fill(&mut self, shape: impl Shape, colour: Colour) {
        self.add(shape, Paint::Fill, colour);
    }

    /// Fills a shape, and lays over it the mesh that `mesh` makes if the shape is in view.
    pub(crate) fn fill_with_mesh(&mut self, shape: impl Shape, colour: Colour, mesh: impl FnOnce() -> TexturedMesh) {
        let index = self.paths.len();
        self.fill(shape, colour);
        if let Some(path) = self.paths.get_mut(index) {
            path.mesh = Some(mesh());
        }
    }

    /// Draws along a shape, in front of what is there. Shape and width are in world units; the line is at least one
    /// pixel wide.
    pub fn stroke(&mut self, shape: impl Shape, width: f32, colour: Colour) {
        self.add(shape, Paint::Stroke { width: (width * self.camera.scale).max(HAIRLINE) }, colour);
    }

    fn add(&mut self, shape: impl Shape, paint: Paint, colour: Colour) {
        let scale = f64::from(self.camera.scale);
        if colour.a == 0 || !(scale.is_finite() && scale > 0.0) || !shape.bounding_box().is_finite() {
            return;
        }
        let mut curve = shape.into_path(TOLERANCE / scale);
        curve.apply_affine(self.camera.transform());
        let reach = match paint {
            Paint::Fill => 1.0,
            Paint::Stroke { width } => 1.0 + f64::from(width) / 2.0,
        };
        let [width, height] = self.camera.size.map(f64::from);
        let view = Rect::new(0.0, 0.0, width, height).inflate(reach, reach);
        if !curve.is_empty() && curve.is_finite() && reach.is_finite() && curve.control_box().overlaps(view) {
            self.paths.push(Path { curve, paint, colour, mesh: None });
        }
    }
}
