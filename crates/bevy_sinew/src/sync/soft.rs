//! Soft bodies, with their hubs and pins.

use bevy::math::Affine2;
use bevy::prelude::*;
use sinew::{BodyId, JointId, Outline, SoftDef, SoftId, Thing};

use super::context::{Context, Flight, Surface, set_flight, set_surface, with};
use crate::components::{Collider, ColliderDensity, Mass, SoftBody, SoftOutline, Solid, Spring, Tie};
use crate::vector::{ToBevy, ToSinew};

#[derive(Clone, Debug)]
pub(crate) struct MadeSoft {
    pub id: SoftId,
    /// Its centre of mass against its origin.
    pub centre: Vec2,
    /// The box round the outline that it was made with, in which its texture coordinates lie.
    #[cfg(feature = "mesh")]
    pub marks: Rect,
    build: Build,
    outline: Outline,
    /// Only what has a setter counts in this.
    given: SoftBody,
    mass: Option<f32>,
    pins: Vec<MadePin>,
    surface: Surface,
    flight: Flight,
}

/// What the engine can't change in a soft body.
#[derive(Clone, Debug, PartialEq)]
struct Build {
    holes: Vec<(Vec2, SoftOutline)>,
    thickness: Option<f32>,
    segment: Option<f32>,
    is_solid: bool,
    hub: Option<(BodyId, f32, f32)>,
    density: ColliderDensity,
}

#[derive(Clone, Debug)]
struct MadePin {
    region: Collider,
    tie: sinew::Tie,
    joints: Vec<JointId>,
}

pub(super) fn sync(cx: &mut Context, made: &mut Option<Box<MadeSoft>>) {
    let Some(new) = cx.entity.get::<SoftBody>() else { return };
    let (entity, mass) = (cx.entity, cx.entity.get::<Mass>().map(|it| it.0));
    let outline = outline(&new.outline, cx.placement.scale.abs());
    // A tyre outlives its hub, and a `Build` is only wanted while that is there.
    if let Some(build) = build(cx, new)
        && made.as_ref().is_none_or(|made| made.build != build || (made.mass.is_some() && mass.is_none()))
        && let outcome = make(cx, new, build, outline.clone(), mass)
        && let Some(soft) = cx.faults.check("SoftBody", outcome)
        && let Some(old) = made.replace(Box::new(soft))
    {
        _ = cx.engine.remove(old.id);
    }
    let Some(made) = made else { return };

    let (Ok(mut soft), faults, old) = (cx.engine.soft_mut(made.id), &mut cx.faults, &mut made.given) else { return };
    if cx.is_displaced {
        let pose = sinew::Pose::new(cx.placement.pose.position.to_sinew(), cx.placement.pose.angle());
        faults.check("Transform", soft.teleport(pose.to_world(made.centre.to_sinew()), cx.placement.pose.angle()));
    }
    faults.set("SoftBody", &mut made.outline, outline, |it| soft.set_outline(&it));
    if mass.is_some() {
        faults.set("Mass", &mut made.mass, mass, |it| it.map_or(Ok(()), |mass| soft.set_mass(mass)));
    }
    faults.set("SoftBody", &mut old.solid, new.solid, |it| it.map_or(Ok(()), |it| soft.set_solid(solid(it))));
    faults.set("SoftBody", &mut old.wall, new.wall, |it| soft.set_wall(it.to_sinew()));
    faults.set("SoftBody", &mut old.skin_stiffness, new.skin_stiffness, |it| soft.set_skin_stiffness(it));
    faults.set("SoftBody", &mut old.adhesion, new.adhesion, |it| soft.set_adhesion(it));
    faults.set("SoftBody", &mut old.gas, new.gas, |it| soft.set_gas(it));
    faults.set("SoftBody", &mut old.gas_hertz, new.gas_hertz, |it| soft.set_gas_hertz(it));
    faults.set("SoftBody", &mut old.inflate, new.inflate, |it| soft.set_inflate(it));
    faults.set("SoftBody", &mut old.burst_pressure, new.burst_pressure, |it| soft.set_burst_pressure(it));
    faults.set("SoftBody", &mut old.memory, new.memory, |it| soft.set_memory(it.map(Spring::to_sinew)));
    set_surface!(faults, soft, made.surface, Surface::of([entity; 2]));
    set_flight!(faults, soft, made.flight, entity);
    pin(cx, made, new);
}

