//! Writes an SVG again with only what bears on its colliders, in the plain forms that `usvg` reads.
//!
//! Given the file itself it would skip much of today's CSS without a word, open the pictures that the file links to,
//! draw arrowheads, and make arcs that differ between machines.

use std::collections::HashSet;

use kurbo::Point;
use roxmltree::{Node, NodeId};
use svgtypes::{Length, ViewBox};

use super::check;
use super::measure::Ruler;
use super::property::{LENGTHS, UNEVEN_PAINT};
use super::source::{Source, address, attribute, is_kept, is_root, key, tag};
use super::style::Styles;
use crate::level::error::Result;
use crate::level::options::Role;
use crate::level::sketch::Sketch;
use crate::level::{limit, xml};

/// The stroke of whatever names none. With no paint at all, `usvg` would take a path for hidden.
pub(super) const UNSTATED_STROKE: &str = "#010203";
/// The id of a hidden rectangle that covers the page.
pub(super) const PAGE: &str = "page";
/// The id of an empty group that starts a mask whose extent is in shares of the box of what it masks. `usvg` is told
/// that they are pixels, since it panics if the product with the box is too large or too small for `f32`.
pub(super) const IN_SHARES: &str = "in-shares";
/// The attributes that are not properties.
const PASSED_ON: [&str; 8] = [
    "points",
    "viewBox",
    "preserveAspectRatio",
    "clipPathUnits",
    "maskUnits",
    "maskContentUnits",
    "requiredExtensions",
    "systemLanguage",
];

pub(super) struct Prepared {
    pub text: String,
    /// The hidden groups that are written as shown, because a layer that is asked for is in them.
    pub revealed: HashSet<NodeId>,
}

pub(super) fn prepare<'a>(source: &'a Source<'a>, styles: &'a Styles, sketch: &mut Sketch) -> Result<Prepared> {
    let asked_for = source.document.descendants().filter(|&node| is_asked_for(node, source));
    let mut writer = Writer {
        source,
        styles,
        ruler: Ruler::new(source, styles),
        shown: asked_for.flat_map(|node| node.ancestors()).map(|node| node.id()).collect(),
        prepared: Prepared { text: String::new(), revealed: HashSet::new() },
        curves: 0,
        sketch,
    };
    writer.element(source.document.root_element())?;
    Ok(writer.prepared)
}

fn is_asked_for(node: Node, source: &Source) -> bool {
    source.role_of(node).is_some_and(|role| role != Role::Skipped)
}

fn is_in_shares(node: Node) -> bool {
    tag(node) == "mask" && attribute(node, "maskUnits") != Some("userSpaceOnUse")
}

struct Writer<'a, 'b> {
    source: &'a Source<'a>,
    styles: &'a Styles,
    ruler: Ruler<'a>,
    /// The layers that are asked for, and the groups that they are in.
    shown: HashSet<NodeId>,
    prepared: Prepared,
    /// How many segments have been made for shapes with arcs.
    curves: usize,
    sketch: &'b mut Sketch,
}

