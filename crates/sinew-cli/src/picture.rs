//! Where the picture goes.

use std::io::Write;
use std::path::{Path, PathBuf};

use sinew::Aabb;
use sinew_draw::{Camera, Gif, Picture};
use sinew_scene::Run;

use crate::Failure;
use crate::framing::Survey;
use crate::interrupt::Interrupt;
use crate::output::{Output, cannot_write};
use crate::progress::Progress;

/// Smooth enough, at half the size of a frame for each step.
const FRAMES_PER_SECOND: f64 = 30.0;
const FILM_SIZE: Size = Size::LongerSide(800);
const STILL_SIZE: Size = Size::LongerSide(1200);
/// In pixels. The shorter side of a fitted picture must come to one at least.
const LEAST_SIDE: u32 = 16;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Gif,
    Png,
    Svg,
}

/// The file that was asked for.
#[derive(Clone)]
pub struct Target {
    path: PathBuf,
    format: Format,
}

impl Target {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let format = match text.rsplit_once('.').map(|(_, end)| end.to_ascii_lowercase()).as_deref() {
            Some("gif") => Format::Gif,
            Some("png") => Format::Png,
            Some("svg") => Format::Svg,
            _ => return Err("its name must end in .gif, .png or .svg"),
        };
        Ok(Self { path: text.into(), format })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

#[derive(Clone, Copy)]
pub enum Size {
    LongerSide(u32),
    Exactly([u32; 2]),
}

impl Size {
    pub fn parse(text: &str) -> Result<Self, String> {
        let side = |text: &str| {
            let side = text.parse().ok().filter(|side| (LEAST_SIDE..=Picture::MAX_SIDE).contains(side));
            side.ok_or_else(|| format!("a side must be a whole number from {LEAST_SIDE} to {}", Picture::MAX_SIDE))
        };
        match text.split_once(['x', 'X', '×']) {
            Some((width, height)) => Ok(Self::Exactly([side(width)?, side(height)?])),
            None => side(text).map(Self::LongerSide),
        }
    }

    fn framing(self, region: Aabb) -> Camera {
        match self {
            Self::LongerSide(side) => Camera::fitted(region, side),
            Self::Exactly(size) => Camera::framing(region, size),
        }
    }

    /// Without a margin.
    fn showing(self, view: Aabb) -> Camera {
        let size = view.size();
        let share = |side: f32, length: u32| (side / size.x.max(size.y) * length as f32).round().max(1.0) as u32;
        match self {
            Self::LongerSide(side) => Camera::showing(view, [share(size.x, side), share(size.y, side)]),
            Self::Exactly(size) => Camera::showing(view, size),
        }
    }
}

pub enum PictureOutput {
    Film(Box<Film>),
    Still(Still),
}

impl PictureOutput {
    /// For a run that is about to make so many steps.
    pub fn create(
        target: &Target,
        size: Option<Size>,
        run: &Run,
        steps: u64,
        interrupt: &Interrupt,
    ) -> Result<Self, Failure> {
        let file = Output::create(&target.path)?;
        Ok(match target.format {
            Format::Gif => Self::Film(Box::new(Film::new(file, size.unwrap_or(FILM_SIZE), run, steps, interrupt)?)),
            format => {
                Self::Still(Still { file, format, size: size.unwrap_or(STILL_SIZE), survey: Survey::new(run.world()) })
            }
        })
    }

    pub fn observe(&mut self, run: &Run) -> Result<(), Failure> {
        match self {
            Self::Film(film) => film.observe(run),
            Self::Still(_) => Ok(()),
        }
    }

    pub fn into_file(self, run: &Run) -> Result<Output, Failure> {
        match self {
            Self::Film(film) => film.gif.finish().map_err(|error| cannot_write(&film.name, &error)),
            Self::Still(still) => still.into_file(run),
        }
    }
}

pub struct Film {
    name: PathBuf,
    gif: Gif<Output>,
    camera: Camera,
    first_step: u64,
    /// Steps in a frame.
    stride: u64,
    frame_seconds: f64,
}

impl Film {
    fn new(file: Output, size: Size, run: &Run, steps: u64, interrupt: &Interrupt) -> Result<Self, Failure> {
        let rate = f64::from(run.world().rate());
        Gif::check_length(steps as f64 / rate)
            .map_err(|error| Failure::Input(format!("{error}; end the run sooner with --seconds")))?;
        let stride = (rate / FRAMES_PER_SECOND).round().max(1.0) as u64;
        let camera = match run.scene().view() {
            Some(view) => size.showing(view),
            None => size.framing(rehearse(run.clone(), steps, stride, interrupt)?),
        };
        let (name, first_step, frame_seconds) = (file.name().into(), run.steps(), stride as f64 / rate);
        Ok(Self { name, gif: Gif::new(file), camera, first_step, stride, frame_seconds })
    }

    fn observe(&mut self, run: &Run) -> Result<(), Failure> {
        if !(run.steps() - self.first_step).is_multiple_of(self.stride) {
            return Ok(());
        }
        let picture = Picture::new(run.world(), self.camera, run.scene().style());
        self.gif.add(&picture, self.frame_seconds).map_err(|error| cannot_write(&self.name, &error))
    }
}

/// Finds where things will go. The first frame needs the camera, and a run always goes the same way.
fn rehearse(mut run: Run, steps: u64, stride: u64, interrupt: &Interrupt) -> Result<Aabb, Failure> {
    let (mut survey, mut progress) = (Survey::new(run.world()), Progress::new("framing", steps, false));
    for step in 0..=steps {
        interrupt.check()?;
        if step.is_multiple_of(stride) {
            survey.observe(run.world());
        }
        run.step();
        progress.reach(step);
    }
    Ok(survey.region())
}

pub struct Still {
    file: Output,
    format: Format,
    size: Size,
    survey: Survey,
}

impl Still {
    fn into_file(self, run: &Run) -> Result<Output, Failure> {
        let Self { mut file, format, size, mut survey } = self;
        survey.observe(run.world());
        let camera = run.scene().view().map_or_else(|| size.framing(survey.region()), |view| size.showing(view));
        let picture = Picture::new(run.world(), camera, run.scene().style());
        let bytes = if format == Format::Svg { Ok(picture.to_svg().into_bytes()) } else { picture.to_png() };
        let written = bytes.and_then(|bytes| Ok(file.write_all(&bytes)?));
        written.map_err(|error| cannot_write(file.name(), &error)).map(|()| file)
    }
}