fn build(cx: &mut Context, soft: &SoftBody) -> Option<Build> {
    let hub = match soft.hub {
        None => None,
        Some(hub) => match cx.end(Tie::Entity(hub.body))?.tie {
            sinew::Tie::Thing(Thing::Body(body)) => Some((body, hub.stiffness, hub.damping)),
            _ => {
                cx.faults.note(format_args!("SoftBody: its hub is {}, which is not a rigid body", hub.body));
                return None;
            }
        },
    };
    let SoftBody { thickness, segment, .. } = *soft;
    Some(Build {
        holes: soft.holes.clone(),
        thickness,
        segment,
        is_solid: soft.solid.is_some(),
        hub,
        density: cx.get(),
    })
}

fn make(cx: &mut Context, soft: &SoftBody, build: Build, rest: Outline, mass: Option<f32>) -> sinew::Result<MadeSoft> {
    let (position, angle) = (cx.placement.pose.position.to_sinew(), cx.placement.pose.angle());
    let (scale, metre) = (cx.placement.scale.abs(), cx.engine.units_per_metre());
    let mut def = SoftDef::new(rest.clone()).at(position).angle(angle).user_data(cx.order);
    def = mass.map_or(def.clone().density(*build.density / (metre * metre)), |mass| def.mass(mass));
    def = with(def, build.thickness, SoftDef::thickness);
    def = with(def, build.segment, SoftDef::segment);
    def = with(def, soft.solid.map(solid), SoftDef::solid);
    def = with(def, build.hub, |def, (body, stiffness, damping)| def.hub(body, stiffness, damping));
    def = build.holes.iter().fold(def, |def, (at, hole)| def.hole(outline(hole, scale), (*at * scale).to_sinew()));

    let id = cx.engine.add_soft(def)?;
    let view = cx.engine.soft(id)?;
    Ok(MadeSoft {
        id,
        centre: sinew::Pose::new(position, angle).to_local(view.centre()).to_bevy(),
        #[cfg(feature = "mesh")]
        marks: view.piece(0)?.marks().fold(Rect::EMPTY, |marks, mark| marks.union_point(mark.to_bevy())),
        build,
        outline: rest,
        given: SoftBody { solid: soft.solid, ..default() },
        mass,
        pins: Vec::new(),
        surface: default(),
        flight: default(),
    })
}

/// Keeps the pins that are still wanted, removes the rest, and adds those that are new.
fn pin(cx: &mut Context, made: &mut MadeSoft, soft: &SoftBody) {
    let mut old = std::mem::take(&mut made.pins);
    for pin in &soft.pins {
        let Some(tie) = cx.end(pin.to).map(|end| end.tie) else { continue };
        if let Some(index) = old.iter().position(|made| made.tie == tie && made.region == pin.region) {
            made.pins.push(old.remove(index));
            continue;
        }
        let mut joints = Vec::new();
        for shape in pin.region.mapped_shapes(Affine2::from_scale(cx.placement.scale.abs())) {
            joints.extend(cx.faults.check("SoftBody", cx.engine.pin(made.id, &shape, tie)).unwrap_or_default());
        }
        made.pins.extend((!joints.is_empty()).then(|| MadePin { region: pin.region.clone(), tie, joints }));
    }
    old.into_iter().flat_map(|pin| pin.joints).for_each(|joint| _ = cx.engine.remove(joint));
}

fn outline(given: &SoftOutline, scale: Vec2) -> Outline {
    /// The points that trace an ellipse. The engine spaces its own along them.
    const TRACED: u8 = 128;
    let scaled = |point: &Vec2| (*point * scale).to_sinew();
    match *given {
        SoftOutline::Circle(radius) if scale.x == scale.y || radius <= 0.0 => Outline::circle(radius * scale.x),
        SoftOutline::Circle(radius) => Outline::curve((0..TRACED).map(|index| {
            let turn = sinew::Rotation::new(std::f32::consts::TAU * f32::from(index) / f32::from(TRACED));
            scaled(&(turn * sinew::Vec2::new(radius, 0.0)).to_bevy())
        })),
        SoftOutline::Rectangle(size) => Outline::rectangle(size.x * scale.x, size.y * scale.y),
        SoftOutline::Polygon(ref points) => Outline::polygon(points.iter().map(scaled)),
        SoftOutline::Curve(ref points) => Outline::curve(points.iter().map(scaled)),
    }
}

fn solid(it: Solid) -> sinew::Solid {
    let elastic = sinew::Solid::new(it.young).poisson(it.poisson).damping(it.damping);
    elastic.yield_strain(it.yield_strain).tear_strain(it.tear_strain)
}
