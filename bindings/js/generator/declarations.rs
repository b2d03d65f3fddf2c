//! The TypeScript declarations. What they build on is in `lib/basics.d.ts`.

use std::collections::BTreeSet;

use sinew_describe::Direction::{self, In, Out};
use sinew_describe::{Class, ClassKind, Function, Number, Param, Record, Role, Surface, Type, camel_case};

use crate::{is_count, join, split_params};

pub fn write(surface: &Surface) -> String {
    let writer = Writer { surface, outgoing: surface.records_going(Out) };
    let choices = surface.choices.iter().map(|choice| {
        let list = join(&choice.variants, "\n", |it| format!("- `\"{}\"`: {}", camel_case(&it.name), it.doc));
        let names = join(&choice.variants, " | ", |it| format!("{:?}", camel_case(&it.name)));
        format!("{}export type {} = {names};\n", comment(&format!("{}\n\n{list}", choice.doc), ""), choice.name)
    });
    let records = [In, Out].into_iter().flat_map(|way| surface.records_going(way).into_iter().map(move |it| (it, way)));
    let records = records.map(|(name, way)| writer.record(surface.record(&name), way));
    join(surface.classes.iter().map(|class| writer.class(class)).chain(records).chain(choices), "\n", |it| it)
}

struct Writer<'a> {
    surface: &'a Surface,
    outgoing: BTreeSet<String>,
}

impl Writer<'_> {
    fn class(&self, class: &Class) -> String {
        let name = &class.name;
        let (base, mut members) = match class.kind() {
            ClassKind::Handle if ["Thing", "Collider"].contains(&name.as_str()) => {
                (" extends Handle<World>", String::new())
            }
            ClassKind::Handle => (" extends Thing", self.pieces(class)),
            ClassKind::Piece => {
                let Param { name, ty } = &class.receiver[1];
                let whole = format!("  /** What it is a piece of. */\n  readonly {name}: {};\n", self.ty(ty, Out));
                (
                    "",
                    whole
                        + "  /** Its place among the `pieces`, which may change in a step or a cut. */\n  readonly index: number;\n",
                )
            }
            ClassKind::Object if name == "World" => (" extends WorldBase", WORLD.into()),
            _ => ("", String::new()),
        };
        if !class.functions.iter().any(|function| function.name == "new") {
            members += "  protected constructor();\n";
        }
        members.extend(class.functions.iter().map(|function| self.function(function)));
        format!("{}export class {name}{base} {{\n  #private;\n{members}}}\n", comment(&class.doc, ""))
    }

    fn pieces(&self, whole: &Class) -> String {
        let is_its = |it: &&Class| it.kind() == ClassKind::Piece && it.receiver[1].ty == whole.receiver[1].ty;
        let piece = self.surface.classes.iter().find(is_its);
        piece.map_or(String::new(), |piece| PIECES.replace('$', &piece.name))
    }

    fn function(&self, function: &Function) -> String {
        let (placed, named) = split_params(function);
        let optional = placed.iter().rev().take_while(|it| function.role != Role::Setter && self.may_omit(&it.ty));
        let required = placed.len() - optional.count();
        let param = |it: &Param, mark| format!("{}{mark}: {}", camel_case(&it.name), self.ty(&it.ty, In));
        let options =
            (!named.is_empty()).then(|| format!("options?: {{ {} }}", join(named, "; ", |it| param(it, "?"))));
        let params = placed.iter().enumerate().map(|(at, it)| param(it, if at < required { "" } else { "?" }));
        let params = join(params.chain(options), ", ", |it| it);
        let result = if is_count(function) { "number".into() } else { self.ty(&function.result, Out) };
        let name = camel_case(&function.name);
        let signature = match function.role {
            Role::Static if name == "new" => format!("constructor({params})"),
            Role::Static => format!("static {name}({params}): {result}"),
            Role::Method => format!("{name}({params}): {result}"),
            Role::Getter => format!("get {name}(): {result}"),
            Role::Setter => format!("set {}({params})", camel_case(&function.name["set_".len()..])),
        };
        format!("{}  {signature};\n", comment(&(function.doc.clone() + &rows(&function.result)), "  "))
    }

    fn may_omit(&self, ty: &Type) -> bool {
        match ty {
            Type::Record(name) => self.surface.record(name).fields.iter().all(|field| !field.required),
            _ => matches!(ty, Type::Option(_)),
        }
    }

    fn record(&self, record: &Record, way: Direction) -> String {
        let (doc, name) = (comment(&record.doc, ""), self.ty(&Type::Record(record.name.clone()), way));
        if name == "Event" {
            return format!("{doc}export type Event =\n{};\n", self.events(record));
        }
        let fields = join(&record.fields, "", |field| {
            let (doc, key) = (comment(&(field.doc.clone() + &rows(&field.ty)), "  "), camel_case(&field.name));
            let (access, mark) =
                if way == Out { ("readonly ", "") } else { ("", if field.required { "" } else { "?" }) };
            format!("{doc}  {access}{key}{mark}: {};\n", self.ty(&field.ty, way))
        });
        format!("{doc}export interface {name} {{\n{fields}}}\n")
    }

    /// A union by `kind`.
    fn events(&self, record: &Record) -> String {
        join(&self.surface.choice("EventKind").variants, "\n", |variant| {
            let fields = join(record.fields.iter().filter(|it| variant.fields.contains(&it.name)), "", |field| {
                let ty = if let Type::Option(inner) = &field.ty { inner } else { &field.ty };
                format!(
                    "{}    readonly {}: {};\n",
                    comment(&field.doc, "    "),
                    camel_case(&field.name),
                    self.ty(ty, Out)
                )
            });
            format!(
                "  | {{\n{}    readonly kind: {:?};\n{fields}  }}",
                comment(&variant.doc, "    "),
                camel_case(&variant.name)
            )
        })
    }

    fn ty(&self, ty: &Type, way: Direction) -> String {
        let by_way = |going_in: &str, coming_out: &str| if way == In { going_in } else { coming_out }.to_string();
        match ty {
            Type::Unit => "void".into(),
            Type::Bool => "boolean".into(),
            Type::Number(Number::U64) => by_way("bigint | number", "bigint"),
            Type::Number(_) => "number".into(),
            Type::String => "string".into(),
            Type::Vec2 => by_way("Vec2Like", "Vec2"),
            Type::Tie => "Thing | \"world\"".into(),
            Type::Record(name) if way == In && self.outgoing.contains(name) => format!("{name}Init"),
            Type::Handle(name) | Type::Choice(name) | Type::Record(name) | Type::Object(name) => name.clone(),
            Type::Option(inner) => self.ty(inner, way) + &by_way(" | null | undefined", " | null"),
            Type::List(inner) => format!("{}<{}>", by_way("ReadonlyArray", "Array"), self.ty(inner, way)),
            Type::Fixed(inner, count) => format!("readonly [{}]", vec![self.ty(inner, way); *count].join(", ")),
            Type::Array(Number::U8, _) => by_way("Uint8Array | ArrayBuffer", "Uint8Array<ArrayBuffer>"),
            Type::Array(Number::F32, _) => by_way("Float32Array | readonly number[]", "Float32Array<ArrayBuffer>"),
            Type::Array(Number::U32, _) => by_way("Uint32Array | readonly number[]", "Uint32Array<ArrayBuffer>"),
            Type::Array(number, _) => panic!("`lib/codecs.js` has no array of {number:?}"),
            Type::Callback { params, result } => {
                let name = |ty: &Type| if let Type::Record(name) = ty { camel_case(name) } else { "value".into() };
                let params = join(params, ", ", |ty| format!("{}: {}", name(ty), self.ty(ty, Out)));
                let nothing = if matches!(**result, Type::Option(_)) { " | void" } else { "" };
                format!("(({params}) => {}{nothing})", self.ty(result, In))
            }
        }
    }
}

