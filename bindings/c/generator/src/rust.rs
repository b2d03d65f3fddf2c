//! The glue: a `repr(C)` struct for each record, and an exported function for each of the header's.
//!
//! What it calls is in the library's `src/`. In all that it writes, `arena` holds what a value points to.

use sinew_describe::{ClassKind, Type, snake_case};

use crate::form::Form;
use crate::interface::{Answer, Argument, Callback, Function, Interface, Kind, Member, Output, Struct};
use crate::{each, listed};

const EXPORT: &str = "#[unsafe(no_mangle)] unsafe extern \"C\" fn";

impl Interface {
    /// The Rust that the library includes.
    pub fn rust(&self) -> String {
        let free = |name: &str| {
            let function = format!("sinew_{}_free", snake_case(name));
            format!(
                "{EXPORT} {function}(it: *mut Object<surface::{name}>) -> Status {{ call({function:?}, &mut || Object::free(it)) }}\n"
            )
        };
        let parts = [
            each(&self.structs, |it| self.rust_struct(it)),
            each(self.of_kind(ClassKind::Object), |it| free(&it.name)),
            each(self.functions(), function),
        ];
        parts.concat()
    }

    fn rust_struct(&self, record: &Struct) -> String {
        let (name, layout) = (&record.name, self.layout(record));
        let mut members = each(&record.members, |Member { field, form, is_flagged }| {
            let flag = if *is_flagged { format!("has_{}: u8,", field.name) } else { String::new() };
            format!("{}: {}, {flag}", field.ident(), spell(form))
        });
        match record.kind {
            Kind::Plain => {}
            Kind::Definition => members.insert_str(0, "struct_size: u64,"),
            Kind::Report => members += &format!("reserved: [u8; {}],", layout.room),
        }
        let offset = |member: &Member| {
            let (.., at) = layout.members.iter().find(|it| it.0 == member.field.name).expect("it has been laid out");
            format!("assert!(offset_of!({name}, {}) == {at});", member.field.ident())
        };
        let mut code = format!(
            "#[repr(C)] #[derive(Clone, Copy)] struct {name} {{ {members} }}
            #[cfg(target_pointer_width = \"64\")] const _: () = {{ assert!(size_of::<{name}>() == {}); {} }};\n",
            layout.size,
            each(&record.members, offset)
        );
        match record.kind {
            Kind::Plain => code += &format!("impl Plain for {name} {{}}\n"),
            Kind::Definition => code += &definition(record),
            Kind::Report => {}
        }
        if record.goes_in {
            let body = read_record(record);
            code += &format!("impl {name} {{ unsafe fn read(self) -> Result<surface::{name}> {{ {body} }} }}\n");
        }
        if record.comes_out {
            let body = write_record(record);
            code +=
                &format!("impl {name} {{ fn write(it: surface::{name}, arena: &mut Arena) -> Self {{ {body} }} }}\n");
        }
        code
    }
}

/// Its type in Rust.
fn spell(form: &Form) -> String {
    match form {
        Form::Bool => "u8".into(),
        Form::Flag => "i8".into(),
        Form::Number(number) => number.rust(),
        Form::Wide => "i64".into(),
        Form::Count => "usize".into(),
        Form::Vec2 => "Vec2".into(),
        Form::Handle(_) => "u64".into(),
        Form::Choice(_) => "i32".into(),
        Form::Text => "*const c_char".into(),
        Form::Object(name) => format!("*const Object<surface::{name}>"),
        Form::Struct(name) => name.clone(),
        Form::Row(row) => row.rust.replace("surface::", ""),
        Form::Fixed(item, count) => format!("[{}; {count}]", spell(item)),
        Form::Pointer(inner) => format!("*const {}", spell(inner)),
        Form::List(item) => format!("List<{}>", spell(item)),
        Form::Option(inner) => spell(inner),
    }
}

