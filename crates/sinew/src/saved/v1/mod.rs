//! Version 1, which is one [`postcard`] message of the types here. They are frozen, and know nothing of the engine's.
//!
//! The migration writes them out as the model and the cache that version 2 began with. Since every later release reads
//! that model, this module never changes.

mod migrate;
mod types;

use migrate::Migrate;
use serde::Deserialize;
use types::*;

use super::stream::{Result, Writer, malformed};

/// That of the cache which the migration writes.
pub(super) const CACHE_VERSION: u32 = 1;

/// In a step. The impulse of a rigid point is that of one substep.
const SUBSTEPS: f32 = 4.0;

#[derive(Deserialize)]
struct World {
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
    particle_contacts: Vec<(u32, Vec<ParticleContact>)>,
    awake: Vec<u32>,
    awake_contacts: u32,
    free_contacts: Vec<u32>,
    winding: Vec<u32>,
    body_colliders: Vec<Vec<u32>>,
    collider_pieces: Vec<Vec<u32>>,
    body_joints: Vec<Vec<u32>>,
    body_contacts: Vec<Vec<u32>>,
    touch_counts: Vec<([Thing; 2], i32)>,
    touch_changes: Vec<([Thing; 2], i32)>,
    hooked: bool,
    ground_revision: u64,
    graph_changed: bool,
    pieces: Table<Piece>,
    boxes: Vec<[Bounds; 2]>,
    seam_changes: Vec<Bounds>,
    pending_events: Vec<Event>,
    watched: Vec<Thing>,
    accumulator: f64,
    interpolation: f32,
}

/// The model and the cache. Whether they make sense is left to the reader of version 2.
pub(super) fn migrate(message: &[u8]) -> Result<[Vec<u8>; 2]> {
    let Ok((world, [])) = postcard::take_from_bytes::<World>(message) else { return Err(malformed()) };
    let (pairs, counts): (Vec<_>, Vec<_>) = world.touch_counts.into_iter().unzip();
    let close = world.contacts.iter().filter(|contact| contact.near || contact.touching);
    let close_pair = |contact: &Contact| {
        let impulse = match contact.kind {
            ContactKind::Strand => contact.total_impulses[0],
            _ => (contact.points[0].impulse + contact.points[1].impulse) * SUBSTEPS,
        };
        ClosePair { pieces: contact.pieces, touching: contact.touching, force: impulse * world.settings.rate }
    };
    let close_pairs: Vec<_> = close.map(close_pair).collect();

    let mut writer = Writer::new();
    let to = &mut writer;
    /// Writes each value to the stream that is open.
    macro_rules! write_all {
        ($to:ident, $($value:expr),*) => {{ $($value.migrate($to);)* }};
    }
    // The number of the model's parts.
    to.put_count(17);
    write_all!(to, world.settings, world.steps, world.accumulator, world.interpolation);
    write_all!(to, world.bodies, world.colliders, world.pieces, world.body_colliders, world.collider_pieces);
    write_all!(to, world.joints, world.body_joints);
    to.cached(|to| write_all!(to, world.awake, world.body_contacts, world.graph_changed));
    write_all!(to, world.compounds, world.ropes, world.softs, world.crawlers);
    write_all!(to, world.pending_events, pairs, world.watched, close_pairs);
    to.cached(|to| {
        counts.iter().for_each(|count| count.migrate(to));
        write_all!(to, world.touch_changes);
        write_all!(to, world.contacts, world.awake_contacts, world.free_contacts, world.particle_contacts);
        write_all!(to, world.hooked, world.winding, world.ground_revision, world.seam_changes, world.boxes);
    });
    Ok(writer.finish())
}
