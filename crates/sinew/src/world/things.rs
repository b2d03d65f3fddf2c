//! The world's calls that take a thing of any kind.

use super::World;
use crate::dynamics::{Body, BodyIndex, Contact, Event, Thing, Touch};
use crate::error::{Result, check};
use crate::math::Aabb;
use crate::sort;

impl World {
    /// The contacts in which a thing touches something, sensors included, as the last step found them. Those of a
    /// compound are those of its things, with each other too.
    ///
    /// ```
    /// use sinew::{BodyDef, Shape, World};
    ///
    /// let mut world = World::new();
    /// let scales = world.add_body(BodyDef::fixed().with(Shape::rectangle(4.0, 1.0)))?;
    /// world.add_body(BodyDef::dynamic().at([0.0, 1.0]).with(Shape::rectangle(1.0, 1.0)).mass(5.0))?;
    /// (0..20).for_each(|_| world.step());
    /// let impulse: f32 = world.contacts(scales)?.flat_map(|contact| contact.points()).map(|point| point.impulse).sum();
    /// assert!((impulse * world.rate() - 5.0 * 9.81).abs() < 0.1);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    pub fn contacts(&self, thing: impl Into<Thing>) -> Result<impl Iterator<Item = Contact<'_>>> {
        let store = &self.state.store;
        let ends = self.parts_of(thing.into())?.flat_map(|body| store.graph.contact_ends(body));
        let contacts = ends.map(|end| Contact { store, data: store.contacts.get(end.contact()), first: end.side() });
        // A contact of a body with itself has both ends in that body's list.
        let is_twin = |contact: &Contact| contact.first == 1 && contact.data.bodies[0] == contact.data.bodies[1];
        Ok(contacts.filter(move |contact| contact.data.touching && !is_twin(contact)))
    }

    /// Asks for an [`Event::Ongoing`] in every step for each thing that this one touches, or stops that.
    pub fn set_watched(&mut self, thing: impl Into<Thing>, watched: bool) -> Result<()> {
        let thing = thing.into();
        drop(self.parts_of(thing)?);
        match (self.state.store.watched.binary_search(&thing), watched) {
            (Err(index), true) => self.state.store.watched.insert(index, thing),
            (Ok(index), false) => drop(self.state.store.watched.remove(index)),
            _ => {}
        }
        Ok(())
    }

    /// Whether a thing is [watched](Self::set_watched).
    pub fn is_watched(&self, thing: impl Into<Thing>) -> Result<bool> {
        let thing = thing.into();
        self.parts_of(thing).map(|_| self.state.store.watched.binary_search(&thing).is_ok())
    }

    pub(super) fn report_ongoing(&mut self) {
        let (mut watched, mut touches) =
            (std::mem::take(&mut self.state.store.watched), std::mem::take(&mut self.runtime.touches));
        watched.retain(|&a| {
            let Ok(contacts) = self.contacts(a) else { return false };
            let touch = |it: Contact| Touch { things: it.things(), sensor: it.is_sensor(), colliders: it.colliders() };
            touches.extend(contacts.map(touch).filter(|touch| touch.things[0] != touch.things[1]));
            sort::by_key(&mut touches, |&touch| (touch.things[1], touch.sensor, touch.colliders));
            touches.dedup_by_key(|touch| touch.things[1]);
            let event = |Touch { things: [_, b], sensor, colliders }| Event::Ongoing { a, b, colliders, sensor };
            self.state.store.events.pending.extend(touches.drain(..).map(event));
            true
        });
        (self.state.store.watched, self.runtime.touches) = (watched, touches);
    }

    /// Stops some things where they are, with all that touches them or is jointed to them, until they are disturbed. It
    /// works in mid-air, on what has just been added, and on what would never fall asleep by itself.
    ///
    /// It first finds the contacts of all that is awake, as a step does. So give it many things in one call.
    ///
    /// ```
    /// use sinew::{BodyDef, Shape, World};
    ///
    /// let mut world = World::new();
    /// let apple = world.add_body(BodyDef::dynamic().at([0.0, 3.0]).with(Shape::circle(0.1)))?;
    /// world.put_to_sleep(&[apple])?;
    /// (0..60).for_each(|_| world.step());
    /// assert_eq!(world.body(apple)?.position().y, 3.0);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If one is gone, or is a joint.
    #[doc(alias("sleep", "set_awake", "freeze"))]
    pub fn put_to_sleep(&mut self, things: &[impl Into<Thing> + Copy]) -> Result<()> {
        let mut bodies = Vec::new();
        for thing in things.iter().map(|&thing| thing.into()) {
            check::that(!matches!(thing, Thing::Joint(_)), "thing", thing, "something other than a joint")?;
            bodies.extend(self.parts_of(thing)?);
        }
        // A contact that was found only later would wake them.
        self.find_present_pairs();
        self.update_contacts();
        bodies.into_iter().for_each(|body| self.state.store.force_sleep(body));
        Ok(())
    }

    /// The number that you gave a thing. It turns the things in events and queries into your game's objects.
    pub fn user_data(&self, thing: impl Into<Thing>) -> Result<u64> {
        Ok(match thing.into() {
            Thing::Body(id) => self.body(id)?.user_data(),
            Thing::Joint(id) => self.joint(id)?.user_data(),
            Thing::Rope(id) => self.rope(id)?.user_data(),
            Thing::Soft(id) => self.soft(id)?.user_data(),
            Thing::Crawler(id) => self.crawler(id)?.user_data(),
            Thing::Compound(id) => self.compound(id)?.user_data(),
        })
    }

    /// The smallest box round a thing; for a joint, round its anchors.
    pub fn bounds(&self, thing: impl Into<Thing>) -> Result<Aabb> {
        let of_body = |index| Body { store: &self.state.store, index }.bounds();
        Ok(match thing.into() {
            Thing::Joint(id) => Aabb::around(self.joint(id)?.anchors()),
            Thing::Rope(id) => self.rope(id)?.bounds(),
            Thing::Soft(id) => self.soft(id)?.bounds(),
            Thing::Compound(id) => {
                let things = self.state.store.things_in(self.state.store.find_compound(id)?).into_iter();
                things.filter_map(|thing| self.bounds(thing).ok()).fold(Aabb::EMPTY, Aabb::union)
            }
            rigid => self.parts_of(rigid)?.map(of_body).fold(Aabb::EMPTY, Aabb::union),
        })
    }

    /// The bodies that a thing is made of.
    pub(super) fn parts_of(&self, thing: Thing) -> Result<impl Iterator<Item = BodyIndex> + '_> {
        let (mut one, mut listed, mut pieces, mut cells) = (None, Vec::new(), &[][..], &[][..]);
        match thing {
            Thing::Body(id) => one = Some(self.state.store.find_body(id)?),
            Thing::Joint(id) => drop(self.state.store.find_joint(id)?),
            Thing::Rope(id) => pieces = &self.state.ropes.arena[self.state.ropes.find(id)?].pieces,
            Thing::Soft(id) => cells = &self.state.softs.arena[self.state.softs.find(id)?].cells,
            Thing::Crawler(id) => one = Some(self.crawler_body(id)?),
            Thing::Compound(id) => listed = self.bodies_in(self.state.store.find_compound(id)?),
        }
        Ok(one.into_iter().chain(listed).chain(pieces.iter().copied()).chain(cells.iter().map(|cell| cell.body)))
    }
}
