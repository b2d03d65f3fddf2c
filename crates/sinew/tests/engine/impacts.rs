//! Fast things meet where they should: moving bodies don't pass through each other, near misses miss, and joints stay whole.

use sinew::{
    BodyDef, BodyId, BodyKind, ColliderDef, Event, JointDef, Motor, RopeDef, Rotation, Shape, Tie, Vec2, World,
    WorldDef,
};

use crate::kit::*;

/// Fractions of a step by which to shift an impact.
fn phases() -> impl Iterator<Item = f32> + Clone {
    (0..7u8).map(|k| f32::from(k) / 7.0)
}

fn grid<A: Clone, B: Clone>(
    first: impl IntoIterator<Item = A>,
    second: impl IntoIterator<Item = B> + Clone,
) -> Vec<(A, B)> {
    first.into_iter().flat_map(|a| second.clone().into_iter().map(move |b| (a.clone(), b))).collect()
}

fn missiles() -> [Shape; 4] {
    [
        Shape::circle(0.02),
        Shape::circle(0.15),
        Shape::rectangle(0.1, 0.1),
        Shape::capsule([-0.2, 0.0], [0.2, 0.0], 0.04),
    ]
}

fn greatest(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(f32::MIN, |most, value| if value > most { value } else { most })
}

/// Fails with all the cases whose measure is over the limit.
#[track_caller]
fn assert_at_most<C: std::fmt::Debug>(limit: f32, cases: Vec<C>, measure: impl Fn(&C) -> f32) {
    let measured: Vec<(f32, &C)> = cases.iter().map(|case| (measure(case), case)).collect();
    let over: Vec<String> =
        measured.iter().filter(|(value, _)| value.is_nan() || *value > limit).map(|case| format!("{case:?}")).collect();
    assert!(over.is_empty(), "{} of {} are over {limit}:\n{}", over.len(), cases.len(), over.join("\n"));
}

/// How far a body's centre is on the +y side of another's frame.
fn height_over(world: &World, body: BodyId, other: BodyId) -> Vec2 {
    world.body(other).unwrap().pose().to_local(position(world, body))
}

/// The steps in which a body's centre crossed from above a blade along x to below it, between these two x.
fn crossings(world: &mut World, seconds: f32, body: BodyId, blade: BodyId, [from, to]: [f32; 2]) -> f32 {
    let mut places = vec![height_over(world, body, blade)];
    places.extend(record(world, seconds, |world| height_over(world, body, blade)));
    let crosses = |pair: &&[Vec2]| {
        let x = pair[0].lerp(pair[1], pair[0].y / (pair[0].y - pair[1].y)).x;
        pair[0].y > 0.0 && pair[1].y <= 0.0 && (from..to).contains(&x) && (from..to).contains(&pair[1].x)
    };
    places.windows(2).filter(crosses).count() as f32
}

#[test]
fn nothing_passes_through_a_thin_plank_whichever_of_them_moves() {
    let planks = grid([BodyKind::Kinematic, BodyKind::Dynamic], [0.0, 0.5, 1.0]);
    let throws = grid(grid(missiles(), [4.0, 13.0, 50.0, 380.0]), phases());
    assert_at_most(0.0, grid(planks, throws), |&((kind, share), ((ref shape, speed), phase))| {
        let mut world = weightless();
        let plank = BodyDef::new(kind).velocity([0.0, share * speed]).with(block(30.0, 0.04)).mass(5.0);
        let plank = world.add_body(plank).unwrap();
        let missile =
            BodyDef::dynamic().at([0.0, 0.3 + (1.0 + phase) * speed / 60.0]).velocity([0.0, (share - 1.0) * speed]);
        let missile = world.add_body(missile.spin(40.0 * phase).with(shape.clone()).mass(1.0)).unwrap();
        crossings(&mut world, 0.2, missile, plank, [-15.0, 15.0])
    });
}

