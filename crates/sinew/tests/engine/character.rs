//! The character controller, with a square foot and with a round one.

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use sinew::{BodyDef, BodyId, CharacterDef, ColliderDef, Error, JointDef, Movement, Shape, Tie, Vec2, World, WorldDef};
use sinew::{Event, Outline, RopeDef, SoftDef, Spring};

use crate::kit::{G, assert_near, begins_and_ends, floored};

const SKIN: f32 = 0.01;

struct Hero {
    world: World,
    body: BodyId,
    def: CharacterDef,
    last: Movement,
}

/// Both are 0.6 wide and 1.6 high, with the origin at the sole.
fn figures() -> [Shape; 2] {
    [Shape::rectangle(0.6, 1.6).at([0.0, 0.8]), Shape::capsule([0.0, 0.3], [0.0, 1.3], 0.3)]
}

/// One character of each figure, each in its own copy of the world, given time to land.
fn heroes(world: &World, at: [f32; 2]) -> [Hero; 2] {
    figures().map(|figure| {
        let mut world = world.clone();
        let body = world.add_body(BodyDef::kinematic().at(at).with(figure)).unwrap();
        let mut hero = Hero { world, body, def: CharacterDef::new(), last: Movement::default() };
        hero.walk(0.0, 0.5);
        hero
    })
}

impl Hero {
    fn position(&self) -> Vec2 {
        self.world.body(self.body).unwrap().position()
    }

    fn step(&mut self, speed: f32) {
        let velocity = [speed, self.last.velocity.y - G / 60.0];
        self.last = self.world.move_and_slide(self.body, velocity, &self.def).unwrap();
        self.world.step();
    }

    /// Returns the number of steps in the air.
    fn walk(&mut self, speed: f32, seconds: f32) -> usize {
        let in_air = |_: &usize| {
            self.step(speed);
            self.last.ground.is_none()
        };
        (0..(seconds * 60.0).round() as usize).filter(in_air).count()
    }

    #[track_caller]
    fn assert_at(&self, expected: [f32; 2], tolerance: f32) {
        assert!(self.position().distance(expected.into()) <= tolerance, "at {:?}, not {expected:?}", self.position());
    }
}

fn with(mut world: World, collider: impl Into<ColliderDef>) -> World {
    world.add_body(BodyDef::fixed().with(collider)).unwrap();
    world
}

fn block(left: f32, bottom: f32, width: f32, height: f32) -> Shape {
    Shape::rectangle(width, height).at([left + 0.5 * width, bottom + 0.5 * height])
}

fn gradient(degrees: f32) -> f32 {
    libm::tanf(degrees.to_radians())
}

fn ramp(degrees: f32) -> World {
    let rise = 4.0 * gradient(degrees);
    with(World::new(), Shape::polyline([[-9.0, 0.0], [1.0, 0.0], [5.0, rise], [19.0, rise]]))
}

#[test]
fn it_crosses_tiles_at_full_speed_and_stops_at_a_wall() {
    let tiles = (-2..12).fold(World::new(), |world, x| with(world, block(x as f32, -1.0, 1.0, 1.0)));
    for mut hero in heroes(&with(tiles, block(10.0, 0.0, 1.0, 3.0)), [0.3, 0.5]) {
        assert_eq!(hero.walk(3.0, 3.0), 0);
        hero.assert_at([9.3, SKIN], 1e-3);
        hero.walk(3.0, 1.0);
        hero.assert_at([9.7 - SKIN, SKIN], 1e-3);
        assert_eq!((hero.last.wall.unwrap().normal, hero.last.velocity), (-Vec2::X, Vec2::ZERO));
    }
}

#[test]
fn it_keeps_its_speed_and_its_footing_on_a_slope_and_can_stand_there() {
    for degrees in [5.0, 30.0, 45.0, 50.0] {
        for mut hero in heroes(&ramp(degrees), [0.0, 0.1]) {
            assert_eq!(hero.walk(3.0, 1.0), 0);
            let halt = hero.position();
            assert_eq!(hero.walk(0.0, 1.0), 0);
            hero.assert_at(halt.into(), 1e-3);
            assert_eq!(hero.walk(3.0, 1.0), 0);
            hero.assert_at([6.0, 4.0 * gradient(degrees) + SKIN], 0.02);
            assert_eq!(hero.walk(-12.0, 0.5), 0);
            hero.assert_at([0.0, SKIN], 0.02);
        }
    }
}

