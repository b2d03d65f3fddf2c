//! The solver's saved plan, all of which is in the cache.

use super::codec::{Codec, Index, List, Reader, Writer};
use super::declare::record;
use super::stream::{Result, ensure};
use crate::solver::{self as live, Method};

record! {
    Roster for live::Roster { fixed { partitions: List<List<Index>>, islands: List<Island> } }
    Size for live::IslandSize {
        fixed { bodies: u32, particles: u32, exact_joints: u32, constraints: u32, edges: u32, direct_edges: u32 }
    }
}

/// Its method is not stored. That follows from the rest, unless it is worn out and will not be solved again.
struct Island;

impl Codec<live::Island> for Island {
    fn write(live: &live::Island, to: &mut Writer) {
        Size::write(&live.size, to);
        <(f32, bool)>::write(&(live.strain, live.has_one_strain), to);
        u8::write(&live.wear, to);
    }

    fn read(from: &mut Reader) -> Result<live::Island> {
        let (size, (strain, has_one_strain)) = (Size::read(from)?, <(f32, bool)>::read(from)?);
        ensure(size.is_sound() && strain >= 0.0, "an island is connected, and has a strain")?;
        Ok(live::Island { size, strain, has_one_strain, method: Method::choose(strain, &size), wear: u8::read(from)? })
    }
}
