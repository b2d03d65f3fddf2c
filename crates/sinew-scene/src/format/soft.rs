//! `[[soft]]`.

use schemars::JsonSchema;
use serde::Deserialize;
use sinew::{BodyId, Outline, SoftDef, SoftId, SoftPiece, Spring, Thing, World};

use super::action::ActionTable;
use super::art::ArtTable;
use super::builder::Builder;
use super::material::{FilterTable, filter};
use super::scope::{Item, Scope};
use super::shape::points;
use super::size::Table;
use super::solid::{BALLOON_KEYS, PinTable, SolidTable};
use super::texture::TextureTable;
use super::{Given, Point, Result};
use crate::document::Node;

const DEFAULT_WALL_HERTZ: f32 = 10.0;

/// A soft body: a skin round a gas, or a solid.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SoftTable {
    /// What the rest of the scene and the trace call it.
    #[serde(rename = "name")]
    _name: Option<String>,
    /// Its colour in pictures: "#rrggbb", or a name such as "amber".
    #[serde(rename = "colour")]
    _colour: Option<String>,
    /// An image that is drawn on it.
    texture: Option<TextureTable>,
    /// Whether it gives an `ongoing` event in each step for all that it touches. Default false.
    #[serde(rename = "watched")]
    _watched: Option<bool>,
    /// Its outer skin at rest.
    outline: OutlineTable,
    /// Where the origin of its outline lies. Default [0, 0].
    position: Option<Point>,
    /// How far it is turned, anticlockwise. Default 0.
    angle: Option<f32>,
    /// The velocity of its centre of mass. Default [0, 0].
    velocity: Option<Point>,
    /// Radians a second. Default 0.
    spin: Option<f32>,
    /// The thickness of its wall, which lies inside the outline. The default follows its size.
    thickness: Option<f32>,
    /// The longest segment of its skin. Default: a 24th of the perimeter, or less in a slender solid.
    segment: Option<f32>,
    /// Mass for each square metre of its wall, or of all of a solid. Default 1.
    density: Option<f32>,
    /// Its total mass, in place of a density.
    mass: Option<f32>,
    /// The wall's stiffness in bending.
    wall: Option<WallTable>,
    /// Lets its skin stretch, with this tension in newtons for each unit of strain. Left out: it does not stretch.
    skin_stiffness: Option<f32>,
    /// It sticks to what it touches, with up to so many newtons for each metre of contact. Default 0.
    adhesion: Option<f32>,
    /// Whether it starts with gas in it. Default true.
    gas: Option<bool>,
    /// The stiffness of the gas. Twice the frequency carries four times the load. Default 15.
    gas_hertz: Option<f32>,
    /// The area that the gas aims at, as a multiple of that at rest. Default 1.
    inflate: Option<f32>,
    /// The pressure, in newtons for each metre of skin, at which it bursts. Left out: it never does.
    burst_pressure: Option<f32>,
    /// The hertz of a pull back to its shape at rest. Left out: none.
    memory: Option<f32>,
    /// Mounts it as a tyre, by a springy spoke to each vertex.
    hub: Option<HubTable>,
    /// Fills it with triangles of an elastic material, in place of a wall and gas.
    solid: Option<SolidTable>,
    /// Holes in a solid, in the frame of its outline.
    holes: Option<Vec<HoleTable>>,
    /// Regions of it that are pinned to the world or welded to a body.
    pins: Option<Vec<PinTable>>,
    /// The coefficient of friction. Default 0.6.
    friction: Option<f32>,
    /// The coefficient of friction once it slides. Default: the same as `friction`.
    sliding_friction: Option<f32>,
    /// The fraction of its speed that an impact gives back. Default 0.
    restitution: Option<f32>,
    /// The torque against rolling, as a fraction of load × radius. Default 0.
    rolling_resistance: Option<f32>,
    /// How fast its velocity dies away, per second. Default 0.
    linear_damping: Option<f32>,
    /// The share of gravity that it feels. Default 1.
    gravity_scale: Option<f32>,
    /// What it collides with.
    filter: Option<FilterTable>,
    /// Whether it may fall asleep. Default true.
    can_sleep: Option<bool>,
    /// Whether it starts asleep, with all that touches it or is jointed to it. Default false.
    #[serde(rename = "asleep")]
    _asleep: Option<bool>,
}

