//! A spider, seen from the side or, while it rides a rope, from above. Its body is laid out in radii, facing +x with the ground below.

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
    if crawler.is_riding() {
        return from_above(picture, crawler, colour);
    }
    let count = crawler.footholds().len() as f32;
    let joints = |(index, foot): (usize, Foothold)| leg(pose, radius, rank(index, count), foot.point);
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

fn from_above(picture: &mut Picture, crawler: Crawler, colour: Colour) {
    let (pose, radius, count) = (crawler.interpolated_pose(), crawler.radius(), crawler.footholds().len() as f32);
    for (index, foot) in crawler.footholds().enumerate() {
        let (side, rank) = (if index % 2 == 0 { 1.0 } else { -1.0 }, rank(index, count));
        // The foot may be on its own rope, under its body, so the knee is put out to its side.
        let hip = pose.to_world(Vec2::new(0.15 + 0.3 * rank, 0.2 * side) * radius);
        let knee = hip.lerp(foot.point, 0.4) + pose.rotation * Vec2::new(0.25 * rank, 0.85 * side) * radius;
        draw_leg(picture, &[hip, knee, foot.point], radius, colour.mix(Colour::CREAM, 0.55));
    }
    let frame = frame(crawler);
    picture.fill(frame * Ellipse::new((-0.34, 0.0), (0.66, 0.56), 0.0), colour);
    for (x, half) in [(-0.66, 0.26), (-0.38, 0.36), (-0.1, 0.3)] {
        draw_stripe(picture, crawler, [(x + 0.06, half), (x - 0.18, 0.0), (x + 0.06, -half)], colour);
    }
    draw_head(picture, frame, [(0.66, 0.2, 0.18), (0.66, -0.2, 0.18)], colour);
}

/// From −1 for the leg furthest to −x to 1 for that furthest to +x.
fn rank(leg: usize, count: f32) -> f32 {
    (2.0 * leg as f32 + 1.0) / count - 1.0
}

/// Hip, knee and foot, from the side.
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

fn frame(crawler: Crawler) -> Affine {
    let (pose, radius) = (crawler.interpolated_pose(), f64::from(crawler.radius()));
    Affine::scale_non_uniform(radius * f64::from(crawler.facing()), radius)
        .then_rotate(pose.angle().into())
        .then_translate(point(pose.position).to_vec2())
}

fn draw_body(picture: &mut Picture, crawler: Crawler, colour: Colour) {
    picture.fill(frame(crawler) * Ellipse::new((-0.34, 0.2), (0.66, 0.54), -0.3), colour);
    for (x, top, bottom) in [(-0.66, 0.56, 0.14), (-0.38, 0.6, 0.0), (-0.1, 0.48, -0.02)] {
        let curve = [(x + 0.08, top), (x - 0.14, (top + bottom) / 2.0 + 0.04), (x - 0.1, bottom)];
        draw_stripe(picture, crawler, curve, colour);
    }
    draw_head(picture, frame(crawler), [(0.74, 0.14, 0.16), (0.46, 0.13, 0.2)], colour);
}

fn draw_stripe(picture: &mut Picture, crawler: Crawler, [from, control, to]: [(f64, f64); 3], colour: Colour) {
    let mut stripe = BezPath::new();
    stripe.move_to(from);
    stripe.quad_to(control, to);
    picture.stroke(frame(crawler) * stripe, 0.11 * crawler.radius(), colour.mix(Colour::NIGHT, 0.35));
}

/// Each eye is an x, a y and a radius.
fn draw_head(picture: &mut Picture, frame: Affine, eyes: [(f64, f64, f64); 2], colour: Colour) {
    let ball = |x: f64, y: f64, radius: f64| frame * Circle::new((x, y), radius);
    picture.fill(ball(0.44, 0.0, 0.44), colour.mix(Colour::NIGHT, 0.16));
    for (x, y, size) in eyes {
        picture.fill(ball(x, y, size), Colour::CREAM);
        picture.fill(ball(x + 0.3 * size, y - 0.05 * size, 0.55 * size), Colour::NIGHT);
    }
}
