//! Rounding off: one new skin is laid along the outline of one piece or several, with a circle as its goal.
//!
//! Its particles all weigh the same, so that the drop ends up balanced. They start closer together on the side that was
//! heavier, so that the centre of mass stays where it was.

use std::f64::consts::TAU;

use super::morph::Goal;
use super::motion::{Motion, best_fit_angle, turned};
use super::reshape::align;
use super::{Cell, MAX_SEGMENTS, SoftData, slice, wall};
use crate::dynamics::{Particle, Store, Strand};
use crate::geometry::{path_length, polygon, spaced};
use crate::math::{DVec2, Real, Rotation, Vec2};

/// The fewest particles that look round.
const FEWEST: usize = 16;
/// Pieces pool their particles up to this many, so that a drop that takes in a hundred others stays cheap.
const POOLED: usize = 48;
/// The logarithm of how much denser than at its centre the particles may be at the edge of a ring.
const MAX_TILT: f64 = 0.8;
/// Rounds of the search for that tilt. Each leaves about half of the error.
const TILT_ROUNDS: usize = 24;
/// Texture coordinates of several pieces are one picture if they enclose this fraction of the sum of their areas.
const ONE_PICTURE: f32 = 0.8;

impl SoftData {
    /// Has one piece round off.
    pub(super) fn round_off(&mut self, store: &mut Store, piece: usize) {
        if self.material.solid.is_some() {
            return;
        }
        let ring = store.strand(self.cells[piece].body).particles.iter().map(|particle| particle.position);
        self.fuse(store, &[piece], &ring.collect::<Vec<_>>());
    }

    /// Puts a drop with this outline in place of some pieces, which are listed in order. It gets the place of the first.
    /// Nothing happens if the outline crosses itself.
    pub(super) fn fuse(&mut self, store: &mut Store, pieces: &[usize], outline: &[DVec2]) {
        let cells: Vec<&Cell> = pieces.iter().map(|&piece| &self.cells[piece]).collect();
        let skins: Vec<&Strand> = cells.iter().map(|cell| store.strand(cell.body)).collect();
        let whole = Motion::of(skins.iter().copied());
        let counts = skins.iter().map(|skin| skin.particles.len());
        let count = counts.clone().sum::<usize>().min(counts.fold(POOLED, usize::max)).max(FEWEST);
        let mut path: Vec<DVec2> = outline.iter().map(|&point| point - whole.centre).collect();
        path.push(path[0]);
        // Too few points would cut across a narrow slit.
        let finer = std::iter::successors(Some(count), |&count| (2 * count <= MAX_SEGMENTS).then_some(2 * count));
        let Some(arms) = finer.map(|count| balanced(&path, count)).find(|arms| is_outline(arms)) else { return };

        let (angle, rest_area) =
            (best_fit_angle(skins[..1].iter().copied()), cells.iter().map(|it| it.rest_area).sum());
        let circle = circle(&arms, angle, rest_area);
        let at = |position| Particle { position, ..Particle::default() };
        let mut skin = skins[0].clone();
        let squares: f64 = skins.iter().map(|skin| skin.thickness * skin.thickness).sum();
        skin.thickness = squares.sqrt().at_most(slice::MAX_THICKNESS * 2.0 * area(&arms) / path_length(&path));
        skin.particles = circle.iter().copied().map(at).collect();
        wall::set(&mut skin, None, whole.mass, self.material.wall, Rotation::IDENTITY);
        let mut marks = Vec::new();
        for (particle, &arm) in skin.particles.iter_mut().zip(&arms) {
            let (source, mark) = nearest(&cells, &skins, whole.centre + arm);
            (particle.position, particle.velocity, particle.travel) =
                (whole.centre + arm, source.velocity, source.travel);
            marks.push(mark);
        }
        wall::take_shape(&mut skin, Rotation::from_wound(angle));
        whole.impose(std::slice::from_mut(&mut skin));
        self.material.fit(&mut skin, rest_area, skins.iter().any(|skin| skin.gas.is_some()));

        let marked: f32 = cells.iter().map(|cell| polygon::area(&cell.marks)).sum();
        if cells.len() > 1 && !(polygon::is_simple(&marks) && polygon::area(&marks) > ONE_PICTURE * marked) {
            marks = spread(&cells[0].marks, &circle);
        }
        let last_area: f64 = cells.iter().map(|cell| cell.goal.as_ref().map_or(cell.rest_area, |goal| goal.area)).sum();
        let goal = Goal { points: circle, area: rest_area, thickness: skin.thickness };
        let goal = Some(goal.scaled((last_area / rest_area).sqrt()));
        let bodies: Vec<_> = cells.iter().map(|cell| cell.body).collect();
        slice::replace(store, &bodies, vec![skin]);
        self.cells[pieces[0]] = Cell { body: bodies[0], rest_area, marks, goal };
        self.cells.retain(|cell| !bodies[1..].contains(&cell.body));
    }
}