#[test]
fn it_cannot_climb_a_steep_slope_and_slides_down_one() {
    for degrees in [52.0, 60.0, 85.0] {
        for mut hero in heroes(&ramp(degrees), [0.0, 0.1]) {
            assert_eq!(hero.walk(3.0, 2.0), 0);
            assert!(hero.position().y < 0.02 && hero.last.wall.is_some(), "{degrees}: {:?}", hero.position());
        }
        for mut hero in heroes(&ramp(degrees), [2.0, 1.4 * gradient(degrees) + 0.5]) {
            hero.walk(1.0, 3.0);
            assert!(hero.position().y < 0.02 && hero.last.ground.is_some(), "{degrees}: {:?}", hero.position());
        }
    }
}

#[test]
fn it_walks_up_and_down_stairs_at_any_speed() {
    for (tread, riser) in [(0.3, 0.2), (0.5, 0.3), (0.15, 0.1)] {
        let step = |world, k: u8| with(world, block(1.0 + tread * f32::from(k), riser * f32::from(k), 30.0, riser));
        for speed in [0.3, 2.0, 8.0] {
            for mut hero in heroes(&(0..6).fold(floored(), step), [0.0, 0.1]) {
                assert_eq!(hero.walk(speed, 4.8 / speed), 0, "{tread} {speed}");
                assert_near(hero.position().y, 6.0 * riser + SKIN, 1e-3);
                assert_near(hero.position().x, 4.8, 0.2);
                assert_eq!(hero.walk(-speed, 4.8 / speed), 0, "{tread} {speed}");
                assert_near(hero.position().y, SKIN, 1e-3);
            }
        }
    }
}

#[test]
fn a_step_that_is_too_high_or_has_no_headroom_is_a_wall() {
    let high = with(floored(), block(1.0, 0.0, 5.0, 0.32));
    let cramped = with(with(floored(), block(1.0, 0.0, 5.0, 0.2)), block(-3.0, 1.65, 9.0, 1.0));
    for world in [high, cramped] {
        for mut hero in heroes(&world, [0.0, 0.02]) {
            hero.walk(2.0, 2.0);
            assert!(hero.position().x < 0.85 && hero.position().y < 0.05, "{:?}", hero.position());
        }
    }
}

#[test]
fn it_falls_off_a_ledge_and_jumps_as_high_as_a_stone() {
    for mut hero in heroes(&with(floored(), block(-2.0, 0.0, 3.0, 2.0)), [0.0, 2.1]) {
        assert!((25..45).contains(&hero.walk(2.0, 2.0)));
        hero.assert_at([4.0, SKIN], 0.05);
        hero.last.velocity.y = 5.0 + 0.5 * G / 60.0;
        hero.walk(0.0, 0.5);
        assert_near(hero.position().y, SKIN + 5.0 * 0.5 - 0.5 * G * 0.25, 2e-3);
    }
}

#[test]
fn a_ceiling_ends_a_jump_and_a_crevice_holds_it() {
    for mut hero in heroes(&with(floored(), block(-2.0, 2.0, 4.0, 1.0)), [0.0, 0.1]) {
        hero.last.velocity.y = 300.0;
        hero.step(0.0);
        hero.assert_at([0.0, 0.4 - SKIN], 1e-3);
        assert_eq!((hero.last.ceiling.unwrap().normal, hero.last.velocity), (-Vec2::Y, Vec2::ZERO));
    }
    for mut hero in heroes(&with(World::new(), Shape::polyline([[-2.0, 6.0], [0.0, 0.0], [2.0, 6.0]])), [0.3, 3.0]) {
        hero.walk(0.0, 1.0);
        let rest = hero.position();
        assert_eq!(hero.walk(0.0, 1.0), 0);
        hero.assert_at(rest.into(), 2e-3);
    }
}

#[test]
fn it_jumps_up_through_a_one_way_platform_and_drops_down_on_request() {
    let ledge = ColliderDef::new(block(-2.0, 1.0, 4.0, 0.2)).one_way([0.0, 1.0]);
    let chain = ColliderDef::new(Shape::polyline([[-2.0, 1.2], [0.0, 1.2], [2.0, 1.2]]).one_sided());
    for collider in [ledge, chain] {
        for mut hero in heroes(&with(floored(), collider), [0.0, 0.1]) {
            for (jump, height) in [(4.5, 0.0), (6.0, 1.2)] {
                hero.last.velocity.y = jump;
                hero.walk(0.0, 1.5);
                hero.assert_at([0.0, height + SKIN], 1e-3);
            }
            hero.def = hero.def.drop_through(true);
            hero.walk(0.0, 1.0);
            hero.assert_at([0.0, SKIN], 1e-3);
        }
    }
}

