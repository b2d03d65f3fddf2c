//! `sinew2d._native`: the surface as flat functions, which the generated Python classes call.

mod call;
mod given;
mod objects;

use pyo3::prelude::*;
use pyo3::types::PyCFunction;
use sinew_surface::{ColliderId, Handle, Thing};

use crate::call::{Call, Made};

#[allow(unused_mut, clippy::redundant_closure, clippy::needless_question_mark, reason = "it is written by rule")]
mod glue {
    include!(concat!(env!("OUT_DIR"), "/glue.rs"));
}

fn handle_of_bits<'py>(call: &Call<'py>) -> Made<'py> {
    let bits = call.argument(1, "handle")?.integer(u64::MIN, u64::MAX)?;
    call.run(|| ColliderId::of_bits(bits, "handle").map(drop).or_else(|_| Thing::of_bits(bits, "handle").map(drop)))?;
    call.handle(bits)
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("OPTIMISED", !cfg!(debug_assertions))?;
    module.add_class::<objects::Object>()?;
    module.add_class::<objects::Handle>()?;
    for &(name, body) in glue::FUNCTIONS.iter().chain([&(c"handle_of_bits", handle_of_bits as _)]) {
        let function = PyCFunction::new_closure(module.py(), Some(name), None, move |arguments, _| {
            body(&Call::new(arguments)).map(Bound::unbind)
        })?;
        module.add(name.to_string_lossy(), function)?;
    }
    Ok(())
}