#[test]
fn a_ball_comes_back_from_a_paddle_at_any_rate_and_in_any_units() {
    let worlds = grid([10.0, 30.0, 144.0], [0.01, 1.0, 100.0]);
    assert_at_most(1e-3, grid(worlds, grid([3.0, 13.0, 90.0], phases())), |&((rate, metre), (speed, phase))| {
        let mut world = World::from_def(WorldDef::new().gravity([0.0, 0.0]).rate(rate).units_per_metre(metre)).unwrap();
        world
            .add_body(BodyDef::kinematic().velocity([0.0, 2.0 * metre]).with(block(2.0 * metre, 0.05 * metre)))
            .unwrap();
        let ball =
            BodyDef::dynamic().at([0.0, (0.1 + (1.0 + phase) * speed / rate) * metre]).velocity([0.0, -speed * metre]);
        let ball = world.add_body(ball.with(disc(0.05 * metre).restitution(1.0))).unwrap();
        run(&mut world, 5.0 / rate);
        (velocity(&world, ball).y / metre / (speed + 4.0) - 1.0).abs()
    });
}

#[test]
fn a_flipper_strikes_what_it_sweeps_over() {
    let swings = grid(grid([5.0, 20.0, 45.0, 90.0], [0.4, 1.2]), phases());
    let cases = grid(grid([BodyKind::Kinematic, BodyKind::Dynamic], 0..4), swings);
    assert_at_most(0.0, cases, |&((kind, shape), ((spin, radius), phase))| {
        let mut world = weightless();
        let blade = Shape::capsule([0.0, 0.0], [1.5, 0.0], 0.03);
        let flipper = BodyDef::new(kind).angle(-0.55 - phase * spin / 60.0).with(blade).mass(2.0);
        let flipper = world.add_body(if kind == BodyKind::Kinematic { flipper.spin(spin) } else { flipper }).unwrap();
        // A motor brings a dynamic one up to speed within the first step, which no prediction can know.
        if kind == BodyKind::Dynamic {
            world.add_joint(JointDef::pivot(Tie::World, flipper, [0.0, 0.0]).motor(Motor::new(spin, 1e5))).unwrap();
        }
        let ball =
            world.add_body(BodyDef::dynamic().at([radius, 0.0]).with(missiles()[shape].clone()).mass(0.1)).unwrap();
        let crossed = crossings(&mut world, 0.05 + 2.0 / spin, ball, flipper, [0.0, 1.5]);
        crossed + 10.0 * f32::from(velocity(&world, ball).length() < 0.5 * spin * radius)
    });
}

#[test]
fn a_bat_sends_a_ball_off_at_twice_its_own_speed() {
    assert_at_most(0.02, grid([10.0, 20.0, 40.0], phases()), |&(spin, phase)| {
        let mut world = weightless();
        let bat = BodyDef::kinematic().angle(-0.3 - phase * spin / 60.0).spin(spin);
        world.add_body(bat.with(Shape::capsule([0.0, 0.0], [1.0, 0.0], 0.03))).unwrap();
        let ball = put(&mut world, [0.8, 0.0], disc(0.04).restitution(1.0).friction(0.0));
        run(&mut world, 0.1);
        (velocity(&world, ball).length() / (2.0 * spin * 0.8) - 1.0).abs()
    });
}

#[test]
fn equal_balls_swap_their_velocities_at_any_speed() {
    let cases = grid(grid([0.01, 0.1, 0.5], [3.0, 20.0, 150.0]), grid([0.0, 200.0], phases()));
    assert_at_most(0.01, cases, |&((radius, speed), (wind, phase))| {
        let mut world = weightless();
        let [left, right] = [-1.0, 1.0].map(|side| {
            let def = BodyDef::dynamic().at([side * (radius + (1.0 + phase) * speed / 60.0), 0.0]);
            world.add_body(def.velocity([wind - side * speed, 0.0]).with(disc(radius).restitution(1.0))).unwrap()
        });
        run(&mut world, 0.1);
        (velocity(&world, right).x - velocity(&world, left).x - 2.0 * speed).abs() / (2.0 * speed)
    });
}

