//! The order in which a sparse system's nodes are eliminated: always one with the fewest neighbours left.
//!
//! That is the minimum degree rule (Tinney and Walker, 1967). It fills in nothing for a chain or a tree, and one block
//! for each node of a ring, so all of those are solved in linear time.

/// Buffers that are kept from one ordering to the next.
#[derive(Default)]
pub(super) struct MinimumDegree {
    /// They may still hold nodes that are gone.
    neighbours: Vec<Vec<u32>>,
    degrees: Vec<u32>,
    /// For each degree, the nodes that have had it, and how many of those were taken. First in, first out: then
    /// neighbours are seldom eliminated in a row, and the processor can overlap their work.
    queues: Vec<(Vec<u32>, usize)>,
    lowest: usize,
    eliminated: Vec<bool>,
    clique: Vec<u32>,
}

impl MinimumDegree {
    /// Visits each node in order, with the neighbours that it has at its turn.
    pub fn eliminate(
        &mut self,
        count: usize,
        pairs: impl Iterator<Item = [u32; 2]>,
        mut visit: impl FnMut(u32, &[u32]),
    ) {
        self.reset(count);
        pairs.for_each(|[a, b]| self.join(a, b));
        (0..count as u32).for_each(|node| self.enqueue(node));
        let mut clique = std::mem::take(&mut self.clique);
        for _ in 0..count {
            let node = self.take_lowest();
            clique.clear();
            clique.extend(self.neighbours[node as usize].iter().filter(|&&other| !self.eliminated[other as usize]));
            visit(node, &clique);
            for (index, &a) in clique.iter().enumerate() {
                self.degrees[a as usize] -= 1;
                clique[..index].iter().for_each(|&b| self.join(a, b));
            }
            clique.iter().for_each(|&other| self.enqueue(other));
        }
        self.clique = clique;
    }

    fn reset(&mut self, count: usize) {
        self.neighbours.resize_with(count.max(self.neighbours.len()), Vec::new);
        self.neighbours[..count].iter_mut().for_each(Vec::clear);
        for (queue, taken) in &mut self.queues {
            queue.clear();
            *taken = 0;
        }
        self.degrees.clear();
        self.degrees.resize(count, 0);
        self.eliminated.clear();
        self.eliminated.resize(count, false);
        self.lowest = 0;
    }

    fn join(&mut self, a: u32, b: u32) {
        let size = |node: u32| self.neighbours[node as usize].len();
        let (few, many) = if size(a) <= size(b) { (a, b) } else { (b, a) };
        if a != b && !self.neighbours[few as usize].contains(&many) {
            for (node, other) in [(a, b), (b, a)] {
                self.neighbours[node as usize].push(other);
                self.degrees[node as usize] += 1;
            }
        }
    }

    fn enqueue(&mut self, node: u32) {
        let degree = self.degrees[node as usize] as usize;
        if self.queues.len() <= degree {
            self.queues.resize_with(degree + 1, Default::default);
        }
        self.queues[degree].0.push(node);
        self.lowest = self.lowest.min(degree);
    }

    fn take_lowest(&mut self) -> u32 {
        loop {
            let (queue, taken) = &mut self.queues[self.lowest];
            let Some(&node) = queue.get(*taken) else {
                self.lowest += 1;
                continue;
            };
            *taken += 1;
            if !self.eliminated[node as usize] && self.degrees[node as usize] as usize == self.lowest {
                self.eliminated[node as usize] = true;
                return node;
            }
        }
    }
}
