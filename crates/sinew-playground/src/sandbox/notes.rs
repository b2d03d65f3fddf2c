//! What is written over the world: the title, a hint, an error or warnings, and the timings.

use std::sync::LazyLock;
use std::time::Duration;

use eframe::egui::{Align2, Area, Grid, Id, Label, Rect, RichText, ScrollArea, Ui, vec2};
use sinew::Profile;
use sinew_draw::Colour;
use web_time::Instant;

use super::Sandbox;
use crate::{paint, theme};

/// The share of each frame in the running means, so that they can be read.
const SMOOTHING: f32 = 0.05;

/// The running mean of each phase's milliseconds.
#[derive(Default)]
pub struct Timings(Vec<f32>);

/// A clock that a browser has too.
pub fn clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

impl Timings {
    fn show(&mut self, ui: &mut Ui, profile: Profile) {
        let mut rows = Vec::new();
        for (index, (name, time)) in profile.phases().chain([("step", profile.total())]).enumerate() {
            let latest = time.as_secs_f32() * 1e3;
            self.0.resize(self.0.len().max(index + 1), latest);
            self.0[index] += SMOOTHING * (latest - self.0[index]);
            rows.push((name, format!("{:7.3} ms", self.0[index])));
        }
        let counts = [("awake bodies", profile.awake_bodies), ("constraints", profile.constraints)];
        rows.extend(counts.map(|(name, count)| (name, format!("{count:7}"))));
        Grid::new("timings").min_row_height(0.0).spacing([12.0, 2.0]).show(ui, |ui| {
            for (name, value) in rows {
                ui.weak(name);
                ui.monospace(value);
                ui.end_row();
            }
        });
    }
}

impl Sandbox {
    pub(super) fn show_notes(&mut self, ui: &Ui, area: Rect) {
        let note = |name: &'static str, corner: Align2| {
            Area::new(Id::unique(name))
                .constrain_to(area.shrink(10.0))
                .anchor(corner, vec2(0.0, 0.0))
                .interactable(false)
        };
        let width = area.width() - 50.0;
        theme::caption(ui, area, self.run.scene().title(), self.tools.hint());
        if let Some(timings) = &mut self.timings {
            let card = |ui: &mut Ui| timings.show(ui, self.run.world().profile());
            note("timings", Align2::RIGHT_TOP).show(ui, |ui| theme::card(Colour::SLATE).show(ui, card));
        }
        let (colour, heading, text) = match &self.error {
            Some(error) => (Colour::CORAL, "Not loaded. The last good scene goes on.", error.clone()),
            None if self.warnings.is_empty() => return,
            None => {
                let warnings: Vec<_> = self.warnings.iter().map(ToString::to_string).collect();
                (Colour::AMBER, "Loaded, with warnings.", warnings.join("\n\n"))
            }
        };
        let card = |ui: &mut Ui| {
            ui.set_max_width(width);
            ui.colored_label(paint::colour(colour), heading);
            let text = |ui: &mut Ui| ui.add(Label::new(RichText::new(text).monospace()).wrap());
            ScrollArea::vertical().max_height(0.4 * area.height()).show(ui, text);
            ui.button("Close").clicked()
        };
        let shown = note(heading, Align2::CENTER_TOP).interactable(true);
        if shown.show(ui, |ui| theme::card(colour).show(ui, card)).inner.inner && self.error.take().is_none() {
            self.warnings.clear();
        }
    }
}