/// The code that makes the surface's value from C's `value`, which was given for `name`.
fn read(form: &Form, value: &str, name: &str) -> String {
    match form {
        Form::Bool | Form::Flag => format!("{value} != 0"),
        Form::Number(_) | Form::Count | Form::Row(_) => value.into(),
        Form::Wide => format!("values::narrow({value}, {name:?})?"),
        Form::Vec2 => format!("{value}.into()"),
        Form::Handle(_) => format!("surface::Handle::of_bits({value}, {name:?})?"),
        Form::Choice(_) => format!("values::choice({value}, {name:?})?"),
        Form::Text => format!("values::text({value}, {name:?})?"),
        Form::Object(_) => format!("&*Object::lock({value}, {name:?})?"),
        Form::Struct(_) => format!("{value}.read()?"),
        Form::Fixed(item, count) => {
            format!("[{}]", listed(0..*count, |at| read(item, &format!("{value}[{at}]"), name)))
        }
        Form::Pointer(inner) if let Form::Struct(record) = &**inner => {
            format!("{record}::load({value}, {name:?})?.read()?")
        }
        Form::Pointer(inner) => format!("{{ let it = values::load({value}, {name:?})?; {} }}", read(inner, "it", name)),
        Form::List(item) if let Form::Struct(record) = &**item => {
            format!("{record}::load_all({value}, {name:?})?.into_iter().map(|it| it.read()).collect::<Result<_>>()?")
        }
        Form::List(item) if matches!(**item, Form::Number(_) | Form::Row(_)) => {
            format!("{value}.items({name:?})?.to_vec()")
        }
        Form::List(item) => {
            format!("{value}.items({name:?})?.iter().map(|&it| Ok({})).collect::<Result<_>>()?", read(item, "it", name))
        }
        Form::Option(inner) => {
            format!("match {value}.given() {{ Some(it) => Some({}), None => None }}", read(inner, "it", name))
        }
    }
}

/// The code that makes C's value from the surface's `value`.
fn write(form: &Form, value: &str) -> String {
    match form {
        Form::Bool | Form::Flag | Form::Wide | Form::Vec2 => format!("{value}.into()"),
        Form::Row(row) if row.rust.contains("Vec2") => format!("{value}.map(Vec2::from)"),
        Form::Number(_) | Form::Count | Form::Row(_) => value.into(),
        Form::Handle(_) => format!("surface::Handle::bits({value})"),
        Form::Choice(_) => format!("surface::Choice::index({value}) as i32"),
        Form::Text => format!("arena.text(&{value})"),
        Form::Object(_) => format!("Object::give({value})"),
        Form::Struct(name) => format!("{name}::write({value}, arena)"),
        Form::Fixed(item, _) => format!("{value}.map(|it| {})", write(item, "it")),
        Form::Pointer(inner) => {
            format!("{{ let it: {} = {}; arena.list(&[it]).start }}", spell(inner), write(inner, value))
        }
        Form::List(item) if write(item, "it") == "it" => format!("arena.list(&{value})"),
        Form::List(item) => format!(
            "{{ let items: Vec<{}> = {value}.into_iter().map(|it| {}).collect(); arena.list(&items) }}",
            spell(item),
            write(item, "it")
        ),
        Form::Option(inner) => format!("match {value} {{ Some(it) => {}, None => Unset::UNSET }}", write(inner, "it")),
    }
}

fn definition(record: &Struct) -> String {
    let (name, stem) = (&record.name, record.stem());
    let blank = each(&record.members, |it| format!("{}: Unset::UNSET,", it.field.ident()));
    let ends = listed(&record.members, |it| {
        format!("offset_of!(Self, {}) + size_of::<{}>()", it.field.ident(), spell(&it.form))
    });
    let is_optional = record.required.is_empty();
    format!(
        "impl Definition for {name} {{
            const DEFAULT: &str = \"sinew_default_{stem}\";
            const IS_OPTIONAL: bool = {is_optional};
            const ENDS: &[usize] = &[{ends}];
            const BLANK: Self = Self {{ struct_size: Self::ENDS[Self::ENDS.len() - 1] as u64, {blank} }};
        }}
        {EXPORT} sinew_init_{stem}(def: *mut {name}, size: usize) -> Status {{
            call(\"sinew_init_{stem}\", &mut || {name}::init(def, size))
        }}\n"
    )
}

fn read_record(record: &Struct) -> String {
    let name = &record.name;
    if record.kind == Kind::Plain {
        let field = |Member { field, form, .. }: &Member| {
            format!("{}: {},", field.ident(), read(form, &format!("self.{}", field.ident()), &field.name))
        };
        return format!("Ok(surface::{name} {{ {} }})", each(&record.members, field));
    }
    let required = listed(&record.required, |key| {
        let member = record.members.iter().find(|it| it.field.name == *key).expect("it is a field");
        format!("{{ let it = needed(self.r#{key}, {key:?})?; {} }}", read(&member.form, "it", key))
    });
    let others = each(record.members.iter().filter(|it| !it.field.required), |Member { field, form, .. }| {
        let (ident, value) = (field.ident(), read(form, "it", &field.name));
        let value = if matches!(field.ty, Type::Option(_)) { format!("Some({value})") } else { value };
        format!("if let Some(it) = self.{ident}.given() {{ record.{ident} = {value}; }}\n")
    });
    format!("let mut record = surface::{name}::new({required}); {others} Ok(record)")
}

