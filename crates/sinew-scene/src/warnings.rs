//! What is allowed in a scene, but hardly meant.

use crate::format::Built;
use crate::mistake::Mistake;

/// More would only bury the first ones.
pub(crate) const MAX_WARNINGS: usize = 50;

pub(crate) fn find(built: &Built) -> Vec<Mistake> {
    let mut doubts = built.doubts.clone();
    if built.cast.members().next().is_none() {
        doubts.push(Mistake::unplaced("the scene holds nothing").help("`sinew gallery` has scenes to start from"));
    }
    doubts.sort_by_key(|doubt| doubt.span.map(|span| span.start));
    doubts.truncate(MAX_WARNINGS);
    doubts
}
