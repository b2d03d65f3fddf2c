//! The particle contacts of strands. In a system each is measured anew in each substep, and has a row for its normal
//! and the next for friction.
//!
//! A point `p` against a link from `a` to `b`, nearest at the fraction `f`, has `Ċ = n·(v_p − (1 − f)·v_a − f·v_b)`.
//! Where one side is rigid, its velocity at the point stands in for that side's terms.

use super::nodes::{DUMMY_NODE, Nodes};
use super::rope_corner::RopeCorner;
use super::row::Row;
use super::{BodyRef, Penalties, StepContext};
use crate::collision::{ChainSegment, PlacedConvex, Probe, Sides};
use crate::dynamics::{NONE, ParticleContact, PieceIndex};
use crate::math::{DVec2, Real, dvec2};
use crate::solver::iterative::Edge;

/// How a particle contact acts on nodes. The velocity of its point against its surface is `Σ coefficient·velocity +
/// spin × arm`.
#[derive(Clone, Copy)]
pub(super) struct ContactJacobian {
    pub nodes: [u32; 3],
    pub coefficients: [f64; 3],
    /// The node of the rigid side's spin, if there is one.
    pub angular_node: u32,
    pub arm: DVec2,
}

impl ContactJacobian {
    /// The Jacobian of a row along a direction. `neighbour` is the coefficient of a spline's third particle.
    #[inline(always)]
    fn along(&self, direction: DVec2, neighbour: f64) -> [DVec2; 5] {
        let [a, b, c] = self.coefficients.map(|coefficient| direction * coefficient);
        [a, b, c, dvec2(self.arm.cross(direction), 0.0), direction * neighbour]
    }
}

pub(super) struct ParticleContactConstraint {
    /// The contact's dense index, and the index of this point among those of the contact.
    pub contact: u32,
    pub index: u32,
    pub row: usize,
    /// The slot of the second body, which is a strand.
    pub slot: u32,
    pub may_be_iterated: bool,
    /// The rigid body and its piece, if one side is rigid.
    rigid: u32,
    piece: PieceIndex,
    /// A node; a vertex, if the point is the rigid side's.
    point: u32,
    /// The nodes before, of and after the link; `NONE` if the surface is the rigid side's.
    segment: [u32; 4],
    sides: Sides,
    corner: Option<RopeCorner>,
    reach: f64,
    /// The most impulse with which it pulls in a substep.
    pub pull: f64,
    pub friction: f64,
    pub surface_speed: f64,
    pub normal: DVec2,
    pub separation: f64,
    /// Along the normal and across it, in the last substep.
    pub impulses: DVec2,
    pub total: f64,
}

impl ParticleContactConstraint {
    #[inline(always)]
    pub fn new(
        edge: Edge,
        index: u32,
        may_be_iterated: bool,
        point: &ParticleContact,
        body_refs: [BodyRef; 2],
        ctx: &StepContext,
    ) -> Self {
        let contact = &ctx.store.contacts.items[edge.item as usize];
        let (own, other) = (usize::from(point.side), 1 - usize::from(point.side));
        let segment = match body_refs[other] {
            BodyRef::RigidBody(_) => [NONE; 4],
            BodyRef::Strand(first) => {
                let indices = ctx.store.strand(contact.bodies[other]).segment_indices(point.link as usize);
                std::array::from_fn(|k| first + indices[k] as u32)
            }
        };
        let is_vertex = matches!(body_refs[own], BodyRef::RigidBody(_));
        let rope = is_vertex.then(|| ctx.store.strand(contact.bodies[other])).filter(|strand| !strand.closed);
        Self {
            corner: rope.and_then(|rope| RopeCorner::new(point, rope)),
            contact: edge.item,
            index,
            slot: edge.slots[1],
            may_be_iterated,
            row: 0,
            rigid: if let BodyRef::RigidBody(rigid) = body_refs[0] { rigid } else { NONE },
            piece: contact.pieces[0],
            point: if let BodyRef::Strand(first) = body_refs[own] { first + point.point } else { point.point },
            segment,
            sides: point.sides,
            reach: point.contact_distance.into(),
            pull: f64::from(point.pull) * ctx.h,
            friction: contact.friction.into(),
            surface_speed: ctx.store.contacts.material(contact).surface_speed.into(),
            normal: point.normal.double(),
            separation: point.separation.into(),
            impulses: dvec2(point.impulse.into(), point.friction_impulse.into()) * ctx.warm_scale(),
            total: 0.0,
        }
    }

