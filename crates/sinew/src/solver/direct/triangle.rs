//! One triangle of a solid, in each lane: corotated linear elasticity, in complex numbers.
//!
//! Its deformation gradient is `z ↦ a·z + b·z̄`, with `a = Σ xᵢ·k̄ᵢ` and `b = Σ xᵢ·kᵢ`, where `kᵢ` is half the gradient of
//! corner `i`'s shape function. It has turned by `R = a/|a|`, and its principal stretches are `|a| ± |b|`. Neither the
//! *dilation* `d = |a| − 1` nor the *shear* `s = R̄·b` changes as it turns. In plane stress its energy for each unit of
//! area is
//!
//! ```text
//! E/(1 − ν)·d² + E/(1 + ν)·|s|².
//! ```
//!
//! That gives three rows, which are taken implicitly. Their Jacobians are exact, so they keep angular momentum. A fourth
//! is a [damper](super::damper) on its spin. The fifth is on its area `J = |a|² − |b|²`: the linear law alone would let
//! a stress of `E` press it flat, so it stiffens as it is crushed, and is pushed back if it is inside out.

use std::ops::{Add, Mul, Sub};

use super::lanes::{SimdReal, Vector, vector};
use super::matrix::{Block, add, outer};

/// Below this fraction of its area a triangle stiffens. The pressure grows with the cube of what is missing,
const CRUSHED: f64 = 0.5;
/// to this many times Young's modulus when it is flat.
pub(super) const FLAT_PRESSURE: f64 = 30.0;
/// `|a|` counts as at least this, so that the spin of a mirrored triangle stays finite.
const LEAST_SIZE: f64 = 0.1;
/// Clay hardens once the `|b|²` of its dent is this, which is at about 2.4 times its length. Otherwise it could flow
/// until its triangles were needles.
const HARDENING_START: f64 = 1.0;
/// The most shear that flows in a substep.
const MAX_FLOW: f64 = 0.2;

/// A material in each lane.
#[derive(Clone, Copy)]
pub(super) struct Moduli<N> {
    /// The pressure in a triangle that is flat.
    pub flat_pressure: N,
    /// The stress for each unit of dilation, and of shear.
    pub bulk: N,
    pub shear: N,
    /// The shear at which it yields.
    pub yield_shear: N,
    /// The seconds for which stress looks ahead: a substep, and the time constant of the damping.
    pub lag: N,
}

#[derive(Clone, Copy)]
pub(super) struct Strain<N> {
    pub dilation: N,
    pub shear: Vector<N>,
}

impl<N: SimdReal> Add for Strain<N> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { dilation: self.dilation + other.dilation, shear: self.shear + other.shear }
    }
}

impl<N: SimdReal> Sub for Strain<N> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { dilation: self.dilation - other.dilation, shear: self.shear - other.shear }
    }
}

