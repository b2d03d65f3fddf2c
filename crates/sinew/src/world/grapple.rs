//! Ropes that are fastened where a query has hit something.

use super::World;
use crate::dynamics::{RopeId, Thing, Tie};
use crate::error::{Result, check};
use crate::math::{Vec2, vec2};
use crate::query::Hit;
use crate::rope::RopeDef;

impl RopeDef {
    /// A rope from a point to where a query has hit something, with its end hooked on there. Tie its
    /// [`start`](Self::start) to whoever threw it.
    ///
    /// A rope passes through all of a thing that it is plainly tied to, which for a level is the whole level. A hooked end
    /// lies on the surface, and the rope goes on colliding with that thing, so it wraps round corners.
    ///
    /// ```
    /// use sinew::{BodyDef, RopeDef, Shape, World};
    ///
    /// let mut world = World::new();
    /// world.add_body(BodyDef::fixed().at([0.0, 5.5]).with(Shape::rectangle(20.0, 1.0)))?;
    /// let player = world.add_body(BodyDef::dynamic().with(Shape::circle(0.4)).mass(70.0))?;
    /// let hit = world.query().ignore(player).ray([0.0, 0.0], [6.0, 8.0])?.unwrap();
    /// let line = world.add_rope(RopeDef::grapple([0.0, 0.0], hit).start(player))?;
    /// (0..60).for_each(|_| world.step());
    /// assert!((world.body(player)?.position().distance(hit.point) - world.rope(line)?.length()).abs() < 0.05);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    #[doc(alias("hook", "ninja_rope"))]
    pub fn grapple(from: impl Into<Vec2>, hit: Hit) -> Self {
        Self::between(from, hit.point).hooked(1, hit)
    }

    /// A rope from one hit to another, hooked on at both as a [`grapple`](Self::grapple) is.
    pub fn between_hits(start: Hit, end: Hit) -> Self {
        Self::grapple(start.point, end).hooked(0, start)
    }

    fn hooked(mut self, side: usize, hit: Hit) -> Self {
        (self.ties[side], self.hooks[side]) = (Some(hit.thing.into()), Some(hit.normal));
        self
    }
}

impl World {
    /// Moves the ends of a rope's path to where they will be held. A hooked end lies one radius off the surface. An end on
    /// another rope lies on that one's centre line, if drawing it there later would spoil a hook, a sag or a tension.
    pub(super) fn with_ends_placed(&self, mut def: RopeDef) -> Result<RopeDef> {
        let (settings, has_slack) = (&self.state.store.settings, def.slack().is_some());
        let radius = def.checked_radius(settings)? as f32;
        let [first, .., last] = &mut def.path[..] else { return Ok(def) };
        for ((end, tie), hook) in [first, last].into_iter().zip(def.ties).zip(def.hooks) {
            match (tie, hook) {
                (Some(Tie::Thing(Thing::Rope(other))), _) if has_slack || hook.is_some() => {
                    let other = self.rope(other)?;
                    *end = other.position_at(other.nearest(settings.check_position("path", *end)?));
                }
                (_, Some(normal)) => *end += check::direction("normal", normal)? * radius,
                _ => {}
            }
        }
        Ok(def)
    }

    /// Turns the ties at the hooked ends of a new rope into hooks.
    pub(super) fn hook_ends(&mut self, id: RopeId, def: &RopeDef) -> Result<()> {
        let (ties, radius) = self.rope(id).map(|rope| (rope.ties(), rope.radius()))?;
        for tie in ties.into_iter().zip(def.hooks).filter_map(|(tie, hook)| hook.and(tie)) {
            let (joint, store) = (self.state.store.find_joint(tie)?, &mut self.state.store);
            let holder = &mut store.joints[joint].anchors[0];
            match store.bodies[holder.body].owner {
                // Two ropes that collided at their knot would fight it.
                Thing::Rope(_) => continue,
                // A skin is held on its outline, and its outside is to the right of each link.
                Thing::Soft(_) => holder.local = vec2(0.0, -radius),
                _ => {}
            }
            store.set_joint_collides(joint, true);
        }
        Ok(())
    }
}
