//! The size of an SVG once its copies are made. Ten lines of `use` can stand for a billion shapes.

use roxmltree::{Node, NodeId};

use super::source::{Source, is_kept};
use super::style::Styles;
use crate::level::error::Result;
use crate::level::{limit, xml};

pub(super) fn check(source: &Source, styles: &Styles) -> Result<()> {
    Scales { source, styles, open: Vec::new(), elements: 0, bytes: 0 }.add(source.document.root_element())
}

struct Scales<'a> {
    source: &'a Source<'a>,
    styles: &'a Styles,
    /// The elements that are being added, outermost first.
    open: Vec<NodeId>,
    elements: u64,
    bytes: usize,
}

impl Scales<'_> {
    fn add(&mut self, node: Node) -> Result<()> {
        self.open.push(node.id());
        self.elements += 1;
        let styled = self.styles.all(node).iter().filter(|(name, _)| *name == "d").map(|(_, data)| data.len());
        self.bytes += node.attributes().map(|attribute| attribute.value().len()).sum::<usize>().max(styled.sum());
        limit::NESTING.check(self.open.len())?;
        limit::ELEMENTS.check(self.elements)?;
        limit::PATH_BYTES.check(self.bytes)?;
        if let Some(original) = self.source.original(node) {
            if self.open.contains(&original.id()) {
                return Err(xml::fault(node, "this `use` copies itself"));
            }
            self.add(original)?;
        }
        // A chain of clip paths or masks is followed by recursion too.
        for name in ["clip-path", "mask"] {
            let key = self.styles.get(node, name).and_then(|link| link.strip_prefix("url(#")?.strip_suffix(')'));
            if let Some(window) = key.and_then(|key| self.source.keyed(key)).filter(|it| !self.open.contains(&it.id()))
            {
                self.add(window)?;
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
}
