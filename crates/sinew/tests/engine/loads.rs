//! Heavy things on light ones, at default settings.

use std::f32::consts::TAU;

use sinew::{BodyDef, BodyId, JointDef, Motor, Outline, RopeDef, Rotation, SoftDef, Tie, Vec2, World, WorldDef};

use crate::kit::*;
use crate::ropes::{least, most};

fn weight(world: &mut World, at: [f32; 2], size: [f32; 2], mass: f32) -> BodyId {
    world.add_body(BodyDef::dynamic().at(at).with(block(size[0], size[1])).mass(mass)).unwrap()
}

/// Kinetic and potential, of all rigid bodies.
fn energy(world: &World) -> f32 {
    let each = |body: sinew::Body| {
        let moving = body.mass() * body.velocity().length_squared() + body.inertia() * body.spin() * body.spin();
        0.5 * moving - body.mass() * world.gravity().dot(body.centre())
    };
    world.bodies().map(each).sum()
}

/// Ten rows less the top box, under a load that falls 20 cm on to them and would rest at y = 9.5.
fn loaded_pyramid(mass: f32) -> (World, BodyId) {
    let mut world = floored();
    let top = pyramid(&mut world, 0.5, 10);
    world.remove(top).unwrap();
    let load = weight(&mut world, [0.0, 9.7], [1.4, 1.0], mass);
    (world, load)
}

#[test]
fn a_box_bears_any_box_that_is_put_or_dropped_on_it() {
    for (ratio, drop, layers) in [(100.0, 0.0, 1), (1e4, 0.0, 1), (30.0, 1.3, 5), (1e4, 2.0, 1), (1e4, 5.0, 5u8)] {
        let (mut world, rest) = (floored(), f32::from(layers) + 0.5);
        (0..layers).for_each(|layer| _ = weight(&mut world, [0.0, f32::from(layer) + 0.5], [1.0; 2], 1.0));
        let load = weight(&mut world, [0.1, rest + drop], [1.0; 2], ratio);
        let heights = record(&mut world, 4.0, |world| position(world, load).y - rest);
        let landed = heights.iter().position(|&height| height < 0.001).unwrap();
        let (lowest, rebound) = (least(heights.iter().copied()), most(heights[landed..].iter().copied()));
        assert!(lowest > -0.04 && rebound < 0.005, "{ratio} from {drop} m: {lowest} to {rebound}");
        assert_near(position(&world, load).y, rest, 0.005);
        assert!(is_asleep(&world, load));
    }
}

#[test]
fn a_pyramid_bears_three_tonnes_by_substeps_and_its_floor_feels_them() {
    let (mut world, load) = loaded_pyramid(3000.0);
    let profiles = record(&mut world, 1.0, World::profile);
    assert!(profiles.iter().any(|profile| profile.repeated_islands > 0));
    let last = profiles[profiles.len() - 1];
    assert_eq!((last.islands, last.refined_islands, last.direct_islands), (1, 1, 0));
    // At 4 substeps a contact under a quarter of the load would sag by 0.7 m, and 4·√(0.7/0.005) is 47.
    assert!((32..=64).contains(&last.most_substeps), "{last:?}");
    run(&mut world, 4.0);
    assert_near(position(&world, load).y, 9.5, 0.03);
    assert!(is_asleep(&world, load));
    let floor = world.bodies().next().unwrap().id();
    let impulse: f32 = world.contacts(floor).unwrap().flat_map(|contact| contact.points()).map(|at| at.impulse).sum();
    assert_near(impulse * world.rate() / (3054.0 * G), 1.0, 0.02);
}

