//! The blade.

use super::World;
use crate::dynamics::{Event, PieceShape, Thing};
use crate::error::Result;
use crate::math::{Aabb, Vec2};
use crate::sort;

impl World {
    /// A stroke of a blade: parts every rope exactly where the stroke crosses it, and slices every soft body that it
    /// goes right through. Returns what it cut; each of those also gets one [`Event::Cut`].
    ///
    /// The pieces keep the handle of the whole, and joints stay with the piece that they hold.
    ///
    /// ```
    /// use sinew::{RopeDef, Tie, World};
    ///
    /// let mut world = World::new();
    /// let line = world.add_rope(RopeDef::between([0.0, 0.0], [0.0, -3.0]).start(Tie::World))?;
    /// world.cut([-1.0, -1.25], [1.0, -1.25])?;
    /// let lengths: Vec<f32> = world.rope(line)?.pieces().map(|piece| piece.length()).collect();
    /// assert_eq!(lengths, [1.25, 1.75]);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    #[doc(alias = "slice")]
    pub fn cut(&mut self, from: impl Into<Vec2>, to: impl Into<Vec2>) -> Result<Vec<Thing>> {
        let stroke = [
            self.state.store.settings.check_position("from", from)?,
            self.state.store.settings.check_position("to", to)?,
        ];
        let mut strands = Vec::new();
        self.state.store.broad_phase.query(Aabb::around(stroke), None, |piece| {
            let piece = &self.state.store.pieces[piece];
            strands.extend(
                matches!(piece.shape, PieceShape::Span(_))
                    .then(|| (self.state.store.bodies[piece.body].owner, piece.body)),
            );
        });
        sort::ascending(&mut strands);
        strands.dedup();

        let (state, stroke) = (&mut self.state, stroke.map(Vec2::double));
        let slice = |(owner, body)| match owner {
            Thing::Rope(id) => Some((owner, state.ropes.slice(&mut state.store, id.index(), body, stroke)?)),
            Thing::Soft(id) => Some((owner, state.softs.slice(&mut state.store, id.index(), body, stroke)?)),
            _ => None,
        };
        let mut cuts: Vec<(Thing, f64)> = strands.into_iter().filter_map(slice).collect();
        sort::by(&mut cuts, |a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        cuts.dedup_by_key(|&mut (thing, _)| thing);
        let event = |&(thing, fraction)| Event::Cut { thing, point: stroke[0].lerp(stroke[1], fraction).single() };
        state.store.events.pending.extend(cuts.iter().map(event));
        Ok(cuts.into_iter().map(|(thing, _)| thing).collect())
    }
}
