use sinew::Vec2;

use super::levels::{LEVELS, Level};
use super::rules::{Game, Outcome};

/// When to swipe, in seconds, and across which of the level's cords.
type Plan<'a> = &'a [(f32, usize)];

const STEP: f32 = 1.0 / 60.0;

/// Plays for at most twelve seconds. Each swipe crosses its rope near the candy, as a player's would.
fn play(level: &Level, plan: Plan) -> Option<Outcome> {
    let mut game = Game::new(level).unwrap();
    for step in 0..720 {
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
fn every_level_can_be_won_by_an_unsteady_hand() {
    let plans: [Plan; 5] = [
        &[(1.0, 0)],
        &[(1.0, 0), (1.9, 1)],
        &[(1.0, 1), (1.8, 0), (3.3, 2)],
        &[(1.0, 2), (1.8, 0), (2.8, 1)],
        &[(1.0, 0), (1.8, 1), (2.5, 2)],
    ];
    for (level, plan) in LEVELS.iter().zip(plans) {
        for slip in [-0.07, 0.07] {
            let mut plan = plan.to_vec();
            plan.last_mut().unwrap().0 += slip;
            assert_eq!(play(level, &plan), Some(Outcome::Fed), "{}: {plan:?}", level.name);
        }
    }
}

#[test]
fn waiting_loses_to_the_spiders() {
    for level in &LEVELS {
        let has_spider = level.cords.iter().any(|cord| cord.spider.is_some());
        assert_eq!(play(level, &[]), has_spider.then_some(Outcome::Stolen), "{}", level.name);
    }
}

#[test]
fn cutting_everything_at_once_wins_only_the_first_level() {
    for level in &LEVELS[1..] {
        let plan: Vec<_> = (0..level.cords.len()).map(|cord| (0.5, cord)).collect();
        assert_eq!(play(level, &plan), Some(Outcome::Missed), "{}", level.name);
    }
}
