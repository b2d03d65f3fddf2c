//! The keys `carve`, `loosen` and `fill` of an action.

use sinew::{BodyDef, BodyId, CarveDef, ColliderDef, World};

use super::builder::Builder;
use super::material::Material;
use super::shape::{FORM_KEYS, ShapeTable};
use super::{Given, Result};
use crate::document::Node;

/// What an action takes out of a body and puts in, with any art already read.
#[derive(Default)]
pub(super) struct Earthworks {
    carves: Vec<CarveDef>,
    fills: Vec<ColliderDef>,
}

impl Earthworks {
    /// `node` is that of the action. The engine checks each shape now, on a body that has nothing to lose.
    pub fn new(
        [carve, fill]: [Option<&ShapeTable>; 2],
        loosen: Option<bool>,
        node: &Node,
        builder: &mut Builder,
    ) -> Result<Self> {
        let mut works = Self::default();
        if loosen.is_some() {
            node.needs("carve", node.get("carve"))?;
        }
        if let Some(table) = carve {
            let node = node.at("carve");
            node.only_keys(&|key| FORM_KEYS.contains(&key), "a shape that is carved out")?;
            builder.size.add_parts(table.parts(), node)?;
            let def = |shape| CarveDef::new(shape).given(loosen, CarveDef::loosen);
            works.carves.extend(table.shapes(node, builder)?.into_iter().map(def));
            works.rehearse(node, builder)?;
        }
        if let Some(table) = fill {
            let node = node.at("fill");
            builder.size.add_parts(table.parts(), node)?;
            works.fills.extend(table.colliders(node, Material::default(), builder)?);
            works.rehearse(node, builder)?;
        }
        Ok(works)
    }

    fn rehearse(&self, node: &Node, builder: &Builder) -> Result<()> {
        let mut empty = super::empty_like(&builder.world);
        empty
            .add_body(BodyDef::fixed())
            .and_then(|body| self.apply(body, &mut empty))
            .map_err(|error| node.blame(error))
    }

    pub fn is_empty(&self) -> bool {
        self.carves.is_empty() && self.fills.is_empty()
    }

    pub fn apply(&self, body: BodyId, world: &mut World) -> sinew::Result<()> {
        self.carves.iter().try_for_each(|def| world.carve(body, def.clone()).map(drop))?;
        self.fills.iter().try_for_each(|def| world.fill(body, def.clone()).map(drop))
    }
}
