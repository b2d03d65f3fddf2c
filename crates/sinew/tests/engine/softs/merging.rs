//! Bodies that merge, and pieces that go their own ways.

use sinew::{Event, JointDef, Tie};

use super::*;
use crate::kit::*;

/// The mass, the moment of mass, the momentum, and the angular momentum about the origin, of skins whose points all weigh the same.
fn sums(world: &World) -> (f32, Vec2, Vec2, f32) {
    world.softs().flat_map(|soft| soft.pieces()).fold(Default::default(), |sums: (f32, Vec2, Vec2, f32), piece| {
        let (mass, centre) = (piece.mass(), piece.centre());
        let squares: f32 = piece.points().map(|point| (point - centre).length_squared()).sum();
        let twist = centre.cross(piece.velocity()) + piece.spin() * squares / piece.points().len() as f32;
        (sums.0 + mass, sums.1 + centre * mass, sums.2 + piece.velocity() * mass, sums.3 + twist * mass)
    })
}

#[test]
fn two_drops_become_one_with_their_mass_area_momentum_and_angular_momentum() {
    for (radius, mass) in [(0.5, 2.0), (0.2, 0.2), (1.5, 9.0)] {
        let mut world = weightless();
        let a = world.add_soft(ball().at([-0.5, 0.0]).mass(1.0).velocity([0.0, 2.0]).spin(1.0)).unwrap();
        let b = world.add_soft(SoftDef::new(Outline::circle(radius)).at([radius, 0.0]).mass(mass)).unwrap();
        let (before, area) = (sums(&world), view(&world, a).area() + view(&world, b).area());
        world.soft_mut(a).unwrap().merge(b).unwrap();
        let after = sums(&world);
        assert_near(after.0, before.0, 1e-5);
        assert_below(after.1.distance(before.1) / before.0, 0.002);
        assert_below(after.2.distance(before.2), 1e-4);
        assert_near(after.3, before.3, 0.005);
        run(&mut world, 3.0);
        assert!(!world.contains(b) && skins(&world, a).len() == 1);
        assert_near(view(&world, a).area() / area, 1.0, 0.002);
        assert_above(roundness(&skin(&world, a)), 0.99);
        assert_near(sums(&world).3, before.3, 0.05);
    }
}

#[test]
fn any_two_outlines_that_touch_merge_and_stay_above_the_floor() {
    let small = || SoftDef::new(Outline::circle(0.3));
    let pairs = [
        [square().at([-0.9, 0.9]), square().at([0.91, 0.9])],
        [square().at([-0.9, 0.9]), square().at([0.9, 2.7])],
        [cup(), small().at([1.5, 1.3])],
        [cup(), SoftDef::new(Outline::rectangle(3.0, 0.3)).at([1.5, 3.15])],
        [star().at([0.0, 1.3]), star().at([2.0, 1.5]).angle(0.4)],
        [small().at([0.1, 0.9]), square().at([0.0, 0.9])],
        [SoftDef::new(Outline::circle(0.02)).at([0.92, 0.02]), square().at([0.0, 0.9]).skin_stiffness(9.0)],
    ];
    for (case, pair) in pairs.into_iter().enumerate() {
        let mut world = floored();
        let [a, b] = pair.map(|def| world.add_soft(def).unwrap());
        let area = view(&world, a).area() + view(&world, b).area();
        world.soft_mut(a).unwrap().merge(b).unwrap();
        world.validate().unwrap();
        assert_eq!(skins(&world, a).len(), 1, "{case}");
        assert_above(least(record(&mut world, 4.0, |world| view(world, a).bounds().min.y)), -0.01);
        assert_near(view(&world, a).rest_area() / area, 1.0, 1e-4);
        assert!(kept(&world, a) > 0.99 && roundness(&skin(&world, a)) > 0.95, "{case}");
        assert!(view(&world, a).bounds().max.y < 3.6, "{case}");
    }
}

#[test]
fn a_merged_body_keeps_the_joints_of_both_but_not_those_between_them() {
    let mut world = World::new();
    let [a, b] = [-0.5, 0.5].map(|x| world.add_soft(ball().at([x, 0.0])).unwrap());
    let load = put(&mut world, [1.2, 0.0], disc(0.2));
    let ties = [JointDef::pivot(Tie::World, a, [-1.0, 0.0]), JointDef::pivot(b, load, [1.0, 0.0])];
    let ties = ties.map(|def| world.add_joint(def).unwrap());
    let between = world.add_joint(JointDef::pivot(a, b, [0.0, 0.0])).unwrap();
    world.soft_mut(a).unwrap().merge(b).unwrap();
    run(&mut world, 2.0);
    assert!(!world.contains(between) && view(&world, a).joints().count() == 2);
    for [one, other] in ties.map(|tie| world.joint(tie).unwrap().anchors()) {
        assert_below(one.distance(other), 0.002);
    }
}

