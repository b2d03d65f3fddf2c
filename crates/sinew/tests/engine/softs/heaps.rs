//! Heaps that are so large that the solver divides them, and has to join what touches across the cuts.

use sinew::{BodyDef, RopeDef, Shape};

use super::*;
use crate::kit::*;

/// Two layers of balls that touch, from x = 0 on. Sixty columns are 3,800 particles.
fn add_balls(world: &mut World, columns: u8) -> Vec<SoftId> {
    let places = (0..columns).flat_map(|column| [[f32::from(column) + 0.5, 0.5], [f32::from(column) + 0.5, 1.5]]);
    places.map(|at| world.add_soft(ball().at(at)).unwrap()).collect()
}

/// Such balls between walls, under boxes that lie on them and ropes that tie the boxes together.
pub fn mixed_heap() -> World {
    let mut world = floored();
    [-1.0, 61.0].into_iter().for_each(|x| _ = fix(&mut world, [x, 2.0], block(2.0, 4.0)));
    add_balls(&mut world, 60);
    for x in (0..10u8).map(|k| 6.0 * f32::from(k) + 1.0) {
        let [a, b] = [x, x + 3.0].map(|x| put(&mut world, [x, 2.25], block(1.6, 0.4)));
        world.add_rope(RopeDef::along([[x, 2.5], [x + 1.5, 2.1], [x + 3.0, 2.5]]).start(a).end(b)).unwrap();
    }
    world
}

#[test]
fn a_heap_that_is_pressed_together_keeps_its_momentum() {
    let mut world = weightless();
    let balls = add_balls(&mut world, 60);
    // They all close in on the middle, so that every contact is loaded.
    for &id in &balls {
        let speed = 1.0 + 0.2 * (30.0 - view(&world, id).centre().x);
        world.soft_mut(id).unwrap().set_velocity([speed, 0.0]).unwrap();
    }
    world.step();
    assert_eq!(world.profile().islands, 1);
    run(&mut world, 0.5);
    let velocity = world.softs().map(|soft| soft.velocity()).sum::<Vec2>() / balls.len() as f32;
    assert_below(velocity.distance(Vec2::new(1.0, 0.0)), 1e-4);
}

#[test]
fn a_wide_heap_holds_a_lid_as_a_narrow_one_does() {
    let [narrow, wide] = [8u8, 60].map(|columns| {
        let (mut world, width) = (floored(), f32::from(columns));
        [-1.0, width + 1.0].into_iter().for_each(|x| _ = fix(&mut world, [x, 2.0], block(2.0, 4.0).friction(0.0)));
        add_balls(&mut world, columns);
        let lid = BodyDef::dynamic().at([0.5 * width, 2.25]).with(Shape::rectangle(width - 0.1, 0.4)).mass(5.0 * width);
        world.add_body(lid).unwrap();
        run(&mut world, 1.5);
        (overlap(&world), least(world.softs().map(|soft| kept(&world, soft.id()))))
    });
    assert_below(wide.0, narrow.0 + 0.005);
    assert_above(wide.1, narrow.1 - 0.005);
}
