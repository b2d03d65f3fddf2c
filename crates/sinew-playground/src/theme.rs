//! The look of the panels, from the same palette as the pictures.

use eframe::egui::{
    self, Color32, Context, CornerRadius, FontId, Frame, Margin, Rect, Stroke, TextStyle, Theme, Ui, Visuals,
};
use sinew_draw::Colour;

use crate::paint::colour;

/// A shade darker than the world's background, so that the world is what stands out.
pub const PANEL: Color32 = Color32::from_rgb(0x10, 0x13, 0x21);
/// The radius of every corner, in points.
pub const CORNER: u8 = 7;

pub fn apply(context: &Context) {
    context.set_theme(Theme::Dark);
    context.all_styles_mut(|style| {
        style.visuals = visuals();
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = egui::vec2(6.0, 6.0);
        // Large enough for a finger.
        style.spacing.button_padding = egui::vec2(10.0, 5.0);
        style.spacing.interact_size.y = 28.0;
        for (text, size) in [(TextStyle::Body, 14.0), (TextStyle::Button, 14.0), (TextStyle::Heading, 26.0)] {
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

/// Writes a title in the top left corner of an area, and a hint along its lower edge.
pub fn caption(ui: &Ui, area: Rect, title: &str, hint: &str) {
    let (area, painter) = (area.shrink2(egui::vec2(14.0, 8.0)), ui.painter());
    let text = |text: &str, size, ink| painter.layout(text.into(), FontId::proportional(size), ink, area.width());
    painter.galley(area.min, text(title, 17.0, colour(Colour::CREAM)), PANEL);
    let hint = text(hint, 14.0, colour(Colour::STEEL.mix(Colour::CREAM, 0.4)));
    painter.galley(area.left_bottom() - egui::vec2(0.0, hint.size().y), hint, PANEL);
}

fn visuals() -> Visuals {
    let mut visuals = Visuals::dark();
    visuals.panel_fill = PANEL;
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
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, colour(Colour::SLATE));
    visuals
}
