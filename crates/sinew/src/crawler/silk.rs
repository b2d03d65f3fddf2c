//! A crawler's side of the thread that it hangs on or tows with. The thread is an ordinary rope, which the world winds
//! for it.

use super::flight::Release;
use super::hold::Hold;
use super::terrain::Terrain;
use super::{CrawlerData, State};
use crate::dynamics::{BodyIndex, RopeId, Store, Thing};
use crate::math::{Real, Vec2};

/// The acceleration, in m/s², at which reeling starts and stops. It is less than gravity, so that the thread stays
/// taut.
const REEL_RAMP: f32 = 6.0;
/// The acceleration, in m/s², with which a stick pumps a swing.
const PUMP: f32 = 3.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Silk {
    pub rope: RopeId,
    /// How fast it is being paid out.
    pub speed: f32,
    /// The unit direction in which it leaves the crawler.
    pub direction: Vec2,
    /// Whether the crawler has done with it.
    pub is_spent: bool,
    /// Whether it is a rope that the user has tied to the crawler, which stays when it is spent.
    pub is_borrowed: bool,
    /// Whether it leads to something loose, to be drawn in. Any other thread is a *lifeline*, to be climbed.
    pub is_towline: bool,
    /// Whether the crawler is reeling in, and has come to the end.
    pub is_wound_in: bool,
}

impl Silk {
    /// A lifeline of the crawler's own.
    pub fn new(rope: RopeId, direction: Vec2) -> Self {
        Self { rope, speed: 0.0, direction, is_spent: false, is_borrowed: false, is_towline: false, is_wound_in: false }
    }
}

impl CrawlerData {
    /// The body that it stands on, the point under it, and the normal there.
    pub fn foot(&self, store: &Store) -> Option<(BodyIndex, Vec2, Vec2)> {
        let State::Attached(attachment) = self.state else { return None };
        let spot = attachment.footing(&Terrain::new(store, &self.disc))?;
        Some((spot.key.body, (spot.centre - spot.normal * f64::from(self.disc.radius)).single(), spot.normal.single()))
    }

    /// Lets go of its ground, to hang on a thread.
    pub fn hang(&mut self, store: &mut Store, silk: Silk) {
        self.release(store, Release::Deliberate);
        self.silk = Some(silk);
    }

    /// The thread that it is working.
    pub fn thread(&self) -> Option<&Silk> {
        self.silk.as_ref().filter(|silk| !silk.is_spent)
    }

    pub(super) fn lifeline(&self) -> Option<&Silk> {
        self.thread().filter(|silk| !silk.is_towline)
    }

    pub fn drop_thread(&mut self) {
        self.silk.iter_mut().for_each(|silk| silk.is_spent = true);
    }

    pub(super) fn drop_lifeline(&mut self) {
        if self.lifeline().is_some_and(|silk| !silk.is_borrowed) {
            self.drop_thread();
        }
    }

    /// Each rope that is tied to it, with the place of the tie.
    fn ropes<'a>(&self, store: &'a Store) -> impl Iterator<Item = (RopeId, Hold)> + use<'a> {
        let ties = store.anchors_on(self.disc.body).filter(|&(joint, ..)| !store.joints[joint].is_hidden());
        ties.map(|(joint, side, _)| store.joints[joint].anchors[1 - side]).filter_map(|anchor| {
            let Thing::Rope(rope) = store.bodies[anchor.body].owner else { return None };
            Some((rope, Hold::of(anchor, 1.0, store)))
        })
    }

    /// Takes up a rope that the user has tied to it, if there is one.
    pub fn borrow_rope(&mut self, store: &Store) {
        self.silk = self.ropes(store).next().map(|(rope, hold)| {
            let mut holders = store.joints_of(hold.body).map(|(_, other)| other);
            let is_towline = !holders.any(|body| is_mooring(store, body));
            Silk { is_borrowed: true, is_towline, ..Silk::new(rope, Vec2::Y) }
        });
    }

    /// The unit direction in which its thread pulls, or `None` if that is no longer tied to it.
    pub fn thread_direction(&self, store: &Store) -> Option<Vec2> {
        let (_, tie) = self.ropes(store).find(|&(rope, _)| self.silk.is_some_and(|silk| silk.rope == rope))?;
        let (strand, radius) = (store.strand(tie.body), f64::from(self.disc.radius));
        let pull = |side: Hold| {
            (side.room(store) > 0.0, strand.particles[strand.locate(side.ahead(store, radius).along).0].tension)
        };
        let side = if pull(tie) >= pull(tie.turned(-1.0)) { tie } else { tie.turned(-1.0) };
        Some(side.heading(store, 0.0, radius).single())
    }

    /// Works the thread, which leaves it in this direction, for one step. Returns how fast to pay it out.
    pub fn work_thread(&mut self, store: &mut Store, direction: Vec2, is_winding: bool) -> f32 {
        let (Some(silk), settings) = (&mut self.silk, store.settings) else { return 0.0 };
        let most = REEL_RAMP * settings.metre * settings.step();
        (silk.direction, silk.is_wound_in) = (direction, silk.speed < 0.0 && !is_winding);
        silk.speed = self.reel.between(silk.speed - most, silk.speed + most);
        let (speed, is_hoisted) = (silk.speed, self.reel < 0.0 && !silk.is_towline && !silk.is_wound_in);
        match self.state {
            State::Loose(_) => self.pump(store, direction),
            _ if is_hoisted => self.release(store, Release::Deliberate),
            _ => {}
        }
        speed
    }

    /// Leaves a thread that has been cut to trail behind it until it next lands. Returns how fast to pay it out.
    pub fn trail_thread(&mut self) -> f32 {
        self.silk = self.silk.map(|silk| Silk::new(silk.rope, silk.direction));
        0.0
    }

    /// Has its stick swing it on a rope that leaves it in this direction.
    pub(super) fn pump(&self, store: &mut Store, direction: Vec2) {
        if let Some(stick) = self.control.stick() {
            let (across, body) = (direction.perp(), &mut store.bodies[self.disc.body]);
            body.force += across * (across.dot(stick) * PUMP * store.settings.metre * body.mass);
            store.wake(self.disc.body);
        }
    }

    /// Whether it takes hold of a surface with this normal, if it is reeling a lifeline. On the way down it passes walls
    /// by, and on the way up all that the thread leads away from.
    pub(super) fn lands_while_reeling(&self, store: &Store, normal: Vec2) -> Option<bool> {
        /// Steeper ground than 60°, whose cosine this is, is passed by.
        const FLOOR: f32 = 0.5;
        let (silk, gravity) = (self.lifeline()?, store.gravity_on(self.disc.body));
        if self.reel < 0.0 {
            return Some(silk.is_wound_in || !silk.is_borrowed && normal.dot(silk.direction) < 0.0);
        }
        (self.reel > 0.0 && -gravity.dot(normal) < FLOOR * gravity.length()).then_some(false)
    }
}

/// Whether a thread that is fastened to a body is to be climbed, rather than to draw that body in.
pub(crate) fn is_mooring(store: &Store, body: BodyIndex) -> bool {
    !store.bodies[body].is_dynamic() || matches!(store.bodies[body].owner, Thing::Rope(_))
}
