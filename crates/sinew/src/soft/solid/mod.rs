//! Solid soft bodies: what fills an outline with triangles, and what tears and cuts those.

mod cut;
mod make;
mod morph;
mod patch;
mod pin;
mod tear;
mod view;

pub(super) use make::{Hole, fill};
use patch::Piece;

use super::morph::Goal;
use super::reshape::centre_on_mass;
use super::{Cell, SoftData, slice};
use crate::dynamics::Store;

impl SoftData {
    /// Puts pieces in the place of one of its solids.
    fn replace_solid(&mut self, store: &mut Store, cell: usize, pieces: Vec<Piece>) {
        let is_morphing = self.cells[cell].goal.is_some();
        let divide = |Piece { solid, marks, goals: mut points }| {
            centre_on_mass(&mut points, &solid);
            let goal = is_morphing.then(|| Goal::of_solid(points, &solid));
            (Cell { body: self.cells[cell].body, rest_area: solid.solid_rest_area(), marks, goal }, solid)
        };
        let (mut cells, solids): (Vec<_>, _) = pieces.into_iter().map(divide).unzip();
        for (cell, body) in cells.iter_mut().zip(slice::replace(store, &[self.cells[cell].body], solids)) {
            cell.body = body;
            // Dividing a triangle that is on its way to a very different shape can leave a part that would turn over.
            cell.goal.take_if(|goal| !goal.suits(store.strand(body), &store.settings));
        }
        self.cells.splice(cell..=cell, cells);
    }
}
