//! Sticky skins.

use sinew::{BodyDef, CrawlerDef, RopeDef, Shape, Spring, Tie, WorldDef};

use super::*;
use crate::kit::*;

/// A stiff tile of 1 m by 0.5 m, whose top is at y = 0.
fn tile(mass: f32) -> SoftDef {
    SoftDef::new(Outline::rectangle(1.0, 0.5)).at([0.0, -0.25]).mass(mass).adhesion(200.0)
}

fn ceiling() -> World {
    let mut world = World::new();
    fix(&mut world, [0.0, 1.0], block(20.0, 2.0));
    world
}

#[test]
fn a_stiff_tile_holds_to_a_ceiling_up_to_its_adhesion_times_its_width() {
    for (weight, stays) in [(170.0, true), (210.0, false)] {
        let mut world = ceiling();
        let id = world.add_soft(tile(weight / G).memory(Spring::new(40.0, 1.0))).unwrap();
        run(&mut world, 3.0);
        assert_eq!(view(&world, id).centre().y > -0.3, stays, "{weight}");
    }
}

#[test]
fn it_hangs_however_fine_its_skin_then_sleeps_and_lets_go_when_told() {
    for (segment, rate) in [(0.25, 60.0), (0.1, 30.0), (0.025, 60.0), (0.1, 240.0)] {
        let mut world = World::from_def(WorldDef::new().rate(rate)).unwrap();
        let tiles = (-20..=20i8).map(|k| [0.3 * f32::from(k) + 0.07, 0.0]);
        world.add_body(BodyDef::fixed().with(Shape::polyline(tiles))).unwrap();
        let id = world.add_soft(tile(1.0).at([0.0, -0.254]).segment(segment)).unwrap();
        run(&mut world, 6.0);
        assert_above(view(&world, id).bounds().max.y, -0.006);
        assert!(view(&world, id).is_asleep(), "{segment}");
        world.soft_mut(id).unwrap().set_adhesion(0.0).unwrap();
        run(&mut world, 0.5);
        assert_near(view(&world, id).velocity().y, -0.5 * G, 0.05);
    }
}

/// On a wall it slides when its weight exceeds `friction × adhesion × width`, which is 50 N.
#[test]
fn it_gives_friction_without_a_load() {
    for (weight, slowing) in [(40.0, 1.0), (100.0, 0.5)] {
        let mut world = World::from_def(WorldDef::new().gravity([G, 0.0])).unwrap();
        fix(&mut world, [0.0, 1.0], block(40.0, 2.0).friction(0.25));
        let id = world.add_soft(tile(weight / G).friction(0.25).memory(Spring::new(40.0, 1.0))).unwrap();
        run(&mut world, 1.0);
        assert_near(view(&world, id).velocity().x, (1.0 - slowing) * G, 0.3);
    }
}

/// Rolls it clockwise at up to 3 rad/s, and returns the path of its centre.
fn drive(world: &mut World, id: SoftId, seconds: u16) -> Vec<Vec2> {
    let step = |_| {
        let torque = (6.0 * (-3.0 - view(world, id).spin()) - 10.0).clamp(-40.0, 0.0);
        world.soft_mut(id).unwrap().apply_torque(torque).unwrap();
        world.step();
        view(world, id).centre()
    };
    (0..60 * seconds).map(step).collect()
}

#[test]
fn a_torque_rolls_it_up_a_wall_where_it_stays_and_along_a_ceiling() {
    let tar = || SoftDef::new(Outline::circle(0.5)).mass(1.0).friction(4.0).adhesion(60.0);
    let mut world = bin(8.0);
    let id = world.add_soft(tar().at([3.0, 0.5])).unwrap();
    let path = drive(&mut world, id, 5);
    assert!(path[299].y > 3.0 && path[299].x > 3.45, "{:?}", path[299]);
    world.soft_mut(id).unwrap().set_adhesion(300.0).unwrap();
    run(&mut world, 3.0);
    assert_near(view(&world, id).centre().y, path[299].y, 0.5);

    let mut world = ceiling();
    let id = world.add_soft(tar().at([8.0, -0.6]).velocity([0.0, 4.0]).adhesion(150.0)).unwrap();
    let path = drive(&mut world, id, 4);
    assert!(least(path.iter().map(|centre| centre.y)) > -0.7 && path[239].x < 5.0, "{:?}", path[239]);
}

#[test]
fn it_holds_every_kind_of_thing() {
    let things: [fn(&mut World) -> sinew::Thing; 6] = [
        |world| world.add_body(BodyDef::dynamic().at([0.0, -0.7]).with(block(0.6, 0.4)).mass(0.5)).unwrap().into(),
        |world| world.add_body(BodyDef::dynamic().at([0.03, -0.7]).with(disc(0.2)).mass(0.5)).unwrap().into(),
        |world| world.add_body(BodyDef::dynamic().at([0.06, -0.52]).with(block(0.04, 0.04))).unwrap().into(),
        |world| world.add_rope(RopeDef::between([-0.7, -0.53], [0.7, -0.53]).radius(0.03).mass(0.5)).unwrap().into(),
        |world| world.add_soft(tile(0.5).at([0.05, -0.75]).adhesion(0.0)).unwrap().into(),
        |world| world.add_crawler(CrawlerDef::new(0.2).at([0.0, -0.7]).grip(0.0)).unwrap().into(),
    ];
    for (kind, add) in things.into_iter().enumerate() {
        for adhesion in [200.0, 0.0] {
            let mut world = World::new();
            let id = world.add_soft(tile(1.0).adhesion(adhesion).memory(Spring::new(20.0, 1.0))).unwrap();
            for x in [-0.5, 0.5] {
                world.add_joint(sinew::JointDef::pivot(Tie::World, id, [x, 0.0])).unwrap();
            }
            let thing = add(&mut world);
            run(&mut world, 3.0);
            assert_eq!(world.bounds(thing).unwrap().max.y > -0.7, adhesion > 0.0, "{kind}");
        }
    }
}

#[test]
fn its_forces_are_equal_and_opposite() {
    let mut world = weightless();
    let id = world.add_soft(tile(1.0).adhesion(2000.0)).unwrap();
    let lid = world.add_body(BodyDef::dynamic().at([0.2, 0.1]).with(block(2.0, 0.2)).mass(3.0)).unwrap();
    world.body_mut(lid).unwrap().apply_impulse([0.0, 4.0]).unwrap();
    run(&mut world, 2.0);
    assert_below((view(&world, id).velocity() + velocity(&world, lid) * 3.0).distance(Vec2::new(0.0, 4.0)), 1e-3);
    assert_below(view(&world, id).centre().distance(position(&world, lid)), 0.45);
}

#[test]
fn a_clump_hangs_together_however_strong_its_glue() {
    for adhesion in [500.0, 1e9] {
        let mut world = ceiling();
        let add = |k: u8| {
            let at = [f32::from(k % 5) - 2.0, -0.25 - 0.5 * f32::from(k / 5)];
            world.add_soft(tile(0.3).at(at).adhesion(adhesion).linear_damping(3.0)).unwrap()
        };
        let ids: Vec<SoftId> = (0..15).map(add).collect();
        run(&mut world, 4.0);
        assert_above(least(ids.iter().map(|&id| view(&world, id).centre().y)), -1.7);
        assert_below(most(ids.iter().map(|&id| view(&world, id).velocity().length())), 0.02);
        assert_above(least(ids.iter().map(|&id| kept(&world, id))), 0.98);
    }
}
