//! The broad phase of a step: makes contacts for the boxes that have come to overlap, or are about to.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::ContactKind;
use super::burial::Burial;
use super::edit::Candidate;
use crate::buffer::clear_and_trim;
use crate::collision::{Brisk, ClosingSearch, Share};
use crate::dynamics::{BodyData, BodyIndex, ContactIndex, PieceIndex, Store};
use crate::math::Aabb;
use crate::prefetch::AHEAD;
use crate::simd::Simd;
use crate::workers::{Workers, task_buffers};

/// The pairs that a task collects before it filters them.
const PAIRS_AT_ONCE: usize = 512;
/// The fewest bodies in a task that looks for the brisk ones.
const BODIES_PER_TASK: usize = 512;

#[derive(Default)]
struct Task {
    share: Share,
    pairs: Vec<[PieceIndex; 2]>,
    candidates: Vec<Candidate>,
    brisk: Vec<Brisk>,
    closing: Vec<PieceIndex>,
}

/// Buffers that are kept from step to step.
#[derive(Default)]
pub(crate) struct PairSearch {
    tasks: Vec<Task>,
    closing_search: ClosingSearch,
    closing: Vec<PieceIndex>,
    /// Each candidate's pieces as a sort key, its task, and its index in that task's list.
    order: Vec<(u64, u32, u32)>,
    ids: Vec<ContactIndex>,
    /// How many bodies the last search found [buried](super::burial).
    pub buried_bodies: usize,
}

impl PairSearch {
    /// Returns whether any body [`is_brisk`](crate::collision::Motion::is_brisk). A call between steps `predicts` nothing,
    /// and leaves that to the next step.
    pub fn run(&mut self, store: &mut Store, predicts: bool, workers: &Workers) -> bool {
        store.broad_phase.refresh();
        store.update_seams();
        let any_brisk = predicts && self.stretch_proxies(store, workers);
        let burial = self.search_within_limit(store, workers);
        self.buried_bodies = burial.as_ref().map_or(0, Burial::body_count);
        let tasks = &self.tasks;
        let candidates = self.order.iter().map(|&(_, task, place)| &tasks[task as usize].candidates[place as usize]);
        store.insert_contacts(candidates, &mut self.ids, workers);
        clear_and_trim(&mut self.order);
        burial.into_iter().for_each(|burial| burial.dig_out(store));
        any_brisk
    }

    /// The contacts that a search would make, for a caller that makes them in its own way.
    pub(super) fn find_candidates(mut self, store: &mut Store) -> Vec<Candidate> {
        self.search_within_limit(store, &Workers::alone(Simd::Scalar));
        self.order.iter().map(|entry| *self.candidate(entry)).collect()
    }

    fn candidate(&self, &(_, task, place): &(u64, u32, u32)) -> &Candidate {
        &self.tasks[task as usize].candidates[place as usize]
    }

    /// Finds the candidates and their `order`. If they are too many, those between buried bodies are left out.
    fn search_within_limit(&mut self, store: &mut Store, workers: &Workers) -> Option<Burial> {
        let is_complete = self.search(store, Burial::room_for_pairs(store), None, workers);
        let candidates = self.tasks[..workers.task_count()].iter().flat_map(|task| &task.candidates);
        let burial = (!(is_complete && Burial::has_room_for_skins(store, candidates))).then(|| Burial::survey(store));
        if burial.is_some() {
            self.search(store, usize::MAX, burial.as_ref(), workers);
        }
        store.broad_phase.settle();
        burial.iter().for_each(|burial| burial.defer_pairs(store));
        for (task, index) in self.tasks[..workers.task_count()].iter().zip(0..) {
            let keys =
                task.candidates.iter().map(|&Candidate { pieces: [a, b], .. }| u64::from(a.0) << 32 | u64::from(b.0));
            self.order.extend(keys.zip(0..).map(|(key, place)| (key, index, place)));
        }
        // The shape of the trees is no part of a world's state, so it must not decide any order.
        self.order.sort_unstable_by_key(|&(key, ..)| key);
        burial
    }

    /// Lists each task's candidates. Returns false, with only some listed, if there are more than `limit`.
    fn search(&mut self, store: &Store, limit: usize, burial: Option<&Burial>, workers: &Workers) -> bool {
        let (tasks, total) = (task_buffers(&mut self.tasks, workers.task_count()), AtomicUsize::new(0));
        store.broad_phase.divide_pairs(workers.simd, tasks.iter_mut().map(|task| &mut task.share));
        let filter = |pairs: &mut Vec<[PieceIndex; 2]>, candidates: &mut Vec<Candidate>| {
            if !pairs.is_empty() && total.load(Relaxed) <= limit {
                let before = candidates.len();
                burial.into_iter().for_each(|burial| pairs.retain(|&pair| !burial.has_both(pair)));
                store.filter_pairs(pairs, candidates);
                total.fetch_add(candidates.len() - before, Relaxed);
            }
            pairs.clear();
        };
        workers.for_each(tasks.iter_mut(), |Task { share, pairs, candidates, .. }| {
            clear_and_trim(candidates);
            store.broad_phase.new_pairs(workers.simd, share, |pair| {
                pairs.push(pair);
                if pairs.len() == PAIRS_AT_ONCE {
                    filter(pairs, candidates);
                }
            });
            filter(pairs, candidates);
        });
        total.into_inner() <= limit
    }

