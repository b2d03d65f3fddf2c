//! The command, as a user calls it.

mod calls;
mod outputs;
mod pictures;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

const DROP: &str = r##"title = "Drop"
seconds = 1

[[body]]
kind = "static"
colour = "#0000ff"
shapes = [{ box = [400, 1], at = [0, -0.5] }]

[[body]]
name = "ball"
colour = "#ff0000"
position = [0, 3]
mass = 2
shapes = [{ circle = 0.5 }]

[[at]]
time = 0.5
target = "ball"
impulse = [2, 0]
"##;

/// An empty folder for one test, with `drop.toml` in it.
struct Folder(tempfile::TempDir);

struct Outcome {
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("drop.toml", DROP);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sinew"));
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        command
    }

    /// Runs the command, and checks its exit status.
    #[track_caller]
    fn sinew(&self, status: i32, arguments: &str) -> Outcome {
        let output = self.command(arguments).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "sinew {arguments}\n{err}");
        Outcome { out, err }
    }

    #[track_caller]
    fn trace(&self, arguments: &str) -> Vec<Value> {
        let out = self.sinew(0, &format!("run {arguments} --trace -")).out;
        out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
