//! Slicing. Each stretch of a stroke that runs through a skin from side to side parts it in two, and closes both with
//! new segments. A piece takes the shape that it has then as its shape at rest, unless its skin stretches: then it
//! rounds off, or with a memory shrinks to its area at rest.

use super::morph::Goal;
use super::motion::{Motion, best_fit_angle};
use super::outline::parts;
use super::{Cell, Softs, wall};
use crate::dynamics::{Anchor, BodyIndex, JointIndex, Particle, SoftIndex, Store, Strand};
use crate::math::{DVec2, Real, Rotation, Vec2};
use crate::sort;

/// The thinnest slice, in metres, measured as twice its area over its perimeter.
const SLIVER: f64 = 0.002;
/// A link beside a cut is merged into its neighbour if it is shorter than this fraction of the links on either side.
const STUB: f64 = 0.25;
/// The cosine of the greatest turn at a point that may be dropped.
const STRAIGHT: f64 = 0.85;
/// The thickest wall in a slice, as a fraction of twice its area over its perimeter.
pub(super) const MAX_THICKNESS: f64 = 0.5;

/// A point of a skin that is being sliced.
#[derive(Clone, Copy)]
struct Node {
    particle: Particle,
    mark: Vec2,
    /// Where the stroke crosses: the number of that crossing.
    crossing: Option<usize>,
}

impl Node {
    fn toward(&self, next: &Self, fraction: f64) -> Self {
        let particle = self.particle.toward(&next.particle, fraction);
        Self { particle, mark: self.mark.lerp(next.mark, fraction as f32), crossing: None }
    }

    fn distance(&self, other: &Self) -> f64 {
        self.particle.position.distance(other.particle.position)
    }
}

impl Softs {
    /// Slices a piece of a soft body wherever a stroke goes through it. Returns the fraction of the stroke at which it
    /// first did.
    pub fn slice(&mut self, store: &mut Store, soft: SoftIndex, body: BodyIndex, stroke: [DVec2; 2]) -> Option<f64> {
        if store.strand(body).filling.is_some() {
            return self.cut_solid(store, soft, body, stroke);
        }
        let (soft, whole) = (&mut self.arena[soft], store.strand(body).clone());
        let index = soft.cells.iter().position(|cell| cell.body == body)?;
        let sliver = SLIVER * f64::from(store.settings.metre);
        let (rings, entry) = rings(&whole, &soft.cells[index].marks, stroke, soft.material.scaled_segment(), sliver)?;

        let mut skins: Vec<Strand> = rings.iter().map(|ring| skin_of(ring, &whole)).collect();
        let area: f64 = skins.iter().map(Strand::area).sum();
        let rest_areas: Vec<f64> = skins.iter().map(|skin| soft.cells[index].rest_area * skin.area() / area).collect();
        let rotation = Rotation::from_wound(best_fit_angle([&whole].into_iter()));
        for (skin, &rest_area) in skins.iter_mut().zip(&rest_areas) {
            wall::set(skin, None, whole.mass() * skin.area() / area, soft.material.wall, rotation);
            soft.material.fit(skin, rest_area, whole.gas.is_some());
        }
        keep_momentum(&mut skins, &whole);

        let bodies = replace(store, &[body], skins);
        let slices = index..index + bodies.len();
        let swelling = soft.cells[index].goal.as_ref().map(|goal| goal.area / soft.cells[index].rest_area);
        let cell = |((body, rest_area), ring): ((BodyIndex, f64), Vec<Node>)| Cell {
            body,
            rest_area,
            marks: ring.iter().map(|node| node.mark).collect(),
            goal: None,
        };
        soft.cells.splice(index..=index, bodies.into_iter().zip(rest_areas).zip(rings).map(cell));
        let stretches = whole.elasticity.is_some();
        for piece in slices.filter(|_| stretches || swelling.is_some()) {
            let cell = &mut soft.cells[piece];
            let (shape, skin) = (cell.last_shape(store.strand(cell.body)), store.strand(cell.body));
            let relaxing = if stretches { (cell.rest_area / skin.area()).sqrt() } else { 1.0 };
            let relaxed = Goal { area: cell.rest_area, thickness: skin.thickness, ..shape.scaled(relaxing) };
            cell.goal = Some(relaxed.scaled(swelling.unwrap_or(1.0).sqrt()));
            if stretches && whole.memory.is_none() {
                soft.round_off(store, piece);
            }
            self.needs_upkeep = true;
        }
        Some(entry)
    }
}

/// The outlines into which a stroke parts a skin, if it does, and the fraction of the stroke at which it first goes in.
fn rings(
    skin: &Strand,
    marks: &[Vec2],
    stroke: [DVec2; 2],
    segment: f64,
    sliver: f64,
) -> Option<(Vec<Vec<Node>>, f64)> {
    let mut crossings: Vec<(usize, f64, f64)> = skin.crossings(stroke).collect();
    sort::by(&mut crossings, |a, b| a.2.total_cmp(&b.2));
    let node = |index: usize| Node { particle: skin.particles[index], mark: marks[index], crossing: None };
    let mut nodes: Vec<[Option<Node>; 2]> = (0..marks.len()).map(|index| [Some(node(index)), None]).collect();
    // Along the whole line, crossings lead in and out by turns.
    let is_through = |chord: &usize| crossings[2 * chord].2 >= 0.0 && crossings[2 * chord + 1].2 <= 1.0;
    let chords: Vec<usize> = (0..crossings.len() / 2).filter(is_through).collect();
    for number in chords.iter().flat_map(|chord| [2 * chord, 2 * chord + 1]) {
        let (link, fraction, _) = crossings[number];
        nodes[link][1] = Some(Node { crossing: Some(number), ..node(link).toward(&node(skin.after(link)), fraction) });
    }

    let mut rings: Vec<Vec<Node>> = vec![nodes.into_iter().flatten().flatten().collect()];
    let mut entry = None;
    for chord in chords {
        let mut halves =
            rings.iter().enumerate().filter_map(|(index, ring)| Some((index, halve(ring, chord, segment)?)));
        if let Some((index, halves)) = halves.find(|(_, halves)| halves.iter().all(|half| mean_radius(half) >= sliver))
        {
            rings.splice(index..=index, halves);
            entry = entry.or(Some(crossings[2 * chord].2));
        }
    }
    entry.map(|entry| (rings.into_iter().map(|ring| without_stubs(ring, sliver)).collect(), entry))
}

