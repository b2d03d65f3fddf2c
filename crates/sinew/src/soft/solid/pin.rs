//! Finds the particles in a region of a soft body.

use crate::dynamics::{BodyIndex, SoftId, Store};
use crate::error::{Result, check};
use crate::geometry::Shape;
use crate::math::Vec2;
use crate::soft::Softs;

/// A particle on the edge of a region is in it, to within this fraction of a segment.
const ROUNDING: f64 = 1e-3;

impl Softs {
    /// The body and the position of each particle whose mark is in a region. There must be one.
    pub fn particles_in(&self, store: &Store, id: SoftId, region: &Shape) -> Result<Vec<(BodyIndex, Vec2)>> {
        let (soft, pieces) = (&self.arena[self.find(id)?], region.pieces(store.settings.slop())?);
        let reach = (ROUNDING * soft.material.segment) as f32;
        let mut found = Vec::new();
        for cell in &soft.cells {
            let marked = cell.marks.iter().zip(&store.strand(cell.body).particles);
            let inside = marked.filter(|(mark, _)| pieces.iter().any(|piece| piece.nearest(**mark).distance <= reach));
            found.extend(inside.map(|(_, particle)| (cell.body, particle.position.single())));
        }
        let expected = "round at least one vertex of the soft body, in the frame of its outline";
        check::that(!found.is_empty(), "region", format_args!("a shape with no vertex in it"), expected).map(|()| found)
    }
}
