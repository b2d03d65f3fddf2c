//! `sinew.h`.

use sinew_describe::{Choice, ClassKind, snake_case};

use crate::form::Form;
use crate::interface::{Answer, Argument, Callback, Family, Function, Interface, Kind, Output, Struct};
use crate::names::constant;
use crate::{comment, each};

/// The words of C and C++ that a name in Rust may be.
const KEYWORDS: &str = "and auto bool case catch char class default delete double explicit export float friend inline int \
    long namespace near far new not operator or private protected public register restrict short signed switch template \
    this throw union unsigned using void volatile";

impl Interface {
    /// The header.
    pub fn header(&self) -> String {
        let handle = |it: &Family| format!("{}typedef uint64_t Sinew{};\n", doc(&it.doc), it.name);
        let object = |it: &Family| format!("{0}typedef struct Sinew{1} Sinew{1};\n", doc(&it.doc), it.name);
        let name = |it: &Struct| format!("typedef struct Sinew{0} Sinew{0};\n", it.name);
        let generated = [
            section("Handles", &each(self.of_kind(ClassKind::Handle), handle)),
            section("Objects", &each(self.of_kind(ClassKind::Object), object)),
            section("Choices", &each(&self.choices, choice)),
            section("Structs", &(each(&self.structs, name) + "\n" + &each(&self.structs, |it| self.c_struct(it)))),
            section("Callbacks", &each(self.callbacks(), callback)),
            each(&self.families, family),
        ];
        include_str!("head.h")
            .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
            .replace("@GENERATED@\n", &generated.concat())
    }

    fn c_struct(&self, record: &Struct) -> String {
        let (name, stem, layout) = (&record.name, record.stem(), self.layout(record));
        let members = each(&record.members, |member| {
            let lines = each(member.spread(), |(name, form)| format!("    {};\n", declare(&form, &escape(&name))));
            comment(&member.doc(record.kind), "    /// ") + &lines
        });
        let start = format!("{}struct Sinew{name} {{\n", doc(&record.doc));
        match record.kind {
            Kind::Plain => format!("{start}{members}}};\n\n"),
            Kind::Report => format!("{start}{members}    uint8_t reserved[{}];\n}};\n\n", layout.room),
            Kind::Definition => {
                let last = escape(&layout.members.last().expect("a record has a field").0);
                format!(
                    "{start}    uint64_t struct_size;\n{members}}};\n\n\
                     SinewStatus sinew_init_{stem}(Sinew{name} *def, size_t struct_size);\n\n\
                     /// One with nothing set.\n\
                     static inline Sinew{name} sinew_default_{stem}(void) {{\n    Sinew{name} def;\n    \
                     sinew_init_{stem}(&def, offsetof(Sinew{name}, {last}) + sizeof def.{last});\n    return def;\n}}\n\n"
                )
            }
        }
    }
}

fn doc(text: &str) -> String {
    comment(text, "/// ")
}

fn section(title: &str, body: &str) -> String {
    format!("// {:-<117}\n\n{}\n\n", format!("---- {title} "), body.trim_end())
}

fn escape(name: &str) -> String {
    if KEYWORDS.split_whitespace().any(|word| word == name) { format!("{name}_") } else { name.into() }
}

/// A type and a name, with an array's length after the name and no space after a star.
fn join(ty: &str, name: &str) -> String {
    let (ty, length) = ty.split_at(ty.find('[').unwrap_or(ty.len()));
    format!("{ty} {name}{length}").replace("* ", "*")
}

fn spell(form: &Form) -> String {
    match form.bare() {
        Form::Fixed(item, count) => format!("{}[{count}]", item.c()),
        Form::Pointer(inner) if matches!(**inner, Form::Fixed(..)) => format!("const {}", spell(inner)),
        form => form.c(),
    }
}

/// The declaration of a member.
pub fn declare(form: &Form, name: &str) -> String {
    join(&spell(form), name)
}

