//! The grammar of `class!`, `records!` and `choices!`. `bindings/README.md` explains them.

use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Expr, FnArg, Ident, Result, Token, braced, parenthesized};

use crate::source;

/// `Body(world: &World, body: BodyId) { views }`
pub struct Class {
    pub doc: String,
    pub name: String,
    pub receiver: Vec<FnArg>,
    pub views: Vec<View>,
}

/// `BodyMut in world.write()?.body_mut(body)? => { get a, b; call c, d = e; }`
pub struct View {
    pub name: String,
    pub access: Option<Expr>,
    pub methods: Vec<Method>,
}

pub struct Method {
    pub name: String,
    pub engine_name: String,
    pub is_getter: bool,
}

/// `BodyDef { fields }`
pub struct Record {
    pub doc: String,
    pub name: String,
    pub fields: Vec<Field>,
}

/// `name`, `name => method`, `name: Type`, any of them with `= default`, or `..Record`
pub struct Field {
    pub doc: String,
    pub is_splice: bool,
    pub name: String,
    pub ty: Option<syn::Type>,
    pub method: Option<String>,
    pub default: Option<Expr>,
}

/// `BodyKind = sinew::BodyKind;`
pub struct Choice {
    pub doc: String,
    pub name: String,
    pub path: syn::Path,
}

pub fn many<T: Parse>(input: ParseStream<'_>) -> Result<Vec<T>> {
    std::iter::from_fn(|| (!input.is_empty()).then(|| input.parse())).collect()
}

fn doc(input: ParseStream<'_>) -> Result<String> {
    Ok(source::doc(&Attribute::parse_outer(input)?))
}

fn name(input: ParseStream<'_>) -> Result<String> {
    Ok(Ident::parse_any(input)?.to_string())
}

/// What follows a mark, if the mark is there.
fn after<Mark: Parse, T>(input: ParseStream<'_>, parse: fn(ParseStream<'_>) -> Result<T>) -> Result<Option<T>> {
    if input.fork().parse::<Mark>().is_err() {
        return Ok(None);
    }
    input.parse::<Mark>().and_then(|_| parse(input)).map(Some)
}

impl Parse for Class {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let (doc, name, receiver, views);
        (doc, name) = (self::doc(input)?, self::name(input)?);
        parenthesized!(receiver in input);
        braced!(views in input);
        let receiver = receiver.parse_terminated(FnArg::parse, Token![,])?.into_iter().collect();
        Ok(Self { doc, name, receiver, views: many(&views)? })
    }
}

impl Parse for View {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let (view, access, lists);
        (view, access) = (name(input)?, after::<Token![in], _>(input, Expr::parse)?);
        input.parse::<Token![=>]>()?;
        braced!(lists in input);
        let mut methods = Vec::new();
        while !lists.is_empty() {
            let is_getter = match name(&lists)?.as_str() {
                "get" => true,
                "call" => false,
                _ => return Err(lists.error("a list starts with `get` or `call`")),
            };
            loop {
                let given = name(&lists)?;
                let engine_name = after::<Token![=], _>(&lists, name)?.unwrap_or(given.clone());
                let bare = ["is_", "has_"].iter().find_map(|it| given.strip_prefix(it)).filter(|_| is_getter);
                methods.push(Method { name: bare.unwrap_or(&given).into(), engine_name, is_getter });
                if lists.parse::<Option<Token![,]>>()?.is_none() {
                    break;
                }
            }
            lists.parse::<Token![;]>()?;
        }
        Ok(Self { name: view, access, methods })
    }
}

impl Parse for Record {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let (doc, name, fields);
        (doc, name) = (self::doc(input)?, self::name(input)?);
        braced!(fields in input);
        Ok(Self { doc, name, fields: fields.parse_terminated(Field::parse, Token![,])?.into_iter().collect() })
    }
}

impl Parse for Field {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        Ok(Self {
            doc: doc(input)?,
            is_splice: input.parse::<Option<Token![..]>>()?.is_some(),
            name: name(input)?,
            ty: after::<Token![:], _>(input, syn::Type::parse)?,
            method: after::<Token![=>], _>(input, name)?,
            default: after::<Token![=], _>(input, Expr::parse)?,
        })
    }
}

impl Parse for Choice {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let (doc, name) = (doc(input)?, name(input)?);
        let (_, path, _): (Token![=], _, Token![;]) = (input.parse()?, input.parse()?, input.parse()?);
        Ok(Self { doc, name, path })
    }
}
