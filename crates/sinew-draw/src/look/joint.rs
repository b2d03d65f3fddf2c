//! Joints: pins, rods, springs and cords.

use sinew::{Joint, JointKind, Thing, Tie, Vec2, World};

use super::body::pin;
use super::curve::{disc, polyline};
use crate::{Colour, Picture};

/// The radius of a pin in metres, where that is between the two sizes below.
const PIN: f32 = 0.07;
/// The radius of the smallest and the largest pin, in pixels.
const PIN_PIXELS: [f32; 2] = [1.5, 7.0];
/// The zigzags of a spring.
const COILS: u8 = 12;

/// Where it holds on, moved along with the interpolated poses of its bodies.
pub fn anchors(world: &World, joint: Joint) -> [Vec2; 2] {
    let (ties, anchors) = (joint.ties(), joint.anchors());
    [0, 1].map(|side| {
        let body = if let Tie::Thing(Thing::Body(id)) = ties[side] { world.body(id).ok() } else { None };
        body.map_or(anchors[side], |body| body.interpolated_pose().to_world(body.pose().to_local(anchors[side])))
    })
}

fn pin_radius(picture: &Picture, world: &World) -> f32 {
    let [least, most] = PIN_PIXELS.map(|pixels| pixels * picture.pixel());
    (PIN * world.units_per_metre()).max(least).min(most)
}

/// What spans the gap between its two things, to go behind them.
pub fn span(picture: &mut Picture, world: &World, joint: Joint, colour: Colour) {
    let ([a, b], radius) = (anchors(world, joint), pin_radius(picture, world));
    if let Some([first, second]) = joint.pulleys() {
        picture.stroke(polyline([a, first, second, b]), 0.5 * radius, colour);
        for wheel in [first, second] {
            picture.fill(disc(wheel, 2.2 * radius), colour);
            pin(picture, wheel, radius, Colour::CREAM);
        }
    } else if joint.kind() == JointKind::Distance && joint.spring().is_some() {
        picture.stroke(polyline(coil(a, b, 1.6 * radius)), 0.5 * radius, colour);
    } else if matches!(joint.kind(), JointKind::Distance | JointKind::Slider | JointKind::Wheel | JointKind::Custom) {
        picture.stroke(polyline([a, b]), 0.7 * radius, colour);
    }
}

/// Its pins, to go in front of its two things.
pub fn pins(picture: &mut Picture, world: &World, joint: Joint, colour: Colour) {
    let ([a, b], radius) = (anchors(world, joint), pin_radius(picture, world));
    let places = match joint.kind() {
        _ if is_on_hub(joint) => &[][..],
        // Only a rigid body's anchor is interpolated.
        JointKind::Pivot if matches!(joint.ties()[0], Tie::World | Tie::Thing(Thing::Body(_))) => &[a],
        JointKind::Pivot | JointKind::Wheel | JointKind::Slider | JointKind::Bead => &[b],
        JointKind::Distance | JointKind::Pulley | JointKind::Custom => &[a, b],
        _ => &[],
    };
    if joint.kind() == JointKind::Bead {
        picture.fill(disc(b, 1.8 * radius), colour);
    }
    places.iter().for_each(|&at| pin(picture, at, radius, colour.mix(Colour::CREAM, 0.8)));
}

/// A tyre is held on its hub by a joint at every segment, and so many pins would hide it.
fn is_on_hub(joint: Joint) -> bool {
    matches!(joint.ties(), [Tie::Thing(Thing::Body(_)), Tie::Thing(Thing::Soft(_))])
        && joint.kind() == JointKind::Distance
}

fn coil(from: Vec2, to: Vec2, swing: f32) -> impl Iterator<Item = Vec2> {
    let side = (to - from).normalized().unwrap_or_default().perp() * swing;
    let along = move |turns: f32| from.lerp(to, 0.12 + 0.76 * turns / f32::from(COILS));
    let zigzags = (0..COILS).map(move |turn| along(f32::from(turn) + 0.5) + if turn % 2 == 0 { side } else { -side });
    [from, along(0.0)].into_iter().chain(zigzags).chain([along(COILS.into()), to])
}
