//! The buttons above and below the world.

use eframe::egui::{Button, PopupCloseBehavior, Slider, Ui, containers::menu};
use sinew_draw::Overlay;

use super::{Sandbox, Timings, tools::TOOLS};

const SPEEDS: [(f32, &str); 3] = [(1.0, "1×"), (0.25, "¼×"), (0.05, "1/20×")];
const OVERLAYS: [(Overlay, &str); 4] = [
    (Overlay::Contacts, "Contacts"),
    (Overlay::Joints, "Joints"),
    (Overlay::Tension, "Tension"),
    (Overlay::Sleep, "Sleep"),
];
/// The room for the time beside the slider, in points.
const CLOCK: f32 = 64.0;
/// With less room than this, in points, the slider takes a row of its own.
const SHORTEST_SLIDER: f32 = 120.0;

impl Sandbox {
    pub fn tool_bar(&mut self, ui: &mut Ui) {
        for tool in &TOOLS {
            ui.selectable_value(&mut self.tools.chosen, tool.tool, tool.name).on_hover_text(tool.key.symbol_or_name());
        }
    }

    pub fn time_bar(&mut self, ui: &mut Ui) {
        let play = Button::new(if self.paused { "Play" } else { "Pause" }).min_size([62.0, 0.0].into());
        self.paused ^= ui.add(play).on_hover_text("Space").clicked();
        if ui.button("Step").on_hover_text("Full stop").clicked() {
            self.single_step();
        }
        if ui.button("Restart").on_hover_text("R").clicked() {
            self.restart();
        }
        for (speed, name) in SPEEDS {
            ui.selectable_value(&mut self.speed, speed, name);
        }
        ui.separator();
        let gas =
            Button::new(if self.gas() == Some(false) { "Gas on" } else { "Gas off" }).min_size([70.0, 0.0].into());
        if ui.add_enabled(self.gas().is_some(), gas).on_hover_text("G").clicked() {
            self.toggle_gas();
        }
        let stay_open = menu::MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        menu::MenuButton::new("Overlays").config(stay_open).ui(ui, |ui| self.overlay_menu(ui));
        if ui.button("Fit").on_hover_text("F").clicked() {
            self.fit();
        }
        self.rewind_slider(ui);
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

    fn rewind_slider(&mut self, ui: &mut Ui) {
        if ui.available_size_before_wrap().x < SHORTEST_SLIDER + CLOCK {
            ui.end_row();
        }
        ui.spacing_mut().slider_width = (ui.available_size_before_wrap().x - CLOCK).max(SHORTEST_SLIDER);
        let span = self.history.span();
        let mut step = self.run.steps().clamp(*span.start(), *span.end());
        let slider = ui.add(Slider::new(&mut step, span).show_value(false).smart_aim(false));
        if slider.changed() || slider.drag_started() {
            self.rewind(step);
        }
        slider.on_hover_text("Drag to rewind");
        ui.weak(format!("{:.1} s", self.run.time()));
    }
}
