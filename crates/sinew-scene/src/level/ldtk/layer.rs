//! The cells and the entities of a layer.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use kurbo::{Affine, Point, Rect};
use serde_json::Value;

use super::model::{Definitions, Entity, Layer};
use crate::level::error::{LevelError, Result};
use crate::level::mask::Mask;
use crate::level::object::narrowed;
use crate::level::options::Role;
use crate::level::sketch::Sketch;
use crate::level::{LevelOptions, Object, Property, limit};

pub(super) struct Painter<'a> {
    pub sketch: Sketch,
    options: &'a LevelOptions,
    /// For each layer, the values that the options name on their own, as in `Ground.ladder`.
    named_values: BTreeMap<&'a str, BTreeMap<i32, Role>>,
    /// Every name that the options may use, as far as it is known yet.
    layers: BTreeSet<String>,
    values: Vec<String>,
    cells: u64,
}

impl<'a> Painter<'a> {
    pub fn new(definitions: &'a Definitions, options: &'a LevelOptions) -> Self {
        let (sketch, named_values, layers, values) = Default::default();
        let mut painter = Self { sketch, options, named_values, layers, values, cells: 0 };
        for layer in &definitions.layers {
            painter.layers.insert(layer.identifier.clone());
            for (definition, place) in layer.int_grid_values.iter().zip(1..) {
                let value = definition.value.unwrap_or(place);
                for name in definition.identifier.iter().cloned().chain([value.to_string()]) {
                    let name = format!("{:.256}.{name}", layer.identifier);
                    if let Some(role) = options.role_of(&name) {
                        painter.named_values.entry(&layer.identifier).or_default().insert(value, role);
                        painter.values.push(name);
                    }
                }
            }
        }
        painter
    }

    /// `corner` is that of the layer's level.
    pub fn layer(&mut self, layer: &Layer, corner: Point) -> Result<()> {
        self.layers.insert(layer.identifier.clone());
        let named = self.options.role_of(&layer.identifier);
        let role = named.unwrap_or(self.options.default_role());
        let offset =
            (layer.total_offset_x.unwrap_or(layer.px_offset_x), layer.total_offset_y.unwrap_or(layer.px_offset_y));
        let frame = Affine::translate((corner + offset).to_vec2());
        if role != Role::Skipped {
            layer.entity_instances.iter().for_each(|entity| self.sketch.list(|| object(entity, layer, frame)));
        }
        match &*layer.kind {
            "Entities" => Ok(()),
            "Tiles" | "AutoLayer" if named == Some(Role::Solid) => {
                self.sketch
                    .warn(&format!("its layer {:?} holds tiles, and only an IntGrid is solid", layer.identifier));
                Ok(())
            }
            "Tiles" | "AutoLayer" => Ok(()),
            _ => self.int_grid(layer, role, frame),
        }
    }

    fn int_grid(&mut self, layer: &Layer, role: Role, frame: Affine) -> Result<()> {
        let named = self.named_values.get(&*layer.identifier);
        if role != Role::Solid && named.is_none() {
            return Ok(());
        }
        let count = u64::from(layer.columns) * u64::from(layer.rows);
        self.cells = self.cells.saturating_add(count);
        limit::TILES.check(self.cells)?;
        let values = values(layer, count as usize)?;
        if values.is_empty() {
            return Ok(());
        }
        if layer.cell <= 0.0 {
            return Err(LevelError::new(format_args!("its cells are {} pixels, but must have a size", layer.cell)));
        }
        let width = layer.columns as usize;
        let mut mask = Mask::new(width, layer.rows as usize);
        for (index, value) in values.iter().enumerate().filter(|&(_, &value)| value != 0) {
            let role = named.and_then(|named| named.get(value)).unwrap_or(&role);
            mask.set(index % width, index / width, *role == Role::Solid);
        }
        self.sketch.add_mask(mask, frame * Affine::scale(layer.cell))
    }

    pub fn finish(self) -> Result<Sketch> {
        let names: Vec<&str> = self.layers.iter().chain(&self.values).map(String::as_str).collect();
        self.options.check_layers(&names).map(|()| self.sketch)
    }
}

/// The values of all `count` cells, row by row.
fn values(layer: &Layer, count: usize) -> Result<Cow<'_, [i32]>> {
    let wrong = |amount| {
        LevelError::new(format_args!("it has {amount} cells than the {count} that its width and height call for"))
    };
    match (&layer.int_grid_csv, &layer.int_grid) {
        (Some(values), _) if values.len() == count => Ok(values.into()),
        (Some(values), _) => Err(wrong(if values.len() < count { "fewer" } else { "more" })),
        (None, Some(cells)) => {
            let mut values = vec![0; count];
            for cell in cells {
                *values.get_mut(cell.coord_id).ok_or_else(|| wrong("more"))? = cell.v.saturating_add(1);
            }
            Ok(values.into())
        }
        (None, None) => Err(LevelError::new("it has no `intGridCsv`")),
    }
}

fn object(entity: &Entity, layer: &Layer, frame: Affine) -> Object {
    let special = |value: &Value| match (value["cx"].as_f64().zip(value["cy"].as_f64()), value["entityIid"].as_str()) {
        (Some((column, row)), _) => {
            Some(Property::Point(narrowed(frame * Point::new((column + 0.5) * layer.cell, (row + 0.5) * layer.cell))))
        }
        (_, id) => id.map(|id| Property::Text(id.into())),
    };
    let fields = entity.field_instances.iter();
    let properties: BTreeMap<_, _> =
        fields.map(|field| (field.identifier.clone(), Property::from_json(&field.value, &special))).collect();
    // An entity has no name of its own, so projects give it a field.
    let name = properties.iter().find(|(key, _)| key.eq_ignore_ascii_case("name")).and_then(|(_, name)| name.text());
    let corner = (entity.px.0 - entity.pivot.0 * entity.width, entity.px.1 - entity.pivot.1 * entity.height);
    Object {
        name: name.unwrap_or_default().into(),
        class: entity.identifier.clone(),
        id: entity.iid.clone(),
        layer: layer.identifier.clone(),
        properties,
        ..Object::framed(Rect::from_origin_size(corner, (entity.width, entity.height)), frame)
    }
}
