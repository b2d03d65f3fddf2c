//! A game of five levels: cut ropes to bring a candy to a hungry jelly before the spiders reach it.

mod levels;
mod look;
mod rules;
#[cfg(test)]
mod tests;

use eframe::egui::{Align2, Area, Button, Id, Key, Rect, Sense, TextWrapMode, Ui, vec2};
use sinew_draw::{Camera, Colour};

use crate::blade::Streak;
use crate::paint::Canvas;
use crate::pointer::{Pointer, Touch};
use crate::{keys, theme, view};
use levels::{FIELD, LEVELS};
use rules::Game;
pub use rules::Outcome;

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
    /// It starts at the first level that has none of these [`stars`](Self::stars).
    pub fn new(stars: &str) -> Self {
        let won = LEVELS.each_ref().map(|level| stars.split(' ').any(|name| name == level.name));
        let level = won.iter().position(|won| !won).unwrap_or(0);
        let game = Game::new(&LEVELS[level]).expect(SOUND);
        let (pointer, streak, canvas) = Default::default();
        Self { level, game, won, pointer, streak, canvas }
    }

    /// The names of the levels that have been won.
    pub fn stars(&self) -> String {
        Vec::from_iter(LEVELS.iter().zip(self.won).filter(|&(_, won)| won).map(|(level, _)| level.name)).join(" ")
    }

    #[cfg(test)]
    pub fn decide(&mut self, outcome: Outcome) {
        self.game.outcome = Some(outcome);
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
        if ui.button("Restart").on_hover_text("R").clicked() || keys::presses(ui, Key::R) > 0 {
            self.start(self.level);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, seconds: f32) {
        let (area, painter) = ui.allocate_painter(ui.available_size(), Sense::DRAG);
        let camera = Camera::showing(FIELD, view::size(area.rect));
        for touch in self.pointer.touches(&area, camera, |_| true) {
            if let Touch::Move { from, to } = touch {
                self.streak.extend(from, to);
                self.game.swipe(from, to).expect("a point on the screen is finite");
            }
        }
        self.game.advance(seconds).expect(SOUND);

        let level = &LEVELS[self.level];
        let mut picture = look::picture(&self.game, level, camera);
        self.streak.draw(&mut picture, seconds);
        self.canvas.paint(&painter, area.rect, &picture);
        theme::title(ui, area.rect, &format!("{}. {}", self.level + 1, level.name), "");
        theme::hint(ui, area.rect, level.hint, false);
        if let Some(outcome) = self.game.outcome {
            self.won[self.level] |= outcome == Outcome::Fed;
            self.verdict(ui, area.rect, outcome);
        }
        ui.ctx().request_repaint();
    }

    /// The level after a win: the next one, or after the last the first that is still to be won.
    fn next(&self) -> Option<usize> {
        Some(self.level + 1).filter(|&next| next < LEVELS.len()).or(self.won.iter().position(|won| !won))
    }

    fn verdict(&mut self, ui: &Ui, area: Rect, outcome: Outcome) {
        let (words, button, next, edge) = match (outcome, self.next()) {
            (Outcome::Fed, Some(next)) => ("Delicious!", "Next level", next, Colour::MINT),
            (Outcome::Fed, None) => ("The jelly is full!", "Play again", 0, Colour::MINT),
            (Outcome::Stolen, _) => ("A spider got the candy.", "Try again", self.level, Colour::LILAC),
            (Outcome::Missed, _) => ("The jelly is still hungry.", "Try again", self.level, Colour::LILAC),
        };
        let card = |ui: &mut Ui| {
            // An area offers its last width, at which other words would wrap.
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            ui.heading(words);
            ui.button(button).clicked() || keys::presses(ui, Key::Enter) > 0
        };
        let place = Area::new(Id::unique(words)).constrain_to(area).anchor(Align2::CENTER_CENTER, vec2(0.0, -60.0));
        if place.show(ui, |ui| theme::card(edge).show(ui, card)).inner.inner {
            self.start(next);
        }
    }
}
