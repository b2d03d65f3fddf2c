//! Gravity by region, and wind.

use std::f32::consts::{FRAC_PI_2, TAU};

use sinew::{BodyDef, BodyId, CharacterDef, ColliderDef, CrawlerDef, Field, Filter, Fluid, JointDef, Outline, RopeDef};
use sinew::{Rotation, Shape, SoftDef, Tie, Vec2, World, WorldDef};

use crate::kit::*;

/// `½ρ`, and the coefficient of skin friction.
const HALF_DENSITY: f32 = 0.6;
const SKIN: f32 = 0.01;

/// Ground of radius 5 at the origin, which pulls at 10 m/s² up to 30 m. The world's gravity stays on beyond that.
fn planet() -> (World, BodyId) {
    let mut world = World::new();
    let def = BodyDef::fixed().with(disc(30.0).field(Field::new().pull(10.0))).with(disc(5.0));
    let planet = world.add_body(def).unwrap();
    (world, planet)
}

fn fill_with(world: &mut World, field: Field) -> BodyId {
    fix(world, [0.0, 0.0], block(2000.0, 2000.0).field(field))
}

fn set_field(world: &mut World, body: BodyId, field: Option<Field>) {
    world.collider_mut(collider_of(world, body)).unwrap().set_field(field).unwrap();
}

#[test]
fn everything_falls_at_a_fields_gravity_times_its_scale() {
    let mut world = World::new();
    let gravity = Vec2::new(3.0, 4.0);
    fill_with(&mut world, Field::new().gravity(gravity));
    let body = world.add_body(BodyDef::dynamic().with(disc(0.5)).gravity_scale(2.0)).unwrap();
    let bare = world.add_body(BodyDef::dynamic().at([0.0, 50.0])).unwrap();
    let rope = world.add_rope(RopeDef::between([20.0, 0.0], [23.0, 0.0]).gravity_scale(0.5)).unwrap();
    let soft = world.add_soft(SoftDef::new(Outline::circle(1.0)).at([40.0, 0.0]).gravity_scale(-1.0)).unwrap();
    let crawler = world.add_crawler(CrawlerDef::new(0.5).at([60.0, 0.0])).unwrap();
    run(&mut world, 1.0);
    for (velocity, scale) in [
        (velocity(&world, body), 2.0),
        (velocity(&world, bare), 1.0),
        (world.rope(rope).unwrap().velocity(), 0.5),
        (world.soft(soft).unwrap().velocity(), -1.0),
        (world.crawler(crawler).unwrap().velocity(), 1.0),
    ] {
        assert_near(velocity.distance(gravity * scale), 0.0, 1e-3);
    }
}

#[test]
fn each_particle_feels_the_gravity_where_it_is() {
    let mut world = weightless();
    fix(&mut world, [0.0, -13.0], block(4.0, 20.0).field(Field::new().gravity([0.0, -8.0])));
    let rope = world.add_rope(RopeDef::between([0.0, 0.0], [0.0, -4.0]).links(40).mass(4.0).start(Tie::World)).unwrap();
    run(&mut world, 0.4);
    // The lowest metre of it, give or take a particle of 0.1 kg.
    assert_near(world.rope(rope).unwrap().tension_at(0.0), 8.0, 0.8);
}

#[test]
fn orbits_keep_their_energy_at_any_rate() {
    for rate in [30.0, 144.0] {
        let mut world = World::from_def(WorldDef::new().rate(rate)).unwrap();
        fix(&mut world, [0.0, 0.0], disc(100.0).field(Field::new().pull(40.0).falloff(2.0)));
        let moon = world.add_body(BodyDef::dynamic().at([10.0, 0.0]).velocity([0.0, 3.0]).with(disc(0.1))).unwrap();
        let energy =
            |world: &World| 0.5 * velocity(world, moon).length_squared() - 160.0 / position(world, moon).length();
        let start = energy(&world);
        // Ten turns of an ellipse. A velocity lags its position by half a substep, which is worth up to `a v h/2`.
        let lag = 0.5 * 3.0 * 5.0 / (4.0 * rate);
        for energy in record(&mut world, 92.0, energy) {
            assert_near(energy, start, lag + 0.001 * start.abs());
        }
    }
}

