//! The engine's modules import only downward.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. A module may import from the layers before its own, as docs/architecture.md says.
const LAYERS: &[&[&str]] = &[
    &["bit_set", "buffer", "index", "math", "prefetch", "reuse", "simd", "sort"],
    &["error", "workers"],
    &["geometry"],
    &["collision"],
    &["dynamics"],
    &["solver", "query", "rope", "soft", "crawler"],
    &["state"],
    &["validate", "saved"],
    &["world"],
    &["debug", "serialize", "lib"],
];

/// Any other name after `crate::` is one that `lib.rs` exports, which counts as the top layer.
fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|modules| modules.contains(&module))
}

fn sources(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else {
        Vec::from_iter(path.extension().is_some_and(|extension| extension == "rs").then(|| path.to_owned()))
    }
}

/// The paths from the crate's root in a file of `module` that don't lead downward. Comments, the attributes of the feature
/// `serde` and a closing module of unit tests are left out. `depth` is the number of `super`s that lead from the file to the root.
fn upward_imports(module: &str, depth: usize, source: &str) -> Vec<String> {
    let own = layer(module).unwrap_or_else(|| panic!("the module `{module}` has no layer"));
    let lines =
        source.lines().take_while(|line| *line != "mod tests {").filter(|line| !line.contains("\"crate::serialize::"));
    let code = lines.map(|line| line.split("//").next().unwrap_or(line)).collect::<Vec<_>>().join("\n");
    // An indented `use` is in an inline module, which lies deeper.
    let code = code.replace(&format!("\nuse {}", "super::".repeat(depth)), "\nuse crate::");
    let targets = code.split("crate::").skip(1);
    let targets = targets.filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next());
    let is_downward = |target: &str| target == module || layer(target).is_some_and(|layer| layer < own);
    let is_top = own + 1 == LAYERS.len();
    targets.filter(|target| !is_top && !is_downward(target)).map(|target| format!("crate::{target}")).collect()
}

#[test]
fn modules_import_only_downward() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (files, mut faults) = (sources(&root), Vec::new());
    for file in &files {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let names: Vec<&str> = path.iter().map(|name| name.to_str().unwrap()).filter(|&name| name != "mod").collect();
        if !names.contains(&"tests") {
            let imports = upward_imports(names[0], names.len(), &fs::read_to_string(file).unwrap());
            faults.extend(imports.iter().map(|import| format!("{} uses {import}", path.display())));
        }
    }
    assert!(files.contains(&root.join("lib.rs")), "the sources were not found");
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_import_upward_or_sideways_is_noticed() {
    assert_eq!(upward_imports("saved", 1, "use crate::world::World;"), ["crate::world"]);
    assert_eq!(upward_imports("saved", 2, "\nuse super::super::world::World;"), ["crate::world"]);
    assert_eq!(upward_imports("validate", 1, "fn f(world: &crate::World) {}"), ["crate::World"]);
    assert_eq!(upward_imports("rope", 1, "use crate::soft::Softs;"), ["crate::soft"]);
    assert!(upward_imports("rope", 2, "/// [`crate::World`]\nuse crate::math::Vec2;\nuse super::Rope;").is_empty());
}
