//! The WebAssembly module behind the JavaScript package. `lib/machine.js` is the other side of it.
//!
//! All values cross on one [tape](tape) of 32-bit words, and all calls go through [`call`]. That keeps the module small,
//! and makes a call one crossing however many keys its arguments have.

mod tape;

use sinew_surface::{self as surface, Error, ErrorKind, Result};
use tape::{Give, Take, take};

include!(concat!(env!("OUT_DIR"), "/glue.rs"));

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Calls the game's function with what is on the tape, and leaves its answer there. It is false if that threw.
    safe fn call_back(callback: u32) -> bool;
    /// Takes the message on the tape, for the trap that follows.
    safe fn note_panic();
}

/// Makes panics tell their cause.
#[unsafe(no_mangle)]
pub extern "C" fn start() {
    std::panic::set_hook(Box::new(|panic| {
        tape::replace(panic.to_string());
        note_panic();
    }));
}

/// Calls a function with the arguments on the tape. It gives 0 and leaves the result there, or else the number of an
/// `ErrorKind` and the message.
#[unsafe(no_mangle)]
pub extern "C" fn call(function: usize) -> u32 {
    FUNCTIONS[function]().map_or_else(refuse, |()| 0)
}

fn refuse(error: Error) -> u32 {
    tape::replace(error.message);
    error.kind as u32
}

#[inline(never)]
fn answer(result: Result<impl Give>) -> Result<()> {
    result.map(tape::replace)
}

/// A function of the game's, by its number.
#[derive(Clone, Copy)]
struct Callback(u32);

impl Take for Callback {
    fn take() -> Self {
        Self(take())
    }
}

impl Callback {
    fn call<T: Take>(self, arguments: impl Give) -> Result<T> {
        tape::replace(arguments);
        call_back(self.0).then(take).ok_or_else(|| Error::new(ErrorKind::Callback, "a callback has thrown"))
    }
}
