//! The look of the panels, from the same palette as the pictures.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    self, Color32, Context, CornerRadius, FontId, Frame, Margin, Rect, Stroke, TextStyle, Theme, Ui, Visuals,
};
use sinew_draw::Colour;

use crate::paint::colour;

/// A shade darker than the world's background, so that the world is what stands out.
pub const PANEL: Color32 = Color32::from_rgb(0x10, 0x13, 0x21);
/// The radius of every corner, in points.
pub const CORNER: u8 = 7;
/// The room that the tools need to share a row with the menus, in points.
pub const TOOL_BAR: f32 = 680.0;
/// A phone is narrower than this, in points.
const NARROW: f32 = 640.0;
/// The colour of hints.
const MUTED: Colour = Colour::hex(0xb1b6c6);

pub fn apply(context: &Context) {
    context.set_theme(Theme::Dark);
    context.all_styles_mut(|style| {
        style.visuals = visuals();
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = egui::vec2(6.0, 6.0);
        // Large enough for a finger.
        style.spacing.button_padding = egui::vec2(10.0, 5.0);
        style.spacing.interact_size.y = 28.0;
        for (text, size) in [(TextStyle::Body, 14.0), (TextStyle::Button, 14.0), (TextStyle::Heading, 22.0)] {
            style.text_styles.insert(text, FontId::proportional(size));
        }
    });
}

pub fn panel() -> Frame {
    Frame::new().fill(PANEL).inner_margin(Margin::symmetric(12, 9))
}

/// A box that floats over the world.
pub fn card(edge: Colour) -> Frame {
    Frame::new().fill(PANEL).stroke(Stroke::new(2.0, colour(edge))).corner_radius(CORNER).inner_margin(14)
}

/// Writes a title in the top left corner of an area, with a line under it. Gives the height at which they end.
pub fn title(ui: &Ui, area: Rect, title: &str, line: &str) -> f32 {
    let lines = [(title, 17.0, Colour::CREAM), (line, 13.0, MUTED)];
    lines.into_iter().filter(|line| !line.0.is_empty()).fold(area.min.y + 8.0, |top, (text, size, ink)| {
        let mut job = LayoutJob::simple_singleline(text.into(), FontId::proportional(size), colour(ink));
        job.wrap = TextWrapping::truncate_at_width(area.width() - 28.0);
        let galley = ui.painter().layout_job(job);
        ui.painter().galley(egui::pos2(area.min.x + 14.0, top), galley.clone(), PANEL);
        top + galley.size().y + 2.0
    })
}

/// Writes a hint along the lower edge of an area. One that is `urgent` stands out.
pub fn hint(ui: &Ui, area: Rect, hint: &str, urgent: bool) {
    let (area, ink) = (area.shrink2(egui::vec2(14.0, 10.0)), if urgent { Colour::CREAM } else { MUTED });
    let font = FontId::proportional(if is_narrow(ui) { 13.0 } else { 14.0 });
    let galley = ui.painter().layout(hint.into(), font, colour(ink), area.width());
    let rect = Rect::from_min_size(area.left_bottom() - egui::vec2(0.0, galley.size().y), galley.size());
    let backing = if urgent { Colour::SLATE } else { Colour::NIGHT.faded(0.7) };
    ui.painter().rect_filled(rect.expand2(egui::vec2(7.0, 4.0)), CORNER, colour(backing));
    ui.painter().galley(rect.min, galley, PANEL);
}

/// Whether the window is as narrow as a phone.
pub fn is_narrow(context: &Context) -> bool {
    context.content_rect().width() < NARROW
}

/// Packs the buttons more tightly on a phone.
pub fn fit(ui: &mut Ui) {
    if is_narrow(ui) {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().item_spacing.x = 3.0;
    }
}

fn visuals() -> Visuals {
    let mut visuals = Visuals::dark();
    visuals.panel_fill = PANEL;
    visuals.extreme_bg_color = colour(Colour::NIGHT);
    visuals.window_fill = PANEL;
    visuals.window_stroke = Stroke::new(1.0, colour(Colour::SLATE));
    visuals.weak_text_color = Some(colour(Colour::STEEL));
    visuals.selection.bg_fill = colour(Colour::AMBER);
    visuals.selection.stroke = Stroke::new(1.0, PANEL);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;

    let widgets = &mut visuals.widgets;
    let (resting, lit) = (Colour::NIGHT.mix(Colour::SLATE, 0.5), Colour::SLATE.mix(Colour::STEEL, 0.2));
    for (widget, fill) in [
        (&mut widgets.noninteractive, resting),
        (&mut widgets.inactive, resting),
        (&mut widgets.hovered, lit),
        (&mut widgets.active, lit),
        (&mut widgets.open, lit),
    ] {
        widget.bg_fill = colour(fill);
        widget.weak_bg_fill = colour(fill);
        widget.bg_stroke = Stroke::NONE;
        widget.fg_stroke = Stroke::new(1.5, colour(Colour::CREAM));
        widget.corner_radius = CornerRadius::same(CORNER);
        widget.expansion = 0.0;
    }
    // It also marks what has the focus.
    widgets.active.bg_stroke = Stroke::new(1.5, colour(Colour::CREAM));
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, colour(Colour::SLATE));
    visuals
}
