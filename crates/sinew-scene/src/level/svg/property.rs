//! The properties that bear on what is solid, and their values in the forms that `usvg` reads.

use roxmltree::Node;
use svgtypes::{Color, Length, TransformOrigin};

use super::source::{Source, is_root, is_written, key, tag};
use super::{check, css, transform};

/// Stands for a gradient or a pattern, which fills as well as a colour does, whatever is in it.
pub(super) const UNEVEN_PAINT: &str = "#fdfefc";
/// The lengths that place a basic shape.
pub(super) const LENGTHS: [&str; 13] =
    ["x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2"];
const PAINT_SERVERS: [&str; 5] = ["pattern", "linearGradient", "radialGradient", "meshgradient", "hatch"];

#[derive(Clone, Copy)]
pub(super) struct Property {
    pub name: &'static str,
    kind: Kind,
    /// The value at the root, if children inherit it.
    pub initial: Option<&'static str>,
}

#[derive(Clone, Copy)]
enum Kind {
    FontSize,
    Paint,
    Colour,
    Keyword(&'static [&'static str]),
    /// A length, a number or a percentage.
    Length,
    /// A length that places a shape. CSS may set it on the elements that are listed.
    Geometry(&'static [&'static str]),
    /// A link to an element of this kind.
    Link(&'static str),
    Path,
    Transform,
    Origin,
}

const fn inherited(name: &'static str, kind: Kind, initial: &'static str) -> Property {
    Property { name, kind, initial: Some(initial) }
}

const fn own(name: &'static str, kind: Kind) -> Property {
    Property { name, kind, initial: None }
}

/// To a shape all but `none` are the same.
const DISPLAY: Kind =
    Kind::Keyword(&["none", "inline", "block", "inline-block", "flex", "inline-flex", "grid", "table", "list-item"]);
const RULE: Kind = Kind::Keyword(&["nonzero", "evenodd"]);

/// The size of the font comes first, since `rem` in the others depends on it.
pub(super) const PROPERTIES: [Property; 33] = [
    inherited("font-size", Kind::FontSize, "16"),
    inherited("fill", Kind::Paint, "black"),
    inherited("stroke", Kind::Paint, "none"),
    inherited("color", Kind::Colour, "black"),
    inherited("fill-rule", RULE, "nonzero"),
    inherited("clip-rule", RULE, "nonzero"),
    inherited("fill-opacity", Kind::Length, "1"),
    inherited("stroke-opacity", Kind::Length, "1"),
    inherited("stroke-width", Kind::Length, "1"),
    inherited("visibility", Kind::Keyword(&["visible", "hidden", "collapse"]), "visible"),
    own("display", DISPLAY),
    own("opacity", Kind::Length),
    own("overflow", Kind::Keyword(&["visible", "auto", "hidden", "scroll", "clip"])),
    own("clip-path", Kind::Link("clipPath")),
    own("mask", Kind::Link("mask")),
    own("mask-type", Kind::Keyword(&["luminance", "alpha"])),
    own("transform", Kind::Transform),
    own("transform-origin", Kind::Origin),
    own("transform-box", Kind::Keyword(&["view-box", "fill-box", "content-box"])),
    own("d", Kind::Path),
    own("x", Kind::Geometry(&["rect", "image"])),
    own("y", Kind::Geometry(&["rect", "image"])),
    own("width", Kind::Geometry(&["rect", "image"])),
    own("height", Kind::Geometry(&["rect", "image"])),
    own("cx", Kind::Geometry(&["circle", "ellipse"])),
    own("cy", Kind::Geometry(&["circle", "ellipse"])),
    own("r", Kind::Geometry(&["circle"])),
    own("rx", Kind::Geometry(&["rect", "ellipse"])),
    own("ry", Kind::Geometry(&["rect", "ellipse"])),
    own("x1", Kind::Geometry(&[])),
    own("y1", Kind::Geometry(&[])),
    own("x2", Kind::Geometry(&[])),
    own("y2", Kind::Geometry(&[])),
];

