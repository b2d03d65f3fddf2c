//! Explosions.

use sinew::{BodyDef, Explosion, Filter, Outline, RopeDef, Shape, SoftDef, Vec2};

use crate::kit::*;

#[test]
fn the_impulse_goes_by_width_and_distance_and_not_by_pieces() {
    let mut world = weightless();
    let broad = put(&mut world, [3.5, 0.0], block(1.0, 2.0));
    let halves = [-0.5, 0.5].map(|x| Shape::rectangle(1.0, 1.0).at([x, 0.0]));
    let narrow = world.add_body(BodyDef::dynamic().at([-7.0, 0.0]).with(halves[0].clone()).with(halves[1].clone()));
    let far = put(&mut world, [9.0, 9.0], disc(0.5));
    world.explode(Explosion::new([0.0, 0.0], 12.0, 8.0)).unwrap();
    assert_near(velocity(&world, broad).x, 8.0 * 0.75 * 2.0 / 2.0, 1e-4);
    assert_near(velocity(&world, narrow.unwrap()).x, -8.0 * 0.5 * 1.0 / 2.0, 1e-4);
    assert_eq!(velocity(&world, far), Vec2::ZERO);
}

#[test]
fn it_wakes_sleepers_and_spares_what_is_filtered_out() {
    let mut world = floored();
    let [hit, spared] = [(2.0, 1), (-2.0, 2)]
        .map(|(x, layer)| put(&mut world, [x, 0.5], block(1.0, 1.0).filter(Filter::new(layer, u32::MAX))));
    run(&mut world, 1.0);
    world.explode(Explosion::new([0.0, 0.5], 5.0, 10.0).filter(Filter::new(1, 1))).unwrap();
    run(&mut world, 0.2);
    assert!(position(&world, hit).x > 3.0);
    assert!(is_asleep(&world, spared));
}

#[test]
fn it_pushes_ropes_and_soft_bodies_by_their_width_too() {
    let mut world = weightless();
    let rope = world.add_rope(RopeDef::between([-50.0, -1.0], [-50.0, 1.0]).mass(2.0)).unwrap();
    let ball = world.add_soft(SoftDef::new(Outline::circle(1.0)).at([51.0, 0.0]).mass(4.0)).unwrap();
    world.explode(Explosion::new([0.0, 0.0], 100.0, 4.0)).unwrap();
    run(&mut world, 1.0);
    assert_near(world.bounds(rope).unwrap().centre().x, -52.0, 0.05);
    assert_near(world.bounds(ball).unwrap().centre().x, 52.0, 0.05);
}
