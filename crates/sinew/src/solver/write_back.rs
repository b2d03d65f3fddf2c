//! Writes a step's results back to the store, and notes what must follow from them.

use super::continuous::ContinuousCollision;
use super::group::Group;
use super::iterative::{ContactResult, JointResult, Quad};
use super::restitution::{Impact, Restitution};
use super::strand_materials::Solved;
use super::tuning::flush_to_zero;
use crate::dynamics::{
    BodyData, BodyIndex, Event, JointData, JointIndex, JointKindData, Motor, PendingHit, SUBSTEPS, Settings, Store,
    slot,
};
use crate::math::{Real, Rotation, Vec2, vec2};

/// Metres a second of slip from which friction is the sliding one.
pub(super) const SLIP_SPEED: f32 = 0.05;
/// Friction has given way, and a motor has stalled, when it uses this fraction of its greatest force.
const SATURATED: f32 = 0.999;

#[derive(Default)]
pub(super) struct WriteBack {
    pub restitution: Restitution,
    pub strand_contacts: Vec<Solved>,
    continuous: ContinuousCollision,
    /// Joints that carried more than their strength.
    pub overloaded: Vec<JointIndex>,
    /// Whether any body has rested long enough to sleep.
    pub has_sleep_candidate: bool,
    /// The substeps of the group at hand, against the standard number. It turns impulses into those that are kept.
    pub refinement: f32,
}

impl WriteBack {
    /// Constraints come first, while the bodies still have the velocities with which they met.
    pub fn save_group(&mut self, store: &mut Store, group: &Group) {
        self.refinement = group.substeps as f32 / SUBSTEPS as f32;
        let noted = self.restitution.impacts.len() + self.strand_contacts.len();
        for partition in group.all_partitions() {
            partition.contacts.results(|index, result| self.save_contact(store, index, result));
            for pivots in &partition.pivots {
                pivots.results(|joint, result| self.save_joint(store, joint, result));
            }
            partition.joints.results(|joint, result| self.save_joint(store, joint, result));
            partition.direct.save(store, self);
        }
        for bodies in group.partitions().iter().map(|partition| &partition.bodies) {
            let ids = &bodies.ids[..bodies.dynamic_count];
            if self.restitution.impacts.len() + self.strand_contacts.len() > noted {
                for &body in ids.iter().filter(|&&body| store.bodies[body].strand.is_none()) {
                    self.restitution.starts.note(body, &store.bodies[body]);
                }
            }
            for (slot, &body) in ids.iter().enumerate() {
                store.prefetch_for_refit(&ids[slot..]);
                self.save_body(store, body, bodies.velocity[slot], bodies.delta[slot]);
            }
        }
    }

    pub fn move_kinematic(&mut self, store: &mut Store, body: BodyIndex) {
        let (data, step) = (&store.bodies[body], store.settings.step());
        let velocity = [data.velocity.x, data.velocity.y, data.spin, 0.0];
        self.save_body(store, body, velocity, velocity.map(|speed| speed * step));
        if store.bodies[body].is_moving_kinematic() {
            store.wake(body);
            store.wake_jointed(body);
        }
    }

    /// Does what has to wait until all bodies have moved.
    pub fn finish_step(&mut self, store: &mut Store) {
        self.strand_contacts.sort_unstable_by_key(|solved| solved.contact);
        self.strand_contacts.drain(..).for_each(|solved| solved.apply(store, &mut self.restitution));
        self.restitution.apply(store, &mut self.overloaded);
        self.continuous.sweep(store);
    }

    #[inline(always)]
    pub fn save_contact(&mut self, store: &mut Store, index: usize, result: ContactResult) {
        let (contact, kept) =
            (&mut store.contacts.items[index], |impulse: f32| flush_to_zero(impulse * self.refinement));
        let old_totals = std::mem::replace(
            &mut contact.total_impulses,
            [flush_to_zero(result.total_impulses[0]), flush_to_zero(result.total_impulses[1])],
        );
        (contact.points[0].impulse, contact.points[1].impulse) = (kept(result.impulses[0]), kept(result.impulses[1]));
        (contact.friction_impulse, contact.rolling_impulse) =
            (kept(result.friction_impulse), kept(result.rolling_impulse));
        if contact.material.sliding_friction != contact.material.friction {
            let bound = contact.friction * (result.impulses[0] + result.impulses[1]);
            let [a, b] = contact.bodies.map(|body| &store.bodies[body]);
            let at = b.centre + contact.arm(0, 1);
            let slip =
                contact.normal.perp().dot(b.velocity_at(at) - a.velocity_at(at)) + contact.material.surface_speed;
            // Friction also reaches its bound for a moment while a load settles, which must not start a slide.
            let slipping =
                result.friction_impulse.abs() >= SATURATED * bound && slip.abs() > SLIP_SPEED * store.settings.metre;
            contact.friction = if slipping { contact.material.sliding_friction } else { contact.material.friction };
        }
        let is_struck = |point: usize| (contact.total_impulses[point] > 0.0) & (old_totals[point] == 0.0);
        let struck = [is_struck(0), is_struck(1)];
        if struck[0] | struck[1] | (contact.material.restitution > 0.0) {
            self.note_impact(store, index, struck);
        }
    }

