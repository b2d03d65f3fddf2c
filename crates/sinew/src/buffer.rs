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

/// Gives a buffer at least this length, and no more than about twice that. What it held is lost.
pub(crate) fn fit<T: Clone + Default>(buffer: &mut Vec<T>, length: usize) {
    if buffer.len() < length || buffer.len() > 2 * length + 8 {
        *buffer = Vec::new();
        *buffer = vec![T::default(); length + length / GROWTH];
    }
}
