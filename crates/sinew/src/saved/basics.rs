//! Saved points, handles, settings and events.

use serde::{Deserialize, Serialize};

use super::mirror::{Mirror, choice, record};
use crate::dynamics::{self as live, BodyId, CompoundId, CrawlerId, JointId, Key, RopeId, SoftId};
use crate::error::{Result, ensure};
use crate::math;

record! {
    Point for math::Vec2 { x: f32, y: f32 };
    FinePoint for math::DVec2 { x: f64, y: f64 };
    Rotation for math::Rotation { cos: f32, sin: f32 };
    Pose for math::Pose { position: Point, rotation: Rotation };
    Bounds for math::Aabb { min: Point, max: Point };
    Spring for live::Spring { hertz: f32, damping: f32 };
    Settings for live::Settings { gravity: Point, rate: f32, sleep: bool, metre: f32 };
}

#[derive(Serialize, Deserialize)]
pub(super) struct Handle {
    index: u32,
    generation: u32,
}

macro_rules! handles {
    ($($id:ident),*) => {$(
        impl Mirror<$id> for Handle {
            fn of(&$id(Key { index, generation }): &$id) -> Self {
                Self { index, generation }
            }

            fn revive(self) -> Result<$id> {
                let Self { index, generation } = self;
                ensure(generation % 2 == 1, "a handle names something that has existed")?;
                Ok($id(Key { index, generation }))
            }
        }
    )*};
}

handles!(BodyId, JointId, RopeId, SoftId, CrawlerId, CompoundId);

choice! {
    Thing for live::Thing {
        Body(id: Handle), Joint(id: Handle), Rope(id: Handle), Soft(id: Handle), Crawler(id: Handle),
        Compound(id: Handle),
    };
    Event for live::Event {
        Begin { a: Thing, b: Thing },
        Ongoing { a: Thing, b: Thing },
        End { a: Thing, b: Thing },
        Hit { a: Thing, b: Thing, point: Point, normal: Point, speed: f32 },
        Break { thing: Thing },
        Cut { thing: Thing },
        Sleep { thing: Thing },
        Wake { thing: Thing },
        Attach { crawler: Handle, ground: Thing },
        Detach { crawler: Handle },
        Wild { thing: Thing },
    };
}

/// A number of touches between two things.
pub(super) type Tally = ([Thing; 2], i32);
