//! Stacks and nets of rigid bodies. The layouts follow the benchmarks of Box2D v3.

use super::{Script, grid};
use crate::measure::mean;
use crate::{Body, Engine, Joint, JointKind, Kind, Point, Shape, point};

pub(super) fn square(position: Point, side: f32) -> Body {
    Body::new(Kind::Dynamic, position, Shape::rectangle(side, side))
}

/// The top box of each pyramid, and where it started.
struct Tops(Vec<(usize, Point)>);

fn build_pyramids(engine: &mut dyn Engine, [columns, rows]: [usize; 2], base: usize) -> Tops {
    let pitch = base as f32 + 2.0;
    let width = pitch * columns as f32;
    for row in 0..rows {
        let ground = Shape::rectangle(width + 20.0, 1.0);
        engine.add_body(&Body::new(Kind::Static, point(0.0, row as f32 * pitch - 0.5), ground));
    }
    let mut pyramid = |corner: Point| {
        let cells = (0..base).flat_map(|level| (level..base).map(move |place| (place as f32, level as f32)));
        let centres = cells.map(|(place, level)| corner + point(place - level / 2.0, level + 0.5));
        centres.fold((0, corner), |_, centre| (engine.add_body(&square(centre, 1.0)), centre))
    };
    Tops(
        grid(columns, rows)
            .map(|(column, row)| pyramid(point(column * pitch - width / 2.0 + 1.5, row * pitch)))
            .collect(),
    )
}

pub fn pyramids(engine: &mut dyn Engine, layout: [usize; 2], base: usize) -> Box<dyn Script> {
    Box::new(build_pyramids(engine, layout, base))
}

impl Script for Tops {
    fn judge(&self, engine: &dyn Engine) -> (f64, usize) {
        let shifts = || self.0.iter().map(|&(top, start)| engine.pose(top).position - start);
        (1000.0 * mean(shifts().map(|shift| shift.y.abs())), shifts().filter(|shift| shift.x.abs() > 0.5).count())
    }
}

/// Saves and restores a pyramid of 1,035 boxes, and checks that a step taken twice ends in one place.
struct Snapshot {
    top: usize,
    strayed: f32,
}

pub fn snapshot(engine: &mut dyn Engine) -> Box<dyn Script> {
    let top = build_pyramids(engine, [1, 1], 45).0[0].0;
    engine.step();
    Box::new(Snapshot { top, strayed: 0.0 })
}

impl Script for Snapshot {
    fn times_a_step(&self) -> bool {
        false
    }

    fn timed(&mut self, engine: &mut dyn Engine) {
        engine.save();
        engine.restore();
    }

    fn untimed(&mut self, engine: &mut dyn Engine) {
        engine.step();
        let first = engine.pose(self.top).position;
        engine.restore();
        engine.step();
        self.strayed = self.strayed.max((engine.pose(self.top).position - first).length());
    }

    fn judge(&self, _: &dyn Engine) -> (f64, usize) {
        (1000.0 * f64::from(self.strayed), 0)
    }
}

/// The side of the net, in discs.
const NET: usize = 100;
const STEPS_PER_SAMPLE: usize = 10;

/// The two discs of each pivot, and where it lies from the first.
fn net_pivots() -> impl Iterator<Item = ([usize; 2], Point)> {
    (0..NET * NET).flat_map(|disc| {
        let above = (disc % NET > 0).then(|| ([disc - 1, disc], point(0.0, -0.5)));
        let beside = (disc >= NET).then(|| ([disc - NET, disc], point(0.5, 0.0)));
        above.into_iter().chain(beside)
    })
}

#[derive(Default)]
struct Net {
    steps: usize,
    /// The net bounces slowly, so the gap at any one moment says little.
    gaps: Vec<f64>,
}

pub fn joint_grid(engine: &mut dyn Engine) -> Box<dyn Script> {
    for (column, row) in grid(NET, NET) {
        let kind = if row == 0.0 && (column - NET as f32 / 2.0).abs() <= 3.0 { Kind::Static } else { Kind::Dynamic };
        engine.add_body(&Body { ghost: true, ..Body::new(kind, point(column, -row), Shape::Circle { radius: 0.4 }) });
    }
    let is_static = |disc: usize| disc.is_multiple_of(NET) && (disc / NET).abs_diff(NET / 2) <= 3;
    for (bodies, offset) in net_pivots().filter(|(bodies, _)| !bodies.iter().all(|&disc| is_static(disc))) {
        engine.add_joint(&Joint::new(JointKind::Pivot, bodies, engine.pose(bodies[0]).position + offset));
    }
    Box::new(Net::default())
}

impl Script for Net {
    fn untimed(&mut self, engine: &mut dyn Engine) {
        let gap = |([a, b], offset): ([usize; 2], Point)| {
            (engine.pose(a).to_world(offset) - engine.pose(b).to_world(offset * -1.0)).length()
        };
        if self.steps.is_multiple_of(STEPS_PER_SAMPLE) {
            self.gaps.push(mean(net_pivots().map(gap)));
        }
        self.steps += 1;
    }

    fn judge(&self, _: &dyn Engine) -> (f64, usize) {
        (1000.0 * mean(self.gaps.iter().copied()), 0)
    }
}