#[test]
fn a_pyramid_stops_a_falling_load_at_any_rate() {
    for (rate, mass, drop) in [(30.0, 3e3, 0.2), (144.0, 3e3, 0.2), (60.0, 1e4, 2.0)] {
        let mut world = World::from_def(WorldDef::new().rate(rate)).unwrap();
        fix(&mut world, [0.0, -1.0], block(40.0, 2.0));
        let top = pyramid(&mut world, 0.5, 10);
        world.remove(top).unwrap();
        let load = weight(&mut world, [0.0, 9.5 + drop], [1.4, 1.0], mass);
        run(&mut world, 4.0);
        assert_near(position(&world, load).y, 9.5, 0.03);
        assert!(is_asleep(&world, load), "{mass} kg at {rate} Hz");
    }
}

#[test]
fn the_extra_effort_ends_with_the_load_and_throws_nothing() {
    let (mut world, load) = loaded_pyramid(3000.0);
    run(&mut world, 1.0);
    world.remove(load).unwrap();
    let speeds = record(&mut world, 1.0, |world| most(world.bodies().map(|body| body.velocity().length())));
    // The springs held enough energy to throw the boxes at 2.7 m/s.
    assert!(most(speeds.iter().copied()) < 0.5, "{}", most(speeds));
    let profile = world.profile();
    assert_eq!((profile.refined_islands, profile.direct_islands), (0, 0));
}

#[test]
fn a_world_under_no_strain_is_iterated_as_usual() {
    let mut world = floored();
    pyramid(&mut world, 0.0, 30);
    (0..100u8).for_each(|index| _ = put(&mut world, [30.0 + f32::from(index), 0.5], block(1.0, 1.0)));
    for profile in record(&mut world, 1.0, World::profile) {
        assert_eq!((profile.most_substeps, profile.direct_islands, profile.repeated_islands), (4, 0, 0));
    }
}

#[test]
fn a_loaded_world_goes_on_exactly_from_its_bytes() {
    let (mut world, _) = loaded_pyramid(3000.0);
    weight(&mut world, [20.0, 0.5], [1.0; 2], 1.0);
    weight(&mut world, [20.0, 2.0], [1.0; 2], 1e4);
    let mut twin = World::new();
    for step in 0..40 {
        twin.restore_bytes(&world.to_bytes()).unwrap();
        world.step();
        twin.step();
        assert_eq!(twin.hash(), world.hash(), "step {step}");
    }
}

#[test]
fn gravel_bears_a_slab_and_comes_to_rest() {
    let mut world = bin(2.4);
    for (row, column) in (0..8u8).flat_map(|row| (0..12 - row % 2).map(move |column| (row, f32::from(column)))) {
        let at = [-1.1 + 0.2 * column + 0.1 * f32::from(row % 2), 0.1 + 0.1733 * f32::from(row)];
        world.add_body(BodyDef::dynamic().at(at).with(disc(0.1)).mass(0.05)).unwrap();
    }
    let rest = 0.2 + 7.0 * 0.1733 + 0.5;
    let slab = weight(&mut world, [0.0, rest + 0.06], [2.3, 1.0], 500.0);
    run(&mut world, 4.0);
    assert_near(position(&world, slab).y, rest, 0.04);
    assert!(is_asleep(&world, slab));
}

#[test]
fn a_load_adds_no_inertia_to_what_bears_it() {
    let (mut world, tilt) = (World::new(), 0.3);
    let on_slope = |height: f32| Rotation::new(-tilt) * Vec2::new(0.0, height);
    world.add_body(BodyDef::fixed().at(on_slope(-1.0)).angle(-tilt).with(block(200.0, 2.0).friction(0.0))).unwrap();
    world.add_body(BodyDef::dynamic().at(on_slope(0.25)).angle(-tilt).with(block(2.0, 0.5)).mass(1.0)).unwrap();
    let load =
        world.add_body(BodyDef::dynamic().at(on_slope(1.0)).angle(-tilt).with(block(1.0, 1.0)).mass(1e4)).unwrap();
    run(&mut world, 2.0);
    assert_near(velocity(&world, load).length(), 2.0 * G * libm::sinf(tilt), 0.02);
}

