//! A crawler as games build one on Box2D: a disc that cannot turn, pressed against what it touches and driven along
//! it, with gravity off until it has touched nothing for a moment.

use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;

use bench_kit::{Crawler, Point, STEP, Shape, point};
use boxdd_sys::ffi::*;

use crate::world::{World, add_shape, from_b2, pose_of, shape_def, solid_filter, to_b2};

const GRACE_STEPS: u32 = 6;
/// In m/s².
const PRESS: f32 = 30.0;
/// In m/s².
const DRIVE: f32 = 50.0;
const MOST_CONTACTS: usize = 8;

pub struct Spider {
    pub body: b2BodyId,
    walk: f32,
    grace: u32,
}

impl Spider {
    pub fn new(world: &World, crawler: &Crawler) -> Self {
        let body = world.add_bare_body(crawler.position, |def| def.motionLocks.angularZ = true);
        let density = Crawler::MASS / (std::f32::consts::PI * Crawler::RADIUS.powi(2));
        add_shape(body, &shape_def(density, 0.0, true), &Shape::Circle { radius: Crawler::RADIUS });
        Self { body, walk: crawler.walk, grace: 0 }
    }

    pub fn walk(&mut self, world: &World) {
        let touch = self.touch();
        let grace = if touch.is_some() { GRACE_STEPS } else { self.grace.saturating_sub(1) };
        if (grace == 0) != (self.grace == 0) {
            unsafe { b2Body_SetGravityScale(self.body, if grace == 0 { 1.0 } else { 0.0 }) };
        }
        self.grace = grace;
        if grace == 0 {
            return;
        }
        let Some([down, leading]) = touch.or_else(|| self.reach(world).map(|down| [down; 2])) else { return };
        let pushed = down * PRESS + leading.perp() * DRIVE.copysign(self.walk);
        let velocity = from_b2(unsafe { b2Body_GetLinearVelocity(self.body) }) + pushed * STEP;
        let capped = velocity.unit() * velocity.length().min(self.walk.abs());
        unsafe { b2Body_SetLinearVelocity(self.body, to_b2(capped)) };
    }

    /// The direction to all contacts together, and that to the one furthest ahead.
    fn touch(&self) -> Option<[Point; 2]> {
        let mut room = [const { MaybeUninit::<b2ContactData>::uninit() }; MOST_CONTACTS];
        let count = unsafe { b2Body_GetContactData(self.body, room.as_mut_ptr().cast(), MOST_CONTACTS as c_int) };
        // The ground is always the first shape of such a contact, so the normal points away from it.
        let directions =
            room[..count as usize].iter().map(|data| from_b2(unsafe { data.assume_init_ref() }.manifold.normal) * -1.0);
        let down = directions.clone().reduce(|sum, direction| sum + direction)?.unit();
        let ahead = |direction: &Point| down.cross(*direction) * self.walk;
        Some([down, directions.max_by(|a, b| ahead(a).total_cmp(&ahead(b)))?])
    }

    /// The direction to the nearest ground within a radius of its rim.
    fn reach(&self, world: &World) -> Option<Point> {
        struct Search {
            centre: Point,
            nearest: Option<Point>,
        }
        unsafe extern "C" fn consider(shape: b2ShapeId, search: *mut c_void) -> bool {
            let search = unsafe { &mut *search.cast::<Search>() };
            let offset = from_b2(unsafe { b2Shape_GetClosestPoint(shape, to_b2(search.centre)) }) - search.centre;
            if search.nearest.is_none_or(|nearest| offset.length() < nearest.length()) {
                search.nearest = Some(offset);
            }
            true
        }
        let mut search = Search { centre: pose_of(self.body).position, nearest: None };
        let corner = point(2.0, 2.0) * Crawler::RADIUS;
        let (centre, around) =
            (to_b2(search.centre), b2AABB { lowerBound: to_b2(corner * -1.0), upperBound: to_b2(corner) });
        unsafe {
            b2World_OverlapAABB(world.id, centre, around, solid_filter(), Some(consider), (&raw mut search).cast())
        };
        search.nearest.map(Point::unit)
    }
}
