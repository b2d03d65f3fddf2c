//! What solids share with sticky and growing skins.

use sinew::{JointDef, Tie};

use super::*;
use crate::kit::*;

#[test]
fn it_grows_with_its_holes_and_its_joints_and_keeps_its_mass_even_if_it_is_cut_meanwhile() {
    let mut world = weightless();
    let [hoop, brick] = [ring(Solid::new(1e5)), slab(1.0, 1.0, Solid::new(1e5)).at([9.0, 0.0])];
    let [hoop, brick] = [hoop, brick].map(|def| world.add_soft(def).unwrap());
    world.add_joint(JointDef::pivot(Tie::World, brick, [9.2, 0.1])).unwrap();
    let (mass, area) = (view(&world, hoop).mass(), view(&world, hoop).area());
    [hoop, brick].into_iter().for_each(|id| world.soft_mut(id).unwrap().set_scale(2.0).unwrap());
    run(&mut world, 0.2);
    world.cut([-3.0, 0.1], [3.0, 0.1]).unwrap();
    world.validate().unwrap();
    run(&mut world, 2.0);
    assert_near(view(&world, hoop).area(), 4.0 * area, 0.01 * area);
    assert_near(view(&world, hoop).mass(), mass, 1e-3);
    assert_near(view(&world, brick).centre().distance(Vec2::new(9.2, 0.1)), 2.0 * 0.05f32.sqrt(), 0.005);
}

#[test]
fn it_takes_another_outline() {
    let mut world = weightless();
    let id = world.add_soft(slab(1.0, 1.0, Solid::new(1e5))).unwrap();
    for (outline, expected) in [(Outline::rectangle(2.0, 0.5), [2.0, 0.5]), (Outline::circle(0.6), [1.2, 1.2])] {
        world.soft_mut(id).unwrap().set_outline(&outline).unwrap();
        run(&mut world, 2.0);
        assert_near(size(&world, id).distance(expected.into()), 0.0, 0.02);
        world.validate().unwrap();
    }
    let cup = [[0.0, 0.0], [3.0, 0.0], [3.0, 3.0], [2.8, 3.0], [2.8, 0.2], [0.2, 0.2], [0.2, 3.0], [0.0, 3.0]];
    assert_refused(world.soft_mut(id).unwrap().set_outline(&Outline::polygon(cup)), "`outline` is too different");
}

#[test]
fn adhesion_holds_it_to_a_ceiling_up_to_its_strength() {
    for (mass, stays) in [(12.0, true), (28.0, false)] {
        let mut world = World::new();
        fix(&mut world, [0.0, 0.5], block(9.0, 1.0));
        let id = world.add_soft(slab(1.0, 0.5, Solid::new(1e5)).at([0.0, -0.25]).mass(mass).adhesion(200.0)).unwrap();
        run(&mut world, 1.0);
        assert_eq!(view(&world, id).centre().y > -0.3, stays);
    }
}

#[test]
fn a_piece_can_be_detached_but_not_merged() {
    let mut world = weightless();
    let loaf = world.add_soft(slab(2.0, 1.0, Solid::new(1e5).tear_strain(0.5))).unwrap();
    world.cut([0.5, -1.0], [0.5, 1.0]).unwrap();
    let index = view(&world, loaf).nearest_piece([0.8, 0.0]).unwrap().index();
    let slice = world.soft_mut(loaf).unwrap().piece_mut(index).unwrap().detach();
    assert_near(view(&world, slice).mass(), 5.0, 1e-3);
    assert_refused(world.soft_mut(loaf).unwrap().merge(slice), "`other`");
    world.soft_mut(slice).unwrap().round_off();
    world.validate().unwrap();
}
