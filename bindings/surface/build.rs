//! Writes the Rust that `class!`, `records!` and `choices!` stand for.

fn main() -> std::io::Result<()> {
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let surface = sinew_describe::Surface::read_in_build();
    surface.expansions.iter().try_for_each(|(name, code)| std::fs::write(folder.join(format!("{name}.rs")), code))
}
