//! Dents, tears and cuts.

use sinew::{BodyDef, BodyId, Shape, Tie};

use super::*;
use crate::kit::*;

/// Pins the left end of a bar of 2 × 0.4, and pulls its right end at 1 m/s.
fn pull(world: &mut World, bar: SoftId) -> BodyId {
    let hand = world.add_body(BodyDef::kinematic().velocity([1.0, 0.0])).unwrap();
    world.pin(bar, &Shape::rectangle(0.01, 1.0).at([-1.0, 0.0]), Tie::World).unwrap();
    world.pin(bar, &Shape::rectangle(0.01, 1.0).at([1.0, 0.0]), hand).unwrap();
    hand
}

#[test]
fn clay_keeps_all_of_a_dent_but_its_yield_strain_and_keeps_its_area() {
    for (yield_strain, expected) in [(0.05, 0.7 / 0.95), (0.5, 1.0)] {
        let mut world = weightless();
        let def = slab(1.0, 1.0, Solid::new(2e4).yield_strain(yield_strain)).friction(0.0);
        let lump = world.add_soft(def).unwrap();
        let jaw = |side: f32| BodyDef::kinematic().at([0.0, side]).velocity([0.0, -0.15 * side]).with(block(6.0, 1.0));
        let jaws = [-1.0, 1.0].map(|side| world.add_body(jaw(side)).unwrap());
        run(&mut world, 1.0);
        jaws.into_iter().for_each(|jaw| world.remove(jaw).unwrap());
        run(&mut world, 2.0);
        assert_near(size(&world, lump).y, expected, 0.02);
        assert_near(view(&world, lump).area(), 1.0, 0.01);
    }
}

/// The energy `½·m·v²` goes into flow at the stress `E·ε_y`, over the area `A` and the strain `ln(H₀/H)`.
#[test]
fn a_hammer_dents_clay_by_its_energy_however_stiff_that_is() {
    for young in [2e5, 1e7] {
        let mut world = weightless();
        fix(&mut world, [0.0, -1.0], block(9.0, 1.0));
        let lump =
            world.add_soft(slab(1.0, 1.0, Solid::new(young).yield_strain(4000.0 / young)).friction(0.0)).unwrap();
        world
            .add_body(
                BodyDef::dynamic()
                    .at([0.0, 1.1])
                    .velocity([0.0, -3.0])
                    .with(block(4.0, 1.0))
                    .mass(200.0)
                    .rotation_locked(true),
            )
            .unwrap();
        run(&mut world, 1.0);
        let strain = 0.5 * 200.0 * 9.0 / 4000.0;
        assert_near(size(&world, lump).y, libm::expf(-strain), 0.03);
    }
}

#[test]
fn a_bar_tears_at_its_limit_into_pieces_that_keep_its_mass_and_area() {
    let mut world = weightless();
    let bar = world.add_soft(slab(2.0, 0.4, Solid::new(5e4).tear_strain(0.4)).segment(0.1)).unwrap();
    pull(&mut world, bar);
    assert_eq!(breaks(&run(&mut world, 0.75)), 0);
    assert!(breaks(&run(&mut world, 0.15)) > 0);
    run(&mut world, 2.0);
    world.validate().unwrap();
    let bar = view(&world, bar);
    assert_eq!(bar.pieces().len(), 2);
    assert_near(bar.mass(), 8.0, 1e-4);
    assert_near(bar.area(), 0.8, 0.005);
    assert!(bar.joints().all(|joint| joint.anchors()[0].distance(joint.anchors()[1]) < 0.002));
}

#[test]
fn a_crack_starts_at_a_hole() {
    let mut world = weightless();
    let def = slab(2.0, 0.4, Solid::new(5e4).tear_strain(0.4)).hole(Outline::circle(0.08), [0.3, 0.0]);
    let bar = world.add_soft(def.segment(0.08)).unwrap();
    pull(&mut world, bar);
    run(&mut world, 2.0);
    let masses: Vec<f32> = view(&world, bar).pieces().map(|piece| piece.mass()).collect();
    assert_eq!(masses.len(), 2);
    assert_near((masses[0] - masses[1]).abs(), 2.0 * 0.3 * 0.4 * 10.0, 0.5);
}

#[test]
fn a_cut_divides_mass_by_area_and_keeps_momentum() {
    for (x, slant) in [(0.0, 0.0), (0.31, 0.0), (0.5, 0.2), (-0.23, -0.9), (0.97, 0.0)] {
        let mut world = weightless();
        let brick = world.add_soft(slab(2.0, 1.0, Solid::new(1e5)).velocity([1.0, 0.0]).spin(1.0)).unwrap();
        assert_eq!(world.cut([x - slant, -1.0], [x + slant, 1.0]).unwrap(), [sinew::Thing::from(brick)]);
        world.validate().unwrap();
        let mut pieces: Vec<_> = view(&world, brick).pieces().collect();
        pieces.sort_by(|a, b| a.centre().x.total_cmp(&b.centre().x));
        assert_eq!(pieces.len(), 2);
        assert_near(pieces[0].mass(), 10.0 * (1.0 + x), 0.05);
        assert_near(pieces[0].area() + pieces[1].area(), 2.0, 1e-4);
        run(&mut world, 0.5);
        assert_near(view(&world, brick).velocity().distance(Vec2::X), 0.0, 1e-3);
        assert_near(least_area(&world, brick), 1.0, 0.01);
    }
}

