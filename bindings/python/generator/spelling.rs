//! How Python spells names, types, defaults and documentation.

use sinew_describe::{Class, Field, Function, Number, Type, snake_case};

use crate::Generator;

pub fn name(name: &str) -> String {
    let is_keyword = ["and", "class", "def", "from", "global", "in", "is", "lambda", "not", "or", "pass", "with"];
    format!("{name}{}", if is_keyword.contains(&name) { "_" } else { "" })
}

/// Its name in `_native`.
pub fn native_name(class: &Class, function: &Function) -> String {
    format!("{}_{}", snake_case(&class.name), function.name)
}

pub fn dtype(number: Number) -> String {
    number.rust().replace('i', "int").replace('u', "uint").replace('f', "float")
}

pub fn joined(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}

pub fn indented(code: &str) -> String {
    code.lines().map(|line| if line.is_empty() { "\n".into() } else { format!("    {line}\n") }).collect()
}

pub fn docstring(doc: &str) -> String {
    let end = if doc.contains('\n') { "\n" } else { "" };
    format!("\"\"\"{}{end}\"\"\"\n", doc.trim_end().replace('\\', "\\\\").replace('"', "\\\""))
}

/// The classes, functions and aliases at the top level of some code.
pub fn public_names(code: &str) -> Vec<&str> {
    fn defined(line: &str) -> Option<&str> {
        let alias = line.contains(": TypeAlias").then_some(line);
        line.strip_prefix("class ").or(line.strip_prefix("def ")).or(alias)?.split(['(', ':']).next()
    }
    code.lines().filter_map(defined).filter(|name| !name.starts_with('_')).collect()
}

pub fn default(field: &Field) -> String {
    let Some(rust) = field.default.as_deref() else {
        return if matches!(field.ty, Type::List(_)) { "()" } else { "None" }.into();
    };
    match (rust, &field.ty) {
        ("true", _) => "True".into(),
        ("false", _) => "False".into(),
        ("u32::MAX", _) => "0xFFFF_FFFF".into(),
        ("f32::INFINITY", _) => "math.inf".into(),
        ("Vec2::ZERO", _) => "(0.0, 0.0)".into(),
        (_, Type::Choice(choice)) => format!("{:?}", snake_case(&rust[choice.len() + 2..])),
        _ if rust.parse::<f64>().is_ok() => rust.into(),
        _ => panic!("the default {rust} of `{}` has no spelling in Python yet", field.name),
    }
}

/// The type of what comes out.
pub fn exact(ty: &Type) -> String {
    match ty {
        Type::Unit => "None".into(),
        Type::Bool => "bool".into(),
        Type::Number(Number::F32 | Number::F64) => "float".into(),
        Type::Number(_) => "int".into(),
        Type::String => "str".into(),
        Type::Vec2 => "Vec2".into(),
        Type::Tie => "Thing | Literal[\"world\"]".into(),
        Type::Handle(name) | Type::Choice(name) | Type::Record(name) | Type::Object(name) => name.clone(),
        Type::Option(inner) => format!("{} | None", exact(inner)),
        Type::List(inner) => format!("list[{}]", exact(inner)),
        Type::Fixed(inner, count) => format!("tuple[{}]", joined(vec![exact(inner); *count])),
        Type::Array(Number::U8, 1) => "bytes".into(),
        Type::Array(number, _) => format!("NDArray[np.{}]", dtype(*number)),
        Type::Callback { .. } => panic!("no callback comes out"),
    }
}

impl Generator {
    /// The type of what may go in.
    pub fn accepted(&self, ty: &Type) -> String {
        match ty {
            Type::Vec2 => "VecLike".into(),
            Type::Tie => format!("World | {}", exact(ty)),
            Type::Record(name) if self.going_out.contains(name) => format!("{name} | {name}Dict"),
            Type::Option(inner) => format!("{} | None", self.accepted(inner)),
            Type::List(inner) => format!("Iterable[{}]", self.accepted(inner)),
            Type::Fixed(inner, _) => format!("Sequence[{}]", self.accepted(inner)),
            Type::Array(Number::U8, 1) => "bytes | bytearray | memoryview".into(),
            Type::Array(..) => "ArrayLike".into(),
            Type::Callback { params, result } => {
                let is_anything = matches!(**result, Type::Unit | Type::Bool);
                let result = if is_anything { "object".into() } else { self.accepted(result) };
                format!("Callable[[{}], {result}]", joined(params.iter().map(exact)))
            }
            _ => exact(ty),
        }
    }

    /// A field as a parameter.
    pub fn field_param(&self, field: &Field) -> String {
        let default = if field.required { String::new() } else { format!(" = {}", default(field)) };
        format!("{}: {}{default}", name(&field.name), self.accepted(&field.ty))
    }
}
