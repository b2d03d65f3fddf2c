//! Finds the parts that a cut has parted from the rest of a body.
//!
//! Colliders hold together where they abut. A search spreads from each collider at the cut, and two that meet become one.
//! The smallest always goes on first, and the last one is not finished, so the cost is that of what comes loose and not
//! that of the level (Even and Shiloach, 1981). Only what held together before the cut, a *family*, can come apart.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, VecDeque};

use super::plan::Replacement;
use crate::collision::Mobility;
use crate::dynamics::{Activity, BodyIndex, ColliderIndex, Lookup, PieceIndex, Store, UnionFind};
use crate::geometry::gap;
use crate::math::{Pose, Real};

/// How the colliders that are to be replaced hold on. Each replacement is known by its index.
pub(super) struct Bonds {
    /// The pairs of replacements that abut.
    pairs: Vec<[u32; 2]>,
    /// The colliders that stay, each with a replacement that it abuts.
    neighbours: Vec<(ColliderIndex, u32)>,
}

/// The colliders that one search has found.
#[derive(Default)]
struct Part {
    colliders: Vec<ColliderIndex>,
    /// Those whose neighbours have yet to be looked for.
    frontier: VecDeque<ColliderIndex>,
    bulk: f32,
    family: u32,
}

#[derive(Clone, Copy, Default)]
struct Family {
    unfinished: usize,
    /// The largest part that is finished.
    largest: Option<(f32, u32)>,
}

#[derive(Default)]
struct Search {
    parts: Vec<Part>,
    part_sets: UnionFind,
    families: Vec<Family>,
    family_sets: UnionFind,
    found_by: Lookup<ColliderIndex, u32>,
}

impl Store {
    /// The solid colliders that abut one, in order. For a static body, those of other static bodies count too.
    pub(super) fn abutting(&self, collider: ColliderIndex) -> Vec<ColliderIndex> {
        let (body, reach, mut found) = (self.colliders[collider].body, self.settings.finest_cut(), Vec::new());
        let pose = self.bodies[body].pose();
        for convex in self.convexes_of(collider) {
            let visit = |piece: PieceIndex| {
                let other = &self.pieces[piece];
                if other.collider != collider
                    && !self.colliders[other.collider].sensor
                    && !found.contains(&other.collider)
                {
                    let placed =
                        if other.body == body { Pose::IDENTITY } else { pose.relative(self.bodies[other.body].pose()) };
                    let abuts = other.convex().is_some_and(|other| gap(convex, other, placed).distance < reach);
                    found.extend(abuts.then_some(other.collider));
                }
            };
            match self.bodies[body].activity {
                Activity::Fixed => self.broad_phase.query(convex.bounds(pose), Some(Mobility::Fixed), visit),
                _ => self.for_solids_in(body, convex.bounds(pose), visit),
            }
        }
        found.sort_unstable();
        found
    }

    /// A collider's area, in which a line counts as a slop wide.
    pub(super) fn bulk_of(&self, collider: ColliderIndex) -> f32 {
        let slop = self.settings.slop();
        self.convexes_of(collider).map(|convex| convex.mass(1.0).mass.at_least(slop * convex.face_length(0))).sum()
    }

    pub(super) fn bonds(&self, replacements: &[Replacement]) -> Bonds {
        let old = || replacements.iter().zip(0..).flat_map(|(it, index)| it.old.iter().map(move |&old| (old, index)));
        let replaced: Lookup<ColliderIndex, u32> = old().collect();
        let mut bonds = Bonds { pairs: Vec::new(), neighbours: Vec::new() };
        for (collider, index) in old() {
            for other in self.abutting(collider) {
                match replaced.get(&other) {
                    Some(&other) => bonds.pairs.push([index, other]),
                    None => bonds.neighbours.push((other, index)),
                }
            }
        }
        bonds
    }

    /// The colliders of each part that has come loose. `made` has the colliders that each replacement gave. The largest
    /// part of a family stays, and so does one that abuts another static body.
    pub(super) fn loose_parts(
        &self,
        body: BodyIndex,
        bonds: Bonds,
        made: &[Vec<ColliderIndex>],
    ) -> Vec<Vec<ColliderIndex>> {
        let made_seeds = made.iter().zip(0..).flat_map(|(made, index)| made.iter().map(move |&new| (new, index)));
        let seeds = made_seeds.filter(|&(new, _)| self.colliders.holds(new)).chain(bonds.neighbours);
        let mut search = Search { families: vec![Family::default(); made.len()], ..Search::default() };
        search.family_sets.reset(made.len());
        bonds.pairs.iter().for_each(|&[a, b]| search.join_families(a, b));
        seeds.for_each(|(collider, family)| search.seed(self, collider, family));
        search.part_sets.reset(search.parts.len());

        let mut finished = search.run(self);
        finished.retain(|&index| {
            let family = search.family_of(index);
            let is_largest = family.unfinished == 0 && family.largest.is_some_and(|(_, largest)| largest == index);
            !is_largest && search.parts[index as usize].colliders.iter().all(|&it| self.colliders[it].body == body)
        });
        finished.into_iter().map(|index| std::mem::take(&mut search.parts[index as usize].colliders)).collect()
    }
}

