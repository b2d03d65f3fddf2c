//! Python for the plain values: a `Literal` for a choice, a frozen dataclass for a record that comes out, and a
//! `TypedDict` for one that goes in.

use sinew_describe::{Field, Record, Type};

use crate::Generator;
use crate::spelling::{docstring, exact, indented, joined, name};

impl Generator {
    pub fn records(&self) -> String {
        let mut code = String::new();
        for choice in &self.surface.choices {
            let words = joined(choice.variants.iter().map(|it| format!("{:?}", it.name)));
            let meanings: String = choice.variants.iter().map(|it| entry(&it.name, &it.doc)).collect();
            let doc = docstring(&format!("{}\n\n{meanings}", choice.doc));
            code += &format!("\n{}: TypeAlias = Literal[{words}]\n{doc}", choice.name);
        }
        for record in &self.surface.records {
            if self.going_out.contains(&record.name) {
                code += &self.union(record).unwrap_or_else(|| self.value(record));
            }
            if self.going_in.contains(&record.name) {
                code += &self.typed_dict(record);
            }
        }
        code
    }

    fn typed_dict(&self, record: &Record) -> String {
        let mut body = docstring(&record.doc);
        for field in &record.fields {
            let ty = self.accepted(&field.ty);
            body += &attribute(field, &if field.required { format!("Required[{ty}]") } else { ty });
        }
        let suffix = if self.going_out.contains(&record.name) { "Dict" } else { "" };
        format!("\n\nclass {}{suffix}(TypedDict, total=False):\n{}", record.name, indented(&body))
    }

    fn value(&self, record: &Record) -> String {
        let mut body = docstring(&record.doc);
        body.extend(record.fields.iter().map(|field| attribute(field, &exact(&field.ty))));
        if self.going_in.contains(&record.name) {
            let params = joined(record.fields.iter().map(|field| self.field_param(field)));
            body += &format!("\ndef __init__(self, {params}) -> None:\n");
            for field in &record.fields {
                let name = name(&field.name);
                body += &format!("    object.__setattr__(self, {name:?}, {})\n", made_exact(&field.ty, &name));
            }
        }
        // Arrays compare number by number, so a record of them has no `==`.
        let has_arrays = record.fields.iter().any(|field| matches!(field.ty, Type::Array(..)));
        dataclass(&record.name, if has_arrays { ", eq=False" } else { "" }, &body)
    }

    /// A class for each kind, with only the fields that it fills.
    fn union(&self, record: &Record) -> Option<String> {
        let (kinds, mut code) = (self.kinds(record)?, String::new());
        for (class, variant) in &kinds {
            let (doc, tag, word) = (docstring(&variant.doc), &record.fields[0].name, &variant.name);
            let mut body = format!("{doc}\n{tag}: ClassVar[Literal[{word:?}]] = {word:?}\n");
            for field in record.fields.iter().filter(|field| variant.fields.contains(&field.name)) {
                body += &attribute(field, exact(&field.ty).trim_end_matches(" | None"));
            }
            code += &dataclass(class, "", &body);
        }
        let classes: Vec<_> = kinds.into_iter().map(|(class, _)| class).collect();
        Some(format!("{code}\n\n{}: TypeAlias = {}\n{}", record.name, classes.join(" | "), docstring(&record.doc)))
    }
}

/// An item of a list in a docstring.
pub fn entry(name: &str, doc: &str) -> String {
    format!("{name}: {}", indented(&doc.replace("\n\n", "\n")).trim_start())
}

fn dataclass(name: &str, options: &str, body: &str) -> String {
    format!("\n\n@dataclasses.dataclass(frozen=True, slots=True{options})\nclass {name}:\n{}", indented(body))
}

fn attribute(field: &Field, ty: &str) -> String {
    format!("\n{}: {ty}\n{}", name(&field.name), docstring(&field.doc))
}

/// An expression that turns what is accepted into what would come out.
fn made_exact(ty: &Type, value: &str) -> String {
    match ty {
        Type::Vec2 => format!("as_vec2({value})"),
        Type::List(inner) => format!("[{} for it in {value}]", made_exact(inner, "it")),
        Type::Option(inner) if made_exact(inner, value) != value => {
            format!("None if {value} is None else {}", made_exact(inner, value))
        }
        _ => value.into(),
    }
}
