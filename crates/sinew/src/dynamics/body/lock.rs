//! Locked axes.
//!
//! A lock is a hidden joint from the ground to a body's centre of mass. So the solver passes loads through it as through
//! any other, and a world without one pays nothing. Its anchor is laid anew before each step, which leaves teleports and
//! changes of mass free to move the centre. What the solver leaves of its error is taken away afterwards.

use crate::dynamics::{Anchor, BodyIndex, GROUND, JointData, JointIndex, JointKindData, JointOptions, Store};
use crate::math::{Vec2, vec2};

/// `free` along the axes that are not locked, and `held` along the others.
fn mix([x, y]: [bool; 2], free: Vec2, held: Vec2) -> Vec2 {
    vec2(if x { held.x } else { free.x }, if y { held.y } else { free.y })
}

impl Store {
    #[inline]
    fn axis_lock(&self, body: BodyIndex) -> Option<(JointIndex, [bool; 2])> {
        let lock = |(joint, _)| match self.joints[joint].kind {
            JointKindData::AxisLock { axes } => Some((joint, axes)),
            _ => None,
        };
        (self.counts.axis_locks > 0).then(|| self.joints_of(body).find_map(lock))?
    }

    /// Whether x and whether y is locked.
    pub fn locked_axes(&self, body: BodyIndex) -> [bool; 2] {
        self.axis_lock(body).map_or([false; 2], |(_, axes)| axes)
    }

    pub(super) fn set_locked_axes(&mut self, body: BodyIndex, axes: [bool; 2]) {
        if axes == self.locked_axes(body) {
            return;
        }
        if let Some((old, _)) = self.axis_lock(body) {
            self.remove_joint(old);
        }
        if axes != [false; 2] {
            let anchors = [GROUND, body].map(|side| Anchor::new(self, side, self.bodies[body].centre));
            let options = JointOptions { collide: true, ..JointOptions::default() };
            self.insert_joint(JointData::new(JointKindData::AxisLock { axes }, anchors, options));
            self.bodies[body].velocity = self.unlocked_part(body, self.bodies[body].velocity);
        }
    }

    /// What a body's locks leave of a velocity.
    #[inline]
    pub(in crate::dynamics) fn unlocked_part(&self, body: BodyIndex, velocity: Vec2) -> Vec2 {
        if self.bodies[body].is_dynamic() { mix(self.locked_axes(body), velocity, Vec2::ZERO) } else { velocity }
    }

    fn for_awake_locks(&mut self, visit: impl Fn(&mut Self, BodyIndex, JointIndex, [bool; 2])) {
        for awake_index in 0..if self.counts.axis_locks > 0 { self.graph.awake().len() } else { 0 } {
            let body = self.graph.awake()[awake_index];
            if let Some((joint, axes)) = self.axis_lock(body).filter(|_| self.bodies[body].is_dynamic()) {
                self.bodies[body].velocity = mix(axes, self.bodies[body].velocity, Vec2::ZERO);
                visit(self, body, joint, axes);
            }
        }
    }

    /// Before a step: has each lock hold its body where that is.
    pub fn anchor_axis_locks(&mut self) {
        self.for_awake_locks(|store, body, joint, _| {
            let [on_ground, on_body] = &mut store.joints[joint].anchors;
            (on_ground.local, on_body.local) = (store.bodies[body].centre, store.bodies[body].local_centre);
        });
    }

    /// After a step: puts each body exactly where its lock holds it.
    pub fn enforce_axis_locks(&mut self) {
        self.for_awake_locks(|store, index, joint, axes| {
            let body = &mut store.bodies[index];
            let centre = mix(axes, body.centre, store.joints[joint].anchors[0].local);
            let error = std::mem::replace(&mut body.centre, centre).distance(centre);
            body.travel = mix(axes, body.travel, Vec2::ZERO);
            store.refit_after(index, error);
        });
    }
}
