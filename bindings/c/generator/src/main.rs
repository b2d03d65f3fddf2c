//! `write FOLDER` writes `sinew.h` and `Sinew.cs`. `pin` adds what is new to `abi.txt`.

use std::fs::{create_dir_all, write};

use sinew_c_generator::Interface;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let interface = Interface::new(&sinew_describe::Surface::read());
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [verb, folder] if verb == "write" => {
            create_dir_all(folder)?;
            for (name, text) in [("sinew.h", interface.header()), ("Sinew.cs", interface.csharp())] {
                // An untouched header recompiles nothing.
                let path = format!("{folder}/{name}");
                if !std::fs::read_to_string(&path).is_ok_and(|old| old == text) {
                    write(path, text)?;
                }
            }
        }
        [verb] if verb == "pin" => match &interface.broken_pins()[..] {
            [] => write(concat!(env!("CARGO_MANIFEST_DIR"), "/../abi.txt"), interface.abi())?,
            broken => return Err(format!("built programs rely on these: {broken:?}").into()),
        },
        _ => return Err("usage: sinew-c-generator write FOLDER | pin".into()),
    }
    Ok(())
}
