//! Outlines of a field, by marching squares.

use std::collections::BTreeMap;

use super::boolean::fill_positive;
use super::region::Region;
use crate::error::{Result, check};
use crate::math::{Aabb, DVec2, Vec2, dvec2};

/// The most cells in one call: 4,096 by 4,096.
const MOST_CELLS: f64 = 16_777_216.0;
/// The most points in the outlines. A field of noise gives one or two for every cell.
const MOST_POINTS: usize = 2_000_000;

/// The regions within `bounds` where `field` is negative, as a signed distance is inside a shape.
///
/// The field is sampled once at each corner of a grid whose cells are at most `cell` wide and high, and is taken to be
/// linear between them. The grid may have 16 million cells, and the outlines two million points.
///
/// ```
/// # use sinew::{Aabb, polygon};
/// let bounds = Aabb::around([[-2.0, -2.0], [2.0, 2.0]]);
/// let disc = polygon::marching_squares(bounds, 0.05, |point| point.length() - 1.0)?;
/// assert!((disc[0].area() - std::f32::consts::PI).abs() < 0.01);
/// # Ok::<(), sinew::Error>(())
/// ```
pub fn marching_squares(bounds: Aabb, cell: f32, field: impl FnMut(Vec2) -> f32) -> Result<Vec<Region>> {
    let samples = Samples::take(bounds, cell, field)?;
    let mut links = BTreeMap::new();
    for y in 0..=samples.rows {
        for x in 0..=samples.columns {
            samples.link_cell([x, y], &mut links);
        }
        check::that(links.len() <= MOST_POINTS, "cell", cell, "large enough for outlines of two million points")?;
    }
    let mut rings = Vec::new();
    while let Some((side, mut next)) = links.pop_first() {
        let mut ring = vec![samples.crossing(side)];
        while let Some(after) = links.remove(&next) {
            ring.push(samples.crossing(std::mem::replace(&mut next, after)));
        }
        rings.push(ring);
    }
    fill_positive(&rings)
}

/// A column and a row. Samples count from 1, within a frame of nodes that are outside and so close each ring.
type Node = [u32; 2];
/// A side of a cell that the outline crosses: its node inside, and its node outside.
type Side = [Node; 2];

struct Samples {
    low: DVec2,
    size: DVec2,
    columns: u32,
    rows: u32,
    values: Vec<f32>,
}

impl Samples {
    fn take(bounds: Aabb, cell: f32, mut field: impl FnMut(Vec2) -> f32) -> Result<Self> {
        let low = check::point("bounds", bounds.min)?.double();
        let size = check::point("bounds", bounds.max)?.double() - low;
        check::that(size.x > 0.0 && size.y > 0.0, "bounds", bounds, "a box with an area")?;
        let cells = size / f64::from(check::positive("cell", cell)?);
        let (across, up) = (cells.x.ceil(), cells.y.ceil());
        check::that(across * up <= MOST_CELLS, "cell", cell, "large enough for a grid of 16 million cells")?;
        let mut samples = Self { low, size, columns: across as u32 + 1, rows: up as u32 + 1, values: Vec::new() };
        for y in 1..=samples.rows {
            for x in 1..=samples.columns {
                let value = field(samples.position([x, y]).single());
                check::that(value.is_finite(), "field", value, "finite everywhere")?;
                samples.values.push(value);
            }
        }
        Ok(samples)
    }

    fn position(&self, [x, y]: Node) -> DVec2 {
        let fraction = |index: u32, count: u32| f64::from(index - 1) / f64::from(count - 1);
        self.low + dvec2(self.size.x * fraction(x, self.columns), self.size.y * fraction(y, self.rows))
    }

    fn value(&self, [x, y]: Node) -> Option<f64> {
        let sampled = (1..=self.columns).contains(&x) && (1..=self.rows).contains(&y);
        sampled.then(|| self.values[((y - 1) * self.columns + x - 1) as usize].into())
    }

    fn crossing(&self, [inside, outside]: Side) -> Vec2 {
        match (self.value(inside), self.value(outside)) {
            (Some(a), Some(b)) => self.position(inside).lerp(self.position(outside), a / (a - b)).single(),
            _ => self.position(inside).single(),
        }
    }

    /// Going anticlockwise round a cell, links each side that leaves the solid to the one where the outline goes on.
    fn link_cell(&self, [x, y]: Node, links: &mut BTreeMap<Side, Side>) {
        let nodes = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]];
        let values = nodes.map(|node| self.value(node).unwrap_or(0.0));
        let is_inside = |corner: usize| values[corner % 4] < 0.0;
        // Where only opposite corners are inside, the middle decides whether they are joined.
        let order = if values.iter().sum::<f64>() < 0.0 { [1, 2, 3] } else { [3, 2, 1] };
        for out in (0..4).filter(|&side| is_inside(side) && !is_inside(side + 1)) {
            let back = order.map(|ahead| out + ahead).into_iter().find(|&side| !is_inside(side) && is_inside(side + 1));
            links.extend(
                back.map(|back| ([nodes[out], nodes[(out + 1) % 4]], [nodes[(back + 1) % 4], nodes[back % 4]])),
            );
        }
    }
}
