//! The scene that the user works on: the text of a scene file, which is known to be sound.
//!
//! That text is what is edited, saved, linked, kept over a reload and undone. An edit changes a [`Draft`] of it, which
//! keeps its comments and its order, and counts only if the result can be read as a scene.

mod arrange;
mod draft;
mod names;
mod pack;
mod picked;
mod script;
pub mod tables;
#[cfg(test)]
mod tests;
mod unfold;

use std::cell::{OnceCell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use sinew::Aabb;
use sinew_scene::{Scene, editing};
use toml_edit::DocumentMut;

use crate::view::region_of;
pub use arrange::Motion;
pub use draft::Draft;
pub use picked::{File, Picked};
pub use script::Cue;

/// What went wrong, in words for the user.
pub type Result<T> = std::result::Result<T, String>;

const EMPTY: &str = "format = 1\ntitle = \"My scene\"\nview = [[-8, -1], [8, 9]]\n";

/// Where on the disk a scene lives.
#[derive(Clone, Default)]
pub struct Home {
    /// Where its levels are looked for.
    pub folder: PathBuf,
    /// Its own file. A level that was opened alone has none yet.
    pub file: Option<PathBuf>,
}

pub struct Document {
    scene: Scene,
    /// Every version of a scene shares it, so that undoing past a save does not forget the file.
    home: Rc<RefCell<Option<Home>>>,
    /// Whether it came from the user's own files, who so has the levels and images that it names.
    is_own: bool,
    is_edited: bool,
    /// What a view frames. An edit leaves it alone unless it gives a `view`.
    region: Aabb,
    tree: OnceCell<Result<DocumentMut>>,
    script: OnceCell<Vec<Cue>>,
}

impl Document {
    pub fn new(scene: Scene) -> Self {
        let home = scene.files().first().map(|path| Home::of(path, &scene));
        Self::at(scene, home.is_some(), home)
    }

    fn at(scene: Scene, is_own: bool, home: Option<Home>) -> Self {
        let (region, (tree, script)) = (region_of(&scene), Default::default());
        Self { scene, home: Rc::new(home.into()), is_own, is_edited: false, region, tree, script }
    }

    pub fn empty() -> Self {
        Self::new(Scene::from_bytes("scene", EMPTY.as_bytes()).expect("an empty scene is sound"))
    }

    /// The next version of it.
    pub fn rewritten(&self, text: &str) -> Result<Self> {
        Ok(Self { is_edited: true, ..self.read_again(&self.file_name(), text.as_bytes())? })
    }

    /// The same with what is on the disk now: its levels, and with `own_file` its text too.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser can't watch files"))]
    pub fn reloaded(&self, own_file: bool) -> Result<Self> {
        match self.home().and_then(|home| home.file).filter(|_| own_file) {
            Some(file) => {
                let scene = Scene::open(file).map_err(|diagnostic| diagnostic.to_string())?;
                Ok(Self { home: self.home.clone(), ..Self::new(scene) })
            }
            None => self.read_again(editing::name(&self.scene), self.text()?.as_bytes()),
        }
    }

    fn read_again(&self, name: &str, bytes: &[u8]) -> Result<Self> {
        let home = self.home();
        let known = |path: &str| editing::files(&self.scene).get(path).map(|bytes| bytes.to_vec());
        let read = |path: &str| home.as_ref().and_then(|home| home.read(path)).or_else(|| known(path));
        let scene = read_scene(name, bytes, read)?;
        let (region, (tree, script)) = (scene.view().unwrap_or(self.region), Default::default());
        Ok(Self {
            scene,
            home: self.home.clone(),
            is_own: self.is_own,
            is_edited: self.is_edited,
            region,
            tree,
            script,
        })
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn region(&self) -> Aabb {
        self.region
    }

    /// Whether the user has changed it since it was opened.
    pub fn is_edited(&self) -> bool {
        self.is_edited
    }

    /// Whether the two are versions of one scene.
    pub fn is_akin(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.home, &other.home)
    }

    pub fn home(&self) -> Option<Home> {
        self.home.borrow().clone()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn move_home(&self, file: &Path) {
        self.home.replace(Some(Home { file: Some(file.into()), ..Home::of(file, &self.scene) }));
    }

    /// It is parsed when it is first needed, since a large scene is often only watched.
    pub fn tree(&self) -> Result<&DocumentMut> {
        let parse = || {
            let parsed = editing::toml(&self.scene).parse::<DocumentMut>();
            let mut tree = parsed.map_err(|error| format!("This scene can't be edited: {}", error.message()))?;
            if editing::is_bare_level(&self.scene) {
                // Alone it would run for no time.
                tree.remove("seconds");
                tree.insert("format", 1.into());
            }
            Ok(tree)
        };
        self.tree.get_or_init(parse).as_ref().map_err(Clone::clone)
    }

    /// As TOML.
    pub fn text(&self) -> Result<String> {
        self.tree().map(ToString::to_string)
    }

    /// As TOML that holds those of its levels and images for which `is_missing` is true.
    pub fn text_holding(&self, is_missing: impl Fn(&str, &[u8]) -> bool) -> Result<String> {
        let mut draft = Draft::new(self.tree()?.clone());
        for (path, bytes) in editing::files(&self.scene).iter().filter(|(path, bytes)| is_missing(path, bytes)) {
            let is_plain = |text: &&str| !text.contains(['\r', '\0']) && !text.trim_start().starts_with("data:");
            let text = str::from_utf8(bytes).ok().filter(is_plain);
            draft
                .hold(path, text.map_or_else(|| format!("data:;base64,{}", BASE64_STANDARD.encode(bytes)), Into::into));
        }
        Ok(draft.text())
    }

    /// The text of a download, and the user's own files that it still names.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn download(&self) -> Result<(String, Vec<&str>)> {
        let own = editing::files(&self.scene).keys().filter(|_| self.is_own).map(String::as_str);
        Ok((self.text_holding(|_, _| !self.is_own)?, own.collect()))
    }

    /// What to call its file: as the user's own was, or else after its title.
    pub fn file_name(&self) -> String {
        let stem = Path::new(editing::name(&self.scene)).file_stem().unwrap_or_default().to_string_lossy();
        let title = self.scene.title().trim_end_matches(".toml").to_lowercase();
        let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = if self.is_own { stem.into() } else { Vec::from_iter(words.take(8)).join("-") };
        format!("{}.toml", if name.is_empty() { "scene" } else { &name[..name.floor_char_boundary(100)] })
    }

    /// What its timeline does, in the order of time.
    pub fn script(&self) -> &[Cue] {
        let has_times = || self.scene.text().contains("time");
        self.script.get_or_init(|| has_times().then(|| self.tree().ok()).flatten().map_or_else(Vec::new, script::cues))
    }
}

impl Home {
    fn of(path: &Path, scene: &Scene) -> Self {
        let file = Some(path.into()).filter(|_| !editing::is_bare_level(scene));
        Self { folder: path.parent().map(Path::to_owned).unwrap_or_default(), file }
    }

    fn read(&self, path: &str) -> Option<Vec<u8>> {
        File::read(&self.folder.join(path)).ok().map(|file| file.bytes)
    }
}

fn read_scene(name: &str, bytes: &[u8], mut read: impl FnMut(&str) -> Option<Vec<u8>>) -> Result<Scene> {
    let missing = || io::Error::other("open it together with the scene");
    Scene::from_bytes_with(name, bytes, |path| read(path).ok_or_else(missing)).map_err(|error| error.to_string())
}

impl File {
    /// A scene refuses a larger file, so it is not read.
    const MAX_BYTES: u64 = 64 << 20;

    pub fn read(path: &Path) -> Result<Self> {
        let refuse = |why: &dyn ToString| format!("{}: can't be read: {}", path.display(), why.to_string());
        let about = fs::metadata(path).map_err(|error| refuse(&error))?;
        if !about.is_file() || about.len() > Self::MAX_BYTES {
            return Err(refuse(&format!("it is not a file of at most {} MiB", Self::MAX_BYTES >> 20)));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Ok(Self { name, bytes: fs::read(path).map_err(|error| refuse(&error))?, path: Some(path.into()) })
    }
}
