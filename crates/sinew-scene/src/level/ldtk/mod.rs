//! Projects and levels from the LDtk editor.

mod layer;
mod model;

use kurbo::{Affine, Point, Rect};
use serde::de::DeserializeOwned;

use super::error::{LevelError, Result};
use super::file::{self, Content, ReadFile};
use super::options::check_names;
use super::sketch::Sketch;
use super::{LevelOptions, limit};
use layer::Painter;
use model::{Layer, Level, Project, World};

/// A level, with the part of its world that it covers.
struct Placed {
    level: Level,
    frame: Rect,
}

pub(super) fn read_project(text: &str, options: &LevelOptions, read: ReadFile) -> Result<Sketch> {
    draw(parse(text, "project")?, options, read)
}

/// A level's own file, without its project.
pub(super) fn read_level(text: &str, options: &LevelOptions, read: ReadFile) -> Result<Sketch> {
    draw(Project { levels: vec![parse(text, "level")?], ..Project::default() }, options, read)
}

fn parse<T: DeserializeOwned>(text: &str, what: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| LevelError::new(format_args!("it is not an LDtk {what}: {error}")))
}

fn draw(project: Project, options: &LevelOptions, read: ReadFile) -> Result<Sketch> {
    let Project { defs, world_layout, levels, mut worlds } = project;
    worlds.push(World { identifier: String::new(), world_layout, levels });
    let levels = chosen(worlds, options)?;
    let mut painter = Painter::new(&defs, options);
    warn_of_overlap(&levels, &mut painter.sketch);
    let mut bytes_read = 0;
    for Placed { level, frame } in levels {
        let within = |error: LevelError| error.within(format_args!("level {:?}", level.identifier));
        let layers = match (level.layer_instances, &level.external_rel_path) {
            (Some(layers), _) => layers,
            (None, Some(path)) => {
                let path = file::beside("", path);
                external(&path, read, &mut bytes_read).map_err(|error| within(error.within(path)))?
            }
            (None, None) => return Err(within(LevelError::new("it has no `layerInstances`, and names no file"))),
        };
        painter.sketch.add_page(frame, Affine::IDENTITY);
        for layer in &layers {
            let drawn = painter.layer(layer, frame.origin());
            drawn.map_err(|error| within(error.within(format_args!("layer {:?}", layer.identifier))))?;
        }
    }
    painter.finish()
}

/// The levels that are asked for, each at its place.
fn chosen(worlds: Vec<World>, options: &LevelOptions) -> Result<Vec<Placed>> {
    let levels = || worlds.iter().flat_map(|world| &world.levels);
    limit::LEVELS.check(levels().count())?;
    let names = worlds.iter().map(|world| &*world.identifier).chain(levels().map(|level| &*level.identifier));
    check_names("levels", "level", &options.levels, &names.filter(|name| !name.is_empty()).collect::<Vec<_>>())?;

    let is_named = |name: &String| options.levels.is_empty() || options.levels.contains(name);
    let mut chosen = Vec::new();
    for World { identifier, world_layout, levels } in worlds {
        let (layout, whole_world) = (world_layout.as_deref(), is_named(&identifier));
        let mut next = Point::ZERO;
        for level in levels {
            // In a linear layout every level is written as at (-1, -1). They follow one another.
            let is_given = |&at: &(f64, f64)| at != (-1.0, -1.0) || matches!(layout, Some("Free" | "GridVania"));
            let corner = level.world_x.zip(level.world_y).filter(is_given).map_or(next, Point::from);
            let frame = Rect::from_origin_size(corner, (level.px_wid, level.px_hei));
            next = if layout == Some("LinearVertical") { (frame.x0, frame.y1) } else { (frame.x1, frame.y0) }.into();
            if whole_world || is_named(&level.identifier) {
                chosen.push(Placed { level, frame });
            }
        }
    }
    Ok(chosen)
}

/// Worlds share one plane here, and so do the storeys of a world.
fn warn_of_overlap(levels: &[Placed], sketch: &mut Sketch) {
    let overlap = |a: Rect, b: Rect| a.x0 < b.x1 && b.x0 < a.x1 && a.y0 < b.y1 && b.y0 < a.y1;
    let mut pairs = levels.iter().enumerate().flat_map(|(index, b)| levels[..index].iter().map(move |a| (a, b)));
    if let Some((a, b)) = pairs.find(|(a, b)| overlap(a.frame, b.frame)) {
        let (a, b) = (&a.level.identifier, &b.level.identifier);
        sketch.warn(&format!("its levels \"{a:.40}\" and \"{b:.40}\" overlap; choose a world or levels with `levels`"));
    }
}

fn external(path: &str, read: ReadFile, bytes_read: &mut usize) -> Result<Vec<Layer>> {
    let bytes = read(path).map_err(LevelError::new)?;
    let not_a_level = || LevelError::new("it is not an LDtk level");
    let Content::Json(text) = file::content(&bytes)? else { return Err(not_a_level()) };
    *bytes_read += text.len();
    limit::LEVEL_BYTES.check(*bytes_read)?;
    parse::<Level>(&text, "level")?.layer_instances.ok_or_else(not_a_level)
}
