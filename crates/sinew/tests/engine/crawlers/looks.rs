//! The displayed angle and the feet.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use sinew::Foothold;

use super::*;
use crate::kit::{assert_near, floored, run};

#[test]
fn the_angle_depends_on_the_place_alone_so_it_neither_leans_nor_lags() {
    // Each of these is just in the corner after half a second.
    for (start, walk) in [([8.0, 0.5], 3.0), ([-0.5, 0.5], 20.0), ([9.5, 5.5], -10.0)] {
        let mut world = room();
        let id = world.add_crawler(spider(start).walk(walk).acceleration(1e6)).unwrap();
        run(&mut world, 0.5);
        assert_near(world.crawler(id).unwrap().angle(), FRAC_PI_4, 1e-4);
        run(&mut world, 1.5 / f32::abs(walk) + 0.02);
        assert_near(world.crawler(id).unwrap().angle(), if walk > 0.0 { FRAC_PI_2 } else { 0.0 }, 1e-4);
    }
}

#[test]
fn bumps_hardly_shake_it() {
    let mut world = world_of(Shape::polygon(bumps(3)));
    let id = world.add_crawler(spider([-45.0, 0.56]).walk(10.0)).unwrap();
    run(&mut world, 1.0);
    let (mut shown, mut real) = (0.0, 0.0);
    watch(&mut world, id, 6.0, |_, crawler| {
        shown += crawler.angle() * crawler.angle() / 360.0;
        real += crawler.normal().unwrap().x * crawler.normal().unwrap().x / 360.0;
    });
    assert!(shown.sqrt().to_degrees() < 1.0 && real.sqrt().to_degrees() > 5.0, "{shown} {real}");
}

#[test]
fn between_steps_the_pose_moves_evenly_also_past_half_a_turn() {
    let mut world = world_of(Shape::circle(1.5));
    let id = world.add_crawler(spider([0.0, 2.0]).walk(6.0).acceleration(1e6)).unwrap();
    world.advance(0.05);
    let mut last = world.crawler(id).unwrap().interpolated_pose();
    for _ in 0..400 {
        world.advance(0.007);
        let pose = world.crawler(id).unwrap().interpolated_pose();
        assert_near((last.rotation.inverse() * pose.rotation).angle(), -3.0 * 0.007, 1e-4);
        assert_near(pose.position.distance(last.position), 6.0 * 0.007, 1e-4);
        last = pose;
    }
}

/// Walks on a body of this outline, and checks the feet in that body's frame.
#[track_caller]
fn assert_feet_stay_planted(def: BodyDef, outline: &[Vec2], start: [f32; 2], tolerance: f32) {
    let mut world = World::new();
    let ground = world.add_body(def.with(Shape::polygon(outline.iter().copied()))).unwrap();
    let id = world.add_crawler(spider(start).walk(-1.5)).unwrap();
    run(&mut world, 0.3);
    let (mut before, mut paces) = (Vec::<(Foothold, Vec2)>::new(), [0; 8]);
    for _ in 0..1200 {
        world.advance(0.01);
        let (crawler, pose) = (world.crawler(id).unwrap(), world.body(ground).unwrap().interpolated_pose());
        let feet = Vec::from_iter(crawler.footholds().map(|foot| (foot, pose.to_local(foot.point))));
        assert!(feet.iter().filter(|(foot, _)| foot.planted).count() >= 4);
        for (leg, (&(foot, at), &(old, was))) in feet.iter().zip(&before).enumerate() {
            assert!(foot.point.distance(crawler.position()) < 1.5 && at.distance(was) < 0.2);
            assert!(!foot.planted || distance_to_outline(outline, at) < tolerance);
            assert!(!(foot.planted && old.planted) || at.distance(was) < tolerance);
            paces[leg] += u32::from(foot.planted && !old.planted);
        }
        before = feet;
    }
    assert!(paces.iter().all(|count| (23..=25).contains(count)), "{paces:?}");
}

#[test]
fn planted_feet_lie_on_the_surface_and_stay_there() {
    let outline = points(&[[-2.0, -2.0], [2.0, -2.0], [2.0, 0.0], [0.0, 0.0], [0.0, 2.0], [-2.0, 2.0]]);
    assert_feet_stay_planted(BodyDef::fixed(), &outline, [1.5, 0.5], 1e-5);
    assert_feet_stay_planted(BodyDef::kinematic().velocity([1.0, 0.5]).spin(0.7), &outline, [1.5, 0.5], 1e-3);
}

#[test]
fn all_feet_come_down_at_rest_and_none_is_down_in_the_air() {
    let mut world = floored();
    let id = world.add_crawler(spider([0.0, 0.5]).walk(2.0).legs(6)).unwrap();
    run(&mut world, 1.0);
    assert!(world.crawler(id).unwrap().footholds().any(|foot| foot.point.y > 0.05));
    world.crawler_mut(id).unwrap().set_walk(0.0).unwrap();
    run(&mut world, 1.0);
    assert_eq!(world.crawler(id).unwrap().footholds().filter(|foot| foot.planted && foot.point.y == 0.0).count(), 6);
    world.crawler_mut(id).unwrap().jump([0.0, 5.0]).unwrap();
    run(&mut world, 0.3);
    assert!(world.crawler(id).unwrap().footholds().all(|foot| !foot.planted && foot.point.y > 0.5));
}
