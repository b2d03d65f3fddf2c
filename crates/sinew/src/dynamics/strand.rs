//! Strands: runs of point masses joined by links. An open one is a piece of rope, a closed one the skin of a soft body.
//!
//! A closed one holds gas, or is a [solid](super::solid). The boundary of a solid may be several rings, and further
//! particles follow those of the boundary. So walk a boundary by `link_count`, `after` and `before`.

use std::ops::Range;

use super::{BodyData, BodyIndex, BodyKind, ColliderData, Filling, PieceShape, Spring, Store, Thing};
use crate::geometry::{Convex, gap};
use crate::math::{Aabb, DVec2, Pose, Real, Vec2};
use crate::reuse::clone_reusing;

/// Links in one box of the broad phase. Fewer would cost more updates, more would cost more pairs.
const SPAN_LINKS: u32 = 8;

/// A spring on the angle `θ` between two links: the torque is `−stiffness·(θ − angle) − damping·θ̇`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Bend {
    /// The turn from the link before to the link after, at rest.
    pub angle: f64,
    /// Torque for each radian.
    pub stiffness: f64,
    /// Torque for each radian a second.
    pub damping: f64,
}

/// A point mass, and the link from it to the next. The last particle of an open strand has a link of no length.
/// Inside a solid the link is a side of a triangle, and only serves joints to hold on by.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Particle {
    pub position: DVec2,
    pub velocity: DVec2,
    pub mass: f64,
    /// Its arc length on the unstretched strand. Joints hold on by this, so cuts and winding must not change it.
    pub along: f64,
    /// The link's length at rest.
    pub length: f64,
    /// How fast `length` changes during a step, for a winch.
    pub growth: f64,
    /// The link's impulse in the last substep, as a warm start.
    pub tension_impulse: f64,
    /// The link's mean tension in the last step.
    pub tension: f32,
    pub bend: Bend,
    /// Its position in the shape at rest, from that shape's centre of mass.
    pub rest: Vec2,
    /// How the last step moved it.
    pub travel: Vec2,
    /// Acts throughout the next step.
    pub force: Vec2,
    /// The change of velocity that the direct solver made in the last substep, as a warm start.
    pub warm_dv: DVec2,
}

/// How a strand stretches. Both numbers refer to strain and not to length, so cuts don't change them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Elasticity {
    /// Tension for each unit of strain.
    pub stiffness: f64,
    /// Tension for each unit of strain a second.
    pub damping: f64,
}

/// The gas in a closed strand of signed area `A`. Its pressure is `stiffness·(area − A)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gas {
    /// The signed area at which it does not push.
    pub area: f64,
    /// Pressure for each unit of area that is missing.
    pub stiffness: f64,
    /// The mean pressure in the last step: force for each unit of the skin's length.
    pub pressure: f64,
    /// How fast `area` changes during a step, for a body that grows.
    pub growth: f64,
}

/// What a winch asks of a rope during one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Reel {
    /// How fast it is to wind in. It is negative if it pays out.
    pub speed: f64,
    pub max_force: f32,
    pub at_end: bool,
    /// The arc length of its end of the rope before the step.
    pub along: f64,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Strand {
    /// At least two; at least three, and anticlockwise, if it is closed.
    pub particles: Vec<Particle>,
    pub closed: bool,
    /// A rope's radius. A skin has none: its particles lie on the outline.
    pub radius: f64,
    /// The thickness of a skin's wall, which lies inside the outline.
    pub thickness: f64,
    pub elasticity: Option<Elasticity>,
    pub reel: Option<Reel>,
    pub gas: Option<Gas>,
    /// The triangles of a solid. They take the place of its links, bends and gas.
    pub filling: Option<Box<Filling>>,
    /// Shape matching: a spring back to the shape at rest.
    pub memory: Option<Spring>,
    /// Whether it collides with open strands. Two of those collide if either asks to.
    pub hits_ropes: bool,
    pub hits_itself: bool,
    /// The furthest that a particle moved in the last step.
    pub max_travel: f32,
}

clone_reusing!(Strand { particles, filling });

impl Strand {
    /// The links of its boundary. Link `i` starts at particle `i`.
    #[inline(always)]
    pub fn link_count(&self) -> usize {
        match &self.filling {
            Some(filling) => filling.tiling.boundary_count(),
            None => self.particles.len() - usize::from(!self.closed),
        }
    }

    /// The particles that collide: all but those inside a solid.
    #[inline(always)]
    pub fn boundary(&self) -> &[Particle] {
        &self.particles[..self.link_count() + usize::from(!self.closed)]
    }

