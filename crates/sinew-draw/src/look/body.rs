//! Rigid bodies: flat faces with a darker rim, in front of ground that has a lit edge.

use kurbo::Line;
use sinew::{Pose, Vec2, polygon};

use super::curve::{Silhouette, corners, disc, inset, softened};
use crate::{Colour, Picture, camera::point};

/// The width of the rim that sets a body off from its neighbours: a share of the body's breadth...
const RIM_SHARE: f32 = 0.13;
/// ...but no less and no more than so many pixels.
const RIM: [f32; 2] = [1.2, 4.5];
/// How much of each edge a corner is rounded over, in pixels.
const CORNER: f32 = 5.0;
/// How far the ground's lit edge reaches beyond its surface, in pixels.
const EDGE: f32 = 1.9;
/// The width of a wall of no thickness, in pixels.
const WALL: f32 = 3.0;
/// A circle smaller than this radius, in pixels, has no mark to show its turning.
const MARKED: f32 = 5.0;
/// The dashes round a sensor and the gaps between them, in pixels.
const DASHES: [f32; 2] = [5.0, 6.0];
/// A sensor's edge that is longer than this, in pixels, is drawn unbroken, which bounds the work.
const LONGEST_DASHED: f64 = 20_000.0;

pub fn shade(colour: Colour) -> Colour {
    colour.mix(Colour::hex(0x2a1530), 0.36)
}

/// All edges go behind all faces, so that shapes that abut read as one.
pub fn ground(picture: &mut Picture, shapes: &[(Silhouette, Colour)]) {
    let pixel = picture.pixel();
    for (shape, colour) in shapes {
        let growth = if shape.is_thin() { WALL / 2.0 } else { EDGE };
        let edge = colour.mix(Colour::hex(0xb9c6f0), 0.34);
        if shape.is_polygon() {
            picture.stroke(shape.core(), 2.0 * (shape.radius + growth * pixel), edge);
        } else {
            shape.paint(picture, growth * pixel, edge);
        }
    }
    for (shape, colour) in shapes.iter().filter(|(shape, _)| !shape.is_thin()) {
        // The slight growth covers the crack that anti-aliasing leaves between two faces.
        shape.paint(picture, 0.7 * pixel, *colour);
    }
}

/// The shapes of one moving body.
pub fn solid(picture: &mut Picture, shapes: &[Silhouette], pose: Pose, colour: Colour) {
    let pixel = picture.pixel();
    for shape in shapes {
        match convex_outline(shape) {
            Some(outline) => picture.fill(softened(outline, CORNER * pixel, pixel), shade(colour)),
            None if shape.is_thin() => shape.paint(picture, WALL / 2.0 * pixel, colour),
            None if shape.radius == 0.0 => picture.stroke(shape.core(), 2.0 * RIM[0] * pixel, shade(colour)),
            None => shape.paint(picture, 0.0, shade(colour)),
        }
    }
    for shape in shapes {
        face(picture, shape, colour);
        if let Some(centre) = shape.centre_of_circle().filter(|_| shape.radius > MARKED * pixel) {
            let along = pose.rotation * Vec2::X * shape.radius;
            let spoke = Line::new(point(centre + along * 0.38), point(centre + along * 0.68));
            picture.stroke(spoke, 0.16 * shape.radius, colour.mix(shade(colour), 0.7));
        }
    }
}

fn convex_outline(shape: &Silhouette) -> Option<&[Vec2]> {
    let [outline] = &shape.contours[..] else { return None };
    (shape.is_polygon() && shape.radius == 0.0 && polygon::is_convex(outline)).then_some(outline)
}

fn face(picture: &mut Picture, shape: &Silhouette, colour: Colour) {
    let pixel = picture.pixel();
    let rim = |breadth: f32| (RIM_SHARE * breadth).min(RIM[1] * pixel).max(RIM[0] * pixel).min(0.3 * breadth);
    let Some(outline) = convex_outline(shape) else {
        return shape.paint(picture, -rim(shape.radius), colour);
    };
    // Twice the area over the perimeter is about the radius of the largest circle inside.
    let perimeter: f32 = corners(outline).map(|[a, b, _]| a.distance(b)).sum();
    let rim = rim(2.0 * polygon::area(outline) / perimeter);
    let face = inset(outline, rim);
    picture.fill(softened(face.as_deref().unwrap_or(outline), (CORNER * pixel - rim).max(pixel), pixel), colour);
}

pub fn sensor(picture: &mut Picture, shape: &Silhouette, colour: Colour) {
    let pixel = picture.pixel();
    let surface = shape.surface(0.1 * pixel);
    if !shape.is_thin() {
        picture.fill(&surface, colour.faded(0.08));
    }
    let dashed = kurbo::Shape::perimeter(&surface, pixel.into()) < LONGEST_DASHED * f64::from(pixel);
    let dashes = DASHES.map(|length| f64::from(length * pixel));
    let edge = if dashed { kurbo::dash(surface.iter(), 0.0, &dashes).collect() } else { surface };
    picture.stroke(edge, 1.4 * pixel, colour.faded(0.6));
}

/// Translucent, to go in front of what is in it.
pub fn fluid(picture: &mut Picture, shape: &Silhouette, up: Vec2, colour: Colour) {
    let pixel = picture.pixel();
    picture.fill(shape.surface(0.1 * pixel), colour.faded(0.3));
    for [from, to, _] in shape.contours.iter().flat_map(|contour| corners(contour)) {
        if (from - to).perp().normalized().is_some_and(|outward| outward.dot(up) > 0.9) {
            picture.stroke(Line::new(point(from), point(to)), 2.0 * pixel, colour.mix(Colour::CREAM, 0.3).faded(0.85));
        }
    }
}

/// The head of a pin: where a joint or a rope holds on.
pub fn pin(picture: &mut Picture, at: Vec2, radius: f32, colour: Colour) {
    picture.fill(disc(at, radius), colour.mix(Colour::NIGHT, 0.75));
    picture.fill(disc(at, 0.62 * radius), colour);
}