#[test]
fn a_platform_carries_it_without_lag_and_flings_it_when_it_jumps() {
    let mut world = World::new();
    let platform = world.add_body(BodyDef::kinematic().with(block(-1.0, -0.2, 2.0, 0.2))).unwrap();
    for mut hero in heroes(&world, [0.0, 0.1]) {
        for velocity in [[3.0, 0.0], [0.0, 8.0], [0.0, -15.0], [-4.0, 2.0]] {
            hero.world.body_mut(platform).unwrap().set_velocity(velocity).unwrap();
            assert_eq!(hero.walk(0.0, 0.5), 0);
            hero.assert_at((hero.world.body(platform).unwrap().position() + Vec2::Y * SKIN).into(), 2e-3);
        }
        hero.last.velocity.y = 5.0 + G / 60.0;
        hero.step(0.0);
        assert_near(hero.last.velocity.distance(Vec2::new(-4.0, 7.0)), 0.0, 1e-3);
    }
}

#[test]
fn it_lands_on_a_one_way_lift_that_comes_up_to_meet_it() {
    for start in 0..10 {
        let mut world = World::new();
        let deck = ColliderDef::new(block(-1.0, -0.2, 2.0, 0.2)).one_way([0.0, 1.0]);
        world.add_body(BodyDef::kinematic().velocity([0.0, 4.0]).with(deck)).unwrap();
        for hero in heroes(&world, [0.0, 1.0 + 0.013 * start as f32]) {
            hero.assert_at([0.0, 2.0 + SKIN], 2e-3);
        }
    }
}

#[test]
fn a_belt_carries_it_and_a_moving_wall_pushes_it() {
    let belt = with(World::new(), ColliderDef::new(block(-9.0, -1.0, 30.0, 1.0)).surface_speed(2.0));
    for mut hero in heroes(&belt, [0.0, SKIN]) {
        hero.walk(1.0, 1.0);
        hero.assert_at([4.0, SKIN], 1e-3);
    }
    let mut world = floored();
    world.add_body(BodyDef::kinematic().velocity([2.0, 0.0]).with(block(-2.0, 0.0, 1.0, 2.0))).unwrap();
    for mut hero in heroes(&world, [0.0, SKIN]) {
        hero.walk(-1.0, 1.5);
        hero.assert_at([3.3, SKIN], 0.04);
    }
}

#[test]
fn it_pushes_a_crate_only_if_it_is_strong_enough() {
    let mut world = floored();
    let cargo = world.add_body(BodyDef::dynamic().at([1.0, 0.5]).with(Shape::rectangle(1.0, 1.0)).mass(20.0)).unwrap();
    // Friction holds the crate with 0.6 × 20 × 9.81 = 118 N.
    for (force, moves) in [(0.0, false), (50.0, false), (600.0, true)] {
        for mut hero in heroes(&world, [0.0, SKIN]) {
            hero.def = hero.def.push_force(force);
            hero.walk(2.0, 2.0);
            let x = hero.world.body(cargo).unwrap().position().x;
            assert!(if moves { (4.0..4.9).contains(&x) } else { x < 1.05 }, "{force}: {x}");
            assert_near(x - hero.position().x, 0.83, 0.04);
        }
    }
}

#[test]
fn its_weight_tips_a_seesaw() {
    let mut world = floored();
    let plank = world.add_body(BodyDef::dynamic().at([0.0, 0.6]).with(Shape::rectangle(6.0, 0.2)).mass(40.0)).unwrap();
    world.add_joint(JointDef::pivot(Tie::World, plank, [0.0, 0.6])).unwrap();
    for mut hero in heroes(&world, [2.0, 0.8]) {
        assert_near(hero.world.body(plank).unwrap().angle(), 0.0, 1e-3);
        hero.def = hero.def.mass(70.0);
        assert_eq!(hero.walk(0.0, 2.0), 0);
        assert_near(hero.world.body(plank).unwrap().angle(), -libm::asinf(0.5 / 3.0), 0.01);
    }
}