#[test]
fn a_stroke_cuts_only_what_it_goes_right_through_and_opens_a_ring() {
    let mut world = weightless();
    let id = world.add_soft(ring(Solid::new(1e4))).unwrap();
    let counts = |world: &World| Vec::from_iter(view(world, id).pieces().map(|piece| piece.holes().len()));
    assert_eq!(world.cut([2.0, 0.1], [0.8, 0.1]).unwrap().len(), 0);
    assert_eq!(counts(&world), [1]);
    world.cut([2.0, 0.1], [0.0, 0.1]).unwrap();
    assert_eq!(counts(&world), [0]);
    world.cut([-2.0, 0.1], [0.0, 0.1]).unwrap();
    assert_eq!(counts(&world), [0, 0]);
}

#[test]
fn slices_and_the_faces_of_a_slit_rest_on_each_other() {
    let mut world = floored();
    let brick = world.add_soft(slab(2.0, 1.0, Solid::new(1e5)).at([0.0, 0.5])).unwrap();
    let hoop = world.add_soft(ring(Solid::new(2e4)).at([5.0, 1.0])).unwrap();
    world.cut([-2.0, 0.52], [2.0, 0.52]).unwrap();
    world.cut([7.0, 1.05], [5.0, 1.05]).unwrap();
    world.pin(hoop, &Shape::rectangle(1.0, 0.4).at([0.0, -0.9]), Tie::World).unwrap();
    run(&mut world, 2.0);
    assert_near(size(&world, brick).y, 1.0, 0.006);
    let [below, above] = [0.2, -0.2].map(|y| vertex(&world, hoop, [0.8, 0.05 - y]).y);
    assert!(above - below > 0.25, "{below} {above}");
}

#[test]
fn any_number_of_cuts_keeps_its_mass_and_a_sound_mesh() {
    let mut world = floored();
    let id = world.add_soft(ring(Solid::new(5e4).yield_strain(0.1)).at([0.0, 1.0])).unwrap();
    let (mass, area) = (view(&world, id).mass(), view(&world, id).rest_area());
    for k in 0..12u8 {
        let (middle, way) = (Vec2::new(0.0, 0.08 * f32::from(k)), sinew::Rotation::new(2.4 * f32::from(k)) * Vec2::X);
        world.cut(middle - way * 4.0, middle + way * 4.0).unwrap();
        run(&mut world, 0.05);
        world.validate().unwrap();
    }
    assert!(view(&world, id).pieces().len() > 12);
    assert_near(view(&world, id).mass(), mass, 1e-3);
    assert_near(view(&world, id).rest_area(), area, 1e-3);
}

#[test]
fn a_block_that_is_chopped_up_falls_apart_where_it_is() {
    for seed in 0..20 {
        let (mut world, mut dice) = (floored(), crate::random::Dice::new(seed));
        let (young, segment) = dice.pick(&[(1e5, 0.4), (1e6, 0.25)]);
        let block = world.add_soft(slab(2.0, 2.0, Solid::new(young)).segment(segment).at([0.0, 1.0])).unwrap();
        for _ in 0..6 {
            let mut fraction = || dice.below(1000) as f32 / 1000.0;
            let (through, angle) = (Vec2::new(fraction() - 0.5, fraction() + 0.5), 3.1 * fraction());
            let stroke = sinew::Rotation::new(angle) * Vec2::new(4.0, 0.0);
            world.cut(through - stroke, through + stroke).unwrap();
            run(&mut world, 0.1);
        }
        run(&mut world, 0.4);
        // Friction stops what falls from 2 m within 2/0.6 m of the block's side.
        let (bounds, reach) = (view(&world, block).bounds(), 1.0 + 2.0 / 0.6);
        assert!(-reach < bounds.min.x && bounds.max.x < reach && bounds.max.y < 3.0, "seed {seed}: {bounds:?}");
    }
}

#[test]
fn a_filling_lifts_what_lay_on_the_old_ground() {
    for def in [slab(1.0, 1.0, Solid::new(1e5)), SoftDef::new(Outline::circle(0.5))] {
        let mut world = World::new();
        let ground = fix(&mut world, [0.0, -1.0], block(20.0, 2.0));
        let id = world.add_soft(def.at([0.0, 0.5])).unwrap();
        run(&mut world, 1.0);
        world.fill(ground, sinew::Shape::rectangle(4.0, 0.2).at([0.0, -0.05])).unwrap();
        run(&mut world, 1.0);
        assert_near(view(&world, id).bounds().min.y, 0.05, 0.005);
    }
}
