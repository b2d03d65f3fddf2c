//! Beads: zip lines, climbing and pulley blocks.

use sinew::{CrawlerDef, Event, JointDef, JointId, Motor, Outline, SoftDef, Spring, Thing, Winch, WorldDef};

use super::*;
use crate::kit::*;

fn thread(world: &mut World, rope: RopeId, at: [f32; 2], mass: f32) -> (BodyId, JointId) {
    let rider = weight(world, at, mass);
    (rider, world.add_joint(JointDef::bead(rope, rider, at)).unwrap())
}

fn moored(world: &mut World, rope: RopeDef) -> RopeId {
    world.add_rope(rope.start(Tie::World).end(Tie::World)).unwrap()
}

/// Eight metres of rope that hang from the origin.
fn hanging(world: &mut World) -> RopeId {
    world.add_rope(cord([[0.0, 0.0], [0.0, -8.0]]).start(Tie::World)).unwrap()
}

fn drive(world: &mut World, bead: JointId, speed: f32, max: f32) {
    world.joint_mut(bead).unwrap().set_motor(Some(Motor::new(speed, max))).unwrap();
}

fn breaks(events: &[Event]) -> Vec<Thing> {
    events.iter().filter_map(|event| if let Event::Break { thing, .. } = event { Some(*thing) } else { None }).collect()
}

/// On a light rope a rider keeps to the ellipse whose foci are the rope's ends, and to its own energy.
#[test]
fn a_heavy_rider_follows_the_ellipse_and_keeps_its_energy_on_any_links() {
    let (start, kink, end) = (Vec2::new(0.0, 10.0), Vec2::new(4.0, 7.0), Vec2::new(16.0, 12.0));
    for (links, mass, rate) in
        [(18, 70.0, 60.0), (18, 5000.0, 60.0), (360, 70.0, 60.0), (90, 500.0, 30.0), (18, 500.0, 144.0)]
    {
        let mut world = World::from_def(WorldDef::new().rate(rate)).unwrap();
        let rope = moored(&mut world, cord([start, kink, end]).links(links).mass(0.1));
        let (rider, _) = thread(&mut world, rope, kink.into(), mass);
        let states = record(&mut world, 5.0, |world| (position(world, rider), velocity(world, rider)));
        let heights = states.iter().map(|(at, velocity)| at.y + 0.5 * velocity.length_squared() / G);
        let errors = states.iter().map(|(at, _)| (at.distance(start) + at.distance(end) - 18.0).abs());
        let jerks = states.windows(3).map(|it| (it[2].1 - it[1].1 * 2.0 + it[0].1).length() * rate);
        assert_above(most(states.iter().map(|(at, _)| at.x)), 8.0);
        assert_below(most(heights.map(|height| (height - kink.y).abs())), 0.01);
        assert_below(most(errors), 0.005);
        assert_below(most(jerks.skip(5)), 0.1 * G);
    }
}

#[test]
fn a_fast_rider_crosses_a_rope_of_few_links_and_leaves_it_its_links() {
    for links in [1, 4, 40, 500] {
        let mut world = weightless();
        let rope = moored(&mut world, cord([[0.0, 0.0], [20.0, 0.0]]).links(links));
        let (rider, _) = thread(&mut world, rope, [1.0, 0.0], 0.5);
        world.body_mut(rider).unwrap().set_velocity([36.0, 0.0]).unwrap();
        run(&mut world, 0.5);
        assert_near(velocity(&world, rider).x, 36.0, 0.2);
        assert_near(position(&world, rider).x, 19.0, 0.1);
        run(&mut world, 0.5);
        // The solver may leave 5 cm/s of what undoes a stretch, and nothing here slows that.
        assert_below(velocity(&world, rider).length(), 0.05);
        assert_near(position(&world, rider).x, 19.99, 0.05 * 0.5);
        let rope = world.rope(rope).unwrap();
        assert!(rope.links().abs_diff(links) <= 2, "{} of {links}", rope.links());
        assert_near(rope.piece(0).unwrap().mass(), 1.0, 1e-5);
    }
}

#[test]
fn friction_slows_it_as_on_a_slope_or_holds_it() {
    for friction in [0.0, 0.5, 1.0] {
        let mut world = World::new();
        // So heavy a rope stays straight, and bears the rider from the start.
        let rope = moored(&mut world, cord([[0.0, 0.0], [16.0, -12.0]]).mass(500.0).gravity_scale(0.0));
        let (rider, bead) = thread(&mut world, rope, [4.0, -3.0], 1.0);
        world.joint_mut(bead).unwrap().set_friction(friction).unwrap();
        run(&mut world, 1.0);
        let travel = 0.5 * G * most([0.6 - 0.8 * friction, 0.0]);
        assert_near(world.joint(bead).unwrap().coordinate(), travel, 0.01 + 0.03 * travel);
        assert_near(position(&world, rider).x, 4.0 + 0.8 * travel, 0.02 + 0.03 * travel);
    }
}

