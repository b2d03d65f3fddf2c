//! Small values as C has them, and the checks of their form.

use std::any::type_name;
use std::ffi::{CStr, c_char};

use sinew_surface::{self as surface, Choice, ColliderId, Error, ErrorKind, Result, Thing};

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

impl From<surface::Vec2> for Vec2 {
    fn from(surface::Vec2 { x, y }: surface::Vec2) -> Self {
        Self { x, y }
    }
}

impl From<Vec2> for surface::Vec2 {
    fn from(Vec2 { x, y }: Vec2) -> Self {
        Self { x, y }
    }
}

/// A pointer with the count that follows it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct List<T> {
    pub start: *const T,
    pub count: usize,
}

impl<T> List<T> {
    /// Refuses what can't be a list, such as one of a negative count.
    pub fn check(&self, name: &str) -> Result<()> {
        if self.count > isize::MAX as usize / size_of::<T>() {
            Err(Error::invalid(&format!("{name}_count"), self.count, "the length of a list in memory"))
        } else if self.count > 0 && self.start.is_null() {
            Err(null(name))
        } else {
            Ok(())
        }
    }

    pub unsafe fn items(&self, name: &str) -> Result<&[T]> {
        self.check(name)?;
        Ok(if self.count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.start, self.count) } })
    }
}

pub fn null(name: &str) -> Error {
    Error::invalid(name, "NULL", "a pointer to something")
}

pub unsafe fn load<T: Copy>(at: *const T, name: &str) -> Result<T> {
    unsafe { at.as_ref() }.copied().ok_or_else(|| null(name))
}

/// Loads structs that never grow. Definitions have functions of the same names.
pub trait Plain: Copy {
    unsafe fn load(at: *const Self, name: &str) -> Result<Self> {
        unsafe { load(at, name) }
    }

    unsafe fn load_all(list: List<Self>, name: &str) -> Result<Vec<Self>> {
        unsafe { list.items(name) }.map(<[Self]>::to_vec)
    }
}

pub unsafe fn text(at: *const c_char, name: &str) -> Result<String> {
    if at.is_null() {
        return Err(null(name));
    }
    let text = unsafe { CStr::from_ptr(at) };
    text.to_str().map(String::from).map_err(|_| Error::invalid(name, format_args!("{text:?}"), "UTF-8"))
}

pub fn narrow<T: TryFrom<i64>>(value: i64, name: &str) -> Result<T> {
    let ty = || type_name::<T>().replace('i', "int").replace('u', "uint");
    value.try_into().map_err(|_| Error::invalid(name, value, format_args!("in the range of {}_t", ty())))
}

pub fn choice<T: Choice>(index: i32, name: &str) -> Result<T> {
    let known = usize::try_from(index).ok().and_then(|index| T::ALL.get(index));
    known.copied().ok_or_else(|| Error::invalid(name, index, format_args!("from 0 to {}", T::ALL.len() - 1)))
}

/// Makes an error of a callback's `false`.
pub fn answered(truth: u8, name: &str) -> Result<()> {
    if truth == 0 { Err(Error::new(ErrorKind::Callback, format_args!("`{name}` had no answer"))) } else { Ok(()) }
}

#[unsafe(no_mangle)]
extern "C" fn sinew_handle_kind(bits: u64) -> i32 {
    let is_handle = Thing::from_bits(bits).is_ok() || ColliderId::from_bits(bits).is_ok();
    if is_handle { (bits >> 28 & 15) as i32 } else { -1 }
}
