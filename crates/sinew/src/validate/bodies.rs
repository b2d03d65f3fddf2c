//! The rules for bodies, strands, colliders and compounds.

use super::are_distinct;
use crate::collision::Mobility;
use crate::dynamics::{
    Activity, BodyData, BodyId, BodyIndex, BodyKind, Dent, Fluid, GROUND, MAX_NESTING, PieceShape, Spring,
};
use crate::dynamics::{Store, Strand, Thing};
use crate::error::{Result, check, ensure};
use crate::math::{Aabb, Pose, Vec2};

/// A centre stays within one horizon. Shapes, their offsets and their speeds add to that.
const HORIZONS: f32 = 16.0;

impl Store {
    pub(super) fn validate_bodies(&self) -> Result<()> {
        ensure(self.bodies.lists_free_slots() && self.bodies.holds(GROUND), "the table of bodies is whole")?;
        let ground = &self.bodies[GROUND];
        let is_bare = self.body_colliders.first(GROUND).is_none() && matches!(ground.owner, Thing::Body(_));
        ensure(is_bare && ground.activity == Activity::Fixed, "the ground is static and has no shapes")?;
        for (&body, awake_index) in self.graph.awake().iter().zip(0..) {
            let is_there = self.bodies.holds(body) && self.bodies[body].activity == Activity::Awake { awake_index };
            ensure(is_there, "the list of awake bodies is right")?;
        }
        let followers = self.bodies.indices().filter_map(|body| match self.bodies[body].activity {
            Activity::Asleep { next } => Some(next),
            _ => None,
        });
        ensure(are_distinct(followers), "sleepers form rings")?;
        self.bodies.indices().try_for_each(|body| self.validate_body(body, &self.bodies[body]))
    }

    fn validate_body(&self, index: BodyIndex, body: &BodyData) -> Result<()> {
        let moves = body.kind != BodyKind::Static;
        let activity_fits = match body.activity {
            Activity::Awake { awake_index } => moves && self.graph.awake().get(awake_index as usize) == Some(&index),
            Activity::Asleep { next } => moves && self.bodies.holds(next) && self.bodies[next].is_asleep(),
            Activity::Fixed => !moves,
            Activity::Disabled => true,
        };
        ensure(activity_fits, "a body is awake, asleep or fixed as its kind allows")?;
        let owner_fits = match (body.owner, &body.strand) {
            (Thing::Body(id), None) => id == BodyId(self.bodies.key(index)),
            (Thing::Crawler(_), None) => body.is_dynamic(),
            (Thing::Rope(_), Some(strand)) => body.is_dynamic() && !strand.closed,
            (Thing::Soft(_), Some(strand)) => body.is_dynamic() && strand.closed,
            _ => false,
        };
        ensure(owner_fits, "a body is of the kind that its thing needs")?;
        let places = [body.centre, body.local_centre, body.travel];
        ensure(places.into_iter().all(|place| self.is_in_reach(place)), "bodies lie within the world")?;
        ensure(body.velocity.is_finite() && body.spin.is_finite(), "motion is finite")?;
        let sizes = [body.mass, body.inertia, body.inv_mass, body.inv_inertia, body.max_extent, body.min_extent];
        let rates = [body.linear_damping, body.angular_damping];
        ensure(sizes.into_iter().chain(rates).all(|size| size >= 0.0), "no mass, size or damping is negative")?;
        let is_movable = body.inv_mass > 0.0 || body.inv_inertia > 0.0;
        ensure(is_movable == (body.is_dynamic() && body.strand.is_none()), "only dynamic rigid bodies have mass")?;
        body.mass_override.checked(&self.settings)?;
        body.strand.iter().try_for_each(|strand| self.validate_strand(strand))
    }

    fn validate_strand(&self, strand: &Strand) -> Result<()> {
        ensure(strand.particles.len() >= 2 + usize::from(strand.closed), "a strand has enough particles")?;
        ensure((0.0..=self.settings.horizon().into()).contains(&strand.radius), "a strand has a radius")?;
        for (index, particle) in strand.particles.iter().enumerate() {
            ensure(self.is_in_reach(particle.position.single()), "particles lie within the world")?;
            ensure(particle.velocity.is_finite(), "motion is finite")?;
            let has_length =
                (particle.length > 0.0 || index == strand.link_count()) && particle.length < check::LARGEST.into();
            ensure(particle.mass > 0.0 && has_length, "particles have mass and links have length")?;
        }
        if let Some(filling) = &strand.filling {
            let is_whole = filling.tiling.particle_count() == strand.particles.len()
                && filling.dents.len() == strand.triangles().len();
            ensure(is_whole && strand.closed && strand.gas.is_none(), "a solid is closed and full of triangles")?;
            let keeps_area = |[a, b]: &Dent| (a.length_squared() - b.length_squared() - 1.0).abs() < 0.5;
            let have_area = strand.triangles().iter().all(|&triangle| strand.rest_area_of(triangle) > 0.0);
            ensure(have_area && filling.dents.iter().all(keeps_area), "a solid's triangles have area")?;
            ensure(filling.wobble_length > 0.0, "a solid has a size")?;
            filling.material.checked()?;
        }
        strand.memory.map(Spring::checked).transpose().map(drop)
    }

