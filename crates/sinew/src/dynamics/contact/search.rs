//! Finds the particle contacts between a strand and another piece: the points of each side against the surface of the
//! other.
//!
//! The solver measures them anew in its substeps but looks for no more. So the search keeps every point whose gap could
//! close within the step of `h` seconds: `gap < margin + whip_margin + max(h‖Δv‖, ‖Δx‖)`, where `Δv` is the relative
//! velocity and `Δx` the relative travel of the last step.

use std::ops::Range;

use super::intrusion::{Intrusion, Intrusions};
use super::narrow::NarrowContext;
use super::skewer::Skewer;
use super::skin_links::SkinLinks;
use super::{ContactData, ParticleContact, faces_solid_side};
use crate::collision::{Probe, Sides};
use crate::dynamics::{BodyData, ContactIndex, NONE, Particle, Piece, PieceShape, Store, Strand};
use crate::geometry::Convex;
use crate::math::{Aabb, DVec2, Real, Vec2};

/// The fraction of the margin that two skins may move before their particle contacts are looked for again.
const RECYCLE_FRACTION: f32 = 0.75;

/// A particle, or a vertex of a convex piece.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub index: u32,
    pub position: DVec2,
    /// Its position before the last step.
    pub earlier: DVec2,
    pub velocity: DVec2,
    pub radius: f64,
    /// The outward direction of its own surface; zero if it faces all ways, as on a rope.
    pub facing: DVec2,
    /// See [`Strand::whip_margin`].
    pub whip_margin: f64,
    /// Whether it is inside a skin, and a single link leads it out.
    pub has_one_exit: bool,
}

/// The search for the points of one side against the surface of the other.
pub(super) struct Search<'a> {
    pub store: &'a Store,
    pub side: u8,
    pub own: &'a Piece,
    pub other: &'a Piece,
    /// The box of `other`.
    bounds: Aabb,
    /// The particle contacts of the last step, sorted by side and point.
    pub old: &'a [ParticleContact],
    /// Points this near are kept whatever their velocity.
    pub margin: f64,
    one_way: bool,
    pub found: &'a mut Vec<ParticleContact>,
    /// The links of `other`, if it is a skin.
    pub skin_links: &'a mut SkinLinks,
    pub intrusions: &'a [Intrusion],
}

/// Buffers that are kept from search to search.
#[derive(Default)]
pub(super) struct SearchBuffers {
    particle_contacts: Vec<ParticleContact>,
    skin_links: SkinLinks,
    intrusions: Intrusions,
}

impl ContactData {
    /// Whether a contact between two skins can recycle its particle contacts, as in a pile that has nearly come to
    /// rest.
    pub(super) fn keeps_particle_contacts(&mut self, context: &NarrowContext, a: &BodyData, b: &BodyData) -> bool {
        let max_travel =
            |body: &BodyData| body.strand.as_ref().filter(|strand| strand.closed).map(|skin| skin.max_travel);
        let Some((max_travel_a, max_travel_b)) = max_travel(a).zip(max_travel(b)) else { return false };
        let ahead = a.velocity.distance(b.velocity) * context.step;
        self.recycle_margin -= max_travel_a + max_travel_b;
        let keeps = self.recycle_margin > ahead + max_travel_a + max_travel_b;
        if !keeps {
            self.recycle_margin = RECYCLE_FRACTION * context.margin;
        }
        keeps
    }
}

impl Store {
    /// The particle contacts that a contact should now have.
    pub(super) fn find_particle_contacts<'a>(
        &self,
        id: ContactIndex,
        SearchBuffers { particle_contacts: found, skin_links, intrusions }: &'a mut SearchBuffers,
    ) -> &'a [ParticleContact] {
        let contact = self.contacts.get(id);
        let (pieces, old) = (contact.pieces, self.contacts.particle_contacts(id));
        // The margin grows by the deepest overlap, so that a point that has been pushed through a thin thing keeps its
        // contact until it is back, and likewise by the widest gap across which a sticky skin pulls.
        let depth = |old: &ParticleContact| if old.impulse < 0.0 { old.separation.abs() } else { -old.separation };
        let deepest = old.iter().map(depth).fold(0.0, Real::at_least);
        found.clear();
        intrusions.found.clear();
        let skins = contact.bodies.map(|body| self.bodies[body].strand.as_deref().filter(|strand| strand.closed));
        let mut sides = if pieces[0] == pieces[1] { 1 } else { 2 };
        if let ([Some(a), Some(b)], 2) = (skins, sides) {
            if a.is_inside_out() || b.is_inside_out() {
                sides = 0;
            } else {
                let [from, to] = contact.bodies.map(|body| self.bodies[body].centre);
                intrusions.find([a, b], (to - from).double());
            }
        }
        for side in 0..sides {
            let other = pieces[1 - usize::from(side)];
            skin_links.clear();
            let mut search = Search {
                store: self,
                side,
                own: &self.pieces[pieces[usize::from(side)]],
                other: &self.pieces[other],
                bounds: self.broad_phase.bounds(other),
                old,
                margin: (self.settings.margin() + deepest).into(),
                one_way: contact.is_one_way(),
                found,
                skin_links,
                intrusions: &intrusions.found,
            };
            if contact.is_one_way() && search.is_passing() {
                found.clear();
                break;
            }
            search.run();
        }
        found
    }

    /// Replaces a contact's particle contacts, and updates `near` and `touching`.
    pub(super) fn adopt_particle_contacts(&mut self, id: ContactIndex, found: &[ParticleContact]) {
        let slop = self.settings.slop();
        let within = |gap: f32| {
            found
                .iter()
                .any(|particle_contact| particle_contact.separation < gap || particle_contact.total_impulse > 0.0)
        };
        let contact = self.contacts.get_mut(id);
        contact.near = !found.is_empty();
        contact.touching = within(if contact.touching { 4.0 * slop } else { slop });
        self.contacts.set_particle_contacts(id, found);
    }
}

