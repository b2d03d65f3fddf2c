//! The [triangles](super::triangle) of a solid in a batch.
//!
//! Triangles of constant strain *lock*: they can't bend without shearing, so a beam of two layers is nearly twice too
//! stiff. So stress follows the mean strain of the two triangles at each edge, as in the edge-based smoothed finite
//! elements of Liu, Nguyen-Thoi and Lam (2009). That is only ever softer, so the matrix can stay that of the plain
//! triangles, with its fewer blocks. The difference is taken at the predicted velocities.

use std::sync::Arc;

use super::StepContext;
use super::lanes::{SimdReal, Vector, vector};
use super::matrix::{Block, Matrix, add};
use super::triangle::{FLAT_PRESSURE, Moduli, Triangle, edges};
use crate::dynamics::{Filling, Strand, Tiling};
use crate::math::Real;
use crate::solver::tuning::flush_to_zero;

/// `h²·E` is at most this many times a particle's mass, or `f64` would lose that mass. It is as good as rigid by then.
const MAX_STIFFNESS: f64 = 1e10;
/// A solid's system is made stiff enough for the force that strains a link by this fraction,
const WORKING_STRAIN: f64 = 0.01;
/// but for no more than accelerates the solid by this many metres a second squared.
const MAX_WORKING_ACCELERATION: f64 = 1e4;
/// A knot squeezes or stretches some triangle by far more than this, so other solids need no look.
const KNOT_DILATION: f64 = 0.1;

/// The force that a solid brings to its system. Its contacts must be stiffer than it is, or a press would sink into it.
pub(super) fn working_load(solid: &Strand, mass: f32, ctx: &StepContext) -> f32 {
    let Some(filling) = &solid.filling else { return 0.0 };
    let link = solid.rest_length() / solid.link_count() as f64;
    let force = WORKING_STRAIN * f64::from(filling.material.young) * link;
    force.at_most(MAX_WORKING_ACCELERATION * ctx.metre * f64::from(mass)) as f32
}

pub(super) struct SolidSolver<N: SimdReal> {
    /// `None` while its strand is no solid.
    tiling: Option<Arc<Tiling>>,
    triangles: Vec<Triangle<N>>,
    /// The velocities that it is linearised about; before the first substep, the positions at rest.
    guess: Vec<Vector<N>>,
    is_at_rest: bool,
    moduli: Moduli<N>,
    /// The time constant of the damping, times the root of the area.
    damping: N,
    mass: N,
    area: N,
    /// See [`Filling::tension`].
    tension: N,
    /// The lanes whose material yields.
    plastic: u8,
    /// The lanes that are being [unknotted](crate::dynamics::Filling::is_unknotting).
    unknotting: u8,
    /// What its dampers pull toward.
    spin: N,
    h: f64,
}

impl<N: SimdReal> SolidSolver<N> {
    pub fn new(zero: N) -> Self {
        let moduli = Moduli { flat_pressure: zero, bulk: zero, shear: zero, yield_shear: zero, lag: zero };
        let (tiling, triangles, guess, is_at_rest, plastic, unknotting, h) = Default::default();
        let [damping, mass, area, tension, spin] = [zero; 5];
        Self {
            tiling,
            triangles,
            guess,
            is_at_rest,
            moduli,
            damping,
            mass,
            area,
            tension,
            plastic,
            unknotting,
            spin,
            h,
        }
    }

    /// Lane 0 comes first.
    pub fn load(&mut self, lane: usize, strand: &Strand, mass: f64, h: f64) {
        if lane == 0 {
            self.tiling = strand.filling.as_ref().map(|filling| filling.tiling.clone());
            (self.is_at_rest, self.plastic, self.unknotting, self.h) = (true, 0, 0, h);
        }
        let Some(filling @ Filling { dents, material, tension, .. }) = strand.filling.as_deref() else {
            return;
        };
        let zero = self.spin.splat(0.0);
        self.triangles.resize(dents.len(), Triangle::new(zero));
        self.guess.resize(strand.particles.len(), vector(zero, zero));
        for (triangle, dent) in self.triangles.iter_mut().zip(dents) {
            (0..2).for_each(|part| triangle.dent[part].set_lane(lane, dent[part]));
        }
        for (rest, particle) in self.guess.iter_mut().zip(&strand.particles) {
            rest.set_lane(lane, particle.rest.double());
        }
        let stiffest = MAX_STIFFNESS * mass / (strand.particles.len() as f64 * h * h);
        let (young, poisson) = (f64::from(material.young).at_most(stiffest), f64::from(material.poisson));
        let is_unknotting = filling.is_unknotting();
        let yield_strain = if is_unknotting { f32::INFINITY } else { material.yield_strain };
        *self.moduli.flat_pressure.lane_mut(lane) = if is_unknotting { 0.0 } else { FLAT_PRESSURE * young };
        *self.moduli.bulk.lane_mut(lane) = 2.0 * young / (1.0 - poisson);
        *self.moduli.shear.lane_mut(lane) = 2.0 * young / (1.0 + poisson);
        *self.moduli.yield_shear.lane_mut(lane) = 0.5 * (1.0 + poisson) * f64::from(yield_strain);
        *self.damping.lane_mut(lane) = filling.damping_time(mass / young);
        (*self.mass.lane_mut(lane), *self.tension.lane_mut(lane)) = (mass, f64::from(*tension).absolute());
        self.plastic |= u8::from(yield_strain.is_finite()) << lane;
        self.unknotting |= u8::from(is_unknotting) << lane;
    }

