//! Copies that reuse buffers. A derived `Clone` makes `clone_from` allocate anew, which snapshots can't afford.

/// Implements `Clone` for a struct from the list of its fields that are not `Copy`. One that is left out fails to compile.
macro_rules! clone_reusing {
    ($name:ident $(<$item:ident>)? { $($field:ident),* }) => {
        #[allow(clippy::needless_update, reason = "some structs have no `Copy` field")]
        impl$(<$item: Clone>)? Clone for $name$(<$item>)? {
            #[inline]
            fn clone(&self) -> Self {
                Self { $($field: self.$field.clone(),)* ..*self }
            }

            #[inline]
            fn clone_from(&mut self, source: &Self) {
                $(let mut $field = std::mem::take(&mut self.$field);)*
                $($field.clone_from(&source.$field);)*
                *self = Self { $($field,)* ..*source };
            }
        }
    };
}

pub(crate) use clone_reusing;
