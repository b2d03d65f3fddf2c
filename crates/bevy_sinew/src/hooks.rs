//! The hook through which a game alters or drops contacts.

use bevy::ecs::system::{ReadOnlySystemParam, SystemParamItem, SystemState};
use bevy::prelude::*;

use crate::vector::ToBevy;
use crate::world::PhysicsWorld;

/// Sees each solid contact of an awake thing before it is solved, in every step and from just before the two touch.
///
/// Implement it for a read-only system parameter, and name that in
/// [`with_collision_hooks`](crate::PhysicsPlugins::with_collision_hooks). That can't hold [`PhysicsWorld`] or a
/// [`SpatialQuery`](crate::SpatialQuery); the contact's [`world`](sinew::ContactMut::world) is the engine.
///
/// ```
/// use bevy::{ecs::system::SystemParam, prelude::*};
/// use bevy_sinew::prelude::*;
///
/// #[derive(Component)]
/// struct Ghost;
///
/// #[derive(SystemParam)]
/// struct Haunting<'w, 's>(Query<'w, 's, (), With<Ghost>>);
///
/// impl CollisionHooks for Haunting<'_, '_> {
///     fn modify_contact(&self, contact: &mut ContactPair) {
///         if self.0.contains(contact.body1) || self.0.contains(contact.body2) {
///             contact.ignore();
///         }
///     }
/// }
///
/// App::new().add_plugins(PhysicsPlugins::default().with_collision_hooks::<Haunting>());
/// ```
pub trait CollisionHooks {
    /// Changes a contact for this step.
    fn modify_contact(&self, contact: &mut ContactPair);
}

/// A contact that is about to be solved. It dereferences to the engine's, which can be ignored, or be given another
/// friction, restitution or surface speed.
#[derive(Debug, Deref, DerefMut)]
pub struct ContactPair<'a, 'w> {
    /// The collider, rope, soft body or crawler on one side.
    pub collider1: Entity,
    /// That on the other.
    pub collider2: Entity,
    /// The body of `collider1`, or else that itself.
    pub body1: Entity,
    /// The body of `collider2`, or else that itself.
    pub body2: Entity,
    #[deref]
    contact: &'a mut sinew::ContactMut<'w>,
}

impl ContactPair<'_, '_> {
    /// The unit normal at its first point, from the first side to the second.
    pub fn normal(&self) -> Option<Vec2> {
        self.contact.get().points().next().map(|point| point.normal.to_bevy())
    }
}

/// Takes one step.
pub(crate) type Stepper = Box<dyn FnMut(&World, &mut PhysicsWorld) + Send + Sync>;

pub(crate) fn plain(_: &mut World) -> Stepper {
    Box::new(|_, physics| physics.engine.step())
}

pub(crate) fn hooked<H: ReadOnlySystemParam + 'static>(world: &mut World) -> Stepper
where
    for<'w, 's> SystemParamItem<'w, 's, H>: CollisionHooks,
{
    let (mut state, mut was_sound) = (SystemState::<H>::new(world), true);
    Box::new(move |world, PhysicsWorld { engine, ledger, .. }| {
        let hooks = state.get(world);
        let is_news = std::mem::replace(&mut was_sound, hooks.is_ok());
        let hooks = match hooks {
            Ok(hooks) => hooks,
            Err(error) => {
                if is_news {
                    log::error!("the collision hooks are skipped: {error}");
                }
                return engine.step();
            }
        };
        let hook = |contact: &mut sinew::ContactMut| {
            let (things, colliders) = (contact.get().things(), contact.get().colliders());
            if let [Some(a), Some(b)] = [0, 1].map(|side| ledger.side(contact.world(), things[side], colliders[side])) {
                let (collider1, collider2, body1, body2) = (a.collider, b.collider, a.body, b.body);
                hooks.modify_contact(&mut ContactPair { collider1, collider2, body1, body2, contact });
            }
        };
        engine.with_hook(hook).step();
    })
}
