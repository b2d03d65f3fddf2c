//! Fields: chevrons that point the way things fall, and streaks along the wind.

use kurbo::{BezPath, Shape as _};
use sinew::{Collider, Vec2, World};

use super::curve::{Silhouette, polyline};
use crate::{Colour, Picture, camera::point};

/// From one mark to the next, in pixels.
const SPACING: f32 = 44.0;
/// Half the width of a chevron and half the length of a streak, in pixels.
const CHEVRON: f32 = 4.0;
const STREAK: f32 = 11.0;

/// The marks lie on a grid that is fixed in the world, and show what all the fields there come to.
pub fn marks(picture: &mut Picture, world: &World, collider: Collider, shape: &Silhouette, colour: Colour) {
    let (Some(field), pixel) = (collider.field(), picture.pixel()) else { return };
    let (surface, spacing) = (shape.surface(pixel), SPACING * pixel);
    let (own, view) = (collider.bounds(), picture.camera().region());
    let lines = |low: [f32; 2], high: [f32; 2]| {
        (low[0].max(low[1]) / spacing).floor() as i32..=(high[0].min(high[1]) / spacing).ceil() as i32
    };
    let mut path = BezPath::new();
    for row in lines([own.min.y, view.min.y], [own.max.y, view.max.y]) {
        let stagger = if row % 2 == 0 { 0.25 } else { -0.25 };
        let places = lines([own.min.x, view.min.x], [own.max.x, view.max.x]).map(|column| column as f32 + stagger);
        for at in places.map(|x| Vec2::new(x, row as f32) * spacing).filter(|&at| surface.contains(point(at))) {
            let wind = field.wind.and(world.wind_at(at).ok().flatten()).and_then(Vec2::normalized);
            let has_gravity = field.gravity.is_some() || field.pull.is_some();
            let down = world.gravity_at(at).ok().filter(|_| has_gravity).and_then(Vec2::normalized);
            if let Some(along) = wind {
                let head = at + along * (STREAK * pixel);
                path.extend(polyline([at * 2.0 - head, head, head + (along.perp() - along) * (CHEVRON * pixel)]));
            }
            if let Some(down) = down.map(|down| down * (CHEVRON * pixel)) {
                path.extend(polyline([at - down + down.perp(), at, at - down - down.perp()]));
            }
        }
    }
    if !path.is_empty() {
        picture.stroke(path, 1.3 * pixel, colour.faded(0.35));
    }
}
