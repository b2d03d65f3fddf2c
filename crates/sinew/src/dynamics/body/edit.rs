//! Adding, removing and reshaping bodies.

use super::{Activity, BodyData, BodyDef, BodyKind};
use crate::dynamics::{BodyId, BodyIndex, GROUND, PieceIndex, PieceShape, Store, Thing};
use crate::error::{Error, Result};
use crate::geometry::{Convex, Mass};
use crate::math::{Real, Vec2};

impl Store {
    /// Adds a rigid body as part of `owner`, or as a thing of its own.
    pub fn add_body(&mut self, def: &BodyDef, owner: Option<Thing>) -> Result<BodyIndex> {
        let owner = owner.unwrap_or(Thing::Body(BodyId(self.bodies.next_key())));
        let data = def.data(owner, &self.settings)?;
        let colliders = def.colliders.iter().map(|def| def.parts(&self.settings)).collect::<Result<Vec<_>>>()?;
        self.check_capacity(1, colliders.iter().map(|(_, pieces)| pieces.len()).sum())?;
        let velocity = data.velocity;
        let body = self.insert_body(data, def.enabled);
        for (collider, pieces) in colliders {
            self.insert_collider(body, collider, pieces.into_iter().map(PieceShape::Convex));
        }
        self.update_mass(body);
        self.bodies[body].velocity = velocity;
        self.set_locked_axes(body, [def.x_locked, def.y_locked]);
        Ok(body)
    }

    pub fn insert_body(&mut self, data: BodyData, enabled: bool) -> BodyIndex {
        self.counts.pushed_bodies += usize::from(data.is_pushed());
        let body = self.bodies.insert(BodyData { activity: Activity::Disabled, only_piece: PieceIndex::NONE, ..data });
        if enabled {
            self.add_to_awake(body);
        }
        body
    }

    /// The index of a user's rigid body.
    pub fn find_body(&self, id: BodyId) -> Result<BodyIndex> {
        let is_own_thing = |&body: &BodyIndex| body != GROUND && self.bodies[body].owner == id;
        self.bodies.find(id.0).filter(is_own_thing).ok_or(Error::Gone { what: "body" })
    }

    /// Removes a body with its colliders, contacts and joints.
    pub fn remove_body(&mut self, body: BodyIndex) {
        self.wake_around(body);
        while let Some(end) = self.graph.body_joints().first(body) {
            self.unlink_joint(end.joint());
        }
        self.remove_contacts(body, |_| true);
        while let Some(collider) = self.body_colliders.first(body) {
            self.unlink_collider(collider);
        }
        self.remove_from_awake(body, Activity::Disabled);
        self.counts.strands -= usize::from(self.bodies[body].strand.take().is_some());
        self.counts.pushed_bodies -= usize::from(self.bodies[body].is_pushed());
        self.bodies.remove(body);
    }

    /// Takes a body out of the broad phase for a change that may alter what it collides with, and puts it back.
    /// Touches that outlast the change give no events.
    pub fn reinsert_body(&mut self, body: BodyIndex, change: impl FnOnce(&mut BodyData)) {
        self.wake_around(body);
        self.remove_contacts(body, |_| true);
        self.for_pieces_of(body, Self::destroy_proxy);
        let was_disabled = self.bodies[body].activity == Activity::Disabled;
        self.remove_from_awake(body, if was_disabled { Activity::Disabled } else { Activity::Fixed });
        change(&mut self.bodies[body]);
        if self.bodies[body].activity != Activity::Disabled {
            self.add_to_awake(body);
        }
        self.for_pieces_of(body, Self::create_proxy);
        self.add_self_contacts(body);
    }

    pub fn is_enabled(&self, body: BodyIndex) -> bool {
        self.bodies[body].activity != Activity::Disabled
    }

    /// Takes a body out of the world, or puts it back.
    pub fn set_enabled(&mut self, body: BodyIndex, enabled: bool) {
        if enabled != self.is_enabled(body) {
            self.reinsert_body(body, |body| {
                body.activity = if enabled { Activity::Fixed } else { Activity::Disabled };
                (body.travel, body.turn) = (Vec2::ZERO, 0.0);
            });
        }
    }

