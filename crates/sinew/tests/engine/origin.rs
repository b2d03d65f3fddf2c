//! Moving the world's origin.

use sinew::{BodyDef, CrawlerDef, Event, JointDef, Outline, Result, RopeDef, SoftDef, Tie, Vec2};

use crate::kit::*;
use crate::random::things;

#[test]
fn a_shifted_world_goes_on_as_one_that_was_not() -> Result<()> {
    let mut world = floored();
    let top = pyramid(&mut world, 0.0, 4);
    let [left, right, bob] = [10.0, 12.0, 23.0].map(|x| put(&mut world, [x, 5.0], disc(0.3)));
    world.add_joint(JointDef::pulley(left, right, [[10.0, 5.0], [10.0, 9.0], [12.0, 9.0], [12.0, 5.0]], 1.01))?;
    world.add_rope(RopeDef::between([22.5, 8.0], [23.0, 5.0]).start(Tie::World).end(bob))?;
    world.add_soft(SoftDef::new(Outline::rectangle(2.0, 1.0)).at([30.0, 0.5]))?;
    fix(&mut world, [45.0, 1.0], block(2.0, 2.0));
    let spider = world.add_crawler(CrawlerDef::new(0.5).at([40.0, 0.5]).walk(2.0))?;
    run(&mut world, 1.5);
    assert!(is_asleep(&world, top));

    let (mut shifted, origin) = (world.clone(), Vec2::new(37.3, -21.9));
    shifted.advance(0.0);
    let feet: Vec<_> = shifted.crawler(spider)?.footholds().collect();
    shifted.shift_origin(origin)?;
    shifted.validate()?;
    assert!(
        shifted
            .crawler(spider)?
            .footholds()
            .zip(feet)
            .all(|(new, old)| (new.point + origin).distance(old.point) < 1e-4)
    );
    assert_eq!(run(&mut shifted, 2.0), run(&mut world, 2.0));
    for thing in things(&world) {
        let error = (shifted.bounds(thing)?.centre() + origin).distance(world.bounds(thing)?.centre());
        assert!(error < 2e-3, "{thing:?}: {error}");
    }
    assert_near(shifted.crawler(spider)?.angle(), world.crawler(spider)?.angle(), 1e-3);
    Ok(())
}

#[test]
fn a_shift_brings_back_the_precision_that_distance_took() -> Result<()> {
    let mut world = weightless();
    let ship = world.add_body(BodyDef::dynamic().at([1e6, 0.0]).velocity([0.5, 0.0]).with(disc(1.0)))?;
    run(&mut world, 1.0);
    // A step of 8 mm is lost among numbers that lie 62 mm apart.
    assert_eq!(position(&world, ship).x, 1e6);
    world.shift_origin([1e6, 0.0])?;
    run(&mut world, 1.0);
    assert_near(position(&world, ship).x, 0.5, 1e-5);
    assert_refused(world.shift_origin([0.0, 2e7]), "`origin` is [0.0, 20000000.0], but must be within 10,000 km");
    Ok(())
}

#[test]
fn boxes_that_rounding_brings_together_still_make_a_contact() -> Result<()> {
    for gap in (0..40).map(|step| 0.05 + 0.005 * step as f32) {
        let mut world = weightless();
        fix(&mut world, [0.0, -0.5], block(9.0, 1.0));
        let ball = put(&mut world, [0.0, 0.5 + gap], disc(0.5));
        world.step();
        world.shift_origin([0.0, 1e6])?;
        world.shift_origin([0.0, -1e6])?;
        world.set_gravity([0.0, -1.0])?;
        assert!(run(&mut world, 2.0).iter().any(|event| matches!(event, Event::Begin { .. })), "{gap}");
        assert_near(position(&world, ball).y, 0.5, 0.005);
    }
    Ok(())
}
