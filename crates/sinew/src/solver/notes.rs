//! Saves the result of one contact, joint or body, and notes what must follow beyond it.

use super::continuous::FastBodies;
use super::iterative::{ContactResult, JointResult};
use super::tuning::flush_to_zero;
use crate::dynamics::{Arena, BodyData, BodyIndex, ContactData, JointData, JointIndex, Motor, Settings, Store, slot};
use crate::math::{Real, Rotation, Vec2, vec2};
use crate::simd::Quad;

/// Metres a second of slip from which friction is the sliding one.
pub(super) const SLIP_SPEED: f32 = 0.05;
/// Friction has given way, and a motor has stalled, when it uses this fraction of its greatest force.
const SATURATED: f32 = 0.999;

/// What saving needs to know of the world, whose tables are shared out meanwhile.
pub(super) struct Rules {
    pub settings: Settings,
    /// Seconds in a step, and see [`Store::lookahead`].
    pub step: f32,
    lookahead: f32,
    pub has_sensors: bool,
}

impl Rules {
    #[inline(always)]
    pub fn of(store: &Store) -> Self {
        let (settings, step) = (store.settings, store.settings.step());
        Self { settings, step, lookahead: store.lookahead(), has_sensors: store.has_sensors() }
    }
}

/// A contact that may give an event or rebound.
pub(super) struct Struck {
    /// Its dense index.
    pub contact: usize,
    /// For each point: whether it carried no load in the step before, and how fast it closed if it carries one now.
    pub is_new: [bool; 2],
    pub approaches: [f32; 2],
    /// The substeps of its island, against the standard number.
    pub refinement: f32,
}

#[derive(Default)]
pub(super) struct Notes {
    pub struck: Vec<Struck>,
    /// Joints that carried more than their strength.
    pub overloaded: Vec<JointIndex>,
    /// Joints whose motors have force left, each with its speed.
    pub driving: Vec<(JointIndex, f32)>,
    /// Bodies that may have left their boxes, but for the `fast` ones.
    pub moved: Vec<BodyIndex>,
    pub fast: FastBodies,
    /// Bodies whose motion has overflowed.
    pub diverged: Vec<BodyIndex>,
    pub may_be_brisk: bool,
    /// Whether any body has rested long enough to sleep.
    pub has_sleep_candidate: bool,
}

impl Notes {
    pub fn append(&mut self, other: &mut Self) {
        self.overloaded.append(&mut other.overloaded);
        self.driving.append(&mut other.driving);
        self.moved.append(&mut other.moved);
        self.fast.append(&mut other.fast);
        self.diverged.append(&mut other.diverged);
        self.may_be_brisk |= std::mem::take(&mut other.may_be_brisk);
        self.has_sleep_candidate |= std::mem::take(&mut other.has_sleep_candidate);
    }

    /// The result must have been [`kept`](ContactResult::kept).
    #[inline(always)]
    pub fn save_contact(
        &mut self,
        (index, contact): (usize, &mut ContactData),
        result: ContactResult,
        refinement: f32,
        bodies: &Arena<BodyData>,
        Rules { settings, .. }: &Rules,
    ) {
        let old_totals = std::mem::replace(&mut contact.total_impulses, result.total_impulses);
        [contact.points[0].impulse, contact.points[1].impulse] = result.impulses;
        (contact.friction_impulse, contact.rolling_impulse) = (result.friction_impulse, result.rolling_impulse);
        if contact.material.sliding_friction != contact.material.friction {
            choose_friction(contact, bodies, settings);
        }
        let is_loaded = result.total_impulses.map(|total| total > 0.0);
        let is_new = [is_loaded[0] & (old_totals[0] == 0.0), is_loaded[1] & (old_totals[1] == 0.0)];
        if is_new[0] | is_new[1] | (contact.material.restitution > 0.0) {
            let pair = [&bodies[contact.bodies[0]], &bodies[contact.bodies[1]]];
            let approach = |point: usize| [0.0, contact.approach(point, pair)][usize::from(is_loaded[point])];
            let approaches = [approach(0), approach(1)];
            let is_hard =
                approaches[0].at_least(approaches[1]) > settings.hit_threshold.at_most(settings.bounce_threshold);
            if is_hard | !contact.touching & (is_new[0] | is_new[1]) {
                self.struck.push(Struck { contact: index, is_new, approaches, refinement });
            }
        }
    }