fn single(ring: &[DVec2]) -> Vec<Vec2> {
    ring.iter().map(|point| point.single()).collect()
}

fn area(ring: &[DVec2]) -> f64 {
    0.5 * ring.iter().zip(ring.iter().cycle().skip(1)).map(|(a, &b)| a.cross(b)).sum::<f64>()
}

fn is_outline(ring: &[DVec2]) -> bool {
    let has_links = ring.iter().zip(ring.iter().cycle().skip(1)).all(|(a, b)| a.single() != b.single());
    has_links && area(ring) > 0.0 && polygon::is_simple(&single(ring))
}

/// So many points of a closed path, with their mean as near to the origin as may be. Their density along it is
/// `exp(tilt·x)`, and a change of the tilt moves their mean by about the variance of `x` times that change.
fn balanced(path: &[DVec2], count: usize) -> Vec<DVec2> {
    let radius = path.iter().map(|point| point.length()).fold(0.0, Real::at_least);
    let (mut tilt, mut points) = (DVec2::ZERO, Vec::new());
    for _ in 0..TILT_ROUNDS {
        let weight = |edge: &[DVec2]| edge[0].distance(edge[1]) * libm::exp(tilt.dot(edge[0].lerp(edge[1], 0.5)));
        let (share, mut passed) = (path.windows(2).map(weight).sum::<f64>() / count as f64, 0.0);
        points.clear();
        for edge in path.windows(2) {
            let weight = weight(edge);
            while points.len() < count && share * (points.len() as f64) < passed + weight {
                points.push(edge[0].lerp(edge[1], (share * points.len() as f64 - passed) / weight));
            }
            passed += weight;
        }
        let squares: f64 = points.iter().map(|point| point.length_squared()).sum();
        tilt = (tilt - points.iter().copied().sum::<DVec2>() / squares).capped(MAX_TILT / radius);
    }
    points
}

/// The regular polygon of this area that lies nearest to some points, in a frame that is turned by `angle`.
fn circle(arms: &[DVec2], angle: f64, area: f64) -> Vec<DVec2> {
    let pitch = TAU / arms.len() as f64;
    let fit: DVec2 = arms.iter().enumerate().map(|(index, &arm)| turned(arm, -angle - pitch * index as f64)).sum();
    let first = fit.normalized().unwrap_or(DVec2::X) * (2.0 * area / (arms.len() as f64 * libm::sin(pitch))).sqrt();
    (0..arms.len()).map(|index| turned(first, pitch * index as f64)).collect()
}

/// The old skins' nearest point: its motion, and its mark.
fn nearest(cells: &[&Cell], skins: &[&Strand], point: DVec2) -> (Particle, Vec2) {
    let places = skins.iter().map(|skin| skin.nearest_along(point)).enumerate();
    let (index, (along, _)) = places.min_by(|a, b| a.1.1.total_cmp(&b.1.1)).expect("a drop is made of a piece");
    let (skin, marks) = (skins[index], &cells[index].marks);
    let (link, fraction) = skin.locate(along);
    let particle = skin.particles[link].toward(&skin.particles[skin.after(link)], fraction);
    (particle, marks[link].lerp(marks[skin.after(link)], fraction as f32))
}

/// The texture coordinates of one piece, spread round a circle.
fn spread(marks: &[Vec2], circle: &[DVec2]) -> Vec<Vec2> {
    let path: Vec<DVec2> = marks.iter().chain(marks.first()).map(|mark| mark.double()).collect();
    let mut marks = spaced(&path, circle.len());
    marks.resize(circle.len(), path[0]);
    align(&mut marks, &single(circle));
    single(&marks)
}
