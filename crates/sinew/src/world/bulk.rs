//! The world's calls for renderers: what has moved, and many poses or points in one call.

use std::ops::Range;

use super::World;
use crate::dynamics::{Event, Particle, Thing};
use crate::error::{Error, Result, check};
use crate::math::{Pose, Vec2};

/// The points of many ropes and soft bodies in one list, from [`World::points_into`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Polylines {
    /// The points of one piece after those of another.
    pub points: Vec<Vec2>,
    /// Each piece: the thing that it is part of, and its places in `points`. That of a soft body is a closed ring:
    /// its outer boundary, without any [holes](crate::SoftPiece::holes).
    pub pieces: Vec<(Thing, Range<usize>)>,
}

impl World {
    /// The bodies, ropes, soft bodies and crawlers that must be drawn anew after a [`step`](Self::step) or an
    /// [`advance`](Self::advance): those that are awake, and those that have just fallen asleep. They come once each, in
    /// the order of their handles, and finding them takes no time for the rest.
    ///
    /// It leaves out what only your own calls move: static and disabled bodies, and all that
    /// [`restore`](Self::restore) and [`shift_origin`](Self::shift_origin) displace.
    ///
    /// ```
    /// use sinew::{BodyDef, Shape, World};
    ///
    /// let mut world = World::new();
    /// world.add_body(BodyDef::fixed().with(Shape::rectangle(20.0, 1.0)))?;
    /// let ball = world.add_body(BodyDef::dynamic().at([0.0, 2.0]).with(Shape::circle(0.5)))?;
    /// world.step();
    /// assert_eq!(world.moved(), [ball]);
    /// (0..120).for_each(|_| world.step());
    /// assert!(world.moved().is_empty());
    /// # Ok::<(), sinew::Error>(())
    /// ```
    #[doc(alias("body_events", "active_bodies", "awake"))]
    pub fn moved(&self) -> Vec<Thing> {
        let mut things = Vec::new();
        self.moved_into(&mut things);
        things
    }

    /// Like [`moved`](Self::moved), into a list whose contents it replaces. Once that has grown, this doesn't allocate.
    pub fn moved_into(&self, things: &mut Vec<Thing>) {
        let store = &self.state.store;
        let sleepers = store.events.published.iter().chain(&store.events.pending).filter_map(|event| match *event {
            Event::Sleep { thing } if self.contains(thing) => Some(thing),
            _ => None,
        });
        things.clear();
        things.extend(store.graph.awake().iter().map(|&body| store.bodies[body].owner).chain(sleepers));
        things.sort_unstable();
        things.dedup();
    }

    /// The pose of each of some bodies and crawlers, into a list whose contents it replaces.
    ///
    /// ```
    /// use sinew::{BodyDef, World};
    ///
    /// let mut world = World::new();
    /// let bodies = [world.add_body(BodyDef::fixed().at([1.0, 0.0]))?, world.add_body(BodyDef::fixed().at([2.0, 0.0]))?];
    /// let mut poses = Vec::new();
    /// world.poses_into(&bodies, &mut poses)?;
    /// assert_eq!(poses[1].position.x, 2.0);
    /// # Ok::<(), sinew::Error>(())
    /// ```
    ///
    /// # Errors
    /// If one is gone, or is another kind of thing. The list stays as it was.
    pub fn poses_into(&self, things: &[impl Into<Thing> + Copy], poses: &mut Vec<Pose>) -> Result<()> {
        self.read_poses(things, false, poses)
    }

    /// Like [`poses_into`](Self::poses_into), at the moment that [`advance`](Self::advance) has reached.
    pub fn interpolated_poses_into(&self, things: &[impl Into<Thing> + Copy], poses: &mut Vec<Pose>) -> Result<()> {
        self.read_poses(things, true, poses)
    }

    fn read_poses(&self, things: &[impl Into<Thing> + Copy], interpolated: bool, poses: &mut Vec<Pose>) -> Result<()> {
        let pose = |thing: Thing| match thing {
            Thing::Body(id) => {
                self.body(id).map(|body| if interpolated { body.interpolated_pose() } else { body.pose() })
            }
            Thing::Crawler(id) => {
                self.crawler(id).map(|it| if interpolated { it.interpolated_pose() } else { it.pose() })
            }
            _ => Err(Error::invalid("thing", format_args!("{thing:?}"), "a body or a crawler")),
        };
        // The old poses go only once all the new ones are there.
        let old = poses.len();
        let outcome = things.iter().try_for_each(|&thing| pose(thing.into()).map(|pose| poses.push(pose)));
        poses.drain(if outcome.is_ok() { 0..old } else { old..poses.len() });
        outcome
    }

    /// The points of every piece of some ropes and soft bodies, into lists whose contents it replaces.
    ///
    /// # Errors
    /// If one is gone, or is another kind of thing. The lists stay as they were.
    pub fn points_into(&self, things: &[impl Into<Thing> + Copy], lines: &mut Polylines) -> Result<()> {
        self.read_points(things, |particle| particle.position.single(), lines)
    }

    /// Like [`points_into`](Self::points_into), at the moment that [`advance`](Self::advance) has reached.
    pub fn interpolated_points_into(&self, things: &[impl Into<Thing> + Copy], lines: &mut Polylines) -> Result<()> {
        self.read_points(things, |particle| particle.position_at(self.state.store.interpolation), lines)
    }

    fn read_points(
        &self,
        things: &[impl Into<Thing> + Copy],
        point: impl Fn(&Particle) -> Vec2,
        Polylines { points, pieces }: &mut Polylines,
    ) -> Result<()> {
        let things = things.iter().map(|&thing| thing.into());
        for thing in things.clone() {
            check::that(matches!(thing, Thing::Rope(_) | Thing::Soft(_)), "thing", thing, "a rope or a soft body")?;
            drop(self.parts_of(thing)?);
        }
        points.clear();
        pieces.clear();
        for thing in things {
            for body in self.parts_of(thing)? {
                let first = points.len();
                points.extend(self.state.store.strand(body).outline().iter().map(&point));
                pieces.push((thing, first..points.len()));
            }
        }
        Ok(())
    }
}
