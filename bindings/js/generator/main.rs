//! Writes the three things that follow from the surface: the Rust glue, the table from which `lib/bind.js` makes the
//! classes, and their TypeScript declarations. `build.js` fetches the last two from `OUT_DIR`.

mod declarations;
mod glue;
mod table;

use sinew_describe::{Function, Param, Surface, Type};

fn main() -> std::io::Result<()> {
    let mut surface = Surface::read_in_build();
    if std::env::var_os("CARGO_FEATURE_SCENES").is_none() {
        surface = surface.core();
    }
    // WebAssembly has neither files nor threads.
    for class in &mut surface.classes {
        class.functions.retain(|function| !["open", "set_threads"].contains(&function.name.as_str()));
    }
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    std::fs::write(folder.join("glue.rs"), glue::write(&surface))?;
    std::fs::write(folder.join("table.js"), table::write(&surface))?;
    std::fs::write(folder.join("api.d.ts"), declarations::write(&surface))
}

fn join<T>(items: impl IntoIterator<Item = T>, gap: &str, text: impl FnMut(T) -> String) -> String {
    items.into_iter().map(text).collect::<Vec<_>>().join(gap)
}

/// The arguments that go by position, and those that go by name in a last object: optional callbacks, if there are
/// several.
fn split_params(function: &Function) -> (&[Param], &[Param]) {
    let is_callback = |it: &&Param| matches!(&it.ty, Type::Option(inner) if matches!(**inner, Type::Callback { .. }));
    let callbacks = function.params.iter().rev().take_while(is_callback).count();
    function.params.split_at(function.params.len() - if callbacks > 1 { callbacks } else { 0 })
}

/// Whether a result of 64 bits is a `number` and not a `bigint`, since it never gets near 2⁵³.
fn is_count(function: &Function) -> bool {
    function.name == "steps"
}
