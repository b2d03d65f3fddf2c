//! `class!`: functions that forward to the engine, and those that are written out beside them.

use quote::ToTokens;
use syn::{FnArg, Item, ItemFn};

use super::{ALLOW, Module};
use crate::convert::{Types, returned};
use crate::source::{doc, is_public};
use crate::{Class, Function, Param, Role, Surface, Type, syntax};

/// The names and types of all arguments but `self`.
pub fn arguments<'a>(inputs: impl IntoIterator<Item = &'a FnArg>) -> Vec<(String, syn::Type)> {
    let typed = |input: &FnArg| match input {
        FnArg::Typed(it) if let syn::Pat::Ident(name) = &*it.pat => Some((name.ident.to_string(), (*it.ty).clone())),
        FnArg::Typed(it) => panic!("the argument `{}` needs a name", it.to_token_stream()),
        FnArg::Receiver(_) => None,
    };
    inputs.into_iter().filter_map(typed).collect()
}

fn params<'a>(inputs: impl IntoIterator<Item = &'a FnArg>, types: &Types<'_>) -> Vec<Param> {
    arguments(inputs).into_iter().map(|(name, ty)| Param { name, ty: types.plain(&ty) }).collect()
}

impl Surface {
    /// Adds a module's functions to the class that it declares or extends, if there is one.
    pub(super) fn add_functions(&mut self, module: &Module, types: &Types<'_>) {
        let mut class = if let Some(declared) = module.within("class").pop() {
            self.declare(declared, module, types)
        } else if let Some(name) = module.within::<syn::Ident>("extend").pop() {
            let at = self.classes.iter().position(|class| name == class.name);
            self.classes.remove(at.unwrap_or_else(|| panic!("there is no class {name} to extend")))
        } else {
            return;
        };
        for getter in module.within("getters") {
            class.functions.push(written(&getter, Role::Getter, &class, module, types));
        }
        for item in &module.items {
            if let Item::Fn(function) = item
                && is_public(&function.vis)
            {
                class.functions.push(written(function, Role::Method, &class, module, types));
            }
        }
        let getters = class.functions.iter().filter(|it| it.role == Role::Getter);
        let setters: Vec<_> = getters.map(|getter| format!("set_{}", getter.name)).collect();
        for function in class.functions.iter_mut().filter(|it| setters.contains(&it.name) && it.params.len() == 1) {
            function.role = Role::Setter;
        }
        self.classes.push(class);
    }

    fn declare(&mut self, declared: syntax::Class, module: &Module, types: &Types<'_>) -> Class {
        let syntax::Class { doc, name, receiver, views } = declared;
        let mut class = Class { name, doc, part: module.part, receiver: params(&receiver, types), functions: vec![] };
        let mut code = String::new();
        for view in &views {
            for method in &view.methods {
                let (function, body) = self.forward(view, method, &class, module, types);
                let declare = |Param { name, ty }: &Param| {
                    format!("{name}: {}{},", if matches!(ty, Type::Object(_)) { "&" } else { "" }, ty.rust())
                };
                let params: String = class.receiver.iter().chain(&function.params).map(declare).collect();
                let (doc, name, result) = (&function.doc, &function.name, function.result.rust());
                code += &format!(
                    "#[doc = {doc:?}] {ALLOW} pub fn {name}({params}) -> surface::Result<{result}> {{ Ok({body}) }}\n"
                );
                class.functions.push(function);
            }
        }
        self.expand(&class.name, code);
        class
    }

    /// A function that calls one of the engine's, and its body.
    fn forward(
        &mut self,
        view: &syntax::View,
        method: &syntax::Method,
        class: &Class,
        module: &Module,
        types: &Types<'_>,
    ) -> (Function, String) {
        let member = format!("{}::{}", view.name, method.engine_name);
        let (signature, doc) =
            types.engine.methods.get(&member).unwrap_or_else(|| panic!("the engine has no {member}"));
        let (mut params, mut values) = (Vec::new(), Vec::new());
        for (name, ty) in arguments(&signature.inputs) {
            // A method of the world's that is shown on a thing takes that thing first.
            if let (true, [_, handle]) = (view.name == "World" && values.is_empty(), &class.receiver[..]) {
                values.push(handle.name.clone());
            } else {
                let (ty, value) = types.inward(&ty, &name);
                values.push(value);
                params.push(Param { name, ty });
            }
        }
        let (callee, role) = match &view.access {
            Some(access) => {
                let role = if method.is_getter { Role::Getter } else { Role::Method };
                (format!("{}.{}", access.to_token_stream(), method.engine_name), role)
            }
            None => (format!("sinew::{member}"), Role::Static),
        };
        assert!(role != Role::Getter || params.is_empty(), "{member} takes arguments, so it is no getter");
        let (result, body) = types.outward(&returned(&signature.output), &format!("{callee}({})", values.join(", ")));
        self.forwarded.insert(member);
        let (name, path) = (method.name.clone(), format!("surface::{}::{}", module.name, method.name));
        (Function { name, path, doc: doc.clone(), part: module.part, role, params, result }, body)
    }
}

fn written(function: &ItemFn, role: Role, class: &Class, module: &Module, types: &Types<'_>) -> Function {
    let (name, all) = (function.sig.ident.to_string(), params(&function.sig.inputs, types));
    let (role, params) = match all.strip_prefix(&class.receiver[..]).filter(|_| !class.receiver.is_empty()) {
        Some(rest) => (role, rest.to_vec()),
        None => (Role::Static, all),
    };
    let (path, result) = (format!("surface::{}::{name}", module.name), types.plain(&returned(&function.sig.output)));
    Function { name, path, doc: doc(&function.attrs), part: module.part, role, params, result }
}
