//! Ctrl-C as a request to stop, so that unfinished files can be removed first.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::Failure;

pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// From now on the first signal is only noted. A second one ends the process at once.
    pub fn catch() -> Self {
        let noted = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            // Where this fails the signal keeps its default, which costs no more than a stray temporary file.
            let _ = flag::register_conditional_default(signal, noted.clone());
            let _ = flag::register(signal, noted.clone());
        }
        Self(noted)
    }

    pub fn check(&self) -> Result<(), Failure> {
        if self.0.load(Ordering::Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
    }
}
