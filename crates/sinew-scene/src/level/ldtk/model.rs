//! What matters of LDtk's JSON. Every key may be missing, since they have come and gone between its versions.

use serde::Deserialize;
use serde_json::Value;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Project {
    pub defs: Definitions,
    /// A project with one world holds its layout and levels itself.
    pub world_layout: Option<String>,
    pub levels: Vec<Level>,
    pub worlds: Vec<World>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Definitions {
    pub layers: Vec<LayerDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub identifier: String,
    pub int_grid_values: Vec<ValueDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ValueDefinition {
    /// In old files the values count from 1.
    pub value: Option<i32>,
    pub identifier: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct World {
    pub identifier: String,
    pub world_layout: Option<String>,
    pub levels: Vec<Level>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Level {
    pub identifier: String,
    pub world_x: Option<f64>,
    pub world_y: Option<f64>,
    pub px_wid: f64,
    pub px_hei: f64,
    /// `None` if they are in the file at `external_rel_path`.
    pub layer_instances: Option<Vec<Layer>>,
    pub external_rel_path: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Layer {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub columns: u32,
    #[serde(rename = "__cHei")]
    pub rows: u32,
    #[serde(rename = "__gridSize")]
    pub cell: f64,
    /// The layer's own offset plus that of its definition.
    #[serde(rename = "__pxTotalOffsetX")]
    pub total_offset_x: Option<f64>,
    #[serde(rename = "__pxTotalOffsetY")]
    pub total_offset_y: Option<f64>,
    pub px_offset_x: f64,
    pub px_offset_y: f64,
    pub int_grid_csv: Option<Vec<i32>>,
    /// The cells that are not empty, as old files list them.
    pub int_grid: Option<Vec<Cell>>,
    pub entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Cell {
    pub coord_id: usize,
    /// One less than its value.
    pub v: i32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    pub iid: String,
    /// Where its pivot is in its layer, and where that is in its box, from 0 to 1.
    pub px: (f64, f64),
    #[serde(rename = "__pivot")]
    pub pivot: (f64, f64),
    pub width: f64,
    pub height: f64,
    pub field_instances: Vec<Field>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__value")]
    pub value: Value,
}
