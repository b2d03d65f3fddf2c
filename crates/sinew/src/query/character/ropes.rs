//! What ropes do to a character. Nothing in the solver can slow a kinematic body, so the controller has to.

use crate::dynamics::{Anchor, BodyIndex, Store, Strand, Thing};
use crate::math::{Pose, Real, Rotation, Vec2};
use crate::query::{Found, Part, Query};

/// The slops of slack that a character leaves in a rope. With none, rounding would decide its tension.
const SLACK: f32 = 0.2;
/// The cosines and sines of the directions in which a round corner is sampled, against that in which it meets a rope.
const FAN: [[f32; 2]; 5] = [[0.6, -0.8], [0.96, -0.28], [1.0, 0.0], [0.96, 0.28], [0.6, 0.8]];

impl Store {
    pub(super) fn as_rope(&self, body: BodyIndex) -> Option<&Strand> {
        self.bodies[body].strand.as_deref().filter(|strand| !strand.closed)
    }

    fn point_of(&self, anchor: &Anchor) -> Vec2 {
        anchor.frame(&self.bodies[anchor.body]).0.single()
    }

    /// The nearest anchors before and after a place on a rope by which something immovable holds it, each with that body.
    fn moorings(&self, rope: BodyIndex, along: f64, except: BodyIndex) -> [Option<(Anchor, BodyIndex)>; 2] {
        [-1.0, 1.0].map(|way| {
            let ties = self.anchors_on(rope).map(|(joint, side, own)| (own, self.joints[joint].anchors[1 - side].body));
            let beyond = |(own, _): &(Anchor, BodyIndex)| way * (own.along - along);
            ties.filter(|tie| tie.1 != except && !self.bodies[tie.1].is_dynamic() && beyond(tie) > 0.0)
                .min_by(|p, q| beyond(p).total_cmp(&beyond(q)))
        })
    }

    /// The velocity that the ropes that are tied to a character leave it, and a further one for this step alone, which
    /// draws it in if it is too far out. An elastic rope pulls on its `mass`, if it has any.
    pub(super) fn tethered(&self, body: BodyIndex, mut velocity: Vec2, mass: f32) -> (Vec2, Vec2) {
        let mut correction = Vec2::ZERO;
        for (joint, side, own) in self.anchors_on(body) {
            let (joint, step) = (&self.joints[joint], self.settings.step());
            let tie = joint.anchors[1 - side];
            let Some(rope) = self.as_rope(tie.body).filter(|_| !joint.is_grip() && self.is_enabled(tie.body)) else {
                continue;
            };
            if rope.elasticity.is_some() && mass > 0.0 {
                velocity += joint.force * (if side == 1 { step } else { -step } / mass);
                continue;
            }
            for (mooring, holder) in self.moorings(tie.body, tie.along, body).into_iter().flatten() {
                let (pivot, length) = self.last_corner(&mooring, &tie, body);
                let is_straight = pivot == self.point_of(&mooring);
                let drift = if is_straight { self.bodies[holder].velocity_at(pivot) } else { Vec2::ZERO };
                let (arm, length) = (self.point_of(&own) - pivot, length - SLACK * self.settings.slop());
                let Some(outward) = arm.normalized() else { continue };
                // A pull along the present arm keeps the energy of a swing.
                let (across, radius) = (outward.cross(velocity - drift) * step, arm.length().at_least(length));
                let fastest = ((radius * radius - across * across).at_least(0.0).sqrt() - arm.length()) / step;
                velocity -= outward * (outward.dot(velocity - drift) - fastest).at_least(0.0);
                correction -= outward * ((radius - length) / step).at_most(self.settings.max_push());
            }
        }
        (velocity, correction)
    }

