//! The macros that declare how the engine's structs and enums are stored.

/// Declares a codec for a struct. It lists every field, so one that is added to the struct can't be forgotten.
///
/// | Section | Its fields | `= value` |
/// | --- | --- | --- |
/// | `fixed` | are stored as they come, so the list never changes; for points, and for types that only the cache holds | |
/// | `model` | are stored after their number, so more may be appended | for bytes from before the field was added |
/// | `cache` | are stored in the cache | for when that has been dropped |
/// | `derived` | are not stored | always |
///
/// A value may use the fields of the sections above its own, and in `model` the fields before it.
macro_rules! record {
    ($($(#[$doc:meta])* $name:ident for $live:path {
        $(fixed { $($fixed:ident: $fixed_codec:ty),* $(,)? })?
        $(model { $($field:ident: $codec:ty $(= $default:expr)?),* $(,)? })?
        $(cache { $($cached:ident: $cached_codec:ty = $cold:expr),* $(,)? })?
        $(derived { $($derived:ident = $value:expr),* $(,)? })?
    })*) => {$(
        $(#[$doc])*
        pub(super) struct $name;

        impl Codec<$live> for $name {
            #[inline]
            fn write(live: &$live, to: &mut Writer) {
                $($(<$fixed_codec>::write(&live.$fixed, to);)*)?
                $(
                    to.put_count([$(stringify!($field)),*].len());
                    $(<$codec>::write(&live.$field, to);)*
                )?
                $(to.cached(|to| { $(<$cached_codec>::write(&live.$cached, to);)* });)?
            }

            #[inline]
            fn read(from: &mut Reader) -> super::stream::Result<$live> {
                type Live = $live;
                $($(let $fixed = <$fixed_codec>::read(from)?;)*)?
                $(super::declare::read_fields!(from, $($field: $codec $(= $default)?),*);)?
                $(let ($($cached,)*) = match from.cached(|from| Ok(($(<$cached_codec>::read(from)?,)*)))? {
                    Some(values) => values,
                    None => ($($cold,)*),
                };)?
                Ok(Live { $($($derived: $value,)*)? $($($fixed,)*)? $($($field,)*)? $($($cached,)*)? })
            }
        }
    )*};
}

/// Declares a codec for an enum. A variant is stored by its place in the list, so new ones go last. Named fields are like
/// those of a record's `model`.
macro_rules! choice {
    ($($name:ident for $live:path {
        $($variant:ident $(($item:ident: $item_codec:ty))? $({ $($field:ident: $codec:ty $(= $default:expr)?),* $(,)? })?),* $(,)?
    })*) => {$(
        pub(super) struct $name;

        const _: () = {
            type Live = $live;

            #[derive(Clone, Copy)]
            enum Tag {
                $($variant),*
            }

            impl Codec<Live> for $name {
                #[inline]
                fn write(live: &Live, to: &mut Writer) {
                    match live {
                        $(Live::$variant $(($item))? $({ $($field),* })? => {
                            to.put_count(Tag::$variant as usize);
                            $(<$item_codec>::write($item, to);)?
                            $(
                                to.put_count([$(stringify!($field)),*].len());
                                $(<$codec>::write($field, to);)*
                            )?
                        })*
                    }
                }

                #[inline]
                fn read(from: &mut Reader) -> super::stream::Result<Live> {
                    const TAGS: &[Tag] = &[$(Tag::$variant),*];
                    Ok(match TAGS[from.get_count_up_to(TAGS.len() - 1)?] {
                        $(Tag::$variant => {
                            $(let $item = <$item_codec>::read(from)?;)?
                            $(super::declare::read_fields!(from, $($field: $codec $(= $default)?),*);)?
                            Live::$variant $(($item))? $({ $($field),* })?
                        })*
                    })
                }
            }
        };
    )*};
}

/// Binds each field to what is stored or, past the last that is, to its default.
macro_rules! read_fields {
    ($from:ident, $($field:ident: $codec:ty $(= $default:expr)?),*) => {
        let mut stored = 0..$from.get_count_up_to([$(stringify!($field)),*].len())?;
        $(let $field = match stored.next() {
            Some(_) => <$codec>::read($from)?,
            None => super::declare::read_fields!(@missing $($default)?),
        };)*
    };
    (@missing $default:expr) => { $default };
    (@missing) => { return Err(super::stream::malformed()) };
}

pub(super) use {choice, read_fields, record};
