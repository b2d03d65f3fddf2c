//! What is under the pointer. The engine refuses only points that are too far out to hold anything.

use kurbo::{Line, ParamCurveNearest};
use sinew::{Aabb, BodyKind, Joint, JointKind, Part, Pose, Shape, Thing, Vec2, World};

use crate::paint::point;
use crate::stage::Stage;

/// How far from a thing a press still finds it, in pixels. A rope is thin and a finger is not.
pub const REACH: f32 = 9.0;
/// The same for a joint, which lies on other things.
const JOINT_REACH: f32 = 6.0;

/// The things under a point, the smallest first. Sensors, fluids and fields count only with `sensors`.
pub fn things_at(world: &World, at: Vec2, sensors: bool) -> Vec<Thing> {
    let mut things = distinct(world.query().sensors(sensors).point(at));
    let size = |thing| match thing {
        Thing::Rope(_) => 0.0,
        _ => bounds(world, thing).size().length(),
    };
    things.sort_by(|&a, &b| size(a).total_cmp(&size(b)));
    things
}

/// The smallest wanted thing under a point, or else the nearest within a finger's reach.
pub fn thing_at(world: &World, at: Vec2, pixel: f32, wanted: impl Fn(Thing) -> bool) -> Option<Thing> {
    let test = |part: Part| wanted(part.thing);
    let nearest = || Some(world.query().only(&test).nearest(at, REACH * pixel).ok()??.thing);
    things_at(world, at, false).into_iter().find(|&thing| wanted(thing)).or_else(nearest)
}

/// All that is within `radius` of a line, so that a quick stroke misses nothing between two of its points.
pub fn along(world: &World, [from, to]: [Vec2; 2], radius: f32) -> Vec<Thing> {
    let radius = radius.max(1e-3 * world.units_per_metre());
    let is_point = from.distance(to) < radius;
    let band = if is_point { Shape::circle(2.0 * radius) } else { Shape::capsule(Vec2::ZERO, to - from, radius) };
    distinct(world.query().overlap(&band, Pose::new(from, 0.0)))
}

fn distinct(parts: sinew::Result<Vec<Part>>) -> Vec<Thing> {
    let mut things: Vec<_> = parts.into_iter().flatten().map(|part| part.thing).collect();
    things.sort();
    things.dedup();
    things
}

/// The joints that are written in the document.
pub fn joints(stage: &Stage) -> impl Iterator<Item = Joint<'_>> {
    stage.world().joints().filter(|joint| stage.unit(joint.id().into()).is_some())
}

/// The line by which a joint is picked.
pub fn course(joint: Joint) -> Vec<Vec2> {
    let [a, b] = joint.anchors();
    match (joint.pulleys(), joint.kind()) {
        (Some([first, second]), _) => vec![a, first, second, b],
        // Its anchors are the middles of its wheels, where their pivots are.
        (_, JointKind::Gear) => vec![a.lerp(b, 0.3), a.lerp(b, 0.7)],
        _ => vec![a, b],
    }
}

pub fn joints_at(stage: &Stage, at: Vec2, pixel: f32) -> impl Iterator<Item = Thing> {
    let is_near = move |ends: &[Vec2]| {
        let squared = Line::new(point(ends[0]), point(ends[1])).nearest(point(at), 1e-6).distance_sq;
        squared.sqrt() < f64::from(JOINT_REACH * pixel)
    };
    joints(stage).filter(move |&joint| course(joint).windows(2).any(is_near)).map(|joint| joint.id().into())
}

pub fn bounds(world: &World, thing: Thing) -> Aabb {
    match thing {
        Thing::Joint(id) => world.joint(id).map(|joint| Aabb::around(course(joint))),
        _ => world.bounds(thing),
    }
    .unwrap_or(Aabb::EMPTY)
}

/// Whatever is no rigid body counts as dynamic.
pub fn kind(world: &World, thing: Thing) -> BodyKind {
    let body = if let Thing::Body(id) = thing { world.body(id).ok() } else { None };
    body.map_or(BodyKind::Dynamic, |body| body.kind())
}