    /// The particles of its outer ring, and then those round each hole, which run clockwise. A rope counts as one ring.
    pub fn rings(&self) -> impl ExactSizeIterator<Item = Range<usize>> + Clone + '_ {
        let tiling = self.filling.as_ref().map(|filling| &*filling.tiling);
        let ring = move |ring| tiling.map_or(0..self.particles.len(), |tiling| tiling.ring(ring));
        (0..tiling.map_or(1, |tiling| tiling.ring_count())).map(ring)
    }

    /// The particles of its outer ring, or of all of a rope.
    pub fn outline(&self) -> &[Particle] {
        &self.particles[self.ring_of(0)]
    }

    /// The ring that a particle of the boundary is in.
    pub fn ring_of(&self, particle: usize) -> Range<usize> {
        self.rings().find(|ring| particle < ring.end).expect("the particle is on the boundary")
    }

    /// The particle at the end of a link.
    #[inline(always)]
    pub fn after(&self, link: usize) -> usize {
        match &self.filling {
            Some(filling) => filling.tiling.after(link),
            None if link + 1 == self.particles.len() => 0,
            None => link + 1,
        }
    }

    #[inline(always)]
    pub fn before(&self, particle: usize) -> usize {
        match &self.filling {
            Some(filling) => filling.tiling.before(particle),
            None if particle == 0 => self.particles.len() - 1,
            None => particle - 1,
        }
    }

    #[inline(always)]
    pub fn ends(&self, link: usize) -> [DVec2; 2] {
        [self.particles[link].position, self.particles[self.after(link)].position]
    }

    /// The link at an arc length, and the fraction along that link.
    pub fn locate(&self, along: f64) -> (usize, f64) {
        let starts = &self.particles[1..self.particles.len() - usize::from(!self.closed)];
        let link = starts.partition_point(|particle| particle.along <= along);
        let start = &self.particles[link];
        (link, ((along - start.along) / start.length).between(0.0, 1.0))
    }

    /// The arc length of the boundary's nearest point, and the distance to it.
    pub fn nearest_along(&self, point: DVec2) -> (f64, f64) {
        let places = self.particles[..self.link_count()].iter().enumerate().map(|(link, particle)| {
            let [start, end] = self.ends(link);
            let fraction = point.fraction_along(start, end);
            (particle.along + fraction * particle.length, point.distance(start.lerp(end, fraction)))
        });
        places.fold((0.0, f64::INFINITY), |best, place| if place.1 < best.1 { place } else { best })
    }

    pub fn mass(&self) -> f64 {
        self.particles.iter().map(|particle| particle.mass).sum()
    }

    /// The centre of mass and its velocity.
    pub fn centre(&self) -> (DVec2, DVec2) {
        let (mut mass, mut moment, mut momentum) = (0.0, DVec2::ZERO, DVec2::ZERO);
        for particle in &self.particles {
            mass += particle.mass;
            moment += particle.position * particle.mass;
            momentum += particle.velocity * particle.mass;
        }
        (moment / mass, momentum / mass)
    }

    /// The signed area of a closed strand: negative if it is inside out.
    pub fn area(&self) -> f64 {
        let origin = self.particles[0].position;
        let fan = (1..self.link_count()).map(|link| self.ends(link)).map(|[a, b]| (a - origin).cross(b - origin));
        0.5 * fan.sum::<f64>()
    }

    /// The extra distance within which a rope's contacts are looked for. A load that jerks a light rope taut flings its
    /// links aside within one step, further than their velocities foretell.
    #[inline]
    pub fn whip_margin(&self, link: usize) -> f64 {
        if self.closed { 0.0 } else { 0.25 * self.particles[link.min(self.link_count() - 1)].length }
    }

    /// The box round some links, from before the last step until after `seconds` at their present velocities.
    pub fn swept_bounds(&self, links: Range<u32>, seconds: f32) -> Aabb {
        let last = (links.end as usize).min(self.particles.len() - 1);
        let ways = self.particles[links.start as usize..last + 1].iter().map(|particle| {
            let (now, ahead) = (particle.position.single(), particle.velocity.single() * seconds);
            Aabb { min: now, max: now }.swept(-particle.travel).union(Aabb { min: now + ahead, max: now + ahead })
        });
        ways.fold(Aabb::EMPTY, Aabb::union).grown((self.radius + self.whip_margin(last - 1)) as f32)
    }

    /// Whether some links, or what a closed strand encloses, overlap a convex piece at `pose`.
    pub fn overlaps(&self, links: Range<u32>, convex: &Convex, pose: Pose) -> bool {
        let meets = |link: u32| {
            let ends = self.ends(link as usize).map(|end| pose.to_local(end.single()));
            let core = if ends[0] == ends[1] { &ends[..1] } else { &ends[..] };
            gap(convex, &Convex::new(core, self.radius as f32), Pose::IDENTITY).distance <= 0.0
        };
        links.into_iter().any(meets) || self.encloses(pose.to_world(convex.vertex(0)).double())
    }

    /// Whether it is closed and has the point inside.
    pub fn encloses(&self, point: DVec2) -> bool {
        let crosses = |&link: &usize| {
            let [start, end] = self.ends(link);
            (start.y > point.y) != (end.y > point.y) && ((end - start).cross(point - start) > 0.0) == (end.y > start.y)
        };
        self.closed && (0..self.link_count()).filter(crosses).count() % 2 == 1
    }

    pub fn halt(&mut self) {
        for particle in &mut self.particles {
            (particle.velocity, particle.travel) = (DVec2::ZERO, Vec2::ZERO);
        }
    }

    /// A closed strand is one span, since its contacts need to know what is inside.
    pub fn spans(&self) -> impl Iterator<Item = PieceShape> + use<> {
        let links = self.link_count() as u32;
        let size = if self.closed { links } else { SPAN_LINKS };
        (0..links).step_by(size as usize).map(move |first| PieceShape::Span(first..(first + size).min(links)))
    }
}

