//! The world while a scene's tables enter it.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::rc::Rc;

use sinew::{Thing, Tie, World};
use sinew_draw::{Style, Texture};

use super::scope::{Item, Scope};
use super::size::Size;
use super::{PlacedObjects, Result};
use crate::cast::{Cast, Member, WORLD};
use crate::document::{Node, Value};
use crate::files::Files;
use crate::level::Level;
use crate::mistake::{Mistake, suggest};
use crate::warnings::MAX_WARNINGS;

pub(super) struct Builder<'a, 'r> {
    pub world: World,
    pub cast: Cast,
    pub style: Style,
    pub size: Size,
    /// The art that has been read, by where its table starts in the file, since a compound's copies share it.
    pub art: BTreeMap<u32, Rc<Level>>,
    /// The images that have been read, by the names of their files.
    pub textures: BTreeMap<String, Texture>,
    pub objects: Vec<PlacedObjects>,
    pub files: &'a mut Files<'r>,
    pub doubts: Vec<Mistake>,
    /// What starts asleep. It is put to sleep last, since adding things would wake it.
    sleepers: Vec<Thing>,
    /// How many there are so far from each list.
    counts: BTreeMap<&'static str, usize>,
}

impl<'a, 'r> Builder<'a, 'r> {
    pub fn new(world: World, files: &'a mut Files<'r>) -> Self {
        let (cast, style, size, art, textures, objects, doubts, sleepers, counts) = Default::default();
        Self { world, cast, style, size, art, textures, objects, files, doubts, sleepers, counts }
    }

    /// Records the thing that an item of `list` became, with what the keys that all kinds share say of it.
    pub fn enter<T>(&mut self, list: &'static str, item: &Item<T>, thing: Thing, area: Option<f32>) -> Result<()> {
        let Item { node, scope, .. } = item;
        let name = item.full_name();
        if let Some(name) = &name {
            self.cast.claim(name, thing, node.at("name"))?;
        }
        if let Some(colour) = super::colour(node, "colour")? {
            self.style.set_colour(thing, colour);
        }
        if let Some(&Node { value: Value::Bool(watched), .. }) = node.get("watched") {
            self.world.set_watched(thing, watched).map_err(|error| node.blame(error))?;
        }
        if let Some(&Node { value: Value::Bool(true), .. }) = node.get("asleep") {
            self.sleepers.push(thing);
        }
        let number = *self.counts.entry(list).and_modify(|count| *count += 1).or_insert(1);
        let (compounds, index) = (scope.path.clone(), item.index);
        self.cast.add(Member { thing, name, place: (list, number), compounds, index, span: node.span, area });
        scope.compounds().for_each(|compound| self.cast.include(compound, thing));
        Ok(())
    }

    pub fn put_sleepers_to_sleep(&mut self) -> sinew::Result<()> {
        if self.sleepers.is_empty() { Ok(()) } else { self.world.put_to_sleep(&self.sleepers) }
    }

    /// What the name at `node` stands for, looking in the innermost compound first.
    pub fn thing(&self, node: &Node, scope: &Scope) -> Result<Thing> {
        let name = node.text().unwrap_or_default();
        if let Some(thing) = scope.readings(name).find_map(|name| self.cast.thing(&name)) {
            return Ok(thing);
        }
        // Compounds get their handles last, when they have all their parts.
        if let Some(parts) = scope.readings(name).map(|name| self.cast.parts(&name)).find(|parts| !parts.is_empty()) {
            let example = parts.iter().find_map(|&part| self.cast.member(part)?.name.as_ref());
            let help = example.map(|name| format!("name one of its parts, such as {name:?}"));
            return Err(node.must_be("the name of a single thing, not of a compound").or_help(help));
        }
        let nearby = self.cast.names().map(|(known, _)| scope.short_name(known));
        let help = suggest(name, nearby.chain([WORLD])).filter(|_| name != WORLD);
        Err(node.mistake(format!("nothing is named {}", node.quoted())).or_help(help))
    }

    /// What `node` names as the hold of a joint or a rope.
    pub fn tie(&self, node: &Node, scope: &Scope) -> Result<Tie> {
        if node.text() == Some(WORLD) {
            return Ok(Tie::World);
        }
        match self.thing(node, scope)? {
            Thing::Joint(_) => Err(node.must_be("\"world\" or the name of something other than a joint")),
            thing => Ok(thing.into()),
        }
    }

    /// Notes what is allowed but hardly meant, once however often its table is copied.
    pub fn doubt(&mut self, doubt: Mistake) {
        if self.doubts.len() < MAX_WARNINGS && !self.doubts.contains(&doubt) {
            self.doubts.push(doubt);
        }
    }

    /// Doubts an angle of more than a turn that would be a round number of degrees.
    pub fn doubt_degrees(&mut self, angle: Option<f32>, node: &Node) {
        if let Some(angle) = angle.filter(|angle| angle.abs() > TAU && angle % 5.0 == 0.0) {
            let help = format!("angles are in radians: {angle}° is {:.4}", angle.to_radians());
            self.doubt(node.mistake(format!("{angle} looks like an angle in degrees")).help(help));
        }
    }
}
