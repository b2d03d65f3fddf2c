//! Colliders: a shape on a body, with its material and filter, split into pieces for collision.

mod def;
mod view;

use std::ops::Range;
use std::sync::Arc;

pub use def::ColliderDef;
pub(super) use def::checked_pieces;
pub use view::{Collider, ColliderMut};

use super::{
    BodyIndex, BodyKind, ColliderId, ColliderIndex, Field, FieldData, Fluid, Indexed, PieceIndex, Store, Thing,
};
use crate::collision::Seams;
use crate::error::{Error, Result, check};
use crate::geometry::{Convex, Shape};
use crate::math::Vec2;

/// Says what collides with what. Two things collide if each has a layer in the other's mask, unless their group decides.
///
/// ```
/// use sinew::Filter;
///
/// const PLAYER: u32 = 1 << 1;
/// const GHOST: u32 = 1 << 2;
/// let ghost = Filter::new(GHOST, !PLAYER);
/// assert!(!ghost.allows(Filter::new(PLAYER, u32::MAX)));
/// assert!(ghost.allows(Filter::default()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias("CollisionGroups", "InteractionGroups", "category_bits"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct Filter {
    /// The layers that it is on, one to a bit. By default the first.
    pub layers: u32,
    /// The layers that it collides with. By default all.
    pub mask: u32,
    /// Things in the same positive group always collide, and in the same negative group never. 0 is no group.
    pub group: i32,
}

impl Default for Filter {
    fn default() -> Self {
        Self::new(1, u32::MAX)
    }
}

impl Filter {
    /// On these layers, colliding with those in `mask`, in no group.
    pub const fn new(layers: u32, mask: u32) -> Self {
        Self { layers, mask, group: 0 }
    }

    /// The same, in this group.
    #[must_use]
    pub const fn group(self, group: i32) -> Self {
        Self { group, ..self }
    }

