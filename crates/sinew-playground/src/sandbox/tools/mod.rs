//! What a stroke of the pointer does.

mod joints;
mod pick;
mod select;
mod sketch;

use eframe::egui::{Id, Key};
use kurbo::{Circle, Line};
use sinew::{BodyKind, JointDef, Part, Thing, Tie, Vec2, World};
use sinew_draw::{Colour, Picture};

use crate::blade::Streak;
use crate::document::Result;
use crate::paint::point;
use crate::pointer::Touch;
use crate::stage::{Session, Stage};
use joints::{JOINTS, Joining};
use pick::{kind, thing_at};
use select::Arranging;
pub use select::selection_bounds;
pub use sketch::grain;
use sketch::{FILLINGS, Filling, Sketch};

/// The hand's greatest force, as so many times Earth's pull on what it holds.
const STRENGTH: f32 = 60.0;

pub const BACK_AT_START: &str =
    "Select arranges the scene's start, so that is shown. Undo goes back to where you were.";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Hand,
    Select,
    Cut,
    Box,
    Ball,
    Rope,
    Jelly,
    Spider,
    Joint,
    Ground,
    Erase,
}

pub struct Entry {
    pub tool: Tool,
    pub name: &'static str,
    pub key: Key,
    hint: &'static str,
}

const fn entry(tool: Tool, name: &'static str, key: Key, hint: &'static str) -> Entry {
    Entry { tool, name, key, hint }
}

/// In the order of [`Tool`].
pub const TOOLS: [Entry; 11] = [
    entry(Tool::Hand, "Hand", Key::Num1, "Drag anything. Swipe from empty space to cut."),
    entry(
        Tool::Select,
        "Select",
        Key::S,
        "Click a thing, or drag a frame round several. Drag to move, or by the knob to turn.",
    ),
    entry(Tool::Cut, "Cut", Key::Num2, "Swipe across ropes and soft bodies."),
    entry(Tool::Box, "Box", Key::Num3, "Click to drop a box, or drag to size it."),
    entry(Tool::Ball, "Ball", Key::Num4, "Click to drop a ball, or drag to size it."),
    entry(Tool::Rope, "Rope", Key::Num5, "Draw a rope. Each end is tied to what it is on."),
    entry(Tool::Jelly, "Jelly", Key::Num6, "Draw an outline, or click to drop a soft body."),
    entry(Tool::Spider, "Spider", Key::Num7, "Click to drop a spider."),
    entry(Tool::Joint, "Joint", Key::Num9, ""),
    entry(Tool::Ground, "Ground", Key::Num0, "Draw a line for a floor or a slope, or a loop for solid rock."),
    entry(Tool::Erase, "Erase", Key::Num8, "Touch what you want gone. Ground goes only at a click."),
];

#[derive(Default)]
enum Stroke {
    #[default]
    None,
    Holding,
    /// With the last point outside, while the pointer is in a soft body.
    Cutting(Option<Vec2>),
    /// With where it began, while it may still be a click on the ground.
    Erasing(Option<Vec2>),
    Drawing(Sketch),
    Arranging(Box<Arranging>),
}

#[derive(Default)]
pub struct Tools {
    pub chosen: Tool,
    pub joining: Joining,
    pub filling: Filling,
    stroke: Stroke,
    /// How many strokes there have been. All that one does is undone together.
    strokes: u64,
    streak: Streak,
}

impl Tools {
    /// `pixel` is the size of one on the screen, in the world's units. An error is a remark for the user.
    pub fn apply(&mut self, touches: &[Touch], session: &mut Session, pixel: f32, shift: bool) -> Result<()> {
        let mut outcome = Ok(());
        for (index, &touch) in touches.iter().enumerate() {
            // Each move of the selection reads the scene again, so only the last of a frame is made.
            let is_overtaken = matches!(touches.get(index + 1), Some(Touch::Move { .. }));
            let done = match touch {
                Touch::Down(at) => self.press(session, at, pixel, shift),
                Touch::Move { .. } if is_overtaken && matches!(self.stroke, Stroke::Arranging(_)) => Ok(()),
                Touch::Move { from, to } => self.follow(session, [from, to], pixel, shift),
                Touch::Up => self.finish(session, pixel),
                Touch::Cancel => {
                    self.stroke = Stroke::None;
                    session.stage.let_go();
                    Ok(())
                }
            };
            outcome = outcome.and(done);
        }
        outcome
    }

    fn gesture(&self) -> Id {
        Id::unique(("stroke", self.strokes))
    }