#[test]
fn a_drop_that_takes_in_many_keeps_few_points() {
    let mut world = floored();
    let id = world.add_soft(ball().at([0.0, 0.5]).mass(1.0)).unwrap();
    let area = view(&world, id).area();
    for _ in 0..20 {
        let top = skin(&world, id).into_iter().max_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
        let other = world.add_soft(ball().at(top + Vec2::Y * 0.5).mass(1.0)).unwrap();
        world.soft_mut(id).unwrap().merge(other).unwrap();
        run(&mut world, 0.3);
    }
    run(&mut world, 2.0);
    assert_near(view(&world, id).area() / area, 21.0, 0.1);
    assert_eq!(skin(&world, id).len(), 48);
}

#[test]
fn slices_that_are_joined_again_have_their_picture_back() {
    let mut world = weightless();
    let id = world.add_soft(ball()).unwrap();
    world.cut([0.1, -1.0], [0.1, 1.0]).unwrap();
    world.cut([-1.0, 0.1], [1.0, 0.1]).unwrap();
    world.soft_mut(id).unwrap().merge(id).unwrap();
    assert_eq!(skins(&world, id).len(), 1);
    let piece = view(&world, id).piece(0).unwrap();
    assert_below(most(piece.points().zip(piece.marks()).map(|(point, mark)| point.distance(mark))), 0.005);
}

/// A loaf whose slice lies 5 m from the rest, and the index of that slice.
fn parted() -> (World, SoftId, usize) {
    let mut world = weightless();
    let id = world.add_soft(square()).unwrap();
    world.cut([0.3, -2.0], [0.3, 2.0]).unwrap();
    assert_refused(view(&world, id).nearest_piece([f32::NAN, 0.0]).map(|_| ()), "`point`");
    let index = view(&world, id).nearest_piece([0.8, 0.0]).unwrap().index();
    world.soft_mut(id).unwrap().piece_mut(index).unwrap().teleport([5.0, 0.0], 0.0).unwrap();
    (world, id, index)
}

#[test]
fn a_push_on_one_piece_leaves_the_other_alone() {
    let pushes: [fn(sinew::SoftMut, usize) -> sinew::Result<()>; 4] = [
        |soft, index| soft.piece_mut(index)?.apply_impulse([0.0, 1.0]),
        |soft, index| soft.piece_mut(index)?.apply_force([0.0, 60.0]),
        |mut soft, _| soft.apply_impulse_at([0.0, 1.0], [5.2, 0.0]),
        |mut soft, _| soft.apply_force_at([0.0, 60.0], [5.2, 0.0]),
    ];
    for push in pushes {
        let (mut world, id, index) = parted();
        push(world.soft_mut(id).unwrap(), index).unwrap();
        world.step();
        let [slice, rest] = [index, 1 - index].map(|index| view(&world, id).piece(index).unwrap());
        assert_near(slice.velocity().y * slice.mass(), 1.0, 1e-4);
        assert_below(rest.velocity().length() + rest.spin().abs(), 1e-5);
    }
}

#[test]
fn a_piece_is_removed_or_detached_with_its_joints_and_touches() {
    let (mut world, id, index) = parted();
    let nail = world.add_joint(JointDef::pivot(Tie::World, id, [5.3, 0.0])).unwrap();
    let post = fix(&mut world, [5.0, -1.0], block(2.0, 0.2));
    world.soft_mut(id).unwrap().set_burst_pressure(1e6).unwrap();
    run(&mut world, 1.0);

    let mut removed = world.clone();
    removed.soft_mut(id).unwrap().piece_mut(index).unwrap().remove();
    assert!(!removed.contains(nail) && skins(&removed, id).len() == 1);
    removed.soft_mut(id).unwrap().piece_mut(0).unwrap().remove();
    assert!(!removed.contains(id));
    removed.validate().unwrap();

    let drop = world.soft_mut(id).unwrap().piece_mut(index).unwrap().detach();
    world.soft_mut(drop).unwrap().round_off();
    let events = run(&mut world, 3.0);
    world.validate().unwrap();
    assert!(events.iter().any(|event| matches!(*event, Event::End { a, b, .. } if a == post && b == id)));
    assert_eq!([id, drop].map(|id| view(&world, id).joints().count()), [0, 1]);
    assert_near(view(&world, drop).area(), 0.6 * 1.8, 0.002);
    assert_above(roundness(&skin(&world, drop)), 0.98);
}

#[test]
fn drops_do_not_merge_through_a_thin_wall() {
    let mut world = weightless();
    let wall = fix(&mut world, [0.0, 0.0], sinew::Shape::segment([0.0, -3.0], [0.0, 3.0]));
    let [left, right] = [-0.506, 0.506].map(|x| world.add_soft(ball().at([x, 0.0])).unwrap());
    run(&mut world, 0.1);
    assert!(world.soft_mut(left).unwrap().merge(right).is_err());
    world.remove(wall).unwrap();
    world.soft_mut(left).unwrap().merge(right).unwrap();
}
