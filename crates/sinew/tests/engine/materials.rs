//! Friction, rolling, belts and bounces.

use sinew::{BodyDef, BodyId, ColliderDef, Shape, Vec2, World};

use crate::kit::*;

const TILT: f32 = std::f32::consts::FRAC_PI_6;
const COS: f32 = 0.866_025_4;

/// Something of height 1 on a slope of 30°, both of the same material.
fn on_slope(shape: Shape, material: impl Fn(ColliderDef) -> ColliderDef) -> (World, BodyId) {
    let mut world = World::new();
    world.add_body(BodyDef::fixed().angle(TILT).with(material(block(200.0, 1.0)))).unwrap();
    let body = world.add_body(BodyDef::dynamic().at([-0.5, COS]).angle(TILT).with(material(shape.into()))).unwrap();
    (world, body)
}

fn acceleration(world: &mut World, body: BodyId) -> f32 {
    let speeds = record(world, 2.0, |world| velocity(world, body).length());
    speeds[119] - speeds[59]
}

#[test]
fn a_crate_holds_on_a_slope_or_slides_by_coulombs_law() {
    let (mut world, held) = on_slope(Shape::rectangle(1.0, 1.0), |def| def.friction(0.6));
    world.body_mut(held).unwrap().set_can_sleep(false);
    let places = record(&mut world, 10.0, |world| position(world, held));
    assert!(places[60].distance(places[599]) < 5e-4);
    let (mut world, sliding) = on_slope(Shape::rectangle(1.0, 1.0), |def| def.friction(0.3));
    assert_near(acceleration(&mut world, sliding), G * (0.5 - 0.3 * COS), 0.02);
}

#[test]
fn static_friction_holds_what_sliding_friction_would_not_stop() {
    let (mut world, body) = on_slope(Shape::rectangle(1.0, 1.0), |def| def.friction(0.7).sliding_friction(0.2));
    assert_near(acceleration(&mut world, body), 0.0, 1e-3);
    world.body_mut(body).unwrap().set_velocity([-COS, -0.5]).unwrap();
    assert_near(acceleration(&mut world, body), G * (0.5 - 0.2 * COS), 0.03);
}

#[test]
fn a_disc_rolls_down_a_slope_against_its_rolling_resistance() {
    for resistance in [0.0, 0.2, 0.7] {
        let (mut world, wheel) = on_slope(Shape::circle(0.5), |def| def.friction(1.0).rolling_resistance(resistance));
        let expected = (G * (0.5 - resistance * COS) / 1.5).clamp(0.0, G);
        assert_near(acceleration(&mut world, wheel), expected, 0.03);
    }
}

#[test]
fn a_belt_that_is_started_wakes_its_load_and_brings_it_up_to_speed() {
    let mut world = World::new();
    let belt = fix(&mut world, [0.0, -0.5], block(100.0, 1.0));
    let parcel = put(&mut world, [0.0, 0.5], block(1.0, 1.0));
    run(&mut world, 1.0);
    world.collider_mut(collider_of(&world, belt)).unwrap().set_surface_speed(-4.0).unwrap();
    let speeds = record(&mut world, 1.0, |world| velocity(world, parcel).x);
    assert_near(speeds[29], -0.3 * G, 0.05);
    assert_near(speeds[59], -4.0, 1e-3);
}

fn apexes(shape: Shape, restitution: f32, drop: f32, seconds: f32) -> Vec<f32> {
    let mut world = floored();
    let ball = put(&mut world, [0.0, drop + 0.5], ColliderDef::new(shape).restitution(restitution));
    let heights = record(&mut world, seconds, |world| position(world, ball).y - 0.5);
    heights.windows(3).filter(|three| three[0] < three[1] && three[1] >= three[2]).map(|three| three[1]).collect()
}

#[test]
fn a_full_bounce_neither_gains_nor_loses_height() {
    for drop in [0.3, 1.0, 5.0, 20.0] {
        for shape in [Shape::circle(0.5), Shape::rectangle(1.0, 1.0)] {
            let apexes = apexes(shape, 1.0, drop, 13.0 * drop.sqrt().clamp(0.0, 2.0));
            assert!(apexes.len() >= 5);
            apexes.iter().take(5).for_each(|&apex| assert_near(apex, drop, 0.02 * drop));
        }
    }
}

#[test]
fn half_the_speed_gives_a_quarter_of_the_height() {
    assert_near(apexes(Shape::circle(0.5), 0.5, 5.0, 2.0)[0], 1.25, 0.03);
}

#[test]
fn an_elastic_collision_keeps_momentum_and_energy() {
    let mut world = weightless();
    let ball = disc(0.5).restitution(1.0).friction(0.0);
    let light = world.add_body(BodyDef::dynamic().velocity([8.0, 0.0]).with(ball.clone()).mass(1.0)).unwrap();
    let heavy = world.add_body(BodyDef::dynamic().at([3.0, 0.4]).with(ball).mass(3.0)).unwrap();
    run(&mut world, 1.0);
    let (light, heavy) = (velocity(&world, light), velocity(&world, heavy));
    assert!((light + heavy * 3.0).distance(Vec2::new(8.0, 0.0)) < 1e-4 && heavy.x > 1.0);
    assert_near(light.length_squared() + 3.0 * heavy.length_squared(), 64.0, 0.6);
}
