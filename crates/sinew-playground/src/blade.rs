//! The streak that a swipe leaves behind.

use std::collections::VecDeque;

use kurbo::Line;
use sinew::Vec2;
use sinew_draw::{Colour, Picture};

use crate::paint::point;

/// How long a part of the streak takes to vanish, in seconds.
const LIFE: f32 = 0.25;
/// Its width where it is newest, in pixels.
const WIDTH: f32 = 5.0;

#[derive(Default)]
pub struct Streak {
    /// Lines from the oldest to the newest, each with the seconds that it has left.
    lines: VecDeque<([Vec2; 2], f32)>,
}

impl Streak {
    pub fn extend(&mut self, from: Vec2, to: Vec2) {
        self.lines.push_back(([from, to], LIFE));
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Draws it, and lets so many seconds pass.
    pub fn draw(&mut self, picture: &mut Picture, seconds: f32) {
        for ([from, to], left) in &mut self.lines {
            picture.stroke(Line::new(point(*from), point(*to)), WIDTH * picture.pixel() * *left / LIFE, Colour::CREAM);
            *left -= seconds;
        }
        self.lines.retain(|&(_, left)| left > 0.0);
    }
}
