//! Runs the benchmark's scenes on Sinew, through its public API and at its default settings.

mod cores;
#[cfg(feature = "levels")]
mod level;

use std::sync::Arc;

use bench_kit::{
    Blob, Body, Crawler, Engine, Hit, Joint, JointKind, Kind, Order, Point, Pose, Ray, Rope, Shape, Solid, Tie, point,
};
use sinew::{BodyDef, BodyId, ColliderDef, Filter, JointDef, Motor, Simd, Spring, Vec2, World, WorldDef};
use sinew::{CrawlerDef, CrawlerId, Outline, RopeDef, RopeId, Snapshot, SoftDef, SoftId};

const GHOST: Filter = Filter::new(2, !2);

fn main() -> std::process::ExitCode {
    bench_kit::serve(Sinew::new)
}

fn vector(p: Point) -> Vec2 {
    Vec2::new(p.x, p.y)
}

fn from_vector(v: Vec2) -> Point {
    point(v.x, v.y)
}

#[derive(Default)]
struct Sinew {
    world: World,
    bodies: Vec<BodyId>,
    ropes: Vec<RopeId>,
    blobs: Vec<SoftId>,
    solids: Vec<SoftId>,
    crawlers: Vec<CrawlerId>,
    snapshot: Snapshot,
    cores: Option<Arc<cores::Estimate>>,
    #[cfg(feature = "levels")]
    level: level::File,
}

impl Sinew {
    fn new(order: &Order) -> Self {
        let def = WorldDef::new().gravity([0.0, -order.scene.gravity]).sleep(order.scene.sleeps);
        let mut world = World::from_def(def).expect("a valid world");
        world.set_threads(order.threads).expect("threads that start");
        if order.avx2 {
            world.set_simd(Simd::Bits256);
        }
        if order.cpu_time && order.phases {
            world.set_clock(bench_kit::thread_clock);
        }
        let cores = order.cores.then(Arc::<cores::Estimate>::default);
        if let Some(cores) = &cores {
            world.set_task_system(cores.clone());
            world.set_clock(cores::clock);
        }
        Self { world, cores, ..Self::default() }
    }
}

fn shape(shape: &Shape) -> sinew::Shape {
    match *shape {
        Shape::Circle { radius } => sinew::Shape::circle(radius),
        Shape::Box { centre, size } => sinew::Shape::rectangle(size.x, size.y).at(vector(centre)),
        Shape::Capsule { ends: [a, b], radius } => sinew::Shape::capsule(vector(a), vector(b), radius),
        Shape::Polygon { ref corners, radius } => {
            sinew::Shape::polygon(corners.iter().copied().map(vector)).rounded(radius)
        }
        Shape::Terrain { ref points, closed } => {
            // Sinew's one-sided lines have their solid on the right.
            let points = points.iter().rev().copied().map(vector);
            if closed { sinew::Shape::closed_polyline(points) } else { sinew::Shape::polyline(points) }.one_sided()
        }
    }
}

impl Engine for Sinew {
    fn add_body(&mut self, body: &Body) -> usize {
        let def = match body.kind {
            Kind::Static => BodyDef::fixed(),
            Kind::Kinematic => BodyDef::kinematic(),
            Kind::Dynamic => BodyDef::dynamic(),
        };
        let def = def.at(vector(body.position)).velocity(vector(body.velocity)).spin(body.spin);
        let filter = if body.ghost { GHOST } else { Filter::default() };
        let collider = |part| {
            let def = ColliderDef::new(shape(part)).density(body.density).filter(filter);
            def.friction(body.friction).restitution(body.restitution)
        };
        let def = body.shapes.iter().map(collider).fold(def, BodyDef::with);
        self.bodies.push(self.world.add_body(def).expect("a valid body"));
        self.bodies.len() - 1
    }

    fn remove_body(&mut self, body: usize) {
        self.world.remove(self.bodies[body]).expect("a live body");
    }

    fn set_velocity(&mut self, body: usize, velocity: Point) {
        let mut body = self.world.body_mut(self.bodies[body]).expect("a live body");
        body.set_velocity(vector(velocity)).expect("a finite velocity");
    }

    fn add_joint(&mut self, joint: &Joint) {
        let ([a, b], at) = (joint.bodies.map(|body| self.bodies[body]), vector(joint.at));
        let mut def = match joint.kind {
            JointKind::Pivot => JointDef::pivot(a, b, at),
            JointKind::Weld => JointDef::weld(a, b, at),
            JointKind::Distance { to } => JointDef::distance(a, b, at, vector(to)),
            JointKind::Slider { axis } => JointDef::slider(a, b, at, vector(axis)),
            JointKind::Wheel { axis } => JointDef::wheel(a, b, at, vector(axis)),
        };
        if let Some([low, high]) = joint.limit {
            def = def.limit(low, high);
        }
        if let Some([speed, max]) = joint.motor {
            def = def.motor(Motor::new(speed, max));
        }
        if let Some([hertz, damping]) = joint.spring {
            def = def.spring(Spring::new(hertz, damping));
        }
        self.world.add_joint(def).expect("a valid joint");
    }

