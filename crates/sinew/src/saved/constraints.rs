//! Saved joints and contacts.

use std::sync::Arc;

use super::basics::{Point, Pose, Spring};
use super::codec::{Bound, Codec, Index, List, Lists, Reader, Set, UserData, Vacant, Writer};
use super::declare::{choice, record};
use super::stream::{Result, ensure};
use crate::dynamics::{
    self as live, Constraint, ContactData, ContactIndex, Ends, GROUND, JointData, MAX_ROWS, NONE, Rows,
};
use crate::math::Vec2;

record! {
    Joint for JointData {
        model { kind: JointKind, anchors: [Anchor; 2], options: Options, user_data: UserData, force: Point, torque: f32 }
        cache { impulses: [f32; MAX_ROWS] = [0.0; MAX_ROWS] }
    }
    Anchor for live::Anchor { model { body: Index, local: Point, along: f64, start_angle: f64 } }
    Options for live::JointOptions {
        model {
            limit: Option<[Bound; 2]>, motor: Option<Motor>, spring: Option<Spring>, softness: Option<Spring>,
            strength: Bound, torque_strength: Bound, exact: bool, collide: bool,
            linear_softness: Option<Spring> = None, angular_softness: Option<Spring> = None, spring_target: f32 = 0.0,
        }
    }
    Motor for live::Motor { model { speed: f32, max: Bound } }
    Grip for live::Grip {
        model {
            forward: Point, height: f32, speed: f32, max_drive: Bound, max_pull: Bound, turns: bool,
            stops: Option<[f32; 2]> = None,
        }
    }
    /// All that the model says of contacts.
    ClosePair for live::ClosePair { model { pieces: [Index; 2], touching: bool, force: f32, friction: f32 = 0.0 } }
}

// Only the cache holds these.
record! {
    Contact for ContactData {
        fixed {
            id: Index, kind: ContactKind, bodies: [Index; 2], pieces: [Index; 2],
            near: bool, touching: bool, one_way: [bool; 2], passing: bool, dropped: bool, underfoot: bool,
            friction: f32, relative: Pose, recycle_margin: Bound,
            local_normal: Point, normal: Point, arm_dot_normal: [f32; 2],
            count: u8, points: [RigidPoint; 2], point_ids: [u8; 2],
            total_impulses: [f32; 2], friction_impulse: f32, rolling_impulse: f32,
        }
        derived { class = live::MaterialClass::Plain }
    }
    RigidPoint for live::RigidPoint { fixed { arm_cross_normal: [f32; 2], separation: f32, impulse: f32 } }
    CombinedMaterial for live::CombinedMaterial {
        fixed { friction: f32, sliding_friction: f32, restitution: f32, rolling: f32, surface_speed: f32 }
    }
    ParticleContact for live::ParticleContact {
        fixed {
            side: u8, point: u32, link: u32, sides: Sides, contact_distance: f32,
            position: Point, normal: Point, separation: f32, approach: f32,
            impulse: f32, friction_impulse: f32, total_impulse: f32,
        }
        derived { pull = 0.0 }
    }
}

choice! {
    JointKind for live::JointKindData {
        Pivot,
        Distance { length: f32 },
        Slider { axis: Point },
        Wheel { axis: Point },
        Weld,
        Gear { ratio: f32 },
        Servo { offset: Point, turn: f32, max_force: Bound, max_torque: Bound },
        Pulley { pulleys: [Point; 2], ratio: f32, length: f32 },
        Drag { max_force: Bound },
        Custom(constraint: Unsaved),
        Grip(grip: Grip),
        AxisLock { axes: [bool; 2] },
        Bead { friction: f32, origin: f64 },
    }
    ContactKind for live::ContactKind { Rigid, Sensor, Strand }
    Sides for crate::collision::Sides { Both, Outer, Exit }
}

/// Stands for a user's constraint, which is code. The game supplies it again before the world is used.
#[derive(Debug)]
pub(super) struct Unsaved;

