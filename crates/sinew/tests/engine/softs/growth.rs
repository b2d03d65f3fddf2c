//! Shapes at rest that change.

use sinew::{BodyDef, JointDef, Spring, Tie, WorldDef};

use super::*;
use crate::kit::*;

fn set_scale(world: &mut World, id: SoftId, scale: f32) {
    world.soft_mut(id).unwrap().set_scale(scale).unwrap();
}

#[test]
fn it_grows_and_shrinks_into_a_similar_shape_and_keeps_its_mass_and_momentum() {
    let big = SoftDef::new(Outline::circle(5.0));
    for def in
        [ball(), star(), cup(), big, ball().skin_stiffness(5.0), square().gas(false).memory(Spring::new(5.0, 1.0))]
    {
        let mut world = weightless();
        let id = world.add_soft(def.velocity([1.0, 0.0]).mass(2.0).burst_pressure(400.0)).unwrap();
        let (first, start) = (view(&world, id), view(&world, id).centre());
        let (area, length, thickness) = (first.area(), perimeter(&skin(&world, id)), first.thickness());
        for scale in [2.0, 0.4] {
            set_scale(&mut world, id, scale);
            // Gas keeps pace with the skin, so it never bursts. A memory lags behind.
            let lag = least(record(&mut world, 4.0, |world| kept(world, id)));
            assert!(view(&world, id).memory().is_some() || lag > 0.98 && view(&world, id).has_gas(), "{lag}");
            assert_near(view(&world, id).area() / area / (scale * scale), 1.0, 0.005);
            assert_near(perimeter(&skin(&world, id)) / length / scale, 1.0, 0.005);
            assert_near(view(&world, id).thickness() / thickness, scale, 1e-4);
        }
        assert_near(view(&world, id).mass(), 2.0, 1e-6);
        assert_below(view(&world, id).centre().distance(start + Vec2::X * 8.0), 1e-3);
    }
}

#[test]
fn a_spinning_ball_slows_as_it_grows() {
    let mut world = weightless();
    let id = world.add_soft(ball().spin(4.0)).unwrap();
    set_scale(&mut world, id, 2.0);
    run(&mut world, 2.0);
    assert_near(view(&world, id).spin(), 1.0, 0.02);
}

#[test]
fn on_the_ground_it_lifts_a_load_without_a_hop_and_then_sleeps() {
    for metre in [1.0, 50.0] {
        let mut world = World::from_def(WorldDef::new().units_per_metre(metre)).unwrap();
        fix(&mut world, [0.0, -metre], block(20.0 * metre, 2.0 * metre));
        let id = world.add_soft(SoftDef::new(Outline::circle(0.5 * metre)).at([0.0, 0.5 * metre]).mass(1.0)).unwrap();
        let lid = BodyDef::dynamic().at([0.0, 1.1 * metre]).with(block(3.0 * metre, 0.2 * metre)).mass(20.0);
        let lid = world.add_body(lid).unwrap();
        world.add_joint(JointDef::slider(Tie::World, lid, [0.0, 1.1 * metre], [0.0, 1.0])).unwrap();
        run(&mut world, 2.0);
        set_scale(&mut world, id, 2.0);
        let lows = record(&mut world, 8.0, |world| view(world, id).bounds().min.y.abs());
        assert_below(most(lows), 0.005 * metre);
        // Squashed by a fraction `x` into a stadium, it has lost `x²` of its area and bears the lid on a width of `π·R·x`.
        let squash = libm::cbrtf(20.5 * G / (GAS * PI));
        assert_near(position(&world, lid).y / metre, 2.0 * (1.0 - squash) + 0.1, 0.03);
        assert!(view(&world, id).is_asleep());
    }
}

#[test]
fn in_a_tight_place_it_fills_the_room_and_waits_for_more() {
    for def in [ball(), SoftDef::new(Outline::rectangle(1.0, 1.0)), ball().skin_stiffness(30.0)] {
        let mut world = bin(1.3);
        let lid = fix(&mut world, [0.0, 1.7], block(1.3, 1.0));
        let id = world.add_soft(def.at([0.0, 0.5])).unwrap();
        set_scale(&mut world, id, 3.0);
        run(&mut world, 3.0);
        let (bounds, ring) = (view(&world, id).bounds(), skin(&world, id));
        assert!(bounds.size().x < 1.31 && bounds.size().y < 1.21 && polygon::is_simple(&ring), "{bounds:?}");
        assert_above(view(&world, id).area(), 0.95 * 1.3 * 1.2);
        assert!(view(&world, id).is_asleep());

        let walls: Vec<_> = world.bodies().map(|body| body.id()).skip(1).collect();
        assert!(walls.contains(&lid));
        walls.into_iter().for_each(|wall| world.remove(wall).unwrap());
        run(&mut world, 3.0);
        assert_above(view(&world, id).area(), 8.8 * 0.78);
        assert_above(kept(&world, id), 0.98);
    }
}

#[test]
fn without_gas_it_crumples_in_a_tight_place_but_stays_out_of_the_walls() {
    let mut world = bin(1.3);
    fix(&mut world, [0.0, 1.7], block(3.0, 1.0));
    let id = world.add_soft(ball().at([0.0, 0.5]).gas(false)).unwrap();
    set_scale(&mut world, id, 10.0);
    run(&mut world, 4.0);
    let size = view(&world, id).bounds().size();
    assert!(size.x < 1.33 && size.y < 1.23, "{size:?}");
}

