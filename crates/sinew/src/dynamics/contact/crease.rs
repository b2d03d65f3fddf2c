//! A solid against itself: where it folds over, a hole is pressed shut, or a crack closes.
//!
//! Its triangles keep opposite walls apart, so only surfaces that face each other across the outside need contacts.

use super::search::{Point, Search};
use crate::collision::Sides;
use crate::dynamics::{Filling, Strand};
use crate::math::{DVec2, Real};

/// A boundary may touch itself if its concave corners turn by about this many radians in all.
const HOLLOW: f64 = 0.9;
/// A particle is buried if the solid is also this fraction of the way out along its `facing`.
const OUTSIDE: f64 = 1e-4;
/// Surfaces keep this fraction of a link apart, so that they don't cross as they rest on each other. It wedges a crack
/// open by as much, so it stays well below the strain at which that would run.
const GAP_STRAIN: f64 = 0.01;

impl Search<'_> {
    pub(super) fn crease(&mut self, solid: &Strand, filling: &Filling) {
        if filling.is_unknotting() || !could_touch_itself(solid) {
            return;
        }
        let (step, mean) = (f64::from(self.store.settings.step()), self.body(self.own).velocity.double());
        let speeds = solid.boundary().iter().map(|particle| (particle.velocity - mean).length_squared());
        let travel = (speeds.fold(0.0, Real::at_least).sqrt() * step).at_least(solid.max_travel.into());
        let range = (self.margin + 2.0 * travel) as f32;
        let strain = GAP_STRAIN.at_most(0.1 * f64::from(filling.material.tear_strain));
        let slop = f64::from(self.store.settings.slop());
        let gap = |link: usize| (strain * solid.particles[link].length).at_most(slop);
        // What has been forced through its own far wall faces that wall too, and must be free to come back.
        let is_upright = |particle: usize| filling.tiling.fan(particle).all(|side| solid.is_upright(side / 3));
        for index in 0..solid.link_count() {
            let (point, mut exit) = (Point::of_particle(solid, index), None::<(f32, usize)>);
            self.skin_links.measure(solid, point.position);
            for link in 0..solid.link_count() {
                let square = self.skin_links.squares()[link];
                if square > range * range || link == index || solid.after(link) == index {
                    continue;
                }
                let [start, end] = solid.ends(link);
                let outward: DVec2 = (start - end).perp();
                if outward.dot(point.facing) >= 0.0 || !is_upright(index) || !is_upright(link) {
                    continue;
                }
                if outward.dot(point.position - start) >= 0.0 {
                    self.against_link(&point, solid, link, Sides::Outer, gap(link));
                } else if exit.is_none_or(|(least, _)| square < least) {
                    exit = Some((square, link));
                }
            }
            if let Some((_, link)) = exit.filter(|_| solid.encloses(point.position + point.facing * OUTSIDE)) {
                self.against_link(&Point { has_one_exit: true, ..point }, solid, link, Sides::Exit, gap(link));
            }
        }
    }
}

fn could_touch_itself(solid: &Strand) -> bool {
    let hollow = |particle: usize| {
        let ([before, at], [_, after]) = (solid.ends(solid.before(particle)), solid.ends(particle));
        let (sin, cos) = ((at - before).cross(after - at), (at - before).dot(after - at));
        // The tip of a closed crack turns by half a turn, to either side.
        if cos < 0.0 && sin < -cos * 0.1 {
            HOLLOW
        } else if sin < 0.0 {
            sin / (sin - cos.abs())
        } else {
            0.0
        }
    };
    solid.rings().len() > 1 || (0..solid.link_count()).map(hollow).sum::<f64>() >= HOLLOW
}
