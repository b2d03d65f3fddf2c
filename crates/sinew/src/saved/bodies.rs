//! Saved bodies, strands, colliders and compounds.

use std::ops::Range;
use std::sync::Arc;

use super::basics::{FinePoint, Point, Spring, Thing};
use super::codec::{Bound, Codec, Index, List, Reader, Unstored, UserData, Vacant, Writer};
use super::declare::{choice, record};
use super::solids::Filling;
use super::stream::{Result, ensure};
use crate::collision::Seams;
use crate::dynamics::{
    self as live, BodyData, BodyId, BodyKind, ColliderData, ColliderIndex, CompoundData, GROUND, Key, PieceIndex,
};
use crate::geometry::{self, MAX_VERTICES};
use crate::math::{DVec2, Rotation, Vec2};

record! {
    Body for BodyData {
        model {
            owner: Thing, kind: Kind, activity: Activity, user_data: UserData,
            centre: Point, angle: f64, velocity: Point, spin: f32, force: Point, torque: f32,
            local_centre: Point, mass_override: MassOverride,
            gravity_scale: f32, linear_damping: f32, angular_damping: f32,
            bullet: bool, can_sleep: bool, rotation_locked: bool,
            travel: Point, turn: f32, rest_time: f32,
            strand: Option<Box<Strand>>,
            strain: f32 = 0.0,
            constant_force: Point = Vec2::ZERO, constant_torque: f32 = 0.0,
        }
        cache {
            // `rebuild` weighs and measures it once its shapes have been checked.
            mass: f32 = 0.0,
            inertia: f32 = 0.0,
            inv_mass: f32 = if kind == BodyKind::Dynamic && strand.is_none() { 1.0 } else { 0.0 },
            inv_inertia: f32 = 0.0,
            skips_static_sweep: bool = false,
            skips_static_contacts: bool = false,
            max_extent: f32 = 0.0,
            min_extent: f32 = 0.0,
            aabb_margin: Bound = 0.0,
            warm_dv: [f32; 3] = [0.0; 3],
        }
        derived {
            rotation = Rotation::from_wound(angle),
            only_piece = PieceIndex::NONE,
            is_crawler = matches!(owner, live::Thing::Crawler(_)),
        }
    }
    MassOverride for live::MassOverride { model { mass: Option<f32>, centre: Option<Point>, inertia: Option<f32> } }

    Strand for live::Strand {
        model {
            particles: List<Particle>, closed: bool, radius: f64, thickness: f64,
            elasticity: Option<Elasticity>, gas: Option<Gas>, memory: Option<Spring>, hits_ropes: bool, hits_itself: bool,
            filling: Option<Box<Filling>> = None,
        }
        cache { max_travel: f32 = 0.0 }
        derived { reel = None }
    }
    Particle for live::Particle {
        model {
            position: FinePoint, velocity: FinePoint, force: Point, mass: f64,
            along: f64, length: f64, bend: Bend, rest: Point, tension: f32, travel: Point,
        }
        cache { growth: f64 = 0.0, tension_impulse: f64 = 0.0, warm_dv: FinePoint = DVec2::ZERO }
    }
    Bend for live::Bend { model { angle: f64, stiffness: f64, damping: f64 } }
    Elasticity for live::Elasticity { model { stiffness: f64, damping: f64 } }
    Gas for live::Gas { model { area: f64, stiffness: f64, pressure: f64 } derived { growth = 0.0 } }

