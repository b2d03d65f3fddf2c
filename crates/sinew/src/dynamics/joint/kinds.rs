//! The rows of each kind of joint.
//!
//! Each row constrains one scalar `C` of the two anchor frames, with `Ċ = J·[v_a, ω_a, v_b, ω_b]`. Here `p` is an
//! anchor, `v` its velocity, `θ` how far its body has turned since the joint was made, and `d = p_b − p_a`. `J` is
//! taken about the anchors. The solver moves it to the centres of mass by adding `r × J_linear` to each angular term,
//! where `r` is the arm, and gets the inverse effective mass `K = J M⁻¹ Jᵀ`. The formulation is that of Erin Catto's
//! Box2D.
//!
//! A kind *locks* some of the three relative degrees of freedom. Most leave a *coordinate* `q` free, on which a spring
//! (`q = rest`, soft), a motor (`q̇ = speed`, bounded force) and a limit (`q − low ≥ 0`, `high − q ≥ 0`) can act. `u`
//! is an axis fixed in `a`.
//!
//! | Kind | Locks | `q` |
//! | --- | --- | --- |
//! | pivot | `d = 0` | `θ_b − θ_a` |
//! | distance | `‖d‖ = length`, unless something acts on `q` | `‖d‖` |
//! | slider | `u⊥·d = 0`, `θ_b − θ_a = 0` | `u·d` |
//! | wheel | `u⊥·d = 0` | `u·d`; for the motor, `θ_b − θ_a` |
//! | weld | `d = 0`, `θ_b − θ_a = 0` | |
//! | gear | `θ_b − ratio·θ_a = 0` | |
//! | servo | `R(θ_a)ᵀ d = offset`, `θ_b − θ_a = turn`; soft and bounded | |
//! | pulley | `length − ‖p_a − g_a‖ − ratio·‖p_b − g_b‖ ≥ 0`, over pulleys at `g` | |
//! | drag | `d = 0`; soft and bounded | |
//! | bead | `d = 0` | the arc length of `p_a` on its rope, which only the direct solver knows of |

use std::ops::{Mul, Neg};

use super::{Ends, Gradient, Grip, JointData, JointKindData, Motor, Row, Rows, Spring};
use crate::math::{Real, Vec2};

/// Indices into [`JointData::impulses`] for a built-in joint. Its locks have the first three.
pub(crate) mod slot {
    pub const SPRING: usize = 3;
    pub const MOTOR: usize = 4;
    pub const LOW: usize = 5;
    pub const HIGH: usize = 6;
}

/// How a drag or a servo follows its target unless told otherwise: briskly, without overshooting.
pub(crate) const FOLLOW: Spring = Spring::new(5.0, 1.0);

/// The fraction of the way back to its limit that a motor past it aims to go in a substep.
const MOTOR_RETURN: f32 = 0.2;

/// A motor's speed, cut to what stays within its limits. The `gaps` to the lower and the upper are negative past them.
///
/// `T` is a number or a register of them, which `splat` fills and of which `at_least` takes the greater.
#[inline(always)]
pub(crate) fn speed_within_limits<T: Copy + Mul<Output = T> + Neg<Output = T>>(
    speed: T,
    [low, high]: [T; 2],
    inv_h: f32,
    splat: impl Fn(f32) -> T,
    at_least: impl Fn(T, T) -> T,
) -> T {
    let (fraction, inv_h) = (splat(MOTOR_RETURN), splat(inv_h));
    let (down, up) = (at_least(low, low * fraction) * inv_h, at_least(high, high * fraction) * inv_h);
    -at_least(-at_least(speed, -down), -up)
}

/// A scalar function `C` of the two anchor frames, and its Jacobian `J`.
#[derive(Clone, Copy)]
struct Measure {
    gradient: Gradient,
    value: f32,
}

impl Measure {
    /// The offset along a unit direction `u` that is fixed in the world.
    ///
    /// `C = u·d`, `Ċ = u·(v_b − v_a)`, `J = [−u, 0, u, 0]`.
    fn along(direction: Vec2, ends: &Ends) -> Self {
        Self { gradient: Gradient::new(-direction, 0.0, direction, 0.0), value: direction.dot(ends.offset()) }
    }

    /// The offset along a unit direction `u` that turns with `a`.
    ///
    /// `C = u·d`, `Ċ = u·(v_b − v_a) + ω_a (u × d)`, `J = [−u, u × d, u, 0]`.
    fn carried(direction: Vec2, ends: &Ends) -> Self {
        let direction = ends.carried(direction);
        let gradient = Gradient::new(-direction, direction.cross(ends.offset()), direction, 0.0);
        Self { gradient, value: direction.dot(ends.offset()) }
    }

