//! The buttons above and below the world.

use eframe::egui::{Button, PopupCloseBehavior, Slider, Ui, containers::menu};
use sinew_draw::Overlay;

use super::{Sandbox, Timings, tools::TOOLS};
use crate::theme;

const SPEEDS: [(f32, &str); 3] = [(1.0, "1×"), (0.25, "¼×"), (0.05, "1/20×")];
const OVERLAYS: [(Overlay, &str); 4] = [
    (Overlay::Contacts, "Contacts"),
    (Overlay::Joints, "Joints"),
    (Overlay::Tension, "Tension"),
    (Overlay::Sleep, "Sleep"),
];
/// The room for the time beside the slider, in points.
const CLOCK: f32 = 56.0;
/// With less room than this, in points, the slider takes a row of its own.
const SHORTEST_SLIDER: f32 = 120.0;

impl Sandbox {
    pub fn undo_buttons(&mut self, ui: &mut Ui) {
        let [undo, redo] = self.session.labels();
        let button = |ui: &mut Ui, verb: &str, label: Option<&str>, keys: &str| {
            let button = ui.add_enabled(label.is_some(), Button::new(verb));
            button.on_hover_text(format!("{verb} {} ({keys})", label.unwrap_or_default())).clicked()
        };
        if button(ui, "Undo", undo, "Ctrl+Z") {
            self.session.undo();
        }
        if button(ui, "Redo", redo, "Ctrl+Y") {
            self.session.redo();
        }
    }

    pub fn tool_bar(&mut self, ui: &mut Ui) {
        for entry in &TOOLS {
            let button = ui.add(Button::selectable(self.tools.chosen == entry.tool, entry.name));
            if button.on_hover_text(entry.key.symbol_or_name()).clicked() {
                self.choose(entry.tool);
            }
        }
    }

    pub fn time_bar(&mut self, ui: &mut Ui) {
        let play = Button::new(if self.session.paused { "Play" } else { "Pause" }).min_size([62.0, 0.0].into());
        self.session.paused ^= ui.add(play.selected(self.session.paused)).on_hover_text("Space").clicked();
        if ui.button("Step").on_hover_text("Full stop").clicked() {
            self.single_step();
        }
        if ui.button("Restart").on_hover_text("R").clicked() {
            self.restart();
        }
        let stay_open = menu::MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        if theme::is_narrow(ui) {
            self.view_buttons(ui);
            menu::MenuButton::new("More").config(stay_open).ui(ui, |ui| {
                ui.horizontal(|ui| self.speed_buttons(ui));
                self.gas_button(ui);
                self.overlay_menu(ui);
            });
        } else {
            self.speed_buttons(ui);
            ui.separator();
            self.gas_button(ui);
            menu::MenuButton::new("Overlays").config(stay_open).ui(ui, |ui| self.overlay_menu(ui));
            self.view_buttons(ui);
        }
        self.rewind_slider(ui);
    }

    fn speed_buttons(&mut self, ui: &mut Ui) {
        for (speed, name) in SPEEDS {
            ui.selectable_value(&mut self.speed, speed, name);
        }
    }

    fn gas_button(&mut self, ui: &mut Ui) {
        let gas = Button::new(if self.gas() == Some(false) { "Gas on" } else { "Gas off" });
        if ui.add_enabled(self.gas().is_some(), gas.min_size([70.0, 0.0].into())).on_hover_text("G").clicked() {
            self.toggle_gas();
        }
    }

    fn view_buttons(&mut self, ui: &mut Ui) {
        if ui.button("Fit").on_hover_text("F").clicked() {
            self.fit();
        }
    }

    fn overlay_menu(&mut self, ui: &mut Ui) {
        for (overlay, name) in OVERLAYS {
            let mut shown = self.overlays.contains(&overlay);
            if ui.checkbox(&mut shown, name).changed() {
                self.overlays.retain(|&other| other != overlay);
                self.overlays.extend(shown.then_some(overlay));
            }
        }
        let mut timed = self.timings.is_some();
        if ui.checkbox(&mut timed, "Time of each phase").changed() {
            self.timings = timed.then(Timings::default);
        }
    }

    /// It runs over the moments that are kept, so it also passes through changes that took no time.
    fn rewind_slider(&mut self, ui: &mut Ui) {
        if ui.available_size_before_wrap().x < SHORTEST_SLIDER + CLOCK {
            ui.end_row();
        }
        ui.spacing_mut().slider_width = (ui.available_size_before_wrap().x - CLOCK).max(SHORTEST_SLIDER);
        let (mut moment, last) = self.session.place();
        let slider = ui.add(Slider::new(&mut moment, 0..=last.max(1)).show_value(false).smart_aim(false));
        if slider.changed() || slider.drag_started() {
            self.session.seek(moment);
            self.session.paused = true;
        }
        slider.on_hover_text("Drag to rewind");
        ui.weak(format!("{:.1} s", self.session.stage.run.time()));
    }
}
