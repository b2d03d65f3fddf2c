//! Moving and disabling things of any kind together.

use crate::dynamics::{BodyIndex, CrawlerIndex, Frame, GROUND, Seen, Thing};
use crate::error::{Result, check};
use crate::math::Vec2;
use crate::world::World;

impl World {
    /// Teleports a thing, and with it all that hangs on it by joints and ropes, however indirectly. Their velocities
    /// turn along. Points at which they are tied to [`Tie::World`](crate::Tie::World) move too, but other static and
    /// kinematic bodies stay.
    ///
    /// `position` and `angle` are those that the thing's own `teleport` takes. For a rope the position is that of its
    /// start. A rope and a crawler have no angle of their own, and are turned by this one.
    ///
    /// ```
    /// use sinew::{BodyDef, RopeDef, Shape, World};
    ///
    /// let mut world = World::new();
    /// let player = world.add_body(BodyDef::dynamic().with(Shape::circle(0.5)))?;
    /// let balloon = world.add_body(BodyDef::dynamic().at([0.0, 2.0]).with(Shape::circle(0.3)))?;
    /// world.add_rope(RopeDef::between([0.0, 0.0], [0.0, 2.0]).start(player).end(balloon))?;
    /// world.teleport_with_tied(player, [50.0, 0.0], 0.0)?;
    /// assert_eq!(world.body(balloon)?.position(), [50.0, 2.0].into());
    /// # Ok::<(), sinew::Error>(())
    /// ```
    pub fn teleport_with_tied(&mut self, thing: impl Into<Thing>, position: impl Into<Vec2>, angle: f32) -> Result<()> {
        let (thing, store) = (thing.into(), &self.state.store);
        let mut bodies = self.bodies_of(thing)?;
        let (mut seen, mut done) = (Seen::from_iter(bodies.iter().copied()), 0);
        while let Some(&body) = bodies.get(done) {
            let tied = store.joints_of(body).filter(|&(joint, _)| !store.joints[joint].is_hidden());
            bodies.extend(
                tied.map(|(_, other)| other).filter(|&other| store.bodies[other].is_dynamic() && seen.insert(other)),
            );
            done += 1;
        }
        self.carry(bodies, self.frame_of(thing), position.into(), angle)
    }

    /// Takes a thing out of the world, or puts it back. It keeps its handle, its state and its joints, but does not move,
    /// collide or answer queries. A crawler lets go of its ground and its silk.
    pub fn set_enabled(&mut self, thing: impl Into<Thing>, enabled: bool) -> Result<()> {
        let mut bodies = self.bodies_of(thing.into())?;
        bodies.retain(|&body| self.state.store.is_enabled(body) != enabled);
        let (crawlers, state) = (self.crawlers_among(&bodies), &mut self.state);
        for &crawler in &crawlers {
            state.crawlers[crawler].pick_up(&mut state.store);
            state.crawlers[crawler].drop_thread();
        }
        bodies.into_iter().for_each(|body| state.store.set_enabled(body, enabled));
        crawlers.into_iter().for_each(|crawler| state.crawlers[crawler].settle_in(&mut state.store));
        Ok(())
    }

    /// Whether all of a thing [takes part](Self::set_enabled) in the world.
    pub fn is_enabled(&self, thing: impl Into<Thing>) -> Result<bool> {
        Ok(self.parts_of(thing.into())?.all(|body| self.state.store.is_enabled(body)))
    }

    fn bodies_of(&self, thing: Thing) -> Result<Vec<BodyIndex>> {
        check::that(!matches!(thing, Thing::Joint(_)), "thing", thing, "something other than a joint")?;
        Ok(self.parts_of(thing)?.collect())
    }

    fn crawlers_among(&self, bodies: &[BodyIndex]) -> Vec<CrawlerIndex> {
        let owners = bodies.iter().map(|&body| self.state.store.bodies[body].owner);
        owners.filter_map(|owner| if let Thing::Crawler(id) = owner { Some(id.index()) } else { None }).collect()
    }

    /// The frame by which a thing is placed. It is the world's if there is nothing to place.
    pub(super) fn frame_of(&self, thing: Thing) -> Frame {
        let store = &self.state.store;
        let frame = |position, angle| Frame { position, angle };
        match thing {
            Thing::Body(id) => {
                store.find_body(id).map(|it| frame(store.bodies[it].pose().position, store.bodies[it].angle))
            }
            Thing::Rope(id) => self.rope(id).map(|rope| frame(rope.position_at(0.0), 0.0)),
            Thing::Soft(id) => self.soft(id).map(|soft| frame(soft.centre(), soft.angle().into())),
            Thing::Crawler(id) => self.crawler(id).map(|crawler| frame(crawler.position(), 0.0)),
            Thing::Joint(_) => Ok(Frame::default()),
            Thing::Compound(id) => store.find_compound(id).map(|compound| {
                let things = store.things_in(compound).into_iter().filter(|&thing| self.contains(thing));
                let first = things.min_by_key(|thing| !matches!(thing, Thing::Body(_)));
                first.map_or(Frame::default(), |first| self.frame_of(first))
            }),
        }
        .unwrap_or_default()
    }

    /// Moves some bodies as one, so that `frame` comes to `position` and `angle`.
    pub(super) fn carry(&mut self, mut bodies: Vec<BodyIndex>, frame: Frame, position: Vec2, angle: f32) -> Result<()> {
        let store = &self.state.store;
        let shift = store.plan_move(bodies.iter().map(|&body| &store.bodies[body]), frame, position, angle)?;
        let (crawlers, mut moved) = (self.crawlers_among(&bodies), Seen::from_iter(bodies.iter().copied()));
        for &crawler in &crawlers {
            // Its silk comes along if all that this holds does.
            let thread = self.state.crawlers[crawler].thread().and_then(|silk| self.bodies_of(silk.rope.into()).ok());
            let (thread, state) = (thread.unwrap_or_default(), &mut self.state);
            let comes_along = |(_, holder)| holder == GROUND || moved.contains(&holder);
            if thread.iter().flat_map(|&piece| state.store.joints_of(piece)).all(comes_along) {
                bodies.extend(thread.into_iter().filter(|&piece| moved.insert(piece)));
            } else {
                state.crawlers[crawler].drop_thread();
            }
            state.crawlers[crawler].pick_up(&mut state.store);
        }
        let state = &mut self.state;
        state.store.move_bodies(&bodies, &shift);
        crawlers.into_iter().for_each(|crawler| state.crawlers[crawler].settle_in(&mut state.store));
        Ok(())
    }
}
