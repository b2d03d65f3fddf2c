//! Ropes, with their ties and winches.

use bevy::prelude::*;
use sinew::{JointId, RopeDef, RopeId};

use super::context::{Context, End, Flight, Surface, set_flight, set_surface, with};
use crate::components::{Mass, Rope, Winch};
use crate::vector::ToSinew;

/// The engine's defaults, for a setting that goes back to none.
const RADIUS_IN_METRES: f32 = 0.025;
const KILOGRAMS_PER_METRE: f32 = 0.1;

#[derive(Clone, Debug)]
pub(crate) struct MadeRope {
    pub id: RopeId,
    /// What each end is tied to, and by which joint.
    ties: [Option<(sinew::Tie, JointId)>; 2],
    /// It has no ties, so that it holds no entity.
    given: Rope,
    scale: Vec2,
    /// Whether it has been moved, and not yet laid there.
    is_displaced: bool,
    mass: Option<f32>,
    winch: Option<Winch>,
    surface: Surface,
    flight: Flight,
}

/// What the engine can't change in a rope that is laid.
fn layout(it: &Rope) -> impl PartialEq {
    (&it.points, it.start_anchor, it.end_anchor, it.length, it.sag, it.tension, it.links, it.hooked)
}

pub(super) fn sync(cx: &mut Context, made: &mut Option<Box<MadeRope>>) {
    let Some(new) = cx.entity.get::<Rope>() else { return };
    let mass = cx.entity.get::<Mass>().map(|it| it.0);
    let ends = [new.start, new.end].map(|tie| tie.and_then(|tie| cx.end(tie)));
    let has_ends = [new.start.is_some(), new.end.is_some()] == ends.map(|end| end.is_some());

    made.iter_mut().for_each(|made| made.is_displaced |= cx.is_displaced);
    let is_outdated =
        |made: &MadeRope| made.is_displaced || made.scale != cx.placement.scale || layout(&made.given) != layout(new);
    if has_ends
        && made.as_deref().is_none_or(is_outdated)
        && let outcome = lay(cx, new, ends, mass)
        && let Some(laid) = cx.faults.check("Rope", outcome)
        && let Some(old) = made.replace(Box::new(laid))
    {
        _ = cx.engine.remove(old.id);
    }
    let Some(made) = made else { return };
    let Ok(length) = cx.engine.rope(made.id).map(sinew::Rope::length) else { return };

    for ((tied, end), distance) in made.ties.iter_mut().zip(ends).zip([0.0, f32::INFINITY]) {
        let wanted = end.map(|end| end.tie);
        if wanted != tied.map(|(tie, _)| tie) {
            tied.iter().for_each(|&(_, joint)| _ = cx.engine.remove(joint));
            *tied = wanted.and_then(|tie| Some((tie, cx.faults.check("Rope", cx.engine.tie(made.id, distance, tie))?)));
        }
    }

    let (entity, metre) = (cx.entity, cx.engine.units_per_metre());
    let (Ok(mut rope), faults, old) = (cx.engine.rope_mut(made.id), &mut cx.faults, &mut made.given) else { return };
    faults.set("Mass", &mut made.mass, mass, |it| rope.set_mass(it.unwrap_or(KILOGRAMS_PER_METRE * length / metre)));
    faults.set("Rope", &mut old.radius, new.radius, |it| rope.set_radius(it.unwrap_or(RADIUS_IN_METRES * metre)));
    faults.set("Rope", &mut old.elastic, new.elastic, |it| rope.set_elastic(it));
    faults.set("Rope", &mut old.bending, new.bending, |it| rope.set_bending(it));
    faults.set("Rope", &mut old.strength, new.strength, |it| rope.set_strength(it));
    faults.set("Rope", &mut old.collide_ropes, new.collide_ropes, |it| rope.set_collide_ropes(it));
    faults.set("Rope", &mut old.collide_self, new.collide_self, |it| rope.set_collide_self(it));
    faults.set("Rope", &mut old.collide_tied, new.collide_tied, |it| rope.set_collide_tied(it));
    let winch = |it: Winch| sinew::Winch::new(it.length, it.speed).max_force(it.max_force).at_end(it.at_end);
    faults.set("Winch", &mut made.winch, entity.get().copied(), |it| rope.set_winch(it.map(winch)));
    set_surface!(faults, rope, made.surface, Surface::of([entity; 2]));
    set_flight!(faults, rope, made.flight, entity);
}

fn lay(cx: &mut Context, rope: &Rope, ends: [Option<End>; 2], mass: Option<f32>) -> sinew::Result<MadeRope> {
    let mut path = Vec::from_iter(rope.points.iter().map(|&point| cx.placement.to_world(point).to_sinew()));
    if let [first, .., last] = &mut path[..] {
        for ((point, end), anchor) in [first, last].into_iter().zip(ends).zip([rope.start_anchor, rope.end_anchor]) {
            *point = end.zip(anchor).map_or(*point, |(end, anchor)| end.to_world(anchor).to_sinew());
        }
    }
    let ties = ends.map(|end| end.map(|end| end.tie));
    let hook = match (&path[..], ties[1]) {
        (&[from, to], Some(sinew::Tie::Thing(thing))) if rope.hooked => {
            let is_target = |part: sinew::Part| part.thing == thing;
            cx.engine.query().only(&is_target).nearest(to, f32::INFINITY)?.map(|hit| RopeDef::grapple(from, hit))
        }
        _ => None,
    };
    if rope.hooked && hook.is_none() {
        cx.faults.note("Rope: `hooked` is set, but that takes two points and an end that is tied to something solid");
    }

    let mut def = hook.unwrap_or_else(|| with(RopeDef::along(path), ties[1], RopeDef::end));
    def = with(def, ties[0], RopeDef::start);
    def = with(def, rope.length, RopeDef::length);
    def = with(def, rope.sag, RopeDef::sag);
    def = with(def, rope.tension, RopeDef::tension);
    def = with(def, rope.links, RopeDef::links);
    def = with(def, rope.radius, RopeDef::radius);
    def = with(def, mass, RopeDef::mass);
    def = with(def, rope.elastic, |def, [stiffness, damping]| def.elastic(stiffness, damping));
    def = def.bending(rope.bending).strength(rope.strength).user_data(cx.order);
    def = def.collide_ropes(rope.collide_ropes).collide_self(rope.collide_self).collide_tied(rope.collide_tied);

    let id = cx.engine.add_rope(def)?;
    let joints = cx.engine.rope(id)?.ties();
    Ok(MadeRope {
        id,
        ties: [0, 1].map(|side| ties[side].zip(joints[side])),
        given: Rope { start: None, end: None, ..rope.clone() },
        scale: cx.placement.scale,
        is_displaced: false,
        mass,
        winch: None,
        surface: default(),
        flight: default(),
    })
}
