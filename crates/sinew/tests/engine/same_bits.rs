//! One result, whatever the instructions and the threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use sinew::{
    BodyDef, ColliderDef, CrawlerDef, Field, JointDef, Motor, Outline, RopeDef, RopeId, Shape, Simd, SoftDef, Spring,
    TaskSystem, Tie, World,
};

use crate::kit::{bin, disc, fix, floored, put, pyramid, run};
use crate::ropes::{points, weight};
use crate::softs::heaps::mixed_heap;

/// An island that is divided, a small one, a body with more contacts than there are colours, and each sort of joint.
fn busy_world() -> World {
    let mut world = floored();
    pyramid(&mut world, 0.0, 48);
    pyramid(&mut world, 40.0, 5);
    let ball = ColliderDef::new(Shape::circle(2.0)).restitution(0.3).rolling_resistance(0.05);
    world.add_body(BodyDef::dynamic().at([-26.0, 8.0]).velocity([30.0, 0.0]).with(ball)).unwrap();
    world.add_body(BodyDef::dynamic().at([70.0, 0.5]).with(Shape::rectangle(30.0, 1.0))).unwrap();
    let mut last = Tie::World;
    for k in 0..40 {
        let x = 56.0 + 0.7 * k as f32;
        world.add_body(BodyDef::dynamic().at([x, 1.3]).with(Shape::circle(0.3))).unwrap();
        let link = world.add_body(BodyDef::dynamic().at([x, 5.0]).with(Shape::rectangle(0.7, 0.2))).unwrap();
        let pivot = JointDef::pivot(last, link, [x - 0.35, 5.0]);
        let driven = pivot.clone().limit(-0.2, 0.2).motor(Motor::new(1.0, 0.5));
        world.add_joint([pivot, driven, JointDef::weld(last, link, [x - 0.35, 5.0])][k % 3].clone()).unwrap();
        last = link.into();
    }
    world
}

fn hash_after(mut world: World) -> u64 {
    run(&mut world, 0.5);
    world.hash()
}

/// Ropes of one shape, each with a fate of its own: their loads differ, some land on the floor, and some snap taut.
fn add_rope(world: &mut World, index: u8) -> RopeId {
    let (x, k) = (10.0 * f32::from(index), f32::from(index % 12));
    let (anchor, end) = ([x, 2.0 + 0.3 * k], [x + 3.0 - 0.2 * k, 3.0 + 0.3 * k]);
    let load = weight(world, end, 0.1 + 3.0 * k * k);
    let def = RopeDef::along([anchor, [x + 1.0, 1.5 + 0.3 * k], end]).links(12).start(Tie::World).end(load);
    world.add_rope(if index % 4 == 3 { def.elastic(5000.0, 20.0) } else { def }).unwrap()
}

/// A crowd of soft bodies of two shapes, and some such ropes.
fn supple_world() -> World {
    let mut world = bin(3.4);
    for index in 0..21u8 {
        let outline = if index % 3 == 1 { Outline::regular(5, 0.5) } else { Outline::circle(0.5) };
        let at = [1.1 * f32::from(index % 3) - 1.1, 0.52 + 1.02 * f32::from(index / 3)];
        world.add_soft(SoftDef::new(outline).density(1.0 + f32::from(index % 2)).at(at)).unwrap();
    }
    (1..12).for_each(|index| _ = add_rope(&mut world, index));
    world
}

