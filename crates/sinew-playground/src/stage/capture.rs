//! Writing things into a document as they lie in a world.

use std::collections::BTreeSet;

use sinew::{Aabb, Joint, JointKind, Pose, Rope, Soft, Thing, Tie, Vec2, World, polygon};
use toml_edit::TableLike;

use crate::document::tables::{self, Step, set, set_unless_zero};
use crate::document::{Draft, Motion};

/// Millimetres and milliradians.
const DECIMALS: i32 = 3;

pub struct Capture<'a> {
    pub draft: &'a mut Draft,
    /// What to write. The pieces of a cut rope are added, as ropes of their own.
    pub things: &'a mut BTreeSet<Thing>,
    /// Where the other things start. If there are none, velocities are written too.
    pub start: Option<&'a World>,
    /// What has left this has fallen off the world, and is better left where it was written.
    pub range: Aabb,
}

impl Capture<'_> {
    pub fn of(mut self, world: &mut World) {
        self.things.clone().into_iter().for_each(|thing| while self.split(thing, world).is_some() {});
        for thing in self.things.clone() {
            self.write(thing, world);
        }
    }

    /// Makes the last piece of a cut rope a rope of its own.
    fn split(&mut self, thing: Thing, world: &mut World) -> Option<()> {
        let Thing::Rope(id) = thing else { return None };
        let last = Some(world.rope(id).ok()?.pieces().len() - 1).filter(|&last| last > 0)?;
        let address = self.draft.roles.get(&thing)?.clone();
        let mut table = tables::inline(self.draft.table(&address)?);
        let offcut = world.rope_mut(id).ok()?.piece_mut(last).ok()?.detach();
        let name = self.draft.free_name(tables::text(&table, "name").unwrap_or("rope"));
        set(&mut table, "name", name);
        let step = self.draft.push("rope", table);
        self.draft.roles.insert(offcut.into(), vec![step]);
        self.things.insert(offcut.into());
        // An offcut may fall out of range, and must then not stay written as the whole rope.
        let range = std::mem::replace(&mut self.range, Aabb::around([Vec2::ZERO]).grown(f32::MAX));
        [thing, offcut.into()].into_iter().for_each(|rope| _ = self.write(rope, world));
        self.range = range;
        Some(())
    }

    /// The way from where a thing is to where it starts, near a point.
    fn way_back(&self, tie: Tie, near: Vec2, world: &World) -> Motion {
        let (Tie::Thing(thing), Some(start)) = (tie, self.start) else { return Motion::default() };
        if !self.things.contains(&thing) {
            return way_between(thing, near, [world, start]).unwrap_or_default();
        }
        // What is jointed to one of the others goes back with it. A rope just bends.
        let added = world.joints().filter(|it| self.things.contains(&it.id().into()) && it.ties().contains(&tie));
        let holder = added.flat_map(|joint| joint.ties()).find_map(|other| match other {
            Tie::Thing(other) if !self.things.contains(&other) && !matches!(thing, Thing::Rope(_)) => Some(other),
            _ => None,
        });
        holder.and_then(|holder| way_between(holder, near, [world, start])).unwrap_or_default()
    }

    fn write(&mut self, thing: Thing, world: &World) -> Option<()> {
        let address = self.draft.roles.get(&thing)?.clone();
        let joint = if let Thing::Joint(id) = thing { world.joint(id).ok() } else { None };
        let bounds = joint.map(|joint| Aabb::around(joint.anchors())).or_else(|| world.bounds(thing).ok())?;
        if !self.range.overlaps(bounds) {
            return None;
        }
        let (position, angle, velocity, spin) = match thing {
            Thing::Rope(id) => return self.write_rope(world.rope(id).ok()?, &address, world),
            Thing::Joint(_) => return self.write_joint(joint?, &address, world),
            Thing::Body(id) if address.last()?.0 == "body" => {
                world.body(id).map(|body| (body.position(), body.angle(), body.velocity(), body.spin())).ok()?
            }
            Thing::Soft(id) => {
                let soft = world.soft(id).ok()?;
                (origin(soft)?, soft.angle(), soft.velocity(), soft.spin())
            }
            Thing::Crawler(id) => (world.crawler(id).ok()?.position(), 0.0, Vec2::ZERO, 0.0),
            _ => return None,
        };
        let (frame, back) = (self.draft.frame(&address), self.way_back(thing.into(), position, world));
        let table = self.draft.table_mut(&address)?;
        set_unless_zero(table, "position", tables::point(frame.to_local(back.point(position)), DECIMALS));
        if !matches!(thing, Thing::Crawler(_)) {
            let angle = Pose::new(Vec2::ZERO, angle + back.angle - frame.angle()).angle();
            set_unless_zero(table, "angle", tables::number(angle, DECIMALS));
            if self.start.is_none() {
                set_unless_zero(table, "velocity", tables::point(frame.rotation.inverse() * velocity, 2));
                set_unless_zero(table, "spin", tables::number(spin, 2));
            }
        }
        Some(())
    }

    /// What the table at `address` calls a tie.
    fn name(&mut self, tie: Tie, address: &[Step]) -> Option<String> {
        let Tie::Thing(thing) = tie else { return Some("world".into()) };
        let name = self.draft.name(&self.draft.roles.get(&thing)?.clone())?;
        let compound = self.draft.full_name(&address[..address.len() - 1])?;
        Some(name.strip_prefix(&format!("{compound}.")).unwrap_or(&name).into())
    }

    fn write_rope(&mut self, rope: Rope, address: &[Step], world: &World) -> Option<()> {
        let points: Vec<_> = rope.piece(0).ok()?.points().collect();
        let holders = rope.ties().map(|id| {
            let tie = world.joint(id.filter(|&id| !self.draft.roles.contains_key(&id.into()))?).ok()?;
            tie.ties().into_iter().find(|&other| other != rope.id().into()).filter(|_| tie.kind() == JointKind::Pivot)
        });
        let ends = [points[0], points[points.len() - 1]];
        let back = [0, 1].map(|end| self.way_back(holders[end].unwrap_or(Tie::World), ends[end], world));
        let frame = self.draft.frame(address);
        let path: Vec<_> = Motion::bend(&points, back).into_iter().map(|point| frame.to_local(point)).collect();
        let mut path = polygon::simplify_line(&path, 0.5 * rope.radius()).ok()?;
        // A path is taken to be unstretched, so one that is stretched needs a `length`, and for that must be straight.
        let is_stretched = rope.elastic().is_some() && ends[0].distance(ends[1]) > rope.length();
        if is_stretched {
            path = vec![path[0], path[path.len() - 1]];
        }
        let names = holders.map(|holder| self.name(holder?, address));

        let table = self.draft.table_mut(address)?;
        set(table, "path", tables::points(path, DECIMALS));
        ["length", "sag", "tension"].iter().for_each(|key| drop(table.remove(key)));
        if self.start.is_none() {
            set_unless_zero(table, "velocity", tables::point(frame.rotation.inverse() * rope.velocity(), 2));
        }
        let given = ["links", "mass"].map(|key| table.contains_key(key));
        let values = [
            ("links", given[0], tables::number(rope.links(), 0)),
            ("mass", given[1], tables::figure(rope.mass(), 3)),
            ("length", is_stretched, tables::number(rope.length(), DECIMALS)),
        ];
        values.into_iter().filter(|(_, wanted, _)| *wanted).for_each(|(key, _, value)| set(table, key, value));
        for (key, name) in ["start", "end"].into_iter().zip(names) {
            // Another rope may be tied to this end, and says so itself.
            match name.filter(|_| table.contains_key(key)) {
                Some(name) => set(table, key, name),
                None => drop(table.remove(key)),
            }
        }
        Some(())
    }

    fn write_joint(&mut self, joint: Joint, address: &[Step], world: &World) -> Option<()> {
        let (ties, anchors, frame) = (joint.ties(), joint.anchors(), self.draft.frame(address));
        let back = [0, 1].map(|side| self.way_back(ties[side], anchors[side], world));
        let [from, to] = [0, 1].map(|side| frame.to_local(back[side].point(anchors[side])));
        // Only a rope may have become another, by a cut.
        let names =
            ties.map(|tie| matches!(tie, Tie::Thing(Thing::Rope(_))).then(|| self.name(tie, address)).flatten());

        let table = self.draft.table_mut(address)?;
        for (key, name) in ["a", "b"].into_iter().zip(names) {
            name.into_iter().for_each(|name| set(table, key, name));
        }
        for (key, point) in [("at", to), ("from", from), ("to", to)] {
            if table.contains_key(key) {
                set(table, key, tables::point(point, DECIMALS));
            }
        }
        if let Some([first, second]) = joint.pulleys().map(|pulleys| pulleys.map(|pulley| frame.to_local(pulley))) {
            set(table, "path", tables::points([from, first, second, to], DECIMALS));
        }
        if let Some(axis) = joint.axis().filter(|_| !table.contains_key("local_axis")) {
            set(table, "axis", tables::point(frame.rotation.inverse() * back[0].vector(axis), DECIMALS));
        }
        keep_settings(table, joint);
        Some(())
    }
}

