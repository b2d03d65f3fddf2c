//! A patch: the triangles of a solid while they are edited. Its points are in no order, and it may be in several pieces.

use std::f64::consts::PI;
use std::sync::Arc;

use crate::dynamics::{Dent, Filling, NONE, Particle, Solid, Strand, Tiling, next_side, twin_sides};
use crate::math::{DVec2, Vec2};
use crate::soft::Cell;
use crate::sort;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub particle: Particle,
    pub mark: Vec2,
    /// Where it lies in the shape at rest that its solid has or will have.
    pub goal: DVec2,
}

impl Point {
    pub fn toward(&self, other: &Self, fraction: f64) -> Self {
        let rest = self.particle.rest.double().lerp(other.particle.rest.double(), fraction).single();
        let particle = Particle { rest, ..self.particle.toward(&other.particle, fraction) };
        Self { particle, mark: self.mark.lerp(other.mark, fraction as f32), goal: self.goal.lerp(other.goal, fraction) }
    }
}

pub(super) struct Patch {
    pub points: Vec<Point>,
    pub triangles: Vec<[u32; 3]>,
    pub dents: Vec<Dent>,
    /// Mass for each unit of area at rest.
    pub density: f64,
    pub material: Solid,
    pub wobble_length: f64,
}

/// A connected solid, with the mark and the goal of each particle.
pub(in crate::soft) struct Piece {
    pub solid: Strand,
    pub marks: Vec<Vec2>,
    pub goals: Vec<DVec2>,
}

impl Patch {
    pub fn of(solid: &Strand, cell: &Cell) -> Option<Self> {
        let &Filling { ref dents, material, wobble_length, .. } = solid.filling.as_deref()?;
        let points = solid.particles.iter().zip(&cell.marks).zip(cell.last_shape(solid).points);
        let points = points.map(|((&particle, &mark), goal)| Point { particle, mark, goal }).collect();
        let (triangles, density) = (solid.triangles().to_vec(), solid.mass() / solid.solid_rest_area());
        Some(Self { points, triangles, dents: dents.clone(), density, material, wobble_length })
    }

    /// The points at the start and the end of a side.
    pub fn ends(&self, side: usize) -> [usize; 2] {
        [side, next_side(side)].map(|side| self.triangles.as_flattened()[side] as usize)
    }

    /// Parts the triangles along the edges for which `is_parted` holds of a side and its twin. Each fan of triangles
    /// that still hang together gets a point of its own. `None` if that changes nothing.
    pub fn part(mut self, is_parted: impl Fn(&Self, usize, usize) -> bool) -> Option<Self> {
        let mut twins = twin_sides(&self.triangles)?;
        for side in 0..twins.len() {
            let twin = twins[side] as usize;
            if twins[side] != NONE && is_parted(&self, side, twin) {
                (twins[side], twins[twin]) = (NONE, NONE);
            }
        }
        let (count, mut is_taken) = (self.points.len(), vec![false; self.points.len()]);
        // An open fan starts at a side without a twin. A closed one is its point's only fan.
        for first in (0..twins.len()).filter(|&side| twins[side] == NONE) {
            let point = self.ends(first)[0];
            if std::mem::replace(&mut is_taken[point], true) {
                let turn = |&side: &usize| Some(twins[next_side(next_side(side))]).filter(|&next| next != NONE);
                for side in std::iter::successors(Some(first), |side| turn(side).map(|next| next as usize)) {
                    self.triangles.as_flattened_mut()[side] = self.points.len() as u32;
                }
                self.points.push(self.points[point]);
            }
        }
        (self.points.len() > count).then_some(self)
    }

    /// Its connected pieces, each with the settings of `like`. `None` if one has too many triangles, or a flat one.
    pub fn into_pieces(self, like: &Strand) -> Option<Vec<Piece>> {
        let twins = twin_sides(&self.triangles)?;
        let (mut is_reached, mut pieces) = (vec![false; self.triangles.len()], Vec::new());
        for seed in 0..self.triangles.len() {
            let (mut members, mut pending) = (Vec::new(), vec![seed]);
            while let Some(triangle) = pending.pop() {
                if !std::mem::replace(&mut is_reached[triangle], true) {
                    members.push(triangle);
                    let neighbours = twins[3 * triangle..][..3].iter().filter(|&&twin| twin != NONE);
                    pending.extend(neighbours.map(|&twin| twin as usize / 3));
                }
            }
            if !members.is_empty() {
                sort::ascending(&mut members);
                pieces.push(self.piece(&members, &twins, like)?);
            }
        }
        Some(pieces)
    }

