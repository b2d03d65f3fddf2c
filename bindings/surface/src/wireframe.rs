//! A world as coloured lines, so that a debug drawer in any language is one loop.

use std::f32::consts::TAU;

use sinew::{BodyKind, Pose, Rotation, Shape, Vec2, World, polygon};

use crate::Lines;

const STATIC: u32 = 0x7f8fa6;
const KINEMATIC: u32 = 0x5aa9e6;
const DYNAMIC: u32 = 0xf2a541;
const ASLEEP: u32 = 0x9c8a70;
const SENSOR: u32 = 0x4fd1c5;
const ROPE: u32 = 0xd9c08c;
const SOFT: u32 = 0xf07ca2;
const CRAWLER: u32 = 0xb58cf0;
const JOINT: u32 = 0x7ddf8a;

/// The most that an arc turns from one of its lines to the next.
const ARC_STEP: f32 = TAU / 24.0;

impl Lines {
    pub(crate) fn of(world: &World) -> Self {
        let mut lines = Self::new(Vec::new(), Vec::new());
        for body in world.bodies().filter(|body| body.is_enabled()) {
            for collider in body.colliders() {
                let colour = match body.kind() {
                    _ if collider.is_sensor() || collider.fluid().is_some() || collider.field().is_some() => SENSOR,
                    BodyKind::Static => STATIC,
                    BodyKind::Kinematic => KINEMATIC,
                    _ if body.is_asleep() => ASLEEP,
                    _ => DYNAMIC,
                };
                lines.shape(collider.shape(), body.interpolated_pose(), colour);
            }
        }
        let is_enabled = |thing: sinew::Thing| world.is_enabled(thing) == Ok(true);
        for piece in world.ropes().filter(|it| is_enabled(it.id().into())).flat_map(|rope| rope.pieces()) {
            lines.path(piece.interpolated_points(), ROPE);
        }
        for piece in world.softs().filter(|it| is_enabled(it.id().into())).flat_map(|soft| soft.pieces()) {
            lines.ring(piece.interpolated_points(), SOFT);
            piece.interpolated_holes().for_each(|hole| lines.ring(hole, SOFT));
        }
        for crawler in world.crawlers().filter(|it| is_enabled(it.id().into())) {
            let pose = crawler.interpolated_pose();
            lines.shape(&Shape::circle(crawler.radius()), pose, CRAWLER);
            crawler.footholds().for_each(|foot| lines.path([pose.position, foot.point], CRAWLER));
        }
        for joint in world.joints() {
            let [a, b] = joint.anchors();
            lines.path([a].into_iter().chain(joint.pulleys().into_iter().flatten()).chain([b]), JOINT);
        }
        lines
    }

    fn path(&mut self, points: impl IntoIterator<Item = Vec2>, colour: u32) {
        points.into_iter().reduce(|from, to| {
            self.ends.push([from.x, from.y, to.x, to.y]);
            self.colours.push(colour);
            to
        });
    }

    fn ring(&mut self, points: impl Iterator<Item = Vec2> + Clone, colour: u32) {
        self.path(points.clone().chain(points.take(1)), colour);
    }

    fn shape(&mut self, shape: &Shape, pose: Pose, colour: u32) {
        let radius = shape.radius();
        for (index, contour) in shape.contours().enumerate() {
            let mut points: Vec<_> = contour.iter().map(|&point| pose.to_world(point)).collect();
            match points[..] {
                // The spoke shows how it turns.
                [centre] => {
                    let spoke = pose.to_world(contour[0] + Vec2::new(radius, 0.0)) - centre;
                    self.path([centre].into_iter().chain(arc(centre, spoke, TAU)), colour);
                }
                _ if radius == 0.0 && shape.is_closed() => self.ring(points.into_iter(), colour),
                _ if radius == 0.0 => self.path(points, colour),
                _ => {
                    if !shape.is_closed() {
                        points.extend(points.clone().iter().rev().skip(1).take(points.len() - 2));
                    } else if (polygon::area(&points) > 0.0) != (index == 0) {
                        points.reverse();
                    }
                    self.ring(rounded(&points, radius).into_iter(), colour);
                }
            }
        }
    }
}

/// The outline at a distance to the right of a ring.
fn rounded(ring: &[Vec2], radius: f32) -> Vec<Vec2> {
    let mut outline = Vec::new();
    for (index, &corner) in ring.iter().enumerate() {
        let [before, after] = [ring.len() - 1, 1].map(|ahead| ring[(index + ahead) % ring.len()]);
        let (Some(arriving), Some(leaving)) = ((corner - before).normalized(), (after - corner).normalized()) else {
            continue;
        };
        let turn = if before == after { TAU / 2.0 } else { arriving.cross(leaving).atan2(arriving.dot(leaving)) };
        outline.extend(arc(corner, -arriving.perp() * radius, turn));
    }
    outline
}

fn arc(centre: Vec2, spoke: Vec2, turn: f32) -> impl Iterator<Item = Vec2> {
    let count = (turn.abs() / ARC_STEP).ceil().max(1.0);
    (0..=count as u32).map(move |step| centre + Rotation::new(turn * step as f32 / count) * spoke)
}
