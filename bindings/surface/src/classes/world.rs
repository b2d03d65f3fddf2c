//! The world: its settings, its things, its steps and its state.

use crate::{Array, Contact, ContactChange, Result, Snapshot, World, WorldDef};

class! {
    /// All that is simulated together. It owns its things.
    World(world: &World) {
        World in world.read()? => {
            get gravity, rate, units_per_metre, can_sleep, bounce_threshold, hit_threshold, sleep_speed, sleep_time,
                steps, events, profile, bodies, joints, ropes, softs, crawlers, compounds;
            call moved, gravity_at, wind_at, hash, to_bytes, validate;
        }
        World in world.write()? => {
            call set_gravity, set_can_sleep, set_bounce_threshold, set_hit_threshold, set_sleep_speed, set_sleep_time;
            call add_body, add_joint, add_rope, add_soft, add_crawler, add_compound, add_prefab;
            call cut, explode, put_to_sleep, shift_origin;
        }
    }
}

/// An empty world.
pub fn new(def: WorldDef) -> Result<World> {
    Ok(sinew::World::from_def(def.build()?)?.into())
}

/// Makes one step.
///
/// A `hook` sees each solid contact of an awake thing before it is solved, and may answer with a change. It may read the
/// world, but not change it. If it fails it is called no more, and its error follows once the step is done.
pub fn step(world: &World, hook: Option<&mut dyn FnMut(Contact) -> Result<Option<ContactChange>>>) -> Result<()> {
    world.step(hook)
}

/// Lets real time pass: makes as many steps as fit, keeps the rest for the next call, and gives their number.
///
/// The `hook` is that of `step`. `before_step` is called before each step, and may change the world. If that fails, the
/// step and the rest of the time are left out.
pub fn advance(
    world: &World,
    seconds: f32,
    hook: Option<&mut dyn FnMut(Contact) -> Result<Option<ContactChange>>>,
    before_step: Option<&mut dyn FnMut() -> Result<()>>,
) -> Result<u32> {
    world.advance(seconds, hook, before_step)
}

/// Steps on up to this many threads, which changes no result. In WebAssembly there is only one.
pub fn set_threads(world: &World, threads: u32) -> Result<()> {
    #[cfg(feature = "parallel")]
    return Ok(world.write()?.set_threads(threads as usize)?);
    #[cfg(not(feature = "parallel"))]
    match threads {
        1 => world.write().map(drop),
        _ => Err(crate::Error::invalid("threads", threads, "1 in this build")),
    }
}

/// Another world that goes on exactly as this one does. Its things have the same handles.
pub fn copy(world: &World) -> Result<World> {
    world.copy()
}

/// A new snapshot of its state.
pub fn snapshot(world: &World) -> Result<Snapshot> {
    Ok(Snapshot(world.read()?.snapshot().into()))
}

/// Puts its state into a snapshot, in place of what that held. Once that has grown, this doesn't allocate.
pub fn snapshot_into(world: &World, snapshot: &Snapshot) -> Result<()> {
    world.read().map(|world| world.snapshot_into(&mut snapshot.0.borrow_mut()))
}

/// Goes back to a snapshot, and goes on from there with the same bits as before. Handles from then are valid. Forget
/// those that you got after it: they will be given out anew.
pub fn restore(world: &World, snapshot: &Snapshot) -> Result<()> {
    world.write().map(|mut world| world.restore(&snapshot.0.borrow()))
}

/// Replaces its state with one from `to_bytes`, in any language. Handles of the saved world are valid in it.
///
/// It fails if the bytes are damaged, cut short or of a later version. The world then stays as it was.
pub fn restore_bytes(world: &World, bytes: Array<u8>) -> Result<()> {
    Ok(world.write()?.restore_bytes(&bytes)?)
}
