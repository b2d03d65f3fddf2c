//! Prints the whole surface as a generator sees it, one line for each item.

use sinew_describe::{Param, Surface};

fn main() {
    let surface = Surface::read();
    let list = |params: &[Param]| params.iter().map(|it| format!("{}: {}", it.name, it.ty.rust())).collect::<Vec<_>>();
    let mut lines = Vec::new();
    for class in &surface.classes {
        lines.push(format!("{:?} {}({})", class.kind(), class.name, list(&class.receiver).join(", ")));
        for it in &class.functions {
            let (params, result) = (list(&it.params).join(", "), it.result.rust());
            lines.push(format!("    {:?} {:?} {}({params}) -> {result}", it.part, it.role, it.name));
        }
    }
    for record in &surface.records {
        lines.push(format!("Record {}", record.name));
        for it in &record.fields {
            lines.push(format!("    {}{}: {}", it.name, if it.required { "" } else { "?" }, it.ty.rust()));
        }
    }
    for choice in &surface.choices {
        let names: Vec<_> = choice.variants.iter().map(|variant| variant.name.as_str()).collect();
        lines.push(format!("Choice {}: {}", choice.name, names.join(", ")));
    }
    println!("{}", lines.join("\n").replace("surface::", ""));
}