impl Search {
    fn seed(&mut self, store: &Store, collider: ColliderIndex, family: u32) {
        if let Some(&part) = self.found_by.get(&collider) {
            return self.join_families(self.parts[part as usize].family, family);
        }
        let index = self.parts.len() as u32;
        self.found_by.insert(collider, index);
        self.parts.push(Part {
            colliders: vec![collider],
            frontier: [collider].into(),
            bulk: store.bulk_of(collider),
            family,
        });
        self.family_of(index).unfinished += 1;
    }

    fn family_of(&mut self, part: u32) -> &mut Family {
        &mut self.families[self.family_sets.root(self.parts[part as usize].family) as usize]
    }

    fn join_families(&mut self, a: u32, b: u32) {
        let [a, b] = [a, b].map(|family| self.family_sets.root(family));
        if a != b {
            self.family_sets.join(a, b);
            let [one, other] = [a, b].map(|family| self.families[family as usize]);
            let largest = if other.largest > one.largest { other.largest } else { one.largest };
            self.families[a.min(b) as usize] = Family { unfinished: one.unfinished + other.unfinished, largest };
        }
    }

    /// Returns the parts that were searched to their ends.
    fn run(&mut self, store: &Store) -> Vec<u32> {
        // The bits of a number that is not negative sort as it does.
        let turn = |parts: &[Part], index: u32| Reverse((parts[index as usize].bulk.to_bits(), index));
        let mut queue = BinaryHeap::from_iter((0..self.parts.len() as u32).map(|index| turn(&self.parts, index)));
        let mut finished = Vec::new();
        while let Some(next @ Reverse((_, index))) = queue.pop() {
            if self.parts[index as usize].frontier.is_empty() || next != turn(&self.parts, index) {
                continue;
            }
            let (bulk, family) = (self.parts[index as usize].bulk, *self.family_of(index));
            if family.unfinished == 1 && family.largest.is_none_or(|(largest, _)| largest <= bulk) {
                continue;
            }
            let index = self.spread(store, index);
            if self.parts[index as usize].frontier.is_empty() {
                let own = Some((self.parts[index as usize].bulk, index));
                let family = self.family_of(index);
                family.unfinished -= 1;
                family.largest = if own > family.largest { own } else { family.largest };
                finished.push(index);
            } else {
                queue.push(turn(&self.parts, index));
            }
        }
        finished
    }

    /// Takes in the neighbours of the oldest collider of a part's frontier. Returns the part's index after any merges.
    fn spread(&mut self, store: &Store, mut index: u32) -> u32 {
        let collider = self.parts[index as usize].frontier.pop_front();
        for other in collider.into_iter().flat_map(|collider| store.abutting(collider)) {
            match self.found_by.entry(other) {
                Entry::Occupied(finder) => {
                    let finder = self.part_sets.root(*finder.get());
                    // Rounding can let one of two colliders abut the other, and not the other the one.
                    if !self.parts[finder as usize].frontier.is_empty() {
                        index = self.merge(index, finder);
                    }
                }
                Entry::Vacant(finder) => {
                    finder.insert(index);
                    let part = &mut self.parts[index as usize];
                    part.colliders.push(other);
                    part.frontier.push_back(other);
                    part.bulk += store.bulk_of(other);
                }
            }
        }
        index
    }

    fn merge(&mut self, a: u32, b: u32) -> u32 {
        if a != b {
            self.part_sets.join(a, b);
            self.join_families(self.parts[a as usize].family, self.parts[b as usize].family);
            self.family_of(a).unfinished -= 1;
            let mut gone = std::mem::take(&mut self.parts[a.max(b) as usize]);
            let kept = &mut self.parts[a.min(b) as usize];
            kept.colliders.append(&mut gone.colliders);
            kept.frontier.append(&mut gone.frontier);
            kept.bulk += gone.bulk;
        }
        a.min(b)
    }
}
