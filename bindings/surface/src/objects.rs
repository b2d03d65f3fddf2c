//! What owns memory. Each is lent by shared reference, so that a callback can use the world that calls it.

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::ops::Deref;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};
use std::{mem, ptr};

use crate::error::FirstError;
use crate::{Contact, ContactChange, Error, ErrorKind, Result};

pub(crate) type Hook<'a> = &'a mut dyn FnMut(Contact) -> Result<Option<ContactChange>>;

/// A world that checks who may read and change it. It is `Send` but not `Sync`.
#[derive(Debug, Default)]
pub struct World {
    engine: RefCell<sinew::World>,
    /// A step takes the world out of `engine`. Outside of a hook, this is seen set only after a panic.
    is_away: Cell<bool>,
    /// While a hook runs, the world that it may read.
    shown: AtomicPtr<sinew::World>,
    /// The names and the timeline of the scene that it was started from. The run's own world is empty.
    #[cfg(feature = "scenes")]
    pub(crate) run: Option<sinew_scene::Run>,
}

/// A world's state in memory.
#[derive(Debug, Default)]
pub struct Snapshot(pub(crate) RefCell<sinew::Snapshot>);

pub(crate) enum Reading<'a> {
    AtRest(Ref<'a, sinew::World>),
    InHook(&'a sinew::World),
}

impl Deref for Reading<'_> {
    type Target = sinew::World;

    fn deref(&self) -> &sinew::World {
        match self {
            Self::AtRest(world) => world,
            Self::InHook(world) => world,
        }
    }
}

impl From<sinew::World> for World {
    fn from(engine: sinew::World) -> Self {
        Self { engine: engine.into(), ..Self::default() }
    }
}

impl World {
    pub(crate) fn read(&self) -> Result<Reading<'_>> {
        // SAFETY: `run_hook` sets the pointer only while it holds that reference and waits for the hook. The world is
        // not `Sync`, so this call comes from within the hook, and no function of the surface returns a `Reading`.
        if let Some(shown) = unsafe { self.shown.load(Relaxed).as_ref() } {
            return Ok(Reading::InHook(shown));
        }
        self.engine.try_borrow().ok().filter(|_| !self.is_away.get()).map(Reading::AtRest).ok_or_else(broken)
    }

    pub(crate) fn write(&self) -> Result<RefMut<'_, sinew::World>> {
        let busy = || Error::new(ErrorKind::Busy, "a hook or a query's test may read the world, but not change it");
        match self.is_away.get() {
            true if self.shown.load(Relaxed).is_null() => Err(broken()),
            true => Err(busy()),
            false => self.engine.try_borrow_mut().map_err(|_| busy()),
        }
    }

    pub(crate) fn copy(&self) -> Result<Self> {
        Ok(Self {
            #[cfg(feature = "scenes")]
            run: self.run.clone(),
            ..sinew::World::clone(&*self.read()?).into()
        })
    }

    pub(crate) fn step(&self, hook: Option<Hook<'_>>) -> Result<()> {
        let mut failure = FirstError::default();
        self.away(|engine| {
            self.follow_timeline(engine);
            match hook {
                Some(hook) => engine.with_hook(|contact| self.run_hook(hook, contact, &mut failure)).step(),
                None => engine.step(),
            }
        })?;
        failure.or(())
    }

    pub(crate) fn advance(
        &self,
        seconds: f32,
        hook: Option<Hook<'_>>,
        mut before_step: Option<&mut dyn FnMut() -> Result<()>>,
    ) -> Result<u32> {
        let mut failure = FirstError::default();
        let before_step = |engine: &mut sinew::World| {
            before_step.as_mut().map_or(Ok(()), |call| self.at_home(engine, call))?;
            self.follow_timeline(engine);
            Ok::<(), Error>(())
        };
        let steps = self.away(|engine| match hook {
            Some(hook) => engine
                .with_hook(|contact| self.run_hook(hook, contact, &mut failure))
                .advance_with(seconds, before_step),
            None => engine.advance_with(seconds, before_step),
        })?;
        failure.or(steps)?
    }

    /// Works on the engine's world without holding `engine`, which callbacks need.
    fn away<T>(&self, work: impl FnOnce(&mut sinew::World) -> T) -> Result<T> {
        let mut engine = mem::take(&mut *self.write()?);
        self.is_away.set(true);
        let outcome = work(&mut engine);
        self.engine.replace(engine);
        self.is_away.set(false);
        Ok(outcome)
    }

    /// Puts the engine's world back for a callback that may change it.
    fn at_home(&self, engine: &mut sinew::World, call: impl FnOnce() -> Result<()>) -> Result<()> {
        mem::swap(engine, &mut self.engine.borrow_mut());
        self.is_away.set(false);
        let outcome = crate::guard(call);
        mem::swap(engine, &mut self.engine.borrow_mut());
        self.is_away.set(true);
        outcome
    }

    fn run_hook(&self, hook: Hook<'_>, contact: &mut sinew::ContactMut<'_>, failure: &mut FirstError) {
        self.shown.store(ptr::from_ref(contact.world()).cast_mut(), Relaxed);
        failure.attempt(|| hook(contact.get().into())?.map_or(Ok(()), |change| change.make(contact)));
        self.shown.store(ptr::null_mut(), Relaxed);
    }

    fn follow_timeline(&self, _engine: &mut sinew::World) {
        #[cfg(feature = "scenes")]
        if let Some(run) = &self.run {
            run.scene().act(_engine);
        }
    }
}

fn broken() -> Error {
    Error::new(ErrorKind::Internal, "this world was lost to an earlier fault in Sinew")
}
