//! Lists the files of `scenes/` for the gallery, so that adding a scene takes nothing more than saving it there.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // `scenes` is a link to the repository's folder, which `cargo package` follows. A Windows checkout may have
    // left it a plain file.
    let here = env::current_dir()?;
    let folder = if here.join("scenes").is_dir() { here.join("scenes") } else { here.join("../../scenes") };
    println!("cargo::rerun-if-changed={}", folder.display());

    let mut rows = Vec::new();
    list(&folder, "", &mut rows)?;
    rows.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("gallery.rs"), format!("&[{}]", rows.concat()))
}

fn list(folder: &Path, prefix: &str, rows: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().to_string_lossy()));
        if path.is_dir() {
            list(&path, &format!("{name}/"), rows)?;
        } else if path.extension().is_some_and(|end| ["toml", "svg", "png", "tmx", "tsx"].iter().any(|e| end == *e)) {
            rows.push(format!("({name:?}, include_bytes!({path:?})),\n"));
        }
    }
    Ok(())
}