#[test]
fn a_soft_body_keeps_its_orbit() {
    let (mut world, _) = planet();
    let def = SoftDef::new(Outline::circle(0.3)).at([10.0, 0.0]).velocity([0.0, 10.0]).spin(1.0);
    let soft = world.add_soft(def).unwrap();
    for radius in record(&mut world, 3.0 * TAU, |world| world.soft(soft).unwrap().centre().length()) {
        assert_near(radius, 10.0, 0.03);
    }
}

#[test]
fn overlapping_fields_combine_by_priority() {
    let mut world = World::new();
    let mut add = |x: f32, width: f32, field: Field| fix(&mut world, [x, 0.0], block(width, 2.0).field(field));
    add(0.0, 20.0, Field::new().gravity([0.0, 2.0]).wind([4.0, 0.0]));
    add(8.0, 8.0, Field::new().gravity([0.0, 4.0]).wind([0.0, 4.0]));
    add(-8.0, 6.0, Field::new().pull(1.0));
    add(-9.0, 6.0, Field::new().pull(5.0));
    add(0.0, 2.0, Field::new().gravity([0.0, 0.0]).priority(1));
    let at = |x: f32| (world.gravity_at([x, 0.0]).unwrap().into(), world.wind_at([x, 0.0]).unwrap().map(Into::into));
    assert_eq!(at(3.0), ([0.0, 2.0], Some([4.0, 0.0])));
    assert_eq!(at(6.0), ([0.0, 3.0], Some([2.0, 2.0])));
    assert_eq!(at(-7.0), ([-6.0, 2.0], Some([4.0, 0.0])));
    assert_eq!(at(0.5), ([0.0, 0.0], Some([4.0, 0.0])));
    assert_eq!(at(30.0), ([0.0, -G], None));
}

#[test]
fn a_concave_field_counts_once_on_its_seams_and_pulls_to_its_centroid() {
    let mut world = World::new();
    let corner = Shape::polygon([[0.0, 0.0], [4.0, 0.0], [4.0, 2.0], [2.0, 2.0], [2.0, 4.0], [0.0, 4.0]]);
    fix(&mut world, [0.0, 0.0], ColliderDef::new(corner).field(Field::new().pull(2.0)));
    for point in [[1.0, 1.0], [2.0, 1.0], [1.0, 2.0], [3.0, 1.0]].map(Vec2::from) {
        let toward = (Vec2::new(5.0, 5.0) / 3.0 - point).normalized().unwrap();
        assert_near(world.gravity_at(point).unwrap().distance(toward * 2.0), 0.0, 1e-5);
    }
    assert_eq!(world.gravity_at([3.0, 3.0]).unwrap(), world.gravity());
}

#[test]
fn a_field_spares_its_own_body_and_what_its_filter_leaves_out() {
    let mut world = weightless();
    let magnet = disc(9.0).field(Field::new().gravity([1.0, 0.0])).filter(Filter::new(1, 2));
    let carrier = world.add_body(BodyDef::dynamic().with(magnet).with(disc(0.5).filter(Filter::new(2, 1)))).unwrap();
    let (iron, wood) =
        (put(&mut world, [0.0, 3.0], disc(0.5).filter(Filter::new(2, 1))), put(&mut world, [0.0, -3.0], disc(0.5)));
    run(&mut world, 1.0);
    assert_near(velocity(&world, iron).x, 1.0, 1e-4);
    assert_eq!([carrier, wood].map(|body| velocity(&world, body)), [Vec2::ZERO; 2]);
}

