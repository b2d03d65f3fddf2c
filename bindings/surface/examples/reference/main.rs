//! Plays the reference scene in Rust, for the test of each language to compare itself with.
//!
//! `reference save FILE` writes the bytes of the played scene. `reference open FILE` reads such bytes from any language.
//! Each prints two hashes in hexadecimal: that of the saved world, and that of the same some plain steps later.

mod scene;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let mut world = sinew::World::new();
    match &arguments[..] {
        [verb, file] if verb == "save" => {
            world = scene::play()?;
            std::fs::write(file, world.to_bytes())?;
        }
        [verb, file] if verb == "open" => world.restore_bytes(&std::fs::read(file)?)?,
        _ => return Err("usage: reference save|open FILE".into()),
    }
    println!("{:016x}", world.hash());
    (0..scene::MORE_STEPS).for_each(|_| world.step());
    println!("{:016x}", world.hash());
    Ok(())
}
