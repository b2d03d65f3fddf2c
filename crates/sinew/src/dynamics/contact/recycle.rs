//! Carries the points of rigid contacts along with their bodies, a register of contacts at a time.
//!
//! While two bodies barely move against each other, as in any pile at rest, their points are *recycled* instead of
//! being found anew, which costs far less. The points stay fixed in `a`. If the centre of `b` moves by `Δx` and turns
//! by `Δθ` in the frame of `a`, then to first order
//!
//! ```text
//! s       += n·Δx + sin Δθ (r_b × n)
//! r_b·n   −= n·Δx
//! r_b × n −= Δx × n
//! ```
//!
//! Each update takes a bound on how far any point of `b` has moved out of `recycle_margin`. When that is used up, the
//! points are left as they are, to be found anew. Without points, only the move along the axis that parts the pieces
//! counts.

use super::narrow::NarrowContext;
use super::{ContactData, FAR, RigidPoint};
use crate::dynamics::{BodyData, Motions};
use crate::math::{Pose, Rotation, vec2};
use crate::prefetch::Upcoming;
use crate::simd::{BLOCK, Kernel, LaneSet, Lanes, Vectors, gather, scatter};

/// What the kernel tells of a block. Only `parted` holds for contacts that are not rigid.
#[derive(Default)]
pub(super) struct Recycled {
    /// Those whose boxes no longer overlap.
    pub parted: LaneSet,
    /// Those whose `recycle_margin` is used up.
    pub stale: LaneSet,
    /// Those with a point within a slop.
    pub close: LaneSet,
    pub with_two_points: LaneSet,
    /// Those that move enough to be [screened](super::screen).
    pub moving: LaneSet,
}

/// Up to a block of contacts of any kind, which must fill their registers.
pub(super) struct Recycling<'a> {
    pub contacts: &'a mut [ContactData],
    /// Those that follow them, to be prefetched.
    pub later: &'a [ContactData],
    pub bodies: &'a [[&'a BodyData; 2]; BLOCK],
    pub context: &'a NarrowContext<'a>,
}

impl Kernel for Recycling<'_> {
    type Output = Recycled;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Recycled {
        let (context, mut results) = (self.context, Recycled::default());
        let registers = self.contacts.chunks_exact_mut(L::WIDTH).zip(self.bodies.chunks_exact(L::WIDTH));
        for ((contacts, bodies), first) in registers.zip((0..).step_by(L::WIDTH)) {
            let next = self.later.get(first..first + L::WIDTH);
            let ahead = |side: usize, lane: usize| {
                next.inspect(|next| context.bodies.prefetch(next[lane].bodies[side], 1));
            };
            results.parted |= parted(lanes, contacts, context) << first;
            let a = Motions::gather(lanes, |lane| bodies[lane][0]);
            let b = Motions::gather(lanes, |lane| bodies[lane][1]);
            let [.., min_extent, _] = gather!(lanes, |lane| {
                let body = bodies[lane][1];
                [body.inv_mass, body.inv_inertia, body.min_extent, 0.0]
            });
            let (margin, separations) = recycle(lanes, contacts, [&a, &b], b.lever(lanes, min_extent), ahead);

            let (slop, no_point) = (lanes.splat(context.slop), lanes.splat(0.5 * FAR));
            results.stale |= lanes.less(margin, lanes.splat(0.0)) << first;
            results.close |= lanes.less(lanes.at_most(separations[0], separations[1]), slop) << first;
            results.with_two_points |= lanes.less(separations[1], no_point) << first;
            // Those without points stay apart, and those with points have all that they need.
            let clear = lanes.splat(context.margin) + margin;
            let harmless = lanes.if_less(separations[0], no_point, lanes.splat(0.5 * context.margin), clear);
            results.moving |= lanes.less(harmless, reach(lanes, [&a, &b], context.step)) << first;
        }
        results
    }
}

#[inline(always)]
fn parted<L: Lanes>(lanes: L, contacts: &[ContactData], context: &NarrowContext) -> LaneSet {
    let a = gather!(lanes, |lane| context.broad_phase.bounds(contacts[lane].pieces[0]).quad());
    let b = gather!(lanes, |lane| context.broad_phase.bounds(contacts[lane].pieces[1]).quad());
    lanes.less(a[2], b[0]) | lanes.less(a[3], b[1]) | lanes.less(b[2], a[0]) | lanes.less(b[3], a[1])
}

