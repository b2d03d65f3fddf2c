//! Runs the benchmark's scenes on Rapier.

use bench_kit::{
    Blob, Body, Engine, Hit, Joint, JointKind, Kind, Order, Point, Pose, Ray, Rope, Settings, Shape, Solid, Tie, point,
};
use rapier2d::prelude::{
    ColliderBuilder, GenericJointBuilder, Group, InteractionGroups, JointAxesMask, JointAxis, PhysicsWorld,
    QueryFilter, RigidBodyBuilder, RigidBodyHandle, RopeJointBuilder, SoftBodyBuilder, SoftBodyCellModel,
    SoftBodyHandle, SoftBodyMaterial, SpringCoefficients, Vector,
};

/// The frequency of Rapier's rigid joints.
const STIFF_HERTZ: f32 = 1e6;
/// The radius of a solid's particles, by which it collides outside its outline.
const SOLID_SKIN: f32 = 0.05;

fn main() -> std::process::ExitCode {
    bench_kit::serve(Rapier::new)
}

fn vector(p: Point) -> Vector {
    Vector::new(p.x, p.y)
}

fn from_vector(v: Vector) -> Point {
    point(v.x, v.y)
}

enum Line {
    /// Each link, and the way from its centre to its end.
    Chain(Vec<(RigidBodyHandle, Point)>),
    Native(SoftBodyHandle),
}

struct Rapier {
    world: PhysicsWorld,
    settings: Settings,
    sleeps: bool,
    /// What things that are tied to the world are tied to.
    ground: RigidBodyHandle,
    bodies: Vec<RigidBodyHandle>,
    ropes: Vec<Line>,
    blobs: Vec<SoftBodyHandle>,
    solids: Vec<SoftBodyHandle>,
}

impl Rapier {
    fn new(order: &Order) -> Self {
        // With this thread in the pool, a step does not begin by waking another.
        #[cfg(feature = "parallel")]
        rayon::ThreadPoolBuilder::new().num_threads(order.threads).use_current_thread().build_global().expect("a pool");
        let (mut world, settings) = (PhysicsWorld::new(), order.settings);
        world.gravity = Vector::new(0.0, -order.scene.gravity);
        let parameters = &mut world.integration_parameters;
        parameters.num_solver_iterations = settings.substeps as usize;
        parameters.warmstart_joints = settings.stiff;
        parameters.contact_softness.natural_frequency = settings.contact_hertz as f32;
        parameters.static_contact_softness.natural_frequency = 2.0 * settings.contact_hertz as f32;
        let ground = world.insert_body(RigidBodyBuilder::fixed());
        let (bodies, ropes, blobs, solids) = Default::default();
        Self { world, settings, sleeps: order.scene.sleeps, ground, bodies, ropes, blobs, solids }
    }

    fn insert(&mut self, body: &Body) -> RigidBodyHandle {
        let builder = match body.kind {
            Kind::Static => RigidBodyBuilder::fixed(),
            Kind::Kinematic => RigidBodyBuilder::kinematic_velocity_based(),
            Kind::Dynamic => RigidBodyBuilder::dynamic(),
        };
        let builder = builder.translation(vector(body.position)).linvel(vector(body.velocity)).angvel(body.spin);
        let handle = self.world.insert_body(builder.can_sleep(self.sleeps));
        for shape in &body.shapes {
            let collider = surface(collider(shape), body.friction, body.ghost).density(body.density);
            self.world.insert_collider(collider.restitution(body.restitution), Some(handle));
        }
        handle
    }

    fn pose_of(&self, body: RigidBodyHandle) -> Pose {
        let pose = self.world.bodies[body].position();
        Pose { position: from_vector(pose.translation), heading: point(pose.rotation.re, pose.rotation.im) }
    }

    fn anchor(&self, body: RigidBodyHandle, at: Point) -> Vector {
        vector(at - self.pose_of(body).position)
    }

