use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use sinew::{Aabb, SoftId, Thing};

use crate::{Colour, Error, Result, Texture};

/// The colours of a picture. By default rigid bodies are warm, soft bodies are the colours of sweets, and each thing
/// keeps its colour for as long as it lives.
#[derive(Clone, Debug, PartialEq)]
pub struct Style {
    background: Colour,
    colours: BTreeMap<Thing, Colour>,
    textures: BTreeMap<SoftId, (Texture, Aabb)>,
}

impl Default for Style {
    fn default() -> Self {
        Self { background: Colour::NIGHT, colours: BTreeMap::new(), textures: BTreeMap::new() }
    }
}

impl Style {
    /// The default colours.
    pub fn new() -> Self {
        Self::default()
    }

    /// The colour behind everything.
    pub fn background(&self) -> Colour {
        self.background
    }

    /// Sets the colour behind everything.
    pub fn set_background(&mut self, colour: Colour) {
        self.background = colour;
    }

    /// The colour that was set for a thing.
    pub fn colour(&self, thing: impl Into<Thing>) -> Option<Colour> {
        self.colours.get(&thing.into()).copied()
    }

    /// Sets the colour of one thing. [`Colour::CLEAR`] hides it, so that you can draw it yourself. A compound is not
    /// drawn, so colour its bodies.
    pub fn set_colour(&mut self, thing: impl Into<Thing>, colour: Colour) {
        self.colours.insert(thing.into(), colour);
    }

    /// The image that was set for a soft body, and the region that it covers.
    pub fn texture(&self, soft: SoftId) -> Option<(&Texture, Aabb)> {
        self.textures.get(&soft).map(|(texture, region)| (texture, *region))
    }

    /// Draws an image on a soft body and its slices. It covers `region` in the frame of the body's outline, with its top at
    /// the greatest y; for a camera with y down, at the least. Where it is transparent the body's colour shows.
    ///
    /// # Errors
    /// If the region is not finite, or has no area.
    pub fn set_texture(&mut self, soft: SoftId, texture: Texture, region: Aabb) -> Result<()> {
        let size = region.size();
        if ![size.x, size.y].iter().all(|side| side.is_normal() && *side > 0.0) {
            return Err(Error::Texture(format!("a texture can't cover a region of {} × {}", size.x, size.y)));
        }
        self.textures.insert(soft, (texture, region));
        Ok(())
    }

    /// The colour that was set for a thing, or else one of the choices, picked by its handle.
    pub(crate) fn pick(&self, thing: impl Into<Thing>, choices: &[Colour]) -> Colour {
        let thing = thing.into();
        self.colour(thing).unwrap_or_else(|| {
            let mut sum = ByteSum(0);
            thing.hash(&mut sum);
            choices[sum.finish() as usize % choices.len()]
        })
    }
}

/// The same on every platform, unlike std's hashers. Things that were added in a row get colours in a row.
struct ByteSum(u64);

impl Hasher for ByteSum {
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.iter().map(|&byte| u64::from(byte)).sum::<u64>();
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