    Collider for ColliderData {
        model {
            body: Index, shape: Option<Shape>, density: f32, material: Material, filter: Filter,
            sensor: bool, fluid: Option<Fluid>, one_sided: bool, one_way: Option<Point>, user_data: UserData,
            own_events: bool = false,
            field: Option<Arc<PlacedField>> = None,
            passes_ropes: bool = false,
        }
    }
    Material for live::Material {
        model {
            friction: f32, sliding_friction: Option<f32>, restitution: f32, rolling_resistance: f32, surface_speed: f32,
        }
    }
    Filter for live::Filter { model { layers: u32, mask: u32, group: i32 } }
    Fluid for live::Fluid { model { density: f32, drag: f32, flow: Point } }
    PlacedField for live::FieldData { model { field: Field, centre: Point } }
    Field for live::Field {
        model {
            gravity: Option<Point>, pull: Option<f32>, falloff: Option<f32>, wind: Option<Point>, drag: f32, lift: f32,
            priority: i32,
        }
    }
    /// Pieces are stored, so that a later way of splitting shapes leaves a saved world as it was.
    Piece for live::Piece {
        model { body: Index, collider: Index, shape: PieceShape }
        cache { seams: Option<KnownSeams> = None }
    }

    Compound for CompoundData { model { members: List<Thing>, depth: u32, user_data: UserData } }
}

choice! {
    Kind for BodyKind { Dynamic, Kinematic, Static }
    Activity for live::Activity { Awake { awake_index: Unstored }, Asleep { next: Index }, Fixed, Disabled }
    PieceShape for live::PieceShape { Convex(convex: Convex), Span(links: Range<u32>) }
}

/// Its contours, its radius, and whether it is solid, closed and one-sided.
pub(super) struct Shape;

impl Codec<geometry::Shape> for Shape {
    fn write(live: &geometry::Shape, to: &mut Writer) {
        to.put_count(live.contours().count());
        live.contours().for_each(|contour| List::<Point>::write_all(contour.iter(), to));
        to.put(&(live.radius(), [live.is_solid(), live.is_closed(), live.is_one_sided()]));
    }

    fn read(from: &mut Reader) -> Result<geometry::Shape> {
        let (contours, radius) = (List::<List<Point>>::read(from)?, f32::read(from)?);
        let has_points = !contours.is_empty() && contours.iter().all(|contour| !contour.is_empty());
        ensure(has_points && radius >= 0.0, "a shape has points and no negative radius")?;
        Ok(geometry::Shape::from_parts(contours, radius, from.get()?))
    }
}

/// Its vertices and its radius.
pub(super) struct Convex;

impl Codec<geometry::Convex> for Convex {
    fn write(live: &geometry::Convex, to: &mut Writer) {
        List::<Point>::write_all(live.vertices().iter(), to);
        f32::write(&live.radius, to);
    }

    fn read(from: &mut Reader) -> Result<geometry::Convex> {
        let vertices = List::<Point>::read(from)?;
        ensure((1..=MAX_VERTICES).contains(&vertices.len()), "a convex piece has one to eight vertices")?;
        Ok(geometry::Convex::new(&vertices, f32::read(from)?))
    }
}

/// Says that a piece has worked out its seams. They follow from its neighbours, and are worked out again.
pub(super) struct KnownSeams;

impl Codec<Seams> for KnownSeams {
    fn write(_: &Seams, _: &mut Writer) {}

    fn read(_: &mut Reader) -> Result<Seams> {
        Ok(Seams::NONE)
    }
}

impl Vacant for BodyData {
    fn vacant() -> Self {
        let nobody = BodyId(Key { index: GROUND.0, generation: 1 });
        let body = Self::new(nobody.into(), BodyKind::Static, Vec2::ZERO, 0.0);
        Self { activity: live::Activity::Disabled, ..body }
    }
}

impl Vacant for ColliderData {
    fn vacant() -> Self {
        Self::new(live::Material::default(), live::Filter::default())
    }
}

impl Vacant for live::Piece {
    fn vacant() -> Self {
        let shape = live::PieceShape::Convex(geometry::Convex::new(&[Vec2::ZERO], 0.0));
        Self { body: GROUND, collider: ColliderIndex(0), seams: None, shape }
    }
}

impl Vacant for CompoundData {
    fn vacant() -> Self {
        Self::default()
    }
}
