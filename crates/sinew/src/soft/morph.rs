//! Morphing: a shape at rest that changes, as a body grows, takes another outline or rounds off.
//!
//! Each step takes a piece part of the way to its [`Goal`]. What is blended are the lengths of its links and the angles
//! between them (Sederberg and others, 1993), so no link vanishes on the way. The solver gets the lengths and the area as
//! rates, as it does from a winch. So the change pushes like any other motion, and keeps momentum and the centre of mass.

use super::{Cell, SoftMaterial, Softs};
use crate::dynamics::{BodyIndex, Settings, Store, Strand};
use crate::math::{DVec2, Real};
use crate::reuse::clone_reusing;

/// Metres a second at which a point of the shape at rest moves, so that contacts are found in time.
const SPEED: f64 = 1.0;
/// A large body may be faster: by this many of its radii a second.
const RADII_A_SECOND: f64 = 1.0;
/// Metres a second squared by which it slows toward its goal. Any harder, and a body that grows on the ground would hop.
const BRAKING: f64 = 4.0;
/// Metres a second squared. A force that would accelerate a body this much is neither its weight nor its inertia.
const HEMMED_IN: f64 = 200.0;
/// A skin under pressure has the tension `pressure × radius` wherever it is free. Where that radius is down to this fraction
/// of a link, the skin has filled the last corner.
const TIGHTEST_CURVE: f64 = 0.25;
/// The fraction of its speed at which it arrives there.
const LEAST_PACE: f64 = 0.1;
/// A skin without pressure has crumpled once it has no more than this fraction of its area.
const CRUMPLED: f64 = 0.7;

/// The shape at rest that a piece is on its way to.
#[derive(Debug, PartialEq)]
pub(crate) struct Goal {
    /// One for each particle, as its `rest` will be.
    pub points: Vec<DVec2>,
    pub area: f64,
    pub thickness: f64,
}

clone_reusing!(Goal { points });

impl Goal {
    pub(super) fn scaled(mut self, factor: f64) -> Self {
        self.points.iter_mut().for_each(|point| *point *= factor);
        Self { area: self.area * factor * factor, thickness: self.thickness * factor, ..self }
    }

    fn edge(&self, link: usize) -> DVec2 {
        self.points[(link + 1) % self.points.len()] - self.points[link]
    }

    /// The turn at a point, from the link before it to the link after it.
    pub(super) fn turn_at(&self, point: usize) -> f64 {
        let (before, after) = (self.edge(point.checked_sub(1).unwrap_or(self.points.len() - 1)), self.edge(point));
        libm::atan2(before.cross(after), before.dot(after))
    }

    pub(super) fn radius(&self) -> f64 {
        self.points.iter().map(|point| point.length()).fold(0.0, Real::at_least)
    }

    /// Whether it can be that of this skin.
    pub fn suits(&self, skin: &Strand, settings: &Settings) -> bool {
        if skin.filling.is_some() {
            return self.suits_solid(skin, settings);
        }
        let (count, horizon) = (skin.particles.len(), f64::from(settings.horizon()));
        let is_link = |link: usize| self.edge(link).length() > 0.0 && self.points[link].length() <= horizon;
        let is_size = |size: f64| size > 0.0 && size.is_finite();
        self.points.len() == count
            && (0..count).all(is_link)
            && [self.area, self.thickness, skin.thickness].into_iter().all(is_size)
    }
}

impl Cell {
    /// The shape at rest that it has, or will have.
    pub(super) fn last_shape(&self, skin: &Strand) -> Goal {
        self.goal.clone().unwrap_or_else(|| Goal {
            points: skin.particles.iter().map(|particle| particle.rest.double()).collect(),
            area: self.rest_area,
            thickness: skin.thickness,
        })
    }

    /// The fraction of the way to its goal that is left after this step.
    pub(super) fn remainder(&self, goal: &Goal, skin: &Strand, pace: f64, settings: &Settings) -> f64 {
        let gaps = skin.particles.iter().zip(&goal.points).map(|(particle, &to)| particle.rest.double().distance(to));
        let radius = |area: f64| (area / std::f64::consts::PI).sqrt();
        let distance = gaps.fold((radius(goal.area) - radius(self.rest_area)).abs(), Real::at_least);
        let metre = f64::from(settings.metre);
        let most = (SPEED * metre).at_least(RADII_A_SECOND * radius(self.rest_area));
        let stride = (2.0 * BRAKING * metre * distance).sqrt().at_most(pace * most) * f64::from(settings.step());
        if stride < distance { 1.0 - stride / distance } else { 0.0 }
    }

