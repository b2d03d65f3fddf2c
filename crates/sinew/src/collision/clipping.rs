//! The contacts of convex pieces, a register of pairs at a time and without a branch. One method serves all shapes.
//!
//! A piece is a *core* (a point, a segment or a polygon) grown by a radius. The method is the separating-axis test and
//! clipping, as in Erin Catto's Box2D v3:
//!
//! - A face with normal `n` through `x` separates the cores by `min n·(y − x)` over the other's vertices `y`. The face
//!   of either piece with the greatest separation is the *reference*.
//! - The other's face that is most opposed to it, the *incident* face, is clipped to its extent.
//! - Each end `y` that is left has the separation `s = n·(y − x) − radius_a − radius_b`, and is kept within the margin.
//!
//! If the two faces have nearer points than any that the clipping leaves, those make the one contact point instead.
//! A circle's core counts as a face of no length, which is the reference only against another circle.

use super::manifold::{Manifold, ManifoldPoint, PREFERENCE, Pair};
use crate::geometry::{Convex, Feature, MAX_VERTICES, ROUNDING};
use crate::math::vec2;
use crate::simd::{Arithmetic, BLOCK, Kernel, Lanes, Quad, Vectors};

/// Added to the index of a face, to tell it from that of a vertex.
const FACE: f32 = MAX_VERTICES as f32;

/// Adding this to a whole number leaves that number in the low bits.
const TO_BITS: f32 = (1 << 23) as f32;

/// What the kernel finds for one pair, as it leaves the registers. Whole numbers share a float, four bits to each.
#[derive(Clone, Copy, Default)]
pub(super) struct Clipped {
    /// The normal, the clearance, and the count of points with the feature of each piece.
    head: Quad,
    /// The position, the separation and the id.
    points: [Quad; 2],
}

impl Clipped {
    pub fn of(manifold: &Manifold) -> Self {
        let point = |it: ManifoldPoint| [it.position.x, it.position.y, it.separation, f32::from(it.id) + TO_BITS];
        let Manifold { normal, points, count, clearance } = *manifold;
        Self { head: [normal.x, normal.y, clearance, f32::from(count) + TO_BITS], points: points.map(point) }
    }

    #[inline(always)]
    pub fn manifold(&self) -> Manifold {
        let point =
            |[x, y, separation, id]: Quad| ManifoldPoint { position: vec2(x, y), separation, id: id.to_bits() as u8 };
        let ([x, y, clearance, packed], [first, second]) = (self.head, self.points);
        Manifold {
            normal: vec2(x, y),
            points: [point(first), point(second)],
            count: packed.to_bits() as u8 & 3,
            clearance,
        }
    }

    /// The feature of each piece that makes the contact. Without points they mean nothing.
    pub fn features(&self) -> [Feature; 2] {
        [4, 8].map(|shift| match (self.head[3].to_bits() >> shift & 15) as usize {
            vertex @ ..MAX_VERTICES => Feature::Vertex(vertex),
            face => Feature::Face(face - MAX_VERTICES),
        })
    }
}

/// Pairs that fill their registers, and a place for the result of each.
pub(super) struct Clipping<'a, 'b> {
    pub pairs: &'b [Pair<'a>],
    /// How many of them are wanted.
    pub count: usize,
    pub results: &'b mut [Clipped],
    pub slop: f32,
    /// The greatest separation of a point that is kept.
    pub margin: f32,
}

impl Kernel for Clipping<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let blank = [Vectors::new([lanes.splat(0.0); 2]); MAX_VERTICES];
        let mut cores = [Cores { lanes, vertices: blank, normals: blank, count: lanes.splat(0.0), most: 0 }; 2];
        let registers = self.pairs.chunks_exact(L::WIDTH).zip(self.results.chunks_exact_mut(L::WIDTH));
        for (pairs, results) in registers.take(self.count.div_ceil(L::WIDTH)) {
            let [head, first, second] = clip(lanes, pairs, &mut cores, self.slop, self.margin);
            lanes.scatter(
                head,
                #[inline(always)]
                |lane, quad| results[lane].head = quad,
            );
            lanes.scatter(
                first,
                #[inline(always)]
                |lane, quad| results[lane].points[0] = quad,
            );
            lanes.scatter(
                second,
                #[inline(always)]
                |lane, quad| results[lane].points[1] = quad,
            );
        }
    }
}

