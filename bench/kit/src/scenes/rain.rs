//! Jointed figures that fall on rolling ground, while the oldest are taken away.

use super::{Dice, Script};
use crate::measure::mean;
use crate::{Body, Engine, Joint, JointKind, Kind, Point, Shape, point};

const FIGURES_PER_STEP: usize = 4;
const MOST_FIGURES: usize = 600;
/// Figures start in these many columns, far enough apart in time and space not to overlap.
const COLUMNS: usize = 161;
const COLUMN_WIDTH: f32 = 1.2;
const HALF_WIDTH: f32 = 130.0;
/// The height of the ground's crests, and the depth of its troughs.
const RELIEF: f32 = 0.6;

struct Part {
    centre: Point,
    shape: Shape,
    /// The part that it hangs on, where, and how far it bends either way.
    pivot: Option<(usize, Point, f32)>,
}

/// Eleven parts: hips, chest, head, and two for each limb.
fn figure() -> Vec<Part> {
    let mut parts = vec![
        Part { centre: point(0.0, 1.0), shape: Shape::rectangle(0.3, 0.25), pivot: None },
        Part { centre: point(0.0, 1.32), shape: Shape::rectangle(0.34, 0.4), pivot: Some((0, point(0.0, 1.12), 0.4)) },
        Part {
            centre: point(0.0, 1.66),
            shape: Shape::Circle { radius: 0.13 },
            pivot: Some((1, point(0.0, 1.52), 0.5)),
        },
    ];
    for (trunk, top, bone) in [(0, point(0.1, 0.88), 0.42), (1, point(0.25, 1.48), 0.3)] {
        for top in [top, point(-top.x, top.y)] {
            let shape = Shape::Capsule { ends: [-0.4, 0.4].map(|end| point(0.0, end * bone)), radius: 0.06 };
            for (parent, joint) in [(trunk, top), (parts.len(), top - point(0.0, bone))] {
                let centre = joint - point(0.0, bone / 2.0);
                parts.push(Part { centre, shape: shape.clone(), pivot: Some((parent, joint, 1.2)) });
            }
        }
    }
    parts
}

struct Rain {
    parts: Vec<Part>,
    /// The same parts as bodies, kept so that adding one allocates nothing here.
    bodies: Vec<Body>,
    added: usize,
    dice: Dice,
}

pub fn rain(engine: &mut dyn Engine) -> Box<dyn Script> {
    let along = (0..=4 * HALF_WIDTH as usize).map(|index| HALF_WIDTH - index as f32 / 2.0);
    let ground = Shape::Terrain { points: along.map(|x| point(x, RELIEF * (x / 2.0).sin())).collect(), closed: false };
    engine.add_body(&Body::new(Kind::Static, Point::default(), ground));
    let parts = figure();
    let bodies = parts.iter().map(|part| Body::new(Kind::Dynamic, part.centre, part.shape.clone())).collect();
    Box::new(Rain { parts, bodies, added: 0, dice: Dice(1) })
}

impl Rain {
    /// The number of a figure's part. The ground is body zero.
    fn body(&self, figure: usize, part: usize) -> usize {
        1 + figure * self.parts.len() + part
    }

    fn add_figure(&mut self, engine: &mut dyn Engine) {
        let column = (self.added * 37 % COLUMNS) as f32 - COLUMNS as f32 / 2.0;
        let feet = point(column * COLUMN_WIDTH, 6.0);
        let sway = self.dice.between(-1.0, 1.0);
        for (part, body) in self.parts.iter().zip(&mut self.bodies) {
            (body.position, body.velocity) = (feet + part.centre, point(sway * (part.centre.y - 1.0), -5.0));
            engine.add_body(body);
        }
        for (index, part) in self.parts.iter().enumerate() {
            if let Some((parent, at, bend)) = part.pivot {
                let bodies = [parent, index].map(|part| self.body(self.added, part));
                engine.add_joint(&Joint {
                    limit: Some([-bend, bend]),
                    ..Joint::new(JointKind::Pivot, bodies, feet + at)
                });
            }
        }
        self.added += 1;
    }
}

impl Script for Rain {
    fn timed(&mut self, engine: &mut dyn Engine) {
        for _ in 0..FIGURES_PER_STEP {
            if let Some(oldest) = self.added.checked_sub(MOST_FIGURES) {
                (0..self.parts.len()).for_each(|part| engine.remove_body(self.body(oldest, part)));
            }
            self.add_figure(engine);
        }
        engine.step();
    }

    fn judge(&self, engine: &dyn Engine) -> (f64, usize) {
        let (mut gaps, mut fallen) = (Vec::new(), 0);
        for figure in self.added.saturating_sub(MOST_FIGURES)..self.added {
            let pose = |part| engine.pose(self.body(figure, part));
            let carried = |part: usize, at: Point| pose(part).to_world(at - self.parts[part].centre);
            for (index, part) in self.parts.iter().enumerate() {
                gaps.extend(part.pivot.map(|(parent, at, _)| (carried(parent, at) - carried(index, at)).length()));
            }
            fallen += usize::from(pose(0).position.y < -2.0 * RELIEF);
        }
        (1000.0 * mean(gaps), fallen)
    }
}
