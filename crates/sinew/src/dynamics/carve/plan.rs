//! Works out the shapes that a carving or a filling leaves.

use crate::dynamics::{BodyIndex, ColliderData, ColliderIndex, PieceIndex, Store, checked_pieces};
use crate::error::{Error, Result};
use crate::geometry::polygon::{self, CHUNK_VERTICES, Region};
use crate::geometry::{Convex, Shape, gap};
use crate::math::{Aabb, Pose, Vec2};
use crate::sort;

/// The shape that is taken out or put in, in the frame of the body.
pub(super) struct Tool {
    pub pieces: Vec<Convex>,
    regions: Vec<Region>,
    pub bounds: Aabb,
}

/// New colliders in place of old ones.
pub(super) struct Replacement {
    pub old: Vec<ColliderIndex>,
    /// What the new ones are like, but for their shapes.
    pub like: ColliderData,
    /// The largest come first, and take over the old handles.
    pub new: Vec<(Shape, Vec<Convex>)>,
}

pub(super) struct Plan {
    pub tool: Tool,
    pub replacements: Vec<Replacement>,
    pub area: f32,
}

impl Store {
    pub(super) fn plan_carve(&self, body: BodyIndex, shape: &Shape) -> Result<Plan> {
        let (tool, finest) = (self.tool(body, shape)?, self.settings.finest_cut());
        let (mut replacements, mut area) = (Vec::new(), 0.0);
        for collider in self.colliders_of_pieces(&self.pieces_within(body, &tool, 0.0)) {
            let data = &self.colliders[collider];
            let new = match &data.shape {
                Some(line) if line.is_line() => erased(line, &tool, finest),
                _ => {
                    let solid = self.regions_of(collider)?;
                    let bite = substance(&polygon::intersection(&solid, &tool.regions)?, finest);
                    area += bite;
                    (bite > 0.0).then(|| chunked(polygon::difference(&solid, &tool.regions)?, finest)).transpose()?
                }
            };
            replacements.extend(new.map(|new| self.replacement(vec![collider], data.clone(), new)).transpose()?);
        }
        Ok(Plan { tool, replacements, area })
    }

    /// The filling takes only the room that is free, and merges with the polygons that are just like it.
    pub(super) fn plan_fill(&self, body: BodyIndex, shape: &Shape, filling: ColliderData) -> Result<Plan> {
        let (tool, finest) = (self.tool(body, shape)?, self.settings.finest_cut());
        let (mut alike, mut others) = (Vec::new(), Vec::new());
        for piece in self.pieces_within(body, &tool, finest) {
            match &self.colliders[self.pieces[piece].collider] {
                data if data.shape.as_ref().is_some_and(Shape::is_line) => {}
                data if data.merges_with(&filling) => alike.push(piece),
                _ => others.push(piece),
            }
        }
        let regions = |pieces: &[PieceIndex]| {
            let convexes = pieces.iter().filter_map(|&piece| self.pieces[piece].convex());
            Vec::from_iter(convexes.map(|convex| convex.region(self.settings.slop())))
        };
        let taken = [regions(&others), self.buried_by(&tool, body, filling.filter)].concat();
        let free = polygon::difference(&tool.regions, &taken)?;
        let area = substance(&polygon::difference(&free, &regions(&alike))?, finest);
        if area == 0.0 {
            return Ok(Plan { tool, replacements: Vec::new(), area });
        }
        let (old, mut solid) = (self.colliders_of_pieces(&alike), Vec::new());
        for &collider in &old {
            solid.extend(self.regions_of(collider)?);
        }
        let new = chunked(polygon::union(&solid, &free)?, finest)?;
        Ok(Plan { replacements: vec![self.replacement(old, filling, new)?], tool, area })
    }

