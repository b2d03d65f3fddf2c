//! A browser as the host, through `web/host.js`.

use std::cell::RefCell;
use std::rc::Rc;

use eframe::egui::Context;
use wasm_bindgen::prelude::*;

use super::{Host, News};
use crate::document::Document;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    fn recall(key: &str) -> Option<String>;
    fn remember(key: &str, value: &str) -> bool;
    #[wasm_bindgen(js_name = chooseFiles)]
    fn choose_files();
    fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = setLink)]
    fn set_link(fragment: Option<String>);
}

thread_local! {
    /// What has happened since the last frame, and the context to wake for it.
    static INBOX: RefCell<(Vec<News>, Option<Context>)> = RefCell::default();
}

pub fn post(news: News) {
    INBOX.with_borrow_mut(|(inbox, context)| {
        inbox.push(news);
        context.iter().for_each(Context::request_repaint);
    });
}

pub struct Browser;

impl Host for Browser {
    fn is_web(&self) -> bool {
        true
    }

    fn recall(&self, key: &str) -> Option<String> {
        recall(key)
    }

    fn remember(&mut self, key: &str, value: &str) -> bool {
        remember(key, value)
    }

    fn choose_files(&mut self, _: &Document) {
        choose_files();
    }

    fn save(&mut self, document: Rc<Document>, _: bool) {
        post(News::Saved(document.download().map(|(text, named)| {
            let name = document.file_name();
            download(&name, &text);
            match named.is_empty() {
                true => format!("Downloaded {name}."),
                false => format!("Downloaded {name}. Put it where it finds {}.", named.join(", ")),
            }
        })));
    }

    fn set_link(&mut self, fragment: Option<&str>) {
        set_link(fragment.map(Into::into));
    }

    fn poll(&mut self, context: &Context, _: &Document) -> Vec<News> {
        INBOX.replace((Vec::new(), Some(context.clone()))).0
    }
}