#[test]
fn towers_of_any_height_stand_at_any_rate() {
    for (count, rate) in [(12, 60.0), (18, 60.0), (25, 60.0), (100, 60.0), (40, 30.0), (40u8, 144.0)] {
        let mut world = World::from_def(WorldDef::new().rate(rate).sleep(false)).unwrap();
        fix(&mut world, [0.0, -1.0], block(20.0, 2.0));
        let add = |level: f32| put(&mut world, [0.01 * libm::sinf(2.4 * level), level + 0.5], block(1.0, 1.0));
        let top = (0..count).map(f32::from).map(add).last().unwrap();
        let start = position(&world, top);
        let strayed = most(record(&mut world, 6.0, |world| position(world, top).distance(start)));
        assert!(strayed < 0.06, "{count} boxes at {rate} Hz: {strayed}");
    }
}

#[test]
fn a_slender_wall_stands_and_does_not_sway() {
    let mut world = floored();
    for row in 0..=40u8 {
        let (x, y) = (0.005 * libm::sinf(row.into()), 0.25 + 0.5 * f32::from(row));
        let bricks: &[(f32, f32)] = if row % 2 == 0 { &[(0.0, 2.0)] } else { &[(-0.5, 0.99), (0.5, 0.99)] };
        bricks.iter().for_each(|&(offset, width)| _ = put(&mut world, [x + offset, y], block(width, 0.5)));
    }
    let top = world.bodies().last().unwrap().id();
    run(&mut world, 15.0);
    assert!(is_asleep(&world, top) && position(&world, top).distance(Vec2::new(0.0, 20.25)) < 0.15);
}

#[test]
fn a_load_counts_by_its_force_whatever_drives_it() {
    for force in [1e3, 1e5, 1e7] {
        let mut world = floored();
        weight(&mut world, [0.0, 0.5], [1.0; 2], 1.0);
        let ram = weight(&mut world, [0.0, 1.8], [1.0; 2], 1.0);
        let slider = JointDef::slider(Tie::World, ram, [0.0, 1.8], [0.0, 1.0]).motor(Motor::new(-1.0, force));
        world.add_joint(slider).unwrap();
        assert!(least(record(&mut world, 1.0, |world| position(world, ram).y)) > 1.47, "{force} N");
        assert_near(position(&world, ram).y, 1.5, 0.005);
    }
}

#[test]
fn under_a_kinematic_press_boxes_stay_calm_and_then_recover() {
    for (columns, rows) in [(1, 1), (5u8, 4u8)] {
        let (width, height) = (0.52 * f32::from(columns), 0.5 * f32::from(rows));
        let mut world = bin(width + 0.1);
        let cells = (0..columns).flat_map(|column| (0..rows).map(move |row| (f32::from(column), f32::from(row))));
        let starts: Vec<_> =
            cells.map(|(column, row)| [0.52 * (column + 0.5) - width / 2.0, 0.25 + 0.5 * row]).collect();
        let boxes: Vec<_> = starts.iter().map(|&at| weight(&mut world, at, [0.5; 2], 1.0)).collect();
        let press = world.add_body(BodyDef::kinematic().at([0.0, height + 0.6]).with(block(width, 1.0))).unwrap();
        for (speed, seconds) in [(-0.5, 0.6), (0.0, 0.5), (0.5, 1.0), (0.0, 1.0)] {
            world.body_mut(press).unwrap().set_velocity([0.0, speed]).unwrap();
            let speeds =
                record(&mut world, seconds, |world| most(boxes.iter().map(|&it| velocity(world, it).length())));
            assert!(most(speeds) < 1.0, "{columns} × {rows}");
        }
        assert!(boxes.iter().zip(starts).all(|(&it, start)| position(&world, it).distance(start.into()) < 0.03));
    }
}

