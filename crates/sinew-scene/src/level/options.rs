//! How art is read.

use super::error::{LevelError, Result};

/// How to read a [`Level`](super::Level).
///
/// ```
/// # use sinew_scene::level::LevelOptions;
/// let options = LevelOptions::new().pixels_per_metre(32.0).layers(["Ground", "Ledges"]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct LevelOptions {
    pub(super) pixels_per_metre: f32,
    pub(super) layers: Vec<String>,
    pub(super) tolerance: Option<f32>,
    pub(super) y_down: bool,
}

impl Default for LevelOptions {
    fn default() -> Self {
        Self { pixels_per_metre: 50.0, layers: Vec::new(), tolerance: None, y_down: false }
    }
}

impl LevelOptions {
    /// All layers, at 50 pixels to the metre, for a world whose y points up.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many pixels make one of the world's units of length, from 0.001 to a million.
    #[must_use]
    pub fn pixels_per_metre(self, pixels_per_metre: f32) -> Self {
        Self { pixels_per_metre, ..self }
    }

    /// Reads only these layers or groups, with all that is in them. An empty list stands for all.
    #[must_use]
    pub fn layers(self, layers: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { layers: layers.into_iter().map(Into::into).collect(), ..self }
    }

    /// By how many pixels an outline is simplified, to save vertices.
    ///
    /// Without this a PNG is simplified by half a pixel, and a curve is followed to a tenth of a pixel or a thousandth
    /// of its size, whichever is less. At 0 a PNG keeps the corners of all its pixels.
    #[must_use]
    pub fn tolerance(self, pixels: f32) -> Self {
        Self { tolerance: Some(pixels), ..self }
    }

    /// Whether the world's y points down, as it does in the file.
    #[must_use]
    pub fn y_down(self, y_down: bool) -> Self {
        Self { y_down, ..self }
    }

    pub(super) fn check(&self) -> Result<()> {
        let within = |name: &'static str, value: f32, low: f32, high: f32| {
            let refusal = || LevelError::option(name, format!("`{name}` is {value}, but must be from {low} to {high}"));
            (low..=high).contains(&value).then_some(()).ok_or_else(refusal)
        };
        within("pixels_per_metre", self.pixels_per_metre, 1e-3, 1e6)?;
        within("tolerance", self.tolerance.unwrap_or(0.0), 0.0, 1e6)
    }

    /// Refuses a layer that is asked for and is not among those of the file.
    pub(super) fn check_layers(&self, present: &[&str]) -> Result<()> {
        const MOST_LISTED: usize = 12;
        let Some(missing) = self.layers.iter().find(|name| !present.contains(&name.as_str())) else { return Ok(()) };
        let mut listed: Vec<String> = present.iter().take(MOST_LISTED).map(|name| format!("{name:?}")).collect();
        listed.extend((present.len() > MOST_LISTED).then(|| "and more".to_owned()));
        let listed = if listed.is_empty() { "none".to_owned() } else { listed.join(", ") };
        Err(LevelError::option("layers", format!("there is no layer {missing:?}; the file has {listed}")))
    }

    pub(super) fn names_layer(&self, name: &str) -> bool {
        self.layers.iter().any(|layer| layer == name)
    }
}