    #[inline(always)]
    pub fn prepare(&mut self, positions: &[Vector<N>], velocities: &[Vector<N>]) {
        let Some(tiling) = &self.tiling else { return };
        if std::mem::take(&mut self.is_at_rest) {
            self.area = self.spin.splat(0.0);
            for (triangle, &corners) in self.triangles.iter_mut().zip(tiling.triangles()) {
                triangle.set_rest(edges(&self.guess, corners));
                (self.area, triangle.tension) = (self.area + triangle.area, self.tension);
            }
            self.moduli.lag = self.damping / self.area.square_root() + self.h;
        }
        for (triangle, &corners) in self.triangles.iter_mut().zip(tiling.triangles()) {
            triangle.measure(edges(positions, corners));
        }
        if self.unknotting != 0 {
            let mut sum = vector(self.spin.splat(1e-100), self.spin.splat(0.0));
            for triangle in &self.triangles {
                sum += triangle.weighted_rotation();
            }
            let rotation = sum * (self.spin.splat(1.0) / sum.dot(sum).square_root());
            for triangle in &mut self.triangles {
                triangle.impose_rotation(self.spin.mask(self.unknotting), rotation);
            }
        }
        self.guess.copy_from_slice(velocities);
        self.predict(self.spin.mask(u8::MAX), true);
    }

    /// Linearises it about `guess`, and sets the dampers of some lanes. Within a substep those only grow, and share the
    /// angular momentum that they had.
    fn predict(&mut self, lanes: N::Mask, is_first: bool) {
        let Some(tiling) = &self.tiling else { return };
        let (zero, moduli) = (self.spin.splat(0.0), &self.moduli);
        zero.vectorize(
            #[inline(always)]
            || {
                let (mut momentum, mut inertia) = (zero, zero.splat(f64::MIN_POSITIVE));
                for (triangle, &corners) in self.triangles.iter_mut().zip(tiling.triangles()) {
                    let spin = triangle.predict(edges(&self.guess, corners), moduli, self.h);
                    let needed = triangle.needed_damper(moduli, self.h);
                    momentum = momentum + if is_first { needed * spin } else { triangle.damper * self.spin };
                    triangle.damper.set_where(lanes, if is_first { needed } else { needed.at_least(triangle.damper) });
                    inertia = inertia + triangle.damper;
                }
                self.spin.set_where(lanes, momentum / inertia);
                even_out(&mut self.triangles, tiling);
                if self.plastic != 0 {
                    for (triangle, &corners) in self.triangles.iter_mut().zip(tiling.triangles()) {
                        triangle.limit_stress(edges(&self.guess, corners), moduli);
                    }
                }
            },
        );
    }

    /// Adds it to a system in which its nodes start at `first`, and the pairs of its sides at `first_pair`.
    #[inline(always)]
    pub fn assemble(
        &self,
        matrix: &mut Matrix<N>,
        impulses: &mut [Vector<N>],
        free: &[Vector<N>],
        [first, first_pair]: [usize; 2],
    ) {
        let Some(tiling) = &self.tiling else { return };
        let (impulses, block_refs) =
            (&mut impulses[first..], matrix.symbolic.block_refs[first_pair..].as_chunks::<3>().0);
        for ((triangle, &corners), sides) in self.triangles.iter().zip(tiling.triangles()).zip(block_refs) {
            let ([one, two], [k11, k12, k22]) =
                triangle.linearise(edges(&free[first..], corners), self.spin, &self.moduli, self.h);
            // Moving all three corners alike changes nothing, which gives the blocks of the first.
            let (k01, k20) = (opposite_sum(k11, transposed(k12)), opposite_sum(k22, transposed(k12)));
            let (k00, shares) = (opposite_sum(k01, transposed(k20)), [-(one + two), one, two]);
            let (diagonal, couplings) = ([k00, k11, k22], [k01, k12, k20]);
            for k in 0..3 {
                impulses[corners[k] as usize] += shares[k];
                add(&mut matrix.blocks[first + corners[k] as usize], diagonal[k]);
                let block = if sides[k].flipped { transposed(couplings[k]) } else { couplings[k] };
                add(&mut matrix.blocks[sides[k].block as usize], block);
            }
        }
    }

