//! Moving, turning, copying and pasting the tables at the top of a file.

use std::collections::BTreeSet;

use sinew::{Pose, Vec2};
use toml_edit::{DocumentMut, TableLike};

use super::names::is_within;
use super::tables::{self, LISTS, Step};
use super::{Draft, Result};

/// The decimals of what is moved: a tenth of a millimetre.
const DECIMALS: i32 = 4;

/// A turn about a pivot, and then a shift.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Motion {
    pub pivot: Vec2,
    pub angle: f32,
    pub shift: Vec2,
}

impl Motion {
    pub fn by(shift: Vec2) -> Self {
        Self { shift, ..Self::default() }
    }

    pub fn vector(self, vector: Vec2) -> Vec2 {
        Pose::new(Vec2::ZERO, self.angle).to_world(vector)
    }

    pub fn point(self, point: Vec2) -> Vec2 {
        self.pivot + self.shift + self.vector(point - self.pivot)
    }

    /// Moves a path's start by one motion and its end by another, and what lies between by a share of each.
    pub fn bend(path: &[Vec2], [start, end]: [Self; 2]) -> Vec<Vec2> {
        let total = path.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f32>().max(f32::MIN_POSITIVE);
        let mut along = 0.0;
        let bent = |(index, &point): (usize, &Vec2)| {
            along += point.distance(path[index.saturating_sub(1)]);
            start.point(point).lerp(end.point(point), along / total)
        };
        path.iter().enumerate().map(bent).collect()
    }
}

impl Draft {
    /// The ropes and joints that hold what is chosen follow it.
    pub fn arrange(&mut self, chosen: &BTreeSet<Step>, motion: Motion) {
        let names: BTreeSet<_> = chosen.iter().filter_map(|&step| self.full_name(&[step])).collect();
        for step in self.steps() {
            let is_chosen = chosen.contains(&step);
            let Some(table) = self.table_mut(&[step]) else { continue };
            // `None` for an end that is loose or held by the world.
            let moves = |key| tables::text(table, key).filter(|&name| name != "world").map(|it| is_within(it, &names));
            match step.0 {
                "rope" => {
                    let ends = ["start", "end"].map(|key| moves(key).unwrap_or(is_chosen));
                    move_rope(table, ends, motion);
                }
                "joint" => {
                    let sides = ["a", "b"].map(|key| if is_chosen { Some(true) } else { moves(key) });
                    move_joint(table, sides, motion);
                }
                // A level stays upright.
                "level" if motion.angle != 0.0 => {}
                list if is_chosen => move_thing(table, list != "crawler", motion),
                _ => {}
            }
        }
    }

    /// Every table of a thing at the top.
    pub fn steps(&self) -> Vec<Step> {
        let steps = |list| (0..tables::tables(self.root(), list).count()).map(move |index| (list, index));
        LISTS.into_iter().flat_map(steps).collect()
    }

    /// A scene of what is chosen, and of the joints within that.
    pub fn excerpt(&self, chosen: &BTreeSet<Step>) -> String {
        let mut rest = Self::new(self.tree.clone());
        let others = self.steps().into_iter().filter(|step| step.0 != "joint" && !chosen.contains(step));
        rest.remove(others.map(|step| vec![step]).collect());
        let mut excerpt = Self::new(DocumentMut::new());
        for step in rest.steps() {
            rest.table(&[step]).into_iter().for_each(|table| _ = excerpt.push(step.0, tables::inline(table)));
        }
        excerpt.text()
    }

    /// Adds the things of another scene, under names that are free. Gives their places.
    pub fn paste(&mut self, text: &str) -> Result<BTreeSet<Step>> {
        const NOTHING: &str = "There is nothing to paste. Select things and copy them first.";
        let mut other = Self::new(text.parse().map_err(|_| NOTHING)?);
        // First each gets a name that nothing can have, so that no new name meets an old one.
        let mut wishes = Vec::new();
        for step in other.steps() {
            if let Some(name) = other.full_name(&[step]) {
                other.rename(step, &format!("\0{}\0", wishes.len()));
                wishes.push((step, name.replace('#', "")));
            }
        }
        let mut taken = Self::new(self.tree.clone());
        for (step, wish) in wishes {
            let name = taken.free_name(&wish);
            taken.push("body", [("name", &name)].into_iter().collect());
            other.rename(step, &name);
        }
        let tables = other.steps().into_iter().filter_map(|step| Some((step.0, tables::inline(other.table(&[step])?))));
        let pasted: BTreeSet<_> = tables.map(|(list, table)| self.push(list, table)).collect();
        if pasted.is_empty() { Err(NOTHING.into()) } else { Ok(pasted) }
    }
}

fn move_thing(table: &mut dyn TableLike, turns: bool, motion: Motion) {
    let position = motion.point(tables::get_point(table, "position").unwrap_or_default());
    tables::set(table, "position", tables::point(position, DECIMALS));
    if turns && motion.angle != 0.0 {
        let angle =
            Pose::new(Vec2::ZERO, tables::get_number(table, "angle").unwrap_or_default() + motion.angle).angle();
        // Turns that cancel must not leave their rounding behind.
        tables::set_unless_zero(table, "angle", tables::number(if angle.abs() < 1e-3 { 0.0 } else { angle }, DECIMALS));
    }
}

fn move_rope(table: &mut dyn TableLike, ends: [bool; 2], motion: Motion) {
    if ends == [false; 2] {
        return;
    }
    let old = tables::get_points(table, "path");
    let new = Motion::bend(&old, ends.map(|moves| if moves { motion } else { Motion::default() }));
    // It stays as slack, or as taut, as it was.
    if let ([a, b], [c, d], Some(length)) = (&old[..], &new[..], tables::get_number(table, "length"))
        && ends != [true; 2]
        && a != b
    {
        tables::set(table, "length", tables::number(length * c.distance(*d) / a.distance(*b), DECIMALS));
    }
    tables::set(table, "path", tables::points(new, DECIMALS));
}

/// A joint's single point goes with `b`, as an axle does with its wheel.
fn move_joint(table: &mut dyn TableLike, [a, b]: [Option<bool>; 2], motion: Motion) {
    let (whole, [a, b]) = (b.or(a) == Some(true), [a, b].map(|side| side == Some(true)));
    for (key, moves) in [("at", whole), ("from", a), ("to", b)] {
        if let Some(point) = tables::get_point(table, key).filter(|_| moves) {
            tables::set(table, key, tables::point(motion.point(point), DECIMALS));
        }
    }
    let default_axis = match tables::text(table, "kind") {
        Some("slider") => Some(Vec2::X),
        Some("wheel") => Some(Vec2::Y),
        _ => None,
    };
    if let Some(axis) = default_axis.filter(|_| whole && motion.angle != 0.0 && !table.contains_key("local_axis")) {
        let turned = motion.vector(tables::get_point(table, "axis").unwrap_or(axis));
        tables::set(table, "axis", tables::point(turned, DECIMALS));
    }
    if table.contains_key("path") && (a || b) {
        let path = tables::get_points(table, "path").into_iter().zip([a, a && b, a && b, b]);
        let path = path.map(|(point, moves)| if moves { motion.point(point) } else { point });
        tables::set(table, "path", tables::points(path, DECIMALS));
    }
}
