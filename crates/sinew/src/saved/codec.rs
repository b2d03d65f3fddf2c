//! Codecs for numbers, lists and tables.

use std::collections::VecDeque;
use std::marker::PhantomData;
use std::ops::Range;
use std::sync::Arc;

pub(super) use super::stream::{Reader, Writer};
use super::stream::{Result, ensure};
use crate::bit_set::BitSet;
use crate::dynamics::{Arena, Incidence, Indexed};
use crate::index::Idx;

/// A way to store one of the engine's types, `Live`. The type that implements it is only a name for that way.
pub(super) trait Codec<Live> {
    fn write(live: &Live, to: &mut Writer);
    /// Refuses numbers that are not finite. Whether the whole makes sense is checked afterwards.
    fn read(from: &mut Reader) -> Result<Live>;
}

macro_rules! plain {
    ($($codec:ty as $live:ty: $is_valid:expr),* $(,)?) => {$(
        impl Codec<$live> for $codec {
            #[inline]
            fn write(live: &$live, to: &mut Writer) {
                to.put(live);
            }

            #[inline]
            fn read(from: &mut Reader) -> Result<$live> {
                let value: $live = from.get()?;
                ensure($is_valid(&value), "numbers are finite").map(|()| value)
            }
        }
    )*};
}

/// A number for which infinity means no bound.
pub(super) struct Bound;

plain! {
    bool as bool: |_| true,
    u8 as u8: |_| true,
    u32 as u32: |_| true,
    i32 as i32: |_| true,
    u64 as u64: |_| true,
    Range<u32> as Range<u32>: |_| true,
    f32 as f32: |x: &f32| x.is_finite(),
    f64 as f64: |x: &f64| x.is_finite(),
    Bound as f32: |x: &f32| !x.is_nan(),
}

/// An index into any of the tables.
pub(super) struct Index;

impl<I: Idx> Codec<I> for Index {
    #[inline]
    fn write(live: &I, to: &mut Writer) {
        to.put(&live.raw());
    }

    #[inline]
    fn read(from: &mut Reader) -> Result<I> {
        from.get().map(I::from_raw)
    }
}

/// Left out of the hash.
pub(super) struct Unhashed<C>(PhantomData<C>);

/// Games keep addresses in user data, which differ between peers.
pub(super) type UserData = Unhashed<u64>;

impl<L, C: Codec<L>> Codec<L> for Unhashed<C> {
    #[inline]
    fn write(live: &L, to: &mut Writer) {
        if !to.is_hashing {
            C::write(live, to);
        }
    }

    #[inline]
    fn read(from: &mut Reader) -> Result<L> {
        C::read(from)
    }
}

/// Takes no bytes, and reads as the default.
pub(super) struct Unstored;

impl<L: Default> Codec<L> for Unstored {
    fn write(_: &L, _: &mut Writer) {}

    fn read(_: &mut Reader) -> Result<L> {
        Ok(L::default())
    }
}

impl<L, C: Codec<L>> Codec<Option<L>> for Option<C> {
    #[inline]
    fn write(live: &Option<L>, to: &mut Writer) {
        to.put(&live.is_some());
        live.iter().for_each(|live| C::write(live, to));
    }

    #[inline]
    fn read(from: &mut Reader) -> Result<Option<L>> {
        from.get::<bool>()?.then(|| C::read(from)).transpose()
    }
}

impl<L, C: Codec<L>> Codec<Box<L>> for Box<C> {
    fn write(live: &Box<L>, to: &mut Writer) {
        C::write(live, to);
    }

    fn read(from: &mut Reader) -> Result<Box<L>> {
        C::read(from).map(Box::new)
    }
}

impl<L, C: Codec<L>> Codec<Arc<L>> for Arc<C> {
    fn write(live: &Arc<L>, to: &mut Writer) {
        C::write(live, to);
    }

    fn read(from: &mut Reader) -> Result<Arc<L>> {
        C::read(from).map(Arc::new)
    }
}

impl<K, L, B: Codec<K>, C: Codec<L>> Codec<(K, L)> for (B, C) {
    fn write(live: &(K, L), to: &mut Writer) {
        B::write(&live.0, to);
        C::write(&live.1, to);
    }

    fn read(from: &mut Reader) -> Result<(K, L)> {
        Ok((B::read(from)?, C::read(from)?))
    }
}

impl<L: Copy, C: Codec<L>, const N: usize> Codec<[L; N]> for [C; N] {
    #[inline]
    fn write(live: &[L; N], to: &mut Writer) {
        live.iter().for_each(|item| C::write(item, to));
    }

