//! Changing a collider that is in the world.

use sinew::{Fluid, Result, Shape, Vec2, World};

use crate::kit::*;

#[test]
fn a_new_shape_brings_its_mass_and_keeps_its_touch() -> Result<()> {
    let mut world = floored();
    let hero = put(&mut world, [0.0, 1.0], block(1.0, 2.0).density(3.0));
    let trunk = collider_of(&world, hero);
    run(&mut world, 1.0);
    let ell = Shape::polygon([[-1.0, -1.0], [1.0, -1.0], [1.0, 0.0], [0.0, 0.0], [0.0, 1.0], [-1.0, 1.0]]);
    world.collider_mut(trunk)?.set_shape(ell.clone())?;
    assert_refused(world.collider_mut(trunk)?.set_shape(Shape::circle(-1.0)), "`circle` is -1.0");
    assert_eq!((world.collider(trunk)?.shape(), world.collider(trunk)?.bounds()), (&ell, world.bounds(hero)?));
    assert_near(world.body(hero)?.mass(), 9.0, 1e-5);
    assert_eq!(begins_and_ends(&run(&mut world, 1.0)), [0, 0]);
    Ok(())
}

#[test]
fn a_sleeper_follows_each_change_of_its_shelf() -> Result<()> {
    let mut world = World::new();
    let shelf = fix(&mut world, [0.0, -2.0], block(9.0, 4.0));
    let (shelf, raft) = (collider_of(&world, shelf), put(&mut world, [0.0, 0.5], block(4.0, 1.0)));
    run(&mut world, 1.0);
    let height_after = |change: &dyn Fn(&mut sinew::ColliderMut) -> Result<()>, seconds: f32| {
        let mut world = world.clone();
        change(&mut world.collider_mut(shelf)?)?;
        run(&mut world, seconds);
        world.validate().map(|()| position(&world, raft).y)
    };
    let fallen = 0.5 - 0.5 * G * 0.25;
    assert_near(height_after(&|shelf| shelf.set_sensor(true), 0.5)?, fallen, 0.02);
    assert_near(height_after(&|shelf| shelf.set_sensor(true).and(shelf.set_sensor(false)), 0.5)?, 0.5, 0.002);
    assert_near(height_after(&|shelf| shelf.set_one_way(Some(-Vec2::Y)), 0.5)?, fallen, 0.02);
    assert_near(height_after(&|shelf| shelf.set_one_way(Some(Vec2::Y)), 0.5)?, 0.5, 0.002);
    assert_near(height_after(&|shelf| shelf.set_shape(Shape::rectangle(9.0, 3.0)), 2.0)?, 0.0, 0.002);
    assert_near(height_after(&|shelf| shelf.set_shape(Shape::rectangle(9.0, 4.4)), 2.0)?, 0.7, 0.002);
    // A quarter as dense as the fluid, it floats a quarter under.
    let brine = Some(Fluid::new(4.0, 4.0));
    assert_near(height_after(&|shelf| shelf.replace_fluid(brine), 5.0)?, 0.25, 0.01);
    assert_near(height_after(&|shelf| shelf.replace_fluid(brine).and(shelf.replace_fluid(None)), 0.5)?, fallen, 0.02);

    assert_refused(
        height_after(&|shelf| shelf.replace_fluid(brine).and(shelf.set_sensor(false)), 0.0),
        "`sensor` is false",
    );
    assert_refused(height_after(&|shelf| shelf.set_one_way(Some(Vec2::ZERO)), 0.0), "`one_way` is [0, 0]");
    Ok(())
}
