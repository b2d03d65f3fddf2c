//! A spider, seen from the side. Its body is laid out in radii, facing +x with the ground below.

use kurbo::{Affine, BezPath, Circle, Ellipse, Line};
use sinew::{Crawler, Foothold, Pose, Vec2};

use super::curve::{disc, polyline};
use crate::{Colour, Picture, camera::point};

/// A spider with a smaller radius than this, in pixels, is a dot.
const TINY: f32 = 1.5;

pub fn spider(picture: &mut Picture, crawler: Crawler, colour: Colour) {
    let (pose, radius) = (crawler.interpolated_pose(), crawler.radius());
    if radius < TINY * picture.pixel() || colour.a == 0 {
        return picture.fill(disc(pose.position, radius), colour);
    }
    let count = crawler.footholds().len() as f32;
    let joints =
        |(index, foot): (usize, Foothold)| leg(pose, radius, (2.0 * index as f32 + 1.0) / count - 1.0, foot.point);
    let legs: Vec<[Vec2; 3]> = crawler.footholds().enumerate().map(joints).collect();
    // Every other leg is on the far side.
    let near = colour.mix(Colour::CREAM, 0.55);
    for leg in legs.iter().skip(1).step_by(2) {
        draw_leg(picture, leg, radius, near.mix(picture.background(), 0.45));
    }
    for leg in legs.iter().step_by(2) {
        draw_leg(picture, leg, radius, near);
    }
    draw_body(picture, crawler, colour);
}

/// Hip, knee and foot. `rank` runs from −1 for the leg furthest to −x to 1 for that furthest to +x.
fn leg(pose: Pose, radius: f32, rank: f32, foot: Vec2) -> [Vec2; 3] {
    let hip = pose.to_world(Vec2::new(0.1 + 0.3 * rank, -0.1) * radius);
    let (bone, reach) = ((0.62 + 0.85 * rank.abs()) * radius, foot - hip);
    // Both bones are as long, so the knee lies off the middle. A foot out of reach stretches them.
    let rise = (bone * bone - reach.length_squared() / 4.0).max(0.04 * bone * bone).sqrt();
    [hip, hip + reach / 2.0 + reach.normalized().unwrap_or_default().perp() * rise.copysign(rank), foot]
}

fn draw_leg(picture: &mut Picture, &[hip, knee, foot]: &[Vec2; 3], radius: f32, colour: Colour) {
    picture.stroke(polyline([hip, knee, foot]), 0.085 * radius, colour);
    picture.stroke(Line::new(point(hip), point(knee)), 0.14 * radius, colour);
}

fn draw_body(picture: &mut Picture, crawler: Crawler, colour: Colour) {
    let (pose, radius) = (crawler.interpolated_pose(), f64::from(crawler.radius()));
    let frame = Affine::scale_non_uniform(radius * f64::from(crawler.facing()), radius)
        .then_rotate(pose.angle().into())
        .then_translate(point(pose.position).to_vec2());
    let ball = |x: f64, y: f64, radius: f64| frame * Circle::new((x, y), radius);
    let dark = colour.mix(Colour::NIGHT, 0.35);

    picture.fill(frame * Ellipse::new((-0.34, 0.2), (0.66, 0.54), -0.3), colour);
    for (x, top, bottom) in [(-0.66, 0.56, 0.14), (-0.38, 0.6, 0.0), (-0.1, 0.48, -0.02)] {
        let mut stripe = BezPath::new();
        stripe.move_to((x + 0.08, top));
        stripe.quad_to((x - 0.14, (top + bottom) / 2.0 + 0.04), (x - 0.1, bottom));
        picture.stroke(frame * stripe, 0.11 * crawler.radius(), dark);
    }
    picture.fill(ball(0.44, 0.0, 0.44), colour.mix(Colour::NIGHT, 0.16));
    for (x, y, size) in [(0.74, 0.14, 0.16), (0.46, 0.13, 0.2)] {
        picture.fill(ball(x, y, size), Colour::CREAM);
        picture.fill(ball(x + 0.3 * size, y - 0.05 * size, 0.55 * size), Colour::NIGHT);
    }
}
