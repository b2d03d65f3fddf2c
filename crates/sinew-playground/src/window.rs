//! The playground in a desktop window.

use std::path::Path;
use std::{env, fmt};

use eframe::egui::ViewportBuilder;
use sinew_scene::{Diagnostic, Scene};

use crate::app::App;
use crate::document::Document;
use crate::host::desktop::Desktop;
use crate::theme;

/// Why the playground could not open.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The scene can't be read, or has a mistake.
    Scene(Diagnostic),
    /// There is no screen to open a window on.
    NoDisplay,
    /// The window system or OpenGL refused, for this reason.
    Window(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const INSTEAD: &str = "To see a scene without a window: sinew run SCENE -o picture.gif";
        match self {
            Self::Scene(diagnostic) => diagnostic.fmt(f),
            Self::NoDisplay => write!(f, "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set\n{INSTEAD}"),
            Self::Window(reason) => write!(f, "can't open a window on the display: {reason}\n{INSTEAD}"),
        }
    }
}

impl std::error::Error for Error {}

/// Opens the playground, and returns when its window is closed. Call it once, from the main thread.
///
/// `scene` is a scene file, a level file or the name of a scene in the gallery. Without one it shows the showcase.
///
/// # Errors
/// If the scene has a mistake, or no window can be opened.
pub fn play(scene: Option<&Path>) -> Result<(), Error> {
    play_scene(&scene.map_or_else(|| Scene::built_in("showcase"), Scene::open).map_err(Error::Scene)?)
}

/// The same as [`play`], for a scene that has been read.
///
/// # Errors
/// If no window can be opened.
pub fn play_scene(scene: &Scene) -> Result<(), Error> {
    if !has_display() {
        return Err(Error::NoDisplay);
    }
    let viewport = ViewportBuilder::default().with_inner_size([1200.0, 800.0]).with_min_inner_size([360.0, 360.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        theme::apply(&creation.egui_ctx);
        Ok(Box::new(App::new(Box::new(Desktop::default()), Document::new(scene.clone()))))
    });
    eframe::run_native("Sinew", options, create).map_err(|error| Error::Window(reason(&error)))
}

fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// The cause alone: winit starts its messages with the place in its own source.
fn reason(error: &eframe::Error) -> String {
    let message = error.to_string();
    let after_place = message.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    after_place.map_or(&*message, |(_, cause)| cause).to_owned()
}
