//! The two streams of a saved world, the model and the cache. Numbers in them are encoded by [`postcard`].

use postcard::de_flavors::Slice;
use postcard::ser_flavors::{AllocVec, Flavor};
use postcard::{Deserializer, Serializer};
use serde::{Deserialize, Serialize};

use super::unreadable;
use crate::error::Error;

/// The error is boxed, since it is passed on from each of several hundred fields.
pub(super) type Result<T> = std::result::Result<T, Box<Error>>;

const INFALLIBLE: &str = "writing plain data to a vector can't fail";

/// Writes to the model, and inside [`cached`](Self::cached) to the cache.
pub(super) struct Writer {
    current: Serializer<AllocVec>,
    /// The cache, while the model is `current`.
    cache: Option<Serializer<AllocVec>>,
    /// Whether the bytes are only to be hashed.
    pub is_hashing: bool,
}

impl Writer {
    pub fn new() -> Self {
        let stream = || Serializer { output: AllocVec::new() };
        Self { current: stream(), cache: Some(stream()), is_hashing: false }
    }

    #[inline]
    pub fn put(&mut self, value: &impl Serialize) {
        value.serialize(&mut self.current).expect(INFALLIBLE);
    }

    /// The length of a list, the number of a record's fields, or the number of a variant.
    #[inline]
    pub fn put_count(&mut self, count: usize) {
        self.put(&(count as u32));
    }

    #[inline]
    pub fn cached(&mut self, write: impl FnOnce(&mut Self)) {
        let Some(cache) = self.cache.take() else { return write(self) };
        let model = std::mem::replace(&mut self.current, cache);
        write(self);
        self.cache = Some(std::mem::replace(&mut self.current, model));
    }

    /// The model and the cache.
    pub fn finish(self) -> [Vec<u8>; 2] {
        let cache = self.cache.expect("the model is being written");
        [self.current, cache].map(|stream| stream.output.finalize().expect(INFALLIBLE))
    }
}

/// Reads the model, and inside [`cached`](Self::cached) the cache.
pub(super) struct Reader<'a> {
    model: Deserializer<'a, Slice<'a>>,
    cache: Option<Deserializer<'a, Slice<'a>>>,
    is_in_cache: bool,
    /// Of both streams, in bytes. No table has more slots than that.
    pub size: usize,
}

impl<'a> Reader<'a> {
    pub fn new(model: &'a [u8], cache: Option<&'a [u8]>) -> Self {
        let size = model.len() + cache.map_or(0, <[u8]>::len);
        let (model, cache) = (Deserializer::from_bytes(model), cache.map(Deserializer::from_bytes));
        Self { model, cache, is_in_cache: false, size }
    }

    #[inline]
    pub fn get<T: Deserialize<'a>>(&mut self) -> Result<T> {
        let stream = match &mut self.cache {
            Some(cache) if self.is_in_cache => cache,
            _ => &mut self.model,
        };
        T::deserialize(stream).map_err(|_| malformed())
    }

    #[inline]
    pub fn get_count(&mut self) -> Result<usize> {
        self.get::<u32>().map(|count| count as usize)
    }

    /// The number of a record's fields, or of a variant. One above `most` can only be from a later release.
    #[inline]
    pub fn get_count_up_to(&mut self, most: usize) -> Result<usize> {
        let count = self.get_count()?;
        if count <= most { Ok(count) } else { Err(too_new()) }
    }

    /// `None` if the cache has been dropped.
    #[inline]
    pub fn cached<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        if self.cache.is_none() {
            return Ok(None);
        }
        let was_in_cache = std::mem::replace(&mut self.is_in_cache, true);
        let value = read(self);
        self.is_in_cache = was_in_cache;
        value.map(Some)
    }

    /// Refuses bytes that are left over.
    pub fn finish(self) -> Result<()> {
        let mut rests = [Some(self.model), self.cache].into_iter().flatten().map(Deserializer::finalize);
        if rests.all(|rest| rest.is_ok_and(<[u8]>::is_empty)) { Ok(()) } else { Err(malformed()) }
    }
}

/// Checks a rule of the format.
#[inline]
pub(super) fn ensure(holds: bool, rule: &'static str) -> Result<()> {
    if holds { Ok(()) } else { Err(broken(rule)) }
}

#[cold]
pub(super) fn broken(rule: &'static str) -> Box<Error> {
    Error::Inconsistent { rule }.into()
}

#[cold]
pub(super) fn malformed() -> Box<Error> {
    unreadable("its contents are not those of a world").into()
}

#[cold]
fn too_new() -> Box<Error> {
    unreadable("it holds something that only a later release knows").into()
}
