//! A solid's way to a [`Goal`]: each particle's place at rest moves there in a straight line.

use crate::dynamics::{Settings, Store, Strand};
use crate::error::{Result, check};
use crate::geometry::Vertex;
use crate::math::{DVec2, Real, Vec2};
use crate::soft::morph::{Goal, renew_arc_lengths};
use crate::soft::outline::Divided;
use crate::soft::reshape::{align, centre_on_mass, divide_into};
use crate::soft::{Cell, Outline, warp};

/// A solid that has less than this fraction of its area is hemmed in, and does not grow.
const HEMMED_IN: f64 = 0.8;
/// The sine of the least turn of an outline that is a corner.
const CORNER: f64 = 1e-3;

fn edges(triangle: [u32; 3], point: impl Fn(usize) -> DVec2) -> [DVec2; 2] {
    let [a, b, c] = triangle.map(|corner| point(corner as usize));
    [b - a, c - a]
}

impl Goal {
    pub(super) fn of_solid(points: Vec<DVec2>, solid: &Strand) -> Self {
        let areas = solid.triangles().iter().map(|&triangle| edges(triangle, |corner| points[corner]));
        Self { area: areas.map(|[a, b]| 0.5 * a.cross(b)).sum(), points, thickness: 0.0 }
    }

    /// Whether no triangle of a solid turns over on the way to it. After the fraction `t`, a triangle's area is
    /// `(1 − t)²·A₀ + t·(1 − t)·M + t²·A₁`, which stays positive if `M > −2·√(A₀·A₁)`.
    pub(in crate::soft) fn suits_solid(&self, solid: &Strand, settings: &Settings) -> bool {
        let stays_upright = |&triangle: &[u32; 3]| {
            let [a, b] = edges(triangle, |corner| solid.particles[corner].rest.double());
            let [c, d] = edges(triangle, |corner| self.points[corner].single().double());
            c.cross(d) > 0.0 && a.cross(d) + c.cross(b) > -(a.cross(b) * c.cross(d)).sqrt()
        };
        self.points.len() == solid.particles.len()
            && self.area > 0.0
            && self.radius() <= settings.horizon().into()
            && solid.triangles().iter().all(stays_upright)
    }
}

impl Cell {
    /// The goal of a solid that is to take an outline. What lies inside follows by [mean value coordinates](warp).
    pub(in crate::soft) fn solid_goal(
        &self,
        solid: &Strand,
        outline: &Outline,
        scale: f64,
        settings: &Settings,
    ) -> Result<Goal> {
        let marks = &self.marks[solid.ring_of(0)];
        let mut points = match corner_to_corner(marks, outline.divide(None)?) {
            Some(points) => points,
            None => {
                let divided = divide_into(outline, marks.len())?;
                let mut points = divided.points(&divided.corners);
                align(&mut points, marks);
                points
            }
        };
        let vertex = |(&position, point): (&Vec2, &DVec2)| Vertex { position, uv: point.single(), alpha: 1.0 };
        let rim: Vec<Vertex> = marks.iter().zip(&points).map(vertex).collect();
        let follow = |mark: &Vec2| warp::mean_value(&rim, mark.double()).unwrap_or_default().double();
        points.extend(self.marks[marks.len()..].iter().map(follow));
        centre_on_mass(&mut points, solid);
        let goal = Goal::of_solid(points, solid).scaled(scale);
        let expected = "near enough to the first outline that none of the solid's triangles turns over";
        check::that(goal.suits_solid(solid, settings), "outline", format_args!("too different"), expected)
            .map(|()| goal)
    }

    pub(in crate::soft) fn morph_solid(&mut self, store: &mut Store) {
        let (Some(goal), solid) = (&self.goal, store.strand(self.body)) else { return };
        if goal.area > self.rest_area && solid.area() < HEMMED_IN * self.rest_area {
            return;
        }
        let (left, solid) = (self.remainder(goal, solid, 1.0, &store.settings), store.strand_mut(self.body));
        for (particle, &point) in solid.particles.iter_mut().zip(&goal.points) {
            particle.rest = (point + (particle.rest.double() - point) * left).single();
            particle.growth = -particle.length;
        }
        solid.measure_rest();
        solid.particles.iter_mut().for_each(|particle| particle.growth += particle.length);
        let area = if left == 0.0 { goal.area } else { solid.solid_rest_area() };
        let size = (area / std::mem::replace(&mut self.rest_area, area)).sqrt();
        solid.filling.iter_mut().for_each(|filling| filling.wobble_length *= size);
        renew_arc_lengths(store, self.body, 1.0);
        for end in store.graph.joint_ends(self.body) {
            let local = &mut store.joints[end.joint()].anchors[end.side()].local;
            *local *= size as f32;
        }
        store.bodies[self.body].rest_time = 0.0;
    }
}

/// The points of an outline with as many corners as a ring, each edge in as many segments as the ring's that suits it.
fn corner_to_corner(ring: &[Vec2], mut outline: Divided) -> Option<Vec<DVec2>> {
    let point = |index: usize| ring[index % ring.len()].double();
    let is_corner = |&index: &usize| {
        let (before, after) = (point(index) - point(index + ring.len() - 1), point(index + 1) - point(index));
        before.cross(after).abs() > CORNER * (before.length() * after.length()).at_least(f64::MIN_POSITIVE)
    };
    let corners =
        Some(Vec::from_iter((0..ring.len()).filter(is_corner))).filter(|it| it.len() == outline.corners.len())?;
    let mut aligned: Vec<DVec2> = outline.corners.iter().map(|corner| corner.double()).collect();
    align(&mut aligned, &Vec::from_iter(corners.iter().map(|&corner| ring[corner])));
    let spans = corners.iter().zip(corners.iter().cycle().skip(1));
    outline.parts = spans.map(|(from, to)| (to + ring.len() - from) % ring.len()).collect();
    let mut points = outline.points(&Vec::from_iter(aligned.into_iter().map(DVec2::single)));
    points.rotate_right(corners[0]);
    Some(points)
}
