//! An SVG as it was written: its elements, the links between them, and its layers.

use std::collections::{HashMap, HashSet};

use percent_encoding::percent_decode_str;
use roxmltree::{Document, Node, NodeId};

use crate::level::LevelOptions;
use crate::level::error::Result;
use crate::level::options::{Role, no_such};

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
/// Where Inkscape, Illustrator, Affinity and the others keep an element's name, best first.
const LABELS: [&str; 3] = ["label", "data-name", "id"];
/// The elements that bear on what is solid, or that mark a place.
const KEPT: [&str; 17] = [
    "svg", "g", "a", "switch", "defs", "symbol", "use", "clipPath", "mask", "image", "path", "rect", "circle",
    "ellipse", "line", "polyline", "polygon",
];

pub(super) struct Source<'a> {
    pub document: &'a Document<'a>,
    pub options: &'a LevelOptions,
    /// Of several elements with one id, the first counts.
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    /// What a `use` copies.
    originals: HashSet<NodeId>,
    /// The groups that the options name.
    named: HashMap<NodeId, Role>,
}

impl<'a> Source<'a> {
    pub fn new(document: &'a Document<'a>, options: &'a LevelOptions) -> Result<Self> {
        let (by_id, originals, named) = Default::default();
        let mut source = Self { document, options, by_id, originals, named };
        for node in document.descendants() {
            if let Some(id) = node.attribute("id") {
                source.by_id.entry(id).or_insert(node);
            }
        }
        source.originals = document.descendants().filter_map(|node| Some(source.original(node)?.id())).collect();
        let groups: Vec<Node> = document.descendants().filter(|&node| tag(node) == "g").collect();
        check_layers(&groups, options)?;
        let role =
            |&group: &Node| labels(group).find_map(|label| options.role_of(label)).map(|role| (group.id(), role));
        source.named = groups.iter().filter_map(role).collect();
        Ok(source)
    }

    /// The element at an address such as `#red%20rock`.
    pub fn linked(&self, address: &str) -> Option<Node<'a, 'a>> {
        let id = address.trim().strip_prefix('#')?;
        self.by_id.get(&*percent_decode_str(id).decode_utf8_lossy()).or_else(|| self.by_id.get(id)).copied()
    }

    /// What this element copies, if it is a `use`.
    pub fn original(&self, node: Node) -> Option<Node<'a, 'a>> {
        self.linked(address(node).filter(|_| tag(node) == "use")?).filter(|&original| is_written(original))
    }

    /// Whether a `use` copies it, so that it may inherit from more than its own ancestors.
    pub fn is_copied(&self, node: Node) -> bool {
        node.ancestors().any(|node| self.originals.contains(&node.id()))
    }

    /// The role of a group that the options name.
    pub fn role_of(&self, group: Node) -> Option<Role> {
        self.named.get(&group.id()).copied()
    }

    /// Whether it could bear on what is solid, so that it is worth a warning.
    pub fn matters(&self, node: Node) -> bool {
        let role = node.ancestors().find_map(|node| self.role_of(node)).unwrap_or(self.options.default_role());
        let may_hold_layers = matches!(tag(node), "svg" | "g" | "a" | "switch");
        let is_window = node.ancestors().any(|node| matches!(tag(node), "clipPath" | "mask"));
        role == Role::Solid || may_hold_layers || is_window || self.is_copied(node)
    }

    /// The element that was given this [`key`].
    pub fn keyed(&self, key: &str) -> Option<Node<'a, 'a>> {
        self.document.get_node(NodeId::new(key.strip_prefix('n')?.parse().ok()?))
    }
}

/// The id by which `usvg` knows an element. Unlike the file's own ids it is never missing, repeated or escaped.
pub(super) fn key(node: Node) -> String {
    format!("n{}", node.id().get())
}

/// The name of an element of SVG, and nothing for any other node.
pub(super) fn tag<'a>(node: Node<'a, '_>) -> &'a str {
    if matches!(node.tag_name().namespace(), None | Some(SVG)) { node.tag_name().name() } else { "" }
}

pub(super) fn is_kept(node: Node) -> bool {
    KEPT.contains(&tag(node))
}

/// Whether it is kept, and is in nothing that is left out, such as a pattern.
pub(super) fn is_written(node: Node) -> bool {
    node.ancestors().filter(Node::is_element).all(is_kept)
}

pub(super) fn is_root(node: Node) -> bool {
    node.parent_element().is_none()
}

/// An attribute that is in no namespace.
pub(super) fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|found| found.name() == name && found.namespace().is_none()).map(|found| found.value())
}

pub(super) fn address<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    attribute(node, "href").or_else(|| node.attribute((XLINK, "href")))
}

pub(super) fn labels<'a>(node: Node<'a, '_>) -> impl Iterator<Item = &'a str> {
    let values = move |label| node.attributes().filter(move |found| found.name() == label).map(|found| found.value());
    LABELS.into_iter().flat_map(values)
}

pub(super) fn is_inkscape_layer(group: Node) -> bool {
    group.attributes().any(|found| found.name() == "groupmode" && found.value() == "layer")
}

/// Any group may be named, but the names that are offered are those of Inkscape's layers if there are any.
fn check_layers(groups: &[Node], options: &LevelOptions) -> Result<()> {
    options.check_no_levels()?;
    let present: HashSet<&str> = groups.iter().copied().flat_map(labels).collect();
    for (option, named, _) in options.lists() {
        if let Some(missing) = named.iter().find(|name| !present.contains(name.as_str())) {
            let has_layers = groups.iter().copied().any(is_inkscape_layer);
            let offered = groups.iter().copied().filter(|&group| !has_layers || is_inkscape_layer(group));
            return Err(no_such(
                option,
                "layer",
                missing,
                &offered.filter_map(|it| labels(it).next()).collect::<Vec<_>>(),
            ));
        }
    }
    Ok(())
}
