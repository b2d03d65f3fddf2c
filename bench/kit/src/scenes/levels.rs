//! Loading levels, in which one "step" is one load. A larger level has more of the same caves.

use super::Script;
use crate::{Engine, Level, LevelFormat};

struct Load {
    solid_cells: usize,
    area: f64,
}

pub fn caves(engine: &mut dyn Engine, format: LevelFormat, side: usize) -> Box<dyn Script> {
    let radians_per_cell = match format {
        LevelFormat::Png => 0.04,
        LevelFormat::Tiled => 0.3,
    };
    let is_solid = |cell: usize| {
        let [x, y] = [cell % side, cell / side].map(|along| along as f32 * radians_per_cell);
        (x + 1.3 * (0.43 * y).sin()).sin() + (0.81 * y + 1.7 * (0.37 * x).sin()).sin() > -0.2
    };
    let solid = Vec::from_iter((0..side * side).map(is_solid));
    let solid_cells = solid.iter().filter(|&&solid| solid).count();
    engine.write_level(&Level { format, side, solid });
    Box::new(Load { solid_cells, area: 0.0 })
}

impl Script for Load {
    fn times_a_step(&self) -> bool {
        false
    }

    fn warm_up(&mut self, _: &mut dyn Engine) {}

    fn timed(&mut self, engine: &mut dyn Engine) {
        self.area = engine.load_level();
    }

    fn judge(&self, _: &dyn Engine) -> (f64, usize) {
        (100.0 * (self.area / self.solid_cells as f64 - 1.0).abs(), 0)
    }
}
