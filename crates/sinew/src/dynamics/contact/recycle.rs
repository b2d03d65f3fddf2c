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
//! points are left as they are, to be found anew.

use super::{ContactData, FAR, RigidPoint};
use crate::dynamics::BodyData;
use crate::math::{Pose, Rotation, vec2};
use crate::simd::{Arithmetic, BLOCK, Column, Kernel, Lanes, Vectors};

/// What the kernel tells of each contact.
#[derive(Default)]
pub(super) struct Recycled {
    /// What is left of its `recycle_margin`, which has another use if it is not rigid.
    pub margins: Column,
    /// More than any point of `b` will move against `a` in the coming step.
    pub reaches: Column,
}

/// Up to a block of contacts of any kind, which must fill their registers.
pub(super) struct Recycling<'a> {
    pub contacts: &'a mut [ContactData],
    pub bodies: &'a [[&'a BodyData; 2]; BLOCK],
    pub results: &'a mut Recycled,
    /// Seconds in the coming step, or 0 if nothing is brisk.
    pub step: f32,
}

/// One side's bodies.
struct Side<F> {
    centre: Vectors<F>,
    rotation: Vectors<F>,
    max_extent: F,
    velocity: Vectors<F>,
    spin: F,
}

impl<F: Arithmetic> Side<F> {
    #[inline(always)]
    fn gather(lanes: impl Lanes<F = F>, bodies: &[[&BodyData; 2]], side: usize) -> Self {
        let [x, y, cos, sin] = lanes.gather(
            #[inline(always)]
            |lane| bodies[lane][side].central_pose().quad(),
        );
        let [max_extent, velocity_x, velocity_y, spin] = lanes.gather(
            #[inline(always)]
            |lane| {
                let body = bodies[lane][side];
                [body.max_extent, body.velocity.x, body.velocity.y, body.spin]
            },
        );
        let (rotation, velocity) = (Vectors::new([cos, sin]), Vectors::new([velocity_x, velocity_y]));
        Self { centre: Vectors { x, y }, rotation, max_extent, velocity, spin }
    }
}

impl Kernel for Recycling<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let Recycled { margins, reaches } = self.results;
        let results = margins.0.chunks_exact_mut(L::WIDTH).zip(reaches.0.chunks_exact_mut(L::WIDTH));
        let registers = self.contacts.chunks_exact_mut(L::WIDTH).zip(self.bodies.chunks_exact(L::WIDTH));
        for ((contacts, bodies), (margins, reaches)) in registers.zip(results) {
            let (a, b) = (Side::gather(lanes, bodies, 0), Side::gather(lanes, bodies, 1));
            lanes.store(recycle(lanes, contacts, &a, &b), margins);
            lanes.store(reach(lanes, &a, &b, self.step), reaches);
        }
    }
}

/// The sum of the sizes of the two parts, which is no less than the length.
#[inline(always)]
fn size<L: Lanes>(lanes: L, vector: Vectors<L::F>) -> L::F {
    lanes.abs(vector.x) + lanes.abs(vector.y)
}

/// Returns what is left of the margins.
#[inline(always)]
fn recycle<L: Lanes>(lanes: L, contacts: &mut [ContactData], a: &Side<L::F>, b: &Side<L::F>) -> L::F {
    let (zero, back) = (lanes.splat(0.0), Vectors { x: a.rotation.x, y: -a.rotation.y });
    let (position, rotation) = ((b.centre - a.centre).turned(back), b.rotation.turned(back));
    let [x, y, cos, sin] = lanes.gather(
        #[inline(always)]
        |lane| contacts[lane].relative.quad(),
    );
    let (shift, turn) = (position - Vectors { x, y }, rotation.turned(Vectors { x: cos, y: -sin }));
    lanes.scatter(
        [position.x, position.y, rotation.x, rotation.y],
        #[inline(always)]
        |lane, [x, y, cos, sin]| {
            contacts[lane].relative = Pose { position: vec2(x, y), rotation: Rotation { cos, sin } };
        },
    );
    let [x, y, margin, _] = lanes.gather(
        #[inline(always)]
        |lane| {
            let contact = &contacts[lane];
            [contact.local_normal.x, contact.local_normal.y, contact.recycle_margin, contact.rolling_impulse]
        },
    );
    let swing = (lanes.abs(turn.y) + lanes.abs(lanes.splat(1.0) - turn.x)) * b.max_extent;
    let (local_normal, margin) = (Vectors { x, y }, margin - (size(lanes, shift) + swing));

    let points = [
        lanes.gather(
            #[inline(always)]
            |lane| contacts[lane].points[0].quad(),
        ),
        lanes.gather(
            #[inline(always)]
            |lane| contacts[lane].points[1].quad(),
        ),
    ];
    // Negative where there are no points, or none that are to be kept.
    let keeps = lanes.at_most(margin, lanes.splat(0.5 * FAR) - points[0][2]);
    let along = lanes.if_less(keeps, zero, zero, shift.dot(local_normal));
    let across = lanes.if_less(keeps, zero, zero, shift.cross(local_normal));
    let sin = lanes.if_less(keeps, zero, zero, turn.y);
    for (index, [lever_a, lever_b, separation, impulse]) in points.into_iter().enumerate() {
        let moved = [lever_a, lever_b - across, separation + (along + sin * lever_b), impulse];
        lanes.scatter(
            moved,
            #[inline(always)]
            |lane, [lever_a, lever_b, separation, impulse]| {
                contacts[lane].points[index] = RigidPoint { arm_cross_normal: [lever_a, lever_b], separation, impulse };
            },
        );
    }
    let [x, y, height_a, height_b] = lanes.gather(
        #[inline(always)]
        |lane| {
            let contact = &contacts[lane];
            [contact.normal.x, contact.normal.y, contact.arm_dot_normal[0], contact.arm_dot_normal[1]]
        },
    );
    let normal = Vectors::if_less(lanes, keeps, zero, Vectors { x, y }, local_normal.turned(a.rotation));
    lanes.scatter(
        [normal.x, normal.y, height_a, height_b - along],
        #[inline(always)]
        |lane, [x, y, height_a, height_b]| {
            (contacts[lane].normal, contacts[lane].arm_dot_normal) = (vec2(x, y), [height_a, height_b]);
        },
    );
    margin
}

/// A bound that spares most contacts the closer look of [`predict`](super::predict). It is a hundredth high, so that
/// rounding can't matter.
#[inline(always)]
fn reach<L: Lanes>(lanes: L, a: &Side<L::F>, b: &Side<L::F>, step: f32) -> L::F {
    let (drift, spin_a) = (size(lanes, b.velocity - a.velocity), lanes.abs(a.spin));
    let turning = lanes.at_least(lanes.abs(b.spin - a.spin), lanes.abs(b.spin)) * b.max_extent;
    (drift + turning + spin_a * (size(lanes, b.centre - a.centre) + drift * lanes.splat(step)))
        * lanes.splat(1.01 * step)
}
