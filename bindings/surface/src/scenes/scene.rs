//! Scene files.

use super::unreadable;
use crate::error::FirstError;
use crate::{Aabb, Array, LevelObject, Result, Scene, World};

class! {
    /// A scene file that has been read and found sound.
    Scene(scene: &Scene) {}
}

/// Reads a file, and those that it names. WebAssembly has no files.
pub fn open(path: String) -> Result<Scene> {
    Scene::open(path).map_err(unreadable)
}

/// Reads TOML or JSON that names no other files.
pub fn parse(text: String) -> Result<Scene> {
    text.parse().map_err(unreadable)
}

/// Reads a file's content. `read` gives that of each level, tileset or image that it needs, by its path from the scene.
pub fn from_bytes(bytes: Array<u8>, read: &mut dyn FnMut(String) -> Result<Array<u8>>) -> Result<Scene> {
    let mut failure = FirstError::default();
    let read = |name: &str| failure.attempt(|| read(name.into())).ok_or(std::io::ErrorKind::Other.into());
    let scene = Scene::from_bytes_with("scene", &bytes, read);
    failure.or(scene)?.map_err(unreadable)
}

/// A scene from the `gallery`.
pub fn built_in(name: String) -> Result<Scene> {
    Scene::built_in(&name).map_err(unreadable)
}

/// The names of the scenes that are built in.
pub fn gallery() -> Result<Vec<String>> {
    Ok(Scene::gallery().map(String::from).collect())
}

/// A new world as the scene has it at first. That knows the scene's names, and its steps follow the timeline.
pub fn start(scene: &Scene) -> Result<World> {
    let mut run = scene.start();
    let mut world = World::from(std::mem::take(run.world_mut()));
    world.run = Some(run);
    Ok(world)
}

getters! {
    /// Its title, or else the name of its file.
    pub fn title(scene: &Scene) -> Result<String> {
        Ok(scene.title().into())
    }

    /// How long a run of it lasts.
    pub fn seconds(scene: &Scene) -> Result<f64> {
        Ok(scene.seconds())
    }

    /// The part of the world that its pictures should show, if it says.
    pub fn view(scene: &Scene) -> Result<Option<Aabb>> {
        Ok(scene.view().map(Aabb::from))
    }

    /// What is allowed but hardly meant, such as a body that starts inside a wall.
    pub fn warnings(scene: &Scene) -> Result<Vec<String>> {
        Ok(scene.warnings().iter().map(ToString::to_string).collect())
    }

    /// The objects of all its levels, where they lie in the world at the start.
    pub fn objects(scene: &Scene) -> Result<Vec<LevelObject>> {
        Ok(scene.objects().map(LevelObject::from).collect())
    }
}
