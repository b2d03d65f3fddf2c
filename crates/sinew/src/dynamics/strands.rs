//! What ropes and soft bodies do alike to the strands that are their pieces.

use super::{
    Anchor, BodyIndex, ColliderData, ColliderIndex, Filter, Joint, JointIndex, Material, Particle, Store, Strand, Thing,
};
use crate::error::{Result, check};
use crate::math::{Aabb, DVec2, Vec2};

/// What the definitions of a rope and a soft body have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub(crate) struct StrandProperties {
    pub material: Material,
    pub filter: Filter,
    pub linear_damping: f32,
    pub gravity_scale: f32,
    pub can_sleep: bool,
}

impl Default for StrandProperties {
    fn default() -> Self {
        let (material, filter) = (Material::default(), Filter::default());
        Self { material, filter, linear_damping: 0.0, gravity_scale: 1.0, can_sleep: true }
    }
}

impl StrandProperties {
    pub fn checked(self) -> Result<Self> {
        self.material.checked()?;
        check::not_negative("linear_damping", self.linear_damping)?;
        check::finite("gravity_scale", self.gravity_scale)?;
        Ok(self)
    }
}

impl Particle {
    /// Where it was a fraction `interpolation` of the way through the last step.
    pub fn position_at(&self, interpolation: f32) -> Vec2 {
        (self.position - (self.travel * (1.0 - interpolation)).double()).single()
    }

    /// Forgets the load of the last step, which a cut has taken away.
    pub fn unload(&mut self) {
        (self.tension_impulse, self.tension, self.warm_dv) = (0.0, 0.0, DVec2::ZERO);
    }

    /// A new particle at `fraction` along the link to `next`. Its link is the rest of that one.
    pub fn toward(&self, next: &Self, fraction: f64) -> Self {
        Self {
            position: self.position.lerp(next.position, fraction),
            velocity: self.velocity.lerp(next.velocity, fraction),
            travel: self.travel.lerp(next.travel, fraction as f32),
            along: self.along + fraction * self.length,
            length: (1.0 - fraction) * self.length,
            tension_impulse: self.tension_impulse,
            tension: self.tension,
            ..Self::default()
        }
    }
}

impl Strand {
    /// The turn from the link before a particle to the link after it.
    pub fn turn_at(&self, particle: usize) -> f64 {
        let [before, after] = [self.before(particle), particle].map(|link| self.ends(link)[1] - self.ends(link)[0]);
        libm::atan2(before.cross(after), before.dot(after))
    }

    /// Each link that the line through `from` and `to` crosses: the link, the fraction along it, and the fraction along
    /// the stroke.
    pub fn crossings(&self, [from, to]: [DVec2; 2]) -> impl Iterator<Item = (usize, f64, f64)> + '_ {
        let stroke = to - from;
        (0..self.link_count()).filter_map(move |link| {
            let [start, end] = self.ends(link);
            let [a, b] = [start, end].map(|point| stroke.cross(point - from));
            ((a > 0.0) != (b > 0.0)).then(|| {
                let fraction = a / (a - b);
                (link, fraction, (start.lerp(end, fraction) - from).dot(stroke) / stroke.length_squared())
            })
        })
    }

    /// Its length when it is not stretched.
    pub fn rest_length(&self) -> f64 {
        self.boundary().iter().map(|particle| particle.length).sum()
    }

    /// Lays out `along` from the lengths, starting at 0. It skips a stretch between links that don't adjoin, so that
    /// the end of one is not the start of the other.
    pub fn assign_arc_lengths(&mut self) {
        let mut along = 0.0;
        for link in 0..self.particles.len() {
            self.particles[link].along = along;
            along += self.particles[link].length * if self.after(link) == link + 1 { 1.0 } else { 2.0 };
        }
    }
}

