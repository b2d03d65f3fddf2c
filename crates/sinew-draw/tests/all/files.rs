use std::{f64::consts::PI, io::Cursor};

use sinew_draw::{
    Camera, Colour, Error, Gif, Picture,
    kurbo::{Circle, Line},
};

const SIZE: [u32; 2] = [120, 60];

fn disc(x: f64, colour: Colour) -> Picture {
    let mut picture = Picture::blank(Camera::new([0.0, 0.0], 10.0, SIZE), Colour::hex(0));
    picture.fill(Circle::new((x, 0.0), 2.0), colour);
    picture
}

/// Each frame's width as stored, its delay, and the whole screen after it.
fn play(file: Vec<u8>) -> Vec<(u16, u16, Vec<u8>)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut screen = vec![0; 4 * (SIZE[0] * SIZE[1]) as usize];
    let frames = options.read_info(Cursor::new(file)).unwrap().into_iter().map(Result::unwrap);
    frames
        .map(|frame| {
            for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] != 0) {
                let (x, y) = (index % frame.width as usize, index / frame.width as usize);
                let at = 4 * ((y + frame.top as usize) * SIZE[0] as usize + x + frame.left as usize);
                screen[at..at + 4].copy_from_slice(pixel);
            }
            (frame.width, frame.delay, screen.clone())
        })
        .collect()
}

#[test]
fn a_png_covers_the_area_of_a_disc_with_soft_edges() {
    let file = disc(0.03, Colour::hex(0xffffff)).to_png().unwrap();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    let area: f64 = pixels.chunks(4).map(|pixel| f64::from(pixel[0]) / 255.0).sum();
    assert!((area / (PI * 400.0) - 1.0).abs() < 0.01, "{area}");
    assert!(pixels.chunks(4).filter(|pixel| (1..255).contains(&pixel[0])).count() > 80);
}

#[test]
fn an_svg_has_what_is_in_view_and_finite() {
    let mut picture = disc(100.0, Colour::AMBER);
    picture.fill(Circle::new((f64::NAN, 0.0), 1.0), Colour::AMBER);
    picture.stroke(Line::new((0.0, 0.0), (1.0, 2.0)), 0.5, Colour::hex(0x102030).faded(0.2));
    let svg = picture.to_svg();
    assert_eq!(svg.matches("<path").count(), 1);
    assert!(svg.contains(r##"stroke="#102030" stroke-opacity="0.200" stroke-width="5" d="M60,30L70,10""##), "{svg}");
}

#[test]
fn a_gif_shows_its_pictures_and_stores_only_what_changed() {
    let colour = |frame| if frame < 20 { Colour::AMBER } else { Colour::SKY };
    let pictures: Vec<_> = (0..30).map(|frame| disc(f64::from(frame) * 0.11 - 2.0, colour(frame))).collect();
    let mut gif = Gif::new(Cursor::new(Vec::new()));
    pictures.iter().for_each(|picture| gif.add(picture, 1.0 / 30.0).unwrap());
    let frames = play(gif.finish().unwrap().into_inner());

    assert_eq!(frames.len(), 30);
    assert_eq!(frames.iter().map(|frame| frame.1).sum::<u16>(), 100);
    assert!(frames[1..].iter().all(|frame| frame.0 <= 44));
    for (picture, (_, _, screen)) in pictures.iter().zip(&frames) {
        let wanted = picture.to_rgba().unwrap();
        assert!(wanted.iter().zip(screen).all(|(a, b)| a.abs_diff(*b) <= 14));
        let middle = 4 * (30 * 120 + 55);
        assert_eq!(wanted[middle..middle + 4], screen[middle..middle + 4], "a flat colour is exact");
    }
}

#[test]
fn a_still_gif_is_one_long_frame_and_a_fast_one_keeps_its_length() {
    for (speed, count) in [(0.0, 1), (0.03, 50)] {
        let mut gif = Gif::new(Cursor::new(Vec::new()));
        (0..100).for_each(|frame| gif.add(&disc(f64::from(frame) * speed, Colour::MINT), 0.01).unwrap());
        let frames = play(gif.finish().unwrap().into_inner());
        assert_eq!((frames.len(), frames.iter().map(|frame| frame.1).sum::<u16>()), (count, 100));
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let sized = |size| Picture::blank(Camera::new([0.0, 0.0], 1.0, size), Colour::NIGHT);
    assert!(matches!(sized([0, 10]).to_png(), Err(Error::Size(_))));
    assert!(matches!(sized([10, 100_000]).to_png(), Err(Error::Size(_))));
    assert!(matches!(Gif::new(Cursor::new(Vec::new())).finish(), Err(Error::NoFrames)));

    let mut gif = Gif::new(Cursor::new(Vec::new()));
    assert!(matches!(gif.add(&sized(SIZE), f64::NAN), Err(Error::Length(_))));
    gif.add(&sized(SIZE), Gif::MAX_SECONDS).unwrap();
    assert!(matches!(gif.add(&sized([5, 5]), 1.0), Err(Error::FrameSize { .. })));
    gif.add(&sized(SIZE), 1.0).unwrap();
    assert_eq!(gif.add(&sized(SIZE), 1.0).unwrap_err().to_string(), "a GIF lasts from 0 to 300 s, not 301 s");
}

#[test]
fn colours_are_read_as_they_are_written() {
    for text in ["#0a1b2c", "#0a1b2c80"] {
        assert_eq!(text.parse::<Colour>().unwrap().to_string(), text);
    }
    assert_eq!("#F80".parse::<Colour>().unwrap(), Colour::hex(0xff8800));
    assert_eq!("mint".parse::<Colour>().unwrap(), Colour::MINT);
    for text in ["", "#", "#12345", "#ééé", "123456", "\"/><script>"] {
        assert!(text.parse::<Colour>().unwrap_err().to_string().contains("is not a colour"));
    }
}