    fn add_medium(&mut self, region: &Shape, wind: Option<Point>) {
        let collider = ColliderDef::new(shape(region));
        let collider = match wind {
            Some(wind) => collider.field(sinew::Field::new().wind(vector(wind))),
            None => collider.fluid(sinew::Fluid::new(2.0, 1.0)),
        };
        self.world.add_body(BodyDef::fixed().with(collider)).expect("a valid medium");
    }

    fn add_rope(&mut self, rope: &Rope) {
        let [start, end] = rope.ties.map(|tie| match tie {
            Tie::World => sinew::Tie::World,
            Tie::Body(body) => self.bodies[body].into(),
        });
        let def =
            RopeDef::along(rope.path.iter().copied().map(vector)).links(rope.links() as u32).start(start).end(end);
        let def = def.radius(Rope::RADIUS).mass(rope.mass).friction(rope.friction).filter(GHOST);
        self.ropes.push(self.world.add_rope(def).expect("a valid rope"));
    }

    fn add_blob(&mut self, blob: &Blob) {
        let def = SoftDef::new(Outline::polygon(blob.corners.iter().copied().map(vector))).at(vector(blob.position));
        let def = def.thickness(Blob::THICKNESS).segment(Blob::SEGMENT).density(Blob::DENSITY).friction(Body::FRICTION);
        self.blobs.push(self.world.add_soft(def).expect("a valid soft body"));
    }

    fn add_solid(&mut self, solid: &Solid) {
        let def =
            SoftDef::new(Outline::rectangle(Solid::SIDE, Solid::SIDE)).at(vector(solid.position)).angle(solid.angle);
        let def = def.segment(Solid::SIDE / Solid::SEGMENTS as f32).mass(Solid::MASS).friction(Body::FRICTION);
        let rubber = sinew::Solid::new(Solid::YOUNG).poisson(Solid::POISSON);
        self.solids.push(self.world.add_soft(def.solid(rubber)).expect("a valid solid"));
    }

    fn solid_shape(&self, solid: usize) -> (Vec<Point>, Vec<[Point; 3]>) {
        let piece = self.world.soft(self.solids[solid]).expect("a live solid").pieces().next().expect("a piece");
        let mesh = piece.mesh();
        let corner = |corner: u32| from_vector(mesh.vertices[corner as usize].position);
        (piece.points().map(from_vector).collect(), mesh.triangles.iter().map(|corners| corners.map(corner)).collect())
    }

    fn add_crawler(&mut self, crawler: &Crawler) {
        let def = CrawlerDef::new(Crawler::RADIUS).at(vector(crawler.position)).mass(Crawler::MASS);
        self.crawlers.push(self.world.add_crawler(def.walk(crawler.walk).filter(GHOST)).expect("a valid crawler"));
    }

    fn step(&mut self) {
        self.cores.iter().for_each(|cores| cores.start_step());
        self.world.step();
    }

    fn phases(&self) -> Vec<(&'static str, f64)> {
        if let Some(cores) = &self.cores {
            return cores.phases(self.world.profile().total());
        }
        self.world.profile().phases().map(|(name, time)| (name, 1000.0 * time.as_secs_f64())).collect()
    }

    fn pose(&self, body: usize) -> Pose {
        let pose = self.world.body(self.bodies[body]).expect("a live body").pose();
        Pose { position: from_vector(pose.position), heading: Point::heading(pose.angle()) }
    }

    fn rope_line(&self, rope: usize) -> Vec<Point> {
        let rope = self.world.rope(self.ropes[rope]).expect("a live rope");
        rope.pieces().flat_map(|piece| piece.points()).map(from_vector).collect()
    }

    fn blob_outline(&self, blob: usize) -> Vec<Point> {
        let blob = self.world.soft(self.blobs[blob]).expect("a live soft body");
        blob.pieces().flat_map(|piece| piece.points()).map(from_vector).collect()
    }

    fn crawler_position(&self, crawler: usize) -> Point {
        from_vector(self.world.crawler(self.crawlers[crawler]).expect("a live crawler").position())
    }

    fn cast_rays(&self, rays: &[Ray], hits: &mut [Option<Hit>]) {
        let query = self.world.query();
        for (ray, hit) in rays.iter().zip(hits) {
            let found = query.ray(vector(ray.origin), vector(ray.origin + ray.travel)).expect("a finite ray");
            *hit = found.map(|it| Hit { share: it.distance / ray.travel.length(), normal: from_vector(it.normal) });
        }
    }

    fn add_diggable(&mut self, outline: &[Point]) -> usize {
        let def = BodyDef::fixed().with(sinew::Shape::polygon(outline.iter().copied().map(vector)));
        self.bodies.push(self.world.add_body(def).expect("a valid polygon"));
        self.bodies.len() - 1
    }

    fn carve(&mut self, body: usize, centre: Point, radius: f32) {
        self.world.carve(self.bodies[body], sinew::Shape::circle(radius).at(vector(centre))).expect("a valid crater");
    }

    fn save(&mut self) {
        self.world.snapshot_into(&mut self.snapshot);
    }

    fn restore(&mut self) {
        self.world.restore(&self.snapshot);
    }

    #[cfg(feature = "levels")]
    fn write_level(&mut self, level: &bench_kit::Level) {
        self.level = level::File::encode(level);
    }

    #[cfg(feature = "levels")]
    fn load_level(&mut self) -> f64 {
        self.level.load()
    }
}