    /// Treats the two as this much further apart for the rest of the step.
    pub fn overlook(&mut self, overlap: f64) {
        (self.reach, self.separation) = (self.reach - overlap, self.separation + overlap);
    }

    /// The nodes of its rows: those of its [`ContactJacobian`], and the neighbour that a spline needs.
    pub fn row_nodes(&self, nodes: &Nodes) -> [u32; 5] {
        let [a, b, c, d] = self.nodes(nodes);
        [a, b, c, d, self.corner.map_or(DUMMY_NODE, |corner| self.segment[3 * usize::from(corner.end)])]
    }

    /// The nodes of its [`ContactJacobian`], with the angular one last.
    #[inline(always)]
    pub fn nodes(&self, nodes: &Nodes) -> [u32; 4] {
        let [_, start, end, _] = self.segment;
        match nodes.rigid_bodies.get(self.rigid as usize) {
            None => [start, end, self.point, DUMMY_NODE],
            Some(rigid) if start == NONE => [rigid.node, DUMMY_NODE, self.point, rigid.node + 1],
            Some(rigid) => [start, end, rigid.node, rigid.node + 1],
        }
    }

    #[inline(always)]
    fn chain_segment(&self, nodes: &Nodes) -> ChainSegment {
        let at = |k: usize| nodes.position[self.segment[k] as usize];
        ChainSegment { before: at(0), start: at(1), end: at(2), after: at(3) }
    }

    #[inline(always)]
    fn probe_link(&self, point: DVec2, nodes: &Nodes, ctx: &StepContext) -> Probe {
        self.chain_segment(nodes).probe(point, self.normal, self.sides, ctx.margin)
    }

    /// Moves a corner that has been measured against its link to the spline, if that is the nearer. Returns the
    /// coefficient of the third particle.
    fn smooth(&mut self, jacobian: &mut ContactJacobian, nodes: &Nodes, ctx: &StepContext) -> Option<f64> {
        let (corner, vertex) = (self.corner?, self.placed(nodes, ctx)?.vertex(self.point as usize));
        let (distance, fraction) = (self.separation + self.reach, -jacobian.coefficients[1]);
        let on_link = Probe { normal: self.normal, distance, fraction, is_active: true };
        let (probe, weights) = self.chain_segment(nodes).probe_spline(corner.end.into(), vertex, &on_link)?;
        (self.normal, self.separation) = (probe.normal, probe.distance - self.reach);
        jacobian.arm += on_link.normal * on_link.distance - probe.normal * probe.distance;
        let [start, end, third] = corner.by_node(weights);
        jacobian.coefficients = [-start, -end, 1.0];
        Some(-third)
    }

    /// What the rigid side's velocity at the point lacks, if a link turns with it.
    ///
    /// In a substep that turns it by `φ`, the point moves along a chord: `h·v = r⊥·sin φ + r·(cos φ − 1)`. So do the
    /// particles of a rope that is wound on it. Held to the tangent instead, each turn would draw the others tighter.
    #[inline(always)]
    fn chord_correction(&self, jacobian: &ContactJacobian, nodes: &Nodes, ctx: &StepContext) -> DVec2 {
        let spin = nodes.velocity[jacobian.angular_node as usize].x;
        if spin == 0.0 || self.segment[0] == NONE {
            return DVec2::ZERO;
        }
        let span = |values: &[DVec2]| values[self.segment[2] as usize] - values[self.segment[1] as usize];
        let edge = span(&nodes.position);
        let link_spin = edge.cross(span(&nodes.velocity)) / edge.length_squared().at_least(1e-30);
        let shared = (spin * link_spin).between(0.0, spin * spin) * ctx.h;
        (jacobian.arm * 0.5 + jacobian.arm.perp() * (spin * ctx.h / 6.0)) * -shared
    }