impl<N: SimdReal> Mul<N> for Strain<N> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: N) -> Self {
        Self { dilation: self.dilation * factor, shear: self.shear * factor }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Triangle<N> {
    pub area: N,
    /// See [`Dent`](crate::dynamics::Dent).
    pub dent: [Vector<N>; 2],
    /// `k₁` and `k₂`.
    gradients: [Vector<N>; 2],
    rotation: Vector<N>,
    /// `|a|` and its inverse.
    size: N,
    inv_size: N,
    shear: Vector<N>,
    /// The strain that is evened out with its neighbours'.
    pub sample: Strain<N>,
    /// The strain that its stress follows, leaving aside its rate in this substep.
    pub strain: Strain<N>,
    /// The fraction of the elastic shear stress that it bears without yielding.
    secant: N,
    /// How near it is to being flat: from 0, where it starts to stiffen, to 1.
    crush: N,
    /// The size of its stress of dilation in the last solution. Its strain can't tell that: in a stiff material it is
    /// mostly the error of the last prediction.
    pub tension: N,
    pub damper: N,
}

/// The change of some value from the first corner to the second, and to the third.
pub(super) type Edges<N> = [Vector<N>; 2];

#[inline(always)]
pub(super) fn edges<N: SimdReal>(values: &[Vector<N>], [a, b, c]: [u32; 3]) -> Edges<N> {
    [values[b as usize] - values[a as usize], values[c as usize] - values[a as usize]]
}

/// The product of two complex numbers.
#[inline(always)]
fn times<N: SimdReal>(a: Vector<N>, b: Vector<N>) -> Vector<N> {
    vector(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x)
}

/// `a·b̄`.
#[inline(always)]
fn times_conjugate<N: SimdReal>(a: Vector<N>, b: Vector<N>) -> Vector<N> {
    vector(b.dot(a), b.cross(a))
}

#[inline(always)]
fn crush<N: SimdReal>(area_ratio: N) -> N {
    (area_ratio * (-1.0 / CRUSHED) + 1.0).between(area_ratio.splat(0.0), area_ratio.splat(1.0))
}

impl<N: SimdReal> Triangle<N> {
    #[inline(always)]
    pub fn new(zero: N) -> Self {
        let ([area, size, inv_size, secant, crush, tension, damper], origin) = ([zero; 7], vector(zero, zero));
        let (strain, pair) = (Strain { dilation: zero, shear: origin }, [origin; 2]);
        let (rotation, shear) = (origin, origin);
        Self {
            area,
            dent: pair,
            gradients: pair,
            rotation,
            size,
            inv_size,
            shear,
            sample: strain,
            strain,
            secant,
            crush,
            tension,
            damper,
        }
    }

    /// Gives it a shape at rest, once it has its dent.
    #[inline(always)]
    pub fn set_rest(&mut self, [first, second]: Edges<N>) {
        self.area = first.cross(second) * 0.5;
        let ([a, b], scale) = (self.dent, self.area.splat(0.25) / self.area);
        let (k1, k2) = (second.perp() * -scale, first.perp() * scale);
        self.gradients = [times(a, k1) + times_conjugate(b, k1), times(a, k2) + times_conjugate(b, k2)];
    }

    /// `a` and `b` for some positions, or their rates for some velocities.
    #[inline(always)]
    fn parts(&self, [first, second]: Edges<N>) -> [Vector<N>; 2] {
        let [k1, k2] = self.gradients;
        [times_conjugate(first, k1) + times_conjugate(second, k2), times(first, k1) + times(second, k2)]
    }

    #[inline(always)]
    pub fn measure(&mut self, positions: Edges<N>) {
        let [a, b] = self.parts(positions);
        // The nudge gives a rotation to one that is exactly mirrored, or a point.
        let a = vector(a.x + 1e-100, a.y);
        self.size = a.dot(a).square_root();
        let inverse = self.size.splat(1.0) / self.size;
        (self.rotation, self.inv_size) = (a * inverse, inverse.at_most(inverse.splat(1.0 / LEAST_SIZE)));
        self.shear = times_conjugate(b, self.rotation);
    }

    /// `a`, times its area.
    #[inline(always)]
    pub fn weighted_rotation(&self) -> Vector<N> {
        self.rotation * (self.size * self.area)
    }

    /// Has some lanes measure their strain from another rotation, as linear elasticity does.
    #[inline(always)]
    pub fn impose_rotation(&mut self, lanes: N::Mask, rotation: Vector<N>) {
        let turn = times_conjugate(self.rotation, rotation);
        self.shear.set_where(lanes, times(self.shear, turn));
        self.size.set_where(lanes, self.size * turn.x);
        self.inv_size.set_where(lanes, turn.x.splat(0.0));
        self.rotation.set_where(lanes, rotation);
    }

    /// Its rate of strain, and its spin.
    #[inline(always)]
    fn rates(&self, velocities: Edges<N>) -> (Strain<N>, N) {
        let [a, b] = self.parts(velocities);
        let spin = self.rotation.cross(a) * self.inv_size;
        let shear = times_conjugate(b, self.rotation) - self.shear.perp() * spin;
        (Strain { dilation: self.rotation.dot(a), shear }, spin)
    }