/// One side's cores, in the frame of the first side.
#[derive(Clone, Copy)]
struct Cores<L: Lanes> {
    lanes: L,
    vertices: [Vectors<L::F>; MAX_VERTICES],
    normals: [Vectors<L::F>; MAX_VERTICES],
    count: L::F,
    /// The most vertices in any lane. Cores with fewer repeat their first, which loses every tie and so changes nothing.
    most: usize,
}

/// A face of each lane's core, and the score by which it was chosen.
#[derive(Clone, Copy)]
struct Face<F> {
    score: F,
    normal: Vectors<F>,
    ends: [Vectors<F>; 2],
    indices: [F; 2],
}

impl<F: Arithmetic> Face<F> {
    #[inline(always)]
    fn if_less(lanes: impl Lanes<F = F>, a: F, b: F, yes: Self, no: Self) -> Self {
        Self {
            score: lanes.if_less(a, b, yes.score, no.score),
            normal: Vectors::if_less(lanes, a, b, yes.normal, no.normal),
            ends: [
                Vectors::if_less(lanes, a, b, yes.ends[0], no.ends[0]),
                Vectors::if_less(lanes, a, b, yes.ends[1], no.ends[1]),
            ],
            indices: [
                lanes.if_less(a, b, yes.indices[0], no.indices[0]),
                lanes.if_less(a, b, yes.indices[1], no.indices[1]),
            ],
        }
    }
}

impl<L: Lanes> Cores<L> {
    #[inline(always)]
    fn load<'a>(&mut self, count: L::F, shape: impl Fn(usize) -> &'a Convex) {
        (self.count, self.most) = (count, 0);
        for lane in 0..L::WIDTH {
            self.most = self.most.max(shape(lane).count());
        }
        self.most = self.most.min(MAX_VERTICES);
        for pair in 0..self.most.div_ceil(2) {
            let [x, y, next_x, next_y] = self.lanes.gather(
                #[inline(always)]
                |lane| shape(lane).two_vertices(pair),
            );
            (self.vertices[2 * pair], self.vertices[2 * pair + 1]) = (Vectors { x, y }, Vectors::new([next_x, next_y]));
            let [x, y, next_x, next_y] = self.lanes.gather(
                #[inline(always)]
                |lane| shape(lane).two_normals(pair),
            );
            (self.normals[2 * pair], self.normals[2 * pair + 1]) = (Vectors { x, y }, Vectors::new([next_x, next_y]));
        }
    }

    #[inline(always)]
    fn place(&mut self, position: Vectors<L::F>, rotation: Vectors<L::F>) {
        for (vertex, normal) in self.vertices[..self.most].iter_mut().zip(&mut self.normals) {
            (*vertex, *normal) = (position + vertex.turned(rotation), normal.turned(rotation));
        }
    }

    /// The first face with the highest score.
    #[inline(always)]
    fn best(&self, score: impl Fn(usize) -> L::F) -> Face<L::F> {
        let (lanes, zero) = (self.lanes, self.lanes.splat(0.0));
        let mut best = Face {
            score: lanes.splat(f32::MIN),
            normal: self.normals[0],
            ends: [self.vertices[0]; 2],
            indices: [zero; 2],
        };
        for index in 0..self.most {
            let ends = [self.vertices[index], self.vertices[if index + 1 < self.most { index + 1 } else { 0 }]];
            let face = Face {
                score: score(index),
                normal: self.normals[index],
                ends,
                indices: [lanes.splat(index as f32), zero],
            };
            best = Face::if_less(lanes, best.score, face.score, face, best);
        }
        let next = best.indices[0] + lanes.splat(1.0);
        Face { indices: [best.indices[0], lanes.if_less(next, self.count, next, zero)], ..best }
    }

    /// The least height of any vertex along an axis.
    #[inline(always)]
    fn lowest(&self, axis: Vectors<L::F>) -> L::F {
        let mut lowest = self.lanes.splat(f32::MAX);
        for &vertex in &self.vertices[..self.most] {
            lowest = self.lanes.at_most(axis.dot(vertex), lowest);
        }
        lowest
    }

    /// The face that the whole of `other` is furthest in front of, scored by how far.
    #[inline(always)]
    fn separating(&self, other: &Self) -> Face<L::F> {
        let lanes = self.lanes;
        let mut best = self.best(
            #[inline(always)]
            |face| other.lowest(self.normals[face]) - self.normals[face].dot(self.vertices[face]),
        );
        best.score = lanes.if_less(lanes.splat(1.0), self.count, best.score, lanes.splat(f32::MIN));
        best
    }

    #[inline(always)]
    fn opposing(&self, normal: Vectors<L::F>) -> Face<L::F> {
        self.best(
            #[inline(always)]
            |face| -self.normals[face].dot(normal),
        )
    }
}

