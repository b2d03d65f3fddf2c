//! Handles: small `Copy` names for what a world holds.

use std::fmt;

use super::{BodyIndex, ColliderIndex, CompoundIndex, CrawlerIndex, JointIndex, Key, RopeIndex, SoftIndex};

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident($index:ident) $(=> $variant:ident)?;)*) => {$(
        $(#[$doc])*
        ///
        /// Once that is removed the handle gives [`Error::Gone`](crate::Error::Gone), never something else.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) Key);

        impl $name {
            /// Its slot, whether or not that still holds what it names.
            #[allow(dead_code, reason = "some kinds are only ever looked up with their generation")]
            pub(crate) fn index(self) -> $index {
                $index(self.0.index)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({}v{})", stringify!($name), self.0.index, self.0.generation / 2)
            }
        }

        $(
            impl From<$name> for Thing {
                fn from(id: $name) -> Self {
                    Self::$variant(id)
                }
            }

            impl PartialEq<$name> for Thing {
                fn eq(&self, id: &$name) -> bool {
                    *self == Self::$variant(*id)
                }
            }
        )?
    )*};
}

handles! {
    /// Names a rigid body.
    BodyId(BodyIndex) => Body;
    /// Names one shape of a rigid body.
    ColliderId(ColliderIndex);
    /// Names a joint.
    JointId(JointIndex) => Joint;
    /// Names a rope, with all its pieces.
    RopeId(RopeIndex) => Rope;
    /// Names a soft body, with all its pieces.
    SoftId(SoftIndex) => Soft;
    /// Names a crawler.
    CrawlerId(CrawlerIndex) => Crawler;
    /// Names a compound.
    CompoundId(CompoundIndex) => Compound;
}

/// Any whole thing in a world. Every handle but a collider's converts into one, and compares with one:
/// `event_thing == ball`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Thing {
    /// A rigid body.
    Body(BodyId),
    /// A joint.
    Joint(JointId),
    /// A rope.
    Rope(RopeId),
    /// A soft body.
    Soft(SoftId),
    /// A crawler.
    Crawler(CrawlerId),
    /// A compound. Touches and queries name its bodies, not it.
    Compound(CompoundId),
}

/// What one end of a joint or a rope is fastened to. Handles convert into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tie {
    /// A fixed point.
    World,
    /// A body, rope, soft body or crawler. On a rope or a soft body, the nearest place is taken.
    Thing(Thing),
}

impl<T: Into<Thing>> From<T> for Tie {
    fn from(thing: T) -> Self {
        Self::Thing(thing.into())
    }
}
