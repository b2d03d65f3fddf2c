//! The goals that a user sets: another size, and another outline.

use super::morph::Goal;
use super::outline::{Divided, edge_lengths};
use super::wall::Wall;
use super::{Outline, SoftMut};
use crate::dynamics::Strand;
use crate::error::{Result, check};
use crate::geometry::polygon;
use crate::math::{DVec2, Real, Vec2};

/// Radians of a turn in a shape at rest beyond which it is a corner, and no rounding.
const TURN: f64 = 1e-3;
/// Corners stay on their particles until that makes the links this many times as uneven as they need be.
const UNEVENNESS: f64 = 4.0;

impl SoftMut<'_> {
    /// Sets its size at rest, from 0.01 to 100 times that with which it was added. It keeps its mass, and each joint
    /// its place on the skin.
    ///
    /// It grows or shrinks at about a metre a second, and pushes aside what is in the way. Once it has filled a tight
    /// place, it waits there until it gets more room.
    ///
    /// ```
    /// use sinew::{Outline, SoftDef, World};
    ///
    /// let mut world = World::new();
    /// let dough = world.add_soft(SoftDef::new(Outline::rectangle(1.0, 1.0)))?;
    /// world.soft_mut(dough)?.set_scale(2.0)?;
    /// (0..90).for_each(|_| world.step());
    /// assert!((world.soft(dough)?.area() - 4.0).abs() < 0.01);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    #[doc(alias("grow", "resize"))]
    pub fn set_scale(&mut self, scale: f32) -> Result<()> {
        let soft = &self.softs.arena[self.index];
        let factor = f64::from(check::within("scale", scale, 0.01, 100.0)?) / f64::from(soft.material.scale);
        let shapes = soft.cells.iter().map(|cell| cell.last_shape(self.store.strand(cell.body)).scaled(factor));
        let goals: Vec<Goal> = shapes.collect();
        self.check_size("scale", scale, &goals)?;
        self.softs.arena[self.index].material.scale = scale;
        self.aim(goals);
        Ok(())
    }

    /// Sets its shape at rest, which it takes on as it would a new [scale](Self::set_scale). Call it in each frame to animate it.
    ///
    /// The skin keeps its points, and so its texture. A [`polygon`](Outline::polygon) with as many points gives each its
    /// place. Only a body with [`memory`](crate::SoftDef::memory) or a stiff wall holds a shape against a load.
    /// So does a solid, whose triangles and holes follow the outline.
    ///
    /// # Errors
    /// If it is in several pieces, or the outline makes no sense or is too intricate for the skin's points.
    #[doc(alias("morph", "set_rest_shape"))]
    pub fn set_outline(&mut self, outline: &Outline) -> Result<()> {
        let soft = &self.softs.arena[self.index];
        check::that(soft.cells.len() == 1, "pieces", soft.cells.len(), "1 for the body to take an outline")?;
        let (cell, scale) = (&soft.cells[0], f64::from(soft.material.scale));
        let skin = self.store.strand(cell.body);
        if skin.filling.is_some() {
            let goals = vec![cell.solid_goal(skin, outline, scale, &self.store.settings)?];
            return self
                .check_size("outline", format_args!("of area {}", goals[0].area), &goals)
                .map(|()| self.aim(goals));
        }
        let divided = divide_into(outline, skin.particles.len())?;
        let last = cell.last_shape(skin);
        let thickness = (last.thickness / scale) as f32;
        let wall = Wall::new(&divided, Some(thickness)).or_else(|_| Wall::new(&divided, None))?;
        let mut points = divided.points(&divided.corners);
        match on_same_corners(&divided.corners, &last) {
            Some(same) if unevenness(&same) <= UNEVENNESS * unevenness(&points) => points = same,
            _ => align(&mut points, &cell.marks),
        }
        centre_on_mass(&mut points, skin);
        let area = polygon::area(&divided.corners).into();
        let goals = vec![Goal { points, area, thickness: wall.thickness.into() }.scaled(scale)];
        self.check_size("outline", format_args!("of area {area}"), &goals)?;
        self.aim(goals);
        Ok(())
    }

    fn aim(&mut self, goals: Vec<Goal>) {
        for (cell, goal) in self.softs.arena[self.index].cells.iter_mut().zip(goals) {
            cell.goal = Some(goal);
            self.store.wake(cell.body);
        }
        self.softs.needs_upkeep = true;
    }

    fn check_size(&self, field: &'static str, value: impl std::fmt::Debug, goals: &[Goal]) -> Result<()> {
        let (settings, bodies) = (&self.store.settings, self.softs.arena[self.index].bodies());
        let area: f64 = goals.iter().map(|goal| goal.area).sum();
        let least = f64::from(settings.slop() * settings.slop());
        check::that(area >= least, field, &value, "large enough to leave the body 5 mm square")?;
        let fits = |(goal, body): (&Goal, _)| {
            let corner = Vec2::new(goal.radius() as f32, 0.0);
            settings.check_position(field, corner).is_ok() && goal.suits(self.store.strand(body), settings)
        };
        check::that(goals.iter().zip(bodies).all(fits), field, &value, "small enough for the body to fit in the world")
    }
}

