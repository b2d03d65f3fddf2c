//! One result, whatever the instructions and the threads.

use sinew::{BodyDef, ColliderDef, JointDef, Motor, Shape, Simd, Tie, World};

use crate::kit::{floored, pyramid, run};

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

#[test]
fn every_width_gives_the_same_bits() {
    let hashes = [Simd::Scalar, Simd::Bits128, Simd::Bits256, Simd::Bits512].map(|simd| {
        let mut world = busy_world();
        world.set_simd(simd);
        hash_after(world)
    });
    assert_eq!(hashes, [hashes[0]; 4]);
}

#[cfg(feature = "parallel")]
#[test]
fn threads_give_the_same_bits() {
    let mut world = busy_world();
    world.set_pool(rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap().into());
    assert_eq!(hash_after(world), hash_after(busy_world()));
}

#[test]
fn a_copy_goes_on_like_its_original() {
    let mut world = busy_world();
    run(&mut world, 0.25);
    assert_eq!(hash_after(world.clone()), hash_after(world));
}
