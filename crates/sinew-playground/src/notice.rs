//! What the user is told: a remark that stands in for the hint for a while, or a card that stays until it is closed.

use eframe::egui::{Align2, Area, Id, Label, Rect, RichText, ScrollArea, Ui, vec2};
use sinew_draw::Colour;

use crate::{paint, theme};

/// How long a remark shows, in seconds.
const REMARK: f32 = 7.0;
/// The widest card, in points.
const WIDEST: f32 = 680.0;

#[derive(Default)]
pub struct Notices {
    /// With the seconds that it has left.
    remark: Option<(String, f32)>,
    card: Option<(Colour, &'static str, String)>,
}

impl Notices {
    pub fn remark(&mut self, words: impl Into<String>) {
        self.remark = Some((words.into(), REMARK));
    }

    pub fn alarm(&mut self, heading: &'static str, details: String) {
        self.card = Some((Colour::CORAL, heading, details));
    }

    pub fn warn(&mut self, heading: &'static str, details: String) {
        self.card = Some((Colour::AMBER, heading, details));
    }

    pub fn hush(&mut self) {
        self.remark = None;
    }

    pub fn current_remark(&self) -> Option<&str> {
        self.remark.as_ref().map(|(words, _)| words.as_str())
    }

    #[cfg(test)]
    pub fn details(&self) -> Option<&str> {
        self.card.as_ref().map(|(_, _, details)| details.as_str())
    }

    /// Shows the card at the top of an area, and lets so many seconds pass.
    pub fn show(&mut self, ui: &Ui, area: Rect, seconds: f32) {
        self.remark.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
        let Some((colour, heading, details)) = &self.card else { return };
        let card = |ui: &mut Ui| {
            ui.set_width((area.width() - 56.0).clamp(100.0, WIDEST));
            ui.colored_label(paint::colour(*colour), *heading);
            // A scene's mistakes are drawn with characters.
            let text = if details.contains('\n') { RichText::new(details).monospace() } else { details.into() };
            let scroll =
                ScrollArea::vertical().max_height(0.4 * area.height()).min_scrolled_height(0.4 * area.height());
            scroll.show(ui, |ui| ui.add(Label::new(text).wrap()));
            ui.button("Close").clicked()
        };
        let place = Area::new(Id::unique("notice")).constrain_to(area).anchor(Align2::CENTER_TOP, vec2(0.0, 10.0));
        if place.show(ui, |ui| theme::card(*colour).show(ui, card)).inner.inner {
            self.card = None;
        }
    }
}
