//! `sinew-bind MODULE FOLDER` does what `wasm-bindgen --target web` does. It compiles in a fraction of that tool's time,
//! and nobody has to install the matching version. It also writes the manual, from the current folder.

mod manual;

use std::{env, error::Error, path::Path};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { return Err("usage: sinew-bind MODULE FOLDER".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(false).omit_default_module_path(false).remove_name_section(true);
    bindgen.generate(folder)?;
    Ok(manual::write(&Path::new(folder).join("manual"))?)
}
