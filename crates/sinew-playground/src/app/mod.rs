//! The three pages, and the bar that turns between them.

mod files;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use eframe::egui::{CentralPanel, Frame, Panel, RichText, Ui};
use sinew_draw::Colour;

use crate::document::{Document, Picked};
use crate::gallery::Gallery;
use crate::game::Arcade;
use crate::host::Host;
use crate::sandbox::Sandbox;
use crate::{paint, pointer, theme};

/// A longer frame, in seconds, slows the world down, so that catching up can't make the next frame longer still.
const LONGEST_FRAME: f32 = 1.0 / 15.0;
/// The key under which the game's stars are kept.
const STARS: &str = "stars";

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Sandbox,
    Gallery,
    Game,
}

pub struct App {
    page: Page,
    sandbox: Sandbox,
    gallery: Gallery,
    arcade: Arcade,
    host: Box<dyn Host>,
    picked: Picked,
    /// The document that the host was last given to keep.
    kept: Rc<Document>,
    /// Whether the host could not keep it, which the user is told once.
    is_unkept: bool,
    /// The document that the page's address links to.
    linked: Option<Rc<Document>>,
}

impl App {
    pub fn new(host: Box<dyn Host>, document: Document) -> Self {
        let (kept, arcade) = (Rc::new(document), Arcade::new(&host.recall(STARS).unwrap_or_default()));
        let (sandbox, (gallery, picked, is_unkept, linked)) = (Sandbox::new(kept.clone()), Default::default());
        Self { page: Page::Sandbox, sandbox, gallery, arcade, host, picked, kept, is_unkept, linked }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        pointer::note_menus(ui.ctx());
        theme::fit(ui);
        self.follow_news(ui.ctx());
        self.follow_file_keys(ui.ctx());
        let bar = |panel: Panel| panel.frame(theme::panel()).show_separator_line(false);
        bar(Panel::top("top")).show(ui, |ui| self.top_bar(ui));
        if self.page == Page::Sandbox {
            bar(Panel::bottom("bottom")).show(ui, |ui| ui.horizontal_wrapped(|ui| self.sandbox.time_bar(ui)));
            self.sandbox.side_panel(ui);
        }
        let (seconds, stars) = (ui.input(|input| input.stable_dt).min(LONGEST_FRAME), self.arcade.stars());
        CentralPanel::no_frame().frame(Frame::new().fill(theme::PANEL)).show(ui, |ui| match self.page {
            Page::Sandbox => self.sandbox.show(ui, seconds),
            Page::Game => self.arcade.show(ui, seconds),
            Page::Gallery => {
                if let Some(scene) = self.gallery.show(ui) {
                    self.open("open", Ok(Document::new(scene)));
                    ui.ctx().request_repaint();
                }
            }
        });
        if stars != self.arcade.stars() {
            self.host.remember(STARS, &self.arcade.stars());
        }
        // In the middle of a drag the document changes with every frame.
        if !ui.input(|input| input.pointer.any_down()) {
            self.keep();
        }
    }

    fn top_bar(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            // The web page has the name above the canvas.
            if !self.host.is_web() && !theme::is_narrow(ui) {
                ui.label(RichText::new("Sinew").size(19.0).color(paint::colour(Colour::AMBER)));
                ui.add_space(6.0);
            }
            for (page, name) in [(Page::Sandbox, "Scene"), (Page::Gallery, "Gallery"), (Page::Game, "Game")] {
                ui.selectable_value(&mut self.page, page, name);
            }
            if !theme::is_narrow(ui) {
                ui.separator();
            }
            ui.menu_button("File", |ui| self.file_menu(ui));
            if self.page == Page::Sandbox {
                self.sandbox.undo_buttons(ui);
            }
            if self.page == Page::Gallery {
                return;
            } else if ui.available_size_before_wrap().x < theme::TOOL_BAR {
                ui.end_row();
            } else {
                ui.separator();
            }
            match self.page {
                Page::Game => self.arcade.level_bar(ui),
                _ => self.sandbox.tool_bar(ui),
            }
        });
    }

    /// Drops all textures, which have gone with the graphics context.
    #[cfg(target_arch = "wasm32")]
    pub fn forget_graphics(&mut self) {
        self.gallery = Gallery::default();
        self.sandbox.forget_graphics();
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
