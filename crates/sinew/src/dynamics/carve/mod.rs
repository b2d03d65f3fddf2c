//! Carving and filling: changing the shapes of a rigid body in place.
//!
//! A collider that is carved gives way to ordinary colliders, one for each *chunk* of few vertices, and a later cut
//! replaces only the chunks that it bites. So the cost is local, and a carved world holds nothing that another does not.
//!
//! `plan.rs` works out the new shapes and changes nothing, so whatever can fail does so there. `apply.rs` puts them in,
//! `loose.rs` finds what has been cut loose, and `split.rs` gives that bodies of its own.

mod apply;
mod buried;
mod loose;
mod plan;
mod split;

use super::{Activity, BodyId, BodyIndex, ColliderDef, ColliderId, PieceIndex, Settings, Store};
use crate::error::{Error, Result};
use crate::geometry::Shape;
use crate::math::Aabb;

/// What to take out of a body, for [`World::carve`](crate::World::carve). A [`Shape`] will do in its place.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub struct CarveDef {
    shape: Shape,
    loosen: Option<bool>,
}

impl From<Shape> for CarveDef {
    fn from(shape: Shape) -> Self {
        Self::new(shape)
    }
}

impl CarveDef {
    /// Takes out this shape, which is placed in the world and must have an area.
    pub fn new(shape: Shape) -> Self {
        Self { shape, loosen: None }
    }

    /// Whether each part that it cuts loose becomes a dynamic body. The largest part stays. By default a dynamic body comes
    /// apart, and the parts of any other stay where they are.
    #[doc(alias("split", "fracture"))]
    pub fn loosen(self, loosen: bool) -> Self {
        Self { loosen: Some(loosen), ..self }
    }
}

/// What came of [`World::carve`](crate::World::carve) or [`World::fill`](crate::World::fill).
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Carving {
    /// The area that was taken away or added.
    pub area: f32,
    /// The colliders that are new, have a new shape or are on a new body: all that has to be drawn anew.
    pub changed: Vec<ColliderId>,
    /// The colliders that are gone.
    pub removed: Vec<ColliderId>,
    /// The bodies that were cut loose. Each starts with the frame of the body that it came from.
    pub loose: Vec<BodyId>,
}

impl Settings {
    /// Carving leaves no edge, wall or crack smaller than this: 2 mm. Seams hide a step of that size.
    fn finest_cut(&self) -> f32 {
        0.4 * self.slop()
    }
}

impl Store {
    pub fn carve(&mut self, body: BodyIndex, def: &CarveDef) -> Result<Carving> {
        let plan = self.plan_carve(body, &def.shape)?;
        self.apply_plan(body, plan, def.loosen.unwrap_or(self.bodies[body].is_dynamic()))
    }

    pub fn fill(&mut self, body: BodyIndex, def: &ColliderDef) -> Result<Carving> {
        let (filling, _) = def.parts(&self.settings)?;
        if filling.sensor {
            return Err(Error::invalid("collider", "a sensor, a fluid or a field", "solid, to fill with"));
        }
        let plan = self.plan_fill(body, &def.shape, filling)?;
        self.apply_plan(body, plan, false)
    }

    /// Visits, in no particular order, at least those solid pieces of a body that reach into a box in the world.
    fn for_solids_in(&self, body: BodyIndex, bounds: Aabb, mut visit: impl FnMut(PieceIndex)) {
        let visit_solid = |index: PieceIndex| {
            let piece = &self.pieces[index];
            if piece.body == body && !self.colliders[piece.collider].sensor {
                visit(index);
            }
        };
        match self.bodies[body].activity {
            Activity::Disabled => self.pieces_of(body).for_each(visit_solid),
            _ => self.broad_phase.query(bounds, Some(self.mobility(body)), visit_solid),
        }
    }
}
