//! How a value of version 1 is written as version 2.

use std::ops::Range;

use serde::Deserialize;

use crate::saved::stream::Writer;

pub(super) trait Migrate {
    /// Whether, as a field of a record, it goes to the cache.
    const IS_CACHED: bool = false;

    fn migrate(&self, to: &mut Writer);
}

/// Declares structs that version 2 stores field by field, just as version 1 does.
macro_rules! fixed {
    ($($name:ident $(<$item:ident>)? { $($field:ident: $kind:ty),* $(,)? })*) => {$(
        #[derive(serde::Deserialize)]
        pub(super) struct $name $(<$item>)? {
            $(pub $field: $kind),*
        }

        impl $(<$item: Migrate>)? Migrate for $name $(<$item>)? {
            fn migrate(&self, to: &mut Writer) {
                $(self.$field.migrate(to);)*
            }
        }
    )*};
}

/// Declares structs that version 2 stores as the number of their fields in the model, those, and then the cached ones.
macro_rules! records {
    ($($name:ident { $($field:ident: $kind:ty),* $(,)? })*) => {$(
        #[derive(serde::Deserialize)]
        pub(super) struct $name {
            $(pub $field: $kind),*
        }

        impl Migrate for $name {
            fn migrate(&self, to: &mut Writer) {
                to.put_count(0 $(+ usize::from(!<$kind>::IS_CACHED))*);
                for is_cached in [false, true] {
                    $(if <$kind>::IS_CACHED == is_cached {
                        self.$field.migrate(to);
                    })*
                }
            }
        }
    )*};
}

/// Declares enums. Version 2 numbers their variants in the same way, and stores the number of named fields.
macro_rules! choices {
    ($($name:ident {
        $($variant:ident $(($item:ident: $item_kind:ty))? $({ $($field:ident: $kind:ty),* })?),* $(,)?
    })*) => {$(
        #[derive(serde::Deserialize)]
        pub(super) enum $name {
            $($variant $(($item_kind))? $({ $($field: $kind),* })?),*
        }

        impl Migrate for $name {
            fn migrate(&self, to: &mut Writer) {
                enum Tag {
                    $($variant),*
                }
                match self {
                    $(Self::$variant $(($item))? $({ $($field),* })? => {
                        to.put_count(Tag::$variant as usize);
                        $($item.migrate(to);)?
                        $(
                            to.put_count([$(stringify!($field)),*].len());
                            $($field.migrate(to);)*
                        )?
                    })*
                }
            }
        }
    )*};
}

pub(super) use {choices, fixed, records};

/// A field that version 2 keeps in the cache.
#[derive(Deserialize)]
pub(super) struct Cached<T>(T);

impl<T: Migrate> Migrate for Cached<T> {
    const IS_CACHED: bool = true;

    fn migrate(&self, to: &mut Writer) {
        to.cached(|to| self.0.migrate(to));
    }
}

/// A field that takes no bytes in version 2.
#[derive(Deserialize)]
pub(super) struct Unstored<T>(T);

impl<T> Migrate for Unstored<T> {
    fn migrate(&self, _: &mut Writer) {}
}

macro_rules! plain {
    ($($kind:ty),*) => {$(
        impl Migrate for $kind {
            fn migrate(&self, to: &mut Writer) {
                to.put(self);
            }
        }
    )*};
}

plain!(bool, u8, u32, i32, u64, f32, f64, Range<u32>);

impl<T: Migrate> Migrate for Option<T> {
    fn migrate(&self, to: &mut Writer) {
        to.put(&self.is_some());
        self.iter().for_each(|value| value.migrate(to));
    }
}

impl<T: Migrate> Migrate for Box<T> {
    fn migrate(&self, to: &mut Writer) {
        T::migrate(self, to);
    }
}

impl<T: Migrate> Migrate for Vec<T> {
    fn migrate(&self, to: &mut Writer) {
        to.put_count(self.len());
        self.iter().for_each(|item| item.migrate(to));
    }
}

impl<T: Migrate, const N: usize> Migrate for [T; N] {
    fn migrate(&self, to: &mut Writer) {
        self.iter().for_each(|item| item.migrate(to));
    }
}

impl<A: Migrate, B: Migrate> Migrate for (A, B) {
    fn migrate(&self, to: &mut Writer) {
        self.0.migrate(to);
        self.1.migrate(to);
    }
}
