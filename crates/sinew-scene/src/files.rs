//! Where the files of a scene come from: the scene itself, a folder, the gallery, the game, or nowhere.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::document::{self, Node};
use crate::fingerprint::Sources;
use crate::level::{Level, beside};
use crate::mistake::{Mistake, suggest};

/// The most bytes in any one file.
const MAX_BYTES: u64 = 64 << 20;
/// The most bytes that one scene may read in all, since it can name a large file many times.
const MAX_TOTAL_BYTES: u64 = 4 * MAX_BYTES;

/// Every file under `scenes/`, by its path from there.
static GALLERY: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/gallery.rs"));

enum Source<'r> {
    Disk,
    Gallery,
    Game(&'r mut dyn FnMut(&str) -> io::Result<Vec<u8>>),
    Nowhere,
}

/// Gives a scene the files that it names, and keeps account of them.
pub(crate) struct Files<'r> {
    source: Source<'r>,
    folder: PathBuf,
    /// The name and content of a level file that was opened in place of a scene.
    bare_level: Option<(PathBuf, Vec<u8>)>,
    /// The files in the scene's own table `files`, and those that came from elsewhere, by their paths from it.
    held: BTreeMap<String, Arc<[u8]>>,
    outside: BTreeMap<String, Arc<[u8]>>,
    paths: Vec<PathBuf>,
    bytes_read: u64,
    sources: Sources,
}

impl<'r> Files<'r> {
    fn new(source: Source<'r>, scene: &Path) -> Self {
        let folder = scene.parent().map(Path::to_owned).unwrap_or_default();
        let (held, outside, paths, sources) = Default::default();
        Self { source, folder, bare_level: None, held, outside, paths, bytes_read: 0, sources }
    }

    pub fn beside(scene: &Path) -> Self {
        Self { paths: vec![scene.into()], ..Self::new(Source::Disk, scene) }
    }

    pub fn in_gallery(scene: &Path) -> Self {
        Self::new(Source::Gallery, scene)
    }

    pub fn given_by(read: &'r mut dyn FnMut(&str) -> io::Result<Vec<u8>>) -> Self {
        Self::new(Source::Game(read), Path::new(""))
    }

    pub fn none() -> Self {
        Self::new(Source::Nowhere, Path::new(""))
    }

