//! Scene format 1: a table for each kind of thing, and how each enters a world.
//!
//! The doc comments of the tables are the descriptions in the JSON Schema. A key that is left out is not passed to
//! the engine, so its defaults and its checks are the only ones.

mod action;
mod art;
mod body;
mod builder;
mod carve;
mod compound;
mod crawler;
mod joint;
mod level;
mod material;
mod rope;
mod scope;
mod shape;
mod size;
mod soft;
mod solid;
mod texture;
mod timeline;

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;
use sinew::{Aabb, Pose, Thing, World, WorldDef};
use sinew_draw::{Colour, Style};

use self::action::ActionTable;
use self::builder::Builder;
use self::compound::{Items, with_things};
use self::size::Size;
use self::timeline::Timeline;
use crate::Scene;
use crate::cast::Cast;
use crate::document::{Node, Value};
use crate::files::Files;
use crate::level::Object;
use crate::mistake::Mistake;

const FORMAT: u32 = 1;
const DEFAULT_SECONDS: f64 = 10.0;

type Point = [f32; 2];
type Result<T, E = Mistake> = std::result::Result<T, E>;

with_things! {
    /// A scene of the Sinew physics engine. Units are metres, kilograms, seconds and radians, with y up.
    #[schemars(title = "Sinew scene")]
    struct SceneTable {
        /// Where an editor finds this schema. Sinew ignores it.
        #[serde(rename = "$schema")]
        _schema: Option<String>,
        /// The version of the format: 1.
        #[serde(rename = "format")]
        _format: Option<u32>,
        /// What the gallery and the playground call it.
        title: Option<String>,
        /// The length of a run. Default 10.
        seconds: Option<f64>,
        /// Two opposite corners of what pictures show. Left out: where things go.
        view: Option<[Point; 2]>,
        /// The colour behind everything in pictures: "#rrggbb", or a name such as "night".
        #[serde(rename = "background")]
        _background: Option<String>,
        /// The settings of the world.
        #[serde(default)]
        world: WorldTable,
        /// The timeline: what is done to the world, and when.
        #[serde(default)]
        at: Vec<ActionTable>,
        /// Files that the scene holds itself, by the paths that name them: each one's text, or "data:;base64,…".
        #[serde(rename = "files")]
        _files: Option<BTreeMap<String, String>>,
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WorldTable {
    /// The acceleration of free fall. Default [0, -9.81].
    gravity: Option<Point>,
    /// Steps a second. Default 60.
    rate: Option<f32>,
    /// Whether things at rest stop being simulated until they are disturbed. Default true.
    sleep: Option<bool>,
    /// How many of the scene's units of length make a metre. Default 1.
    units_per_metre: Option<f32>,
    /// Impacts slower than this don't bounce. Default 1.
    bounce_threshold: Option<f32>,
    /// Impacts slower than this give no `hit` event. Default 1.
    hit_threshold: Option<f32>,
    /// A thing is at rest while all of it is slower than this. Default 0.05.
    sleep_speed: Option<f32>,
    /// The seconds for which things must be at rest to fall asleep. Default 0.5.
    sleep_time: Option<f32>,
}

/// Where a level lies, and its objects. The copies of a compound share those.
pub(crate) type PlacedObjects = (Pose, Arc<[Object]>);

/// All that a scene's tables come to.
pub(crate) struct Built {
    pub title: Option<String>,
    pub seconds: f64,
    pub view: Option<Aabb>,
    pub style: Style,
    pub world: World,
    pub cast: Cast,
    pub timeline: Timeline,
    pub objects: Vec<PlacedObjects>,
    /// What is allowed, but hardly meant.
    pub doubts: Vec<Mistake>,
}

pub(crate) fn schema() -> String {
    format!("{:#}", schemars::schema_for!(SceneTable).as_value())
}

pub(crate) fn build(root: &Node, files: &mut Files) -> Result<Built> {
    check_format(root)?;
    Size::check_lists(root)?;
    let table = SceneTable::deserialize(root)?;
    let seconds = check_time(table.seconds.unwrap_or(DEFAULT_SECONDS), root.at("seconds"))?;
    let view = table.view.map(|corners| check_view(corners, root.at("view"))).transpose()?;
    let world = World::from_def(table.world.def()).map_err(|error| root.at("world").blame(error))?;

    files.hold(root)?;
    let mut builder = Builder::new(world, files);
    if let Some(background) = colour(root, "background")? {
        builder.style.set_background(background);
    }
    Items::gather(table.things(), root, &mut builder.size)?.add_to(&mut builder)?;
    builder.put_sleepers_to_sleep().map_err(|error| root.blame(error))?;
    let timeline = Timeline::new(table.at, root.list("at"), seconds, &mut builder)?;
    let Builder { world, cast, style, objects, doubts, .. } = builder;
    Ok(Built { title: table.title, seconds, view, style, world, cast, timeline, objects, doubts })
}

/// Adds a scene's things to a world that exists, in which they may name `names`.
pub(crate) fn add(root: &Node, names: &[(String, Thing)], world: &mut World, files: &mut Files) -> Result<Vec<Thing>> {
    let table = SceneTable::deserialize(root)?;
    let mut builder = Builder::new(std::mem::take(world), files);
    let outcome = (names.iter().try_for_each(|(name, thing)| builder.cast.claim(name, *thing, root)))
        .and_then(|()| Items::gather(table.things(), root, &mut builder.size)?.add_to(&mut builder));
    *world = builder.world;
    outcome.map(|()| builder.cast.members().map(|member| member.thing).collect())
}

/// Comes before all else, because a later format will have keys that this one takes for mistakes.
fn check_format(root: &Node) -> Result<()> {
    // A sound map is read as one, and never comes here.
    if ["tilewidth", "jsonVersion", "layerInstances"].iter().any(|key| root.get(key).is_some()) {
        let mistake = Mistake::unplaced("this is a Tiled map or an LDtk project, but not well-formed JSON");
        return Err(mistake.help("it may have no comments, trailing commas or NaN"));
    }
    match root.get("format").map(|node| (node, &node.value)) {
        Some((node, &Value::Number(format))) if format != f64::from(FORMAT) => {
            let help = (format > f64::from(FORMAT)).then_some("this scene needs a later release of Sinew");
            Err(node.must_be(FORMAT.to_string()).or_help(help))
        }
        _ => Ok(()),
    }
}

fn check_time(seconds: f64, node: &Node) -> Result<f64> {
    let fits = (0.0..=Scene::MAX_SECONDS).contains(&seconds);
    if fits { Ok(seconds) } else { Err(node.must_be(format!("from 0 to {}", Scene::MAX_SECONDS))) }
}

fn check_view(corners: [Point; 2], node: &Node) -> Result<Aabb> {
    let view = Aabb::around(corners);
    let has_area = view.size().is_finite() && view.size().x > 0.0 && view.size().y > 0.0;
    if has_area { Ok(view) } else { Err(node.must_be("two opposite corners of a rectangle")) }
}

fn colour(table: &Node, key: &str) -> Result<Option<Colour>> {
    let colour = table.get(key).and_then(Node::text).map(str::parse).transpose();
    colour.map_err(|error: sinew_draw::Error| table.at(key).mistake(error.to_string()))
}

/// The first step that starts at or after a time.
pub(crate) fn first_step_from(seconds: f64, rate: f32) -> u64 {
    /// In steps. It forgives the rounding in a time that a script computed, such as 3 × 0.1.
    const SLACK: f64 = 1e-6;
    (seconds * f64::from(rate) - SLACK).ceil() as u64
}

impl WorldTable {
    fn def(&self) -> WorldDef {
        WorldDef::new()
            .given(self.gravity, WorldDef::gravity)
            .given(self.rate, WorldDef::rate)
            .given(self.sleep, WorldDef::sleep)
            .given(self.units_per_metre, WorldDef::units_per_metre)
            .given(self.bounce_threshold, WorldDef::bounce_threshold)
            .given(self.hit_threshold, WorldDef::hit_threshold)
            .given(self.sleep_speed, WorldDef::sleep_speed)
            .given(self.sleep_time, WorldDef::sleep_time)
    }
}

/// A world of the same units, in which the engine can check values.
fn empty_like(world: &World) -> World {
    World::from_def(WorldDef::new().units_per_metre(world.units_per_metre())).unwrap_or_default()
}

/// Lets a builder take an optional key.
trait Given: Sized {
    fn given<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<T> Given for T {}
