//! The room that a filling leaves for what it buries.
//!
//! Contacts push a thing out of the ground only while its middle is outside. Deeper in, every face near it is hidden by a
//! seam, and it would sink for ever.

use super::plan::Tool;
use crate::collision::Mobility;
use crate::dynamics::{BodyIndex, Filter, PieceShape, Store};
use crate::geometry::Convex;
use crate::geometry::polygon::Region;
use crate::math::{Aabb, DVec2};

impl Store {
    /// In the frame of `body`: the pieces, links and soft bodies whose middles lie in the tool.
    /// Crawlers climb out by themselves.
    pub(super) fn buried_by(&self, tool: &Tool, body: BodyIndex, filter: Filter) -> Vec<Region> {
        let (pose, slop, mut pieces) = (self.bodies[body].pose(), self.settings.slop(), Vec::new());
        let bounds = tool.pieces.iter().fold(Aabb::EMPTY, |bounds, piece| bounds.union(piece.bounds(pose)));
        self.broad_phase.query(bounds, Some(Mobility::Moving), |piece| pieces.push(piece));
        pieces.sort_unstable();

        let is_inside = |point| tool.pieces.iter().any(|piece| piece.nearest(point).distance <= 0.0);
        let room = |convex: Convex| {
            is_inside(convex.centroid()).then(|| Convex::new(convex.vertices(), convex.radius + slop).region(slop))
        };
        let (local, mut rooms) = (|point: DVec2| pose.to_local(point.single()), Vec::new());
        for piece in pieces.into_iter().map(|piece| &self.pieces[piece]) {
            let (other, collider) = (&self.bodies[piece.body], &self.colliders[piece.collider]);
            let passes = collider.sensor || !filter.allows(collider.filter) || self.are_joined([body, piece.body]);
            match (&piece.shape, other.strand.as_deref()) {
                _ if passes || piece.body == body || other.is_crawler => {}
                (PieceShape::Convex(convex), _) => rooms.extend(room(convex.transformed(pose.relative(other.pose())))),
                (PieceShape::Span(_), Some(skin)) if skin.closed => {
                    let outline =
                        std::iter::successors(Some(0), |&link| Some(skin.after(link)).filter(|&next| next > 0));
                    let outline = outline.map(|particle| local(skin.particles[particle].position));
                    rooms.extend(is_inside(pose.to_local(other.centre)).then(|| Region::new(outline)));
                }
                (PieceShape::Span(links), rope) => {
                    let links = rope.into_iter().flat_map(|rope| links.clone().map(move |link| (rope, link as usize)));
                    let links = links.map(|(rope, link)| (rope.ends(link).map(local), rope.radius as f32));
                    rooms.extend(
                        links
                            .filter(|([a, b], _)| a != b)
                            .filter_map(|(ends, radius)| room(Convex::new(&ends, radius))),
                    );
                }
            }
        }
        rooms
    }
}