#[test]
fn what_flies_behind_another_does_not_pass_it_at_a_wall() {
    assert_at_most(0.0, grid(grid([30.0, 120.0], [0.3, 0.6]), phases()), |&((speed, lag), phase)| {
        let mut world = weightless();
        fix(&mut world, [0.0, -1.0], block(10.0, 2.0));
        let [first, second] = [0.0, lag].map(|lag| {
            let def = BodyDef::dynamic().at([0.0, 1.0 + lag + phase * speed / 60.0]).velocity([0.0, -speed]);
            world.add_body(def.with(block(1.0, 0.1))).unwrap()
        });
        crossings(&mut world, 0.3, second, first, [-0.5, 0.5])
    });
}

#[test]
fn a_near_miss_changes_nothing_and_gives_no_events() {
    let shapes = [Shape::rectangle(0.3, 0.3), Shape::circle(0.15), Shape::capsule([0.0, -0.2], [0.0, 0.2], 0.15)];
    let passes = grid(grid([1.0, 2.0, 7.0, 60.0], [0.006, 0.01, 0.018]), (0..20u8).map(|k| f32::from(k) / 20.0));
    let cases = grid(grid([BodyKind::Static, BodyKind::Dynamic], shapes), passes);
    assert_at_most(0.0, cases, |&((kind, ref shape), ((speed, clearance), phase))| {
        let mut world = weightless();
        world.add_body(BodyDef::new(kind).at([-1.0, 0.0]).with(block(2.0, 0.2))).unwrap();
        let def = BodyDef::dynamic().at([0.15 + clearance, 0.5 + phase * speed / 60.0]).velocity([0.0, -speed]);
        let id = world.add_body(def.with(shape.clone())).unwrap();
        let events = run(&mut world, 0.04 + 1.0 / speed);
        let touches = events.iter().filter(|event| matches!(event, Event::Begin { .. } | Event::Hit { .. })).count();
        velocity(&world, id).distance(Vec2::new(0.0, -speed)) + touches as f32
    });
}

#[test]
fn a_glancing_blow_on_a_corner_reflects_about_the_true_normal() {
    assert_at_most(0.02, grid(grid([3.0, 20.0, 100.0], [0.1, 0.16]), phases()), |&((speed, offset), phase)| {
        let mut world = weightless();
        fix(&mut world, [-1.0, -1.0], block(2.0, 2.0));
        let def = BodyDef::dynamic().at([offset, 0.3 + phase * speed / 60.0]).velocity([0.0, -speed]);
        let ball = world.add_body(def.with(disc(0.2).restitution(1.0).friction(0.0))).unwrap();
        run(&mut world, 0.2);
        let normal = Vec2::new(offset, (0.04 - offset * offset).sqrt()) / 0.2;
        (velocity(&world, ball) / speed).distance(normal * (2.0 * normal.y) - Vec2::Y)
    });
}

#[test]
fn a_heavy_box_meets_a_light_one_at_its_surface() {
    let drops = grid(grid([2.0, 4.0, 9.0, 20.0, 60.0], [10.0, 100.0, 1e4]), phases());
    // In units of the overlap that the manual allows.
    assert_at_most(1.01, grid([0.2, 1.0], drops), |&(size, ((speed, mass), phase))| {
        let mut world = floored();
        let light = world.add_body(BodyDef::dynamic().at([0.0, 0.5 * size]).with(block(size, size)).mass(1.0)).unwrap();
        run(&mut world, 1.0);
        let def = BodyDef::dynamic().at([0.0, size + 0.5 + (2.0 + phase) * speed / 60.0]).velocity([0.0, -speed]);
        let heavy = world.add_body(def.with(block(1.0, 1.0)).mass(mass)).unwrap();
        // The overlap with which the solver is first given the contact.
        let mut first = None;
        let mut hooked = world.with_hook(|contact| {
            if [light, heavy].iter().all(|&body| contact.get().things().contains(&body.into())) {
                first = first.or(contact.get().points().next().map(|point| -point.separation));
            }
        });
        (0..5).for_each(|_| hooked.step());
        first.unwrap() / (0.4 / mass).clamp(0.01, 0.2)
    });
}

