//! `Debug` for what borrows a world, where a derived one would print all of that world.

use std::fmt;

use crate::{Body, BodyMut, Collider, ColliderMut, Compound, CompoundMut, Contact, ContactMut, Crawler, CrawlerMut};
use crate::{
    Hooked, Joint, JointMut, Query, Quietly, Rope, RopeMut, RopePiece, RopePieceMut, Soft, SoftMut, SoftPiece,
    SoftPieceMut,
};

/// Shows each view by what these methods of it give.
macro_rules! show {
    ($($view:ident { $($method:ident),* })*) => {$(
        impl fmt::Debug for $view<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_struct(stringify!($view))$(.field(stringify!($method), &self.$method()))*.finish_non_exhaustive()
            }
        }
    )*};
}

show! {
    Body { id, kind, position, angle, velocity }
    Collider { id, body }
    Joint { id, kind, ties }
    Rope { id, length }
    RopePiece { length }
    Soft { id, centre, area }
    SoftPiece { centre, area }
    Crawler { id, position, ground }
    Compound { id }
    Contact { things }
    BodyMut {}
    Quietly {}
    ColliderMut {}
    JointMut {}
    RopeMut {}
    RopePieceMut {}
    SoftMut {}
    SoftPieceMut {}
    CrawlerMut {}
    CompoundMut {}
    ContactMut {}
    Query {}
}

impl<H> fmt::Debug for Hooked<'_, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hooked").finish_non_exhaustive()
    }
}