#[test]
fn it_crosses_a_rope_bridge_which_its_weight_bends_and_brushes_a_hanging_rope_aside() {
    let mut world = with(with(World::new(), block(-3.0, -3.0, 4.0, 3.0)), block(7.0, -3.0, 9.0, 3.0));
    let span = RopeDef::between([1.0, -0.05], [7.0, -0.05]).length(6.1).radius(0.05).mass(30.0).linear_damping(2.0);
    let bridge = world.add_rope(span.start(Tie::World).end(Tie::World)).unwrap();
    world.add_rope(RopeDef::between([9.0, 4.0], [9.0, 0.5]).start(Tie::World)).unwrap();
    for mut hero in heroes(&world, [0.0, SKIN]) {
        hero.def = hero.def.mass(70.0);
        hero.walk(0.0, 2.0);
        hero.walk(2.0, 2.0);
        hero.walk(0.0, 2.0);
        assert_eq!(hero.last.ground.unwrap().thing, bridge);
        let held = hero.world.rope(bridge).unwrap().tension()[0];
        assert!(hero.position().y < -0.4 && held > 1500.0, "{:?} {held}", hero.position());
        hero.walk(2.0, 4.0);
        hero.assert_at([12.0, SKIN], 0.3);
    }
}

#[test]
fn it_stands_on_a_soft_body_and_pushes_one() {
    let mut world = floored();
    let jelly = world
        .add_soft(SoftDef::new(Outline::rectangle(2.0, 1.0)).at([2.0, 0.5]).mass(10.0).memory(Spring::new(10.0, 1.0)))
        .unwrap();
    for mut hero in heroes(&world, [2.0, 1.2]) {
        assert_eq!(hero.walk(0.0, 1.0), 0);
        assert_eq!(hero.last.ground.unwrap().thing, jelly);
    }
    for mut hero in heroes(&world, [0.0, SKIN]) {
        hero.def = hero.def.push_force(500.0);
        hero.walk(1.0, 3.0);
        assert!(hero.world.soft(jelly).unwrap().centre().x > 3.0 && hero.position().x > 2.0, "{:?}", hero.position());
    }
}

#[test]
fn it_gets_out_of_the_ground_that_it_starts_in() {
    let tiles = (-3..3).fold(World::new(), |world, x| with(world, block(x as f32, -1.0, 1.0, 1.0)));
    heroes(&tiles, [0.1, -0.5]).iter().for_each(|hero| hero.assert_at([0.1, SKIN], 1e-3));
}

#[test]
fn it_takes_the_same_path_in_pixels_with_y_down() {
    let course = [[-2.0, 0.0], [1.0, 0.0], [1.0, 0.25], [2.0, 0.25], [3.0, 1.0], [4.0, 1.0], [4.0, 0.0], [9.0, 0.0]];
    let end = |unit: f32, flip: f32| {
        let place = |[x, y]: [f32; 2]| Vec2::new(x, y * flip) * unit;
        let mut world = with(
            World::from_def(WorldDef::new().units_per_metre(unit).gravity(place([0.0, -G]))).unwrap(),
            Shape::polyline(course.map(place)),
        );
        let hero = world.add_body(BodyDef::kinematic().at(place([0.0, 1.0])).with(Shape::circle(0.4 * unit))).unwrap();
        let mut fall = 0.0;
        for _ in 0..180 {
            let velocity = Vec2::new(2.0 * unit, fall) + world.gravity() / 60.0;
            fall = world.move_and_slide(hero, velocity, &CharacterDef::new()).unwrap().velocity.y;
            world.step();
        }
        let Vec2 { x, y } = world.body(hero).unwrap().position() / unit;
        Vec2::new(x, y * flip)
    };
    assert_near(end(1.0, 1.0).distance(Vec2::new(6.0, 0.4 + SKIN)), 0.0, 0.05);
    assert_near(end(50.0, -1.0).distance(end(1.0, 1.0)), 0.0, 0.005);
}

#[test]
fn wild_input_never_gets_it_into_the_walls_of_a_jagged_cave() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    for case in 0..40 {
        let corner = |k: u8| sinew::Rotation::new(f32::from(k) * 0.157) * Vec2::X * random.random_range(2.5..5.0f32);
        let walls: Vec<Vec2> = (0..40).map(corner).collect();
        let rock = Shape::polygon_with_holes([[-9.0, -9.0], [9.0, -9.0], [9.0, 9.0], [-9.0, 9.0]], [&walls]);
        let world = with(World::new(), if case % 2 == 0 { rock } else { Shape::closed_polyline(&walls) });
        let cave = world.bodies().next().unwrap().id();
        for mut hero in heroes(&world, [0.0, -0.8]) {
            let mut speed = 0.0;
            for step in 0..400 {
                if step % 20 == 0 {
                    speed = random.random_range(-5.0..5.0) * random.random_range(0.0..5.0f32);
                    hero.last.velocity.y += random.random_range(-5.0..5.0) * random.random_range(0.0..5.0f32);
                }
                hero.step(speed);
                let distance = hero.world.query().distance(cave, hero.body).unwrap().unwrap().distance;
                assert!(distance > -1e-3 && hero.position().length() < 6.0, "case {case}, step {step}: {distance}");
            }
        }
    }
}

