//! The actions of a scene, in the order in which they are done.
//!
//! What is due depends only on the world's count of steps, so a run has no place of its own to keep or to save.

use std::collections::BTreeMap;

use sinew::{Thing, World};

use super::action::{ActionTable, WORLD_KEYS, keys_for};
use super::builder::Builder;
use super::carve::Earthworks;
use super::scope::Scope;
use super::soft::Reshaping;
use super::{Result, check_time, first_step_from};
use crate::document::Node;
use crate::mistake::one_of;

pub(crate) struct Timeline(Vec<Action>);

struct Action {
    step: u64,
    table: ActionTable,
    target: Option<Thing>,
    reshaping: Reshaping,
    earthworks: Earthworks,
    removals: Vec<Thing>,
    spared: Vec<Thing>,
}

impl Timeline {
    /// `seconds` is the length of the scene.
    pub(super) fn new(tables: Vec<ActionTable>, nodes: &[Node], seconds: f64, builder: &mut Builder) -> Result<Self> {
        let actions = tables.into_iter().zip(nodes).map(|(table, node)| Ok((Action::new(table, node, builder)?, node)));
        let mut actions = actions.collect::<Result<Vec<_>>>()?;
        actions.sort_by_key(|(action, _)| action.step);
        rehearse(&actions, &builder.world)?;
        raise_doubts(&actions, seconds, builder);
        Ok(Self(actions.into_iter().map(|(action, _)| action).collect()))
    }

    /// Does what is due before the world's next step. No cut parts what is in `also_spared`.
    pub fn act(&self, also_spared: &[Thing], world: &mut World) {
        let step = world.steps();
        let coming = &self.0[self.0.partition_point(|action| action.step < step)..];
        for Action { table, target, reshaping, earthworks, removals, spared, .. } in
            coming.iter().take_while(|action| action.step == step)
        {
            // The values were rehearsed. What can still fail is an action on a thing that is gone, which is skipped.
            let _ = table.act_on_world(&[spared, also_spared].concat(), world);
            target.iter().for_each(|&target| reshaping.merge(target, world));
            let _ = target.map(|target| reshaping.reshape(target, world));
            let _ = target.map(|target| table.act_on(target, world).and(table.sleep_or_wake(target, world)));
            if let Some(Thing::Body(body)) = *target {
                let _ = earthworks.apply(body, world);
            }
            for &thing in removals {
                let _ = world.remove(thing);
            }
        }
    }
}

impl Action {
    fn new(table: ActionTable, node: &Node, builder: &mut Builder) -> Result<Self> {
        let step = first_step_from(check_time(table.time, node.at("time"))?, builder.world.rate());
        let scope = Scope::default();
        let target = node.get("target").map(|name| builder.thing(name, &scope)).transpose()?;
        check_keys(node, target)?;
        if let (Some(field), Some(Thing::Body(id))) = (node.get("field"), target)
            && builder.world.body(id).is_ok_and(|body| body.colliders().all(|collider| collider.field().is_none()))
        {
            return Err(field.mistake("this body has no field to change").help("give one of its shapes a `field`"));
        }
        let parts = |key| node.at(key).text().map_or(&[][..], |name| builder.cast.parts(name));
        let removed = node.get("remove").map(|name| builder.thing(name, &scope)).transpose()?;
        // A state from the first release has compounds that list only their bodies and joints.
        let removals: Vec<_> = removed.into_iter().chain(parts("remove").iter().copied()).collect();
        builder.size.add_parts(removals.len() as u64, node)?;
        let reshaping = Reshaping::new(&table, node, builder)?;
        let earthworks = Earthworks::new([table.carve.as_ref(), table.fill.as_ref()], table.loosen, node, builder)?;
        if let Some(target) = target.filter(|_| !earthworks.is_empty()) {
            builder.cast.note_reshaped(target);
        }
        Ok(Self { step, table, target, reshaping, earthworks, removals, spared: spared(node, builder)? })
    }
}

/// The ropes and soft bodies that an action's `spare` names, also as parts of compounds.
fn spared(node: &Node, builder: &mut Builder) -> Result<Vec<Thing>> {
    let mut spared = Vec::new();
    for name in node.list("spare") {
        node.needs("cut", node.get("cut"))?;
        let thing = builder.thing(name, &Scope::default())?;
        if !matches!(thing, Thing::Rope(_) | Thing::Soft(_) | Thing::Compound(_)) {
            return Err(name.must_be("the name of a rope, a soft body or a compound"));
        }
        let parts = builder.cast.parts(name.text().unwrap_or_default());
        builder.size.add_parts(parts.len() as u64, node)?;
        spared.extend(parts.iter().chain([&thing]).filter(|part| matches!(part, Thing::Rope(_) | Thing::Soft(_))));
    }
    Ok(spared)
}

fn check_keys(node: &Node, target: Option<Thing>) -> Result<()> {
    let (what, own) = target.map_or(("the world", WORLD_KEYS), keys_for);
    let choices = one_of(own.iter().map(|key| format!("`{key}`")));
    let help = match target {
        Some(_) => format!("{what} takes {choices}"),
        None => format!("name a `target`; without one there is only {choices}"),
    };
    let applies =
        |key: &str| ["time", "target", "spare"].contains(&key) || WORLD_KEYS.contains(&key) || own.contains(&key);
    node.only_keys(&applies, what).map_err(|mistake| mistake.help(&help))?;
    if ["speed", "max_force", "at_end"].iter().any(|key| node.get(key).is_some()) {
        node.needs("length", node.get("length"))?;
    }
    if node.get("with_tied").is_some() && node.get("angle").is_none() {
        node.needs("position", node.get("position"))?;
    }
    let acts = own.iter().any(|key| node.get(key).is_some());
    if acts { Ok(()) } else { Err(node.mistake(format!("this does nothing to {what}")).help(help)) }
}

/// Has the engine check every value now, on worlds that are thrown away, so that no run fails halfway.
fn rehearse(actions: &[(Action, &Node)], world: &World) -> Result<()> {
    let mut empty = super::empty_like(world);
    let mut copy = None;
    for (Action { table, target, reshaping, .. }, node) in actions {
        table.act_on_world(&[], &mut empty).map_err(|error| node.blame(error))?;
        if let Some(target) = *target {
            let copy = copy.get_or_insert_with(|| world.clone());
            reshaping
                .reshape(target, copy)
                .and_then(|()| table.act_on(target, copy))
                .map_err(|error| node.blame(error))?;
        }
    }
    Ok(())
}

fn raise_doubts(actions: &[(Action, &Node)], seconds: f64, builder: &mut Builder) {
    let mut removed = BTreeMap::new();
    for (Action { table, target, removals, .. }, node) in actions {
        if table.time >= seconds {
            let doubt = node.at("time").mistake(format!("this comes too late: the scene ends after {seconds} s"));
            builder.doubt(doubt.help("raise `seconds`"));
        }
        if let Some(time) = target.and_then(|target| removed.get(&target)) {
            builder.doubt(node.at("target").mistake(format!("this does nothing: its target is removed at {time} s")));
        }
        removed.extend(removals.iter().map(|&thing| (thing, table.time)));
    }
}
