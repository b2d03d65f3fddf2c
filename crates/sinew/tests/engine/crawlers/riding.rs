//! Crawlers that ride ropes. The oracle is the plain distance to a rope's centre line, and the place along that.

use std::f32::consts::TAU;

use sinew::{Filter, JointDef, RopeDef, RopeId, Rotation, Thing, Tie, WorldDef};

use super::*;
use crate::kit::{G, assert_near, block, floored, put, run, weightless};

pub fn rider(at: impl Into<Vec2>) -> CrawlerDef {
    CrawlerDef::new(0.3).at(at).rides_ropes(true)
}

pub fn nailed(world: &mut World, def: RopeDef) -> RopeId {
    world.add_rope(def.start(Tie::World).end(Tie::World)).unwrap()
}

pub fn steer(world: &mut World, id: CrawlerId, stick: impl Into<Vec2>) {
    world.crawler_mut(id).unwrap().steer(stick).unwrap();
}

fn place(world: &World, rope: RopeId, id: CrawlerId) -> f32 {
    world.rope(rope).unwrap().nearest(world.crawler(id).unwrap().position())
}

/// How far it is from the centre line of the rope that it rides.
#[track_caller]
fn gap(world: &World, crawler: Crawler) -> f32 {
    let Some(Thing::Rope(rope)) = crawler.ground() else { panic!("it is on {:?}", crawler.ground()) };
    let gaps = world.rope(rope).unwrap().pieces().map(|piece| distance_to_line(piece.points(), crawler.position()));
    gaps.min_by(f32::total_cmp).unwrap()
}

/// Steps for this long, and returns its worst gap.
fn worst_gap(world: &mut World, id: CrawlerId, seconds: f32) -> f32 {
    let mut gaps = Vec::new();
    watch(world, id, seconds, |world, crawler| gaps.push(gap(world, crawler)));
    gaps.into_iter().max_by(f32::total_cmp).unwrap()
}

/// Steps for this long, and returns what it was on, in turn.
fn grounds(world: &mut World, id: CrawlerId, seconds: f32) -> Vec<Option<Thing>> {
    let mut grounds = Vec::new();
    watch(world, id, seconds, |_, crawler| grounds.push(crawler.ground()));
    grounds.dedup();
    grounds
}

#[test]
fn it_keeps_to_the_centre_line_and_its_pace_at_any_mass_slack_rate_and_unit() {
    for (rate, metre) in [(60.0, 1.0), (30.0, 1.0), (144.0, 50.0)] {
        for (mass, length, speed) in [
            (0.001, 10.5, 3.0),
            (1.0, 10.0, 3.0),
            (1.0, 10.1, 1.5),
            (1.0, 14.0, 3.0),
            (70.0, 10.5, 2.0),
            (1000.0, 10.5, 3.0),
            (5.0, 10.5, 10.0),
        ] {
            let mut world = World::from_def(WorldDef::new().rate(rate).units_per_metre(metre)).unwrap();
            let rope = nailed(&mut world, RopeDef::between([0.0, 0.0], [10.0 * metre, 0.0]).length(length * metre));
            let start = world.rope(rope).unwrap().position_at(2.0 * metre);
            let id = world.add_crawler(CrawlerDef::new(0.3 * metre).at(start).mass(mass).rides_ropes(true)).unwrap();
            let resting = worst_gap(&mut world, id, 1.0) / metre;
            assert_near(place(&world, rope, id) / metre, 2.0, 0.005);
            steer(&mut world, id, [speed * metre, 0.0]);
            let walking = worst_gap(&mut world, id, 6.0 / speed) / metre;
            // It takes 0.2 s to get going, which costs it half of that, less half a step.
            let missing = 8.0 - (0.1 - 0.5 / rate) * speed - place(&world, rope, id) / metre;
            let case = format!("{rate} Hz, {mass} kg, {length} m, {speed} m/s");
            assert!(resting < 0.001 && walking < 0.002, "{case}: {resting} and {walking} m off");
            assert!(missing.abs() < 0.03, "{case}: {missing} m short");
        }
    }
}