    fn join(&mut self, [a, b]: [RigidBodyHandle; 2], joint: &Joint) {
        let (line, turn) = (JointAxis::LinX, JointAxis::AngX);
        let locking = GenericJointBuilder::new;
        let along = |locked, axis| locking(locked).local_axis1(vector(axis)).local_axis2(vector(axis));
        // What the spring and the limit act on, and what the motor drives.
        let (mut builder, free, driven) = match joint.kind {
            JointKind::Pivot => (locking(JointAxesMask::LOCKED_REVOLUTE_AXES), turn, turn),
            JointKind::Weld => (locking(JointAxesMask::LOCKED_FIXED_AXES), turn, turn),
            JointKind::Distance { .. } => {
                (locking(JointAxesMask::empty()).coupled_axes(JointAxesMask::LIN_AXES), line, line)
            }
            JointKind::Slider { axis } => (along(JointAxesMask::LOCKED_PRISMATIC_AXES, axis), line, line),
            JointKind::Wheel { axis } => (along(JointAxesMask::LOCKED_PIN_SLOT_AXES, axis), line, turn),
        };
        let [from, to] = joint.anchors();
        let rest = (to - from).length();
        // A rod is a limit with no play.
        if let Some(limit) = joint.limit.or((rest > 0.0 && joint.spring.is_none()).then_some([rest; 2])) {
            builder = builder.limits(free, limit);
        }
        if let Some([hertz, damping]) = joint.spring {
            let omega = std::f32::consts::TAU * hertz;
            builder = builder.motor_position(free, rest, omega * omega, 2.0 * damping * omega);
        }
        if let Some([speed, max]) = joint.motor {
            builder = builder.motor_velocity(driven, speed, STIFF_HERTZ).motor_max_force(driven, max);
        }
        let builder = builder.local_anchor1(self.anchor(a, from)).local_anchor2(self.anchor(b, to));
        self.world.insert_impulse_joint(a, b, builder.contacts_enabled(false));
    }

    fn add_chain(&mut self, rope: &Rope, [start, end]: [RigidBodyHandle; 2]) -> Line {
        let links = Vec::from_iter(rope.capsules().map(|(link, half)| (self.insert(&link), half)));
        let chain = Vec::from_iter([start].into_iter().chain(links.iter().map(|link| link.0)).chain([end]));
        for (pair, &at) in chain.windows(2).zip(&rope.path) {
            self.join([pair[0], pair[1]], &Joint::new(JointKind::Pivot, [0; 2], at));
        }
        Line::Chain(links)
    }

    fn add_native_rope(&mut self, rope: &Rope, holders: [RigidBodyHandle; 2]) -> Line {
        let [start, end] = rope.ends().map(vector);
        let builder = SoftBodyBuilder::rope(start, end, rope.path.len())
            .positions(rope.path.iter().copied().map(vector).collect())
            .bend_edges(Vec::new())
            .mass(rope.mass)
            .particle_radius(Rope::RADIUS)
            .surface_collider(surface(ColliderBuilder::ball(Rope::RADIUS), rope.friction, true));
        let handle = self.add_soft(builder);
        for (particle, holder) in [0, rope.links()].into_iter().zip(holders) {
            self.world.soft_bodies[handle].attach_particle(particle, holder, &self.world.bodies);
        }
        Line::Native(handle)
    }

    fn add_soft(&mut self, mut builder: SoftBodyBuilder) -> SoftBodyHandle {
        if self.settings.stiff {
            let stiff = SpringCoefficients::new(STIFF_HERTZ, 1.0);
            let material = SoftBodyMaterial { edge_softness: stiff, volume_softness: stiff, ..Default::default() };
            builder = builder.material(material);
        }
        if self.settings.lean {
            builder = builder.additional_pgs_iterations(0);
        }
        self.world.insert_soft_body(builder.can_sleep(false))
    }

    fn particles(&self, soft: SoftBodyHandle) -> Vec<Point> {
        self.world.soft_bodies[soft].particle_positions().map(from_vector).collect()
    }
}

fn collider(shape: &Shape) -> ColliderBuilder {
    match *shape {
        Shape::Circle { radius } => ColliderBuilder::ball(radius),
        Shape::Box { centre, size } => ColliderBuilder::cuboid(size.x / 2.0, size.y / 2.0).translation(vector(centre)),
        Shape::Capsule { ends: [a, b], radius } => {
            ColliderBuilder::capsule_from_endpoints(vector(a), vector(b), radius)
        }
        Shape::Polygon { ref corners, radius } => {
            let corners = corners.iter().copied().map(vector).collect();
            match radius > 0.0 {
                true => ColliderBuilder::round_convex_polyline(corners, radius),
                false => ColliderBuilder::convex_polyline(corners),
            }
            .expect("a convex polygon")
        }
        Shape::Terrain { ref points, closed } => {
            let points = points.iter().chain(closed.then(|| &points[0]));
            ColliderBuilder::polyline(points.copied().map(vector).collect(), None)
        }
    }
}

fn surface(collider: ColliderBuilder, friction: f32, ghost: bool) -> ColliderBuilder {
    let all = InteractionGroups::all();
    let groups = if ghost { all.with_memberships(Group::GROUP_2).with_filter(!Group::GROUP_2) } else { all };
    collider.friction(friction).collision_groups(groups)
}

impl Engine for Rapier {
    fn add_body(&mut self, body: &Body) -> usize {
        let handle = self.insert(body);
        self.bodies.push(handle);
        self.bodies.len() - 1
    }

