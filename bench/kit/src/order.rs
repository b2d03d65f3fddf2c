//! What the harness asks of an engine's program.

use std::fmt;
use std::num::NonZero;
use std::str::FromStr;

use crate::{Scene, Settings};

/// One run. Written as the scene's name and then words, such as `tumbler steps=100 threads=2 avx2`.
#[derive(Clone, Copy)]
pub struct Order {
    pub scene: &'static Scene,
    pub steps: usize,
    pub threads: usize,
    /// Whether Sinew is held to AVX2.
    pub avx2: bool,
    /// Whether to count only the time in which the calling thread ran.
    pub cpu_time: bool,
    /// Whether to collect the time of each phase.
    pub phases: bool,
    /// Whether Sinew's phases are to be an estimate for many cores instead.
    pub cores: bool,
    /// Whether to stop as soon as the scene's job can no longer be done.
    pub give_up: bool,
    pub settings: Settings,
}

impl Order {
    /// The whole scene, on one thread.
    pub fn new(scene: &'static Scene) -> Self {
        let (steps, settings) = (scene.steps, Settings::DEFAULT);
        Self {
            scene,
            steps,
            threads: 1,
            avx2: false,
            cpu_time: false,
            phases: false,
            cores: false,
            give_up: false,
            settings,
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} steps={} threads={} {}", self.scene.name, self.steps, self.threads, self.settings)?;
        [
            ("avx2", self.avx2),
            ("cpu-time", self.cpu_time),
            ("phases", self.phases),
            ("cores", self.cores),
            ("give-up", self.give_up),
        ]
        .into_iter()
        .filter(|&(_, on)| on)
        .try_for_each(|(word, _)| write!(out, " {word}"))
    }
}

impl FromStr for Order {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut words = text.split_whitespace();
        let mut order = Self::new(Scene::named(words.next().unwrap_or_default())?);
        for word in words {
            match key_and_count(word) {
                ("steps", Some(count)) => order.steps = count as usize,
                ("threads", Some(count)) => order.threads = count as usize,
                ("avx2", None) => order.avx2 = true,
                ("cpu-time", None) => order.cpu_time = true,
                ("phases", None) => order.phases = true,
                ("cores", None) => order.cores = true,
                ("give-up", None) => order.give_up = true,
                _ => order.settings.apply(word)?,
            }
        }
        Ok(order)
    }
}

/// Splits a word such as `steps=3`. Any other word, `steps=0` too, is left whole.
pub(crate) fn key_and_count(word: &str) -> (&str, Option<u32>) {
    let split = word.split_once('=').and_then(|(key, count)| Some((key, count.parse::<NonZero<u32>>().ok()?)));
    split.map_or((word, None), |(key, count)| (key, Some(count.get())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_order_survives_as_text_and_a_bad_word_is_named() {
        let text = "rope_peg steps=7 threads=2 substeps=96 native lean contact_hertz=60 avx2 phases";
        assert_eq!(text.parse::<Order>().unwrap().to_string(), text);
        for (text, culprit) in [("rope", "`rope`"), ("rain steps=0", "`steps=0`"), ("rain avx2=no", "`avx2=no`")] {
            assert!(text.parse::<Order>().err().unwrap().contains(culprit));
        }
    }
}