#[test]
fn at_rest_it_hangs_as_a_point_mass_and_falls_asleep() {
    let mut world = World::new();
    let line = RopeDef::along([[-4.0, 0.0], [0.0, -3.0], [4.0, 0.0]]).links(50).mass(0.01);
    let rope = nailed(&mut world, line);
    let id = world.add_crawler(rider([0.0, -3.0]).mass(60.0)).unwrap();
    run(&mut world, 3.0);
    assert_near(world.rope(rope).unwrap().tension()[0], 60.0 * G / (2.0 * 0.6), 3.0);
    assert!(world.crawler(id).unwrap().is_asleep() && world.crawler(id).unwrap().is_riding());
    assert_near(world.crawler(id).unwrap().normal().unwrap().y, 1.0, 1e-3);
    assert_eq!(world.rope(rope).unwrap().joints().count(), 2);
}

#[test]
fn it_climbs_a_hanging_rope_both_ways_and_stops_at_its_ends() {
    for mass in [0.01, 1.0, 80.0, 1000.0] {
        let mut world = World::new();
        let rope = world.add_rope(RopeDef::between([0.0, 0.0], [0.0, -6.0]).mass(1.0).start(Tie::World)).unwrap();
        let id = world.add_crawler(rider([0.0, -5.0]).mass(mass)).unwrap();
        steer(&mut world, id, [0.0, 2.0]);
        run(&mut world, 0.5);
        watch(&mut world, id, 1.5, |world, _| {
            assert_near(world.rope(rope).unwrap().tension()[0] / ((mass + 1.0) * G), 1.0, 0.02);
        });
        assert_at(&world, id, [0.0, -1.2], 0.03);
        assert!(worst_gap(&mut world, id, 1.0) < 0.01);
        assert_at(&world, id, [0.0, 0.0], 0.01);
        steer(&mut world, id, [0.0, -2.0]);
        assert!(worst_gap(&mut world, id, 4.0) < 0.01);
        assert_near(place(&world, rope, id), 6.0, 0.01);
        assert_eq!(world.crawler(id).unwrap().speed(), 0.0);
    }
}

#[test]
fn walking_on_a_free_rope_moves_no_centre_of_mass() {
    let mut world = weightless();
    let rope = world.add_rope(RopeDef::between([-5.0, 0.0], [5.0, 0.0]).mass(3.0)).unwrap();
    let id = world.add_crawler(rider([0.0, 0.0]).walk(1.0)).unwrap();
    run(&mut world, 2.0);
    assert_near(world.crawler(id).unwrap().velocity().x, 0.75, 0.005);
    assert_near(world.rope(rope).unwrap().velocity().x, -0.25, 0.005);
}

#[derive(Clone, Copy, Debug)]
enum Hub {
    OnTheFirst,
    EachOnTheLast,
    OnANail,
}

/// Eight spokes of 4 m round the origin, which run inward and outward in turn.
fn star(world: &mut World, hub: Hub, make: impl Fn(RopeDef) -> RopeDef) -> Vec<RopeId> {
    let mut spokes = Vec::<RopeId>::new();
    for index in 0..8u8 {
        let ends = [Vec2::ZERO, spoke(index) * 4.0];
        let (inner, outer) = (usize::from(index % 2), usize::from(1 - index % 2));
        let rope = world.add_rope(make(RopeDef::between(ends[inner], ends[outer]).links(12))).unwrap();
        let distance = |side: usize| [0.0, f32::INFINITY][side];
        world.tie(rope, distance(outer), Tie::World).unwrap();
        let holder = match hub {
            Hub::OnTheFirst => spokes.first().map(|&first| Tie::from(first)),
            Hub::EachOnTheLast => spokes.last().map(|&last| Tie::from(last)),
            Hub::OnANail => Some(Tie::World),
        };
        holder.map(|holder| world.tie(rope, distance(inner), holder).unwrap());
        spokes.push(rope);
    }
    spokes
}

