//! The File menu: opening, saving and linking a scene, and keeping it over a reload.

use std::rc::Rc;

use eframe::egui::{Button, Context, Key, Modifiers, Ui};

use super::{App, Page};
use crate::document::{Document, Result};
use crate::host::News;
use crate::theme;

/// The keys under which the host keeps the open scene, and the last one that was edited.
const SCENE: &str = "scene";
const WORK: &str = "work";

type Command = fn(&mut App);

impl App {
    /// Starts with the scene that was open last, or else with the showcase.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn resumed(host: Box<dyn crate::host::Host>) -> Self {
        let kept = host.recall(SCENE).and_then(|kept| Document::from_kept(&kept));
        let showcase = || sinew_scene::Scene::built_in("showcase").map_or_else(|_| Document::empty(), Document::new);
        Self::new(host, kept.unwrap_or_else(showcase))
    }

    pub(super) fn file_menu(&mut self, ui: &mut Ui) {
        let is_web = self.host.is_web();
        let entries: [(&str, &str, Command, bool); 8] = [
            ("New scene", "N", Self::start_afresh, true),
            ("Open files…", "Ctrl+O", Self::choose_files, true),
            ("Open my last work", "", Self::open_work, true),
            ("Save", "Ctrl+S", |app| app.save(false), true),
            ("Save as…", "Ctrl+Shift+S", |app| app.save(true), !is_web),
            ("Share a link…", "Ctrl+K", Self::share, is_web),
            ("Start from this moment", "M", |app| app.turn_to_sandbox().start_from_here(), true),
            ("Edit as text…", "T", |app| app.turn_to_sandbox().edit_text(), true),
        ];
        for (name, keys, command, _) in entries.into_iter().filter(|entry| entry.3) {
            if ui.add(Button::new(name).shortcut_text(if theme::is_narrow(ui) { "" } else { keys })).clicked() {
                command(self);
            }
        }
    }

    pub(super) fn follow_file_keys(&mut self, context: &Context) {
        let shortcuts: [(Modifiers, Key, Command); 4] = [
            (Modifiers::COMMAND | Modifiers::SHIFT, Key::S, |app| app.save(true)),
            (Modifiers::COMMAND, Key::S, |app| app.save(false)),
            (Modifiers::COMMAND, Key::O, Self::choose_files),
            (Modifiers::COMMAND, Key::K, Self::share),
        ];
        if context.memory(|memory| memory.top_modal_layer().is_some()) {
            return;
        }
        for (modifiers, key, command) in shortcuts {
            if context.input_mut(|input| input.consume_key(modifiers, key)) {
                command(self);
            }
        }
        if self.page == Page::Sandbox && crate::keys::presses(context, Key::N) > 0 {
            self.start_afresh();
        }
    }

    fn turn_to_sandbox(&mut self) -> &mut crate::sandbox::Sandbox {
        self.page = Page::Sandbox;
        &mut self.sandbox
    }

    pub(super) fn open(&mut self, label: &'static str, outcome: Result<Document>) {
        self.turn_to_sandbox().open(label, outcome.map(Rc::new));
    }

    fn start_afresh(&mut self) {
        self.turn_to_sandbox().start_afresh();
    }

    fn choose_files(&mut self) {
        self.host.choose_files(self.sandbox.document());
    }

    fn open_work(&mut self) {
        let work = self.host.recall(WORK).and_then(|kept| Document::from_kept(&kept));
        self.open("open", work.ok_or_else(|| "You have not changed any scene yet.".into()));
    }

    fn save(&mut self, ask: bool) {
        let document = self.turn_to_sandbox().settled();
        self.host.save(document, ask);
    }

    fn share(&mut self) {
        if !self.host.is_web() {
            return;
        }
        let document = self.turn_to_sandbox().settled();
        match document.to_link() {
            Ok(link) => {
                self.host.set_link(Some(&link));
                self.linked = Some(document);
            }
            Err(why) => self.sandbox.notices.alarm("No link was made.", why),
        }
    }

    fn follow_link(&mut self, fragment: &str) {
        // One's own link, after a reload, is the scene that is open.
        if self.sandbox.document().to_link().as_deref() != Ok(fragment) {
            let outcome = Document::from_link(fragment);
            if outcome.is_err() {
                self.host.set_link(None);
                return self.open("open", outcome);
            }
            self.open("open", outcome);
        }
        self.linked = Some(self.sandbox.document().clone());
    }

    pub(super) fn follow_news(&mut self, context: &Context) {
        for news in self.host.poll(context, self.sandbox.document()) {
            match news {
                News::Files(files) => {
                    let outcome = files.and_then(|files| self.picked.open(files));
                    self.open("open", outcome);
                }
                News::Link(fragment) => self.follow_link(&fragment),
                News::Changed(outcome) => self.sandbox.open("reload", outcome),
                News::Saved(Ok(words)) => self.sandbox.tell_saved(words),
                News::Saved(Err(why)) => self.sandbox.notices.alarm("Not saved.", why),
            }
        }
    }

    /// Has the host keep the document, if it has changed.
    pub(super) fn keep(&mut self) {
        let document = self.sandbox.document().clone();
        if self.linked.take_if(|linked| !Rc::ptr_eq(linked, &document)).is_some() {
            self.host.set_link(None);
        }
        if Rc::ptr_eq(&std::mem::replace(&mut self.kept, document.clone()), &document) {
            return;
        }
        let mut keys = [(SCENE, self.host.is_web()), (WORK, document.is_edited())].into_iter().filter(|key| key.1);
        let mut kept = None;
        let is_kept = keys.all(|(key, _)| {
            kept.get_or_insert_with(|| document.to_kept()).as_ref().is_some_and(|kept| self.host.remember(key, kept))
        });
        if !std::mem::replace(&mut self.is_unkept, !is_kept) && !is_kept && self.host.is_web() {
            let why = "The browser's storage is full or turned off. Save the scene to keep it.";
            self.sandbox.notices.warn("This scene won't survive a reload.", why.into());
        }
    }
}
