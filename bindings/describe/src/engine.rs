//! The engine's public API, as its source has it.

use std::collections::{BTreeMap, BTreeSet};

use syn::{ImplItem, Item, UseTree};

use crate::convert::split;
use crate::source::{self, doc, is_public};

pub(crate) const SOURCE: &str = "crates/sinew/src";

/// These export no methods, and have private types with the names of public ones.
const INTERNAL: [&str; 3] = ["saved", "solver", "tests"];

/// The engine's public API. Members go by names such as `Body::mass` and `polygon::hull`.
#[derive(Default)]
pub struct Engine {
    pub(crate) methods: BTreeMap<String, (syn::Signature, String)>,
    pub(crate) fields: BTreeMap<String, (syn::Type, String)>,
    pub(crate) enums: BTreeMap<String, syn::ItemEnum>,
    pub(crate) docs: BTreeMap<String, String>,
}

impl Engine {
    /// Reads it from the repository.
    pub fn read() -> Self {
        let root = source::path(SOURCE);
        let exports = |file| source::items(&root.join(file)).iter().flat_map(exported).collect::<BTreeSet<_>>();
        let (types, toolkit) = (exports("lib.rs"), exports("geometry/polygon/mod.rs"));
        let mut engine = Self::default();
        for file in source::files(&root) {
            let within = |folder: &str| file.strip_prefix(&root).is_ok_and(|path| path.iter().any(|it| it == folder));
            if !INTERNAL.into_iter().any(within) {
                engine.add(source::items(&file), if within("polygon") { &toolkit } else { &types });
            }
        }
        engine
    }

    /// Every public method, and every public field.
    pub fn members(&self) -> BTreeSet<&str> {
        self.methods.keys().chain(self.fields.keys()).map(String::as_str).collect()
    }

    fn add(&mut self, items: Vec<Item>, exports: &BTreeSet<String>) {
        let mut exports = exports.clone();
        for item in &items {
            if let Item::Struct(private) = item
                && !is_public(&private.vis)
            {
                exports.remove(&private.ident.to_string());
            }
        }
        let is_exported = |name: &syn::Ident| exports.contains(&name.to_string());
        for item in items {
            match item {
                Item::Fn(it) if is_public(&it.vis) && is_exported(&it.sig.ident) => {
                    self.methods.insert(format!("polygon::{}", it.sig.ident), (it.sig, doc(&it.attrs)));
                }
                Item::Enum(it) if is_public(&it.vis) && is_exported(&it.ident) => {
                    self.enums.insert(it.ident.to_string(), it);
                }
                Item::Struct(it) if is_exported(&it.ident) => {
                    self.docs.insert(it.ident.to_string(), doc(&it.attrs));
                    for field in it.fields.into_iter().filter(|field| is_public(&field.vis)) {
                        let Some(name) = field.ident else { continue };
                        self.fields.insert(format!("{}::{name}", it.ident), (field.ty, doc(&field.attrs)));
                    }
                }
                Item::Impl(it) if it.trait_.is_none() && exports.contains(&split(&it.self_ty).0) => {
                    for member in it.items {
                        if let ImplItem::Fn(method) = member
                            && is_public(&method.vis)
                        {
                            let name = format!("{}::{}", split(&it.self_ty).0, method.sig.ident);
                            self.methods.insert(name, (method.sig, doc(&method.attrs)));
                        }
                    }
                }
                _ => {}
            }
        }
    }
}

fn exported(item: &Item) -> Vec<String> {
    fn leaves(tree: &UseTree) -> Vec<String> {
        match tree {
            UseTree::Path(path) => leaves(&path.tree),
            UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
            UseTree::Name(name) => vec![name.ident.to_string()],
            UseTree::Rename(_) | UseTree::Glob(_) => panic!("the engine must export each item by its own name"),
        }
    }
    match item {
        Item::Use(it) if is_public(&it.vis) => leaves(&it.tree),
        _ => Vec::new(),
    }
}
