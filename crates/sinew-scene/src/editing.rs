//! What the playground needs to edit a scene. It is no part of the public API, and may change in any release.

use std::collections::BTreeMap;
use std::sync::Arc;

use sinew::Thing;

use crate::files::Files;
use crate::{Diagnostic, Run, Scene, document, format};

/// The way to a table from the top of the file: a list and an index in it, for each compound and then for the table.
///
/// It counts as if every compound were written out: the cells of a `grid` are compounds within it, and what it has by
/// `copy` comes before its own things.
pub type Address = Vec<(&'static str, usize)>;

/// Where each thing of a scene is written.
pub fn addresses(scene: &Scene) -> BTreeMap<Thing, Address> {
    let address = |member: &crate::cast::Member| {
        let compounds = member.compounds.iter().map(|&index| ("compound", index));
        (member.thing, compounds.chain([(member.place.0, member.index)]).collect())
    };
    scene.0.built.cast.members().map(address).collect()
}

/// What messages call a scene's file.
pub fn name(scene: &Scene) -> &str {
    &scene.0.name
}

/// Whether the file was a level, for which the scene's text only stands in.
pub fn is_bare_level(scene: &Scene) -> bool {
    scene.0.is_bare_level
}

/// The files that a scene has read and does not hold itself, by their paths from it.
pub fn files(scene: &Scene) -> &BTreeMap<String, Arc<[u8]>> {
    &scene.0.outside
}

/// A scene's text as TOML: as it is, unless it is JSON.
pub fn toml(scene: &Scene) -> String {
    if document::is_json(scene.text()) { document::write(&scene.0.root) } else { scene.text().into() }
}

/// Adds the things of a scene's text to a run under way. The timeline's cuts spare them. `names` are all that the text
/// may name beside its own things.
///
/// # Errors
/// At the first mistake. The things before it stay in the world.
pub fn add(run: &mut Run, text: &str, names: &[(String, Thing)]) -> Result<Vec<Thing>, Diagnostic> {
    let root = document::parse(text).map_err(|mistake| Diagnostic::new("scene", text, None, mistake))?;
    let added = format::add(&root, names, &mut run.world, &mut Files::none());
    let things = added.map_err(|mistake| Diagnostic::new("scene", text, Some(&root), mistake))?;
    run.spared.extend(things.iter().filter(|thing| matches!(thing, Thing::Rope(_) | Thing::Soft(_))));
    Ok(things)
}
