//! Crawlers: discs that walk on anything.
//!
//! The centre of a disc that touches the ground lies on the ground's outline grown by the radius, which is made of
//! lines and arcs. A crawler traces that offset curve, its [`Track`], and each step moves it a *stride* along the
//! track, across however many corners there are. So it neither slows in a hollow nor leaves a crest.
//!
//! Alone on static ground it *glides*: it is simply put where its stride ends. Anywhere else a *grip* takes it there: a
//! joint that holds it on the chord of its stride and drives it along the chord with a limited force. So the ground
//! feels its weight and its push, and whatever is in the way can stop it.
//!
//! A *rider* has a third way to go: with its centre on a rope, whose knots are the junctions of its path.

mod board;
mod contacts;
mod control;
mod def;
mod escape;
mod flight;
mod gait;
mod grip;
mod hold;
mod ride;
mod route;
mod silk;
mod step;
mod strands;
mod stretch;
mod surface;
mod terrain;
mod track;
mod transplant;
mod view;
mod view_mut;
mod walk;

pub(crate) use board::Departure;
pub(crate) use control::{Command, Control};
pub use def::CrawlerDef;
pub(crate) use def::MAX_LEGS;
pub(crate) use flight::Flight;
pub use gait::Foothold;
pub(crate) use ride::Ride;
pub(crate) use silk::{Silk, is_mooring};
pub(crate) use step::CrawlerStep;
pub(crate) use stretch::Stretch;
pub(crate) use surface::{Spot, SurfaceKey};
use terrain::Terrain;
pub(crate) use track::{End, Section, Track};
pub use view::Crawler;
pub use view_mut::CrawlerMut;
pub(crate) use walk::{Attachment, Stride};

use crate::dynamics::{BodyIndex, CrawlerId, CrawlerIndex, Indexed, PieceIndex, Store};
use crate::math::{DVec2, Real, Vec2};
use crate::reuse::clone_reusing;

/// The fraction of its radius by which a crawler must be inside a new wall to be lifted out. Less is left to contacts.
const BURIED: f64 = 0.25;

/// A crawler's body, and what that can hold on to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Disc {
    /// The rigid body, and its one piece.
    pub body: BodyIndex,
    pub piece: PieceIndex,
    pub radius: f32,
    /// The layers that it can't hold.
    pub slippery: u32,
    /// The cosine of the steepest slope that it can hold, if there is a limit.
    pub slope_cosine: Option<f32>,
    pub rides_ropes: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum State {
    Attached(Attachment),
    Loose(Flight),
    Riding(Ride),
}

#[derive(Debug)]
pub(crate) struct CrawlerData {
    pub id: CrawlerId,
    pub disc: Disc,
    /// The pull that tears it off.
    pub grip: f32,
    /// The most force with which it drives itself, unless that is to follow from its mass.
    pub traction: Option<f32>,
    pub grace_steps: u32,
    pub legs: u32,
    pub control: Control,
    pub state: State,
    pub departure: Option<Departure>,
    pub silk: Option<Silk>,
    /// How fast it is to pay out silk.
    pub reel: f32,
    /// Only of use while it is attached.
    pub track: Track,
    /// Its arc length on the track, and how the last step changed that.
    pub arc_length: f64,
    pub stride: f64,
    /// How far it has walked, either way.
    pub distance: f64,
    /// The angle that is displayed, from −π to π, and how the last step changed that.
    pub angle: f32,
    pub turn: f32,
    /// How high its feet are lifted in their swing: 0 at rest, 1 under way.
    pub foot_lift: f32,
    /// The store's `ground_revision` when it last looked.
    pub revision: u64,
}

impl Indexed for CrawlerData {
    type Index = CrawlerIndex;
}

clone_reusing!(CrawlerData { track });

impl CrawlerData {
    /// One that is loose and has not moved yet, with no grip, grace or legs.
    pub fn new(id: CrawlerId, disc: Disc, control: Control) -> Self {
        Self {
            id,
            disc,
            grip: 0.0,
            traction: None,
            grace_steps: 0,
            legs: 0,
            control,
            state: State::Loose(Flight::default()),
            departure: None,
            silk: None,
            reel: 0.0,
            track: Track::default(),
            arc_length: 0.0,
            stride: 0.0,
            distance: 0.0,
            angle: 0.0,
            turn: 0.0,
            foot_lift: 0.0,
            revision: 0,
        }
    }

    /// Reacts to a change of static shapes or gravity.
    fn check_new_ground(&mut self, store: &mut Store) {
        self.climb_out(store, BURIED * f64::from(self.disc.radius));
        if let State::Attached(attachment) = &mut self.state {
            attachment.is_track_kept = false;
            if attachment.footing(&Terrain::new(store, &self.disc)).is_none() {
                store.wake(self.disc.body);
            }
        }
    }

    /// Moves it to the nearest free place, if it is more than `depth` inside something.
    fn climb_out(&mut self, store: &mut Store, depth: f64) {
        if let Some(outside) = Terrain::new(store, &self.disc).way_out(depth) {
            store.wake(self.disc.body);
            store.bodies[self.disc.body].centre = outside.single();
            store.refit(self.disc.body);
        }
    }

    /// Takes hold of what it has been put on, if anything.
    pub fn settle_in(&mut self, store: &mut Store) {
        if !store.is_enabled(self.disc.body) {
            return;
        }
        self.climb_out(store, store.settings.slop().into());
        (store.bodies[self.disc.body].travel, self.departure) = (Vec2::ZERO, None);
        self.try_to_land(store, Flight::default());
        self.trace_window(store);
        if let Some(hold) = self.riding(store) {
            self.shift_to(store, hold.point(store));
        }
        store.bodies[self.disc.body].travel = Vec2::ZERO;
        (self.angle, self.turn, self.stride) = (self.wanted_angle(store).unwrap_or(self.angle), 0.0, 0.0);
    }

    /// Follows a move of the world's origin. The store has moved its body.
    pub fn shift_origin(&mut self, origin: DVec2) {
        if let State::Attached(attachment) = &mut self.state {
            attachment.spot.centre -= origin;
        }
        self.track.shift_origin(origin);
    }

    /// Puts its centre somewhere else, as part of the step that has just been solved.
    fn shift_to(&self, store: &mut Store, centre: DVec2) {
        let body = &mut store.bodies[self.disc.body];
        let shift = centre.single() - std::mem::replace(&mut body.centre, centre.single());
        body.travel += shift;
        store.refit_after(self.disc.body, shift.x.abs().at_least(shift.y.abs()));
    }
}