/// The reference face and the incident face. Points are `(along, height)`, measured from the reference face's start.
struct Faces<L: Lanes> {
    lanes: L,
    length: L::F,
    /// Of the incident face, in order along the reference face, which is backwards for its own core.
    ends: [Vectors<L::F>; 2],
    /// The vertices of each face, in that order.
    own: [L::F; 2],
    other: [L::F; 2],
}

/// The closest points of two faces.
struct Closest<F> {
    along: F,
    direction: Vectors<F>,
    distance: F,
    /// Of the reference core and of the other: the feature's index, and [`FACE`] if it is a face.
    indices: [F; 2],
    kinds: [F; 2],
}

impl<L: Lanes> Faces<L> {
    /// The part of the incident face that lies over the reference face, and the height of its lower end. That is
    /// `f32::MAX` if there is no such part.
    #[inline(always)]
    fn clipped(&self) -> ([Vectors<L::F>; 2], L::F) {
        let (lanes, [low, high], none) = (self.lanes, self.ends, self.lanes.splat(f32::MAX));
        let (from, to) = (lanes.at_least(low.x, lanes.splat(0.0)), lanes.at_most(high.x, self.length));
        let (rise, run) = (high.y - low.y, lanes.at_least(high.x - low.x, lanes.splat(f32::MIN_POSITIVE)));
        let first = Vectors { x: from, y: low.y + rise * lanes.at_most((from - low.x) / run, lanes.splat(1.0)) };
        let second = Vectors { x: to, y: high.y + rise * lanes.at_least((to - high.x) / run, lanes.splat(-1.0)) };
        let lowest = lanes.if_less(high.x, lanes.splat(0.0), none, lanes.at_most(first.y, second.y));
        ([first, second], lanes.if_less(self.length, low.x, none, lowest))
    }

    /// What of the other core comes nearest to the reference face: its lowest vertex, unless that is off to a side.
    #[inline(always)]
    fn incident_feature(&self) -> L::F {
        let (lanes, [low, high], face) = (self.lanes, self.ends, self.other[1] + self.lanes.splat(FACE));
        let (along, vertex) =
            (lanes.if_less(high.y, low.y, high.x, low.x), lanes.if_less(high.y, low.y, self.other[1], self.other[0]));
        lanes.if_less(along, lanes.splat(0.0), face, lanes.if_less(self.length, along, face, vertex))
    }

