//! `records!`: a struct, and as much of its conversions as follows from the names of its fields.

use quote::ToTokens;

use super::ALLOW;
use crate::convert::Types;
use crate::expand::class::arguments;
use crate::{Field, Part, Record, Surface, Type, snake_case, syntax};

/// The parts of a record's Rust.
#[derive(Default)]
struct Code {
    fields: String,
    required: String,
    new: String,
    apply: String,
    from: Vec<String>,
    splices: String,
}

impl Surface {
    pub(super) fn add_record(&mut self, record: &syntax::Record, part: Part, types: &Types<'_>) {
        let name = &record.name;
        let (mut fields, mut code) = (Vec::new(), Code::default());
        for given in &record.fields {
            if given.is_splice {
                let spliced = &self.record(&given.name).fields;
                let copies: String = spliced.iter().map(|it| format!("{0}: self.{0}.clone(),", it.ident())).collect();
                let (method, ty) = (snake_case(&given.name), &given.name);
                code.splices += &format!("fn {method}(&self) -> surface::{ty} {{ surface::{ty} {{ {copies} }} }}");
                spliced.iter().for_each(|field| code.declare(field, None));
                fields.extend(spliced.iter().cloned());
            } else {
                let field = self.field(record, given, types, &mut code);
                code.declare(&field, given.default.as_ref());
                fields.push(field);
            }
        }

        let doc = or_inherited(&record.doc, types.engine.docs.get(name), name);
        let Code { fields: declared, required, new, mut apply, from, splices } = code;
        let original = if name == "Region" { "sinew::polygon::Region".into() } else { format!("sinew::{name}") };
        if !apply.is_empty() {
            apply =
                format!("fn apply(&self, mut def: {original}) -> surface::Result<{original}> {{ {apply} Ok(def) }}");
        }
        let mut code = format!(
            "#[doc = {doc:?}] #[derive(Clone, Debug, PartialEq)] pub struct {name} {{ {declared} }}
            {ALLOW} impl {name} {{
                /// One with the defaults of all other fields.
                pub fn new({required}) -> Self {{ Self {{ {new} }} }}
                {apply} {splices}
            }}"
        );
        if from.len() == fields.len() {
            let from = from.join(", ");
            code += &format!(
                "{ALLOW} impl From<{original}> for {name} {{ fn from(it: {original}) -> Self {{ Self {{ {from} }} }} }}"
            );
        }
        self.expand(name, code);
        self.records.push(Record { name: name.clone(), doc, part, fields });
    }

    fn field(&mut self, record: &syntax::Record, given: &syntax::Field, types: &Types<'_>, code: &mut Code) -> Field {
        let (name, engine) = (&given.name, types.engine);
        let member = format!("{}::{}", record.name, given.method.as_ref().unwrap_or(name));
        let (ty, inherited) = if let Some(ty) = &given.ty {
            (types.plain(ty), None)
        } else if let Some((ty, doc)) = engine.fields.get(&member) {
            let (plain, outward) = types.outward(ty, &format!("it.{name}"));
            code.from.push(format!("{name}: {outward}"));
            // Only what goes in has defaults.
            if record.fields.iter().any(|field| field.default.is_some()) {
                code.apply += &format!("def.{name} = {};", types.inward(ty, &format!("self.{name}.clone()")).1);
            }
            (plain, Some(doc))
        } else {
            let (signature, doc) = engine.methods.get(&member).unwrap_or_else(|| panic!("the engine has no {member}"));
            let [(_, ty)] = &arguments(&signature.inputs)[..] else { panic!("{member} must take one value") };
            let ((plain, inward), method) = (types.inward(ty, "it"), &signature.ident);
            code.apply += &format!("if let Some(it) = self.{name}.clone() {{ def = def.{method}({inward}); }}");
            (Type::Option(plain.into()), Some(doc))
        };
        let mut doc = or_inherited(&given.doc, inherited, &member);
        if let Some(default) = given.default.as_ref().filter(|_| !doc.contains("default")) {
            doc += &format!(" The default is {}.", in_words(default));
        }
        self.forwarded.extend(inherited.map(|_| member));
        let required = given.default.is_none() && !matches!(ty, Type::Option(_) | Type::List(_));
        let default = given.default.as_ref().map(|it| it.to_token_stream().to_string().replace(' ', ""));
        Field { name: name.clone(), doc, ty, required, default }
    }
}

impl Code {
    fn declare(&mut self, field: &Field, default: Option<&syn::Expr>) {
        let (ident, ty) = (field.ident(), field.ty.rust());
        self.fields += &format!("#[doc = {:?}] pub {ident}: {ty},\n", field.doc);
        if field.required {
            self.required += &format!("{ident}: {ty},");
        }
        self.new += &match default {
            Some(default) => format!("{ident}: {},", default.to_token_stream()),
            None if field.required => format!("{ident},"),
            None => format!("{ident}: Default::default(),"),
        };
    }
}

fn or_inherited(own: &String, inherited: Option<&String>, name: &str) -> String {
    let doc = Some(own).filter(|doc| !doc.is_empty()).or(inherited);
    doc.unwrap_or_else(|| panic!("{name} needs a doc comment")).clone()
}

/// A default as any language's reader understands it.
fn in_words(default: &syn::Expr) -> String {
    match default.to_token_stream().to_string().as_str() {
        "u32 :: MAX" => "all bits".into(),
        code => code.rsplit(' ').next().unwrap_or(code).to_lowercase(),
    }
}
