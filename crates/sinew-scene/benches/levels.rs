//! How the time to load a level grows with its size: `cargo bench -p sinew-scene --bench levels`.
//!
//! Each row loads one large file, and then ten that have a tenth of its area. Linear cost gives a ratio of 1.

use std::error::Error;
use std::fmt::Write;
use std::time::Instant;

use sinew_scene::level::{Level, LevelOptions};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Draw = fn(u32) -> Result<Vec<u8>>;

/// Each time is the least of this many, which leaves out what else the machine was doing.
const REPEATS: usize = 3;

fn main() -> Result<()> {
    let cases: [(&str, u32, Draw); 5] = [
        ("PNG of caves", 4096, caves_png),
        ("map of caves", 1000, |side| map(side, |x, y| u32::from(is_rock(10 * x, 10 * y)))),
        ("map of random blocks", 1000, |side| map(side, |x, y| noise(x, y) % 2)),
        ("map of random blocks and slopes", 1000, |side| map(side, |x, y| noise(x, y) % 3)),
        ("SVG of overlapping discs", 100, discs_svg),
    ];
    println!("| Level | Side | Vertices | One, ms | Ten tenths, ms | Ratio |\n| --- | --- | --- | --- | --- | --- |");
    for (name, side, draw) in cases {
        let (large, vertices) = time(&draw(side)?, 1)?;
        let (small, _) = time(&draw((f64::from(side) / 10_f64.sqrt()).round() as u32)?, 10)?;
        println!("| {name} | {side} | {vertices} | {large:.0} | {small:.0} | {:.2} |", large / small);
    }
    Ok(())
}

/// The milliseconds that some loads take, and the level's vertices.
fn time(bytes: &[u8], loads: usize) -> Result<(f64, usize)> {
    let (mut least, mut vertices) = (f64::INFINITY, 0);
    for _ in 0..REPEATS {
        let start = Instant::now();
        for _ in 0..loads {
            let level = Level::from_bytes(bytes, &LevelOptions::new())?;
            vertices = level.regions().iter().flat_map(|region| region.rings()).map(<[_]>::len).sum();
        }
        least = least.min(1e3 * start.elapsed().as_secs_f64());
    }
    Ok((least, vertices))
}

fn is_rock(x: u32, y: u32) -> bool {
    let (x, y) = (x as f32 / 23.0, y as f32 / 19.0);
    libm::sinf(x + 1.3 * libm::sinf(0.7 * y)) + libm::sinf(y + 1.1 * libm::cosf(0.6 * x)) > -0.3
}

fn noise(x: u32, y: u32) -> u32 {
    let mixed = (u64::from(x) << 32 | u64::from(y)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as u32
}

fn cells(side: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..side).flat_map(move |y| (0..side).map(move |x| (x, y)))
}

fn caves_png(side: u32) -> Result<Vec<u8>> {
    let pixels: Vec<u8> = cells(side).flat_map(|(x, y)| [90, 60, 30, 255 * u8::from(is_rock(x, y))]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(bytes)
}

/// Tile 1 is a block and tile 2 a slope.
fn map(side: u32, tile: fn(u32, u32) -> u32) -> Result<Vec<u8>> {
    let tiles: Vec<String> = cells(side).map(|(x, y)| tile(x, y).to_string()).collect();
    let text = format!(
        r#"<map tilewidth="16" tileheight="16">
             <tileset firstgid="1">
               <tile id="1"><objectgroup><object><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
             </tileset>
             <layer width="{side}" height="{side}"><data encoding="csv">{}</data></layer>
           </map>"#,
        tiles.join(",")
    );
    Ok(text.into_bytes())
}

fn discs_svg(side: u32) -> Result<Vec<u8>> {
    let mut text = String::from("<svg>");
    for (x, y) in cells(side) {
        write!(text, r#"<circle cx="{}" cy="{}" r="{}"/>"#, 40 * x, 40 * y, 10 + noise(x, y) % 18)?;
    }
    Ok((text + "</svg>").into_bytes())
}