    /// Stretches the boxes of the pieces that may run into each other in this step, so that they get a contact in time.
    /// Returns whether any body is brisk.
    fn stretch_proxies(&mut self, store: &mut Store, workers: &Workers) -> bool {
        let (step, slop) = (store.settings.step(), store.settings.slop());
        if store.may_be_brisk {
            self.enter_brisk_pieces(store, workers);
            store.may_be_brisk = !self.closing_search.is_idle();
        }
        if !store.may_be_brisk {
            debug_assert!(store.graph.awake().iter().all(|&body| !store.bodies[body].motion(step).is_brisk(slop)));
            return false;
        }
        self.find_closing_pieces(store, workers);
        for piece in self.closing.drain(..) {
            let body = &mut store.bodies[store.pieces[piece].body];
            let Some(now) = store.pieces[piece].convex().map(|convex| convex.bounds(body.pose())) else { continue };
            let travel = body.motion(step).travel;
            let path = Aabb { min: now.min + travel.min, max: now.max + travel.max };
            store.broad_phase.update(piece, store.broad_phase.bounds(piece).union(path));
            body.aabb_margin = 0.0;
        }
        true
    }

    fn enter_brisk_pieces(&mut self, store: &Store, workers: &Workers) {
        let awake = store.graph.awake();
        // One thread enters a task's pieces while they are still in the cache.
        for awake in awake.chunks(if workers.are_several() { usize::MAX } else { BODIES_PER_TASK }) {
            let size = awake.len().div_ceil(workers.task_count()).max(BODIES_PER_TASK);
            let tasks = task_buffers(&mut self.tasks, awake.len().div_ceil(size));
            workers.for_each(awake.chunks(size).zip(&mut *tasks), |(bodies, task)| {
                list_brisk(bodies, store, &mut task.brisk)
            });
            for Task { brisk, .. } in tasks {
                brisk.iter().for_each(|brisk| self.closing_search.add(&store.broad_phase, brisk));
                brisk.clear();
            }
        }
    }

    fn find_closing_pieces(&mut self, store: &Store, workers: &Workers) {
        let (step, slop) = (store.settings.step(), store.settings.slop());
        let body_of = |piece: PieceIndex| &store.bodies[store.pieces[piece].body];
        let motion = |piece| body_of(piece).motion(step);
        self.closing_search.begin(&store.broad_phase, slop, motion);
        let tasks = task_buffers(&mut self.tasks, workers.task_count());
        self.closing_search.divide(&store.broad_phase, workers.simd, tasks.iter_mut().map(|task| &mut task.share));
        workers.for_each(tasks.iter_mut(), |task| {
            self.closing_search.run(&store.broad_phase, workers.simd, &mut task.share, motion, |pair| {
                let [a, b] = pair.map(body_of);
                if store.kind_of_contact(pair) == Some(ContactKind::Rigid)
                    && !a.shuns_prediction(b)
                    && !b.shuns_prediction(a)
                {
                    task.closing.extend(pair.into_iter().filter(|&piece| body_of(piece).is_awake()));
                }
            });
        });
        self.closing_search.end();
        tasks.iter_mut().for_each(|task| self.closing.append(&mut task.closing));
        self.closing.sort_unstable();
        self.closing.dedup();
    }
}

fn list_brisk(bodies: &[BodyIndex], store: &Store, brisk: &mut Vec<Brisk>) {
    let (step, slop) = (store.settings.step(), store.settings.slop());
    for (place, &index) in bodies.iter().enumerate() {
        bodies.get(place + 2 * AHEAD).inspect(|&&ahead| store.bodies.prefetch(ahead, BodyData::SOLVER_LINES));
        let body = &store.bodies[index];
        let add = |piece| Brisk::new(&store.broad_phase, piece, body.motion(step));
        match body.only_piece {
            _ if !body.motion(step).is_brisk(slop) => {}
            PieceIndex::NONE => brisk.extend(store.pieces_of(index).map(add)),
            piece => brisk.push(Brisk::new(&store.broad_phase, piece, body.motion(step))),
        }
    }
}