#[test]
fn bad_input_is_refused_and_moves_nothing() {
    let [mut hero, _] = heroes(&floored(), [0.0, SKIN]);
    let def = CharacterDef::new();
    let ball = hero.world.add_body(BodyDef::dynamic().at([9.0, 1.0]).with(Shape::circle(0.5))).unwrap();
    let cases = [
        (ball, 1.0, def, "body"),
        (hero.body, f32::NAN, def, "velocity"),
        (hero.body, 1.0, def.up([0.0, 0.0]), "up"),
        (hero.body, 1.0, def.max_slope(45.0), "max_slope"),
        (hero.body, 1.0, def.step_height(-1.0), "step_height"),
        (hero.body, 1.0, def.push_force(f32::NAN), "push_force"),
        (hero.body, 1.0, def.mass(-1.0), "mass"),
        (hero.body, 1.0, def.pushed_by(-1.0), "pushed_by"),
    ];
    for (body, speed, def, name) in cases {
        let result = hero.world.move_and_slide(body, [speed, 0.0], &def);
        assert!(matches!(result, Err(Error::Invalid { field, .. }) if field == name), "{result:?}");
        assert_eq!(hero.world.body(body).unwrap().velocity(), Vec2::ZERO);
    }
}

#[test]
fn it_keeps_a_slow_pace_and_its_ground_on_stairs() {
    for (tread, riser) in [(0.3, 0.2), (0.5, 0.3)] {
        let step = |world, k: u8| with(world, block(0.5 + tread * f32::from(k), riser * f32::from(k), 30.0, riser));
        for mut hero in heroes(&(0..3).fold(floored(), step), [0.0, 0.1]) {
            for (speed, end) in [(0.2, [2.0, 3.0 * riser + SKIN]), (-0.2, [0.0, SKIN])] {
                for _ in 0..600 {
                    let from = hero.position();
                    hero.step(speed);
                    let pace = (hero.position().x - from.x) * 60.0;
                    assert!(hero.last.ground.is_some() && (pace - speed).abs() < 0.1, "{riser}: {pace} at {from:?}");
                }
                hero.assert_at(end, 0.03);
            }
        }
    }
}

/// Lets a disc swing on a rope from [0, 10], and returns its places.
fn swing(mut world: World, from: Vec2, steps: usize) -> Vec<Vec2> {
    let hero = world.add_body(BodyDef::kinematic().at(from).with(Shape::circle(0.3))).unwrap();
    world.add_rope(RopeDef::between([0.0, 10.0], from).start(Tie::World).end(hero)).unwrap();
    let mut velocity = Vec2::ZERO;
    let step = |_| {
        velocity =
            world.move_and_slide(hero, velocity + world.gravity() / 60.0, &CharacterDef::new()).unwrap().velocity;
        world.step();
        world.body(hero).unwrap().position()
    };
    (0..steps).map(step).collect()
}

#[test]
fn it_swings_on_a_rope_as_a_pendulum() {
    let places = swing(World::new(), Vec2::new(3.0, 6.0), 900);
    places.iter().for_each(|place| assert_near(place.distance(Vec2::Y * 10.0), 5.0, 0.005));
    let across: Vec<f32> = places.iter().map(|place| place.x).collect();
    // The amplitude of 0.6435 rad lengthens the period by 2.65%.
    assert_near(crate::kit::period(&across), std::f32::consts::TAU * (5.0 / G).sqrt() * 1.0265, 0.01);
    assert_near(across[600..].iter().copied().fold(0.0, libm::fmaxf), 3.0, 0.02);
}

#[test]
fn a_peg_shortens_its_swing() {
    let places = swing(with(World::new(), Shape::circle(0.1).at([-0.125, 7.5])), Vec2::new(3.0, 6.0), 200);
    // It rises 1 m again, on the 2.5 m that are left below the peg.
    assert_near(places.iter().map(|place| place.x).fold(0.0, libm::fminf), -2.0, 0.15);
}

