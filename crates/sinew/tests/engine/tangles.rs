//! Ropes, soft bodies and crawlers neither get into nor through each other, and what is tangled gets free.

use sinew::{BodyDef, CrawlerDef, Explosion, JointDef, Outline, RopeDef, SoftDef, Thing, Tie, Vec2, World, polygon};

use crate::kit::*;
use crate::rooms::figure::{Figure, figures};
use crate::rooms::furnish::HOOK;
use crate::ropes::{assert_above, assert_below, least, most};

fn figure(world: &World, thing: impl Into<Thing>) -> Figure {
    let thing = thing.into();
    figures(world).into_iter().find(|figure| figure.thing == thing).unwrap()
}

fn skins(world: &World) -> Vec<Figure> {
    figures(world).into_iter().filter(|figure| matches!(figure.thing, Thing::Soft(_))).collect()
}

fn blob(radius: f32, at: [f32; 2]) -> SoftDef {
    SoftDef::new(Outline::circle(radius)).at(at)
}

#[test]
fn a_crawler_of_any_mass_stays_out_of_soft_bodies_and_leaves_them_whole() {
    for (mass, radius, x) in [(1.0, 0.25, 0.0), (1.0, 0.25, 0.1), (1.0, 0.25, 0.2), (70.0, 0.4, 0.1), (70.0, 0.4, 0.2)]
    {
        let mut world = bin(3.3);
        for k in 0..if mass > 1.0 { 6 } else { 12u8 } {
            let at = [
                1.05 * (f32::from(k % 3) - 1.0) + 0.02 * libm::sinf(2.4 * f32::from(k)),
                0.53 + 1.05 * f32::from(k / 3),
            ];
            world.add_soft(blob(0.5, at)).unwrap();
        }
        let (perimeter, top) = (skins(&world)[0].length(), if mass > 1.0 { 2.8 } else { 4.8 });
        let spider = world.add_crawler(CrawlerDef::new(radius).at([x, top]).mass(mass).walk(3.0)).unwrap();
        for _ in 0..60 {
            run(&mut world, 0.1);
            for skin in skins(&world) {
                assert_above(skin.distance(world.crawler(spider).unwrap().position()), 0.0);
                assert_below(skin.length(), 1.1 * perimeter);
            }
        }
    }
}

#[test]
fn a_swinging_rope_does_not_pass_through_the_crawler_on_it() {
    for x in [2.0, 3.0, 4.5] {
        let mut world = World::new();
        let rope = world.add_rope(RopeDef::between([0.0, 0.0], [6.0, 0.0]).start(Tie::World)).unwrap();
        let spider = world.add_crawler(CrawlerDef::new(0.3).at([x, 0.325])).unwrap();
        let gap = |world: &World| figure(world, rope).distance(world.crawler(spider).unwrap().position());
        assert_above(least(record(&mut world, 6.0, gap)), 0.7 * 0.3);
    }
}

#[test]
fn concave_soft_bodies_in_a_heap_do_not_cross_themselves() {
    let mut world = bin(12.0);
    for k in 0..20u8 {
        let outline = Outline::polygon(HOOK.map(|corner| Vec2::from(corner) * 0.8));
        let at = [2.35 * (f32::from(k % 5) - 2.0), 1.3 + 2.4 * f32::from(k / 5)];
        world.add_soft(SoftDef::new(outline).at(at).angle(1.1 * f32::from(k) % 6.0)).unwrap();
    }
    run(&mut world, 6.0);
    assert_eq!(skins(&world).iter().filter(|skin| skin.crosses_itself()).count(), 0);
}

#[test]
fn a_skin_that_has_been_pulled_through_itself_gets_free() {
    // One arm of a C into the other, and the top of a slab out through its bottom.
    let slab = Outline::rectangle(3.0, 0.4);
    for (outline, held, led, to) in
        [(Outline::polygon(HOOK), -0.45, [0.5, 0.45], -0.75), (slab, -0.2, [0.0, 0.2], -0.45)]
    {
        let mut world = weightless();
        let soft = world.add_soft(SoftDef::new(outline).gas(false)).unwrap();
        let hand = world.add_body(BodyDef::kinematic().at(led).velocity([0.0, to - led[1]])).unwrap();
        world.add_joint(JointDef::pivot(hand, soft, led)).unwrap();
        let pin = |x: f32| world.add_joint(JointDef::pivot(Tie::World, soft, [led[0] + x, held])).unwrap();
        let pins = [-0.45, 0.0, 0.45].map(pin);
        run(&mut world, 1.0);
        assert!(figure(&world, soft).crosses_itself(), "{led:?}");
        world.remove(hand).unwrap();
        pins.into_iter().for_each(|pin| world.remove(pin).unwrap());
        // Limp and damped, it has only its contacts to move it.
        world.soft_mut(soft).unwrap().set_wall(sinew::Spring::new(0.1, 1.0)).unwrap();
        world.soft_mut(soft).unwrap().set_linear_damping(20.0).unwrap();
        run(&mut world, 1.5);
        assert!(!figure(&world, soft).crosses_itself() && polygon::area(&figure(&world, soft).line) > 0.0);
    }
}

