//! `[[crawler]]`.

use schemars::JsonSchema;
use serde::Deserialize;
use sinew::{Crawler, CrawlerDef};

use super::builder::Builder;
use super::material::{FilterTable, filter, layer_bits};
use super::scope::Item;
use super::size::Table;
use super::{Given, Point, Result};

/// In metres.
const DEFAULT_RADIUS: f32 = 0.5;

/// A disc that walks on floors, walls, ceilings, moving bodies, ropes and soft bodies.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct CrawlerTable {
    /// What the rest of the scene and the trace call it.
    #[serde(rename = "name")]
    _name: Option<String>,
    /// Its colour in pictures: "#rrggbb", or a name such as "amber".
    #[serde(rename = "colour")]
    _colour: Option<String>,
    /// Whether it gives an `ongoing` event in each step for all that it touches. Default false.
    #[serde(rename = "watched")]
    _watched: Option<bool>,
    /// Where its centre lies. It starts attached if its rim is within 5 mm of a surface. Default [0, 0].
    position: Option<Point>,
    /// Its radius. Default 0.5.
    radius: Option<f32>,
    /// Its mass. Default 1.
    mass: Option<f32>,
    /// Its speed against the ground. Positive is clockwise round the solid: right on a floor. Default 0.
    walk: Option<f32>,
    /// How fast it changes its speed. Left out: it reaches any within 0.2 s.
    acceleration: Option<f32>,
    /// The pull away from the surface, its weight included, that tears it off. Left out: none does.
    grip: Option<f32>,
    /// The most force with which it walks and reels. Default: its weight plus its mass × 50 m/s².
    traction: Option<f32>,
    /// Whether its centre travels on a rope's centre line, through knots by its stick. No rope blocks it. Default false.
    rides_ropes: Option<bool>,
    /// The seconds for which gravity stays off when its ground is lost. Default 0.1.
    grace: Option<f32>,
    /// The layers, numbered from 0 to 31, that it collides with but can't hold. Default: none.
    slippery: Option<Vec<u32>>,
    /// The steepest slope that it can hold, in radians from level. Left out: any.
    max_slope: Option<f32>,
    /// How many legs it is drawn with. Default 8.
    legs: Option<u32>,
    /// What it collides with, and so what it walks on.
    filter: Option<FilterTable>,
}

impl Table for CrawlerTable {
    fn parts(&self) -> u64 {
        1
    }
}

impl Item<'_, CrawlerTable> {
    pub fn add_to(&self, builder: &mut Builder) -> Result<()> {
        let Self { table, node, scope, .. } = self;
        let position = scope.point(table.position.unwrap_or_default());
        let def = CrawlerDef::new(table.radius.unwrap_or(DEFAULT_RADIUS * builder.world.units_per_metre()))
            .at(position)
            .given(table.mass, CrawlerDef::mass)
            .given(table.walk, CrawlerDef::walk)
            .given(table.acceleration, CrawlerDef::acceleration)
            .given(table.grip, CrawlerDef::grip)
            .given(table.traction, CrawlerDef::traction)
            .given(table.rides_ropes, CrawlerDef::rides_ropes)
            .given(table.grace, CrawlerDef::grace)
            .given(layer_bits(&table.slippery, node.at("slippery"))?, CrawlerDef::slippery)
            .given(table.max_slope, CrawlerDef::max_slope)
            .given(table.legs, CrawlerDef::legs)
            .given(filter(&table.filter, node)?, CrawlerDef::filter);
        let crawler = builder.world.add_crawler(def).map_err(|error| node.blame(error))?;
        let is_moved =
            |crawler: Crawler| !crawler.is_riding() && crawler.position().distance(position) > crawler.radius();
        if builder.world.crawler(crawler).is_ok_and(is_moved) {
            builder
                .doubt(node.at("position").mistake("it starts inside a wall, and is moved out to the nearest surface"));
        }
        if table.filter.is_none() {
            builder.size.add_at(position, node)?;
        }
        builder.doubt_degrees(table.max_slope, node.at("max_slope"));
        builder.enter("crawler", self, crawler.into(), None)
    }
}
