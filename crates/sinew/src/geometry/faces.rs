//! The separating-axis method, for one pair at a time.
//!
//! Of all the faces of two cores, take the one that the other core lies furthest in front of: the *reference* face.
//! The face of the other core that opposes it most is the *incident* face. If the cores overlap, the reference face is
//! the shortest way out. If not, their closest points lie on these two faces.

use super::convex::first_largest;
use super::{Convex, ROUNDING, direction_and_length};
use crate::math::{Pose, Real, Vec2, vec2};

/// A face, and how far in front of it the whole of another core lies.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub face: usize,
    pub separation: f32,
}

impl Axis {
    /// The best face of `own` against `other`, which `pose` places in its frame. Neither may be a circle.
    #[inline(always)]
    pub fn best(own: &Convex, other: &Convex, pose: Pose) -> Self {
        match own.count().max(other.count()) {
            ..=2 => Self::best_of::<2>(own, other, pose),
            3..=4 => Self::best_of::<4>(own, other, pose),
            _ => Self::best_of::<8>(own, other, pose),
        }
    }

    /// Has one face in each lane, and fixed lengths, so that it compiles to vector code without branches.
    #[inline(always)]
    fn best_of<const N: usize>(own: &Convex, other: &Convex, pose: Pose) -> Self {
        let x: [f32; N] = std::array::from_fn(|i| own.normals[i].x);
        let y: [f32; N] = std::array::from_fn(|i| own.normals[i].y);
        let mut heights = [f32::MAX; N];
        for &vertex in &other.vertices[..N] {
            let point = pose.to_world(vertex);
            for (i, lowest) in heights.iter_mut().enumerate() {
                *lowest = lowest.at_most(x[i] * point.x + y[i] * point.y);
            }
        }
        let (face, separation) = first_largest(N, |i| heights[i] - own.normals[i].dot(own.vertices[i]));
        Self { face, separation }
    }
}

/// The part of a segment, which runs toward +x, whose x lies between `start` and `end`.
#[inline(always)]
fn clip([low, high]: [Vec2; 2], start: f32, end: f32) -> Option<[Vec2; 2]> {
    if (high.x < start) | (low.x > end) {
        return None;
    }
    let (from, to) = (low.x.at_least(start), high.x.at_most(end));
    let (rise, run) = (high.y - low.y, (high.x - low.x).at_least(f32::MIN_POSITIVE));
    Some([vec2(from, low.y + rise * ((from - low.x) / run)), vec2(to, high.y + rise * ((to - high.x) / run))])
}

/// A reference face and its incident face. Points are `(along, height)`, measured from the reference face's start.
pub(crate) struct FacePair {
    pub normal: Vec2,
    origin: Vec2,
    length: f32,
    /// The vertices of the reference face, in order along it.
    pub own: [usize; 2],
    /// The vertices of the incident face in the same order, which is backwards for their own core.
    pub other: [usize; 2],
    /// Where those vertices are.
    pub ends: [Vec2; 2],
}

/// The closest points of a [`FacePair`], in the frame of the reference core.
pub(crate) struct Closest {
    pub distance: f32,
    /// From the reference core to the other.
    pub normal: Vec2,
    pub on_reference: Vec2,
}

impl FacePair {
    /// `pose` places `other` in the frame of `own`.
    #[inline(always)]
    pub fn new(own: &Convex, face: usize, other: &Convex, pose: Pose) -> Self {
        let (normal, origin) = (own.normal(face), own.vertex(face));
        let against = pose.rotation.inverse() * -normal;
        let (incident, _) = first_largest(other.count(), |i| other.normal(i).dot(against));
        let measure = |vertex| {
            let offset = pose.to_world(other.vertex(vertex)) - origin;
            vec2(normal.cross(offset), normal.dot(offset))
        };
        Self {
            normal,
            origin,
            length: own.face_length(face),
            own: [face, own.after(face)],
            other: [other.after(incident), incident],
            ends: [measure(incident + 1), measure(incident)],
        }
    }

    /// From `(along, height)` to the frame of the reference core.
    #[inline(always)]
    pub fn place(&self, point: Vec2) -> Vec2 {
        self.origin + self.direction(point)
    }

    #[inline(always)]
    fn direction(&self, vector: Vec2) -> Vec2 {
        self.normal.perp() * vector.x + self.normal * vector.y
    }

    /// The part of the incident face that lies over the reference face, or within `overhang` of its ends.
    #[inline(always)]
    pub fn clipped(&self, overhang: f32) -> Option<[Vec2; 2]> {
        clip(self.ends, -overhang, self.length + overhang)
    }

    /// The closest points of faces that don't cross. One of them is always a vertex.
    pub fn closest(&self) -> Closest {
        let [low, high] = self.ends;
        // Each candidate is a fraction of the reference face and a fraction of the incident face.
        let over = |point: Vec2| (point.x / self.length).between(0.0, 1.0);
        let under = |x: f32| vec2(x, 0.0).fraction_along(low, high);
        let candidates = [(over(low), 0.0), (over(high), 1.0), (0.0, under(0.0)), (1.0, under(self.length))];
        let offset = |(own, other): (f32, f32)| low.lerp(high, other) - vec2(own * self.length, 0.0);
        let offsets = [offset(candidates[0]), offset(candidates[1]), offset(candidates[2]), offset(candidates[3])];
        let (best, _) = first_largest(offsets.len(), |i| -offsets[i].length_squared());

        let (own, other) = candidates[best];
        let is_on_face = [(own != 0.0) & (own != 1.0), (other != 0.0) & (other != 1.0)];
        // A face's own normal is exact, where the direction between two close points is mostly rounding.
        let (direction, distance) = match is_on_face {
            [true, _] => (Vec2::Y, offsets[best].y),
            _ if offsets[best].length() <= ROUNDING * (self.length + low.distance(high)) => (Vec2::Y, 0.0),
            [_, true] => {
                let across = (high - low).perp().normalized().unwrap_or(Vec2::Y);
                let distance = across.dot(offsets[best]);
                if distance < 0.0 { (-across, -distance) } else { (across, distance) }
            }
            _ => direction_and_length(offsets[best], Vec2::Y),
        };
        let on_reference = self.place(vec2(own * self.length, 0.0));
        Closest { distance, normal: self.direction(direction), on_reference }
    }
}
