//! Saves the result of one contact or joint, and notes what must follow beyond it.

use std::ops::Range;

use super::fast::FastBodies;
use super::iterative::{Edge, JointResult, SavedContact, places_of};
use super::strand_materials::Solved;
use crate::dynamics::{
    Arena, BodyData, BodyIndex, CombinedMaterial, ContactData, JointData, JointIndex, MaterialClass, Motor, Settings,
    Store, slot,
};
use crate::index::Idx;
use crate::math::Real;
use crate::prefetch::{AHEAD, prefetch_lines};

/// Metres a second of slip from which friction is the sliding one.
pub(super) const SLIP_SPEED: f32 = 0.05;
/// Friction has given way, and a motor has stalled, when it uses this fraction of its greatest force.
const SATURATED: f32 = 0.999;

/// What saving needs to know of the world, whose tables are shared out meanwhile.
pub(crate) struct Rules {
    pub settings: Settings,
    /// Seconds in a step, and see [`Store::lookahead`].
    pub step: f32,
    pub lookahead: f32,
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
pub(crate) struct Struck {
    /// Its dense index.
    pub contact: usize,
    /// For each point: whether it carried no load in the step before, and how fast it closed if it carries one now.
    pub is_new: [bool; 2],
    pub approaches: [f32; 2],
    /// The substeps of its island, against the standard number.
    pub refinement: f32,
}

#[derive(Default)]
pub(crate) struct Notes {
    /// A buffer for the contacts that are still to be reviewed.
    pub saved: Vec<SavedContact>,
    pub struck: Vec<Struck>,
    /// The dense indices of the contacts of strands that may give an event, each with whether its load is new.
    pub pressed: Vec<(usize, bool)>,
    pub strand_contacts: Vec<Solved>,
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
        self.strand_contacts.append(&mut other.strand_contacts);
        self.overloaded.append(&mut other.overloaded);
        self.driving.append(&mut other.driving);
        self.moved.append(&mut other.moved);
        self.fast.append(&mut other.fast);
        self.diverged.append(&mut other.diverged);
        self.may_be_brisk |= std::mem::take(&mut other.may_be_brisk);
        self.has_sleep_candidate |= std::mem::take(&mut other.has_sleep_candidate);
    }

    /// Notes whether a contact that has been saved was struck, and chooses its friction. The bodies must still have the
    /// velocities with which they met.
    #[inline(always)]
    pub fn review_contact(
        &mut self,
        SavedContact { contact: index, is_new }: SavedContact,
        (contact, materials): (&mut ContactData, &[CombinedMaterial]),
        refinement: f32,
        bodies: &Arena<BodyData>,
        settings: &Settings,
    ) {
        let mut is_bouncy = contact.class == MaterialClass::Bouncy;
        if contact.class >= MaterialClass::Sliding {
            let material = &materials[contact.id.0 as usize];
            is_bouncy = material.restitution > 0.0;
            if material.sliding_friction != material.friction {
                choose_friction(contact, material, bodies, settings);
            }
        }
        if is_new[0] | is_new[1] | is_bouncy {
            let pair = [&bodies[contact.bodies[0]], &bodies[contact.bodies[1]]];
            let approach = |point: usize| {
                std::hint::select_unpredictable(contact.total_impulses[point] > 0.0, contact.approach(point, pair), 0.0)
            };
            let approaches = [approach(0), approach(1)];
            let is_hard =
                approaches[0].at_least(approaches[1]) > settings.hit_threshold.at_most(settings.bounce_threshold);
            if is_hard | !contact.touching & (is_new[0] | is_new[1]) {
                self.struck.push(Struck { contact: index as usize, is_new, approaches, refinement });
            }
        }
    }

    /// Counts the time for which a strand has been slow enough to sleep.
    #[inline(always)]
    pub fn update_sleep_timer(&mut self, body: &mut BodyData, sleep_speed: f32, settings: &Settings) {
        let rests = settings.sleep && (sleep_speed < settings.sleep_speed) & body.can_sleep;
        body.rest_time = if rests { body.rest_time + settings.step() } else { 0.0 };
        self.has_sleep_candidate |= body.rest_time >= settings.time_to_sleep();
    }
}

/// A range of the store's joints, which starts at the index `first`.
pub(crate) struct JointSaver<'a> {
    pub first: usize,
    pub joints: &'a mut [JointData],
    pub notes: &'a mut Notes,
    pub rules: &'a Rules,
    /// The substeps of the group at hand, against the standard number.
    pub refinement: f32,
}

impl JointSaver<'_> {
    pub fn range(&self) -> Range<usize> {
        self.first..self.first + self.joints.len()
    }

    /// Saves those of a list that are in its range. `result` is given their places in the list.
    #[inline(always)]
    pub fn save_list(&mut self, edges: &[Edge], result: impl Fn(usize) -> JointResult) {
        for place in places_of(edges, self.range(), |edge| edge.item) {
            if let Some(ahead) = edges.get(place + AHEAD) {
                prefetch_lines(self.joints, ahead.item as usize - self.first, 1..2);
            }
            self.save(edges[place].joint(), &result(place));
        }
    }

    #[inline(always)]
    pub fn save(&mut self, index: JointIndex, result: &JointResult) {
        let (joint, settings) = (&mut self.joints[index.usize() - self.first], &self.rules.settings);
        (joint.impulses, joint.force, joint.torque) = result.kept(self.refinement, settings.rate);
        if joint.is_overloaded() {
            self.notes.overloaded.push(index);
        }
        let has_force_left =
            |motor: &Motor| joint.impulses[slot::MOTOR].abs() < SATURATED * motor.max * settings.substep();
        if let Some(motor) =
            joint.options.motor.filter(|motor| settings.sleep && motor.speed != 0.0 && has_force_left(motor))
        {
            self.notes.driving.push((index, motor.speed));
        }
    }
}

/// Chooses between the two coefficients of friction, for the next step.
#[inline(never)]
fn choose_friction(
    contact: &mut ContactData,
    material: &CombinedMaterial,
    bodies: &Arena<BodyData>,
    settings: &Settings,
) {
    let bound = contact.friction * (contact.points[0].impulse + contact.points[1].impulse);
    let [a, b] = contact.bodies.map(|body| &bodies[body]);
    let at = b.centre + contact.arm(0, 1);
    let slip = contact.normal.perp().dot(b.velocity_at(at) - a.velocity_at(at)) + material.surface_speed;
    // Friction also reaches its bound for a moment while a load settles, which must not start a slide.
    let slipping = contact.friction_impulse.abs() >= SATURATED * bound && slip.abs() > SLIP_SPEED * settings.metre;
    contact.friction = if slipping { material.sliding_friction } else { material.friction };
}