impl<'a> Search<'a> {
    pub fn body(&self, piece: &Piece) -> &'a BodyData {
        &self.store.bodies[piece.body]
    }

    fn run(&mut self) {
        let (own, other) = (self.body(self.own), self.body(self.other));
        match (&self.own.shape, own.strand.as_deref()) {
            (PieceShape::Span(_), Some(skin)) if self.own.body == self.other.body && skin.closed => self.fold(skin),
            (PieceShape::Span(links), Some(strand)) => self.particles(strand, links, own, other),
            (PieceShape::Convex(convex), _) => self.vertices(convex, own, other),
            (PieceShape::Span(_), None) => {}
        }
    }

    fn particles(&mut self, strand: &Strand, links: &Range<u32>, own: &BodyData, other: &'a BodyData) {
        let step = f64::from(self.store.settings.step());
        // The boxes of round skins overlap widely at their corners. Heights along the axis between their centres rule
        // out more particles.
        let skin = other.strand.as_deref().filter(|other| other.closed && strand.closed);
        let axis = skin.and_then(|_| (own.centre - other.centre).double().normalized()).unwrap_or(DVec2::ZERO);
        let height = |particle: &Particle, sign: f64| {
            axis.dot(particle.position) + sign * (axis.dot(particle.velocity) * step * sign).at_least(0.0)
        };
        let top =
            skin.map_or(0.0, |skin| skin.boundary().iter().map(|p| height(p, 1.0)).fold(f64::MIN, Real::at_least));
        let last = links.end as usize + usize::from(!strand.closed && links.end as usize == strand.link_count());
        let drag = if strand.closed && other.strand.is_none() {
            (drag_margin(strand, own, step) - self.margin).at_least(0.0)
        } else {
            0.0
        };
        let convex = self.other.convex().filter(|_| strand.closed && !self.one_way);
        let placed = convex.map(|convex| self.other.placed(convex, other, true));
        let skewer = placed.and_then(|placed| Skewer::find(strand, &placed).map(|skewer| (placed, skewer)));
        for (particle, index) in strand.particles[links.start as usize..last].iter().zip(links.start as usize..) {
            let radius = strand.radius + strand.whip_margin(index) + drag;
            if let Some((placed, skewer)) = skewer.as_ref().filter(|(_, skewer)| skewer.particles.contains(&index)) {
                let probe = placed.probe(particle.position, skewer.normal, self.store.settings.slop());
                let velocity = other.velocity_at(particle.position.single()).double();
                self.keep(
                    &Point::of_particle(strand, index),
                    NONE,
                    Sides::Both,
                    self.reach_of(placed.convex, 0.0),
                    probe,
                    velocity,
                );
            } else if height(particle, -1.0) <= top + self.margin
                && self.could_reach(particle.position, particle.velocity, radius)
                || self.intrusion(index).is_some()
            {
                let point = Point::of_particle(strand, index);
                self.against(Point { whip_margin: point.whip_margin + drag, ..point }, other);
            }
        }
    }

    fn vertices(&mut self, convex: &'a Convex, body: &BodyData, other: &'a BodyData) {
        let now = self.own.placed(convex, body, true);
        for vertex in 0..convex.count() {
            let (position, radius) = (now.vertex(vertex), convex.radius.into());
            let velocity = body.velocity_at(position.single()).double();
            if self.could_reach(position, velocity, radius) {
                let corner = convex.normal(vertex) + convex.normal(convex.before(vertex));
                let facing = if convex.count() > 2 { (body.rotation * corner).double() } else { DVec2::ZERO };
                let earlier = self.own.placed(convex, body, false).vertex(vertex);
                let (index, first) = (vertex as u32, self.found.len());
                let point =
                    Point { index, position, earlier, velocity, radius, facing, whip_margin: 0.0, has_one_exit: false };
                self.against(point, other);
                if let Some(strand) = other.strand.as_deref().filter(|_| !self.one_way) {
                    self.uncut_corner(&point, &now, strand, first);
                }
            }
        }
    }

    /// Whether a point can get into the other piece's box within the step.
    #[inline(always)]
    fn could_reach(&self, position: DVec2, velocity: DVec2, radius: f64) -> bool {
        let reach =
            radius + self.margin + (velocity.x.abs() + velocity.y.abs()) * f64::from(self.store.settings.step());
        self.bounds.grown(reach as f32).overlaps(Aabb { min: position.single(), max: position.single() })
    }

    fn against(&mut self, point: Point, other: &'a BodyData) {
        match (&self.other.shape, other.strand.as_deref()) {
            (PieceShape::Convex(convex), _) => self.against_convex(point, convex, other),
            (PieceShape::Span(_), Some(skin)) if skin.closed => self.against_skin(point, skin),
            (PieceShape::Span(links), Some(rope)) => {
                self.against_rope(point, rope, links.start as usize..links.end as usize)
            }
            (PieceShape::Span(_), None) => {}
        }
    }

    /// The gap that a point could close in this step, or have closed in the last.
    #[inline(always)]
    pub fn range(&self, point: &Point, velocity: DVec2, travel: DVec2) -> f64 {
        let step = f64::from(self.store.settings.step());
        let ahead = (point.velocity - velocity).length_squared() * step * step;
        self.margin
            + point.whip_margin
            + ahead.at_least((point.position - point.earlier - travel).length_squared()).sqrt()
    }

    /// A particle against the faces of a convex piece. Its vertices, and so a circle, are searched from the other side.
    fn against_convex(&mut self, point: Point, convex: &'a Convex, body: &BodyData) {
        if convex.count() == 1 {
            return;
        }
        let (placed, slop) = (self.other.placed(convex, body, true), self.store.settings.slop());
        let old = self.old_contact(point.index, NONE);
        let earlier = || self.other.placed(convex, body, false).probe(point.earlier, DVec2::ZERO, slop).normal;
        let probe = placed.probe(point.position, old.map_or_else(earlier, |old| old.normal.double()), slop);
        let velocity = body.velocity_at(point.position.single()).double();
        let reach = self.reach_of(convex, point.radius);
        let on_its_way_out = || {
            let swallowed = |skin: &Strand| skin.encloses(body.pose().to_world(convex.centroid()).double());
            body.is_dynamic()
                && probe.normal.dot(point.facing) > 0.0
                && self.body(self.own).strand.as_deref().is_some_and(swallowed)
        };
        if probe.distance - reach < self.range(&point, velocity, body.travel.double()) && !on_its_way_out() {
            self.keep(&point, NONE, Sides::Both, reach, probe, velocity);
        }
    }

    /// The distance at which a particle touches a convex piece. A skin resting on a line needs some depth by which to
    /// stay on its side.
    fn reach_of(&self, convex: &Convex, radius: f64) -> f64 {
        radius.at_least(if convex.count() == 2 { f64::from(self.store.settings.slop() - convex.radius) } else { 0.0 })
    }

    /// A point against some links of a rope, but for those next to it on the same rope.
    fn against_rope(&mut self, point: Point, rope: &Strand, links: Range<usize>) {
        let reach = (point.radius + rope.radius).at_least(self.store.settings.slop().into());
        for link in links {
            let is_neighbour = self.own.body == self.other.body && {
                let along = |particle: usize| {
                    (rope.particles[particle].along - rope.particles[point.index as usize].along).abs()
                };
                along(link).at_most(along(link + 1)) < 1.5 * reach
            };
            if !is_neighbour {
                self.against_link(
                    &Point { whip_margin: point.whip_margin + rope.whip_margin(link), ..point },
                    rope,
                    link,
                    Sides::Both,
                    reach,
                );
            }
        }
    }

    /// A point against one link. The two touch at a distance of `reach`.
    pub fn against_link(&mut self, point: &Point, strand: &Strand, link: usize, sides: Sides, reach: f64) {
        if sides != Sides::Exit && !self.could_touch(point, strand, link, reach) {
            return;
        }
        let before = match self.old_contact(point.index, link as u32) {
            _ if sides != Sides::Both => DVec2::ZERO,
            Some(old) => old.normal.double(),
            None => strand.segment(link, 1.0).probe(point.earlier, DVec2::ZERO, sides, 0.0).normal,
        };
        self.against_link_from(point, strand, link, sides, reach, before);
    }

    /// Whether a point could come within `reach` of a link in this step, or have done so in the last.
    #[inline(always)]
    pub fn could_touch(&self, point: &Point, strand: &Strand, link: usize, reach: f64) -> bool {
        let (start, end) = (&strand.particles[link], &strand.particles[strand.after(link)]);
        let fraction = point.position.fraction_along(start.position, end.position);
        let velocity = start.velocity.lerp(end.velocity, fraction);
        let range = reach + self.range(point, velocity, start.travel.double().lerp(end.travel.double(), fraction));
        (point.position - start.position.lerp(end.position, fraction)).length_squared() <= range * range
    }

    /// Keeps a point on the side of a link to which `before` points. If that is zero, it is the side that it is on.
    #[inline]
    pub fn against_link_from(
        &mut self,
        point: &Point,
        strand: &Strand,
        link: usize,
        sides: Sides,
        reach: f64,
        before: DVec2,
    ) {
        let probe = strand.segment(link, 0.0).probe(point.position, before, sides, 0.0);
        let velocity =
            strand.particles[link].velocity.lerp(strand.particles[strand.after(link)].velocity, probe.fraction);
        self.keep(point, link as u32, sides, reach, probe, velocity);
    }

    fn old_contacts(&self, point: u32) -> impl Iterator<Item = &'a ParticleContact> + use<'a> {
        let key = (self.side, point);
        let first = self.old.partition_point(|particle_contact| (particle_contact.side, particle_contact.point) < key);
        self.old[first..]
            .iter()
            .take_while(move |particle_contact| (particle_contact.side, particle_contact.point) == key)
    }

    pub fn old_contact(&self, point: u32, link: u32) -> Option<&'a ParticleContact> {
        self.old_contacts(point).find(|particle_contact| particle_contact.link == link)
    }

    /// Records a particle contact, with the impulses of its predecessor as a warm start.
    fn keep(&mut self, point: &Point, link: u32, sides: Sides, reach: f64, probe: Probe, velocity: DVec2) {
        let (normal, separation) = (probe.normal.single(), (probe.distance - reach) as f32);
        // A point that has slid on to the next link takes its load along.
        let inherited = || {
            self.old_contacts(point.index).find(|particle_contact| point.has_one_exit && particle_contact.impulse > 0.0)
        };
        let old = self.old_contact(point.index, link).or_else(inherited);
        if self.one_way && !self.is_caught(normal, separation, old.is_some()) {
            return;
        }
        let (impulse, friction_impulse, total_impulse) =
            old.map_or((0.0, 0.0, 0.0), |old| (old.impulse, old.friction_impulse, old.total_impulse));
        self.found.push(ParticleContact {
            side: self.side,
            point: point.index,
            link,
            sides,
            contact_distance: reach as f32,
            normal,
            position: (point.position - probe.normal * point.radius).single(),
            separation,
            approach: probe.normal.dot(velocity - point.velocity) as f32,
            impulse,
            friction_impulse,
            total_impulse,
            pull: 0.0,
        });
    }

    /// Whether a one-way piece is met from its solid side.
    fn is_caught(&self, normal: Vec2, separation: f32, was_caught: bool) -> bool {
        let faces = |piece: &Piece, outward: Vec2| {
            let solid = piece.convex().and_then(|convex| self.store.colliders[piece.collider].solid_side(convex));
            solid.is_none_or(|solid| faces_solid_side(self.body(piece).rotation * solid, outward))
        };
        faces(self.other, normal)
            && faces(self.own, -normal)
            && (was_caught || separation > -self.store.settings.slop())
    }
}

