//! Structs that can grow, with fields that can be unset.
//!
//! A definition starts with the offset of the end of its last field, as the game's header had it. That is not its
//! `sizeof`, since a later field may lie in what was padding. Fields past that end are unset.

use std::ptr;

use sinew_surface::{Error, ErrorKind, Result};

use crate::values::{List, Vec2, load, null};

pub trait Definition: Copy {
    /// The function that makes one in C.
    const DEFAULT: &str;
    /// Where each field ends.
    const ENDS: &[usize];
    /// One with nothing set.
    const BLANK: Self;
    /// Whether it has no required field, so that null can stand for `BLANK`.
    const IS_OPTIONAL: bool;

    fn known_size(size: u64, name: &str) -> Result<usize> {
        Self::ENDS.iter().copied().find(|&end| end as u64 == size).ok_or_else(|| {
            let expected = format!("from `{}`, in a header no newer than this library", Self::DEFAULT);
            Error::invalid(&format!("{name}.struct_size"), size, expected)
        })
    }

    unsafe fn init(def: *mut Self, size: usize) -> Result<()> {
        if def.is_null() {
            return Err(null("def"));
        }
        // Even a size that is refused is written, so that the definition is refused too.
        unsafe { def.cast::<u64>().write(size as u64) };
        let (blank, size, start) = (Self::BLANK, Self::known_size(size as u64, "def")?, size_of::<u64>());
        unsafe { def.cast::<u8>().add(start).copy_from((&raw const blank).cast::<u8>().add(start), size - start) };
        Ok(())
    }

    unsafe fn load(at: *const Self, name: &str) -> Result<Self> {
        let mut def = Self::BLANK;
        if !(at.is_null() && Self::IS_OPTIONAL) {
            let size = Self::known_size(unsafe { load(at.cast(), name) }?, name)?;
            unsafe { (&raw mut def).cast::<u8>().copy_from(at.cast(), size) };
        }
        Ok(def)
    }

    /// Each lies where the one before it ends, after padding.
    unsafe fn load_all(list: List<Self>, name: &str) -> Result<Vec<Self>> {
        list.check(name)?;
        let (mut at, mut all) = (list.start, Vec::new());
        for _ in 0..list.count {
            all.push(unsafe { Self::load(at, name) }?);
            at = unsafe { at.byte_add((at.cast::<u64>().read() as usize).next_multiple_of(align_of::<Self>())) };
        }
        Ok(all)
    }
}

pub fn needed<T: Unset>(value: T, name: &str) -> Result<T> {
    value.given().ok_or_else(|| Error::new(ErrorKind::Invalid, format_args!("`{name}` must be set")))
}

/// A type with a value that stands for none.
pub trait Unset: Copy {
    const UNSET: Self;

    fn given(self) -> Option<Self>;
}

macro_rules! markers {
    ($($ty:ty = $marker:expr;)*) => {$(
        impl Unset for $ty {
            const UNSET: Self = $marker;

            fn given(self) -> Option<Self> {
                (self != $marker).then_some(self)
            }
        }
    )*};
}

markers! {
    // A flag, and a choice.
    i8 = -1;
    i32 = -1;
    // An integer of 32 bits, signed or not.
    i64 = i64::MIN;
    // A handle, or user data, whose default is 0.
    u64 = 0;
}

impl Unset for f32 {
    /// `SINEW_UNSET`: a quiet NaN, which no copy alters, with a payload that no arithmetic on numbers gives.
    const UNSET: Self = f32::from_bits(0x7fc5_1e30);

    fn given(self) -> Option<Self> {
        (self.to_bits() != Self::UNSET.to_bits()).then_some(self)
    }
}

impl Unset for Vec2 {
    const UNSET: Self = Self { x: f32::UNSET, y: f32::UNSET };

    fn given(self) -> Option<Self> {
        let (x, y) = (self.x.given(), self.y.given());
        x.or(y).map(|_| Self { x: x.unwrap_or(0.0), y: y.unwrap_or(0.0) })
    }
}

impl<T: Unset, const N: usize> Unset for [T; N] {
    const UNSET: Self = [T::UNSET; N];

    /// An entry that is left out keeps its NaN, which the engine refuses.
    fn given(self) -> Option<Self> {
        self.iter().any(|it| it.given().is_some()).then(|| self.map(|it| it.given().unwrap_or(it)))
    }
}

impl<T> Unset for *const T {
    const UNSET: Self = ptr::null();

    fn given(self) -> Option<Self> {
        (!self.is_null()).then_some(self)
    }
}

impl<T: Copy> Unset for List<T> {
    const UNSET: Self = Self { start: ptr::null(), count: 0 };

    fn given(self) -> Option<Self> {
        (!self.start.is_null() || self.count > 0).then_some(self)
    }
}