/// Bouncy things of every shape that are thrown together, on joints of every kind, some of which break. A flying planet
/// pulls at them, and a sensor lies in their way.
fn churning_world() -> World {
    let mut world = bin(24.0);
    let planet = ColliderDef::new(Shape::circle(30.0)).field(Field::new().pull(20.0));
    world
        .add_body(BodyDef::dynamic().at([-8.0, 30.0]).velocity([9.0, 0.0]).with(Shape::circle(1.0)).with(planet))
        .unwrap();
    fix(&mut world, [0.0, 3.0], ColliderDef::new(Shape::rectangle(20.0, 0.02)).sensor(true));
    fix(&mut world, [0.0, 0.0], Shape::polyline([[-12.0, 0.5], [-3.0, 0.0], [4.0, 0.3], [12.0, 0.0]]).one_sided());
    let shapes = [
        Shape::circle(0.2),
        Shape::capsule([-0.1, 0.0], [0.1, 0.0], 0.12),
        Shape::regular(3, 0.22),
        Shape::rectangle(0.3, 0.2).rounded(0.05),
        Shape::regular(7, 0.22),
        Shape::polygon([[-0.2, -0.2], [0.2, -0.2], [0.2, 0.2], [0.0, 0.0], [-0.2, 0.2]]),
    ];
    let mut last = Tie::World;
    for k in 0..1000u16 {
        let (at, phase) =
            ([0.46 * f32::from(k % 50) - 11.3, 0.8 + 0.46 * f32::from(k / 50)], f32::from(k * 37 % 23) - 11.0);
        let collider = ColliderDef::new(shapes[usize::from(k) % shapes.len()].clone()).restitution(0.4);
        let body =
            world.add_body(BodyDef::dynamic().at(at).velocity([phase, -6.0]).spin(phase).with(collider)).unwrap();
        let (spring, motor) = (Spring::new(4.0, 0.5), Motor::new(1.0, 2.0));
        let joint = match k % 50 {
            1 => Some(JointDef::wheel(last, body, at, [0.0, 1.0]).spring(spring).motor(motor).limit(-0.1, 0.1)),
            9 => Some(JointDef::slider(last, body, at, [1.0, 0.0]).motor(motor).limit(0.0, 0.2)),
            17 => Some(JointDef::distance(last, body, [at[0] - 0.46, at[1]], at).strength(5.0)),
            25 => Some(JointDef::weld(last, body, at).angular_softness(spring)),
            33 => Some(JointDef::servo(last, body, 10.0, 1.0)),
            41 => Some(JointDef::gear(last, body, -2.0)),
            _ => None,
        };
        joint.into_iter().for_each(|joint| _ = world.add_joint(joint).unwrap());
        last = body.into();
    }
    world
}

/// Crawlers that land on a bumpy floor and walk on it, while weights on pulleys come down among them.
fn crawling_world() -> World {
    let mut world = World::new();
    let bumps = (0..=400u16).map(|k| [100.0 - 0.5 * f32::from(k), 0.02 * f32::from(k * 37 % 7)]);
    fix(&mut world, [0.0, 0.0], Shape::polyline(bumps));
    for k in 0..400u16 {
        let at = [0.49 * f32::from(k) - 98.0, 0.35 + 0.1 * f32::from(k % 5)];
        world.add_crawler(CrawlerDef::new(0.2).at(at).walk(f32::from(k % 3) - 1.0)).unwrap();
    }
    for k in 0..37u8 {
        let (x, ratio) = (5.0 * f32::from(k) - 90.0, 1.0 + 0.5 * f32::from(k % 3));
        let [a, b] = [(x, 1.0), (x + 1.0, 0.2 * f32::from(k + 1))].map(|(x, mass)| weight(&mut world, [x, 1.3], mass));
        world.add_joint(JointDef::pulley(a, b, [[x, 1.3], [x, 5.0], [x + 1.2, 5.0], [x + 1.0, 1.3]], ratio)).unwrap();
    }
    world
}

/// Discs that are thrown at the corners of soft bodies, where two links are struck alike, and at each other.
fn pelted_world() -> World {
    let mut world = floored();
    for k in 0..240u16 {
        let ([x, y], phase) = ([4.0 * f32::from(k % 20), 0.6 + 5.0 * f32::from(k / 20)], f32::from(k * 37 % 23));
        world.add_soft(SoftDef::new(Outline::regular(6, 0.5)).at([x, y])).unwrap();
        put(&mut world, [x + 2.0, y], disc(0.2));
        for (at, radius) in [([x + 0.04 * (phase - 11.0), y + 1.6], 0.5), ([x + 2.0, y + 1.0], 0.2)] {
            world.add_body(BodyDef::dynamic().at(at).velocity([0.0, -20.0 - phase]).with(disc(radius))).unwrap();
        }
    }
    world
}

/// Runs its tasks backwards on the caller's thread, and counts them. A careless one leaves out the first.
struct Backwards {
    threads: usize,
    is_careless: bool,
    tasks: AtomicUsize,
}

impl TaskSystem for Backwards {
    fn threads(&self) -> usize {
        self.threads
    }

    fn run(&self, count: usize, task: &(dyn Fn(usize) + Sync)) {
        self.tasks.fetch_add(count, Relaxed);
        (usize::from(self.is_careless)..count).rev().for_each(task);
    }
}

#[test]
fn a_task_system_gives_the_same_bits_and_events_in_any_order() {
    for make in [busy_world, churning_world, crawling_world, pelted_world, mixed_heap] {
        let outcome = |mut world: World| (run(&mut world, 0.5), world.hash());
        let alone = outcome(make());
        for (threads, is_careless) in [(2, false), (usize::MAX, true)] {
            let (mut world, system) = (make(), Arc::new(Backwards { threads, is_careless, tasks: 0.into() }));
            world.set_task_system(system.clone());
            assert!(outcome(world) == alone, "{threads} threads");
            assert!(system.tasks.load(Relaxed) > 300);
        }
    }
}

