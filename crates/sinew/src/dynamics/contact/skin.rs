//! A point against a skin, which unlike a rope has an inside.
//!
//! A point outside gets a contact with each near link that it is in front of. A point inside gets one with an *exit*
//! link, which pushes it out as a half-plane would.

use super::intrusion::Intrusion;
use super::search::{Point, Search};
use super::tangle::Links;
use crate::collision::Sides;
use crate::dynamics::Strand;
use crate::math::{DVec2, Real};

/// A point deep in a skin leaves through a link that faces within 45° of the way from that skin's centre to its own.
const EXIT_CONE: f64 = std::f64::consts::FRAC_1_SQRT_2;
/// A point is behind a link if its depth under the link's line is at least this fraction of its distance from the link.
const BEHIND: f64 = 0.3;
/// The tangent of the least inward turn that makes a corner a hollow.
const HOLLOW: f64 = 0.3;

impl<'a> Search<'a> {
    /// The arc that a particle of this side is in. One that is to come back goes before a pierced wall.
    pub(super) fn intrusion(&self, particle: usize) -> Option<&'a Intrusion> {
        self.intrusions.iter().rfind(|intrusion| intrusion.side == self.side && intrusion.own.has_particle(particle))
    }

    pub(super) fn against_skin(&mut self, point: Point, skin: &Strand) {
        let link = self.skin_links.measure(skin, point.position);
        let [start, end] = skin.ends(link);
        let fraction = point.position.fraction_along(start, end);
        let distance = self.distance(link);
        let corner = (fraction == 0.0).then_some(link).or((fraction == 1.0).then(|| skin.after(link)));
        let facing = corner.map_or((start - end).perp(), |corner| skin.facing(corner));
        let is_behind = facing.dot(point.position - start.lerp(end, fraction)) < 0.0;
        let particle = &skin.particles[link];
        let range = point.radius + 1.5 * self.range(&point, particle.velocity, particle.travel.double());
        if let Some(intrusion) = self.intrusion(point.index as usize) {
            if let Some(exit) = intrusion.entry.and_then(|entry| self.way_back(&point, skin, entry)) {
                self.lead_out(point, skin, exit, distance + range);
            }
        } else if is_behind && (distance < self.margin || skin.encloses(point.position)) {
            self.lead_out(point, skin, self.exit(&point, skin, link, distance), distance + range);
        } else if distance < range {
            let is_in_front = |[start, end]: [DVec2; 2]| (end - start).cross(point.position - start) <= 0.0;
            // The wedge round a particle belongs to the link that starts there. At a tip, it reaches behind that link.
            let is_round_tip = |link: usize| {
                let [start, end] = skin.ends(link);
                let (edge, offset) = (end - start, point.position - start);
                offset.dot(edge) < 0.0 && is_in_front(skin.ends(skin.before(link)))
            };
            for link in 0..skin.link_count() {
                if self.skin_links.squares()[link] < (range * range) as f32
                    && (is_in_front(skin.ends(link)) || is_round_tip(link))
                {
                    self.against_link(&point, skin, link, Sides::Outer, point.radius);
                }
            }
        }
    }

    /// Adds the contact with the exit link, and with its neighbours across a hollow. With one wall alone, a point that
    /// is pressed into a hollow would slide along that wall and on through the other.
    fn lead_out(&mut self, mut point: Point, skin: &Strand, exit: usize, range: f64) {
        let wall = |link, corner| (self.distance(link) < range && is_hollow(skin, corner)).then_some(link);
        let walls = [wall(skin.before(exit), exit), wall(skin.after(exit), skin.after(exit))];
        point.has_one_exit = walls == [None; 2];
        for link in [exit].into_iter().chain(walls.into_iter().flatten()) {
            self.against_link(&point, skin, link, Sides::Exit, point.radius);
        }
    }

    fn distance(&self, link: usize) -> f64 {
        self.skin_links.squares()[link].sqrt().into()
    }

    /// The nearest link that has the point behind it, and whose outward direction is `wanted`.
    fn nearest_ahead(&self, point: &Point, skin: &Strand, wanted: impl Fn(usize, DVec2) -> bool) -> Option<usize> {
        let (mut best, mut least) = (None, f32::INFINITY);
        for (link, &square) in self.skin_links.squares().iter().enumerate() {
            let outward = |[start, end]: [DVec2; 2]| (start - end).perp();
            if square < least && wanted(link, outward(skin.ends(link))) && lies_behind(skin, link, point.position) {
                (best, least) = (Some(link), square);
            }
        }
        best
    }

    /// The link through which a point goes back, among those through which its arc came in.
    fn way_back(&self, point: &Point, skin: &Strand, (entry, away): (Links, DVec2)) -> Option<usize> {
        let leads_away =
            |link, outward: DVec2| entry.has_link(link) && outward.dot(away) >= EXIT_CONE * outward.length();
        // The nearest link may be round a corner, and face the way that the point does: that would hook the two.
        let pushes_back =
            |link, outward: DVec2| entry.has_link(link) && outward.dot(point.facing) < 0.0 || leads_away(link, outward);
        let is_ahead = |&link: &usize| {
            let [start, end] = skin.ends(link);
            (end - start).cross(point.position - start) >= 0.0
        };
        (self.nearest_ahead(point, skin, pushes_back).filter(|&link| self.distance(link) < self.shallow(skin)))
            .or_else(|| self.nearest_ahead(point, skin, leads_away))
            .or_else(|| entry.iter().filter(is_ahead).min_by(|&a, &b| self.distance(a).total_cmp(&self.distance(b))))
    }

    /// The depth down to which the nearest link is the way out.
    fn shallow(&self, skin: &Strand) -> f64 {
        (0.5 * skin.thickness).at_least(self.store.settings.margin().into())
    }

    /// The link through which a point leaves a skin. The nearest alone would let two skins hook into each other.
    fn exit(&self, point: &Point, skin: &Strand, closest: usize, depth: f64) -> usize {
        let shallow = self.shallow(skin);
        let opposes = |_, outward: DVec2| outward.dot(point.facing) < 0.0;
        // Behind the bottom of a hollow, a point may lie in line with one of its two links, which would not push it.
        let nearest = match lies_behind(skin, closest, point.position) {
            true => closest,
            false => self.nearest_ahead(point, skin, |_, _| true).unwrap_or(closest),
        };
        let [start, end] = skin.ends(nearest);
        if point.facing == DVec2::ZERO || depth < shallow && opposes(nearest, (start - end).perp()) {
            return nearest;
        }
        let close = self.nearest_ahead(point, skin, opposes).filter(|&link| self.distance(link) < shallow);
        let away = (self.body(self.own).centre - self.body(self.other).centre).double().normalized();
        let away = away.unwrap_or(if self.side == 0 { DVec2::X } else { -DVec2::X });
        let leads_away = |_, outward: DVec2| outward.dot(away) >= EXIT_CONE * outward.length();
        let both_skins = self.body(self.own).strand.is_some();
        let far = || if both_skins { self.nearest_ahead(point, skin, leads_away) } else { Some(closest) };
        close.or_else(far).unwrap_or(nearest)
    }
}

fn is_hollow(skin: &Strand, corner: usize) -> bool {
    let ([before, at], [_, after]) = (skin.ends(skin.before(corner)), skin.ends(corner));
    let (first, second) = (at - before, after - at);
    first.cross(second) < -HOLLOW * first.dot(second).at_least(0.0)
}

/// Measured in `f64`: the distances in `SkinLinks` are too coarse for a point that is only just inside.
fn lies_behind(skin: &Strand, link: usize, point: DVec2) -> bool {
    let [start, end] = skin.ends(link);
    let offset = point - start.lerp(end, point.fraction_along(start, end));
    let depth = (end - start).cross(offset);
    depth >= 0.0 && depth * depth >= BEHIND * BEHIND * (end - start).length_squared() * offset.length_squared()
}
