use sinew::Vec2;

use super::levels::{LEVELS, Level};
use super::rules::{Game, Outcome};

/// When to swipe, in seconds, and across which of the level's cords.
type Plan<'a> = &'a [(f32, usize)];

const STEP: f32 = 1.0 / 60.0;

/// Plays for at most twenty seconds. Each swipe crosses its rope near the candy, as a player's would.
fn play(level: &Level, plan: Plan) -> Option<Outcome> {
    let mut game = Game::new(level).unwrap();
    for step in 0..1200 {
        for &(_, cord) in plan.iter().filter(|&&(time, _)| (time / STEP).round() as u32 == step) {
            let rope = game.world.rope(game.ropes[cord]).unwrap();
            let [at, further] = [0.9, 0.85].map(|short| rope.position_at(rope.length() - short));
            let across: Vec2 = (further - at).normalized().unwrap().perp() * 0.12;
            game.swipe(at - across, at + across).unwrap();
        }
        game.advance(STEP).unwrap();
        if game.outcome.is_some() {
            break;
        }
    }
    game.outcome
}

#[test]
fn the_first_level_is_won_by_one_cut() {
    assert_eq!(play(&LEVELS[0], &[(0.5, 0)]), Some(Outcome::Fed));
}
