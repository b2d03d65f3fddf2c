//! Events between whole things, sensors, filters, the hook, and a thing's contacts.

use sinew::{BodyDef, ContactPoint, Event, Filter, Outline, RopeDef, Shape, SoftDef, Thing, Vec2, World};

use crate::kit::*;

#[test]
fn a_sled_with_three_feet_begins_once_and_ends_only_on_removal() {
    let mut world = floored();
    let feet = [-1.0, 0.0, 1.0].map(|x| Shape::rectangle(0.5, 0.5).at([x, 0.0]));
    let sled = world.add_body(feet.into_iter().fold(BodyDef::dynamic().at([0.0, 0.5]), BodyDef::with)).unwrap();
    assert_eq!(begins_and_ends(&run(&mut world, 2.0)), [1, 0]);
    assert!(is_asleep(&world, sled));
    world.remove(sled).unwrap();
    assert_eq!(begins_and_ends(&run(&mut world, 0.1)), [0, 1]);
}

#[test]
fn a_hit_tells_its_speed_place_and_normal_once() {
    for height in [0.2, 2.0, 30.0] {
        let mut world = floored();
        put(&mut world, [3.0, height + 0.5], disc(0.5));
        let hits: Vec<_> =
            run(&mut world, 3.0).into_iter().filter(|event| matches!(event, Event::Hit { .. })).collect();
        let [Event::Hit { point, normal, speed, .. }] = hits[..] else { panic!("{hits:?}") };
        assert_near(speed, (2.0 * G * height).sqrt(), 0.2);
        assert!(point.distance(Vec2::new(3.0, 0.0)) < 0.06 && normal == Vec2::Y, "{point:?} {normal:?}");
    }
}

#[test]
fn every_bounce_begins_and_ends() {
    let mut world = floored();
    put(&mut world, [0.0, 5.5], disc(0.5).restitution(1.0));
    let events = run(&mut world, 10.0);
    assert_eq!(begins_and_ends(&events), [5, 5]);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Hit { .. })).count(), 5);
}

#[test]
fn only_a_watched_thing_gets_ongoing_events_asleep_too() {
    let mut world = floored();
    let [hero, _] = [0.0, 5.0].map(|x| put(&mut world, [x, 0.5], block(1.0, 1.0)));
    let lava = fix(&mut world, [0.0, 0.0], disc(9.0).sensor(true));
    let ongoing = |world: &mut World| -> Vec<[Thing; 2]> {
        let pair = |event| if let Event::Ongoing { a, b, .. } = event { Some([a, b]) } else { None };
        run(world, 1.0).into_iter().filter_map(pair).collect()
    };
    assert!(ongoing(&mut world).is_empty());
    world.set_watched(hero, true).unwrap();
    let pairs = ongoing(&mut world);
    assert!(pairs.len() == 120 && pairs.iter().all(|[a, _]| *a == hero));
    assert_eq!(pairs.iter().filter(|[_, b]| *b == lava).count(), 60);
    world.set_watched(hero, false).unwrap();
    assert!(ongoing(&mut world).is_empty());
}

#[test]
fn contacts_carry_the_weight_and_the_friction_as_seen_from_either_side() {
    let mut world = World::new();
    let floor = fix(&mut world, [0.0, -0.5], block(100.0, 1.0));
    let sled = world.add_body(BodyDef::dynamic().at([0.0, 0.25]).velocity([9.0, 0.0]).with(block(4.0, 0.5))).unwrap();
    run(&mut world, 0.5);
    for (own, other, up) in [(floor, sled, 1.0), (sled, floor, -1.0)] {
        let contacts: Vec<_> = world.contacts(own).unwrap().collect();
        assert_eq!(contacts.len(), 1);
        assert_eq!(contacts[0].things(), [own, other].map(Thing::from));
        assert_eq!(contacts[0].colliders(), [own, other].map(|body| Some(collider_of(&world, body))));
        let points: Vec<ContactPoint> = contacts[0].points().collect();
        let impulse = |p: &ContactPoint| p.normal * p.impulse + p.normal.perp() * p.friction_impulse;
        let force = points.iter().fold(Vec2::ZERO, |sum, point| sum + impulse(point) * 60.0);
        assert!(force.distance(Vec2::new(-0.6, 1.0) * (2.0 * G * up)) < 0.1, "{force:?}");
        for point in points {
            assert_near((point.point.x - position(&world, sled).x).abs(), 2.0, 0.01);
            assert_near(point.point.y, 0.0, 0.005);
        }
    }
}

#[test]
fn a_thin_sensor_sees_what_passes_at_any_speed_whichever_moves() {
    for (speed, sensor_moves) in [3.0, 100.0, 400.0].into_iter().flat_map(|speed| [(speed, false), (speed, true)]) {
        for other in [BodyDef::fixed(), BodyDef::dynamic()] {
            let mut world = weightless();
            world.add_body(other.with(block(0.02, 4.0).sensor(!sensor_moves))).unwrap();
            let mover = BodyDef::dynamic().at([-1.9, 0.0]).velocity([speed, 0.0]).with(disc(0.05).sensor(sensor_moves));
            let mover = world.add_body(mover).unwrap();
            assert_eq!(begins_and_ends(&run(&mut world, 1.0)), [1, 1], "{speed} m/s, {sensor_moves}");
            assert_eq!(velocity(&world, mover).x, speed);
        }
    }
}

