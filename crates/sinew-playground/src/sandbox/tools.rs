//! What a stroke of the pointer does to the world.

use eframe::egui::Key;
use kurbo::{Circle, Line};
use sinew::{BodyKind, CrawlerId, JointDef, JointId, Result, Thing, Tie, Vec2, World};
use sinew_draw::{Colour, Picture};

use super::make::{Sketch, thing_at};
use crate::blade::Streak;
use crate::paint::point;
use crate::pointer::Touch;

/// The hand's greatest force, as so many times Earth's pull on what it holds.
const STRENGTH: f32 = 60.0;
/// How long the engine's refusal stands in for the hint, in seconds.
const COMPLAINT: f32 = 5.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Hand,
    Cut,
    Box,
    Ball,
    Rope,
    Jelly,
    Spider,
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
pub const TOOLS: [Entry; 8] = [
    entry(Tool::Hand, "Hand", Key::Num1, "Drag anything. Swipe from empty space to cut. Arrow keys steer a spider."),
    entry(Tool::Cut, "Cut", Key::Num2, "Swipe across ropes and soft bodies."),
    entry(Tool::Box, "Box", Key::Num3, "Click to drop a box, or drag to size it."),
    entry(Tool::Ball, "Ball", Key::Num4, "Click to drop a ball, or drag to size it."),
    entry(Tool::Rope, "Rope", Key::Num5, "Draw a rope. Each end is tied to what it is on."),
    entry(Tool::Jelly, "Jelly", Key::Num6, "Draw an outline, or click to drop a soft body."),
    entry(Tool::Spider, "Spider", Key::Num7, "Click to drop a spider. Arrow keys steer it, and J jumps."),
    entry(Tool::Erase, "Erase", Key::Num8, "Touch what you want gone."),
];

#[derive(Default)]
enum Stroke {
    #[default]
    None,
    Holding(JointId),
    /// With the last point outside, while the pointer is in a soft body.
    Cutting(Option<Vec2>),
    Erasing,
    Drawing(Sketch),
}

#[derive(Default)]
pub struct Tools {
    pub chosen: Tool,
    stroke: Stroke,
    streak: Streak,
    /// Why the engine refused the last stroke, and the seconds for which that still shows.
    complaint: Option<(String, f32)>,
    crawler: Option<CrawlerId>,
}

impl Tools {
    /// `pixel` is the size of one on the screen, in the world's units.
    pub fn apply(&mut self, touch: Touch, world: &mut World, pixel: f32) {
        let outcome = match touch {
            Touch::Down(at) => self.release(world).and_then(|()| self.press(world, at, pixel)),
            Touch::Move { from, to } => self.follow(world, from, to, pixel),
            Touch::Up => self.finish(world),
            Touch::Cancel => self.release(world),
        };
        if let Err(error) = outcome {
            self.complaint = Some((format!("That won't do: {error}"), COMPLAINT));
        }
    }

    fn press(&mut self, world: &mut World, at: Vec2, pixel: f32) -> Result<()> {
        self.complaint = None;
        self.stroke = match self.chosen {
            Tool::Hand => self.grab(world, at, pixel)?.map_or(Stroke::Cutting(None), Stroke::Holding),
            Tool::Cut => Stroke::Cutting(None),
            Tool::Erase => Stroke::Erasing,
            _ => Stroke::Drawing(Sketch::new(at, pixel)),
        };
        if self.chosen == Tool::Erase { erase(world, at, pixel) } else { Ok(()) }
    }

    fn grab(&mut self, world: &mut World, at: Vec2, pixel: f32) -> Result<Option<JointId>> {
        let is_loose = |thing| kind(world, thing) == BodyKind::Dynamic;
        let Some(thing) = thing_at(world, at, pixel, is_loose)? else { return Ok(None) };
        if let Thing::Crawler(id) = thing {
            self.crawler = Some(id);
            world.crawler_mut(id)?.let_go();
        }
        let force = STRENGTH * 9.81 * world.units_per_metre() * load(world, thing)?;
        world.add_joint(JointDef::drag(thing, at, force)).map(Some)
    }

