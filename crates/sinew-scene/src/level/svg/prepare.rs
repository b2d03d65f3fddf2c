//! Writes an SVG again with only what bears on its colliders, and with an id on each layer that is asked for.
//!
//! `usvg` keeps no layer's label, would open the pictures that a file links to, and would draw arrowheads.

use std::collections::HashSet;

use roxmltree::{Document, Node, NodeId};

use super::{check, css, weigh};
use crate::level::error::Result;
use crate::level::sketch::Sketch;
use crate::level::{LevelOptions, xml};

/// An attribute that marks the outermost element.
pub(super) const ROOT: &str = "sinew-root";
/// An attribute that marks a layer which is asked for by name, and so is read even if it is hidden.
pub(super) const SHOWN: &str = "sinew-shown";

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
/// Where Inkscape, Illustrator, Affinity and the others keep a group's name, best first.
const LABELS: [&str; 3] = ["label", "data-name", "id"];
const KEPT: [&str; 16] = [
    "svg", "g", "a", "switch", "defs", "symbol", "use", "clipPath", "style", "path", "rect", "circle", "ellipse",
    "line", "polyline", "polygon",
];
/// Any of these fills as well as a colour does, whatever is in it.
const PAINTS: [&str; 5] = ["pattern", "linearGradient", "radialGradient", "meshgradient", "hatch"];

pub(super) struct Prepared {
    pub text: String,
    /// The ids of the layers that are asked for.
    pub layers: HashSet<String>,
}

pub(super) fn prepare(document: &Document, options: &LevelOptions, sketch: &mut Sketch) -> Result<Prepared> {
    weigh::check(document)?;
    let groups: Vec<Node> = document.descendants().filter(|&node| tag(node) == "g").collect();
    let is_named = |group: &Node| labels(*group).any(|label| options.names_layer(label));
    let named: Vec<Node> = groups.iter().copied().filter(is_named).collect();
    let found: Vec<&str> = named.iter().copied().flat_map(labels).collect();
    if let Err(missing) = options.check_layers(&found) {
        let missing_only = options.clone().layers(options.layers.iter().filter(|name| !found.contains(&name.as_str())));
        return Err(missing_only.check_layers(&layer_names(&groups)).err().unwrap_or(missing));
    }
    let mut writer = Writer {
        prepared: Prepared { text: String::new(), layers: HashSet::new() },
        named: named.iter().map(Node::id).collect(),
        shown: named.iter().flat_map(Node::ancestors).map(|node| node.id()).collect(),
        sketch,
    };
    writer.element(document.root_element())?;
    Ok(writer.prepared)
}

/// The name of an element of SVG, and nothing for any other node.
pub(super) fn tag<'a>(node: Node<'a, '_>) -> &'a str {
    if matches!(node.tag_name().namespace(), None | Some(SVG)) { node.tag_name().name() } else { "" }
}

pub(super) fn is_kept(node: Node) -> bool {
    KEPT.contains(&tag(node))
}

fn labels<'a>(group: Node<'a, '_>) -> impl Iterator<Item = &'a str> {
    let values = move |label| group.attributes().filter(move |found| found.name() == label).map(|found| found.value());
    LABELS.into_iter().flat_map(values)
}

/// The names to offer: Inkscape's layers if there are any, or else all groups.
fn layer_names<'a>(groups: &[Node<'a, '_>]) -> Vec<&'a str> {
    let is_layer =
        |group: &Node| group.attributes().any(|found| found.name() == "groupmode" && found.value() == "layer");
    let has_layers = groups.iter().any(is_layer);
    groups.iter().filter(|group| !has_layers || is_layer(group)).filter_map(|&group| labels(group).next()).collect()
}

struct Writer<'a> {
    prepared: Prepared,
    named: HashSet<NodeId>,
    /// The named layers, and the groups that they are in.
    shown: HashSet<NodeId>,
    sketch: &'a mut Sketch,
}

impl Writer<'_> {
    fn element(&mut self, node: Node) -> Result<()> {
        match tag(node) {
            name if is_kept(node) => return self.kept(node, name),
            name if PAINTS.contains(&name) => {
                self.put(&["<linearGradient"]);
                self.attribute("id", node.attribute("id").unwrap_or_default());
                self.put(&["><stop/></linearGradient>"]);
            }
            "text" | "flowRoot" => self.sketch.warn("its text is left out; convert text to paths to make it solid"),
            "image" => self.sketch.warn("the pictures in it are left out"),
            "mask" => self.sketch.warn("its masks are ignored; a clip path does trim what is solid"),
            _ => {}
        }
        Ok(())
    }

    fn kept(&mut self, node: Node, name: &str) -> Result<()> {
        self.put(&["<", name]);
        self.attributes(node)?;
        self.put(&[">"]);
        for child in node.children() {
            match child.text() {
                Some(text) if name == "style" && child.is_text() => {
                    let sheet = css::without_units(text, self.sketch);
                    self.escaped(&sheet);
                }
                _ => self.element(child)?,
            }
        }
        self.put(&["</", name, ">"]);
        Ok(())
    }

    fn attributes(&mut self, node: Node) -> Result<()> {
        let is_root = node == node.document().root_element();
        for attribute in node.attributes().filter(|attribute| attribute.namespace().is_none()) {
            match (attribute.name(), attribute.value()) {
                ("href" | ROOT | SHOWN, _) => {}
                // A page of no size is an error to a viewer, but what lies outside the page counts here.
                ("width" | "height", size) if is_root && size.parse().is_ok_and(|size: f64| size <= 0.0) => {}
                ("fill", _) if tag(node) == "line" => {}
                ("style", style) => {
                    let style = css::without_units(style, self.sketch);
                    self.attribute("style", &style);
                }
                (name, value) => {
                    check::attribute(name, value).map_err(|message| xml::fault(node, message))?;
                    self.attribute(name, value);
                }
            }
        }
        if tag(node) == "line" {
            self.attribute("fill", "none");
        }
        if let Some(link) = link(node) {
            self.attribute("href", link);
        }
        if self.named.contains(&node.id()) {
            let id = node.attribute("id").map_or_else(|| format!("sinew-layer-{}", node.id().get()), str::to_owned);
            if !node.has_attribute("id") {
                self.attribute("id", &id);
            }
            self.prepared.layers.insert(id);
        }
        for (mark, _) in [(ROOT, is_root), (SHOWN, self.shown.contains(&node.id()))].iter().filter(|mark| mark.1) {
            self.attribute(mark, "");
        }
        Ok(())
    }

    fn attribute(&mut self, name: &str, value: &str) {
        self.put(&[" ", name, "=\""]);
        self.escaped(value);
        self.put(&["\""]);
    }

    fn escaped(&mut self, text: &str) {
        for character in text.chars() {
            match character {
                '<' | '>' | '&' | '"' => self.put(&["&#", &u32::from(character).to_string(), ";"]),
                _ => self.prepared.text.push(character),
            }
        }
    }

    fn put(&mut self, parts: &[&str]) {
        self.prepared.text.extend(parts.iter().copied());
    }
}

pub(super) fn link<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attribute("href").or_else(|| node.attribute((XLINK, "href")))
}