    #[inline(always)]
    pub fn save_joint(
        &mut self,
        (index, joint): (JointIndex, &mut JointData),
        result: &JointResult,
        refinement: f32,
        rules: &Rules,
    ) {
        let rate = rules.settings.rate;
        for (kept, &impulse) in joint.impulses.iter_mut().zip(&result.impulses) {
            *kept = flush_to_zero(impulse * refinement);
        }
        (joint.force, joint.torque) = (
            vec2(flush_to_zero(result.linear_impulse.x * rate), flush_to_zero(result.linear_impulse.y * rate)),
            flush_to_zero(result.angular_impulse * rate),
        );
        if joint.is_overloaded() {
            self.overloaded.push(index);
        }
        let has_force_left =
            |motor: &Motor| joint.impulses[slot::MOTOR].abs() < SATURATED * motor.max * rules.settings.substep();
        if let Some(motor) =
            joint.options.motor.filter(|motor| rules.settings.sleep && motor.speed != 0.0 && has_force_left(motor))
        {
            self.driving.push((index, motor.speed));
        }
    }

    /// Saves a rigid body.
    #[inline(always)]
    pub fn save_body(
        &mut self,
        (index, body): (BodyIndex, &mut BodyData),
        velocity: Quad,
        [x, y, turn, _]: Quad,
        rules: &Rules,
    ) {
        let (settings, travel, spin, velocity) =
            (&rules.settings, vec2(x, y), velocity[2], vec2(velocity[0], velocity[1]));
        let (centre, speed) = (body.centre + travel, velocity.length());
        (body.force, body.torque) = (Vec2::ZERO, 0.0);
        if !((speed + spin).is_finite() && centre.x.abs().at_least(centre.y.abs()) <= settings.horizon()) {
            return self.diverged.push(index);
        }
        let velocity = if speed > settings.max_speed() { velocity * (settings.max_speed() / speed) } else { velocity };
        let expected = (body.velocity * rules.step, body.spin * rules.step);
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
        self.may_be_brisk |= body.may_be_brisk(settings);
        if !self.fast.add_if_fast(index, body, expected, rules) && body.uses_up_margin(distance, rules.lookahead) {
            self.moved.push(index);
        }
    }

    /// Counts the time for which a body has been slow enough to sleep.
    #[inline(always)]
    pub fn update_sleep_timer(&mut self, body: &mut BodyData, sleep_speed: f32, settings: &Settings) {
        let rests = settings.sleep && (sleep_speed < settings.sleep_speed) & body.can_sleep;
        body.rest_time = if rests { body.rest_time + settings.step() } else { 0.0 };
        self.has_sleep_candidate |= body.rest_time >= settings.time_to_sleep();
    }
}

/// Chooses between the two coefficients of friction, for the next step.
#[inline(never)]
fn choose_friction(contact: &mut ContactData, bodies: &Arena<BodyData>, settings: &Settings) {
    let bound = contact.friction * (contact.points[0].impulse + contact.points[1].impulse);
    let [a, b] = contact.bodies.map(|body| &bodies[body]);
    let at = b.centre + contact.arm(0, 1);
    let slip = contact.normal.perp().dot(b.velocity_at(at) - a.velocity_at(at)) + contact.material.surface_speed;
    // Friction also reaches its bound for a moment while a load settles, which must not start a slide.
    let slipping = contact.friction_impulse.abs() >= SATURATED * bound && slip.abs() > SLIP_SPEED * settings.metre;
    contact.friction = if slipping { contact.material.sliding_friction } else { contact.material.friction };
}
