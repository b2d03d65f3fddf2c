//! Editing the scene as text, for all that the tools and the panel have no control for.

use eframe::egui::{Context, Id, Key, Label, Modal, Modifiers, RichText, ScrollArea, TextEdit, Ui};
use sinew_draw::Colour;

use super::Sandbox;
use crate::stage::Stage;
use crate::{paint, theme};

/// A longer text, in bytes, takes too long to lay out.
const LONGEST: usize = 300_000;

pub struct Source {
    text: String,
    mistake: Option<String>,
}

impl Sandbox {
    pub fn edit_text(&mut self) {
        match self.settled().text() {
            Ok(text) if text.len() <= LONGEST => self.source = Some(Source { text, mistake: None }),
            Ok(_) => self.notices.remark("This scene is too long to edit here. Save it, and use a text editor."),
            Err(why) => self.notices.remark(why),
        }
    }

    pub(super) fn show_source(&mut self, context: &Context) {
        let Some(mut source) = self.source.take() else { return };
        let modal = Modal::new(Id::unique("source")).frame(theme::card(Colour::SLATE));
        let [apply, cancel] = modal.show(context, |ui| source.show(ui)).inner;
        let is_same = || self.document().text().as_ref() == Ok(&source.text);
        // Escape would throw away what was typed.
        if cancel || ((apply || context.input(|input| input.key_pressed(Key::Escape))) && is_same()) {
            return;
        } else if apply {
            match self.document().rewritten(&source.text) {
                Ok(document) => return self.session.commit("edit", Stage::new(document.into())),
                Err(mistake) => source.mistake = Some(mistake),
            }
        }
        self.source = Some(source);
    }
}

impl Source {
    /// Says whether it is to be applied, and whether it was cancelled.
    fn show(&mut self, ui: &mut Ui) -> [bool; 2] {
        let screen = ui.ctx().content_rect().size();
        ui.set_width((screen.x - 44.0).min(820.0));
        let is_entered = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Enter));
        let height = (screen.y - 110.0 - if self.mistake.is_some() { 150.0 } else { 0.0 }).max(60.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.add(TextEdit::multiline(&mut self.text).code_editor().desired_rows(12).desired_width(f32::INFINITY));
        });
        if let Some(mistake) = &self.mistake {
            ui.add(Label::new(RichText::new(mistake).monospace().color(paint::colour(Colour::CORAL))).wrap());
        }
        let buttons = |ui: &mut Ui| {
            [ui.button("Apply").on_hover_text("Ctrl+Enter").clicked() || is_entered, ui.button("Cancel").clicked()]
        };
        ui.horizontal(buttons).inner
    }
}
