//! A run as bytes: a mark, a version, the scene's fingerprint, and then the world's own bytes.
//!
//! Nothing more is needed, since the names and the timeline are the scene's, and the world counts its steps.

use crate::mistake::Mistake;
use crate::{Diagnostic, Run, Scene};

const MARK: &[u8; 8] = b"SINEWRUN";
const VERSION: u32 = 1;

impl Run {
    /// Its whole state, in a format that every later release will open.
    ///
    /// ```
    /// let scene: sinew_scene::Scene = "body = [{ shapes = [{ circle = 0.5 }] }]".parse()?;
    /// let mut run = scene.start();
    /// run.step();
    /// let resumed = scene.resume("the saved game", &run.to_bytes())?;
    /// assert_eq!((resumed.steps(), resumed.world().hash()), (1, run.world().hash()));
    /// # Ok::<(), sinew_scene::Diagnostic>(())
    /// ```
    pub fn to_bytes(&self) -> Vec<u8> {
        [&MARK[..], &VERSION.to_le_bytes(), &self.scene().0.fingerprint.to_le_bytes(), &self.world.to_bytes()].concat()
    }
}

impl Scene {
    /// Goes on from the state that [`Run::to_bytes`] gave. `name` is for messages.
    ///
    /// # Errors
    /// If the bytes are damaged, cut short, of a later release or from another scene. It stays the same scene when
    /// only its layout, title, length, view or colours change.
    pub fn resume(&self, name: &str, bytes: &[u8]) -> Result<Run, Diagnostic> {
        let refuse = |mistake| Diagnostic::of_file(name, mistake);
        let (fingerprint, world) = split(bytes).map_err(refuse)?;
        let mut run = self.start();
        run.world.restore_bytes(world).map_err(|error| refuse(Mistake::unplaced(error.to_string())))?;
        let scene = &*self.0;
        if fingerprint != scene.fingerprint && !scene.sources.could_give(fingerprint, &scene.root, scene.text.len()) {
            let mistake = Mistake::unplaced(format!("this state is from another scene than {}", scene.name));
            return Err(refuse(
                mistake.help("a scene that has been edited since, or whose levels have, counts as another"),
            ));
        }
        Ok(run)
    }
}

/// The fingerprint, and the world's bytes.
fn split(bytes: &[u8]) -> Result<(u64, &[u8]), Mistake> {
    let cut_short = || Mistake::unplaced("the saved state is cut short");
    let (mark, rest) = bytes.split_first_chunk().ok_or_else(cut_short)?;
    if mark != MARK {
        return Err(Mistake::unplaced("this is not the saved state of a run"));
    }
    let (&version, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
    let (&fingerprint, world) = rest.split_first_chunk().ok_or_else(cut_short)?;
    match u32::from_le_bytes(version) {
        VERSION => Ok((u64::from_le_bytes(fingerprint), world)),
        later => {
            Err(Mistake::unplaced(format!("the saved state is of version {later}, and this release reads {VERSION}")))
        }
    }
}
