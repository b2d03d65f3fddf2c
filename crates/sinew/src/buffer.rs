//! Growth for the largest buffers. Doubling would leave up to half of a world's memory unused.

/// Buffers grow by one part in this many.
const GROWTH: usize = 6;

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