#[test]
fn it_pushes_a_rope_no_harder_than_it_can() {
    let mut moored = floored();
    let floor = moored.bodies().next().unwrap().id();
    let rope = RopeDef::along([[1.0, 3.0], [1.55, 0.0], [1.0, -3.0]]).links(30).start(floor).end(floor);
    let fence = moored.add_rope(rope).unwrap();
    for mut hero in heroes(&moored, [0.0, SKIN]) {
        hero.def = hero.def.push_force(200.0);
        hero.walk(2.0, 3.0);
        // Its 6.1 m reach round the box at x = 1.11, and round the capsule at 1.14.
        let tension = hero.world.rope(fence).unwrap().tension()[0];
        assert!((1.06..1.16).contains(&hero.position().x) && tension < 200.0, "{:?} {tension}", hero.position());
        assert_eq!(hero.last.wall.unwrap().thing, fence);
    }
    // To hold 100 kg aside by 0.1 rad takes 98 N.
    let mut world = with(World::new(), block(-5.0, -1.0, 5.9, 1.0));
    let load =
        world.add_body(BodyDef::dynamic().at([1.0, -4.0]).with(Shape::circle(0.3)).mass(100.0).linear_damping(2.0));
    world.add_rope(RopeDef::between([1.0, 4.0], [1.0, -4.0]).start(Tie::World).end(load.unwrap())).unwrap();
    let [mut hero, _] = heroes(&world, [0.0, SKIN]);
    hero.def = hero.def.push_force(98.0);
    hero.walk(0.3, 8.0);
    assert_near(hero.position().x + 0.325 - 1.0, 0.1 * 2.4, 0.05);
}

#[test]
fn it_gives_events_for_its_ground_and_its_wall() {
    let mut world = floored();
    let wall = world.add_body(BodyDef::fixed().with(block(1.0, 0.0, 1.0, 3.0))).unwrap();
    for mut hero in heroes(&world, [0.0, SKIN]) {
        let mut events_of = |speed: f32, jump: f32| {
            hero.last.velocity.y += jump;
            let step = |_| {
                hero.step(speed);
                hero.world.validate().unwrap();
                hero.world.events().to_vec()
            };
            (0..60).flat_map(step).collect::<Vec<_>>()
        };
        let arrival = events_of(2.0, 0.0);
        assert_eq!(begins_and_ends(&arrival), [1, 0]);
        assert!(arrival.iter().any(|event| matches!(event, Event::Begin { a, sensor: false, .. } if *a == wall)));
        assert_eq!(begins_and_ends(&events_of(-1.0, 0.0)), [0, 1]);
        assert_eq!(begins_and_ends(&events_of(0.0, 3.0)), [1, 1]);
    }
}

#[test]
fn it_slides_along_a_sloping_ceiling_if_asked() {
    let world = with(floored(), Shape::segment([-2.0, 1.0], [6.0, 5.0]));
    for slides in [false, true] {
        for mut hero in heroes(&world, [0.0, SKIN]) {
            (hero.def, hero.last.velocity.y) = (hero.def.slide_on_ceilings(slides), 8.0);
            hero.walk(0.0, 2.0);
            assert!(
                if slides { hero.position().x > 0.5 } else { hero.position().x.abs() < 1e-3 },
                "{:?}",
                hero.position()
            );
        }
    }
}

#[test]
fn a_heavy_body_pushes_it_if_asked_and_a_light_one_never() {
    for (mass, is_asked, is_pushed) in [(500.0, true, true), (500.0, false, false), (50.0, true, false)] {
        let mut world = floored();
        let sledge = BodyDef::dynamic().at([-3.0, 1.0]).velocity([3.0, 0.0]).mass(mass);
        let sledge = world.add_body(sledge.with(ColliderDef::new(Shape::rectangle(2.0, 2.0)).friction(0.0))).unwrap();
        for mut hero in heroes(&world, [0.0, SKIN]) {
            hero.def = if is_asked { hero.def.pushed_by(100.0) } else { hero.def };
            hero.walk(0.0, 1.5);
            hero.assert_at([if is_pushed { 4.3 + SKIN } else { 0.0 }, SKIN], 0.01);
            assert_near(hero.world.body(sledge).unwrap().velocity().x, if is_pushed { 3.0 } else { 0.0 }, 0.01);
        }
    }
}