/// What a declaration or an attribute comes to.
pub(super) enum Reading {
    Value(String),
    /// A value that is a guess, and so is warned of.
    Guess(String),
    /// As if nothing had set the property.
    Unset,
    /// It has no effect in a browser either, so that a weaker declaration counts.
    Idle,
    NotUnderstood,
    /// An attribute that would leave a level with half a floor.
    Faulty(String),
}

/// Where a value is written.
pub(super) struct Place<'a> {
    pub source: &'a Source<'a>,
    pub node: Node<'a, 'a>,
    /// Whether it is in a style, and not in an attribute.
    pub is_css: bool,
    /// The pixels in a `rem`.
    pub rem: f64,
}

/// Whether CSS of this name can move or hide a shape, but is not read.
pub(super) fn is_unread(name: &str, value: &str) -> bool {
    const NAMES: [&str; 10] =
        ["translate", "rotate", "scale", "clip", "all", "zoom", "animation", "animation-name", "offset", "offset-path"];
    let is_idle = ["none", "auto", "initial", "unset", "normal"].iter().any(|idle| value.eq_ignore_ascii_case(idle));
    (NAMES.contains(&name) || (name.starts_with("mask-") && name != "mask-type")) && !is_idle
}

impl Property {
    pub fn read(self, text: &str, place: &Place) -> Reading {
        let lower = text.to_ascii_lowercase();
        let understood = |value: Option<String>| value.map_or(Reading::NotUnderstood, Reading::Value);
        match self.kind {
            // Only lengths in `em` depend on it, so a strange one is seldom worth a warning.
            Kind::FontSize => Reading::Value(length(&lower, place.rem).unwrap_or(lower)),
            Kind::Paint => paint(text, place.source),
            Kind::Colour if lower == "currentcolor" => Reading::Unset,
            Kind::Colour => understood(colour(&lower)),
            Kind::Keyword(known) => understood(known.contains(&&*lower).then_some(lower)),
            Kind::Length => understood(length(&lower, place.rem)),
            Kind::Geometry(elements) => self.geometry(&lower, elements, place),
            _ if lower == "none" => Reading::Unset,
            Kind::Link(kind) => link(text, kind, place.source),
            Kind::Transform if place.is_css => understood(transform::from_css(&lower, place.rem).map(transform::text)),
            Kind::Transform => match transform::from_attribute(text) {
                Ok(matrix) => Reading::Value(transform::text(matrix)),
                Err(error) => Reading::Faulty(format!("`transform` is faulty: {error}")),
            },
            Kind::Path => path(text, place),
            Kind::Origin => understood(lower.parse::<TransformOrigin>().is_ok().then_some(lower)),
        }
    }

    fn geometry(self, text: &str, css_elements: &[&str], &Place { node, is_css, rem, .. }: &Place) -> Reading {
        let is_page_size = is_root(node) && matches!(self.name, "width" | "height");
        if is_css && is_page_size && (text == "auto" || text.ends_with('%')) {
            // It fits the drawing to a window, which a level has not.
            return Reading::Idle;
        }
        if is_css && !is_page_size && !css_elements.contains(&tag(node)) {
            // Browsers differ on whether CSS sizes these.
            let is_disputed = matches!(tag(node), "svg" | "use" | "symbol" | "mask") && !is_root(node);
            return if is_disputed { Reading::NotUnderstood } else { Reading::Idle };
        }
        if matches!(text, "auto" | "none") {
            return Reading::Unset;
        }
        let value = length(text, rem);
        match value.as_deref().unwrap_or(text).parse::<Length>() {
            // A page of no size is an error to a viewer, but what lies outside the page counts here.
            Ok(size) if is_page_size && size.number <= 0.0 => Reading::Unset,
            Ok(size) if is_css && size.number < 0.0 && !self.name.ends_with(['x', 'y']) => Reading::NotUnderstood,
            Ok(size) => check::in_range(self.name, size.number)
                .map_or_else(Reading::Faulty, |()| Reading::Value(value.unwrap_or_default())),
            Err(_) if is_css || is_css_length(text) => Reading::NotUnderstood,
            Err(error) => Reading::Faulty(format!("`{}` is faulty: {error}", self.name)),
        }
    }
}

