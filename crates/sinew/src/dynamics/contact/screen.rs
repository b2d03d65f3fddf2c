//! Picks out the rigid contacts that need [predicting](super::predict), a register of them at a time.

use super::narrow::{NarrowContext, Picked};
use super::predict::SOLVER_HORIZON;
use super::{ContactData, FAR};
use crate::collision::Bulk;
use crate::dynamics::{BodyData, Motions};
use crate::simd::{Column, Kernel, LaneSet, Lanes, Picks, Vectors, gather};

/// Pieces that slide by no more slops than this before they reach their plane can miss each other by no more.
const LEAST_MISS: f32 = 0.4;

#[derive(Default)]
pub(super) struct Screened {
    /// Those without points that may run too far into each other.
    pub may_hit: LaneSet,
    /// Those with a point on which the solver would act, at a place where the pieces may no longer face each other.
    pub may_miss: LaneSet,
    /// Those with one point that a blow or a spin may give another.
    pub may_tip: LaneSet,
    /// More than any point of `b` will move against `a` in the coming step.
    pub reaches: Column,
}

pub(super) struct Screening<'a> {
    pub contacts: &'a [ContactData],
    pub picks: &'a Picks<Picked<'a>>,
    pub context: &'a NarrowContext<'a>,
    pub results: &'a mut Screened,
}

#[inline(always)]
fn bulks<'a, L: Lanes>(lanes: L, body: impl Fn(usize) -> &'a BodyData) -> Bulk<L::F> {
    let [inv_mass, _, min_extent, weighs] = gather!(lanes, |lane| {
        let body = body(lane);
        [body.inv_mass, body.inv_inertia, body.min_extent, f32::from(!body.bullet)]
    });
    Bulk { min_extent, mass: lanes.inverse(inv_mass) * weighs, inv_mass }
}

impl Kernel for Screening<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let Self { contacts, picks, context: &NarrowContext { slop, margin, step, .. }, results } = self;
        let (zero, step, no_point) = (lanes.splat(0.0), lanes.splat(step), lanes.splat(0.5 * FAR));
        for (first, picks) in picks.registers(L::WIDTH) {
            let (body_a, body_b) = (|lane: usize| picks[lane].bodies[0], |lane: usize| picks[lane].bodies[1]);
            let (a, b) = (Motions::gather(lanes, body_a), Motions::gather(lanes, body_b));
            let (bulk_a, bulk_b) = (bulks(lanes, body_a), bulks(lanes, body_b));
            let contact = |lane: usize| &contacts[picks[lane].index];
            let [x, y, clearance, _] = gather!(lanes, |lane| contact(lane).axis_quad());
            let normal = Vectors { x, y }.turned(a.rotation);
            let points = [
                gather!(lanes, |lane| contact(lane).points[0].quad()),
                gather!(lanes, |lane| contact(lane).points[1].quad()),
            ];

            // The motion of `b` as `a` sees it. The frame of `a` turns, and that bends the path.
            let (drift, spin_a) =
                (b.velocity - a.velocity, lanes.if_less(bulk_a.min_extent, a.max_extent, a.spin, zero));
            let velocity = drift - (b.centre - a.centre).perp() * spin_a;
            let turning = lanes.abs(b.spin - spin_a) * b.lever(lanes, bulk_b.min_extent);
            let swerve = turning + drift.size(lanes) * lanes.abs(spin_a) * step;
            let (reach, allowed) =
                ((velocity.length(lanes) + swerve) * step, bulk_a.allowed_approach(bulk_b, lanes, slop));
            lanes.store(reach, &mut results.reaches.0[first..first + L::WIDTH]);

            // Pieces can't touch unless they close in along the axis that parts them, from which `b` turns away as `a` spins.
            let veer = (velocity.size(lanes) + drift.size(lanes)) * lanes.abs(spin_a) * step;
            let closing = (lanes.at_least(-velocity.dot(normal), zero) + swerve + veer) * step;
            let may_touch = lanes.less(lanes.splat(margin) + clearance, lanes.if_less(zero, clearance, closing, reach));
            let may_hit = may_touch & lanes.less(allowed + clearance, reach);

            let sliding = lanes.abs(normal.cross(velocity)) + swerve;
            let (mut approaches, mut doubtful) = ([zero; 2], 0);
            for (approach, [lever_a, lever_b, separation, _]) in approaches.iter_mut().zip(points) {
                *approach = a.spin * lever_a - b.spin * lever_b - normal.dot(drift);
                doubtful |= lanes.less(separation, *approach * lanes.splat(SOLVER_HORIZON) * step)
                    & lanes.less(lanes.splat(LEAST_MISS * slop) * *approach, sliding * separation);
            }
            let is_apart = lanes.less(zero, lanes.at_most(points[0][2], points[1][2]));
            let moves = lanes.less(lanes.splat(0.5 * margin), (velocity.size(lanes) + swerve) * step);

            let tipping = (lanes.at_least(approaches[0], zero) + turning + turning) * step;
            let may_tip = lanes.less(lanes.splat(margin), reach) & lanes.less(allowed, tipping);

            let [has_first, has_second] = [lanes.less(points[0][2], no_point), lanes.less(points[1][2], no_point)];
            results.may_hit |= (may_hit & !has_first) << first;
            results.may_miss |= (doubtful & is_apart & moves & has_first) << first;
            results.may_tip |= (may_tip & has_first & !has_second) << first;
        }
    }
}
