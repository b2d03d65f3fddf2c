//! Plain geometry by which to judge a world, which shares nothing with the engine's collision code.

use sinew::{Pose, Shape, Thing, Vec2, World, polygon};

/// Points of an outline are tried this many metres apart.
const SPACING: f32 = 0.04;

/// All points within `radius` of a line, or of a ring and its inside. In metres.
pub struct Figure {
    pub thing: Thing,
    /// A ring ends with its first point.
    pub line: Vec<Vec2>,
    pub radius: f32,
    pub is_solid: bool,
}

fn straddles([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> bool {
    (b - a).cross(c - a) * (b - a).cross(d - a) < -1e-12
}

fn cross(one: [Vec2; 2], other: [Vec2; 2]) -> bool {
    straddles(one, other) && straddles(other, one)
}

impl Figure {
    fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let last = self.line.len() - 1;
        (0..last.max(1)).map(move |index| [self.line[index], self.line[last.min(index + 1)]])
    }

    pub fn length(&self) -> f32 {
        self.edges().map(|[a, b]| a.distance(b)).sum()
    }

    fn bounds(&self) -> sinew::Aabb {
        sinew::Aabb::around(self.line.iter().copied()).grown(self.radius)
    }

    /// Negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        let to_edge = |[a, b]: [Vec2; 2]| {
            let fraction = if a == b { 0.0 } else { (point - a).dot(b - a) / (b - a).length_squared() };
            point.distance(a.lerp(b, fraction.clamp(0.0, 1.0)))
        };
        let distance = self.edges().map(to_edge).min_by(f32::total_cmp).unwrap();
        (if self.is_solid && polygon::contains(&self.line, point) { -distance } else { distance }) - self.radius
    }

    /// Whether a point of either is more than `depth` inside the other, or two lines cross.
    pub fn overlaps(&self, other: &Self, depth: f32) -> bool {
        let reaches_into = |own: &Self, other: &Self| {
            let near = other.bounds().grown(own.radius);
            let samples = own.edges().flat_map(|[a, b]| {
                let count = (a.distance(b) / SPACING) as u16 + 1;
                (0..=count).map(move |step| a.lerp(b, f32::from(step) / f32::from(count)))
            });
            let mut samples = samples.filter(|&point| near.overlaps(sinew::Aabb { min: point, max: point }));
            samples.any(|point| other.distance(point) - own.radius < -depth)
        };
        let lines_cross = || self.edges().any(|one| other.edges().any(|other| cross(one, other)));
        self.bounds().overlaps(other.bounds())
            && (reaches_into(self, other)
                || reaches_into(other, self)
                || !self.is_solid && !other.is_solid && lines_cross())
    }

    pub fn crosses_itself(&self) -> bool {
        self.edges()
            .enumerate()
            .any(|(index, one)| self.edges().take(index.saturating_sub(1)).any(|other| cross(one, other)))
    }
}

/// Every contour and piece in a world.
pub fn figures(world: &World) -> Vec<Figure> {
    let (scale, mut figures) = (1.0 / world.units_per_metre(), Vec::new());
    let mut add = |thing: Thing, points: Vec<Vec2>, radius: f32, is_solid: bool| {
        let closing = points.first().filter(|_| is_solid);
        let line = points.iter().chain(closing).map(|&point| point * scale).collect();
        figures.push(Figure { thing, line, radius: radius * scale, is_solid });
    };
    for body in world.bodies() {
        let pose: Pose = body.pose();
        for shape in
            body.colliders().filter(|collider| !collider.is_sensor()).map(|collider| -> &Shape { collider.shape() })
        {
            for contour in shape.contours() {
                let points = contour.iter().map(|&point| pose.to_world(point)).collect();
                add(body.id().into(), points, shape.radius(), shape.is_solid() && contour.len() > 2);
            }
        }
    }
    for rope in world.ropes() {
        rope.pieces().for_each(|piece| add(rope.id().into(), piece.points().collect(), rope.radius(), false));
    }
    for soft in world.softs() {
        soft.pieces().for_each(|piece| add(soft.id().into(), piece.points().collect(), 0.0, true));
    }
    world.crawlers().for_each(|crawler| add(crawler.id().into(), vec![crawler.position()], crawler.radius(), false));
    figures
}
