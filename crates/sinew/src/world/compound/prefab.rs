//! Prefabs: compounds lifted out of a world.

use std::collections::BTreeMap;
use std::fmt;

use super::Compound;
use crate::crawler::CrawlerData;
use crate::dynamics::{BodyCopy, BodyIndex, CompoundData, CompoundId, CrawlerId, Frame, GROUND, JointData, JointId};
use crate::dynamics::{Move, RopeId, SoftId, Thing};
use crate::error::Result;
use crate::math::Vec2;
use crate::rope::RopeData;
use crate::soft::SoftData;
use crate::world::World;

/// A copy of a compound that belongs to no world, from [`Compound::prefab`]. Add it to any world, as often as you like,
/// with [`World::add_prefab`].
///
/// It keeps velocities, cuts, winches and user data. It leaves out joints to things outside the compound, and the silk
/// of its crawlers.
#[derive(Clone)]
pub struct Prefab {
    frame: Frame,
    /// All indices and handles are those of the world that it came from.
    things: Vec<(Thing, Original)>,
    bodies: BTreeMap<BodyIndex, BodyCopy>,
    joints: Vec<(JointId, JointData)>,
    /// Each comes after those in it.
    compounds: Vec<(CompoundId, CompoundData)>,
}

/// What a thing is besides its bodies.
#[derive(Clone)]
enum Original {
    Body(BodyIndex),
    Rope(RopeData),
    Soft(SoftData),
    Crawler(Box<CrawlerData>),
}

impl fmt::Debug for Prefab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prefab").field("things", &self.things.len()).finish_non_exhaustive()
    }
}

impl Prefab {
    pub(super) fn of(compound: Compound) -> Self {
        let (world, state, store) = (compound.world, &compound.world.state, &compound.world.state.store);
        let original = |thing| match thing {
            Thing::Body(id) => Some((thing, Original::Body(id.index()))),
            Thing::Rope(id) => Some((thing, Original::Rope(state.ropes.arena[id.index()].clone()))),
            Thing::Soft(id) => Some((thing, Original::Soft(state.softs.arena[id.index()].clone()))),
            Thing::Crawler(id) => Some((thing, Original::Crawler(Box::new(state.crawlers[id.index()].clone())))),
            Thing::Joint(_) | Thing::Compound(_) => None,
        };
        let things = store.things_in(compound.index).into_iter().filter(|&thing| world.contains(thing));
        let (bodies, mut compounds) = (world.bodies_in(compound.index), Vec::new());
        list_compounds(compound, &mut compounds);
        let joint = |joint| (JointId(store.joints.key(joint)), store.joints[joint].clone());
        Self {
            frame: world.frame_of(compound.id().into()),
            things: things.filter_map(original).collect(),
            bodies: bodies.iter().map(|&body| (body, store.copy_body(body))).collect(),
            joints: store.joints_among(&bodies).into_iter().map(joint).collect(),
            compounds,
        }
    }
}

fn list_compounds(compound: Compound, list: &mut Vec<(CompoundId, CompoundData)>) {
    for member in compound.members() {
        if let Thing::Compound(inner) = member {
            list_compounds(Compound { index: inner.index(), ..compound }, list);
        }
    }
    list.push((compound.id(), compound.world.state.store.compounds[compound.index].clone()));
}

impl World {
    /// Adds a copy of a compound, with this [`position`](Compound::position) and angle.
    pub fn add_prefab(&mut self, prefab: &Prefab, position: impl Into<Vec2>, angle: f32) -> Result<CompoundId> {
        let (store, parts) = (&self.state.store, prefab.bodies.values());
        let shift = store.plan_move(parts.clone().map(|part| &part.data), prefab.frame, position.into(), angle)?;
        store.check_capacity(parts.len(), parts.map(BodyCopy::piece_count).sum())?;

        let (mut bodies, mut copies) = (BTreeMap::from([(GROUND, GROUND)]), BTreeMap::new());
        for (thing, original) in &prefab.things {
            copies.insert(*thing, self.add_copy(prefab, original, &shift, &mut bodies));
        }
        let state = &mut self.state;
        for (id, original) in &prefab.joints {
            let mut joint = original.clone();
            shift.joint(&mut joint);
            joint.anchors.iter_mut().for_each(|anchor| anchor.body = bodies[&anchor.body]);
            let joint = state.store.insert_joint(joint);
            copies.insert(Thing::Joint(*id), JointId(state.store.joints.key(joint)).into());
        }
        // Crawlers take hold last, of what is not joined to them.
        for copy in copies.values() {
            if let Thing::Crawler(id) = copy {
                state.crawlers[id.index()].settle_in(&mut state.store);
            }
        }
        let mut outermost = CompoundId(state.store.compounds.next_key());
        for (id, original) in &prefab.compounds {
            let members = original.members.iter().filter_map(|member| copies.get(member).copied()).collect();
            let compound = state.store.insert_compound(CompoundData { members, ..*original });
            outermost = CompoundId(state.store.compounds.key(compound));
            copies.insert(Thing::Compound(*id), outermost.into());
        }
        Ok(outermost)
    }

    /// Adds one thing, and notes the copy of each of its `bodies`.
    fn add_copy(
        &mut self,
        prefab: &Prefab,
        original: &Original,
        shift: &Move,
        bodies: &mut BTreeMap<BodyIndex, BodyIndex>,
    ) -> Thing {
        let state = &mut self.state;
        let mut insert = |body: BodyIndex, owner: Option<Thing>| {
            *bodies.entry(body).or_insert_with(|| state.store.insert_copy(&prefab.bodies[&body], owner, shift))
        };
        match original.clone() {
            Original::Body(body) => {
                let body = insert(body, None);
                state.store.bodies[body].owner
            }
            Original::Rope(mut rope) => {
                let owner = RopeId(state.ropes.arena.next_key()).into();
                rope.pieces.iter_mut().for_each(|piece| *piece = insert(*piece, Some(owner)));
                state.ropes.adopt(rope).into()
            }
            Original::Soft(mut soft) => {
                let owner = SoftId(state.softs.arena.next_key()).into();
                soft.cells.iter_mut().for_each(|cell| cell.body = insert(cell.body, Some(owner)));
                state.softs.insert(soft).into()
            }
            Original::Crawler(crawler) => {
                let id = CrawlerId(state.crawlers.next_key());
                let body = insert(crawler.disc.body, Some(id.into()));
                state.crawlers.insert(crawler.copy(id, body, &mut state.store));
                id.into()
            }
        }
    }
}
