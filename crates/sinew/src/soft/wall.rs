//! The wall: the masses and the bending springs of a skin.
//!
//! They are those of a ring of four-sided blocks between the outline and its inset, each joined to the next by a stiff
//! pivot at the outer vertex and a soft one at the inner. Such a hinge is an angular spring of `k = ω² d⊥ᵀ K⁻¹ d⊥`, where
//! `d` runs from the outer vertex to the inner and `K` is the inverse mass matrix of the inner pivot.

use std::f64::consts::{PI, TAU};

use super::outline::{Divided, edge_lengths, edges};
use crate::dynamics::{Bend, Elasticity, Spring, Strand};
use crate::error::{Error, Result, check};
use crate::geometry::polygon::{self, Corners, Region};
use crate::math::{DVec2, Real, Rotation, Vec2};

/// The thickness by default, as a fraction of twice the area over the perimeter, which is a circle's radius.
const DEFAULT_THICKNESS: f32 = 0.15;
/// How often the default is halved for an outline with a narrow neck.
const THINNINGS: u32 = 8;
/// The damping ratio of the slowest wave of stretch round a skin. Shorter ones die sooner.
const STRETCH_DAMPING: f64 = 0.5;

pub(super) struct Wall {
    pub thickness: f32,
    pub area: f64,
    /// The inner vertex behind each of the skin's, unless short edges vanish from the inset.
    pub lining: Option<Vec<DVec2>>,
}

impl Wall {
    pub fn new(outline: &Divided, thickness: Option<f32>) -> Result<Self> {
        let given = thickness.map(|thickness| check::positive("thickness", thickness)).transpose()?;
        let mean_radius = 2.0 * polygon::area(&outline.corners) / edge_lengths(&outline.corners).sum::<f64>() as f32;
        let first = given.unwrap_or(DEFAULT_THICKNESS * mean_radius);
        let tries = if given.is_some() { 1 } else { THINNINGS };
        let fitting = (0..tries).find_map(|halvings| Self::fitted(outline, first / (1 << halvings) as f32));
        fitting.ok_or_else(|| Error::invalid("thickness", first, "thin enough to leave one hollow inside the outline"))
    }

    fn fitted(outline: &Divided, thickness: f32) -> Option<Self> {
        let (outer, inner) = (&outline.corners, polygon::mitred(&outline.corners, -thickness));
        let keeps_edges = edges(outer).zip(edges(&inner)).all(|([a, b], [c, d])| (b - a).dot(d - c) > 0.0);
        let is_hollow = || polygon::winding(&inner) == polygon::winding(outer) && polygon::is_simple(&inner);
        let (hollow, lining) = if keeps_edges && is_hollow() {
            (polygon::area(&inner), Some(outline.points(&inner)))
        } else {
            let hollows = polygon::inflate(&[Region::new(outer.iter().copied())], -thickness, Corners::Sharp).ok()?;
            let [hollow] = &hollows[..] else { return None };
            (hollow.area(), None)
        };
        let least = f64::from(thickness) * edge_lengths(outer).sum::<f64>() / 4.0;
        // The difference of the areas is lost to rounding in a very thin wall.
        Some(Self { thickness, area: f64::from(polygon::area(outer) - hollow).at_least(least), lining })
    }
}

/// The block behind one link, at a density of 1.
struct Block {
    area: f64,
    centre: DVec2,
    inertia: f64,
    /// Its inner vertices, behind the link's start and end.
    inner: [DVec2; 2],
}

impl Block {
    fn new([a, b]: [DVec2; 2], inner: [DVec2; 2]) -> Self {
        let (mut area, mut moment, mut inertia) = (0.0, DVec2::ZERO, 0.0);
        for (p, q) in [(b - a, inner[1] - a), (inner[1] - a, inner[0] - a)] {
            let part = 0.5 * p.cross(q);
            area += part;
            moment += (p + q) * (part / 3.0);
            inertia += part / 6.0 * (p.dot(p) + p.dot(q) + q.dot(q));
        }
        let offset = moment / area;
        Self { area, centre: a + offset, inertia: inertia - area * offset.length_squared(), inner }
    }

