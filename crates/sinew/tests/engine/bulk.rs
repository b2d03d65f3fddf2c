//! What has moved, and reading into the caller's buffers.

use sinew::{Aabb, BodyDef, CrawlerDef, Mesh, Outline, Polylines, Pose, Result, RopeDef, Shape, SoftDef, Thing, World};

use crate::kit::*;
use crate::random::things;

/// Things of every kind, which come to rest at different times.
fn yard() -> Result<World> {
    let mut world = floored();
    pyramid(&mut world, 0.0, 3);
    put(&mut world, [5.0, 6.0], disc(0.5));
    world.add_rope(RopeDef::between([10.0, 1.0], [14.0, 1.0]))?;
    world.add_soft(SoftDef::new(Outline::rectangle(2.0, 1.0)).at([20.0, 0.6]))?;
    world.add_crawler(CrawlerDef::new(0.5).at([30.0, 3.0]))?;
    world.cut([12.0, 0.5], [12.0, 1.5])?;
    Ok(world)
}

#[test]
fn a_renderer_that_updates_only_what_moved_is_never_out_of_date() -> Result<()> {
    let drawn = |world: &World, thing: Thing| {
        let (mut poses, mut lines) = (Vec::new(), Polylines::default());
        world
            .interpolated_poses_into(&[thing], &mut poses)
            .or_else(|_| world.interpolated_points_into(&[thing], &mut lines))?;
        Ok((poses, lines))
    };
    for frame in [1.0 / 144.0, 0.1] {
        let mut world = yard()?;
        let mut sprites = things(&world).map(|thing| Ok((thing, drawn(&world, thing)?))).collect::<Result<Vec<_>>>()?;
        for _ in 0..(8.0 / frame) as usize {
            world.advance(frame);
            let moved = world.moved();
            assert!(moved.is_sorted_by(|a, b| a < b));
            for (thing, sprite) in &mut sprites {
                if moved.contains(thing) {
                    *sprite = drawn(&world, *thing)?;
                }
                assert_eq!(*sprite, drawn(&world, *thing)?, "{thing:?}");
            }
        }
        assert_eq!(world.moved(), [] as [Thing; 0]);
    }
    Ok(())
}

#[test]
fn bulk_reading_agrees_with_the_views_and_a_refusal_leaves_the_lists() -> Result<()> {
    let mut world = yard()?;
    world.advance(0.025);
    let bodies: Vec<_> = world.bodies().map(|body| body.id()).collect();
    let (rope, soft) = (world.ropes().next().unwrap(), world.softs().next().unwrap());
    let (mut poses, mut lines) = (vec![Pose::IDENTITY], Polylines::default());
    world.interpolated_poses_into(&bodies, &mut poses)?;
    assert!(world.bodies().map(|body| body.interpolated_pose()).eq(poses.iter().copied()));
    world.poses_into(&bodies, &mut poses)?;
    world.points_into(&[Thing::from(rope.id()), soft.id().into()], &mut lines)?;

    let mixed = [Thing::from(bodies[1]), rope.id().into()];
    assert_refused(world.poses_into(&mixed, &mut poses), "`thing` is Rope(RopeId(0v0)), but must be a body");
    assert_refused(world.points_into(&mixed, &mut lines), "`thing` is Body(BodyId(2v0)), but must be a rope");
    assert!(world.bodies().map(|body| body.pose()).eq(poses));
    let expected: Vec<(Thing, Vec<_>)> = (rope.pieces().map(|piece| (rope.id().into(), piece.points().collect())))
        .chain(soft.pieces().map(|piece| (soft.id().into(), piece.points().collect())))
        .collect();
    let read = lines.pieces.iter().map(|(thing, range)| (*thing, lines.points[range.clone()].to_vec()));
    assert!(expected.len() == 3 && read.eq(expected));
    Ok(())
}