    #[inline(always)]
    fn area_ratio(&self) -> N {
        self.size * self.size - self.shear.dot(self.shear)
    }

    /// The greater of its crush now and after a substep at this rate.
    #[inline(always)]
    fn crush_ahead(&self, rate: Strain<N>, h: f64) -> N {
        let change = (self.size * rate.dilation - self.shear.dot(rate.shear)) * (2.0 * h);
        crush(self.area_ratio() + change.at_most(change.splat(0.0)))
    }

    /// Linearises it about some velocities, and returns its spin. Corners that swing round each other on straight
    /// paths would stretch it by `½·h²·ω²`, so that counts as strain.
    #[inline(always)]
    pub fn predict(&mut self, velocities: Edges<N>, moduli: &Moduli<N>, h: f64) -> N {
        let (rate, spin) = self.rates(velocities);
        let growth = (spin * spin).at_most(spin.splat(0.5 / (h * h))) * moduli.lag * (0.5 * h) + 1.0;
        self.strain = Strain { dilation: self.size * growth + -1.0, shear: self.shear * growth };
        self.sample = self.strain + rate * moduli.lag;
        (self.secant, self.crush) = (spin.splat(1.0), self.crush_ahead(rate, h));
        spin
    }

    #[inline(always)]
    fn yield_shear(&self, moduli: &Moduli<N>) -> N {
        let excess = self.dent[1].dot(self.dent[1]) + -HARDENING_START;
        moduli.yield_shear + excess.at_least(excess.splat(0.0))
    }

    /// The square of the shear that its stress would follow at this rate, if it did not yield.
    #[inline(always)]
    fn trial_shear_squared(&self, rate: Strain<N>, moduli: &Moduli<N>) -> N {
        let trial = self.strain.shear + rate.shear * moduli.lag;
        trial.dot(trial)
    }

    /// Softens it so far that at these velocities its shear stress, damping included, is no more than it bears.
    #[inline(always)]
    pub fn limit_stress(&mut self, velocities: Edges<N>, moduli: &Moduli<N>) {
        let trial = self.trial_shear_squared(self.rates(velocities).0, moduli).square_root();
        self.secant = (self.yield_shear(moduli) / trial).at_most(trial.splat(1.0));
    }

    /// Takes the `pending` lanes' tension from a solution. Returns whether that is so far from the prediction that it
    /// bears twice what it can, or is crushed unopposed.
    #[inline(always)]
    pub fn review(&mut self, pending: N::Mask, velocities: Edges<N>, moduli: &Moduli<N>, h: f64) -> N::Mask {
        let (rate, most) = (self.rates(velocities).0, self.yield_shear(moduli) * 2.0);
        self.tension.set_where(pending, ((self.strain.dilation + rate.dilation * moduli.lag) * moduli.bulk).absolute());
        (self.trial_shear_squared(rate, moduli) * self.secant * self.secant).greater_than(most * most)
            | self.crush_ahead(rate, h).greater_than(self.crush + 0.3)
    }

    /// The pressure that resists crushing, and that for each unit of `J`.
    #[inline(always)]
    fn crush_pressure(&self, moduli: &Moduli<N>) -> (N, N) {
        let secant = moduli.flat_pressure * self.crush * self.crush;
        (secant * crush(self.area_ratio()), secant * (1.0 / CRUSHED))
    }

    /// The inertia `h²·T·l` that stands in for its geometric stiffness.
    #[inline(always)]
    pub fn needed_damper(&self, moduli: &Moduli<N>, h: f64) -> N {
        let tension = self.tension + self.crush_pressure(moduli).0 * self.size * 2.0;
        (tension * self.size.at_least(self.size.splat(1.0)) + moduli.shear * self.secant * self.shear.dot(self.shear))
            * self.area
            * (h * h)
    }

