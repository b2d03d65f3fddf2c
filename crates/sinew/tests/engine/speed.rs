//! Nothing tunnels, and nothing catches on a seam.

use sinew::{BodyDef, ColliderDef, Rotation, Shape, Vec2, World};

use crate::kit::*;

fn missiles() -> [Shape; 4] {
    [
        Shape::circle(0.05),
        Shape::rectangle(0.1, 0.1),
        Shape::rectangle(1.5, 0.04),
        Shape::capsule([-0.3, 0.0], [0.3, 0.0], 0.05),
    ]
}

#[test]
fn nothing_leaves_a_thin_room_at_400_metres_a_second() {
    let room = Shape::closed_polyline([[-5.0, -5.0], [0.0, -5.0], [5.0, -5.0], [5.0, 5.0], [-5.0, 5.0]]);
    for (shape, restitution) in missiles().into_iter().flat_map(|shape| [(shape.clone(), 0.0), (shape, 1.0)]) {
        for turn in 0..24u8 {
            let mut world = weightless();
            fix(&mut world, [0.0, 0.0], room.clone());
            let velocity = Rotation::new(f32::from(turn) * std::f32::consts::TAU / 24.0) * Vec2::new(400.0, 0.0);
            let missile = ColliderDef::new(shape.clone()).restitution(restitution);
            let def = BodyDef::dynamic().velocity(velocity).spin(f32::from(turn % 4) * 30.0).with(missile);
            let body = world.add_body(def).unwrap();
            let places = record(&mut world, 2.0, |world| position(world, body));
            let escape = places.iter().position(|at| at.x.abs() > 5.0 || at.y.abs() > 5.0);
            assert_eq!(escape, None, "{shape:?}, restitution {restitution}, turn {turn}");
        }
    }
}

#[test]
fn a_fast_ball_keeps_its_speed_over_hundreds_of_bounces() {
    let mut world = weightless();
    fix(&mut world, [0.0, 0.0], Shape::closed_polyline([[-10.0, -5.0], [10.0, -5.0], [10.0, 5.0], [-10.0, 5.0]]));
    let ball = BodyDef::dynamic().velocity([160.0, 120.0]).with(disc(0.05).restitution(1.0).friction(0.0));
    let ball = world.add_body(ball).unwrap();
    run(&mut world, 30.0);
    assert_near(velocity(&world, ball).length(), 200.0, 2.0);
}

#[test]
fn a_bullet_hands_its_momentum_to_a_thin_moving_plate() {
    for plate_speed in [0.0, -30.0, 30.0] {
        let mut world = weightless();
        let plate = BodyDef::dynamic().velocity([plate_speed, 0.0]).with(block(0.05, 4.0)).mass(9.0);
        let plate = world.add_body(plate).unwrap();
        let shot = BodyDef::dynamic().at([-15.0, 0.0]).velocity([400.0, 0.0]).bullet(true).with(disc(0.05)).mass(1.0);
        let shot = world.add_body(shot).unwrap();
        run(&mut world, 0.5);
        assert!(position(&world, shot).x < position(&world, plate).x, "{plate_speed}");
        assert_near(velocity(&world, plate).x, 40.0 + 0.9 * plate_speed, 1.0);
    }
}

#[test]
fn bullets_meet_each_other() {
    let mut world = weightless();
    let [left, right] = [(-10.0, 400.0), (11.0, -300.0)].map(|(x, speed)| {
        let def = BodyDef::dynamic().at([x, 0.0]).velocity([speed, 0.0]).bullet(true);
        world.add_body(def.with(disc(0.05).restitution(1.0))).unwrap()
    });
    run(&mut world, 0.2);
    assert_near(velocity(&world, left).x, -300.0, 3.0);
    assert_near(velocity(&world, right).x, 400.0, 3.0);
}

#[test]
fn nothing_catches_on_tiles_or_on_a_polyline() {
    let mut tiles = World::new();
    (0..80u8).for_each(|k| _ = fix(&mut tiles, [f32::from(k), -0.5], block(1.0, 1.0).friction(0.0)));
    let mut line = World::new();
    fix(
        &mut line,
        [0.0, 0.0],
        ColliderDef::new(Shape::polyline((0..160u8).map(|k| [f32::from(k) * 0.5, 0.0]))).friction(0.0),
    );
    let movers = [Shape::rectangle(0.8, 0.8), Shape::circle(0.4), Shape::capsule([-0.3, 0.0], [0.3, 0.0], 0.4)];
    for (ground, mover) in
        [&tiles, &line].into_iter().flat_map(|ground| movers.iter().map(move |mover| (ground, mover)))
    {
        for speed in [0.5, 5.0, 35.0] {
            let mut world = ground.clone();
            let body =
                world.add_body(BodyDef::dynamic().at([1.0, 0.4]).velocity([speed, 0.0]).with(mover.clone())).unwrap();
            for velocity in record(&mut world, 2.0, |world| velocity(world, body)).into_iter().skip(15) {
                assert!(velocity.distance(Vec2::new(speed, 0.0)) < 0.01, "{mover:?} at {speed}: {velocity:?}");
            }
        }
    }
}

#[test]
fn a_box_that_lands_flat_stops_dead() {
    for (speed, height) in [(5.0, 3.0), (40.0, 3.0), (40.0, 3.4), (300.0, 3.13)] {
        let mut world = floored();
        let def = BodyDef::dynamic().at([0.0, height]).velocity([0.0, -speed]).with(block(1.0, 1.0));
        let id = world.add_body(def).unwrap();
        let states = record(&mut world, 1.0, |world| (velocity(world, id).y, world.body(id).unwrap().angle().abs()));
        assert!(states.iter().all(|&(rise, angle)| rise < 0.01 && angle < 1e-3), "at {speed} m/s");
        assert_near(position(&world, id).y, 0.5, 0.005);
    }
}
