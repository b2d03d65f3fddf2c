//! Divides a large island into strips of equal work, so that few constraints cross from one to the next.

use crate::math::{Aabb, Vec2};

/// The steps in which a strip's edge can be placed.
const BINS: usize = 1024;

pub(super) struct Strips {
    origin: Vec2,
    /// Along the longer side, in bins for each unit of length.
    axis: Vec2,
    strip_of_bin: [u16; BINS],
}

impl Strips {
    pub const MOST: usize = BINS;

    /// Divides some points, each with its cost, among `count` strips.
    pub fn new(sites: impl Iterator<Item = (Vec2, u32)> + Clone, count: usize) -> Self {
        let bounds = Aabb::around(sites.clone().map(|(site, _)| site));
        let size = bounds.size();
        let axis = if size.x >= size.y { Vec2::X / size.x } else { Vec2::Y / size.y } * BINS as f32;
        let mut strips = Self { origin: bounds.min, axis, strip_of_bin: [0; BINS] };
        let mut costs = [0u64; BINS];
        sites.for_each(|(site, cost)| costs[strips.bin(site)] += u64::from(cost));
        let (total, mut before) = (costs.iter().sum::<u64>() + 1, 0);
        for (strip, cost) in strips.strip_of_bin.iter_mut().zip(costs) {
            *strip = ((before + cost / 2) * count as u64 / total) as u16;
            before += cost;
        }
        strips
    }

    fn bin(&self, site: Vec2) -> usize {
        ((site - self.origin).dot(self.axis) as usize).min(BINS - 1)
    }

    pub fn strip(&self, site: Vec2) -> usize {
        self.strip_of_bin[self.bin(site)].into()
    }
}
