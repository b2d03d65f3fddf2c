//! Plays the scene with every kind of thing, and prints one hash of all its steps.
//!
//! Given a path, it saves that scene there instead, as the fixture of a new version of the format. It never overwrites.

#[path = "../../../crates/sinew/tests/engine/everything.rs"]
mod everything;

use std::fs::File;
use std::io::Write;

use sinew::{Outline, Result, RopeDef, Simd, SoftDef, World};

/// Enough soft bodies and ropes of one shape to be solved side by side, and as crowds.
fn add_crowds(world: &mut World) -> Result<()> {
    for k in 0..9u8 {
        let (x, y) = (34.0 + 0.8 * f32::from(k % 3), 0.45 + 0.85 * f32::from(k / 3));
        world.add_soft(SoftDef::new(Outline::circle(0.4)).segment(0.2).at([x + 0.1 * y, y]))?;
        let y = 0.2 + 0.2 * f32::from(k);
        world.add_rope(RopeDef::between([20.0, y], [22.0, y + 0.1]).links(12).collide_ropes(true))?;
    }
    Ok(())
}

/// The world goes through its bytes half way, so those are the same everywhere too.
fn play(simd: Simd) -> Result<u64> {
    let (mut world, mut hash) = (everything::world()?, 0u64);
    add_crowds(&mut world)?;
    world.set_simd(simd);
    while world.steps() < everything::STEPS {
        everything::play(&mut world)?;
        if world.steps() == everything::STEPS / 2 {
            world.restore_bytes(&world.to_bytes())?;
        }
        hash = hash.rotate_left(1) ^ world.hash();
    }
    Ok(hash)
}

/// The hash, after checking that every width of this processor gives it. A WebAssembly host calls this by name.
#[allow(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
pub extern "C" fn sinew_replay_hash() -> u64 {
    let widths = [Simd::Scalar, Simd::Bits128, Simd::Bits256, Simd::Bits512];
    let present = widths.into_iter().filter(|&simd| simd <= Simd::widest());
    let hashes = Vec::from_iter(present.map(|simd| play(simd).expect("the scene is valid")));
    assert_eq!(hashes, vec![hashes[0]; hashes.len()], "the widths differ");
    hashes[0]
}

/// The step at which the fixtures are saved.
const FIXTURE_STEP: u64 = 135;

fn main() -> std::result::Result<(), Box<dyn std::error::Error>> {
    let Some(path) = std::env::args_os().nth(1) else {
        println!("{:016x}", sinew_replay_hash());
        return Ok(());
    };
    let mut world = everything::world()?;
    (0..FIXTURE_STEP).try_for_each(|_| everything::play(&mut world))?;
    Ok(File::create_new(path)?.write_all(&world.to_bytes())?)
}
