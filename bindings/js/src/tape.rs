//! Values as 32-bit words. `lib/codecs.js` reads and writes the same forms, and has checked all that arrives here.
//!
//! | Value | Words |
//! | --- | --- |
//! | a number, a flag, a choice, an object | 1, or 2 for 64 bits and for a handle |
//! | an option | a flag, then the value if there is one |
//! | a list | its length, then its items |
//! | bytes, text | their number, then four to a word |
//! | a record going in | its required fields; then the number of each other, from 1, and its value; then 0 |
//! | a record coming out | all its fields |
//!
//! Arguments are all taken before a call, and its result is given after it, so a callback is free to use the tape.

use std::cell::RefCell;

use sinew_surface::Vec2;

struct Tape {
    words: Vec<u32>,
    taken: usize,
}

thread_local! {
    static TAPE: RefCell<Tape> = const { RefCell::new(Tape { words: Vec::new(), taken: 0 }) };
}

/// Makes the tape so long, for JavaScript to fill, and tells where it is.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u32 {
    TAPE.with_borrow_mut(|tape| {
        tape.words.resize(length, 0);
        tape.taken = 0;
        tape.words.as_mut_ptr()
    })
}

/// Where the tape is, for JavaScript to read.
#[unsafe(no_mangle)]
pub extern "C" fn tape() -> *const u32 {
    TAPE.with_borrow(|tape| tape.words.as_ptr())
}

/// The next value on the tape.
#[inline(never)]
pub fn take<T: Take>() -> T {
    T::take()
}

/// Leaves nothing but this on the tape.
pub fn replace(value: impl Give) {
    reserve(0);
    value.give();
}

/// What comes from JavaScript.
pub trait Take: Sized {
    fn take() -> Self;
}

/// What goes to JavaScript.
pub trait Give {
    fn give(self);
}

impl Take for u32 {
    fn take() -> Self {
        TAPE.with_borrow_mut(|tape| {
            tape.taken += 1;
            tape.words[tape.taken - 1]
        })
    }
}

impl Give for u32 {
    #[inline(never)]
    fn give(self) {
        TAPE.with_borrow_mut(|tape| tape.words.push(self));
    }
}

/// Types that cross as another: each with the way in and the way out.
macro_rules! cross_as {
    ($($ty:ty: $other:ty, $from:expr, $to:expr;)*) => {$(
        impl Take for $ty {
            fn take() -> Self {
                $from(take::<$other>())
            }
        }

        impl Give for $ty {
            fn give(self) {
                <$other>::give($to(self));
            }
        }
    )*};
}
pub(crate) use cross_as;

cross_as! {
    bool: u32, |word| word != 0, u32::from;
    i32: u32, u32::cast_signed, i32::cast_unsigned;
    f32: u32, f32::from_bits, f32::to_bits;
    f64: u64, f64::from_bits, f64::to_bits;
    u64: [u32; 2], |[low, high]: [u32; 2]| u64::from(high) << 32 | u64::from(low), |it| [it as u32, (it >> 32) as u32];
    Vec2: [f32; 2], Vec2::from, |it: Vec2| [it.x, it.y];
    String: Vec<u8>, |bytes| String::from_utf8(bytes).expect("TextEncoder writes UTF-8"), String::into_bytes;
}

impl Take for () {
    fn take() {}
}

impl Give for () {
    fn give(self) {}
}

impl<T: Take> Take for Option<T> {
    fn take() -> Self {
        take::<bool>().then(take)
    }
}

impl<T: Give> Give for Option<T> {
    #[inline(never)]
    fn give(self) {
        self.is_some().give();
        if let Some(value) = self {
            value.give();
        }
    }
}

impl<T: Take, const N: usize> Take for [T; N] {
    fn take() -> Self {
        std::array::from_fn(|_| take())
    }
}

impl<T: Give, const N: usize> Give for [T; N] {
    fn give(self) {
        self.into_iter().for_each(T::give);
    }
}

impl<T: Take> Take for Vec<T> {
    fn take() -> Self {
        (0..take::<u32>()).map(|_| take()).collect()
    }
}

impl<T: Give> Give for Vec<T> {
    #[inline(never)]
    fn give(self) {
        (self.len() as u32).give();
        self.into_iter().for_each(T::give);
    }
}

impl Take for Vec<u8> {
    fn take() -> Self {
        let length = take::<u32>() as usize;
        let mut bytes = Vec::with_capacity(length + 3);
        (0..length.div_ceil(4)).for_each(|_| bytes.extend(take::<u32>().to_le_bytes()));
        bytes.truncate(length);
        bytes
    }
}

impl Give for Vec<u8> {
    fn give(mut self) {
        (self.len() as u32).give();
        self.resize(self.len().next_multiple_of(4), 0);
        self.as_chunks().0.iter().for_each(|&word| u32::from_le_bytes(word).give());
    }
}

/// What JavaScript owns, by its address. It frees each once, and never during a call.
macro_rules! objects {
    ($($ty:ty),*) => {$(
        impl Give for $ty {
            fn give(self) {
                (Box::into_raw(Box::new(self)).expose_provenance() as u32).give();
            }
        }

        impl Take for Box<$ty> {
            fn take() -> Self {
                // SAFETY: the address is from `give`, and is not used again.
                unsafe { Box::from_raw(std::ptr::with_exposed_provenance_mut(take::<u32>() as usize)) }
            }
        }

        impl Take for &$ty {
            fn take() -> Self {
                // SAFETY: the address is from `give`, and the reference lasts only for this call.
                unsafe { &*std::ptr::with_exposed_provenance(take::<u32>() as usize) }
            }
        }
    )*};
}
pub(crate) use objects;