#[test]
fn in_a_pile_it_pushes_its_neighbours_aside() {
    let mut world = bin(3.4);
    let at = |k: u8| [f32::from(k % 3) * 1.05 - 1.05, 0.5 + 1.02 * f32::from(k / 3)];
    let ids: Vec<SoftId> = (0..12).map(|k| world.add_soft(ball().at(at(k))).unwrap()).collect();
    run(&mut world, 1.0);
    set_scale(&mut world, ids[1], 2.5);
    assert_below(most(record(&mut world, 3.0, overlap)), 0.03);
    assert_near(view(&world, ids[1]).rest_area() / view(&world, ids[0]).rest_area(), 6.25, 1e-3);
    // Its 2.5 m leave 0.45 m of the bin to each neighbour. Even a stadium that narrow keeps 70% of its area.
    assert_above(least(ids.iter().map(|&id| kept(&world, id))), 0.7);
    assert_above(kept(&world, ids[1]), 0.9);
}

#[test]
fn joints_keep_their_places_on_the_skin() {
    let mut world = weightless();
    let id = world.add_soft(square().memory(Spring::new(10.0, 1.0))).unwrap();
    let points = [[0.9, 0.9], [-0.9, 0.27]];
    let beads = points.map(|at| put(&mut world, at, disc(0.01)));
    for (bead, at) in beads.into_iter().zip(points) {
        world.add_joint(JointDef::pivot(bead, id, at)).unwrap();
    }
    set_scale(&mut world, id, 2.0);
    run(&mut world, 3.0);
    for (bead, at) in beads.into_iter().zip(points) {
        assert_below(position(&world, bead).distance(Vec2::from(at) * 2.0), 0.005);
    }
}

#[test]
fn it_takes_another_outline_and_comes_back() {
    let mut world = weightless();
    let id = world.add_soft(ball().memory(Spring::new(8.0, 1.0))).unwrap();
    let arrow = [[-1.0, -0.2], [0.2, -0.2], [0.2, -0.6], [1.0, 0.0], [0.2, 0.6], [0.2, 0.2], [-1.0, 0.2]];
    let shapes = [
        (Outline::rectangle(2.0, 0.5), [2.0, 0.5], 1.0),
        (Outline::polygon(arrow), [2.0, 1.2], 0.96),
        (Outline::circle(0.5), [1.0, 1.0], view(&world, id).area()),
    ];
    for (outline, size, area) in shapes {
        world.soft_mut(id).unwrap().set_outline(&outline).unwrap();
        assert_above(least(record(&mut world, 2.5, |world| kept(world, id))), 0.95);
        let turn = Rotation::new(-view(&world, id).angle());
        let bounds = sinew::Aabb::around(skin(&world, id).into_iter().map(|point| turn * point));
        assert_below(bounds.size().distance(size.into()), 0.01);
        assert_near(view(&world, id).area(), area, 0.002);
        assert_below(view(&world, id).centre().length(), 1e-3);
    }
}

#[test]
fn it_follows_an_outline_that_is_set_in_each_step() {
    let mut world = floored();
    let id = world
        .add_soft(SoftDef::new(Outline::rectangle(1.0, 1.0)).at([0.0, 0.5]).memory(Spring::new(15.0, 1.0)))
        .unwrap();
    for step in 0..240u8 {
        let height = 1.0 + 0.2 * (Rotation::new(f32::from(step) * PI / 60.0) * Vec2::X).y;
        world.soft_mut(id).unwrap().set_outline(&Outline::rectangle(1.0 / height, height)).unwrap();
        world.step();
        assert_near(view(&world, id).bounds().size().y, height, 0.04);
    }
}

#[test]
fn slices_go_on_growing_and_a_saved_world_goes_on_alike() {
    let mut world = floored();
    let id = world.add_soft(square().at([0.0, 0.9]).adhesion(20.0)).unwrap();
    set_scale(&mut world, id, 1.5);
    run(&mut world, 0.2);
    world.cut([0.1, -1.0], [0.1, 4.0]).unwrap();
    run(&mut world, 0.1);
    let mut copy = World::new();
    copy.restore_bytes(&world.to_bytes()).unwrap();
    for world in [&mut world, &mut copy] {
        run(world, 2.0);
        assert_near(view(world, id).rest_area(), 3.24 * 2.25, 1e-3);
    }
    assert_eq!(world.to_bytes(), copy.to_bytes());
}

#[test]
fn what_makes_no_sense_is_refused_and_changes_nothing() {
    let mut world = World::new();
    assert_refused(world.add_soft(ball().skin_stiffness(0.0)), "`skin_stiffness` is 0");
    assert_refused(world.add_soft(ball().adhesion(-1.0)), "`adhesion` is -1");
    let id = world.add_soft(SoftDef::new(Outline::circle(0.05))).unwrap();
    let far = world.add_soft(ball().at([0.58, 0.0])).unwrap();
    let before = world.to_bytes();
    let mut soft = world.soft_mut(id).unwrap();
    assert_refused(soft.set_scale(f32::NAN), "`scale` is NaN");
    assert_refused(soft.set_scale(0.02), "`scale` is 0.02, but must be large enough");
    assert_refused(soft.set_adhesion(f32::INFINITY), "`adhesion` is inf");
    assert_refused(soft.set_skin_stiffness(Some(-1.0)), "`skin_stiffness` is -1");
    assert_refused(soft.set_outline(&Outline::polygon([[0.0, 0.0], [1.0, 1.0], [1.0, 0.0], [0.0, 1.0]])), "`outline`");
    assert_refused(soft.merge(far), "`other`");
    assert_refused(soft.merge(id), "`other`");
    assert_refused(soft.piece_mut(1), "`index` is 1");
    assert_eq!(world.to_bytes(), before);
}
