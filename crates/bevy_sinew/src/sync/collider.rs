//! Colliders, with their fluids and fields.

use bevy::math::Affine2;
use bevy::prelude::*;
use sinew::{BodyId, ColliderDef, ColliderId, Thing};

use super::context::{Context, Surface, filter, inherited, set_surface};
use super::holder;
use crate::components::*;
use crate::motion::Motion;
use crate::placement::{Placement, ancestors};
use crate::vector::ToSinew;

#[derive(Clone, Debug)]
pub(crate) struct MadeCollider {
    pub body: BodyId,
    collider: Collider,
    /// From its entity's space to its body's frame.
    map: Affine2,
    given: Given,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Given {
    surface: Surface,
    density: ColliderDensity,
    surface_speed: SurfaceSpeed,
    one_way: Option<Vec2>,
    fluid: Option<Fluid>,
    field: Option<Field>,
    is_sensor: bool,
    has_events: bool,
}

impl MadeCollider {
    /// Its colliders in the engine. They are told by their user data, since carving makes more of them.
    fn ids(&self, engine: &sinew::World, order: u64) -> Vec<ColliderId> {
        let all = engine.body(self.body).into_iter().flat_map(sinew::Body::colliders);
        all.filter(|collider| collider.user_data() == order).map(sinew::Collider::id).collect()
    }

    pub fn remove(&self, engine: &mut sinew::World, order: u64) {
        self.ids(engine, order).into_iter().for_each(|id| _ = engine.remove_collider(id));
    }
}

pub(super) fn sync(cx: &mut Context, made: &mut Option<MadeCollider>) {
    let wanted = wanted(cx);
    if let Some(old) = made.take_if(|made| wanted.is_none_or(|(_, body, ..)| body != made.body)) {
        old.remove(cx.engine, cx.order);
    }
    let Some((collider, body, map, new)) = wanted else { return };

    let mut added = None;
    if made.as_ref().is_none_or(|made| made.collider != *collider || made.map != map) {
        added = reshape(cx, made, MadeCollider { body, collider: collider.clone(), map, given: new });
    }
    let Some(made) = made.as_mut().filter(|made| made.given != new) else { return };
    let old = made.given;
    for id in added.unwrap_or_else(|| made.ids(cx.engine, cx.order)) {
        made.given = old;
        set(cx, id, &mut made.given, new);
    }
}

/// What the entity's components ask for, unless it is to have no collider.
fn wanted<'a>(cx: &mut Context<'a>) -> Option<(&'a Collider, BodyId, Affine2, Given)> {
    let entity = cx.entity;
    let collider = entity.get::<Collider>().filter(|_| !entity.contains::<ColliderDisabled>())?;
    let holder = holder(entity, cx.world).unwrap_or(entity);
    let motion = holder.get::<Motion>();
    if holder.contains::<SoftBody>() || holder.contains::<Rope>() || holder.contains::<Crawler>() {
        cx.faults.note("Collider: it is on a rope, a soft body or a crawler, which have their own shapes");
    }
    let (Thing::Body(body), scale) = (motion?.thing?, motion?.scale) else { return None };

    let below = [entity].into_iter().chain(ancestors(entity, cx.world)).take_while(|link| link.id() != holder.id());
    let map = below.fold(Affine2::IDENTITY, |map, link| Placement::of(link.get()).affine() * map);
    let map = Affine2::from_scale(scale) * map;

    let (fluid, field, sources) = (entity.get().copied(), entity.get().copied(), [entity, holder]);
    let given = Given {
        surface: Surface::of(sources),
        density: inherited(sources),
        surface_speed: cx.get(),
        // A side is a normal, so it is mapped by the inverse transpose.
        one_way: entity.get::<OneWay>().map(|side| map.matrix2.inverse().transpose() * side.0),
        fluid,
        field,
        is_sensor: entity.contains::<Sensor>() || fluid.is_some() || field.is_some(),
        has_events: sources.iter().any(EntityRef::contains::<CollisionEventsEnabled>),
    };
    Some((collider, body, map, given))
}

