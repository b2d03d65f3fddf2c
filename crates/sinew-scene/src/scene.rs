//! A scene that has been read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::{fmt, io};

use sinew::{Aabb, World};
use sinew_draw::Style;

use crate::document::{self, Node};
use crate::files::{self, Files};
use crate::fingerprint::Sources;
use crate::format::{self, Built};
use crate::level::Object;
use crate::mistake::{Mistake, suggest};
use crate::{Diagnostic, Run, warnings};

/// A scene file that has been read and found sound, with the levels that it names. It is cheap to clone.
///
/// A level file (SVG, PNG, Tiled map or LDtk project) is also taken wherever a scene is, as a scene that holds only that level.
#[derive(Clone)]
pub struct Scene(pub(crate) Arc<Contents>);

pub(crate) struct Contents {
    /// What messages call the file.
    pub name: String,
    pub text: String,
    pub root: Node,
    /// Whether the file is a level, so that `text` stands in for it and is not to be quoted.
    pub is_bare_level: bool,
    pub built: Built,
    pub paths: Vec<PathBuf>,
    /// The files that it has read and does not hold itself, by their paths from it.
    pub outside: BTreeMap<String, Arc<[u8]>>,
    pub sources: Sources,
    pub fingerprint: u64,
}

impl Scene {
    /// The longest run, in seconds: about eleven days.
    pub const MAX_SECONDS: f64 = 1e6;

    /// Reads a file or, if there is none at this path, the scene of this name in the [gallery](Self::gallery).
    ///
    /// # Errors
    /// If the file can't be read, or at its first mistake.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Diagnostic> {
        let path = path.as_ref();
        let name = path.display().to_string();
        if (path.is_dir() || !path.exists()) && Self::gallery().any(|known| known == name) {
            return Self::built_in(&name);
        }
        let bytes = files::read(path).map_err(|error| {
            let mistake = Mistake::unplaced(format!("can't be read: {error}"));
            let help = suggest(&name, Self::gallery().map(|name| name as &str)).or_else(|| files::suggest_file(path));
            Diagnostic::of_file(&name, mistake.or_help(help))
        })?;
        Self::read(&name, bytes, Files::beside(path))
    }

    /// Reads a file's content, in any common encoding. `name` is for messages. It can name no other files.
    ///
    /// # Errors
    /// At the first mistake.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        Self::read(name, bytes.into(), Files::none())
    }

    /// Reads a file's content. `read` is asked for each level, tileset or image that it needs, by its path from the
    /// scene's folder, such as `"art/cave.svg"`.
    ///
    /// # Errors
    /// At the first mistake, or if `read` fails.
    pub fn from_bytes_with(
        name: &str,
        bytes: &[u8],
        mut read: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self, Diagnostic> {
        Self::read(name, bytes.into(), Files::given_by(&mut read))
    }

    /// The names of the scenes that are built in, in alphabetical order.
    pub fn gallery() -> impl Iterator<Item = &'static str> {
        files::gallery()
    }

    /// A scene from the [gallery](Self::gallery).
    ///
    /// # Errors
    /// If there is none of this name.
    pub fn built_in(name: &str) -> Result<Self, Diagnostic> {
        let path = format!("{name}.toml");
        let bytes = files::built_in(Path::new(&path)).ok_or_else(|| {
            let help = suggest(name, Self::gallery().map(|name| name as &str));
            Diagnostic::of_file(name, Mistake::unplaced("the gallery has no such scene").or_help(help))
        })?;
        Self::read(name, bytes.into(), Files::in_gallery(Path::new(&path)))
    }

    /// The JSON Schema of scene files, with which an editor completes and explains their keys.
    pub fn schema() -> String {
        format::schema()
    }

    fn read(name: &str, bytes: Vec<u8>, mut files: Files) -> Result<Self, Diagnostic> {
        let text = files.scene_text(name, bytes).map_err(|mistake| Diagnostic::of_file(name, mistake))?;
        let root = document::parse(&text).map_err(|mistake| Diagnostic::new(name, &text, None, mistake))?;
        let is_bare_level = files.is_bare_level();
        let built = format::build(&root, &mut files).map_err(|mistake| match is_bare_level {
            true => Diagnostic::of_file(name, mistake),
            false => Diagnostic::new(name, &text, Some(&root), mistake),
        })?;
        let (paths, outside, sources) = files.finish();
        let fingerprint = sources.fingerprint(&root);
        Ok(Self(Arc::new(Contents {
            name: name.into(),
            text,
            root,
            is_bare_level,
            built,
            paths,
            outside,
            sources,
            fingerprint,
        })))
    }

    /// The scene as it is before its first step.
    pub fn start(&self) -> Run {
        Run::new(self.clone())
    }

    /// Does what the timeline holds for the next step of a world that was started from this scene. A [`Run`] does that
    /// itself: this is for a world that you step in another way, such as with a hook.
    pub fn act(&self, world: &mut World) {
        self.0.built.timeline.act(&[], world);
    }

    /// What is allowed but hardly meant, such as a body that starts inside a wall. At most 50 are given.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let Contents { name, text, root, is_bare_level, built, .. } = &*self.0;
        let placed = |doubt| match is_bare_level {
            true => Diagnostic::of_file(name, doubt),
            false => Diagnostic::new(name, text, Some(root), doubt),
        };
        warnings::find(built).into_iter().map(placed).collect()
    }

    /// The objects of all its levels, where they lie in the world at the start.
    pub fn objects(&self) -> impl Iterator<Item = Object> {
        self.0.built.objects.iter().flat_map(|(pose, objects)| {
            objects.iter().cloned().map(move |mut object| {
                object.for_each_point(&mut |point| *point = pose.to_world(*point));
                object.angle += pose.angle();
                object
            })
        })
    }

    /// Its `title`, or else the name of its file.
    pub fn title(&self) -> &str {
        self.0.built.title.as_deref().unwrap_or(&self.0.name)
    }

    /// How long a run of it lasts.
    pub fn seconds(&self) -> f64 {
        self.0.built.seconds
    }

    /// The part of the world that its pictures should show, if it says.
    pub fn view(&self) -> Option<Aabb> {
        self.0.built.view
    }

    /// The colours that it asks for.
    pub fn style(&self) -> &Style {
        &self.0.built.style
    }

    /// The text that it was read from.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The files on disk that it was read from, its own first. Watch these to reload it.
    pub fn files(&self) -> &[PathBuf] {
        &self.0.paths
    }
}

impl FromStr for Scene {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        Self::from_bytes("scene", text.as_bytes())
    }
}

impl fmt::Debug for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scene").field("name", &self.0.name).finish_non_exhaustive()
    }
}
