//! A game of five levels: cut ropes to bring a candy to a hungry jelly before the spiders reach it.

mod levels;
mod look;
mod rules;
#[cfg(test)]
mod tests;

use eframe::egui::{Align2, Area, Button, Id, Key, Rect, Sense, Ui, vec2};
use sinew_draw::{Camera, Colour};

use crate::blade::Streak;
use crate::paint::Canvas;
use crate::pointer::{Pointer, Touch};
use crate::{theme, view};
use levels::{FIELD, LEVELS};
use rules::{Game, Outcome};

/// Why the engine can't refuse: the tests play every level.
const SOUND: &str = "the levels are sound";

/// The game's page.
pub struct Arcade {
    level: usize,
    game: Game,
    won: [bool; LEVELS.len()],
    pointer: Pointer,
    streak: Streak,
    canvas: Canvas,
}

impl Arcade {
    pub fn new() -> Self {
        let game = Game::new(&LEVELS[0]).expect(SOUND);
        let (pointer, streak, canvas) = Default::default();
        Self { level: 0, game, won: [false; LEVELS.len()], pointer, streak, canvas }
    }

    fn start(&mut self, level: usize) {
        (self.level, self.game) = (level, Game::new(&LEVELS[level]).expect(SOUND));
    }

    pub fn level_bar(&mut self, ui: &mut Ui) {
        for (index, level) in LEVELS.iter().enumerate() {
            let name = format!("{}{}", level.name, if self.won[index] { " ★" } else { "" });
            if ui.add(Button::selectable(index == self.level, name)).clicked() {
                self.start(index);
            }
        }
        if ui.button("Restart").on_hover_text("R").clicked() || ui.input(|input| input.key_pressed(Key::R)) {
            self.start(self.level);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, seconds: f32) {
        let (area, painter) = ui.allocate_painter(ui.available_size(), Sense::drag());
        let camera = Camera::showing(FIELD, view::size(area.rect));
        for touch in self.pointer.touches(&area, camera) {
            if let Touch::Move { from, to } = touch {
                self.streak.extend(from, to);
                self.game.swipe(from, to).expect("a point on the screen is finite");
            }
        }
        self.game.advance(seconds).expect(SOUND);

        let level = &LEVELS[self.level];
        let mut picture = look::picture(&self.game, level, camera);
        self.streak.draw(&mut picture, seconds);
        self.canvas.paint(&painter, &picture);
        theme::caption(ui, area.rect, &format!("{}. {}", self.level + 1, level.name), level.hint);
        if let Some(outcome) = self.game.outcome {
            self.won[self.level] |= outcome == Outcome::Fed;
            self.verdict(ui, area.rect, outcome);
        }
        ui.ctx().request_repaint();
    }

    fn verdict(&mut self, ui: &Ui, area: Rect, outcome: Outcome) {
        let (words, button, next, edge) = match (outcome, self.won.iter().position(|won| !won)) {
            (Outcome::Fed, Some(next)) => ("Delicious!", "Next level", next, Colour::MINT),
            (Outcome::Fed, None) => ("The jelly is full. Well done!", "Play again", 0, Colour::MINT),
            (Outcome::Stolen, _) => ("A spider got the candy.", "Try again", self.level, Colour::LILAC),
            (Outcome::Missed, _) => ("The jelly is still hungry.", "Try again", self.level, Colour::LILAC),
        };
        let card = |ui: &mut Ui| {
            ui.heading(words);
            ui.button(button).clicked() || ui.input(|input| input.key_pressed(Key::Enter))
        };
        let place = Area::new(Id::unique("verdict")).constrain_to(area).anchor(Align2::CENTER_CENTER, vec2(0.0, -60.0));
        if place.show(ui, |ui| theme::card(edge).show(ui, card)).inner.inner {
            self.start(next);
        }
    }
}