    /// Takes the `pending` lanes' stress from their new velocities. Returns the lanes in which those are too far from
    /// the prediction, or load it so much more that its dampers are too weak.
    #[inline(always)]
    pub fn review(&mut self, pending: N::Mask, velocities: &[Vector<N>]) -> u8 {
        let Some(tiling) = &self.tiling else { return 0 };
        let (mut lanes, mut shortfall) = (self.spin.mask(0), self.spin.splat(0.0));
        for (triangle, &corners) in self.triangles.iter_mut().zip(tiling.triangles()) {
            lanes |= triangle.review(pending, edges(velocities, corners), &self.moduli, self.h);
            shortfall = shortfall + (triangle.tension * triangle.area * (self.h * self.h) - triangle.damper * 2.0);
        }
        N::bits(lanes | shortfall.greater_than(self.mass * self.area * (1.0 / self.triangles.len() as f64)))
    }

    /// Linearises some lanes about their new velocities.
    #[inline(always)]
    pub fn relinearise(&mut self, lanes: N::Mask, velocities: &[Vector<N>]) {
        for (guess, &velocity) in self.guess.iter_mut().zip(velocities) {
            guess.set_where(lanes, velocity);
        }
        self.predict(lanes, false);
    }

    /// Ends a substep.
    #[inline(always)]
    pub fn flow(&mut self) {
        let Some(tiling) = self.tiling.as_ref().filter(|_| self.plastic != 0) else { return };
        for triangle in &mut self.triangles {
            triangle.sample_shear();
        }
        even_out(&mut self.triangles, tiling);
        for triangle in &mut self.triangles {
            triangle.flow(&self.moduli);
        }
    }

    pub fn save(&self, lane: usize, strand: &mut Strand, rate: f32) {
        let Some(filling) = &mut strand.filling else { return };
        let tensions = self.triangles.iter().map(|triangle| triangle.tension.lane(lane));
        let (tension, most) = tensions.fold((0.0, 0.0), |(sum, most), tension| (sum + tension, tension.at_least(most)));
        filling.tension = flush_to_zero((tension / self.triangles.len() as f64) as f32);
        if self.plastic >> lane & 1 == 1 {
            for (dent, triangle) in filling.dents.iter_mut().zip(&self.triangles) {
                *dent = triangle.dent.map(|part| part.lane(lane));
            }
        }
        if filling.knotted_time > 0.0 || most > KNOT_DILATION * self.moduli.bulk.lane(lane) {
            strand.watch_for_knots(1.0 / rate);
        }
    }
}

/// Adds to each triangle's `strain` what takes its `sample` to the mean over its three edges. That of an edge is the
/// mean of the triangles beside it, by area.
#[inline(always)]
fn even_out<N: SimdReal>(triangles: &mut [Triangle<N>], tiling: &Tiling) {
    for side in 0..3 * triangles.len() {
        let Some(twin) = tiling.twin(side).filter(|&twin| twin < side) else { continue };
        let (own, other) = (&triangles[side / 3], &triangles[twin / 3]);
        let share = (other.sample - own.sample) * (own.area.splat(1.0 / 3.0) / (own.area + other.area));
        let evened = [own.strain + share * other.area, other.strain - share * own.area];
        (triangles[side / 3].strain, triangles[twin / 3].strain) = (evened[0], evened[1]);
    }
}

#[inline(always)]
fn transposed<N: SimdReal>([left, right]: Block<N>) -> Block<N> {
    [vector(left.x, right.x), vector(left.y, right.y)]
}

/// `−a − b`.
#[inline(always)]
fn opposite_sum<N: SimdReal>(a: Block<N>, b: Block<N>) -> Block<N> {
    [-(a[0] + b[0]), -(a[1] + b[1])]
}
