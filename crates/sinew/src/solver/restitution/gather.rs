//! Finds the cluster of an impact, and turns its contacts and joints into rows.

use std::collections::HashSet;

use rustc_hash::FxBuildHasher;

use super::problem::{Law, Node, Problem, Row, Twist};
use super::{Impact, Starts};
use crate::dynamics::{BodyIndex, ContactData, ContactKind, JointIndex, Lookup, NONE, RowKind, Rows, Store};
use crate::index::Idx;
use crate::math::{DVec2, Real, Vec2};
use crate::solver::strand_materials::Patch;

/// A cluster stops growing at this many rows. The next step passes the rebound on to what lies beyond, as a dead impact.
const MAX_ROWS: usize = 400;

/// Where a row's impulse is reported.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Point {
        contact: usize,
        point: usize,
    },
    /// With the force and the torque on `b` for each unit of the row's force.
    Joint {
        joint: JointIndex,
        force: Vec2,
        torque: f32,
    },
    Other,
}

#[derive(Default)]
pub(super) struct Cluster {
    pub problem: Problem,
    /// One for each row.
    pub sources: Vec<Source>,
    /// Each node's body, and its particle or `NONE`.
    pub members: Vec<(BodyIndex, u32)>,
    /// Its dynamic bodies, in the order in which they were reached.
    pub bodies: Vec<BodyIndex>,
    nodes: Lookup<(u32, u32), usize>,
    reached: HashSet<u32, FxBuildHasher>,
    joints: HashSet<u32, FxBuildHasher>,
    /// The contacts that any cluster of this step has.
    contacts: HashSet<usize, FxBuildHasher>,
}

/// What a cluster is gathered from.
struct Scene<'a> {
    store: &'a Store,
    starts: &'a Starts,
    /// In the order of their contacts.
    impacts: &'a [Impact],
    h: f32,
}

const UNUSED: (usize, Twist) = (0, Twist { linear: DVec2::ZERO, angular: 0.0 });

fn twist(linear: Vec2, angular: f32) -> Twist {
    Twist { linear: linear.double(), angular: angular.into() }
}

impl Cluster {
    pub fn begin_step(&mut self) {
        self.contacts.clear();
    }

    /// Returns false if an earlier cluster has dealt with the impact.
    pub fn gather(&mut self, store: &Store, impact: Impact, impacts: &[Impact], starts: &Starts) -> bool {
        if self.contacts.contains(&impact.contact) {
            return false;
        }
        self.clear();
        let scene = &Scene { store, starts, impacts, h: impact.h };
        self.add_contact(scene, impact.contact);
        let mut next = 0;
        while let Some(&body) = self.bodies.get(next).filter(|_| self.sources.len() < MAX_ROWS) {
            for end in store.graph.contact_ends(body) {
                let index = store.contacts.dense_indices[end.contact().usize()] as usize;
                let contact = &store.contacts.items[index];
                if contact.is_constraint() && contact.total_impulses != [0.0; 2] {
                    self.add_contact(scene, index);
                }
            }
            store.graph.joint_ends(body).for_each(|end| self.add_joint(scene, end.joint()));
            next += 1;
        }
        self.problem.is_open = next < self.bodies.len();
        true
    }

    fn clear(&mut self) {
        self.problem.rows.clear();
        self.problem.nodes.clear();
        self.problem.motor_work = 0.0;
        self.sources.clear();
        self.members.clear();
        self.bodies.clear();
        self.nodes.clear();
        self.reached.clear();
        self.joints.clear();
        self.problem.nodes.push(Node::default());
        self.members.push((BodyIndex(0), NONE));
    }

    fn push(&mut self, row: Row, source: Source) {
        self.problem.rows.push(row);
        self.sources.push(source);
    }

