//! The Rust that converts arguments, calls the surface, and converts the result.

use sinew_describe::{Class, ClassKind, Field, Function, Number, Param, Record, Role, Type, pascal_case, snake_case};

use crate::Generator;
use crate::spelling::{dtype, joined, name, native_name};

/// What takes long enough to let other threads run. Getting the GIL back can cost more than any other call does.
const DETACHED: [&str; 6] =
    ["world_step", "world_advance", "world_to_png", "scene_open", "level_open", "level_from_bytes"];

impl Generator {
    pub fn glue(&self) -> String {
        let mut code = String::from(
            "use pyo3::prelude::*;
            use sinew_surface::{self as surface, Choice as _, Handle as _};
            use crate::call::{Call, Made, import};
            use crate::given::Given;
            pub const FUNCTIONS: &[(&std::ffi::CStr, for<'py> fn(&Call<'py>) -> Made<'py>)] = &[\n",
        );
        let names: Vec<_> = self.surface.functions().map(|(class, it)| native_name(class, it)).collect();
        assert!(DETACHED.iter().all(|it| names.iter().any(|name| name == it)), "a detached function is gone");
        code.extend(names.iter().map(|name| format!("(c\"{name}\", {name}),\n")));
        code += "];\n";
        code.extend(self.surface.functions().map(|(class, function)| self.entry_point(class, function)));
        code.extend(self.going_in.iter().map(|name| self.record_taker(self.surface.record(name))));
        code.extend(self.going_out.iter().map(|name| self.record_maker(self.surface.record(name))));
        code
    }

    fn entry_point(&self, class: &Class, function: &Function) -> String {
        let (title, mut code, mut arguments) = (native_name(class, function), String::new(), Vec::new());
        let mut receiver = if function.role == Role::Static { &[] } else { &class.receiver[..] };
        if !receiver.is_empty() && class.kind() != ClassKind::Object {
            code += "let world = call.world()?.object::<surface::World>()?;\n";
            arguments.push("&world".into());
            receiver = &receiver[1..];
        }
        let keywords = self.keywords(function).map(|at| at + receiver.len());
        for (at, param) in receiver.iter().chain(&function.params).enumerate() {
            let shown = if keywords == Some(at) { String::new() } else { name(&param.name) };
            code += &format!("let it = call.argument({at}, {shown:?})?; let mut a{at} = {};\n", argument(param));
            arguments.push(match &param.ty {
                Type::Object(_) => format!("&a{at}"),
                Type::Callback { .. } => format!("&mut a{at}"),
                Type::Option(inner) if matches!(**inner, Type::Callback { .. }) => {
                    format!("a{at}.as_mut().map(|it| it as _)")
                }
                _ => format!("a{at}"),
            });
        }
        let work = format!("(|| {}({}))", function.path, joined(arguments));
        let run = match DETACHED.contains(&title.as_str()) {
            // The arguments are Rust's by now, and callbacks go through `call_back`.
            true => format!("unsafe {{ call.run_detached{work} }}"),
            false => format!("call.run{work}"),
        };
        let (result, make) = (if function.result == Type::Unit { "()" } else { "it" }, make(&function.result));
        format!("fn {title}<'py>(call: &Call<'py>) -> Made<'py> {{\n{code}let {result} = {run}?;\n{make}\n}}\n")
    }

    fn record_taker(&self, record: &Record) -> String {
        let title = &record.name;
        let keys: Vec<_> = record.fields.iter().map(|field| name(&field.name)).collect();
        let class = self.going_out.get(title);
        let (mut required, mut optional) = (Vec::new(), String::new());
        for (at, field) in record.fields.iter().enumerate() {
            let (ident, take) = (field.ident(), take(&field.ty));
            match field.required {
                true => required.push(format!("{{ let it = fields.required({at})?; {take}? }}")),
                false => {
                    optional += &format!("if let Some(it) = fields.optional({at}) {{ record.{ident} = {take}?; }}\n")
                }
            }
        }
        format!(
            "fn take_{}(it: Given<'_, '_>) -> PyResult<surface::{title}> {{
                let fields = it.fields(&{keys:?}, {class:?})?;
                let mut record = surface::{title}::new({});
                {optional} Ok(record)
            }}\n",
            snake_case(title),
            joined(required),
        )
    }

    fn record_maker(&self, record: &Record) -> String {
        let instance = |class: &str, wanted: &dyn Fn(&Field) -> bool| {
            let field = |it: &Field| format!("{{ let it = record.{}; {}? }}", it.ident(), make(&it.ty));
            let fields = joined(record.fields.iter().filter(|it| wanted(it)).map(field));
            format!("call.record(import!(call.py, \"sinew2d\", {class:?}), &[{fields}])")
        };
        let body = match self.kinds(record) {
            None => instance(&record.name, &|_| true),
            Some(kinds) => {
                let (tag, mut arms) = (&record.fields[0], String::new());
                for (class, variant) in kinds {
                    let made = instance(&class, &|field| variant.fields.contains(&field.name));
                    arms += &format!("{}::{} => {made},\n", tag.ty.rust(), pascal_case(&variant.name));
                }
                format!("match record.{} {{ {arms} }}", tag.ident())
            }
        };
        let (title, ty) = (snake_case(&record.name), &record.name);
        format!("fn make_{title}<'py>(call: &Call<'py>, record: surface::{ty}) -> Made<'py> {{ {body} }}\n")
    }
}