#[test]
fn layers_and_groups_decide_what_collides() {
    let plain = Filter::default();
    let cases = [
        (plain, Filter::new(2, 1), true),
        (Filter::new(1, !2), Filter::new(2, 1), false),
        (plain.group(-1), plain.group(-1), false),
        (plain.group(-1), plain.group(-2), true),
        (Filter::new(0, 0).group(1), plain.group(1), true),
    ];
    for (of_shelf, of_ball, holds) in cases {
        let mut world = World::new();
        fix(&mut world, [0.0, 0.0], block(4.0, 1.0).filter(of_shelf));
        let ball = put(&mut world, [0.0, 9.0], disc(0.5).filter(of_ball));
        run(&mut world, 2.0);
        assert_eq!(position(&world, ball).y > 0.0, holds);
    }
}

#[test]
fn a_one_way_platform_lets_a_jump_through_and_then_holds() {
    let line = Shape::polyline([[-2.0, 0.1], [0.1, 0.1], [2.0, 0.1]]).one_sided();
    for platform in [block(4.0, 0.2).one_way([0.0, 1.0]), line.into()] {
        for (jump, height) in [(6.0, -2.0), (9.0, 0.6), (40.0, 0.6)] {
            let mut world = World::new();
            fix(&mut world, [0.0, -3.0], block(4.0, 1.0));
            fix(&mut world, [0.0, 0.0], platform.clone());
            let hero =
                BodyDef::dynamic().at([0.0, -2.0]).velocity([0.0, jump]).rotation_locked(true).with(block(0.5, 1.0));
            let hero = world.add_body(hero).unwrap();
            run(&mut world, 10.0);
            assert_near(position(&world, hero).y, height, 0.01);
        }
    }
}

#[test]
fn a_hook_alters_friction_and_bounce_only_while_it_is_there() {
    let mut world = floored();
    let puck = world.add_body(BodyDef::dynamic().at([0.0, 0.25]).velocity([3.0, 0.0]).with(block(2.0, 0.5))).unwrap();
    let ball = put(&mut world, [-9.0, 2.5], disc(0.5));
    let mut icy = world.with_hook(|contact| {
        contact.set_friction(0.0).unwrap();
        contact.set_restitution(1.0).unwrap();
        assert!(contact.set_friction(f32::NAN).is_err());
    });
    (0..5).for_each(|_| _ = icy.advance(0.25));
    assert_near(velocity(&world, puck).x, 3.0, 1e-4);
    assert_near(position(&world, ball).y, 2.5, 0.05);
    run(&mut world, 2.0);
    assert!(is_asleep(&world, puck) && is_asleep(&world, ball));
}

#[test]
fn a_hook_that_only_looks_leaves_the_hash_alone() {
    let [mut watched, mut plain] = [floored(), floored()];
    [&mut watched, &mut plain].into_iter().for_each(|world| _ = pyramid(world, 0.0, 3));
    let mut looks = 0;
    watched.with_hook(|_| looks += 1).step();
    plain.step();
    assert!(looks > 0);
    assert_eq!(watched.hash(), plain.hash());
}

#[test]
fn a_hook_lets_even_a_fast_body_through_a_wall_and_makes_a_belt() {
    let mut world = floored();
    let wall = fix(&mut world, [5.0, 20.0], block(0.5, 20.0));
    let shot = world.add_body(BodyDef::dynamic().at([0.0, 20.0]).velocity([100.0, 0.0]).with(disc(0.1))).unwrap();
    let parcel = put(&mut world, [-9.0, 0.5], block(1.0, 1.0));
    let mut hooked = world.with_hook(|contact| match contact.get().things().contains(&wall.into()) {
        true => contact.ignore(),
        false => contact.set_surface_speed(2.0).unwrap(),
    });
    (0..60).for_each(|_| hooked.step());
    assert_eq!(velocity(&world, shot).x, 100.0);
    assert!(position(&world, shot).x > 95.0);
    assert_near(velocity(&world, parcel).x, 2.0, 1e-3);
}

#[test]
fn the_contacts_of_ropes_and_soft_bodies_hold_them_on_a_slope() {
    let mut world = World::from_def(sinew::WorldDef::new().gravity([2.0, -G]).sleep(false)).unwrap();
    fix(&mut world, [0.0, -0.5], block(100.0, 1.0));
    let rope = world.add_rope(RopeDef::between([-9.0, 0.05], [-5.0, 0.05]).radius(0.05).mass(2.0).user_data(1));
    let slab = world.add_soft(SoftDef::new(Outline::rectangle(4.0, 1.0)).at([0.0, 0.5]).mass(2.0).user_data(2));
    run(&mut world, 4.0);
    for (thing, tag) in [(Thing::from(rope.unwrap()), 1), (slab.unwrap().into(), 2)] {
        let points = world.contacts(thing).unwrap().flat_map(|contact| contact.points());
        let force = points
            .fold(Vec2::ZERO, |sum, p| sum + (p.normal * p.impulse + p.normal.perp() * p.friction_impulse) * 60.0);
        assert!(force.distance(Vec2::new(4.0, -2.0 * G)) < 1.0, "{thing:?}: {force:?}");
        assert_eq!(world.user_data(thing), Ok(tag));
    }
}

#[test]
fn a_hook_lets_a_rope_through() {
    let mut world = floored();
    let rope = world.add_rope(RopeDef::between([0.0, 0.5], [4.0, 0.5])).unwrap();
    let mut hooked = world.with_hook(|contact| contact.ignore());
    (0..60).for_each(|_| hooked.step());
    assert!(world.bounds(rope).unwrap().max.y < -4.0);
}