    /// The impulses on its second and third corner at the `free` velocities, and the blocks `K₁₁`, `K₁₂` and `K₂₂` by
    /// which those fall with the velocities. Its damper pulls toward `spin`.
    #[inline(always)]
    pub fn linearise(&self, free: Edges<N>, spin: N, moduli: &Moduli<N>, h: f64) -> (Edges<N>, [Block<N>; 3]) {
        let (one, two) = (self.jacobians(self.gradients[0]), self.jacobians(self.gradients[1]));
        let (scale, damper, (pressure, crush_modulus)) = (self.area * h, self.damper, self.crush_pressure(moduli));
        let (bulk, shear) = (scale * moduli.bulk, scale * moduli.shear * self.secant);
        // The pressure's own geometric stiffness.
        let extra = scale * pressure * (2.0 * h);
        let laws = [
            (-bulk * self.strain.dilation, bulk * moduli.lag + extra),
            (-shear * self.strain.shear.x, shear * moduli.lag + extra),
            (-shear * self.strain.shear.y, shear * moduli.lag + extra),
            (damper * spin, damper),
            (scale * pressure, scale * crush_modulus * moduli.lag * 3.0),
        ];
        let origin = vector(spin.splat(0.0), spin.splat(0.0));
        let (mut impulses, mut blocks) = ([origin; 2], [[origin; 2]; 3]);
        // Where nothing is crushed the last row adds zeros, which changes no bit.
        let is_crushed = N::bits(self.crush.greater_than(origin.x)) != 0;
        for row in 0..laws.len() {
            if row + 1 == laws.len() && !is_crushed {
                break;
            }
            let ((bias, penalty), one, two) = (laws[row], one[row], two[row]);
            let impulse = bias - penalty * (one.dot(free[0]) + two.dot(free[1]));
            impulses = [impulses[0] + one * impulse, impulses[1] + two * impulse];
            add(&mut blocks[0], outer(one * penalty, one));
            add(&mut blocks[1], outer(one * penalty, two));
            add(&mut blocks[2], outer(two * penalty, two));
        }
        (blocks[0][1].x, blocks[2][1].x) = (blocks[0][0].y, blocks[2][0].y);
        (impulses, blocks)
    }

    /// The gradients by one corner of the dilation, the two parts of the shear, the angle and `J`.
    #[inline(always)]
    fn jacobians(&self, gradient: Vector<N>) -> [Vector<N>; 5] {
        let (dilation, mirrored) = (times(self.rotation, gradient), times_conjugate(self.rotation, gradient));
        let angle = dilation.perp() * self.inv_size;
        let half_area = dilation * self.size - times(self.shear, mirrored);
        [
            dilation,
            mirrored + angle * self.shear.y,
            mirrored.perp() - angle * self.shear.x,
            angle,
            half_area + half_area,
        ]
    }

    /// Makes its elastic shear the strain that is evened out next.
    #[inline(always)]
    pub fn sample_shear(&mut self) {
        (self.sample.shear, self.strain.shear) = (self.shear, self.shear);
    }

    /// Lets the evened shear flow as far as it is past yielding: a radial return, which keeps the area.
    #[inline(always)]
    pub fn flow(&mut self, moduli: &Moduli<N>) {
        let (shear, most) = (self.strain.shear.dot(self.strain.shear).square_root(), self.yield_shear(moduli));
        let (yields, amount) =
            (shear.greater_than(most), ((shear - most) * self.inv_size).at_most(shear.splat(MAX_FLOW)));
        if N::bits(yields) == 0 {
            return;
        }
        let (a, b) = ((amount * amount + 1.0).square_root(), self.strain.shear * (-amount / shear));
        let ([dent_a, dent_b], [k1, k2]) = (self.dent, self.gradients);
        self.dent[0].set_where(yields, dent_a * a + times_conjugate(b, dent_b));
        self.dent[1].set_where(yields, dent_b * a + times_conjugate(b, dent_a));
        self.gradients[0].set_where(yields, k1 * a + times_conjugate(b, k1));
        self.gradients[1].set_where(yields, k2 * a + times_conjugate(b, k2));
    }
}
