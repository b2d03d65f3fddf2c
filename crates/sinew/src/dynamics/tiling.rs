//! The topology of a solid: which particles its triangles join, and the boundary that follows from that.

use std::cmp::Ordering;
use std::ops::Range;

use xxhash_rust::xxh3::xxh3_128;

use super::NONE;

/// Anticlockwise triangles between a strand's particles. Those of the boundary come first, ring by ring, with the solid
/// on their left. The outer ring is the first.
///
/// *Side* `s` belongs to triangle `s / 3`, and starts at its corner `s % 3`.
#[derive(Debug)]
pub(crate) struct Tiling {
    triangles: Vec<[u32; 3]>,
    twins: Vec<u32>,
    /// For each particle, a side that starts at it: the one on the boundary, if there is one.
    first_sides: Vec<u32>,
    /// For each particle, the end of that side.
    next: Vec<u32>,
    /// For each particle of the boundary, the one before it in its ring.
    previous: Vec<u32>,
    ring_ends: Vec<u32>,
    /// A hash of the triangles, by which the solver finds equal meshes in each step.
    digest: u128,
}

/// The side that follows this one round its triangle.
pub(crate) fn next_side(side: usize) -> usize {
    side - side % 3 + (side + 1) % 3
}

/// For each side, the one that runs the other way along the same edge, or `NONE`. No two sides may run the same way.
pub(crate) fn twin_sides(triangles: &[[u32; 3]]) -> Option<Vec<u32>> {
    let starts = triangles.as_flattened();
    let ends = |side: usize| [starts[side], starts[next_side(side)]];
    let mut sides: Vec<([u32; 2], u32)> = (0..starts.len()).map(ends).zip(0..).collect();
    sides.sort_unstable();
    let twin = |[a, b]: [u32; 2]| sides.binary_search_by_key(&[b, a], |side| side.0).map_or(NONE, |at| sides[at].1);
    let are_distinct = sides.is_sorted_by(|a, b| a.0 < b.0) && sides.iter().all(|([a, b], _)| a != b);
    are_distinct.then(|| (0..starts.len()).map(ends).map(twin).collect())
}

impl Tiling {
    /// The most triangles that a solid is made with.
    pub const MAX_TRIANGLES: usize = 4096;
    /// The most that cuts may divide those into.
    pub const MAX_CUT_TRIANGLES: usize = 2 * Self::MAX_TRIANGLES;

    /// `None` unless the triangles form a surface whose particles are all used, and numbered as they must be.
    pub fn new(triangles: Vec<[u32; 3]>) -> Option<Self> {
        let starts = triangles.as_flattened();
        let last = starts.iter().max().filter(|&&last| (last as usize) < starts.len())?;
        let twins = twin_sides(&triangles).filter(|_| triangles.len() <= Self::MAX_CUT_TRIANGLES)?;
        let mut first_sides = vec![NONE; *last as usize + 1];
        for (side, &start) in (0..).zip(starts) {
            if twins[side as usize] == NONE || first_sides[start as usize] == NONE {
                first_sides[start as usize] = side;
            }
        }
        let end_of = |&side: &u32| (side != NONE).then(|| starts[next_side(side as usize)]);
        let next: Vec<u32> = first_sides.iter().map(end_of).collect::<Option<_>>()?;

        let (mut previous, mut ring_ends) = (Vec::new(), Vec::new());
        for particle in 0..twins.iter().filter(|&&twin| twin == NONE).count() as u32 {
            first_sides.get(particle as usize).filter(|&&side| twins[side as usize] == NONE)?;
            previous.push(particle.wrapping_sub(1));
            if next[particle as usize] == ring_ends.last().copied().unwrap_or(0) {
                previous[next[particle as usize] as usize] = particle;
                ring_ends.push(particle + 1);
            } else if next[particle as usize] != particle + 1 {
                return None;
            }
        }
        let digest = xxh3_128(&Vec::from_iter(starts.iter().flat_map(|start| start.to_le_bytes())));
        let is_closed = ring_ends.last() == Some(&(previous.len() as u32));
        is_closed.then_some(Self { triangles, twins, first_sides, next, previous, ring_ends, digest })
    }

    #[inline(always)]
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.triangles
    }

    pub fn particle_count(&self) -> usize {
        self.next.len()
    }

    #[inline(always)]
    pub fn boundary_count(&self) -> usize {
        self.previous.len()
    }

    #[inline(always)]
    pub fn after(&self, particle: usize) -> usize {
        self.next[particle] as usize
    }

    #[inline(always)]
    pub fn before(&self, particle: usize) -> usize {
        self.previous[particle] as usize
    }

    pub fn ring_count(&self) -> usize {
        self.ring_ends.len()
    }

    pub fn ring(&self, ring: usize) -> Range<usize> {
        ring.checked_sub(1).map_or(0, |before| self.ring_ends[before] as usize)..self.ring_ends[ring] as usize
    }

    /// The particles at the start and the end of a side.
    pub fn ends(&self, side: usize) -> [usize; 2] {
        [side, next_side(side)].map(|side| self.triangles.as_flattened()[side] as usize)
    }

    #[inline(always)]
    pub fn twin(&self, side: usize) -> Option<usize> {
        (self.twins[side] != NONE).then_some(self.twins[side] as usize)
    }

    /// The sides that start at a particle, anticlockwise: one in each of its triangles.
    pub fn fan(&self, particle: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        let first = self.first_sides[particle] as usize;
        let turn = move |&side: &usize| self.twin(next_side(next_side(side))).filter(|&next| next != first);
        std::iter::successors(Some(first), turn)
    }
}

impl Ord for Tiling {
    fn cmp(&self, other: &Self) -> Ordering {
        self.digest.cmp(&other.digest)
    }
}

impl PartialOrd for Tiling {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Tiling {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Eq for Tiling {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_a_fan_and_refuses_what_is_no_surface_or_is_out_of_order() {
        let fan = Tiling::new(vec![[0, 1, 3], [1, 2, 3], [2, 0, 3]]).unwrap();
        assert_eq!((fan.ring(0), fan.before(0), fan.after(2)), (0..3, 2, 0));
        assert_eq!([0, 3].map(|particle| fan.fan(particle).count()), [2, 3]);
        let (interior_first, bow_tie) = (vec![[1, 2, 0], [2, 3, 0], [3, 1, 0]], vec![[0, 1, 2], [0, 3, 4]]);
        for triangles in [vec![], vec![[0, 0, 1]], vec![[0, 1, 2]; 2], vec![[0, 1, 9]], interior_first, bow_tie] {
            assert!(Tiling::new(triangles).is_none());
        }
    }
}
