//! A point against a skin, which unlike a rope has an inside.

use super::search::{Point, Search};
use crate::collision::Sides;
use crate::dynamics::{Particle, Strand};
use crate::math::{DVec2, Real};

/// A point deep in a skin leaves through a link that faces within 45° of the way from that skin's centre to its own.
const EXIT_CONE: f64 = std::f64::consts::FRAC_1_SQRT_2;
/// A point is behind a link if its depth is this share of its distance from it.
const BEHIND: f64 = 0.3;

impl Search<'_> {
    pub(super) fn against_skin(&mut self, point: Point, skin: &Strand) {
        let Some((link, share, distance)) = nearest_link(skin, point.position, None) else { return };
        let [start, end] = skin.ends(link);
        let corner = (share == 0.0).then_some(link).or((share == 1.0).then(|| skin.after(link)));
        let facing = corner.map_or((start - end).perp(), |corner| skin.facing(corner));
        let is_behind = facing.dot(point.position - start.lerp(end, share)) < 0.0;
        if is_behind && (distance < self.margin || skin.encloses(point.position)) {
            let exit = self.exit(&point, skin, link, distance);
            return self.against_link(&point, skin, exit, Sides::Exit, point.radius);
        }
        let particle = &skin.particles[link];
        let range = point.radius + 1.5 * self.range(&point, particle.velocity, particle.travel.double());
        if distance >= range {
            return;
        }
        for (link, particle) in skin.particles.iter().enumerate() {
            let (offset, reach) = (point.position - particle.position, range + 1.1 * particle.length);
            if offset.length_squared() < reach * reach && (skin.ends(link)[1] - particle.position).cross(offset) <= 0.0
            {
                self.against_link(&point, skin, link, Sides::Outer, point.radius);
            }
        }
    }

    /// The link through which a point leaves a skin. The nearest alone would let two skins hook into each other.
    fn exit(&self, point: &Point, skin: &Strand, nearest: usize, depth: f64) -> usize {
        let shallow = (0.5 * skin.thickness).at_least(self.store.settings.margin().into());
        let opposes = |outward: DVec2| outward.dot(point.facing) < 0.0;
        // Behind the bottom of a hollow, a point may lie in line with one of its two links, which would not push it.
        let nearest = match lies_behind(skin, nearest, point.position) {
            true => nearest,
            false => nearest_link(skin, point.position, Some(&|_| true)).map_or(nearest, |(link, ..)| link),
        };
        let [start, end] = skin.ends(nearest);
        if point.facing == DVec2::ZERO || depth < shallow && opposes((start - end).perp()) {
            return nearest;
        }
        let close = nearest_link(skin, point.position, Some(&opposes)).filter(|&(.., distance)| distance < shallow);
        let away = (self.body(self.own).centre - self.body(self.other).centre).double().normalized();
        let away = away.unwrap_or(if self.side == 0 { DVec2::X } else { -DVec2::X });
        let leads_away = |outward: DVec2| outward.dot(away) >= EXIT_CONE * outward.length();
        let both_skins = self.body(self.own).strand.is_some();
        let far = || nearest_link(skin, point.position, both_skins.then_some(&leads_away));
        close.or_else(far).map_or(nearest, |(link, ..)| link)
    }
}

/// The nearest link: its index, the share along it, and the distance. With `wanted`, only links count that have such
/// an outward direction, and the point behind them.
#[inline(always)]
fn nearest_link(skin: &Strand, point: DVec2, wanted: Option<&dyn Fn(DVec2) -> bool>) -> Option<(usize, f64, f64)> {
    // A link starts within its length of its nearest place, so the nearest particle rules most links out.
    let square = |particle: &Particle| (point - particle.position).length_squared();
    let (closest, longest) = skin.particles.iter().fold((f64::INFINITY, 0.0), |(closest, longest), particle| {
        (closest.at_most(square(particle)), particle.length.at_least(longest))
    });
    let limit = if wanted.is_some() { f64::INFINITY } else { closest.sqrt() + 1.1 * longest };
    let (mut best, mut least) = (None, f64::INFINITY);
    for link in (0..skin.particles.len()).filter(|&link| square(&skin.particles[link]) <= limit * limit) {
        let [start, end] = skin.ends(link);
        let share = point.share_along(start, end);
        let square = (point - start.lerp(end, share)).length_squared();
        if square < least && wanted.is_none_or(|wanted| wanted((start - end).perp()) && lies_behind(skin, link, point))
        {
            (best, least) = (Some((link, share)), square);
        }
    }
    best.map(|(link, share)| (link, share, least.sqrt()))
}

fn lies_behind(skin: &Strand, link: usize, point: DVec2) -> bool {
    let [start, end] = skin.ends(link);
    let offset = point - start.lerp(end, point.share_along(start, end));
    (end - start).cross(offset) >= BEHIND * start.distance(end) * offset.length()
}
