//! What events say of colliders, impulses and places, and the touches that outlast a break.

use sinew::{
    BodyDef, ColliderDef, Event, JointDef, Outline, Result, RopeDef, Shape, SoftDef, Tie, Vec2, World, WorldDef,
};

use crate::kit::*;

fn hits(events: Vec<Event>) -> Vec<Event> {
    events.into_iter().filter(|event| matches!(event, Event::Hit { .. })).collect()
}

#[test]
fn touches_name_their_colliders_and_say_whether_one_is_a_sensor() -> Result<()> {
    let mut world = weightless();
    let ball = world.add_body(BodyDef::dynamic().velocity([4.0, 0.0]).with(disc(0.1).restitution(1.0)))?;
    let goal = fix(&mut world, [0.0, 9.0], disc(0.1));
    let beam = ColliderDef::new(Shape::rectangle(0.2, 1.0).at([1.0, -9.0])).sensor(true);
    let beam = world.body_mut(goal)?.add_collider(beam)?;
    let post = world.body_mut(goal)?.add_collider(Shape::circle(0.1).at([3.0, -9.0]))?;
    world.set_watched(goal, true)?;
    let own = Some(collider_of(&world, ball));
    let mut seen = Vec::new();
    for event in run(&mut world, 1.0) {
        seen.push(match event {
            Event::Begin { colliders, sensor, .. } => ("begin", colliders, sensor),
            Event::End { colliders, sensor, .. } => ("end", colliders, sensor),
            Event::Ongoing { colliders: [a, b], sensor, .. } => ("ongoing", [b, a], sensor),
            Event::Hit { colliders, .. } => ("hit", colliders, false),
            _ => continue,
        });
    }
    seen.dedup();
    let through = ["begin", "ongoing", "end"].map(|kind| (kind, [own, Some(beam)], true));
    let against = ["begin", "hit", "ongoing", "end"].map(|kind| (kind, [own, Some(post)], false));
    assert_eq!(seen, [&through[..], &against].concat());
    Ok(())
}

#[test]
fn a_foot_with_its_own_events_tells_of_the_floor_while_the_body_touches_a_wall_of_the_same_level() -> Result<()> {
    let mut world = World::new();
    let level = fix(&mut world, [0.0, -0.5], block(9.0, 1.0));
    world.body_mut(level)?.add_collider(ColliderDef::new(Shape::rectangle(1.0, 9.0).at([1.0, 5.0])).friction(0.0))?;
    let hero = world.add_body(BodyDef::dynamic().at([0.0, 2.0]).rotation_locked(true).with(block(1.0, 2.0)))?;
    let foot = ColliderDef::new(Shape::circle(0.1).at([0.0, -1.0])).sensor(true).own_events(true);
    let (foot, floor) = (world.body_mut(hero)?.add_collider(foot)?, collider_of(&world, level));
    let of_foot = |world: &mut World, seconds: f32| {
        let events = run(world, seconds);
        let began = |event: &Event| match *event {
            Event::ColliderBegin { colliders, sensor: true, .. } if colliders == [Some(floor), Some(foot)] => {
                Some(true)
            }
            Event::ColliderEnd { colliders, sensor: true, .. } if colliders == [Some(floor), Some(foot)] => Some(false),
            Event::ColliderBegin { .. } | Event::ColliderEnd { .. } => panic!("{event:?}"),
            _ => None,
        };
        (events.iter().filter_map(began).collect::<Vec<_>>(), begins_and_ends(&events))
    };
    assert_eq!(of_foot(&mut world, 2.0), (vec![true], [1, 0]));
    world.body_mut(hero)?.set_velocity([0.0, 4.0])?;
    assert_eq!(of_foot(&mut world, 2.0), (vec![false, true], [0, 0]));

    world.restore_bytes(&crate::snapshots::with_unknown_cache(&world.to_bytes()))?;
    assert_eq!(of_foot(&mut world, 0.1), (vec![], [0, 0]));
    world.collider_mut(foot)?.set_own_events(false);
    assert_eq!(of_foot(&mut world, 0.1), (vec![false], [0, 0]));
    Ok(())
}

#[test]
fn the_impulse_of_a_hit_is_the_momentum_that_it_turns_round() -> Result<()> {
    let feet = [-1.0, 1.0].map(|x| Shape::rectangle(0.5, 1.0).at([x, 0.0]));
    for shapes in [&[Shape::circle(0.5)][..], &[Shape::rectangle(3.0, 1.0)], &feet] {
        for (restitution, speed) in
            [0.0, 0.5].into_iter().flat_map(|e| [1.3, 2.0, 4.7, 9.0, 31.0].map(|speed| (e, speed)))
        {
            let mut world = weightless();
            fix(&mut world, [0.0, -1.0], block(20.0, 2.0).restitution(restitution));
            let def = BodyDef::dynamic().at([0.0, 1.0]).velocity([0.0, -speed]).mass(3.0);
            world.add_body(shapes.iter().cloned().fold(def, BodyDef::with))?;
            let hits = hits(run(&mut world, 0.6));
            let [Event::Hit { impulse, .. }] = hits[..] else { panic!("{hits:?}") };
            let expected = 3.0 * speed * (1.0 + restitution);
            assert!((impulse / expected - 1.0).abs() < 0.03, "{impulse} for {expected}: {shapes:?} at {speed} m/s");
        }
    }
    Ok(())
}