    /// For faces that don't cross, so that one of the two points is a vertex.
    #[inline(always)]
    fn closest(&self) -> Closest<L::F> {
        let (lanes, [low, high], length) = (self.lanes, self.ends, self.length);
        let (zero, one, edge) = (lanes.splat(0.0), lanes.splat(1.0), high - low);
        let inv_square = lanes.inverse(edge.dot(edge));
        // Each candidate is a length along the reference face and a fraction of the incident face.
        let candidates = [
            [lanes.between(low.x, zero, length), zero],
            [lanes.between(high.x, zero, length), one],
            [zero, lanes.between(-low.dot(edge) * inv_square, zero, one)],
            [length, lanes.between((length * edge.x - low.dot(edge)) * inv_square, zero, one)],
        ];
        let (mut least, mut along, mut fraction) = (lanes.splat(f32::MAX), zero, zero);
        for [own, other] in candidates {
            let offset = low + edge * other - Vectors { x: own, y: zero };
            let square = offset.dot(offset);
            (along, fraction) =
                (lanes.if_less(square, least, own, along), lanes.if_less(square, least, other, fraction));
            least = lanes.at_most(square, least);
        }
        let (offset, apart, face) =
            (low + edge * fraction - Vectors { x: along, y: zero }, lanes.sqrt(least), lanes.splat(FACE));
        let kinds = [
            lanes.if_less(zero, along, lanes.if_less(along, length, face, zero), zero),
            lanes.if_less(zero, fraction, lanes.if_less(fraction, one, face, zero), zero),
        ];
        let indices = [
            lanes.if_less(along, length, self.own[0], self.own[1]),
            lanes.if_less(zero, fraction, self.other[1], self.other[0]),
        ];

        // A face's own normal is exact, where the direction between two close points is mostly rounding.
        let (up, across) = (Vectors { x: zero, y: one }, edge.perp() * lanes.sqrt(inv_square));
        let across = Vectors::if_less(lanes, across.dot(offset), zero, -across, across);
        let between = Vectors { x: offset.x / apart, y: offset.y / apart };
        let blur = lanes.splat(ROUNDING) * (length + lanes.abs(edge.x) + lanes.abs(edge.y));
        let direction =
            Vectors::if_less(lanes, blur, apart, Vectors::if_less(lanes, zero, kinds[1], across, between), up);
        let direction = Vectors::if_less(lanes, zero, kinds[0], up, direction);
        Closest { along, direction, distance: direction.dot(offset), indices, kinds }
    }
}

