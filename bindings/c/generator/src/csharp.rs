//! `Sinew.cs`.

use sinew_describe::{Choice, ClassKind, Number, pascal_case, snake_case};

use crate::form::Form;
use crate::interface::{Answer, Argument, Callback, Function, Interface, Kind, Output, Struct};
use crate::{comment, each, listed};

/// The words of C# that a name in Rust may be.
const KEYWORDS: &str = "base bool byte case catch char checked class decimal default double event explicit fixed float \
    int internal is lock long new null object operator out params private protected public short string switch this \
    throw using void";

const IMPORT: &str = "        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]\n";
const ONE_BYTE: &str = "MarshalAs(UnmanagedType.U1)";

impl Interface {
    /// The declarations for C#.
    pub fn csharp(&self) -> String {
        let objects = || self.of_kind(ClassKind::Object);
        let types = [
            each(objects(), |it| format!("{}    public struct Sinew{} {{ }}\n\n", doc(&it.doc, 1), it.name)),
            each(&self.choices, choice),
            each(&self.structs, |it| self.csharp_struct(it)),
            each(self.callbacks(), callback),
        ];
        let definitions = self.structs.iter().filter(|it| it.kind == Kind::Definition);
        let functions = [
            each(definitions, |it| self.csharp_default(it)),
            each(objects(), |it| {
                import(&format!("sinew_{}_free", snake_case(&it.name)), &format!("Sinew{}* it", it.name))
            }),
            each(self.functions(), |it| doc(&it.doc, 2) + &import(&it.name, &params(it))),
        ];
        include_str!("Head.cs")
            .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
            .replace("@TYPES@\n", &types.concat())
            .replace("@FUNCTIONS@", functions.concat().trim_end())
    }

    fn csharp_struct(&self, record: &Struct) -> String {
        let members = each(&record.members, |member| {
            let lines = each(member.spread(), |(name, form)| format!("        public {};\n", field(&form, &name)));
            doc(&member.doc(record.kind), 2) + &lines
        });
        let members = match record.kind {
            Kind::Plain => members,
            Kind::Definition => format!("        public ulong struct_size;\n{members}"),
            Kind::Report => format!("{members}        fixed byte reserved[{}];\n", self.layout(record).room),
        };
        format!("{}    public unsafe struct Sinew{}\n    {{\n{members}    }}\n\n", doc(&record.doc, 1), record.name)
    }

    fn csharp_default(&self, record: &Struct) -> String {
        let (name, stem) = (&record.name, record.stem());
        let end = match self.layout(record).members.pop().expect("a record has a field") {
            (last, Form::Fixed(item, count), _) if is_primitive(&item) => format!("def.{} + {count}", escape(&last)),
            (last, Form::Fixed(_, count), _) => format!("&def.{last}_{} + 1", count - 1),
            (last, ..) => format!("&def.{} + 1", escape(&last)),
        };
        let body = [
            format!("public static Sinew{name} sinew_default_{stem}()"),
            "{".into(),
            format!("    Sinew{name} def = default;"),
            format!("    sinew_init_{stem}(&def, (nuint)((byte*)({end}) - (byte*)&def)).Check();"),
            "    return def;".into(),
            "}".into(),
        ];
        let init = import(&format!("sinew_init_{stem}"), &format!("Sinew{name}* def, nuint struct_size"));
        init + &doc("One with nothing set.", 2) + &each(body, |line| format!("        {line}\n")) + "\n"
    }
}

fn doc(text: &str, depth: usize) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    comment(&format!("<summary>{text}</summary>"), &("    ".repeat(depth) + "/// "))
}

fn escape(name: &str) -> String {
    if KEYWORDS.split_whitespace().any(|word| word == name) { format!("@{name}") } else { name.into() }
}

/// Its type in memory.
fn spell(form: &Form) -> String {
    match form {
        Form::Bool | Form::Flag => "SinewFlag".into(),
        Form::Number(Number::U8) => "byte".into(),
        Form::Number(Number::I32) => "int".into(),
        Form::Number(Number::U32) => "uint".into(),
        Form::Number(Number::U64) | Form::Handle(_) => "ulong".into(),
        Form::Wide => "long".into(),
        Form::Count => "nuint".into(),
        Form::Text => "byte*".into(),
        Form::Object(name) => format!("Sinew{name}*"),
        Form::Pointer(inner) => spell(inner) + "*",
        Form::Option(inner) | Form::Fixed(inner, _) => spell(inner),
        _ => form.c(),
    }
}

/// Whether a `fixed` buffer can hold it.
fn is_primitive(form: &Form) -> bool {
    matches!(form.bare(), Form::Number(_) | Form::Handle(_))
}

fn field(form: &Form, name: &str) -> String {
    match form {
        Form::Fixed(item, count) if is_primitive(item) => format!("fixed {} {}[{count}]", spell(item), escape(name)),
        Form::Fixed(item, count) => format!("{} {}", spell(item), listed(0..*count, |at| format!("{name}_{at}"))),
        _ => format!("{} {}", spell(form), escape(name)),
    }
}

fn param(form: &Form, name: &str) -> String {
    match form {
        Form::Bool => format!("[{ONE_BYTE}] bool {}", escape(name)),
        Form::Text => format!("[MarshalAs(UnmanagedType.LPUTF8Str)] string {}", escape(name)),
        _ => format!("{} {}", spell(form), escape(name)),
    }
}

fn choice(choice: &Choice) -> String {
    let values = each(&choice.variants, |it| format!("{}        {},\n", doc(&it.doc, 2), pascal_case(&it.name)));
    format!("{}    public enum Sinew{}\n    {{\n{values}    }}\n\n", doc(&choice.doc, 1), choice.name)
}

fn callback(callback: &Callback) -> String {
    let params = each(&callback.params, |(name, form)| format!(", {}", param(form, name)));
    let (returned, answer) = match &callback.answer {
        Answer::Nothing => ("void".into(), String::new()),
        Answer::Filled(name) => ("void".into(), format!(", Sinew{name}* answer")),
        Answer::Returned(Form::Bool) => ("bool".into(), String::new()),
        Answer::Returned(form) => (spell(form), String::new()),
        Answer::Lent(item) => ("bool".into(), format!(", {}** answer, nuint* count", spell(item))),
    };
    let marshal = if returned == "bool" { format!(" [return: {ONE_BYTE}]") } else { String::new() };
    format!(
        "    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]{marshal}\n    \
         public unsafe delegate {returned} {}(void* context{params}{answer});\n\n",
        callback.name
    )
}

fn params(function: &Function) -> String {
    let mut params = Vec::new();
    for (name, argument) in &function.arguments {
        match argument {
            Argument::Value(form) => params.extend(form.spread(name).iter().map(|(name, form)| param(form, name))),
            Argument::Callback(callback) => params.push(format!("{} {}", callback.name, escape(name))),
            Argument::Omitted => {}
        }
    }
    params.extend(function.callbacks().next().map(|_| "void* context".into()));
    if let Some(Output { form, is_flagged, .. }) = &function.output {
        params.push(match form.bare() {
            Form::Bool => format!("[{ONE_BYTE}] out bool result"),
            Form::Fixed(item, _) => format!("{}* result", spell(item)),
            Form::List(item) => format!("out {}* result, out nuint count", spell(item)),
            _ => format!("out {} result", spell(form)),
        });
        params.extend(is_flagged.then(|| format!("[{ONE_BYTE}] out bool found")));
    }
    params.join(", ")
}

fn import(name: &str, params: &str) -> String {
    format!("{IMPORT}        public static extern SinewStatus {name}({params});\n\n")
}
