//! Draws what the engine holds, with gizmos.

use std::f32::consts::TAU;

use bevy::prelude::*;
use sinew::{BodyKind, Pose, Shape};

use crate::vector::ToBevy;
use crate::world::PhysicsWorld;

/// Draws the outline of everything that is simulated, as [`PhysicsGizmos`] says.
#[derive(Clone, Copy, Debug, Default)]
pub struct PhysicsDebugPlugin;

impl Plugin for PhysicsDebugPlugin {
    fn build(&self, app: &mut App) {
        app.init_gizmo_group::<PhysicsGizmos>().add_systems(PostUpdate, draw.run_if(resource_exists::<PhysicsWorld>));
    }
}

/// The colours of [`PhysicsDebugPlugin`], in the `GizmoConfigStore`. What has none is not drawn.
#[derive(Clone, Debug, GizmoConfigGroup, PartialEq, Reflect)]
#[non_exhaustive]
pub struct PhysicsGizmos {
    /// Of the colliders of dynamic and kinematic bodies.
    pub collider_color: Option<Color>,
    /// Of static colliders.
    pub static_color: Option<Color>,
    /// Of sensors, fluids and fields.
    pub sensor_color: Option<Color>,
    /// Of ropes.
    pub rope_color: Option<Color>,
    /// Of soft bodies.
    pub soft_body_color: Option<Color>,
    /// Of crawlers and their legs.
    pub crawler_color: Option<Color>,
    /// Of joints.
    pub joint_color: Option<Color>,
    /// Of the points and normals of contacts. By default none.
    pub contact_color: Option<Color>,
    /// The opacity of what is asleep, against that of what is awake.
    pub sleeping_alpha: f32,
}

impl Default for PhysicsGizmos {
    fn default() -> Self {
        Self {
            collider_color: Some(Color::srgb(1.0, 0.65, 0.2)),
            static_color: Some(Color::srgb(0.6, 0.75, 0.6)),
            sensor_color: Some(Color::srgb(0.3, 0.7, 1.0)),
            rope_color: Some(Color::srgb(0.9, 0.8, 0.55)),
            soft_body_color: Some(Color::srgb(1.0, 0.45, 0.7)),
            crawler_color: Some(Color::srgb(0.75, 0.6, 1.0)),
            joint_color: Some(Color::WHITE),
            contact_color: None,
            sleeping_alpha: 0.4,
        }
    }
}

fn draw(physics: Res<PhysicsWorld>, mut gizmos: Gizmos<PhysicsGizmos>) {
    if !gizmos.config.enabled {
        return;
    }
    let (engine, style) = (physics.engine(), gizmos.config_ext.clone());
    let mark = 0.04 * engine.units_per_metre();
    let dimmed = |color: Option<Color>, is_asleep: bool| {
        color.map(|color| if is_asleep { color.with_alpha(color.alpha() * style.sleeping_alpha) } else { color })
    };

    for body in engine.bodies().filter(|body| body.is_enabled()) {
        let solid = if body.kind() == BodyKind::Static { style.static_color } else { style.collider_color };
        for collider in body.colliders() {
            if let Some(color) = dimmed(if collider.is_sensor() { style.sensor_color } else { solid }, body.is_asleep())
            {
                draw_shape(&mut gizmos, collider.shape(), body.interpolated_pose(), color);
            }
        }
    }
    for rope in engine.ropes() {
        let Some(color) = dimmed(style.rope_color, rope.is_asleep()) else { continue };
        rope.pieces().for_each(|piece| gizmos.linestrip_2d(piece.interpolated_points().map(ToBevy::to_bevy), color));
    }
    for soft in engine.softs() {
        let Some(color) = dimmed(style.soft_body_color, soft.is_asleep()) else { continue };
        for piece in soft.pieces() {
            gizmos.lineloop_2d(piece.interpolated_points().map(ToBevy::to_bevy), color);
            piece.interpolated_holes().for_each(|hole| gizmos.lineloop_2d(hole.map(ToBevy::to_bevy), color));
        }
    }
    for crawler in engine.crawlers() {
        let Some(color) = dimmed(style.crawler_color, crawler.is_asleep()) else { continue };
        let centre = crawler.interpolated_pose().position.to_bevy();
        gizmos.circle_2d(centre, crawler.radius(), color);
        crawler.footholds().for_each(|foot| gizmos.line_2d(centre, foot.point.to_bevy(), color));
    }
    if let Some(color) = style.joint_color {
        for joint in engine.joints() {
            let [first, second] = joint.anchors().map(ToBevy::to_bevy);
            let pulleys = joint.pulleys().into_iter().flatten().map(ToBevy::to_bevy);
            gizmos.linestrip_2d([first].into_iter().chain(pulleys).chain([second]), color);
            gizmos.rect_2d(second, Vec2::splat(mark), color);
        }
    }
    if let Some(color) = style.contact_color {
        let things = engine.bodies().map(|it| sinew::Thing::from(it.id()));
        let things =
            things.chain(engine.ropes().map(|it| it.id().into())).chain(engine.softs().map(|it| it.id().into()));
        let contacts = things.filter_map(|thing| engine.contacts(thing).ok()).flatten();
        for point in contacts.flat_map(sinew::Contact::points) {
            gizmos.line_2d(point.point.to_bevy(), (point.point + point.normal * (2.0 * mark)).to_bevy(), color);
        }
    }
}

fn draw_shape(gizmos: &mut Gizmos<PhysicsGizmos>, shape: &Shape, pose: Pose, color: Color) {
    let radius = shape.radius();
    for (index, contour) in shape.contours().enumerate() {
        let mut points = Vec::from_iter(contour.iter().map(|&point| pose.to_world(point).to_bevy()));
        if let [centre] = points[..] {
            gizmos.circle_2d(centre, radius, color);
            gizmos.line_2d(centre, centre + (pose.rotation * sinew::Vec2::X).to_bevy() * radius, color);
        } else if radius == 0.0 && !shape.is_closed() {
            gizmos.linestrip_2d(points, color);
        } else if radius == 0.0 {
            gizmos.lineloop_2d(points, color);
        } else if !shape.is_closed() {
            // There and back again, a line is a ring of no area.
            points.extend(Vec::from_iter(points[1..points.len() - 1].iter().rev().copied()));
            gizmos.lineloop_2d(offset(&points, radius), color);
        } else {
            let area: f32 = (0..points.len()).map(|at| points[at].perp_dot(points[(at + 1) % points.len()])).sum();
            if (area > 0.0) != (index == 0) {
                points.reverse();
            }
            gizmos.lineloop_2d(offset(&points, radius), color);
            if !shape.is_solid() {
                points.reverse();
                gizmos.lineloop_2d(offset(&points, radius), color);
            }
        }
    }
}

/// The ring that runs `radius` to the right of another, with an arc at each corner.
fn offset(ring: &[Vec2], radius: f32) -> impl Iterator<Item = Vec2> {
    let right = move |at: usize| -(ring[(at + 1) % ring.len()] - ring[at % ring.len()]).normalize_or_zero().perp();
    (0..ring.len()).flat_map(move |at| {
        let (before, after) = (right(at + ring.len() - 1), right(at));
        let turn = if before == -after { TAU / 2.0 } else { before.perp_dot(after).atan2(before.dot(after)) };
        let parts = (turn * 32.0 / TAU).ceil().max(1.0);
        (0..=parts as u8)
            .map(move |part| ring[at] + Vec2::from_angle(turn * f32::from(part) / parts).rotate(before) * radius)
    })
}
