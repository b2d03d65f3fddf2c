//! A twisted rope: one dark stroke along the whole curve, so that it can have no gap, and light strands slanting
//! across it.

use kurbo::{BezPath, ParamCurve, ParamCurveDeriv, Point, QuadBez, Rect, Shape};
use sinew::{Rope, RopePiece};

use super::curve::bezier;
use crate::{Colour, Picture, camera::point};

/// A rope is drawn at least this wide, in pixels, so that its twist shows...
const LEGIBLE: f32 = 3.6;
/// ...but never more than this many times its real width.
const MOST_ENLARGED: f32 = 1.8;
/// One narrower than this, in pixels, is a plain thread.
const THREAD: f32 = 2.0;
/// The distance from one light strand to the next, in widths of the rope.
const PITCH: f64 = 1.5;
/// How far a strand runs along the rope, in widths of the rope.
const SLANT: f64 = 0.95;
/// The width of a strand, in widths of the rope.
const STRAND: f64 = 0.52;
/// The most strands on one Bézier, which bounds the work on a link that is many screens long.
const MOST_STRANDS: usize = 4096;

/// The width at which a rope is drawn.
fn width(picture: &Picture, rope: Rope) -> f32 {
    let real = 2.0 * rope.radius();
    (LEGIBLE * picture.pixel()).min(real * MOST_ENLARGED).max(real)
}

pub fn rope(picture: &mut Picture, rope: Rope, colour: Colour) {
    let width = width(picture, rope);
    for piece in rope.pieces() {
        let spans = spans(piece);
        let curve = BezPath::from_path_segments(spans.iter().map(|span| span.curve.into()));
        if width < THREAD * picture.pixel() {
            picture.stroke(curve, width, colour);
        } else {
            picture.stroke(curve, width, colour.mix(Colour::hex(0x5a2c1c), 0.62));
            picture.stroke(strands(picture, &spans, width.into()), width * STRAND as f32, colour);
        }
    }
}

/// The curve over half a link.
struct Span {
    curve: QuadBez,
    /// The texture coordinates at its ends.
    marks: [f64; 2],
}

fn spans(piece: RopePiece) -> Vec<Span> {
    let marks = piece.marks().map(f64::from);
    let halves =
        marks.clone().zip(marks.skip(1)).flat_map(|(from, to)| [[from, from.midpoint(to)], [from.midpoint(to), to]]);
    piece.curves().zip(halves).map(|(curve, marks)| Span { curve: bezier(curve), marks }).collect()
}

/// Strands sit at fixed texture coordinates, so they stay put when the rope is cut and travel into a winch.
fn strands(picture: &Picture, spans: &[Span], width: f64) -> BezPath {
    let region = picture.camera().region().grown(2.0 * width as f32);
    let view = Rect::from_points(point(region.min), point(region.max));
    let (pitch, slant, swing) = (PITCH * width, SLANT * width, (1.0 - STRAND) / 2.0 * width);

    let mut strands = BezPath::new();
    for span in spans.iter().filter(|span| span.curve.bounding_box().overlaps(view)) {
        let starts = ((span.marks[0] / pitch).ceil() as i64..).map(|index| index as f64 * pitch).take(MOST_STRANDS);
        for start in starts.take_while(|&start| start < span.marks[1]) {
            let ends = beside(spans, start, -swing).zip(beside(spans, start + slant, swing));
            if let Some((from, to)) = ends.filter(|&(from, _)| view.contains(from)) {
                strands.move_to(from);
                strands.line_to(to);
            }
        }
    }
    strands
}

/// The point `offset` to the side of the place with this texture coordinate, unless that is past the end.
fn beside(spans: &[Span], mark: f64, offset: f64) -> Option<Point> {
    let Span { curve, marks: [from, to] } = spans.get(spans.partition_point(|span| span.marks[1] < mark))?;
    let share = (mark - from) / (to - from);
    let place = curve.eval(share) + curve.deriv().eval(share).to_vec2().normalize().turn_90() * offset;
    place.is_finite().then_some(place)
}