/// As that of a soft pivot at each inner vertex.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WallTable {
    /// How often it swings in a second. Default 10.
    hertz: Option<f32>,
    /// The damping ratio. Default 1.
    damping: Option<f32>,
}

/// The body that a tyre is mounted on.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct HubTable {
    /// The name of a body whose origin lies inside the tyre.
    #[serde(rename = "body")]
    _body: String,
    /// Newtons for each metre that the hub is shifted.
    stiffness: f32,
    /// Newtons for each metre a second at which it shifts. Default 0.
    damping: Option<f32>,
}

/// A hole in a solid.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct HoleTable {
    /// Its shape.
    outline: OutlineTable,
    /// Where the origin of that lies. Default [0, 0].
    at: Option<Point>,
}

/// One of circle, box, regular, polygon and art.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OutlineTable {
    /// A circle of this radius.
    circle: Option<f32>,
    /// A rectangle of this width and height.
    #[serde(rename = "box")]
    rectangle: Option<Point>,
    /// A regular polygon with this many sides and its first vertex on +x. It needs `radius`.
    regular: Option<u32>,
    /// The radius of a regular polygon.
    radius: Option<f32>,
    /// A polygon that doesn't cross itself. It may be concave, and wind either way.
    polygon: Option<Vec<Point>>,
    /// The outline of the largest solid in a drawing or a picture, whose top-left corner is the origin. A solid
    /// gets its holes too.
    art: Option<ArtTable>,
}

impl OutlineTable {
    /// The outline, and the holes that art has in it.
    pub fn outline(&self, node: &Node, builder: &mut Builder) -> Result<(Outline, Vec<Outline>)> {
        let form = node.one_form_of(&[
            ("circle", &[]),
            ("box", &[]),
            ("regular", &["radius"]),
            ("polygon", &[]),
            ("art", &[]),
        ])?;
        let outline = match form {
            "circle" => Outline::circle(node.needs(form, self.circle)?),
            "box" => node.needs(form, self.rectangle).map(|[width, height]| Outline::rectangle(width, height))?,
            "regular" => Outline::regular(node.needs(form, self.regular)?, node.needs("radius", self.radius)?),
            "polygon" => Outline::polygon(points(&self.polygon)),
            _ => {
                let art = node.needs(form, self.art.as_ref())?.load(node.at(form), builder)?;
                let largest =
                    art.largest_region().ok_or_else(|| node.at(form).mistake("this art has nothing solid"))?;
                return Ok((Outline::curve(&largest.outline), largest.holes.iter().map(Outline::curve).collect()));
            }
        };
        Ok((outline, Vec::new()))
    }
}

impl Table for SoftTable {
    /// Its segments are counted once it has been made.
    fn parts(&self) -> u64 {
        self.outline.polygon.as_ref().map_or(0, |points| points.len() as u64)
    }
}