#[test]
fn a_chain_of_ordinary_pivots_swings_any_load_and_keeps_its_energy() {
    for mass in [1e3, 1e4] {
        let (mut world, mut last) = (World::new(), Tie::World);
        for link in 0..=10u8 {
            let x = 0.3 * f32::from(link);
            let body = match link {
                10 => weight(&mut world, [x, 0.0], [0.2; 2], mass),
                _ => weight(&mut world, [x + 0.15, 0.0], [0.3, 0.1], 1.0),
            };
            world.add_joint(JointDef::pivot(std::mem::replace(&mut last, body.into()), body, [x, 0.0])).unwrap();
        }
        let load = world.bodies().last().unwrap().id();
        let states =
            record(&mut world, 10.0, |world| (position(world, load).length(), energy(world) / (3.0 * mass * G)));
        assert!(most(states.iter().map(|state| state.0)) < 3.0 * 1.006);
        assert!(states.iter().all(|state| state.1.abs() < 0.02), "{mass} kg");
    }
}

#[test]
fn doubled_joints_do_not_pass_for_a_heap() {
    let (mut world, mut last) = (World::new(), Tie::World);
    for x in (0..40u8).map(|link| 0.2 * f32::from(link)) {
        let link = weight(&mut world, [x + 0.1, 0.0], [0.2, 0.05], if x > 7.7 { 1.0 } else { 0.02 });
        let before = std::mem::replace(&mut last, link.into());
        (0..2).for_each(|_| _ = world.add_joint(JointDef::pivot(before, link, [x, 0.0])).unwrap());
    }
    let end = world.bodies().last().unwrap().id();
    assert!(most(record(&mut world, 3.0, |world| position(world, end).length())) < 7.9 * 1.01);
}

#[test]
fn a_beam_of_welds_and_the_axles_of_a_cart_keep_their_shape() {
    let (mut world, mut last) = (floored(), Tie::World);
    for x in (0..8u8).map(f32::from) {
        let part = put(&mut world, [x + 0.5, 5.0], block(1.0, 0.25));
        world.add_joint(JointDef::weld(std::mem::replace(&mut last, part.into()), part, [x, 5.0])).unwrap();
    }
    let (tip, cart) = (world.bodies().last().unwrap().id(), weight(&mut world, [-5.0, 0.5], [2.0, 0.5], 1e4));
    for x in [-5.9, -4.1] {
        let wheel = world.add_body(BodyDef::dynamic().at([x, 0.1]).with(disc(0.1)).mass(1.0)).unwrap();
        world.add_joint(JointDef::pivot(cart, wheel, [x, 0.1])).unwrap();
    }
    run(&mut world, 2.0);
    assert_near(position(&world, tip).y, 5.0, 0.005);
    assert_near(position(&world, cart).y, 0.5, 0.005);
}

#[test]
fn spokes_on_a_free_hub_keep_their_spin() {
    for (count, radius, length, is_welded) in
        [(6, 0.5, 1.0, true), (12, 0.5, 1.0, true), (4, 0.2, 1.0, true), (8u8, 0.3, 2.0, false)]
    {
        let mut world = weightless();
        let hub = world.add_body(BodyDef::dynamic().with(disc(radius)).spin(1.0)).unwrap();
        for angle in (0..count).map(|spoke| TAU * f32::from(spoke) / f32::from(count)) {
            let (outward, ghost) = (Rotation::new(angle) * Vec2::X, sinew::Filter::new(2, 0));
            let at = outward * (radius + length / 2.0);
            let def = BodyDef::dynamic().at(at).angle(angle).spin(1.0).velocity(at.perp());
            let spoke = world.add_body(def.with(block(length, 0.3).filter(ghost))).unwrap();
            let root = outward * radius;
            world
                .add_joint(if is_welded { JointDef::weld(hub, spoke, root) } else { JointDef::pivot(hub, spoke, root) })
                .unwrap();
        }
        let spins = record(&mut world, 10.0, |world| (world.body(hub).unwrap().spin() - 1.0).abs());
        assert!(most(spins.iter().copied()) < 0.02, "{count} spokes: {}", most(spins));
    }
}