#[test]
fn a_motor_climbs_at_its_speed_holds_and_slips_under_too_much() {
    let mut world = World::new();
    let rope = hanging(&mut world);
    let (climber, bead) = thread(&mut world, rope, [0.0, -8.0], 70.0);
    drive(&mut world, bead, -2.0, 2000.0);
    run(&mut world, 0.5);
    for (speed, tension) in record(&mut world, 2.0, |it| (velocity(it, climber).y, it.rope(rope).unwrap().tension()[0]))
    {
        assert_near(speed, 2.0, 0.005);
        assert_near(tension, 71.0 * G, 0.005 * 71.0 * G);
    }
    assert_near(world.joint(bead).unwrap().motor_force(), -70.0 * G, 2.0);
    assert_below(world.rope(rope).unwrap().tension_at(4.0), G);

    drive(&mut world, bead, 0.0, 2000.0);
    run(&mut world, 4.0);
    assert!(is_asleep(&world, climber));
    drive(&mut world, bead, 0.0, 0.75 * 70.0 * G);
    run(&mut world, 1.0);
    assert_near(velocity(&world, climber).y, -0.25 * G, 0.02);
}

#[test]
fn two_weights_over_an_eyelet_fall_as_in_atwoods_machine() {
    let mut world = World::new();
    let [light, heavy] = [(-0.3, 100.0), (0.3, 300.0)].map(|(x, mass)| weight(&mut world, [x, -10.0], mass));
    let rope =
        world.add_rope(cord([[-0.3, -10.0], [0.0, 0.0], [0.3, -10.0]]).links(20).start(light).end(heavy)).unwrap();
    let eyelet = world.add_joint(JointDef::bead(rope, Tie::World, [0.0, 0.0])).unwrap();
    run(&mut world, 1.0);
    assert_near(velocity(&world, heavy).y, -0.5 * G, 0.03);
    assert_near(velocity(&world, light).y, 0.5 * G, 0.03);
    assert_near(world.joint(eyelet).unwrap().force().y, -300.0 * G, 30.0);
}

#[test]
fn a_block_halves_the_tension_and_the_speed_of_a_winch() {
    for at_end in [false, true] {
        let mut world = World::new();
        let rope = moored(&mut world, cord([[-0.1, 0.0], [0.0, -6.0], [0.1, 0.0]]));
        let (load, _) = thread(&mut world, rope, [0.0, -6.0], 300.0);
        world.rope_mut(rope).unwrap().set_winch(Some(Winch::new(4.0, 2.0).max_force(2000.0).at_end(at_end))).unwrap();
        run(&mut world, 1.0);
        for (speed, tensions) in record(&mut world, 2.0, |it| (velocity(it, load).y, it.rope(rope).unwrap().tension()))
        {
            assert_near(speed, 1.0, 0.01);
            tensions.into_iter().for_each(|tension| assert_near(tension, 150.0 * G, 0.02 * 150.0 * G));
        }
        run(&mut world, 3.0);
        assert_near(position(&world, load).y, -2.0, 0.01);
    }
}

#[test]
fn a_tackle_of_four_falls_quarters_it() {
    let mut world = World::new();
    let path = [[-0.2, 0.0], [-0.1, -5.0], [0.0, 0.0], [0.1, -5.0], [0.2, 0.0]];
    let load = world.add_body(BodyDef::dynamic().at([0.0, -5.5]).with(Shape::rectangle(1.0, 0.6)).mass(800.0)).unwrap();
    let rope = moored(&mut world, cord(path).links(40));
    for (holder, at) in [(load.into(), path[1]), (Tie::World, path[2]), (load.into(), path[3])] {
        world.add_joint(JointDef::bead(rope, holder, at)).unwrap();
    }
    world.rope_mut(rope).unwrap().set_winch(Some(Winch::new(8.0, 2.0).max_force(2500.0))).unwrap();
    run(&mut world, 3.0);
    assert_near(velocity(&world, load).y, 0.5, 0.01);
    assert_near(world.rope(rope).unwrap().tension()[1], 200.0 * G, 0.02 * 200.0 * G);
}

