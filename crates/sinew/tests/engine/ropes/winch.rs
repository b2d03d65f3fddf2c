//! Winding in and paying out.

use sinew::{Error, Tie, Winch, World};

use super::*;
use crate::kit::*;

#[test]
fn it_lifts_and_lowers_at_an_even_speed_and_tension() {
    let mut world = World::new();
    let (rope, load) = pendulum(&mut world, [0.0, -10.0], 100.0, |rope| rope);
    run(&mut world, 1.0);
    for (length, speed) in [(4.0, 1.0), (16.0, -2.0f32)] {
        world.rope_mut(rope).unwrap().wind(length, speed.abs()).unwrap();
        run(&mut world, 1.0);
        let samples =
            record(&mut world, 4.0, |world| (velocity(world, load).y, world.rope(rope).unwrap().tension()[1]));
        assert_below(most(samples.iter().map(|sample| (sample.0 - speed).abs())), 0.01);
        assert_below(most(samples.iter().map(|sample| (sample.1 / (100.0 * G) - 1.0).abs())), 0.05);
        run(&mut world, 3.0);
        let rope = world.rope(rope).unwrap();
        assert!(!rope.is_winding() && rope.is_asleep() && rope.ties()[0].is_some());
        assert_near(rope.length(), length, 1e-4);
        assert_near(rope.mass(), 0.1 * length, 1e-4);
        assert_near(position(&world, load).y, -length, 0.005);
    }
}

#[test]
fn its_links_stay_near_their_usual_length_at_any_speed() {
    for speed in [0.3, 5.0, 40.0] {
        let mut world = World::new();
        let (rope, _) = pendulum(&mut world, [3.0, -4.0], 10.0, |rope| rope.links(25));
        for length in [4.0, 6.0, 0.0] {
            world.rope_mut(rope).unwrap().wind(length, speed).unwrap();
            while world.rope(rope).unwrap().is_winding() {
                world.step();
                let marks: Vec<f32> = world.rope(rope).unwrap().pieces().next().unwrap().marks().collect();
                assert_above(least(marks.windows(2).map(|link| link[1] - link[0])), 0.099);
                assert_below(most(marks.windows(2).map(|link| link[1] - link[0])), 0.33 + speed / 60.0);
            }
        }
        run(&mut world, 0.5);
        assert_near(world.rope(rope).unwrap().length(), 0.1, 1e-4);
        assert_below(stretch(&world, rope), 0.01);
    }
}

#[test]
fn winding_in_a_whirling_load_keeps_its_angular_momentum() {
    let mut world = weightless();
    let (rope, load) = pendulum(&mut world, [4.0, 0.0], 50.0, |rope| rope.links(20).mass(0.05));
    world.body_mut(load).unwrap().set_velocity([0.0, 3.0]).unwrap();
    world.rope_mut(rope).unwrap().wind(2.0, 1.0).unwrap();
    run(&mut world, 2.0);
    assert_near(position(&world, load).cross(velocity(&world, load)), 12.0, 0.3);
    assert_near(position(&world, load).length(), 2.0, 0.005);
}

#[test]
fn it_hauls_a_load_over_a_peg() {
    let mut world = World::new();
    fix(&mut world, [0.0, 0.0], disc(0.5).friction(0.1));
    let path = draped(50, 0.55);
    let load = weight(&mut world, path[50], 200.0);
    let rope = world.add_rope(cord(path.iter().copied()).friction(0.1).start(Tie::World).end(load)).unwrap();
    world.rope_mut(rope).unwrap().wind(7.0, 1.0).unwrap();
    run(&mut world, 0.5);
    let speeds = record(&mut world, 2.4, |world| velocity(world, load).y);
    assert_below(most(speeds.iter().map(|speed| (speed - 1.0).abs())), 0.25);
    run(&mut world, 1.0);
    assert_near(position(&world, load).y - path[50].y, 3.0, 0.03);
}

#[test]
fn it_stops_at_a_knot_and_when_told_to() {
    let mut world = World::new();
    let (rope, _) = pendulum(&mut world, [0.0, -10.0], 5.0, |rope| rope);
    let lamp = weight(&mut world, [0.0, -3.0], 1.0);
    world.tie(rope, 3.0, lamp).unwrap();
    world.rope_mut(rope).unwrap().wind(1.0, 2.0).unwrap();
    run(&mut world, 0.5);
    world.rope_mut(rope).unwrap().wind(1.0, 0.0).unwrap();
    run(&mut world, 1.0);
    assert_near(world.rope(rope).unwrap().length(), 9.0, 1e-4);
    world.rope_mut(rope).unwrap().wind(1.0, 1.0).unwrap();
    run(&mut world, 3.0);
    assert_near(position(&world, lamp).y, -0.1, 0.005);
    assert!(!world.rope(rope).unwrap().is_winding());
}

