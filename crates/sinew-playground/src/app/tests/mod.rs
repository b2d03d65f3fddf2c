//! The whole playground without a window: events go in, and what it draws and keeps is read back.

mod building;
mod keeping;
mod playing;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use eframe::egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, vec2};
use sinew::{Thing, Vec2, World};

use super::App;
use crate::document::{Document, File};
use crate::host::{Host, News};
use crate::theme;

const DESKTOP: [f32; 2] = [1200.0, 800.0];
const PHONE: [f32; 2] = [360.0, 620.0];
const FLOOR: &str =
    "view = [[-8, -1], [8, 9]]\nbody = [{ kind = \"static\", shapes = [{ box = [16, 1], at = [0, -0.5] }] }]\n";

#[derive(Default)]
struct Browser {
    storage: BTreeMap<String, String>,
    is_full: bool,
    link: Option<String>,
    download: String,
    news: Vec<News>,
}

impl Host for Rc<RefCell<Browser>> {
    fn is_web(&self) -> bool {
        true
    }

    fn recall(&self, key: &str) -> Option<String> {
        self.borrow().storage.get(key).cloned()
    }

    fn remember(&mut self, key: &str, value: &str) -> bool {
        let mut browser = self.borrow_mut();
        (!browser.is_full).then(|| browser.storage.insert(key.into(), value.into())).is_some()
    }

    fn choose_files(&mut self, _: &Document) {}

    fn save(&mut self, document: Rc<Document>, _: bool) {
        self.borrow_mut().download = document.download().unwrap().0;
        self.borrow_mut().news.push(News::Saved(Ok("Saved.".into())));
    }

    fn set_link(&mut self, fragment: Option<&str>) {
        self.borrow_mut().link = fragment.map(Into::into);
    }

    fn poll(&mut self, _: &Context, _: &Document) -> Vec<News> {
        std::mem::take(&mut self.borrow_mut().news)
    }
}

struct User {
    app: App,
    browser: Rc<RefCell<Browser>>,
    context: Context,
    size: [f32; 2],
    /// What the last frame drew.
    shapes: Vec<Shape>,
}

impl User {
    fn visiting(browser: Rc<RefCell<Browser>>, size: [f32; 2]) -> Self {
        let (app, context) = (App::resumed(Box::new(browser.clone())), Context::default());
        theme::apply(&context);
        let mut user = Self { app, browser, context, size, shapes: Vec::new() };
        user.idle();
        user
    }

    /// With a scene opened from a file, and running.
    fn with(text: &str, size: [f32; 2]) -> Self {
        let mut browser = Browser::default();
        browser.storage.insert("scene".into(), Document::empty().to_kept().unwrap());
        let mut user = Self::visiting(Rc::new(browser.into()), size);
        user.hear(News::Files(Ok(vec![File { name: "test.toml".into(), bytes: text.into(), path: None }])));
        user
    }

    /// With a scene paused at its start.
    fn designing(text: &str) -> Self {
        let mut user = Self::with(text, DESKTOP);
        user.keys(&[Key::Space, Key::R]);
        user
    }

    fn reloaded(self) -> Self {
        Self::visiting(self.browser, self.size)
    }

    fn frame(&mut self, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size.into()));
        let mut output =
            self.context.run_ui(RawInput { screen_rect, events, ..Default::default() }, |ui| self.app.show(ui));
        output.textures_delta.clear();
        self.shapes = output.shapes.into_iter().map(|clipped| clipped.shape).collect();
    }

    /// A menu or a card takes a frame to find its size.
    fn idle(&mut self) {
        (0..2).for_each(|_| self.frame(Vec::new()));
    }

    fn hear(&mut self, news: News) {
        self.browser.borrow_mut().news.push(news);
        self.idle();
    }

    /// Lets the world run, without the cost of drawing it.
    fn wait(&mut self, seconds: f32) {
        (0..(seconds * 60.0) as u32).for_each(|_| self.app.sandbox.session.advance(None));
        self.frame(Vec::new());
    }

    fn key_event(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
        Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.frame([true, false].map(|pressed| Self::key_event(key, pressed, modifiers)).into());
        self.idle();
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.chord(Modifiers::NONE, key));
    }

    fn control(&mut self, key: Key) {
        self.chord(Modifiers::COMMAND, key);
    }

    /// Each place is one event. The press is told twice, as a browser does for a finger.
    fn drag(&mut self, places: &[Pos2]) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![Event::PointerMoved(places[0]), button(places[0], true)]);
        self.frame(vec![button(places[0], true)]);
        places[1..].iter().for_each(|&place| self.frame(vec![Event::PointerMoved(place)]));
        self.frame(vec![button(places[places.len() - 1], false)]);
        self.idle();
    }

    fn stroke(&mut self, points: &[[f32; 2]]) {
        self.drag(&Vec::from_iter(points.iter().map(|&point| self.app.sandbox.view.place(point))));
    }

    fn use_tool(&mut self, name: &str, points: &[[f32; 2]]) {
        self.click(name);
        self.stroke(points);
    }

    /// Each text that is drawn, with its place and its number of rows.
    fn texts(&self) -> impl Iterator<Item = (&str, Rect, usize)> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text(text) => Some((text.galley.text(), text.visual_bounding_rect(), text.galley.rows.len())),
            _ => None,
        })
    }

    fn sees(&self, words: &str) -> bool {
        self.texts().any(|(text, ..)| text.contains(words))
    }

    fn find(&self, label: &str) -> Rect {
        let all = || Vec::from_iter(self.texts().map(|(text, ..)| text));
        self.texts().find(|&(text, ..)| text == label).unwrap_or_else(|| panic!("no {label} in {:?}", all())).1
    }

    fn click(&mut self, label: &str) {
        self.drag(&[self.find(label).center()]);
    }

    /// Drags the rewind slider to its left end, or to its right.
    fn slide(&mut self, to_end: bool) {
        let clock =
            self.texts().filter(|(text, ..)| text.ends_with(" s")).map(|text| text.1).max_by_key(|it| it.min.y as u32);
        let grab = clock.unwrap().left_center() - vec2(60.0, 0.0);
        self.drag(&[grab, Pos2::new(if to_end { self.size[0] } else { 0.0 }, grab.y)]);
    }

    fn world(&self) -> &World {
        self.app.sandbox.session.stage.world()
    }

    fn text(&self) -> String {
        self.app.sandbox.document().text().unwrap()
    }

    /// Bodies, ropes, soft bodies and crawlers.
    fn counts(&self) -> [usize; 4] {
        let world = self.world();
        [world.bodies().count(), world.ropes().count(), world.softs().count(), world.crawlers().count()]
    }

    fn position(&self, name: &str) -> Vec2 {
        let thing: Thing = self.app.sandbox.session.stage.run.thing(name).unwrap_or_else(|| panic!("{}", self.text()));
        self.world().bounds(thing).unwrap().centre()
    }
}
