//! Choosing files on a desktop. The system's own dialog would need GTK or a portal, which a Linux may lack.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use eframe::egui::{Button, Context, Id, Key, Label, Modal, ScrollArea, TextEdit, Ui};
use sinew_draw::Colour;

use crate::theme;

pub enum Answer {
    Pending,
    Cancelled,
    /// At least one.
    Chosen(Vec<PathBuf>),
}

#[derive(Default)]
pub struct Dialog {
    is_saving: bool,
    folder: PathBuf,
    /// Whether each is a file rather than a folder, and its name.
    entries: Vec<(bool, String)>,
    marked: BTreeSet<String>,
    /// A name, or a path from the folder.
    typed: String,
    /// The file that the user has been warned of replacing.
    doubted: Option<PathBuf>,
    has_shown: bool,
}

impl Dialog {
    pub fn to_open(folder: &Path) -> Self {
        let mut dialog = Self::default();
        dialog.enter(&Path::new(".").join(folder));
        dialog
    }

    pub fn to_save(folder: &Path, name: String) -> Self {
        Self { is_saving: true, typed: name, ..Self::to_open(folder) }
    }

    fn enter(&mut self, folder: &Path) {
        self.folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
        let entries = self.folder.read_dir().into_iter().flatten().flatten();
        let named = entries.filter_map(|entry| Some((!entry.path().is_dir(), entry.file_name().into_string().ok()?)));
        self.entries = named.filter(|(_, name)| !name.starts_with('.')).chain([(false, "..".into())]).collect();
        self.entries.sort();
        self.marked.clear();
    }

    pub fn show(&mut self, context: &Context) -> Answer {
        let modal = Modal::new(Id::unique("files")).frame(theme::card(Colour::SLATE));
        let shown = modal.show(context, |ui| self.contents(ui));
        if shown.should_close() { Answer::Cancelled } else { shown.inner }
    }

    fn contents(&mut self, ui: &mut Ui) -> Answer {
        let screen = ui.ctx().content_rect().size();
        ui.set_width((screen.x - 60.0).min(520.0));
        ui.label(if self.is_saving {
            "Save the scene"
        } else {
            "Open a scene or a level. Mark several files if it needs them."
        });
        ui.add(Label::new(self.folder.display().to_string()).truncate());
        let (height, row) = ((screen.y - 220.0).clamp(60.0, 340.0), ui.spacing().interact_size.y);
        let list = ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height);
        let mut is_done = list.show_rows(ui, row, self.entries.len(), |ui, rows| self.list(ui, rows)).inner;

        let field =
            ui.add(TextEdit::singleline(&mut self.typed).hint_text("name or path").desired_width(f32::INFINITY));
        if !std::mem::replace(&mut self.has_shown, true) {
            field.request_focus();
            let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
            let ends = [0, self.typed.chars().count()].map(eframe::egui::text::CCursor::new);
            state.cursor.set_char_range(Some(eframe::egui::text::CCursorRange::two(ends[0], ends[1])));
            state.store(ui.ctx(), field.id);
        }
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            field.request_focus();
            is_done = true;
        }
        let is_replacing = self.doubted == Some(self.typed_path());
        let verb = if is_replacing {
            "Replace"
        } else if self.is_saving {
            "Save"
        } else {
            "Open"
        };
        let buttons = ui.horizontal(|ui| {
            is_done |= ui.button(verb).clicked();
            let is_cancelled = ui.button("Cancel").clicked();
            ui.label(if is_replacing { "There is a file of this name." } else { "" });
            is_cancelled
        });
        match (buttons.inner, is_done) {
            (true, _) => Answer::Cancelled,
            (_, true) => self.confirm(),
            _ => Answer::Pending,
        }
    }

    /// Says whether a file was double-clicked.
    fn list(&mut self, ui: &mut Ui, rows: std::ops::Range<usize>) -> bool {
        for row in rows {
            let (is_file, name) = self.entries[row].clone();
            let label = if is_file { name.clone() } else { format!("{name}/") };
            let entry = ui.add(Button::selectable(self.marked.contains(&name), label).truncate());
            if !entry.clicked() {
                continue;
            } else if !is_file {
                self.enter(&self.folder.join(name));
            } else if self.is_saving {
                self.typed = name;
            } else if entry.double_clicked() || !self.marked.remove(&name) {
                self.marked.insert(name);
            }
            return is_file && entry.double_clicked();
        }
        false
    }

    fn typed_path(&self) -> PathBuf {
        let path = self.folder.join(self.typed.trim());
        let lacks_extension = self.is_saving && path.extension().is_none() && !path.is_dir();
        if lacks_extension { path.with_extension("toml") } else { path }
    }

    fn confirm(&mut self) -> Answer {
        let path = self.typed_path();
        if self.typed.trim().is_empty() {
            let marked: Vec<_> = self.marked.iter().map(|name| self.folder.join(name)).collect();
            return if marked.is_empty() { Answer::Pending } else { Answer::Chosen(marked) };
        } else if path.is_dir() {
            self.enter(&path);
            self.typed.clear();
        } else if !self.is_saving || !path.exists() || self.doubted.replace(path.clone()).as_ref() == Some(&path) {
            return Answer::Chosen(vec![path]);
        }
        Answer::Pending
    }
}
