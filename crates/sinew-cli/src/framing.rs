//! What a picture should show, where its scene does not say.
//!
//! Two things spoil the plain box round everything: a body that falls off the world, and a floor that is made vast so
//! that none does.

use std::collections::BTreeMap;

use sinew::{Aabb, BodyKind, Crawler, Thing, Vec2, World};

/// A thing that goes this many times the scene's size beyond it is lost. A pendulum that starts level needs 1.
const LOST_BEYOND: f32 = 1.5;
/// Ground is shown to this many times the size of the action round it.
const GROUND_WITHIN: f32 = 0.5;
/// Ground that is less than this many times as long as it is high is a room or a level, and is shown whole.
const FLAT: f32 = 8.0;

pub struct Survey {
    /// What leaves this is not followed.
    fence: Aabb,
    ground: Aabb,
    paths: BTreeMap<Thing, Path>,
    start: Aabb,
}

struct Path {
    /// The box round all the places where a thing was seen.
    whole: Aabb,
    /// That box as it was when the thing last broke no new ground. It stands in for a thing that is lost, such as a
    /// load that swings for a while and is then cut loose.
    before_leaving: Aabb,
}

impl Survey {
    /// Begins with a world as it is at the start.
    pub fn new(world: &World) -> Self {
        let fixed = world.bodies().filter(|body| body.kind() == BodyKind::Static);
        let ground = union(fixed.map(|body| body.bounds()));
        let (all, start) = (sinew_draw::extent(world), union(moving(world).map(|(_, bounds)| bounds)));
        Self { fence: all.grown(LOST_BEYOND * longer_side(all)), ground, paths: BTreeMap::new(), start }
    }

    pub fn observe(&mut self, world: &World) {
        for (thing, bounds) in moving(world) {
            let path = self.paths.entry(thing).or_insert(Path { whole: Aabb::EMPTY, before_leaving: Aabb::EMPTY });
            if path.whole.contains(bounds) && self.fence.contains(path.whole) {
                path.before_leaving = path.whole;
            }
            path.whole = path.whole.union(bounds);
        }
    }

    pub fn region(&self) -> Aabb {
        let shown = |path: &Path| if self.fence.contains(path.whole) { path.whole } else { path.before_leaving };
        let kept = union(self.paths.values().map(shown));
        match (is_empty(kept), is_empty(self.ground)) {
            (true, true) => union(self.paths.values().map(|path| path.whole)),
            (true, false) => self.ground.union(self.start),
            (false, _) => kept.union(self.ground_near(kept)),
        }
    }

    fn ground_near(&self, action: Aabb) -> Aabb {
        let (ground, size) = (self.ground, self.ground.size());
        if is_empty(ground) || size.x < FLAT * size.y {
            return ground;
        }
        let near = action.grown(GROUND_WITHIN * longer_side(action).max(size.y));
        let across = |x: f32| x.max(near.min.x).min(near.max.x);
        Aabb::around([Vec2::new(across(ground.min.x), ground.min.y), Vec2::new(across(ground.max.x), ground.max.y)])
    }
}

fn moving(world: &World) -> impl Iterator<Item = (Thing, Aabb)> {
    let bodies = world.bodies().filter(|body| body.kind() != BodyKind::Static);
    let round = |crawler: Crawler| Aabb::around([crawler.position()]).grown(crawler.radius());
    (bodies.map(|body| (body.id().into(), body.bounds())))
        .chain(world.ropes().map(|rope| (rope.id().into(), rope.bounds())))
        .chain(world.softs().map(|soft| (soft.id().into(), soft.bounds())))
        .chain(world.crawlers().map(move |crawler| (crawler.id().into(), round(crawler))))
}

fn union(boxes: impl Iterator<Item = Aabb>) -> Aabb {
    boxes.fold(Aabb::EMPTY, Aabb::union)
}

fn is_empty(region: Aabb) -> bool {
    region.min.x > region.max.x
}

fn longer_side(region: Aabb) -> f32 {
    region.size().x.max(region.size().y).max(0.0)
}