#[test]
fn appended_meshes_are_the_single_ones_side_by_side() -> Result<()> {
    let mut world = yard()?;
    let horseshoe =
        [[0, 0], [3, 0], [3, 3], [2, 3], [2, 1], [1, 1], [1, 3], [0, 3]].map(|point: [u8; 2]| point.map(f32::from));
    world.add_soft(SoftDef::new(Outline::polygon(horseshoe)).at([40.0, 1.0]))?;
    let (mut all, mut singles) = (Mesh::default(), Vec::new());
    for piece in world.ropes().flat_map(|rope| rope.pieces()) {
        piece.append_strip(0.1, 0.01, &mut all);
        singles.push(piece.strip(0.1, 0.01));
    }
    for piece in world.softs().flat_map(|soft| soft.pieces()) {
        piece.append_mesh(&mut all);
        singles.push(piece.mesh());
    }
    let corners =
        |mesh: &Mesh| -> Vec<_> { mesh.triangles.as_flattened().iter().map(|&k| mesh.vertices[k as usize]).collect() };
    assert_eq!(corners(&all), singles.iter().flat_map(corners).collect::<Vec<_>>());
    Ok(())
}

#[test]
fn a_box_query_finds_what_has_its_own_box_in_reach() -> Result<()> {
    let mut world = weightless();
    let ball = world.add_body(BodyDef::dynamic().velocity([9.0, 0.0]).with(disc(1.0)))?;
    let jelly = world.add_soft(SoftDef::new(Outline::circle(2.0)).at([10.0, 0.0]))?;
    let found = |corners: [[f32; 2]; 2]| -> Result<Vec<Thing>> {
        Ok(world.query().in_box(Aabb::around(corners))?.iter().map(|part| part.thing).collect())
    };
    assert_eq!(found([[0.99, 0.99], [3.0, 3.0]])?, [ball]);
    // The broad phase's box reaches further than this.
    assert!(found([[1.01, 0.0], [3.0, 3.0]])?.is_empty());
    assert_eq!(found([[9.9, -0.1], [10.1, 0.1]])?, [jelly]);
    assert_eq!(found([[f32::NEG_INFINITY; 2], [f32::INFINITY; 2]])?.len(), 2);
    assert!(world.query().in_box(Aabb::EMPTY)?.is_empty());
    let inverted = Aabb { min: [1.0, 0.0].into(), max: [0.0, f32::NAN].into() };
    assert_refused(world.query().in_box(inverted), "`bounds` is");
    Ok(())
}

#[test]
fn a_frame_of_queries_and_reading_allocates_nothing() -> Result<()> {
    let mut world = yard()?;
    run(&mut world, 0.2);
    let bodies: Vec<_> = world.bodies().map(|body| body.id()).collect();
    let (rope, soft, query) = (world.ropes().next().unwrap(), world.softs().next().unwrap(), world.query());
    let (mut parts, mut hits, mut moved, mut poses, mut lines, mut mesh) = <(_, _, _, _, _, Mesh)>::default();
    let shapes = [Shape::circle(1.0), Shape::rectangle(1.0, 2.0), Shape::regular(8, 1.0)];
    let mut frame = || -> Result<()> {
        query.point_into([0.0, -0.5], &mut parts)?;
        query.in_box_into(Aabb::around([[-9.0, -1.0], [40.0, 9.0]]), &mut parts)?;
        query.ray_all_into([-9.0, 0.5], [40.0, 0.5], &mut hits)?;
        for shape in &shapes {
            query.overlap_into(shape, Pose::IDENTITY, &mut parts)?;
            assert!(query.cast(shape, Pose::new([0.0, 9.0], 0.3), [0.0, -9.0])?.is_some());
        }
        assert!(query.nearest([0.0, 9.0], 20.0)?.is_some() && hits.len() >= 4 && parts.len() >= 3);
        world.moved_into(&mut moved);
        world.poses_into(&bodies, &mut poses)?;
        world.points_into(&[rope.id()], &mut lines)?;
        mesh.clear();
        rope.pieces().for_each(|piece| piece.append_strip(0.1, 0.01, &mut mesh));
        soft.pieces().for_each(|piece| piece.append_mesh(&mut mesh));
        Ok(())
    };
    frame().and(frame())?;
    assert_eq!(allocation_counter::measure(|| frame().unwrap()).count_total, 0);
    Ok(())
}