    fn press(&mut self, session: &mut Session, at: Vec2, pixel: f32, shift: bool) -> Result<()> {
        self.strokes += 1;
        session.stage.let_go();
        self.stroke = Stroke::Cutting(None);
        match self.chosen {
            Tool::Hand => return self.grab(session, at, pixel),
            Tool::Cut => {}
            Tool::Select => {
                let mut arranging = Arranging::new(&mut session.stage, at, pixel, shift);
                if !session.stage.is_at_start() {
                    // What is under the pointer would be elsewhere at the start, so the press only selects.
                    self.stroke = Stroke::None;
                    return if session.stop_at_start() { Err(BACK_AT_START.into()) } else { Ok(()) };
                }
                session.paused = true;
                arranging.base = Some(session.stage.clone());
                self.stroke = Stroke::Arranging(arranging.into());
            }
            Tool::Erase => {
                let stage = &session.stage;
                let loose =
                    || thing_at(stage.world(), at, pixel, |thing| kind(stage.world(), thing) != BodyKind::Static);
                let found = pick::joints_at(stage, at, pixel).next().or_else(loose);
                self.stroke = Stroke::Erasing(found.is_none().then_some(at));
                return self.erase(session, found.as_slice());
            }
            _ => self.stroke = Stroke::Drawing(Sketch::new(at, pixel)),
        }
        Ok(())
    }

    fn grab(&mut self, session: &mut Session, at: Vec2, pixel: f32) -> Result<()> {
        let world = session.stage.world();
        let Some(thing) = thing_at(world, at, pixel, |thing| kind(world, thing) == BodyKind::Dynamic) else {
            return Ok(());
        };
        if session.paused {
            self.stroke = Stroke::None;
            if let Thing::Crawler(id) = thing {
                session.stage.spider = Some(id);
            }
            return Err("Nothing moves while it is paused. Press Play, or arrange things with Select.".into());
        }
        let (force, mut next) =
            (STRENGTH * 9.81 * world.units_per_metre() * load(world, thing), session.stage.meddled());
        if let Thing::Crawler(id) = thing {
            next.spider = Some(id);
            next.run.world_mut().crawler_mut(id).into_iter().for_each(|mut crawler| crawler.let_go());
        }
        next.grip = next.run.world_mut().add_joint(JointDef::drag(thing, at, force)).ok();
        session.commit("drag", next);
        self.stroke = Stroke::Holding;
        Ok(())
    }

    fn follow(&mut self, session: &mut Session, [from, to]: [Vec2; 2], pixel: f32, shift: bool) -> Result<()> {
        let (gesture, stage) = (self.gesture(), &mut session.stage);
        match &mut self.stroke {
            Stroke::Holding => {
                // What it held may be gone.
                let _ = stage.grip.map(|grip| stage.run.world_mut().joint_mut(grip)?.set_target(to));
            }
            Stroke::Cutting(entry) => {
                self.streak.extend(from, to);
                // Only a stroke that crosses a soft body whole parts it, so that is made on the way out.
                let is_soft = |part: &Part| matches!(part.thing, Thing::Soft(_));
                let is_inside = stage.world().query().point(to).is_ok_and(|parts| parts.iter().any(is_soft));
                let start = entry.take().unwrap_or(from);
                *entry = is_inside.then_some(start);
                cut(session, gesture, [if is_inside { from } else { start }, to]);
            }
            Stroke::Erasing(click) => {
                click.take_if(|start| start.distance(to) > sketch::CLICK * pixel);
                let mut crossed = pick::along(stage.world(), [from, to], 0.5 * pick::REACH * pixel);
                crossed.retain(|&thing| kind(stage.world(), thing) != BodyKind::Static);
                if click.is_none() && from != to {
                    return self.erase(session, &crossed);
                }
            }
            Stroke::Drawing(sketch) => sketch.extend(to),
            Stroke::Arranging(arranging) => return arranging.follow(session, gesture, to, shift),
            Stroke::None => {}
        }
        Ok(())
    }

    fn erase(&self, session: &mut Session, things: &[Thing]) -> Result<()> {
        if !things.is_empty() {
            session.commit_part("erase", self.gesture(), session.stage.without(things)?);
        }
        Ok(())
    }

