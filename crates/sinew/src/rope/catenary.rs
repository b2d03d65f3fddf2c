//! The curve `y = a·cosh(x/a)` in which a rope hangs between two ends.
//!
//! With the `width` and the `rise` between the ends, one number `z = width/2a` says how slack it is. For its length `S`
//! and its weight `W`:
//!
//! ```text
//! S² = rise² + (width·sinh(z)/z)²
//! sag = ½·S·tanh(z/2)                        below the middle of the chord
//! tension = W·y/S = ½·W·(coth(z) + |rise|/S)   at the higher end
//! ```

use crate::math::{DVec2, Real};

/// The `z` of the deepest fold.
pub(super) const DEEPEST: f64 = 64.0;
/// The `z` at which a level rope of a given density pulls least. A slacker one pulls harder, for being heavier.
pub(super) const LEAST_TENSION: f64 = 1.2;
/// The least width, as a fraction of the length. Ends that are one above the other are a limit of all the formulas.
const NARROWEST: f64 = 1e-9;

#[derive(Clone, Copy)]
pub(super) struct Catenary {
    ends: [DVec2; 2],
    pub up: DVec2,
    across: DVec2,
    width: f64,
    rise: f64,
    z: f64,
    pub length: f64,
}

impl Catenary {
    /// The least slack curve between these ends that `is_slack_enough`, up to the `z` of `deepest`. `size` is roughly its
    /// length.
    pub fn search(
        ends: [DVec2; 2],
        up: DVec2,
        size: f64,
        deepest: f64,
        is_slack_enough: impl Fn(&Self) -> bool,
    ) -> Self {
        let rise = (ends[1] - ends[0]).dot(up);
        let level = ends[1] - ends[0] - up * rise;
        let (across, width) = (level.normalized().unwrap_or(up.perp()), level.length().at_least(NARROWEST * size));
        let curve =
            |z: f64| Self { ends, up, across, width, rise, z, length: libm::hypot(rise, width * libm::sinh(z) / z) };
        let (mut low, mut high) = (0.0, deepest);
        for _ in 0..60 {
            let middle = 0.5 * (low + high);
            *(if is_slack_enough(&curve(middle)) { &mut high } else { &mut low }) = middle;
        }
        curve(high)
    }

    pub fn sag(&self) -> f64 {
        0.5 * self.length * libm::tanh(0.5 * self.z)
    }

    /// The tension at its higher end, as a multiple of its weight.
    pub fn top_tension(&self) -> f64 {
        0.5 * (1.0 / libm::tanh(self.z) + self.rise.abs() / self.length)
    }

    /// The mean tension along it, as a multiple of its weight: `∫ y ds / S²`.
    pub fn mean_tension(&self) -> f64 {
        let (length, rise) = (self.length * self.length, self.rise * self.rise);
        0.25 * (self.width * self.width / self.z + (length + rise) / libm::tanh(self.z)) / length
    }

    /// The length of curve from its lowest point to its start, which is negative if it starts downward.
    fn first(&self) -> f64 {
        0.5 * (self.rise / libm::tanh(self.z) - self.length)
    }

    /// Whether it turns round at its bottom within less than one of so many links.
    pub fn is_folded(&self, links: u32) -> bool {
        0.5 * self.width / self.z < self.length / f64::from(links) && (0.0..self.length).contains(&-self.first())
    }

    /// The ends of links that are equally long on the curve. With a `fold`, one of them is its lowest point, and the links
    /// are equal on each side of that: otherwise one would cut the fold off.
    pub fn points(&self, links: u32, fold: bool) -> Vec<DVec2> {
        let (a, first, [start, end]) = (0.5 * self.width / self.z, self.first(), self.ends);
        let offset = |s: f64| self.across * (a * libm::asinh(s / a)) + self.up * libm::hypot(a, s);
        let (count, bottom) = (f64::from(links), (-first).between(0.0, self.length));
        let before = (count * bottom / self.length).round().between(1.0, count - 1.0);
        let distance = |link: f64| match fold {
            false => self.length * link / count,
            true if link <= before => bottom * link / before,
            true => bottom + (self.length - bottom) * (link - before) / (count - before),
        };
        let inner = (1..links).map(|link| start + (offset(first + distance(link.into())) - offset(first)));
        [start].into_iter().chain(inner).chain([end]).collect()
    }
}