#[test]
fn a_hit_is_reported_in_its_step_with_its_place_and_speed() {
    for (kind, phase) in grid([BodyKind::Static, BodyKind::Kinematic, BodyKind::Dynamic], phases()) {
        let mut world = weightless();
        world.add_body(BodyDef::new(kind).at([0.0, -0.05]).with(block(20.0, 0.1))).unwrap();
        let steps = 2.1 + 0.8 * phase;
        world
            .add_body(BodyDef::dynamic().at([-0.5 * steps, 0.1 + steps]).velocity([30.0, -60.0]).with(disc(0.1)))
            .unwrap();
        assert_eq!(run(&mut world, 2.0 / 60.0), []);
        world.step();
        let [Event::Begin { .. }, Event::Hit { point, speed, .. }] = *world.events() else {
            panic!("{:?}", world.events())
        };
        assert_near(point.length(), 0.0, 0.005);
        assert_near(speed, 60.0, 0.01);
    }
}

#[test]
fn a_slanting_impact_loses_no_time_along_the_surface() {
    assert_at_most(1e-3, phases().collect(), |&phase| {
        let mut world = weightless();
        fix(
            &mut world,
            [0.0, 0.0],
            ColliderDef::new(Shape::polyline((0..40u8).map(|k| [f32::from(k) * 0.5, 0.0]))).friction(0.0),
        );
        let puck =
            world.add_body(BodyDef::dynamic().at([1.0, 1.0 + phase]).velocity([30.0, -60.0]).with(disc(0.1))).unwrap();
        run(&mut world, 0.2);
        (position(&world, puck).x - 7.0).abs()
    });
}

#[test]
fn a_moving_one_way_plank_stops_fast_things_from_its_solid_side_only() {
    for (side, phase) in grid([1.0, -1.0], phases()) {
        let mut world = weightless();
        world.add_body(BodyDef::kinematic().velocity([3.0, 0.0]).with(block(10.0, 0.05).one_way([0.0, 1.0]))).unwrap();
        let def = BodyDef::dynamic().at([0.0, side * (1.0 + phase)]).velocity([0.0, -60.0 * side]);
        let ball = world.add_body(def.with(disc(0.1))).unwrap();
        run(&mut world, 0.1);
        assert_near(velocity(&world, ball).y, if side > 0.0 { 0.0 } else { 60.0 }, 0.01);
    }
}

#[test]
fn a_hook_can_let_a_fast_thing_through() {
    for kind in [BodyKind::Static, BodyKind::Kinematic, BodyKind::Dynamic] {
        let mut world = weightless();
        world.add_body(BodyDef::new(kind).with(block(4.0, 0.05))).unwrap();
        let ball = world.add_body(BodyDef::dynamic().at([0.0, 1.5]).velocity([0.0, -60.0]).with(disc(0.1))).unwrap();
        let mut hooked = world.with_hook(|contact| contact.ignore());
        (0..4).for_each(|_| hooked.step());
        assert_near(position(&world, ball).y, -2.5, 1e-4);
    }
}

#[test]
fn a_sleeper_that_is_kicked_back_at_a_wall_gets_one_contact_with_it() {
    // At one of these speeds its box leaves the wall's in the very step in which it falls asleep.
    for speed in (0..40u8).map(|k| 0.028 + 0.0003 * f32::from(k)) {
        let mut world = weightless();
        fix(&mut world, [-1.0, 0.0], block(2.0, 2.0));
        let id =
            world.add_body(BodyDef::dynamic().at([0.103, 0.0]).velocity([speed, 0.0]).with(block(0.15, 0.15))).unwrap();
        run(&mut world, 0.6);
        assert!(is_asleep(&world, id));
        world.body_mut(id).unwrap().set_velocity([-20.0, 0.0]).unwrap();
        world.step();
        world.validate().unwrap();
    }
}

