//! A run as lines of JSON.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use sinew::{Body, ColliderId, Event, RopePiece, Thing, Vec2, World, polygon};

use crate::Run;
use crate::cast::Member;

/// Describes a [`Run`] in lines of JSON: the step, the state's hash, every named thing, and the events since the line
/// before.
///
/// ```
/// use sinew_scene::{Scene, Trace};
///
/// let scene: Scene = r#"body = [{ name = "ball", shapes = [{ circle = 0.5 }] }]"#.parse()?;
/// let (mut run, mut trace) = (scene.start(), Trace::new());
/// for _ in 0..30 {
///     run.step();
///     trace.record(&run);
/// }
/// assert!(trace.line(&run).starts_with(r#"{"step":30,"time":0.5,"#));
/// # Ok::<(), sinew_scene::Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Trace {
    events: Vec<Event>,
    /// The number of each collider in its body as the scene starts, from 1. A body is listed when an event first needs it.
    numbers: BTreeMap<ColliderId, usize>,
}

impl Trace {
    /// A trace that has seen no events.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps the events of the step that was just made, for the next line. Call it once after each step.
    pub fn record(&mut self, run: &Run) {
        self.events.extend(run.world().events());
    }

    /// The run as it is now, with the events that were kept. The line has no line end.
    pub fn line(&mut self, run: &Run) -> String {
        let line = Line {
            step: run.steps(),
            time: (run.time() * 1e6).round() / 1e6,
            hash: format!("{:016x}", run.world().hash()),
            things: Things(run),
            events: self.events.drain(..).filter_map(|event| EventEntry::new(event, run, &mut self.numbers)).collect(),
        };
        serde_json::to_string(&line).expect("every key is text")
    }
}

type Point = [f32; 2];

fn point(vector: Vec2) -> Point {
    [vector.x, vector.y]
}

#[derive(Serialize)]
struct Line<'a> {
    step: u64,
    time: f64,
    hash: String,
    things: Things<'a>,
    events: Vec<EventEntry>,
}

struct Things<'a>(&'a Run);

impl Serialize for Things<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let named = self.0.cast().named();
        serializer.collect_map(named.filter_map(|(name, member)| Some((name, State::new(member, self.0)?))))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum State {
    Body {
        position: Point,
        angle: f32,
        velocity: Point,
        spin: f32,
        mass: f32,
        asleep: bool,
    },
    Joint {
        coordinate: f32,
        force: Point,
        torque: f32,
    },
    Rope {
        pieces: Vec<Vec<[f32; 4]>>,
        tension: [f32; 2],
    },
    Soft {
        outlines: Vec<Vec<Point>>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        holes: Vec<Vec<Point>>,
        centre: Point,
        mass: f32,
    },
    Crawler {
        position: Point,
        angle: f32,
        attached: bool,
    },
    Level {
        area: f32,
    },
}

/// The area of a level's polygons.
fn solid_area(level: Body) -> f32 {
    let polygons = level.colliders().map(|collider| collider.shape()).filter(|shape| shape.is_solid());
    let signed = |(index, ring)| f64::from(polygon::area(ring).abs()) * if index == 0 { 1.0 } else { -1.0 };
    polygons.flat_map(|shape| shape.contours().enumerate()).map(signed).fold(0.0, |sum, area| sum + area) as f32
}

impl State {
    /// `None` once the thing is gone.
    fn new(member: &Member, run: &Run) -> Option<Self> {
        let world = run.world();
        match (member.thing, member.area) {
            (Thing::Body(id), Some(_)) if run.cast().is_reshaped(member.thing) => {
                world.body(id).map(|body| Self::Level { area: solid_area(body) })
            }
            (Thing::Body(id), Some(area)) => world.body(id).map(|_| Self::Level { area }),
            (Thing::Body(id), None) => world.body(id).map(|body| Self::Body {
                position: point(body.position()),
                angle: body.angle(),
                velocity: point(body.velocity()),
                spin: body.spin(),
                mass: body.mass(),
                asleep: body.is_asleep(),
            }),
            (Thing::Joint(id), _) => world.joint(id).map(|joint| Self::Joint {
                coordinate: joint.coordinate(),
                force: point(joint.force()),
                torque: joint.torque(),
            }),
            (Thing::Rope(id), _) => world
                .rope(id)
                .map(|rope| Self::Rope { pieces: rope.pieces().map(links).collect(), tension: rope.tension() }),
            (Thing::Soft(id), _) => world.soft(id).map(|soft| Self::Soft {
                outlines: soft.pieces().map(|piece| piece.points().map(point).collect()).collect(),
                holes: soft.pieces().flat_map(|piece| piece.holes()).map(|hole| hole.map(point).collect()).collect(),
                centre: point(soft.centre()),
                mass: soft.mass(),
            }),
            (Thing::Crawler(id), _) => world.crawler(id).map(|crawler| Self::Crawler {
                position: point(crawler.position()),
                angle: crawler.angle(),
                attached: crawler.is_attached(),
            }),
            _ => return None,
        }
        .ok()
    }
}

