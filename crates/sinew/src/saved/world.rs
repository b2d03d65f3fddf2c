//! A saved world: all of its state, and nothing that follows from the rest.

use serde::{Deserialize, Serialize};

use super::basics::{Bounds, Event, Settings, Tally, Thing};
use super::bodies::{Body, Collider, Compound, Piece};
use super::constraints::{Contact, Joint, Touch};
use super::creatures::{Crawler, Rope, Soft};
use super::mirror::{Mirror, Table};
use crate::collision::BroadPhase;
use crate::dynamics::{self as live, Arena, Contacts, Incidence, Journal, NONE, Store};
use crate::error::{Result, ensure};
use crate::rope::Ropes;
use crate::soft::Softs;
use crate::world::World;

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    core: Core,
    /// What follows from `core` in the same way on every machine, or has no effect on it.
    pieces: Table<Piece>,
    /// Of each piece in the broad phase: its box, and its box at the last search for pairs.
    boxes: Vec<[Bounds; 2]>,
    seam_changes: Vec<Bounds>,
    pending_events: Vec<Event>,
    watched: Vec<Thing>,
    spare: f64,
    blend: f32,
}

/// The part that is hashed.
#[derive(Serialize, Deserialize)]
pub(super) struct Core {
    settings: Settings,
    steps: u64,
    bodies: Table<Body>,
    colliders: Table<Collider>,
    joints: Table<Joint>,
    compounds: Table<Compound>,
    ropes: Table<Rope>,
    softs: Table<Soft>,
    crawlers: Table<Crawler>,
    contacts: Vec<Contact>,
    /// Of each contact that has any, by its id.
    touches: Vec<(u32, Vec<Touch>)>,
    order: Order,
    /// As of the last step, and how calls have changed them since.
    tallies: [Vec<Tally>; 2],
    hooked: bool,
    ground_revision: u64,
    graph_changed: bool,
}

/// The orders in which things are visited, on which rounding depends.
#[derive(Serialize, Deserialize)]
struct Order {
    awake: Vec<u32>,
    awake_contacts: u32,
    free_contacts: Vec<u32>,
    winding: Vec<u32>,
    body_colliders: Vec<Vec<u32>>,
    collider_pieces: Vec<Vec<u32>>,
    body_joints: Vec<Vec<u32>>,
    body_contacts: Vec<Vec<u32>>,
}

impl Core {
    pub fn of(world: &World) -> Self {
        let (store, contacts) = (&world.store, &world.store.contacts);
        let mut tallies: Vec<_> = store.journal.touches.iter().map(|(&pair, &count)| (pair, count)).collect();
        tallies.sort_unstable();
        let touches = contacts.touches.iter().zip(0..).filter(|(touches, _)| !touches.is_empty());
        Self {
            settings: Mirror::of(&store.settings),
            steps: world.steps,
            bodies: Mirror::of(&store.bodies),
            colliders: Mirror::of(&store.colliders),
            joints: Mirror::of(&store.joints),
            compounds: Mirror::of(&store.compounds),
            ropes: Mirror::of(&world.ropes.arena),
            softs: Mirror::of(&world.softs.arena),
            crawlers: Mirror::of(&world.crawlers),
            contacts: Mirror::of(&contacts.items),
            touches: touches.map(|(touches, id)| (id, Mirror::of(touches))).collect(),
            order: Order::of(world),
            tallies: [&tallies, &store.journal.changes].map(Mirror::of),
            hooked: store.hooked,
            ground_revision: store.ground_revision,
            graph_changed: store.graph_changed,
        }
    }

    /// Games keep addresses in user data, which differ between peers.
    pub fn without_user_data(mut self) -> Self {
        self.bodies.items.iter_mut().for_each(|item| item.user_data = 0);
        self.colliders.items.iter_mut().for_each(|item| item.user_data = 0);
        self.joints.items.iter_mut().for_each(|item| item.user_data = 0);
        self.compounds.items.iter_mut().for_each(|item| item.user_data = 0);
        self.ropes.items.iter_mut().for_each(|item| item.user_data = 0);
        self.softs.items.iter_mut().for_each(|item| item.user_data = 0);
        self
    }
}

impl Order {
    fn of(world: &World) -> Self {
        let store = &world.store;
        let lists = |incidence: &Incidence, owners: usize| -> Vec<Vec<u32>> {
            (0..owners as u32).map(|owner| incidence.of(owner).collect()).collect()
        };
        let bodies = store.bodies.items.len();
        Self {
            awake: store.awake.clone(),
            awake_contacts: store.contacts.awake as u32,
            free_contacts: store.contacts.free_ids.clone(),
            winding: world.ropes.winding.clone(),
            body_colliders: lists(&store.body_colliders, bodies),
            collider_pieces: lists(&store.collider_pieces, store.colliders.items.len()),
            body_joints: lists(&store.body_joints, bodies),
            body_contacts: lists(&store.body_contacts, bodies),
        }
    }
}

