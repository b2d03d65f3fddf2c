//! Typed indices, so that an index into one table can't be used on another.

/// A `u32` that indexes one kind of table.
pub(crate) trait Idx: Copy + Ord {
    fn from_raw(raw: u32) -> Self;
    fn raw(self) -> u32;

    #[inline(always)]
    fn usize(self) -> usize {
        self.raw() as usize
    }
}

/// Declares index types.
macro_rules! indices {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $name(pub u32);

        impl $crate::index::Idx for $name {
            #[inline(always)]
            fn from_raw(raw: u32) -> Self {
                Self(raw)
            }

            #[inline(always)]
            fn raw(self) -> u32 {
                self.0
            }
        }
    )*};
}

pub(crate) use indices;

#[cfg(test)]
impl Idx for u32 {
    fn from_raw(raw: u32) -> Self {
        raw
    }

    fn raw(self) -> u32 {
        self
    }
}