#[test]
fn a_winch_that_hoists_a_block_right_up_to_itself_does_no_harm() {
    let mut world = World::new();
    let rope = moored(&mut world, cord([[-1.0, 0.0], [0.0, -2.0], [1.0, 0.0]]));
    let (load, bead) = thread(&mut world, rope, [0.0, -2.0], 50.0);
    world.joint_mut(bead).unwrap().set_limit(Some([-0.5, 0.5])).unwrap();
    world.rope_mut(rope).unwrap().set_winch(Some(Winch::new(0.0, 1.0).max_force(3000.0))).unwrap();
    run(&mut world, 6.0);
    world.validate().unwrap();
    assert_near(world.joint(bead).unwrap().coordinate(), 0.5, 0.001);
    assert_below(position(&world, load).y.abs(), 0.2);
    assert_below(stretch(&world, rope), 0.002);
}

#[test]
fn it_falls_off_a_loose_or_a_cut_end_with_its_speed() {
    for length in [8.0, 3.0] {
        let mut world = World::new();
        let rope = hanging(&mut world);
        let (rider, bead) = thread(&mut world, rope, [0.0, -1.0], 70.0);
        run(&mut world, 0.2);
        world.rope_mut(rope).unwrap().cut(length).unwrap();
        let mut events = Vec::new();
        while position(&world, rider).y > -length {
            assert!(world.contains(bead) || position(&world, rider).y < 0.1 - length);
            events.extend(run(&mut world, 1.0 / 60.0));
        }
        assert!(!world.contains(bead) && breaks(&events) == [bead]);
        assert_near(velocity(&world, rider).y, -G * world.steps() as f32 / 60.0, 0.01);
        assert_near(world.rope(rope).unwrap().pieces().map(|piece| piece.mass()).sum(), 1.0, 1e-5);
    }
}

#[test]
fn it_stops_at_a_limit_at_a_knot_and_on_other_beads() {
    let mut world = World::new();
    let rope = hanging(&mut world);
    let lamp = weight(&mut world, [0.0, -6.05], 1.0);
    world.tie(rope, 6.05, lamp).unwrap();
    let mut ring = |y: f32, mass| {
        let body = world.add_body(BodyDef::dynamic().at([0.0, y]).mass(mass)).unwrap();
        (body, world.add_joint(JointDef::bead(rope, body, [0.0, y])).unwrap())
    };
    let rings = [ring(-1.0, 5.0), ring(-3.0, 200.0), ring(-4.0, 0.1), ring(-4.0, 0.1)];
    world.joint_mut(rings[0].1).unwrap().set_limit(Some([-0.5, 1.5])).unwrap();
    assert_eq!(breaks(&run(&mut world, 4.0)), [] as [Thing; 0]);
    let mut depths = rings.map(|(body, _)| -position(&world, body).y);
    depths.sort_by(f32::total_cmp);
    depths.into_iter().zip([2.5, 6.02, 6.03, 6.04]).for_each(|(depth, expected)| assert_near(depth, expected, 0.003));

    world.joint_mut(rings[0].1).unwrap().set_limit(Some([-9.0, -5.0])).unwrap();
    run(&mut world, 3.0);
    assert_near(position(&world, rings[0].0).y, -0.01, 0.003);
}

#[test]
fn a_blow_within_a_step_sends_it_past_many_links() {
    let mut world = weightless();
    let rope = moored(&mut world, cord([[0.0, 0.0], [10.0, 0.0]]).links(500).filter(sinew::Filter::new(0, 0)));
    let (rider, _) = thread(&mut world, rope, [2.0, 0.0], 10.0);
    let hammer = weight(&mut world, [1.0, 0.0], 10.0);
    world.body_mut(hammer).unwrap().set_velocity([20.0, 0.0]).unwrap();
    run(&mut world, 0.3);
    assert_near(velocity(&world, rider).x + velocity(&world, hammer).x, 20.0, 0.1);
    assert_above(velocity(&world, rider).x, 9.9);
}

/// Both sides have one strain, so the lowest place is in the middle, where `2·T·sin θ = m·g`.
#[test]
fn on_an_elastic_rope_it_comes_to_rest_in_the_middle() {
    let mut world = World::new();
    let rope = moored(&mut world, cord([[-4.0, 0.0], [4.0, 0.0]]).mass(0.05).elastic(250.0, 20.0));
    let (rider, _) = thread(&mut world, rope, [-3.0, 0.0], 600.0 / G);
    world.body_mut(rider).unwrap().set_linear_damping(2.0).unwrap();
    run(&mut world, 12.0);
    assert_below(position(&world, rider).distance([0.0, -3.0].into()), 0.05);
}

