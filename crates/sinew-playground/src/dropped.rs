//! Files that are dropped on the window or the page.

use std::sync::mpsc::{Receiver, Sender, channel};

use eframe::egui::{Context, DroppedFileHandle};
use sinew_scene::Scene;

/// A scene, or why a file is none.
type Outcome = Result<Scene, String>;

/// A browser reads a file some frames after the drop, so scenes arrive by a channel.
pub struct Inbox {
    sender: Sender<Outcome>,
    receiver: Receiver<Outcome>,
}

impl Inbox {
    pub fn new() -> Self {
        let (sender, receiver) = channel();
        Self { sender, receiver }
    }

    /// Starts to read what was dropped in this frame, and gives what has been read.
    pub fn take(&self, context: &Context) -> Option<Outcome> {
        if let Some(file) = context.input(|input| input.raw.dropped_files.first().cloned()) {
            let (sender, context) = (self.sender.clone(), context.clone());
            read(file, move |outcome| {
                // It fails only if the playground has closed.
                let _ = sender.send(outcome);
                context.request_repaint();
            });
        }
        self.receiver.try_recv().ok()
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn read(file: DroppedFileHandle, deliver: impl FnOnce(Outcome)) {
    deliver(Scene::open(file.path()).map_err(|diagnostic| diagnostic.to_string()));
}

#[cfg(target_arch = "wasm32")]
fn read(file: DroppedFileHandle, deliver: impl FnOnce(Outcome) + 'static) {
    wasm_bindgen_futures::spawn_local(async move {
        let name = file.path().to_string_lossy();
        let bytes = file.bytes_async().await.map_err(|reason| format!("{name}: can't be read: {reason}"));
        deliver(bytes.and_then(|bytes| Scene::from_bytes(&name, &bytes).map_err(|diagnostic| diagnostic.to_string())));
    });
}