fn choice(choice: &Choice) -> String {
    let values = each(choice.variants.iter().enumerate(), |(index, it)| {
        let fields = it.fields.iter().map(|field| format!("`{field}`")).collect::<Vec<_>>().join(", ");
        let about = if fields.is_empty() { it.doc.clone() } else { format!("{} It fills {fields}.", it.doc) };
        format!("{}    {} = {index},\n", comment(&about, "    /// "), constant(choice, &it.name))
    });
    format!("{}typedef int32_t Sinew{};\nenum {{\n{values}}};\n\n", doc(&choice.doc), choice.name)
}

/// The type that a callback returns.
pub fn returned(callback: &Callback) -> String {
    match &callback.answer {
        Answer::Nothing | Answer::Filled(_) => "void".into(),
        Answer::Returned(form) => form.c(),
        Answer::Lent(_) => "bool".into(),
    }
}

/// The type and the name of each.
pub fn callback_params(callback: &Callback) -> Vec<(String, String)> {
    let mut params = vec![("void *".into(), "context".into())];
    params.extend(callback.params.iter().map(|(name, form)| (form.c(), name.clone())));
    match &callback.answer {
        Answer::Filled(name) => params.push((format!("Sinew{name} *"), "answer".into())),
        Answer::Lent(item) => {
            params.extend([(format!("const {} **", item.c()), "answer".into()), ("size_t *".into(), "count".into())]);
        }
        _ => {}
    }
    params
}

fn callback(callback: &Callback) -> String {
    let about = match callback.answer {
        Answer::Filled(_) => "`answer` comes with nothing set, and may be left so.",
        Answer::Lent(_) => {
            "It returns whether it has an answer, which must last until it is called again or its caller returns."
        }
        _ => "",
    };
    doc(about) + &prototype(&format!("typedef {} (*{})", returned(callback), callback.name), callback_params(callback))
}

/// The type and the name of each.
pub fn params(function: &Function) -> Vec<(String, String)> {
    let mut params = Vec::new();
    for (name, argument) in &function.arguments {
        match argument {
            Argument::Value(form @ Form::Object(_)) if function.is_getter => {
                params.push((format!("const {}", form.c()), escape(name)));
            }
            Argument::Value(form) => {
                params.extend(form.spread(name).iter().map(|(name, it)| (spell(it), escape(name))))
            }
            Argument::Callback(callback) => params.push((callback.name.clone(), escape(name))),
            Argument::Omitted => {}
        }
    }
    params.extend(function.callbacks().next().map(|_| ("void *".into(), "context".into())));
    if let Some(Output { form, is_flagged, .. }) = &function.output {
        let result = match form.bare() {
            Form::Fixed(..) => spell(form),
            Form::Text => "char **".into(),
            Form::List(item) | Form::Pointer(item) => join(&item.c(), "**"),
            _ => join(&form.c(), "*"),
        };
        params.push((result, "result".into()));
        params.extend(matches!(form.bare(), Form::List(_)).then(|| ("size_t *".into(), "count".into())));
        params.extend(is_flagged.then(|| ("bool *".into(), "found".into())));
    }
    params
}

fn prototype(start: &str, params: Vec<(String, String)>) -> String {
    let mut lines = vec![format!("{start}(")];
    for (at, (ty, name)) in params.iter().enumerate() {
        let param = join(ty, name) + if at + 1 < params.len() { "," } else { ");" };
        match lines.last_mut() {
            Some(line) if at == 0 => *line += &param,
            Some(line) if line.len() + param.len() < 120 => *line += &format!(" {param}"),
            _ => lines.push(format!("    {param}")),
        }
    }
    lines.join("\n") + "\n\n"
}

fn family(family: &Family) -> String {
    let mut body = match family.kind {
        ClassKind::Object => format!(
            "/// Releases it. NULL is allowed. From within one of its own callbacks that is refused.\n\
             SinewStatus sinew_{0}_free(Sinew{1} *{0});\n\n",
            snake_case(&family.name),
            family.name
        ),
        ClassKind::Handle => String::new(),
        _ => comment(&family.doc, "// ") + "\n",
    };
    body += &each(&family.functions, |it| doc(&it.doc) + &prototype(&format!("SinewStatus {}", it.name), params(it)));
    section(&family.name, &body)
}
