//! The Select tool: choosing things, and moving and turning them at the scene's start.

use std::collections::BTreeMap;

use eframe::egui::Id;
use kurbo::{Circle, Line, Rect};
use sinew::{Aabb, Vec2};
use sinew_draw::{Colour, Picture};

use super::pick::{self, REACH};
use super::sketch::grain;
use crate::document::tables::Step;
use crate::document::{Motion, Result};
use crate::paint::point;
use crate::stage::{Session, Stage};

/// From the top of the selection to the knob that turns it, in pixels.
const KNOB: f32 = 30.0;
/// A press that moves less than this, in pixels, is a click.
const SLOP: f32 = 4.0;

enum Hold {
    /// With all that is under the pointer, if the first of it was selected already: a click then goes on to the next.
    Things(Vec<Step>),
    /// With the middle of the selection.
    Knob(Vec2),
    /// A frame round things.
    Frame,
}

/// One stroke.
pub struct Arranging {
    /// The stage as it was at the press. Each move starts from that, so rounding does not add up.
    pub base: Option<Stage>,
    hold: Hold,
    ends: [Vec2; 2],
    pixel: f32,
    has_moved: bool,
}

impl Arranging {
    /// Selects what is at a point. With `adds`, the selection stays, and what is in it already leaves it.
    pub fn new(stage: &mut Stage, at: Vec2, pixel: f32, adds: bool) -> Self {
        let stroke = |hold| Self { base: None, hold, ends: [at; 2], pixel, has_moved: false };
        let bounds = selection_bounds(stage);
        if !stage.selection.is_empty() && knob(bounds, pixel).distance(at) < 1.5 * REACH * pixel {
            return stroke(Hold::Knob(bounds.centre()));
        }
        let under = units_at(stage, at, pixel);
        // A large thing that is selected must not hide the small ones on it.
        let held = under.iter().take(if under.first().is_some_and(|it| it.0 == "joint") { 3 } else { 1 });
        let is_held = held.clone().any(|unit| stage.selection.contains(unit));
        if !adds && !is_held {
            stage.selection.clear();
        }
        match under.first() {
            None => return stroke(Hold::Frame),
            Some(unit) if adds && stage.selection.remove(unit) => {}
            Some(_) if is_held && !adds => return stroke(Hold::Things(under)),
            Some(&unit) => _ = stage.selection.insert(unit),
        }
        stroke(Hold::Things(Vec::new()))
    }

    /// With `snaps`, a move keeps to one axis, and a turn to steps of 15°.
    pub fn follow(&mut self, session: &mut Session, gesture: Id, to: Vec2, snaps: bool) -> Result<()> {
        self.ends[1] = to;
        self.has_moved |= to.distance(self.ends[0]) > SLOP * self.pixel;
        let Some(base) = self.base.as_ref().filter(|base| self.has_moved && !base.selection.is_empty()) else {
            return Ok(());
        };
        let snap = |value: f32, step: f32| (value / step).round() * step;
        let (label, motion) = match self.hold {
            Hold::Frame => return Ok(()),
            Hold::Knob(pivot) => {
                let [from, to] = self.ends.map(|end| end - pivot);
                let angle = snap(from.cross(to).atan2(from.dot(to)), if snaps { 15f32 } else { 1.0 }.to_radians());
                ("turn", Motion { pivot, angle, shift: Vec2::ZERO })
            }
            Hold::Things(_) => {
                let way = to - self.ends[0];
                let [x, y] = [(way.x, way.y), (way.y, way.x)].map(|(own, other)| {
                    if snaps && own.abs() < other.abs() { 0.0 } else { snap(own, grain(self.pixel)) }
                });
                ("move", Motion::by(Vec2::new(x, y)))
            }
        };
        let next = base.arranged(motion).map_err(|why| why.lines().next().unwrap_or_default().to_owned())?;
        session.commit_part(label, gesture, next);
        Ok(())
    }

    pub fn finish(self, stage: &mut Stage) {
        match self.hold {
            Hold::Frame if self.has_moved => {
                let frame = Aabb::around(self.ends);
                let inside = unit_bounds(stage, |_| true).into_iter().filter(|&(_, bounds)| frame.contains(bounds));
                stage.selection.extend(inside.map(|(unit, _)| unit));
            }
            Hold::Things(under) if !self.has_moved && !under.is_empty() => {
                let only = under.iter().position(|unit| stage.selection.iter().eq([unit]));
                stage.selection = [under[only.map_or(0, |index| (index + 1) % under.len())]].into();
            }
            _ => {}
        }
    }
}

/// Joints, then the solid things from the smallest, then sensors and fields.
fn units_at(stage: &Stage, at: Vec2, pixel: f32) -> Vec<Step> {
    let world = stage.world();
    let rope = pick::thing_at(world, at, 0.5 * pixel, |thing| matches!(thing, sinew::Thing::Rope(_)));
    let solid = rope.into_iter().chain(pick::thing_at(world, at, pixel, |_| true));
    let things = pick::joints_at(stage, at, pixel).chain(solid).chain(pick::things_at(world, at, true));
    let mut units = Vec::new();
    for unit in things.filter_map(|thing| stage.unit(thing)) {
        if !units.contains(&unit) {
            units.push(unit);
        }
    }
    units
}

fn unit_bounds(stage: &Stage, wanted: impl Fn(&Step) -> bool) -> BTreeMap<Step, Aabb> {
    let mut all = BTreeMap::new();
    for (thing, unit) in stage.things().filter(|(_, unit)| wanted(unit)) {
        let bounds = all.entry(unit).or_insert(Aabb::EMPTY);
        *bounds = pick::bounds(stage.world(), thing).union(*bounds);
    }
    all
}

pub fn selection_bounds(stage: &Stage) -> Aabb {
    unit_bounds(stage, |unit| stage.selection.contains(unit)).into_values().fold(Aabb::EMPTY, Aabb::union)
}

fn knob(bounds: Aabb, pixel: f32) -> Vec2 {
    Vec2::new(bounds.centre().x, bounds.max.y + KNOB * pixel)
}

pub fn draw(picture: &mut Picture, stage: &Stage, stroke: Option<&Arranging>) {
    let pixel = picture.pixel();
    let rect = |bounds: Aabb| Rect::from_points(point(bounds.min), point(bounds.max));
    for bounds in unit_bounds(stage, |unit| stage.selection.contains(unit)).into_values() {
        let frame = rect(bounds.grown(5.0 * pixel)).to_rounded_rect(f64::from(4.0 * pixel));
        picture.stroke(frame, 1.5 * pixel, Colour::CREAM);
    }
    let bounds = selection_bounds(stage);
    let [foot, knob] = match stroke {
        Some(&Arranging { hold: Hold::Knob(pivot), ends: [_, to], .. }) => [pivot, to],
        Some(&Arranging { hold: Hold::Frame, ends, .. }) => {
            picture.fill(rect(Aabb::around(ends)), Colour::SKY.faded(0.12));
            return picture.stroke(rect(Aabb::around(ends)), pixel, Colour::SKY);
        }
        _ if stage.selection.is_empty() => return,
        _ => [knob(bounds, pixel) - Vec2::Y * (KNOB - 5.0) * pixel, knob(bounds, pixel)],
    };
    picture.stroke(Line::new(point(foot), point(knob)), 1.5 * pixel, Colour::CREAM);
    picture.fill(Circle::new(point(knob), (7.0 * pixel).into()), Colour::CREAM);
}
