//! The broad phase against a list that tries everything.

use super::*;
use crate::math::vec2;
use crate::simd::Simd;

struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    /// A point on a grid of quarters, so that boxes often just touch.
    fn point(&mut self, reach: usize) -> Vec2 {
        let mut coordinate = || self.below(8 * reach + 1) as f32 / 4.0 - reach as f32;
        vec2(coordinate(), coordinate())
    }

    fn bounds(&mut self) -> Aabb {
        let (corner, reach) = (self.point(30), if self.below(40) == 0 { 30 } else { 2 });
        Aabb::around([corner, corner + self.point(reach)])
    }
}

#[derive(Clone, Copy)]
struct Record {
    bounds: Aabb,
    previous: Option<Aabb>,
    mobility: Mobility,
}

struct Trial {
    broad: BroadPhase<u32>,
    records: Vec<Option<Record>>,
    random: Random,
}

impl Trial {
    /// Changes one key at random. Out of ten times, `growth` fill a free key and the rest may empty a used one.
    fn change(&mut self, growth: usize) {
        let key = self.random.below(self.records.len());
        let grows = self.random.below(10) < growth;
        match &mut self.records[key] {
            None if grows => {
                let mobility = if self.random.below(3) == 0 { Mobility::Fixed } else { Mobility::Moving };
                let bounds = self.random.bounds();
                self.records[key] = Some(Record { bounds, previous: None, mobility });
                self.broad.insert(key as u32, bounds, mobility);
            }
            None => {}
            Some(record) if grows => {
                let shift = self.random.point(2);
                let nudged = Aabb { min: record.bounds.min + shift, max: record.bounds.max + shift };
                record.bounds = if self.random.below(10) == 0 { self.random.bounds() } else { nudged };
                self.broad.update(key as u32, record.bounds);
                assert_eq!(self.broad.bounds(key as u32), record.bounds);
            }
            Some(_) => {
                self.records[key] = None;
                self.broad.remove(key as u32);
            }
        }
    }

    /// Moves about half of the moving keys at once.
    fn stage(&mut self) {
        let mut boxes = Vec::new();
        for (key, record) in self.live(Some(Mobility::Moving)) {
            let shift = self.random.point(2);
            let nudged = Aabb { min: record.bounds.min + shift, max: record.bounds.max + shift };
            let choice = self.random.below(20);
            boxes.extend((choice < 10).then(|| (key, if choice == 0 { self.random.bounds() } else { nudged })));
        }
        for &(key, bounds) in &boxes {
            self.records[key as usize].iter_mut().for_each(|record| record.bounds = bounds);
        }
        self.broad.stage(&boxes);
        self.broad.refresh();
    }

    fn live(&self, only: Option<Mobility>) -> Vec<(u32, Record)> {
        let records = (0..).zip(&self.records).filter_map(|(key, record)| Some((key, (*record)?)));
        records.filter(|(_, record)| only.is_none_or(|only| only == record.mobility)).collect()
    }

    fn check_pairs(&mut self) {
        let (live, mut expected, mut found) = (self.live(None), Vec::new(), Vec::new());
        for (index, (first, a)) in live.iter().enumerate() {
            for (second, b) in live[index + 1..].iter().filter(|(_, b)| a.bounds.overlaps(b.bounds)) {
                let known = a.previous.zip(b.previous).is_some_and(|(a, b)| a.overlaps(b));
                if !known && [a.mobility, b.mobility] != [Mobility::Fixed; 2] {
                    expected.push([*first, *second]);
                }
            }
        }
        self.broad.refresh();
        let (mut shares, simd) = (shares(1 + expected.len() % 100), [Simd::Scalar, Simd::widest()][expected.len() % 2]);
        self.broad.divide_pairs(simd, shares.iter_mut());
        shares.iter_mut().for_each(|share| self.broad.new_pairs(simd, share, |pair| found.push(pair)));
        self.broad.settle();
        found.sort_unstable();
        assert_eq!(found, expected);
        self.records.iter_mut().flatten().for_each(|record| record.previous = Some(record.bounds));
    }

