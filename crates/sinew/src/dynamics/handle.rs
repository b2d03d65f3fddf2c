//! Handles: small `Copy` names for what a world holds.

use std::fmt;

use super::{BodyIndex, ColliderIndex, CompoundIndex, CrawlerIndex, JointIndex, Key, RopeIndex, SoftIndex};
use crate::error::{Error, Result};

/// From the lowest, a handle's bits are its slot in this many, its kind in four, and its generation in 32. Games store
/// them, so the layout and the numbers of the kinds never change.
const SLOT_BITS: u32 = 28;
const SLOT_MASK: u32 = (1 << SLOT_BITS) - 1;

impl Key {
    fn to_bits(self, kind: u32) -> u64 {
        u64::from(self.generation) << 32 | u64::from(kind << SLOT_BITS | self.index & SLOT_MASK)
    }

    fn from_bits(bits: u64, kind: u32) -> Option<Self> {
        let (low, generation) = (bits as u32, (bits >> 32) as u32);
        (low >> SLOT_BITS == kind && generation % 2 == 1).then_some(Self { index: low & SLOT_MASK, generation })
    }
}

macro_rules! handles {
    ($($(#[$doc:meta])* $kind:literal: $name:ident($index:ident) $(=> $variant:ident)?;)*) => {$(
        $(#[$doc])*
        ///
        /// Once that is removed the handle gives [`Error::Gone`](crate::Error::Gone), never something else.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(try_from = "crate::serialize::Bits", into = "crate::serialize::Bits"))]
        pub struct $name(pub(crate) Key);

        impl $name {
            /// It as a number, to store or to send. That is never 0, is the same in every release, and differs from
            /// that of any other handle of any kind.
            pub fn to_bits(self) -> u64 {
                self.0.to_bits($kind)
            }

            /// The handle that gave these [bits](Self::to_bits). It is valid in the world that it came from, and in
            /// any that is restored from that.
            ///
            /// # Errors
            /// If no handle of this kind has them.
            pub fn from_bits(bits: u64) -> Result<Self> {
                let refusal = || Error::invalid("bits", bits, concat!("those of a ", stringify!($name)));
                Key::from_bits(bits, $kind).map(Self).ok_or_else(refusal)
            }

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
    )*

        impl Thing {
            /// The [bits](BodyId::to_bits) of its handle.
            ///
            /// ```
            /// use sinew::{BodyDef, BodyId, RopeId, Thing, World};
            ///
            /// let ball = World::new().add_body(BodyDef::dynamic())?;
            /// let bits = Thing::from(ball).to_bits();
            /// assert_eq!((Thing::from_bits(bits)?, BodyId::from_bits(bits)?), (ball.into(), ball));
            /// assert!(RopeId::from_bits(bits).is_err());
            /// # Ok::<(), sinew::Error>(())
            /// ```
            pub fn to_bits(self) -> u64 {
                match self {
                    $($(Self::$variant(id) => id.to_bits(),)?)*
                }
            }

            /// The thing whose handle gave these [bits](Self::to_bits).
            ///
            /// # Errors
            /// If no handle has them, or only a collider's.
            pub fn from_bits(bits: u64) -> Result<Self> {
                None$($(.or(Key::from_bits(bits, $kind).map(|key| Self::$variant($name(key)))))?)*
                    .ok_or_else(|| Error::invalid("bits", bits, "those of a Thing"))
            }
        }
    };
}

handles! {
    /// Names a rigid body.
    0: BodyId(BodyIndex) => Body;
    /// Names one shape of a rigid body.
    1: ColliderId(ColliderIndex);
    /// Names a joint.
    2: JointId(JointIndex) => Joint;
    /// Names a rope, with all its pieces.
    3: RopeId(RopeIndex) => Rope;
    /// Names a soft body, with all its pieces.
    4: SoftId(SoftIndex) => Soft;
    /// Names a crawler.
    5: CrawlerId(CrawlerIndex) => Crawler;
    /// Names a compound.
    6: CompoundId(CompoundIndex) => Compound;
}

/// Any whole thing in a world. Every handle but a collider's converts into one, and compares with one:
/// `event_thing == ball`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "crate::serialize::Bits", into = "crate::serialize::Bits")
)]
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
