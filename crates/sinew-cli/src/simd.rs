//! The values of `--simd`.

use sinew::Simd;

const LEVELS: &[(&str, Simd)] = if cfg!(any(target_arch = "x86", target_arch = "x86_64")) {
    &[("scalar", Simd::Scalar), ("sse2", Simd::Bits128), ("avx2", Simd::Bits256), ("avx512", Simd::Bits512)]
} else {
    &[("scalar", Simd::Scalar), ("neon", Simd::Bits128)]
};

fn available() -> impl Iterator<Item = (&'static str, Simd)> {
    LEVELS.iter().copied().filter(|&(_, level)| level <= Simd::widest())
}

pub fn parse(text: &str) -> Result<Simd, String> {
    let text = text.to_ascii_lowercase().replace('-', "");
    let level = available().chain([("auto", Simd::widest())]).find(|&(name, _)| name == text);
    let names = || available().map(|(name, _)| name).collect::<Vec<_>>().join(", ");
    level.map(|(_, level)| level).ok_or_else(|| format!("on this processor it must be auto, {}", names()))
}

pub fn name(level: Simd) -> &'static str {
    LEVELS.iter().find(|&&(_, known)| known == level).map_or("auto", |&(name, _)| name)
}
