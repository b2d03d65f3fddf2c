//! The playground in a web page: what `web/page.js` calls.

use std::cell::RefCell;
use std::rc::Rc;

use eframe::WebRunner;
use eframe::egui::{Color32, ColorImage, FontFamily, GlyphBitmap, GlyphRasterizer, RasterizedGlyph, Ui, Vec2};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::app::App;
use crate::document::File;
use crate::host::News;
use crate::host::browser::{Browser, post};
use crate::theme;

/// It outlives any one canvas, so nothing is lost with a WebGL context.
#[wasm_bindgen]
#[expect(missing_debug_implementations, reason = "only JavaScript holds it")]
pub struct Playground {
    app: Rc<RefCell<App>>,
    runner: WebRunner,
    files: Vec<File>,
}

struct Shared(Rc<RefCell<App>>);

impl eframe::App for Shared {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.0.borrow_mut().show(ui);
    }
}

/// The page loads no font: eframe has the browser draw each letter. It leaves out only white space.
fn blanks() -> GlyphRasterizer {
    GlyphRasterizer::new("blanks", |request| {
        let ems = if *request.family == FontFamily::Monospace { 0.6 } else { 0.3 };
        let advance_px = ems * request.font_size_px * if request.cluster == "\t" { 4.0 } else { 1.0 };
        let image = ColorImage::filled([1, 1], Color32::TRANSPARENT);
        let bitmap = GlyphBitmap { image, offset_px: Vec2::ZERO, is_color: false };
        request.cluster.trim().is_empty().then_some(RasterizedGlyph { bitmap, advance_px })
    })
}

#[wasm_bindgen]
impl Playground {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let runner = WebRunner::new();
        Self { app: Rc::new(App::resumed(Box::new(Browser)).into()), runner, files: Vec::new() }
    }

    /// Draws on this canvas from now on. Gives a promise, which fails without WebGL.
    pub fn start(&self, canvas: HtmlCanvasElement) -> JsValue {
        let (app, runner) = (self.app.clone(), self.runner.clone());
        app.borrow_mut().forget_graphics();
        let create: eframe::AppCreator = Box::new(|creation| {
            theme::apply(&creation.egui_ctx);
            creation.egui_ctx.add_glyph_rasterizer(blanks());
            Ok(Box::new(Shared(app)))
        });
        let started = async move { runner.start(canvas, Default::default(), create).await.map(|()| JsValue::NULL) };
        wasm_bindgen_futures::future_to_promise(started).into()
    }

    pub fn stop(&self) {
        self.runner.destroy();
    }

    /// Takes one of the files that `openFiles` is to open.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push(File { name, bytes, path: None });
    }

    /// Opens them, unless there is a reason why one could not be read.
    #[wasm_bindgen(js_name = openFiles)]
    pub fn open_files(&mut self, failure: Option<String>) {
        post(News::Files(failure.map_or(Ok(std::mem::take(&mut self.files)), Err)));
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&self, fragment: String) {
        post(News::Link(fragment));
    }
}
