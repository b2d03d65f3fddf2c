//! A steady step does not allocate.

use sinew::{BodyDef, Fluid, JointDef, Motor, Shape, Tie};

use crate::kit::*;

#[test]
fn a_steady_step_allocates_nothing() {
    let mut world = floored();
    let top = pyramid(&mut world, 0.0, 12);
    world.body_mut(top).unwrap().set_can_sleep(false);
    world.set_watched(top, true).unwrap();
    put(&mut world, [20.0, 8.0], disc(0.2).restitution(1.0));
    fix(&mut world, [-30.0, 2.0], block(8.0, 4.0).fluid(Fluid::new(2.0, 0.1)));
    put(&mut world, [-30.0, 4.5], disc(0.5));
    let paddle = world.add_body(BodyDef::dynamic().at([40.0, 3.0]).with(block(4.0, 0.2))).unwrap();
    world.add_joint(JointDef::wheel(Tie::World, paddle, [40.0, 3.0], [0.0, 1.0]).motor(Motor::new(5.0, 50.0))).unwrap();
    fix(&mut world, [42.0, 3.0], sinew::ColliderDef::new(Shape::circle(0.5)).sensor(true));
    run(&mut world, 10.0);
    let counted = allocation_counter::measure(|| (0..300).for_each(|_| world.step()));
    assert_eq!(counted.count_total, 0);
}
