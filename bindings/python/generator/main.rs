//! Writes the Rust glue and the typed Python into `OUT_DIR`, from where maturin puts the Python into the wheel.

mod classes;
mod glue;
mod records;
mod spelling;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{env, fs, io};

use sinew_describe::{ClassKind, Direction, Function, Record, Surface, Type, Variant, pascal_case, snake_case};

const IMPORTS: &str = "
from __future__ import annotations

import dataclasses
import math
import os
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, Required, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._values import Piece, Vec2, VecLike, as_vec2

if TYPE_CHECKING:
    from ._world import World
";

/// The surface, and what both sides have to agree on.
struct Generator {
    surface: Surface,
    going_in: BTreeSet<String>,
    going_out: BTreeSet<String>,
}

impl Generator {
    /// The index of the argument whose fields are keyword arguments: the definition, or else the last of its kind,
    /// if nothing after it has to be given.
    fn keywords(&self, function: &Function) -> Option<usize> {
        let params = &function.params;
        let only_goes_in = |ty: &Type| matches!(ty, Type::Record(name) if !self.going_out.contains(name));
        let definition = params.iter().position(|it| it.name == "def");
        let at = definition.or_else(|| params.iter().rposition(|it| only_goes_in(&it.ty)))?;
        params[at + 1..].iter().all(|it| matches!(it.ty, Type::Option(_)) || only_goes_in(&it.ty)).then_some(at)
    }

    /// For a record such as `Event`, the name of a class for each kind, with the kind.
    fn kinds(&self, record: &Record) -> Option<Vec<(String, &Variant)>> {
        let Type::Choice(choice) = &record.fields[0].ty else { return None };
        let variants = &self.surface.choice(choice).variants;
        let kinds = variants.iter().map(|variant| (pascal_case(&variant.name) + &record.name, variant));
        variants.iter().any(|variant| !variant.fields.is_empty()).then(|| kinds.collect())
    }
}

fn main() -> io::Result<()> {
    let surface = Surface::read_in_build();
    let [going_in, going_out] = [Direction::In, Direction::Out].map(|way| surface.records_going(way));
    let generator = Generator { surface, going_in, going_out };
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));

    fs::write(folder.join("glue.rs"), generator.glue())?;
    let code = generator.records() + &generator.classes();
    let names = spelling::public_names(&code);
    let api = format!("\"\"\"Generated from the surface.\"\"\"\n{IMPORTS}\n__all__ = {names:?}\n{code}");
    fs::write(folder.join("_api.py"), api)?;
    fs::write(folder.join("_native.pyi"), generator.native_stub())?;
    for class in generator.surface.classes.iter().filter(|class| class.kind() == ClassKind::Namespace) {
        let functions: String = class.functions.iter().map(|it| generator.function(class, it)).collect();
        let (doc, names) = (spelling::docstring(&class.doc), spelling::public_names(&functions));
        let module = format!("{doc}{IMPORTS}from ._api import *\n\n__all__ = {names:?}\n{functions}");
        fs::write(folder.join(snake_case(&class.name) + ".py"), module)?;
    }
    Ok(())
}
