//! How a soft body starts, and what is refused.

use std::f32::consts::TAU;

use sinew::{BodyDef, Error, Spring};

use super::*;
use crate::kit::*;

#[test]
fn edges_are_divided_evenly_and_the_mass_is_that_of_the_wall() {
    let mut world = World::new();
    let id = world.add_soft(square().at([3.0, 1.0]).angle(0.4)).unwrap();
    assert_eq!(skin(&world, id).len(), 20);
    sides(&skin(&world, id)).for_each(|[a, b]| assert_near(a.distance(b), 0.36, 1e-5));
    let soft = view(&world, id);
    assert_near(soft.mass(), 2.5 * (1.8 * 1.8 - 1.4 * 1.4), 1e-5);
    assert_near(soft.area(), 3.24, 1e-5);
    assert_near(soft.angle(), 0.4, 1e-5);
    assert_below(soft.centre().distance([3.0, 1.0].into()), 1e-5);

    let id = world.add_soft(ball()).unwrap();
    assert_eq!((skin(&world, id).len(), skin(&world, id)[0]), (32, [0.5, 0.0].into()));
}

#[test]
fn a_polygon_may_wind_either_way_and_repeat_its_first_point() {
    let mut world = World::new();
    let forward = Outline::polygon([[0.0, 0.0], [2.0, 0.0], [0.0, 2.0]]);
    let backward = Outline::polygon([[0.0, 0.0], [0.0, 2.0], [2.0, 0.0], [0.0, 0.0]]);
    let [forward, backward] = [forward, backward].map(|outline| world.add_soft(SoftDef::new(outline)).unwrap());
    assert_eq!(skin(&world, forward), skin(&world, backward));
    assert_near(view(&world, backward).area(), 2.0, 1e-5);
}

#[test]
fn a_finely_traced_curve_gets_even_segments_and_keeps_its_corners() {
    let mut world = World::new();
    let half_disc = (0..=5000u16).map(|index| Rotation::new(PI * f32::from(index) / 5000.0) * Vec2::X);
    let id = world.add_soft(SoftDef::new(Outline::curve(half_disc)).segment(0.2)).unwrap();
    let ring = skin(&world, id);
    assert_eq!((ring.len(), ring[0]), (26, Vec2::X));
    assert_above(least(sides(&ring).map(|[a, b]| a.distance(b))), 0.19);
    assert_near(view(&world, id).area(), TAU / 4.0, 0.015);
}

#[test]
fn an_edge_that_is_shorter_than_the_wall_is_thick_is_no_mistake() {
    let mut world = floored();
    let chipped = Outline::polygon([[0.0, 0.0], [2.0, 0.0], [2.0, 1.98], [1.98, 2.0], [0.0, 2.0]]);
    let id = world.add_soft(jelly(chipped).at([0.0, 3.0]).angle(3.9)).unwrap();
    assert_near(view(&world, id).mass(), 2.5 * (4.0 - 2.56), 0.01);
    run(&mut world, 4.0);
    assert_near(kept(&world, id), 1.0, 0.02);
}

#[test]
fn bad_ones_are_refused_by_name_and_change_nothing() {
    let mut world = World::new();
    let of = SoftDef::new;
    let hourglass = Outline::polygon([[0.0, 0.0], [4.0, 0.0], [2.1, 2.0], [4.0, 4.0], [0.0, 4.0], [1.9, 2.0]]);
    let refusals = [
        ("outline", of(Outline::polygon([[0.0, 0.0], [2.0, 2.0], [2.0, 0.0], [0.0, 2.0]]))),
        ("outline", of(Outline::polygon([[0.0, 0.0], [1.0, 0.0], [2.0, 0.0]]))),
        ("outline", of(Outline::polygon([[0.0, 0.0], [1.0, 0.0]]))),
        ("outline", of(Outline::polygon([[0.0, 0.0], [1.0, 0.0], [f32::NAN, 1.0]]))),
        ("outline", of(Outline::circle(1e-5))),
        ("circle", of(Outline::circle(-1.0))),
        ("regular", of(Outline::regular(2, 1.0))),
        ("thickness", of(Outline::circle(0.1)).thickness(0.2)),
        ("thickness", square().thickness(0.95)),
        ("thickness", of(hourglass.clone()).thickness(0.3)),
        ("segment", ball().segment(1e-9)),
        ("segment", square().segment(0.001)),
        ("density", ball().density(0.0)),
        ("inflate", ball().inflate(f32::INFINITY)),
        ("gas_hertz", ball().gas_hertz(0.0)),
        ("hertz", ball().memory(Spring::new(-1.0, 1.0))),
        ("position", ball().at([1e9, 0.0])),
    ];
    for (name, def) in refusals {
        let refusal = world.add_soft(def);
        assert!(matches!(refusal, Err(Error::Invalid { field, .. }) if field == name), "{name}: {refusal:?}");
    }
    let gone = world.add_body(BodyDef::dynamic()).unwrap();
    world.remove(gone).unwrap();
    assert!(matches!(world.add_soft(ball().hub(gone, 1e4, 10.0)), Err(Error::Gone { what: "body", .. })));
    assert_eq!(world.softs().count(), 0);

    let id = world.add_soft(of(hourglass)).unwrap();
    assert!(world.soft_mut(id).unwrap().set_inflate(-1.0).is_err());
    assert_eq!(view(&world, id).inflate(), 1.0);
    world.remove(id).unwrap();
    assert!(matches!(world.soft(id), Err(Error::Gone { what: "soft body", .. })));
}
