use kurbo::{Affine, Point};
use sinew::{Aabb, Vec2};

/// The margin round what is framed, as a share of its longer side.
const MARGIN: f32 = 0.03;
/// The widest picture that [`Camera::fitted`] chooses, as width over height.
const WIDEST: f32 = 2.5;
/// The narrowest, so that a lone rope hanging down does not give a sliver.
const NARROWEST: f32 = 0.75;

/// Which part of the world a picture shows, and at what size. Pixels count from the top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Camera {
    /// The world point in the middle of the picture.
    pub centre: Vec2,
    /// Pixels to a unit of the world.
    pub scale: f32,
    /// The picture's width and height in pixels.
    pub size: [u32; 2],
    /// Whether the world's y axis points down the picture. It points up by default.
    pub y_down: bool,
}

impl Camera {
    /// Looks at a point, with `scale` pixels to a unit of the world.
    pub fn new(centre: impl Into<Vec2>, scale: f32, size: [u32; 2]) -> Self {
        Self { centre: centre.into(), scale, size, y_down: false }
    }

    /// Shows all of a region, as large as a picture of this size allows.
    pub fn showing(region: Aabb, size: [u32; 2]) -> Self {
        let region = with_extent(region);
        let scale = (size[0] as f32 / region.size().x).min(size[1] as f32 / region.size().y);
        Self::new(region.centre(), scale, size)
    }

    /// Shows all of a region with a margin round it, in a picture of this size.
    pub fn framing(region: Aabb, size: [u32; 2]) -> Self {
        Self::showing(with_margin(region), size)
    }

    /// Shows all of a region with a margin round it, in a picture of about its shape whose longer side is given.
    pub fn fitted(region: Aabb, longer_side: u32) -> Self {
        let region = with_margin(region);
        let aspect = (region.size().x / region.size().y).clamp(NARROWEST, WIDEST);
        let size = [aspect.min(1.0), aspect.recip().min(1.0)].map(|share| (longer_side as f32 * share).round() as u32);
        Self::showing(region, size)
    }

    /// The pixel at which a world point appears.
    pub fn to_pixel(&self, world: impl Into<Vec2>) -> Vec2 {
        vector(self.transform() * point(world.into()))
    }

    /// The world point that appears at a pixel.
    pub fn to_world(&self, pixel: impl Into<Vec2>) -> Vec2 {
        vector(self.transform().inverse() * point(pixel.into()))
    }

    /// The part of the world that is seen.
    pub fn region(&self) -> Aabb {
        Aabb::around([self.to_world(Vec2::ZERO), self.to_world(self.size.map(|side| side as f32))])
    }

    /// Moves the picture by so many pixels, as a hand that drags it would.
    pub fn pan(&mut self, pixels: impl Into<Vec2>) {
        self.centre = self.to_world(self.to_pixel(self.centre) - pixels.into());
    }

    /// Magnifies the picture by a factor, keeping what is at one pixel in its place.
    pub fn zoom(&mut self, factor: f32, pixel: impl Into<Vec2>) {
        let still = self.to_world(pixel);
        self.scale *= factor;
        self.centre = still + (self.centre - still) / factor;
    }

    pub(crate) fn transform(&self) -> Affine {
        let scale = f64::from(self.scale);
        Affine::translate(-point(self.centre).to_vec2())
            .then_scale_non_uniform(scale, if self.y_down { scale } else { -scale })
            .then_translate((f64::from(self.size[0]) / 2.0, f64::from(self.size[1]) / 2.0).into())
    }
}

/// The region itself, unless it is empty, a point or not finite: then a square of two units stands in.
fn with_extent(region: Aabb) -> Aabb {
    let size = region.size();
    if !size.is_finite() || size.x < 0.0 || size.y < 0.0 {
        Aabb::around([Vec2::ZERO]).grown(1.0)
    } else if size == Vec2::ZERO {
        region.grown(1.0)
    } else {
        region
    }
}

fn with_margin(region: Aabb) -> Aabb {
    let region = with_extent(region);
    region.grown(MARGIN * region.size().x.max(region.size().y))
}

pub(crate) fn point(vector: Vec2) -> Point {
    Point::new(vector.x.into(), vector.y.into())
}

fn vector(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}
