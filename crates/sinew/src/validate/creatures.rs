//! The rules for ropes, soft bodies and crawlers.

use super::are_distinct;
use crate::crawler::{CrawlerData, End, State, SurfaceKey};
use crate::dynamics::{BodyIndex, CrawlerId, Particle, RopeId, RopeIndex, SoftId, Store, Thing};
use crate::error::{Result, ensure};
use crate::index::Idx;
use crate::rope::{MAX_LINKS, RopeData};
use crate::soft::{Goal, SoftData};
use crate::sort;
use crate::state::WorldState;

impl WorldState {
    pub(super) fn validate_creatures(&self) -> Result<()> {
        let (store, ropes, softs, crawlers) = (&self.store, &self.ropes.arena, &self.softs.arena, &self.crawlers);
        let are_whole = ropes.lists_free_slots() && softs.lists_free_slots() && crawlers.lists_free_slots();
        ensure(are_whole, "the tables of ropes, soft bodies and crawlers are whole")?;
        let mut claims: Vec<(BodyIndex, Thing)> = Vec::new();
        for index in ropes.indices() {
            claims.extend(ropes[index].pieces.iter().map(|&body| (body, RopeId(ropes.key(index)).into())));
        }
        for index in softs.indices() {
            claims.extend(softs[index].cells.iter().map(|cell| (cell.body, SoftId(softs.key(index)).into())));
        }
        claims
            .extend(crawlers.indices().map(|index| (crawlers[index].disc.body, CrawlerId(crawlers.key(index)).into())));
        sort::ascending(&mut claims);
        let owned = store.bodies.indices().map(|body| (body, store.bodies[body].owner));
        ensure(owned.filter(|(_, owner)| !matches!(owner, Thing::Body(_))).eq(claims), "each thing lists its bodies")?;

        let winding = &self.ropes.winding;
        let is_winding = |&index: &RopeIndex| ropes.holds(index) && ropes[index].winch.is_some();
        let are_listed = winding.iter().all(is_winding) && winding.len() == ropes.indices().filter(is_winding).count();
        ensure(are_listed && are_distinct(winding.iter()), "the list of winches is right")?;
        ropes.indices().try_for_each(|index| validate_rope(&ropes[index], store))?;
        softs.indices().try_for_each(|index| validate_soft(&softs[index], store))?;
        crawlers.indices().try_for_each(|index| validate_crawler(&crawlers[index], store))
    }
}

fn validate_rope(rope: &RopeData, store: &Store) -> Result<()> {
    let material = rope.material;
    let is_made = material.density > 0.0 && material.link > 0.0 && material.bending >= 0.0 && rope.strength >= 0.0;
    ensure(is_made && !rope.pieces.is_empty(), "a rope has pieces, mass and links")?;
    let particles = || rope.pieces.iter().flat_map(|&body| &store.strand(body).particles);
    let length: f64 = particles().map(|particle| particle.length).sum();
    let paid_out = rope.winch.map_or(0.0, |winch| -rope.left_to_wind(store, winch));
    let most = 2.0 * f64::from(MAX_LINKS) * material.link;
    ensure(length <= most && paid_out <= most, "a rope has no more links than it may")?;
    let adds_up = |link: &[Particle]| (link[1].along - link[0].along - link[0].length).abs() <= 0.01 * link[0].length;
    let mut links = rope.pieces.iter().flat_map(|&body| store.strand(body).particles.windows(2));
    ensure(links.all(adds_up), "a rope's arc lengths follow its links")?;
    ensure(
        rope.winch.is_none_or(|winch| winch.speed >= 0.0 && winch.max_force >= 0.0),
        "a winch has a speed and a force",
    )
}

fn validate_soft(soft: &SoftData, store: &Store) -> Result<()> {
    soft.material.checked()?;
    ensure(soft.material.segment > 0.0 && !soft.cells.is_empty(), "a soft body has pieces and segments")?;
    soft.cells.iter().try_for_each(|cell| {
        let solid = store.strand(cell.body).filling.as_ref().map(|filling| filling.material);
        ensure(solid == soft.material.solid, "the pieces of a soft body are of its material")?;
        let (skin, count) = (store.strand(cell.body), cell.marks.len());
        let is_sound = |goal: &Goal| goal.suits(skin, &store.settings);
        ensure(cell.goal.as_ref().is_none_or(is_sound), "a soft body grows toward a shape that suits its skin")?;
        let is_marked = count == skin.particles.len();
        ensure(is_marked && cell.rest_area > 0.0, "each piece of a soft body has its area and its marks")
    })
}

fn validate_crawler(crawler: &CrawlerData, store: &Store) -> Result<()> {
    let disc = crawler.disc;
    let has_disc = store.pieces_of(disc.body).eq([disc.piece])
        && store.pieces[disc.piece].convex().is_some_and(|circle| circle.count() == 1 && circle.radius == disc.radius);
    ensure(has_disc && disc.radius > 0.0 && store.bodies[disc.body].owner == crawler.id, "a crawler is a disc")?;
    ensure(crawler.legs <= crate::crawler::MAX_LEGS, "a crawler has no more legs than it may")?;
    let passes_ropes = store.colliders[store.pieces[disc.piece].collider].passes_ropes;
    ensure(passes_ropes == disc.rides_ropes, "ropes pass through a crawler that rides them")?;
    ensure(crawler.traction.is_none_or(|force| force >= 0.0 && force.is_finite()), "a crawler's traction is a force")?;
    if let State::Riding(ride) = crawler.state {
        let mut gripped = store.joints_of(disc.body).filter(|&(joint, _)| store.joints[joint].is_grip());
        let is_on_rope = gripped.all(|(_, body)| matches!(store.bodies[body].owner, Thing::Rope(_)));
        ensure(is_on_rope && disc.rides_ropes && ride.way.abs() == 1.0, "a rider holds a rope")?;
    }
    let State::Attached(attachment) = crawler.state else { return Ok(()) };
    let track = &crawler.track;
    let is_ordered = track.sections.iter().is_sorted_by(|a, b| a.start <= b.start);
    ensure(is_ordered && !track.sections.is_empty(), "an attached crawler has a track")?;
    let ends = track.ends.iter().filter_map(|end| if let End::Open(spot) = end { Some(spot.key) } else { None });
    let mut keys = track.sections.iter().map(|section| section.stretch.key).chain(ends);
    // Its ground may have gone since the last step, which it will then notice before it uses a key.
    let has_slots =
        |key: SurfaceKey| key.body.usize() < store.bodies.items.len() && key.piece.usize() < store.pieces.items.len();
    let is_trusted = attachment.is_track_kept && crawler.revision == store.ground_revision();
    let is_there = |key: SurfaceKey| {
        store.pieces.holds(key.piece)
            && store.pieces[key.piece].body == key.body
            && store.pieces[key.piece].convex().is_some()
    };
    let fits = |key| if is_trusted { is_there(key) } else { has_slots(key) };
    ensure(fits(attachment.spot.key) && keys.all(fits), "a track lies on the ground")
}
