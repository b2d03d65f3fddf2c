//! Clip paths and masks. Each comes to a window: the regions within which a group is seen.

use kurbo::{Affine, Rect};
use sinew::Vec2;
use sinew::polygon::{self, Corners, FillRule, Region};
use usvg::{ClipPath, Group, Mask, MaskType, Node, Paint, Path};

use super::prepare::IN_SHARES;
use super::property::UNEVEN_PAINT;
use super::{Reader, affine, fill_rule, is_colour, is_stroked, rect};
use crate::level::error::Result;
use crate::level::sketch::{corners, point};
use crate::level::{Wall, limit};

/// What a mask shows at less than this strength is not solid, as with a pixel of a PNG.
const HALF: f32 = 0.5;
/// What it shows at less than this strength can't be seen, and is worth no warning.
const FAINT: f32 = 0.02;
/// In pixels. A wall that runs along the rim of a window is in it.
const RIM: f32 = 1.0 / 16.0;

/// A shape of a mask, which shows or hides all that it covers.
struct Coat {
    regions: Vec<Region>,
    shows: bool,
}

impl Reader<'_> {
    /// The window of a clip path, and of those that clip it in turn.
    pub(super) fn clip_window(&mut self, clip: &ClipPath, transform: Affine) -> Result<Vec<Region>> {
        let window = self.window(clip.root(), transform * affine(clip.transform()), MaskType::Alpha)?;
        let Some(outer) = clip.clip_path() else { return Ok(window) };
        Ok(polygon::intersection(&window, &self.clip_window(outer, transform)?)?)
    }

    /// `bounds` is the box of what it masks.
    pub(super) fn mask_window(&mut self, mask: &Mask, bounds: Rect, transform: Affine) -> Result<Vec<Region>> {
        let mut window = self.window(mask.root(), transform, mask.kind())?;
        let shares = Affine::new([bounds.width(), 0.0, 0.0, bounds.height(), bounds.x0, bounds.y0]);
        let units = if is_in_shares(mask.root()) { transform * shares } else { transform };
        // An extent that is out of reach was made so large in order to bound nothing.
        if let Ok(ring) = corners(rect(Some(mask.rect().to_rect())))
            .into_iter()
            .map(|at| point(units * at))
            .collect::<Result<Vec<_>>>()
        {
            window = polygon::intersection(&window, &polygon::fill(&[ring], FillRule::NonZero)?)?;
        }
        let Some(outer) = mask.mask() else { return Ok(window) };
        Ok(polygon::intersection(&window, &self.mask_window(outer, bounds, transform)?)?)
    }

    /// Paints the coats one over another.
    fn window(&mut self, content: &Group, transform: Affine, kind: MaskType) -> Result<Vec<Region>> {
        let mut window = Vec::new();
        for run in self.coats(content, transform, kind, 1.0)?.chunk_by(|a, b| a.shows == b.shows) {
            let rings: Vec<_> = run.iter().flat_map(|coat| &coat.regions).flat_map(Region::rings).collect();
            let painted = polygon::fill(&rings, FillRule::NonZero)?;
            self.sketch.spend(window.iter().flat_map(Region::rings).map(<[_]>::len).sum())?;
            window = match run[0].shows {
                true if window.is_empty() => painted,
                true => polygon::union(&window, &painted)?,
                false => polygon::difference(&window, &painted)?,
            };
        }
        Ok(window)
    }

    fn coats(&mut self, group: &Group, outer: Affine, kind: MaskType, opacity: f32) -> Result<Vec<Coat>> {
        let (transform, opacity) = (outer * affine(group.transform()), opacity * group.opacity().get());
        let mut coats = Vec::new();
        for child in group.children() {
            match child {
                Node::Group(child) => coats.extend(self.coats(child, transform, kind, opacity)?),
                Node::Path(path) if path.is_visible() => coats.extend(self.coat(path, transform, kind, opacity)?),
                _ => {}
            }
        }
        let clip = group.clip_path().map(|clip| self.clip_window(clip, transform)).transpose()?;
        for window in clip
            .into_iter()
            .chain(group.mask().map(|mask| self.mask_window(mask, rect(group.bounding_box()), transform)).transpose()?)
        {
            for coat in &mut coats {
                self.sketch.spend(window.iter().chain(&coat.regions).flat_map(Region::rings).map(<[_]>::len).sum())?;
                coat.regions = polygon::intersection(&coat.regions, &window)?;
            }
        }
        Ok(coats)
    }

    fn coat(&mut self, path: &Path, transform: Affine, kind: MaskType, opacity: f32) -> Result<Option<Coat>> {
        if is_stroked(path) {
            self.sketch.warn("the strokes in a mask are ignored; convert them to paths");
        }
        let Some(fill) = path.fill() else { return Ok(None) };
        if is_colour(fill.paint(), UNEVEN_PAINT) {
            self.sketch.warn("a gradient, a pattern or a picture in a mask is taken to show all that it covers");
        }
        let alpha = opacity * fill.opacity().get();
        let strength = alpha * if kind == MaskType::Luminance { luminance(fill.paint()) } else { 1.0 };
        if (FAINT..HALF).contains(&strength) {
            self.sketch.warn("what a mask shows at less than half strength is not solid");
        }
        if alpha < HALF {
            return Ok(None);
        }
        let rings: Vec<_> = self.lines(path, transform)?.into_iter().map(|line| line.points).collect();
        self.sketch.spend(rings.iter().map(Vec::len).sum())?;
        // In a mask of alpha no coat takes away from those below it.
        Ok(Some(Coat { regions: polygon::fill(&rings, fill_rule(path))?, shows: strength >= HALF }))
    }
}

