//! Transforms in CSS, whose numbers have units. `usvg` reads only the form of the attribute, and skips any other.

use svgtypes::Transform;

use crate::level::sketch::Sketch;

/// A style or a style sheet with `px` and `deg` taken out of its transforms.
pub(super) fn without_units(css: &str, sketch: &mut Sketch) -> String {
    let mut plain = String::with_capacity(css.len());
    for declaration in css.split_inclusive([';', '{', '}']) {
        let Some((_, value)) = declaration.split_once(':').filter(|(name, _)| name.trim() == "transform") else {
            plain.push_str(declaration);
            continue;
        };
        let value = value.replace("px", "").replace("deg", "");
        let bare = value.trim_end_matches([';', '}']).trim();
        if bare != "none" && bare.parse::<Transform>().is_err() {
            sketch.warn("a CSS transform in it is ignored; only the functions of SVG are read, in px and deg");
        }
        plain.extend(["transform:", &value]);
    }
    plain
}
