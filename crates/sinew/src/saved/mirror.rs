//! How a saved type is declared, and how it is tied to the engine's type that it stands for.

use std::collections::VecDeque;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::dynamics::{Arena, BodyIndex, ColliderIndex, ContactIndex, Indexed, PieceIndex, RopeIndex};

use crate::error::{Result, ensure};
use crate::index::Idx;

/// A type of the format that holds what one of the engine's types, `Live`, means.
pub(super) trait Mirror<Live>: Sized {
    fn of(live: &Live) -> Self;
    /// Refuses numbers that are not finite. Whether the whole makes sense is checked afterwards.
    fn revive(self) -> Result<Live>;
}

/// Declares a saved struct, and mirrors it field by field. The fields after `and` are not stored, but worked out.
///
/// A field that is added to the engine's type fails to compile here, so none can be forgotten.
macro_rules! record {
    ($($(#[$doc:meta])* $name:ident for $live:path {
        $($field:ident: $kind:ty),* $(,)?
    } $(and { $($derived:ident: $value:expr),* $(,)? })?;)*) => {$(
        $(#[$doc])*
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(super) struct $name {
            $(pub $field: $kind),*
        }

        impl Mirror<$live> for $name {
            fn of(live: &$live) -> Self {
                Self { $($field: Mirror::of(&live.$field)),* }
            }

            fn revive(self) -> crate::error::Result<$live> {
                type Live = $live;
                $(let $field = self.$field.revive()?;)*
                Ok(Live { $($($derived: $value,)*)? $($field),* })
            }
        }
    )*};
}

/// The same for enums. A variant is stored by its place in the list, so new ones go last.
macro_rules! choice {
    ($($name:ident for $live:path {
        $($variant:ident $(($item:ident: $item_kind:ty))? $({ $($field:ident: $kind:ty),* })?),* $(,)?
    };)*) => {$(
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(super) enum $name {
            $($variant $(($item_kind))? $({ $($field: $kind),* })?),*
        }

        impl Mirror<$live> for $name {
            fn of(live: &$live) -> Self {
                type Live = $live;
                match live {
                    $(Live::$variant $(($item))? $({ $($field),* })? => {
                        Self::$variant $((Mirror::of($item)))? $({ $($field: Mirror::of($field)),* })?
                    })*
                }
            }

            fn revive(self) -> crate::error::Result<$live> {
                type Live = $live;
                Ok(match self {
                    $(Self::$variant $(($item))? $({ $($field),* })? => {
                        Live::$variant $(($item.revive()?))? $({ $($field: $field.revive()?),* })?
                    })*
                })
            }
        }
    )*};
}

pub(super) use {choice, record};

macro_rules! as_they_are {
    ($($kind:ty: $is_valid:expr),*) => {$(
        impl Mirror<$kind> for $kind {
            fn of(live: &$kind) -> Self {
                live.clone()
            }

            fn revive(self) -> Result<$kind> {
                ensure($is_valid(&self), "numbers are finite").map(|()| self)
            }
        }
    )*};
}

as_they_are!(bool: |_| true, u8: |_| true, u32: |_| true, i32: |_| true, u64: |_| true, Range<u32>: |_| true);
as_they_are!(f32: |x: &f32| x.is_finite(), f64: |x: &f64| x.is_finite());

macro_rules! as_numbers {
    ($($index:ty),*) => {$(
        impl Mirror<$index> for u32 {
            fn of(live: &$index) -> Self {
                live.0
            }

            fn revive(self) -> Result<$index> {
                Ok(Idx::from_raw(self))
            }
        }
    )*};
}

as_numbers!(BodyIndex, ColliderIndex, PieceIndex, ContactIndex, RopeIndex);

/// A number for which infinity means no bound.
#[derive(Serialize, Deserialize)]
pub(super) struct Bound(f32);

impl Mirror<f32> for Bound {
    fn of(live: &f32) -> Self {
        Self(*live)
    }

    fn revive(self) -> Result<f32> {
        ensure(!self.0.is_nan(), "bounds are numbers").map(|()| self.0)
    }
}

impl<L, S: Mirror<L>> Mirror<Option<L>> for Option<S> {
    fn of(live: &Option<L>) -> Self {
        live.as_ref().map(S::of)
    }

    fn revive(self) -> Result<Option<L>> {
        self.map(S::revive).transpose()
    }
}

impl<L, S: Mirror<L>> Mirror<Box<L>> for Box<S> {
    fn of(live: &Box<L>) -> Self {
        Self::new(S::of(live))
    }

    fn revive(self) -> Result<Box<L>> {
        (*self).revive().map(Box::new)
    }
}

impl<K, L, R: Mirror<K>, S: Mirror<L>> Mirror<(K, L)> for (R, S) {
    fn of(live: &(K, L)) -> Self {
        (R::of(&live.0), S::of(&live.1))
    }

    fn revive(self) -> Result<(K, L)> {
        Ok((self.0.revive()?, self.1.revive()?))
    }
}

macro_rules! lists {
    ($($list:ident),*) => {$(
        impl<L, S: Mirror<L>> Mirror<$list<L>> for Vec<S> {
            fn of(live: &$list<L>) -> Self {
                live.iter().map(S::of).collect()
            }

            fn revive(self) -> Result<$list<L>> {
                self.into_iter().map(S::revive).collect()
            }
        }
    )*};
}

lists!(Vec, VecDeque);

impl<L: Copy, S: Mirror<L>, const N: usize> Mirror<[L; N]> for [S; N] {
    fn of(live: &[L; N]) -> Self {
        live.each_ref().map(S::of)
    }

    fn revive(self) -> Result<[L; N]> {
        let items = self.map(S::revive);
        items.iter().try_for_each(|item| item.as_ref().map(drop).map_err(Clone::clone))?;
        Ok(items.map(|item| item.expect("none is an error")))
    }
}

/// What fills a slot of an arena that is not in use.
pub(super) trait Vacant {
    fn vacant() -> Self;
}

/// Items of one kind, with all that decides which handles they and later ones have.
#[derive(Serialize, Deserialize)]
pub(super) struct Table<S> {
    /// One for each slot; odd while it is in use.
    generations: Vec<u32>,
    /// The other slots. The last is used next.
    free: Vec<u32>,
    /// One for each slot in use.
    pub items: Vec<S>,
}

impl<L: Vacant + Indexed, S: Mirror<L>> Mirror<Arena<L>> for Table<S> {
    fn of(live: &Arena<L>) -> Self {
        let items = live.indices().map(|index| S::of(&live[index])).collect();
        Self { generations: live.generations.clone(), free: live.free.clone(), items }
    }

    fn revive(self) -> Result<Arena<L>> {
        let mut arena = Arena { items: Vec::new(), generations: self.generations, free: self.free };
        let adds_up = arena.free.len() + self.items.len() == arena.generations.len();
        ensure(adds_up && arena.lists_free_slots(), "each slot is either in use or listed as free")?;
        let mut items = self.items.into_iter();
        for generation in &arena.generations {
            let item = if generation % 2 == 1 { items.next() } else { None };
            arena.items.push(item.map_or_else(|| Ok(L::vacant()), S::revive)?);
        }
        Ok(arena)
    }
}