    #[inline(never)]
    fn note_impact(&mut self, store: &mut Store, index: usize, struck: [bool; 2]) {
        let contact = &store.contacts.items[index];
        let bodies @ [a, b] = contact.bodies.map(|body| &store.bodies[body]);
        for point in (0..2).filter(|&point| contact.total_impulses[point] > 0.0) {
            let approach = contact.approach(point, bodies);
            if approach > store.settings.hit_threshold && (struck[point] || contact.material.restitution > 0.0) {
                let (at, speed) = contact.strike(point, store);
                store.events.record_hit(PendingHit {
                    pair: [a.owner, b.owner],
                    contact: contact.id,
                    point: at,
                    normal: contact.normal,
                    speed,
                });
            }
            if approach > store.settings.bounce_threshold && contact.material.restitution > 0.0 {
                let h = store.settings.substep() / self.refinement;
                self.restitution.impacts.push(Impact { contact: index, h });
            }
        }
        if !contact.touching && struck.contains(&true) {
            store.record_touch(contact.pieces, contact.kind, true);
            store.contacts.items[index].touching = true;
        }
    }

    #[inline(always)]
    pub fn save_joint(&mut self, store: &mut Store, index: JointIndex, result: &JointResult) {
        let (joint, rate) = (&mut store.joints[index], store.settings.rate);
        for (kept, &impulse) in joint.impulses.iter_mut().zip(&result.impulses) {
            *kept = flush_to_zero(impulse * self.refinement);
        }
        (joint.force, joint.torque) = (
            vec2(flush_to_zero(result.linear_impulse.x * rate), flush_to_zero(result.linear_impulse.y * rate)),
            flush_to_zero(result.angular_impulse * rate),
        );
        if joint.is_overloaded() {
            self.overloaded.push(index);
        }
        // A motor that is getting its way must not fall asleep, however slow it is.
        let has_force_left =
            |motor: &Motor| joint.impulses[slot::MOTOR].abs() < SATURATED * motor.max * store.settings.substep();
        if let Some(motor) = joint.options.motor.filter(|motor| motor.speed != 0.0 && has_force_left(motor))
            && !is_at_limit(&store.joints[index], motor.speed, store)
        {
            store.joints[index].bodies().into_iter().for_each(|body| store.bodies[body].rest_time = 0.0);
        }
    }

    #[inline(always)]
    fn save_body(&mut self, store: &mut Store, index: BodyIndex, velocity: Quad, [x, y, turn, _]: Quad) {
        let (settings, body) = (&store.settings, &mut store.bodies[index]);
        if body.inv_mass == 0.0 && body.strand.is_some() {
            return;
        }
        let (travel, spin, velocity) = (vec2(x, y), velocity[2], vec2(velocity[0], velocity[1]));
        let (centre, speed) = (body.centre + travel, velocity.length());
        (body.force, body.torque) = (Vec2::ZERO, 0.0);
        if !((speed + spin).is_finite() && centre.x.abs().at_least(centre.y.abs()) <= settings.horizon()) {
            return halt_diverged(store, index);
        }
        let velocity = if speed > settings.max_speed() { velocity * (settings.max_speed() / speed) } else { velocity };
        let expected = (body.velocity * settings.step(), body.spin * settings.step());
        (body.velocity, body.spin) = (
            vec2(flush_to_zero(velocity.x), flush_to_zero(velocity.y)),
            flush_to_zero(spin).between(-settings.max_spin(), settings.max_spin()),
        );
        (body.centre, body.travel, body.turn) = (centre, travel, turn);
        body.angle += f64::from(turn);
        body.rotation = Rotation::from_wound(body.angle);

        let distance = travel.length() + turn.abs() * body.max_extent;
        // Being pushed out of an overlap is moving too, though it leaves no velocity.
        let sleep_speed = (speed + spin.abs() * body.max_extent).at_least(0.5 * distance * settings.rate);
        self.update_sleep_timer(body, sleep_speed, settings);
        if !self.continuous.enqueue_if_fast(index, body, distance, expected, settings) {
            store.refit_after(index, distance);
        }
    }

    /// Counts the time for which a body has been slow enough to sleep.
    #[inline(always)]
    pub fn update_sleep_timer(&mut self, body: &mut BodyData, sleep_speed: f32, settings: &Settings) {
        let rests = sleep_speed < settings.sleep_speed && body.can_sleep && settings.sleep;
        body.rest_time = if rests { body.rest_time + settings.step() } else { 0.0 };
        self.has_sleep_candidate |= body.rest_time >= settings.time_to_sleep();
    }
}

/// Whether a motor that runs at this speed has reached its joint's limit.
fn is_at_limit(joint: &JointData, speed: f32, store: &Store) -> bool {
    joint.options.limit.filter(|_| !matches!(joint.kind, JointKindData::Wheel { .. })).is_some_and(|[low, high]| {
        let coordinate = store.coordinate_of(joint);
        let gap = if speed > 0.0 { high - coordinate } else { coordinate - low };
        gap <= speed.abs() * store.settings.time_to_sleep()
    })
}

/// Stops a body whose motion has overflowed. One that stays wild is reported once.
#[cold]
pub(super) fn halt_diverged(store: &mut Store, index: BodyIndex) {
    let body = &mut store.bodies[index];
    if body.travel != Vec2::ZERO || body.velocity != Vec2::ZERO || body.spin != 0.0 {
        store.events.pending.push(Event::Wild { thing: body.owner });
    }
    body.halt();
    body.warm_dv = [0.0; 3];
}
