//! Finds the parts of a skin that have passed through the skin itself, from its outline alone.
//!
//! The crossings divide the outline into arcs, and the winding number changes by one at each. Most of the outline has
//! the same number. An arc with a greater one is *buried* in another part of the body; one with a lesser has come out
//! through the far wall, and is *inverted*. Each must pass back through the arc that it crosses at its two ends, as in
//! the global intersection analysis of Baraff, Witkin and Kass (2003).

use crate::dynamics::Strand;
use crate::math::DVec2;

/// An arc that is on the wrong side of another.
pub(super) struct Tangle {
    pub is_buried: bool,
    /// From the link with its first crossing to the one with its last.
    pub own: Links,
    /// The arc through which it must pass back. A loop is its own partner.
    pub partner: Links,
}

/// The links `first..=first + steps` of a skin of `count`, which may wrap round.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Links {
    first: usize,
    steps: usize,
    count: usize,
}

impl Links {
    fn between(first: usize, last: usize, count: usize) -> Self {
        Self { first, steps: (last + count - first) % count, count }
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (self.first..=self.first + self.steps).map(move |link| link % self.count)
    }

    pub fn has_link(self, link: usize) -> bool {
        (link + self.count - self.first) % self.count <= self.steps
    }

    /// Whether two of its links meet at a particle.
    pub fn has_particle(self, particle: usize) -> bool {
        particle != self.first && self.has_link(particle)
    }
}

struct Crossing {
    link: usize,
    fraction: f64,
    other: usize,
    /// How the winding number changes there.
    change: i32,
}

/// Every crossing as each of its two links meets it, in order along the skin.
fn crossings(skin: &Strand) -> Vec<Crossing> {
    let mut found = Vec::new();
    for link in 2..skin.link_count() {
        let [a, b] = skin.ends(link);
        for other in usize::from(skin.after(link) == 0)..link - 1 {
            let [c, d] = skin.ends(other);
            let other_heights = [c, d].map(|end| (b - a).cross(end - a));
            if (other_heights[0] > 0.0) == (other_heights[1] > 0.0) {
                continue;
            }
            let heights = [a, b].map(|end| (d - c).cross(end - c));
            if (heights[0] > 0.0) != (heights[1] > 0.0) {
                for (link, other, [from, to]) in [(link, other, heights), (other, link, other_heights)] {
                    let change = if to > 0.0 { 1 } else { -1 };
                    found.push(Crossing { link, fraction: from / (from - to), other, change });
                }
            }
        }
    }
    found.sort_by(|a, b| a.link.cmp(&b.link).then(a.fraction.total_cmp(&b.fraction)));
    found
}

/// None, if the outline is simple.
pub(super) fn tangles(skin: &Strand) -> Vec<Tangle> {
    let (crossings, count) = (crossings(skin), skin.link_count());
    let mut winding = 0;
    let arc = |(index, start): (usize, &Crossing)| {
        let end = &crossings[(index + 1) % crossings.len()];
        let mut own = Links::between(start.link, end.link, count);
        if own.steps == 0 && index + 1 == crossings.len() {
            own.steps = count;
        }
        let ways = [Links::between(start.other, end.other, count), Links::between(end.other, start.other, count)];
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
