//! Where the trace goes.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use sinew_scene::{Run, Trace};

use crate::Failure;
use crate::output::{Output, cannot_write};

pub struct TraceOutput {
    trace: Trace,
    every: u64,
    /// `None` for standard output.
    file: Option<Output>,
    begun: bool,
    /// Whether the reader has gone, as `head` does when it has seen enough.
    closed: bool,
}

impl TraceOutput {
    pub fn create(path: &Path, every: u64) -> Result<Self, Failure> {
        let file = if path == "-" { None } else { Some(Output::create(path)?) };
        Ok(Self { trace: Trace::new(), every, file, begun: false, closed: false })
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    pub fn is_on_screen(&self) -> bool {
        self.file.is_none() && io::stdout().is_terminal()
    }

    /// Writes the first line, or takes note of the step that was just made and writes a line if one is due.
    pub fn observe(&mut self, run: &Run) -> Result<(), Failure> {
        if self.closed {
            return Ok(());
        }
        if !std::mem::replace(&mut self.begun, true) {
            return self.write(run);
        }
        self.trace.record(run);
        if run.steps().is_multiple_of(self.every) { self.write(run) } else { Ok(()) }
    }

    fn write(&mut self, run: &Run) -> Result<(), Failure> {
        let line = self.trace.line(run) + "\n";
        let (written, name) = match &mut self.file {
            Some(file) => (file.write_all(line.as_bytes()).and_then(|()| file.flush()), file.name()),
            None => (io::stdout().write_all(line.as_bytes()), Path::new("to standard output")),
        };
        match written {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.closed = true,
            written => written.map_err(|error| cannot_write(name, &error))?,
        }
        Ok(())
    }

    pub fn into_file(self) -> Option<Output> {
        self.file.filter(|_| !self.closed)
    }
}
