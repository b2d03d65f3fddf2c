//! The three pages, and the bar that turns between them.

use eframe::egui::{CentralPanel, Context, Frame, Panel, RichText, Ui};
use sinew_draw::Colour;

use crate::dropped::Inbox;
use crate::gallery::Gallery;
use crate::game::Arcade;
use crate::sandbox::Sandbox;
use crate::{paint, theme};

/// A longer frame, in seconds, slows the world down, so that catching up can't make the next frame longer still.
const LONGEST_FRAME: f32 = 1.0 / 15.0;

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
    inbox: Inbox,
}

impl App {
    pub fn new(context: &Context, sandbox: Sandbox) -> Self {
        theme::apply(context);
        Self { page: Page::Sandbox, sandbox, gallery: Gallery::default(), arcade: Arcade::new(), inbox: Inbox::new() }
    }

    fn top_bar(&mut self, ui: &mut Ui) {
        ui.label(RichText::new("Sinew").size(19.0).color(paint::colour(Colour::AMBER)));
        ui.add_space(6.0);
        for (page, name) in [(Page::Sandbox, "Play"), (Page::Gallery, "Gallery"), (Page::Game, "Game")] {
            ui.selectable_value(&mut self.page, page, name);
        }
        ui.separator();
        match self.page {
            Page::Sandbox => self.sandbox.tool_bar(ui),
            Page::Gallery => {
                ui.weak("Pick a scene, or drop a scene or a level file here.");
            }
            Page::Game => self.arcade.level_bar(ui),
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if let Some(outcome) = self.inbox.take(ui.ctx()) {
            self.sandbox.load(outcome);
            self.page = Page::Sandbox;
        }
        let bar = |panel: Panel| panel.frame(theme::panel()).show_separator_line(false);
        bar(Panel::top("top")).show(ui, |ui| ui.horizontal_wrapped(|ui| self.top_bar(ui)));
        if self.page == Page::Sandbox {
            bar(Panel::bottom("bottom")).show(ui, |ui| ui.horizontal_wrapped(|ui| self.sandbox.time_bar(ui)));
        }
        let seconds = ui.input(|input| input.stable_dt).min(LONGEST_FRAME);
        CentralPanel::no_frame().frame(Frame::new().fill(theme::PANEL)).show(ui, |ui| match self.page {
            Page::Sandbox => self.sandbox.show(ui, seconds),
            Page::Game => self.arcade.show(ui, seconds),
            Page::Gallery => {
                if let Some(scene) = self.gallery.show(ui) {
                    self.sandbox.load(Ok(scene));
                    self.page = Page::Sandbox;
                    ui.ctx().request_repaint();
                }
            }
        });
    }
}