#[test]
fn every_width_gives_the_same_bits() {
    for make in [busy_world, supple_world, churning_world, crawling_world] {
        let hashes = [Simd::Scalar, Simd::Bits128, Simd::Bits256, Simd::Bits512].map(|simd| {
            let mut world = make();
            world.set_simd(simd);
            hash_after(world)
        });
        assert_eq!(hashes, [hashes[0]; 4]);
    }
}

#[test]
fn a_rope_among_its_like_moves_as_it_would_alone() {
    let mut together = floored();
    let ropes: Vec<RopeId> = (0..11).map(|index| add_rope(&mut together, index)).collect();
    run(&mut together, 2.0);
    for (index, rope) in (0..).zip(ropes) {
        let mut alone = floored();
        let only = add_rope(&mut alone, index);
        run(&mut alone, 2.0);
        assert_eq!(points(&together, rope), points(&alone, only), "rope {index}");
    }
}

#[cfg(feature = "parallel")]
mod threads {
    use std::sync::atomic::AtomicU32;
    use std::time::Duration;

    use sinew::{BodyKind, Constraint, Ends, Rows, Vec2};

    use super::*;

    /// A constraint without rows that notes, a bit for each, the threads of a pool on which it is solved.
    #[derive(Clone, Debug, Default)]
    struct Witness(Arc<AtomicU32>);

    impl Witness {
        fn threads(&self) -> u32 {
            self.0.load(Relaxed).count_ones()
        }
    }

    impl Constraint for Witness {
        fn rows(&self, _: &Ends, _: &mut Rows) {
            let Some(thread) = rayon::current_thread_index() else { return };
            self.0.fetch_or(1 << thread, Relaxed);
            if self.threads() < 2 {
                // On a busy machine one thread could otherwise take every task before another wakes.
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    /// Enough for the direct solver to share out.
    fn many_ropes() -> World {
        let mut world = supple_world();
        (12..120).for_each(|index| _ = add_rope(&mut world, index));
        world
    }

    #[test]
    fn threads_give_the_same_bits() {
        for (mut world, exact) in [(busy_world(), false), (churning_world(), false), (many_ropes(), true)] {
            let witness = Witness::default();
            let bodies = world.bodies().filter(|body| body.kind() == BodyKind::Dynamic).map(|body| body.id());
            for body in bodies.step_by(10).collect::<Vec<_>>() {
                let joint = JointDef::custom(Tie::World, body, Vec2::ZERO, Vec2::ZERO, witness.clone());
                world.add_joint(joint.exact(exact)).unwrap();
            }
            let alone = hash_after(world.clone());
            world.set_pool(rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap().into());
            assert_eq!(hash_after(world), alone);
            assert!(witness.threads() >= 2, "solved on {} threads of the pool; exact: {exact}", witness.threads());
        }
    }

    #[test]
    fn copies_of_a_world_step_at_once_on_the_threads_that_they_share() {
        let mut world = churning_world();
        let alone = hash_after(world.clone());
        world.set_threads(2).unwrap();
        std::thread::scope(|scope| {
            let runs = [world.clone(), world.clone(), world].map(|world| scope.spawn(|| hash_after(world)));
            assert_eq!(runs.map(|run| run.join().unwrap()), [alone; 3]);
        });
    }

    #[derive(Clone, Debug)]
    struct Faulty;

    impl Constraint for Faulty {
        fn rows(&self, _: &Ends, _: &mut Rows) {
            assert!(rayon::current_thread_index().is_none(), "a fault in the game");
        }
    }

    #[test]
    fn a_panic_in_a_constraint_reaches_the_caller_and_frees_the_threads() {
        let mut world = busy_world();
        world.set_threads(2).unwrap();
        let (mut faulty, alone) = (world.clone(), hash_after(busy_world()));
        let body = weight(&mut faulty, [-90.0, 5.0], 1.0);
        faulty.add_joint(JointDef::custom(Tie::World, body, Vec2::ZERO, Vec2::ZERO, Faulty)).unwrap();
        let has_threads = std::thread::available_parallelism().unwrap().get() > 1;
        assert_eq!(std::thread::spawn(|| hash_after(faulty)).join().is_err(), has_threads);
        assert_eq!(hash_after(world), alone);
    }
}

#[test]
fn a_copy_goes_on_like_its_original() {
    for mut world in [busy_world(), supple_world(), churning_world(), mixed_heap()] {
        run(&mut world, 0.25);
        assert_eq!(hash_after(world.clone()), hash_after(world));
    }
}
