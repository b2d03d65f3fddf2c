//! A card with a picture for every built-in scene.

use eframe::egui::{
    Align, ColorImage, Context, CursorIcon, Frame, Image, Label, Layout, ScrollArea, Sense, TextureHandle,
    TextureOptions, Ui, vec2,
};
use sinew_draw::{Camera, Picture};
use sinew_scene::Scene;

use crate::theme;
use crate::view::region_of;

/// The size of a card's picture in pixels: twice its size on the screen, for dense displays.
const THUMBNAIL: [u32; 2] = [560, 340];
/// The narrowest card, in points.
const CARD: f32 = 250.0;
/// The space between cards, in points.
const GAP: f32 = 16.0;

#[derive(Default)]
pub struct Gallery {
    cards: Vec<Card>,
    /// How many of the built-in scenes have been read.
    read: usize,
}

struct Card {
    scene: Scene,
    thumbnail: TextureHandle,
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
            for row in self.cards.chunks(columns as usize) {
                ui.horizontal_top(|ui| {
                    for card in row {
                        if card.show(ui, room / columns - GAP) {
                            picked = Some(card.scene.clone());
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

    /// One scene a frame, so that the page answers while it fills. The showcase comes first.
    fn read_one_more(&mut self, context: &Context) {
        let mut names: Vec<_> = Scene::gallery().collect();
        names.sort_by_key(|&name| name != "showcase");
        if let Some(name) = names.get(self.read) {
            self.read += 1;
            self.cards.extend(Card::new(name, context));
            context.request_repaint();
        }
    }
}

impl Card {
    fn new(name: &str, context: &Context) -> Option<Self> {
        let scene = Scene::built_in(name).ok()?;
        let picture = Picture::new(scene.start().world(), Camera::showing(region_of(&scene), THUMBNAIL), scene.style());
        let image = ColorImage::from_rgba_unmultiplied(THUMBNAIL.map(|side| side as usize), &picture.to_rgba().ok()?);
        Some(Self { scene, thumbnail: context.load_texture(name, image, TextureOptions::LINEAR) })
    }

    /// Says whether it was clicked.
    fn show(&self, ui: &mut Ui, width: f32) -> bool {
        let size = self.thumbnail.resolution_vec2() * width / self.thumbnail.resolution_vec2().x;
        let card = ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            ui.add(Image::new((self.thumbnail.id(), size)).corner_radius(theme::CORNER));
            ui.add(Label::new(self.scene.title()).truncate());
        });
        let area = ui.interact(card.response.rect, ui.scope_id().with(self.thumbnail.id()), Sense::click());
        area.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }
}