    fn remove_body(&mut self, body: usize) {
        self.world.remove_body(self.bodies[body]);
    }

    fn set_velocity(&mut self, body: usize, velocity: Point) {
        self.world.bodies[self.bodies[body]].set_linvel(vector(velocity), true);
    }

    fn add_joint(&mut self, joint: &Joint) {
        self.join(joint.bodies.map(|body| self.bodies[body]), joint);
    }

    fn add_rope(&mut self, rope: &Rope) {
        let holders = rope.ties.map(|tie| match tie {
            Tie::World => self.ground,
            Tie::Body(body) => self.bodies[body],
        });
        let line =
            if self.settings.native { self.add_native_rope(rope, holders) } else { self.add_chain(rope, holders) };
        self.ropes.push(line);
        if rope.may_limit_distance {
            let [first, second] = [0, 1].map(|end| self.anchor(holders[end], rope.ends()[end]));
            let limit = RopeJointBuilder::new(rope.length()).local_anchor1(first).local_anchor2(second);
            self.world.insert_impulse_joint(holders[0], holders[1], limit);
        }
    }

    /// Always one of Rapier's own, with its particles along the middle of the wall.
    fn add_blob(&mut self, blob: &Blob) {
        let radius = Blob::THICKNESS / 2.0;
        let builder =
            SoftBodyBuilder::polygon(blob.ring(radius).into_iter().map(|p| vector(blob.position + p)).collect())
                .mass(blob.mass())
                .particle_radius(radius)
                .surface_collider(surface(ColliderBuilder::ball(radius), Body::FRICTION, false));
        let handle = self.add_soft(builder);
        self.blobs.push(handle);
    }

    /// Its cells are in plane strain, so they get the constants with which that equals plane stress.
    fn add_solid(&mut self, solid: &Solid) {
        let (side, ratio) = (Solid::SEGMENTS + 1, 1.0 + Solid::POISSON);
        let material = SoftBodyMaterial {
            young_modulus: Solid::YOUNG * (1.0 + 2.0 * Solid::POISSON) / (ratio * ratio),
            poisson_ratio: Solid::POISSON / ratio,
            ..Default::default()
        };
        let grid = SoftBodyBuilder::grid(Vector::ZERO, Vector::splat(0.5 * Solid::SIDE), side, side);
        let pose = Pose { position: solid.position, heading: Point::heading(solid.angle) };
        let positions = grid.particle_positions().iter().map(|&p| vector(pose.to_world(from_vector(p)))).collect();
        let builder = (grid.positions(positions).cell_model(SoftBodyCellModel::Corotational).material(material))
            .mass(Solid::MASS)
            .particle_radius(SOLID_SKIN)
            .surface_collider(surface(ColliderBuilder::ball(SOLID_SKIN), Body::FRICTION, false));
        let handle = self.add_soft(builder);
        self.solids.push(handle);
    }

    fn solid_shape(&self, solid: usize) -> (Vec<Point>, Vec<[Point; 3]>) {
        let (particles, last) = (self.particles(self.solids[solid]), Solid::SEGMENTS);
        let sides = (0..4 * last)
            .map(|k| [[k % last, 0], [last, k % last], [last - k % last, last], [0, last - k % last]][k / last]);
        let cells = self.world.soft_bodies[self.solids[solid]].cells().iter();
        (
            sides.map(|[column, row]| particles[column * (last + 1) + row]).collect(),
            cells.map(|cell| cell.vertices.map(|vertex| particles[vertex as usize])).collect(),
        )
    }

    fn step(&mut self) {
        self.world.step();
    }

    fn pose(&self, body: usize) -> Pose {
        self.pose_of(self.bodies[body])
    }

    fn rope_line(&self, rope: usize) -> Vec<Point> {
        let ends = |&(link, half): &(_, Point)| [half * -1.0, half].map(|end| self.pose_of(link).to_world(end));
        match &self.ropes[rope] {
            Line::Chain(links) => links.iter().flat_map(ends).collect(),
            Line::Native(soft) => self.particles(*soft),
        }
    }

    fn blob_outline(&self, blob: usize) -> Vec<Point> {
        self.particles(self.blobs[blob])
    }

    fn cast_rays(&self, rays: &[Ray], hits: &mut [Option<Hit>]) {
        let queries = self.world.query_pipeline_with_filter(QueryFilter::default());
        for (ray, hit) in rays.iter().zip(hits) {
            let ray = rapier2d::prelude::Ray::new(vector(ray.origin), vector(ray.travel));
            let found = queries.cast_ray_and_get_normal(&ray, 1.0, true);
            *hit = found.map(|(_, found)| Hit { share: found.time_of_impact, normal: from_vector(found.normal) });
        }
    }
}
