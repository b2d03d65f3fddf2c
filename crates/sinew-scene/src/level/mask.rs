//! A grid of solid and empty cells, such as pixels or tiles, and its outlines.

use super::error::Result;
use super::limit;

/// Where four cells meet. Cell `[x, y]` has this as its top-left corner.
pub(super) type Corner = [i32; 2];

const SOLID: u8 = 1;
/// Set on a cell once an outline has passed along its top.
const PASSED: u8 = 2;

pub(super) struct Mask {
    width: usize,
    /// Row by row, within a frame of empty cells.
    cells: Vec<u8>,
}

impl Mask {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width: width + 2, cells: vec![0; (width + 2) * (height + 2)] }
    }

    pub fn set(&mut self, x: usize, y: usize, solid: bool) {
        self.cells[(y + 1) * self.width + x + 1] = u8::from(solid);
    }

    /// The corners of each outline and hole. Outlines have a positive area, and cells that only share a corner are apart.
    pub fn rings(mut self) -> Result<Vec<Vec<Corner>>> {
        let (mut rings, mut count) = (Vec::new(), 0);
        for cell in self.width..self.cells.len() {
            if self.cells[cell] == SOLID && self.cells[cell - self.width] == 0 {
                let ring = self.follow(cell, limit::VERTICES.most as usize - count);
                count += ring.len();
                limit::VERTICES.check(count)?;
                rings.push(ring);
            }
        }
        Ok(rings)
    }

    /// Walks round the solid from the top of a cell, until it is back or has more corners than there is `room` for.
    fn follow(&mut self, start: usize, room: usize) -> Vec<Corner> {
        // Right, down, left and up: the step that way, and the corner at which a cell's side that runs that way ends.
        let steps = [1, self.width as isize, -1, -(self.width as isize)];
        const ENDS: [Corner; 4] = [[0, -1], [0, 0], [-1, 0], [-1, -1]];
        let (mut cell, mut heading, mut ring) = (start, 0, Vec::new());
        loop {
            if heading == 0 {
                self.cells[cell] |= PASSED;
            }
            let outwards = (heading + 3) % 4;
            let ahead = cell.wrapping_add_signed(steps[heading]);
            let round = ahead.wrapping_add_signed(steps[outwards]);
            let (next, turned) = match (self.cells[ahead] != 0, self.cells[round] != 0) {
                (false, _) => (cell, (heading + 1) % 4),
                (true, false) => (ahead, heading),
                (true, true) => (round, outwards),
            };
            if turned != heading {
                ring.push([
                    (cell % self.width) as i32 + ENDS[heading][0],
                    (cell / self.width) as i32 + ENDS[heading][1],
                ]);
            }
            (cell, heading) = (next, turned);
            if (cell, heading) == (start, 0) || ring.len() > room {
                return ring;
            }
        }
    }
}