/// An outline in just so many segments, as even as its corners allow.
pub(super) fn divide_into(outline: &Outline, count: usize) -> Result<Divided> {
    let rough = outline.divide(None)?;
    let segment = (rough.segment / super::outline::DEFAULT_SEGMENT / count as f64) as f32;
    // The corners of a circle or a curve depend on the segment.
    let mut divided = outline.divide(Some(segment)).unwrap_or(rough);
    let corners = &mut divided.corners;
    while corners.len() > count {
        // The one that spans the least area with its neighbours is missed least (Visvalingam and Whyatt, 1993).
        let span = |at: usize| {
            polygon::area(&[corners.len() - 1, 0, 1].map(|step| corners[(at + step) % corners.len()])).abs()
        };
        let least = (0..corners.len()).min_by(|&a, &b| span(a).total_cmp(&span(b)));
        corners.remove(least.unwrap_or(0));
    }
    let is_kept = polygon::is_simple(corners) && polygon::winding(corners) != Some(polygon::Winding::Clockwise);
    let expected = format_args!("one that the skin's {count} points can follow");
    check::that(is_kept, "outline", format_args!("too intricate"), expected)?;

    let (lengths, mut parts): (Vec<f64>, _) = (edge_lengths(corners).collect(), vec![1; corners.len()]);
    for _ in corners.len()..count {
        let length = |edge: usize| lengths[edge] / parts[edge] as f64;
        let longest = (0..lengths.len()).max_by(|&a, &b| length(a).total_cmp(&length(b)));
        parts[longest.unwrap_or(0)] += 1;
    }
    divided.parts = parts;
    Ok(divided)
}

/// The points of an outline whose corners are on the same particles as those of the last shape, if that has as many.
/// Otherwise they would hop from one particle to the next as an animation changes the lengths of the sides.
fn on_same_corners(corners: &[Vec2], last: &Goal) -> Option<Vec<DVec2>> {
    let count = last.points.len();
    let old: Vec<usize> = (0..count).filter(|&point| last.turn_at(point).abs() > TURN).collect();
    if old.len() != corners.len() {
        return None;
    }
    let mut corners: Vec<DVec2> = corners.iter().map(|corner| corner.double()).collect();
    align(&mut corners, &old.iter().map(|&point| last.points[point].single()).collect::<Vec<_>>());
    let parts = old.iter().zip(old.iter().cycle().skip(1)).map(|(from, to)| (to + count - from) % count).collect();
    let divided = Divided { corners: corners.into_iter().map(DVec2::single).collect(), parts, segment: 0.0 };
    let mut points = divided.points(&divided.corners);
    points.rotate_right(old[0]);
    Some(points)
}

/// The longest link of a ring over the shortest.
fn unevenness(ring: &[DVec2]) -> f64 {
    let lengths = ring.iter().zip(ring.iter().cycle().skip(1)).map(|(a, &b)| a.distance(b));
    lengths.clone().fold(0.0, Real::at_least) / lengths.fold(f64::INFINITY, Real::at_most)
}

/// Has a ring start at the point that brings it nearest to another of as many points.
pub(super) fn align(ring: &mut [DVec2], other: &[Vec2]) {
    let fit = |start: usize| {
        ring.iter().cycle().skip(start).zip(other).map(|(point, other)| point.dot(other.double())).sum::<f64>()
    };
    let best = (0..ring.len()).map(|start| (fit(start), start)).max_by(|a, b| a.0.total_cmp(&b.0));
    ring.rotate_left(best.map_or(0, |best| best.1));
}

pub(super) fn centre_on_mass(points: &mut [DVec2], skin: &Strand) {
    let moments = points.iter().zip(&skin.particles).map(|(&point, particle)| point * particle.mass);
    let centre = moments.sum::<DVec2>() / skin.mass();
    points.iter_mut().for_each(|point| *point -= centre);
}
