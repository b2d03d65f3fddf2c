//! Rust files, and the documentation in them.

use std::path::{Path, PathBuf};

/// A path from the root of the repository.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(relative)
}

/// The Rust files at or under a path, in order.
pub fn files(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = path.read_dir() else {
        return path.extension().is_some_and(|it| it == "rs").then(|| path.into()).into_iter().collect();
    };
    let mut found: Vec<_> = entries.flatten().flat_map(|entry| files(&entry.path())).collect();
    found.sort();
    found
}

pub fn items(path: &Path) -> Vec<syn::Item> {
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    syn::parse_file(&text).unwrap_or_else(|error| panic!("{}: {error}", path.display())).items
}

pub fn is_public(visibility: &syn::Visibility) -> bool {
    matches!(visibility, syn::Visibility::Public(_))
}

/// A doc comment without what only Rust's readers can use: examples and links.
pub fn doc(attributes: &[syn::Attribute]) -> String {
    let line = |attribute: &syn::Attribute| match &attribute.meta.require_name_value().ok()?.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text.value().trim().to_owned()),
        _ => None,
    };
    let lines: Vec<_> = attributes.iter().filter(|it| it.path().is_ident("doc")).filter_map(line).collect();
    let prose: String = lines.join("\n").split("```").step_by(2).collect();
    let prose = prose.replace("# Errors\nIf", "It fails if").replace("# Errors\n", "Errors: ");
    let paragraphs: Vec<_> = prose.split("\n\n").map(str::trim).filter(|it| !it.is_empty()).collect();
    unlink(&paragraphs.join("\n\n")).replace("Self::", "").replace("Mut::", ".").replace("::", ".")
}

fn unlink(text: &str) -> String {
    let Some((before, rest)) = text.split_once('[') else { return text.into() };
    let Some((label, after)) = rest.split_once(']') else { return text.into() };
    match after.strip_prefix('(').and_then(|target| target.split_once(')')) {
        Some((_, after)) => format!("{before}{label}{}", unlink(after)),
        None if label.starts_with('`') => format!("{before}{label}{}", unlink(after)),
        None => format!("{before}[{label}]{}", unlink(after)),
    }
}