/// An expression that converts the argument `it`, and returns if it can't.
fn argument(param: &Param) -> String {
    let closure = |params: &[Type], result: &Type| {
        let typed = joined(params.iter().enumerate().map(|(at, ty)| format!("p{at}: {}", ty.rust())));
        let made = params.iter().enumerate().map(|(at, ty)| format!("{{ let it = p{at}; {}? }},", make(ty)));
        let called = format!("function.call1(({}))", made.collect::<String>());
        let answer = match result {
            Type::Unit => format!("{called}.map(drop)"),
            Type::Bool => format!("{called}?.is_truthy()"),
            _ => format!(
                "let answer = {called}?; let it = Given::new(call, &answer, \"{}()\"); {}",
                param.name,
                take(result)
            ),
        };
        format!("it.callable().map(|function| move |{typed}| call.call_back(|| {{ {answer} }}))")
    };
    match &param.ty {
        Type::Callback { params, result } => closure(params, result) + "?",
        Type::Option(inner) if let Type::Callback { params, result } = &**inner => {
            format!("it.option(|it| {})?", closure(params, result))
        }
        ty => take(ty) + "?",
    }
}

/// An expression that converts the `Given` named `it` to a `PyResult`.
fn take(ty: &Type) -> String {
    match ty {
        Type::Bool => "it.bool()".into(),
        Type::Number(Number::F32) => "it.float().map(|it| it as f32)".into(),
        Type::Number(Number::F64) => "it.float()".into(),
        Type::Number(number) => format!("it.integer({0}::MIN, {0}::MAX)", number.rust()),
        Type::String => "it.text().map(String::from)".into(),
        Type::Vec2 => "it.vec2()".into(),
        Type::Handle(class) => format!("it.handle::<{}>({class:?})", ty.rust()),
        Type::Tie => "it.tie()".into(),
        Type::Choice(_) => "it.choice()".into(),
        Type::Record(name) => format!("take_{}(it)", snake_case(name)),
        Type::Object(_) => format!("it.object::<{}>()", ty.rust()),
        Type::Option(inner) => format!("it.option(|it| {})", take(inner)),
        Type::List(inner) => format!("it.list(|it| {})", take(inner)),
        Type::Fixed(inner, _) => format!("it.fixed(|it| {})", take(inner)),
        Type::Array(Number::U8, 1) => "it.bytes()".into(),
        Type::Array(number, 2..) => format!("it.array({:?})", dtype(*number)),
        Type::Unit | Type::Array(..) | Type::Callback { .. } => panic!("{ty:?} can't come from Python yet"),
    }
}

/// An expression that converts the value named `it` to a `Made`.
fn make(ty: &Type) -> String {
    match ty {
        Type::Unit => "call.none()".into(),
        Type::Bool | Type::Number(_) | Type::String => "call.plain(it)".into(),
        Type::Vec2 => "call.vec2(it)".into(),
        Type::Handle(_) | Type::Tie => "call.handle(it.bits())".into(),
        Type::Choice(_) => "call.plain(it.name())".into(),
        Type::Record(name) => format!("make_{}(call, it)", snake_case(name)),
        Type::Object(class) => format!("call.object(import!(call.py, \"sinew2d\", {class:?}), Box::new(it))"),
        Type::Option(inner) => format!("call.option(it, |it| {})", make(inner)),
        Type::List(inner) => format!("call.list(it, |it| {})", make(inner)),
        Type::Fixed(inner, _) => format!("call.tuple(it, |it| {})", make(inner)),
        Type::Array(Number::U8, 1) => "call.bytes(&it)".into(),
        Type::Array(number, 1) => format!("call.array(&it, 1, {:?})", dtype(*number)),
        Type::Array(number, width) => format!("call.array(it.as_flattened(), {width}, {:?})", dtype(*number)),
        Type::Callback { .. } => panic!("no callback comes out"),
    }
}