/// Returns what is left of the margins, and the separations of the two points.
///
/// The contact of a strand has no axis and no lever, so it keeps any margin that it has.
#[inline(always)]
fn recycle<L: Lanes>(
    lanes: L,
    contacts: &mut [ContactData],
    [a, b]: [&Motions<L::F>; 2],
    lever: L::F,
    prefetch_body: impl Fn(usize, usize),
) -> (L::F, [L::F; 2]) {
    let (zero, back) = (lanes.splat(0.0), Vectors { x: a.rotation.x, y: -a.rotation.y });
    let (position, rotation) = ((b.centre - a.centre).turned(back), b.rotation.turned(back));
    let [x, y, cos, sin] = gather!(lanes, |lane| contacts[lane].relative.quad());
    let (shift, turn) = (position - Vectors { x, y }, rotation.turned(Vectors { x: cos, y: -sin }));
    scatter!(lanes, [position.x, position.y, rotation.x, rotation.y], |lane, [x, y, cos, sin]| {
        Upcoming::past(&contacts[lane], 3 * BLOCK).request(0);
        contacts[lane].relative = Pose { position: vec2(x, y), rotation: Rotation { cos, sin } };
    });
    let [x, y, margin, rolling_impulse] = gather!(lanes, |lane| contacts[lane].axis_quad());
    let points = [
        gather!(lanes, |lane| contacts[lane].points[0].quad()),
        gather!(lanes, |lane| contacts[lane].points[1].quad()),
    ];
    let (local_normal, no_point) = (Vectors { x, y }, lanes.splat(0.5 * FAR));
    let (along, angle) = (shift.dot(local_normal), lanes.abs(turn.y) + lanes.abs(lanes.splat(1.0) - turn.x));
    let clearance = lanes.if_less(zero, margin, margin + along - angle * lever, lanes.splat(-1.0));
    let margin = lanes.if_less(points[0][2], no_point, margin - (shift.size(lanes) + angle * b.max_extent), clearance);
    scatter!(lanes, [x, y, margin, rolling_impulse], |lane, [x, y, margin, rolling_impulse]| {
        let contact = &mut contacts[lane];
        (contact.local_normal, contact.recycle_margin, contact.rolling_impulse) = (vec2(x, y), margin, rolling_impulse);
    });

    // Negative where there are no points, or none that are to be kept.
    let keeps = lanes.at_most(margin, no_point - points[0][2]);
    let along = lanes.if_less(keeps, zero, zero, along);
    let across = lanes.if_less(keeps, zero, zero, shift.cross(local_normal));
    let (sin, mut separations) = (lanes.if_less(keeps, zero, zero, turn.y), [zero; 2]);
    for (index, [lever_a, lever_b, separation, impulse]) in points.into_iter().enumerate() {
        separations[index] = separation + (along + sin * lever_b);
        scatter!(
            lanes,
            [lever_a, lever_b - across, separations[index], impulse],
            |lane, [a, b, separation, impulse]| {
                prefetch_body(index, lane);
                contacts[lane].points[index] = RigidPoint { arm_cross_normal: [a, b], separation, impulse };
            }
        );
    }
    let [x, y, height_a, height_b] = gather!(lanes, |lane| contacts[lane].normal_quad());
    let normal = Vectors::if_less(lanes, keeps, zero, Vectors { x, y }, local_normal.turned(a.rotation));
    scatter!(lanes, [normal.x, normal.y, height_a, height_b - along], |lane, [x, y, height_a, height_b]| {
        Upcoming::past(&contacts[lane], 3 * BLOCK).request(1);
        (contacts[lane].normal, contacts[lane].arm_dot_normal) = (vec2(x, y), [height_a, height_b]);
    });
    (margin, separations)
}

/// More than any point of `b` will move against `a` in the coming step, by a hundredth so that rounding can't matter.
#[inline(always)]
fn reach<L: Lanes>(lanes: L, [a, b]: [&Motions<L::F>; 2], step: f32) -> L::F {
    let (drift, spin_a) = ((b.velocity - a.velocity).size(lanes), lanes.abs(a.spin));
    let turning = lanes.at_least(lanes.abs(b.spin - a.spin), lanes.abs(b.spin)) * b.max_extent;
    (drift + turning + spin_a * ((b.centre - a.centre).size(lanes) + drift * lanes.splat(step)))
        * lanes.splat(1.01 * step)
}
