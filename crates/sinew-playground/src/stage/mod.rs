//! A scene under way, and the changes that the user makes to it.
//!
//! A [`Stage`] is all that a moment is: the document, a run of it, and what the user has chosen. The rewind slider and
//! undo both keep stages, so neither can bring back a part without the rest.
//!
//! The document describes the start. An edit at the start rewrites it and starts it again. A thing that is added later
//! enters both the run and the document, and whenever the document is rewritten, all such things are *settled*: written
//! where they then lie, so that they fit together at the start as they do on the screen.

mod capture;
mod history;
mod session;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use sinew::{Aabb, CrawlerId, JointId, Thing, Vec2, World};
use sinew_draw::Style;
use sinew_scene::Run;
use sinew_scene::editing::{self, Address};
use toml_edit::{InlineTable, Value};

use crate::document::tables::{self, Step};
use crate::document::{Document, Draft, Motion, Result};
use capture::Capture;
pub use session::Session;

/// A rope or a soft body takes about as much memory as this many bodies.
const STRAND_WEIGHT: usize = 8;

/// A thing that is yet to be added.
pub struct Piece {
    pub list: &'static str,
    /// What its name starts with. A joint needs none.
    pub stem: Option<&'static str>,
    pub keys: Vec<(&'static str, Value)>,
    /// The keys that name what holds it, where `None` is the world.
    pub ties: Vec<(&'static str, Option<Thing>)>,
}

#[derive(Clone)]
pub struct Stage {
    pub document: Rc<Document>,
    pub run: Run,
    pub style: Rc<Style>,
    /// The tables at the top of the file that are selected.
    pub selection: BTreeSet<Step>,
    /// The spider that the user last dropped or held, and where they steer it.
    pub spider: Option<CrawlerId>,
    pub stick: Vec2,
    /// The joint by which the hand holds something.
    pub grip: Option<JointId>,
    /// Where in the document each thing of the run is written. Debris and silk are not.
    roles: Rc<BTreeMap<Thing, Address>>,
    /// What was added since the start.
    added: BTreeSet<Thing>,
    /// How often the user has meddled since the start.
    changes: u64,
    /// Shared by the moments of one run.
    take: Rc<()>,
}

impl Stage {
    pub fn new(document: Rc<Document>) -> Self {
        let scene = document.scene();
        let (run, style, roles) = (scene.start(), Rc::new(scene.style().clone()), Rc::new(editing::addresses(scene)));
        let (selection, spider, stick, grip, added, changes, take) = Default::default();
        Self { document, run, style, selection, spider, stick, grip, roles, added, changes, take }
    }

    pub fn world(&self) -> &World {
        self.run.world()
    }

    /// Whether the world is just what the document says.
    pub fn is_at_start(&self) -> bool {
        self.moment() == (0, 0)
    }

    /// Orders the stages of one run.
    fn moment(&self) -> (u64, u64) {
        (self.run.steps(), self.changes)
    }

    /// About how much memory it takes, in bodies.
    pub fn weight(&self) -> usize {
        let world = self.world();
        let strands = world.ropes().count() + world.softs().count();
        world.bodies().count() + world.crawlers().count() + STRAND_WEIGHT * strands
    }

    /// The table at the top of the file that a thing is written in.
    pub fn unit(&self, thing: Thing) -> Option<Step> {
        self.roles.get(&thing).map(|address| address[0])
    }

    /// Every thing that is written in the document, with its [`unit`](Self::unit).
    pub fn things(&self) -> impl Iterator<Item = (Thing, Step)> {
        self.roles.iter().map(|(&thing, address)| (thing, address[0]))
    }

    /// A copy to keep, without the user's hold.
    fn still(&self) -> Self {
        let mut copy = self.clone();
        copy.let_go();
        copy
    }

    pub fn let_go(&mut self) {
        // It is gone already if what it held was removed.
        let _ = self.grip.take().map(|grip| self.run.world_mut().remove(grip));
    }

    /// A copy in which the user does something that is play, and no part of the document.
    pub fn meddled(&self) -> Self {
        Self { changes: self.changes + 1, ..self.clone() }
    }

    pub fn draft(&self) -> Result<Draft> {
        Ok(Draft { tree: self.document.tree()?.clone(), roles: (*self.roles).clone() })
    }

    pub fn restarted(&self) -> Self {
        self.carried_to(self.document.clone(), &self.roles)
    }

    /// The start of an edited document.
    pub fn started(&self, mut draft: Draft) -> Result<Self> {
        Ok(self.carried_to(Rc::new(self.document.rewritten(&draft.text())?), &draft.roles))
    }

    /// The start of a document in which this stage's things are at `roles`, with the same spider and selection.
    fn carried_to(&self, document: Rc<Document>, roles: &BTreeMap<Thing, Address>) -> Self {
        let next = Self::new(document);
        let spider = self.spider.and_then(|spider| roles.get(&spider.into()));
        let spider = next.world().crawlers().map(|it| it.id()).find(|&id| next.roles.get(&id.into()) == spider);
        Self { spider, selection: self.selection_at(roles), ..next }
    }

    fn selection_at(&self, roles: &BTreeMap<Thing, Address>) -> BTreeSet<Step> {
        let selected = self.things().filter(|(_, unit)| self.selection.contains(unit));
        selected.filter_map(|(thing, _)| Some(roles.get(&thing)?[0])).collect()
    }

    pub fn with(&self, piece: Piece) -> Result<Self> {
        let (mut next, mut draft) = (self.meddled(), self.draft()?);
        let mut table: InlineTable = piece.stem.map(|stem| ("name", draft.free_name(stem))).into_iter().collect();
        table.extend(piece.keys);
        let mut holders = BTreeMap::new();
        for (key, holder) in piece.ties {
            let name = match holder {
                Some(thing) => {
                    let name = self.roles.get(&thing).and_then(|address| draft.name(address));
                    let name = name.ok_or("That is no part of the scene, so nothing can be tied to it.")?;
                    holders.insert(name.clone(), thing);
                    name
                }
                None => "world".into(),
            };
            table.insert(key, name.into());
        }
        let text = format!("{} = [{table}]", piece.list);
        let things = editing::add(&mut next.run, &text, &Vec::from_iter(holders));
        let colour = tables::text(&table, "colour").and_then(|name| name.parse().ok());
        let step = draft.push(piece.list, table);
        for thing in things.map_err(|refusal| format!("That can't be made here: {}", refusal.message()))? {
            draft.roles.insert(thing, vec![step]);
            next.added.insert(thing);
            colour.into_iter().for_each(|colour| Rc::make_mut(&mut next.style).set_colour(thing, colour));
            if let Thing::Crawler(id) = thing {
                (next.spider, next.stick) = (Some(id), Vec2::ZERO);
            }
        }
        if self.is_at_start() { next.started(draft) } else { next.going_on(draft) }
    }

    /// The start, with the selection moved.
    pub fn arranged(&self, motion: Motion) -> Result<Self> {
        let mut draft = self.draft()?;
        draft.arrange(&self.selection, motion);
        self.started(draft)
    }

    /// The start, with the things of another scene's text as the selection.
    pub fn pasted(&self, text: &str, offset: Vec2) -> Result<Self> {
        let mut draft = self.draft()?;
        let selection = draft.paste(text)?;
        draft.arrange(&selection, Motion::by(offset));
        Ok(Self { selection, ..self.started(draft)? })
    }

    /// Without some things, each alone: the rest of its compound stays.
    pub fn without(&self, things: &[Thing]) -> Result<Self> {
        self.removing(things.iter().filter_map(|thing| self.roles.get(thing).cloned()).collect(), things)
    }

    pub fn without_selection(&self) -> Result<Self> {
        let things = self.things().filter(|(_, unit)| self.selection.contains(unit)).map(|(thing, _)| thing);
        self.removing(self.selection.iter().map(|&unit| vec![unit]).collect(), &Vec::from_iter(things))
    }

    fn removing(&self, addresses: BTreeSet<Address>, things: &[Thing]) -> Result<Self> {
        let mut draft = self.draft()?;
        draft.remove(addresses);
        if self.is_at_start() {
            return self.started(draft);
        }
        let mut next = self.meddled();
        // A joint goes with what it holds.
        things.iter().for_each(|&thing| _ = next.run.world_mut().remove(thing));
        next.going_on(draft)
    }

    /// The same run, with an edited document.
    fn going_on(self, draft: Draft) -> Result<Self> {
        // Should the engine refuse things as they lie, they stay where they were last written.
        self.clone().settling(draft.clone()).or_else(|_| self.adopting(draft))
    }

    fn adopting(mut self, mut draft: Draft) -> Result<Self> {
        let text = draft.text();
        if text != self.document.scene().text() {
            self.document = Rc::new(self.document.rewritten(&text)?);
        }
        self.selection = self.selection_at(&draft.roles);
        self.added.retain(|thing| draft.roles.contains_key(thing));
        self.roles = Rc::new(draft.roles);
        Ok(self)
    }

    fn settling(mut self, mut draft: Draft) -> Result<Self> {
        let start = self.run.scene().start();
        let region = self.document.region();
        let range: Aabb = region.grown(region.size().length());
        self.added.retain(|thing| draft.roles.contains_key(thing));
        let capture = Capture { draft: &mut draft, things: &mut self.added, start: Some(start.world()), range };
        capture.of(self.run.world_mut());
        self.adopting(draft)
    }

    /// The same, with what was added since the start written where it now lies.
    pub fn settled(&self) -> Option<Self> {
        let draft = (!self.added.is_empty()).then(|| self.draft().ok())??;
        self.meddled().settling(draft).ok()
    }

    /// The start of a document in which everything lies and moves as it does now.
    pub fn as_start(&self) -> Result<Self> {
        let (mut now, mut draft) = (self.still(), self.draft()?);
        let (kept, gone): (Vec<_>, Vec<_>) = self.roles.iter().partition(|&(&thing, _)| now.world().contains(thing));
        kept.iter().for_each(|(_, address)| _ = draft.unfold(address));
        let time = self.run.time() as f32;
        draft.skip_script(time, time - 0.999 / self.world().rate());
        draft.remove(gone.into_iter().map(|(_, address)| address.clone()).collect());
        let (things, range) = (&mut draft.roles.keys().copied().collect(), Aabb::around([Vec2::ZERO]).grown(f32::MAX));
        Capture { draft: &mut draft, things, start: None, range }.of(now.run.world_mut());
        self.started(draft)
    }
}
