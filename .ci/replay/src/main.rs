//! Plays the scene with every kind of thing, and prints one hash of all its steps.

#[path = "../../../crates/sinew/tests/engine/everything.rs"]
mod everything;

use sinew::{Result, Simd};

/// The world goes through its bytes half way, so those are the same everywhere too.
fn play(simd: Simd) -> Result<u64> {
    let (mut world, mut hash) = (everything::world()?, 0u64);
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
    let hashes = widths.map(|simd| play(simd).expect("the scene is valid"));
    assert_eq!(hashes, [hashes[0]; 4], "the widths differ");
    hashes[0]
}

fn main() {
    println!("{:016x}", sinew_replay_hash());
}