    fn behind(skin: &Strand, link: usize, lining: Option<&[DVec2]>) -> Self {
        let ends @ [a, b] = skin.ends(link);
        let mitred = lining.map(|lining| Self::new(ends, [lining[link], lining[skin.after(link)]]));
        mitred.filter(|block| block.area > 0.0 && block.inertia > 0.0).unwrap_or_else(|| {
            let inward = (b - a).perp().normalized().unwrap_or(DVec2::Y) * skin.thickness;
            Self::new(ends, [a + inward, b + inward])
        })
    }
}

/// `d⊥ᵀ K⁻¹ d⊥` at a density of 1, for the hinge at `vertex` between two blocks.
fn hinge_inertia(vertex: DVec2, before: &Block, after: &Block) -> f64 {
    let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
    for (block, inner) in [(before, before.inner[1]), (after, after.inner[0])] {
        let lever = (inner - block.centre).perp();
        xx += 1.0 / block.area + lever.x * lever.x / block.inertia;
        xy += lever.x * lever.y / block.inertia;
        yy += 1.0 / block.area + lever.y * lever.y / block.inertia;
    }
    let d = (after.inner[0] - vertex).perp();
    (yy * d.x * d.x - 2.0 * xy * d.x * d.y + xx * d.y * d.y) / (xx * yy - xy * xy)
}

fn hinge(angle: f64, inertia: f64, wall: Spring) -> Bend {
    let omega = TAU * f64::from(wall.hertz);
    Bend { angle, stiffness: omega * omega * inertia, damping: 2.0 * f64::from(wall.damping) * omega * inertia }
}

/// The stretch of a skin with the stiffness `k`, the mass `M` and the length `L`. Its slowest wave has `ω = 2π·√(k/(M·L))`,
/// and the damping `2ζ·k/ω`.
pub(super) fn elasticity(skin: &Strand, stiffness: f64) -> Elasticity {
    Elasticity { stiffness, damping: STRETCH_DAMPING / PI * (stiffness * skin.mass() * skin.rest_length()).sqrt() }
}

/// Multiplies a skin's masses, and changes its springs from those of one wall to those of another.
pub(super) fn rescale(skin: &mut Strand, mass_factor: f64, [old, new]: [Spring; 2]) {
    for particle in &mut skin.particles {
        let inertia = particle.bend.stiffness / hinge(0.0, 1.0, old).stiffness;
        particle.mass *= mass_factor;
        particle.bend = hinge(particle.bend.angle, inertia * mass_factor, new);
        particle.unload();
    }
}

/// Makes the shape that a skin has now its shape at rest, of this mass and turned by `rotation`.
pub(super) fn set(skin: &mut Strand, lining: Option<&[DVec2]>, mass: f64, wall: Spring, rotation: Rotation) {
    let blocks: Vec<Block> = (0..skin.link_count()).map(|link| Block::behind(skin, link, lining)).collect();
    let density = mass / blocks.iter().map(|block| block.area).sum::<f64>();
    for (index, after) in blocks.iter().enumerate() {
        let before = &blocks[skin.before(index)];
        let particle = &mut skin.particles[index];
        particle.mass = 0.5 * density * (before.area + after.area);
        particle.bend = hinge(0.0, density * hinge_inertia(particle.position, before, after), wall);
    }
    take_shape(skin, rotation);
}

/// The same for a skin that keeps its masses and the stiffness of its springs.
pub(super) fn take_shape(skin: &mut Strand, rotation: Rotation) {
    for index in 0..skin.link_count() {
        let (angle, [vertex, next]) = (skin.turn_at(index), skin.ends(index));
        (skin.particles[index].bend.angle, skin.particles[index].length) = (angle, vertex.distance(next));
    }
    skin.assign_arc_lengths();
    let centre = skin.centre().0;
    for particle in &mut skin.particles {
        let arm: Vec2 = (particle.position - centre).single();
        particle.rest = rotation.inverse() * arm;
    }
}
