//! Levels as assets.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use sinew_scene::level::{self, LevelOptions};

use crate::components::{Collider, builders};
use crate::events::{announce, report};

/// An SVG drawing, a PNG picture, a Tiled map or an LDtk project, with the files that it names.
#[derive(Asset, Debug, TypePath)]
pub struct LevelFile(Arc<Source>);

#[derive(Debug)]
struct Source {
    bytes: Vec<u8>,
    /// Its tilesets, templates and levels, or why each could not be read.
    named: BTreeMap<String, Result<Vec<u8>, String>>,
    /// All its layers, read off the main thread.
    whole: Result<Arc<level::Level>, String>,
}

/// Gives its entity a [`Collider`] made from a [`LevelFile`], and a new one whenever the file or this changes.
///
/// A pixel is a unit, and the file's top left corner lies at the entity's origin. Place and scale it with the
/// `Transform`, and give it any other component of a collider. For a layer with a material of its own, spawn one more
/// entity with the same file. A file that makes no sense gives a [`PhysicsError`](crate::PhysicsError), and the last
/// good collider stays.
#[derive(Component, Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Default)]
#[require(Transform)]
#[non_exhaustive]
pub struct Level {
    /// The file.
    pub file: Handle<LevelFile>,
    /// The layers or groups to read. None stands for all.
    pub layers: Vec<String>,
    /// The layers to leave out, such as a backdrop.
    pub without: Vec<String>,
    /// The layers that only mark places: their objects are listed, and nothing in them is solid.
    pub objects: Vec<String>,
    /// The levels or worlds to read from an LDtk project. None stands for all.
    pub levels: Vec<String>,
    /// The pixels by which an outline is simplified.
    pub tolerance: Option<f32>,
}

/// Writes a `with_` method for each of some lists of names.
macro_rules! lists {
    ($($method:ident: $field:ident),*) => {$(
        #[doc = concat!("The same with these [`", stringify!($field), "`](Self::", stringify!($field), ").")]
        #[must_use]
        pub fn $method(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
            Self { $field: names.into_iter().map(Into::into).collect(), ..self }
        }
    )*};
}

impl Level {
    /// All the layers of a file.
    pub fn new(file: Handle<LevelFile>) -> Self {
        Self { file, ..default() }
    }

    lists!(with_layers: layers, with_objects: objects, with_levels: levels);
    builders!(with_tolerance: tolerance: f32);

    /// The same without these layers.
    #[must_use]
    pub fn without(self, layers: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { without: layers.into_iter().map(Into::into).collect(), ..self }
    }

    fn options(&self) -> LevelOptions {
        let options = LevelOptions::new().pixels_per_metre(1.0).layers(&self.layers).without(&self.without);
        self.tolerance.into_iter().fold(options.objects(&self.objects).levels(&self.levels), LevelOptions::tolerance)
    }
}

/// A [`Level`] got its collider, for the first time or after a change. It is a message and an entity event.
#[derive(EntityEvent, Message, Clone, Debug)]
#[non_exhaustive]
pub struct LevelLoaded {
    /// The level's entity.
    pub entity: Entity,
    /// Its regions and walls to draw, and its objects to spawn, in the space of the entity's `Transform`.
    pub level: Arc<level::Level>,
}

/// Does nothing before there is an asset server, or a second time.
pub(crate) fn install(app: &mut App) {
    if app.world().contains_resource::<AssetServer>() && !app.world().contains_resource::<Assets<LevelFile>>() {
        app.init_asset::<LevelFile>()
            .register_asset_loader(Loader)
            .register_type::<Level>()
            .add_message::<LevelLoaded>();
        app.add_systems(PreUpdate, build.after(bevy::asset::AssetTrackingSystems));
        app.add_observer(|lost: On<Remove, Level>, mut commands: Commands| {
            commands.entity(lost.entity).try_remove::<(Collider, Built)>();
        });
    }
}

/// What a level's collider was last made from.
#[derive(Component)]
struct Built {
    options: LevelOptions,
    source: Arc<Source>,
    is_sound: bool,
}

fn build(
    mut commands: Commands,
    files: Res<Assets<LevelFile>>,
    levels: Query<(Entity, Ref<Level>, Option<&Built>, Has<Collider>)>,
) {
    for (entity, level, built, has_collider) in &levels {
        // A snapshot from before it was loaded takes the collider away.
        let built = built.filter(|built| has_collider || !built.is_sound);
        let Some(LevelFile(source)) = files.get(&level.file) else { continue };
        let is_same_file = built.is_some_and(|built| Arc::ptr_eq(&built.source, source));
        if is_same_file && (!level.is_changed() || built.is_some_and(|built| built.options == level.options())) {
            continue;
        }
        let options = level.options();
        let read =
            if options == Level::default().options() { source.whole.clone() } else { source.read(&options, &mut None) };
        commands.entity(entity).try_insert(Built { options, source: source.clone(), is_sound: read.is_ok() });
        let name = level.file.path().map_or_else(|| "its file".to_owned(), ToString::to_string);
        match read {
            Ok(level) => {
                level.warnings().iter().for_each(|warning| log::warn!("{name}: {warning}"));
                commands.entity(entity).try_insert(Collider::from_iter(level.shapes()));
                commands.queue(announce(LevelLoaded { entity, level }));
            }
            Err(error) => commands.queue(report(entity, format!("Level: {name}: {error}"))),
        }
    }
}

impl Source {
    /// Notes in `missing` the first file that it asks for and that has not been fetched.
    fn read(&self, options: &LevelOptions, missing: &mut Option<String>) -> Result<Arc<level::Level>, String> {
        let level = level::Level::from_bytes_with(&self.bytes, options, |name| match self.named.get(name) {
            Some(bytes) => bytes.clone().map_err(io::Error::other),
            None => {
                missing.get_or_insert_with(|| name.to_owned());
                Err(io::Error::other("it was not loaded"))
            }
        });
        level.map(Arc::new).map_err(|error| error.to_string())
    }
}

#[derive(TypePath)]
struct Loader;

impl AssetLoader for Loader {
    type Asset = LevelFile;
    type Settings = ();
    type Error = io::Error;

    /// A level asks for its other files as it is read, and can't wait for them. So it is read again for each, and the
    /// asset server learns that the level is to be reloaded with that file.
    async fn load(&self, reader: &mut dyn Reader, _: &(), context: &mut LoadContext<'_>) -> io::Result<LevelFile> {
        let mut source = Source { bytes: Vec::new(), named: BTreeMap::new(), whole: Err(String::new()) };
        reader.read_to_end(&mut source.bytes).await?;
        loop {
            let mut missing = None;
            source.whole = source.read(&Level::default().options(), &mut missing);
            let Some(name) = missing else { return Ok(LevelFile(Arc::new(source))) };
            let path = context.path().resolve_embed(&AssetPath::from_path(Path::new(&name)));
            let bytes = if path.is_unapproved() {
                Err("it lies outside the folder of assets".to_owned())
            } else {
                context.read_asset_bytes(path).await.map_err(|error| error.to_string())
            };
            source.named.insert(name, bytes);
        }
    }

    /// A PNG is Bevy's to load, unless the handle asked for is one of a [`LevelFile`].
    fn extensions(&self) -> &[&str] {
        &["svg", "svgz", "tmx", "tmj", "ldtk", "ldtkl"]
    }
}