    /// The points of some triangles in the order of a [`Tiling`].
    fn ordered_points(&self, members: &[usize], twins: &[u32]) -> Option<Vec<usize>> {
        let sides = || members.iter().flat_map(|triangle| 3 * triangle..3 * triangle + 3);
        let mut links: Vec<[usize; 2]> = sides().filter(|&side| twins[side] == NONE).map(|s| self.ends(s)).collect();
        sort::ascending(&mut links);
        let (mut is_listed, mut rings) = (vec![false; self.points.len()], Vec::new());
        for &[mut point, _] in &links {
            let mut ring = Vec::new();
            while !std::mem::replace(&mut is_listed[point], true) {
                ring.push(point);
                point = links[links.binary_search_by_key(&point, |link| link[0]).ok()?][1];
            }
            rings.extend((!ring.is_empty()).then_some(ring));
        }
        let area = |ring: &[usize]| {
            let points = ring.iter().map(|&point| self.points[point].particle.rest.double());
            points.clone().zip(points.cycle().skip(1)).map(|(a, b)| a.cross(b)).sum::<f64>()
        };
        let outer = (0..rings.len()).max_by(|&a, &b| area(&rings[a]).total_cmp(&area(&rings[b])))?;
        rings[..=outer].rotate_right(1);
        let inner =
            sides().map(|side| self.ends(side)[0]).filter(|&point| !std::mem::replace(&mut is_listed[point], true));
        Some(rings.into_iter().flatten().chain(inner).collect())
    }

    fn piece(&self, members: &[usize], twins: &[u32], like: &Strand) -> Option<Piece> {
        let (order, mut numbers) = (self.ordered_points(members, twins)?, vec![NONE; self.points.len()]);
        order.iter().zip(0..).for_each(|(&point, number)| numbers[point] = number);
        let triangles = members.iter().map(|&member| self.triangles[member].map(|point| numbers[point as usize]));
        let filling = Filling {
            tiling: Arc::new(Tiling::new(triangles.collect())?),
            dents: members.iter().map(|&member| self.dents[member]).collect(),
            material: self.material,
            wobble_length: self.wobble_length,
            tension: 0.0,
            knotted_time: 0.0,
        };
        let particle = |&point: &usize| {
            let Particle { position, velocity, travel, rest, .. } = self.points[point].particle;
            Particle { position, velocity, travel, rest, ..Particle::default() }
        };
        let (particles, marks) = order.iter().map(|point| (particle(point), self.points[*point].mark)).unzip();
        let goals = order.iter().map(|&point| self.points[point].goal).collect();
        let mut solid = Strand { particles, filling: Some(Box::new(filling)), ..*like };
        solid.fit_to_rest(self.density).then_some(Piece { solid, marks, goals })
    }
}

impl Strand {
    pub(in crate::soft) fn solid_rest_area(&self) -> f64 {
        self.triangles().iter().map(|&triangle| self.rest_area_of(triangle)).sum()
    }

    /// Gives a solid the masses and links of its shape at rest, and centres that. Returns whether all its
    /// triangles have area.
    fn fit_to_rest(&mut self, density: f64) -> bool {
        for index in 0..self.triangles().len() {
            let triangle = self.triangles()[index];
            let share = density * self.rest_area_of(triangle) / 3.0;
            triangle.into_iter().for_each(|corner| self.particles[corner as usize].mass += share);
        }
        let centre =
            self.particles.iter().map(|particle| particle.rest.double() * particle.mass).sum::<DVec2>() / self.mass();
        self.particles.iter_mut().for_each(|particle| particle.rest = (particle.rest.double() - centre).single());
        self.measure_rest();
        self.assign_arc_lengths();
        self.triangles().iter().all(|&triangle| self.rest_area_of(triangle) > 0.0)
    }

    /// Takes the lengths of a solid's links and the turns of its boundary from its shape at rest.
    pub(super) fn measure_rest(&mut self) {
        for index in 0..self.particles.len() {
            let edge =
                |link: usize| self.particles[self.after(link)].rest.double() - self.particles[link].rest.double();
            let after = edge(index);
            let before = if index < self.link_count() { edge(self.before(index)) } else { after };
            // Half a turn is the tip of a crack, which is concave.
            let turn = libm::atan2(before.cross(after), before.dot(after));
            self.particles[index].bend.angle = if turn > PI - 1e-6 { -PI } else { turn };
            self.particles[index].length = after.length();
        }
    }
}
