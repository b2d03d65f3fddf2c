//! Writes the glue, and names the shared library so that programs look for it by name and not by path.

use std::env::var;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let interface = sinew_c_generator::Interface::new(&sinew_describe::Surface::read_in_build());
    std::fs::write(var("OUT_DIR")? + "/glue.rs", interface.rust())?;
    if var("CARGO_CFG_TARGET_VENDOR")? == "apple" {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libsinew.dylib");
    } else if var("CARGO_CFG_UNIX").is_ok() {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libsinew.so");
    }
    Ok(())
}
