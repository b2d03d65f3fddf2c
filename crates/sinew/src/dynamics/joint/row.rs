//! Rows: the scalar constraints of which every joint is made, users' own among them.
//!
//! A row has a value `C`, a Jacobian `J` with `Ċ = J·v`, and an impulse `λ` that adds `M⁻¹Jᵀλ` to the velocities `v`.
//! In a substep of `h` seconds, `|λ| ≤ max_force·h`. [`RowKind`] says what `λ` is to achieve.

use std::fmt::Debug;
use std::ops::Neg;

use super::Spring;
use crate::math::{DVec2, Rotation, Vec2};

/// The most rows that one joint can have.
pub(crate) const MAX_ROWS: usize = 8;

/// A joint of your own, for [`JointDef::custom`](crate::JointDef::custom).
///
/// It can be exact or not, breaks at its strength, and reports its force like any other. It must depend on
/// `ends` and its own fields alone, and push the same rows in the same order each time.
///
/// ```
/// use sinew::{BodyDef, Constraint, Ends, Gradient, JointDef, Row, Rows, Shape, Tie, World};
///
/// /// Keeps a bead on the parabola y = x².
/// #[derive(Debug)]
/// struct Parabola;
///
/// impl Constraint for Parabola {
///     fn rows(&self, ends: &Ends, rows: &mut Rows) {
///         let bead = ends.b();
///         let gradient = Gradient::new([0.0, 0.0], 0.0, [-2.0 * bead.x, 1.0], 0.0);
///         rows.push(Row::equal(gradient, bead.y - bead.x * bead.x));
///     }
/// }
///
/// let mut world = World::new();
/// let bead = world.add_body(BodyDef::dynamic().at([1.0, 1.0]).with(Shape::circle(0.1)))?;
/// world.add_joint(JointDef::custom(Tie::World, bead, [0.0, 0.0], [1.0, 1.0], Parabola))?;
/// (0..30).for_each(|_| world.step());
/// let at = world.body(bead)?.position();
/// assert!(at.x < 0.5 && (at.y - at.x * at.x).abs() < 0.005);
/// # Ok::<(), sinew::Error>(())
/// ```
pub trait Constraint: Debug + Send + Sync {
    /// Says what must hold while the joint's ends are as given. It is called several times in a step.
    fn rows(&self, ends: &Ends, rows: &mut Rows);
}

/// Where a joint's two anchors are, and how far what they are on has turned since the joint was made.
#[derive(Clone, Copy, Debug)]
pub struct Ends {
    points: [DVec2; 2],
    pub(crate) turns: [f64; 2],
}

impl Ends {
    #[inline]
    pub(crate) fn new(points: [DVec2; 2], turns: [f64; 2]) -> Self {
        Self { points, turns }
    }

    /// The anchor on `a`, in the world.
    pub fn a(&self) -> Vec2 {
        self.points[0].single()
    }

    /// The anchor on `b`, in the world.
    pub fn b(&self) -> Vec2 {
        self.points[1].single()
    }

    /// From the anchor on `a` to that on `b`, more precisely than their difference.
    #[inline]
    pub fn offset(&self) -> Vec2 {
        (self.points[1] - self.points[0]).single()
    }

    /// The radians that `a` has turned.
    pub fn turn_a(&self) -> f32 {
        self.turns[0] as f32
    }

    /// The radians that `b` has turned.
    pub fn turn_b(&self) -> f32 {
        self.turns[1] as f32
    }

    /// The angle of `b` against `a`.
    pub(crate) fn twist(&self) -> f32 {
        (self.turns[1] - self.turns[0]) as f32
    }

    /// A vector that has turned with `a`.
    pub(crate) fn carried(&self, vector: Vec2) -> Vec2 {
        Rotation::from_wound(self.turns[0]) * vector
    }
}

/// How a quantity changes as a joint's anchors move and turn: one row of a Jacobian.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[doc(alias = "Jacobian")]
pub struct Gradient {
    pub(crate) linear: [Vec2; 2],
    pub(crate) angular: [f32; 2],
}

