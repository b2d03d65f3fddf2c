//! What the game holds by pointer.

use parking_lot::{ReentrantMutex, ReentrantMutexGuard};
use sinew_surface::{Error, ErrorKind, Result};

use crate::values::null;

/// The lock is re-entrant since a callback may use the object that calls it.
pub struct Object<T>(ReentrantMutex<T>);

impl<T: Send> Object<T> {
    pub fn give(value: T) -> *const Self {
        Box::into_raw(Box::new(Self(ReentrantMutex::new(value))))
    }

    pub unsafe fn lock<'a>(at: *const Self, name: &str) -> Result<ReentrantMutexGuard<'a, T>> {
        unsafe { at.as_ref() }.map(|object| object.0.lock()).ok_or_else(|| null(name))
    }

    pub unsafe fn free(at: *mut Self) -> Result<()> {
        let Some(object) = (unsafe { at.as_ref() }) else { return Ok(()) };
        if object.0.is_locked() {
            return Err(Error::new(ErrorKind::Busy, "it can't be freed during a call on it"));
        }
        drop(unsafe { Box::from_raw(at) });
        Ok(())
    }
}
