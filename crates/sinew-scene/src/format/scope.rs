//! Where a table is written: the frame for its points and the prefix for its names.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::iter;
use std::rc::Rc;
use std::sync::Arc;

use sinew::{Pose, Vec2};

use super::Point;
use crate::document::Node;

/// One use of a table. A compound's tables have one for each copy.
pub(super) struct Item<'a, T> {
    pub table: &'a T,
    pub node: &'a Node,
    pub scope: Rc<Scope>,
    /// Its index among the things of its kind in that scope.
    pub index: usize,
}

impl<T> Item<'_, T> {
    pub fn full_name(&self) -> Option<String> {
        self.node.get("name").and_then(Node::text).map(|name| self.scope.full_name(name))
    }
}

/// The compound that something is written in.
#[derive(Default)]
pub(super) struct Scope {
    /// Its full name, or `None` for the scene itself.
    name: Option<String>,
    outer: Option<Rc<Scope>>,
    position: Vec2,
    angle: f32,
    /// Its index among the compounds of each scope round it, the outermost first.
    pub path: Arc<[usize]>,
    /// How many things it has so far from each list.
    counts: RefCell<BTreeMap<&'static str, usize>>,
}

impl Scope {
    pub fn inner(self: &Rc<Self>, name: &str, position: Point, angle: f32) -> Rc<Self> {
        let (position, angle) = (self.point(position), self.angle(angle));
        let path = self.path.iter().copied().chain([self.next_index("compound")]).collect();
        let (name, outer) = (Some(self.full_name(name)), Some(self.clone()));
        Rc::new(Self { name, outer, position, angle, path, counts: RefCell::default() })
    }

    pub fn next_index(&self, list: &'static str) -> usize {
        *self.counts.borrow_mut().entry(list).and_modify(|index| *index += 1).or_insert(0)
    }

    pub fn is_finite(&self) -> bool {
        self.position.is_finite() && self.angle.is_finite()
    }

    pub fn point(&self, local: impl Into<Vec2>) -> Vec2 {
        self.position + self.vector(local)
    }

    pub fn vector(&self, local: impl Into<Vec2>) -> Vec2 {
        if self.angle == 0.0 { local.into() } else { Pose::new(Vec2::ZERO, self.angle).to_world(local) }
    }

    pub fn angle(&self, local: f32) -> f32 {
        self.angle + local
    }

    pub fn full_name(&self, name: &str) -> String {
        self.name.as_ref().map_or_else(|| name.into(), |compound| format!("{compound}.{name}"))
    }

    /// The shortest way to write a full name in here.
    pub fn short_name<'a>(&self, name: &'a str) -> &'a str {
        self.compounds().find_map(|compound| name.strip_prefix(compound)?.strip_prefix('.')).unwrap_or(name)
    }

    /// The full names that a name written here may stand for, the innermost first.
    pub fn readings(&self, name: &str) -> impl Iterator<Item = String> {
        self.outward().map(move |scope| scope.full_name(name))
    }

    /// The full names of this compound and of those round it.
    pub fn compounds(&self) -> impl Iterator<Item = &str> {
        self.outward().filter_map(|scope| scope.name.as_deref())
    }

    fn outward(&self) -> impl Iterator<Item = &Self> {
        iter::successors(Some(self), |scope| scope.outer.as_deref())
    }
}
