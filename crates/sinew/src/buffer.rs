//! Growth for the largest buffers. Doubling would leave up to half of a world's memory unused.

/// Buffers grow by one part in this many.
const GROWTH: usize = 6;
/// No buffer is trimmed to fewer items.
const LEAST_TRIMMED: usize = 512;

/// Makes room for one more item.
#[inline(always)]
pub(crate) fn make_room<T>(buffer: &mut Vec<T>) {
    if buffer.len() == buffer.capacity() {
        buffer.reserve_exact(buffer.len() / GROWTH + 8);
    }
}

/// Gives a buffer at least this length. What it held may be lost. It never shrinks, since groups of any size share it.
pub(crate) fn fit<T: Clone + Default>(buffer: &mut Vec<T>, length: usize) {
    if buffer.len() < length {
        *buffer = Vec::new();
        *buffer = vec![T::default(); length + length / GROWTH];
    }
}

/// Empties a buffer, and gives back what it has kept from a burst, such as a level's first step.
pub(crate) fn clear_and_trim<T>(buffer: &mut Vec<T>) {
    let ample = 2 * buffer.len() + LEAST_TRIMMED;
    buffer.clear();
    if buffer.capacity() > 4 * ample {
        buffer.shrink_to(ample);
    }
}
