//! Fills an outline with triangles.

use super::patch::{Patch, Piece, Point};
use crate::dynamics::{NO_DENT, Particle, Settings, Solid, Strand, Tiling};
use crate::error::{Error, Result, check};
use crate::geometry::polygon;
use crate::math::{DVec2, Real, Vec2};
use crate::soft::outline::{Divided, edge_lengths};
use crate::soft::{MAX_SEGMENTS, Outline};

/// The area of an equilateral triangle, for a side of 1.
const TRIANGLE_AREA: f64 = 0.433;
/// By default a slender solid is this many segments thick, so that it bends as it should,
const DEFAULT_LAYERS: f64 = 2.0;
/// unless that takes more than about this many triangles.
const DEFAULT_TRIANGLES: f64 = 600.0;
/// The fewest segments round a hole.
const HOLE_SEGMENTS: f64 = 8.0;
/// A segment is at least this fraction of the distance to the outline's origin, or rounding would spoil the mesh.
const PRECISION: f64 = 1e-5;
/// A free beam of length `L` and thickness `t` bends at this many times `c·t/L²` radians a second, where `c` is the
/// speed of sound.
const BEAM_FREQUENCY: f64 = 6.5;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub(in crate::soft) struct Hole {
    pub outline: Outline,
    pub at: Vec2,
}

/// An outline and its holes, divided into segments.
struct Rings {
    rings: Vec<Vec<Vec2>>,
    segment: f64,
    area: f64,
    perimeter: f64,
}

impl Rings {
    fn new(outline: &Divided, holes: &[Hole]) -> Result<Self> {
        let points = |ring: &Divided, at: DVec2| -> Vec<Vec2> {
            ring.points(&ring.corners).into_iter().map(|point| (point + at).single()).collect()
        };
        let (mut rings, segment) = (vec![points(outline, DVec2::ZERO)], outline.segment);
        let (mut area, mut count) = (f64::from(polygon::area(&rings[0])), rings[0].len());
        for (hole, number) in holes.iter().zip(1..) {
            let perimeter: f64 = edge_lengths(&hole.outline.divide(None)?.corners).sum();
            let divided = hole.outline.divide(Some(segment.at_most(perimeter / HOLE_SEGMENTS * 1.01) as f32))?;
            let ring = points(&divided, check::point("at", hole.at)?.double());
            (area, count) = (area - f64::from(polygon::area(&ring)), count + ring.len());
            let expected = format_args!("few enough for at most {MAX_SEGMENTS} segments in all");
            check::that(count <= MAX_SEGMENTS, "holes", holes.len(), expected)?;
            let fits = polygon::is_simple(&ring) && polygon::fits_as_hole(&ring, &rings);
            let given = format_args!("a list whose number {number} lies at {:?}", hole.at);
            check::that(fits, "holes", given, "inside the outline, without touching it or each other")?;
            rings.push(ring);
        }
        let perimeter = rings.iter().flat_map(|ring| edge_lengths(ring)).sum();
        Ok(Self { rings, segment, area, perimeter })
    }

    /// That of a beam with its area and perimeter.
    fn thickness(&self) -> f64 {
        2.0 * self.area / self.perimeter
    }

    fn default_segment(&self) -> f64 {
        let least =
            (self.area / (TRIANGLE_AREA * DEFAULT_TRIANGLES)).sqrt().at_least(self.perimeter / DEFAULT_TRIANGLES);
        (self.thickness() / DEFAULT_LAYERS).at_least(least).at_most(self.segment)
    }
}

/// A solid of density 1 that lies in the frame of its outline, and the length of its segments. `divided` is the outline
/// at the given `segment`, if there is one.
pub(in crate::soft) fn fill(
    outline: &Outline,
    divided: &Divided,
    holes: &[Hole],
    segment: Option<f32>,
    material: Solid,
    settings: &Settings,
) -> Result<(Piece, f64)> {
    let mut rings = Rings::new(divided, holes)?;
    if segment.is_none() && rings.default_segment() < rings.segment {
        rings = Rings::new(&outline.divide(Some(rings.default_segment() as f32))?, holes)?;
    }
    let (area, least) = (rings.area, f64::from(settings.slop() * settings.slop()));
    check::that(
        area >= least,
        "holes",
        format_args!("all but {area} of the area"),
        "small enough to leave 5 mm square",
    )?;
    let refuse = |expected: &str| Error::invalid("segment", rings.segment as f32, expected);
    let too_many = || refuse(&format!("long enough for a solid of at most {} triangles", Tiling::MAX_TRIANGLES));
    if area > 2.0 * TRIANGLE_AREA * rings.segment * rings.segment * Tiling::MAX_TRIANGLES as f64 {
        return Err(too_many());
    }
    let flat = || refuse("long enough for triangles that have an area, this far from the outline's origin");
    let reach = rings.rings[0].iter().map(|point| point.double().length()).fold(0.0, Real::at_least);
    let is_distinct = rings.rings.iter().flat_map(|ring| edge_lengths(ring)).all(|length| length > 0.0);
    if rings.segment < PRECISION * reach || !is_distinct || !polygon::is_simple(&rings.rings[0]) {
        return Err(flat());
    }
    let (marks, triangles) = polygon::tile(&rings.rings, rings.segment).ok_or_else(flat)?;
    if triangles.len() > Tiling::MAX_TRIANGLES {
        return Err(too_many());
    }
    let point = |mark: Vec2| Point {
        particle: Particle { position: mark.double(), rest: mark, ..Particle::default() },
        mark,
        goal: mark.double(),
    };
    let length = 0.5 * rings.perimeter;
    let patch = Patch {
        points: marks.into_iter().map(point).collect(),
        dents: vec![NO_DENT; triangles.len()],
        triangles,
        density: 1.0,
        material,
        wobble_length: length * length / (BEAM_FREQUENCY * rings.thickness()),
    };
    let pieces = patch.into_pieces(&Strand { closed: true, hits_itself: true, ..Strand::default() });
    Ok((pieces.and_then(|mut pieces| pieces.pop()).ok_or_else(flat)?, rings.segment))
}
