//! Random calls, with bad arguments and stale handles among them, keep a world's rules and its snapshots exact.
//!
//! `SINEW_SEEDS=100..5000` tries other seeds, here and in the test of the reader of saved worlds.

mod add;
mod change;

use std::ops::Range;

use sinew::{Result, Thing, Vec2, World};

use crate::snapshots::{restored, with_unknown_cache};

const CALLS: usize = 250;

/// SplitMix64.
#[derive(Clone)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn seeds(usual: u64) -> Range<u64> {
        let Ok(range) = std::env::var("SINEW_SEEDS") else { return 0..usual };
        let (start, end) = range.split_once("..").unwrap();
        start.parse().unwrap()..end.parse().unwrap()
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % count as u64) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// Mostly from `low` to `high`, and now and then a number that is bad or extreme.
    fn number(&mut self, low: f32, high: f32) -> f32 {
        if self.one_in(60) {
            return self.pick(&[
                f32::NAN,
                f32::INFINITY,
                f32::NEG_INFINITY,
                -1.0,
                0.0,
                1e-30,
                1e-6,
                1e4,
                1e12,
                -1e12,
                1e30,
            ]);
        }
        low + (high - low) * self.below(1001) as f32 / 1000.0
    }

    fn point(&mut self, reach: f32) -> Vec2 {
        Vec2::new(self.number(-reach, reach), self.number(-reach, reach))
    }
}

pub fn things(world: &World) -> impl Iterator<Item = Thing> {
    (world.bodies().map(|one| Thing::from(one.id())))
        .chain(world.joints().map(|one| one.id().into()))
        .chain(world.ropes().map(|one| one.id().into()))
        .chain(world.softs().map(|one| one.id().into()))
        .chain(world.crawlers().map(|one| one.id().into()))
        .chain(world.compounds().map(|one| one.id().into()))
}

/// A world, and a player who does anything at all to it.
#[derive(Clone)]
struct Game {
    world: World,
    dice: Dice,
    /// All that has been added, removed or not.
    known: Vec<Thing>,
}

impl Game {
    fn new(seed: u64) -> Self {
        let mut world = World::new();
        let floor = crate::kit::fix(&mut world, [0.0, -4.5], crate::kit::block(30.0, 1.0));
        Self { world, dice: Dice::new(seed), known: vec![floor.into()] }
    }

    fn thing(&mut self) -> Thing {
        self.dice.pick(&self.known)
    }

    fn call(&mut self) -> Result<()> {
        match self.dice.below(20) {
            0..5 => {
                let thing = self.add()?;
                self.known.push(thing);
            }
            5..13 => self.change()?,
            13 => {
                let thing = self.thing();
                self.world.remove(thing)?;
            }
            14 => self.change_world()?,
            15 => {
                let dice = &mut self.dice;
                self.world
                    .with_hook(|contact| match dice.below(4) {
                        0 => contact.ignore(),
                        1 => drop(contact.set_surface_speed(dice.number(-1.0, 1.0))),
                        _ => drop(contact.set_restitution(dice.number(0.0, 1.0))),
                    })
                    .step();
            }
            16 => drop(self.world.advance(self.dice.number(0.0, 0.3))),
            _ => self.world.step(),
        }
        Ok(())
    }
}

fn play(seed: u64) {
    let mut game = Game::new(seed);
    let mut twin = game.clone();
    for call in 0..CALLS {
        let before = game.world.hash();
        if let Err(error) = game.call() {
            assert_eq!(game.world.hash(), before, "call {call} changed the world, though {error}");
        }
        game.world.validate().unwrap_or_else(|error| panic!("after call {call}, {error}"));
        drop(twin.call());
        assert_eq!(twin.world.hash(), game.world.hash(), "a restored world differs after call {call}");
        if call % 7 == 0 {
            let bytes = game.world.to_bytes();
            twin.world.restore_bytes(&bytes).unwrap_or_else(|error| panic!("call {call}: {error}"));
            let mut rebuilt =
                restored(&with_unknown_cache(&bytes)).unwrap_or_else(|error| panic!("call {call}: {error}"));
            rebuilt.validate().unwrap_or_else(|error| panic!("without the cache of call {call}, {error}"));
            rebuilt.step();
            rebuilt.validate().unwrap_or_else(|error| panic!("a step on without the cache of call {call}, {error}"));
        }
    }
    let world = &mut game.world;
    for thing in things(world) {
        assert!(world.contacts(thing).unwrap().flat_map(|contact| contact.points()).all(|at| at.point.is_finite()));
    }
    things(world).collect::<Vec<_>>().into_iter().for_each(|thing| drop(world.remove(thing)));
    world.step();
    world.validate().unwrap();
    assert_eq!((things(world).count(), world.profile().pairs), (0, 0));
}

#[test]
fn random_calls_keep_the_rules() {
    let failed: Vec<u64> = Dice::seeds(24).filter(|&seed| std::panic::catch_unwind(|| play(seed)).is_err()).collect();
    assert!(failed.is_empty(), "seeds {failed:?} failed");
}
