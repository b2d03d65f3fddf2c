//! The memory of one result, which one call to `sinew_free` releases however deeply it nests.

use std::ffi::{c_char, c_void};
use std::mem::{MaybeUninit, forget};
use std::ptr;

use crate::values::List;

/// A unit of a block, with the alignment of anything in the header.
type Word = MaybeUninit<u64>;

/// What the words before a block's items hold.
#[derive(Clone, Copy)]
struct Head {
    /// The items of the block that was made before it, or null.
    previous: *const c_void,
    words: usize,
}

const HEAD_WORDS: usize = size_of::<Head>().div_ceil(size_of::<Word>());

/// A chain of blocks. A value is made after all that it points to, so the outermost is the start of the chain.
#[derive(Default)]
pub struct Arena {
    latest: *const c_void,
}

impl Arena {
    pub fn list<T: Copy>(&mut self, items: &[T]) -> List<T> {
        const { assert!(align_of::<T>() <= align_of::<Word>()) };
        if items.is_empty() {
            return List { start: ptr::null(), count: 0 };
        }
        let words = HEAD_WORDS + size_of_val(items).div_ceil(size_of::<Word>());
        let block = Box::into_raw(Box::<[u64]>::new_uninit_slice(words)).cast::<Word>();
        // SAFETY: the block has room and alignment for a head and the items.
        unsafe {
            block.cast::<Head>().write(Head { previous: self.latest, words });
            let start = block.add(HEAD_WORDS).cast::<T>();
            start.copy_from_nonoverlapping(items.as_ptr(), items.len());
            self.latest = start.cast();
            List { start, count: items.len() }
        }
    }

    pub fn text(&mut self, text: &str) -> *const c_char {
        self.list(&[text.as_bytes(), &[0]].concat()).start.cast()
    }

    /// Leaves its blocks to the game.
    pub fn give(self) {
        forget(self);
    }
}

impl Drop for Arena {
    fn drop(&mut self) {
        while !self.latest.is_null() {
            // SAFETY: `list` has made each block of the chain, and only this owns them.
            unsafe {
                let block = self.latest.cast::<Word>().sub(HEAD_WORDS).cast_mut();
                let Head { previous, words } = block.cast::<Head>().read();
                drop(Box::from_raw(ptr::slice_from_raw_parts_mut(block, words)));
                self.latest = previous;
            }
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sinew_free(result: *const c_void) {
    drop(Arena { latest: result });
}