    /// The node of a particle, or of a whole body if that is `NONE`.
    fn node(&mut self, scene: &Scene, index: BodyIndex, particle: u32) -> usize {
        let body = &scene.store.bodies[index];
        if body.is_dynamic() && self.reached.insert(index.raw()) {
            self.bodies.push(index);
        }
        *self.nodes.entry((index.raw(), particle)).or_insert_with(|| {
            let (stopped, start) = (twist(body.velocity, body.spin), scene.starts.of(index, body));
            let node = match body.strand.as_ref().map(|strand| strand.particles.get(particle as usize)) {
                Some(Some(particle)) => {
                    let stopped = Twist { linear: particle.velocity, angular: 0.0 };
                    Node { inv_mass: 1.0 / particle.mass, start: stopped, stopped, ..Node::default() }
                }
                Some(None) => Node { inv_mass: 1.0 / f64::from(body.mass), start: stopped, stopped, ..Node::default() },
                None => {
                    let gravity = (scene.store.gravity_on(index) * body.gravity_scale).double();
                    Node {
                        inv_mass: body.inv_mass.into(),
                        inv_inertia: body.inv_inertia.into(),
                        start: twist(start.velocity, start.spin),
                        stopped,
                        now: stopped,
                        lag: gravity * f64::from(0.5 * scene.h),
                        fall: gravity.dot(body.travel.double()),
                    }
                }
            };
            self.problem.nodes.push(node);
            self.members.push((index, particle));
            self.members.len() - 1
        })
    }

    /// The term of a push on a whole body at a point of the world.
    fn term(&mut self, scene: &Scene, body: BodyIndex, point: Vec2, force: Vec2, torque: f32) -> (usize, Twist) {
        let arm = point - scene.store.bodies[body].centre;
        (self.node(scene, body, NONE), twist(force, arm.cross(force) + torque))
    }

    fn add_contact(&mut self, scene: &Scene, index: usize) {
        if !self.contacts.insert(index) {
            return;
        }
        let contact = &scene.store.contacts.items[index];
        let is_impact = scene.impacts.binary_search_by_key(&index, |impact| impact.contact).is_ok();
        if contact.kind == ContactKind::Rigid {
            self.add_rigid(scene, index, contact);
        } else if scene.store.is_on_rope(contact) {
            self.add_particles(scene, contact, is_impact);
        } else if contact.bodies[0] != contact.bodies[1] {
            self.add_patch(scene, contact, is_impact);
        }
    }

    fn add_rigid(&mut self, scene: &Scene, index: usize, contact: &ContactData) {
        let (settings, normal, material) =
            (&scene.store.settings, contact.normal, scene.store.contacts.material(contact));
        let nodes = contact.bodies.map(|body| self.node(scene, body, NONE));
        let along = |direction: Vec2, [a, b]: [f32; 2]| {
            [(nodes[0], twist(-direction, -a)), (nodes[1], twist(direction, b)), UNUSED]
        };
        let [a, b] = contact.bodies.map(|body| &scene.store.bodies[body]);
        let closing_acceleration = scene.store.closing_acceleration(contact.bodies, normal);
        let first = self.sources.len();
        for (point, data) in contact.points.iter().enumerate().take(contact.count.into()) {
            let (levers, spent) = (data.arm_cross_normal, contact.total_impulses[point]);
            let closed = normal.dot(a.travel - b.travel) + a.turn * levers[0] - b.turn * levers[1];
            if spent == 0.0 && data.separation - closed > settings.slop() {
                continue;
            }
            let mut row = Row::new(along(normal, levers), Law::Push);
            (row.spent, row.restitution) = (spent.into(), material.restitution.into());
            let approach = -row.speed(&self.problem.nodes, |node| node.start) as f32;
            if material.restitution > 0.0 && approach > settings.bounce_threshold {
                // The speed to give back is worked out from energy: what the bodies had at the start of the step, and what
                // gravity added while the gap changed. So a ball keeps its height, wherever in the step it lands.
                let lag = 0.5 * closing_acceleration * scene.h;
                let squared = (approach + lag) * (approach + lag) + 2.0 * closing_acceleration * closed;
                (row.approach, row.target) =
                    (approach.into(), (material.restitution * squared.at_least(0.0).sqrt() + lag).into());
            }
            self.push(row, Source::Point { contact: index, point });
        }
        let (loads, load) = (first..self.sources.len(), contact.total_impulses[0] + contact.total_impulses[1]);
        let sliding = (along(normal.perp(), contact.arm_dot_normal), contact.friction, -material.surface_speed);
        for (terms, coefficient, target) in [sliding, (along(Vec2::ZERO, [1.0; 2]), material.rolling, 0.0)] {
            if coefficient > 0.0 {
                let mut row = Row::new(terms, Law::Friction(coefficient.into(), loads.clone()));
                (row.target, row.spent) = (target.into(), (coefficient * load).into());
                self.push(row, Source::Other);
            }
        }
    }

