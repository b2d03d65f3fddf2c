//! Saved points, handles and settings.

use super::codec::{Codec, Reader, Writer};
use super::declare::{choice, record};
use super::stream::{Result, ensure};
use crate::dynamics::{self as live, BodyId, ColliderId, CompoundId, CrawlerId, JointId, Key, RopeId, SoftId};
use crate::math;

record! {
    Point for math::Vec2 { fixed { x: f32, y: f32 } }
    FinePoint for math::DVec2 { fixed { x: f64, y: f64 } }
    Rotation for math::Rotation { fixed { cos: f32, sin: f32 } }
    Pose for math::Pose { fixed { position: Point, rotation: Rotation } }
    Bounds for math::Aabb { fixed { min: Point, max: Point } }
    Spring for live::Spring { model { hertz: f32, damping: f32 } }
    Settings for live::Settings {
        model {
            gravity: Point, rate: f32, sleep: bool, metre: f32,
            bounce_threshold: f32 = metre, hit_threshold: f32 = metre,
            sleep_speed: f32 = 0.05 * metre, sleep_time: f32 = 0.5,
        }
    }
}

pub(super) struct Handle;

macro_rules! handles {
    ($($id:ident),*) => {$(
        impl Codec<$id> for Handle {
            fn write(&$id(Key { index, generation }): &$id, to: &mut Writer) {
                to.put(&(index, generation));
            }

            fn read(from: &mut Reader) -> Result<$id> {
                let (index, generation): (u32, u32) = from.get()?;
                ensure(generation % 2 == 1, "a handle names something that has existed")?;
                Ok($id(Key { index, generation }))
            }
        }
    )*};
}

handles!(BodyId, ColliderId, JointId, RopeId, SoftId, CrawlerId, CompoundId);

choice! {
    Thing for live::Thing {
        Body(id: Handle), Joint(id: Handle), Rope(id: Handle), Soft(id: Handle), Crawler(id: Handle),
        Compound(id: Handle),
    }
}