/// The mark is within one more group if the mask's content is in shares too.
fn is_in_shares(content: &Group) -> bool {
    matches!(content.children().first(), Some(Node::Group(first)) if first.id() == IN_SHARES || is_in_shares(first))
}

/// With the weights of CSS Masking 1, section 7.10.1.
fn luminance(paint: &Paint) -> f32 {
    let Paint::Color(colour) = paint else { return 1.0 };
    (0.2125 * f32::from(colour.red) + 0.7154 * f32::from(colour.green) + 0.0721 * f32::from(colour.blue)) / 255.0
}

/// The parts of the walls that are within a window. `trials` counts the pairs of edges that have been tried.
pub(super) fn trimmed(walls: &[Wall], window: &[Region], trials: &mut u64) -> Result<Vec<Wall>> {
    if walls.is_empty() {
        return Ok(Vec::new());
    }
    let window = polygon::inflate(window, RIM, Corners::Sharp)?;
    let rings: Vec<&[Vec2]> = window.iter().flat_map(Region::rings).collect();
    let sides: Vec<_> = rings.iter().flat_map(|ring| edges(ring, true)).collect();
    let mut spend = |tries: usize| {
        *trials += (tries * sides.len()) as u64;
        limit::WALL_TRIALS.check(*trials)
    };
    spend(walls.iter().map(|wall| wall.points.len()).sum())?;
    let mut parts = Vec::new();
    for wall in walls {
        let (mut lines, mut is_whole): (Vec<Vec<Vec2>>, _) = (Vec::new(), true);
        for (from, to) in edges(&wall.points, wall.closed) {
            let mut shares: Vec<f32> = sides.iter().filter_map(|&side| crossing((from, to), side)).collect();
            spend(shares.len())?;
            shares.sort_by(f32::total_cmp);
            let cuts = shares.into_iter().map(|share| from + (to - from) * share);
            let stops: Vec<Vec2> = [from].into_iter().chain(cuts).chain([to]).collect();
            for (start, end) in edges(&stops, false) {
                let is_inside =
                    rings.iter().filter(|ring| polygon::contains(ring, (start + end) * 0.5)).count() % 2 == 1;
                is_whole &= is_inside;
                match lines.last_mut() {
                    _ if !is_inside => {}
                    Some(line) if line.last() == Some(&start) => line.push(end),
                    _ => lines.push(vec![start, end]),
                }
            }
        }
        if is_whole {
            parts.push(wall.clone());
        } else {
            parts.extend(joined(lines, wall.closed).into_iter().map(|points| Wall::new(points, false)));
        }
    }
    Ok(parts)
}

/// Joins the last part of a closed wall to the first where they meet, so that its start leaves no seam.
fn joined(mut lines: Vec<Vec<Vec2>>, closed: bool) -> Vec<Vec<Vec2>> {
    if let [first, .., last] = &mut lines[..]
        && closed
        && last.last() == first.first()
    {
        last.append(first);
        lines.swap_remove(0);
    }
    lines
}

fn edges(points: &[Vec2], closed: bool) -> impl Iterator<Item = (Vec2, Vec2)> {
    points.iter().copied().zip(points.iter().skip(1).chain(points.first().filter(|_| closed)).copied())
}

/// How far along an edge it crosses a side, from 0 to 1.
fn crossing((from, to): (Vec2, Vec2), (start, end): (Vec2, Vec2)) -> Option<f32> {
    let (along, side, gap) = (to - from, end - start, start - from);
    let (share, side_share) = (gap.cross(side) / along.cross(side), gap.cross(along) / along.cross(side));
    (share > 0.0 && share < 1.0 && (0.0..=1.0).contains(&side_share)).then_some(share)
}
