//! Disjoint sets of small numbers. The root of a set is its least member, so no order of joining shows.

#[derive(Default)]
pub(crate) struct UnionFind {
    /// A member of the same set that is no greater.
    parents: Vec<u32>,
}

impl UnionFind {
    /// Makes each number below `count` a set of its own.
    pub fn reset(&mut self, count: usize) {
        self.parents.clear();
        self.parents.extend(0..count as u32);
    }

    /// A lesser member of the same set, or the same one if it is the root.
    #[inline(always)]
    pub fn parent(&self, member: u32) -> u32 {
        self.parents[member as usize]
    }

    #[inline(always)]
    pub fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b) as usize] = a.min(b);
    }

    #[inline(always)]
    pub fn root(&mut self, mut member: u32) -> u32 {
        loop {
            let parent = self.parents[member as usize];
            let grandparent = self.parents[parent as usize];
            if parent == grandparent {
                return parent;
            }
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
    }
}
