//! The 255 colours of a GIF, chosen as they are met.
//!
//! A colour keeps the entry that it first got, so nothing flickers. The colours of paths get exact entries. The blends
//! along their edges share entries, ever more readily as the table fills, which leaves room for what appears late.

/// The index that leaves a pixel as the frame before had it.
pub(super) const UNCHANGED: u8 = 0;
/// The entries of a GIF's colour table.
pub(super) const ENTRIES: usize = 256;
/// Paths get exact entries only up to here, so that a thousand colours can't crowd out all others.
const EXACT_ENTRIES: usize = 200;

type Rgb = [u8; 3];

pub(super) struct Palette {
    entries: Vec<Rgb>,
    /// The index of every 24-bit colour, or [`UNCHANGED`] if it has not been met. Few of its pages are ever touched.
    indices: Vec<u8>,
}

impl Palette {
    pub fn new() -> Self {
        Self { entries: vec![[0; 3]], indices: vec![UNCHANGED; 1 << 24] }
    }

    /// Gives a colour that has not been met an entry of its own, if there is room.
    pub fn reserve(&mut self, colour: Rgb) {
        if self.indices[key(colour)] == UNCHANGED && self.entries.len() < EXACT_ENTRIES {
            self.indices[key(colour)] = self.push(colour);
        }
    }

    pub fn index(&mut self, colour: Rgb) -> u8 {
        if self.indices[key(colour)] == UNCHANGED {
            self.indices[key(colour)] = self.choose(colour);
        }
        self.indices[key(colour)]
    }

    /// The table as a GIF stores it.
    pub fn table(&self) -> Vec<u8> {
        let mut table = self.entries.concat();
        table.resize(3 * ENTRIES, 0);
        table
    }

    fn choose(&mut self, colour: Rgb) -> u8 {
        let nearest = (1..self.entries.len()).map(|index| (distance_squared(self.entries[index], colour), index)).min();
        match nearest {
            Some((distance, index)) if distance <= self.tolerance().pow(2) || self.entries.len() == ENTRIES => {
                index as u8
            }
            _ => self.push(colour),
        }
    }

    /// How far an entry may be from a colour that it stands for, in steps of a channel.
    fn tolerance(&self) -> u32 {
        match self.entries.len() {
            ..160 => 14,
            160..215 => 22,
            _ => 34,
        }
    }

    fn push(&mut self, colour: Rgb) -> u8 {
        self.entries.push(colour);
        (self.entries.len() - 1) as u8
    }
}

fn key([r, g, b]: Rgb) -> usize {
    u32::from_le_bytes([b, g, r, 0]) as usize
}

fn distance_squared(a: Rgb, b: Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
