//! Prefabs: compounds lifted out of a world, and the rigid moves that place them.

use std::collections::BTreeMap;
use std::fmt;

use super::CompoundData;
use crate::dynamics::{
    Activity, BodyData, BodyId, BodyIndex, ColliderData, CompoundId, CompoundIndex, GROUND, PieceShape,
};
use crate::dynamics::{JointData, JointId, JointKindData, MAX_ROWS, Store, Thing};
use crate::error::{Result, check};
use crate::math::{Pose, Rotation, Vec2};

/// A copy of a compound that belongs to no world, from [`Compound::prefab`](crate::Compound::prefab). Add it to any
/// world, as often as you like, with [`World::add_prefab`](crate::World::add_prefab).
///
/// It keeps velocities and user data, and leaves out joints to things outside the compound.
#[derive(Clone)]
pub struct Prefab {
    bodies: Vec<Part>,
    /// Their anchors name bodies of the world that they came from.
    joints: Vec<(JointId, JointData)>,
    /// Each comes after those in it.
    compounds: Vec<(CompoundId, CompoundData)>,
}

#[derive(Clone)]
struct Part {
    index: BodyIndex,
    data: BodyData,
    colliders: Vec<(ColliderData, Vec<PieceShape>)>,
}

impl fmt::Debug for Prefab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prefab").field("bodies", &self.bodies.len()).finish_non_exhaustive()
    }
}

/// A turn and a shift that take one body to a given place, and others along with it.
pub(super) struct Move {
    from: Vec2,
    to: Pose,
    turn: f64,
}

impl Move {
    pub fn new(first: Option<&BodyData>, position: Vec2, angle: f32) -> Self {
        let (from, old_angle) = first.map_or((Vec2::ZERO, 0.0), |body| (body.pose().position, body.angle));
        let turn = f64::from(angle) - old_angle;
        Self { from, to: Pose { position, rotation: Rotation::from_wound(turn) }, turn }
    }

    pub fn point(&self, point: Vec2) -> Vec2 {
        self.to.to_world(point - self.from)
    }

    pub fn body(&self, body: &mut BodyData) {
        (body.centre, body.velocity) = (self.point(body.centre), self.to.rotation * body.velocity);
        body.angle += self.turn;
        (body.rotation, body.travel, body.turn) = (Rotation::from_wound(body.angle), Vec2::ZERO, 0.0);
    }

    /// Makes it a joint that was made in the new place.
    pub fn joint(&self, joint: &mut JointData) {
        for anchor in &mut joint.anchors {
            if anchor.body == GROUND {
                anchor.local = self.point(anchor.local);
            } else {
                anchor.start_angle += self.turn;
            }
        }
        match &mut joint.kind {
            JointKindData::Slider { axis } | JointKindData::Wheel { axis } => *axis = self.to.rotation * *axis,
            JointKindData::Servo { offset, .. } => *offset = self.to.rotation * *offset,
            JointKindData::Pulley { pulleys, .. } => *pulleys = pulleys.map(|pulley| self.point(pulley)),
            _ => {}
        }
        joint.impulses = [0.0; MAX_ROWS];
    }
}

impl Store {
    pub(super) fn prefab(&self, compound: CompoundIndex) -> Prefab {
        let bodies = self.bodies_in(compound);
        let collider = |collider| {
            let shapes = self.collider_pieces.of(collider).map(|piece| self.pieces[piece].shape.clone());
            (self.colliders[collider].clone(), shapes.collect())
        };
        let part = |&index: &BodyIndex| {
            let colliders = self.body_colliders.of(index).map(collider).collect();
            Part { index, data: self.bodies[index].clone(), colliders }
        };
        let joint = |joint| (JointId(self.joints.key(joint)), self.joints[joint].clone());
        let mut compounds = Vec::new();
        self.list_compounds(compound, &mut compounds);
        let joints = self.joints_among(&bodies).into_iter().map(joint).collect();
        Prefab { bodies: bodies.iter().map(part).collect(), joints, compounds }
    }

    fn list_compounds(&self, compound: CompoundIndex, list: &mut Vec<(CompoundId, CompoundData)>) {
        for member in self.members_of(compound) {
            if let Thing::Compound(inner) = member {
                self.list_compounds(inner.index(), list);
            }
        }
        list.push((CompoundId(self.compounds.key(compound)), self.compounds[compound].clone()));
    }

    /// Checks a move of some bodies, the first of which goes to `position` and `angle`.
    pub(super) fn plan_move<'a>(
        &self,
        mut bodies: impl Iterator<Item = &'a BodyData> + Clone,
        position: Vec2,
        angle: f32,
    ) -> Result<Move> {
        let position = self.settings.check_position("position", position)?;
        let shift = Move::new(bodies.clone().next(), position, check::finite("angle", angle)?);
        bodies.try_for_each(|body| self.settings.check_position("position", shift.point(body.centre)).map(drop))?;
        Ok(shift)
    }

    pub fn add_prefab(&mut self, prefab: &Prefab, position: Vec2, angle: f32) -> Result<CompoundIndex> {
        let shift = self.plan_move(prefab.bodies.iter().map(|part| &part.data), position, angle)?;
        let pieces = prefab.bodies.iter().flat_map(|part| &part.colliders).map(|(_, shapes)| shapes.len());
        self.check_capacity(prefab.bodies.len(), pieces.sum())?;
        let mut bodies = BTreeMap::from([(GROUND, GROUND)]);
        let mut copies = BTreeMap::new();
        for part in &prefab.bodies {
            let body = self.insert_part(part, &shift);
            bodies.insert(part.index, body);
            copies.insert(part.data.owner, self.bodies[body].owner);
        }
        for (id, original) in &prefab.joints {
            let mut joint = original.clone();
            shift.joint(&mut joint);
            joint.anchors.iter_mut().for_each(|anchor| anchor.body = bodies[&anchor.body]);
            let joint = self.insert_joint(joint);
            copies.insert(Thing::Joint(*id), JointId(self.joints.key(joint)).into());
        }
        let mut outermost = CompoundIndex(0);
        for (id, original) in &prefab.compounds {
            let members = original.members.iter().filter_map(|member| copies.get(member).copied()).collect();
            outermost = self.insert_compound(CompoundData { members, ..*original });
            copies.insert(Thing::Compound(*id), CompoundId(self.compounds.key(outermost)).into());
        }
        Ok(outermost)
    }

    fn insert_part(&mut self, part: &Part, shift: &Move) -> BodyIndex {
        let mut data = BodyData { owner: BodyId(self.bodies.next_key()).into(), ..part.data.clone() };
        shift.body(&mut data);
        let body = self.insert_body(data, part.data.activity != Activity::Disabled);
        for (collider, shapes) in &part.colliders {
            self.insert_collider(body, collider.clone(), shapes.iter().cloned());
        }
        body
    }
}
