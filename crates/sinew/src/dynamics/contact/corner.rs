//! A link that cuts a corner off a convex piece.
//!
//! Where a particle and a vertex slip past each other, each ends up on or beyond the other's surface, so neither has a
//! contact that would part the two. The link and the piece are both convex, so the separating axis test finds their
//! least translation. If that is along the link's normal, the corner is pushed back through the link.
//!
//! A rope can run through the middle of a crumb, whose corners on the two sides would then hold it like a bead. So all
//! corners go to the side of the centroid.

use super::search::{Point, Search};
use crate::collision::{FLIPPED, PlacedConvex, Sides};
use crate::dynamics::{PieceShape, Strand};
use crate::math::{DVec2, Real};

/// A link's normal is chosen unless it is this many times as deep as a face's. At an acute corner the two are about
/// equal, and a face would not move a particle that has come out at the other face.
const PREFERENCE: f64 = 1.5;
/// The fraction of its length beyond either end within which a skin's link still pushes a corner out.
const OVERHANG: f64 = 0.5;

impl Search<'_> {
    /// Adds the contacts of a vertex with the links that cut it off. They replace those from `first` on that would hold
    /// it where it is.
    pub(super) fn uncut_corner(&mut self, point: &Point, placed: &PlacedConvex, strand: &Strand, first: usize) {
        let (convex, vertex) = (placed.convex, point.index as usize);
        let edges = [convex.before(vertex), convex.after(vertex)].map(|other| placed.vertex(other) - point.position);
        let PieceShape::Span(links) = &self.other.shape else { return };
        for link in links.start as usize..links.end as usize {
            let [start, end] = strand.ends(link);
            let (edge, offset) = (end - start, point.position - start);
            let height = offset.cross(edge);
            let is_behind = strand.closed && height < 0.0;
            let overhang = if is_behind { OVERHANG } else { 0.0 };
            // The sign of the heights from which corners are pushed away.
            let far = if strand.closed { height } else { (start - placed.centroid()).cross(edge) }.signum();
            let is_cut_off = height * far > 0.0 && edges.iter().all(|own| own.cross(edge) * far < 0.0);
            let is_threaded = || {
                let old = self.old.iter().filter(|old| (old.side, old.link) == (self.side, link as u32));
                let pushes = |sign: f64| old.clone().any(|old| sign * old.normal.double().cross(edge) > 0.0);
                !strand.closed && pushes(1.0) && pushes(-1.0)
            };
            if !(-overhang..1.0 + overhang).contains(&(offset.dot(edge) / edge.length_squared()))
                || !(is_cut_off || is_threaded())
                || (height * far).at_least(0.0) >= PREFERENCE * placed.depth_by_faces([start, end]) * edge.length()
            {
                continue;
            }
            // A piece that is mostly inside a skin leaves by poking out.
            if !is_behind && strand.encloses(placed.centroid()) {
                continue;
            }
            let normal = edge.perp() * (far / edge.length());
            self.found.extract_if(first.., |found| found.normal.double().dot(normal) < FLIPPED).for_each(drop);
            if self.found[first..].iter().all(|found| found.link != link as u32) {
                let sides = if is_behind { Sides::Exit } else { Sides::Both };
                self.against_link_from(point, strand, link, sides, point.radius + strand.radius, normal);
            }
        }
    }
}

impl PlacedConvex<'_> {
    /// The least distance by which a segment must move along the normal of a face to be clear of the core. It is
    /// negative if it is clear.
    fn depth_by_faces(&self, ends: [DVec2; 2]) -> f64 {
        let [start, end] = ends.map(|end| self.to_local(end));
        let depth = |face: usize| {
            let depth = -self.convex.height(face, start).at_most(self.convex.height(face, end));
            if depth > 0.0 && self.seams.hides_face(face) { f32::MAX } else { depth }
        };
        (0..self.convex.count()).map(depth).fold(f32::MAX, Real::at_most).into()
    }
}
