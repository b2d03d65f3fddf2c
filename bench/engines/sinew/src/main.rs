//! Runs the benchmark's scenes on Sinew, through its public API and at its default settings.

#[cfg(feature = "levels")]
mod level;

use bench_kit::{Blob, Body, Engine, Hit, Kind, Order, Pivot, Point, Pose, Ray, Rope, Shape, point};
use sinew::{BodyDef, BodyId, ColliderDef, Filter, JointDef, Simd, Vec2, World, WorldDef};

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
    #[cfg(feature = "levels")]
    level: level::File,
}

impl Sinew {
    fn new(order: &Order) -> Self {
        let def = WorldDef::new().gravity([0.0, -order.scene.gravity]).sleep(false);
        let mut world = World::from_def(def).expect("a valid world");
        world.set_threads(order.threads).expect("threads that start");
        if order.avx2 {
            world.set_simd(Simd::Bits256);
        }
        if order.cpu_time && order.phases {
            world.set_clock(bench_kit::thread_clock);
        }
        Self { world, ..Self::default() }
    }
}

fn shape(shape: &Shape) -> sinew::Shape {
    match *shape {
        Shape::Circle { radius } => sinew::Shape::circle(radius),
        Shape::Box { centre, size } => sinew::Shape::rectangle(size.x, size.y).at(vector(centre)),
        Shape::Capsule { ends: [a, b], radius } => sinew::Shape::capsule(vector(a), vector(b), radius),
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
        let collider =
            |part| ColliderDef::new(shape(part)).density(body.density).friction(body.friction).filter(filter);
        let def = body.shapes.iter().map(collider).fold(def, BodyDef::with);
        self.bodies.push(self.world.add_body(def).expect("a valid body"));
        self.bodies.len() - 1
    }

    fn remove_body(&mut self, body: usize) {
        self.world.remove(self.bodies[body]).expect("a live body");
    }

    fn add_pivot(&mut self, pivot: &Pivot) {
        let [a, b] = pivot.bodies.map(|body| self.bodies[body]);
        let mut def = JointDef::pivot(a, b, vector(pivot.at));
        if let Some([low, high]) = pivot.limit {
            def = def.limit(low, high);
        }
        self.world.add_joint(def).expect("a valid pivot");
    }

    fn add_rope(&mut self, _: &Rope) {
        unimplemented!("Sinew has no ropes yet")
    }

    fn add_blob(&mut self, _: &Blob) {
        unimplemented!("Sinew has no soft bodies yet")
    }

    fn step(&mut self) {
        self.world.step();
    }

    fn phases(&self) -> Vec<(&'static str, f64)> {
        self.world.profile().phases().map(|(name, time)| (name, 1000.0 * time.as_secs_f64())).collect()
    }

    fn pose(&self, body: usize) -> Pose {
        let pose = self.world.body(self.bodies[body]).expect("a live body").pose();
        Pose { position: from_vector(pose.position), heading: Point::heading(pose.angle()) }
    }

    fn rope_line(&self, _: usize) -> Vec<Point> {
        unimplemented!("Sinew has no ropes yet")
    }

    fn blob_outline(&self, _: usize) -> Vec<Point> {
        unimplemented!("Sinew has no soft bodies yet")
    }

    fn cast_rays(&self, rays: &[Ray], hits: &mut [Option<Hit>]) {
        let query = self.world.query();
        for (ray, hit) in rays.iter().zip(hits) {
            let found = query.ray(vector(ray.origin), vector(ray.origin + ray.travel)).expect("a finite ray");
            *hit = found.map(|it| Hit { share: it.distance / ray.travel.length(), normal: from_vector(it.normal) });
        }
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