fn links(piece: RopePiece) -> Vec<[f32; 4]> {
    piece.points().zip(piece.points().skip(1)).map(|(start, end)| [start.x, start.y, end.x, end.y]).collect()
}

#[derive(Serialize)]
struct EventEntry {
    kind: &'static str,
    a: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    b: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    point: Option<Point>,
    #[serde(flatten)]
    hit: Option<Hit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colliders: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sensor: Option<bool>,
}

#[derive(Serialize)]
struct Hit {
    normal: Point,
    speed: f32,
    impulse: f32,
}

fn collider_number(id: ColliderId, start: &World, numbers: &mut BTreeMap<ColliderId, usize>) -> Option<usize> {
    if !numbers.contains_key(&id) {
        let body = start.collider(id).and_then(|collider| start.body(collider.body())).ok()?;
        numbers.extend(body.colliders().map(|collider| collider.id()).zip(1..));
    }
    numbers.get(&id).copied()
}

impl EventEntry {
    fn new(event: Event, run: &Run, numbers: &mut BTreeMap<ColliderId, usize>) -> Option<Self> {
        let label = |thing| run.cast().member(thing).map_or_else(|| "?".into(), Member::label);
        let entry = |kind, a, b: Option<Thing>| Self {
            kind,
            a: label(a),
            b: b.map(label),
            point: None,
            hit: None,
            colliders: None,
            sensor: None,
        };
        let mut touch = |kind, a, b, colliders: [Option<ColliderId>; 2], sensor| {
            let colliders = colliders
                .map(|id| id.and_then(|id| collider_number(id, &run.scene().0.built.world, numbers)).unwrap_or(0));
            Self { colliders: Some(colliders), sensor, ..entry(kind, a, Some(b)) }
        };
        Some(match event {
            Event::Begin { a, b, colliders, sensor, .. } => touch("begin", a, b, colliders, Some(sensor)),
            Event::End { a, b, colliders, sensor, .. } => touch("end", a, b, colliders, Some(sensor)),
            Event::Ongoing { a, b, colliders, sensor, .. } => touch("ongoing", a, b, colliders, Some(sensor)),
            Event::ColliderBegin { a, b, colliders, sensor, .. } => {
                touch("collider_begin", a, b, colliders, Some(sensor))
            }
            Event::ColliderEnd { a, b, colliders, sensor, .. } => touch("collider_end", a, b, colliders, Some(sensor)),
            Event::Hit { a, b, point: at, normal, speed, colliders, impulse, .. } => {
                let hit = Some(Hit { normal: point(normal), speed, impulse });
                Self { point: Some(point(at)), hit, ..touch("hit", a, b, colliders, None) }
            }
            Event::Break { thing, point: at, .. } => Self { point: Some(point(at)), ..entry("break", thing, None) },
            Event::Cut { thing, point: at, .. } => Self { point: Some(point(at)), ..entry("cut", thing, None) },
            Event::Sleep { thing, .. } => entry("sleep", thing, None),
            Event::Wake { thing, .. } => entry("wake", thing, None),
            Event::Wild { thing, .. } => entry("wild", thing, None),
            Event::Attach { crawler, ground, .. } => entry("attach", crawler.into(), Some(ground)),
            Event::Detach { crawler, .. } => entry("detach", crawler.into(), None),
            _ => return None,
        })
    }
}
