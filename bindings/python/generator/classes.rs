//! Python for the classes. Each method is one call of `_native`, and carries the signature and the documentation.

use sinew_describe::{Class, ClassKind, Function, Role, Type};

use crate::Generator;
use crate::records::entry;
use crate::spelling::{docstring, exact, indented, joined, name, native_name};

const NATIVE_CLASSES: &str = r#"from typing import Final, Literal, Self

import numpy as np
from numpy.typing import NDArray

from ._api import *
from ._values import Vec2
from ._world import World

VERSION: Final[str]
OPTIMISED: Final[bool]

class Object:
    def _adopt(self, other: Object) -> None: ...

class Handle:
    def __new__(cls, world: World, bits: int) -> Self: ...
    @property
    def world(self) -> World:
        """The world that it is in."""
    @property
    def bits(self) -> int:
        """Its number, which is the same in each copy of the world and in every language."""

def handle_of_bits(world: World, bits: int) -> Handle: ...
"#;

impl Generator {
    pub fn native_stub(&self) -> String {
        let line = |(class, it): (_, &Function)| {
            format!("def {}(*args: object) -> {}: ...\n", native_name(class, it), exact(&it.result))
        };
        NATIVE_CLASSES.to_owned() + &self.surface.functions().map(line).collect::<String>()
    }

    pub fn classes(&self) -> String {
        let mut classes: Vec<_> = self.surface.classes.iter().filter(|it| it.kind() != ClassKind::Namespace).collect();
        classes.sort_by_key(|class| class.name != "Thing");
        classes.into_iter().map(|class| self.class(class)).collect()
    }

    fn class(&self, class: &Class) -> String {
        let (title, mut body) = (&class.name, docstring(&class.doc));
        let head = match (class.kind(), title.as_str()) {
            // `_world.py` adds Python's protocols.
            (_, "World") => "class _WorldMethods(_native.Object)".into(),
            (ClassKind::Object, _) => format!("class {title}(_native.Object)"),
            (_, "Thing" | "Collider") => format!("class {title}(_native.Handle)"),
            (ClassKind::Handle, _) => format!("class {title}(Thing)"),
            _ => format!("class {title}(Piece[{}])", exact(&class.receiver[1].ty)),
        };
        // With no `__dict__`, setting a misspelt property is an error.
        body += "\n__slots__ = ()\n";
        if class.kind() == ClassKind::Object && class.functions.iter().all(|it| it.name != "new") {
            body += &format!("\ndef __init__(self) -> None:\n    raise TypeError(\"only Sinew makes a {title}\")\n");
        }
        for function in class.functions.iter().filter(|it| it.role != Role::Setter) {
            body += &self.function(class, function);
            if function.role == Role::Getter {
                body.extend(class.setter(function).map(|setter| self.function(class, setter)));
            }
        }
        body.extend(self.surface.classes.iter().find(|it| it.name == format!("{title}Piece")).map(pieces));
        format!("\n\n{head}:\n{}", indented(&body))
    }

    pub fn function(&self, class: &Class, function: &Function) -> String {
        let (mut params, mut arguments, mut doc) = self.signature(function);
        let is_constructor = function.role == Role::Static && function.name == "new";
        if function.role != Role::Static || is_constructor {
            params.insert(0, "self".into());
        }
        if function.role != Role::Static {
            arguments
                .insert(0, if class.kind() == ClassKind::Piece { "self.whole, self.index" } else { "self" }.into());
        }
        let (params, call) =
            (joined(params), format!("_native.{}({})", native_name(class, function), joined(arguments)));
        let (mut title, mut result) = (name(&function.name), exact(&function.result));
        let mut body = if function.result == Type::Unit { call.clone() } else { format!("return {call}") };
        let decorator = match function.role {
            Role::Static if is_constructor => {
                (title, result, body) = ("__init__".into(), "None".into(), format!("self._adopt({call})"));
                String::new()
            }
            Role::Static if class.kind() != ClassKind::Namespace => "@staticmethod\n".into(),
            Role::Static | Role::Method => String::new(),
            Role::Getter => {
                // `help` shows only the getter's.
                doc.extend(class.setter(function).map(|setter| format!("\n\nWhen set: {}", setter.doc)));
                "@property\n".into()
            }
            Role::Setter => {
                title = name(&function.name["set_".len()..]);
                format!("@{title}.setter\n")
            }
        };
        format!("\n{decorator}def {title}({params}) -> {result}:\n{}", indented(&(docstring(&doc) + &body)))
    }

    /// Its parameters, what it passes on, and its documentation.
    fn signature(&self, function: &Function) -> (Vec<String>, Vec<String>, String) {
        let (mut params, mut arguments, mut doc) = (Vec::new(), Vec::new(), function.doc.clone());
        let keywords = self.keywords(function);
        for (at, param) in function.params.iter().enumerate() {
            let (title, ty) = (name(&param.name), self.accepted(&param.ty));
            let is_trailing = function.params[at..].iter().all(|it| matches!(it.ty, Type::Option(_)));
            let (param, argument) = match &param.ty {
                Type::Record(record) if keywords == Some(at) => {
                    let fields = &self.surface.record(record).fields;
                    let of_kind = |required| fields.iter().filter(move |it| it.required == required);
                    let spelt = |required| of_kind(required).map(|it| self.field_param(it));
                    let star = of_kind(false).next().map(|_| "*".into());
                    let entries: String = fields.iter().map(|it| entry(&name(&it.name), &it.doc)).collect();
                    doc += &format!("\n\nArgs:\n{}", indented(&entries));
                    let items = joined(fields.iter().map(|it| format!("\"{0}\": {0}", name(&it.name))));
                    (joined(spelt(true).chain(star).chain(spelt(false))), format!("{{{items}}}"))
                }
                Type::Record(_) if keywords.is_some_and(|keywords| keywords < at) => {
                    (format!("{title}: {ty} | None = None"), format!("{{}} if {title} is None else {title}"))
                }
                Type::Option(_) if function.role != Role::Setter && is_trailing => {
                    (format!("{title}: {ty} = None"), title)
                }
                Type::String if title == "path" => ("path: str | os.PathLike[str]".into(), "os.fspath(path)".into()),
                _ => (format!("{title}: {ty}"), title),
            };
            params.push(param);
            arguments.push(argument);
        }
        (params, arguments, doc)
    }
}

/// How a thing gives its pieces.
fn pieces(piece: &Class) -> String {
    let piece = &piece.name;
    format!(
        r#"
@property
def pieces(self) -> list[{piece}]:
    """Its pieces. Ask anew after a cut or a tear, which numbers them anew."""
    return [{piece}(self, index) for index in range(self.piece_count)]

def piece(self, index: int) -> {piece}:
    """One of its pieces. As in a list, -1 is the last."""
    return {piece}(self, range(self.piece_count)[index])

def nearest_piece(self, point: VecLike) -> {piece}:
    """The piece that is nearest to a point."""
    return {piece}(self, self.nearest_piece_index(point))
"#
    )
}