    /// Whether things with these two filters collide.
    #[inline]
    pub fn allows(self, other: Self) -> bool {
        if self.group != 0 && self.group == other.group {
            return self.group > 0;
        }
        self.layers & other.mask != 0 && other.layers & self.mask != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
pub(crate) struct Material {
    pub friction: f32,
    /// `None` is the same as `friction`.
    pub sliding_friction: Option<f32>,
    pub restitution: f32,
    pub rolling_resistance: f32,
    pub surface_speed: f32,
}

impl Default for Material {
    fn default() -> Self {
        Self { friction: 0.6, sliding_friction: None, restitution: 0.0, rolling_resistance: 0.0, surface_speed: 0.0 }
    }
}

impl Material {
    pub fn checked(self) -> Result<Self> {
        check::not_negative("friction", self.friction)?;
        self.sliding_friction.map(|friction| check::not_negative("sliding_friction", friction)).transpose()?;
        check::within("restitution", self.restitution, 0.0, 10.0)?;
        check::not_negative("rolling_resistance", self.rolling_resistance)?;
        check::finite("surface_speed", self.surface_speed)?;
        Ok(self)
    }
}

#[derive(Clone)]
pub(crate) struct ColliderData {
    pub body: BodyIndex,
    pub filter: Filter,
    pub material: Material,
    pub sensor: bool,
    pub own_events: bool,
    /// Whether ropes pass through it, as they do through a crawler that rides them.
    pub passes_ropes: bool,
    /// Whether its shape is a one-sided polyline.
    pub one_sided: bool,
    /// The unit direction, in the body's frame, from which alone it is solid.
    pub one_way: Option<Vec2>,
    pub density: f32,
    /// Only a sensor has one.
    pub fluid: Option<Fluid>,
    /// Only a sensor has one. It is shared, so that snapshots need not allocate.
    pub field: Option<Arc<FieldData>>,
    /// `None` for a strand, whose shape is its particles.
    pub shape: Option<Shape>,
    pub user_data: u64,
}

impl Indexed for ColliderData {
    type Index = ColliderIndex;
}

impl ColliderData {
    /// A solid collider without a shape or a body yet.
    pub fn new(material: Material, filter: Filter) -> Self {
        let (sensor, one_sided, one_way, fluid) = (false, false, None, None);
        Self {
            body: BodyIndex::NONE,
            filter,
            material,
            sensor,
            own_events: false,
            passes_ropes: false,
            one_sided,
            one_way,
            density: 0.0,
            fluid,
            field: None,
            shape: None,
            user_data: 0,
        }
    }

    pub fn is_one_way(&self) -> bool {
        self.one_sided || self.one_way.is_some()
    }

    /// The direction, in the body's frame, from which alone one of its pieces is solid.
    pub fn solid_side(&self, piece: &Convex) -> Option<Vec2> {
        if self.one_sided { piece.normals().get(1).copied() } else { self.one_way }
    }

    /// Whether it blocks whatever `other` blocks, and so may hide `other`'s faces.
    pub fn stops_all_that(&self, other: &Self) -> bool {
        !self.sensor && self.filter == other.filter && (!self.is_one_way() || other.is_one_way())
    }
}

#[derive(Clone)]
pub(crate) enum PieceShape {
    Convex(Convex),
    /// A run of a strand's links.
    Span(Range<u32>),
}

/// The unit of collision: one convex part of a collider, or one span of a strand.
///
/// Its first cache line ends after four vertices, and its second after as many normals.
#[repr(C, align(64))]
pub(crate) struct Piece {
    pub body: BodyIndex,
    pub collider: ColliderIndex,
    /// `None` until a contact needs them, and for a piece that can have no neighbours.
    pub seams: Option<Seams>,
    pub shape: PieceShape,
}

const _: () = assert!(size_of::<PieceShape>() == size_of::<Convex>());

impl Indexed for Piece {
    type Index = PieceIndex;
}

impl Clone for Piece {
    fn clone(&self) -> Self {
        Self { seams: self.seams.clone(), shape: self.shape.clone(), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let Self { body, collider, seams, shape } = source;
        (self.body, self.collider, self.shape) = (*body, *collider, shape.clone());
        self.seams.clone_from(seams);
    }
}

impl Piece {
    /// The cache lines that the contact of a shape of four vertices reads.
    pub const NARROW_LINES: usize = 2;

    #[inline(always)]
    pub fn convex(&self) -> Option<&Convex> {
        match &self.shape {
            PieceShape::Convex(convex) => Some(convex),
            PieceShape::Span(_) => None,
        }
    }

    #[inline(always)]
    pub fn seams(&self) -> &Seams {
        static NO_SEAMS: Seams = Seams::NONE;
        self.seams.as_ref().unwrap_or(&NO_SEAMS)
    }
}

impl Store {
    pub fn insert_collider(
        &mut self,
        body: BodyIndex,
        data: ColliderData,
        shapes: impl Iterator<Item = PieceShape>,
    ) -> ColliderIndex {
        self.counts.add_collider(&data);
        let collider = self.colliders.insert(ColliderData { body, ..data });
        self.body_colliders.link(body, collider);
        self.insert_pieces(collider, shapes);
        collider
    }

    pub(super) fn insert_pieces(&mut self, collider: ColliderIndex, shapes: impl Iterator<Item = PieceShape>) {
        let body = self.colliders[collider].body;
        for shape in shapes {
            let piece = self.pieces.insert(Piece { body, collider, seams: None, shape });
            self.collider_pieces.link(collider, piece);
            self.bodies[body].only_piece = if self.pieces_of(body).nth(1).is_none() { piece } else { PieceIndex::NONE };
            self.create_proxy(piece);
        }
    }

    /// The index of a collider of a user's rigid body.
    pub fn find_collider(&self, id: ColliderId) -> Result<ColliderIndex> {
        let on_own_thing =
            |&collider: &ColliderIndex| matches!(self.bodies[self.colliders[collider].body].owner, Thing::Body(_));
        self.colliders.find(id.0).filter(on_own_thing).ok_or(Error::Gone { what: "collider" })
    }

    pub fn remove_collider(&mut self, collider: ColliderIndex) {
        let body = self.colliders[collider].body;
        self.wake(body);
        self.remove_contacts(body, |piece| piece.collider == collider);
        self.unlink_collider(collider);
        self.update_mass_unless_static(body);
    }

    /// Gives a collider another shape. Touches that outlast the change give no events.
    fn set_shape(&mut self, collider: ColliderIndex, shape: Shape) -> Result<()> {
        let pieces = checked_pieces(&shape, &self.settings)?;
        self.check_capacity(0, pieces.len().saturating_sub(self.collider_pieces.of(collider).count()))?;
        let field = self.colliders[collider].field.as_ref().map(|data| FieldData::new(data.field, pieces.iter()));
        let field = field.transpose()?.map(Arc::new);
        self.rebuild_collider(collider, pieces.into_iter().map(PieceShape::Convex), |data| {
            (data.one_sided, data.shape, data.field) = (shape.is_one_sided(), Some(shape), field);
        });
        Ok(())
    }

    /// The convex pieces of a collider, in its body's frame.
    pub fn convexes_of(&self, collider: ColliderIndex) -> impl Iterator<Item = &Convex> + Clone {
        self.collider_pieces.of(collider).filter_map(|piece| self.pieces[piece].convex())
    }

    fn set_field(&mut self, collider: ColliderIndex, field: Option<Field>) -> Result<()> {
        let new = field.map(|field| FieldData::new(field, self.convexes_of(collider))).transpose()?;
        match (&mut self.colliders[collider].field, new) {
            (old, new) if old.as_deref() == new.as_ref() => {}
            // A gust changes it in every step, which must not cost its contacts.
            (Some(old), Some(new)) => {
                *Arc::make_mut(old) = new;
                self.wake_what_touches(collider);
            }
            _ => self.change_collider(collider, |data| (data.field, data.sensor) = (new.map(Arc::new), true)),
        }
        Ok(())
    }

    /// Leaves alone what touches only the rest of its body, which may be a whole level.
    fn wake_what_touches(&mut self, collider: ColliderIndex) {
        let body = self.colliders[collider].body;
        let mut next = self.graph.body_contacts().first(body);
        while let Some(end) = next {
            let contact = self.contacts.get(end.contact());
            if contact.touching && self.pieces[contact.pieces[end.side()]].collider == collider {
                self.wake(contact.bodies[end.other_side()]);
            }
            next = self.graph.body_contacts().after(body, end);
        }
    }

    /// Makes a change to a collider that may alter what it collides with, or how.
    fn change_collider(&mut self, collider: ColliderIndex, change: impl FnOnce(&mut ColliderData)) {
        let shapes: Vec<_> = self.collider_pieces.of(collider).map(|piece| self.pieces[piece].shape.clone()).collect();
        self.rebuild_collider(collider, shapes.into_iter(), change);
    }

    /// Takes out a collider's pieces with their contacts, changes it, and gives it these. The rest of its body, which may
    /// be a whole level, is left alone.
    fn rebuild_collider(
        &mut self,
        collider: ColliderIndex,
        shapes: impl Iterator<Item = PieceShape>,
        change: impl FnOnce(&mut ColliderData),
    ) {
        let body = self.colliders[collider].body;
        self.wake(body);
        self.remove_contacts(body, |piece| piece.collider == collider);
        self.unlink_pieces(collider);
        self.counts.remove_collider(&self.colliders[collider]);
        change(&mut self.colliders[collider]);
        self.counts.add_collider(&self.colliders[collider]);
        self.insert_pieces(collider, shapes);
        self.update_mass_unless_static(body);
    }

    /// Updates a body's mass after its shapes changed. A static one has none, and may have a million shapes.
    pub(super) fn update_mass_unless_static(&mut self, body: BodyIndex) {
        if self.bodies[body].kind != BodyKind::Static {
            self.update_mass(body);
        }
    }

    /// Removes a collider whose contacts are gone.
    pub(super) fn unlink_collider(&mut self, collider: ColliderIndex) {
        self.unlink_pieces(collider);
        self.body_colliders.unlink(self.colliders[collider].body, collider);
        self.counts.remove_collider(&self.colliders[collider]);
        self.colliders[collider].shape = None;
        self.colliders.remove(collider);
    }

    pub(super) fn unlink_pieces(&mut self, collider: ColliderIndex) {
        while let Some(piece) = self.collider_pieces.first(collider) {
            self.destroy_proxy(piece);
            self.bodies[self.colliders[collider].body].only_piece = PieceIndex::NONE;
            self.collider_pieces.unlink(collider, piece);
            self.pieces.remove(piece);
        }
    }

    /// Changes a collider's material, also in the contacts that it has now.
    pub fn set_material(&mut self, collider: ColliderIndex, material: Material) -> Result<()> {
        self.colliders[collider].material = material.checked()?;
        let body = self.colliders[collider].body;
        self.wake_around(body);
        self.recombine_materials(body);
        Ok(())
    }

    pub fn set_filter(&mut self, collider: ColliderIndex, filter: Filter) {
        if std::mem::replace(&mut self.colliders[collider].filter, filter) != filter {
            self.reinsert_body(self.colliders[collider].body, |_| {});
        }
    }
}
