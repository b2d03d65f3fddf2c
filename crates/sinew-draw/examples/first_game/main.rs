//! Plays the game of docs/first-game.md with two scripted swipes, and films it.
//!
//!     cargo run --release -p sinew-draw --example first_game -- first-game.gif

mod game;

use std::{env, error::Error, fs::File, io::BufWriter};

use game::Game;
use sinew_draw::{Camera, Gif, Picture, Style};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).unwrap_or("first-game.gif".into());
    let mut gif = Gif::new(BufWriter::new(File::create(&path)?));

    let mut game = Game::new()?;
    let camera = Camera::new([0.0, 3.8], 50.0, [600, 420]);
    for frame in 0..135 {
        if frame == 40 {
            game.world.cut([-3.5, 5.7], [-2.1, 5.9])?;
        }
        if game.world.body(game.candy).is_ok_and(|candy| candy.position().x > 0.5) {
            game.world.cut([-1.0, 6.0], [1.0, 6.0])?;
        }
        game.update(1.0 / 30.0)?;
        gif.add(&Picture::new(&game.world, camera, &Style::new()), 1.0 / 30.0)?;
    }
    gif.finish()?;

    println!("{} See {path}", game.verdict.unwrap_or("Nobody got the candy."));
    Ok(())
}
