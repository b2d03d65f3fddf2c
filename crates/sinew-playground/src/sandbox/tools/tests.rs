use sinew::{BodyDef, Shape, WorldDef};

use super::*;

/// A hundred pixels to a metre.
const PIXEL: f32 = 0.01;

fn weightless() -> World {
    World::from_def(WorldDef::new().gravity([0.0, 0.0])).unwrap()
}

/// Moves through the corners in small steps, as a hand does, and stays down.
fn press(tools: &mut Tools, world: &mut World, corners: &[[f32; 2]]) {
    tools.apply(Touch::Down(corners[0].into()), world, PIXEL);
    for pair in corners.windows(2) {
        let at = |part: u8| Vec2::from(pair[0]).lerp(pair[1].into(), f32::from(part) / 19.0);
        (0..19).for_each(|part| tools.apply(Touch::Move { from: at(part), to: at(part + 1) }, world, PIXEL));
    }
}

fn stroke(world: &mut World, tool: Tool, corners: &[[f32; 2]]) -> Tools {
    let mut tools = Tools { chosen: tool, ..Tools::default() };
    press(&mut tools, world, corners);
    tools.apply(Touch::Up, world, PIXEL);
    tools
}

fn things(world: &World) -> usize {
    world.bodies().count() + world.ropes().count() + world.softs().count() + world.crawlers().count()
}

#[test]
fn whatever_a_click_drops_can_be_dragged_and_erased() {
    for tool in [Tool::Box, Tool::Ball, Tool::Jelly, Tool::Spider] {
        let mut world = weightless();
        stroke(&mut world, tool, &[[0.0, 0.0]]);
        let mut hand = Tools::default();
        press(&mut hand, &mut world, &[[0.0, 0.0], [3.0, 0.0]]);
        (0..180).for_each(|_| world.step());
        hand.apply(Touch::Up, &mut world, PIXEL);
        assert_eq!((things(&world), world.joints().count()), (1, 0), "{tool:?}");
        stroke(&mut world, Tool::Erase, &[[3.0, 0.0]]);
        assert_eq!(things(&world), 0, "{tool:?}");
    }
}

#[test]
fn a_drawn_rope_holds_what_it_ends_on_until_it_is_swiped() {
    let mut world = World::new();
    let ball = world.add_body(BodyDef::dynamic().with(Shape::circle(0.3))).unwrap();
    stroke(&mut world, Tool::Rope, &[[0.0, 2.0], [0.0, 0.0]]);
    let height_after_a_second = |world: &mut World| {
        (0..60).for_each(|_| world.step());
        world.body(ball).unwrap().position().y
    };
    assert!(height_after_a_second(&mut world).abs() < 0.01);
    stroke(&mut world, Tool::Hand, &[[-1.0, 1.0], [1.0, 1.0]]);
    assert!(height_after_a_second(&mut world) < -4.0);
}

#[test]
fn an_overshot_outline_becomes_a_soft_body_that_a_slow_swipe_slices() {
    let mut world = weightless();
    stroke(&mut world, Tool::Jelly, &[[-0.5, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0], [0.0, -0.5]]);
    let jelly = world.softs().next().unwrap();
    assert!((jelly.area() - 4.0).abs() < 0.1 && jelly.bounds().min.x > -0.1, "{:?}", jelly.bounds());
    stroke(&mut world, Tool::Cut, &[[1.0, -1.0], [1.0, 3.0]]);
    assert_eq!(world.softs().next().unwrap().pieces().len(), 2);
}

#[test]
fn a_straight_line_is_no_outline_and_the_hint_says_so() {
    let mut world = weightless();
    let tools = stroke(&mut world, Tool::Jelly, &[[0.0, 0.0], [2.0, 0.0]]);
    assert!(tools.hint().contains("outline") && tools.hint().starts_with("That won't do"), "{}", tools.hint());
    assert_eq!(things(&world), 0);
}

#[test]
fn the_ground_is_neither_dragged_nor_erased() {
    let mut world = World::new();
    world.add_body(BodyDef::fixed().with(Shape::rectangle(4.0, 1.0))).unwrap();
    let mut hand = Tools::default();
    press(&mut hand, &mut world, &[[0.0, 0.0]]);
    stroke(&mut world, Tool::Erase, &[[0.0, 0.0]]);
    assert_eq!((hand.grip(), things(&world)), (None, 1));
}
