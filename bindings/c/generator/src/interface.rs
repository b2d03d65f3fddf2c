//! The structs and functions of the C interface.

use std::collections::BTreeSet;

use sinew_describe::{Choice, Class, ClassKind, Direction, Field, Number, Record, Role, Surface, Type, snake_case};

use crate::form::Form;
use crate::{abi, names};

/// The records that will never have more fields, and so can be written as literals.
const PLAIN: [&str; 6] = ["Aabb", "Pose", "Filter", "Spring", "Motor", "Region"];

/// All that C sees.
pub struct Interface {
    pub(crate) choices: Vec<Choice>,
    /// Each comes after those that it holds by value.
    pub(crate) structs: Vec<Struct>,
    pub(crate) families: Vec<Family>,
}

/// How a struct grows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    /// It doesn't.
    Plain,
    /// It starts with its size, and crosses by pointer. Each field can be unset.
    Definition,
    /// It only comes out, and has room reserved at its end.
    Report,
}

pub(crate) struct Struct {
    pub name: String,
    pub doc: String,
    pub kind: Kind,
    pub goes_in: bool,
    pub comes_out: bool,
    /// In the order of the layout.
    pub members: Vec<Member>,
    /// The names of the arguments of the record's `new`.
    pub required: Vec<String>,
}

pub(crate) struct Member {
    pub field: Field,
    pub form: Form,
    /// Whether the field is an `Option`, and a `has_` member says whether it is there.
    pub is_flagged: bool,
}

/// The functions of a class.
pub(crate) struct Family {
    pub name: String,
    pub doc: String,
    pub kind: ClassKind,
    pub functions: Vec<Function>,
}

pub(crate) struct Function {
    pub name: String,
    pub path: String,
    pub doc: String,
    pub is_getter: bool,
    /// Those of the surface's function, from its receiver on.
    pub arguments: Vec<(String, Argument)>,
    pub output: Option<Output>,
}

pub(crate) enum Argument {
    Value(Form),
    Callback(Callback),
    /// An optional callback that this function goes without.
    Omitted,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Callback {
    pub name: String,
    pub is_optional: bool,
    /// After the context.
    pub params: Vec<(String, Form)>,
    pub answer: Answer,
}

/// How a callback gives its result.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    Nothing,
    Returned(Form),
    /// It sets fields of a blank definition of this name.
    Filled(String),
    /// It points to a list of these, and returns whether it could.
    Lent(Form),
}

pub(crate) struct Output {
    pub form: Form,
    /// Whether the result is an `Option`, and `found` says whether it is there.
    pub is_flagged: bool,
    /// Whether the call has no point without it, so that NULL is an error.
    pub is_needed: bool,
}

impl Interface {
    /// The interface to a surface.
    pub fn new(surface: &Surface) -> Self {
        let surface = &names::documented_for_c(surface);
        let [going_in, coming_out] = [Direction::In, Direction::Out].map(|way| surface.records_going(way));
        let forms = Forms { surface, going_in, coming_out };
        let mut structs: Vec<_> = surface.records.iter().map(|record| forms.record(record)).collect();
        structs.sort_by_key(|it| it.kind != Kind::Plain);
        let family = |class: &Class| Family {
            name: class.name.clone(),
            doc: class.doc.clone(),
            kind: class.kind(),
            functions: class.functions.iter().flat_map(|function| forms.functions(class, function)).collect(),
        };
        let mut families: Vec<_> = surface.classes.iter().map(family).collect();
        families.sort_by_key(|it| ["World", "Thing"].iter().position(|first| *first == it.name).unwrap_or(usize::MAX));
        Self { choices: surface.choices.clone(), structs, families }
    }

    pub(crate) fn functions(&self) -> impl Iterator<Item = &Function> {
        self.families.iter().flat_map(|family| &family.functions)
    }

    pub(crate) fn of_kind(&self, kind: ClassKind) -> impl Iterator<Item = &Family> {
        self.families.iter().filter(move |family| family.kind == kind)
    }

    /// Each type of callback, once.
    pub(crate) fn callbacks(&self) -> Vec<&Callback> {
        let mut all: Vec<_> = self.functions().flat_map(Function::callbacks).collect();
        all.sort_by_key(|callback| &callback.name);
        all.dedup_by_key(|it| (&it.name, &it.params, &it.answer));
        all
    }
}

impl Struct {
    /// Such as `body_def`.
    pub fn stem(&self) -> String {
        snake_case(&self.name)
    }
}

impl Member {
    /// What it takes in the struct.
    pub fn spread(&self) -> Vec<(String, Form)> {
        let flag = self.is_flagged.then(|| (format!("has_{}", self.field.name), Form::Bool));
        self.form.spread(&self.field.name).into_iter().chain(flag).collect()
    }

