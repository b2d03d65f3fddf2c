//! Runs the benchmark's scenes on Box2D v3.
//!
//! Every `unsafe` block here is a call into its C interface, with ids that it gave out and pointers that outlive the
//! call.

mod blob;
mod crawler;
mod world;

use std::alloc::Layout;
use std::ffi::{c_char, c_int, c_void};

use bench_kit::{Blob, Body, Crawler, Engine, Hit, Joint, Order, Point, Pose, Ray, Rope, STEP, Tie};
use boxdd_sys::ffi::*;
use world::{World, from_b2, pose_of, to_b2};

/// Box2D always asks for this alignment, and does not repeat it when it frees.
const ALIGNMENT: usize = 32;

unsafe extern "C" fn allocate(size: usize, alignment: c_int) -> *mut c_void {
    assert!(size > 0 && alignment as usize <= ALIGNMENT);
    unsafe { std::alloc::alloc(layout(size)).cast() }
}

unsafe extern "C" fn free(block: *mut c_void, size: usize) {
    unsafe { std::alloc::dealloc(block.cast(), layout(size)) }
}

/// Box2D rounds a size up when it allocates, and not when it frees.
fn layout(size: usize) -> Layout {
    Layout::from_size_align(size, ALIGNMENT).expect("a size that fits in memory").pad_to_align()
}

/// Box2D logs to standard output, which carries the outcome, whenever it has to grow a buffer.
extern "C" fn ignore(_message: *const c_char) {}

fn main() -> std::process::ExitCode {
    unsafe { b2SetLogFcn(Some(ignore)) };
    unsafe { b2SetAllocator(Some(allocate), Some(free)) };
    bench_kit::serve(Box2d::new)
}

struct Box2d {
    world: World,
    bodies: Vec<b2BodyId>,
    /// Each link, and the way from its centre to its end.
    ropes: Vec<Vec<(b2BodyId, Point)>>,
    blobs: Vec<blob::Ring>,
    crawlers: Vec<crawler::Spider>,
    snapshot: Vec<u8>,
    snapshot_size: c_int,
}

impl Box2d {
    fn new(order: &Order) -> Self {
        let (bodies, ropes, blobs, crawlers, snapshot) = Default::default();
        Self { world: World::new(order), bodies, ropes, blobs, crawlers, snapshot, snapshot_size: 0 }
    }
}

impl Engine for Box2d {
    fn add_body(&mut self, body: &Body) -> usize {
        self.bodies.push(self.world.add_body(body));
        self.bodies.len() - 1
    }

    fn remove_body(&mut self, body: usize) {
        unsafe { b2DestroyBody(self.bodies[body]) }
    }

    fn set_velocity(&mut self, body: usize, velocity: Point) {
        unsafe { b2Body_SetLinearVelocity(self.bodies[body], to_b2(velocity)) }
    }

    fn add_joint(&mut self, joint: &Joint) {
        self.world.add_joint(joint.bodies.map(|body| self.bodies[body]), joint);
    }

    fn add_rope(&mut self, rope: &Rope) {
        let links = Vec::from_iter(rope.capsules().map(|(link, half)| (self.world.add_body(&link), half)));
        let [start, end] = rope.ties.map(|tie| match tie {
            Tie::World => self.world.ground,
            Tie::Body(body) => self.bodies[body],
        });
        let chain = Vec::from_iter([start].into_iter().chain(links.iter().map(|link| link.0)).chain([end]));
        for (pair, &at) in chain.windows(2).zip(&rope.path) {
            self.world.add_pivot([pair[0], pair[1]], at, |_| {});
        }
        if rope.may_limit_distance {
            self.world.limit_distance([start, end], rope.ends(), rope.length());
        }
        self.ropes.push(links);
    }

    fn add_blob(&mut self, blob: &Blob) {
        self.blobs.push(blob::Ring::new(&self.world, blob));
    }

    fn add_crawler(&mut self, crawler: &Crawler) {
        self.crawlers.push(crawler::Spider::new(&self.world, crawler));
    }

    fn step(&mut self) {
        self.blobs.iter_mut().for_each(blob::Ring::inflate);
        self.crawlers.iter_mut().for_each(|spider| spider.walk(&self.world));
        unsafe { b2World_Step(self.world.id, STEP, self.world.settings.substeps as c_int) }
    }

    fn pose(&self, body: usize) -> Pose {
        pose_of(self.bodies[body])
    }

    fn rope_line(&self, rope: usize) -> Vec<Point> {
        let ends = |&(link, half): &(b2BodyId, Point)| [half * -1.0, half].map(|end| pose_of(link).to_world(end));
        self.ropes[rope].iter().flat_map(ends).collect()
    }

    fn blob_outline(&self, blob: usize) -> Vec<Point> {
        self.blobs[blob].outline().collect()
    }

    fn crawler_position(&self, crawler: usize) -> Point {
        pose_of(self.crawlers[crawler].body).position
    }

    fn cast_rays(&self, rays: &[Ray], hits: &mut [Option<Hit>]) {
        let filter = unsafe { b2DefaultQueryFilter() };
        for (ray, hit) in rays.iter().zip(hits) {
            let found = unsafe { b2World_CastRayClosest(self.world.id, to_b2(ray.origin), to_b2(ray.travel), filter) };
            *hit = found.hit.then(|| Hit { share: found.fraction, normal: from_b2(found.normal) });
        }
    }

    fn phases(&self) -> Vec<(&'static str, f64)> {
        let b2Profile { pairs, collide, solve, .. } = unsafe { b2World_GetProfile(self.world.id) };
        vec![("pairs", pairs.into()), ("collide", collide.into()), ("solve", solve.into())]
    }

    fn save(&mut self) {
        loop {
            let room = self.snapshot.len() as c_int;
            self.snapshot_size = unsafe { b2World_Snapshot(self.world.id, self.snapshot.as_mut_ptr(), room) };
            if self.snapshot_size <= room {
                return;
            }
            self.snapshot.resize(self.snapshot_size as usize, 0);
        }
    }

    fn restore(&mut self) {
        assert!(unsafe { b2World_Restore(self.world.id, self.snapshot.as_ptr(), self.snapshot_size) });
    }
}
