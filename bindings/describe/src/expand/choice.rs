//! `choices!`: an enum with the variants of one of the engine's.

use quote::ToTokens;

use super::ALLOW;
use crate::source::doc;
use crate::{Choice, Engine, Surface, Variant, pascal_case, snake_case, syntax};

impl Surface {
    pub(super) fn add_choice(&mut self, syntax::Choice { doc: about, name, path }: &syntax::Choice, engine: &Engine) {
        let original = path.segments.last().and_then(|last| engine.enums.get(&last.ident.to_string()));
        let original = original.unwrap_or_else(|| panic!("the engine has no enum for {name}"));
        let variant = |it: &syn::Variant| Variant {
            name: snake_case(&it.ident.to_string()),
            doc: doc(&it.attrs),
            fields: it.fields.iter().flat_map(|field| &field.ident).map(ToString::to_string).collect(),
        };
        let variants: Vec<_> = original.variants.iter().map(variant).collect();

        let (path, count) = (path.to_token_stream(), variants.len());
        let each = |code: &dyn Fn(&Variant, String) -> String| -> String {
            variants.iter().map(|it| code(it, pascal_case(&it.name)) + ",").collect()
        };
        let declared = each(&|it, ident| format!("#[doc = {:?}] {ident}", it.doc));
        let all = each(&|_, ident| format!("Self::{ident}"));
        let names = each(&|it, _| format!("{:?}", it.name));
        let outward = each(&|_, ident| format!("{path}::{ident} {{ .. }} => Self::{ident}"));
        let mut code = format!(
            "#[doc = {about:?}] #[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum {name} {{ {declared} }}
            impl surface::Choice for {name} {{
                const ALL: &[Self] = &[{all}];
                const NAMES: &[&str] = &[{names}];
                fn index(self) -> usize {{ self as usize }}
            }}
            {ALLOW} impl From<{path}> for {name} {{
                fn from(it: {path}) -> Self {{ match it {{ {outward} _ => unreachable!(\"there are {count}\") }} }}
            }}"
        );
        if variants.iter().all(|it| it.fields.is_empty()) {
            let inward = each(&|_, ident| format!("{name}::{ident} => Self::{ident}"));
            code += &format!(
                "impl From<{name}> for {path} {{ fn from(it: {name}) -> Self {{ match it {{ {inward} }} }} }}"
            );
        }
        self.expand(name, code);
        self.choices.push(Choice { name: name.clone(), doc: about.clone(), variants });
    }
}
