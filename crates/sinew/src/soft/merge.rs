//! Merging. Pieces that touch are bridged where they do, and the outline of them all [rounds off](super::round).

use super::{SoftData, SoftMut, wall};
use crate::collision::FLIPPED;
use crate::dynamics::{BodyIndex, SoftId, Store, Strand};
use crate::error::{Result, check};
use crate::geometry::polygon::{self, FillRule};
use crate::math::{DVec2, Real, Vec2};
use crate::sort;

/// Links are bridged if their gap exceeds the narrowest by less than this fraction of the shorter one.
const NECK: f64 = 0.25;

impl SoftMut<'_> {
    /// Takes in another soft body, which is then gone. Given its own handle, it joins those of its slices that touch.
    ///
    /// All pieces that are within 2 cm of each other become one, which [rounds off](Self::round_off). That has their mass,
    /// area, momentum and angular momentum, and their joints, but for those between them. Its material is this body's.
    ///
    /// ```
    /// use sinew::{Outline, SoftDef, World};
    ///
    /// let mut world = World::new();
    /// let drop = SoftDef::new(Outline::circle(0.5)).mass(1.0);
    /// let (left, right) = (world.add_soft(drop.clone())?, world.add_soft(drop.at([1.0, 0.0]))?);
    /// world.soft_mut(left)?.merge(right)?;
    /// assert_eq!((world.soft(left)?.mass(), world.contains(right)), (2.0, false));
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the other is gone, or does not touch it, or if either is a solid.
    #[doc(alias("absorb", "join", "fuse"))]
    pub fn merge(&mut self, other: SoftId) -> Result<()> {
        let (index, arena) = (self.softs.find(other)?, &self.softs.arena);
        let are_balloons = [self.index, index].iter().all(|&soft| arena[soft].material.solid.is_none());
        check::that(are_balloons, "other", other, "a skin round a gas, as must this one, since solids don't merge")?;
        let mut pairs = arena[self.index].bodies().flat_map(|a| arena[index].bodies().map(move |b| [a, b]));
        let touches = pairs.any(|pair| pair[0] != pair[1] && narrowest_gap(self.store, pair).is_some());
        drop(pairs);
        check::that(touches, "other", other, "a soft body that touches this one")?;
        if index != self.index {
            self.adopt(other)?;
        }
        let (soft, mut first) = (&mut self.softs.arena[self.index], 0);
        while first < soft.cells.len() {
            soft.fuse_cluster(self.store, first);
            first += 1;
        }
        self.softs.needs_upkeep = true;
        Ok(())
    }

    /// Makes the pieces of another body its own.
    fn adopt(&mut self, other: SoftId) -> Result<()> {
        let (owner, giver) = (SoftId(self.softs.arena.key(self.index)).into(), &mut self.softs.arena[other.index()]);
        let (cells, old) = (std::mem::take(&mut giver.cells), giver.material);
        self.softs.remove(self.store, other)?;
        let soft = &mut self.softs.arena[self.index];
        let (properties, memory) =
            (self.store.properties_of(soft.cells[0].body), self.store.strand(soft.cells[0].body).memory);
        soft.material.segment = soft.material.segment.at_least(old.scaled_segment() / f64::from(soft.material.scale));
        for cell in &cells {
            self.store.reinsert_body(cell.body, |body| body.owner = owner);
            let skin = self.store.strand_mut(cell.body);
            skin.memory = memory;
            wall::rescale(skin, 1.0, [old.wall, soft.material.wall]);
            soft.material.fit(skin, cell.rest_area, skin.gas.is_some());
        }
        soft.cells.extend(cells);
        self.store.change_properties(soft.bodies(), |own| *own = properties)
    }
}

