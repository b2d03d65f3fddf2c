//! Cuts a solid along each stretch of a stroke that runs through it from boundary to boundary.
//!
//! The edges that the stroke crosses are split there, and the triangles on its two sides are parted. To leave no slivers,
//! a point that is near a crossing slides along its edge onto the stroke instead.

use super::patch::Patch;
use crate::dynamics::{BodyIndex, NONE, SoftIndex, Store, Strand, twin_sides};
use crate::math::{DVec2, Real};
use crate::soft::Softs;
use crate::soft::motion::Motion;
use crate::sort;

/// A point slides if the crossing is within this fraction of its edge,
const SLIDE: f64 = 0.35;
/// and each of its triangles keeps this fraction of its area.
const AREA_KEPT: f64 = 0.3;
/// The cut goes through a point that can't slide if the crossing is within this fraction of its edge, or these metres.
const SNAP: f64 = 0.1;
const SNAP_METRES: f64 = 0.002;
/// The radians by which a boundary may turn at a point that slides along it.
const STRAIGHT: f64 = 1e-4;

/// An edge that the stroke crosses, at a fraction of no more than a half from `near` to `far`.
struct Crossing {
    near: usize,
    far: usize,
    fraction: f64,
    is_on_boundary: bool,
}

/// The stretches of a stroke that run right through a solid, as fractions of the stroke.
fn chords(solid: &Strand, stroke: [DVec2; 2]) -> Vec<[f64; 2]> {
    let mut crossings: Vec<f64> = solid.crossings(stroke).map(|(_, _, along)| along).collect();
    sort::by(&mut crossings, f64::total_cmp);
    crossings.as_chunks().0.iter().copied().filter(|&[entry, exit]| entry >= 0.0 && exit <= 1.0).collect()
}

impl Patch {
    /// The nearest to a point come first.
    fn crossings(&self, heights: &[f64], [from, to]: [DVec2; 2], chords: &[[f64; 2]]) -> Option<Vec<Crossing>> {
        let twins = twin_sides(&self.triangles)?;
        let crossing = |side: usize| {
            let [a, b] = self.ends(side);
            let [near, far] = if heights[a].abs() <= heights[b].abs() { [a, b] } else { [b, a] };
            let fraction = heights[near] / (heights[near] - heights[far]);
            let point = self.points[near].particle.position.lerp(self.points[far].particle.position, fraction);
            let along = (point - from).dot(to - from) / (to - from).length_squared();
            let is_cut = chords.iter().any(|&[entry, exit]| entry - 1e-9 <= along && along <= exit + 1e-9);
            let crossing = Crossing { near, far, fraction, is_on_boundary: twins[side] == NONE };
            (is_cut && (heights[a] > 0.0) != (heights[b] > 0.0)).then_some(crossing)
        };
        let edges = (0..twins.len()).filter(|&side| twins[side] as usize > side);
        let mut crossings: Vec<Crossing> = edges.filter_map(crossing).collect();
        sort::by(&mut crossings, |a, b| a.fraction.total_cmp(&b.fraction));
        Some(crossings)
    }

    /// Moves a point to a crossing, unless that would squeeze one of its triangles too much.
    fn slide(&mut self, crossing: &Crossing) -> bool {
        let (old, point) = (self.points[crossing.near], crossing.near as u32);
        let new = old.toward(&self.points[crossing.far], crossing.fraction);
        let fits = self.triangles.iter().all(|triangle| {
            let Some(corner) = triangle.iter().position(|&corner| corner == point) else { return true };
            let [b, c] = [1, 2].map(|step| self.points[triangle[(corner + step) % 3] as usize].particle.rest.double());
            let [before, after] = [old, new].map(|a| (c - b).cross(a.particle.rest.double() - b));
            after >= AREA_KEPT * before
        });
        self.points[crossing.near] = if fits { new } else { old };
        fits
    }

    /// Adds a point at a crossing, and halves the triangles on either side of its edge.
    fn split(&mut self, &Crossing { near, far, fraction, .. }: &Crossing) {
        let middle = self.points.len() as u32;
        self.points.push(self.points[near].toward(&self.points[far], fraction));
        for index in 0..self.triangles.len() {
            let whole = self.triangles[index];
            if whole.contains(&(near as u32)) && whole.contains(&(far as u32)) {
                let without = |end: usize| whole.map(|corner| if corner as usize == end { middle } else { corner });
                self.triangles[index] = without(far);
                self.triangles.push(without(near));
                self.dents.push(self.dents[index]);
            }
        }
    }

    fn cut(mut self, solid: &Strand, stroke: [DVec2; 2], chords: &[[f64; 2]], metre: f64) -> Option<Self> {
        let height = |position: DVec2| (stroke[1] - stroke[0]).cross(position - stroke[0]);
        let mut heights: Vec<f64> = solid.particles.iter().map(|particle| height(particle.position)).collect();
        let (crossings, mut is_on_cut) = (self.crossings(&heights, stroke, chords)?, vec![false; heights.len()]);
        let is_open = |crossing: &Crossing, is_on_cut: &[bool]| !is_on_cut[crossing.near] && !is_on_cut[crossing.far];
        for crossing @ &Crossing { near, far, fraction, is_on_boundary } in &crossings {
            if is_open(crossing, &is_on_cut) {
                let (particle, other) = (&solid.particles[near], &solid.particles[far]);
                let keeps_outline =
                    near >= solid.link_count() || is_on_boundary && particle.bend.angle.abs() < STRAIGHT;
                let snap = SNAP.at_least(SNAP_METRES * metre / particle.position.distance(other.position));
                is_on_cut[near] = fraction < SLIDE && keeps_outline && self.slide(crossing) || fraction < snap;
            }
        }
        crossings.iter().filter(|crossing| is_open(crossing, &is_on_cut)).for_each(|crossing| self.split(crossing));
        is_on_cut.resize(self.points.len(), true);
        heights.resize(self.points.len(), 0.0);
        heights.iter_mut().zip(&is_on_cut).filter(|(_, is_on_cut)| **is_on_cut).for_each(|(height, _)| *height = 0.0);
        self.part(|patch, side, twin| {
            let is_above = |side: usize| patch.triangles[side / 3].iter().any(|&corner| heights[corner as usize] > 0.0);
            patch.ends(side).iter().all(|&end| is_on_cut[end]) && is_above(side) != is_above(twin)
        })
    }
}

impl Softs {
    /// As [`slice`](Self::slice), for a solid. Its pieces keep their shapes at rest.
    pub(in crate::soft) fn cut_solid(
        &mut self,
        store: &mut Store,
        soft: SoftIndex,
        body: BodyIndex,
        stroke: [DVec2; 2],
    ) -> Option<f64> {
        let (soft, solid) = (&mut self.arena[soft], store.strand(body));
        let (cell, chords) = (soft.cells.iter().position(|cell| cell.body == body)?, chords(solid, stroke));
        let (entry, patch) = (chords.first()?[0], Patch::of(solid, &soft.cells[cell])?);
        let mut pieces = patch.cut(solid, stroke, &chords, store.settings.metre.into())?.into_pieces(solid)?;
        // A point that slides takes its mass to where the velocity is another.
        let change = solid.centre().1 - Motion::of(pieces.iter().map(|piece| &piece.solid)).velocity;
        pieces.iter_mut().flat_map(|piece| &mut piece.solid.particles).for_each(|particle| particle.velocity += change);
        soft.replace_solid(store, cell, pieces);
        Some(entry)
    }
}
