//! The size of an SVG once its copies are made. Ten lines of `use` can stand for a billion shapes.

use std::collections::HashMap;

use roxmltree::{Document, Node, NodeId};

use super::prepare::{is_kept, link, tag};
use crate::level::error::Result;
use crate::level::{limit, xml};

pub(super) fn check(document: &Document) -> Result<()> {
    let mut scales = Scales { by_id: HashMap::new(), open: Vec::new(), elements: 0, bytes: 0 };
    let mut rules = 0;
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            scales.by_id.entry(id).or_insert(node);
        }
        if node.parent().is_some_and(|parent| tag(parent) == "style") {
            rules += node.text().unwrap_or_default().matches([',', ':']).count() as u64;
        }
    }
    scales.add(document.root_element())?;
    limit::STYLE_TRIALS.check(rules * scales.elements)
}

struct Scales<'a, 'input> {
    by_id: HashMap<&'a str, Node<'a, 'input>>,
    /// The elements that are being added, outermost first.
    open: Vec<NodeId>,
    elements: u64,
    bytes: usize,
}

impl<'a, 'input> Scales<'a, 'input> {
    fn add(&mut self, node: Node<'a, 'input>) -> Result<()> {
        self.open.push(node.id());
        self.elements += 1;
        self.bytes += node.attributes().map(|attribute| attribute.value().len()).sum::<usize>();
        limit::NESTING.check(self.open.len())?;
        limit::ELEMENTS.check(self.elements)?;
        limit::PATH_BYTES.check(self.bytes)?;
        if let Some(copied) = self.linked(link(node).filter(|_| tag(node) == "use")) {
            if self.open.contains(&copied.id()) {
                return Err(xml::fault(node, "this `use` copies itself"));
            }
            self.add(copied)?;
        }
        // A chain of clip paths is followed by recursion too.
        for reference in node.attributes().flat_map(|attribute| attribute.value().split("url(").skip(1)) {
            let clip = self.linked(reference.split(')').next()).filter(|&clip| tag(clip) == "clipPath");
            if let Some(clip) = clip.filter(|clip| !self.open.contains(&clip.id())) {
                self.add(clip)?;
            }
        }
        for child in node.children() {
            self.bytes += 1;
            if is_kept(child) {
                self.add(child)?;
            }
        }
        self.open.pop();
        Ok(())
    }

    fn linked(&self, link: Option<&str>) -> Option<Node<'a, 'input>> {
        let id = link?.trim_matches([' ', '"', '\'']).strip_prefix('#')?;
        self.by_id.get(id).copied().filter(|&node| is_kept(node))
    }
}