    /// The field's documentation, with what C adds.
    pub fn doc(&self, kind: Kind) -> String {
        match (&self.form, kind) {
            (_, Kind::Definition) if self.field.required => format!("{} It must be set.", self.field.doc),
            (Form::Option(inner), Kind::Report) => format!("{} It may be {}.", self.field.doc, none(inner)),
            _ => self.field.doc.clone(),
        }
    }
}

impl Function {
    pub fn callbacks(&self) -> impl Iterator<Item = &Callback> {
        self.arguments.iter().filter_map(|(_, it)| if let Argument::Callback(it) = it { Some(it) } else { None })
    }
}

/// What stands for none.
fn none(form: &Form) -> &'static str {
    match form {
        Form::Handle(_) => "0",
        Form::Number(_) => "SINEW_UNSET",
        _ => "NULL",
    }
}

/// Chooses the form of each value.
struct Forms<'a> {
    surface: &'a Surface,
    going_in: BTreeSet<String>,
    coming_out: BTreeSet<String>,
}

impl Forms<'_> {
    fn kind(&self, record: &str) -> Kind {
        match record {
            _ if PLAIN.contains(&record) => Kind::Plain,
            _ if self.going_in.contains(record) => Kind::Definition,
            _ => Kind::Report,
        }
    }

    /// The form of a value where nothing else is asked of it.
    fn plain(&self, ty: &Type) -> Form {
        match ty {
            Type::Bool => Form::Bool,
            Type::Number(number) => Form::Number(*number),
            Type::String => Form::Text,
            Type::Vec2 => Form::Vec2,
            Type::Handle(class) => Form::Handle(class.clone()),
            Type::Tie => Form::Handle("Tie".into()),
            Type::Choice(name) => Form::Choice(name.clone()),
            Type::Object(name) => Form::Object(name.clone()),
            Type::Record(name) if self.kind(name) == Kind::Definition => pointer(Form::Struct(name.clone())),
            Type::Record(name) => Form::Struct(name.clone()),
            Type::Option(inner) => Form::Option(self.plain(inner).into()),
            Type::Fixed(inner, count) => Form::Fixed(self.plain(inner).into(), *count),
            Type::List(inner) => Form::List(Box::new(match &**inner {
                Type::Record(name) => Form::Struct(name.clone()),
                Type::Fixed(..) => Form::row(inner),
                _ => self.plain(inner),
            })),
            Type::Array(number, 1) => Form::List(Form::Number(*number).into()),
            Type::Array(number, width) => {
                Form::List(Form::row(&Type::Fixed(Type::Number(*number).into(), *width)).into())
            }
            Type::Unit | Type::Callback { .. } => panic!("{ty:?} is no value"),
        }
    }

    /// The form of a field of a definition, which can be unset.
    fn unsettable(&self, ty: &Type) -> Form {
        match self.plain(ty).bare().clone() {
            Form::Bool => Form::Flag,
            Form::Number(Number::I32 | Number::U32) => Form::Wide,
            form @ Form::Struct(_) => pointer(form),
            form => form,
        }
    }

    fn argument(&self, ty: &Type) -> Form {
        let form = self.plain(ty);
        let passed = match form.bare().clone() {
            bare @ Form::Fixed(..) => pointer(bare),
            bare @ (Form::Vec2 | Form::Struct(_)) if matches!(form, Form::Option(_)) => pointer(bare),
            bare => bare,
        };
        if matches!(form, Form::Option(_)) { Form::Option(passed.into()) } else { passed }
    }

    /// The form of what comes out, and whether it needs a flag since it has no value for none.
    fn flagged(form: Form) -> (Form, bool) {
        match form {
            Form::Option(inner) if !inner.is_allocated() && !matches!(*inner, Form::Handle(_)) => (*inner, true),
            form => (form, false),
        }
    }

    fn holds_memory(&self, form: &Form) -> bool {
        let Form::Struct(name) = form.bare() else { return form.is_allocated() };
        self.surface.record(name).fields.iter().any(|field| self.holds_memory(&self.plain(&field.ty)))
    }

    fn record(&self, record: &Record) -> Struct {
        let kind = self.kind(&record.name);
        let member = |field: &Field| {
            let (form, is_flagged) = match kind {
                Kind::Definition => (self.unsettable(&field.ty), false),
                _ => Self::flagged(self.plain(&field.ty)),
            };
            Member { field: field.clone(), form, is_flagged }
        };
        let mut members: Vec<_> = record.fields.iter().map(member).collect();
        // The surface may put a new field anywhere, as it does by splicing. Here it comes last.
        members.sort_by_key(|member| abi::pinned_offset(&record.name, &member.field.name).unwrap_or(usize::MAX));
        let has_defaults = record.fields.iter().any(|it| !it.required && !matches!(it.ty, Type::List(_)));
        let note =
            if kind == Kind::Plain && has_defaults { "\n\nSet every field: this struct gets no defaults." } else { "" };
        Struct {
            name: record.name.clone(),
            doc: record.doc.clone() + note,
            kind,
            goes_in: self.going_in.contains(&record.name),
            comes_out: self.coming_out.contains(&record.name),
            members,
            required: record.fields.iter().filter(|it| it.required).map(|it| it.name.clone()).collect(),
        }
    }

    fn callback(&self, name: &str, ty: &Type) -> Option<Callback> {
        let (ty, is_optional) = if let Type::Option(inner) = ty { (&**inner, true) } else { (ty, false) };
        let Type::Callback { params, result } = ty else { return None };
        let param = |ty: &Type| match self.plain(ty) {
            Form::Struct(name) => (snake_case(&name), pointer(Form::Struct(name))),
            Form::Text => ("name".into(), Form::Text),
            Form::Vec2 => ("point".into(), Form::Vec2),
            form => ("value".into(), form),
        };
        let answer = match &**result {
            Type::Unit => Answer::Nothing,
            Type::Option(inner) if let Type::Record(name) = &**inner => Answer::Filled(name.clone()),
            ty => match self.plain(ty) {
                Form::List(item) => Answer::Lent(*item),
                form => Answer::Returned(form),
            },
        };
        let name = format!("Sinew{}Fn", sinew_describe::pascal_case(name));
        Some(Callback { name, is_optional, params: params.iter().map(param).collect(), answer })
    }

    fn output(&self, function: &sinew_describe::Function) -> Option<Output> {
        let form = match (function.result != Type::Unit).then(|| self.plain(&function.result))? {
            form @ Form::Struct(_) if self.holds_memory(&form) => pointer(form),
            form => form,
        };
        let (form, is_flagged) = Self::flagged(form);
        let is_needed = matches!(function.role, Role::Getter | Role::Static) || matches!(form, Form::Object(_));
        Some(Output { form, is_flagged, is_needed })
    }

    /// One function, or if it has optional callbacks, one without them and one `_with`.
    fn functions(&self, class: &Class, function: &sinew_describe::Function) -> Vec<Function> {
        let receiver = if function.role == Role::Static { &[][..] } else { &class.receiver };
        let params = || receiver.iter().chain(&function.params);
        let is_getter = function.role == Role::Getter;
        let make = |suffix: &str| {
            let argument = |param: &sinew_describe::Param| match self.callback(&param.name, &param.ty) {
                Some(callback) if callback.is_optional && suffix.is_empty() => Argument::Omitted,
                Some(callback) => Argument::Callback(callback),
                None => Argument::Value(self.argument(&param.ty)),
            };
            let mut made = Function {
                name: names::function(class, function) + suffix,
                path: function.path.clone(),
                doc: function.doc.clone(),
                is_getter,
                arguments: params().map(|param| (param.name.clone(), argument(param))).collect(),
                output: self.output(function),
            };
            made.doc = [made.doc.clone(), Self::notes(&made)].join("\n\n").trim().into();
            made
        };
        let has_option = params().filter_map(|it| self.callback(&it.name, &it.ty)).any(|it| it.is_optional);
        if has_option { vec![make(""), make("_with")] } else { vec![make("")] }
    }

    /// What a C programmer must know of a function, beyond what all languages share.
    fn notes(function: &Function) -> String {
        let mut notes = Vec::new();
        for (name, argument) in &function.arguments {
            notes.extend(match argument {
                Argument::Omitted => Some(format!("`{}_with` takes `{name}`.", function.name)),
                Argument::Callback(it) if it.is_optional => Some(format!("`{name}` may be NULL.")),
                Argument::Value(Form::Option(inner)) => Some(format!("For none, `{name}` is {}.", none(inner))),
                _ => None,
            });
        }
        if let Some(Output { form, .. }) = &function.output {
            notes.extend(match form {
                Form::Option(inner) => Some(format!("The result is {} if there is none.", none(inner))),
                Form::Object(name) => Some(format!("Release the result with `sinew_{}_free`.", snake_case(name))),
                _ => None,
            });
            notes.extend(form.is_allocated().then(|| "Release the result with `sinew_free`.".into()));
        }
        notes.join(" ")
    }
}

fn pointer(form: Form) -> Form {
    Form::Pointer(form.into())
}