/// Eleven parts, with the feet at `at`.
fn add_ragdoll(world: &mut World, at: Vec2, angle: f32, velocity: [f32; 2]) {
    let place = |x: f32, y: f32| at + Vec2::Y + Rotation::new(angle) * Vec2::new(x, y - 1.0);
    let mut add = |parent: Option<(BodyId, Vec2)>, centre: Vec2, shape: Shape| {
        let collider = ColliderDef::new(shape).filter(sinew::Filter::default().group(-1));
        let part =
            world.add_body(BodyDef::dynamic().at(centre).angle(angle).velocity(velocity).with(collider)).unwrap();
        if let Some((parent, pivot)) = parent {
            world.add_joint(JointDef::pivot(parent, part, pivot).limit(-1.2, 1.2)).unwrap();
        }
        part
    };
    let hips = add(None, place(0.0, 1.0), Shape::rectangle(0.3, 0.25));
    let chest = add(Some((hips, place(0.0, 1.12))), place(0.0, 1.32), Shape::rectangle(0.34, 0.4));
    add(Some((chest, place(0.0, 1.52))), place(0.0, 1.66), Shape::circle(0.13));
    for ((trunk, x, top, bone), side) in grid([(hips, 0.1, 0.88, 0.42), (chest, 0.25, 1.48, 0.3)], [-1.0, 1.0]) {
        [top, top - bone].into_iter().fold(trunk, |parent, y| {
            let shape = Shape::capsule([0.0, -0.4 * bone], [0.0, 0.4 * bone], 0.06);
            add(Some((parent, place(side * x, y))), place(side * x, y - 0.5 * bone), shape)
        });
    }
}

/// The furthest that the two anchors of any joint get apart.
fn widest_gap(world: &mut World, seconds: f32) -> f32 {
    let gaps = |world: &World| greatest(world.joints().map(|joint| joint.anchors()[0].distance(joint.anchors()[1])));
    greatest(record(world, seconds, gaps))
}

#[test]
fn a_ragdoll_lands_in_one_piece() {
    let grounds = [Shape::rectangle(100.0, 2.0).at([0.0, -1.0]), Shape::segment([-50.0, 0.0], [50.0, 0.0])];
    assert_at_most(0.02, grid(grid(0..2, [0.0, 0.4, 1.5, 2.8]), phases()), |&((ground, angle), phase)| {
        let mut world = World::new();
        fix(&mut world, [0.0, 0.0], grounds[ground].clone());
        add_ragdoll(&mut world, Vec2::new(0.0, 0.5 + phase / 3.0), angle, [0.0, -20.0]);
        let gap = widest_gap(&mut world, 0.6);
        assert!(world.bodies().all(|body| body.centre().y >= 0.0));
        gap
    });
}

#[test]
fn a_cart_hits_a_wall_in_one_piece() {
    assert_at_most(0.02, grid([10.0, 20.0, 40.0], phases()), |&(speed, phase)| {
        let mut world = floored();
        fix(&mut world, [3.0 + phase * speed / 60.0, 2.0], block(0.2, 4.0));
        let moving = BodyDef::dynamic().velocity([speed, 0.0]);
        let chassis = world.add_body(moving.clone().at([0.0, 0.6]).with(block(2.0, 0.4))).unwrap();
        for x in [-0.9, 0.9] {
            let wheel = world.add_body(moving.clone().at([x, 0.35]).spin(-speed / 0.35).with(disc(0.35))).unwrap();
            world.add_joint(JointDef::pivot(chassis, wheel, [x, 0.35])).unwrap();
        }
        widest_gap(&mut world, 0.6)
    });
}

