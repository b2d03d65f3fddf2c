//! The pieces of a cut rope, each on its own.

use sinew::{Event, Winch};

use super::*;
use crate::kit::*;

/// Ten metres along x, in pieces of 2, 3 and 5.
fn in_three(world: &mut World) -> RopeId {
    let rope = world.add_rope(cord([[0.0, 0.0], [10.0, 0.0]]).strength(900.0).user_data(7)).unwrap();
    [2.0, 5.0].into_iter().for_each(|distance| assert!(world.rope_mut(rope).unwrap().cut(distance).unwrap()));
    rope
}

#[test]
fn a_push_on_one_leaves_the_others_alone() {
    let mut world = weightless();
    let rope = in_three(&mut world);
    assert_refused(world.rope(rope).unwrap().nearest_piece([f32::NAN, 1.0]).map(|_| ()), "`point`");
    let index = world.rope(rope).unwrap().nearest_piece([4.0, 1.0]).unwrap().index();
    let mut piece = world.rope_mut(rope).unwrap().piece_mut(index).unwrap();
    piece.apply_impulse([0.0, 0.3]).unwrap();
    piece.apply_force([0.0, 18.0]).unwrap();
    world.step();
    let rope = world.rope(rope).unwrap();
    rope.pieces().zip([0.0, 2.0, 0.0]).for_each(|(piece, speed)| assert_near(piece.velocity().y, speed, 1e-4));
    assert_near(rope.piece(1).unwrap().centre().x, 3.5, 1e-4);
    assert_refused(rope.piece(3), "`index`");
}

#[test]
fn distances_skip_a_piece_that_is_gone() {
    let mut world = weightless();
    let id = in_three(&mut world);
    let nail = world.tie(id, 3.0, Tie::World).unwrap();
    world.rope_mut(id).unwrap().piece_mut(1).unwrap().remove();
    let rope = world.rope(id).unwrap();
    assert!(!world.contains(nail));
    assert_near(rope.length(), 7.0, 1e-5);
    assert_near(rope.mass(), 0.7, 1e-5);
    assert_near(rope.position_at(3.0).x, 6.0, 1e-5);
    assert_near(rope.nearest([6.0, 1.0]), 3.0, 1e-5);
    (0..2).for_each(|_| world.rope_mut(id).unwrap().piece_mut(0).unwrap().remove());
    assert!(!world.contains(id));
    world.validate().unwrap();
}

#[test]
fn a_detached_piece_takes_its_ties_its_winch_and_its_touches_along() {
    let mut world = World::new();
    let floor = fix(&mut world, [8.0, -0.55], block(6.0, 1.0));
    let rope = in_three(&mut world);
    let nail = world.tie(rope, 10.0, Tie::World).unwrap();
    world.rope_mut(rope).unwrap().set_winch(Some(Winch::new(8.0, 1.0).at_end(true))).unwrap();
    run(&mut world, 0.5);
    let offcut = world.rope_mut(rope).unwrap().piece_mut(2).unwrap().detach();
    assert_eq!(world.rope_mut(offcut).unwrap().piece_mut(0).unwrap().detach(), offcut);
    world.validate().unwrap();
    let events = run(&mut world, 2.0);
    assert!(events.iter().any(|event| matches!(event, Event::Begin { a, b, .. } if *a == floor && *b == offcut)));
    assert!(events.iter().any(|event| matches!(event, Event::End { a, b, .. } if *a == floor && *b == rope)));
    assert_eq!(lengths(&world, rope), [2.0, 3.0]);
    let offcut = world.rope(offcut).unwrap();
    assert_near(offcut.length(), 3.0, 1e-4);
    assert_eq!((offcut.ties()[1], offcut.strength(), offcut.user_data()), (Some(nail), 900.0, 7));
}