    fn tool(&self, body: BodyIndex, shape: &Shape) -> Result<Tool> {
        let (pieces, pose) = (checked_pieces(shape, &self.settings)?, self.bodies[body].pose());
        if shape.is_line() {
            return Err(Error::invalid("shape", "a thin or one-sided line", "one that has an area, such as a capsule"));
        }
        let mut regions = shape.regions(pieces.iter(), self.settings.slop())?;
        let rings = regions.iter_mut().flat_map(|region| std::iter::once(&mut region.outline).chain(&mut region.holes));
        rings.flatten().for_each(|point| *point = pose.to_local(*point));
        let bounds = Aabb::around(regions.iter().flat_map(|region| &region.outline));
        Ok(Tool { pieces: pieces.iter().map(|piece| piece.transformed(pose.inverse())).collect(), regions, bounds })
    }

    /// The body's solid pieces that are nearer to the tool than `reach`, in order.
    fn pieces_within(&self, body: BodyIndex, tool: &Tool, reach: f32) -> Vec<PieceIndex> {
        let mut found = Vec::new();
        for blade in &tool.pieces {
            self.for_solids_in(body, blade.bounds(self.bodies[body].pose()).grown(reach), |piece| {
                let is_near = |convex| gap(blade, convex, Pose::IDENTITY).distance < reach;
                found.extend(self.pieces[piece].convex().is_some_and(is_near).then_some(piece));
            });
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    fn colliders_of_pieces(&self, pieces: &[PieceIndex]) -> Vec<ColliderIndex> {
        let mut colliders = Vec::from_iter(pieces.iter().map(|&piece| self.pieces[piece].collider));
        colliders.sort_unstable();
        colliders.dedup();
        colliders
    }

    fn regions_of(&self, collider: ColliderIndex) -> Result<Vec<Region>> {
        let regions = |shape: &Shape| shape.regions(self.convexes_of(collider), self.settings.slop());
        self.colliders[collider].shape.as_ref().map_or(Ok(Vec::new()), regions)
    }

    fn replacement(&self, old: Vec<ColliderIndex>, like: ColliderData, shapes: Vec<Shape>) -> Result<Replacement> {
        let with_pieces = |shape: Shape| checked_pieces(&shape, &self.settings).map(|pieces| (shape, pieces));
        Ok(Replacement { old, like, new: shapes.into_iter().map(with_pieces).collect::<Result<_>>()? })
    }
}

impl ColliderData {
    /// Whether it is a polygon that only its shape tells from `other`.
    fn merges_with(&self, other: &Self) -> bool {
        let traits = |it: &Self| (it.material, it.density, it.filter, it.one_way, it.own_events, it.user_data);
        traits(self) == traits(other) && self.shape.as_ref().is_some_and(|shape| shape.radius() == 0.0)
    }
}

/// The area of those regions that are no slivers.
fn substance(regions: &[Region], finest: f32) -> f32 {
    let solid = regions.iter().filter(|region| !polygon::is_sliver(region, finest));
    solid.fold(0.0, |area, region| area + region.area())
}

/// Tidy chunks, the largest first.
fn chunked(regions: Vec<Region>, finest: f32) -> Result<Vec<Shape>> {
    let mut chunks = Vec::new();
    for chunk in polygon::chunks(regions)? {
        chunks.extend(polygon::tidy(chunk, finest)?.into_iter().map(|chunk| (chunk.area(), chunk)));
    }
    sort::by(&mut chunks, |a, b| b.0.total_cmp(&a.0));
    Ok(chunks.iter().map(|(_, chunk)| Shape::from(chunk)).collect())
}

/// What the tool leaves of a line, unless that is all of it.
fn erased(line: &Shape, tool: &Tool, finest: f32) -> Option<Vec<Shape>> {
    let mut points = line.contours().next()?.to_vec();
    points.extend(line.is_closed().then_some(points[0]));
    points.dedup();
    let shape = |points: &[Vec2]| {
        let shape = Shape::polyline(points).rounded(line.radius());
        if line.is_one_sided() { shape.one_sided() } else { shape }
    };
    let chunks = |run: Vec<Vec2>| {
        let starts = (0..run.len() - 1).step_by(CHUNK_VERTICES - 1);
        starts.map(move |start| shape(&run[start..run.len().min(start + CHUNK_VERTICES)]))
    };
    Some(polygon::erase(&points, &tool.regions, finest)?.into_iter().flat_map(chunks).collect())
}
