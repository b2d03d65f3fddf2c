//! Where the game wants a result. It is written once, after all arguments have been read: with the value, or with zero.

use std::mem::forget;

use sinew_surface::Result;

use crate::arena::Arena;
use crate::values::{List, null};

pub struct Out<T>(*mut T);

impl<T> Out<T> {
    pub unsafe fn new(at: *mut T) -> Self {
        Self(at)
    }

    pub fn need(&self) -> Result<()> {
        if self.0.is_null() { Err(null("result")) } else { Ok(()) }
    }

    /// Makes the value, if it is wanted.
    pub fn set(self, make: impl FnOnce(&mut Arena) -> T) {
        if !self.0.is_null() {
            let mut arena = Arena::default();
            // SAFETY: as `new` asks.
            unsafe { self.0.write(make(&mut arena)) };
            arena.give();
            forget(self);
        }
    }
}

impl<T> Drop for Out<T> {
    fn drop(&mut self) {
        if !self.0.is_null() {
            // SAFETY: as `new` asks. Zero is a value of every type in the header.
            unsafe { self.0.write_bytes(0, 1) };
        }
    }
}

/// The same for a list and its count. The count may be wanted alone.
pub struct ListOut<T> {
    start: Out<*const T>,
    count: Out<usize>,
}

impl<T> ListOut<T> {
    pub unsafe fn new(start: *mut *const T, count: *mut usize) -> Result<Self> {
        let out = Self { start: Out(start), count: Out(count) };
        if count.is_null() && !start.is_null() { Err(null("count")) } else { Ok(out) }
    }

    pub fn need(&self) -> Result<()> {
        self.count.need()
    }

    pub fn set(self, make: impl FnOnce(&mut Arena) -> List<T>) {
        let mut arena = Arena::default();
        let List { start, count } = make(&mut arena);
        self.count.set(|_| count);
        self.start.set(|given| {
            *given = arena;
            start
        });
    }
}