/// A joint's angle, travel and length count from its start, which is now.
fn keep_settings(table: &mut dyn TableLike, joint: Joint) {
    if let Some(length) = joint.length() {
        if (length - joint.coordinate()).abs() > 1e-3 * length {
            set(table, "length", tables::number(length, DECIMALS));
        }
        return;
    }
    if table.contains_key(if joint.kind() == JointKind::Pivot { "reference_angle" } else { "local_anchors" }) {
        return;
    }
    let counted = |value: f32| tables::number(value - joint.coordinate(), DECIMALS);
    if let Some(limit) = joint.limit().filter(|_| table.contains_key("limit")) {
        set(table, "limit", limit.map(counted).into_iter().collect::<toml_edit::Value>());
    }
    if let Some(target) = joint.spring_target().filter(|_| joint.spring().is_some()) {
        set_unless_zero(table, "spring_target", counted(target));
    }
}

/// Where the origin of its outline lies, unless it is in pieces.
fn origin(soft: Soft) -> Option<Vec2> {
    let piece = soft.piece(0).ok().filter(|_| soft.pieces().len() == 1)?;
    let turn = Pose::new(Vec2::ZERO, soft.angle());
    let sum = piece.points().zip(piece.marks()).fold(Vec2::ZERO, |sum, (at, mark)| sum + at - turn.to_world(mark));
    Some(sum / piece.points().len() as f32)
}

/// The motion that takes a thing from where it is in one world to where it is in another.
fn way_between(thing: Thing, near: Vec2, worlds: [&World; 2]) -> Option<Motion> {
    let place = |world: &World| match thing {
        Thing::Body(id) => world.body(id).map(|body| (body.position(), body.angle())).ok(),
        Thing::Soft(id) => world.soft(id).map(|soft| (soft.centre(), soft.angle())).ok(),
        Thing::Crawler(id) => Some((world.crawler(id).ok()?.position(), 0.0)),
        Thing::Rope(id) => Some((world.rope(id).ok()?.position_at(worlds[0].rope(id).ok()?.nearest(near)), 0.0)),
        _ => None,
    };
    let ((pivot, angle), (to, turned)) = (place(worlds[0])?, place(worlds[1])?);
    Some(Motion { pivot, angle: turned - angle, shift: to - pivot })
}
