//! Ropes that are hooked on where a ray has hit.

use sinew::{CrawlerDef, Outline, SoftDef, Thing};

use super::*;
use crate::kit::*;

fn throw(world: &mut World, player: BodyId, at: [f32; 2]) -> (RopeId, Thing) {
    let from = position(world, player);
    let hit = world.query().ignore(player).ray(from, at).unwrap().unwrap();
    (world.add_rope(RopeDef::grapple(from, hit).start(player)).unwrap(), hit.thing)
}

#[test]
fn it_wraps_round_the_level_that_it_is_hooked_on() {
    let mut world = World::new();
    let level =
        BodyDef::fixed().with(Shape::rectangle(20.0, 1.0).at([0.0, 0.5])).with(Shape::circle(0.3).at([0.0, -3.0]));
    world.add_body(level).unwrap();
    let player = weight(&mut world, [-4.0, -3.0], 70.0);
    throw(&mut world, player, [0.0, 0.0]);
    let path = record(&mut world, 2.5, |world| position(world, player));
    // Of its 4.98 m, 2.96 reach the peg and 0.55 wrap that as far as its lowest point. Without the peg it would get to 4 m.
    assert_near(most(path.iter().map(|point| point.x)), 1.47, 0.03);
}

#[test]
fn it_holds_on_every_kind_of_thing_with_the_weight_of_its_load() {
    let holders: [fn(&mut World) -> Thing; 6] = [
        |world| fix(world, [0.0, 0.5], block(4.0, 1.0)).into(),
        |world| fix(world, [0.0, 0.0], Shape::segment([-2.0, 0.0], [2.0, 0.0])).into(),
        |world| {
            let lamp = put(world, [0.0, 0.5], disc(0.5));
            world.add_joint(sinew::JointDef::pivot(Tie::World, lamp, [0.0, 1.0])).unwrap();
            lamp.into()
        },
        |world| {
            let line = RopeDef::between([-2.0, 0.5], [2.0, 0.5]).sag(0.5).linear_damping(5.0);
            world.add_rope(line.start(Tie::World).end(Tie::World)).unwrap().into()
        },
        |world| {
            let jelly = world.add_soft(SoftDef::new(Outline::circle(0.5)).at([0.0, 0.5]).mass(2.0)).unwrap();
            world.add_joint(sinew::JointDef::pivot(Tie::World, jelly, [0.0, 1.0])).unwrap();
            jelly.into()
        },
        |world| {
            fix(world, [0.0, 1.5], block(4.0, 1.0));
            world.add_crawler(CrawlerDef::new(0.5).at([0.0, 0.5])).unwrap().into()
        },
    ];
    for add_holder in holders {
        let mut world = World::new();
        let (holder, player) = (add_holder(&mut world), weight(&mut world, [0.0, -3.0], 5.0));
        let (rope, thing) = throw(&mut world, player, [0.0, 1.0]);
        assert_eq!(thing, holder);
        assert_below(stretch(&world, rope), 0.002);
        run(&mut world, 4.0);
        let hook = world.joint(world.rope(rope).unwrap().ties()[1].unwrap()).unwrap();
        assert_near(hook.force().length() / (5.3 * G), 1.0, 0.05);
        assert_near(position(&world, player).y, -3.0, 0.3);
        assert!(world.validate().is_ok());
    }
}

#[test]
fn a_rope_between_two_hits_on_one_level_lies_on_that_level() {
    let mut world = World::new();
    fix(&mut world, [0.0, 0.0], Shape::polyline([[-3.0, 2.0], [-3.0, 0.0], [3.0, 0.0], [3.0, 2.0]]));
    let [left, right] = [-9.0, 9.0].map(|x| world.query().ray([0.0, 1.0], [x, 1.0]).unwrap().unwrap());
    let rope = world.add_rope(RopeDef::between_hits(left, right).sag(0.2)).unwrap();
    run(&mut world, 1.0);
    assert_near(least(points(&world, rope).iter().map(|point| point.y)), 0.8, 0.005);
    world.cut([0.0, 0.5], [0.0, 1.5]).unwrap();
    run(&mut world, 2.0);
    assert_near(least(points(&world, rope).iter().map(|point| point.y)), 0.025, 0.005);
}