    #[inline(always)]
    fn placed<'a>(&self, nodes: &Nodes, ctx: &StepContext<'a>) -> Option<PlacedConvex<'a>> {
        let (rigid, piece) = (&nodes.rigid_bodies[self.rigid as usize], &ctx.store.pieces[self.piece]);
        let origin = rigid.origin(ctx.store.bodies[rigid.body].local_centre);
        Some(PlacedConvex { convex: piece.convex()?, seams: piece.seams(), origin, rotation: rigid.rotation })
    }

    /// Brings its normal and separation up to date, and returns its Jacobian if it is to act.
    #[inline(always)]
    pub fn measure(&mut self, nodes: &Nodes, ctx: &StepContext) -> Option<ContactJacobian> {
        let (probe, arm) = match self.rigid {
            NONE => (self.probe_link(nodes.position[self.point as usize], nodes, ctx), DVec2::ZERO),
            _ => self.probe_rigid(nodes, ctx)?,
        };
        (self.normal, self.separation) = (probe.normal, probe.distance - self.reach);
        let [a, b, c, angular_node] = self.nodes(nodes);
        probe.is_active.then_some(ContactJacobian {
            nodes: [a, b, c],
            coefficients: [probe.fraction - 1.0, -probe.fraction, 1.0],
            angular_node,
            arm,
        })
    }

    /// The probe, and the arm of the rigid side: reversed, if that is the surface.
    ///
    /// The arm ends on the strand's centre line, where its velocity is known. Ending on the piece's surface, it would
    /// have a rope that turns with a drum slip on it, and friction would tighten every turn.
    fn probe_rigid(&self, nodes: &Nodes, ctx: &StepContext) -> Option<(Probe, DVec2)> {
        let (rigid, placed) = (&nodes.rigid_bodies[self.rigid as usize], self.placed(nodes, ctx)?);
        if self.segment[0] == NONE {
            let point = nodes.position[self.point as usize];
            let probe = placed.probe(point, self.normal, ctx.store.settings.slop());
            return Some((probe, rigid.centre - point));
        }
        let vertex = placed.vertex(self.point as usize);
        let probe = self.probe_link(vertex, nodes, ctx);
        let arm = vertex - probe.normal * probe.distance - rigid.centre;
        Some((Probe { is_active: probe.is_active && placed.admits(self.point as usize, -probe.normal), ..probe }, arm))
    }

    /// Sets its rows up for a direct solve. Friction is bounded by the load of the substep before.
    #[inline(always)]
    pub fn prepare(&mut self, rows: &mut [Row], nodes: &Nodes, penalties: &Penalties, ctx: &StepContext) {
        let Some(mut jacobian) = self.measure(nodes, ctx) else {
            return rows[..2].iter_mut().for_each(Row::disable);
        };
        let neighbour = self.smooth(&mut jacobian, nodes, ctx).unwrap_or(0.0);
        let (tangent, chord) = (self.normal.perp(), self.chord_correction(&jacobian, nodes, ctx));
        rows[0].jacobian = jacobian.along(self.normal, neighbour);
        let friction;
        (rows[1].jacobian, friction) = match self.corner.filter(|_| rows[0].impulse > 0.0) {
            Some(corner) => {
                let centre = nodes.rigid_bodies[self.rigid as usize].centre;
                corner.friction(self.segment[1], centre, tangent, self.friction, nodes)
            }
            None => (jacobian.along(tangent, 0.0), self.friction),
        };
        penalties.set_non_penetration(&mut rows[0], self.separation, ctx);
        rows[0].bias -= rows[0].penalty * chord.dot(self.normal);
        rows[0].low -= self.pull;
        let (bound, slip) = (friction * (rows[0].impulse + self.pull).at_least(0.0), rows[1].speed(&nodes.velocity));
        rows[1].set_bounded_target(-self.surface_speed - chord.dot(tangent), penalties.contact, bound, slip);
    }

    /// Ends a substep of a direct solve.
    pub fn accumulate(&mut self, rows: &[Row]) {
        self.impulses = dvec2(rows[0].impulse, rows[1].impulse);
        self.total += self.impulses.x.at_least(0.0);
    }
}