#[test]
fn bounces_and_hits_have_thresholds_of_their_own() -> Result<()> {
    for (bounce, hit, rebound, count) in [(1.0, 1.0, 0.0, 0), (0.0, 1.0, 0.5, 0), (1.0, 0.4, 0.0, 1)] {
        let mut world = World::from_def(WorldDef::new().gravity([0.0, 0.0]).bounce_threshold(bounce))?;
        world.set_hit_threshold(hit)?;
        fix(&mut world, [0.0, -1.0], block(100.0, 2.0).friction(0.0));
        let ball =
            world.add_body(BodyDef::dynamic().at([0.0, 0.3]).velocity([9.0, -0.5]).with(disc(0.1).restitution(1.0)))?;
        assert_eq!(hits(run(&mut world, 1.0)).len(), count);
        assert_near(velocity(&world, ball).y, rebound, 0.01);
    }
    let in_pixels = World::from_def(WorldDef::new().units_per_metre(50.0))?;
    assert_eq!([in_pixels.bounce_threshold(), in_pixels.hit_threshold(), in_pixels.sleep_speed()], [50.0, 50.0, 2.5]);
    assert_refused(World::new().set_bounce_threshold(-1.0), "`bounce_threshold` is -1.0");
    Ok(())
}

#[test]
fn cuts_and_breaks_say_where() -> Result<()> {
    let place = |world: &mut World| {
        let point =
            |event| if let Event::Cut { point, .. } | Event::Break { point, .. } = event { Some(point) } else { None };
        let points: Vec<Vec2> = run(world, 0.1).into_iter().filter_map(point).collect();
        assert_eq!(points.len(), 1);
        points[0]
    };
    let mut world = weightless();
    let loop_ = world.add_rope(RopeDef::along([[0.0, 0.0], [4.0, 0.0], [4.0, 1.0], [0.0, 1.0]]).links(9))?;
    world.cut([1.5, 2.0], [1.5, -2.0])?;
    assert!(place(&mut world).distance(Vec2::new(1.5, 1.0)) < 1e-5);
    world.rope_mut(loop_)?.cut(2.5)?;
    assert!(place(&mut world).distance(Vec2::new(2.5, 0.0)) < 1e-5);

    world.add_soft(SoftDef::new(Outline::rectangle(2.0, 2.0)).at([10.0, 0.0]))?;
    world.cut([13.0, 0.3], [7.0, 0.3])?;
    assert!(place(&mut world).distance(Vec2::new(11.0, 0.3)) < 1e-5);
    world.add_soft(SoftDef::new(Outline::circle(1.0)).at([20.0, 3.0]).inflate(2.0).burst_pressure(1.0))?;
    assert!(place(&mut world).distance(Vec2::new(20.0, 3.0)) < 1e-3);

    let mut world = World::new();
    let lamp = put(&mut world, [2.0, 3.0], block(1.0, 1.0));
    world.add_joint(JointDef::distance(Tie::World, lamp, [2.0, 9.0], [2.0, 3.5]).strength(5.0))?;
    assert!(place(&mut world).distance(Vec2::new(2.0, 3.5)) < 0.005);
    // The top link bears most, and parts in its middle.
    world.add_rope(RopeDef::between([7.0, 4.0], [7.0, 0.0]).links(4).mass(4.0).start(Tie::World).strength(3.0 * G))?;
    assert!(place(&mut world).distance(Vec2::new(7.0, 3.5)) < 0.005);
    Ok(())
}

#[test]
fn a_break_or_a_snap_ends_no_touch() -> Result<()> {
    for is_rope in [false, true] {
        let mut world = floored();
        fix(&mut world, [0.0, 0.0], block(30.0, 10.0).sensor(true));
        let [a, b] = [0.0, 4.0].map(|x| put(&mut world, [x, 0.25], block(2.0, 0.5).own_events(true)));
        let link = match is_rope {
            true => world.add_rope(RopeDef::between([1.0, 0.025], [3.0, 0.025]).start(a).end(b).strength(3.0))?.into(),
            false => {
                sinew::Thing::from(world.add_joint(JointDef::distance(a, b, [0.0, 0.25], [4.0, 0.25]).strength(20.0))?)
            }
        };
        run(&mut world, 1.0);
        world.set_watched(b, true)?;
        world.body_mut(a)?.apply_impulse([-2.0, 0.0])?;
        let events = run(&mut world, 0.3);
        assert!(events.iter().any(|event| matches!(event, Event::Break { thing, .. } if *thing == link)));
        let changes = events.iter().filter(|event| {
            matches!(
                event,
                Event::Begin { .. } | Event::End { .. } | Event::ColliderBegin { .. } | Event::ColliderEnd { .. }
            )
        });
        assert_eq!(changes.collect::<Vec<_>>(), [] as [&Event; 0], "rope: {is_rope}");
        assert_eq!(events.iter().filter(|event| matches!(event, Event::Ongoing { .. })).count(), 2 * 18);
    }
    Ok(())
}
