//! For each element, the one value that counts of each property. Inheritance is left to `usvg`.

use std::collections::{HashMap, HashSet};

use roxmltree::{Node, NodeId};
use svgtypes::{FontShorthand, Length, LengthUnit, ViewBox};

use super::css::{self, Declaration};
use super::property::{self, PROPERTIES, Place, Property, Reading};
use super::rules::{self, Rules, plain_name};
use super::source::{Source, is_kept, is_root, tag};
use crate::level::error::Result;
use crate::level::sketch::Sketch;
use crate::level::{limit, xml};

/// What browsers use, and so what `em` means.
pub(super) const FONT_SIZE: f64 = 16.0;
/// The size that `usvg` takes for the window, for a drawing that gives none of its own.
const WINDOW: f64 = 100.0;
/// The variables that one value may use, through others too.
const MOST_VARIABLES: u32 = 32;

#[derive(Default)]
pub(super) struct Styles(HashMap<NodeId, Vec<(&'static str, String)>>);

#[derive(Clone, Copy)]
pub(super) enum Axis {
    X,
    Y,
    /// What the radius of a circle is a percentage of.
    Diagonal,
}

impl Styles {
    pub fn new(source: &Source, sketch: &mut Sketch) -> Result<Self> {
        let mut elements = vec![source.document.root_element()];
        let mut next = 0;
        while let Some(&parent) = elements.get(next) {
            elements.extend(parent.children().filter(|&child| is_kept(child)));
            limit::ELEMENTS.check(elements.len())?;
            next += 1;
        }
        let sheets = rules::sheets(source.document.root(), sketch);
        let items: Vec<_> = sheets.iter().flat_map(|text| css::sheet(text)).collect();
        let rules = Rules::new(&items, sketch);
        rules.check(elements.len())?;
        let (styles, variables, local, copied) = Default::default();
        let mut cascade = Cascade { source, sketch, styles, variables, local, copied, bytes: 0 };
        elements.into_iter().try_for_each(|node| cascade.element(node, &rules))?;
        if let Some(name) = cascade.copied.iter().filter(|name| cascade.local.contains(*name)).min() {
            cascade.sketch.warn(&format!("the CSS variable `{name:.60}` is not passed on through `use`"));
        }
        Ok(cascade.styles)
    }

    pub fn all(&self, node: Node) -> &[(&'static str, String)] {
        self.0.get(&node.id()).map_or(&[], Vec::as_slice)
    }

    pub fn get(&self, node: Node, name: &str) -> Option<&str> {
        self.all(node).iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    /// A length of an element in pixels, where it is written and not where a `use` copies it to.
    pub fn length(&self, node: Node, name: &str, axis: Axis) -> Option<f64> {
        Some(self.pixels(self.get(node, name)?.parse().ok()?, node, || self.viewport(node, axis)))
    }

    /// `whole` gives what a percentage is of.
    pub fn pixels(&self, Length { number, unit }: Length, node: Node, whole: impl FnOnce() -> f64) -> f64 {
        number
            * match unit {
                LengthUnit::None | LengthUnit::Px => 1.0,
                LengthUnit::Em => self.font_size(Some(node)),
                LengthUnit::Ex => self.font_size(Some(node)) / 2.0,
                LengthUnit::In => 96.0,
                LengthUnit::Cm => 96.0 / 2.54,
                LengthUnit::Mm => 96.0 / 25.4,
                LengthUnit::Pt => 96.0 / 72.0,
                LengthUnit::Pc => 16.0,
                LengthUnit::Percent => whole() / 100.0,
            }
    }

    /// The size of the viewport that an element is in.
    pub fn viewport(&self, node: Node, axis: Axis) -> f64 {
        let Some(owner) = node.ancestors().skip(1).find(|&node| matches!(tag(node), "svg" | "symbol")) else {
            return WINDOW;
        };
        match (axis, owner.attribute("viewBox").and_then(|text| text.parse::<ViewBox>().ok())) {
            (Axis::Diagonal, _) => {
                libm::hypot(self.viewport(node, Axis::X), self.viewport(node, Axis::Y)) / 2_f64.sqrt()
            }
            (Axis::X, Some(view)) => view.w,
            (Axis::Y, Some(view)) => view.h,
            (Axis::X, None) => self.length(owner, "width", axis).unwrap_or_else(|| self.viewport(owner, axis)),
            (Axis::Y, None) => self.length(owner, "height", axis).unwrap_or_else(|| self.viewport(owner, axis)),
        }
    }

    fn font_size(&self, node: Option<Node>) -> f64 {
        let Some(node) = node else { return FONT_SIZE };
        let outer = || self.font_size(node.parent_element());
        match self.get(node, "font-size").and_then(|text| text.parse().ok()) {
            Some(Length { number, unit: LengthUnit::Em }) => number * outer(),
            Some(Length { number, unit: LengthUnit::Ex }) => number * outer() / 2.0,
            Some(length) => self.pixels(length, node, outer),
            None => outer(),
        }
    }
}

struct Cascade<'a, 'b> {
    source: &'a Source<'a>,
    sketch: &'b mut Sketch,
    styles: Styles,
    variables: HashMap<NodeId, HashMap<String, String>>,
    /// The variables that are set below the root, and those that copied elements use.
    local: HashSet<String>,
    copied: HashSet<String>,
    bytes: usize,
}

impl<'a> Cascade<'a, '_> {
    /// Its ancestors come before it.
    fn element(&mut self, node: Node<'a, 'a>, rules: &Rules) -> Result<()> {
        let inline = css::inline(node.attribute("style").unwrap_or_default());
        let mut declarations: Vec<&Declaration> = rules.matching(node)?;
        declarations.extend(rules::declarations(&inline));
        declarations.sort_by_key(|declaration| declaration.important);

        // For each value, its property's index and whether it is CSS. The weakest come first.
        let index = |name: &str| PROPERTIES.iter().position(|property| property.name == name);
        let attributes = node.attributes().filter(|it| it.namespace().is_none() && it.name() != "transform-box");
        let mut values: Vec<_> = attributes.filter_map(|it| Some((index(it.name())?, it.value(), false))).collect();
        for declaration in declarations {
            let (name, value) = (plain_name(declaration), declaration.value);
            self.bytes += size_of::<Declaration>() + name.len() + value.len();
            limit::STYLE_BYTES.check(self.bytes)?;
            if name.starts_with("--") {
                self.variables.entry(node.id()).or_default().insert(name.into(), value.into());
                self.local.extend((!is_root(node)).then(|| name.into()));
            } else if name == "font" {
                values.extend(
                    index("font-size")
                        .zip(FontShorthand::from_str(value).ok())
                        .map(|(index, font)| (index, font.font_size, true)),
                );
            } else if property::is_unread(name, value) {
                self.warn(node, || format!("the CSS `{name:.60}: {value:.60}` is not read"));
            } else {
                values.extend(index(name).map(|index| (index, value, true)));
            }
        }
        values.sort_by_key(|&(index, ..)| index);
        for rivals in values.chunk_by(|a, b| a.0 == b.0) {
            let property = PROPERTIES[rivals[0].0];
            if let Some(value) = self.winner(node, property, rivals)? {
                self.styles.0.entry(node.id()).or_default().push((property.name, value));
            }
        }
        Ok(())
    }

    /// The strongest of a property's values that can be read.
    fn winner(
        &mut self,
        node: Node<'a, 'a>,
        property: Property,
        rivals: &[(usize, &str, bool)],
    ) -> Result<Option<String>> {
        for &(_, text, is_css) in rivals.iter().rev() {
            let reading = self.read(node, property, text.trim(), is_css);
            limit::STYLE_BYTES.check(self.bytes)?;
            let doubt = |outcome| {
                let (kind, name) = (if is_css { "CSS" } else { "attribute" }, property.name);
                format!("the {kind} `{name}: {text:.60}` is not understood, and is {outcome}")
            };
            match reading {
                Reading::Value(value) => return Ok(Some(value)),
                Reading::Guess(value) => {
                    self.warn(node, || doubt("taken for a colour"));
                    return Ok(Some(value));
                }
                Reading::Unset => return Ok(None),
                Reading::Idle => {}
                // A fault in a mask or a picture leaves no hole in a floor.
                Reading::Faulty(message)
                    if !is_css && !node.ancestors().any(|it| matches!(tag(it), "mask" | "image")) =>
                {
                    return Err(xml::fault(node, message));
                }
                Reading::Faulty(_) | Reading::NotUnderstood => self.warn(node, || doubt("ignored")),
            }
        }
        Ok(None)
    }

    fn read(&mut self, node: Node<'a, 'a>, property: Property, text: &str, is_css: bool) -> Reading {
        let plain;
        let text = if text.contains("var(") || text.contains("VAR(") || (is_css && text.contains("/*")) {
            let Some(text) = self.substituted(text, node, &mut 0) else { return Reading::NotUnderstood };
            plain = text;
            &plain
        } else {
            text
        };
        let is = |keyword: &str| text.eq_ignore_ascii_case(keyword);
        let value = |value: Option<&str>| value.map_or(Reading::Unset, |value| Reading::Value(value.into()));
        if text.is_empty() {
            Reading::Idle
        } else if is("initial") {
            value(property.initial)
        } else if is("inherit") && property.initial.is_none() {
            value(node.parent_element().and_then(|parent| self.styles.get(parent, property.name)))
        } else if is("inherit") || is("unset") || is("revert") {
            Reading::Unset
        } else {
            let rem = self.styles.font_size(Some(self.source.document.root_element()));
            property.read(text, &Place { source: self.source, node, is_css, rem })
        }
    }

    /// `used` counts the variables that have been put in.
    fn substituted(&mut self, text: &str, node: Node, used: &mut u32) -> Option<String> {
        self.bytes += text.len();
        limit::STYLE_BYTES.check(self.bytes).ok()?;
        css::substituted(text, &mut |name, fallback| {
            *used += 1;
            self.copied.extend(self.source.is_copied(node).then(|| name.into()));
            let declared =
                node.ancestors().find_map(|owner| Some((self.variables.get(&owner.id())?.get(name)?.clone(), owner)));
            let (text, owner) =
                declared.or_else(|| Some((fallback?.into(), node))).filter(|_| *used <= MOST_VARIABLES)?;
            self.substituted(&text, owner, used)
        })
    }

    fn warn(&mut self, node: Node, warning: impl FnOnce() -> String) {
        if self.source.matters(node) {
            self.sketch.warn(&warning());
        }
    }
}