impl Saved {
    pub fn of(world: &World) -> Self {
        let store = &world.store;
        Self {
            core: Core::of(world),
            pieces: Mirror::of(&store.pieces),
            boxes: store.shown_pieces().map(|piece| Mirror::of(&store.broad_phase.history(piece))).collect(),
            seam_changes: Mirror::of(&store.seam_changes),
            pending_events: Mirror::of(&store.journal.pending),
            watched: Mirror::of(&store.watched),
            spare: world.spare,
            blend: store.blend,
        }
    }

    /// Nothing is indexed before it has been checked.
    pub fn revive(self) -> Result<World> {
        let Self { core, .. } = self;
        let (order, [tallies, changes]) = (core.order, core.tallies);
        let (colliders, pieces, joints): (Arena<_>, Arena<_>, Arena<_>) =
            (core.colliders.revive()?, self.pieces.revive()?, core.joints.revive()?);
        let contacts = contacts(core.contacts.revive()?, core.touches, order.awake_contacts, order.free_contacts)?;
        let mut journal = Journal::default();
        journal.touches.extend(Mirror::<Vec<_>>::revive(tallies)?);
        (journal.changes, journal.pending) = (changes.revive()?, self.pending_events.revive()?);
        let store = Store {
            settings: core.settings.revive()?,
            bodies: core.bodies.revive()?,
            compounds: core.compounds.revive()?,
            body_colliders: incidence(&order.body_colliders, colliders.items.len())?,
            collider_pieces: incidence(&order.collider_pieces, pieces.items.len())?,
            body_joints: incidence(&order.body_joints, 2 * joints.items.len())?,
            body_contacts: incidence(&order.body_contacts, 2 * contacts.places.len())?,
            colliders,
            pieces,
            joints,
            contacts,
            journal,
            awake: order.awake,
            watched: self.watched.revive()?,
            hooked: core.hooked,
            blend: self.blend.revive()?,
            seam_changes: self.seam_changes.revive()?,
            ground_revision: core.ground_revision,
            graph_changed: core.graph_changed,
            // These are filled in below.
            broad_phase: BroadPhase::default(),
            parents: Default::default(),
            strand_count: 0,
            fluid_count: 0,
            moving_sensors: 0,
            seams_known: 0,
        };
        let mut world = World {
            store,
            ropes: Ropes { arena: core.ropes.revive()?, winding: order.winding, fragile: 0 },
            softs: Softs { arena: core.softs.revive()?, fragile: 0 },
            crawlers: core.crawlers.revive()?,
            steps: core.steps,
            spare: self.spare.revive()?,
            machine: Default::default(),
        };
        world.validate_state()?;
        world.recount();
        show_pieces(&mut world.store, self.boxes)?;
        Ok(world)
    }
}

fn contacts(
    items: Vec<live::ContactData>,
    touches: Vec<(u32, Vec<Touch>)>,
    awake: u32,
    free: Vec<u32>,
) -> Result<Contacts> {
    let mut places = vec![NONE; items.len() + free.len()];
    let ids = items.iter().map(|contact| contact.id).chain(free.iter().copied());
    for (id, place) in ids.zip(0..) {
        ensure(places.get(id as usize) == Some(&NONE), "each contact has an id of its own")?;
        places[id as usize] = place;
    }
    let mut contacts = Contacts { items, awake: awake as usize, places, free_ids: free, ..Contacts::default() };
    for (id, touches) in touches {
        ensure(contacts.holds(id), "touches belong to a contact")?;
        contacts.set_touches(id, &Mirror::<Vec<_>>::revive(touches)?);
    }
    Ok(contacts)
}

fn incidence(lists: &[Vec<u32>], items: usize) -> Result<Incidence> {
    let (mut incidence, mut listed) = (Incidence::default(), vec![false; items]);
    for (list, owner) in lists.iter().zip(0..) {
        for &item in list {
            ensure(listed.get(item as usize) == Some(&false), "each part has one owner")?;
            listed[item as usize] = true;
            incidence.link(owner, item);
        }
    }
    Ok(incidence)
}

fn show_pieces(store: &mut Store, boxes: Vec<[Bounds; 2]>) -> Result<()> {
    let shown: Vec<u32> = store.shown_pieces().collect();
    ensure(shown.len() == boxes.len(), "each piece of an enabled body has a box")?;
    for (&piece, boxes) in shown.iter().zip(boxes) {
        let [now, before]: [crate::math::Aabb; 2] = boxes.revive()?;
        ensure(store.is_plausible(now), "boxes lie within the world")?;
        store.broad_phase.reinstate(piece, [now, before], store.mobility(store.pieces[piece].body));
    }
    store.broad_phase.refresh();
    for piece in shown {
        if store.pieces[piece].seams.is_some() {
            store.pieces[piece].seams = Some(store.find_seams(piece));
        }
    }
    Ok(())
}