/// The three quads of each lane's [`Clipped`].
#[inline(always)]
fn clip<L: Lanes>(lanes: L, pairs: &[Pair], [a, b]: &mut [Cores<L>; 2], slop: f32, margin: f32) -> [[L::F; 4]; 3] {
    let (zero, one, half, margin) = (lanes.splat(0.0), lanes.splat(1.0), lanes.splat(0.5), lanes.splat(margin));
    let [radius_a, radius_b, count_a, count_b] = lanes.gather(
        #[inline(always)]
        |lane| {
            let [a, b] = pairs[lane].shapes;
            [a.radius, b.radius, a.count() as i32 as f32, b.count() as i32 as f32]
        },
    );
    let [x, y, cos, sin] = lanes.gather(
        #[inline(always)]
        |lane| pairs[lane].pose.quad(),
    );
    let mut preferences = [0.0; BLOCK];
    for (preference, pair) in preferences[..L::WIDTH].iter_mut().zip(pairs) {
        *preference = pair.preference() * slop;
    }
    a.load(
        count_a,
        #[inline(always)]
        |lane| pairs[lane].shapes[0],
    );
    b.load(
        count_b,
        #[inline(always)]
        |lane| pairs[lane].shapes[1],
    );
    b.place(Vectors { x, y }, Vectors::new([cos, sin]));

    let (of_a, of_b) = (a.separating(b), b.separating(a));
    let (radii, separation) = (radius_a + radius_b, lanes.at_least(of_a.score, of_b.score));
    // The reference face is that of `b` where `bar < bid`.
    let (bar, bid) = (of_a.score + lanes.load(&preferences[..L::WIDTH]), of_b.score);
    let reference = Face::if_less(lanes, bar, bid, of_b, of_a);
    let incident = Face::if_less(lanes, bar, bid, a.opposing(reference.normal), b.opposing(reference.normal));
    let (normal, origin, radius) = (reference.normal, reference.ends[0], lanes.if_less(bar, bid, radius_b, radius_a));
    let (low, high) = (incident.ends[1] - origin, incident.ends[0] - origin);
    let faces = Faces {
        lanes,
        length: normal.cross(reference.ends[1] - origin),
        ends: [
            Vectors::new([normal.cross(low), normal.dot(low)]),
            Vectors::new([normal.cross(high), normal.dot(high)]),
        ],
        own: reference.indices,
        other: [incident.indices[1], incident.indices[0]],
    };

    // The distance lies between `separation` and `lowest`, which mostly agree. Closest points count where `distance < to_beat`.
    let (([first, second], lowest), closest) = (faces.clipped(), faces.closest());
    let (none, never) = (lanes.splat(f32::MAX), lanes.splat(f32::MIN));
    let lowest = lanes.if_less(never, reference.score, lowest, none);
    let to_beat = lowest - lanes.splat(PREFERENCE * slop);
    let to_beat = lanes.if_less(zero, separation, lanes.if_less(separation, to_beat, to_beat, never), never);
    let to_beat = lanes.if_less(lowest, none, to_beat, none);
    let distance = closest.distance;

    let direction = Vectors::if_less(lanes, distance, to_beat, closest.direction, Vectors { x: zero, y: one });
    let direction = normal.perp() * direction.x + normal * direction.y;
    let first = Vectors::if_less(lanes, distance, to_beat, Vectors { x: closest.along, y: distance }, first);
    // A circle has only the one point.
    let fewest = lanes.at_most(count_a, count_b);
    let second_height = lanes.if_less(one, fewest, second.y, none);
    let second = Vectors { x: second.x, y: lanes.if_less(distance, to_beat, none, second_height) };
    let vertices = [
        [
            lanes.if_less(distance, to_beat, closest.indices[0], faces.own[0]),
            lanes.if_less(distance, to_beat, closest.indices[1], faces.other[0]),
        ],
        [faces.own[1], faces.other[1]],
    ];
    let (high_nibble, mut points, mut count) = (lanes.splat(16.0), [[zero; 4]; 2], zero);
    for ((point, end), [own, other]) in points.iter_mut().zip([first, second]).zip(vertices) {
        let gap = lanes.at_most(end.y - radii, margin + margin);
        let Vectors { x, y } = origin + normal.perp() * end.x + direction * (radius + half * gap);
        *point = [
            x,
            y,
            gap,
            lanes.if_less(bar, bid, other * high_nibble + own, own * high_nibble + other) + lanes.splat(TO_BITS),
        ];
        count = count + lanes.if_less(margin, gap, zero, one);
    }
    let [mut kept, second] = points;
    for (kept, second) in kept.iter_mut().zip(second) {
        *kept = lanes.if_less(margin, points[0][2], second, *kept);
    }

    let own = lanes.if_less(distance, to_beat, closest.indices[0] + closest.kinds[0], faces.own[0] + lanes.splat(FACE));
    let other = lanes.if_less(distance, to_beat, closest.indices[1] + closest.kinds[1], faces.incident_feature());
    let features = lanes.if_less(bar, bid, own * high_nibble + other, other * high_nibble + own);
    let axis @ Vectors { x, y } = Vectors::if_less(lanes, bar, bid, -direction, direction);
    let clearance = b.lowest(axis) + a.lowest(-axis) - (radii + margin);
    let count = lanes.if_less(zero, clearance, zero, count);
    [[x, y, lanes.at_least(clearance, zero), count + features * high_nibble + lanes.splat(TO_BITS)], kept, second]
}