    #[inline]
    fn read(from: &mut Reader) -> Result<[L; N]> {
        let mut items = [C::read(from)?; N];
        for item in &mut items[1..] {
            *item = C::read(from)?;
        }
        Ok(items)
    }
}

/// A list, after its length.
pub(super) struct List<C>(PhantomData<C>);

impl<C> List<C> {
    pub fn write_all<'a, L: 'a>(items: impl Iterator<Item = &'a L> + Clone, to: &mut Writer)
    where
        C: Codec<L>,
    {
        to.put_count(items.clone().count());
        items.for_each(|item| C::write(item, to));
    }
}

impl<L, C: Codec<L>> Codec<Vec<L>> for List<C> {
    fn write(live: &Vec<L>, to: &mut Writer) {
        Self::write_all(live.iter(), to);
    }

    fn read(from: &mut Reader) -> Result<Vec<L>> {
        /// A length is not trusted with more memory than this many items take.
        const MOST_RESERVED: usize = 4096;
        let length = from.get_count()?;
        let mut items = Vec::with_capacity(length.min(MOST_RESERVED));
        for _ in 0..length {
            items.push(C::read(from)?);
        }
        Ok(items)
    }
}

impl<L, C: Codec<L>> Codec<VecDeque<L>> for VecDeque<C> {
    fn write(live: &VecDeque<L>, to: &mut Writer) {
        List::<C>::write_all(live.iter(), to);
    }

    fn read(from: &mut Reader) -> Result<VecDeque<L>> {
        List::<C>::read(from).map(VecDeque::from)
    }
}

/// Some slots of a table.
pub(super) struct Set;

impl Codec<BitSet> for Set {
    fn write(live: &BitSet, to: &mut Writer) {
        to.put_count(live.iter().count());
        live.iter().for_each(|slot| to.put_count(slot));
    }

    fn read(from: &mut Reader) -> Result<BitSet> {
        let mut set = BitSet::default();
        for _ in 0..from.get_count()? {
            let slot = from.get_count()?;
            ensure(slot < from.size, "a set holds slots of a table")?;
            set.insert(slot);
        }
        Ok(set)
    }
}

/// What fills a slot of an arena that is not in use.
pub(super) trait Vacant {
    fn vacant() -> Self;
}

/// Items of one kind, with all that decides which handles they and later ones have: each slot's generation, the free
/// slots, and a list of the items in use.
pub(super) struct Table<C>(PhantomData<C>);

impl<L: Vacant + Indexed, C: Codec<L>> Codec<Arena<L>> for Table<C> {
    fn write(live: &Arena<L>, to: &mut Writer) {
        List::<u32>::write(&live.generations, to);
        List::<u32>::write(&live.free, to);
        to.put_count(live.len());
        live.indices().for_each(|index| C::write(&live[index], to));
    }

    fn read(from: &mut Reader) -> Result<Arena<L>> {
        let (generations, free) = (List::<u32>::read(from)?, List::<u32>::read(from)?);
        let mut arena = Arena { items: Vec::new(), generations, free };
        let adds_up = arena.generations.len().checked_sub(arena.free.len()) == Some(from.get_count()?);
        ensure(adds_up && arena.lists_free_slots(), "each slot is either in use or listed as free")?;
        arena.items.reserve_exact(arena.generations.len());
        for generation in &arena.generations {
            arena.items.push(if generation % 2 == 1 { C::read(from)? } else { L::vacant() });
        }
        Ok(arena)
    }
}

/// For each owner up to the last that has any, a list of its items.
pub(super) struct Lists;

impl<O: Idx, I: Idx> Codec<Incidence<O, I>> for Lists {
    fn write(live: &Incidence<O, I>, to: &mut Writer) {
        let owners =
            live.owners().filter(|&owner| live.first(owner).is_some()).last().map_or(0, |last| last.usize() + 1);
        to.put_count(owners);
        for owner in live.owners().take(owners) {
            to.put_count(live.of(owner).count());
            live.of(owner).for_each(|item| Index::write(&item, to));
        }
    }

    fn read(from: &mut Reader) -> Result<Incidence<O, I>> {
        // An item is a slot of a table, or one of its two ends.
        let (mut incidence, mut is_listed) = (Incidence::default(), vec![false; 2 * from.size]);
        for owner in 0..from.get::<u32>()? {
            for _ in 0..from.get_count()? {
                let item: I = Index::read(from)?;
                ensure(is_listed.get(item.usize()) == Some(&false), "each part has one owner")?;
                is_listed[item.usize()] = true;
                incidence.link(O::from_raw(owner), item);
            }
        }
        Ok(incidence)
    }
}