#[test]
fn changing_or_removing_a_field_wakes_what_is_in_it_and_nothing_else() {
    let up = Field::new().gravity([0.0, 5.0]);
    let changes: [fn(&mut World, BodyId); 4] = [
        |world, zone| set_field(world, zone, Some(Field::new().gravity([0.0, -1.0]))),
        |world, zone| set_field(world, zone, None),
        |world, zone| world.remove(zone).unwrap(),
        |world, zone| world.body_mut(zone).unwrap().teleport([-50.0, 0.0], 0.0).unwrap(),
    ];
    for change in changes {
        let mut world = floored();
        fix(&mut world, [0.0, 5.5], block(4.0, 1.0));
        let zone = fix(&mut world, [0.0, 3.0], block(4.0, 6.0).field(up));
        let [inside, outside] = [[0.0, 4.5], [9.0, 0.5]].map(|at| put(&mut world, at, block(1.0, 1.0)));
        run(&mut world, 1.0);
        set_field(&mut world, zone, Some(up));
        assert!(is_asleep(&world, inside));
        change(&mut world, zone);
        run(&mut world, 0.3);
        assert!(velocity(&world, inside).y < -0.29 && is_asleep(&world, outside));
    }
}

#[test]
fn a_moving_field_wakes_what_it_reaches() {
    let mut world = floored();
    let sleeper = put(&mut world, [0.0, 0.5], block(1.0, 1.0));
    let beam = block(4.0, 40.0).field(Field::new().gravity([0.0, 2.0]));
    world.add_body(BodyDef::kinematic().at([-5.0, 0.0]).velocity([1.0, 0.0]).with(beam)).unwrap();
    run(&mut world, 2.0);
    assert!(is_asleep(&world, sleeper));
    // Its centre is in the beam from 3 s on.
    run(&mut world, 2.0);
    assert_near(velocity(&world, sleeper).y, 2.0, 0.05);
}

#[test]
fn a_faint_pull_lets_nothing_sleep_on_the_way_but_at_its_centre() {
    let mut world = weightless();
    let zone = fill_with(&mut world, Field::new().pull(0.01));
    let rock = put(&mut world, [1.0, 0.0], disc(0.1));
    run(&mut world, 10.0);
    assert_near(position(&world, rock).x, 0.5, 0.005);
    set_field(&mut world, zone, Some(Field::new().pull(10.0)));
    world.body_mut(rock).unwrap().set_linear_damping(5.0).unwrap();
    run(&mut world, 8.0);
    assert!(is_asleep(&world, rock) && position(&world, rock).length() < 1e-3);
}

#[test]
fn things_float_and_sleep_in_the_sea_of_a_planet() {
    let (mut world, _) = planet();
    fix(&mut world, [0.0, 0.0], disc(25.0).fluid(Fluid::new(1.0, 4.0)));
    let rafts = [0.0, 1.03, 2.06, 4.0].map(|angle| {
        let up = Rotation::new(angle) * Vec2::X;
        (world.add_body(BodyDef::dynamic().at(up * 25.5).angle(angle).with(block(1.0, 3.0).density(0.25))).unwrap(), up)
    });
    run(&mut world, 8.0);
    // Under a raft of width `w`, the sea falls away by `w²/24R` on average.
    for (raft, up) in rafts {
        assert_near(position(&world, raft).distance(up * (25.25 - 0.015)), 0.0, 0.01);
        assert!(is_asleep(&world, raft));
    }
}

#[test]
fn a_ball_keeps_its_height_on_the_underside_of_a_planet() {
    let (mut world, _) = planet();
    let ball = put(&mut world, [0.0, -9.0], disc(0.5).restitution(1.0));
    run(&mut world, 8.0);
    let highest =
        record(&mut world, 2.0, |world| -position(world, ball).y).into_iter().reduce(|a, b| if b > a { b } else { a });
    assert_near(highest.unwrap(), 9.0, 0.02);
}

#[test]
fn a_crawler_walks_round_a_planet_that_it_could_not_climb_and_jumps_from_it() {
    let (mut world, _) = planet();
    let id = world.add_crawler(CrawlerDef::new(0.5).at([0.0, 5.5]).max_slope(0.5).walk(5.5)).unwrap();
    run(&mut world, 3.3);
    let start = world.crawler(id).unwrap().position();
    assert!(start.y < -5.0 && world.crawler(id).unwrap().is_attached());
    world.crawler_mut(id).unwrap().set_walk(0.0).unwrap();
    world.crawler_mut(id).unwrap().jump(start.normalized().unwrap() * 5.0).unwrap();
    run(&mut world, 0.5);
    assert_near(world.crawler(id).unwrap().position().length(), 5.5 + 1.25, 0.03);
    run(&mut world, 0.6);
    assert!(world.crawler(id).unwrap().is_attached());
}