#[test]
fn a_blast_leaves_no_soft_body_in_a_thin_wall() {
    for height in [0.5, 1.2, 1.9] {
        let mut world = floored();
        for (at, size) in [([-4.1, 5.0], [0.2, 10.0]), ([4.1, 5.0], [0.2, 10.0]), ([0.0, 10.1], [8.4, 0.2])] {
            fix(&mut world, at, block(size[0], size[1]));
        }
        (0..6u8).for_each(|k| _ = world.add_soft(blob(0.5, [1.2 * f32::from(k) - 3.0, height])).unwrap());
        run(&mut world, 0.1);
        world.explode(Explosion::new([0.0, 0.1], 6.0, 50.0)).unwrap();
        run(&mut world, 3.0);
        for point in skins(&world).iter().flat_map(|skin| &skin.line) {
            assert!(point.x.abs() < 4.05 && (-0.05..10.05).contains(&point.y), "{height}: {point:?}");
        }
    }
}

#[test]
fn a_soft_body_with_a_wall_through_it_leaves_on_the_side_of_its_greater_part() {
    for (wall, x) in [
        (block(0.2, 6.0), 0.2),
        (block(0.05, 6.0), -0.15),
        (sinew::Shape::segment([0.0, -3.0], [0.0, 3.0]).into(), 0.2),
    ] {
        let mut world = weightless();
        fix(&mut world, [0.0, 0.0], wall);
        let soft = world.add_soft(blob(0.5, [x, 0.0])).unwrap();
        run(&mut world, 2.0);
        assert_above(least(figure(&world, soft).line.iter().map(|point| point.x * x.signum())), 0.0);
    }
}

#[test]
fn a_soft_body_lands_on_a_one_way_ledge_only_if_all_of_it_got_over() {
    // Its bottom starts at 0.3 and rises by v²/2g, against a top of 3.1.
    for (speed, bottom) in [(5.5, 0.0), (6.0, 0.0), (6.5, 0.0), (7.0, 0.0), (8.0, 3.1), (9.0, 3.1)] {
        for tiles in [1u8, 20] {
            let (mut world, width) = (floored(), 10.0 / f32::from(tiles));
            for tile in 0..tiles {
                fix(&mut world, [(f32::from(tile) + 0.5) * width - 4.8, 3.0], block(width, 0.2).one_way([0.0, 1.0]));
            }
            let soft = world.add_soft(blob(0.7, [0.0, 1.0]).velocity([0.0, speed])).unwrap();
            run(&mut world, 4.0);
            assert_near(least(figure(&world, soft).line.iter().map(|point| point.y)), bottom, 0.02);
        }
    }
}

#[test]
fn a_rope_that_drops_into_a_coil_does_not_pass_through_itself() {
    for sway in [0.02, 0.05, 0.1] {
        let mut world = floored();
        let path = (0..21u8).map(|k| [sway * libm::sinf(k.into()), 0.2 + f32::from(k) / 4.0]);
        let rope = world.add_rope(RopeDef::along(path).collide_self(true)).unwrap();
        run(&mut world, 4.0);
        assert!(!figure(&world, rope).crosses_itself(), "{sway}");
    }
}

#[test]
fn a_drum_winds_a_rope_up_without_snapping_or_swallowing_it() {
    for (radius, spin, seconds) in [(1.0, 1.0, 15.0), (0.5, 3.0, 11.0)] {
        let (mut world, x) = (World::new(), radius + 0.03);
        let drum = world.add_body(BodyDef::kinematic().spin(spin).with(disc(radius))).unwrap();
        let load = BodyDef::dynamic().at([x, -25.3]).velocity([0.0, spin * x]).with(disc(0.3)).mass(20.0);
        let load = world.add_body(load).unwrap();
        let rope = RopeDef::between([x, 0.0], [x, -25.0]).velocity([0.0, spin * x]);
        let rope = world.add_rope(rope.start(drum).end(load).collide_tied(true)).unwrap();
        let samples = record(&mut world, seconds, |world| {
            let tensions = world.rope(rope).unwrap().pieces().flat_map(|piece| piece.tensions());
            (most(tensions), figure(world, rope).distance(Vec2::ZERO))
        });
        // Two turns and five. Slipping on the drum would multiply the tension by e^(μθ), which is over 1,000.
        assert_below(most(samples.iter().map(|sample| sample.0)), 10.0 * 20.0 * G);
        assert_above(least(samples.iter().map(|sample| sample.1)), radius - 0.01);
    }
}

