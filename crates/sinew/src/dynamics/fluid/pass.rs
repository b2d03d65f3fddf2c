//! Finds what is in a fluid, and hands it its forces.

use std::ops::Range;

use super::Fluid;
use super::immersion::{Floater, Immersion};
use crate::dynamics::{BodyData, BodyIndex, ContactData, ContactKind, PieceIndex, PieceShape, Store, Strand};
use crate::geometry::{Convex, Mass, overlap};
use crate::math::{Pose, Real, Rotation, Vec2};

/// Forces are evaluated this fraction of a step ahead. Evaluated at the start of the step, they would make bobbing
/// grow.
const LOOKAHEAD: f32 = 0.5;
/// What floats freely stays awake until it displaces its mass to within this fraction, however slowly it rises or sinks.
const BALANCE: f32 = 0.01;

/// One piece in one piece of a fluid.
#[derive(Clone, Copy)]
struct Submersion {
    body: BodyIndex,
    piece: PieceIndex,
    fluid_piece: PieceIndex,
}

/// A buffer that is kept from step to step.
#[derive(Default)]
pub(crate) struct Buoyancy {
    submersions: Vec<Submersion>,
}

/// A convex piece of a fluid.
struct FluidPiece<'a> {
    fluid: Fluid,
    convex: Convex,
    body: &'a BodyData,
}

impl Buoyancy {
    pub fn apply(&mut self, store: &mut Store) {
        if store.counts.fluids == 0 {
            return;
        }
        self.submersions.clear();
        self.submersions.extend(
            store.contacts.items[..store.contacts.awake_count].iter().filter_map(|contact| store.submersion(contact)),
        );
        self.submersions.sort_unstable_by_key(|submersion| (submersion.body, submersion.piece, submersion.fluid_piece));
        for submersions in self.submersions.chunk_by(|a, b| a.body == b.body) {
            let body = submersions[0].body;
            let moves =
                |submersion: &Submersion| store.bodies[store.pieces[submersion.fluid_piece].body].travel != Vec2::ZERO;
            if store.bodies[body].is_asleep() && submersions.iter().any(moves) {
                store.wake(body);
            }
            match &store.bodies[body].strand {
                _ if !store.bodies[body].is_awake() => {}
                Some(strand) if !strand.closed => {
                    submersions.iter().for_each(|&submersion| store.float_span(submersion))
                }
                _ => store.float_whole(body, submersions),
            }
        }
    }
}

impl Store {
    fn submersion(&self, contact: &ContactData) -> Option<Submersion> {
        if contact.kind != ContactKind::Sensor || !contact.touching {
            return None;
        }
        let side = contact.pieces.iter().position(|&piece| self.fluid_of(piece).is_some())?;
        let (body, piece, fluid_piece) = (contact.bodies[1 - side], contact.pieces[1 - side], contact.pieces[side]);
        self.bodies[body].is_dynamic().then_some(Submersion { body, piece, fluid_piece })
    }

    pub fn fluid_of(&self, piece: PieceIndex) -> Option<Fluid> {
        self.colliders[self.pieces[piece].collider].fluid
    }