    /// Moves a rigid body without sweeping it.
    pub fn teleport_body(&mut self, body: BodyIndex, place: impl FnOnce(&mut BodyData)) {
        if self.bodies[body].kind == BodyKind::Static {
            self.reinsert_body(body, place);
        } else {
            self.wake_around(body);
            place(&mut self.bodies[body]);
            self.refit(body);
        }
    }

    /// The convex pieces of a body that have mass and stop things, with their densities.
    fn solids(&self, body: BodyIndex) -> impl Iterator<Item = (&Convex, f32)> + Clone {
        self.pieces_of(body).filter_map(|piece| {
            let piece = &self.pieces[piece];
            let collider = &self.colliders[piece.collider];
            piece.convex().filter(|_| !collider.sensor).map(|convex| (convex, collider.density))
        })
    }

    /// Works out a rigid body's mass from its shapes and overrides. Its origin and its points' velocities stay.
    pub fn update_mass(&mut self, body: BodyIndex) {
        let data = &self.bodies[body];
        let dynamic = data.is_dynamic();
        let shapes = if dynamic { self.mass_of_shapes(body) } else { Mass::default() };
        let given = data.mass_override;
        let mass = given.mass.unwrap_or(if shapes.mass > 0.0 { shapes.mass } else { 1.0 }).between(1e-12, 1e24);
        let centre = given.centre.filter(|_| dynamic).unwrap_or(shapes.centre);
        let gyration = if shapes.mass > 0.0 { shapes.inertia / shapes.mass } else { 0.0 };
        let inertia = given.inertia.unwrap_or(mass * gyration).at_most(1e36);
        let convexes = self.pieces_of(body).filter_map(|piece| self.pieces[piece].convex());
        let max_extent =
            convexes.clone().fold(0.0, |max_extent, convex| convex.max_extent(centre).at_least(max_extent));
        let min_extent = convexes.fold(max_extent, |least, convex| convex.inner_radius().at_most(least));

        let data = &mut self.bodies[body];
        if centre != data.local_centre {
            let world_centre = data.pose().to_world(centre);
            (data.velocity, data.centre) = (data.velocity_at(world_centre), world_centre);
            data.local_centre = centre;
        }
        (data.mass, data.inertia) = if dynamic { (mass, inertia) } else { (0.0, 0.0) };
        data.inv_mass = if dynamic { 1.0 / mass } else { 0.0 };
        data.inv_inertia = if dynamic && !data.rotation_locked && inertia > 1e-24 { 1.0 / inertia } else { 0.0 };
        (data.max_extent, data.min_extent, data.aabb_margin) = (max_extent, min_extent, 0.0);
        self.may_be_brisk = true;
        for end in self.graph.contact_ends(body) {
            self.contacts.get_mut(end.contact()).invalidate();
        }
    }

    /// A body of thin lines alone has no area. It counts as a wire of 1 kg, so that it can still turn.
    pub(in crate::dynamics) fn mass_of_shapes(&self, body: BodyIndex) -> Mass {
        let total = |masses: &mut dyn Iterator<Item = Mass>| masses.fold(Mass::default(), |sum, mass| sum + mass);
        let solid = total(&mut self.solids(body).map(|(convex, density)| convex.mass(density)));
        if solid.mass > 0.0 {
            return solid;
        }
        let thickened = |(convex, _): (&Convex, f32)| {
            Convex::new(convex.vertices(), convex.radius.at_least(self.settings.slop())).mass(1.0)
        };
        let wire = total(&mut self.solids(body).map(thickened));
        if wire.mass > 0.0 { Mass { mass: 1.0, inertia: wire.inertia / wire.mass, ..wire } } else { wire }
    }

    /// Changes a rigid body's velocity and spin, within the limits.
    pub fn set_motion(&mut self, body: BodyIndex, velocity: Vec2, spin: f32) {
        let (max_spin, velocity) = (self.settings.max_spin(), self.unlocked_part(body, velocity));
        let data = &mut self.bodies[body];
        data.velocity = velocity.double().capped(self.settings.max_speed().into()).single();
        data.spin = spin.between(-max_spin, max_spin);
        self.wake(body);
        if self.bodies[body].is_moving_kinematic() {
            self.wake_jointed(body);
        }
        self.refit_after(body, 0.0);
    }
}