fn write_record(record: &Struct) -> String {
    let fields = each(&record.members, |Member { field, form, is_flagged }| {
        let (ident, is_option) = (field.ident(), matches!(field.ty, Type::Option(_)));
        let value = format!("it.{ident}");
        if *is_flagged {
            let set = format!("record.{ident} = {}; record.has_{} = 1;", write(form, "it"), field.name);
            format!("if let Some(it) = {value} {{ {set} }}\n")
        } else if is_option && record.kind == Kind::Definition {
            format!("if let Some(it) = {value} {{ record.{ident} = {}; }}\n", write(form, "it"))
        } else {
            format!("record.{ident} = {};\n", write(form, &value))
        }
    });
    let blank = if record.kind == Kind::Definition { "Self::BLANK" } else { "unsafe { zeroed() }" };
    format!("let mut record: Self = {blank}; {fields} record")
}

/// Its type, and a closure that calls the pointer `callback`.
fn callback(callback: &Callback, name: &str) -> (String, String) {
    let types = each(&callback.params, |(_, form)| format!(", {}", spell(form)));
    let values = each(&callback.params, |(name, _)| format!(", {name}"));
    let (rest, body) = match &callback.answer {
        Answer::Nothing => (")".into(), format!("Ok(callback(context{values}))")),
        Answer::Returned(form) => (
            format!(") -> {}", spell(form)),
            format!("let it = callback(context{values}); Ok({})", read(form, "it", name)),
        ),
        Answer::Filled(record) => (
            format!(", *mut {record})"),
            format!("let mut it = {record}::BLANK; callback(context{values}, &mut it); it.read().map(Some)"),
        ),
        Answer::Lent(item) => (
            format!(", *mut *const {}, *mut usize) -> u8", spell(item)),
            format!(
                "let mut it: List<{}> = List::UNSET;
                values::answered(callback(context{values}, &mut it.start, &mut it.count), {name:?})?; Ok({})",
                spell(item),
                read(&Form::List(item.clone().into()), "it", name)
            ),
        ),
    };
    let names = listed(&callback.params, |(name, form)| match form {
        Form::Text => format!("{name}: String"),
        Form::Vec2 => format!("{name}: surface::Vec2"),
        _ => name.clone(),
    });
    let shown = each(&callback.params, |(name, form)| format!("let {name}: {} = {};", spell(form), write(form, name)));
    let closure = format!("move |{names}| -> Result<_> {{ let arena = &mut Arena::default(); {shown} {body} }}");
    (format!("Option<unsafe extern \"C\" fn(*mut c_void{types}{rest}>"), closure)
}

fn function(function: &Function) -> String {
    let (mut params, mut before, mut arguments) = (String::new(), String::new(), String::new());
    for (name, argument) in &function.arguments {
        let ident = format!("r#{name}");
        arguments += &match argument {
            Argument::Value(form) => {
                params += &each(form.spread(name), |(name, form)| format!("r#{name}: {},", spell(&form)));
                if let Form::List(_) = form.bare() {
                    before += &format!("let {ident} = List {{ start: {ident}, count: {ident}_count }};");
                }
                read(form, &ident, name)
            }
            Argument::Callback(it) => {
                let (ty, closure) = callback(it, name);
                params += &format!("{ident}: {ty},");
                before += &format!("let mut {ident} = {ident}.map(|callback| {closure});");
                match it.is_optional {
                    true => format!("match &mut {ident} {{ Some(it) => Some(it), None => None }}"),
                    false => format!("{ident}.as_mut().ok_or_else(|| values::null({name:?}))?"),
                }
            }
            Argument::Omitted => "None".into(),
        };
        arguments += ",";
    }
    params.extend(function.callbacks().next().map(|_| "context: *mut c_void,"));
    let mut body = format!("{before} let it = {}({arguments})?;", function.path);
    if let Some(output) = &function.output {
        let (more, code) = deliver(output, &body);
        (params, body) = (params + &more, code);
    }
    format!("{EXPORT} {0}({params}) -> Status {{ call({0:?}, &mut || {{ {body} Ok(()) }}) }}\n", function.name)
}

/// The arguments for a result, and `call` with the code round it that delivers its `it`.
fn deliver(Output { form, is_flagged, is_needed }: &Output, call: &str) -> (String, String) {
    let need = if *is_needed { "result.need()?;" } else { "" };
    let set = format!("result.set(|arena| {});", write(form, "it"));
    if let Form::List(item) = form {
        let params = format!("result: *mut *const {}, count: *mut usize", spell(item));
        (params, format!("let result = ListOut::new(result, count)?; {need} {call} {set}"))
    } else if *is_flagged {
        let start = format!("let (result, found) = (Out::new(result), Out::new(found)); {need}");
        let end = format!("if let Some(it) = it {{ {set} found.set(|_| 1); }}");
        (format!("result: *mut {}, found: *mut u8", spell(form)), format!("{start} {call} {end}"))
    } else {
        (format!("result: *mut {}", spell(form)), format!("let result = Out::new(result); {need} {call} {set}"))
    }
}
