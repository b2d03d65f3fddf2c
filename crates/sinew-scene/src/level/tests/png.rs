use ::png::{BitDepth, ColorType, Encoder};

use super::*;

fn encoded(side: u32, colour: ColorType, depth: BitDepth, transparent: &[u8], rows: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, side, side);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(&[9; 6][..]);
    }
    if !transparent.is_empty() {
        encoder.set_trns(transparent);
    }
    encoder.write_header().unwrap().write_image_data(rows).unwrap();
    bytes
}

/// A square picture, from whether the middle of each pixel is solid.
pub(super) fn picture(side: u32, mut is_solid: impl FnMut(f32, f32) -> bool) -> Vec<u8> {
    let alphas = (0..side * side).map(|k| 127 + u8::from(is_solid((k % side) as f32 + 0.5, (k / side) as f32 + 0.5)));
    encoded(side, ColorType::GrayscaleAlpha, BitDepth::Eight, &[], &alphas.flat_map(|a| [0, a]).collect::<Vec<_>>())
}

#[test]
fn every_colour_type_and_depth_gives_its_transparency() {
    use {BitDepth::*, ColorType::*};
    // The bytes of a row of two pixels, of which the right one is solid.
    let forms: [(ColorType, BitDepth, &[u8], &[u8]); 10] = [
        (Rgba, Eight, &[], &[9, 9, 9, 127, 0, 0, 0, 128]),
        (Rgba, Sixteen, &[], &[9, 9, 9, 9, 9, 9, 127, 255, 0, 0, 0, 0, 0, 0, 128, 0]),
        (GrayscaleAlpha, Sixteen, &[], &[9, 9, 127, 255, 0, 0, 128, 0]),
        (Rgb, Eight, &[0, 255, 0, 0, 0, 255], &[255, 0, 255, 255, 0, 254]),
        (Rgb, Sixteen, &[1, 2, 3, 4, 5, 6], &[1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 7]),
        (Grayscale, One, &[0, 1], &[0b1000_0000]),
        (Grayscale, Four, &[0, 3], &[0x34]),
        (Grayscale, Sixteen, &[1, 2], &[1, 2, 1, 3]),
        (Indexed, Two, &[0], &[0b0001_0000]),
        (Indexed, Eight, &[200, 100], &[1, 0]),
    ];
    for (colour, depth, transparent, row) in forms {
        let level = read(encoded(2, colour, depth, transparent, &row.repeat(2)));
        assert_eq!(extent(&level), [1.0, 0.0, 2.0, 2.0], "{colour:?} {depth:?}");
    }
    let opaque = read(encoded(2, Grayscale, Eight, &[], &[0, 9, 99, 255]));
    assert_eq!((opaque.area(), opaque.warnings().len()), (4.0, 1));
}

#[test]
fn holes_and_islands_keep_their_corners() {
    let level = read(picture(60, |x, y| (x - 30.0).abs().max((y - 30.0).abs()) % 12.0 < 6.0));
    let mut rings = counts(&level);
    rings.sort();
    assert_eq!(rings, [vec![4], vec![4, 4], vec![4, 4]]);
    assert_eq!(level.area(), 144.0 * (25.0 - 16.0 + 9.0 - 4.0 + 1.0));
}

#[test]
fn noise_is_traced_exactly_at_no_tolerance_and_closely_by_default() {
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let pixels: Vec<bool> = (0..400).map(|_| dice.below(10) <= seed as usize % 9).collect();
        let art = picture(20, |x, y| pixels[y as usize * 20 + x as usize]);
        let exact = Level::from_bytes(&art, &in_pixels().tolerance(0.0)).unwrap();
        for (k, &solid) in pixels.iter().enumerate() {
            assert_eq!(is_solid(&exact, [(k % 20) as f32 + 0.5, (k / 20) as f32 + 0.5]), solid);
        }
        assert_eq!(exact.area(), pixels.iter().filter(|&&solid| solid).count() as f32);
        assert_near(read(&art).area(), exact.area(), 0.1);
    }
}

#[test]
fn a_disc_is_round_and_keeps_its_area() {
    for radius in [8.0, 13.3, 20.0, 47.0, 140.0_f32] {
        let centre = Vec2::new(150.2, 150.0);
        let art = picture(300, |x, y| centre.distance(Vec2::new(x, y)) < radius);
        let (level, exact) = (read(&art), Level::from_bytes(&art, &in_pixels().tolerance(0.0)).unwrap());
        assert_near(level.area(), exact.area(), 0.01);
        let outline = &level.regions()[0].outline;
        assert!(outline.iter().all(|point| (point.distance(centre) - radius).abs() < 0.8), "{radius}");
        assert!((outline.len() as f32) < 7.0 * radius.sqrt(), "{} points at {radius}", outline.len());
    }
}

#[test]
fn a_slope_has_no_stairs_and_a_floor_stays_at_its_height() {
    for slope in [0.1, 0.23, 0.5, 0.7, 1.0, 1.6, 3.0] {
        let level = read(picture(300, |x, y| y > 280.0 - slope * ((x - 150.0).abs() - 70.0).max(0.0)));
        let outline = &level.regions()[0].outline;
        assert!(outline.len() <= 10, "{slope}: {outline:?}");
        for x in [90.0, 150.0, 210.0] {
            assert!(is_solid(&level, [x, 280.001]) && !is_solid(&level, [x, 279.999]), "{slope}: {outline:?}");
        }
    }
}

#[test]
fn a_line_one_pixel_wide_is_not_lost() {
    let level = read(picture(200, |x, y| (y - 0.2 * x).floor() == 20.0 || x == 100.5));
    assert_near(level.area(), 399.0, 0.05);
}

#[test]
fn a_vast_or_broken_picture_is_refused() {
    let mut vast = Vec::new();
    drop(Encoder::new(&mut vast, 40_000, 40_000).write_header());
    assert_refused(vast, "40000 by 40000");
    let whole = picture(20, |x, y| x < y);
    assert_refused(&whole[..whole.len() / 2], "not a readable PNG");
    let checks = [[0x55; 256], [0xaa; 256]].concat().repeat(1024);
    assert_refused(encoded(2048, ColorType::Indexed, BitDepth::One, &[0], &checks), "4,000,000 vertices");
}
