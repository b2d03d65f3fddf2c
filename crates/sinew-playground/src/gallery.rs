//! A card with a picture for every built-in scene.

use eframe::egui::{Context, CursorIcon, Frame, Label, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2};
use sinew::Aabb;
use sinew_draw::{Camera, Colour, Picture};
use sinew_scene::{Run, Scene};

use crate::paint::{self, Canvas};
use crate::view::{self, region_of};

/// The height of a card's picture, as a share of its width.
const ASPECT: f32 = 0.6;
/// The narrowest card, in points.
const CARD: f32 = 250.0;
/// The space between cards, in points.
const GAP: f32 = 16.0;
/// These come first: they show what other engines can't do.
const FIRST: [&str; 8] =
    ["showcase", "matchbox", "orb-web", "drum", "clay-crash", "tearing-sheet", "drops", "zip-line"];

#[derive(Default)]
pub struct Gallery {
    cards: Vec<Card>,
    /// How many of the built-in scenes have been read.
    read: usize,
}

struct Card {
    start: Run,
    region: Aabb,
    canvas: Canvas,
}

impl Gallery {
    /// Gives the scene that the user picked.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Scene> {
        self.read_one_more(ui.ctx());
        let grid = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            let room = ui.available_width() + GAP;
            let columns = (room / (CARD + GAP)).floor().max(1.0);
            let mut picked = None;
            for row in self.cards.chunks_mut(columns as usize) {
                ui.horizontal_top(|ui| {
                    for card in row {
                        if card.show(ui, (room / columns - GAP).floor()) {
                            picked = Some(card.start.scene().clone());
                        }
                    }
                });
            }
            picked
        };
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(ui, |ui| Frame::new().inner_margin(GAP).show(ui, grid))
            .inner
            .inner
    }

    /// One scene a frame, so that the page answers while it fills.
    fn read_one_more(&mut self, context: &Context) {
        let mut names: Vec<_> = Scene::gallery().collect();
        names.sort_by_key(|name| FIRST.iter().position(|first| first == name).unwrap_or(FIRST.len()));
        if let Some(name) = names.get(self.read) {
            self.read += 1;
            let card =
                |scene: Scene| Card { start: scene.start(), region: region_of(&scene), canvas: Canvas::default() };
            self.cards.extend(Scene::built_in(name).map(card));
            context.request_repaint();
        }
    }
}

impl Card {
    /// Says whether it was picked.
    fn show(&mut self, ui: &mut Ui, width: f32) -> bool {
        let size = vec2(width, (ASPECT * width).round());
        let (rect, card) = ui.allocate_exact_size(size + vec2(0.0, 26.0), Sense::click());
        if card.gained_focus() {
            ui.scroll_to_rect(rect.expand(GAP), None);
        }
        let area = Rect::from_min_size(rect.min, size);
        if ui.is_rect_visible(rect) {
            let (camera, scene) = (Camera::showing(self.region, view::size(area)), self.start.scene());
            self.canvas.paint(ui.painter(), area, &Picture::new(self.start.world(), camera, scene.style()));
            if card.has_focus() || card.hovered() {
                let ink = paint::colour(if card.has_focus() { Colour::AMBER } else { Colour::STEEL });
                ui.painter().rect_stroke(area, 2.0, Stroke::new(3.0, ink), StrokeKind::Outside);
            }
        }
        let caption = eframe::egui::UiBuilder::new().max_rect(rect.with_min_y(area.max.y + 3.0));
        ui.new_child(caption).add(Label::new(self.start.scene().title()).truncate());
        card.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }
}
