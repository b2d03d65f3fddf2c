//! Finds the parts of a skin that have passed through the skin itself, from its outline alone.
//!
//! The crossings divide the outline into arcs, and the winding number changes by one at each. Most of the outline has
//! the same number. An arc with a greater one is *buried* in another part of the body; one with a lesser has come out
//! through the far wall, and is *inverted*. Each must pass back through the arc that it crosses at its two ends, as in
//! the global intersection analysis of Baraff, Witkin and Kass (2003).

use std::ops::Range;

use crate::dynamics::Strand;
use crate::math::DVec2;
use crate::sort;

/// An arc that is on the wrong side of another.
pub(super) struct Tangle {
    pub is_buried: bool,
    /// From the link with its first crossing to the one with its last.
    pub own: Links,
    /// The arc through which it must pass back. A loop is its own partner.
    pub partner: Links,
}

/// The links from `first` to `steps` further on, in a ring of a skin. They may wrap round.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Links {
    first: usize,
    steps: usize,
    /// The ring's first link, and how many it has.
    ring: usize,
    count: usize,
}

impl Links {
    /// The two must be in one ring.
    pub fn between(skin: &Strand, first: usize, last: usize) -> Self {
        let ring = skin.ring_of(first);
        Self { first, steps: (last + ring.len() - first) % ring.len(), ring: ring.start, count: ring.len() }
    }

    /// From one place to the next, each a link and a fraction of it. Within one link, that may be all the way round.
    pub fn along(skin: &Strand, from: (usize, f64), to: (usize, f64)) -> Self {
        let links = Self::between(skin, from.0, to.0);
        if links.steps == 0 && to.1 < from.1 { Self { steps: links.count, ..links } } else { links }
    }

    /// Whether they are the lesser part of their ring.
    pub fn is_minor(self) -> bool {
        2 * self.steps < self.count
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.steps + 1).map(move |step| self.ring + (self.first - self.ring + step) % self.count)
    }

    pub fn has_link(self, link: usize) -> bool {
        (self.ring..self.ring + self.count).contains(&link)
            && (link + self.count - self.first) % self.count <= self.steps
    }

    /// Whether two of its links meet at a particle.
    pub fn has_particle(self, particle: usize) -> bool {
        (particle != self.first || self.steps == self.count) && self.has_link(particle)
    }
}

struct Crossing {
    link: usize,
    fraction: f64,
    other: usize,
    /// How the winding number changes there.
    change: i32,
}

/// If two links cross: the fraction along each, and whether it goes to the left of the other, which is a skin's inside.
#[inline(always)]
pub(super) fn cross([a, b]: [DVec2; 2], [c, d]: [DVec2; 2]) -> Option<[(f64, bool); 2]> {
    let through = |[from, to]: [f64; 2]| ((from > 0.0) != (to > 0.0)).then(|| (from / (from - to), to > 0.0));
    let second = through([c, d].map(|end| (b - a).cross(end - a)))?;
    Some([through([a, b].map(|end| (d - c).cross(end - c)))?, second])
}

/// Every crossing of a ring with itself as each of its two links meets it, in order along the ring.
fn crossings(skin: &Strand, ring: Range<usize>) -> Vec<Crossing> {
    let mut found = Vec::new();
    for link in ring.start + 2..ring.end {
        for other in ring.start + usize::from(link + 1 == ring.end)..link - 1 {
            let Some([first, second]) = cross(skin.ends(link), skin.ends(other)) else { continue };
            for (link, other, (fraction, goes_in)) in [(link, other, first), (other, link, second)] {
                found.push(Crossing { link, fraction, other, change: if goes_in { 1 } else { -1 } });
            }
        }
    }
    sort::by(&mut found, |a, b| a.link.cmp(&b.link).then(a.fraction.total_cmp(&b.fraction)));
    found
}

/// None, if each ring is simple.
pub(super) fn tangles(skin: &Strand) -> Vec<Tangle> {
    skin.rings().flat_map(|ring| tangles_of_ring(skin, &crossings(skin, ring))).collect()
}

fn tangles_of_ring(skin: &Strand, crossings: &[Crossing]) -> Vec<Tangle> {
    let mut winding = 0;
    let arc = |(index, start): (usize, &Crossing)| {
        let end = &crossings[(index + 1) % crossings.len()];
        let own = Links::along(skin, (start.link, start.fraction), (end.link, end.fraction));
        let ways = [Links::between(skin, start.other, end.other), Links::between(skin, end.other, start.other)];
        winding += start.change;
        (winding, own, if start.other == end.link { own } else { ways[usize::from(ways[1].steps < ways[0].steps)] })
    };
    let arcs: Vec<(i32, Links, Links)> = crossings.iter().enumerate().map(arc).collect();
    let extent = |winding: &i32| arcs.iter().filter(|arc| arc.0 == *winding).map(|arc| arc.1.steps).sum::<usize>();
    let usual = arcs.iter().map(|arc| arc.0).max_by_key(extent).unwrap_or(0);
    let tangle = |&(winding, own, partner)| Tangle { is_buried: winding > usual, own, partner };
    arcs.iter().filter(|arc| arc.0 != usual).map(tangle).collect()
}

impl Strand {
    /// Such a skin would hold its neighbours in rather than out, so it passes through them until its gas has righted it.
    #[inline]
    pub(super) fn is_inside_out(&self) -> bool {
        // The pressure spares most skins the sum.
        self.gas.is_some_and(|gas| gas.pressure > 0.5 * gas.stiffness * gas.area) && self.area() <= 0.0
    }

    /// Undoes each loop of three links in a skin, by swapping the two particles in it. The springs of their bends would
    /// hold such a loop open for ever, and no contact can lead a particle through its own link.
    pub fn uncurl(&mut self) {
        let straddles = |[a, b]: [DVec2; 2], [c, d]: [DVec2; 2]| (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0;
        for link in 0..self.link_count() {
            let (first, second) = (self.after(link), self.after(self.after(link)));
            let (before @ [start, corner], next) = (self.ends(link), self.particles[second].position);
            if (corner - start).dot(next - corner) >= 0.0 {
                continue;
            }
            if straddles(before, self.ends(second)) && straddles(self.ends(second), before) {
                (self.particles[first].position, self.particles[second].position) = (next, corner);
            }
        }
    }
}