fn spoke(index: u8) -> Vec2 {
    Rotation::new(TAU * f32::from(index) / 8.0) * Vec2::X
}

#[test]
fn at_a_hub_it_takes_the_spoke_nearest_to_its_stick_however_that_is_tied() {
    type Make = fn(RopeDef) -> RopeDef;
    let makes: [(Make, f32); 3] =
        [(|def| def, 50.0), (|def| def.elastic(200.0, 2.0).tension(60.0), 1.0), (|def| def.length(4.05), 5.0)];
    for (hub, (make, mass)) in [Hub::OnTheFirst, Hub::EachOnTheLast, Hub::OnANail].into_iter().zip(makes) {
        let mut world = World::new();
        let spokes = star(&mut world, hub, make);
        let id = world.add_crawler(rider(world.rope(spokes[4]).unwrap().position_at(1.0)).mass(mass)).unwrap();
        run(&mut world, 0.5);
        // From the spoke on the left, these three can be chosen on the way.
        for index in [7, 0, 1] {
            let mut world = world.clone();
            steer(&mut world, id, spoke(index) * 3.0);
            assert!(worst_gap(&mut world, id, 1.0) < 0.02, "{hub:?}");
            assert_eq!(world.crawler(id).unwrap().ground(), Some(spokes[usize::from(index)].into()), "{hub:?}");
            assert_near(world.crawler(id).unwrap().distance(), 2.7, 0.1);
        }
        // From near the hub, all can.
        steer(&mut world, id, [1.0, 0.0]);
        run(&mut world, 0.9);
        steer(&mut world, id, [0.0, 0.0]);
        run(&mut world, 0.3);
        for index in 0..8 {
            let mut world = world.clone();
            steer(&mut world, id, spoke(index) * 2.0);
            run(&mut world, 1.0);
            let crawler = world.crawler(id).unwrap();
            assert_eq!(crawler.ground(), Some(spokes[usize::from(index)].into()), "{hub:?} {index}");
            assert!(crawler.position().dot(spoke(index)) > 1.3, "{hub:?} {index}");
        }
    }
}

#[test]
fn without_a_stick_it_goes_straight_through_a_hub_at_any_speed() {
    for walk in [0.5, 5.0, 20.0] {
        let mut world = weightless();
        let spokes = star(&mut world, Hub::EachOnTheLast, |def| def);
        let id = world.add_crawler(rider(spoke(5) * 0.5).walk(walk)).unwrap();
        assert_eq!(grounds(&mut world, id, 0.3 + 1.0 / walk), [spokes[5], spokes[1]].map(|it| Some(it.into())));
    }
}

#[test]
fn it_rounds_a_bend_but_waits_at_a_fork_and_ignores_a_rope_that_only_crosses() {
    for overhang in [0.0, 2.0] {
        let mut world = weightless();
        let level = world.add_rope(RopeDef::between([-3.0, 0.0], [0.0, 0.0]).start(Tie::World)).unwrap();
        let upright = nailed(&mut world, RopeDef::between([0.0, -overhang], [0.0, 3.0]));
        world.tie(level, f32::INFINITY, upright).unwrap();
        nailed(&mut world, RopeDef::between([-2.0, -1.0], [-0.5, 1.0]));
        let id = world.add_crawler(rider([-2.5, 0.0])).unwrap();
        steer(&mut world, id, [2.0, 0.0]);
        run(&mut world, 2.35);
        assert_at(&world, id, [0.0, if overhang > 0.0 { 0.0 } else { 2.0 }], 0.05);
        steer(&mut world, id, [0.0, 2.0]);
        run(&mut world, 2.0);
        assert_at(&world, id, [0.0, 3.0], 0.01);
    }
}