impl<'a> Writer<'a, '_> {
    fn element(&mut self, node: Node) -> Result<()> {
        if let Some(warning) = self.omission(node).filter(|_| self.source.matters(node)) {
            self.sketch.warn(&warning);
        }
        if !is_kept(node) {
            return Ok(());
        }
        // Of two attributes with one name, the first counts.
        let mut attributes = self.overrides(node)?;
        let outline = self.ruler.round_outline(node)?;
        let name = match (&outline, tag(node)) {
            (Some(outline), _) => {
                self.curves += outline.elements().len();
                limit::VERTICES.check(self.curves)?;
                attributes.push(("d", outline.to_svg()));
                "path"
            }
            (None, "image") => "rect",
            (None, name) => name,
        };
        let windowed_symbol = self.windowed_symbol(node);
        let own = attributes.iter().chain(self.styles.all(node)).map(|(name, value)| (*name, value.as_str()));
        let passed_on = PASSED_ON.into_iter().filter_map(|name| Some((name, attribute(node, name)?)));
        let unstated = is_root(node).then_some(("stroke", UNSTATED_STROKE));
        let (text, mut written) = (&mut self.prepared.text, Vec::new());
        text.extend(["<", name]);
        for (name, value) in own.chain(passed_on).chain(unstated) {
            if !written.contains(&name) {
                written.push(name);
                // No value that is valid holds a mark of XML.
                text.extend([" ", name, "=\"", &value.replace(['<', '&', '"'], "?"), "\""]);
            }
        }
        text.push('>');
        if let Some(symbol) = windowed_symbol {
            let size = ["width", "height"].map(|name| self.styles.get(node, name).map(|it| format!(" {name}='{it}'")));
            *text += &format!("<use id='via-{}' href='#{}'", key(node), key(symbol));
            text.extend(size.into_iter().flatten().chain(["/>".into()]));
        }
        if let Some(Point { x, y }) = is_root(node).then(|| self.page_corner(node)).flatten() {
            self.prepared.text +=
                &format!("<rect id='{PAGE}' x='{x}' y='{y}' width='100%' height='100%' visibility='hidden'/>");
        }
        if is_in_shares(node) {
            self.prepared.text += &format!("<g id='{IN_SHARES}'/>");
        }
        node.children().try_for_each(|child| self.element(child))?;
        self.prepared.text.extend(["</", name, ">"]);
        Ok(())
    }

    /// The symbol that a `use` with a clip path or a mask copies. `usvg` would not move those with the copy, so the
    /// symbol is copied by way of a second `use`.
    fn windowed_symbol(&self, node: Node) -> Option<Node<'a, 'a>> {
        let has_window = ["clip-path", "mask"].iter().any(|name| self.styles.get(node, name).is_some());
        self.source.original(node).filter(|&original| has_window && tag(original) == "symbol")
    }

    /// Where the viewport of an `svg` starts, unless it is as large as whatever it is shown in.
    fn page_corner(&self, svg: Node) -> Option<Point> {
        let view = attribute(svg, "viewBox").and_then(|text| text.parse::<ViewBox>().ok());
        let is_given = |name| self.styles.get(svg, name).is_some_and(|size| !size.ends_with('%'));
        view.map(|view| Point::new(view.x, view.y)).or((is_given("width") && is_given("height")).then_some(Point::ZERO))
    }

    /// Whether a shape is measured in the size of a browser's window.
    fn depends_on_window(&self, shape: Node) -> bool {
        let is_share = |name| self.styles.get(shape, name).is_some_and(|length| length.ends_with('%'));
        let mut viewports = shape.ancestors().filter(|&node| matches!(tag(node), "svg" | "symbol"));
        LENGTHS.into_iter().any(is_share) && viewports.all(|viewport| self.page_corner(viewport).is_none())
    }

    /// What is lost of an element.
    fn omission(&self, node: Node) -> Option<String> {
        let has_words =
            || node.descendants().any(|part| part.is_text() && part.text().is_some_and(|it| !it.trim().is_empty()));
        let has_text = matches!(tag(node), "text" | "flowRoot")
            || (tag(node) == "foreignObject" && !node.has_attribute("requiredExtensions") && has_words());
        Some(match (tag(node), attribute(node, "viewBox")) {
            _ if has_text => "its text is left out; convert text to paths to make it solid".into(),
            ("image", _) => "the pictures in it are left out".into(),
            ("animate" | "animateTransform" | "animateMotion" | "set" | "script", _) => {
                format!("its <{}> is not run", tag(node))
            }
            ("use", _) if self.source.original(node).is_none() => {
                format!("a `use` of \"{:.60}\" is left out, since that is no shape in this file", address(node)?)
            }
            ("svg" | "symbol", Some(view)) if view.parse::<ViewBox>().is_err() => {
                format!("the attribute `viewBox: {view:.60}` is not understood, and is ignored")
            }
            ("rect" | "circle" | "ellipse" | "line", _) if self.depends_on_window(node) => {
                "it has lengths in % but no `viewBox` or size, so its page is taken to be 100 pixels".into()
            }
            _ => return None,
        })
    }

    /// The attributes that it gets in place of its own.
    fn overrides(&mut self, node: Node) -> Result<Vec<(&'static str, String)>> {
        let mut attributes = vec![("id", key(node))];
        let mut set = |name, value: &str| attributes.push((name, value.to_owned()));
        match tag(node) {
            "line" => set("fill", "none"),
            "mask" if is_in_shares(node) => {
                set("maskUnits", "userSpaceOnUse");
                for (name, default) in [("x", -0.1), ("y", -0.1), ("width", 1.2), ("height", 1.2)] {
                    let given = self.styles.get(node, name).and_then(|text| text.parse().ok());
                    set(name, &given.map_or(default, |share| self.styles.pixels(share, node, || 1.0)).to_string());
                }
            }
            "polygon" | "polyline" if !node.ancestors().any(|node| tag(node) == "mask") => {
                check::points(attribute(node, "points").unwrap_or_default())
                    .map_err(|message| xml::fault(node, message))?;
            }
            // A picture stands in a mask as an uneven paint does. Elsewhere it only marks a place.
            "image" if node.ancestors().any(|node| tag(node) == "mask") => set("fill", UNEVEN_PAINT),
            "image" => set("visibility", "hidden"),
            // `usvg` trims to a viewport only if both its sides are given.
            "svg" if !is_root(node) => match ["width", "height"].map(|name| self.styles.get(node, name)) {
                [Some(_), None] => set("height", "100%"),
                [None, Some(_)] => set("width", "100%"),
                _ => {}
            },
            _ => {}
        }
        if self.windowed_symbol(node).is_some() {
            set("href", &format!("#via-{}", key(node)));
        } else if let Some(original) = self.source.original(node) {
            set("href", &format!("#{}", key(original)));
        }
        if self.ruler.turns_in_own_box(node) {
            let origin = self.ruler.origin(node, self.sketch)?;
            set("transform-origin", &format!("{} {}", origin.x, origin.y));
        }
        if is_asked_for(node, self.source) {
            set("visibility", "visible");
        }
        let opacity = self.styles.get(node, "opacity").and_then(|text| text.parse::<Length>().ok());
        let is_hidden = self.styles.get(node, "display") == Some("none") || opacity.is_some_and(|it| it.number <= 0.0);
        if is_hidden && self.shown.contains(&node.id()) {
            set("display", "inline");
            set("opacity", "1");
            self.prepared.revealed.insert(node.id());
        }
        Ok(attributes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::LevelOptions;

    #[test]
    fn nothing_is_left_for_the_trigonometry_of_the_system() {
        let art = r#"<svg viewBox="0 0 9 9"><circle r="9%"/><ellipse rx="1em" transform="skewX(9) rotate(9)"/>
            <rect width="9" height="9" ry="1" style="transform: rotate(9deg)"/><path d="M0 0a9 9 0 0 0 5 5"/></svg>"#;
        let (document, options, sketch) = (xml::parse(art).unwrap(), LevelOptions::new(), &mut Sketch::default());
        let source = Source::new(&document, &options).unwrap();
        let text = prepare(&source, &Styles::new(&source, sketch).unwrap(), sketch).unwrap().text;
        let prepared = xml::parse(&text).unwrap();
        let paths: Vec<_> = prepared.descendants().filter(|&node| tag(node) == "path").collect();
        assert_eq!(paths.len(), 4, "{text}");
        for path in paths {
            assert!(!path.attribute("d").unwrap().contains(['a', 'A']), "{text}");
            assert!(path.attribute("transform").is_none_or(|matrix| matrix.starts_with("matrix(")), "{text}");
        }
    }
}