#[test]
fn a_winch_slips_while_its_load_is_stuck_and_then_goes_on() {
    for (mass, speed) in [(70.0, 3.0), (1.0, 1.0), (500.0, 0.5), (70.0, 6.0)] {
        let mut world = World::new();
        let rocks = [-2.1, 2.1].map(|x| fix(&mut world, [x, 6.0], block(4.0, 0.4)));
        let ball = world.add_body(BodyDef::dynamic().at([0.0, 5.0]).with(disc(0.3)).mass(mass)).unwrap();
        let rope = world.add_rope(RopeDef::between([0.0, 10.0], [0.0, 5.0]).start(Tie::World).end(ball)).unwrap();
        world.rope_mut(rope).unwrap().wind(3.0, speed).unwrap();
        // It seats in the slit at 5.8 − √(0.3² − 0.1²) = 5.517.
        assert_below(most(record(&mut world, 3.0, |world| position(world, ball).y)), 5.6);
        assert_near(position(&world, ball).y, 5.517, 0.02);
        rocks.into_iter().for_each(|rock| world.remove(rock).unwrap());
        run(&mut world, 5.0);
        assert_near(world.rope(rope).unwrap().length(), 3.0, 1e-3);
    }
}

#[test]
fn a_rope_slides_over_a_square_edge_as_over_a_capstan() {
    let heavy = || BodyDef::dynamic().mass(1000.0);
    for (ledge, friction) in
        [(BodyDef::fixed(), 0.0), (BodyDef::fixed(), 0.3), (BodyDef::kinematic(), 0.3), (heavy(), 0.3), (heavy(), 1.0)]
    {
        let mut world = World::new();
        let ledge = world.add_body(ledge.at([-5.0, -1.0]).with(block(10.0, 2.0).friction(friction))).unwrap();
        if world.body(ledge).unwrap().mass() > 0.0 {
            world.add_joint(JointDef::weld(Tie::World, ledge, [-5.0, -1.0])).unwrap();
        }
        let load = world.add_body(BodyDef::dynamic().at([0.025, -6.0]).with(disc(0.02)).mass(50.0)).unwrap();
        let rope = RopeDef::along([[-8.0, 0.025], [0.025, 0.025], [0.025, -6.0]]).friction(friction);
        let rope = world.add_rope(rope.start(Tie::World).end(load)).unwrap();
        let weights = |world: &World| world.rope(rope).unwrap().tension_at(0.5) / (50.0 * G);
        let capstan = libm::expf(friction * std::f32::consts::FRAC_PI_2);
        // The links are laid across the corner. Pushing them off it is no tension.
        assert_below(most(record(&mut world, 0.5, weights)), 2.5 * capstan);
        for tenth in 1..=10u8 {
            world.rope_mut(rope).unwrap().wind(10.0, 0.05 * f32::from(tenth)).unwrap();
            run(&mut world, 0.05);
        }
        let weights = record(&mut world, 4.0, weights);
        assert_near(weights.iter().sum::<f32>() / weights.len() as f32, capstan, 0.15 * capstan);
        assert_below(most(weights), 2.5 * capstan);
    }
}

#[test]
fn a_link_that_cuts_a_corner_off_lets_it_go() {
    // The tip lies on the box's bottom and the next particle on its side, so neither is inside.
    let mut world = weightless();
    let stone = fix(&mut world, [-1.0, 1.0], block(2.0, 2.0));
    let wedge = Outline::polygon([[-0.15, 0.0], [0.3, -0.001], [0.3, 0.45]]);
    let soft = world.add_soft(SoftDef::new(wedge).segment(0.22).linear_damping(10.0)).unwrap();
    assert!(figure(&world, soft).overlaps(&figure(&world, stone), 0.05));
    run(&mut world, 0.5);
    assert!(!figure(&world, soft).overlaps(&figure(&world, stone), 0.005));
}