#[test]
fn it_crosses_a_gorge_and_comes_back_without_leaving_go() {
    let commands: [fn(&mut World, CrawlerId, f32); 2] = [
        |world, id, speed| steer(world, id, [speed, 0.0]),
        |world, id, speed| world.crawler_mut(id).unwrap().set_walk(speed).unwrap(),
    ];
    for (mass, speed, depth, sag) in
        [(0.05, 1.5, 0.0, 0.1), (1.0, 3.0, 0.0, 0.5), (70.0, 3.0, 0.1, 0.3), (1.0, 8.0, 0.1, 0.3)]
    {
        for (number, command) in commands.into_iter().enumerate() {
            let mut world = World::new();
            let [near, far] = [-23.0, 23.0].map(|x| slab(&mut world, [x, -2.0], 40.0, 4.0));
            let line = RopeDef::between([-3.0, -depth], [3.0, -depth]).sag(sag);
            let rope = world.add_rope(line.start(near).end(far)).unwrap();
            let id = world.add_crawler(rider([-4.0, 0.3]).mass(mass)).unwrap();
            let (there, case) = ([near.into(), rope.into(), far.into()].map(Some), format!("{mass} {speed} {number}"));
            command(&mut world, id, speed);
            assert_eq!(grounds(&mut world, id, 10.0 / speed), there, "{case}");
            assert_near(world.crawler(id).unwrap().position().y, 0.3, 1e-3);
            command(&mut world, id, -speed);
            assert!(grounds(&mut world, id, 0.3 + 11.0 / speed).iter().eq(there.iter().rev()), "{case}");
            assert_near(world.crawler(id).unwrap().position().y, 0.3, 1e-3);
        }
    }
}

#[test]
fn on_the_floor_it_passes_a_rope_unless_its_stick_points_up_that() {
    let mut world = room();
    let rope = nailed(&mut world, RopeDef::between([0.0, 0.0], [1.0, 10.0]).sag(0.2));
    let id = world.add_crawler(rider([-1.0, 0.3])).unwrap();
    let floor = world.crawler(id).unwrap().ground();
    for (seconds, top) in [(0.4, 9.7), (0.6, 9.7), (1.0, 0.3)] {
        let mut world = world.clone();
        steer(&mut world, id, [2.0, 0.0]);
        assert_eq!(grounds(&mut world, id, seconds), [floor]);
        steer(&mut world, id, [0.0, 0.0]);
        run(&mut world, 0.3);
        steer(&mut world, id, [0.0, 4.0]);
        let events = run(&mut world, 3.0);
        assert_near(world.crawler(id).unwrap().position().y, top, 1e-3);
        steer(&mut world, id, [0.0, -4.0]);
        let down = grounds(&mut world, id, 3.0);
        assert_eq!(down.contains(&Some(rope.into())), top > 1.0);
        assert_near(world.crawler(id).unwrap().position().y, 0.3, 1e-3);
        assert_eq!(holds_and_drops(&events)[1], 0);
    }
}

#[test]
fn it_gets_on_a_rope_of_any_slope_that_its_stick_points_along() {
    for (degrees, mass) in [(12.0, 0.1), (45.0, 1.0), (80.0, 50.0)] {
        let (mut world, direction) = (floored(), Rotation::new(degrees * TAU / 360.0) * Vec2::X);
        let rope = nailed(&mut world, RopeDef::between(Vec2::ZERO, direction * 8.0));
        let id = world.add_crawler(rider([-1.0, 0.3]).mass(mass)).unwrap();
        steer(&mut world, id, [2.0, 0.0]);
        run(&mut world, 0.5);
        steer(&mut world, id, direction * 2.0);
        assert_eq!(grounds(&mut world, id, 2.5).last(), Some(&Some(rope.into())), "{degrees}°");
        assert!(place(&world, rope, id) > 4.5, "{degrees}°");
    }
}

#[test]
fn it_lands_on_the_first_rope_that_it_crosses_at_any_speed() {
    for (mass, speed) in [(1.0, 0.0), (0.01, 15.0), (100.0, 15.0), (1.0, 100.0)] {
        let mut world = World::new();
        let [upper, _] = [0.0, -0.7].map(|y| nailed(&mut world, RopeDef::between([-3.0, y], [3.0, y]).sag(0.2)));
        let id = world.add_crawler(rider([-1.0, 1.0]).mass(mass)).unwrap();
        world.crawler_mut(id).unwrap().jump([0.0, -speed]).unwrap();
        assert_eq!(holds_and_drops(&run(&mut world, 1.0)), [1, 0], "{mass} kg, {speed} m/s");
        assert!(worst_gap(&mut world, id, 1.0) < 0.005);
        assert_near(place(&world, upper, id), 2.01, 0.02);
    }
}

