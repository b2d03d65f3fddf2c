//! The page where the user builds a scene, runs it and meddles with it.

mod bars;
mod commands;
mod fields;
mod notes;
mod pad;
mod properties;
mod source;
mod steering;
pub mod tools;

use std::rc::Rc;

use eframe::egui::{Sense, Ui};
use sinew_draw::{Overlay, Picture};

use crate::document::{Document, Result};
use crate::keys;
use crate::notice::Notices;
use crate::paint::Canvas;
use crate::pointer::{Pointer, Touch};
use crate::stage::Session;
use crate::view::View;
use notes::Timings;
use pad::Pad;
use source::Source;
use tools::{Tool, Tools};

/// A scene of more [weight](crate::stage::Stage::weight) opens paused, so that the user can still leave it.
const HEAVY: usize = 5000;

pub struct Sandbox {
    pub session: Session,
    pub notices: Notices,
    pub tools: Tools,
    /// Simulated seconds in a real one.
    speed: f32,
    overlays: Vec<Overlay>,
    timings: Option<Timings>,
    /// The scene's text, while the user edits that.
    source: Option<Source>,
    /// Why the panel's last change was refused.
    refusal: Option<String>,
    pub view: View,
    pad: Pad,
    pointer: Pointer,
    canvas: Canvas,
}

impl Sandbox {
    pub fn new(document: Rc<Document>) -> Self {
        let (notices, tools, overlays, timings, source, refusal, pad, pointer, canvas) = Default::default();
        let (view, session) = (View::of(&document), Session::new(document));
        let speed = 1.0;
        let mut sandbox =
            Self { session, notices, tools, speed, overlays, timings, source, refusal, view, pad, pointer, canvas };
        sandbox.greet();
        sandbox
    }

    pub fn document(&self) -> &Rc<Document> {
        self.session.document()
    }

    /// The document, with what was added written where it now lies.
    pub fn settled(&mut self) -> Rc<Document> {
        self.session.settle();
        self.document().clone()
    }

    /// Turns to another scene, or shows why not and keeps this one.
    pub fn open(&mut self, label: &'static str, outcome: Result<Rc<Document>>) {
        match outcome {
            Ok(document) => {
                let stays_paused = self.session.paused && document.is_akin(self.document());
                self.session.open(label, document);
                self.greet();
                self.session.paused |= stays_paused;
            }
            Err(why) => self.notices.alarm("Not opened. The last good scene goes on.", why),
        }
    }

    /// Decides whether a scene that has just been opened runs, and shows its warnings.
    fn greet(&mut self) {
        let (stage, document) = (&self.session.stage, self.document().clone());
        let is_blank = stage.things().next().is_none();
        let is_work = document.is_edited() || self.tools.chosen == Tool::Select;
        self.session.paused = is_blank || is_work || stage.weight() > HEAVY;
        self.notices = Notices::default();
        if self.session.paused && !is_blank {
            self.notices.remark("The scene is at its start. Press Play to run it.");
        }
        let warnings = if is_blank { Vec::new() } else { document.scene().warnings() };
        if !warnings.is_empty() && !document.is_edited() {
            self.notices
                .warn("Opened, with warnings.", Vec::from_iter(warnings.iter().map(ToString::to_string)).join("\n\n"));
        }
    }

    /// With the Select tool the arrows move the selection.
    fn is_steerable(&self) -> bool {
        !self.session.paused && self.tools.chosen != Tool::Select && steering::spider(&self.session.stage).is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, seconds: f32) {
        self.follow_keys(ui.ctx());
        self.view.follow(&self.session.stage.document);
        // Unlike `Sense::drag()` it takes no focus, so Tab passes it by.
        let (area, painter) = ui.allocate_painter(ui.available_size(), Sense::DRAG);
        let is_steerable = self.is_steerable();
        self.pad.follow(&area, is_steerable);
        if !self.pad.is_held() {
            self.view.steer(ui, &area);
        }
        let camera = self.view.camera(area.rect);
        let touches = self.pointer.touches(&area, camera, |place| !self.pad.covers(place));
        if touches.iter().any(|touch| matches!(touch, Touch::Down(_))) {
            keys::reclaim(ui.ctx());
            self.notices.hush();
            self.refusal = None;
        }
        let shift = ui.input(|input| input.modifiers.shift);
        if let Err(why) = self.tools.apply(&touches, &mut self.session, camera.scale.recip(), shift) {
            self.notices.remark(why);
        }

        if !self.session.paused && self.source.is_none() {
            if is_steerable {
                steering::steer(&mut self.session.stage, ui.ctx(), &mut self.pad);
            }
            self.session.stage.run.world_mut().set_clock(notes::clock);
            self.session.advance(Some(seconds * self.speed));
        }

        let stage = &self.session.stage;
        let mut picture = Picture::new(stage.world(), camera, &stage.style);
        self.overlays.iter().for_each(|&overlay| picture.overlay(stage.world(), overlay));
        steering::draw(&mut picture, stage);
        notes::draw_script(&mut picture, stage);
        self.tools.draw(&mut picture, stage, seconds);
        self.canvas.paint(&painter, area.rect, &picture);
        self.pad.draw(&painter);
        self.show_notes(ui, area.rect, seconds);
        self.show_source(ui.ctx());

        // What an event has changed shows in the bars only a frame later.
        let is_stirred = ui.input(|input| !input.events.is_empty()) || self.notices.current_remark().is_some();
        if !self.session.paused || self.tools.is_animating() || is_stirred {
            ui.ctx().request_repaint();
        }
    }

    #[cfg(target_arch = "wasm32")]
    pub fn forget_graphics(&mut self) {
        (self.canvas, self.pointer, self.pad) = Default::default();
        self.session.stage.let_go();
    }
}
