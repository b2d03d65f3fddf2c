//! A desktop as the host.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{env, fs, io};

use eframe::egui::Context;

use super::dialog::{Answer, Dialog};
use super::watch::{self, Watch};
use super::{Host, News};
use crate::document::{Document, File, Result};

#[derive(Default)]
pub struct Desktop {
    /// With the document that it is to save, unless it is to open files.
    dialog: Option<(Dialog, Option<Rc<Document>>)>,
    watch: Watch,
    news: Vec<News>,
}

impl Desktop {
    fn write(&mut self, document: &Document, path: &Path) {
        self.news.push(News::Saved(write(document, path)));
        // It is not to be loaded again for having been saved.
        self.watch = Watch::default();
    }
}

impl Host for Desktop {
    fn is_web(&self) -> bool {
        false
    }

    fn recall(&self, key: &str) -> Option<String> {
        fs::read_to_string(state_folder()?.join(key)).ok()
    }

    fn remember(&mut self, key: &str, value: &str) -> bool {
        state_folder().is_some_and(|folder| fs::create_dir_all(&folder).and(replace(&folder.join(key), value)).is_ok())
    }

    fn choose_files(&mut self, open: &Document) {
        self.dialog = Some((Dialog::to_open(&open.home().unwrap_or_default().folder), None));
    }

    fn save(&mut self, document: Rc<Document>, ask: bool) {
        let home = document.home().unwrap_or_default();
        match home.file.filter(|file| !ask && file.extension().is_some_and(|extension| extension == "toml")) {
            Some(file) => self.write(&document, &file),
            None => self.dialog = Some((Dialog::to_save(&home.folder, document.file_name()), Some(document))),
        }
    }

    fn poll(&mut self, context: &Context, open: &Document) -> Vec<News> {
        let mut paths: Vec<PathBuf> =
            context.input(|input| input.raw.dropped_files.iter().map(|file| file.path().into()).collect());
        if let Some((mut dialog, saving)) = self.dialog.take() {
            match (dialog.show(context), saving) {
                (Answer::Pending, saving) => self.dialog = Some((dialog, saving)),
                (Answer::Chosen(chosen), Some(document)) => self.write(&document, &chosen[0]),
                (Answer::Chosen(chosen), None) => paths = chosen,
                (Answer::Cancelled, _) => {}
            }
        }
        if !paths.is_empty() {
            self.news.push(News::Files(paths.iter().map(|path| File::read(path)).collect()));
        }
        if open.home().is_some() {
            context.request_repaint_after(watch::INTERVAL);
            self.news.extend(
                self.watch.poll(context.input(|input| input.time), open).map(|read| News::Changed(read.map(Rc::new))),
            );
        }
        std::mem::take(&mut self.news)
    }
}

/// The file holds those of its levels and images that it would not find from its folder.
fn write(document: &Document, path: &Path) -> Result<String> {
    let is_missing = |name: &str, bytes: &[u8]| {
        !File::read(&path.with_file_name("").join(name)).is_ok_and(|beside| beside.bytes == bytes)
    };
    replace(path, &document.text_holding(is_missing)?).map_err(|error| format!("{}: {error}", path.display()))?;
    document.move_home(path);
    Ok(format!("Saved {}.", path.display()))
}

/// A write that fails halfway leaves the old file as it was.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other("it is not a file that may be written"));
    }
    let draft = path.with_added_extension(format!("{}.part", std::process::id()));
    fs::write(&draft, text)
        .and_then(|()| old.map_or(Ok(()), |old| fs::set_permissions(&draft, old.permissions())))
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| _ = fs::remove_file(&draft))
}

fn state_folder() -> Option<PathBuf> {
    let given = ["XDG_STATE_HOME", "LOCALAPPDATA"].into_iter().filter_map(env::var_os).find(|path| !path.is_empty());
    Some(given.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".local/state")))?.join("sinew"))
}

#[cfg(test)]
mod tests {
    use sinew_scene::Scene;

    use super::*;

    #[test]
    fn a_saved_scene_holds_its_level_only_where_that_is_not_beside_it() {
        let (here, there) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg"><rect width="100" height="50"/></svg>"#;
        fs::write(here.path().join("slab.svg"), svg).unwrap();
        let document = Document::new(Scene::open(here.path().join("slab.svg")).unwrap());
        for (folder, holds) in [(&here, false), (&there, true)] {
            let path = folder.path().join(document.file_name());
            write(&document, &path).unwrap();
            let saved = Scene::open(&path).unwrap();
            assert_eq!((saved.text().contains("<svg"), saved.seconds()), (holds, 10.0));
            assert_eq!(saved.start().world().hash(), document.scene().start().world().hash());
            assert_eq!(document.home().unwrap().file, Some(path));
        }
        assert!(write(&document, &here.path().join("no/such/folder.toml")).is_err());
        assert_eq!(fs::read_dir(here.path()).unwrap().count(), 2);
    }
}
