//! Gives a loose part a body of its own, and the joints that hold it.

use crate::dynamics::{Activity, Anchor, BodyData, BodyId, BodyIndex, BodyKind, ColliderIndex, JointEnd, Store};
use crate::math::{Aabb, Real, Vec2};

impl Store {
    /// Moves some colliders to a new dynamic body, which has yet to be weighed. It has the frame and the motion of the old
    /// one, so shapes, anchors and the velocities of points all stay as they are.
    pub(super) fn split_off(&mut self, from: BodyIndex, colliders: &[ColliderIndex]) -> BodyIndex {
        let old = &self.bodies[from];
        let data = BodyData {
            angle: old.angle,
            rotation: old.rotation,
            local_centre: old.local_centre,
            velocity: old.velocity,
            spin: old.spin,
            travel: old.travel,
            turn: old.turn,
            gravity_scale: old.gravity_scale,
            linear_damping: old.linear_damping,
            angular_damping: old.angular_damping,
            bullet: old.bullet,
            can_sleep: old.can_sleep,
            user_data: old.user_data,
            ..BodyData::new(BodyId(self.bodies.next_key()).into(), BodyKind::Dynamic, old.centre, 0.0)
        };
        let body = self.insert_body(data, old.activity != Activity::Disabled);
        let mut sorted = colliders.to_vec();
        sorted.sort_unstable();
        self.remove_contacts(from, |piece| sorted.binary_search(&piece.collider).is_ok());
        for collider in sorted {
            let shapes =
                Vec::from_iter(self.collider_pieces.of(collider).map(|piece| self.pieces[piece].shape.clone()));
            self.unlink_pieces(collider);
            self.body_colliders.unlink(from, collider);
            self.body_colliders.link(body, collider);
            self.colliders[collider].body = body;
            self.insert_pieces(collider, shapes.into_iter());
        }
        body
    }

    /// Gives each joint of a body to the part that is nearest to its anchor. One that holds a static body in mid-air stays.
    pub(super) fn pass_joints_on(&mut self, body: BodyIndex, parts: &[BodyIndex]) {
        let ends = self.graph.joint_ends(body).filter(|end| !parts.is_empty() && !self.joints[end.joint()].is_hidden());
        for end in Vec::from_iter(ends) {
            let (joint, anchor) = (end.joint(), self.joints[end.joint()].anchors[end.side()]);
            let is_static = self.bodies[body].kind == BodyKind::Static;
            let reach = if is_static { self.reach_of_pin(end) } else { self.settings.horizon() };
            let distances = [&body]
                .into_iter()
                .chain(parts)
                .filter_map(|&it| Some((self.distance_to(it, anchor.local, reach)?, it)));
            if let Some((_, part)) = distances.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(_, part)| part != body) {
                // What the joint kept from colliding must now collide with the part that has lost it.
                let collide = self.joints[joint].options.collide;
                self.set_joint_collides(joint, true);
                self.move_anchor(joint, end.side(), Anchor { body: part, ..anchor });
                self.set_joint_collides(joint, collide);
                self.wake_jointed(part);
            }
        }
    }

    /// How far from the solid an anchor may lie and still hold on by it. A rope that lies on it is a radius away.
    pub(super) fn reach_of_pin(&self, end: JointEnd) -> f32 {
        let other = &self.bodies[self.joints[end.joint()].anchors[end.other_side()].body];
        self.settings.margin() + other.strand.as_ref().map_or(0.0, |strand| strand.radius as f32)
    }

    /// Whether an anchor lies in or on the solid of its body.
    pub(super) fn is_pinned(&self, end: JointEnd) -> bool {
        let anchor = self.joints[end.joint()].anchors[end.side()];
        self.distance_to(anchor.body, anchor.local, self.reach_of_pin(end)).is_some()
    }

    /// From a point in a body's frame to its solid, if that is within `reach`.
    fn distance_to(&self, body: BodyIndex, local: Vec2, reach: f32) -> Option<f32> {
        let mut least = f32::MAX;
        let around = Aabb::around([self.bodies[body].pose().to_world(local)]).grown(reach);
        self.for_solids_in(body, around, |piece| {
            self.pieces[piece]
                .convex()
                .into_iter()
                .for_each(|convex| least = convex.nearest(local).distance.at_most(least));
        });
        (least <= reach).then_some(least)
    }
}
