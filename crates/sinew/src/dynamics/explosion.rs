//! Explosions: an impulse away from a point, by how wide a thing is as seen from there.

use super::{BodyIndex, Filter, PieceIndex, PieceShape, Store};
use crate::collision::Mobility;
use crate::error::{Result, check};
use crate::math::{Aabb, Pose, Real, Rotation, Vec2};

/// Describes a blast for [`World::explode`](crate::World::explode).
///
/// ```
/// use sinew::{BodyDef, Explosion, Shape, World};
///
/// let mut world = World::new();
/// let barrel = world.add_body(BodyDef::dynamic().at([2.5, 0.0]).with(Shape::rectangle(1.0, 1.0)))?;
/// world.explode(Explosion::new([0.0, 0.0], 4.0, 10.0))?;
/// // It is 1 m wide and 1 kg, and its near side is half way out.
/// assert_eq!(world.body(barrel)?.velocity().x, 5.0);
/// # Ok::<(), sinew::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub struct Explosion {
    at: Vec2,
    radius: f32,
    impulse: f32,
    filter: Filter,
}

impl Explosion {
    /// Gives `impulse` for each unit of width that faces it, fading evenly to none at `radius`. A negative impulse
    /// pulls inward. Nothing shelters from it.
    pub fn new(at: impl Into<Vec2>, radius: f32, impulse: f32) -> Self {
        Self { at: at.into(), radius, impulse, filter: Filter::new(u32::MAX, u32::MAX) }
    }

    /// Pushes only what a collider with this filter would collide with.
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    fn impulse_at(&self, distance: f32) -> f32 {
        self.impulse * (1.0 - distance / self.radius).between(0.0, 1.0)
    }
}

impl Store {
    pub fn explode(&mut self, blast: &Explosion) -> Result<()> {
        self.settings.check_position("at", blast.at)?;
        check::positive("radius", blast.radius)?;
        check::finite("impulse", blast.impulse)?;
        let mut pieces = Vec::new();
        self.broad_phase.query(Aabb::around([blast.at]).grown(blast.radius), Some(Mobility::Moving), |index| {
            let piece = &self.pieces[index];
            let collider = &self.colliders[piece.collider];
            if self.bodies[piece.body].is_dynamic() && !collider.sensor && collider.filter.allows(blast.filter) {
                pieces.push((piece.body, index));
            }
        });
        pieces.sort_unstable();
        for of_body in pieces.chunk_by(|a, b| a.0 == b.0) {
            self.blast_convexes(blast, of_body[0].0, of_body.iter().map(|&(_, piece)| piece));
            of_body.iter().for_each(|&(body, piece)| self.blast_span(blast, body, piece));
        }
        Ok(())
    }

    /// A rigid body is struck once, at its nearest point, so that it does not matter how it is divided into pieces.
    fn blast_convexes(
        &mut self,
        blast: &Explosion,
        index: BodyIndex,
        pieces: impl Iterator<Item = PieceIndex> + Clone,
    ) {
        let (body, pose) = (&self.bodies[index], self.bodies[index].pose());
        let convexes = pieces.filter_map(|piece| self.pieces[piece].convex());
        let in_reach = convexes
            .map(|convex| (convex, convex.nearest(pose.to_local(blast.at))))
            .filter(|(_, nearest)| nearest.distance < blast.radius);
        let Some((_, nearest)) = in_reach.clone().min_by(|a, b| a.1.distance.total_cmp(&b.1.distance)) else { return };
        let point = if nearest.distance > 0.0 { pose.to_world(nearest.point) } else { body.centre };
        let Some(direction) = (point - blast.at).normalized() else { return };
        let seen = Pose { position: blast.at, rotation: Rotation::toward(direction) }.relative(pose);
        let width = in_reach.fold(Aabb::EMPTY, |all, (convex, _)| all.union(convex.bounds(seen))).size().y;
        let impulse = direction * (blast.impulse_at(nearest.distance) * width.at_most(2.0 * blast.radius));
        let velocity = body.velocity.double() + impulse.double() * f64::from(body.inv_mass);
        let spin = body.spin + (point - body.centre).cross(impulse) * body.inv_inertia;
        self.set_motion(index, velocity.capped(self.settings.max_speed().into()).single(), spin);
    }

    fn blast_span(&mut self, blast: &Explosion, body: BodyIndex, piece: PieceIndex) {
        let PieceShape::Span(links) = self.pieces[piece].shape.clone() else { return };
        let (at, max_speed) = (blast.at.double(), self.settings.max_speed().into());
        let inside = self.strand(body).encloses(at);
        for link in links.map(|link| link as usize) {
            let strand = self.strand(body);
            let [start, end] = strand.ends(link);
            let offset = start.lerp(end, 0.5) - at;
            let (Some(direction), true) = (offset.normalized(), offset.length() < blast.radius.into()) else {
                continue;
            };
            // The far side of a skin is in the lee of its near side.
            let facing = (end - start).cross(direction);
            let width = if strand.closed && !inside { facing.at_least(0.0) } else { facing.abs() };
            let half = direction * (0.5 * width * f64::from(blast.impulse_at(offset.length() as f32)));
            for index in [link, strand.after(link)] {
                let particle = &mut self.strand_mut(body).particles[index];
                particle.velocity = (particle.velocity + half / particle.mass).capped(max_speed);
            }
        }
        self.bodies[body].summarise_strand();
        self.refit(body);
    }
}
