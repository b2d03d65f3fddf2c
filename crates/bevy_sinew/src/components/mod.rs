//! The components that a game writes. They are plain data; `sync` carries them into the engine.

/// Writes a `with_` method for each of some fields.
macro_rules! builders {
    ($($method:ident: $field:ident: $type:ty),* $(,)?) => {$(
        #[doc = concat!("The same with this [`", stringify!($field), "`](Self#structfield.", stringify!($field), ").")]
        #[must_use]
        pub fn $method(mut self, $field: $type) -> Self {
            self.$field = $field.into();
            self
        }
    )*};
}
pub(crate) use builders;

/// Declares components that are one value, or none.
macro_rules! simple_components {
    ($($(#[$attribute:meta])* $name:ident $(($type:ty = $default:expr))?;)*) => {$(
        simple_components!(@one $(#[$attribute])* $name $(($type = $default))?);
    )*};
    (@one $(#[$attribute:meta])* $name:ident) => {
        #[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
        #[reflect(Component, Default)]
        $(#[$attribute])*
        pub struct $name;
    };
    (@one $(#[$attribute:meta])* $name:ident($type:ty = $default:expr)) => {
        #[derive(Component, Clone, Copy, Debug, Deref, DerefMut, PartialEq, Reflect)]
        #[reflect(Component, Default)]
        $(#[$attribute])*
        pub struct $name(pub $type);

        impl Default for $name {
            fn default() -> Self {
                Self($default)
            }
        }
    };
}

mod body;
mod character;
mod collider;
mod crawler;
mod forces;
mod joint;
mod material;
mod rope;
mod soft;
mod zone;

pub use body::*;
pub use character::*;
pub use collider::*;
pub use crawler::*;
pub use forces::*;
pub use joint::*;
pub use material::*;
pub use rope::*;
pub use soft::*;
pub use zone::*;
