//! Every public method and field of the engine is bound, or is listed here with the reason why not.

use std::collections::BTreeSet;

use sinew_describe::{Engine, Surface};

/// What the surface does not forward by name. Each group has a reason, and then its members. `*` is all of a type's.
const ACCOUNTS: &str = include_str!("not_forwarded.txt");

fn accounts() -> Vec<String> {
    let lines = ACCOUNTS.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(':'));
    lines.flat_map(|(owner, names)| names.split_whitespace().map(move |name| format!("{owner}::{name}"))).collect()
}

fn covers(account: &str, member: &str) -> bool {
    account.strip_suffix('*').map_or(account == member, |owner| member.starts_with(owner))
}

#[test]
fn the_whole_engine_is_accounted_for() {
    let (engine, surface, accounts) = (Engine::read(), Surface::read(), accounts());
    let rest: Vec<_> = engine.members().into_iter().filter(|&member| !surface.forwarded.contains(member)).collect();
    let missing: Vec<_> = rest.iter().filter(|member| !accounts.iter().any(|it| covers(it, member))).collect();
    let stale: Vec<_> = accounts.iter().filter(|it| !rest.iter().any(|member| covers(it, member))).collect();
    assert!(
        missing.is_empty() && stale.is_empty(),
        "bind these as bindings/README.md says, or add them to not_forwarded.txt: {missing:?}\n\
         take these out of not_forwarded.txt: {stale:?}"
    );
}

#[test]
fn an_event_has_the_fields_of_every_kind() {
    let surface = Surface::read();
    let fields = surface.record("Event").fields.iter().map(|field| &field.name).filter(|&name| name != "kind");
    let of_kinds = surface.choice("EventKind").variants.iter().flat_map(|variant| &variant.fields);
    assert_eq!(fields.collect::<BTreeSet<_>>(), of_kinds.collect());
}

#[test]
fn all_is_documented() {
    let surface = Surface::read();
    let bare: Vec<_> = surface.functions().filter(|(_, it)| it.doc.is_empty()).map(|(_, it)| &it.path).collect();
    assert!(bare.is_empty(), "{bare:?}");
}
