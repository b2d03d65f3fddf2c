//! A saved world: all of its state, and nothing that follows from the rest.

use serde::{Deserialize, Serialize};

use super::basics::{Bounds, Event, Settings, Tally, Thing};
use super::bodies::{Body, Collider, Compound, Piece};
use super::constraints::{Contact, Joint, ParticleContact};
use super::creatures::{Crawler, Rope, Soft};
use super::mirror::{Mirror, Table};

use crate::dynamics::{
    self as live, Arena, ContactIndex, Contacts, EventBuffer, Graph, Incidence, NONE, PieceIndex, Store,
};
use crate::error::{Result, ensure};
use crate::index::Idx;
use crate::rope::Ropes;
use crate::soft::Softs;
use crate::state::WorldState;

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
    accumulator: f64,
    interpolation: f32,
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
    particle_contacts: Vec<(u32, Vec<ParticleContact>)>,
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
    pub fn of(world: &WorldState) -> Self {
        let (store, contacts) = (&world.store, &world.store.contacts);
        let mut tallies: Vec<_> = store.events.touch_counts.iter().map(|(&pair, &count)| (pair, count)).collect();
        tallies.sort_unstable();
        let particle_contacts =
            contacts.particle_contacts.iter().zip(0..).filter(|(particle_contacts, _)| !particle_contacts.is_empty());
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
            particle_contacts: particle_contacts
                .map(|(particle_contacts, id)| (id, Mirror::of(particle_contacts)))
                .collect(),
            order: Order::of(world),
            tallies: [&tallies, &store.events.changes].map(Mirror::of),
            hooked: store.hooked,
            ground_revision: store.ground_revision(),
            graph_changed: store.graph.has_changed(),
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
    fn of(world: &WorldState) -> Self {
        let store = &world.store;
        fn lists<O: Idx, I: Idx>(incidence: &Incidence<O, I>, owners: usize) -> Vec<Vec<u32>> {
            (0..owners as u32).map(|owner| incidence.of(O::from_raw(owner)).map(I::raw).collect()).collect()
        }
        let bodies = store.bodies.items.len();
        Self {
            awake: store.graph.awake().iter().map(|body| body.0).collect(),
            awake_contacts: store.contacts.awake_count as u32,
            free_contacts: Mirror::of(&store.contacts.free_ids),
            winding: Mirror::of(&world.ropes.winding),
            body_colliders: lists(&store.body_colliders, bodies),
            collider_pieces: lists(&store.collider_pieces, store.colliders.items.len()),
            body_joints: lists(store.graph.body_joints(), bodies),
            body_contacts: lists(store.graph.body_contacts(), bodies),
        }
    }
}

impl Saved {
    pub fn of(world: &WorldState) -> Self {
        let store = &world.store;
        Self {
            core: Core::of(world),
            pieces: Mirror::of(&store.pieces),
            boxes: store.pieces_with_proxies().map(|piece| Mirror::of(&store.broad_phase.history(piece))).collect(),
            seam_changes: store.seam_changes().iter().map(Mirror::of).collect(),
            pending_events: Mirror::of(&store.events.pending),
            watched: Mirror::of(&store.watched),
            accumulator: world.accumulator,
            interpolation: store.interpolation,
        }
    }

    /// Nothing is indexed before it has been checked.
    pub fn revive(self) -> Result<WorldState> {
        let Self { core, .. } = self;
        let (order, [tallies, changes]) = (core.order, core.tallies);
        let (colliders, pieces, joints): (Arena<_>, Arena<_>, Arena<_>) =
            (core.colliders.revive()?, self.pieces.revive()?, core.joints.revive()?);
        let contacts =
            contacts(core.contacts.revive()?, core.particle_contacts, order.awake_contacts, order.free_contacts)?;
        let mut events = EventBuffer::default();
        events.touch_counts.extend(Mirror::<Vec<_>>::revive(tallies)?);
        (events.changes, events.pending) = (changes.revive()?, self.pending_events.revive()?);
        let mut store = Store::new(core.settings.revive()?);
        (store.bodies, store.compounds) = (core.bodies.revive()?, core.compounds.revive()?);
        store.body_colliders = incidence(&order.body_colliders, colliders.items.len())?;
        store.collider_pieces = incidence(&order.collider_pieces, pieces.items.len())?;
        store.graph = Graph::from_parts(
            order.awake.revive()?,
            incidence(&order.body_joints, 2 * joints.items.len())?,
            incidence(&order.body_contacts, 2 * contacts.dense_indices.len())?,
            core.graph_changed,
        );
        (store.colliders, store.pieces, store.joints, store.contacts) = (colliders, pieces, joints, contacts);
        (store.events, store.watched, store.hooked) = (events, self.watched.revive()?, core.hooked);
        store.interpolation = self.interpolation.revive()?;
        store.restore_changes(core.ground_revision, self.seam_changes.revive()?);
        let mut world = WorldState {
            store,
            ropes: Ropes { arena: core.ropes.revive()?, winding: order.winding.revive()?, fragile: 0 },
            softs: Softs { arena: core.softs.revive()?, fragile: 0 },
            crawlers: core.crawlers.revive()?,
            steps: core.steps,
            accumulator: self.accumulator.revive()?,
        };
        world.validate_state()?;
        world.recount();
        show_pieces(&mut world.store, self.boxes)?;
        Ok(world)
    }
}

fn contacts(
    items: Vec<live::ContactData>,
    particle_contacts: Vec<(u32, Vec<ParticleContact>)>,
    awake: u32,
    free: Vec<u32>,
) -> Result<Contacts> {
    let mut dense_indices = vec![NONE; items.len() + free.len()];
    let ids = items.iter().map(|contact| contact.id.0).chain(free.iter().copied());
    for (id, dense_index) in ids.zip(0..) {
        ensure(dense_indices.get(id as usize) == Some(&NONE), "each contact has an id of its own")?;
        dense_indices[id as usize] = dense_index;
    }
    let mut contacts =
        Contacts { items, awake_count: awake as usize, dense_indices, free_ids: free.revive()?, ..Contacts::default() };
    for (id, particle_contacts) in particle_contacts {
        let id = ContactIndex(id);
        ensure(contacts.holds(id), "touches belong to a contact")?;
        contacts.set_particle_contacts(id, &Mirror::<Vec<_>>::revive(particle_contacts)?);
    }
    Ok(contacts)
}

fn incidence<O: Idx, I: Idx>(lists: &[Vec<u32>], items: usize) -> Result<Incidence<O, I>> {
    let (mut incidence, mut listed) = (Incidence::default(), vec![false; items]);
    for (list, owner) in lists.iter().zip(0..) {
        for &item in list {
            ensure(listed.get(item as usize) == Some(&false), "each part has one owner")?;
            listed[item as usize] = true;
            incidence.link(O::from_raw(owner), I::from_raw(item));
        }
    }
    Ok(incidence)
}

fn show_pieces(store: &mut Store, boxes: Vec<[Bounds; 2]>) -> Result<()> {
    let shown: Vec<PieceIndex> = store.pieces_with_proxies().collect();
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