#[test]
fn a_character_walks_round_a_planet() {
    let (mut world, _) = planet();
    let hero = world.add_body(BodyDef::kinematic().at([0.0, 5.505]).with(disc(0.5))).unwrap();
    for _ in 0..200 {
        let gravity = world.gravity_at(position(&world, hero)).unwrap();
        let velocity = gravity.perp() * 0.55 + gravity / 60.0;
        assert!(world.move_and_slide(hero, velocity, &CharacterDef::new()).unwrap().ground.is_some());
        world.step();
    }
    let expected = Rotation::new(FRAC_PI_2 - 200.0 / 60.0) * Vec2::X * 5.5;
    assert_near(position(&world, hero).distance(expected), 0.0, 0.1);
}

#[test]
fn a_disc_falls_at_its_terminal_velocity_in_any_units() {
    for metre in [1.0, 50.0] {
        let mut world = World::from_def(WorldDef::new().units_per_metre(metre)).unwrap();
        fix(&mut world, [0.0, 0.0], disc(500.0 * metre).field(Field::new().wind([0.0, 0.0]).drag(2.0)));
        let ball = world.add_body(BodyDef::dynamic().with(disc(0.5 * metre)).mass(3.0)).unwrap();
        run(&mut world, 5.0);
        let terminal = (3.0 * G / (2.0 * HALF_DENSITY * FRAC_PI_2 * 0.5)).sqrt();
        assert_near(-velocity(&world, ball).y / metre, terminal, 0.01);
    }
}

/// The force of a wind of 10 m/s along x on a body that is held still.
fn force_on(shapes: &[Shape], angle: f32, field: Field) -> Vec2 {
    let mut world = weightless();
    fill_with(&mut world, field.wind([10.0, 0.0]));
    let body =
        world.add_body(shapes.iter().cloned().fold(BodyDef::dynamic().angle(angle).mass(50.0), BodyDef::with)).unwrap();
    let weld = world.add_joint(JointDef::weld(Tie::World, body, [0.0, 0.0])).unwrap();
    run(&mut world, 0.4);
    -world.joint(weld).unwrap().force()
}

#[test]
fn a_plate_has_the_lift_and_the_drag_of_its_angle() {
    let (plate, scale) = ([Shape::segment([-1.0, 0.0], [1.0, 0.0])], HALF_DENSITY * 2.0 * 100.0);
    let (sin, cos) = libm::sincosf(0.3);
    let (drag, lift) = (sin * sin + 2.0 * SKIN * cos * cos, (1.0 - 2.0 * SKIN) * sin * cos);
    assert_near(force_on(&plate, -0.3, Field::new()).distance(Vec2::new(drag, lift) * scale), 0.0, 0.05);
    assert_near(
        force_on(&plate, -0.3, Field::new().drag(2.0).lift(0.0)).distance(Vec2::X * (2.0 * drag * scale)),
        0.0,
        0.05,
    );
}

#[test]
fn a_plate_settles_at_the_angle_whose_centre_of_pressure_is_at_its_pivot() {
    let mut world = weightless();
    fill_with(&mut world, Field::new().wind([10.0, 0.0]));
    let plate = world.add_body(BodyDef::dynamic().angle(-1.4).with(Shape::segment([-1.0, 0.0], [1.0, 0.0]))).unwrap();
    let pivot = Rotation::new(-1.4) * Vec2::new(-2.0 * 3.0 / 16.0 * libm::cosf(1.0), 0.0);
    world.add_joint(JointDef::pivot(Tie::World, plate, pivot)).unwrap();
    run(&mut world, 5.0);
    assert_near(world.body(plate).unwrap().angle(), -1.0, 0.03);
}

#[test]
fn faces_that_lie_against_each_other_catch_no_wind() {
    let tiles = [-1.0, 0.0, 1.0].map(|x| Shape::rectangle(1.0, 1.0).at([x, 0.0]));
    assert_near(force_on(&tiles, 0.0, Field::new()).x, HALF_DENSITY * 100.0 * (1.0 + 6.0 * SKIN), 0.05);
}