    fn follow(&mut self, world: &mut World, from: Vec2, to: Vec2, pixel: f32) -> Result<()> {
        match &mut self.stroke {
            Stroke::Holding(grip) if world.contains(*grip) => world.joint_mut(*grip)?.set_target(to)?,
            Stroke::Cutting(entry) => {
                self.streak.extend(from, to);
                // Only a stroke that crosses a soft body whole parts it, so that is made on the way out.
                let is_inside = world.query().point(to)?.iter().any(|part| matches!(part.thing, Thing::Soft(_)));
                let start = entry.take().unwrap_or(from);
                *entry = is_inside.then_some(start);
                world.cut(if is_inside { from } else { start }, to)?;
            }
            Stroke::Erasing => erase(world, to, pixel)?,
            Stroke::Drawing(sketch) => sketch.extend(to),
            Stroke::Holding(_) | Stroke::None => {}
        }
        Ok(())
    }

    fn finish(&mut self, world: &mut World) -> Result<()> {
        let made = if let Stroke::Drawing(sketch) = &self.stroke { sketch.make(self.chosen, world) } else { Ok(None) };
        self.release(world)?;
        if let Some(Thing::Crawler(id)) = made? {
            self.crawler = Some(id);
        }
        Ok(())
    }

    fn release(&mut self, world: &mut World) -> Result<()> {
        match std::mem::take(&mut self.stroke) {
            Stroke::Holding(grip) if world.contains(grip) => world.remove(grip),
            _ => Ok(()),
        }
    }

    /// The joint by which the hand holds something.
    pub fn grip(&self) -> Option<JointId> {
        if let Stroke::Holding(grip) = self.stroke { Some(grip) } else { None }
    }

    /// Ends the stroke without touching the world, which has been replaced.
    pub fn forget(&mut self) {
        (self.stroke, self.crawler) = (Stroke::None, None);
    }

    /// The spider that was just dropped or picked up.
    pub fn take_crawler(&mut self) -> Option<CrawlerId> {
        self.crawler.take()
    }

    pub fn hint(&self) -> &str {
        self.complaint.as_ref().map_or(TOOLS[self.chosen as usize].hint, |(complaint, _)| complaint)
    }

    pub fn is_animating(&self) -> bool {
        self.complaint.is_some() || !self.streak.is_empty()
    }

    /// Draws the stroke under way, and lets so many seconds pass.
    pub fn draw(&mut self, picture: &mut Picture, world: &World, seconds: f32) {
        self.streak.draw(picture, seconds);
        self.complaint.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
        let (pixel, ink) = (picture.pixel(), Colour::CREAM.faded(0.7));
        if let Some(grip) = self.grip().and_then(|grip| world.joint(grip).ok()) {
            let [hand, held] = grip.anchors().map(point);
            picture.stroke(Line::new(hand, held), 1.5 * pixel, ink);
            picture.stroke(Circle::new(hand, (6.0 * pixel).into()), 1.5 * pixel, ink);
        } else if let Stroke::Drawing(sketch) = &self.stroke {
            picture.stroke(sketch.preview(self.chosen), 2.0 * pixel, ink);
        }
    }
}

/// Spares the ground, which a slip of the hand would take from under everything.
fn erase(world: &mut World, at: Vec2, pixel: f32) -> Result<()> {
    let found = thing_at(world, at, pixel, |thing| kind(world, thing) != BodyKind::Static)?;
    found.map_or(Ok(()), |thing| world.remove(thing))
}

fn kind(world: &World, thing: Thing) -> BodyKind {
    let body = if let Thing::Body(id) = thing { world.body(id).ok() } else { None };
    body.map_or(BodyKind::Dynamic, |body| body.kind())
}

/// The mass that the hand must move: a thing's own, and for a rope also what is tied to it.
fn load(world: &World, thing: Thing) -> Result<f32> {
    let Thing::Rope(id) = thing else { return mass(world, thing) };
    let ties = world.rope(id)?.joints().flat_map(|joint| joint.ties());
    let others = ties.filter_map(|tie| if let Tie::Thing(other) = tie { Some(other) } else { None });
    others.filter(|&other| other != thing).chain([thing]).map(|thing| mass(world, thing)).sum()
}

fn mass(world: &World, thing: Thing) -> Result<f32> {
    Ok(match thing {
        Thing::Body(id) => world.body(id)?.mass(),
        Thing::Rope(id) => world.rope(id)?.mass(),
        Thing::Soft(id) => world.soft(id)?.mass(),
        Thing::Crawler(id) => world.crawler(id)?.mass(),
        _ => 0.0,
    })
}

#[cfg(test)]
mod tests;