impl Item<'_, SoftTable> {
    pub fn add_to(&self, builder: &mut Builder) -> Result<()> {
        let Self { table, node, scope, .. } = self;
        let wall = |wall: WallTable| Spring::new(wall.hertz.unwrap_or(DEFAULT_WALL_HERTZ), wall.damping.unwrap_or(1.0));
        if table.memory.is_some_and(|hertz| !(0.0..=1e6).contains(&hertz)) {
            // The engine would call it `hertz`.
            return Err(node.at("memory").must_be("from 0 to 1000000"));
        }
        let def = self
            .outlined(builder)?
            .at(scope.point(table.position.unwrap_or_default()))
            .angle(scope.angle(table.angle.unwrap_or_default()))
            .velocity(scope.vector(table.velocity.unwrap_or_default()))
            .given(table.spin, SoftDef::spin)
            .given(table.thickness, SoftDef::thickness)
            .given(table.segment, SoftDef::segment)
            .given(table.density, SoftDef::density)
            .given(table.mass, SoftDef::mass)
            .given(table.wall.map(wall), SoftDef::wall)
            .given(table.skin_stiffness, SoftDef::skin_stiffness)
            .given(table.adhesion, SoftDef::adhesion)
            .given(table.gas, SoftDef::gas)
            .given(table.gas_hertz, SoftDef::gas_hertz)
            .given(table.inflate, SoftDef::inflate)
            .given(table.burst_pressure, SoftDef::burst_pressure)
            .given(table.memory.filter(|&hertz| hertz > 0.0).map(|hertz| Spring::new(hertz, 1.0)), SoftDef::memory)
            .given(self.hub(builder)?, |def, (body, hub)| def.hub(body, hub.stiffness, hub.damping.unwrap_or(0.0)))
            .given(table.friction, SoftDef::friction)
            .given(table.sliding_friction, SoftDef::sliding_friction)
            .given(table.restitution, SoftDef::restitution)
            .given(table.rolling_resistance, SoftDef::rolling_resistance)
            .given(table.linear_damping, SoftDef::linear_damping)
            .given(table.gravity_scale, SoftDef::gravity_scale)
            .given(filter(&table.filter, node)?, SoftDef::filter)
            .given(table.can_sleep, SoftDef::can_sleep);
        let soft = builder.world.add_soft(def).map_err(|error| node.blame(error))?;
        let pieces = builder.world.soft(soft).into_iter().flat_map(|soft| soft.pieces());
        let parts =
            |piece: SoftPiece| if table.solid.is_some() { piece.mesh().triangles.len() } else { piece.points().len() };
        builder.size.add_parts(pieces.map(parts).sum::<usize>() as u64, node)?;
        for (pin, node) in table.pins.iter().flatten().zip(node.list("pins")) {
            pin.add_to(soft, node, scope, builder)?;
        }
        if table.filter.is_none() {
            builder.size.add_at(builder.world.soft(soft).map(|soft| soft.centre()).unwrap_or_default(), node)?;
        }
        if let Some(texture) = &table.texture {
            texture.lay_on(soft, node.at("texture"), builder)?;
        }
        builder.doubt_degrees(table.angle, node.at("angle"));
        builder.enter("soft", self, soft.into(), None)
    }

    /// A definition with its outline, its holes and its filling.
    fn outlined(&self, builder: &mut Builder) -> Result<SoftDef> {
        let Self { table, node, .. } = self;
        let (outline, holes) = table.outline.outline(node.at("outline"), builder)?;
        let mut def = SoftDef::new(outline);
        if let Some(solid) = &table.solid {
            node.only_keys(&|key| !BALLOON_KEYS.contains(&key), "a solid")?;
            def = holes.into_iter().fold(def.solid(solid.material()), |def, hole| def.hole(hole, [0.0; 2]));
        }
        for (hole, node) in table.holes.iter().flatten().zip(node.list("holes")) {
            def = def.hole(hole.outline.outline(node.at("outline"), builder)?.0, hole.at.unwrap_or_default());
        }
        Ok(def)
    }

    fn hub(&self, builder: &Builder) -> Result<Option<(BodyId, &HubTable)>> {
        let Some(hub) = &self.table.hub else { return Ok(None) };
        let name = self.node.at("hub").at("body");
        let Thing::Body(body) = builder.thing(name, &self.scope)? else {
            return Err(name.must_be("the name of a body"));
        };
        Ok(Some((body, hub)))
    }
}

/// The keys of an action that give a soft body another shape, once their names and files have been looked up.
pub(super) struct Reshaping {
    merge: Option<SoftId>,
    round_off: bool,
    outline: Option<Outline>,
}

impl Reshaping {
    pub fn new(table: &ActionTable, node: &Node, builder: &mut Builder) -> Result<Self> {
        let other = |name: &Node| match builder.thing(name, &Scope::default())? {
            Thing::Soft(id) => Ok(id),
            _ => Err(name.must_be("the name of a soft body")),
        };
        let merge = node.get("merge").map(other).transpose()?;
        let outline = table.outline.as_ref().map(|outline| outline.outline(node.at("outline"), builder)).transpose()?;
        let outline = outline.map(|(outline, _)| outline);
        Ok(Self { merge, round_off: table.round_off == Some(true), outline })
    }

    /// Whether two bodies touch can't be rehearsed. If they don't, they stay as they are.
    pub fn merge(&self, target: Thing, world: &mut World) {
        if let (Thing::Soft(id), Some(other)) = (target, self.merge) {
            let _ = world.soft_mut(id).and_then(|mut soft| soft.merge(other));
        }
    }

    pub fn reshape(&self, target: Thing, world: &mut World) -> sinew::Result<()> {
        let Thing::Soft(id) = target else { return Ok(()) };
        let mut soft = world.soft_mut(id)?;
        if self.round_off {
            soft.round_off();
        }
        self.outline.as_ref().map_or(Ok(()), |outline| soft.set_outline(outline))
    }
}
