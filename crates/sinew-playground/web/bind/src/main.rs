//! `sinew-bind MODULE FOLDER` does what `wasm-bindgen --target web` does. It compiles in a fraction of that tool's time,
//! and nobody has to install the matching version. It also writes the manual, from the current folder.
//!
//! With `--snip` after those, it takes egui's code for font files out of an optimised module.

mod manual;

use std::{env, error::Error, path::Path};

use wasm_bindgen_cli_support::Bindgen;

/// What parses, shapes and draws font files. The page loads none, but egui has no feature to leave this out.
const FONT_CODE: [&str; 6] =
    ["skrifa::", "read_fonts::", "harfrust::", "vello_cpu::", "vello_common::", "epaint::text::font_face::"];
/// In instructions. The compiler may have merged a smaller function with an equal one of another name.
const SMALLEST: u64 = 120;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [module, folder, flags @ ..] = &arguments[..] else {
        return Err("usage: sinew-bind MODULE FOLDER [--snip]".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(false).remove_name_section(true);
    let mut output = bindgen.generate_output()?;
    if flags == ["--snip"] {
        snip(output.wasm_mut());
    }
    output.emit(folder)?;
    Ok(manual::write(&Path::new(folder).join("manual"))?)
}

/// Makes each function of the font code a trap, as `wasm-snip` does, and drops what only those called.
fn snip(module: &mut walrus::Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default().trim_start_matches('<');
        // Laying out text makes and clears a buffer even without a font.
        let is_idle = FONT_CODE.iter().any(|path| name.starts_with(path)) && !name.starts_with("harfrust::buffer");
        if let walrus::FunctionKind::Local(code) = &mut function.kind
            && is_idle
            && code.size() >= SMALLEST
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    walrus::passes::gc::run(module);
}