impl Store {
    pub fn add_strand(&mut self, owner: Thing, strand: Strand, properties: StrandProperties) -> BodyIndex {
        let body = self.insert_strand(owner, strand, ColliderData::new(properties.material, properties.filter));
        let data = &mut self.bodies[body];
        (data.linear_damping, data.gravity_scale) = (properties.linear_damping, properties.gravity_scale);
        data.can_sleep = properties.can_sleep;
        body
    }

    fn strand_collider(&self, body: BodyIndex) -> ColliderIndex {
        self.body_colliders.first(body).expect("a strand has one collider")
    }

    pub fn properties_of(&self, body: BodyIndex) -> StrandProperties {
        let (data, collider) = (&self.bodies[body], &self.colliders[self.strand_collider(body)]);
        StrandProperties {
            material: collider.material,
            filter: collider.filter,
            linear_damping: data.linear_damping,
            gravity_scale: data.gravity_scale,
            can_sleep: data.can_sleep,
        }
    }

    /// Changes the properties of all the strands of a thing. They all have the same, so if the change is refused, it is
    /// refused for the first.
    pub fn change_properties(
        &mut self,
        bodies: impl Iterator<Item = BodyIndex>,
        change: impl Fn(&mut StrandProperties),
    ) -> Result<()> {
        for body in bodies {
            let (mut properties, collider) = (self.properties_of(body), self.strand_collider(body));
            change(&mut properties);
            self.set_material(collider, properties.checked()?.material)?;
            self.set_filter(collider, properties.filter);
            let data = &mut self.bodies[body];
            (data.linear_damping, data.gravity_scale) = (properties.linear_damping, properties.gravity_scale);
            data.can_sleep = properties.can_sleep;
        }
        Ok(())
    }

    /// The one of a thing's pieces that is nearest to a point.
    pub fn nearest_strand(&self, bodies: impl Iterator<Item = BodyIndex>, point: DVec2) -> BodyIndex {
        let distance =
            |strand: &Strand| strand.triangle_at(point).map_or_else(|| strand.nearest_along(point).1, |_| 0.0);
        let distances = bodies.map(|body| (distance(self.strand(body)), body));
        distances.min_by(|a, b| a.0.total_cmp(&b.0)).expect("a thing has a piece").1
    }

    pub fn strand_bounds(&self, bodies: impl Iterator<Item = BodyIndex>) -> Aabb {
        let bounds = bodies.map(|body| self.strand(body)).map(|strand| {
            Aabb::around(strand.particles.iter().map(|particle| particle.position.single())).grown(strand.radius as f32)
        });
        bounds.fold(Aabb::EMPTY, Aabb::union)
    }

    /// Changes the velocities of a strand's particles, within the limit.
    pub fn set_particle_velocities(&mut self, body: BodyIndex, velocity: impl Fn(usize, &Particle) -> DVec2) {
        let limit = self.settings.max_speed().into();
        for (index, particle) in self.strand_mut(body).particles.iter_mut().enumerate() {
            particle.velocity = velocity(index, particle).capped(limit);
        }
        self.bodies[body].summarise_strand();
        self.refit(body);
    }

    /// The joint ends that hold a body: the joint, the side and the anchor.
    pub fn anchors_on(&self, body: BodyIndex) -> impl Iterator<Item = (JointIndex, usize, Anchor)> + '_ {
        let ends = self.graph.joint_ends(body).map(|end| (end.joint(), end.side()));
        ends.map(|(joint, side)| (joint, side, self.joints[joint].anchors[side]))
    }

    /// Each joint on the pieces of a thing, once.
    pub fn joints_on_thing<'a>(
        &'a self,
        bodies: impl Iterator<Item = BodyIndex> + 'a,
    ) -> impl Iterator<Item = Joint<'a>> {
        let once = |&(joint, side, _): &(JointIndex, usize, Anchor)| {
            let [a, b] = self.owners(self.joints[joint].bodies());
            side == 0 || a != b
        };
        let anchors =
            bodies.flat_map(|body| self.anchors_on(body)).filter(|&(joint, ..)| !self.joints[joint].is_hidden());
        anchors.filter(once).map(|(joint, ..)| Joint { store: self, index: joint })
    }
}
