//! A steady step does not allocate.

use sinew::{BodyDef, CrawlerDef, Fluid, JointDef, Motor, Outline, RopeDef, Shape, SoftDef, Tie};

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
    let bob = put(&mut world, [63.0, 6.0], disc(0.3));
    world.add_rope(RopeDef::between([60.0, 6.0], [63.0, 6.0]).start(Tie::World).end(bob)).unwrap();
    world.add_soft(SoftDef::new(Outline::regular(5, 1.0)).at([80.0, 1.0]).can_sleep(false)).unwrap();
    world.add_crawler(CrawlerDef::new(0.5).at([100.0, 0.5]).walk(2.0)).unwrap();
    fix(&mut world, [70.0, 5.0], block(30.0, 10.0).field(sinew::Field::new().gravity([0.0, -5.0]).wind([0.2, 0.0])));
    run(&mut world, 10.0);
    let counted = allocation_counter::measure(|| (0..300).for_each(|_| world.step()));
    assert_eq!(counted.count_total, 0);
}

#[test]
fn nor_does_one_in_which_a_bead_passes_links() {
    let mut world = sinew::World::new();
    let rider = put(&mut world, [-60.0, 6.0], disc(0.3));
    let line = RopeDef::along([[-62.0, 8.0], [-60.0, 6.0], [-52.0, 8.0]]).mass(0.01).start(Tie::World).end(Tie::World);
    let line = world.add_rope(line).unwrap();
    world.add_joint(JointDef::bead(line, rider, [-60.0, 6.0])).unwrap();
    run(&mut world, 10.0);
    let counted = allocation_counter::measure(|| (0..300).for_each(|_| world.step()));
    assert!(counted.count_total == 0 && !is_asleep(&world, rider));
}
