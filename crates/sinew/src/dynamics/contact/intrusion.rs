//! Finds which way two overlapping skins must part, from their outlines alone.
//!
//! The crossings of the outlines bound regions that lie in both. A region with two crossings has one arc of each skin,
//! and each must pass back through the other. One with more is a finger that has come out at the far side. The two
//! crossings at the shortest such finger are cancelled, which counts it as inside and the wall that it pierced as
//! outside. This is the global intersection analysis of Baraff, Witkin and Kass (2003), in the plane.
//!
//! Where links nearly coincide, as along a fresh cut, rounding can swap two crossings, which turns an arc into all the
//! rest of its ring. So only minor arcs count.

use super::tangle::{Links, cross};
use crate::dynamics::Strand;
use crate::math::{DVec2, Real};

/// An arc of one skin that is in the other, or through it.
pub(super) struct Intrusion {
    pub side: u8,
    pub own: Links,
    /// The arc of the other skin through which it came in, and the mean outward direction of that. `None` for a wall
    /// that a finger has pierced, which must let the finger go.
    pub entry: Option<(Links, DVec2)>,
}

#[derive(Clone, Copy)]
struct Crossing {
    /// On each skin: the link, and the fraction along it.
    places: [(usize, f64); 2],
    point: DVec2,
    /// The side whose outline goes into the other skin there.
    entering: usize,
}

/// Buffers that are kept from search to search.
#[derive(Default)]
pub(super) struct Intrusions {
    pub found: Vec<Intrusion>,
    crossings: Vec<Crossing>,
    /// The links of the second skin that may cross any, each with its ends.
    near: Vec<(usize, [DVec2; 2])>,
}

impl Intrusions {
    /// `axis` leads from the first skin toward the second. It only saves work.
    pub fn find(&mut self, skins: [&Strand; 2], axis: DVec2) {
        self.find_crossings(skins, axis);
        let links =
            |side: usize, [from, to]: [Crossing; 2]| Links::along(skins[side], from.places[side], to.places[side]);
        while let Some(ends @ [from, to]) = self.shortest_finger(skins) {
            let wall = self.crossings[from].entering;
            let own = links(wall, ends.map(|end| self.crossings[end]));
            self.found.push(Intrusion { side: wall as u8, own, entry: None });
            self.crossings.remove(from.max(to));
            self.crossings.remove(from.min(to));
        }
        for (index, &from) in self.crossings.iter().enumerate() {
            let (side, next) = (from.entering, self.next(skins, from.entering, index));
            let to = self.crossings[next];
            if to.entering == side || self.next(skins, 1 - side, next) != index {
                continue;
            }
            let (own, entry) = (links(side, [from, to]), links(1 - side, [to, from]));
            if own.is_minor() && entry.is_minor() {
                let outward = (to.point - from.point).perp().normalized().unwrap_or(DVec2::ZERO);
                self.found.push(Intrusion { side: side as u8, own, entry: Some((entry, outward)) });
            }
        }
    }

    fn find_crossings(&mut self, [a, b]: [&Strand; 2], axis: DVec2) {
        self.crossings.clear();
        let highest = |skin: &Strand, axis: DVec2| {
            skin.boundary().iter().map(|it| axis.dot(it.position)).fold(f64::MIN, Real::at_least)
        };
        let (top, bottom) = (highest(a, axis), -highest(b, -axis));
        if top < bottom {
            return;
        }
        let links = |skin: &Strand, link| (link, skin.ends(link));
        self.near.clear();
        self.near.extend(
            (0..b.link_count())
                .map(|link| links(b, link))
                .filter(|(_, ends)| ends.iter().any(|&end| axis.dot(end) <= top)),
        );
        for (link, ends @ [start, end]) in (0..a.link_count()).map(|link| links(a, link)) {
            let near = if axis.dot(start).at_least(axis.dot(end)) >= bottom { &self.near[..] } else { &[] };
            for &(other, other_ends) in near {
                if let Some([(own, goes_in), (others, _)]) = cross(ends, other_ends) {
                    let (places, point) = ([(link, own), (other, others)], start.lerp(end, own));
                    self.crossings.push(Crossing { places, point, entering: usize::from(!goes_in) });
                }
            }
        }
    }

    /// The crossing that follows another along one of the skins.
    fn next(&self, skins: [&Strand; 2], side: usize, from: usize) -> usize {
        let key = |index: usize| {
            let (link, fraction) = self.crossings[index].places[side];
            (link, fraction.abs().to_bits(), index)
        };
        let ring = skins[side].ring_of(key(from).0);
        let on_ring = (0..self.crossings.len()).map(key).filter(|other| ring.contains(&other.0));
        on_ring.min_by_key(|&other| (other <= key(from), other)).map_or(from, |(.., index)| index)
    }

    /// The two crossings at which a finger leaves a wall and comes back to it.
    fn shortest_finger(&self, skins: [&Strand; 2]) -> Option<[usize; 2]> {
        let finger = |from: usize| {
            let wall = self.crossings[from].entering;
            let (own, to) = (1 - wall, self.next(skins, wall, from));
            let arc = |side: usize| {
                let [start, end] = [from, to].map(|index| self.crossings[index].places[side]);
                Links::along(skins[side], start, end)
            };
            // With two crossings alone, the "finger" would be all the rest of the skin.
            let is_finger = to != from && self.next(skins, own, from) == to && self.next(skins, own, to) != from;
            (is_finger && arc(own).is_minor() && arc(wall).is_minor())
                .then(|| (arc(own).iter().map(|link| skins[own].particles[link].length).sum::<f64>(), [from, to]))
        };
        (0..self.crossings.len()).filter_map(finger).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, ends)| ends)
    }
}