#[test]
fn it_hops_on_a_rope_leaps_to_the_next_and_drops_to_the_one_below() {
    for make in [|def: RopeDef| def.sag(0.05), |def: RopeDef| def.elastic(100.0, 1.0).tension(40.0)] {
        let mut world = World::new();
        let ropes = [0.0, 2.0, -2.0].map(|y| nailed(&mut world, make(RopeDef::between([-4.0, y], [4.0, y]).mass(0.2))));
        let id = world.add_crawler(rider(world.rope(ropes[0]).unwrap().position_at(3.0)).mass(0.5)).unwrap();
        ropes.into_iter().for_each(|rope| world.rope_mut(rope).unwrap().set_linear_damping(5.0).unwrap());
        run(&mut world, 3.0);
        for (jump, lands_on) in [(Some([1.0, 3.0]), 0), (Some([0.0, 4.5]), 0), (Some([0.0, 9.0]), 1), (None, 2)] {
            let mut world = world.clone();
            let mut crawler = world.crawler_mut(id).unwrap();
            match jump {
                Some(velocity) => crawler.jump(velocity).unwrap(),
                None => crawler.let_go(),
            }
            assert_eq!(grounds(&mut world, id, 0.2), [None], "{jump:?}");
            assert_eq!(grounds(&mut world, id, 1.5), [None, Some(ropes[lands_on].into())], "{jump:?}");
        }
    }
}

#[test]
fn it_swings_on_a_vine_and_leaps_to_the_next() {
    let mut world = World::new();
    let vine = |x| RopeDef::between([x, 0.0], [x, -5.0]).start(Tie::World);
    let vines = [0.0, 3.5].map(|x| world.add_rope(vine(x)).unwrap());
    let id = world.add_crawler(rider([0.0, -4.0]).mass(60.0)).unwrap();
    let mut widest = Vec::new();
    for _ in 0..300 {
        let crawler = world.crawler(id).unwrap();
        widest.push(crawler.position().x.abs());
        let way = crawler.velocity().x.signum();
        steer(&mut world, id, [way, 0.0]);
        world.step();
    }
    assert!(widest.into_iter().any(|x| x > 3.0));
    assert_near(place(&world, vines[0], id), 4.0, 0.3);

    steer(&mut world, id, [0.0, 0.0]);
    world.crawler_mut(id).unwrap().teleport([0.0, 0.0]).unwrap();
    world.crawler_mut(id).unwrap().jump([5.0, 1.0]).unwrap();
    assert_eq!(grounds(&mut world, id, 1.5), [None, Some(vines[1].into())]);
}

#[test]
fn it_stays_with_its_piece_of_a_rope_that_is_cut_or_snaps() {
    for cut in [Some(1.0), Some(2.0), Some(2.01), Some(4.0), None] {
        let mut world = World::new();
        let rope = nailed(&mut world, RopeDef::between([-3.0, 0.0], [3.0, 0.0]).sag(0.3));
        let id = world.add_crawler(rider(world.rope(rope).unwrap().position_at(2.0)).mass(20.0)).unwrap();
        run(&mut world, 1.0);
        match cut {
            Some(distance) => assert!(world.rope_mut(rope).unwrap().cut(distance).unwrap()),
            None => world.rope_mut(rope).unwrap().set_strength(700.0).unwrap(),
        }
        let worst = worst_gap(&mut world, id, 2.0);
        assert!(worst < 0.01 && world.rope(rope).unwrap().pieces().len() > 1, "{cut:?}: {worst}");
        let ends = [-0.001, 0.001].map(|side| world.rope(rope).unwrap().position_at(2.0 + side));
        assert!(ends.iter().any(|end| end.distance(world.crawler(id).unwrap().position()) < 0.01), "{cut:?}");
    }
}

