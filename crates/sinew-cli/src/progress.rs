//! A progress bar that appears once the work has proved slow.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A bar that is gone sooner is only a flicker.
const PATIENCE: Duration = Duration::from_millis(500);

/// It is drawn on standard error if that is a terminal, and is wiped when it is dropped.
pub struct Progress {
    bar: ProgressBar,
    appears: Option<Instant>,
}

impl Progress {
    pub fn new(label: &'static str, steps: u64, hidden: bool) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} step {pos} of {len}, {eta} left");
        let bar = ProgressBar::with_draw_target(Some(steps), ProgressDrawTarget::hidden())
            .with_style(style.expect("the template is valid"))
            .with_message(label)
            .with_finish(ProgressFinish::AndClear);
        Self { bar, appears: (!hidden).then(|| Instant::now() + PATIENCE) }
    }

    pub fn reach(&mut self, step: u64) {
        if self.appears.take_if(|appears| *appears <= Instant::now()).is_some() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_position(step);
    }
}
