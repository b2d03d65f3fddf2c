//! A skin with a convex piece right through it. Each particle alone would keep to its nearest face, and hold the skin
//! there for good. So the outline as a whole chooses a side: the lesser part of it is led back through the piece.

use super::faces_solid_side;
use super::search::Search;
use super::tangle::Links;
use crate::collision::PlacedConvex;
use crate::dynamics::{NONE, Strand};
use crate::math::{DVec2, Real};

/// Two faces whose normals have a dot product below this are on opposite sides of a piece.
const OPPOSITE: f32 = -0.5;

/// The part of a skin that has gone in through one face of a piece and out through an opposite one.
pub(super) struct Skewer {
    /// That of the face through which it must come back.
    pub normal: DVec2,
    pub particles: Vec<usize>,
}

/// Where a link crosses the line of a face.
struct Crossing {
    link: usize,
    /// Whether it runs from in front of the line to behind it.
    goes_in: bool,
    /// From the start of the face.
    along: f32,
}

/// They go in and out by turns.
fn crossings(skin: &Strand, placed: &PlacedConvex, face: usize) -> impl Iterator<Item = Crossing> {
    let (origin, normal) = (placed.vertex(face), (placed.rotation * placed.convex.normal(face)).double());
    (0..skin.link_count()).filter_map(move |link| {
        let [start, end] = skin.ends(link);
        let [from, to] = [start, end].map(|point| normal.dot(point - origin));
        ((from < 0.0) != (to < 0.0)).then(|| {
            let along = placed.convex.along(face, placed.to_local(start.lerp(end, from / (from - to))));
            Crossing { link, goes_in: to < 0.0, along }
        })
    })
}

fn is_on_face(placed: &PlacedConvex, face: usize, along: f32) -> bool {
    (0.0..=placed.convex.face_length(face)).contains(&along)
}

/// Whether a place on the line of a face is on the face, or past an end at which a neighbouring piece carries it on.
fn is_on_surface(placed: &PlacedConvex, face: usize, along: f32) -> bool {
    let (convex, ahead) = (placed.convex, placed.convex.normal(face).perp());
    let (vertex, outward) = if along < 0.0 { (face, -ahead) } else { (convex.after(face), ahead) };
    is_on_face(placed, face, along) || !placed.seams.admits(vertex, outward)
}

/// Whether a way that has come in through a face stays in the piece until it leaves through an opposite one. A skin that
/// is only wrapped round the end of a piece grazes two such faces too, but goes round.
fn goes_through(placed: &PlacedConvex, face: usize, way: impl Iterator<Item = DVec2> + Clone) -> bool {
    let (convex, way) = (placed.convex, way.map(|point| placed.to_local(point)));
    let exit = way.clone().zip(way.skip(1)).find_map(|(start, end)| {
        let leaves = |&other: &usize| !placed.seams.hides_face(other) && convex.height(other, end) >= 0.0;
        let fraction = |other: usize| convex.height(other, start) / convex.normal(other).dot(start - end);
        (0..convex.count()).filter(leaves).min_by(|&a, &b| fraction(a).total_cmp(&fraction(b)))
    });
    exit.is_some_and(|exit| convex.normal(exit).dot(convex.normal(face)) < OPPOSITE)
}

/// The particles of the arcs that go in through a face and out at the far side, and come back the same way.
fn particles_through(skin: &Strand, placed: &PlacedConvex, face: usize) -> Vec<usize> {
    let (crossings, mut found) = (Vec::from_iter(crossings(skin, placed, face)), Vec::new());
    for ring in crossings.chunk_by(|a, b| skin.ring_of(a.link) == skin.ring_of(b.link)) {
        for (start, end) in ring.iter().zip(ring.iter().cycle().skip(1)).filter(|(start, _)| start.goes_in) {
            let links = Links::between(skin, start.link, end.link);
            let way = links.iter().chain([skin.after(end.link)]).map(|particle| skin.particles[particle].position);
            if [start, end].iter().all(|crossing| is_on_surface(placed, face, crossing.along))
                && goes_through(placed, face, way.clone())
                && goes_through(placed, face, way.rev())
            {
                found.extend(links.iter().skip(1));
            }
        }
    }
    found
}

impl Skewer {
    pub fn find(skin: &Strand, placed: &PlacedConvex) -> Option<Self> {
        let convex = placed.convex;
        let faces = 0..if convex.count() > 1 { convex.count() } else { 0 };
        let is_crossed = |&face: &usize| {
            !placed.seams.hides_face(face)
                && crossings(skin, placed, face).any(|crossing| is_on_face(placed, face, crossing.along))
        };
        let crossed = faces.clone().filter(is_crossed).fold(0u32, |bits, face| bits | 1 << face);
        let crossed = faces.filter(|face| crossed >> face & 1 == 1);
        let has_opposite =
            |&face: &usize| crossed.clone().any(|other| convex.normal(face).dot(convex.normal(other)) < OPPOSITE);
        let skewer = |face| Self {
            normal: (placed.rotation * convex.normal(face)).double(),
            particles: particles_through(skin, placed, face),
        };
        let skewers = crossed.clone().filter(has_opposite).map(skewer);
        skewers.filter(|skewer| !skewer.particles.is_empty()).min_by_key(|skewer| skewer.particles.len())
    }
}

impl Search<'_> {
    /// Whether the skin on this side is partway through a one-way piece that it entered from an open side. Then none
    /// of it is caught until all of it is clear, as with a rigid body.
    pub(super) fn is_passing(&self) -> bool {
        let skin = self.body(self.own).strand.as_deref().filter(|strand| strand.closed);
        let Some((skin, convex)) = skin.zip(self.other.convex()) else { return false };
        let Some(solid) = self.store.colliders[self.other.collider].solid_side(convex) else { return false };
        let (placed, slop) = (self.other.placed(convex, self.body(self.other), true), self.store.settings.slop());
        let has_come_through = |face: usize| {
            crossings(skin, &placed, face).any(|Crossing { link, goes_in, along }| {
                let behind = if goes_in { skin.after(link) } else { link };
                let point = placed.to_local(skin.particles[behind].position);
                is_on_face(&placed, face, along)
                    && is_on_face(&placed, face, convex.along(face, point))
                    && convex.height(face, point) < (convex.radius - slop).at_most(0.0)
                    && self.old_contact(behind as u32, NONE).is_none()
            })
        };
        let mut solid_faces =
            (0..convex.count()).filter(|&face| convex.count() > 1 && faces_solid_side(solid, convex.normal(face)));
        solid_faces.any(has_come_through) || self.old.is_empty() && skin.encloses(placed.centroid())
    }
}
