//! The importers against areas worked out by hand. Levels are read at one pixel to the metre with y down, so that the
//! numbers are those in the files.

mod fuzz;
mod grids;
mod ldtk;
mod objects;
mod png;
mod style;
mod svg;
mod tiled;

use sinew::{BodyDef, World, polygon};

use super::*;

fn in_pixels() -> LevelOptions {
    LevelOptions::new().pixels_per_metre(1.0).y_down(true)
}

fn read(art: impl AsRef<[u8]>) -> Level {
    Level::from_bytes(art.as_ref(), &in_pixels()).unwrap()
}

#[track_caller]
fn assert_refused(art: impl AsRef<[u8]>, words: &str) {
    let message = Level::from_bytes(art.as_ref(), &in_pixels()).map(|level| level.area()).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[track_caller]
fn assert_near(found: f32, expected: f32, share: f32) {
    assert!((found - expected).abs() <= share * expected, "{found}, not {expected}");
}

/// Left, top, right and bottom.
fn extent(level: &Level) -> [f32; 4] {
    let Aabb { min, max } = level.bounds().unwrap();
    [min.x, min.y, max.x, max.y]
}

/// For each region, the number of points in each of its rings.
fn counts(level: &Level) -> Vec<Vec<usize>> {
    level.regions().iter().map(|region| region.rings().map(<[Vec2]>::len).collect()).collect()
}

fn is_solid(level: &Level, point: [f32; 2]) -> bool {
    level.regions().iter().flat_map(Region::rings).filter(|ring| polygon::contains(ring, point)).count() % 2 == 1
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    file::read_up_to(flate2::read::GzEncoder::new(bytes, flate2::Compression::fast()), u64::MAX).unwrap()
}

/// A seeded xorshift generator.
struct Dice(u64);

impl Dice {
    fn new(seed: u64) -> Self {
        Self((seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    fn below(&mut self, count: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 20) as usize % count
    }
}

#[test]
fn the_picture_stays_upright_below_its_top_left_corner() {
    let art = br#"<svg><rect x="50" y="100" width="200" height="50"/></svg>"#;
    let level = Level::from_bytes(art, &LevelOptions::new()).unwrap();
    assert_eq!(extent(&level), [1.0, -3.0, 5.0, -2.0]);
    assert_eq!(polygon::area(&level.regions()[0].outline), 4.0);
}

#[test]
fn a_wrong_option_is_named() {
    let options = [
        ("pixels_per_metre", LevelOptions::new().pixels_per_metre(0.0)),
        ("pixels_per_metre", LevelOptions::new().pixels_per_metre(f32::NAN)),
        ("tolerance", LevelOptions::new().tolerance(-1.0)),
        ("layers", LevelOptions::new().layers(["Ground"])),
    ];
    for (name, options) in options {
        assert_eq!(Level::from_bytes(b"<svg/>", &options).unwrap_err().field(), Some(name));
    }
}

#[test]
fn art_is_told_from_scenes() {
    let art: [&[u8]; 4] =
        [b"\xef\xbb\xbf\n<svg/>", b"\x89PNG", br#"{"layers": [], "tilewidth": 8}"#, b"\xff\xfe<\0s\0"];
    assert!(art.into_iter().all(Level::is_art));
    let scenes: [&[u8]; 4] = [b"", b"title = '<svg>'", br#"{"title": "tilewidth"}"#, b"[[body]]"];
    assert!(!scenes.into_iter().any(Level::is_art));
}

#[test]
fn other_files_are_refused_by_their_kind() {
    assert_refused(b"\xff\xd8\xff\xe0", "JPEG");
    assert_refused("<html/>", "<html>");
    assert_refused(" \n", "empty");
    assert_refused("seconds = 3", "not an SVG");
    assert_refused(vec![b' '; 65 << 20], "67,108,864 bytes");
    let missing = Level::open("no/such.svg", &in_pixels()).unwrap_err();
    assert!(missing.to_string().starts_with("no/such.svg: "));
}

#[test]
fn the_same_art_makes_ground_and_a_body_that_rests_on_it() {
    let art = br#"<svg><path fill-rule="evenodd" d="M0 0h100v50h-100zM25 10h50v25h-50z"/></svg>"#;
    let level = Level::from_bytes(art, &LevelOptions::new()).unwrap();
    let mut world = World::new();
    world.add_body(level.shapes().fold(BodyDef::fixed(), BodyDef::with)).unwrap();
    let frame = world.add_body(level.shapes().fold(BodyDef::dynamic().at([0.0, 2.0]), BodyDef::with)).unwrap();
    for _ in 0..120 {
        world.step();
    }
    assert_near(world.body(frame).unwrap().mass(), 1.5, 1e-5);
    assert_near(world.body(frame).unwrap().position().y, 1.0, 0.005);
}

#[test]
fn a_region_with_too_many_vertices_is_cut_into_shapes_that_add_up() {
    let sieve = read(png::picture(61, |x, y| x % 3.0 < 2.0 || y % 3.0 < 2.0));
    assert_eq!(counts(&sieve)[0].len(), 401);
    let shapes = halve::shapes_within(&sieve.regions()[0], 100);
    assert!(shapes.iter().all(|shape| shape.contours().flatten().count() <= 100));
    assert_eq!(shapes.iter().flat_map(Shape::contours).map(polygon::area).sum::<f32>(), sieve.area());
}
