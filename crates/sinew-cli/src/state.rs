//! The files of `--save` and `--resume`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use sinew_scene::{Run, Scene};

use crate::Failure;
use crate::output::{Output, cannot_write};

/// More than the largest scene's state. A pipe or a device may have no end.
const MAX_BYTES: u64 = 1 << 30;

pub fn save(run: &Run, mut file: Output) -> Result<Output, Failure> {
    file.write_all(&run.to_bytes()).map_err(|error| cannot_write(file.name(), &error)).map(|()| file)
}

/// `end` is the simulated time at which the run is to end.
pub fn resume(scene: &Scene, path: &Path, end: f64) -> Result<Run, Failure> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| Failure::Input(format!("{name}: can't be read: {error}")))?;
    let run = scene.resume(&name, &bytes)?;
    if run.steps() > scene.start().steps_until(end) {
        let late = format!("{name}: it was saved at {:.3} s, but the run ends at {end} s; raise --seconds", run.time());
        return Err(Failure::Input(late));
    }
    Ok(run)
}
