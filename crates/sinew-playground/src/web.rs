//! The playground in a web page.

use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlCanvasElement};

use crate::app::App;
use crate::sandbox::Sandbox;

/// Runs when the page has loaded the module. The page's notice goes away, or says what went wrong.
#[wasm_bindgen(start)]
fn start() {
    wasm_bindgen_futures::spawn_local(async {
        let Some(document) = web_sys::window().and_then(|window| window.document()) else { return };
        let outcome = run(&document).await;
        let Some(notice) = document.get_element_by_id("notice") else { return };
        match outcome {
            Ok(()) => notice.remove(),
            Err(error) => {
                let reason = error.as_string().unwrap_or_else(|| format!("{error:?}"));
                notice.set_text_content(Some(&format!("The playground can't start: {reason}")));
            }
        }
    });
}

async fn run(document: &Document) -> Result<(), JsValue> {
    let canvas: HtmlCanvasElement = document.get_element_by_id("playground").ok_or("there is no canvas")?.dyn_into()?;
    let sandbox = Sandbox::showcase().map_err(|diagnostic| diagnostic.to_string())?;
    let create: eframe::AppCreator = Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, sandbox))));
    eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), create).await
}