#[test]
fn a_load_that_swings_into_a_wall_stays_on_its_rope() {
    assert_at_most(0.02, grid([10.0, 25.0], phases()), |&(speed, phase)| {
        let mut world = World::new();
        fix(&mut world, [1.0 + phase * speed / 60.0, 0.0], block(0.2, 4.0));
        let load = world.add_body(BodyDef::dynamic().velocity([speed, 0.0]).with(block(0.5, 0.5)).mass(50.0)).unwrap();
        let rope = world.add_rope(RopeDef::along([[0.0, 5.0], [0.0, 0.25]]).start(Tie::World).end(load)).unwrap();
        greatest(record(&mut world, 0.5, |world| {
            crate::ropes::points(world, rope)
                .last()
                .unwrap()
                .distance(world.body(load).unwrap().pose().to_world([0.0, 0.25]))
        }))
    });
}

#[test]
fn a_saved_hail_goes_on_like_its_original() {
    let mut world = bin(8.0);
    world.add_body(BodyDef::kinematic().at([0.0, 3.0]).spin(25.0).with(block(4.0, 0.1))).unwrap();
    for (k, shape) in (0..150u8).zip(missiles().into_iter().cycle()) {
        let def = BodyDef::dynamic().at([f32::from(k % 15) * 0.5 - 3.5, 6.0 + f32::from(k / 15) * 0.5]);
        let velocity = Rotation::new(f32::from(k)) * Vec2::new(f32::from(k % 4) * 10.0, 0.0);
        world.add_body(def.velocity(velocity).with(ColliderDef::new(shape).restitution(0.5))).unwrap();
    }
    for _ in 0..12 {
        // Loading builds other trees, which must lead to the same pairs.
        let mut loaded = World::new();
        loaded.restore_bytes(&world.to_bytes()).unwrap();
        assert_eq!(run(&mut loaded, 0.1), run(&mut world, 0.1));
        assert_eq!(loaded.hash(), world.hash());
    }
}

#[test]
fn a_block_does_not_swallow_the_plate_that_it_drives_onto_the_floor() {
    for phase in phases() {
        let mut world = World::from_def(WorldDef::new().rate(30.0)).unwrap();
        fix(&mut world, [0.0, -1.0], block(20.0, 2.0));
        let height = 0.15 + 0.1 * phase;
        let plate = world.add_body(BodyDef::dynamic().at([0.0, height]).with(block(1.0, 0.16)).mass(1.0)).unwrap();
        let hammer = BodyDef::dynamic().at([0.0, height + 0.58]).velocity([0.0, -9.0]).with(block(1.5, 1.0));
        let hammer = world.add_body(hammer.mass(500.0)).unwrap();
        for apart in record(&mut world, 1.0, |world| position(world, hammer).y - position(world, plate).y) {
            assert!(apart > 0.58 - 0.03, "{phase}: {apart}");
        }
    }
}

#[test]
fn what_is_pressed_into_a_one_sided_line_stays_on_it_from_segment_to_segment() {
    for shape in [disc(0.3), block(0.6, 0.6)] {
        let mut world = World::new();
        fix(&mut world, [0.0, 0.0], Shape::polyline((-5..60i8).map(|k| [0.5 * f32::from(k), 0.0])).one_sided());
        let body = put(&mut world, [0.0, 0.3], shape.friction(0.0));
        // A slope that comes down to half the body's height, and sweeps it along.
        let blade = ColliderDef::new(Shape::polygon([[-2.0, 0.3], [1.0, 0.8], [-2.0, 0.8]])).friction(0.0);
        let def = BodyDef::kinematic().at([-2.0, 0.0]).velocity([25.0, 0.0]).with(blade);
        world.add_body(def).unwrap();
        let heights = record(&mut world, 0.3, |world| position(world, body).y);
        assert!(heights.iter().all(|&height| height > 0.0), "{heights:?}");
    }
}