/// Gives it new shapes, or leaves the old ones if any is refused. Returns the engine's colliders if they are new.
fn reshape(cx: &mut Context, made: &mut Option<MadeCollider>, mut new: MadeCollider) -> Option<Vec<ColliderId>> {
    if !new.map.is_finite() || new.map.matrix2.determinant() == 0.0 {
        let (scale, offset) = (new.map.matrix2, new.map.translation);
        cx.faults.note(format_args!(
            "Transform: it gives the collider the scale {scale} and the offset {offset}, but \
             those must be finite, and no scale zero"
        ));
        return None;
    }
    let shapes = Vec::from_iter(new.collider.mapped_shapes(new.map));
    let old = made.as_ref().map_or(Vec::new(), |made| made.ids(cx.engine, cx.order));
    if let (Some(made), &[id], [shape]) = (made.as_mut(), &old[..], &shapes[..]) {
        // One shape is changed in place, so that its touches go on.
        cx.faults.check("Collider", cx.engine.collider_mut(id).and_then(|mut it| it.set_shape(shape.clone())))?;
        *made = MadeCollider { given: made.given, ..new };
        return None;
    }

    // What can't be refused goes into the definition, which is much cheaper than a change on a body of many colliders.
    let Given { surface: Surface { layers, .. }, is_sensor, has_events, .. } = new.given;
    new.given = Given { surface: Surface { layers, ..default() }, is_sensor, has_events, ..default() };
    let mut added = Vec::new();
    let outcome = shapes.into_iter().try_for_each(|shape| {
        let def = ColliderDef::new(shape).filter(filter(layers)).sensor(is_sensor).own_events(has_events);
        cx.engine.body_mut(new.body)?.add_collider(def.user_data(cx.order)).map(|id| added.push(id))
    });
    let is_accepted = cx.faults.check("Collider", outcome).is_some();
    if is_accepted { &old } else { &added }.iter().for_each(|&id| _ = cx.engine.remove_collider(id));
    is_accepted.then(|| {
        *made = Some(new);
        added
    })
}

fn set(cx: &mut Context, id: ColliderId, old: &mut Given, new: Given) {
    let square_metre = cx.engine.units_per_metre() * cx.engine.units_per_metre();
    let (Ok(mut collider), faults) = (cx.engine.collider_mut(id), &mut cx.faults) else { return };
    set_surface!(faults, collider, old.surface, new.surface);
    faults.set("ColliderDensity", &mut old.density, new.density, |it| collider.set_density(*it / square_metre));
    faults.set("SurfaceSpeed", &mut old.surface_speed, new.surface_speed, |it| collider.set_surface_speed(*it));
    faults.set("OneWay", &mut old.one_way, new.one_way, |it| collider.set_one_way(it.map(Vec2::to_sinew)));
    let fluid = |it: Fluid| sinew::Fluid::new(it.density / square_metre, it.drag).flow(it.flow.to_sinew());
    faults.set("Fluid", &mut old.fluid, new.fluid, |it| collider.replace_fluid(it.map(fluid)));
    faults.set("Field", &mut old.field, new.field, |it| collider.set_field(it.map(field)));
    faults.set("Sensor", &mut old.is_sensor, new.is_sensor, |it| collider.set_sensor(it));
    faults.set("CollisionEventsEnabled", &mut old.has_events, new.has_events, |it| collider.set_own_events(it));
}

fn field(given: Field) -> sinew::Field {
    let mut field = sinew::Field::new().drag(given.drag).lift(given.lift).priority(given.priority);
    (field.gravity, field.wind) = (given.gravity.map(Vec2::to_sinew), given.wind.map(Vec2::to_sinew));
    (field.pull, field.falloff) = (given.pull, given.falloff);
    field
}
