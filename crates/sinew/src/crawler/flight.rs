//! Letting go, being in the air, and taking hold again.

use super::board::Departure;
use super::surface::{Spot, forward};
use super::terrain::Terrain;
use super::walk::Attachment;
use super::{CrawlerData, State};
use crate::dynamics::{BodyIndex, Event, Material, Store};
use crate::math::{DVec2, Real, Vec2};

/// The steps in which it closes the gap to a surface that it reaches for, if its grace lasts that long.
const REACH_STEPS: u32 = 3;
/// The speed along the normal, in m/s, below which it is not running into a surface.
const GRAZE: f32 = 1e-3;
/// A jump throws its ground back at most this many times as fast as the crawler. Lighter ground gives no purchase.
const MAX_RECOIL: f32 = 4.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flight {
    /// The steps for which gravity stays off.
    pub grace: u32,
    /// Whether it still touches what it let go of. Until it is clear, it takes hold only of what it runs into.
    pub is_leaving: bool,
    /// Its velocity in this step, before any contact changed that.
    pub velocity: Vec2,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Release {
    /// Its ground has gone.
    Lost,
    /// It jumped, let go, or was torn off.
    Deliberate,
}

impl CrawlerData {
    pub(super) fn release(&mut self, store: &mut Store, how: Release) {
        if let State::Loose(_) = self.state {
            self.departure = self.departure.filter(|_| self.thread().is_none());
            self.drop_thread();
        } else {
            let rope = if let State::Riding(ride) = self.state { Some(ride.rope) } else { None };
            self.departure = rope.map(|rope| Departure { rope, direction: Vec2::ZERO });
            store.events.pending.push(Event::Detach { crawler: self.id });
            self.drop_grip(store);
            store.mark_underfoot(self.disc.body, |_, _, _, _| false);
            self.set_loose(store, true);
        }
        let grace = if how == Release::Lost { self.grace_steps } else { 0 };
        self.state = State::Loose(Flight { grace, is_leaving: how == Release::Deliberate, velocity: Vec2::ZERO });
        (self.control.speed, self.control.ramp) = (0.0, 0.0);
        store.wake(self.disc.body);
    }

    /// Switches friction and sweeping. Attached, it must not rub on what it walks past. Loose, it must not pass through
    /// what it is to land on.
    pub(super) fn set_loose(&self, store: &mut Store, loose: bool) {
        let body = &mut store.bodies[self.disc.body];
        (body.bullet, body.skips_static_sweep) = (loose, false);
        let material =
            Material { friction: if loose { Material::default().friction } else { 0.0 }, ..Material::default() };
        store.set_material(store.pieces[self.disc.piece].collider, material).expect("the material is valid");
    }

    /// Leaves its ground with this velocity relative to the ground. In the air, this simply becomes its velocity.
    pub(super) fn jump(&mut self, store: &mut Store, mut velocity: Vec2) {
        let footing = match self.state {
            State::Attached(attachment) => attachment.footing(&Terrain::new(store, &self.disc)),
            State::Loose(_) | State::Riding(_) => None,
        };
        let (terrain, hold) = (Terrain::new(store, &self.disc), self.riding(store));
        let across = hold.map(|hold| self.rope_normal(store, hold)).map(|normal| normal * normal.dot(velocity));
        let support = footing.map(|spot| (spot.key.body, spot.centre, terrain.velocity_at(&spot)));
        if let Some((ground, point, drift)) = support.or(hold.map(|it| (it.body, it.point(store), it.motion(store).0)))
        {
            velocity += drift;
            self.push_off(store, ground, point, store.bodies[self.disc.body].velocity - velocity);
        }
        self.release(store, Release::Deliberate);
        if let (Some(departure), Some(across)) = (&mut self.departure, across) {
            departure.direction = across;
        }
        store.set_motion(self.disc.body, velocity, 0.0);
    }

    /// Gives the ground the momentum that the crawler loses with this velocity.
    fn push_off(&self, store: &mut Store, body: BodyIndex, point: DVec2, velocity: Vec2) {
        let (mass, ground) = (store.bodies[self.disc.body].mass, &store.bodies[body]);
        if !ground.is_dynamic() {
            return;
        }
        if ground.strand.is_none() {
            let impulse = velocity * mass.at_most(MAX_RECOIL * ground.mass);
            let twist = (point.single() - ground.centre).cross(impulse);
            let (velocity, spin) =
                (ground.velocity + impulse * ground.inv_mass, ground.spin + twist * ground.inv_inertia);
            return store.set_motion(body, velocity, spin);
        }
        store.strand_mut(body).shove(point, mass.into(), velocity.double(), MAX_RECOIL.into());
        store.refit(body);
    }

    pub(super) fn fly(&mut self, store: &mut Store, mut flight: Flight) {
        if flight.grace > 0 {
            self.reach_out(store, flight.grace.min(REACH_STEPS));
            store.wake(self.disc.body);
        }
        let (fall, body) =
            (store.gravity_on(self.disc.body) * store.settings.step(), &mut store.bodies[self.disc.body]);
        body.gravity_scale = if flight.grace > 0 { 0.0 } else { 1.0 };
        flight.velocity = body.velocity + fall * body.gravity_scale;
        flight.grace = flight.grace.saturating_sub(1);
        self.state = State::Loose(flight);
    }

    /// Heads for the nearest surface within a radius of its rim, so as to be there in this many steps.
    fn reach_out(&self, store: &mut Store, steps: u32) {
        let terrain = Terrain::new(store, &self.disc);
        let rank = |spot: &Spot, gap| (terrain.can_grip(spot) && !terrain.is_open(spot)).then_some(gap);
        let Some((spot, gap)) = terrain.best_spot(terrain.radius(), rank) else { return };
        let (normal, velocity) = (spot.normal.single(), store.bodies[self.disc.body].velocity);
        let too_slow =
            normal.dot(velocity - terrain.velocity_at(&spot)) + gap as f32 * store.settings.rate / steps as f32;
        store.set_motion(self.disc.body, velocity - normal * too_slow.at_least(0.0), 0.0);
    }

    pub(super) fn try_to_land(&mut self, store: &mut Store, mut flight: Flight) {
        let (terrain, settings) = (Terrain::new(store, &self.disc), store.settings);
        let nearing = |spot: &Spot| spot.normal.single().dot(terrain.velocity_at(spot) - flight.velocity);
        let rank = |spot: &Spot, gap: f64| {
            let runs_into = nearing(spot) > GRAZE * settings.metre;
            let was_outside = || gap as f32 + nearing(spot) * settings.step() > -settings.margin();
            let is_solid =
                !terrain.is_one_way(spot.key) || !terrain.is_open(spot) && was_outside() && nearing(spot) >= 0.0;
            // Debris that it brushes in the air is no landing place if there is a better one.
            let rank = gap + if terrain.is_pushed_aside(spot) { terrain.radius() } else { 0.0 };
            let wants =
                self.lands_while_reeling(store, spot.normal.single()).unwrap_or(runs_into || !flight.is_leaving);
            (terrain.can_grip(spot) && is_solid && wants).then_some(rank)
        };
        let (reach, (rope, touches_rope)) = (terrain.landing_gap(), self.rope_to_catch(store, &flight));
        // A rope that it has crossed came before the ground at which it has ended up.
        match (rope, terrain.best_spot(reach, rank)) {
            (Some(rope), ground) if rope.crosses || ground.is_none() => self.catch(store, rope),
            (_, Some((spot, _))) => {
                self.stand_on(store, &spot);
                self.drop_lifeline();
                self.departure = None;
                store
                    .events
                    .pending
                    .push(Event::Attach { crawler: self.id, ground: store.bodies[spot.key.body].owner });
            }
            _ => {
                let touches = || touches_rope || terrain.best_spot(reach, |_, gap| Some(gap)).is_some();
                flight.is_leaving = flight.is_leaving && touches();
                self.state = State::Loose(flight);
            }
        }
    }

    /// Its track is only begun.
    pub(super) fn stand_on(&mut self, store: &mut Store, spot: &Spot) {
        let terrain = Terrain::new(store, &self.disc);
        let (is_static, ground_velocity) = (terrain.is_static(spot.key), terrain.velocity_at(spot));
        let (forward, normal) = (forward(spot.normal).single(), spot.normal.single());
        let mut drift = forward * forward.dot(store.bodies[self.disc.body].velocity - ground_velocity);
        // Of its velocity along the ground it keeps only as much as it is told to walk with.
        self.control.unlatch();
        let target = self.control.target(super::gait::angle_of(normal));
        self.control.speed = drift.dot(forward).between(target.at_most(0.0), target.at_least(0.0));
        if !store.bodies[spot.key.body].is_dynamic() {
            drift = forward * self.control.speed;
            store.bodies[self.disc.body].velocity = ground_velocity + drift;
            store.refit_after(self.disc.body, 0.0);
        }
        if is_static {
            self.shift_to(store, spot.centre);
        }
        let mut attachment = Attachment::new(&Terrain::new(store, &self.disc), *spot, drift);
        attachment.is_track_kept = is_static && self.has_still_ground(store, true);
        self.track.begin(spot, self.arc_length);
        self.set_loose(store, false);
        self.state = State::Attached(attachment);
    }
}
