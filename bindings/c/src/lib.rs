//! The Sinew physics engine for C. `generator/` writes the header and the exported functions, which call what is here.
//!
//! Every `unsafe` function here asks the same of its caller: a pointer is null, or points to what the header says.

#[cfg(panic = "abort")]
compile_error!("a panic must unwind, so that it can become an error");

mod arena;
mod definition;
mod object;
mod output;
mod status;
mod values;

#[allow(clippy::all, unused, unsafe_op_in_unsafe_fn, reason = "generated code is plain, not pretty")]
mod glue {
    use std::ffi::{c_char, c_void};
    use std::mem::{offset_of, zeroed};

    use sinew_surface::{self as surface, Result};

    use crate::arena::Arena;
    use crate::definition::{Definition, Unset, needed};
    use crate::object::Object;
    use crate::output::{ListOut, Out};
    use crate::status::{Status, call};
    use crate::values::{self, List, Plain, Vec2};

    include!(concat!(env!("OUT_DIR"), "/glue.rs"));
}

#[unsafe(no_mangle)]
extern "C" fn sinew_version() -> *const std::ffi::c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
