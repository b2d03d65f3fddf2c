//! The shapes of an object or a tile in its own frame, to be put down any number of times.

use kurbo::{Affine, BezPath, PathEl, Point, Size};
use sinew::Vec2;
use sinew::polygon::{self, FillRule};

use super::model::{self, Object};
use crate::level::Wall;
use crate::level::curve::flatten;
use crate::level::error::Result;
use crate::level::sketch::{Sketch, corners, point, rings};

/// How far along the tangents the handles of a quarter circle lie, as a share of its radius.
const HANDLE: f64 = 0.551_915;

#[derive(Default)]
pub(super) struct Stamp {
    pub rings: Vec<Vec<Vec2>>,
    pub walls: Vec<Wall>,
}

impl Stamp {
    pub fn rectangle(size: Size) -> Result<Self> {
        Self::filled(vec![corners(size.to_rect()).into_iter().map(point).collect::<Result<_>>()?])
    }

    /// An object that is not a tile, before it is moved and turned.
    pub fn of_shape(object: &Object, tolerance: Option<f32>) -> Result<Self> {
        let size = object.size();
        let points =
            |points: &[model::Point]| points.iter().map(|at| point((at.x, at.y).into())).collect::<Result<_>>();
        match object {
            Object { polygon: Some(ring), .. } => Self::filled(vec![points(ring)?]),
            Object { polyline: Some(line), .. } => {
                Ok(Self { rings: vec![], walls: vec![Wall::new(points(line)?, false)] })
            }
            _ if object.point || object.text.is_some() => Ok(Self::default()),
            _ if object.ellipse || object.capsule => {
                let radii = if object.ellipse { size } else { Size::new(size.min_side(), size.min_side()) } * 0.5;
                Self::filled(flatten(&rounded(size, radii), tolerance)?.into_iter().map(|line| line.points).collect())
            }
            _ => Self::rectangle(size),
        }
    }

    /// Tiled shows a polygon that crosses itself filled by the even-odd rule.
    fn filled(outlines: Vec<Vec<Vec2>>) -> Result<Self> {
        Ok(Self { rings: rings(polygon::fill(&outlines, FillRule::EvenOdd)?).collect(), walls: Vec::new() })
    }

    pub fn put(&self, transform: Affine, sketch: &mut Sketch) -> Result<()> {
        let moved = |points: &[Vec2]| -> Result<Vec<Vec2>> {
            points.iter().map(|at| point(transform * Point::new(at.x.into(), at.y.into()))).collect()
        };
        for ring in &self.rings {
            let mut ring = moved(ring)?;
            if transform.determinant() < 0.0 {
                ring.reverse();
            }
            sketch.add_ring(ring)?;
        }
        self.walls.iter().try_for_each(|wall| sketch.add_wall(Wall { points: moved(&wall.points)?, ..*wall }))
    }

    /// Whether it is just this rectangle.
    pub fn is_rectangle(&self, size: Size) -> bool {
        let is_corner = |at: &Vec2| corners(size.to_rect()).contains(&Point::new(at.x.into(), at.y.into()));
        matches!(&self.rings[..], [ring] if ring.len() == 4 && ring.iter().all(is_corner)) && self.walls.is_empty()
    }
}

/// Where an object lies in its layer, as two transforms. The first is a frame at the object's origin, turned with it.
/// The second takes its shape to that frame, since Tiled projects an object before it turns it.
pub(super) fn placement(object: &Object, projection: Affine) -> (Affine, Affine) {
    let origin = projection * Point::new(object.x, object.y);
    let frame = rotation(object.rotation.unwrap_or(0.0)).with_translation(origin.to_vec2());
    (frame, projection.with_translation(kurbo::Vec2::ZERO))
}

pub(super) fn rotation(degrees: f64) -> Affine {
    let degrees = degrees % 360.0;
    let (sin, cos) = libm::sincos(degrees.to_radians());
    // A quarter turn must be exact, for the object to meet its neighbours.
    let (sin, cos) = if degrees % 90.0 == 0.0 { (sin.round(), cos.round()) } else { (sin, cos) };
    Affine::new([cos, sin, -sin, cos, 0.0, 0.0])
}

/// A rectangle whose corners are quarters of an ellipse.
fn rounded(size: Size, radii: Size) -> BezPath {
    let (across, down) = (kurbo::Vec2::new(radii.width, 0.0), kurbo::Vec2::new(0.0, radii.height));
    let sides = [(down, across), (-across, down), (-down, -across), (across, -down)];
    let mut path = BezPath::from_vec(vec![PathEl::MoveTo(Point::ZERO + down)]);
    for (corner, (back, on)) in corners(size.to_rect()).into_iter().zip(sides) {
        path.line_to(corner + back);
        path.curve_to(corner + back * (1.0 - HANDLE), corner + on * (1.0 - HANDLE), corner + on);
    }
    path
}
