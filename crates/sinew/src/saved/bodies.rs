//! Saved bodies, strands, colliders and compounds.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::basics::{FinePoint, Point, Spring, Thing};
use super::mirror::{Bound, Mirror, Vacant, choice, record};
use crate::collision::Seams;
use crate::dynamics::{
    self as live, BodyData, BodyId, ColliderData, ColliderIndex, CompoundData, GROUND, Key, PieceIndex,
};
use crate::error::{Result, ensure};
use crate::geometry::{self, MAX_VERTICES};
use crate::math::{Rotation, Vec2};

record! {
    Body for BodyData {
        owner: Thing, kind: Kind, activity: Activity, user_data: u64,
        centre: Point, angle: f64, velocity: Point, spin: f32, force: Point, torque: f32,
        mass: f32, inertia: f32, inv_mass: f32, inv_inertia: f32, local_centre: Point, mass_override: MassOverride,
        gravity_scale: f32, linear_damping: f32, angular_damping: f32,
        bullet: bool, can_sleep: bool, rotation_locked: bool, skips_static_sweep: bool, skips_static_contacts: bool,
        max_extent: f32, min_extent: f32, aabb_margin: Bound, partition_centre: Point,
        travel: Point, turn: f32, rest_time: f32, warm_dv: [f32; 3],
        strand: Option<Box<Strand>>,
    } and { rotation: Rotation::from_wound(angle), only_piece: PieceIndex::NONE };
    MassOverride for live::MassOverride { mass: Option<f32>, centre: Option<Point>, inertia: Option<f32> };

    Strand for live::Strand {
        particles: Vec<Particle>, closed: bool, radius: f64, thickness: f64,
        elasticity: Option<Elasticity>, gas: Option<Gas>, memory: Option<Spring>, hits_ropes: bool, hits_itself: bool,
        max_travel: f32,
    };
    Particle for live::Particle {
        position: FinePoint, velocity: FinePoint, force: Point, mass: f64,
        along: f64, length: f64, growth: f64, bend: Bend, rest: Point,
        tension_impulse: f64, tension: f32, travel: Point, warm_dv: FinePoint,
    };
    Bend for live::Bend { angle: f64, stiffness: f64, damping: f64 };
    Elasticity for live::Elasticity { stiffness: f64, damping: f64 };
    Gas for live::Gas { area: f64, stiffness: f64, pressure: f64 };

    Collider for ColliderData {
        body: u32, shape: Option<Shape>, density: f32, material: Material, filter: Filter,
        sensor: bool, fluid: Option<Fluid>, one_sided: bool, one_way: Option<Point>, user_data: u64,
    };
    Material for live::Material {
        friction: f32, sliding_friction: Option<f32>, restitution: f32, rolling_resistance: f32, surface_speed: f32,
    };
    Filter for live::Filter { layers: u32, mask: u32, group: i32 };
    Fluid for live::Fluid { density: f32, drag: f32, flow: Point };
    /// Pieces are stored, so that a later way of splitting shapes leaves a saved world as it was.
    Piece for live::Piece { body: u32, collider: u32, shape: PieceShape, seams: Option<Surveyed> };

    Compound for CompoundData { members: Vec<Thing>, depth: u32, user_data: u64 };
}

choice! {
    Kind for live::BodyKind { Dynamic, Kinematic, Static };
    Activity for live::Activity { Awake { awake_index: u32 }, Asleep { next: u32 }, Fixed, Disabled };
    PieceShape for live::PieceShape { Convex(convex: Convex), Span(links: Range<u32>) };
}

#[derive(Serialize, Deserialize)]
pub(super) struct Shape {
    contours: Vec<Vec<Point>>,
    radius: f32,
    solid: bool,
    closed: bool,
    one_sided: bool,
}

impl Mirror<geometry::Shape> for Shape {
    fn of(live: &geometry::Shape) -> Self {
        Self {
            contours: live.contours().map(|contour| contour.iter().map(Point::of).collect()).collect(),
            radius: live.radius(),
            solid: live.is_solid(),
            closed: live.is_closed(),
            one_sided: live.is_one_sided(),
        }
    }

    fn revive(self) -> Result<geometry::Shape> {
        let contours: Vec<Vec<Vec2>> = self.contours.revive()?;
        let has_points = !contours.is_empty() && contours.iter().all(|contour| !contour.is_empty());
        ensure(has_points && self.radius >= 0.0, "a shape has points and no negative radius")?;
        Ok(geometry::Shape::from_parts(contours, self.radius.revive()?, [self.solid, self.closed, self.one_sided]))
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Convex {
    vertices: Vec<Point>,
    radius: f32,
}

impl Mirror<geometry::Convex> for Convex {
    fn of(live: &geometry::Convex) -> Self {
        Self { vertices: live.vertices().iter().map(Point::of).collect(), radius: live.radius }
    }

    fn revive(self) -> Result<geometry::Convex> {
        let vertices: Vec<Vec2> = self.vertices.revive()?;
        ensure((1..=MAX_VERTICES).contains(&vertices.len()), "a convex piece has one to eight vertices")?;
        Ok(geometry::Convex::new(&vertices, self.radius.revive()?))
    }
}

/// Says that a piece has worked out its seams. They follow from its neighbours, and are worked out again.
#[derive(Serialize, Deserialize)]
pub(super) struct Surveyed;

impl Mirror<Seams> for Surveyed {
    fn of(_: &Seams) -> Self {
        Self
    }

    fn revive(self) -> Result<Seams> {
        Ok(Seams::NONE)
    }
}

impl Vacant for BodyData {
    fn vacant() -> Self {
        let nobody = BodyId(Key { index: GROUND.0, generation: 1 });
        let body = Self::new(nobody.into(), live::BodyKind::Static, Vec2::ZERO, 0.0);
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
