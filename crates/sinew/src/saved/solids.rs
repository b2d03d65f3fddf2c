//! The saved triangles of solid soft bodies.

use std::sync::Arc;

use super::basics::FinePoint;
use super::codec::{Bound, Codec, List, Reader, Writer};
use super::declare::record;
use super::stream::{Result, broken};
use crate::dynamics as live;

record! {
    Filling for live::Filling {
        model { tiling: Tiling, dents: List<[FinePoint; 2]>, material: Solid, wobble_length: f64 }
        cache { tension: f32 = 0.0, knotted_time: f32 = 0.0 }
    }
    Solid for live::Solid { model { young: f32, poisson: f32, damping: f32, yield_strain: Bound, tear_strain: Bound } }
}

/// Its triangles, from which the rest follows.
pub(super) struct Tiling;

impl Codec<Arc<live::Tiling>> for Tiling {
    fn write(live: &Arc<live::Tiling>, to: &mut Writer) {
        to.put_count(live.triangles().len());
        live.triangles().iter().for_each(|triangle| <[u32; 3]>::write(triangle, to));
    }

    fn read(from: &mut Reader) -> Result<Arc<live::Tiling>> {
        let count = from.get_count_up_to(live::Tiling::MAX_CUT_TRIANGLES)?;
        let triangles = (0..count).map(|_| <[u32; 3]>::read(from)).collect::<Result<_>>()?;
        let tiling = live::Tiling::new(triangles).map(Arc::new);
        tiling.ok_or_else(|| broken("a solid's triangles form a surface"))
    }
}