    fn check_query(&mut self, only: Option<Mobility>) {
        let (bounds, mut found) = (self.random.bounds(), Vec::new());
        self.broad.query(bounds, only, |key| found.push(key));
        found.sort_unstable();
        let expected = self.live(only).into_iter().filter(|(_, record)| record.bounds.overlaps(bounds));
        assert_eq!(found, Vec::from_iter(expected.map(|(key, _)| key)));
    }

    fn check_cast(&mut self, only: Option<Mobility>) {
        let (origin, far) = (self.random.point(30), self.random.point(30));
        let travel = [far, far, vec2(far.x, 0.0), vec2(-0.0, far.y), Vec2::ZERO][self.random.below(5)];
        let half = self.random.below(3) as f32 / 2.0;
        let fraction = |key: u32, slack: f32| entry_share(origin, travel, self.broad.bounds(key).grown(half + slack));
        let hits = Vec::from_iter(self.live(only).iter().filter_map(|&(key, _)| Some((key, fraction(key, 0.0)?))));
        let nearest = hits.iter().map(|hit| hit.1).reduce(|a, b| if a < b { a } else { b });
        for clips in [false, true] {
            let mut found = Vec::new();
            self.broad.cast(origin, travel, vec2(half, half), only, |key| {
                assert!(!found.contains(&key) && fraction(key, 1e-3).is_some());
                found.push(key);
                fraction(key, 0.0).filter(|_| clips).unwrap_or(1.0)
            });
            assert!(hits.iter().filter(|hit| !clips || Some(hit.1) == nearest).all(|hit| found.contains(&hit.0)));
        }
    }
}

fn shares(count: usize) -> Vec<Share> {
    (0..count).map(|_| Share::default()).collect()
}

/// Where a ray first lies in a box: at its start, or where it crosses the line of one of the sides.
fn entry_share(origin: Vec2, travel: Vec2, bounds: Aabb) -> Option<f32> {
    let (min, max, travel) = ((bounds.min - origin).double(), (bounds.max - origin).double(), travel.double());
    let inside = |fraction: &f64| {
        let within = |value: f64, low: f64, high: f64| low - 1e-9 <= value && value <= high + 1e-9;
        within(*fraction, 0.0, 1.0)
            && within(travel.x * fraction, min.x, max.x)
            && within(travel.y * fraction, min.y, max.y)
    };
    let tasks = [0.0, min.x / travel.x, max.x / travel.x, min.y / travel.y, max.y / travel.y];
    tasks.into_iter().filter(inside).min_by(f64::total_cmp).map(|fraction| fraction as f32)
}

#[test]
fn agrees_with_brute_force_while_it_fills_churns_and_empties() {
    let mut spare = BroadPhase::default();
    for (seed, keys) in [3, 12, 40, 150, 400, 1200].into_iter().enumerate() {
        let mut trial = Trial { broad: BroadPhase::default(), records: vec![None; keys], random: Random(seed as u64) };
        for growth in [10, 9, 5, 0, 0, 10, 8].into_iter().flat_map(|growth| [growth; 12]) {
            let changes = [1, keys / 10, keys / 2, 2 * keys][trial.random.below(4)];
            (0..changes).for_each(|_| trial.change(growth));
            if trial.random.below(3) == 0 {
                trial.stage();
            }
            trial.broad.validate();
            for only in [None, None, Some(Mobility::Fixed), Some(Mobility::Moving)] {
                trial.check_query(only);
                trial.check_cast(only);
            }
            match trial.random.below(6) {
                0 => trial.broad.refresh(),
                1 => {
                    spare.clone_from(&trial.broad);
                    std::mem::swap(&mut spare, &mut trial.broad);
                }
                _ => trial.check_pairs(),
            }
            trial.broad.validate();
        }
    }
}