const WORLD: &str =
    "  /** The handle with these `bits`, from this world, a copy or a saved one. It may no longer exist. */
  handle(bits: bigint): Thing | Collider;
";

const PIECES: &str = "  /** Its parts: one, until it is cut or tears. */
  get pieces(): $[];
  /** One of its `pieces`. */
  piece(index: number): $;
  /** The piece that is nearest to a point. */
  nearestPiece(point: Vec2Like): $;
";

fn rows(ty: &Type) -> String {
    match ty {
        Type::Array(_, width @ 2..) => format!("\n\nThe array is flat, with {width} numbers to an item."),
        _ => String::new(),
    }
}

/// A doc comment, with names in code spelt as they are in JavaScript.
fn comment(doc: &str, indent: &str) -> String {
    let spell = |(at, text): (usize, &str)| match text {
        _ if at % 2 == 0 => text.to_string(),
        "None" => "null".into(),
        _ if text.starts_with(char::is_lowercase) && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') => {
            camel_case(text)
        }
        _ => text.replace("::", "."),
    };
    let doc = join(doc.trim().split('`').enumerate(), "`", spell).replace("*/", "*\\/");
    if doc.contains('\n') {
        format!(
            "{indent}/**\n{}\n{indent} */\n",
            join(doc.lines(), "\n", |it| format!("{indent} * {it}").trim_end().into())
        )
    } else {
        format!("{indent}/** {doc} */\n")
    }
}
