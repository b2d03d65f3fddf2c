//! From the staircase round some pixels to the outline that was meant.
//!
//! A slope passes through the middles of its steps, so those replace the steps' corners. True corners and long flats
//! are pinned where they are, so that a floor stays level and at its height. The rest is simplified, then moved out to
//! win back the area that simplifying cuts off a curve.

use sinew::{Vec2, polygon};

use crate::level::error::Result;

/// A flat of this many pixels is pinned. Shorter ones are as likely to be the top of a curve.
const FLAT: f32 = 16.0;
/// A ring of up to this many corners has no slope worth finding, and too little area to lose any.
const FEW_CORNERS: usize = 8;

#[derive(Clone, Copy)]
struct Mark {
    point: Vec2,
    pinned: bool,
}

pub(super) fn smoothed(corners: Vec<Vec2>, tolerance: f32) -> Result<Vec<Vec2>> {
    if corners.len() <= FEW_CORNERS && tolerance < 1.0 {
        return Ok(corners);
    }
    // From a whole pixel on, the wish is for few vertices, and pins would stand in its way.
    let mut marks = marks(&corners, tolerance < 1.0);
    marks.dedup_by(|mark, previous| mark.point == previous.point && !mark.pinned);
    let start = marks.iter().position(|mark| mark.pinned).unwrap_or(0);
    marks.rotate_left(start);
    marks.extend(marks.first().copied());
    let points: Vec<Vec2> = marks.iter().map(|mark| mark.point).collect();
    let (mut kept, mut from) = (vec![0], 0);
    for to in (1..marks.len()).filter(|&index| marks[index].pinned || index == marks.len() - 1) {
        for point in polygon::simplify_line(&points[from..=to], tolerance)?.into_iter().skip(1) {
            from += 1 + points[from + 1..to].iter().take_while(|&&other| other != point).count();
            kept.push(from);
        }
        from = to;
    }
    let ring = restored(&marks, &points, &kept, tolerance);
    // A speck or a hairline, narrower than the tolerance, would vanish or turn inside out.
    Ok(if polygon::area(&ring) / polygon::area(&corners) > 0.5 { ring } else { corners })
}

/// The points of the outline, before it is simplified.
fn marks(corners: &[Vec2], pins: bool) -> Vec<Mark> {
    let count = corners.len();
    let side = |index: usize| corners[(index + 1) % count] - corners[index % count];
    let length = |index: usize| side(index).x.abs() + side(index).y.abs();
    // A step is a side of one pixel, between two that run the same way.
    let is_step = |index: usize| length(index) == 1.0 && side(index - 1).dot(side(index + 1)) > 0.0;
    let mut marks = Vec::new();
    for index in 2 * count..3 * count {
        let (start, run) = (corners[index % count], length(index));
        let mut mark = |along: f32, pinned| marks.push(Mark { point: start + side(index) / run * along, pinned });
        if is_step(index) {
            mark(0.5, false);
            continue;
        }
        let (after_step, before_step) = (is_step(index - 1), is_step(index + 1));
        if !after_step {
            mark(0.0, pins && run > 1.0 && length(index - 1) > 1.0);
        }
        // A slope meets a flat half a tread from its last step. A tread of the slope itself is about as long as the next.
        let inset = |is_step: bool, tread: f32| if is_step { 0.5 * tread } else { 0.0 };
        let (first, last) = (inset(after_step, length(index - 2)), inset(before_step, length(index + 2)));
        let is_top = side(index - 1).dot(side(index + 1)) < 0.0;
        if run > 4.0 * first.max(last) + 2.0 || (is_top && run > first + last) {
            let pinned = pins && run - first - last >= FLAT;
            [(after_step, first), (before_step, run - last)]
                .iter()
                .filter(|end| end.0)
                .for_each(|end| mark(end.1, pinned));
        } else if is_top {
            mark(0.5 * run, false);
        }
    }
    marks
}

/// The kept points, each moved so as to win back half of the area that its two edges cut off.
fn restored(marks: &[Mark], points: &[Vec2], kept: &[usize], tolerance: f32) -> Vec<Vec2> {
    let spans: Vec<&[Vec2]> = kept.windows(2).map(|ends| &points[ends[0]..=ends[1]]).collect();
    let moved = |index: usize| {
        let (before, after) = (spans[(index + spans.len() - 1) % spans.len()], spans[index]);
        let chord = after[after.len() - 1] - before[0];
        let shift = (polygon::area(before) + polygon::area(after)) / chord.length();
        match chord.normalized() {
            Some(along) if !marks[kept[index]].pinned => after[0] - along.perp() * shift.clamp(-tolerance, tolerance),
            _ => after[0],
        }
    };
    (0..spans.len()).map(moved).collect()
}
