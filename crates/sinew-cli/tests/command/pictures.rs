//! What pictures show.

use std::io::Cursor;

use crate::{DROP, Folder};

/// The size of a PNG, and the share of its pixels that are plainly red.
fn size_and_red(file: &[u8]) -> ([u32; 2], f64) {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    let red = bytes.chunks(frame.color_type.samples()).filter(|pixel| pixel[0] > 128 && pixel[2] < 100).count();
    ([frame.width, frame.height], red as f64 / f64::from(frame.width * frame.height))
}

#[test]
fn a_view_is_shown_exactly() {
    let folder = Folder::new();
    folder.write("view.toml", format!("view = [[-2, 0], [2, 2]]\n{DROP}"));
    folder.sinew(0, "run view.toml -o last.PNG --size 400");
    let (size, red) = size_and_red(&folder.read("last.PNG"));
    assert_eq!(size, [400, 200]);
    assert!((red * 8.0 / (std::f64::consts::PI * 0.25) - 1.0).abs() < 0.15, "{red}");
}

#[test]
fn neither_a_vast_floor_nor_a_lost_body_shrinks_the_rest() {
    let folder = Folder::new();
    folder.write("lost.toml", format!("{DROP}[[body]]\nposition = [0, -5]\nshapes = [{{ circle = 0.1 }}]"));
    folder.sinew(0, "run lost.toml --seconds 20 -o last.png --size 300x200");
    let (size, red) = size_and_red(&folder.read("last.png"));
    assert!(size == [300, 200] && red > 0.02, "{size:?} {red}");
}

#[test]
fn a_gif_frames_the_swing_of_a_load_that_is_lost_later() {
    let folder = Folder::new();
    let swing = r#"
        body = [{ name = "load", position = [3, 0], shapes = [{ circle = 0.5 }] }]
        rope = [{ path = [[0, 0], [3, 0]], start = "world", end = "load" }]
        at = [{ time = 3, cut = [[-4, -1], [4, -1]] }]
    "#;
    folder.write("swing.toml", swing);
    folder.sinew(0, "run swing.toml -o run.gif --size 70");
    // The swing is 7 m by 4. The fall, of 240 m, would make the picture tall.
    let film = gif::Decoder::new(Cursor::new(folder.read("run.gif"))).unwrap();
    assert!(film.width() == 70 && (38..=46).contains(&film.height()), "{} by {}", film.width(), film.height());
}

#[test]
fn a_gif_plays_in_real_time_at_any_rate() {
    let folder = Folder::new();
    for rate in [25, 60, 240] {
        folder.write("rate.toml", format!("world.rate = {rate}\n{DROP}"));
        folder.sinew(0, "run rate.toml -o run.gif --size 100");
        let frames = gif::Decoder::new(Cursor::new(folder.read("run.gif"))).unwrap().into_iter();
        let delays: Vec<_> = frames.map(|frame| frame.unwrap().delay).collect();
        assert!(delays.len() > 20 && (100..=104).contains(&delays.iter().sum::<u16>()), "{delays:?}");
    }
}