#[test]
fn a_rope_streams_at_the_angle_where_wind_and_weight_balance() {
    let mut world = World::new();
    fill_with(&mut world, Field::new().wind([4.0, 0.0]));
    let rope = world
        .add_rope(RopeDef::between([0.0, 0.0], [0.0, -3.0]).mass(3.0).start(Tie::World).linear_damping(2.0))
        .unwrap();
    run(&mut world, 8.0);
    // Across the rope, `½ρ w² cos θ = λ g sin θ`.
    let end = world.rope(rope).unwrap().position_at(3.0);
    assert_near(end.x / -end.y, HALF_DENSITY * 16.0 / G, 0.03);
}

#[test]
fn the_wind_carries_everything_along_and_nothing_past_its_own_speed() {
    for mass in [1.0, 1e-5] {
        let mut world = weightless();
        fill_with(&mut world, Field::new().wind([30.0, 0.0]));
        let body = world.add_body(BodyDef::dynamic().with(block(1.0, 1.0)).mass(mass)).unwrap();
        let rope = world.add_rope(RopeDef::between([0.0, 10.0], [0.0, 12.0]).mass(mass)).unwrap();
        let soft = world.add_soft(SoftDef::new(Outline::circle(0.5)).at([0.0, 20.0]).mass(mass)).unwrap();
        let crawler = world.add_crawler(CrawlerDef::new(0.5).at([0.0, 30.0]).mass(mass)).unwrap();
        let speeds = record(&mut world, 3.0, |world| {
            let [rope, soft] = [world.rope(rope).unwrap().velocity(), world.soft(soft).unwrap().velocity()];
            [velocity(world, body), rope, soft, world.crawler(crawler).unwrap().velocity()].map(|it| it.x)
        });
        assert!(speeds.iter().flatten().all(|&speed| speed <= 30.01));
        assert!(speeds.last().unwrap().iter().all(|&speed| speed > 29.0), "{:?}", speeds.last());
    }
}

#[test]
fn a_steady_wind_lets_things_sleep_and_a_gust_moves_them() {
    let mut world = floored();
    let air = fill_with(&mut world, Field::new().wind([2.0, 0.0]));
    let sled = world.add_body(BodyDef::dynamic().at([0.0, 0.25]).with(block(2.0, 0.5)).mass(2.0)).unwrap();
    let crawler = world.add_crawler(CrawlerDef::new(0.5).at([-20.0, 0.5]).mass(10.0)).unwrap();
    run(&mut world, 2.0);
    assert!(is_asleep(&world, sled) && world.crawler(crawler).unwrap().is_asleep());
    set_field(&mut world, air, Some(Field::new().wind([12.0, 0.0])));
    run(&mut world, 6.0);
    let slip = (0.6 * 2.0 * G / (HALF_DENSITY * (0.5 + 4.0 * SKIN))).sqrt();
    assert_near(velocity(&world, sled).x, 12.0 - slip, 0.05);
    assert_near(world.crawler(crawler).unwrap().position().x, -20.0, 0.02);
}

#[test]
fn bad_fields_are_refused() {
    let mut world = World::new();
    let mut add = |collider: ColliderDef| world.add_body(BodyDef::fixed().with(collider));
    assert_refused(add(disc(1.0).field(Field::new())), "`field` is empty");
    assert_refused(add(disc(1.0).field(Field::new().pull(f32::NAN))), "`pull` is NaN");
    assert_refused(add(disc(1.0).field(Field::new().pull(1.0).drag(2.0))), "`drag` is 2.0");
    assert_refused(add(disc(1.0).field(Field::new().wind([1.0, 0.0]).falloff(2.0))), "`falloff` is 2.0");
    let line = Shape::segment([0.0, 0.0], [1.0, 0.0]);
    assert_refused(add(ColliderDef::new(line.clone()).field(Field::new().pull(1.0))), "`field` is on a line");
    let zone = add(disc(1.0).field(Field::new().pull(1.0))).unwrap();
    let mut collider = world.collider_mut(collider_of(&world, zone)).unwrap();
    assert_refused(collider.set_sensor(false), "`sensor` is false");
    assert_refused(collider.set_shape(line), "`field` is on a line");
}
