//! From the source of `sinew-surface` to the [`Surface`], and to the Rust that its macros stand for.

mod choice;
mod class;
mod record;

use syn::Item;
use syn::parse::Parse;

use crate::convert::Types;
use crate::{Direction, Engine, Part, Surface, engine, source, syntax};

const SOURCE: &str = "bindings/surface/src";
const FOLDERS: [(&str, Part); 3] = [("records", Part::Core), ("classes", Part::Core), ("scenes", Part::Scenes)];

/// Generated code is plain, not pretty.
const ALLOW: &str = "#[allow(clippy::all, unused)]";

/// One file of the surface.
struct Module {
    name: String,
    part: Part,
    items: Vec<Item>,
}

impl Module {
    /// What the calls of one macro hold.
    fn within<T: Parse>(&self, name: &str) -> Vec<T> {
        let calls = self.items.iter().filter_map(|item| match item {
            Item::Macro(it) if it.mac.path.is_ident(name) => Some(it.mac.parse_body_with(syntax::many)),
            _ => None,
        });
        calls.flat_map(|call| call.unwrap_or_else(|error| panic!("{name}! in {}.rs: {error}", self.name))).collect()
    }
}

impl Surface {
    /// Reads it from the repository.
    ///
    /// # Panics
    /// With the cause, if it names what the engine lacks, or uses a type that can't cross.
    pub fn read() -> Self {
        let mut modules = Vec::new();
        for (folder, part) in FOLDERS {
            for file in source::files(&source::path(SOURCE).join(folder)) {
                let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                modules.push(Module { name, part, items: source::items(&file) });
            }
        }
        let choices: Vec<syntax::Choice> = modules.iter().flat_map(|module| module.within("choices")).collect();
        let classes = modules.iter().flat_map(|module| module.within::<syntax::Class>("class"));
        let types = Types {
            engine: &Engine::read(),
            choices: choices.iter().map(|choice| choice.name.clone()).collect(),
            objects: classes.filter(|class| class.receiver.len() == 1).map(|class| class.name).collect(),
        };

        let mut surface = Self::default();
        choices.iter().for_each(|choice| surface.add_choice(choice, types.engine));
        for module in &modules {
            module.within("records").iter().for_each(|record| surface.add_record(record, module.part, &types));
            surface.add_functions(module, &types);
        }
        // This looks up every record that is named anywhere.
        surface.records_going(Direction::In);
        surface
    }

    /// Reads it in a build script, which Cargo then runs again whenever it may have changed.
    pub fn read_in_build() -> Self {
        for folder in [SOURCE, engine::SOURCE] {
            println!("cargo::rerun-if-changed={}", source::path(folder).display());
        }
        Self::read()
    }

    fn expand(&mut self, name: &str, code: String) {
        assert!(self.expansions.insert(name.into(), code).is_none(), "two things are named {name}");
    }
}
