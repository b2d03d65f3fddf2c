//! The hook through which a game alters or drops contacts before they are solved.

use std::convert::Infallible;

use super::World;
use crate::dynamics::{CombinedMaterial, Contact, ContactKind};
use crate::error::{Result, check};

/// A contact that is about to be solved, as a hook gets it from [`World::with_hook`].
///
/// Changes last for this step.
pub struct ContactMut<'a> {
    world: &'a World,
    contact: Contact<'a>,
    material: CombinedMaterial,
    dropped: bool,
}

/// What a step calls for each contact.
pub(super) type Hook<'a> = dyn FnMut(&mut ContactMut<'_>) + 'a;

impl<'a> ContactMut<'a> {
    /// The contact as the hook found it.
    pub fn get(&self) -> Contact<'a> {
        self.contact
    }

    /// The world, to read velocities and user data from.
    pub fn world(&self) -> &'a World {
        self.world
    }

    /// Lets the two pass through each other. They still give begin and end events.
    pub fn ignore(&mut self) {
        self.dropped = true;
    }

    /// Sets the coefficient of friction, at rest and sliding.
    pub fn set_friction(&mut self, friction: f32) -> Result<()> {
        self.material.friction = check::not_negative("friction", friction)?;
        self.material.sliding_friction = friction;
        Ok(())
    }

    /// Sets the fraction of its speed that an impact gives back.
    pub fn set_restitution(&mut self, restitution: f32) -> Result<()> {
        self.material.restitution = check::within("restitution", restitution, 0.0, 10.0)?;
        Ok(())
    }

    /// Makes a conveyor belt of it, as [`ColliderDef::surface_speed`](crate::ColliderDef::surface_speed) on either
    /// side does.
    pub fn set_surface_speed(&mut self, speed: f32) -> Result<()> {
        self.material.surface_speed = check::finite("surface_speed", speed)?;
        Ok(())
    }
}

/// A world with a contact hook, ready to step. From [`World::with_hook`].
#[must_use = "the hook is called only while this steps"]
pub struct Hooked<'a, H> {
    world: &'a mut World,
    hook: H,
}

impl<H: FnMut(&mut ContactMut<'_>)> Hooked<'_, H> {
    /// As [`World::step`].
    pub fn step(&mut self) {
        self.world.single_step(Some(&mut self.hook));
    }

    /// As [`World::advance`].
    pub fn advance(&mut self, seconds: f32) -> u32 {
        let Ok(steps) = self.advance_with(seconds, |_| Ok::<(), Infallible>(()));
        steps
    }

    /// As [`World::advance_with`].
    pub fn advance_with<E>(
        &mut self,
        seconds: f32,
        before_step: impl FnMut(&mut World) -> Result<(), E>,
    ) -> Result<u32, E> {
        self.world.catch_up(seconds, before_step, Some(&mut self.hook))
    }
}

impl World {
    /// Steps with a hook, which sees each solid contact of an awake thing before it is solved, in every step and from
    /// just before the two touch. It runs on the calling thread, in the same order on every machine.
    ///
    /// ```
    /// use sinew::{BodyDef, Shape, World};
    ///
    /// let mut world = World::new();
    /// world.add_body(BodyDef::fixed().with(Shape::rectangle(20.0, 1.0)))?;
    /// let ghost = world.add_body(BodyDef::dynamic().at([0.0, 1.0]).with(Shape::circle(0.5)))?;
    /// let mut haunted = world.with_hook(|contact| {
    ///     if contact.get().things().contains(&ghost.into()) {
    ///         contact.ignore();
    ///     }
    /// });
    /// (0..60).for_each(|_| haunted.step());
    /// assert!(world.body(ghost)?.position().y < -3.0);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    #[doc(alias("pre_solve", "contact_listener"))]
    pub fn with_hook<H: FnMut(&mut ContactMut<'_>)>(&mut self, hook: H) -> Hooked<'_, H> {
        Hooked { world: self, hook }
    }

    /// Shows each awake contact to the hook. In the first step without a hook, what the last one changed is undone
    /// instead.
    pub(super) fn run_hook(&mut self, hook: Option<&mut Hook<'_>>) {
        let was_hooked = std::mem::replace(&mut self.state.store.hooked, hook.is_some());
        match hook {
            Some(hook) => {
                (0..self.state.store.contacts.awake_count).for_each(|dense_index| self.run_hook_on(dense_index, hook))
            }
            None if was_hooked => (0..self.state.store.contacts.items.len())
                .for_each(|dense_index| self.run_hook_on(dense_index, &mut |_| {})),
            None => {}
        }
    }

    fn run_hook_on(&mut self, dense_index: usize, hook: &mut Hook<'_>) {
        let old = &self.state.store.contacts.items[dense_index];
        if old.kind == ContactKind::Sensor || !(old.near || old.dropped) {
            return;
        }
        let material = self.state.store.combined_material(old.pieces);
        let contact = Contact { store: &self.state.store, data: old, first: 0 };
        let mut offered = ContactMut { world: self, contact, material, dropped: false };
        if old.near {
            hook(&mut offered);
        }
        let ContactMut { material, dropped, .. } = offered;
        self.state.store.alter_contact(dense_index, material, dropped);
    }
}