    /// The text of the scene that a file stands for: its own, or for a level, that of a scene that names it.
    pub fn scene_text(&mut self, name: &str, bytes: Vec<u8>) -> Result<String, Mistake> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Mistake::unplaced(too_large().to_string()));
        }
        if !Level::is_art(&bytes) {
            let unknown = || Mistake::unplaced("this is not a scene, an SVG, a PNG, a Tiled map or an LDtk project");
            let text = document::decode(&bytes).ok_or_else(unknown)?;
            let is_empty_level = text.trim().is_empty() && is_named_as_level(name);
            return if is_empty_level { Err(Mistake::unplaced("it is empty")) } else { Ok(text) };
        }
        let file = Path::new(name).file_name().map_or("level".into(), |file| file.to_string_lossy());
        self.bare_level = Some((file.as_ref().into(), bytes));
        Ok(format!("seconds = 0\n\n[[level]]\nname = \"level\"\nfile = {}\n", serde_json::Value::from(file)))
    }

    pub fn is_bare_level(&self) -> bool {
        self.bare_level.is_some()
    }

    /// Takes the files that a scene holds itself. They come before any others of their names.
    pub fn hold(&mut self, scene: &Node) -> Result<(), Mistake> {
        for entry in scene.get("files").into_iter().flat_map(Node::entries) {
            let text = entry.node.text().unwrap_or_default();
            let bytes = match text.trim_start().strip_prefix("data:") {
                Some(url) => (url.split_once(";base64,"))
                    .and_then(|(_, digits)| BASE64_STANDARD.decode(String::from_iter(digits.split_whitespace())).ok())
                    .ok_or_else(|| entry.node.must_be("a file's text, or its bytes as \"data:;base64,…\""))?,
                None => text.into(),
            };
            self.held.insert(beside("", &entry.key), bytes.into());
        }
        Ok(())
    }

    /// The content of a file that the scene names, by its path from the scene.
    pub fn read(&mut self, name: &Path) -> io::Result<Vec<u8>> {
        self.fetch(name).inspect(|bytes| self.sources.add(bytes.clone(), false)).map(|bytes| bytes.to_vec())
    }

    /// The same for one that a level names, such as a tileset.
    pub fn read_indirect(&mut self, name: &Path) -> io::Result<Vec<u8>> {
        self.fetch(name).inspect(|bytes| self.sources.add(bytes.clone(), true)).map(|bytes| bytes.to_vec())
    }

    /// The same for one that has no effect on the simulation, and so none on the fingerprint.
    pub fn fetch(&mut self, name: &Path) -> io::Result<Arc<[u8]>> {
        let key = name.to_string_lossy().replace('\\', "/");
        let bytes = match self.held.get(&beside("", &key)) {
            Some(bytes) => bytes.clone(),
            None => {
                let bytes = Arc::<[u8]>::from(self.fetch_outside(name, &key)?);
                self.outside.insert(key, bytes.clone());
                bytes
            }
        };
        self.bytes_read += bytes.len() as u64;
        if self.bytes_read > MAX_TOTAL_BYTES {
            return Err(io::Error::other(format!("a scene may read at most {} MiB in all", MAX_TOTAL_BYTES >> 20)));
        }
        Ok(bytes)
    }

    fn fetch_outside(&mut self, name: &Path, key: &str) -> io::Result<Vec<u8>> {
        let path = self.folder.join(name);
        Ok(match (&self.bare_level, &mut self.source) {
            (Some((level, bytes)), _) if level == name => bytes.clone(),
            (_, Source::Disk) if path.exists() && !path.is_file() => return Err(io::Error::other("it is not a file")),
            (_, Source::Disk) => read(&path).inspect(|_| self.paths.push(path))?,
            (_, Source::Gallery) => built_in(&path).ok_or(io::ErrorKind::NotFound)?.into(),
            (_, Source::Game(read)) => within_limit(read(key)?)?,
            (_, Source::Nowhere) => return Err(io::Error::other("this scene was not read from a folder")),
        })
    }

    /// Asks whether a file with a similar name was meant.
    pub fn suggest(&self, name: &Path) -> Option<String> {
        matches!(self.source, Source::Disk).then(|| suggest_file(&self.folder.join(name)))?
    }

    /// The paths that were read from disk, the files that came from outside the scene, and all that was read.
    pub fn finish(self) -> (Vec<PathBuf>, BTreeMap<String, Arc<[u8]>>, Sources) {
        (self.paths, self.outside, self.sources)
    }
}

/// A file with nothing in it has only its name to tell a failed export from a scene that is yet to be written.
fn is_named_as_level(name: &str) -> bool {
    let extension = Path::new(name).extension().unwrap_or_default();
    ["svg", "svgz", "png", "tmx", "tmj", "ldtk", "ldtkl"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Reads no further than the limit, since a pipe or a device may have no end.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    within_limit(bytes)
}

fn within_limit(bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    if bytes.len() as u64 > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
}

fn too_large() -> io::Error {
    io::Error::other(format!("it is larger than the limit of {} MiB", MAX_BYTES >> 20))
}

/// Asks whether a neighbour of a missing file was meant.
pub(crate) fn suggest_file(path: &Path) -> Option<String> {
    /// A folder may hold millions.
    const MOST_NEIGHBOURS: usize = 10_000;
    let typed = path.file_name().filter(|_| !path.exists())?.to_str()?;
    let neighbours = std::path::absolute(path).ok()?.parent()?.read_dir().ok()?.take(MOST_NEIGHBOURS);
    let names: Vec<_> = neighbours.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
    suggest(typed, names.iter().map(String::as_str))
}

pub(crate) fn gallery() -> impl Iterator<Item = &'static str> {
    GALLERY.iter().filter_map(|(path, _)| path.strip_suffix(".toml"))
}

pub(crate) fn built_in(path: &Path) -> Option<&'static [u8]> {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => plain.pop().then_some(())?,
            other => plain.push(other),
        }
    }
    GALLERY.iter().find(|(name, _)| Path::new(name) == plain).map(|&(_, bytes)| bytes)
}
