//! Files that appear whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::Failure;

/// A file that is written under a temporary name beside its place, and renamed when it is
/// [committed](Self::commit). Dropped before that, it leaves nothing behind and an earlier file as it was.
pub struct Output {
    /// As the user gave it, for messages.
    name: PathBuf,
    file: BufWriter<File>,
    /// Declared after `file`, because Windows removes no open file.
    draft: Option<Draft>,
}

struct Draft {
    path: PathBuf,
    destination: PathBuf,
}

impl Drop for Draft {
    fn drop(&mut self) {
        // After a commit there is nothing to remove.
        let _ = fs::remove_file(&self.path);
    }
}

impl Output {
    pub fn create(name: &Path) -> Result<Self, Failure> {
        let (file, draft) = open(name).map_err(|error| cannot_write(name, &error))?;
        Ok(Self { name: name.into(), file: BufWriter::new(file), draft })
    }

    pub fn name(&self) -> &Path {
        &self.name
    }

    /// Makes sure that all has reached the disk, so that the commit has little left to fail at.
    pub fn finish(&mut self) -> Result<(), Failure> {
        let flushed = self.file.flush();
        let synced = flushed.and_then(|()| if self.draft.is_some() { self.file.get_ref().sync_all() } else { Ok(()) });
        synced.map_err(|error| cannot_write(&self.name, &error))
    }

    /// Puts a [finished](Self::finish) file in its place.
    pub fn commit(self) -> Result<(), Failure> {
        let Self { name, file, draft } = self;
        drop(file);
        let Some(draft) = draft else { return Ok(()) };
        fs::rename(&draft.path, &draft.destination).map_err(|error| cannot_write(&name, &error))
    }
}

fn open(name: &Path) -> io::Result<(File, Option<Draft>)> {
    let earlier = fs::metadata(name).ok();
    if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
        // A pipe or a device must not be replaced, and a folder gives its error here.
        return Ok((OpenOptions::new().write(true).open(name)?, None));
    }
    if earlier.as_ref().is_some_and(|earlier| earlier.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let destination = resolved(name);
    let (file, path) = create_beside(&destination)?;
    let draft = Draft { path, destination };
    if let Some(earlier) = earlier {
        file.set_permissions(earlier.permissions())?;
    }
    Ok((file, Some(draft)))
}

fn create_beside(destination: &Path) -> io::Result<(File, PathBuf)> {
    let mut attempt = 0;
    loop {
        let path = destination.with_file_name(format!(".sinew-{}-{attempt}.tmp", std::process::id()));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => attempt += 1,
            created => return Ok((created?, path)),
        }
    }
}

/// The path with its links followed, so that a link stays one and two names of a file compare equal.
pub fn resolved(path: &Path) -> PathBuf {
    let to_be_made = || {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(to_be_made).unwrap_or_else(|| path.into())
}

pub fn cannot_write(name: &Path, cause: &dyn std::error::Error) -> Failure {
    Failure::Input(format!("can't write {}: {cause}", name.display()))
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Seek for Output {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