#[test]
fn a_skin_that_grips_the_end_of_a_plank_is_not_drawn_through_it() {
    let mut world = weightless();
    let plank = fix(&mut world, [1.6, 0.0], block(4.0, 0.92));
    let soft = world.add_soft(SoftDef::new(Outline::polygon(HOOK))).unwrap();
    let overlaps = record(&mut world, 1.0, |world| figure(world, soft).overlaps(&figure(world, plank), 0.02));
    assert!(!overlaps.contains(&true));
}

#[test]
fn a_finger_through_another_soft_body_is_drawn_out() {
    for thickness in [0.08, 0.25] {
        let mut world = weightless();
        let body = |outline, at: [f32; 2]| SoftDef::new(outline).at(at).segment(0.15).linear_damping(5.0);
        let wall = world.add_soft(body(Outline::rectangle(thickness, 2.0), [0.0, 0.05])).unwrap();
        let finger = world.add_soft(body(Outline::rectangle(2.0, 0.2), [-0.6, 0.0])).unwrap();
        run(&mut world, 2.0);
        assert!(!figure(&world, wall).overlaps(&figure(&world, finger), 0.01), "{thickness}");
    }
}

#[test]
fn a_tip_does_not_get_into_a_ball() {
    for degrees in (-60..=60).step_by(20) {
        let (mut world, turn) = (weightless(), sinew::Rotation::new((degrees as f32).to_radians()));
        let ball = fix(&mut world, (turn * Vec2::new(0.6, 0.0)).into(), disc(0.5));
        let spike = SoftDef::new(Outline::polygon([[0.0, 0.0], [-1.0, 0.15], [-1.0, -0.15]]));
        let spike = world.add_soft(spike.velocity(turn * Vec2::X)).unwrap();
        let overlaps = record(&mut world, 0.5, |world| figure(world, spike).overlaps(&figure(world, ball), 0.01));
        assert!(!overlaps.contains(&true), "{degrees}");
    }
}

#[test]
fn a_crate_does_not_sink_into_a_crawler_that_it_pins_in_a_corner() {
    for (angle, speed) in [(0.25, 3.0), (0.5, 1.0), (0.7, 2.0)] {
        let mut world = floored();
        fix(&mut world, [1.0, 2.0], block(2.0, 4.0));
        let spider = world.add_crawler(CrawlerDef::new(0.35).at([-0.35, 0.35]).mass(5.0).walk(speed)).unwrap();
        let lid =
            BodyDef::dynamic().at([-0.9, 1.4]).angle(angle).velocity([0.0, -6.0]).with(block(1.4, 0.5)).mass(30.0);
        let lid = world.add_body(lid).unwrap();
        let overlaps = record(&mut world, 3.0, |world| figure(world, spider).overlaps(&figure(world, lid), 0.03));
        assert!(!overlaps.windows(20).any(|steps| !steps.contains(&false)), "{angle}");
    }
}

#[test]
fn a_crawler_that_is_pushed_into_a_narrowing_gap_stops_the_one_behind() {
    for (gap, walk) in [(0.49, 0.0), (0.49, 1.0), (0.47, 1.0)] {
        let mut world = floored();
        fix(&mut world, [2.0, gap], sinew::Shape::polygon([[0.0, 0.0], [1.0, 1.0], [-0.3, 1.0]]));
        let ahead = world.add_crawler(CrawlerDef::new(0.25).at([1.5, 0.25]).mass(1.0).walk(walk)).unwrap();
        let behind = world.add_crawler(CrawlerDef::new(0.25).at([0.95, 0.25]).mass(30.0).walk(3.0)).unwrap();
        let apart = |world: &World| {
            world.crawler(ahead).unwrap().position().distance(world.crawler(behind).unwrap().position())
        };
        assert_above(least(record(&mut world, 2.0, apart)), 0.47);
    }
}

#[test]
fn a_crumb_that_is_threaded_on_a_rope_falls_off() {
    for (x, y, angle) in [(0.1, -0.01, 0.0), (0.13, 0.005, 0.2), (0.0, -0.004, 0.1), (0.24, 0.01, 1.0)] {
        let mut world = weightless();
        let rope = RopeDef::between([-2.0, 0.0], [2.0, 0.0]).radius(0.05).links(16);
        world.add_rope(rope.start(Tie::World).end(Tie::World)).unwrap();
        let crumb = world.add_body(BodyDef::dynamic().at([x, y]).angle(angle).with(block(0.07, 0.07))).unwrap();
        run(&mut world, 1.0);
        assert_above(position(&world, crumb).y.abs(), 0.05 + 0.035 - 0.01);
    }
}
