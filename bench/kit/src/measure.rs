//! The geometry behind the figures of quality, which takes no engine's word for anything but positions.

use crate::point::{Point, point};

pub fn length(line: &[Point]) -> f64 {
    line.windows(2).map(|pair| f64::from((pair[1] - pair[0]).length())).sum()
}

/// The edges of a closed outline.
pub fn edges(outline: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// Positive if the outline is anticlockwise.
pub fn area(outline: &[Point]) -> f32 {
    edges(outline).map(|(a, b)| (a - outline[0]).cross(b - outline[0])).sum::<f32>() / 2.0
}

pub fn crosses_itself(outline: &[Point]) -> bool {
    let parts = |(a, b): (Point, Point), (c, d): (Point, Point)| (b - a).cross(c - a) * (b - a).cross(d - a) < -1e-9;
    edges(outline).any(|first| edges(outline).any(|second| parts(first, second) && parts(second, first)))
}

/// How far a point is inside an outline; zero outside.
pub fn depth_in(outline: &[Point], p: Point) -> f32 {
    let passes_right =
        |&(a, b): &(Point, Point)| (a.y > p.y) != (b.y > p.y) && ((b - a).cross(p - a) > 0.0) == (b.y > a.y);
    if edges(outline).filter(passes_right).count() % 2 == 0 {
        return 0.0;
    }
    let distance = |(a, b): (Point, Point)| {
        let share = ((p - a).dot(b - a) / (b - a).dot(b - a)).clamp(0.0, 1.0);
        (a + (b - a) * share - p).length()
    };
    edges(outline).map(distance).fold(f32::INFINITY, f32::min)
}

/// A convex piece of a body, where it now is: all points within `radius` of the polygon of its corners.
pub struct Piece {
    pub body: usize,
    pub corners: Vec<Point>,
    pub radius: f32,
}

impl Piece {
    /// The least and the greatest height along a direction.
    fn span(&self, axis: Point) -> [f32; 2] {
        let heights = || self.corners.iter().map(|corner| corner.dot(axis));
        [heights().fold(f32::MAX, f32::min) - self.radius, heights().fold(f32::MIN, f32::max) + self.radius]
    }

    /// By the separating axis theorem. Round corners add the axes between corners.
    fn depth_in(&self, other: &Self) -> f32 {
        let faces = edges(&self.corners).chain(edges(&other.corners)).map(|(a, b)| (b - a).perp());
        let round = &self.corners[..if self.radius + other.radius > 0.0 { self.corners.len() } else { 0 }];
        let between = round.iter().flat_map(|&a| other.corners.iter().map(move |&b| b - a));
        let axes = faces.chain(between).filter(|axis| axis.length() > 1e-6).map(Point::unit);
        let overlap = |axis| {
            let ([low, high], [other_low, other_high]) = (self.span(axis), other.span(axis));
            (high - other_low).min(other_high - low)
        };
        axes.map(overlap).fold(overlap(point(1.0, 0.0)), f32::min)
    }
}

/// The mean, over bodies numbered from zero, of how deep each is in the one that it overlaps most.
pub fn mean_overlap(pieces: &[Piece]) -> f64 {
    let mut boxes = Vec::from_iter(pieces.iter().map(|it| (it.span(point(1.0, 0.0)), it.span(point(0.0, 1.0)), it)));
    boxes.sort_unstable_by(|a, b| a.0[0].total_cmp(&b.0[0]));
    let mut deepest = vec![0.0f32; pieces.iter().map(|piece| piece.body + 1).max().unwrap_or(0)];
    for (index, &([_, right], [bottom, top], a)) in boxes.iter().enumerate() {
        for &(_, [low, high], b) in boxes[index + 1..].iter().take_while(|other| other.0[0] < right) {
            if a.body != b.body && low < top && bottom < high {
                let depth = a.depth_in(b);
                (deepest[a.body], deepest[b.body]) = (deepest[a.body].max(depth), deepest[b.body].max(depth));
            }
        }
    }
    mean(deepest)
}

pub fn mean(values: impl IntoIterator<Item = impl Into<f64>>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value.into(), count + 1.0));
    sum / count
}

/// The share of `travel` at which a ray from outside meets a circle round the origin.
pub fn ray_to_circle(origin: Point, travel: Point, radius: f32) -> Option<f32> {
    let half_chord = (radius * radius - origin.cross(travel.unit()).powi(2)).sqrt();
    Some((-origin.dot(travel.unit()) - half_chord) / travel.length()).filter(|share| (0.0..=1.0).contains(share))
}

/// The share of `travel` at which a ray from outside meets an upright box round the origin.
pub fn ray_to_box(origin: Point, travel: Point, size: Point) -> Option<f32> {
    let half = point(size.x.copysign(travel.x), size.y.copysign(travel.y)) * 0.5;
    let enters = ((-half.x - origin.x) / travel.x).max((-half.y - origin.y) / travel.y);
    let leaves = ((half.x - origin.x) / travel.x).min((half.y - origin.y) / travel.y);
    (0.0..=leaves.min(1.0)).contains(&enters).then_some(enters)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SQUARE: [Point; 4] = [point(0.0, 0.0), point(2.0, 0.0), point(2.0, 2.0), point(0.0, 2.0)];

    #[test]
    fn outlines_have_area_depth_and_crossings() {
        assert_eq!(area(&SQUARE), 4.0);
        assert_eq!([point(1.5, 1.0), point(-1.0, 1.0), point(3.0, 1.0)].map(|p| depth_in(&SQUARE, p)), [0.5, 0.0, 0.0]);
        assert!(!crosses_itself(&SQUARE));
        assert!(crosses_itself(&[SQUARE[0], SQUARE[2], SQUARE[1], SQUARE[3]]));
    }

    #[test]
    fn a_corner_overlaps_a_side_by_its_depth() {
        let square = |body, x, angle| {
            let pose = crate::Pose { position: point(x, 0.0), heading: Point::heading(angle) };
            let corners = SQUARE.map(|corner| pose.to_world((corner - point(1.0, 1.0)) * 0.5)).to_vec();
            Piece { body, corners, radius: 0.0 }
        };
        let squares = [square(0, 1.0, std::f32::consts::FRAC_PI_4), square(1, 0.0, 0.0), square(2, 9.0, 0.0)];
        assert!((mean_overlap(&squares) - (0.5f64.sqrt() - 0.5) * 2.0 / 3.0).abs() < 1e-6);
    }

    #[test]
    fn a_disc_overlaps_a_corner_along_the_line_between_them() {
        let disc = Piece { body: 0, corners: vec![point(2.3, 2.4)], radius: 0.6 };
        assert!((mean_overlap(&[disc, Piece { body: 1, corners: SQUARE.to_vec(), radius: 0.0 }]) - 0.1).abs() < 1e-6);
    }

    #[test]
    fn rays_meet_the_near_side() {
        let (origin, travel) = (point(5.0, 0.0), point(-8.0, 0.0));
        assert_eq!(ray_to_circle(origin, travel, 1.0), Some(0.5));
        assert_eq!(ray_to_box(origin, travel, point(2.0, 2.0)), Some(0.5));
        assert_eq!(ray_to_circle(point(5.0, 2.0), travel, 1.0), None);
        assert_eq!(ray_to_box(point(5.0, 2.0), travel, point(2.0, 2.0)), None);
    }
}
