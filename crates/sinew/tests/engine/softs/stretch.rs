//! Skins that stretch.

use sinew::{BodyDef, ColliderDef, Shape, Spring, WorldDef};

use super::*;
use crate::kit::*;

/// In a ring of `n` links the tension is `k·(λ − 1) = p·λ·R·cos(π/n)`, and the gas has `p = M·ω²·(inflate − λ²)`.
#[test]
fn a_balloon_swells_until_its_tension_balances_its_gas() {
    for (radius, mass, stiffness, inflate, rate) in [
        (0.5, 1.0, 100.0, 4.0, 60.0),
        (0.5, 1.0, 8000.0, 4.0, 30.0),
        (0.05, 0.01, 3.0, 9.0, 60.0),
        (4.0, 30.0, 1e6, 2.0, 120.0),
    ] {
        let mut world = World::from_def(WorldDef::new().gravity([0.0, 0.0]).rate(rate)).unwrap();
        let id = world.add_soft(SoftDef::new(Outline::circle(radius)).mass(mass).skin_stiffness(stiffness)).unwrap();
        let slack = perimeter(&skin(&world, id));
        world.soft_mut(id).unwrap().set_inflate(inflate).unwrap();
        run(&mut world, 3.0);
        let pressure = |stretch: f32| mass * GAS * (inflate - stretch * stretch);
        let excess = |stretch: f32| stiffness * (stretch - 1.0) - pressure(stretch) * stretch * radius * 0.991_445;
        let [expected, _] = (0..24).fold([1.0, 4.0], |[low, high], _| {
            let middle = 0.5 * (low + high);
            if excess(middle) < 0.0 { [middle, high] } else { [low, middle] }
        });
        assert_near(perimeter(&skin(&world, id)) / slack, expected, 0.002);
        assert_near(view(&world, id).pressure() / pressure(expected), 1.0, 0.01);
        assert_below(view(&world, id).centre().length(), 1e-3);

        world.soft_mut(id).unwrap().set_inflate(1.0).unwrap();
        run(&mut world, 3.0);
        assert_near(perimeter(&skin(&world, id)) / slack, 1.0, 0.01);
        assert_above(kept(&world, id), 0.99);
    }
}

#[test]
fn a_drop_runs_through_a_gap_of_half_its_width_where_a_firm_ball_stays() {
    for (radius, mass, stiffness) in
        [(0.5, 5.0, Some(1.0)), (0.15, 0.2, Some(0.1)), (1.5, 50.0, Some(20.0)), (0.5, 5.0, None)]
    {
        let mut world = World::new();
        for side in [-radius, radius] {
            let wall = Shape::polyline([[6.0 * side, 6.0 * radius], [0.5 * side, 0.0], [0.5 * side, -0.6 * radius]]);
            world.add_body(BodyDef::fixed().with(ColliderDef::new(wall).friction(0.0))).unwrap();
        }
        let drop = SoftDef::new(Outline::circle(radius)).at([0.0, 4.0 * radius]).mass(mass).wall(Spring::new(1.0, 1.0));
        let id = world.add_soft(drop.segment(0.12 * radius).thickness(0.04 * radius)).unwrap();
        world.soft_mut(id).unwrap().set_skin_stiffness(stiffness).unwrap();
        assert_above(least(record(&mut world, 5.0, |world| kept(world, id))), 0.95);
        assert_eq!(view(&world, id).centre().y < -4.0 * radius, stiffness.is_some(), "{radius}");
    }
}

#[test]
fn a_pile_of_drops_keeps_its_area_and_comes_to_rest() {
    let mut world = bin(3.0);
    let add = |k: u8| {
        let at = [f32::from(k % 3) * 0.95 - 0.95 + 0.01 * f32::from(k), 0.6 + f32::from(k / 3)];
        world.add_soft(SoftDef::new(Outline::circle(0.4)).at(at).mass(1.0).skin_stiffness(10.0)).unwrap()
    };
    let ids: Vec<SoftId> = (0..12).map(add).collect();
    run(&mut world, 6.0);
    assert_above(least(ids.iter().map(|&id| kept(&world, id))), 0.97);
    assert_below(most(ids.iter().map(|&id| view(&world, id).velocity().length())), 0.05);
    assert_below(overlap(&world), 0.015);
}

#[test]
fn the_slices_of_a_drop_become_drops() {
    let mut world = weightless();
    let id = world.add_soft(ball().skin_stiffness(20.0)).unwrap();
    let area = view(&world, id).area();
    world.cut([0.2, -1.0], [0.2, 1.0]).unwrap();
    run(&mut world, 3.0);
    assert_near(view(&world, id).area() / area, 1.0, 0.005);
    assert_eq!(skins(&world, id).len(), 2);
    assert_above(least(skins(&world, id).iter().map(|ring| roundness(ring))), 0.98);
}
