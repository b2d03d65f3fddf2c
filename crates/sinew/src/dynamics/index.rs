//! The indices of a world's tables. Unlike a handle, an index has no generation: it is valid only while its item
//! exists.

use crate::index::indices;

/// The plain `u32` that stands for no item.
pub(crate) const NONE: u32 = u32::MAX;

indices! {
    /// A rigid body or a strand.
    BodyIndex;
    ColliderIndex;
    /// Also the key of the piece's box in the broad phase.
    PieceIndex;
    JointIndex;
    /// It stays the same while the contact moves about in the dense list of contacts.
    ContactIndex;
    CompoundIndex;
    RopeIndex;
    SoftIndex;
    CrawlerIndex;
    /// One side of a joint: `2 * joint + side`.
    JointEnd;
    /// One side of a contact: `2 * contact + side`.
    ContactEnd;
}

impl BodyIndex {
    pub const NONE: Self = Self(NONE);
}

impl PieceIndex {
    pub const NONE: Self = Self(NONE);
}

macro_rules! ends {
    ($($end:ident of $constraint:ident: $index:ident;)*) => {$(
        impl $end {
            #[inline(always)]
            pub fn new($constraint: $index, side: usize) -> Self {
                Self(2 * $constraint.0 + side as u32)
            }

            #[inline(always)]
            pub fn $constraint(self) -> $index {
                $index(self.0 / 2)
            }

            /// 0 or 1.
            #[inline(always)]
            pub fn side(self) -> usize {
                self.0 as usize % 2
            }

            #[inline(always)]
            pub fn other_side(self) -> usize {
                1 - self.side()
            }
        }
    )*};
}

ends! {
    JointEnd of joint: JointIndex;
    ContactEnd of contact: ContactIndex;
}
