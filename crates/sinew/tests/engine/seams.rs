//! Nothing catches where static shapes join.

use sinew::{BodyDef, ColliderDef, Shape, Vec2, World};

use crate::kit::{G, assert_near, run};

fn slick(shape: Shape) -> ColliderDef {
    ColliderDef::new(shape).friction(0.0)
}

/// Each shape is a body of its own.
fn world_of(shapes: impl IntoIterator<Item = Shape>) -> World {
    let mut world = World::new();
    for shape in shapes {
        world.add_body(BodyDef::fixed().with(slick(shape))).unwrap();
    }
    world
}

fn tile(x: f32, y: f32) -> Shape {
    Shape::rectangle(0.5, 0.5).at([x, y])
}

/// Floors with their top on the x axis, and a join every half metre.
fn floors() -> Vec<(&'static str, World)> {
    let marks = || (-4..70).map(|k| 0.5 * k as f32);
    let line = || marks().map(|x| [x, 0.0]);
    let holes = marks().skip(1).take(70).map(|x| [[x, -0.4], [x + 0.3, -0.4], [x, -0.2]]);
    let slab = Shape::polygon_with_holes(line().chain([[34.5, -1.0], [-2.0, -1.0]]), holes);
    let comb = Shape::polygon(line().chain(marks().rev().map(|x| [x, -0.5 - x.rem_euclid(1.0)])));
    vec![
        ("tiles", world_of(marks().flat_map(|x| [tile(x, -0.25), tile(x, -0.75)]))),
        ("segments", world_of(marks().map(|x| Shape::segment([x, 0.0], [x + 0.5, 0.0])))),
        ("polyline", world_of([Shape::polyline(line())])),
        ("one-sided", world_of([Shape::polyline(line()).one_sided()])),
        ("thick", world_of([Shape::polyline(line()).rounded(0.1).at([0.0, -0.1])])),
        ("holes", world_of([slab])),
        ("rounded comb", world_of([comb.rounded(0.1).at([0.0, -0.1])])),
    ]
}

/// Each is 0.5 high.
fn sliders() -> [Shape; 4] {
    let capsule = Shape::capsule([-0.3, 0.0], [0.3, 0.0], 0.25);
    [Shape::rectangle(0.5, 0.5), Shape::rectangle(0.9, 0.4).rounded(0.05), Shape::circle(0.25), capsule]
}

#[test]
fn things_slide_over_every_kind_of_floor_without_losing_speed() {
    for (name, floor) in floors() {
        for (shape, speed) in sliders().iter().flat_map(|shape| [0.7, 6.0, 30.0].map(|speed| (shape, speed))) {
            let mut world = floor.clone();
            let def = BodyDef::dynamic().at([0.0, 0.245]).velocity([speed, 0.0]).gravity_scale(5.0);
            let slider = world.add_body(def.with(slick(shape.clone()))).unwrap();
            run(&mut world, 1.0);
            let body = world.body(slider).unwrap();
            let (error, tilt) = (body.velocity().distance(Vec2::new(speed, 0.0)), body.angle().abs());
            assert!(error < 0.01 && tilt < 0.01, "{name}, {shape:?} at {speed}: off by {error}, turned by {tilt}");
            assert_near(body.position().y, 0.25, 0.01);
        }
    }
}

#[test]
fn what_is_pressed_against_a_tiled_wall_falls_freely() {
    for shape in [Shape::rectangle(0.5, 0.5), Shape::circle(0.25)] {
        let mut world = world_of((-2..20).map(|k| tile(0.5, -0.5 * k as f32)));
        world.set_gravity([3.0 * G, -G]).unwrap();
        let body = world.add_body(BodyDef::dynamic().with(slick(shape))).unwrap();
        run(&mut world, 1.0);
        assert_near(world.body(body).unwrap().velocity().y, -G, 0.01);
    }
}

#[test]
fn taking_a_tile_away_uncovers_the_side_of_the_next() {
    let mut world = world_of((0..8).map(|k| tile(0.5 * k as f32, -0.25)));
    world.add_body(BodyDef::fixed().with(slick(Shape::segment([-1.0, -0.5], [9.0, -0.5])))).unwrap();
    let puck = world.add_body(BodyDef::dynamic().at([0.7, 0.1]).with(slick(Shape::rectangle(0.2, 0.2)))).unwrap();
    run(&mut world, 0.2);
    world.remove(world.query().point([0.5, -0.25]).unwrap()[0].thing).unwrap();
    world.body_mut(puck).unwrap().teleport([0.5, -0.4], 0.0).unwrap();
    world.body_mut(puck).unwrap().set_velocity([2.0, 0.0]).unwrap();
    run(&mut world, 1.0);
    assert_near(world.body(puck).unwrap().position().distance(Vec2::new(0.65, -0.4)), 0.0, 0.01);
}

#[test]
fn a_one_sided_chain_lets_things_up_and_holds_them_there() {
    for shape in sliders() {
        let mut world = world_of([Shape::polyline((-4..=4).map(|k| [0.5 * k as f32, 0.0])).one_sided()]);
        let body = world.add_body(BodyDef::dynamic().at([0.0, -1.0]).velocity([0.0, 7.0]).with(shape)).unwrap();
        run(&mut world, 0.5);
        assert_near(world.body(body).unwrap().velocity().y, 7.0 - 0.5 * G, 0.01);
        run(&mut world, 2.0);
        assert_near(world.body(body).unwrap().position().distance(Vec2::new(0.0, 0.25)), 0.0, 0.01);
    }
}

#[test]
fn a_body_of_many_boxes_slides_over_a_floor_of_many() {
    let (_, mut world) = floors().swap_remove(0);
    let def = BodyDef::dynamic().at([0.0, 0.245]).velocity([3.0, 0.0]);
    let sledge = world.add_body((0..4).fold(def, |def, k| def.with(slick(tile(0.5 * k as f32, 0.0))))).unwrap();
    run(&mut world, 3.0);
    assert_near(world.body(sledge).unwrap().velocity().x, 3.0, 0.01);
}
