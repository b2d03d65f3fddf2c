//! The surface as data, for `lib/bind.js`. A type is the name of a codec in `lib/codecs.js`, or a list of that and its
//! arguments.

use sinew_describe::{ClassKind, Function, Param, Surface, Type, camel_case};

use crate::{is_count, join, split_params};

pub fn write(surface: &Surface) -> String {
    let (mut calls, mut frees) = (0.., surface.functions().count()..);
    let classes = join(&surface.classes, ",\n", |class| {
        let functions = join(class.functions.iter().zip(&mut calls), ",\n", |(it, index)| function(it, index));
        let extra = match class.kind() {
            ClassKind::Object => format!("free: {}, ", frees.next().expect("the range is endless")),
            ClassKind::Piece => format!("whole: {}, ", codec(&class.receiver[1].ty)),
            _ => String::new(),
        };
        format!("{}: {{ kind: \"{:?}\", {extra}functions: [\n{functions}] }}", class.name, class.kind())
    });
    let records = join(&surface.records, ",\n", |record| {
        let fields = join(&record.fields, ", ", |field| {
            format!("[{:?}, {}, {}]", camel_case(&field.name), codec(&field.ty), field.required)
        });
        format!("{}: [{fields}]", record.name)
    });
    let choices = join(&surface.choices, ",\n", |choice| {
        format!("{}: [{}]", choice.name, join(&choice.variants, ", ", |it| format!("{:?}", camel_case(&it.name))))
    });
    let names = join(&surface.classes, ", ", |class| class.name.clone());
    format!(
        "const classes = {{\n{classes}}};\nconst records = {{\n{records}}};\nconst choices = {{\n{choices}}};
const handles = {:?};\nexport const {{ {names} }} = bind(machine, {{ classes, records, choices, handles }});\n",
        handle_classes(),
    )
}

/// `sinew_surface::HANDLE_CLASSES`, which a build script can't use without compiling the engine once more.
fn handle_classes() -> Vec<&'static str> {
    let source = include_str!("../../surface/src/values.rs");
    let list = source.split_once("const HANDLE_CLASSES").and_then(|(_, rest)| rest.split_once("];"));
    list.expect("the surface lists the classes of handles").0.split('"').skip(1).step_by(2).collect()
}

fn function(function: &Function, index: usize) -> String {
    let param = |it: &Param| format!("[{:?}, {}]", camel_case(&it.name), codec(&it.ty));
    let (placed, named) = split_params(function);
    let named = (!named.is_empty()).then(|| format!("[\"options\", [\"named\", {}]]", join(named, ", ", param)));
    let params = join(placed.iter().map(param).chain(named), ", ", |it| it);
    let result = if is_count(function) { "\"count\"".into() } else { codec(&function.result) };
    format!("[{index}, \"{:?}\", {:?}, [{params}], {result}]", function.role, camel_case(&function.name))
}

fn codec(ty: &Type) -> String {
    match ty {
        Type::Unit | Type::Bool | Type::String | Type::Vec2 | Type::Tie => format!("\"{ty:?}\"").to_lowercase(),
        Type::Number(number) => format!("{:?}", number.rust()),
        Type::Handle(name) => format!("[\"handle\", {name:?}]"),
        Type::Choice(name) => format!("[\"choice\", {name:?}]"),
        Type::Record(name) => format!("[\"record\", {name:?}]"),
        Type::Object(name) => format!("[\"object\", {name:?}]"),
        Type::Option(inner) => format!("[\"option\", {}]", codec(inner)),
        Type::List(inner) => format!("[\"list\", {}]", codec(inner)),
        Type::Fixed(inner, count) => format!("[\"fixed\", {}, {count}]", codec(inner)),
        Type::Array(sinew_describe::Number::U8, _) => "\"bytes\"".into(),
        Type::Array(number, width) => format!("[\"array\", {:?}, {width}]", number.rust()),
        Type::Callback { params, result } => {
            format!("[\"callback\", [{}], {}]", join(params, ", ", codec), codec(result))
        }
    }
}