    fn fluid_piece(&self, piece: PieceIndex) -> Option<FluidPiece<'_>> {
        let (data, fluid) = (&self.pieces[piece], self.fluid_of(piece)?);
        Some(FluidPiece { fluid, convex: *data.convex()?, body: &self.bodies[data.body] })
    }

    /// Applies the fluids' forces to a rigid body or a soft body.
    fn float_whole(&mut self, index: BodyIndex, submersions: &[Submersion]) {
        let (floater, step) = (self.floater(index), self.settings.step());
        let (body, ahead) = (&self.bodies[index], LOOKAHEAD * step);
        // The floater's frame at its centre, and one in which gravity lies along x.
        let frame = Pose::new(body.centre + floater.velocity * ahead, floater.spin * ahead);
        let plumb = Pose { rotation: Rotation::toward(floater.gravity.normalized().unwrap_or(Vec2::Y)), ..frame };
        let mut sum = Immersion::default();
        for (submersion, fluid_piece) in
            submersions.iter().filter_map(|submersion| Some((submersion, self.fluid_piece(submersion.fluid_piece)?)))
        {
            let window = fluid_piece.convex.transformed(frame.relative(fluid_piece.body.pose()));
            let under = |convex: &Convex| overlap(&window, convex, Pose::IDENTITY);
            let width = |convex: &Convex| convex.bounds(plumb.relative(frame)).size().y;
            let flow = fluid_piece.flow(body.centre);
            if let Some(convex) = self.pieces[submersion.piece].convex() {
                let placed = Pose { position: -(body.rotation * body.local_centre), rotation: body.rotation };
                let convex = convex.transformed(placed);
                sum += Immersion::new(&fluid_piece.fluid, flow, under(&convex), width(&convex));
            }
            for (triangle, sign) in body.strand.iter().flat_map(|skin| fan(skin, body.centre)) {
                let Mass { mass, centre, inertia } = under(&triangle);
                let signed = Mass { mass: sign * mass, centre, inertia: sign * inertia };
                // The sides of a convex outline span its width twice.
                let side = (triangle.vertex(1) - triangle.vertex(2)).cross(plumb.rotation * Vec2::X).abs();
                sum += Immersion::new(&fluid_piece.fluid, flow, signed, 0.5 * side);
            }
        }
        let (force, torque) = sum.push(&floater, step);
        let body = &mut self.bodies[index];
        if floater.load.is_none() && floater.gravity != Vec2::ZERO && sum.imbalance(&floater) > BALANCE {
            body.rest_time = 0.0;
        }
        let Some(skin) = &mut body.strand else {
            (body.force, body.torque) = (body.force + force, body.torque + torque);
            return;
        };
        for particle in &mut skin.particles {
            let arm = particle.position.single() - body.centre;
            particle.force +=
                (force / floater.mass + arm.perp() * (torque * floater.inv_inertia)) * particle.mass as f32;
        }
    }

    fn floater(&self, index: BodyIndex) -> Floater {
        let body = &self.bodies[index];
        let (inv_inertia, spin) = body.rotary();
        let gravity = self.gravity_on(index) * body.gravity_scale;
        Floater { mass: body.mass, inv_inertia, velocity: body.velocity, spin, gravity, load: self.load_on(index) }
    }

    /// The sum of the last step's contact and joint forces on a body; `None` if it has neither.
    fn load_on(&self, body: BodyIndex) -> Option<Vec2> {
        let toward = |side: usize, force: Vec2| if side == 1 { force } else { -force };
        let contacts = self.graph.contact_ends(body).filter_map(|end| {
            let contact = self.contacts.get(end.contact());
            let impulse = if contact.kind == ContactKind::Strand {
                let points = self.contacts.particle_contacts(contact.id).iter();
                points.map(|point| point.contact_normal() * point.total_impulse).sum()
            } else {
                contact.normal * (contact.total_impulses[0] + contact.total_impulses[1])
            };
            contact.is_constraint().then(|| toward(end.side(), impulse * self.settings.rate))
        });
        let joints = self.graph.joint_ends(body).map(|end| toward(end.side(), self.joints[end.joint()].force));
        contacts.chain(joints).reduce(|sum, force| sum + force)
    }

    /// Applies a fluid's forces to some links of a rope. Each particle floats by the half links on either side of it.
    fn float_span(&mut self, submersion: Submersion) {
        let PieceShape::Span(Range { start, end }) = self.pieces[submersion.piece].shape else { return };
        let is_last = end as usize == self.strand(submersion.body).link_count();
        for index in start as usize..end as usize + usize::from(is_last) {
            let force = self
                .fluid_piece(submersion.fluid_piece)
                .map_or(Vec2::ZERO, |fluid_piece| self.force_on_particle(&fluid_piece, submersion.body, index));
            self.bodies[submersion.body].strand.iter_mut().for_each(|rope| rope.particles[index].force += force);
        }
    }

    fn force_on_particle(&self, fluid_piece: &FluidPiece, body: BodyIndex, index: usize) -> Vec2 {
        let (rope, step, pose) = (self.strand(body), self.settings.step(), fluid_piece.body.pose());
        let [before, own, after] =
            [index.saturating_sub(1), index, (index + 1).min(rope.link_count())].map(|index| &rope.particles[index]);
        let (stretch, velocity) = ((after.position - before.position).single() * 0.5, own.velocity.single());
        let place = own.position.single() + velocity * (LOOKAHEAD * step);
        let surface = fluid_piece.convex.nearest(pose.to_local(place));
        let (length, thickness) = (stretch.length(), 2.0 * rope.radius as f32);
        let height = thickness + stretch.dot(pose.rotation * surface.normal).abs();
        let fraction = (0.5 - surface.distance / height).between(0.0, 1.0);
        if fraction == 0.0 {
            return Vec2::ZERO;
        }
        let under = Mass { mass: fraction * length * thickness, ..Mass::default() };
        let gravity = self.gravity_at(place, Some(body)) * self.bodies[body].gravity_scale;
        let floater = Floater { mass: own.mass as f32, inv_inertia: 0.0, velocity, spin: 0.0, gravity, load: None };
        Immersion::new(&fluid_piece.fluid, fluid_piece.flow(place), under, length * thickness / height)
            .push(&floater, step)
            .0
    }
}

impl FluidPiece<'_> {
    fn flow(&self, point: Vec2) -> Vec2 {
        self.body.velocity_at(point) + self.body.rotation * self.fluid.flow
    }
}

/// Triangles from `centre` to each link, as seen from there. With their signs they add up to what a skin encloses.
fn fan(skin: &Strand, centre: Vec2) -> impl Iterator<Item = (Convex, f32)> {
    (0..skin.link_count()).filter_map(move |link| {
        let [start, end] = skin.ends(link).map(|end| (end - centre.double()).single());
        let (corners, sign) = if start.cross(end) > 0.0 { ([start, end], 1.0) } else { ([end, start], -1.0) };
        (start.cross(end) != 0.0).then(|| (Convex::new(&[Vec2::ZERO, corners[0], corners[1]], 0.0), sign))
    })
}
