//! Levels as files in memory.

use bench_kit::{Level, LevelFormat};
use sinew::{BodyDef, World};
use sinew_scene::level::LevelOptions;

/// Also the side of a tile.
const PIXELS_PER_METRE: usize = 16;

#[derive(Default)]
pub struct File {
    bytes: Vec<u8>,
    cells_per_square_metre: f64,
}

impl File {
    pub fn encode(level: &Level) -> Self {
        match level.format {
            LevelFormat::Png => Self { bytes: picture(level), cells_per_square_metre: PIXELS_PER_METRE.pow(2) as f64 },
            LevelFormat::Tiled => Self { bytes: map(level).into(), cells_per_square_metre: 1.0 },
        }
    }

    /// Goes all the way to a world that has taken a step, and returns the solid area in cells.
    pub fn load(&self) -> f64 {
        let options = LevelOptions::new().pixels_per_metre(PIXELS_PER_METRE as f32);
        let level = sinew_scene::level::Level::from_bytes(&self.bytes, &options).expect("a valid level");
        let mut world = World::new();
        world.add_body(level.shapes().fold(BodyDef::fixed(), BodyDef::with)).expect("valid shapes");
        world.step();
        f64::from(level.area()) * self.cells_per_square_metre
    }
}

fn picture(level: &Level) -> Vec<u8> {
    let pixels = Vec::from_iter(level.solid.iter().flat_map(|&solid| if solid { [90, 70, 50, 255] } else { [0; 4] }));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, level.side as u32, level.side as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).expect("a picture that encodes");
    bytes
}

fn map(Level { side, solid, .. }: &Level) -> String {
    let tiles = Vec::from_iter(solid.iter().map(|&solid| if solid { "1" } else { "0" })).join(",");
    let tile = format!("tilewidth='{PIXELS_PER_METRE}' tileheight='{PIXELS_PER_METRE}'");
    format!(
        "<map version='1.10' orientation='orthogonal' width='{side}' height='{side}' {tile}>\
         <tileset firstgid='1' name='rock' {tile} tilecount='1' columns='1'>\
         <image source='rock.png' width='{PIXELS_PER_METRE}' height='{PIXELS_PER_METRE}'/></tileset>\
         <layer id='1' name='ground' width='{side}' height='{side}'><data encoding='csv'>{tiles}</data></layer></map>"
    )
}
