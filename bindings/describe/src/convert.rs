//! From Rust's types to those that cross, with the code that converts a value.

use std::collections::BTreeSet;

use quote::ToTokens;
use syn::{GenericArgument, PathArguments, ReturnType, TypeParamBound};

use crate::{Engine, Number, Type};

/// A type's name and the types within it. Slices are named `[]`, arrays by their length, references `&`, and
/// `impl Trait` or `dyn Trait` by the trait. A function's result comes after its arguments.
pub fn split(ty: &syn::Type) -> (String, Vec<syn::Type>) {
    let path = |path: &syn::Path| {
        let last = path.segments.last().expect("a path has a segment");
        let argument = |argument: &GenericArgument| match argument {
            GenericArgument::Type(ty) | GenericArgument::AssocType(syn::AssocType { ty, .. }) => Some(ty.clone()),
            _ => None,
        };
        let within = match &last.arguments {
            PathArguments::None => Vec::new(),
            PathArguments::AngleBracketed(it) => it.args.iter().filter_map(argument).collect(),
            PathArguments::Parenthesized(it) => it.inputs.iter().cloned().chain([returned(&it.output)]).collect(),
        };
        (last.ident.to_string(), within)
    };
    match ty {
        syn::Type::Path(it) => path(&it.path),
        syn::Type::Reference(it) => ("&".into(), vec![(*it.elem).clone()]),
        syn::Type::Slice(it) => ("[]".into(), vec![(*it.elem).clone()]),
        syn::Type::Array(it) => (it.len.to_token_stream().to_string(), vec![(*it.elem).clone()]),
        syn::Type::ImplTrait(syn::TypeImplTrait { bounds, .. })
        | syn::Type::TraitObject(syn::TypeTraitObject { bounds, .. })
            if let Some(TypeParamBound::Trait(first)) = bounds.first() =>
        {
            path(&first.path)
        }
        _ => (ty.to_token_stream().to_string(), Vec::new()),
    }
}

pub fn returned(output: &ReturnType) -> syn::Type {
    match output {
        ReturnType::Default => syn::parse_quote!(()),
        ReturnType::Type(_, ty) => (**ty).clone(),
    }
}

/// What the names of types mean.
pub struct Types<'a> {
    pub engine: &'a Engine,
    pub choices: BTreeSet<String>,
    pub objects: BTreeSet<String>,
}

impl Types<'_> {
    /// A type as the surface writes it.
    pub fn plain(&self, ty: &syn::Type) -> Type {
        let (name, within) = split(ty);
        let mut within: Vec<_> = within.iter().map(|ty| self.plain(ty)).collect();
        match (name.as_str(), within.pop()) {
            ("&" | "Result", Some(inner)) => inner,
            ("Option", Some(inner)) => Type::Option(inner.into()),
            ("Vec", Some(inner)) => Type::List(inner.into()),
            ("Array", Some(Type::Number(number))) => Type::Array(number, 1),
            ("Array", Some(Type::Fixed(row, width))) if let Type::Number(number) = *row => Type::Array(number, width),
            ("FnMut", Some(result)) => Type::Callback { params: within, result: result.into() },
            (_, Some(inner)) if let Ok(count) = name.parse() => Type::Fixed(inner.into(), count),
            (_, Some(_)) => panic!("`{}` can't cross", ty.to_token_stream()),
            ("()", _) => Type::Unit,
            ("bool", _) => Type::Bool,
            ("String", _) => Type::String,
            ("Vec2", _) => Type::Vec2,
            ("Tie", _) => Type::Tie,
            ("Thing", _) => Type::Handle(name),
            _ if let Some(class) = name.strip_suffix("Id") => Type::Handle(class.into()),
            _ if let Some(number) = Number::ALL.into_iter().find(|it| it.rust() == name) => Type::Number(number),
            _ if self.choices.contains(&name) => Type::Choice(name),
            _ if self.objects.contains(&name) => Type::Object(name),
            _ => Type::Record(name),
        }
    }

    /// What stands for an argument of the engine's, and the code that makes the argument from such a `value`.
    pub fn inward(&self, ty: &syn::Type, value: &str) -> (Type, String) {
        let (name, within) = split(ty);
        match name.as_str() {
            "Into" | "AsRef" => self.inward(&within[0], value),
            "&" => match self.inward(&within[0], value) {
                lent @ (Type::Object(_), _) => lent,
                (ty, code) => (ty, format!("&{code}")),
            },
            "Option" => {
                let (ty, each) = self.inward(&within[0], "it");
                (Type::Option(ty.into()), format!("match {value} {{ Some(it) => Some({each}), None => None }}"))
            }
            "[]" | "Vec" | "IntoIterator" => match self.inward(&within[0], "it") {
                (ty, each) if each == "it" => (Type::List(ty.into()), value.into()),
                (ty, each) => {
                    let code =
                        format!("{value}.into_iter().map(|it| Ok({each})).collect::<surface::Result<Vec<_>>>()?");
                    (Type::List(ty.into()), code)
                }
            },
            "usize" => (Type::Number(Number::U32), format!("{value} as usize")),
            _ => match self.plain(ty) {
                ty @ Type::Record(_) => (ty, format!("{value}.build()?")),
                ty @ Type::Choice(_) => (ty, format!("{value}.into()")),
                ty => (ty, value.into()),
            },
        }
    }

    /// What stands for a result of the engine's, and the code that makes it from such a `value`.
    pub fn outward(&self, ty: &syn::Type, value: &str) -> (Type, String) {
        let (name, within) = split(ty);
        let collect = |each: &str| format!("{value}.into_iter().map(|it| {each}).collect::<Vec<_>>()");
        match name.as_str() {
            "Result" => self.outward(&within[0], &format!("{value}?")),
            "&" => self.outward(&within[0], &format!("{value}.to_owned()")),
            "Option" => {
                let (ty, each) = self.outward(&within[0], "it");
                (Type::Option(ty.into()), format!("{value}.map(|it| {each})"))
            }
            "[]" | "Vec" | "Iterator" | "ExactSizeIterator" => match split(&within[0]).0.as_str() {
                // The engine's iterators of points are those of ropes and skins, which are read in every frame.
                "Vec2" if name.ends_with("Iterator") => (Type::Array(Number::F32, 2), collect("[it.x, it.y]")),
                "Curve" => (Type::Array(Number::F32, 6), collect("surface::records::curve(it)")),
                _ => match self.outward(&within[0], "it") {
                    (Type::Number(number), each) => (Type::Array(number, 1), collect(&each)),
                    (ty, each) => (Type::List(ty.into()), collect(&each)),
                },
            },
            "usize" => (Type::Number(Number::U32), format!("{value} as u32")),
            _ if self.engine.methods.contains_key(&format!("{name}::id")) => {
                (Type::Handle(name), format!("{value}.id()"))
            }
            _ => match self.plain(ty) {
                ty @ (Type::Record(_) | Type::Choice(_)) => (ty.clone(), format!("{}::from({value})", ty.rust())),
                ty => (ty, value.into()),
            },
        }
    }
}