#[test]
fn it_falls_when_its_rope_goes_in_any_way() {
    let endings: [fn(&mut World, CrawlerId, RopeId); 4] = [
        |world, _, rope| world.remove(rope).unwrap(),
        |world, _, rope| world.rope_mut(rope).unwrap().set_filter(Filter::new(1, 0)),
        |world, _, rope| world.rope_mut(rope).unwrap().translate([0.0, 30.0]).unwrap(),
        |world, id, _| world.crawler_mut(id).unwrap().set_grip(0.9 * G).unwrap(),
    ];
    let mut world = floored();
    let rope = world.add_rope(RopeDef::between([0.0, 5.0], [0.0, 2.0]).start(Tie::World)).unwrap();
    let id = world.add_crawler(rider([0.0, 3.0]).grip(1.1 * G)).unwrap();
    assert_eq!(grounds(&mut world, id, 2.0), [Some(rope.into())]);
    for end in endings {
        let mut world = world.clone();
        end(&mut world, id, rope);
        assert_eq!(holds_and_drops(&run(&mut world, 2.5)), [1, 1]);
        assert_at(&world, id, [0.0, 0.3], 0.05);
    }
}

#[test]
fn a_winch_carries_it_down_and_up_to_the_ceiling() {
    let mut world = room();
    let rope = world.add_rope(RopeDef::between([0.0, 10.0], [0.0, 6.0]).start(Tie::World)).unwrap();
    let id = world.add_crawler(rider([0.0, 8.0]).mass(10.0)).unwrap();
    world.rope_mut(rope).unwrap().wind(6.0, 1.0).unwrap();
    assert!(worst_gap(&mut world, id, 2.5) < 0.005);
    assert_at(&world, id, [0.0, 6.0], 0.02);
    world.rope_mut(rope).unwrap().wind(1.0, 2.0).unwrap();
    assert_eq!(holds_and_drops(&run(&mut world, 3.0)), [0, 0]);
    assert_at(&world, id, [0.0, 9.7], 0.05);
    assert_near(world.rope(rope).unwrap().length(), 1.0, 0.001);
}

#[test]
fn riders_share_a_rope_and_pass_each_other_only_in_a_group() {
    for group in [0, -1] {
        let mut world = World::new();
        let rope = nailed(&mut world, RopeDef::between([-5.0, 0.0], [5.0, 0.0]).sag(0.2));
        let ids = [(2.0, 2.0), (8.0, -2.0)].map(|(place, walk)| {
            let def = rider(world.rope(rope).unwrap().position_at(place)).walk(walk);
            world.add_crawler(def.filter(Filter::default().group(group))).unwrap()
        });
        assert!(worst_gap(&mut world, ids[0], 3.1) < 0.02);
        let [a, b] = ids.map(|id| world.crawler(id).unwrap().position());
        assert_near(a.distance(b), if group == 0 { 0.6 } else { 6.0 }, 0.1);
    }
}

#[test]
fn it_carries_what_its_traction_can_lift_and_holds_the_rest() {
    for (load, traction, height) in [(3.0, None, -3.1), (30.0, None, -5.0), (30.0, Some(600.0), -3.1)] {
        let mut world = World::new();
        let rope = world.add_rope(RopeDef::between([0.0, 0.0], [0.0, -6.0]).mass(1.0).start(Tie::World)).unwrap();
        let id = world.add_crawler(rider([0.0, -5.0])).unwrap();
        let prey = put(&mut world, [0.0, -5.4], block(0.4, 0.4).filter(Filter::new(1, 0)));
        world.body_mut(prey).unwrap().set_mass(Some(load)).unwrap();
        world.add_joint(JointDef::pivot(id, prey, [0.0, -5.0])).unwrap();
        world.crawler_mut(id).unwrap().set_traction(traction).unwrap();
        steer(&mut world, id, [0.0, 1.0]);
        run(&mut world, 2.0);
        assert_at(&world, id, [0.0, height], 0.03);
        assert_near(world.rope(rope).unwrap().tension()[0] / ((load + 2.0) * G), 1.0, 0.02);
    }
}