impl Gradient {
    /// The derivatives by the position of the anchor on `a`, by the turn of `a` about it, and likewise for `b`.
    pub fn new(move_a: impl Into<Vec2>, turn_a: f32, move_b: impl Into<Vec2>, turn_b: f32) -> Self {
        Self { linear: [move_a.into(), move_b.into()], angular: [turn_a, turn_b] }
    }
}

impl Neg for Gradient {
    type Output = Self;
    fn neg(self) -> Self {
        Self { linear: self.linear.map(Neg::neg), angular: self.angular.map(Neg::neg) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum RowKind {
    /// `C = 0`, where `value` is `C`.
    #[default]
    Equal,
    /// `C ≥ 0` and `λ ≥ 0`, where `value` is `C`.
    AtLeast,
    /// `Ċ = value`.
    Speed,
}

/// One demand of a [`Constraint`] on one quantity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Row {
    pub(crate) gradient: Gradient,
    pub(crate) value: f32,
    pub(crate) kind: RowKind,
    pub(crate) softness: Option<Spring>,
    pub(crate) max_force: f32,
    /// The index of its impulse in the joint's `impulses`.
    pub(crate) slot: u8,
}

impl Row {
    #[inline]
    fn new(gradient: Gradient, value: f32, kind: RowKind) -> Self {
        Self { gradient, value, kind, softness: None, max_force: f32::INFINITY, slot: 0 }
    }

    /// The quantity, which is now `error`, must be zero.
    pub fn equal(gradient: Gradient, error: f32) -> Self {
        Self::new(gradient, error, RowKind::Equal)
    }

    /// The quantity, which is now `gap`, must not go below zero.
    pub fn at_least(gradient: Gradient, gap: f32) -> Self {
        Self::new(gradient, gap, RowKind::AtLeast)
    }

    /// The quantity must change at this rate.
    pub fn speed(gradient: Gradient, speed: f32) -> Self {
        Self::new(gradient, speed, RowKind::Speed)
    }

    /// Meets the demand as a spring would.
    pub fn softness(self, spring: Spring) -> Self {
        Self { softness: Some(spring), ..self }
    }

    /// Uses no more than this force, or torque.
    pub fn max_force(self, max_force: f32) -> Self {
        Self { max_force, ..self }
    }

    /// Whether it is meant to hold a position exactly, under any load.
    pub(crate) fn is_rigid(&self) -> bool {
        self.kind != RowKind::Speed && self.softness.is_none() && self.max_force == f32::INFINITY
    }

    pub(crate) fn is_angular(&self) -> bool {
        self.gradient.linear == [Vec2::ZERO; 2]
    }

    fn is_valid(&self) -> bool {
        let Gradient { linear: [a, b], angular } = self.gradient;
        let finite = [a.x, a.y, b.x, b.y, angular[0], angular[1], self.value].iter().all(|x| x.abs() < 1e12);
        finite && self.max_force >= 0.0 && self.softness.is_none_or(|spring| spring.checked().is_ok())
    }
}

/// Collects the rows of a [`Constraint`].
#[derive(Clone, Debug, Default)]
pub struct Rows {
    rows: [Row; MAX_ROWS],
    count: usize,
    pushed: u8,
}

impl Rows {
    /// Adds a row. One with a number that is not finite is left out, as are all after the eighth.
    pub fn push(&mut self, row: Row) {
        if usize::from(self.pushed) < MAX_ROWS {
            if row.is_valid() {
                self.put(self.pushed.into(), row);
            }
            self.pushed += 1;
        }
    }

    #[inline]
    pub(crate) fn put(&mut self, slot: usize, row: Row) {
        self.rows[self.count] = Row { slot: slot as u8, ..row };
        self.count += 1;
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        (self.count, self.pushed) = (0, 0);
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[Row] {
        &self.rows[..self.count]
    }
}
