//! A skin against itself: each particle against each link that does not end at it. That takes quadratic time, so it is
//! done only for a skin whose shape could touch itself. Particles that have [passed through](super::tangle) are led
//! back.

use super::search::{Point, Search};
use super::tangle::{Tangle, tangles};
use crate::collision::Sides;
use crate::dynamics::Strand;
use crate::math::{DVec2, Real};

/// A skin may touch itself if its area is less than this fraction of that of a circle with its perimeter.
const SLIM: f64 = 0.4;
/// A skin may also touch itself if its concave corners turn by about this many radians in all.
const HOLLOW: f64 = 1.5;
/// The gap, in thicknesses, at which two walls meet from the inside. At 2, the tightest outline allowed would push on
/// itself.
const WALLS: f64 = 1.8;
/// The gap is at most this fraction of the arc length between the particle and the link, so that the skin can still
/// fold.
const FOLD_GAP: f64 = 0.1;
/// A crossed skin with less than this fraction of its gas's area is largely inside out. Its outline no longer tells which
/// side is right, so it passes through itself freely until the gas has blown it open.
const INVERTED: f64 = 0.5;

impl Search<'_> {
    pub(super) fn fold(&mut self, skin: &Strand) {
        if let Some(filling) = &skin.filling {
            return self.crease(skin, filling);
        }
        if !could_fold(skin) {
            return;
        }
        let perimeter = perimeter(skin);
        let (outer_gap, tangles) = (f64::from(self.store.settings.slop()), tangles(skin));
        if !tangles.is_empty() && skin.gas.is_some_and(|gas| skin.area() < INVERTED * gas.area) {
            return;
        }
        for index in 0..skin.particles.len() {
            let point = Point::of_particle(skin, index);
            let apart = |other: usize| {
                let along = (skin.particles[other].along - skin.particles[index].along).abs();
                along.at_most(perimeter - along)
            };
            let reach = |link: usize, inner: bool| {
                let gap = if inner { outer_gap.at_least(WALLS * skin.thickness) } else { outer_gap };
                gap.at_most(FOLD_GAP * apart(link).at_most(apart(skin.after(link))))
            };
            if let Some(tangle) = tangles.iter().find(|tangle| tangle.own.has_particle(index)) {
                if let Some((link, normal)) = way_back(skin, index, tangle) {
                    let sides = if tangle.is_buried { Sides::Exit } else { Sides::Both };
                    self.against_link_from(&point, skin, link, sides, reach(link, !tangle.is_buried), normal);
                }
                continue;
            }
            for link in (0..skin.link_count()).filter(|&link| link != index && skin.after(link) != index) {
                let [start, end] = skin.ends(link);
                let inner = (end - start).cross(point.position - start) > 0.0;
                // A tangled link must be free to come back. The outline says on which side of any other a point belongs.
                let is_tangled = || tangles.iter().any(|tangle| tangle.is_buried == inner && tangle.own.has_link(link));
                let reach = reach(link, inner);
                if self.could_touch(&point, skin, link, reach) && !is_tangled() {
                    self.against_link_from(&point, skin, link, Sides::Both, reach, DVec2::ZERO);
                }
            }
        }
    }
}

/// The nearest link of a tangle's partner that has a particle on its wrong side, and its normal toward the right one.
fn way_back(skin: &Strand, particle: usize, tangle: &Tangle) -> Option<(usize, DVec2)> {
    let point = skin.particles[particle].position;
    // A link is an endless wall only from the outside. In a loop, such walls would widen it.
    let is_endless = tangle.is_buried && tangle.partner != tangle.own;
    let way = |link: usize| {
        let [start, end] = skin.ends(link);
        let normal = (end - start).perp().normalized()? * if tangle.is_buried { -1.0 } else { 1.0 };
        let fraction = point.fraction_along(start, end);
        let acts = normal.dot(start - point) >= 0.0 && (is_endless || fraction > 0.0 && fraction < 1.0);
        acts.then(|| (point.distance(start.lerp(end, fraction)), link, normal))
    };
    let links = tangle.partner.iter().filter(|&link| link != particle && skin.after(link) != particle);
    links.filter_map(way).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, link, normal)| (link, normal))
}

fn perimeter(skin: &Strand) -> f64 {
    skin.particles[..skin.link_count()].iter().map(|particle| particle.length).sum()
}

/// Whether a skin is slim or hollow, and so has arms.
fn could_fold(skin: &Strand) -> bool {
    let edge = |link: usize| {
        let [start, end] = skin.ends(link);
        (end - start) / skin.particles[link].length
    };
    let (mut before, mut hollow) = (edge(skin.link_count() - 1), 0.0);
    for next in (0..skin.link_count()).map(edge) {
        let (sin, cos) = (before.cross(next), before.dot(next));
        hollow += if sin >= 0.0 {
            0.0
        } else if cos > 0.0 {
            -sin
        } else {
            HOLLOW
        };
        before = next;
    }
    let (area, perimeter) = (skin.area(), perimeter(skin));
    area > 0.0 && (hollow >= HOLLOW || area < SLIM * perimeter * perimeter / (4.0 * std::f64::consts::PI))
}