/// Takes the units that SVG 1.1 lacks, and that depend on no window or font, to pixels.
pub(super) fn length(text: &str, rem: f64) -> Option<String> {
    let in_pixels = |(unit, pixels): (&str, f64)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * pixels);
    let converted = [("rem", rem), ("q", 96.0 / 101.6)].into_iter().find_map(in_pixels);
    Some(converted.map_or_else(|| text.into(), |pixels| format!("{pixels}px")))
        .filter(|it| it.parse::<Length>().is_ok())
}

/// Whether it is a length to a browser, such as `50vw` or `calc(1px + 2%)`.
fn is_css_length(text: &str) -> bool {
    const UNITS: [&str; 16] =
        ["vw", "vh", "vi", "vb", "vmin", "vmax", "ch", "rex", "cap", "ic", "lh", "cqw", "cqh", "cqi", "cqb", "cqmin"];
    let number = text.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    css::function(text).is_some() || (number.parse::<f64>().is_ok() && UNITS.iter().any(|unit| text.ends_with(unit)))
}

fn path(text: &str, place: &Place) -> Reading {
    let data = match css::function(text).filter(|_| place.is_css) {
        Some((name, arguments)) if name == "path" => arguments.concat().trim_matches(['"', '\'']).into(),
        _ if place.is_css => return Reading::NotUnderstood,
        _ => text.to_owned(),
    };
    match check::path_data(&data) {
        Ok(()) => Reading::Value(data),
        Err(_) if place.is_css => Reading::NotUnderstood,
        Err(message) => Reading::Faulty(message),
    }
}

fn link(text: &str, kind: &str, source: &Source) -> Reading {
    match css::url(text) {
        Some((address, "")) if address.starts_with('#') => match source.linked(&address) {
            Some(target) if tag(target) != kind => Reading::Unset,
            Some(target) if is_written(target) => Reading::Value(format!("url(#{})", key(target))),
            Some(_) => Reading::NotUnderstood,
            None => Reading::Unset,
        },
        _ => Reading::NotUnderstood,
    }
}

fn paint(text: &str, source: &Source) -> Reading {
    let plain = |text: &str| match &*text.to_ascii_lowercase() {
        "" | "none" => Some("none".into()),
        "currentcolor" => Some("currentColor".into()),
        keyword @ ("context-fill" | "context-stroke") => Some(keyword.into()),
        other => colour(other),
    };
    let value = match css::url(text) {
        Some((address, _)) if source.linked(&address).is_some_and(|target| PAINT_SERVERS.contains(&tag(target))) => {
            Some(UNEVEN_PAINT.into())
        }
        Some((address, fallback)) => plain(fallback).filter(|_| address.starts_with('#')),
        None => plain(text),
    };
    // Whatever colour it is, it was meant to be seen.
    value.map_or(Reading::Guess(UNEVEN_PAINT.into()), Reading::Value)
}

/// Any colour of CSS as `#rrggbbaa`. Of a pair for light and dark pages the first is taken.
pub(super) fn colour(text: &str) -> Option<String> {
    let pair = css::function(text).filter(|(name, _)| name == "light-dark");
    let text = pair.and_then(|(_, colours)| colours.first().copied()).unwrap_or(text);
    let classic = text.parse().ok().map(|Color { red, green, blue, alpha }| [red, green, blue, alpha]);
    let bytes = classic.or_else(|| Some(csscolorparser::parse(text).ok()?.to_rgba8()))?;
    Some(format!("#{:08x}", u32::from_be_bytes(bytes)))
}