/// How much further than its own velocity foretells a skin's particle may get in a step. The links and the gas pass a
/// blow on to all of them at once, so any may take on the greatest speed that is no part of a rigid motion.
fn drag_margin(skin: &Strand, body: &BodyData, step: f64) -> f64 {
    let (centre, mean) = (body.centre.double(), body.velocity.double());
    let motions = || skin.particles.iter().map(|particle| (particle.position - centre, particle.velocity - mean));
    let (momentum, inertia) = motions().fold((0.0, f64::MIN_POSITIVE), |(momentum, inertia), (arm, velocity)| {
        (momentum + arm.cross(velocity), inertia + arm.length_squared())
    });
    let spin = momentum / inertia;
    let squares = motions().map(|(arm, velocity)| (velocity - arm.perp() * spin).length_squared());
    squares.fold(0.0, Real::at_least).sqrt() * step
}

impl Point {
    #[inline(always)]
    pub fn of_particle(strand: &Strand, index: usize) -> Self {
        let particle = &strand.particles[index];
        Self {
            index: index as u32,
            position: particle.position,
            earlier: particle.position - particle.travel.double(),
            velocity: particle.velocity,
            radius: strand.radius,
            facing: if strand.closed { strand.facing(index) } else { DVec2::ZERO },
            whip_margin: strand.whip_margin(index),
            has_one_exit: false,
        }
    }
}
