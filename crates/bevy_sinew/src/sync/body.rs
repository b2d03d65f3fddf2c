//! Rigid bodies.

use bevy::prelude::*;
use sinew::{BodyDef, BodyId, BodyKind};

use super::context::{Context, Flight, set_flight};
use crate::components::*;
use crate::vector::ToSinew;

#[derive(Clone, Debug)]
pub(crate) struct MadeBody {
    pub id: BodyId,
    given: Given,
}

#[derive(Clone, Debug, Default)]
struct Given {
    kind: RigidBody,
    flight: Flight,
    angular_damping: AngularDamping,
    mass: Option<f32>,
    inertia: Option<f32>,
    centre: Option<Vec2>,
    force: ConstantForce,
    torque: ConstantTorque,
    locks: LockedAxes,
    is_bullet: bool,
    is_disabled: bool,
}

impl MadeBody {
    pub fn is_static(&self) -> bool {
        self.given.kind == RigidBody::Static
    }
}

fn body_kind(kind: RigidBody) -> BodyKind {
    match kind {
        RigidBody::Dynamic => BodyKind::Dynamic,
        RigidBody::Static => BodyKind::Static,
        RigidBody::Kinematic => BodyKind::Kinematic,
    }
}

pub(super) fn sync(cx: &mut Context, made: &mut Option<MadeBody>) {
    let (entity, position) = (cx.entity, cx.placement.pose.position.to_sinew());
    let kind = entity.get().copied().unwrap_or(RigidBody::Static);
    match made {
        None => {
            let def = BodyDef::new(body_kind(kind)).at(position).angle(cx.placement.pose.angle()).user_data(cx.order);
            let id = cx.faults.check("Transform", cx.engine.add_body(def));
            *made = id.map(|id| MadeBody { id, given: Given { kind, ..default() } });
        }
        Some(made) if cx.is_displaced => {
            let angle = cx.angle_near(cx.engine.body(made.id).map_or(0.0, sinew::Body::angle));
            if let Ok(mut body) = cx.engine.body_mut(made.id) {
                cx.faults.check("Transform", body.teleport(position, angle));
            }
        }
        Some(_) => {}
    }

    let (angular_damping, force, torque, locks) = (cx.get(), cx.get(), cx.get(), cx.get::<LockedAxes>());
    let Some(MadeBody { id, given }) = made else { return };
    let (Ok(mut body), faults) = (cx.engine.body_mut(*id), &mut cx.faults) else { return };
    faults.set("RigidBody", &mut given.kind, kind, |it| body.set_kind(body_kind(it)));
    set_flight!(faults, body, given.flight, entity);
    faults.set("AngularDamping", &mut given.angular_damping, angular_damping, |it| body.set_angular_damping(*it));
    faults.set("Mass", &mut given.mass, entity.get::<Mass>().map(|it| it.0), |it| body.set_mass(it));
    let (inertia, centre) =
        (entity.get::<AngularInertia>().map(|it| it.0), entity.get::<CenterOfMass>().map(|it| it.0));
    faults.set("AngularInertia", &mut given.inertia, inertia, |it| body.set_inertia(it));
    faults.set("CenterOfMass", &mut given.centre, centre, |it| body.set_local_centre(it.map(Vec2::to_sinew)));
    faults.set("ConstantForce", &mut given.force, force, |it| body.set_constant_force(it.0.to_sinew()));
    faults.set("ConstantTorque", &mut given.torque, torque, |it| body.set_constant_torque(*it));
    faults.set("LockedAxes", &mut given.locks.translation_x, locks.translation_x, |it| body.set_x_locked(it));
    faults.set("LockedAxes", &mut given.locks.translation_y, locks.translation_y, |it| body.set_y_locked(it));
    faults.set("LockedAxes", &mut given.locks.rotation, locks.rotation, |it| body.set_rotation_locked(it));
    faults.set("Bullet", &mut given.is_bullet, entity.contains::<Bullet>(), |it| body.set_bullet(it));
    let is_disabled = entity.contains::<RigidBodyDisabled>();
    faults.set("RigidBodyDisabled", &mut given.is_disabled, is_disabled, |it| body.set_enabled(!it));
}