#[test]
fn a_limit_stops_any_motor_which_then_sleeps() {
    for (length, mass, motor) in [(0.071, 0.1, Motor::new(40.0, 1.0)), (2.0, 1.0, Motor::new(10.0, f32::INFINITY))] {
        for (is_slider, exact) in [(false, false), (false, true), (true, false), (true, true)] {
            let mut world = weightless();
            let arm = weight(&mut world, [length / 2.0, 0.0], [length, length / 4.0], mass);
            let def = match is_slider {
                true => JointDef::slider(Tie::World, arm, Vec2::ZERO, Vec2::X),
                false => JointDef::pivot(Tie::World, arm, Vec2::ZERO),
            };
            let joint = world.add_joint(def.limit(-0.5, 0.5).motor(motor).exact(exact)).unwrap();
            let furthest = most(record(&mut world, 2.0, |world| world.joint(joint).unwrap().coordinate()));
            assert!(furthest < 0.6 && is_asleep(&world, arm), "{motor:?}, {is_slider}, {exact}: {furthest}");
            assert_near(world.joint(joint).unwrap().coordinate(), 0.5, 0.002);
        }
    }
}

#[test]
fn a_pendulum_rises_to_its_start_after_a_minute_on_any_link() {
    for link in ["rod", "exact rod", "rope"] {
        let mut world = World::new();
        let bob = world.add_body(BodyDef::dynamic().at([1.0, 0.0]).with(disc(0.1)).mass(1.0)).unwrap();
        if link == "rope" {
            world.add_rope(RopeDef::between([0.0, 0.0], [1.0, 0.0]).mass(0.01).start(Tie::World).end(bob)).unwrap();
        } else {
            world.add_joint(JointDef::distance(Tie::World, bob, [0.0, 0.0], [1.0, 0.0]).exact(link != "rod")).unwrap();
        }
        run(&mut world, 55.0);
        let highest = most(record(&mut world, 5.0, |world| position(world, bob).y));
        assert!(highest.abs() < 0.03, "{link}: {highest}");
    }
}

#[test]
fn a_flail_keeps_its_angular_momentum() {
    let mut world = weightless();
    let def = BodyDef::dynamic().at([2.0, 0.0]).with(disc(0.1)).mass(10.0).velocity([0.0, 30.0]).spin(15.0);
    let ball = world.add_body(def).unwrap();
    world.add_rope(RopeDef::between([0.0, 0.0], [2.0, 0.0]).start(Tie::World).end(ball)).unwrap();
    run(&mut world, 1.0);
    let early = velocity(&world, ball).length();
    run(&mut world, 10.0);
    // The rope starts at rest, and the jerk that gets it going takes its toll.
    assert!(early > 27.0);
    assert_near(velocity(&world, ball).length() / early, 1.0, 0.02);
}

#[test]
fn one_more_soft_body_under_a_heavy_lid_changes_little() {
    let mean_substeps = [23, 24u8].map(|count| {
        let mut world = bin(5.5);
        let blobs: Vec<_> = (0..count)
            .map(|index| {
                let at = [
                    1.05 * (f32::from(index % 5) - 2.0) + 0.02 * libm::sinf(2.4 * f32::from(index)),
                    0.53 + 1.05 * f32::from(index / 5),
                ];
                world.add_soft(SoftDef::new(Outline::circle(0.5)).at(at).mass(1.0)).unwrap()
            })
            .collect();
        world
            .add_body(BodyDef::dynamic().at([0.0, 5.9]).with(block(5.3, 1.0)).mass(300.0).rotation_locked(true))
            .unwrap();
        let substeps = record(&mut world, 1.5, |world| {
            let centres: Vec<Vec2> = blobs.iter().map(|&blob| world.soft(blob).unwrap().centre()).collect();
            let apart = |a: usize| (0..a).all(|b| centres[a].distance(centres[b]) > 0.3);
            assert!((0..centres.len()).all(apart));
            world.profile().most_substeps as f32
        });
        substeps.iter().sum::<f32>() / substeps.len() as f32
    });
    assert!(mean_substeps[0] > 6.0);
    assert_near(mean_substeps[1] / mean_substeps[0], 1.0, 0.3);
}