    /// A contact of a rope: a row for each point that carried load, and one for its friction.
    fn add_particles(&mut self, scene: &Scene, contact: &ContactData, is_impact: bool) {
        let (store, material) = (scene.store, scene.store.contacts.material(contact));
        for point in store.contacts.particle_contacts(contact.id).iter().filter(|point| point.total_impulse > 0.0) {
            let mut along = |direction: Vec2| {
                let mut terms = [UNUSED; 3];
                for (term, (body, particle, weight)) in terms.iter_mut().zip(store.shares(contact, point)) {
                    *term = match particle {
                        NONE => {
                            self.term(scene, body, point.position + store.bodies[body].travel, direction * weight, 0.0)
                        }
                        _ => (self.node(scene, body, particle), twist(direction * weight, 0.0)),
                    };
                }
                terms
            };
            let (mut row, across) = (Row::new(along(point.normal), Law::Push), along(point.normal.perp()));
            (row.on_strand, row.spent) = (true, point.total_impulse.into());
            if is_impact && point.approach > store.settings.bounce_threshold {
                (row.approach, row.target) = (point.approach.into(), (material.restitution * point.approach).into());
            }
            let load = self.sources.len();
            self.push(row, Source::Other);
            let mut row = Row::new(across, Law::Friction(contact.friction.into(), load..load + 1));
            row.target = (-material.surface_speed).into();
            self.push(row, Source::Other);
        }
    }

    /// A contact of a soft body: one row, on its centre. Its friction has had all the time of the squash to act.
    fn add_patch(&mut self, scene: &Scene, contact: &ContactData, is_impact: bool) {
        let Some(Patch { point, normal }) = scene.store.patch(contact) else { return };
        let [a, b] = contact.bodies;
        let terms = [self.term(scene, a, point, -normal, 0.0), self.term(scene, b, point, normal, 0.0), UNUSED];
        let mut row = Row::new(terms, Law::Push);
        row.on_strand = true;
        if is_impact {
            row.approach = contact.arrival_speed().into();
            row.target = f64::from(scene.store.contacts.material(contact).restitution) * row.approach;
        } else {
            // It may go on being squashed.
            row.target = row.speed(&self.problem.nodes, |node| node.stopped).at_most(0.0);
        }
        self.push(row, Source::Other);
    }

    /// A joint's locks, and the limits that it has reached. Springs and motors give way to an instant blow.
    fn add_joint(&mut self, scene: &Scene, index: JointIndex) {
        let (store, joint) = (scene.store, &scene.store.joints[index]);
        let is_rope = |body: BodyIndex| store.bodies[body].strand.as_ref().is_some_and(|strand| !strand.closed);
        let [a, b] = joint.bodies();
        if a == b || is_rope(a) || is_rope(b) || store.is_joint_idle(joint) || !self.joints.insert(index.raw()) {
            return;
        }
        let (ends, mut rows, step) = (store.ends_of(&joint.anchors), Rows::default(), store.settings.step());
        joint.rows(&ends, 1.0 / scene.h, &mut rows);
        for row in rows.as_slice() {
            let (linear, angular) = (row.gradient.linear, row.gradient.angular);
            let impulse = f64::from(joint.impulses[usize::from(row.slot)].abs() * step / store.settings.substep());
            let tolerance = store.settings.slop() / if row.is_angular() { store.settings.metre } else { 1.0 };
            if row.kind == RowKind::Speed {
                self.problem.motor_work +=
                    f64::from(row.value.abs() * row.max_force.at_most(f32::MAX)) * f64::from(step);
            } else if row.is_rigid() && (row.kind == RowKind::Equal || row.value <= tolerance) {
                let on_a = self.term(scene, a, ends.a(), linear[0], angular[0]);
                let on_b = self.term(scene, b, ends.b(), linear[1], angular[1]);
                let mut rigid =
                    Row::new([on_a, on_b, UNUSED], if row.kind == RowKind::Equal { Law::Lock } else { Law::Push });
                if row.kind == RowKind::Equal {
                    rigid.spent = impulse.at_least(f64::from(joint.force.length() * step));
                }
                self.push(rigid, Source::Joint { joint: index, force: linear[1], torque: angular[1] });
            }
        }
    }
}
