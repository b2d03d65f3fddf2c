//! Files appear whole or not at all.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use crate::{DROP, Folder};

/// Starts a run, and waits for the first line of its trace.
fn under_way(folder: &Folder, flags: &str) -> Child {
    let mut command = folder.command(&format!("run drop.toml --trace - {flags}"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    child
}

#[test]
fn a_failed_run_leaves_earlier_files_whole() {
    let folder = Folder::new();
    folder.write("keep.gif", "earlier");
    folder.write("bad.toml", DROP.replace("mass = 2", "mass = -2"));
    folder.sinew(1, "run bad.toml -o keep.gif");
    assert!(folder.sinew(1, "run drop.toml -o keep.gif --seconds 9999").err.contains("300 s"));
    assert!(folder.sinew(1, "run drop.toml -o keep.gif --trace no/folder").err.contains("no/folder"));
    assert_eq!(folder.read("keep.gif"), b"earlier");
    assert_eq!(folder.names(), ["bad.toml", "drop.toml", "keep.gif"]);
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_earlier_files_whole() {
    let folder = Folder::new();
    folder.write("keep.png", "earlier");
    let child = under_way(&folder, "-o keep.png --seconds 1000000");
    assert!(
        std::process::Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status().unwrap().success()
    );
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(130));
    assert_eq!(folder.read("keep.png"), b"earlier");
    assert_eq!(folder.names(), ["drop.toml", "keep.png"]);
}

#[test]
fn a_closed_pipe_ends_the_trace_quietly() {
    let folder = Folder::new();
    let mut child = under_way(&folder, "--seconds 1000000");
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn a_closed_pipe_does_not_cost_the_picture() {
    let folder = Folder::new();
    let mut child = under_way(&folder, "--seconds 60 -o last.svg");
    drop(child.stdout.take());
    assert!(child.wait_with_output().unwrap().status.success());
    assert!(folder.read("last.svg").ends_with(b"</svg>\n"));
}

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let folder = Folder::new();
    folder.write("art.svg", r#"<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>"#);
    for call in ["drop.toml --trace ./drop.toml", "art.svg -o art.svg", "drop.toml -o a.png --trace a.png"] {
        folder.sinew(2, &format!("run {call}"));
    }
    assert_eq!(folder.read("drop.toml"), DROP.as_bytes());
}