/// The two sides of a chord, if this ring holds both its ends.
fn halve(ring: &[Node], chord: usize, segment: f64) -> Option<[Vec<Node>; 2]> {
    let find = |number: usize| ring.iter().position(|node| node.crossing == Some(number));
    let (entry, exit) = (find(2 * chord)?, find(2 * chord + 1)?);
    Some([(entry, exit), (exit, entry)].map(|(from, to)| {
        let kept = ring.iter().cycle().skip(from).take((to + ring.len() - from) % ring.len() + 1);
        let count = parts(ring[to].distance(&ring[from]), segment);
        kept.copied().chain((1..count).map(|part| ring[to].toward(&ring[from], part as f64 / count as f64))).collect()
    }))
}

/// Twice the signed area over the perimeter.
fn mean_radius(ring: &[Node]) -> f64 {
    let points = ring.iter().map(|node| node.particle.position - ring[0].particle.position);
    let edges = points.clone().zip(points.cycle().skip(1));
    edges.clone().map(|(a, b)| a.cross(b)).sum::<f64>() / edges.map(|(a, b)| a.distance(b)).sum::<f64>()
}

/// Leaves no link of next to no length beside a crossing, by dropping the straighter of its two ends. A short link
/// between two corners stays.
fn without_stubs(mut ring: Vec<Node>, sliver: f64) -> Vec<Node> {
    let mut index = 0;
    while index < ring.len() && ring.len() > 3 {
        let nodes = [ring.len() - 1, 0, 1, 2].map(|step| ring[(index + step) % ring.len()]);
        let [before, link, after] = [0, 1, 2].map(|k| nodes[k + 1].particle.position - nodes[k].particle.position);
        let [first, second] = [before, after].map(|other| other.normalized().map_or(0.0, |other| other.dot(link)));
        let is_short = link.length() < STUB * before.length().at_most(after.length());
        let is_stub = link.length() < 0.5 * sliver || is_short && first.at_least(second) > STRAIGHT * link.length();
        if is_stub && (nodes[1].crossing.is_some() || nodes[2].crossing.is_some()) {
            ring.remove((index + usize::from(second > first)) % ring.len());
        } else {
            index += 1;
        }
    }
    ring
}

/// A skin that is yet to get its masses, springs and gas.
fn skin_of(ring: &[Node], whole: &Strand) -> Strand {
    let particle = |node: &Node| {
        let Particle { position, velocity, travel, .. } = node.particle;
        Particle { position, velocity, travel, ..Particle::default() }
    };
    let thickness = whole.thickness.at_most(MAX_THICKNESS * mean_radius(ring));
    Strand { particles: ring.iter().map(particle).collect(), thickness, gas: None, filling: None, ..*whole }
}

/// Mass has moved into the new walls, so the slices need a common change of velocity to keep the whole's momentum.
fn keep_momentum(skins: &mut [Strand], whole: &Strand) {
    let change = whole.centre().1 - Motion::of(skins.iter()).velocity;
    skins.iter_mut().flat_map(|skin| &mut skin.particles).for_each(|particle| particle.velocity += change);
}

/// Puts skins in the place of others, each with the joints that are nearest to it. Returns their bodies. Joints between
/// the old ones are removed.
pub(super) fn replace(store: &mut Store, old: &[BodyIndex], mut skins: Vec<Strand>) -> Vec<BodyIndex> {
    for &body in old {
        let between = store.joints_of(body).filter(|&(_, other)| other != body && old.contains(&other));
        Vec::from_iter(between).into_iter().for_each(|(joint, _)| store.remove_joint(joint));
    }
    let held = |(joint, side, anchor): (JointIndex, usize, Anchor)| {
        let (point, angle) = anchor.frame(&store.bodies[anchor.body]);
        (joint, side, point, anchor.turned(angle, true))
    };
    let anchors: Vec<_> = old.iter().flat_map(|&body| store.anchors_on(body)).map(held).collect();
    let (owner, properties, first) = (store.bodies[old[0]].owner, store.properties_of(old[0]), skins.remove(0));
    store.reshape_strand(old[0], |skin| *skin = first);
    let mut bodies = vec![old[0]];
    bodies.extend(skins.into_iter().map(|skin| store.add_strand(owner, skin, properties)));
    for (joint, side, point, turned) in anchors {
        let anchor = Anchor::new(store, store.nearest_strand(bodies.iter().copied(), point), point.single());
        store.move_anchor(joint, side, Anchor { start_angle: anchor.start_angle - turned, ..anchor });
        store.wake(store.joints[joint].anchors[1 - side].body);
    }
    old[1..].iter().for_each(|&body| store.remove_body(body));
    bodies
}