    /// The relative angle.
    ///
    /// `C = θ_b − θ_a`, `Ċ = ω_b − ω_a`, `J = [0, −1, 0, 1]`.
    fn twist(ends: &Ends) -> Self {
        Self { gradient: Gradient::new(Vec2::ZERO, -1.0, Vec2::ZERO, 1.0), value: ends.twist() }
    }

    /// The distance between the anchors. Where they coincide, `u` is +x.
    ///
    /// `C = ‖d‖`, `Ċ = u·(v_b − v_a)` with `u = d / ‖d‖`, `J = [−u, 0, u, 0]`.
    fn distance(ends: &Ends) -> Self {
        Self::along(ends.offset().normalized().unwrap_or(Vec2::X), ends)
    }

    /// `C = θ_b − ratio·θ_a`, `Ċ = ω_b − ratio·ω_a`, `J = [0, −ratio, 0, 1]`.
    fn gear(ratio: f32, ends: &Ends) -> Self {
        let value = (ends.turns[1] - f64::from(ratio) * ends.turns[0]) as f32;
        Self { gradient: Gradient::new(Vec2::ZERO, -ratio, Vec2::ZERO, 1.0), value }
    }

    /// The length of cord that a pulley has in use. Each `u` is the unit vector from a pulley `g` to its anchor.
    ///
    /// `C = ‖p_a − g_a‖ + ratio·‖p_b − g_b‖`, `Ċ = u_a·v_a + ratio·u_b·v_b`, `J = [u_a, 0, ratio·u_b, 0]`.
    fn cord(pulleys: [Vec2; 2], ratio: f32, ends: &Ends) -> Self {
        let (a, b) = (ends.a() - pulleys[0], ends.b() - pulleys[1]);
        let [toward_a, toward_b] = [a, b].map(|run| run.normalized().unwrap_or(Vec2::ZERO));
        Self { gradient: Gradient::new(toward_a, 0.0, toward_b * ratio, 0.0), value: a.length() + ratio * b.length() }
    }

    fn equal(self, target: f32) -> Row {
        Row::equal(self.gradient, self.value - target)
    }

    fn at_least(self, low: f32) -> Row {
        Row::at_least(self.gradient, self.value - low)
    }

    fn at_most(self, high: f32) -> Row {
        Row::at_least(-self.gradient, high - self.value)
    }
}

impl JointKindData {
    /// The free coordinate: an angle or a length.
    pub fn coordinate(&self, ends: &Ends) -> f32 {
        match *self {
            Self::Distance { .. } => Measure::distance(ends).value,
            Self::Slider { axis } | Self::Wheel { axis } => Measure::carried(axis, ends).value,
            Self::Pulley { pulleys, ratio, .. } => Measure::cord(pulleys, ratio, ends).value,
            _ => ends.twist(),
        }
    }
}

impl Grip {
    /// With `t` the forward direction and `n = t⊥`: a motor on `t·d`, and `n·d = height`. If the pull is bounded, that
    /// equality becomes two inequalities, so that the ground can still push with any force. With `stops`, `t·d` is
    /// kept between them, or at 0 if they are one.
    fn rows(&self, ends: &Ends, rows: &mut Rows) {
        let measure = if self.turns { Measure::carried } else { Measure::along };
        let (travel, height) = (measure(self.forward, ends), measure(self.forward.perp(), ends));
        if self.stops.is_some_and(|[low, high]| low == high) {
            rows.put(slot::MOTOR, travel.equal(0.0).max_force(self.max_pull));
            return rows.put(0, height.equal(self.height).max_force(self.max_pull));
        }
        rows.put(slot::MOTOR, Row::speed(travel.gradient, self.speed).max_force(self.max_drive));
        if let Some([low, high]) = self.stops {
            let beyond_drive = (self.max_pull - self.max_drive).at_least(0.0);
            rows.put(0, height.equal(self.height).max_force(self.max_pull));
            rows.put(slot::LOW, travel.at_least(low).max_force(beyond_drive));
            rows.put(slot::HIGH, travel.at_most(high).max_force(beyond_drive));
        } else if self.max_pull.is_finite() {
            rows.put(slot::HIGH, height.at_most(self.height).max_force(self.max_pull));
            rows.put(slot::LOW, height.at_least(self.height));
        } else {
            rows.put(0, height.equal(self.height));
        }
    }
}

