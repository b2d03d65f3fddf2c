//! Puts the shapes of a plan into a body, and brings its contacts, its joints and its mass up to date.

use super::Carving;
use super::plan::{Plan, Replacement, Tool};
use crate::dynamics::{BodyId, BodyKind, MassOverride, PieceShape, Store};
use crate::dynamics::{BodyIndex, ColliderData, ColliderId, ColliderIndex, Event, JointEnd, JointId, PieceIndex};
use crate::error::{Result, check};
use crate::geometry::{Mass, gap};
use crate::math::{Aabb, Real};

impl Store {
    pub(super) fn apply_plan(&mut self, body: BodyIndex, plan: Plan, loosen: bool) -> Result<Carving> {
        let Plan { tool, replacements, area } = plan;
        if replacements.is_empty() {
            return Ok(Carving::default());
        }
        let mut old = Vec::from_iter(replacements.iter().flat_map(|it| it.old.iter().copied()));
        old.sort_unstable();
        let added: usize = replacements.iter().flat_map(|it| &it.new).map(|(_, pieces)| pieces.len()).sum();
        self.check_capacity(0, added.saturating_sub(old.iter().flat_map(|&it| self.collider_pieces.of(it)).count()))?;

        let old_ids = Vec::from_iter(old.iter().map(|&collider| ColliderId(self.colliders.key(collider))));
        let bonds = loosen.then(|| self.bonds(&replacements));
        let pinned = self.joints_pinned_near(body, &tool);
        let weight = Weight::of(self, body);
        let is_near = |store: &Self, piece| store.is_near_tool(body, &tool, piece);
        let handover = self.release_contacts(body, &old, is_near);

        let made = Vec::from_iter(replacements.into_iter().map(|it| self.replace_colliders(body, it)));
        let mut changed = made.concat();
        changed.retain(|&collider| !self.remove_if_crumb(collider));
        let mut loose = Vec::new();
        for part in bonds.map(|bonds| self.loose_parts(body, bonds, &made)).unwrap_or_default() {
            if self.check_capacity(1, 0).is_ok() {
                loose.push(self.split_off(body, &part));
                changed.extend(part);
            }
        }
        changed.sort_unstable();
        changed.dedup();

        self.pass_joints_on(body, &loose);
        self.break_unpinned(pinned);
        for &part in loose.iter().chain([&body]) {
            weight.share_with(self, part, part == body);
        }
        self.hand_over_contacts(handover, &changed, is_near);
        if self.bodies[body].is_dynamic() && self.body_colliders.first(body).is_none() {
            self.remove_body(body);
        }
        Ok(Carving {
            area,
            changed: changed.iter().map(|&collider| ColliderId(self.colliders.key(collider))).collect(),
            removed: old_ids.into_iter().filter(|id| self.colliders.find(id.0).is_none()).collect(),
            loose: loose.into_iter().map(|body| BodyId(self.bodies.key(body))).collect(),
        })
    }

    /// The old colliders must have no contacts. Returns the new ones.
    fn replace_colliders(
        &mut self,
        body: BodyIndex,
        Replacement { old, like, new }: Replacement,
    ) -> Vec<ColliderIndex> {
        old.iter().for_each(|&collider| self.unlink_pieces(collider));
        let (mut old, mut made) = (old.into_iter(), Vec::with_capacity(new.len()));
        for (shape, pieces) in new {
            let (shape, pieces) = (Some(shape), pieces.into_iter().map(PieceShape::Convex));
            made.push(match old.next() {
                Some(collider) => {
                    self.colliders[collider].shape = shape;
                    self.insert_pieces(collider, pieces);
                    collider
                }
                None => self.insert_collider(body, ColliderData { shape, ..like.clone() }, pieces),
            });
        }
        old.for_each(|collider| self.unlink_collider(collider));
        made
    }

    /// A speck that touches nothing else of its body would stop things, and nobody could see why.
    fn remove_if_crumb(&mut self, collider: ColliderIndex) -> bool {
        let margin = self.settings.margin();
        let is_crumb = self.bulk_of(collider) < margin * margin && self.abutting(collider).is_empty();
        if is_crumb {
            self.unlink_collider(collider);
        }
        is_crumb
    }

    /// Whether a piece of another body is near enough to the tool for its support to have changed.
    fn is_near_tool(&self, body: BodyIndex, tool: &Tool, piece: PieceIndex) -> bool {
        let (pose, margin, other) = (self.bodies[body].pose(), self.settings.margin(), &self.pieces[piece]);
        let relative = pose.relative(self.bodies[other.body].pose());
        tool.pieces.iter().any(|blade| {
            blade.bounds(pose).grown(margin).overlaps(self.broad_phase.bounds(piece))
                && other.convex().is_none_or(|convex| gap(blade, convex, relative).distance <= margin)
        })
    }

    /// The joint ends that hold the body by its solid, where the tool may take that away.
    fn joints_pinned_near(&self, body: BodyIndex, tool: &Tool) -> Vec<JointEnd> {
        let is_near = |&end: &JointEnd| {
            let joint = &self.joints[end.joint()];
            let around = Aabb::around([joint.anchors[end.side()].local]).grown(self.reach_of_pin(end));
            !joint.is_hidden() && around.overlaps(tool.bounds) && self.is_pinned(end)
        };
        self.graph.joint_ends(body).filter(is_near).collect()
    }

    fn break_unpinned(&mut self, pinned: Vec<JointEnd>) {
        for joint in Vec::from_iter(pinned.into_iter().filter(|&end| !self.is_pinned(end)).map(JointEnd::joint)) {
            let point = self.ends_of(&self.joints[joint].anchors).b();
            self.events.pending.push(Event::Break { thing: JointId(self.joints.key(joint)).into(), point });
            self.remove_joint(joint);
        }
    }
}

/// What a body was given in place of the mass of its shapes, and what that mass was.
struct Weight {
    given: MassOverride,
    shapes: Mass,
}

impl Weight {
    fn of(store: &Store, body: BodyIndex) -> Self {
        let given = store.bodies[body].mass_override;
        let shapes = if given == MassOverride::default() { Mass::default() } else { store.mass_of_shapes(body) };
        Self { given, shapes }
    }

    /// Updates the mass of the body, or of a part of it. A mass or an inertia that was given is scaled as that of the shapes.
    fn share_with(&self, store: &mut Store, part: BodyIndex, is_body: bool) {
        if self.given != MassOverride::default() {
            let now = store.mass_of_shapes(part);
            let scale = |given: Option<f32>, now: f32, before: f32| {
                let ratio = if before > 0.0 && now > 0.0 { now / before } else { 1.0 };
                given.map(|given| (given * ratio).between(1.0 / check::LARGEST, check::LARGEST))
            };
            store.bodies[part].mass_override = MassOverride {
                mass: scale(self.given.mass, now.mass, self.shapes.mass),
                inertia: scale(self.given.inertia, now.inertia, self.shapes.inertia),
                centre: self.given.centre.filter(|_| is_body),
            };
        }
        if store.bodies[part].kind != BodyKind::Static {
            store.update_mass(part);
            store.refit(part);
        }
    }
}