    fn start_morphing(&mut self, material: &SoftMaterial, store: &mut Store) {
        let Some(goal) = self.goal.as_ref().filter(|_| store.bodies[self.body].is_awake()) else { return };
        let skin = store.strand(self.body);
        if skin.filling.is_some() {
            return self.morph_solid(store);
        }
        let is_growing = (0..skin.link_count()).map(|link| goal.edge(link).length()).sum::<f64>() > skin.rest_length();
        let pace = if is_growing { pace(self, store) } else { 1.0 };
        if pace == 0.0 {
            return;
        }
        let (left, rate) = (self.remainder(goal, skin, pace, &store.settings), f64::from(store.settings.rate));
        let blend = |now: f64, goal: f64| goal + (now - goal) * left;
        let skin = store.strand_mut(self.body);
        // A hinge of the wall has an inertia, and so a stiffness, that goes with the square of the thickness.
        let thickening = blend(1.0, goal.thickness / skin.thickness);
        skin.thickness *= thickening;
        for (index, particle) in skin.particles.iter_mut().enumerate() {
            let (edge, point, bend) = (goal.edge(index), goal.points[index], &mut particle.bend);
            bend.angle = blend(bend.angle, goal.turn_at(index));
            bend.stiffness *= thickening * thickening;
            bend.damping *= thickening * thickening;
            particle.growth = (blend(particle.length, edge.length()) - particle.length) * rate;
            particle.rest = (point + (particle.rest.double() - point) * left).single();
        }
        let size = blend((self.rest_area / goal.area).sqrt(), 1.0);
        self.rest_area = goal.area * size * size;
        if let Some(gas) = &mut skin.gas {
            gas.growth = (self.rest_area * f64::from(material.inflate) - gas.area) * rate;
        }
    }

    fn finish_morphing(&mut self, material: &SoftMaterial, store: &mut Store) {
        let Some(goal) = self.goal.as_ref().filter(|_| store.bodies[self.body].is_awake()) else { return };
        let Some(skin) = store.bodies[self.body].strand.as_deref_mut() else { return };
        material.fit(skin, self.rest_area, skin.gas.is_some());
        let is_there = skin.particles.iter().zip(&goal.points).all(|(particle, to)| particle.rest == to.single());
        if is_there && self.rest_area == goal.area {
            self.goal = None;
        }
        renew_arc_lengths(store, self.body, f64::from(store.settings.step()));
    }
}

/// The fraction of its speed at which a piece has room to grow. Without room, more skin would crumple or pierce the walls.
fn pace(cell: &Cell, store: &Store) -> f64 {
    let skin = store.strand(cell.body);
    let great = HEMMED_IN * f64::from(store.settings.metre) * skin.mass();
    let push = skin.gas.map_or(0.0, |gas| gas.pressure) * skin.rest_length();
    if push < great {
        let loads = store.graph.contact_ends(cell.body).map(|end| store.contacts.get(end.contact()).total_impulses[0]);
        let is_squeezed = f64::from(loads.sum::<f32>() * store.settings.rate) > great;
        return if is_squeezed && skin.area() < CRUMPLED * cell.rest_area { 0.0 } else { 1.0 };
    }
    let tensions: f64 = skin.particles.iter().map(|particle| f64::from(particle.tension)).sum();
    let room = tensions / push - TIGHTEST_CURVE;
    if room > 0.0 { room.between(LEAST_PACE, 1.0) } else { 0.0 }
}

/// Stops the links that have grown for `step` seconds, and keeps each joint at its fraction of its link.
pub(super) fn renew_arc_lengths(store: &mut Store, body: BodyIndex, step: f64) {
    let Some(skin) = store.bodies[body].strand.as_deref_mut() else { return };
    if skin.particles.iter().all(|particle| particle.growth == 0.0) {
        return;
    }
    // While the arc lengths are laid out, an anchor holds its link and its fraction as one number.
    for end in store.graph.joint_ends(body) {
        let along = &mut store.joints[end.joint()].anchors[end.side()].along;
        let link = skin.locate(*along).0;
        let start = &skin.particles[link];
        *along = link as f64 + ((*along - start.along) / (start.length - start.growth * step)).between(0.0, 1.0 - 1e-9);
    }
    skin.particles.iter_mut().for_each(|particle| particle.growth = 0.0);
    skin.assign_arc_lengths();
    for end in store.graph.joint_ends(body) {
        let along = &mut store.joints[end.joint()].anchors[end.side()].along;
        let link = *along as usize;
        *along = skin.particles[link].along + (*along - link as f64) * skin.particles[link].length;
    }
}

impl Softs {
    /// Sets how fast the pieces that have a goal change in this step.
    pub fn start_morphing(&mut self, store: &mut Store) {
        if !std::mem::take(&mut self.needs_upkeep) {
            return;
        }
        for soft in &mut self.arena.items {
            for cell in &mut soft.cells {
                self.needs_upkeep |= cell.goal.is_some() || soft.material.adhesion > 0.0;
                cell.start_morphing(&soft.material, store);
            }
        }
    }

    pub fn finish_morphing(&mut self, store: &mut Store) {
        for soft in self.arena.items.iter_mut().take_while(|_| self.needs_upkeep) {
            soft.cells.iter_mut().for_each(|cell| cell.finish_morphing(&soft.material, store));
        }
    }
}
