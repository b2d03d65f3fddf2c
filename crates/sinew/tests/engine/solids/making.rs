//! Meshes, and what is refused.

use sinew::{Rotation, Shape, Spring, Tie};

use super::*;
use crate::kit::*;

#[test]
fn its_triangles_tile_any_outline_and_are_not_thin() {
    let star = (0..10u8).map(|k| Rotation::new(0.628 * f32::from(k)) * Vec2::X * [1.5, 0.8][usize::from(k % 2)]);
    let cup = [[0.0, 0.0], [3.0, 0.0], [3.0, 3.0], [2.0, 3.0], [2.0, 1.0], [1.0, 1.0], [1.0, 3.0], [0.0, 3.0]];
    let outlines = [Outline::polygon(star), Outline::polygon(cup), Outline::circle(1.0), Outline::rectangle(3.0, 1.0)];
    let frame = SoftDef::new(Outline::rectangle(3.0, 2.0)).hole(Outline::rectangle(0.8, 0.8), [-0.7, 0.0]);
    for def in outlines.map(SoftDef::new).into_iter().chain([frame.hole(Outline::circle(0.4), [0.7, 0.1])]) {
        for segment in [0.11, 0.17, 0.25, 0.4] {
            let mut world = World::new();
            let id = world.add_soft(def.clone().segment(segment).density(3.0).solid(Solid::new(1e4))).unwrap();
            let piece = view(&world, id).pieces().next().unwrap();
            let holes: f32 = piece.holes().map(|hole| polygon::area(&Vec::from_iter(hole))).sum();
            let (area, mesh) = (polygon::area(&Vec::from_iter(piece.points())) + holes, piece.mesh());
            let mut sum = 0.0;
            for [a, b, c] in mesh.triangles.iter().map(|it| it.map(|corner| mesh.vertices[corner as usize].position)) {
                let longest = [a.distance(b), b.distance(c), c.distance(a)].into_iter().max_by(f32::total_cmp).unwrap();
                assert!(
                    longest < 1.8 * segment && (b - a).cross(c - a) > 0.25 * longest * longest,
                    "{a:?} {b:?} {c:?}"
                );
                sum += polygon::area(&[a, b, c]);
            }
            assert_near(sum, area, 1e-3);
            assert_near(piece.mass(), 3.0 * area, 1e-3);
        }
    }
}

#[test]
fn what_makes_no_sense_is_refused_by_name() {
    let (mut world, rubber) = (World::new(), Solid::new(1e4));
    let (def, before) = (|solid| slab(2.0, 2.0, solid), world.hash());
    let hole = |def: SoftDef, radius, x| def.hole(Outline::circle(radius), [x, 0.0]);
    let refused = [
        (def(Solid::new(0.0)), "`young`"),
        (def(Solid::new(f32::NAN)), "`young`"),
        (def(rubber.poisson(0.7)), "`poisson`"),
        (def(rubber.damping(-1.0)), "`damping`"),
        (def(rubber.yield_strain(0.0)), "`yield_strain`"),
        (def(rubber.tear_strain(f32::NAN)), "`tear_strain`"),
        (def(rubber).segment(0.04), "`segment` is 0.04, but must be long enough for a solid of at most 4096"),
        (def(rubber).segment(0.002), "`segment`"),
        (def(rubber).thickness(0.1), "`thickness`"),
        (def(rubber).gas(false), "`gas`"),
        (def(rubber).inflate(2.0), "`inflate`"),
        (def(rubber).wall(Spring::new(1.0, 1.0)), "`wall`"),
        (def(rubber).memory(Spring::new(1.0, 1.0)), "`memory`"),
        (hole(def(rubber), 0.5, 0.5), "`holes`"),
        (hole(def(rubber), 0.5, 5.0), "`holes`"),
        (hole(def(rubber), 5.0, 0.0), "`holes`"),
        (hole(hole(def(rubber), 0.5, 0.0), 0.2, 0.0), "`holes`"),
        (hole(hole(def(rubber), 0.2, 0.0), 0.5, 0.0), "`holes`"),
        (hole(SoftDef::new(Outline::circle(1.0)), 0.5, 0.0), "`holes`"),
    ];
    refused.into_iter().for_each(|(def, start)| assert_refused(world.add_soft(def), start));
    assert_eq!(world.hash(), before);

    let [solid, balloon] = [def(rubber), SoftDef::new(Outline::circle(1.0))].map(|def| world.add_soft(def).unwrap());
    assert_refused(world.soft_mut(solid).unwrap().set_inflate(2.0), "`inflate`");
    assert_refused(world.soft_mut(solid).unwrap().set_wall(Spring::new(1.0, 1.0)), "`wall`");
    assert_refused(world.soft_mut(solid).unwrap().set_solid(Solid::new(-1.0)), "`young`");
    assert_refused(world.soft_mut(balloon).unwrap().set_solid(rubber), "`solid`");
    assert_refused(world.pin(solid, &Shape::circle(1.0).at([9.0, 0.0]), Tie::World), "`region`");
    assert_refused(world.pin(solid, &Shape::circle(1.0), solid), "`to`");
    world.soft_mut(solid).unwrap().set_gas(true);
    assert_eq!((view(&world, solid).solid(), view(&world, solid).has_gas()), (Some(rubber), false));
    world.validate().unwrap();
}

#[test]
fn its_material_and_its_mass_can_be_changed() {
    let mut world = floored();
    let column = world.add_soft(slab(1.0, 2.0, Solid::new(1e6)).at([0.0, 1.0])).unwrap();
    run(&mut world, 1.0);
    world.soft_mut(column).unwrap().set_solid(Solid::new(2e4).poisson(0.0)).unwrap();
    world.soft_mut(column).unwrap().set_mass(40.0).unwrap();
    run(&mut world, 2.0);
    world.validate().unwrap();
    assert_near(2.0 - size(&world, column).y, 20.0 * G * 4.0 / (2.0 * 2e4), 0.002);
}