#[test]
fn it_climbs_over_what_is_caught_in_its_way() {
    let mut world = weightless();
    let rope = nailed(&mut world, RopeDef::between([-4.0, 0.0], [4.0, 0.0]));
    let prey = world.add_body(BodyDef::dynamic().with(Shape::circle(0.4)).mass(5.0)).unwrap();
    world.add_joint(JointDef::weld(rope, prey, [0.0, 0.0])).unwrap();
    let id = world.add_crawler(rider([-2.0, 0.0]).walk(2.0)).unwrap();
    assert_eq!(grounds(&mut world, id, 3.0), [rope.into(), prey.into(), rope.into()].map(Some));
    assert!(world.crawler(id).unwrap().position().x > 2.0);
}

#[test]
fn its_feet_stay_put_on_the_strands_round_it() {
    let mut world = weightless();
    let ropes = [0.0, 0.5].map(|y| nailed(&mut world, RopeDef::between([-5.0, y], [5.0, y])));
    let id = world.add_crawler(rider([-3.0, 0.0]).walk(1.0)).unwrap();
    let mut before = Vec::from_iter(world.crawler(id).unwrap().footholds());
    run(&mut world, 0.5);
    before.iter_mut().for_each(|foot| foot.planted = false);
    watch(&mut world, id, 2.0, |world, crawler| {
        let feet = Vec::from_iter(crawler.footholds());
        for (leg, (foot, before)) in feet.iter().zip(&before).enumerate().filter(|(_, (foot, _))| foot.planted) {
            let rope = world.rope(ropes[1 - leg % 2]).unwrap();
            assert_near(distance_to_line(rope.pieces().next().unwrap().points(), foot.point), rope.radius(), 1e-3);
            assert!(!before.planted || foot.point.distance(before.point) < 1e-3);
        }
        assert!(feet.iter().filter(|foot| foot.planted).count() >= 4);
        before = feet;
    });
}

#[test]
fn it_changes_between_riding_a_rope_and_walking_on_its_side() {
    let mut world = World::new();
    let rope = nailed(&mut world, RopeDef::between([-3.0, 0.0], [3.0, 0.0]).sag(0.1));
    let id = world.add_crawler(rider([0.0, 1.0]).rides_ropes(false)).unwrap();
    run(&mut world, 2.0);
    assert_near(gap(&world, world.crawler(id).unwrap()), 0.325, 0.01);
    world.crawler_mut(id).unwrap().set_rides_ropes(true);
    run(&mut world, 1.0);
    assert!(worst_gap(&mut world, id, 0.5) < 0.005);
    world.crawler_mut(id).unwrap().set_rides_ropes(false);
    run(&mut world, 1.0);
    assert!(!world.crawler(id).unwrap().is_riding() && world.validate().is_ok());
    assert_eq!(world.rope(rope).unwrap().joints().count(), 2);
}

#[test]
fn a_ride_goes_on_with_the_same_bits_from_bytes_and_allocates_nothing() {
    let mut world = World::new();
    star(&mut world, Hub::OnTheFirst, |def| def.elastic(200.0, 2.0).tension(60.0));
    let id = world.add_crawler(rider([-3.0, 0.0])).unwrap();
    steer(&mut world, id, [1.0, 1.0]);
    run(&mut world, 1.0);
    let mut copy = World::new();
    copy.restore_bytes(&world.to_bytes()).unwrap();
    run(&mut copy, 2.0);
    run(&mut world, 2.0);
    assert_eq!(copy.hash(), world.hash());
    steer(&mut world, id, [-0.5, -0.5]);
    run(&mut world, 1.0);
    assert_eq!(allocation_counter::measure(|| (0..30).for_each(|_| world.step())).count_total, 0);
}
