//! The Rust that takes arguments from the tape, calls the surface, and gives the result.

use sinew_describe::{Class, ClassKind, Direction, Function, Param, Record, Role, Surface, Type};

use crate::join;

/// `FUNCTIONS` has those of the surface in order, and then one that frees each class of objects.
pub fn write(surface: &Surface) -> String {
    let classes = |kind| surface.classes.iter().filter(move |class| class.kind() == kind);
    let objects: Vec<_> = classes(ClassKind::Object).map(|class| format!("surface::{}", class.name)).collect();
    let handles = classes(ClassKind::Handle).map(|class| Type::Handle(class.name.clone())).chain([Type::Tie]);
    let handles = join(handles, "\n", |ty| {
        format!("{}: u64, |bits| surface::Handle::of_bits(bits, \"\").unwrap(), surface::Handle::bits;", ty.rust())
    });
    let choices = join(&surface.choices, "\n", |choice| {
        let ty = format!("surface::{}", choice.name);
        format!("{ty}: u32, |index| <{ty} as surface::Choice>::ALL[index as usize], |it| it as u32;")
    });
    let records =
        |way, code: fn(&Record) -> String| join(surface.records_going(way), "\n", |it| code(surface.record(&it)));
    format!(
        "tape::objects!({});\ntape::cross_as! {{\n{handles}\n{choices}\n}}\n{}\n{}
        static FUNCTIONS: &[fn() -> Result<()>] = &[\n{}\n{}\n];\n",
        objects.join(", "),
        records(Direction::In, take_record),
        records(Direction::Out, give_record),
        join(surface.functions(), "\n", |(class, function)| call(class, function)),
        join(&objects, "\n", |ty| format!("|| {{ drop(take::<Box<{ty}>>()); Ok(()) }},")),
    )
}

fn take_record(record: &Record) -> String {
    let (required, optional): (Vec<_>, Vec<_>) = record.fields.iter().partition(|field| field.required);
    format!(
        "#[allow(unused_mut, clippy::all)] impl Take for surface::{} {{ fn take() -> Self {{
            let mut it = Self::new({});
            loop {{ match take::<u32>() {{ {} _ => return it }} }}
        }} }}",
        record.name,
        join(required, ", ", |_| "take()".into()),
        join(optional.iter().zip(1..), " ", |(field, number)| format!("{number} => it.{} = take(),", field.ident())),
    )
}

fn give_record(record: &Record) -> String {
    let fields = join(&record.fields, " ", |field| format!("self.{}.give();", field.ident()));
    format!("impl Give for surface::{} {{ fn give(self) {{ {fields} }} }}", record.name)
}

fn call(class: &Class, function: &Function) -> String {
    let receiver = if function.role == Role::Static { &[][..] } else { &class.receiver };
    format!("|| answer({}({})),", function.path, join(receiver.iter().chain(&function.params), ", ", argument))
}

fn argument(param: &Param) -> String {
    let closure = |params: &[Type]| {
        assert!(params.len() <= 1, "the callback `{}` needs `Give` for tuples", param.name);
        params.first().map_or("move || it.call(())".into(), |ty| format!("move |one: {}| it.call(one)", ty.rust()))
    };
    match &param.ty {
        Type::Callback { params, .. } => format!("&mut {{ let it = take::<Callback>(); {} }}", closure(params)),
        Type::Option(inner) if let Type::Callback { params, .. } = &**inner => {
            format!("take::<Option<Callback>>().map(|it| {}).as_mut().map(|it| it as _)", closure(params))
        }
        _ => "take()".into(),
    }
}
