//! What is allowed in a scene, but hardly meant.

use sinew::{Aabb, BodyKind, Collider, Filter, Joint, Part, Pose, Shape, Thing, Tie, World};

use crate::cast::Member;
use crate::format::Built;
use crate::mistake::Mistake;

/// More would only bury the first ones.
pub(crate) const MAX_WARNINGS: usize = 50;
/// In metres. An overlap this deep is no rounding of a number that was typed.
const DEEP: f32 = 0.05;
/// For a small thing, this share of its width is deep too.
const DEEP_SHARE: f32 = 0.25;

pub(crate) fn find(built: &Built) -> Vec<Mistake> {
    let mut doubts = built.doubts.clone();
    if built.cast.members().next().is_none() {
        doubts.push(Mistake::unplaced("the scene holds nothing").help("`sinew gallery` has scenes to start from"));
    }
    for doubt in built.cast.members().filter_map(|member| inside_wall(member, built)).take(MAX_WARNINGS) {
        // The copies of a compound share their table.
        if doubts.iter().all(|earlier| earlier.span != doubt.span) {
            doubts.push(doubt);
        }
    }
    doubts.sort_by_key(|doubt| doubt.span.map(|span| span.start));
    doubts.truncate(MAX_WARNINGS);
    doubts
}

/// What it takes to look for the walls that a moving thing is in.
struct Mover<'a> {
    bounds: Aabb,
    filter: Filter,
    joints: Vec<Joint<'a>>,
    /// In the world's units.
    deep: f32,
}

impl<'a> Mover<'a> {
    fn new(thing: Thing, world: &'a World) -> Option<Self> {
        let deep = DEEP * world.units_per_metre();
        let solid = |bounds: Aabb, filter, joints| Self {
            bounds,
            filter,
            joints,
            deep: deep.min(DEEP_SHARE * bounds.size().x.min(bounds.size().y)),
        };
        match thing {
            Thing::Body(id) => {
                let body = world.body(id).ok().filter(|body| body.kind() == BodyKind::Dynamic && body.is_enabled())?;
                let filter = body.colliders().find(|&collider| is_solid(collider))?.filter();
                Some(solid(body.bounds(), filter, body.joints().collect()))
            }
            Thing::Soft(id) => {
                world.soft(id).ok().map(|soft| solid(soft.bounds(), soft.filter(), soft.joints().collect()))
            }
            Thing::Rope(id) => world.rope(id).ok().map(|rope| {
                // Its end is often laid right on a surface.
                Self { deep: deep + rope.radius(), ..solid(rope.bounds(), rope.filter(), rope.joints().collect()) }
            }),
            _ => None,
        }
    }
}

fn is_solid(collider: Collider) -> bool {
    !collider.is_sensor()
        && collider.fluid().is_none()
        && collider.one_way().is_none()
        && !collider.shape().is_one_sided()
}

fn inside_wall(member: &Member, Built { world, cast, .. }: &Built) -> Option<Mistake> {
    let Mover { bounds, filter, joints, deep } = Mover::new(member.thing, world)?;
    let joined: Vec<Tie> = joints.iter().flat_map(|joint| joint.ties()).collect();
    let counts = |part: Part| {
        let is_static =
            matches!(part.thing, Thing::Body(id) if world.body(id).is_ok_and(|body| body.kind() == BodyKind::Static));
        let is_solid = part.collider.is_none_or(|id| world.collider(id).is_ok_and(is_solid));
        is_solid && (part.thing == member.thing || (is_static && !joined.contains(&part.thing.into())))
    };
    let area = Shape::rectangle(bounds.size().x, bounds.size().y);
    let near = world.query().filter(filter).only(&counts).overlap(&area, Pose::new(bounds.centre(), 0.0)).ok()?;
    near.iter().filter(|part| part.thing != member.thing).find_map(|wall| {
        let pair = |part: Part| counts(part) && (part.thing == member.thing || part.collider == wall.collider);
        let gap = world.query().only(&pair).distance(member.thing, wall.thing).ok()??;
        let wall = (gap.distance < -deep).then(|| cast.member(wall.thing))??.label();
        Some(
            Mistake::new(member.span, format!("it starts inside {wall:?}"))
                .help("move it clear, or it will be pushed out"),
        )
    })
}