impl BodyData {
    /// Its inverse inertia and its spin. A skin has those of a rigid body with its angular momentum, and a rope has none.
    pub fn rotary(&self) -> (f32, f32) {
        let Some(skin) = self.strand.as_ref().filter(|strand| strand.closed) else {
            return (self.inv_inertia, self.spin);
        };
        let (mut inertia, mut momentum) = (0.0, 0.0);
        for particle in &skin.particles {
            let arm = particle.position - self.centre.double();
            inertia += particle.mass * arm.length_squared();
            momentum += particle.mass * arm.cross(particle.velocity);
        }
        ((1.0 / inertia) as f32, (momentum / inertia) as f32)
    }

    /// Brings a strand's mass, centre and velocity up to date.
    pub fn summarise_strand(&mut self) {
        if let Some(strand) = &self.strand {
            let (centre, velocity) = strand.centre();
            (self.centre, self.velocity, self.mass) = (centre.single(), velocity.single(), strand.mass() as f32);
        }
    }
}

impl Store {
    /// Adds a strand as a body of `owner`.
    pub fn insert_strand(&mut self, owner: Thing, strand: Strand, collider: ColliderData) -> BodyIndex {
        self.counts.strands += 1;
        if self.counts.strands == 1 {
            // From now on boxes must reach ahead of what moves.
            (0..self.graph.awake().len()).for_each(|awake_index| self.refit(self.graph.awake()[awake_index]));
        }
        let spans = strand.spans();
        let mut data =
            BodyData { strand: Some(Box::new(strand)), ..BodyData::new(owner, BodyKind::Dynamic, Vec2::ZERO, 0.0) };
        data.summarise_strand();
        let body = self.insert_body(data, true);
        self.insert_collider(body, collider, spans);
        self.add_self_contacts(body);
        body
    }

    /// The strand of a body that is known to be one.
    #[inline]
    pub fn strand(&self, body: BodyIndex) -> &Strand {
        self.bodies[body].strand.as_deref().expect("the body is a strand")
    }

    /// Wakes a strand for a change that neither adds, removes nor moves particles.
    pub fn strand_mut(&mut self, body: BodyIndex) -> &mut Strand {
        self.wake(body);
        self.bodies[body].strand.as_deref_mut().expect("the body is a strand")
    }

    /// Changes a strand in any way. Its contacts are found anew.
    pub fn reshape_strand<T>(&mut self, body: BodyIndex, change: impl FnOnce(&mut Strand) -> T) -> T {
        let collider = self.body_colliders.first(body).expect("a strand has one collider");
        self.wake_around(body);
        self.remove_contacts(body, |_| true);
        self.unlink_pieces(collider);
        let result = change(self.strand_to_reshape(body));
        self.bodies[body].summarise_strand();
        self.insert_pieces(collider, self.strand(body).spans());
        self.add_self_contacts(body);
        result
    }
}
