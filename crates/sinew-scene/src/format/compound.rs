//! `[[compound]]`: things that are placed, copied and removed as one.
//!
//! Compounds are unfolded into one list for each kind of thing before anything enters the world. That keeps the
//! other tables simple, and finds a scene that is too large while that is still cheap.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use schemars::JsonSchema;
use serde::Deserialize;
use sinew::{CompoundDef, Thing};

use super::body::BodyTable;
use super::builder::Builder;
use super::crawler::CrawlerTable;
use super::joint::JointTable;
use super::level::LevelTable;
use super::rope::RopeTable;
use super::scope::{Item, Scope};
use super::size::{MAX_THINGS, Size};
use super::soft::SoftTable;
use super::{Point, Result};
use crate::document::Node;
use crate::mistake::suggest;

/// Compounds within compounds. It also ends one that holds a copy of itself.
const MAX_NESTING: usize = 8;

/// Declares a table that holds lists of things: the scene, or a compound.
macro_rules! with_things {
    ($(#[$meta:meta])* $visibility:vis struct $name:ident { $($keys:tt)* }) => {
        #[derive(Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$meta])*
        $visibility struct $name {
            $($keys)*
            /// Rigid bodies.
            #[serde(default)]
            body: Vec<crate::format::body::BodyTable>,
            /// Joints between two things.
            #[serde(default)]
            joint: Vec<crate::format::joint::JointTable>,
            /// Ropes, chains and cables.
            #[serde(default)]
            rope: Vec<crate::format::rope::RopeTable>,
            /// Soft bodies.
            #[serde(default)]
            soft: Vec<crate::format::soft::SoftTable>,
            /// Crawlers, which walk on anything.
            #[serde(default)]
            crawler: Vec<crate::format::crawler::CrawlerTable>,
            /// Static ground from an SVG, a PNG or a Tiled map.
            #[serde(default)]
            level: Vec<crate::format::level::LevelTable>,
            /// Groups of things that are placed, copied and removed as one.
            #[serde(default)]
            compound: Vec<crate::format::compound::CompoundTable>,
        }

        impl $name {
            fn things(&self) -> crate::format::compound::Things<'_> {
                let Self { body, joint, rope, soft, crawler, level, compound, .. } = self;
                crate::format::compound::Things { body, joint, rope, soft, crawler, level, compound }
            }
        }
    };
}
pub(super) use with_things;

pub(super) struct Things<'a> {
    pub body: &'a [BodyTable],
    pub joint: &'a [JointTable],
    pub rope: &'a [RopeTable],
    pub soft: &'a [SoftTable],
    pub crawler: &'a [CrawlerTable],
    pub level: &'a [LevelTable],
    pub compound: &'a [CompoundTable],
}

