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
    pub(super) without: Vec<String>,
    pub(super) objects: Vec<String>,
    pub(super) levels: Vec<String>,
    pub(super) tolerance: Option<f32>,
    pub(super) y_down: bool,
}

/// What is taken from a layer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Skipped,
    /// Its objects are listed, and nothing in it is solid.
    Listed,
    /// It is solid, and its objects are listed too.
    Solid,
}

impl Default for LevelOptions {
    fn default() -> Self {
        let (layers, without, objects, levels) = Default::default();
        Self { pixels_per_metre: 50.0, layers, without, objects, levels, tolerance: None, y_down: false }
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

    /// Leaves out these layers or groups, such as a backdrop. Of named layers within one another, the inner one counts.
    #[must_use]
    pub fn without(self, layers: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { without: layers.into_iter().map(Into::into).collect(), ..self }
    }

    /// Reads these layers or groups for their [objects](super::Level::objects) alone, so that nothing in them is solid.
    #[must_use]
    pub fn objects(self, layers: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { objects: layers.into_iter().map(Into::into).collect(), ..self }
    }

    /// Reads only these levels or worlds of an LDtk project. An empty list stands for all.
    #[must_use]
    pub fn levels(self, levels: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { levels: levels.into_iter().map(Into::into).collect(), ..self }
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

    /// The lists of layers by their options' names. A layer that is in several has the role of the first.
    pub(super) fn lists(&self) -> [(&'static str, &[String], Role); 3] {
        [
            ("objects", &self.objects, Role::Listed),
            ("without", &self.without, Role::Skipped),
            ("layers", &self.layers, Role::Solid),
        ]
    }

    /// Refuses a layer that is named and is not among those of the file.
    pub(super) fn check_layers(&self, present: &[&str]) -> Result<()> {
        self.lists().into_iter().try_for_each(|(option, named, _)| check_names(option, "layer", named, present))
    }

    /// For any file but an LDtk project.
    pub(super) fn check_no_levels(&self) -> Result<()> {
        check_names("levels", "level", &self.levels, &[])
    }

    /// The role of what is in no layer that is named.
    pub(super) fn default_role(&self) -> Role {
        if self.layers.is_empty() { Role::Solid } else { Role::Skipped }
    }

    /// The role of a layer, if it is named.
    pub(super) fn role_of(&self, layer: &str) -> Option<Role> {
        self.lists().into_iter().find(|(_, named, _)| named.iter().any(|name| name == layer)).map(|(.., role)| role)
    }
}

/// Refuses the first of an option's names that is not `present`. `kind` is what they are the names of.
pub(super) fn check_names(option: &'static str, kind: &str, named: &[String], present: &[&str]) -> Result<()> {
    let missing = named.iter().find(|name| !present.contains(&name.as_str()));
    missing.map_or(Ok(()), |name| Err(no_such(option, kind, name, present)))
}

pub(super) fn no_such(option: &'static str, kind: &str, name: &str, present: &[&str]) -> LevelError {
    const MOST_LISTED: usize = 12;
    let mut listed: Vec<String> = present.iter().take(MOST_LISTED).map(|name| format!("{name:?}")).collect();
    listed.extend((present.len() > MOST_LISTED).then(|| "and more".to_owned()));
    let listed = if listed.is_empty() { "none".to_owned() } else { listed.join(", ") };
    LevelError::option(option, format!("there is no {kind} {name:?}; the file has {listed}")).lacking(name)
}