impl SoftData {
    /// Fuses a piece with the later ones that touch it, or each other in a chain from it.
    fn fuse_cluster(&mut self, store: &mut Store, first: usize) {
        let origin = store.strand(self.cells[first].body).centre().0;
        let local = |point: DVec2| (point - origin).single();
        let (mut cluster, mut rings, mut done) = (vec![first], Vec::<Vec<Vec2>>::new(), 0);
        while let Some(&piece) = cluster.get(done) {
            let skin = store.strand(self.cells[piece].body);
            let mut ring: Vec<Vec2> = skin.particles.iter().map(|particle| local(particle.position)).collect();
            if skin.area() < 0.0 {
                ring.reverse();
            }
            rings.push(ring);
            done += 1;
            for other in first + 1..self.cells.len() {
                let pair = [piece, other].map(|piece| self.cells[piece].body);
                let is_new = !cluster[..done].contains(&other);
                let Some(gap) = is_new.then(|| narrowest_gap(store, pair)).flatten() else { continue };
                let links = link_pairs(pair.map(|body| store.strand(body))).filter(|&[a, b]| {
                    gap_between(a, b) <= gap + NECK * a[0].distance(a[1]).at_most(b[0].distance(b[1]))
                });
                rings.extend(links.filter_map(|[[a, b], [c, d]]| polygon::hull(&[a, b, c, d].map(local)).ok()));
                if !cluster.contains(&other) {
                    cluster.push(other);
                }
            }
        }
        if cluster.len() == 1 {
            return;
        }
        sort::ascending(&mut cluster);
        let regions = polygon::fill(&rings, FillRule::NonZero).unwrap_or_default();
        if let Some(region) = regions.iter().max_by(|a, b| a.area().total_cmp(&b.area())) {
            let mut outline: Vec<DVec2> = region.outline.iter().map(|point| origin + point.double()).collect();
            if polygon::winding(&region.outline) == Some(polygon::Winding::Clockwise) {
                outline.reverse();
            }
            self.fuse(store, &cluster, &outline);
        }
    }
}

fn link_pairs([a, b]: [&Strand; 2]) -> impl Iterator<Item = [[DVec2; 2]; 2]> {
    (0..a.link_count()).flat_map(move |own| (0..b.link_count()).map(move |other| [a.ends(own), b.ends(other)]))
}

fn gap_between(a: [DVec2; 2], b: [DVec2; 2]) -> f64 {
    let to = |point: DVec2, [start, end]: [DVec2; 2]| point.distance(start.lerp(end, point.fraction_along(start, end)));
    let parts = |[p, q]: [DVec2; 2], [r, s]: [DVec2; 2]| (q - p).cross(r - p) * (q - p).cross(s - p) < 0.0;
    let ends = [to(a[0], b), to(a[1], b), to(b[0], a), to(b[1], a)];
    if parts(a, b) && parts(b, a) { 0.0 } else { ends.into_iter().fold(f64::INFINITY, Real::at_most) }
}

/// Whether two links lie on opposite sides of a thin wall that stops this skin.
fn is_walled_off(store: &Store, skin: BodyIndex, links: [[DVec2; 2]; 2]) -> bool {
    store.graph.contact_ends(skin).any(|end| {
        let contact = store.contacts.get(end.contact());
        let piece = &store.pieces[contact.pieces[end.other_side()]];
        let Some(convex) = piece.convex().filter(|_| contact.is_constraint()) else { return false };
        let middles = links.map(|[start, end]| store.bodies[piece.body].pose().to_local(start.lerp(end, 0.5).single()));
        let [a, b] = middles.map(|middle| convex.nearest(middle).normal);
        a.dot(b) < FLIPPED as f32
    })
}

/// The narrowest gap between two skins, if they touch.
fn narrowest_gap(store: &Store, pair: [BodyIndex; 2]) -> Option<f64> {
    let (margin, [first, second]) = (store.settings.margin(), pair.map(|body| store.strand_bounds([body].into_iter())));
    if !first.grown(margin).overlaps(second) {
        return None;
    }
    let skins @ [a, b] = pair.map(|body| store.strand(body));
    let is_inside = a.encloses(b.particles[0].position) || b.encloses(a.particles[0].position);
    let gaps = link_pairs(skins).map(|links @ [a, b]| (gap_between(a, b), links));
    let gaps =
        gaps.filter(|&(gap, links)| gap <= margin.into() && !is_walled_off(store, pair[0], links)).map(|(gap, _)| gap);
    let gap = if is_inside { 0.0 } else { gaps.fold(f64::INFINITY, Real::at_most) };
    (gap <= margin.into()).then_some(gap)
}