#[test]
fn a_cut_while_winding_leaves_the_winch_its_piece() {
    let mut world = World::new();
    let (rope, _) = pendulum(&mut world, [0.0, -10.0], 5.0, |rope| rope);
    world.rope_mut(rope).unwrap().wind(2.0, 2.0).unwrap();
    run(&mut world, 1.0);
    world.cut([-1.0, -3.0], [1.0, -3.0]).unwrap();
    run(&mut world, 3.0);
    assert_near(lengths(&world, rope)[0], 0.1, 1e-3);
    assert_near(lengths(&world, rope)[1], 5.0, 0.01);
    world.rope_mut(rope).unwrap().wind(9.0, 2.0).unwrap();
    world.remove(rope).unwrap();
    world.step();
}

#[test]
fn with_a_greatest_force_it_lifts_what_it_can_and_holds_the_rest_at_either_end() {
    for (at_end, mass) in [(false, 150.0), (true, 150.0), (false, 300.0), (true, 30_000.0)] {
        let mut world = World::new();
        let load = weight(&mut world, [0.0, -6.0], mass);
        let (mut path, mut ties) = ([[0.0, 0.0], [0.0, -6.0]], [Tie::World, load.into()]);
        if at_end {
            path.reverse();
            ties.reverse();
        }
        let rope = world.add_rope(cord(path).mass(0.01).start(ties[0]).end(ties[1])).unwrap();
        let winch = Winch::new(1.0, 2.0).max_force(2000.0).at_end(at_end);
        world.rope_mut(rope).unwrap().set_winch(Some(winch)).unwrap();
        run(&mut world, 0.5);
        assert_eq!(world.rope(rope).unwrap().winch(), Some(winch));
        assert_near(velocity(&world, load).y, 0.5 * most([2000.0 / mass - G, 0.0]), 0.01);
        run(&mut world, 4.0);
        assert_near(world.rope(rope).unwrap().length(), if mass < 200.0 { 1.0 } else { 6.0 }, 1e-3);
        assert!(is_asleep(&world, load));

        world.body_mut(load).unwrap().set_mass(Some(10.0)).unwrap();
        run(&mut world, 4.0);
        assert_near(position(&world, load).y, -1.0, 0.005);
        assert!(world.rope(rope).unwrap().winch().is_none());
    }
}

#[test]
fn it_tightens_a_line_to_its_greatest_force() {
    for stiffness in [None, Some(1000.0)] {
        let mut world = weightless();
        let line = cord([[0.0, 0.0], [6.0, 0.0]]).start(Tie::World).end(Tie::World);
        let rope = world.add_rope(stiffness.into_iter().fold(line, |line, it| line.elastic(it, 50.0))).unwrap();
        world.rope_mut(rope).unwrap().set_winch(Some(Winch::new(1.0, 1.0).max_force(2000.0))).unwrap();
        run(&mut world, 3.0);
        let rope = world.rope(rope).unwrap();
        rope.tension().into_iter().for_each(|tension| assert_near(tension, 2000.0, 20.0));
        // A strain of 2,000 N ÷ (1,000 N/m × 6 m) is a third.
        assert_near(rope.length(), if stiffness.is_some() { 4.5 } else { 6.0 }, 0.02);
    }
}

#[test]
fn bad_orders_are_refused() {
    let mut world = World::new();
    let (rope, _) = pendulum(&mut world, [0.0, -10.0], 5.0, |rope| rope);
    for (length, speed, name) in
        [(-1.0, 1.0, "length"), (1e9, 1.0, "length"), (1.0, -1.0, "speed"), (1.0, f32::NAN, "speed")]
    {
        let refusal = world.rope_mut(rope).unwrap().wind(length, speed);
        assert!(matches!(refusal, Err(Error::Invalid { field, .. }) if field == name), "{refusal:?}");
    }
    assert_refused(world.rope_mut(rope).unwrap().set_winch(Some(Winch::new(1.0, 1.0).max_force(-1.0))), "`max_force`");
    assert!(!world.rope(rope).unwrap().is_winding());
}
