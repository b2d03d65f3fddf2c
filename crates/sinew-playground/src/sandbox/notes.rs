//! What is written over the world: the title, the script, a hint, the tool's options and the timings.

use std::sync::LazyLock;
use std::time::Duration;

use eframe::egui::{Align2, Area, Grid, Id, Rect, Ui, vec2};
use kurbo::Line;
use sinew::Profile;
use sinew_draw::{Colour, Picture};
use web_time::Instant;

use super::Sandbox;
use super::tools::Tool;
use crate::paint::point;
use crate::stage::Stage;
use crate::theme;

/// The share of each frame in the running means, so that they can be read.
const SMOOTHING: f32 = 0.05;

/// For how many seconds an action of the script shows after it is done.
const AFTERGLOW: f32 = 0.6;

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
    pub(super) fn show_notes(&mut self, ui: &Ui, area: Rect, seconds: f32) {
        let stage = &self.session.stage;
        let mut hint = self.tools.hint().to_owned();
        if matches!(self.tools.chosen, Tool::Hand | Tool::Spider) && self.is_steerable() {
            hint += if self.pad.is_shown() {
                " The stick steers a spider."
            } else {
                " Arrow keys steer a spider, and J jumps."
            };
        }
        let remark = self.notices.current_remark();
        theme::hint(ui, area, remark.unwrap_or(&hint), remark.is_some());
        let below = theme::title(ui, area, stage.document.scene().title(), &script_line(stage));

        if matches!(self.tools.chosen, Tool::Joint | Tool::Jelly) {
            let place = Area::new(Id::unique(("options", self.tools.chosen as u8))).constrain_to(area);
            let strip = |ui: &mut Ui| {
                ui.set_max_width(area.width() - 28.0);
                ui.horizontal_wrapped(|ui| self.tools.options(ui));
            };
            let frame = theme::panel().inner_margin(4).corner_radius(theme::CORNER);
            place.fixed_pos([area.min.x + 10.0, below + 6.0]).show(ui, |ui| frame.show(ui, strip));
        }
        if let Some(timings) = &mut self.timings {
            let card = |ui: &mut Ui| timings.show(ui, stage.world().profile());
            let place = Area::new(Id::unique("timings")).constrain_to(area.shrink(10.0)).interactable(false);
            place.anchor(Align2::RIGHT_TOP, vec2(0.0, 0.0)).show(ui, |ui| theme::card(Colour::SLATE).show(ui, card));
        }
        self.notices.show(ui, area, seconds);
    }
}

/// Says that a scene is scripted, and what its script has just done or does next.
fn script_line(stage: &Stage) -> String {
    let (script, now) = (stage.document.script(), stage.run.time() as f32);
    match script.iter().find(|cue| cue.time + AFTERGLOW > now) {
        Some(cue) => format!("Scripted: {} at {} s", cue.words, cue.time),
        None if script.is_empty() => String::new(),
        None => "Scripted: all done".into(),
    }
}

/// Shows the blade of a scripted cut, as it would the user's.
pub fn draw_script(picture: &mut Picture, stage: &Stage) {
    for cue in stage.document.script() {
        let age = (stage.run.time() as f32 - cue.time) / AFTERGLOW;
        if let ([from, to], true) = (&cue.blade[..], 0.0 < age && age < 1.0) {
            let width = 4.0 * (1.0 - age) * picture.pixel();
            picture.stroke(Line::new(point(*from), point(*to)), width, Colour::CREAM.faded(1.0 - age));
        }
    }
}
