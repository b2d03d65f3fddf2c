//! Tearing. A crack starts at the particle that is stretched most, and runs along the edges that lie most nearly across
//! the stretch, for as long as that is too great. Each piece gets one crack in a step, since that unloads the rest.

use super::patch::Patch;
use crate::dynamics::{BodyIndex, Event, Filling, Particle, SoftId, Store, Strand, Tiling};
use crate::math::{DVec2, dvec2};
use crate::soft::Softs;

/// Strain is on its way down if a step at the present velocities takes off this fraction of the limit.
const UNLOADING: f64 = 1e-3;
/// The factor by which a crack that reaches a particle raises the stretch there.
const TIP_CONCENTRATION: f64 = 1.3;

/// The symmetric part of a deformation less the identity, in the frame of the shape at rest. Along the direction at the
/// angle `φ` it is `mean + shear·(cos 2φ, sin 2φ)`.
#[derive(Clone, Copy)]
struct Strain {
    mean: f64,
    shear: DVec2,
}

impl Strain {
    fn greatest(self) -> f64 {
        self.mean + self.shear.length()
    }

    fn across(self, edge: DVec2) -> f64 {
        self.mean
            - self.shear.dot(dvec2(edge.x * edge.x - edge.y * edge.y, 2.0 * edge.x * edge.y)) / edge.length_squared()
    }
}

struct Gauge<'a> {
    solid: &'a Strand,
    tiling: &'a Tiling,
    limit: f64,
}

impl Gauge<'_> {
    /// That of a triangle after `ahead` seconds, in the terms of the solver's elements.
    fn strain_of(&self, triangle: [u32; 3], ahead: f64) -> Strain {
        let edges = |value: &dyn Fn(&Particle) -> DVec2| {
            let [a, b, c] = triangle.map(|corner| value(&self.solid.particles[corner as usize]));
            [b - a, c - a]
        };
        let ([e1, e2], [x1, x2]) = (edges(&|it| it.rest.double()), edges(&|it| it.position + it.velocity * ahead));
        // The columns of the deformation gradient.
        let [u, v] = [x1 * e2.y - x2 * e1.y, x2 * e1.x - x1 * e2.x].map(|column| column / e1.cross(e2));
        let (a, b) = ((u - v.perp()) * 0.5, (u + v.perp()) * 0.5);
        let rotation = a.normalized().unwrap_or(DVec2::X);
        Strain { mean: rotation.dot(a) - 1.0, shear: dvec2(rotation.dot(b), rotation.cross(b)) }
    }

    /// The mean of the triangles round a particle, by area.
    fn strain_at(&self, particle: usize, ahead: f64) -> Strain {
        let (mut area, mut mean, mut shear) = (0.0, 0.0, DVec2::ZERO);
        for triangle in self.tiling.fan(particle).map(|side| self.tiling.triangles()[side / 3]) {
            let (weight, strain) = (self.solid.rest_area_of(triangle), self.strain_of(triangle, ahead));
            (area, mean, shear) = (area + weight, mean + strain.mean * weight, shear + strain.shear * weight);
        }
        Strain { mean: mean / area, shear: shear / area }
    }

    /// The most stretched particle that can part, and is past the limit. One that is barely past it and is springing back
    /// has been relieved by an earlier crack.
    fn weakest(&self, step: f64) -> Option<usize> {
        let is_over = |triangle: &&[u32; 3]| self.strain_of(**triangle, 0.0).greatest() > self.limit;
        let corners = self.tiling.triangles().iter().filter(is_over).flatten().map(|&corner| corner as usize);
        let stretches = corners.map(|particle| (particle, self.strain_at(particle, 0.0).greatest()));
        let gives = |&(particle, stretch): &(usize, f64)| {
            let is_relieved = || {
                stretch < TIP_CONCENTRATION * self.limit
                    && self.strain_at(particle, step).greatest() < stretch - UNLOADING * self.limit
            };
            stretch > self.limit && self.tiling.fan(particle).nth(1).is_some() && !is_relieved()
        };
        stretches.filter(gives).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(particle, _)| particle)
    }

    fn edge(&self, side: usize) -> DVec2 {
        let [start, end] = self.tiling.ends(side).map(|particle| self.solid.particles[particle].rest.double());
        end - start
    }

    /// The inner side from a particle that is pulled apart most, of those that don't lead against `heading`.
    fn next_side(&self, particle: usize, heading: DVec2) -> Option<usize> {
        let leads_on = |side: usize| heading == DVec2::ZERO || self.edge(side).dot(heading) > 0.0;
        let sides = self.tiling.fan(particle).filter(|&side| self.tiling.twin(side).is_some() && leads_on(side));
        let strain = self.strain_at(particle, 0.0);
        sides.max_by(|&a, &b| strain.across(self.edge(a)).total_cmp(&strain.across(self.edge(b))))
    }

    /// The sides of the crack from a particle. From one inside, it runs both ways.
    fn crack(&self, start: usize) -> Vec<usize> {
        let is_inner = |particle: usize| particle >= self.tiling.boundary_count();
        let forward = self.next_side(start, DVec2::ZERO);
        let backward = forward.filter(|_| is_inner(start)).and_then(|side| self.next_side(start, -self.edge(side)));
        let run = |first: usize| {
            std::iter::successors(Some(first), move |&side| {
                let tip = self.tiling.ends(side)[1];
                let gives = is_inner(tip) && TIP_CONCENTRATION * self.strain_at(tip, 0.0).greatest() > self.limit;
                self.next_side(tip, self.edge(first)).filter(|_| gives)
            })
        };
        forward.into_iter().chain(backward).flat_map(run).collect()
    }
}

impl Softs {
    /// Tears a piece of a soft body, if it is a solid that is stretched too far.
    pub(in crate::soft) fn tear(&mut self, store: &mut Store, id: SoftId, body: BodyIndex) -> Option<()> {
        let (soft, solid) = (&mut self.arena[id.index()], store.strand(body));
        let Filling { tiling, material, .. } =
            solid.filling.as_deref().filter(|it| it.material.tear_strain.is_finite())?;
        let gauge = Gauge { solid, tiling, limit: material.tear_strain.into() };
        let start = gauge.weakest(store.settings.step().into())?;
        let (crack, cell) = (gauge.crack(start), soft.cells.iter().position(|cell| cell.body == body)?);
        let patch = Patch::of(solid, &soft.cells[cell])?.part(|_, side, _| crack.contains(&side))?;
        let (pieces, point) = (patch.into_pieces(solid)?, solid.particles[start].position.single());
        soft.replace_solid(store, cell, pieces);
        store.events.pending.push(Event::Break { thing: id.into(), point });
        Some(())
    }
}
