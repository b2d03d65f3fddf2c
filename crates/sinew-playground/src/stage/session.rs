//! The present stage, its past, and the steps to undo and redo.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use eframe::egui::Id;

use super::Stage;
use super::history::{History, MOST_WEIGHT};
use crate::document::Document;

const MOST_UNDOS: usize = 200;

/// What was there before something was done.
struct Entry {
    /// What was done, as in "Undo restart".
    label: &'static str,
    stage: Stage,
    paused: bool,
}

pub struct Session {
    /// Change it directly only for what is not to be undone, such as the selection or the hand's place.
    pub stage: Stage,
    pub paused: bool,
    history: History,
    /// That of the run before, which undoing a restart brings back.
    shelved: History,
    undos: VecDeque<Entry>,
    redos: Vec<Entry>,
    /// That of the last change, if more of it may follow.
    gesture: Option<Id>,
}

impl Session {
    pub fn new(document: Rc<Document>) -> Self {
        let (paused, history, shelved, undos, redos, gesture) = Default::default();
        let mut session = Self { stage: Stage::new(document), paused, history, shelved, undos, redos, gesture };
        session.history.mark(&session.stage);
        session
    }

    /// The document as it was last changed. Looking at the past does not change it.
    pub fn document(&self) -> &Rc<Document> {
        &self.history.future().unwrap_or(&self.stage).document
    }

    /// Goes on with another stage, as a step that can be undone.
    pub fn commit(&mut self, label: &'static str, next: Stage) {
        self.leave_future();
        self.remember(label, self.stage.still());
        self.history.mark(&self.stage);
        self.turn_to(next);
    }

    /// The same, but all changes in a row with one `gesture` are one step.
    pub fn commit_part(&mut self, label: &'static str, gesture: Id, next: Stage) {
        if self.gesture == Some(gesture) {
            self.turn_to(next);
        } else {
            self.commit(label, next);
        }
        self.gesture = Some(gesture);
    }

    fn remember(&mut self, label: &'static str, stage: Stage) {
        let room = (MOST_WEIGHT / stage.weight().max(1)).clamp(4, MOST_UNDOS);
        self.undos.push_back(Entry { label, stage, paused: self.paused });
        self.undos.drain(..self.undos.len().saturating_sub(room));
        self.redos.clear();
    }

    fn turn_to(&mut self, stage: Stage) {
        if !self.history.is_of(&stage) {
            let shelved = mem::replace(&mut self.shelved, mem::take(&mut self.history));
            self.history = if shelved.is_of(&stage) { shelved } else { History::default() };
        }
        self.history.mark(&stage);
        (self.stage, self.gesture) = (stage, None);
    }

    /// Drops what comes after a rewind. If the user did anything in that, it stays within reach of undo.
    fn leave_future(&mut self) {
        if let Some(future) = self.history.future() {
            if future.changes != self.stage.changes {
                self.remember("rewind", future.clone());
            }
            self.history.mark(&self.stage);
        }
    }

    /// What undo would take back, and what redo would do.
    pub fn labels(&self) -> [Option<&'static str>; 2] {
        [self.undos.back(), self.redos.last()].map(|entry| Some(entry?.label))
    }

    pub fn undo(&mut self) {
        let left = self.undos.pop_back().map(|entry| self.swap(entry));
        self.redos.extend(left);
    }

    pub fn redo(&mut self) {
        let left = self.redos.pop().map(|entry| self.swap(entry));
        self.undos.extend(left);
    }

    fn swap(&mut self, Entry { label, stage, paused }: Entry) -> Entry {
        self.seek(usize::MAX);
        let left = Entry { label, stage: self.stage.still(), paused: self.paused };
        self.paused |= paused;
        self.turn_to(stage);
        left
    }

    pub fn open(&mut self, label: &'static str, document: Rc<Document>) {
        self.seek(usize::MAX);
        self.commit(label, Stage::new(document));
    }

    pub fn restart(&mut self) {
        self.seek(usize::MAX);
        if !self.stage.is_at_start() {
            self.commit("restart", self.stage.restarted());
        }
    }

    /// Pauses at the start, with what was added where it now lies. Says whether that took a restart.
    pub fn stop_at_start(&mut self) -> bool {
        self.settle();
        let has_run = !self.stage.is_at_start();
        self.paused = true;
        self.restart();
        has_run
    }

    /// Writes what was added into the document as it now lies.
    pub fn settle(&mut self) {
        self.seek(usize::MAX);
        if let Some(next) = self.stage.settled() {
            self.turn_to(next);
        }
    }

    /// The index of the moment that is shown, and that of the newest.
    pub fn place(&self) -> (usize, usize) {
        self.history.place()
    }

    /// Shows a moment of the past, or for too great an index the newest.
    pub fn seek(&mut self, index: usize) {
        if index < self.place().1 || self.history.future().is_some() {
            (self.stage, self.gesture) = (self.history.seek(index, &self.stage), None);
        }
    }

    /// Lets time pass: so many seconds, or else one step.
    pub fn advance(&mut self, seconds: Option<f32>) {
        self.leave_future();
        match seconds {
            Some(seconds) => _ = self.stage.run.advance(seconds),
            None => self.stage.run.step(),
        }
        self.history.record(&self.stage);
    }
}
