//! The keys that bodies, shapes and levels share.

use schemars::JsonSchema;
use serde::Deserialize;
use sinew::{ColliderDef, Filter, Shape};

use super::{Given, Result};
use crate::document::Node;

/// Declares a table that has the keys of a [`Material`] after its own.
macro_rules! with_material {
    ($(#[$meta:meta])* $visibility:vis struct $name:ident { $($keys:tt)* }) => {
        #[derive(serde::Deserialize, schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$meta])*
        $visibility struct $name {
            $($keys)*
            /// Mass for each square metre. Default 1.
            density: Option<f32>,
            /// The coefficient of friction. A pair has the geometric mean. Default 0.6.
            friction: Option<f32>,
            /// The coefficient of friction once it slides. Default: the same as `friction`.
            sliding_friction: Option<f32>,
            /// The share of its speed that an impact gives back. A pair has the larger. Default 0.
            restitution: Option<f32>,
            /// The torque against rolling, as a share of load × radius. Default 0.
            rolling_resistance: Option<f32>,
            /// The speed at which its surface runs clockwise round it, as a conveyor belt's does. Default 0.
            surface_speed: Option<f32>,
            /// What it collides with.
            filter: Option<crate::format::material::FilterTable>,
        }

        impl $name {
            pub(super) fn material(&self, node: &Node) -> Result<crate::format::material::Material> {
                let Self { density, friction, sliding_friction, restitution, rolling_resistance, surface_speed, .. } =
                    *self;
                let filter = crate::format::material::filter(&self.filter, node)?;
                Ok(crate::format::material::Material {
                    density, friction, sliding_friction, restitution, rolling_resistance, surface_speed, filter,
                })
            }
        }
    };
}
pub(super) use with_material;

#[derive(Clone, Copy, Default)]
pub(super) struct Material {
    pub density: Option<f32>,
    pub friction: Option<f32>,
    pub sliding_friction: Option<f32>,
    pub restitution: Option<f32>,
    pub rolling_resistance: Option<f32>,
    pub surface_speed: Option<f32>,
    pub filter: Option<Filter>,
}

impl Material {
    pub fn or(self, defaults: Self) -> Self {
        Self {
            density: self.density.or(defaults.density),
            friction: self.friction.or(defaults.friction),
            sliding_friction: self.sliding_friction.or(defaults.sliding_friction),
            restitution: self.restitution.or(defaults.restitution),
            rolling_resistance: self.rolling_resistance.or(defaults.rolling_resistance),
            surface_speed: self.surface_speed.or(defaults.surface_speed),
            filter: self.filter.or(defaults.filter),
        }
    }

    pub fn collider(self, shape: Shape) -> ColliderDef {
        ColliderDef::new(shape)
            .given(self.density, ColliderDef::density)
            .given(self.friction, ColliderDef::friction)
            .given(self.sliding_friction, ColliderDef::sliding_friction)
            .given(self.restitution, ColliderDef::restitution)
            .given(self.rolling_resistance, ColliderDef::rolling_resistance)
            .given(self.surface_speed, ColliderDef::surface_speed)
            .given(self.filter, ColliderDef::filter)
    }
}

/// Two things collide if each is on a layer in the other's mask, unless they share a group.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct FilterTable {
    /// The layers that it is on, numbered from 0 to 31. Default [0].
    layers: Option<Vec<u32>>,
    /// The layers that it collides with. Default: all.
    mask: Option<Vec<u32>>,
    /// Things in the same positive group always collide, and in the same negative group never. Default 0: none.
    group: Option<i32>,
}

/// The `filter` of the table at `node`.
pub(super) fn filter(table: &Option<FilterTable>, node: &Node) -> Result<Option<Filter>> {
    let Some(table) = table else { return Ok(None) };
    let (node, default) = (node.at("filter"), Filter::default());
    let layers = layer_bits(&table.layers, node.at("layers"))?.unwrap_or(default.layers);
    let mask = layer_bits(&table.mask, node.at("mask"))?.unwrap_or(default.mask);
    Ok(Some(Filter::new(layers, mask).given(table.group, Filter::group)))
}

pub(super) fn layer_bits(layers: &Option<Vec<u32>>, node: &Node) -> Result<Option<u32>> {
    let bit = |(&layer, node): (&u32, &Node)| 1_u32.checked_shl(layer).ok_or_else(|| node.must_be("from 0 to 31"));
    let bits = |layers: &Vec<u32>| layers.iter().zip(node.items()).try_fold(0, |bits, layer| Ok(bits | bit(layer)?));
    layers.as_ref().map(bits).transpose()
}
