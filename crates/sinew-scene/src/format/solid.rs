//! The material and the pins of a `[[soft]]`.

use schemars::JsonSchema;
use serde::Deserialize;
use sinew::{Shape, SoftId, Solid, Thing, Tie};

use super::builder::Builder;
use super::scope::Scope;
use super::shape::points;
use super::{Given, Point, Result};
use crate::document::Node;

/// The keys of a soft body that mean nothing to a solid.
pub(super) const BALLOON_KEYS: &[&str] =
    &["thickness", "wall", "gas", "gas_hertz", "inflate", "burst_pressure", "memory", "hub", "skin_stiffness"];

/// An elastic material, in plane stress.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SolidTable {
    /// Young's modulus, in newtons for each metre.
    young: f32,
    /// Poisson's ratio, from -0.9 to 0.5. Default 0.3.
    poisson: Option<f32>,
    /// About the damping ratio of its slowest wobble. Default 0.25.
    damping: Option<f32>,
    /// The stretch or squeeze, as a fraction, beyond which it keeps a dent. Left out: it never does.
    yield_strain: Option<f32>,
    /// The stretch, as a fraction, at which it tears. Left out: it never does.
    tear_strain: Option<f32>,
}

impl SolidTable {
    pub fn material(&self) -> Solid {
        Solid::new(self.young)
            .given(self.poisson, Solid::poisson)
            .given(self.damping, Solid::damping)
            .given(self.yield_strain, Solid::yield_strain)
            .given(self.tear_strain, Solid::tear_strain)
    }
}

/// A region in the frame of the outline, as one of circle, box and polygon. Each vertex in it is held by a pivot.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PinTable {
    /// "world", or the name of a body.
    #[serde(rename = "to")]
    _to: String,
    /// A disc of this radius.
    circle: Option<f32>,
    /// A rectangle of this width and height.
    #[serde(rename = "box")]
    rectangle: Option<Point>,
    /// A polygon that doesn't cross itself.
    polygon: Option<Vec<Point>>,
    /// Its offset from the outline's origin. Default [0, 0].
    at: Option<Point>,
}

impl PinTable {
    pub fn add_to(&self, soft: SoftId, node: &Node, scope: &Scope, builder: &mut Builder) -> Result<()> {
        let to = builder.tie(node.at("to"), scope)?;
        if !matches!(to, Tie::World | Tie::Thing(Thing::Body(_))) {
            return Err(node.at("to").must_be("\"world\" or the name of a body"));
        }
        node.one_key_of(&["circle", "box", "polygon"])?;
        let region = match (self.circle, self.rectangle) {
            (Some(radius), _) => Shape::circle(radius),
            (_, Some([width, height])) => Shape::rectangle(width, height),
            _ => Shape::polygon(points(&self.polygon)),
        };
        let pivots =
            builder.world.pin(soft, &region.given(self.at, Shape::at), to).map_err(|error| node.blame(error))?;
        builder.size.add_parts(pivots.len() as u64, node)
    }
}
