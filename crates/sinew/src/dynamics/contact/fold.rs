//! A skin against itself: each particle against each link that does not end at it. That takes quadratic time, so it is
//! done only for a skin whose shape could touch itself.

use super::search::{Point, Search};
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

impl Search<'_> {
    pub(super) fn fold(&mut self, skin: &Strand) {
        let perimeter: f64 = skin.particles.iter().map(|particle| particle.length).sum();
        // A skin that has crossed itself must be free to pass back through.
        if !could_fold(skin, perimeter) || crosses_itself(skin) {
            return;
        }
        let outer_gap = f64::from(self.store.settings.slop());
        for index in 0..skin.particles.len() {
            let point = Point::of_particle(skin, index);
            let apart = |other: usize| {
                let along = (skin.particles[other].along - skin.particles[index].along).abs();
                along.at_most(perimeter - along)
            };
            for link in (0..skin.link_count()).filter(|&link| link != index && skin.after(link) != index) {
                let [start, end] = skin.ends(link);
                let inner = (end - start).cross(point.position - start) > 0.0;
                let gap = if inner { outer_gap.at_least(WALLS * skin.thickness) } else { outer_gap };
                let reach = gap.at_most(FOLD_GAP * apart(link).at_most(apart(skin.after(link))));
                self.against_link(&point, skin, link, Sides::Both, reach);
            }
        }
    }
}

fn could_fold(skin: &Strand, perimeter: f64) -> bool {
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
    let area = skin.area();
    area > 0.0 && (hollow >= HOLLOW || area < SLIM * perimeter * perimeter / (4.0 * std::f64::consts::PI))
}

fn crosses_itself(skin: &Strand) -> bool {
    let straddles = |[a, b]: [DVec2; 2], [c, d]: [DVec2; 2]| (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0;
    (2..skin.link_count()).any(|link| {
        let ends = skin.ends(link);
        (0..link - 1).map(|other| skin.ends(other)).any(|other| straddles(ends, other) && straddles(other, ends))
    })
}
