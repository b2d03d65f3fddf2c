//! What the game draws over its world: the candy's swirl and the jelly's face.

use std::f64::consts::{PI, TAU};

use kurbo::{Affine, Arc, BezPath, Circle, Ellipse};
use sinew_draw::{Camera, Colour, Picture, Style};

use super::levels::Level;
use super::rules::{CANDY_RADIUS, Game, JELLY_RADIUS, Outcome};
use crate::paint::point;

/// The jelly starts to gape when the candy is this near, in metres.
const APPETITE: f64 = 5.0;

pub fn picture(game: &Game, level: &Level, camera: Camera) -> Picture {
    let mut style = Style::new();
    style.set_colour(game.candy, Colour::CORAL);
    style.set_colour(game.jelly, Colour::MINT);
    for (&rope, _) in game.ropes.iter().zip(level.cords).filter(|(_, cord)| cord.stiffness.is_some()) {
        style.set_colour(rope, Colour::ROSE);
    }
    let mut picture = Picture::new(&game.world, camera, &style);
    face(&mut picture, game);
    if let Ok(candy) = game.world.body(game.candy) {
        let pose = candy.interpolated_pose();
        let frame = Affine::scale(CANDY_RADIUS.into()).then_rotate(pose.angle().into());
        swirl(&mut picture, frame.then_translate(point(pose.position).to_vec2()));
    }
    picture
}

/// In a frame whose unit is the candy's radius.
fn swirl(picture: &mut Picture, frame: Affine) {
    picture.fill(frame * Circle::new((0.0, 0.0), 0.88), Colour::CREAM);
    for blade in 0..5 {
        let mut stripe = BezPath::new();
        stripe.move_to((0.0, 0.0));
        stripe.quad_to((0.5, -0.25), (0.87, 0.12));
        stripe.quad_to((0.84, 0.42), (0.62, 0.62));
        stripe.quad_to((0.5, 0.05), (0.0, 0.0));
        picture.fill(frame * Affine::rotate(TAU * f64::from(blade) / 5.0) * stripe, Colour::CORAL);
    }
}

/// It stays upright, and watches the candy.
fn face(picture: &mut Picture, game: &Game) {
    let Some(skin) = game.world.soft(game.jelly).ok().and_then(|jelly| jelly.pieces().next()) else { return };
    let middle = sinew::Aabb::around(skin.interpolated_points()).centre();
    let frame = Affine::scale(JELLY_RADIUS.into()).then_translate(point(middle).to_vec2());
    let toward = game.world.body(game.candy).map_or(sinew::Vec2::ZERO, |candy| candy.position() - middle);
    let gaze = point(toward.normalized().unwrap_or_default()).to_vec2() * 0.08;
    let line = |picture: &mut Picture, centre: (f64, f64), radius: f64, start: f64| {
        let arc = Arc::new(centre, (radius, 0.8 * radius), start + 0.15 * PI, 0.7 * PI, 0.0);
        picture.stroke(frame * arc, 0.07 * JELLY_RADIUS, Colour::NIGHT);
    };

    for x in [-0.27, 0.27] {
        if game.outcome == Some(Outcome::Fed) {
            line(picture, (x, 0.0), 0.15, 0.0);
        } else {
            picture.fill(frame * Circle::new((x, 0.07), 0.2), Colour::hex(0xffffff));
            picture.fill(frame * Circle::new(kurbo::Point::new(x, 0.07) + gaze, 0.1), Colour::NIGHT);
        }
    }
    match game.outcome {
        Some(Outcome::Fed) => line(picture, (0.0, -0.2), 0.34, PI),
        Some(_) => line(picture, (0.0, -0.58), 0.26, 0.0),
        None => {
            let gape = (1.0 - f64::from(toward.length()) / APPETITE).max(0.0);
            let mouth = Ellipse::new((0.0, -0.4), (0.17 + 0.2 * gape, 0.07 + 0.19 * gape), 0.0);
            picture.fill(frame * mouth, Colour::NIGHT);
        }
    }
}