    pub(super) fn validate_colliders(&self) -> Result<()> {
        let Self { bodies, colliders, pieces, .. } = self;
        ensure(colliders.lists_free_slots() && pieces.lists_free_slots(), "the tables of shapes are whole")?;
        let body_of = |item| colliders.holds(item).then(|| colliders[item].body).filter(|&body| bodies.holds(body));
        ensure(Self::lists_all(&self.body_colliders, colliders.len(), body_of), "each collider is on its body")?;
        let collider_of = |item| {
            let piece = pieces.holds(item).then(|| &pieces[item])?;
            (body_of(piece.collider) == Some(piece.body)).then_some(piece.collider)
        };
        ensure(Self::lists_all(&self.collider_pieces, pieces.len(), collider_of), "each piece is in its collider")?;
        for collider in colliders.indices().map(|index| &colliders[index]) {
            collider.material.checked()?;
            collider.fluid.map(Fluid::checked).transpose()?;
            if let Some(data) = &collider.field {
                _ = data.field.checked()?;
                ensure(collider.sensor && self.is_in_reach(data.centre), "a field is a sensor within the world")?;
            }
            check::not_negative("density", collider.density)?;
            let is_own = matches!(bodies[collider.body].owner, Thing::Body(_));
            let fits = if is_own { collider.shape.is_some() } else { !collider.sensor };
            ensure(fits && (collider.sensor || collider.fluid.is_none()), "a collider suits its body")?;
        }
        bodies.indices().try_for_each(|body| self.validate_pieces(body))
    }

    fn validate_pieces(&self, body: BodyIndex) -> Result<()> {
        let (data, mut shapes) = (&self.bodies[body], self.pieces_of(body).map(|piece| &self.pieces[piece].shape));
        let has_seams = self.pieces_of(body).any(|piece| self.pieces[piece].seams.is_some());
        ensure(!has_seams || data.activity != Activity::Disabled, "a disabled body has no seams")?;
        let Some(strand) = &data.strand else {
            let is_sound = |shape: &PieceShape| matches!(shape, PieceShape::Convex(convex) if convex.radius >= 0.0 && self.is_plausible(convex.bounds(Pose::IDENTITY)));
            return ensure(shapes.all(is_sound), "a rigid body is made of convex pieces within the world");
        };
        let links = |shape: &PieceShape| if let PieceShape::Span(links) = shape { Some(links.clone()) } else { None };
        let is_covered = shapes.map(links).eq(strand.spans().map(|shape| links(&shape)));
        ensure(is_covered && self.body_colliders.of(body).count() == 1, "a strand's spans cover it")
    }

    pub(super) fn validate_compounds(&self) -> Result<()> {
        let compounds = || self.compounds.indices().map(|index| &self.compounds[index]);
        ensure(self.compounds.lists_free_slots(), "the table of compounds is whole")?;
        ensure(are_distinct(compounds().flat_map(|compound| &compound.members)), "a thing is in one compound at most")?;
        for compound in compounds() {
            let fits = |member: &Thing| match *member {
                Thing::Compound(id) => {
                    self.compounds.find(id.0).is_none_or(|inner| self.compounds[inner].depth < compound.depth)
                }
                _ => true,
            };
            ensure(compound.depth <= MAX_NESTING && compound.members.iter().all(fits), "compounds form trees")?;
        }
        Ok(())
    }

    pub(super) fn validate_boxes(&self) -> Result<()> {
        let count = self.broad_phase.count(Mobility::Fixed) + self.broad_phase.count(Mobility::Moving);
        ensure(count == self.pieces_with_proxies().count(), "each piece of an enabled body has a box")?;
        self.pieces_with_proxies().try_for_each(|index| {
            let (piece, held) = (&self.pieces[index], self.broad_phase.bounds(index));
            // Far from the origin, rounding is coarser than the margin of a box.
            let held = held.grown(self.settings.slop() + 1e-5 * (held.centre().length() + held.size().length()));
            let bounds = piece.convex().map(|convex| convex.bounds(self.bodies[piece.body].pose()));
            ensure(bounds.is_none_or(|bounds| held.contains(bounds)), "a piece lies in its box")
        })
    }

    pub(super) fn is_in_reach(&self, point: Vec2) -> bool {
        point.x.abs() + point.y.abs() <= HORIZONS * self.settings.horizon()
    }

    pub fn is_plausible(&self, Aabb { min, max }: Aabb) -> bool {
        min.x <= max.x && min.y <= max.y && self.is_in_reach(min) && self.is_in_reach(max)
    }
}