impl JointData {
    /// Replaces `rows` with this joint's, for a substep of `1/inv_h` seconds.
    pub fn rows(&self, ends: &Ends, inv_h: f32, rows: &mut Rows) {
        rows.clear();
        let [x, y, twist] = [Measure::along(Vec2::X, ends), Measure::along(Vec2::Y, ends), Measure::twist(ends)];
        let follow = |row: Row, max_force| row.softness(FOLLOW).max_force(max_force);
        let target = self.options.spring_target;
        match self.kind {
            JointKindData::Pivot => {
                self.drive(twist, target, None, inv_h, rows);
                self.lock([x.equal(0.0), y.equal(0.0)], rows);
            }
            JointKindData::Distance { length } => {
                let distance = Measure::distance(ends);
                self.drive(distance, length, None, inv_h, rows);
                if rows.as_slice().is_empty() {
                    self.lock([distance.equal(length)], rows);
                }
            }
            JointKindData::Slider { axis } => {
                let travel = Measure::carried(axis, ends);
                self.drive(travel, target, None, inv_h, rows);
                self.lock([Measure::carried(axis.perp(), ends).equal(0.0), twist.equal(0.0)], rows);
            }
            JointKindData::Wheel { axis } => {
                self.drive(Measure::carried(axis, ends), target, Some(twist), inv_h, rows);
                self.lock([Measure::carried(axis.perp(), ends).equal(0.0)], rows);
            }
            JointKindData::Weld => self.lock([x.equal(0.0), y.equal(0.0), twist.equal(0.0)], rows),
            JointKindData::Gear { ratio } => self.lock([Measure::gear(ratio, ends).equal(0.0)], rows),
            JointKindData::Servo { offset, turn, max_force, max_torque } => {
                let [x, y] = [Vec2::X, Vec2::Y].map(|axis| Measure::carried(axis, ends).equal(offset.dot(axis)));
                self.lock([follow(x, max_force), follow(y, max_force), follow(twist.equal(turn), max_torque)], rows);
            }
            JointKindData::Pulley { pulleys, ratio, length } => {
                self.lock([Measure::cord(pulleys, ratio, ends).at_most(length)], rows);
            }
            JointKindData::Drag { max_force } => self.lock([x, y].map(|axis| follow(axis.equal(0.0), max_force)), rows),
            JointKindData::Bead { .. } => self.lock([x.equal(0.0), y.equal(0.0)], rows),
            JointKindData::Custom(ref constraint) => constraint.rows(ends, rows),
            JointKindData::Grip(ref grip) => grip.rows(ends, rows),
            JointKindData::AxisLock { axes } => {
                let locked = [x, y].into_iter().zip(axes).filter(|&(_, is_locked)| is_locked);
                locked.enumerate().for_each(|(slot, (axis, _))| rows.put(slot, axis.equal(0.0)));
            }
        }
    }

    /// Adds the locking rows, made soft if the joint is.
    fn lock<const N: usize>(&self, locks: [Row; N], rows: &mut Rows) {
        for (slot, row) in locks.into_iter().enumerate() {
            let own = if row.is_angular() { self.options.angular_softness } else { self.options.linear_softness };
            rows.put(slot, Row { softness: own.or(self.options.softness).or(row.softness), ..row });
        }
    }

    /// The spring, the limit and the motor on `axis`, unless the motor has an `axle` of its own.
    ///
    /// A motor never aims past a limit. Left to fight it out, the two would share the error, whatever their forces.
    fn drive(&self, axis: Measure, rest: f32, axle: Option<Measure>, inv_h: f32, rows: &mut Rows) {
        if let Some(spring) = self.options.spring {
            rows.put(slot::SPRING, axis.equal(rest).softness(spring));
        }
        if let Some(Motor { speed, max }) = self.options.motor {
            let speed = self.options.limit.filter(|_| axle.is_none()).map_or(speed, |[low, high]| {
                speed_within_limits(speed, [axis.value - low, high - axis.value], inv_h, |x| x, Real::at_least)
            });
            rows.put(slot::MOTOR, Row::speed(axle.unwrap_or(axis).gradient, speed).max_force(max));
        }
        if let Some([low, high]) = self.options.limit {
            let softness = self.options.softness;
            for (slot, row) in [(slot::LOW, axis.at_least(low)), (slot::HIGH, axis.at_most(high))] {
                if row.value.is_finite() {
                    rows.put(slot, Row { softness, ..row });
                }
            }
        }
    }
}
