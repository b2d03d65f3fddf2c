//! The rules of an SVG's style sheets. `simplecss` matches their selectors, and what it can't is warned of.

use std::cell::Cell;

use roxmltree::Node;
use simplecss::{AttributeOperator, Element, PseudoClass, Selector};

use super::css::{Declaration, Item};
use super::property::{self, PROPERTIES};
use super::source::{is_root, tag};
use crate::level::error::Result;
use crate::level::limit;
use crate::level::sketch::Sketch;

/// `simplecss` lacks `:root`, so that is matched as an attribute of this name.
const ROOT: &str = "sinew-root";

pub(super) struct Rules<'a> {
    /// The weakest first.
    rules: Vec<(Selector<'a>, &'a [Item<'a>])>,
    trials: Cell<u64>,
}

/// The text of each style sheet that applies.
pub(super) fn sheets(root: Node, sketch: &mut Sketch) -> Vec<String> {
    let mut sheets = Vec::new();
    for node in root.descendants() {
        let is = |name, values: &[&str]| {
            node.attribute(name).is_none_or(|given| values.iter().any(|value| given.trim().eq_ignore_ascii_case(value)))
        };
        if node.pi().is_some_and(|instruction| instruction.target == "xml-stylesheet") {
            sketch.warn("a style sheet in another file is not read");
        } else if tag(node) == "style" && !is("media", &["", "all", "screen"]) {
            sketch.warn("a style sheet for certain `media` is ignored");
        } else if tag(node) == "style" && is("type", &["", "text/css"]) {
            let text: String = node.children().filter(Node::is_text).filter_map(|part| part.text()).collect();
            sheets.push(text.replace(":root", &format!("[{ROOT}]")));
        }
    }
    sheets
}

impl<'a> Rules<'a> {
    pub fn new(items: &'a [Item<'a>], sketch: &mut Sketch) -> Self {
        let mut rules = Vec::new();
        for item in items {
            match item {
                Item::Rule { selectors, items } if items.iter().any(is_relevant) => {
                    for text in selectors {
                        match selector(text) {
                            Some(selector) => rules.push((selector, &items[..])),
                            None if items.iter().any(could_change_shape) => {
                                let text = text.replace(&format!("[{ROOT}]"), ":root");
                                sketch.warn(&format!(
                                    "the CSS selector `{text:.60}` is not understood, so its rule is ignored"
                                ));
                            }
                            None => {}
                        }
                    }
                    if items.iter().any(|item| !matches!(item, Item::Declaration(_)) && could_change_shape(item)) {
                        sketch.warn("a CSS rule within another is ignored");
                    }
                }
                Item::AtRule { name, .. } if could_change_shape(item) => {
                    sketch.warn(&format!("the CSS rule `@{name:.60}` is ignored"));
                }
                _ => {}
            }
        }
        rules.sort_by_cached_key(|(selector, _)| selector.specificity());
        Self { rules, trials: Cell::new(0) }
    }

    /// Refuses at once what would take too long to match.
    pub fn check(&self, elements: usize) -> Result<()> {
        limit::STYLE_TRIALS.check(self.rules.iter().map(|(_, items)| items.len() as u64).sum::<u64>() * elements as u64)
    }

    /// What the rules declare for an element, the weakest first.
    pub fn matching(&self, node: Node) -> Result<Vec<&'a Declaration<'a>>> {
        let element = Candidate { node, trials: &self.trials };
        let matching = self.rules.iter().filter(|(selector, _)| selector.matches(&element));
        let declarations = matching.flat_map(|(_, items)| declarations(items)).collect();
        limit::STYLE_TRIALS.check(self.trials.get()).map(|()| declarations)
    }
}

fn selector(text: &str) -> Option<Selector<'_>> {
    // Matching recurses for each sibling, and knows no languages.
    Selector::parse(text)
        .filter(|_| limit::NESTING.check(text.matches('+').count()).is_ok() && !text.contains(":lang("))
}

pub(super) fn declarations<'a>(items: &'a [Item<'a>]) -> impl Iterator<Item = &'a Declaration<'a>> {
    items.iter().filter_map(|item| if let Item::Declaration(declaration) = item { Some(declaration) } else { None })
}

/// The name without the prefix of old browsers.
pub(super) fn plain_name<'a>(declaration: &'a Declaration) -> &'a str {
    declaration.name.strip_prefix("-webkit-").unwrap_or(&declaration.name)
}

fn is_relevant(item: &Item) -> bool {
    let Item::Declaration(declaration) = item else { return true };
    let name = plain_name(declaration);
    let is_read = name == "font" || name.starts_with("--") || PROPERTIES.iter().any(|property| property.name == name);
    is_read || property::is_unread(name, declaration.value)
}

/// Whether it would be wrong to ignore it in silence.
fn could_change_shape(item: &Item) -> bool {
    match item {
        Item::Declaration(declaration) => {
            let is_opaque = || property::colour(declaration.value).is_some_and(|colour| colour.ends_with("ff"));
            let is_tint = declaration.name == "color" || declaration.name.starts_with("--");
            is_relevant(item) && !declaration.name.starts_with("font") && !(is_tint && is_opaque())
        }
        // Key frames do nothing without `animation`, which is warned of.
        Item::AtRule { name, .. } if name.ends_with("keyframes") || name == "page" => false,
        Item::AtRule { name, .. } if name == "import" => true,
        Item::AtRule { items, .. } | Item::Rule { items, .. } => items.iter().any(could_change_shape),
    }
}

struct Candidate<'a, 'input> {
    node: Node<'a, 'input>,
    trials: &'a Cell<u64>,
}

impl<'a, 'input> Candidate<'a, 'input> {
    /// Counts each step, since a selector of many descendants can try the ancestors in every combination.
    fn step_to(&self, node: Option<Node<'a, 'input>>) -> Option<Self> {
        self.trials.set(self.trials.get() + 1);
        node.filter(|_| self.trials.get() <= limit::STYLE_TRIALS.most).map(|node| Self { node, ..*self })
    }
}

impl Element for Candidate<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.step_to(self.node.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.step_to(self.node.prev_sibling_element())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.node.attribute(name).is_some_and(|value| operator.matches(value)) || (name == ROOT && is_root(self.node))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.node.prev_sibling_element().is_none()
    }
}
