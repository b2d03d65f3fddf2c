//! A crawler that is moved, copied or disabled along with other things.

use super::flight::Release;
use super::{CrawlerData, Disc, Flight, State};
use crate::dynamics::{BodyIndex, CrawlerId, Store};

impl CrawlerData {
    /// Lets go of its ground, and keeps its velocity and its thread.
    pub fn pick_up(&mut self, store: &mut Store) {
        if !matches!(self.state, State::Loose(_)) {
            self.release(store, Release::Deliberate);
        }
    }

    /// A loose crawler like this one, for a copy of its body.
    pub fn copy(&self, id: CrawlerId, body: BodyIndex, store: &mut Store) -> Self {
        let piece = store.pieces_of(body).next().expect("a circle is one piece");
        let (disc, state) = (Disc { body, piece, ..self.disc }, State::Loose(Flight::default()));
        let copy = Self { id, disc, state, silk: None, revision: store.ground_revision(), ..self.clone() };
        copy.set_loose(store, true);
        copy
    }
}