    /// Where a rope would last bend round something immovable if it were pulled taut from `mooring` to `tie`, and the
    /// length that is left from there.
    fn last_corner(&self, mooring: &Anchor, tie: &Anchor, character: BodyIndex) -> (Vec2, f32) {
        let rope = self.strand(tie.body);
        let query = Query::new(self).ignore(self.bodies[character].owner);
        let query = self
            .body_colliders
            .of(tie.body)
            .fold(query, |query, collider| query.filter(self.colliders[collider].filter));
        let [low, high] = [mooring.along.at_most(tie.along), mooring.along.at_least(tie.along)];
        let inner = rope.particles.partition_point(|particle| particle.along <= low)
            ..rope.particles.partition_point(|particle| particle.along < high);
        let particle = |k: usize| if mooring.along < tie.along { inner.start + k } else { inner.end - 1 - k };
        let point =
            |k: usize| if k < inner.len() { rope.particles[particle(k)].position.single() } else { self.point_of(tie) };
        let is_immovable = |part: Part| matches!(part.thing, Thing::Body(id) if self.find_body(id).is_ok_and(|body| !self.bodies[body].is_dynamic()));
        let query = query.only(&is_immovable);
        let (mut corner, mut length) = (self.point_of(mooring), (high - low) as f32);
        let (mut first, mut next) = (0, 0);
        while next <= inner.len() {
            let Some(obstacle) = query.first_entry(corner, point(next) - corner) else {
                next += 1;
                continue;
            };
            // The rope bends where it lies nearest to what is in the way.
            let (piece, pose) = (&self.pieces[obstacle.piece], self.bodies[self.pieces[obstacle.piece].body].pose());
            let distance =
                |&k: &usize| piece.convex().map_or(0.0, |convex| convex.nearest(pose.to_local(point(k))).distance);
            let Some(bend) = (first..inner.len().min(next + 1)).min_by(|p, q| distance(p).total_cmp(&distance(q)))
            else {
                break;
            };
            (length, corner, first) = (length - corner.distance(point(bend)), point(bend), bend + 1);
            next = next.max(first);
        }
        (corner, length)
    }

    /// Whether a rope that a character at `pose` walks into stops a further `stride`: because it pushed back with more than `force`
    /// in the last step, or because it is moored at both ends and has no more slack.
    pub(super) fn rope_resists(&self, character: BodyIndex, pose: Pose, at: &Found, stride: Vec2, force: f32) -> bool {
        let (index, settings) = (self.pieces[at.piece].body, &self.settings);
        let (rope, Some(direction)) = (self.strand(index), stride.normalized()) else { return false };
        let contacts = self.graph.contact_ends(character).map(|end| self.contacts.get(end.contact()));
        let points = contacts
            .filter(|contact| contact.bodies[1] == index && contact.is_constraint())
            .flat_map(|contact| self.contacts.particle_contacts(contact.id));
        let load: f32 = points.map(|point| point.contact_normal().dot(direction) * point.total_impulse).sum();
        // With no force of its own it still brushes aside a rope that has only itself to carry.
        let brushing = self.bodies[index].mass
            * (self.gravity_on(character).length() + stride.length() * settings.rate * settings.rate);
        if load * settings.rate > if force > 0.0 { force } else { brushing } {
            return true;
        }

        let along = rope.nearest_along(at.point.double()).0;
        let [Some((start, _)), Some((end, _))] = self.moorings(index, along, character) else { return false };
        let (ends, length) = ([start, end].map(|anchor| self.point_of(&anchor)), (end.along - start.along) as f32);
        let path = |shift: Vec2| {
            let pieces = self.pieces_of(character).map(|piece| &self.pieces[piece]);
            let convexes =
                pieces.filter(|piece| !self.colliders[piece.collider].sensor).filter_map(|piece| piece.convex());
            let front = convexes.flat_map(|convex| {
                let reach = convex.radius + rope.radius as f32;
                let corners = convex.vertices().iter().map(move |&vertex| pose.to_world(vertex) + shift);
                corners.flat_map(move |corner| FAN.map(|[cos, sin]| corner - Rotation { cos, sin } * at.normal * reach))
            });
            length_round(ends, front, -at.normal)
        };
        rope.elasticity.is_none() && path(stride) > (length - SLACK * settings.slop()).at_least(path(Vec2::ZERO))
    }
}

/// The length of a taut string between two ends that passes some points on the `side` given: one half of their hull.
fn length_round([start, end]: [Vec2; 2], points: impl Iterator<Item = Vec2> + Clone, side: Vec2) -> f32 {
    let chord = end - start;
    let outward = if chord.cross(side) > 0.0 { chord.perp() } else { -chord.perp() };
    let (mut corner, mut length) = (start, 0.0);
    loop {
        let slope = |point: &Vec2| outward.dot(*point - corner) / chord.dot(*point - corner);
        let ahead =
            points.clone().filter(|&point| chord.dot(point) > chord.dot(corner) && chord.dot(point) < chord.dot(end));
        let next = ahead.max_by(|p, q| slope(p).total_cmp(&slope(q))).filter(|next| slope(next) > slope(&end));
        let Some(next) = next else { return length + corner.distance(end) };
        (length, corner) = (length + corner.distance(next), next);
    }
}
