//! What built programs rely on. `abi.txt` has a line for each such fact, with the layout of 64-bit targets.

use std::collections::BTreeSet;

use sinew_describe::Number;

use crate::form::Form;
use crate::interface::{Interface, Kind, Struct};
use crate::names::constant;
use crate::{each, header, listed};

const PINNED: &str = include_str!("../../abi.txt");

/// The least bytes that a new report reserves for later fields.
const ROOM: usize = 64;

/// Where a member lay when it was pinned.
pub fn pinned_offset(record: &str, member: &str) -> Option<usize> {
    pinned_number(&format!("Sinew{record}.{member} at "))
}

fn pinned_number(lead: &str) -> Option<usize> {
    PINNED.lines().find_map(|line| line.strip_prefix(lead))?.split([':', ',']).next()?.parse().ok()
}

/// Where the members of a struct lie.
pub struct Layout {
    /// The name, form and offset of each, apart from a definition's size and a report's room.
    pub members: Vec<(String, Form, usize)>,
    /// The bytes reserved after the last.
    pub room: usize,
    pub size: usize,
    pub alignment: usize,
}

impl Interface {
    /// Its size and alignment.
    fn extent(&self, form: &Form) -> (usize, usize) {
        match form {
            Form::Bool | Form::Flag | Form::Number(Number::U8) => (1, 1),
            Form::Number(Number::I32 | Number::U32 | Number::F32) | Form::Choice(_) => (4, 4),
            Form::Vec2 => (8, 4),
            Form::Option(inner) => self.extent(inner),
            Form::Fixed(inner, count) => (count * self.extent(inner).0, self.extent(inner).1),
            Form::Struct(name) => {
                let layout = self.layout(self.structs.iter().find(|it| it.name == *name).expect("it is a record"));
                (layout.size, layout.alignment)
            }
            Form::List(_) | Form::Row(_) => unreachable!("a struct only points to these"),
            _ => (8, 8),
        }
    }

    pub(crate) fn layout(&self, record: &Struct) -> Layout {
        let (mut end, mut alignment) = if record.kind == Kind::Definition { (8usize, 8) } else { (0, 1) };
        let mut members = Vec::new();
        for (name, form) in record.members.iter().flat_map(|member| member.spread()) {
            let (size, step) = self.extent(&form);
            members.push((name, form, end.next_multiple_of(step)));
            (end, alignment) = (end.next_multiple_of(step) + size, alignment.max(step));
        }
        if record.kind != Kind::Report {
            return Layout { members, room: 0, size: end.next_multiple_of(alignment), alignment };
        }
        let size = pinned_number(&format!("Sinew{} takes ", record.name)).unwrap_or((end + ROOM).next_multiple_of(16));
        assert!(size > end, "{} has used up its room", record.name);
        Layout { members, room: size - end, size, alignment }
    }

    /// The text that `abi.txt` should have.
    pub fn abi(&self) -> String {
        let mut text = String::from(
            "# What built programs rely on. `cargo run -p sinew-c-generator pin` adds lines, and none may go.\n",
        );
        for choice in &self.choices {
            text += &each(choice.variants.iter().enumerate(), |(at, it)| {
                format!("{} = {at}\n", constant(choice, &it.name))
            });
        }
        for record in &self.structs {
            let (name, Layout { members, size, alignment, .. }) = (&record.name, self.layout(record));
            if record.kind != Kind::Definition {
                text += &format!("Sinew{name} takes {size}, aligned to {alignment}\n");
            }
            text += &each(members, |(member, form, at)| {
                format!("Sinew{name}.{member} at {at}: {}\n", header::declare(&form, "").trim())
            });
        }
        let types = |params: Vec<(String, String)>| listed(params, |(ty, _)| ty.trim().into());
        for it in self.callbacks() {
            text += &format!("{} {}({})\n", header::returned(it), it.name, types(header::callback_params(it)));
        }
        text + &each(self.functions(), |it| format!("{}({})\n", it.name, types(header::params(it))))
    }

    /// The lines of `abi.txt` that are no longer true.
    pub fn broken_pins(&self) -> Vec<&'static str> {
        let abi = self.abi();
        let lines: BTreeSet<_> = abi.lines().collect();
        PINNED.lines().filter(|line| !lines.contains(line)).collect()
    }
}

#[cfg(test)]
mod tests {
    use sinew_describe::{Field, Surface, Type};

    use super::*;

    #[test]
    fn all_is_pinned_and_no_pin_is_broken() {
        let interface = Interface::new(&Surface::read());
        assert_eq!(interface.broken_pins(), [""; 0]);
        assert!(interface.abi().lines().eq(PINNED.lines()), "run `cargo run -p sinew-c-generator pin`");
    }

    fn with_a_field_first_in(names: &[&str]) -> Interface {
        let mut surface = Surface::read();
        let ty = Type::Option(Type::Number(Number::F32).into());
        let field = Field { name: "bevel".into(), doc: String::new(), ty, required: false, default: None };
        for record in surface.records.iter_mut().filter(|it| names.contains(&it.name.as_str())) {
            record.fields.insert(0, field.clone());
        }
        Interface::new(&surface)
    }

    #[test]
    fn definitions_and_reports_grow_without_moving_a_member() {
        let grown = with_a_field_first_in(&["Shape", "ColliderDef", "Fluid", "Outline", "Hit", "Event"]);
        assert_eq!(grown.broken_pins(), [""; 0]);
        assert_eq!(grown.abi().matches(".bevel at").count(), 6);
    }

    #[test]
    fn a_plain_struct_that_grows_breaks_its_pin() {
        assert_eq!(with_a_field_first_in(&["Spring"]).broken_pins(), ["SinewSpring takes 8, aligned to 4"]);
    }
}