with_things! {
    /// Things that are placed, copied and removed as one. Their points are in its frame.
    pub(super) struct CompoundTable {
        /// From outside, its parts are called by this name, a dot, and their own.
        name: Option<String>,
        /// Where its origin lies. Default [0, 0].
        position: Option<Point>,
        /// How far it is turned. Default 0.
        angle: Option<f32>,
        /// The name of a compound at the top of the file, whose things this one has too.
        copy: Option<String>,
        /// Repeats it in columns and rows. The repeats are numbered from 1, as in "pile.3.crate".
        grid: Option<GridTable>,
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct GridTable {
    /// How many columns, and how many rows.
    count: [u32; 2],
    /// The distance between columns, and that between rows.
    step: Point,
}

/// All the things of a scene, by kind.
#[derive(Default)]
pub(super) struct Items<'a> {
    bodies: Vec<Item<'a, BodyTable>>,
    joints: Vec<Item<'a, JointTable>>,
    ropes: Vec<Item<'a, RopeTable>>,
    softs: Vec<Item<'a, SoftTable>>,
    crawlers: Vec<Item<'a, CrawlerTable>>,
    levels: Vec<Item<'a, LevelTable>>,
    /// Each compound and each cell of a grid, the outer before the inner.
    compounds: Vec<(Rc<Scope>, &'a Node)>,
}

impl<'a> Items<'a> {
    /// Unfolds the compounds.
    pub fn gather(things: Things<'a>, root: &'a Node, size: &mut Size) -> Result<Self> {
        let compounds = things.compound.iter().zip(root.list("compound"));
        let originals = compounds.filter_map(|(table, node)| Some((table.name.as_deref()?, (table, node)))).collect();
        let mut unfolder = Unfolder { items: Self::default(), originals, size };
        unfolder.things(things, root, &Rc::default(), 0)?;
        Ok(unfolder.items)
    }

    /// The order is part of the format: it decides the handles, and with them the bits of a run.
    pub fn add_to(&self, builder: &mut Builder) -> Result<()> {
        self.levels.iter().try_for_each(|level| level.add_to(builder))?;
        self.bodies.iter().try_for_each(|body| body.add_to(builder))?;
        self.softs.iter().try_for_each(|soft| soft.add_to(builder))?;

        // A crawler takes hold as it is added, so it comes after the ropes: unless one is tied to it, which it would
        // take for a wall to climb out of.
        let holders: BTreeSet<_> = self.ropes.iter().flat_map(Item::holders).collect();
        let is_tied = |crawler: &&Item<_>| crawler.full_name().is_some_and(|name| holders.contains(&name));
        let (tied, free): (Vec<_>, Vec<_>) = self.crawlers.iter().partition(is_tied);
        tied.iter().try_for_each(|crawler| crawler.add_to(builder))?;
        let ropes = self.ropes.iter().map(|rope| rope.add_to(builder)).collect::<Result<Vec<_>>>()?;
        free.iter().try_for_each(|crawler| crawler.add_to(builder))?;

        self.ropes.iter().zip(ropes).try_for_each(|(rope, id)| rope.tie(id, builder))?;
        self.joints.iter().try_for_each(|joint| joint.add_to(builder))?;
        self.add_compounds(builder)
    }

    fn add_compounds(&self, builder: &mut Builder) -> Result<()> {
        let mut taken = BTreeSet::new();
        for (scope, node) in self.compounds.iter().rev() {
            let mut names = scope.compounds();
            let name = names.next().unwrap_or_default();
            let parts = builder.cast.parts(name).iter().copied();
            let mut members: Vec<_> = parts.filter(|&part| taken.insert(part)).collect();
            // Inner compounds were made from the last to the first.
            let own = members.partition_point(|member| !matches!(member, Thing::Compound(_)));
            members[own..].reverse();
            let def = members.into_iter().fold(CompoundDef::new(), CompoundDef::with);
            let compound = builder.world.add_compound(def).map_err(|error| node.blame(error))?.into();
            builder.cast.claim(name, compound, node.at("name"))?;
            names.for_each(|outer| builder.cast.include(outer, compound));
        }
        Ok(())
    }
}

struct Unfolder<'a, 'b> {
    items: Items<'a>,
    /// The compounds at the top of the file, which others may copy.
    originals: BTreeMap<&'a str, (&'a CompoundTable, &'a Node)>,
    size: &'b mut Size,
}

impl<'a> Unfolder<'a, '_> {
    fn things(&mut self, things: Things<'a>, node: &'a Node, scope: &Rc<Scope>, depth: usize) -> Result<()> {
        self.size.extend(&mut self.items.levels, things.level, (node, "level"), scope)?;
        self.size.extend(&mut self.items.bodies, things.body, (node, "body"), scope)?;
        self.size.extend(&mut self.items.ropes, things.rope, (node, "rope"), scope)?;
        self.size.extend(&mut self.items.softs, things.soft, (node, "soft"), scope)?;
        self.size.extend(&mut self.items.crawlers, things.crawler, (node, "crawler"), scope)?;
        self.size.extend(&mut self.items.joints, things.joint, (node, "joint"), scope)?;
        for (number, (table, node)) in (1..).zip(things.compound.iter().zip(node.list("compound"))) {
            let name = table.name.clone().unwrap_or_else(|| format!("compound#{number}"));
            let scope = scope.inner(&name, table.position.unwrap_or_default(), table.angle.unwrap_or_default());
            self.open(&scope, node)?;
            self.compound(table, node, &scope, depth + 1)?;
        }
        Ok(())
    }

    fn compound(&mut self, table: &'a CompoundTable, node: &'a Node, scope: &Rc<Scope>, depth: usize) -> Result<()> {
        if depth > MAX_NESTING {
            let mistake = node.at("copy").mistake(format!("compounds are nested more than {MAX_NESTING} deep"));
            return Err(mistake.or_help(table.copy.is_some().then_some("a compound can't hold a copy of itself")));
        }
        let Some(GridTable { count: [columns, rows], step }) = table.grid else {
            return self.contents(table, node, scope, depth);
        };
        let cells = u64::from(columns) * u64::from(rows);
        if cells > MAX_THINGS {
            return Err(node.at("grid").at("count").must_be(format!("at most {MAX_THINGS} in all")));
        }
        for cell in 0..cells as u32 {
            let offset = [(cell % columns) as f32 * step[0], (cell / columns) as f32 * step[1]];
            let scope = scope.inner(&(cell + 1).to_string(), offset, 0.0);
            self.open(&scope, node)?;
            self.contents(table, node, &scope, depth)?;
        }
        Ok(())
    }

    fn contents(&mut self, table: &'a CompoundTable, node: &'a Node, scope: &Rc<Scope>, depth: usize) -> Result<()> {
        if let Some(name) = &table.copy {
            let &(original, original_node) = self.originals.get(name.as_str()).ok_or_else(|| {
                let mistake = node.at("copy").must_be("the name of a compound at the top of the file");
                mistake.or_help(suggest(name, self.originals.keys().copied()))
            })?;
            self.compound(original, original_node, scope, depth + 1)?;
        }
        self.things(table.things(), node, scope, depth)
    }

    fn open(&mut self, scope: &Rc<Scope>, node: &'a Node) -> Result<()> {
        self.size.add_thing(node)?;
        if !scope.is_finite() {
            return Err(node.mistake("`position`, `angle` and `step` must be finite"));
        }
        self.items.compounds.push((scope.clone(), node));
        Ok(())
    }
}