#[test]
fn identical_nested_and_huge_boxes_keep_the_tree_shallow() {
    let shapes: [fn(u32) -> f32; 3] = [|_| 0.0, |_| 1e13, |key| (1u64 << (key % 44)) as f32];
    for half_size in shapes {
        let mut broad = BroadPhase::<u32>::default();
        for key in 0..20_000 {
            broad.insert(key, Aabb::around([Vec2::ZERO]).grown(half_size(key)), Mobility::Fixed);
        }
        for _ in 0..2 {
            broad.validate();
            assert!(broad.trees[0].root().height < 14);
            let mut count = 0;
            broad.query(Aabb::around([Vec2::ZERO]), None, |_| count += 1);
            assert_eq!(count, 20_000);
            broad.refresh();
        }
    }
}

#[test]
fn a_cast_that_stops_at_its_first_hit_visits_little_else() {
    let mut broad = BroadPhase::<u32>::default();
    for key in 0..1000 {
        broad.insert(key, Aabb::around([vec2(key as f32, 0.0)]).grown(0.25), Mobility::Moving);
    }
    let mut visited = Vec::new();
    broad.cast(vec2(1000.0, 0.0), vec2(-1000.0, 0.0), Vec2::ZERO, None, |key| {
        visited.push(key);
        (1000.0 - key as f32) / 1000.0
    });
    assert_eq!(visited, [999]);
}

#[test]
fn the_closing_pairs_are_those_that_trying_every_pair_gives() {
    use crate::collision::{Bulk, Motion};
    const SLOP: f32 = 0.005;
    let (mut random, mut search, mut total) = (Random(7), ClosingSearch::default(), 0);
    for (count, one_brisk_in) in [(5, 1), (60, 2), (700, 1), (700, 1), (700, 3), (700, 100)] {
        let (mut broad, mut things) = (BroadPhase::<u32>::default(), Vec::new());
        for key in 0..count {
            let (bounds, is_fixed) = (random.bounds(), random.below(5) == 0);
            // A wind carries half of the field, so that there are branches to leave out.
            let wind = if bounds.min.x > 0.0 { vec2(3.0, 0.0) } else { random.point(1) };
            let is_brisk = !is_fixed && random.below(one_brisk_in) == 0;
            let travel = Aabb::around([if is_brisk { wind + random.point(1) * 0.05 } else { Vec2::ZERO }]);
            let mass = 1.0 + random.below(2) as f32;
            broad.insert(key, bounds, if is_fixed { Mobility::Fixed } else { Mobility::Moving });
            things.push((bounds, Motion { travel, bulk: Bulk { min_extent: 0.3, mass, inv_mass: 1.0 / mass } }));
        }
        broad.refresh();
        let thing = |key: u32| things[key as usize];
        (0..count)
            .filter(|&key| thing(key).1.is_brisk(SLOP))
            .for_each(|key| search.add(&broad, &Brisk::new(&broad, key, thing(key).1)));
        let mut found = Vec::new();
        if !search.is_idle() {
            let (mut shares, simd) = (shares(10 * one_brisk_in - 9), Simd::widest());
            search.begin(&broad, SLOP, |key| thing(key).1);
            search.divide(&broad, simd, shares.iter_mut());
            for share in &mut shares {
                search.run(&broad, simd, share, |key| thing(key).1, |[a, b]| found.push([a.min(b), a.max(b)]));
            }
            search.end();
        }
        found.sort_unstable();
        let is_closing = |pair: &[u32; 2]| {
            let [(a, motion_a), (b, motion_b)] = pair.map(thing);
            !a.overlaps(b) && motion_a.threat(a, &motion_b, b, SLOP) > 0.0
        };
        let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
        assert_eq!(found, pairs.filter(is_closing).collect::<Vec<_>>(), "{count} boxes");
        total += found.len();
    }
    assert!(total > 300, "{total}");
}
