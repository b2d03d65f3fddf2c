#[path = "../../examples/first_game/game.rs"]
mod game;

use game::Game;

fn play(swipes: bool) -> Option<&'static str> {
    let mut game = Game::new().unwrap();
    for frame in 0..300 {
        if swipes && frame == 40 {
            game.world.cut([-3.5, 5.7], [-2.1, 5.9]).unwrap();
        }
        if game.world.body(game.candy).is_ok_and(|candy| candy.position().x > 0.5) {
            game.world.cut([-1.0, 6.0], [1.0, 6.0]).unwrap();
        }
        game.update(1.0 / 30.0).unwrap();
    }
    game.verdict
}

#[test]
fn two_swipes_win_and_none_lose() {
    assert_eq!([true, false].map(play), [Some("Delicious!"), Some("The spider got it.")]);
}

#[test]
fn the_page_shows_only_code_that_is_compiled() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let code = words(concat!(
        include_str!("../../examples/first_game/game.rs"),
        include_str!("../../examples/first_game/main.rs")
    ));
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/first-game.md")).unwrap();
    let blocks: Vec<_> = page.split("```rust").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(blocks.len() >= 6);
    for block in blocks {
        assert!(code.contains(&words(block)), "not in the example:{block}");
    }
}
