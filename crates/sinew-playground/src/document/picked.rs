//! From the files that the user picked or dropped to a scene. A browser gives only their names, without folders.

use std::path::PathBuf;

use super::{Document, Home, Result, read_scene};

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Where it is on the disk, unless it came through a browser.
    pub path: Option<PathBuf>,
}

#[derive(Default)]
pub struct Picked {
    /// The files of a scene that lacked another, and the name of that. It may come with the next pick.
    waiting: Option<(Vec<File>, String)>,
}

impl Picked {
    /// Opens the one among the files that names the others.
    pub fn open(&mut self, mut files: Vec<File>) -> Result<Document> {
        if let Some((earlier, lacking)) = self.waiting.take()
            && files.iter().any(|file| file.answers_to(&lacking))
        {
            files.extend(earlier);
        }
        let main = files.iter().min_by_key(|file| file.rank()).ok_or("No file was chosen.")?;
        let folder = main.path.as_ref().and_then(|path| path.parent());
        let beside = folder.map(|folder| Home { folder: folder.into(), file: None });
        let mut lacking = None;
        let read = |path: &str| {
            let picked = || files.iter().find(|file| file.answers_to(path)).map(|file| file.bytes.clone());
            let found = beside.as_ref().and_then(|home| home.read(path)).or_else(picked);
            if found.is_none() {
                lacking = Some(path.to_owned());
            }
            found
        };
        let opened = read_scene(&main.name, &main.bytes, read).map(|scene| {
            let home = main.path.as_ref().map(|path| Home::of(path, &scene));
            Document::at(scene, true, home)
        });
        self.waiting = lacking.filter(|_| opened.is_err()).map(|name| (files, name));
        opened
    }
}

impl File {
    fn answers_to(&self, path: &str) -> bool {
        path.rsplit('/').next().is_some_and(|name| name.eq_ignore_ascii_case(&self.name))
    }

    /// A file names only those of a higher rank: a scene its maps, and a map its tilesets and images.
    fn rank(&self) -> u8 {
        let has = |key: &str| self.bytes.windows(key.len()).any(|window| window == key.as_bytes());
        match self.name.rsplit('.').next().unwrap_or_default().to_lowercase().as_str() {
            "toml" => 0,
            "json" if has("\"tilewidth\"") => 2 + u8::from(!has("\"orientation\"")) * 4,
            "json" if has("\"jsonVersion\"") => 2,
            "json" if has("\"layerInstances\"") => 3,
            "json" | "jsonc" => 1,
            "tmx" | "tmj" | "ldtk" => 2,
            "ldtkl" => 3,
            "svg" | "svgz" => 4,
            "png" => 5,
            _ => 6,
        }
    }
}
