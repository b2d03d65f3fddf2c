//! The blade.

use sinew::{Event, JointDef, Spring, Tie};

use super::*;
use crate::kit::*;

fn areas(world: &World, id: SoftId) -> Vec<f32> {
    let mut areas: Vec<f32> = view(world, id).pieces().map(|piece| piece.area()).collect();
    areas.sort_by(f32::total_cmp);
    areas
}

#[test]
fn slices_meet_at_the_blade_and_share_its_area_mass_and_momentum() {
    for x in [0.3, 0.18, 0.180_01, 0.88] {
        let mut world = weightless();
        let id = world.add_soft(square().velocity([0.0, 1.0]).spin(0.3)).unwrap();
        assert_eq!(world.cut([x, 2.0], [x, -2.0]).unwrap().len(), 1);
        assert_near(areas(&world, id)[0], 1.8 * (0.9 - x), 1e-4);
        assert_near(areas(&world, id)[1], 1.8 * (0.9 + x), 1e-4);
        assert_above(least(skins(&world, id).iter().flat_map(|ring| sides(ring)).map(|[a, b]| a.distance(b))), 0.019);
        view(&world, id).pieces().for_each(|piece| assert_near(piece.mass() / piece.area(), 3.2 / 3.24, 1e-4));
        let events = run(&mut world, 3.0);
        assert_eq!(events.iter().filter(|event| matches!(event, Event::Cut { .. })).count(), 1);
        assert_near(areas(&world, id)[1], 1.8 * (0.9 + x), 0.02);
        assert_below(view(&world, id).velocity().distance(Vec2::Y), 1e-3);
        assert_below(overlap(&world), 0.01);
    }
}

#[test]
fn a_stroke_through_two_corners_gives_two_triangles() {
    let mut world = weightless();
    let id = world.add_soft(square()).unwrap();
    world.cut([-2.0, -2.0], [2.0, 2.0]).unwrap();
    assert_above(least(skins(&world, id).iter().flat_map(|ring| sides(ring)).map(|[a, b]| a.distance(b))), 0.3);
    run(&mut world, 1.0);
    assert_eq!(areas(&world, id).len(), 2);
    areas(&world, id).into_iter().for_each(|area| assert_near(area, 1.62, 0.01));
}

#[test]
fn a_stroke_cuts_only_what_it_goes_right_through() {
    for (reach, expected) in [(0.5, &[7.0][..]), (2.5, &[1.0, 6.0]), (4.0, &[1.0, 1.0, 5.0])] {
        let mut world = weightless();
        let id = world.add_soft(cup()).unwrap();
        world.cut([-1.0, 2.0], [reach, 2.0]).unwrap();
        assert!(world.cut([-1.0, 2.0], [reach, 2.0]).unwrap().is_empty());
        assert!(world.cut([-1.0, 0.0], [4.0, 0.0]).unwrap().is_empty());
        assert_eq!(areas(&world, id).len(), expected.len());
        areas(&world, id).iter().zip(expected).for_each(|(&area, &expected)| assert_near(area, expected, 1e-4));
    }
}

#[test]
fn joints_stay_with_their_slices() {
    let mut world = World::new();
    let id = world.add_soft(square().memory(Spring::new(10.0, 1.0))).unwrap();
    let nails = [[-0.9, 0.9], [0.9, 0.9]].map(|at| world.add_joint(JointDef::pivot(Tie::World, id, at)).unwrap());
    world.cut([-2.0, -0.3], [2.0, -0.3]).unwrap();
    world.cut([0.0, 2.0], [0.0, -0.5]).unwrap();
    run(&mut world, 1.5);
    let hanging = view(&world, id).pieces().filter(|piece| piece.centre().y > -1.0);
    assert_eq!((view(&world, id).pieces().len(), hanging.count()), (3, 2));
    for [a, b] in nails.map(|nail| world.joint(nail).unwrap().anchors()) {
        assert_below(a.distance(b), 0.001);
    }
}

#[test]
fn it_can_be_sliced_however_often() {
    let mut world = floored();
    let id = world.add_soft(star().at([0.0, 1.5]).mass(5.0)).unwrap();
    for stroke in 0..14u8 {
        let through = view(&world, id).centre() + Vec2::new(0.13 * f32::from(stroke % 5) - 0.3, 0.0);
        let reach = Rotation::new(2.4 * f32::from(stroke)) * Vec2::new(9.0, 0.0);
        world.cut(through - reach, through + reach).unwrap();
        run(&mut world, 0.1);
    }
    run(&mut world, 5.0);
    assert!(view(&world, id).pieces().len() > 25);
    assert_near(view(&world, id).mass(), 5.0, 1e-4);
    assert_above(view(&world, id).area(), 0.95 * view(&world, id).rest_area());
    assert_above(view(&world, id).bounds().min.y, -0.01);
    assert_below(view(&world, id).bounds().size().length(), 20.0);
    assert_below(overlap(&world), 0.03);
}
