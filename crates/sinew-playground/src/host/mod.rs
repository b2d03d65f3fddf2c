//! What the playground asks of the desktop or the browser that it runs in.

#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod dialog;
#[cfg(not(target_arch = "wasm32"))]
mod watch;

use std::rc::Rc;

use eframe::egui::Context;

use crate::document::{Document, File, Result};

pub enum News {
    /// The user has picked or dropped these.
    Files(Result<Vec<File>>),
    /// The page's address now ends in this, after its `#`.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "a window has no address"))]
    Link(String),
    /// Another program has written the open scene's files.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser can't watch files"))]
    Changed(Result<Rc<Document>>),
    /// How a save went, in words.
    Saved(Result<String>),
}

/// What takes time, or the user's answer, comes back as [`News`].
pub trait Host {
    fn is_web(&self) -> bool;

    /// What was kept under a key, also by an earlier visit.
    fn recall(&self, key: &str) -> Option<String>;

    /// Says whether it could be kept.
    fn remember(&mut self, key: &str, value: &str) -> bool;

    fn choose_files(&mut self, open: &Document);

    /// With `ask`, under a name that the user gives even if it has one.
    fn save(&mut self, document: Rc<Document>, ask: bool);

    /// Puts this after the `#` of the page's address and offers that to the user, or takes it away.
    fn set_link(&mut self, _fragment: Option<&str>) {}

    /// Called in every frame, with the open document.
    fn poll(&mut self, context: &Context, open: &Document) -> Vec<News>;
}