#[test]
fn a_crawler_a_soft_body_and_a_rope_can_be_beads() {
    let at = Vec2::new(4.0, -3.0);
    let makers: [fn(&mut World, Vec2) -> Thing; 3] = [
        |world, at| world.add_crawler(CrawlerDef::new(0.3).at(at - Vec2::Y * 0.5).mass(5.0)).unwrap().into(),
        |world, at| world.add_soft(SoftDef::new(Outline::circle(0.3)).at(at - Vec2::Y * 0.3).mass(5.0)).unwrap().into(),
        |world, at| world.add_rope(RopeDef::between(at, at - Vec2::Y * 0.5).mass(5.0)).unwrap().into(),
    ];
    for make in makers {
        let mut world = World::new();
        let rope = moored(&mut world, cord([[0.0, 0.0], [16.0, -12.0]]).mass(0.1));
        let rider = make(&mut world, at);
        let bead = world.add_joint(JointDef::bead(rope, rider, at)).unwrap();
        run(&mut world, 1.5);
        let bead = world.joint(bead).unwrap();
        assert_near(bead.coordinate(), 0.5 * 0.6 * G * 1.5 * 1.5, 0.6);
        assert_below(bead.anchors()[0].distance(bead.anchors()[1]), 0.002);
    }
}

#[test]
fn riders_that_are_solved_side_by_side_get_the_bits_of_one_alone() {
    let hashes = [sinew::Simd::Scalar, sinew::Simd::widest()].map(|simd| {
        let mut world = World::new();
        world.set_simd(simd);
        for (x, mass) in [(0.0, 1.0), (20.0, 5.0), (40.0, 70.0), (60.0, 300.0), (80.0, 900.0)] {
            let rope = moored(&mut world, cord([[x, 10.0], [x + 4.0, 7.0], [x + 16.0, 12.0]]).links(18));
            thread(&mut world, rope, [x + 4.0, 7.0], mass);
            world.rope_mut(rope).unwrap().set_winch(Some(Winch::new(17.5, 1.0).max_force(2000.0))).unwrap();
        }
        run(&mut world, 2.0);
        world.hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

/// A pendulum that is shortened slowly keeps its energy times its period, so its angle grows as `length^(−3/4)`.
#[test]
fn a_climber_keeps_swinging() {
    let mut world = World::new();
    let rope = world.add_rope(cord([[0.0, 0.0], [0.8, -8.0]]).mass(0.2).start(Tie::World)).unwrap();
    let (climber, bead) = thread(&mut world, rope, [0.79, -7.9], 70.0);
    for step in 0..1200 {
        drive(&mut world, bead, if step % 2 == 0 { -0.19 } else { -0.21 }, f32::INFINITY);
        world.step();
    }
    drive(&mut world, bead, 0.0, f32::INFINITY);
    let length = position(&world, climber).length();
    let widest = most(record(&mut world, 2.5, |world| position(world, climber).x.abs() / length));
    assert_near(length, 3.94, 0.01);
    assert_near(widest, 0.0995 * libm::powf(7.94 / 3.94, 0.75), 0.015);
}

#[test]
fn it_goes_on_with_the_same_bits_from_saved_bytes() {
    let mut world = World::new();
    let rope = moored(&mut world, cord([[0.0, 10.0], [4.0, 7.0], [16.0, 12.0]]));
    let (_, bead) = thread(&mut world, rope, [4.0, 7.0], 70.0);
    world.joint_mut(bead).unwrap().set_friction(0.05).unwrap();
    world.rope_mut(rope).unwrap().set_winch(Some(Winch::new(17.0, 0.5).max_force(3000.0).at_end(true))).unwrap();
    run(&mut world, 0.7);
    let mut loaded = World::new();
    loaded.restore_bytes(&world.to_bytes()).unwrap();
    run(&mut world, 1.0);
    run(&mut loaded, 1.0);
    assert_eq!(loaded.hash(), world.hash());
    assert_eq!(loaded.joint(bead).unwrap().friction(), Some(0.05));
}

#[test]
fn what_makes_no_sense_is_refused() {
    let mut world = World::new();
    let (rope, ball) = (hanging(&mut world), weight(&mut world, [0.0, -1.0], 1.0));
    let (bead, soft) = (JointDef::bead(rope, ball, [0.0, -1.0]), Spring::new(1.0, 1.0));
    assert_refused(world.add_joint(JointDef::bead(ball, rope, [0.0, -1.0])), "`a`");
    assert_refused(world.add_joint(bead.clone().friction(-1.0)), "`friction`");
    assert_refused(world.add_joint(bead.clone().spring(soft)), "`spring`");
    assert_refused(world.add_joint(bead.softness(soft)), "`softness`");
    assert_refused(world.add_joint(JointDef::pivot(rope, ball, [0.0, -1.0]).friction(0.1)), "`friction`");
}
