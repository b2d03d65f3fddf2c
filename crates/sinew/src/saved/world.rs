//! A whole saved world: its tables, and what is worked out from them when it is opened.

use super::basics::{Bounds, Settings, Thing};
use super::bodies::{Body, Collider, Compound, Piece};
use super::codec::{Codec, Index, List, Lists, Reader, Table, Unhashed, Writer};
use super::constraints::{ClosePair, Contacts, Graph, Joint};
use super::creatures::{Crawler, Rope, Soft};
use super::events::{Counter, Events, Touch, read_changes, write_changes};
use super::plan::Roster;
use super::stream::{Result, ensure};
use crate::dynamics::{self as live, PieceIndex, Store, WorldDef};
use crate::math::Aabb;
use crate::state::WorldState;

/// A field of a world's state, with its codec.
struct Part {
    write: fn(&WorldState, &mut Writer),
    read: fn(&mut WorldState, &mut Reader) -> Result<()>,
}

macro_rules! part {
    ($($field:ident).+: $codec:ty) => {
        Part {
            write: |state, to| <$codec>::write(&state.$($field).+, to),
            read: |state, from| <$codec>::read(from).map(|part| state.$($field).+ = part),
        }
    };
}

/// New parts go last. One that older bytes lack stays as it is in a new world.
const MODEL: &[Part] = &[
    part!(store.settings: Settings),
    part!(steps: u64),
    part!(accumulator: Unhashed<f64>),
    part!(store.interpolation: Unhashed<f32>),
    part!(store.bodies: Table<Body>),
    part!(store.colliders: Table<Collider>),
    // These follow from the colliders in the same way on every machine, and a level has many.
    part!(store.pieces: Unhashed<Table<Piece>>),
    part!(store.body_colliders: Lists),
    part!(store.collider_pieces: Lists),
    part!(store.joints: Table<Joint>),
    part!(store.graph: Graph),
    part!(store.compounds: Table<Compound>),
    part!(ropes.arena: Table<Rope>),
    part!(softs.arena: Table<Soft>),
    part!(crawlers: Table<Crawler>),
    part!(store.events: Events),
    part!(store.watched: Unhashed<List<Thing>>),
    part!(store.events.collider_touches: Counter<Touch>),
    Part { write: write_changes, read: read_changes },
    part!(store.events.character_touches: Unhashed<List<Touch>>),
];

const CACHE: &[Part] = &[
    part!(store.contacts: Contacts),
    part!(store.hooked: Unhashed<bool>),
    part!(ropes.winding: List<Index>),
    part!(plan.rosters: List<Roster>),
];

/// Of each piece in the broad phase: its box, and its box at the last search for pairs.
type Boxes = List<[Bounds; 2]>;

pub(super) fn write(state: &WorldState, to: &mut Writer) {
    let store = &state.store;
    to.put_count(MODEL.len());
    MODEL.iter().for_each(|part| (part.write)(state, to));
    to.cached(|to| {
        CACHE.iter().for_each(|part| (part.write)(state, to));
        u64::write(&store.ground_revision(), to);
    });
    // The rest follows from what has been written, in the same way on every machine.
    if !to.is_hashing {
        List::<ClosePair>::write(&store.close_pairs().collect(), to);
        to.cached(|to| {
            List::<Bounds>::write_all(store.seam_changes().iter(), to);
            Boxes::write(&store.pieces_with_proxies().map(|piece| store.broad_phase.history(piece)).collect(), to);
        });
    }
}

/// Nothing is indexed before it has been checked.
pub(super) fn read(mut from: Reader) -> Result<WorldState> {
    let mut state = WorldState::new(WorldDef::new().settings()?);
    for part in &MODEL[..from.get_count_up_to(MODEL.len())?] {
        (part.read)(&mut state, &mut from)?;
    }
    let close_pairs = List::<ClosePair>::read(&mut from)?;
    let boxes = from.cached(|from| {
        CACHE.iter().try_for_each(|part| (part.read)(&mut state, from))?;
        state.store.restore_changes(u64::read(from)?, List::<Bounds>::read(from)?);
        Boxes::read(from)
    })?;
    from.finish()?;
    match boxes {
        Some(boxes) => resume(&mut state, boxes),
        None => rebuild(&mut state, close_pairs),
    }?;
    Ok(state)
}

/// Completes a state that was read with its cache.
fn resume(state: &mut WorldState, boxes: Vec<[Aabb; 2]>) -> Result<()> {
    state.store.number_awake_bodies();
    state.validate_state()?;
    state.recount();
    restore_proxies(&mut state.store, boxes)
}

/// Completes a state that was read without its cache, by working out what that held.
fn rebuild(state: &mut WorldState, close_pairs: Vec<live::ClosePair>) -> Result<()> {
    let ropes = &state.ropes.arena;
    state.ropes.winding = ropes.indices().filter(|&rope| ropes[rope].winch.is_some()).collect();
    state.store.list_awake_bodies();
    // No crawler has seen this revision, so each looks at its ground again.
    state.store.restore_changes(1, Vec::new());
    state.validate_state()?;

    let store = &mut state.store;
    for body in store.bodies.indices().collect::<Vec<_>>() {
        match store.bodies[body].strand {
            Some(_) => store.bodies[body].summarise_strand(),
            None => store.update_mass(body),
        }
    }
    state.recount();
    let store = &mut state.store;
    let boxes = store.pieces_with_proxies().map(|piece| [store.first_bounds(piece), Aabb::EMPTY]).collect();
    restore_proxies(store, boxes)?;
    store.rebuild_contacts(close_pairs);
    for crawler in state.crawlers.indices().collect::<Vec<_>>() {
        state.crawlers[crawler].rebuild_track(&state.store);
    }
    Ok(())
}

fn restore_proxies(store: &mut Store, boxes: Vec<[Aabb; 2]>) -> Result<()> {
    let pieces: Vec<PieceIndex> = store.pieces_with_proxies().collect();
    ensure(pieces.len() == boxes.len(), "each piece of an enabled body has a box")?;
    for (&piece, [now, before]) in pieces.iter().zip(boxes) {
        ensure(store.is_plausible(now), "boxes lie within the world")?;
        store.broad_phase.reinstate(piece, [now, before], store.mobility(store.pieces[piece].body));
    }
    store.broad_phase.refresh();
    for piece in pieces {
        if store.pieces[piece].seams.is_some() {
            store.pieces[piece].seams = Some(store.find_seams(piece));
        }
    }
    Ok(())
}