    fn finish(&mut self, session: &mut Session, pixel: f32) -> Result<()> {
        match std::mem::take(&mut self.stroke) {
            Stroke::Holding => {
                session.stage.let_go();
                session.settle();
            }
            Stroke::Drawing(sketch) => {
                let (stage, world) = (&session.stage, session.stage.world());
                let piece = match self.chosen {
                    Tool::Joint => self.joining.piece(&sketch, stage)?,
                    Tool::Box | Tool::Ball => sketch.body(self.chosen, world),
                    Tool::Rope => sketch.rope(stage),
                    Tool::Jelly => sketch.jelly(self.filling, world)?,
                    Tool::Spider => sketch.spider(),
                    Tool::Ground => sketch.ground(),
                    // A key has chosen another tool meanwhile.
                    _ => return Ok(()),
                };
                session.commit(piece.stem.unwrap_or(piece.list), stage.with(piece)?);
            }
            Stroke::Erasing(Some(at)) => {
                return self.erase(session, thing_at(session.stage.world(), at, pixel, |_| true).as_slice());
            }
            Stroke::Arranging(arranging) => arranging.finish(&mut session.stage),
            _ => {}
        }
        Ok(())
    }

    pub fn hint(&self) -> &'static str {
        if self.chosen == Tool::Joint { JOINTS[self.joining as usize].2 } else { TOOLS[self.chosen as usize].hint }
    }

    /// The kinds of thing that the chosen tool can make, if there are several.
    pub fn options(&mut self, ui: &mut eframe::egui::Ui) {
        match self.chosen {
            Tool::Joint => {
                JOINTS.iter().for_each(|&(kind, name, _)| _ = ui.selectable_value(&mut self.joining, kind, name))
            }
            Tool::Jelly => {
                FILLINGS.iter().for_each(|&(kind, name)| _ = ui.selectable_value(&mut self.filling, kind, name))
            }
            _ => {}
        }
    }

    pub fn is_animating(&self) -> bool {
        !self.streak.is_empty()
    }

    /// Draws the stroke under way and the selection, and lets so many seconds pass.
    pub fn draw(&mut self, picture: &mut Picture, stage: &Stage, seconds: f32) {
        self.streak.draw(picture, seconds);
        let (pixel, ink) = (picture.pixel(), Colour::CREAM.faded(0.7));
        if matches!(self.chosen, Tool::Select | Tool::Joint | Tool::Erase) {
            joints::draw(picture, stage);
        }
        if self.chosen == Tool::Select {
            select::draw(picture, stage, if let Stroke::Arranging(it) = &self.stroke { Some(it) } else { None });
        }
        if let Some(grip) = stage.grip.and_then(|grip| stage.world().joint(grip).ok()) {
            let [hand, held] = grip.anchors().map(point);
            picture.stroke(Line::new(hand, held), 1.5 * pixel, ink);
            picture.stroke(Circle::new(hand, (6.0 * pixel).into()), 1.5 * pixel, ink);
        } else if let Stroke::Drawing(sketch) = &self.stroke {
            picture.stroke(sketch.preview(self.chosen), 2.0 * pixel, ink);
        }
    }
}

/// A stroke that parts nothing is no step to undo.
fn cut(session: &mut Session, gesture: Id, [from, to]: [Vec2; 2]) {
    let is_strand = |thing: &Thing| matches!(thing, Thing::Rope(_) | Thing::Soft(_));
    if pick::along(session.stage.world(), [from, to], 1e-3 * from.distance(to)).iter().any(is_strand) {
        let mut next = session.stage.meddled();
        if next.run.world_mut().cut(from, to).is_ok_and(|cut| !cut.is_empty()) {
            session.commit_part("cut", gesture, next);
        }
    }
}

/// The mass that the hand must move: a thing's own, and for a rope also what is tied to it.
fn load(world: &World, thing: Thing) -> f32 {
    let rope = if let Thing::Rope(id) = thing { world.rope(id).ok() } else { None };
    let ties = rope.into_iter().flat_map(|rope| rope.joints()).flat_map(|joint| joint.ties());
    let others = ties.filter_map(|tie| if let Tie::Thing(other) = tie { Some(other) } else { None });
    others.filter(|&other| other != thing).chain([thing]).map(|thing| mass(world, thing)).sum()
}

pub fn mass(world: &World, thing: Thing) -> f32 {
    let mass = match thing {
        Thing::Body(id) => world.body(id).map(|body| body.mass()),
        Thing::Rope(id) => world.rope(id).map(|rope| rope.mass()),
        Thing::Soft(id) => world.soft(id).map(|soft| soft.mass()),
        Thing::Crawler(id) => world.crawler(id).map(|crawler| crawler.mass()),
        _ => Ok(0.0),
    };
    mass.unwrap_or_default()
}