impl Constraint for Unsaved {
    fn rows(&self, _: &Ends, _: &mut Rows) {}
}

impl Codec<Arc<dyn Constraint>> for Unsaved {
    fn write(_: &Arc<dyn Constraint>, _: &mut Writer) {}

    fn read(_: &mut Reader) -> Result<Arc<dyn Constraint>> {
        Ok(Arc::new(Self))
    }
}

/// The joints of each body. The cache has the awake bodies, the contacts of each body, and the bodies that have
/// changed since the plan was mended.
pub(super) struct Graph;

impl Codec<live::Graph> for Graph {
    fn write(live: &live::Graph, to: &mut Writer) {
        Lists::write(live.body_joints(), to);
        to.cached(|to| {
            List::<Index>::write_all(live.awake().iter(), to);
            Lists::write(live.body_contacts(), to);
            let live::GraphChanges { bodies, touched, coupled, .. } = live.changes();
            [bodies, touched, coupled].into_iter().for_each(|set| Set::write(set, to));
        });
    }

    fn read(from: &mut Reader) -> Result<live::Graph> {
        let joints = Lists::read(from)?;
        let cached = from.cached(|from| {
            Ok((List::<Index>::read(from)?, Lists::read(from)?, [Set::read(from)?, Set::read(from)?, Set::read(from)?]))
        })?;
        let (awake, contacts, [bodies, touched, coupled]) = cached.unwrap_or_default();
        Ok(live::Graph::from_parts(
            awake,
            joints,
            contacts,
            live::GraphChanges { bodies, touched, coupled, ..Default::default() },
        ))
    }
}

/// The contacts in their order, how many of them are awake, the free ids, their materials, and the particle contacts by their ids.
pub(super) struct Contacts;

impl Codec<live::Contacts> for Contacts {
    fn write(live: &live::Contacts, to: &mut Writer) {
        List::<Contact>::write(&live.items, to);
        to.put_count(live.awake_count);
        List::<Index>::write(&live.free_ids, to);
        live.items.iter().for_each(|contact| CombinedMaterial::write(live.material(contact), to));
        let lists = || live.particle_contacts.iter().zip(0..).filter(|(list, _)| !list.is_empty());
        to.put_count(lists().count());
        for (list, id) in lists() {
            u32::write(&id, to);
            List::<ParticleContact>::write(list, to);
        }
    }

    fn read(from: &mut Reader) -> Result<live::Contacts> {
        let (items, awake_count) = (List::<Contact>::read(from)?, from.get_count()?);
        let free_ids: Vec<ContactIndex> = List::<Index>::read(from)?;
        let mut dense_indices = vec![NONE; items.len() + free_ids.len()];
        let ids = items.iter().map(|contact| contact.id).chain(free_ids.iter().copied());
        for (ContactIndex(id), dense_index) in ids.zip(0..) {
            ensure(dense_indices.get(id as usize) == Some(&NONE), "each contact has an id of its own")?;
            dense_indices[id as usize] = dense_index;
        }
        let mut contacts = live::Contacts { items, awake_count, dense_indices, free_ids, ..Default::default() };
        contacts.materials.resize(contacts.dense_indices.len(), Default::default());
        for contact in &mut contacts.items {
            let material = CombinedMaterial::read(from)?;
            (contacts.materials[contact.id.0 as usize], contact.class) = (material, material.class());
        }
        for (id, list) in List::<(Index, List<ParticleContact>)>::read(from)? {
            ensure(contacts.holds(id), "particle contacts belong to a contact")?;
            contacts.set_particle_contacts(id, &list);
        }
        Ok(contacts)
    }
}

impl Vacant for JointData {
    fn vacant() -> Self {
        let anchors = [live::Anchor { body: GROUND, local: Vec2::ZERO, along: 0.0, start_angle: 0.0 }; 2];
        Self::new(live::JointKindData::Pivot, anchors, live::JointOptions::default())
    }
}
