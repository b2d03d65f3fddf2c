use sinew_scene::Scene;

use super::*;
use crate::document::Motion;

fn gallery() -> impl Iterator<Item = Stage> {
    Scene::gallery().map(|name| Stage::new(Document::new(Scene::built_in(name).unwrap()).into()))
}

/// The boxes round all that is written in the document but joints.
fn places(stage: &Stage) -> BTreeMap<Address, Aabb> {
    let place = |(&thing, address): (&Thing, &Address)| match thing {
        Thing::Joint(_) => None,
        _ => Some((address.clone(), stage.world().bounds(thing).ok()?)),
    };
    stage.roles.iter().filter_map(place).collect()
}

fn sound(outcome: Result<Stage>, stage: &Stage) -> Stage {
    outcome.unwrap_or_else(|why| panic!("{}: {why}", stage.document.scene().title()))
}

#[test]
fn a_thing_can_be_erased_from_any_scene_and_the_rest_keep_their_places() {
    for stage in gallery() {
        let things: Vec<_> = places(&stage).into_keys().collect();
        for address in [&things[0], &things[things.len() / 2]] {
            let (&thing, _) = stage.roles.iter().find(|(_, other)| *other == address).unwrap();
            // Once it is meddled with the run goes on, and its things must find their tables in the new text.
            let going = sound(stage.meddled().without(&[thing]), &stage);
            let [old, new] = [&going, &going.restarted()].map(places);
            assert!(old.len() == things.len() - 1 && old.keys().eq(new.keys()), "{address:?}");
            // A rope with a sag starts where the rope that it was tied to has sagged to.
            let rigid = old.iter().zip(new.values()).filter(|((address, _), _)| address.last().unwrap().0 == "body");
            rigid.for_each(|((_, a), b)| assert!(a.centre().distance(b.centre()) < 1e-3, "{address:?}"));
        }
    }
}

#[test]
fn all_of_any_scene_can_be_moved_copied_and_deleted() {
    for mut stage in gallery() {
        stage.selection = stage.things().map(|(_, unit)| unit).collect();
        let shift = Vec2::new(100.0, 7.0);
        let moved = sound(stage.arranged(Motion::by(shift)), &stage);
        for (a, b) in places(&stage).values().zip(places(&moved).values()) {
            assert!((a.centre() + shift).distance(b.centre()) < 0.01, "{}", stage.document.scene().title());
        }
        let doubled = sound(stage.pasted(&stage.draft().unwrap().excerpt(&stage.selection), shift), &stage);
        assert_eq!(doubled.roles.len(), 2 * stage.roles.len());
        assert_eq!(doubled.world().joints().count(), 2 * stage.world().joints().count());
        assert_eq!(sound(doubled.without_selection(), &stage).roles.len(), stage.roles.len());
    }
}

#[test]
fn any_scene_can_start_from_a_later_moment() {
    for mut stage in gallery() {
        (0..5).for_each(|_| stage.run.step());
        let start = sound(stage.as_start(), &stage);
        let now = places(&stage);
        for (address, bounds) in places(&start) {
            // A rope is written to within half its radius, and a soft body in its shape at rest.
            let tolerance = if address.last().unwrap().0 == "body" { 0.005 } else { 0.1 };
            let gap = now.get(&address).map_or(0.0, |now| now.centre().distance(bounds.centre()));
            assert!(gap < tolerance, "{}: {address:?} is off by {gap}", stage.document.scene().title());
        }
    }
}

#[test]
fn a_later_start_keeps_cuts_speeds_limits_and_what_is_left_of_the_script() {
    let text = r#"
        body = [
            { name = "ball", position = [0, -2], shapes = [{ circle = 0.2 }] },
            { name = "arm", position = [6, 0], shapes = [{ box = [2, 0.2] }] },
        ]
        rope = [{ path = [[0, 0], [0, -2]], start = "world", end = "ball" }]
        joint = [{ kind = "pivot", b = "arm", at = [5, 0], limit = [-1, 0] }]
        at = [{ time = 0.1, cut = [[-1, -1], [1, -1]] }, { time = 0.8, gravity = [0, -1] }]
    "#;
    let mut stage = Stage::new(Document::new(text.parse().unwrap()).into());
    (0..18).for_each(|_| stage.run.step());
    let mut later = stage.as_start().unwrap();
    assert_eq!(Vec::from_iter(later.document.script().iter().map(|cue| cue.time)), [0.5]);
    for run in [&mut stage.run, &mut later.run] {
        (0..60).for_each(|_| run.step());
    }
    assert_eq!(later.world().ropes().count(), 2);
    for (a, b) in stage.world().bodies().zip(later.world().bodies()) {
        assert!(a.position().distance(b.position()) < 0.05, "{:?} {:?}", a.position(), b.position());
    }
}
