//! Two peers play over a slow connection. Each guesses the other's input, and goes back when it guessed wrong.
//!
//! Run it with `cargo run -p sinew --example rollback`.

use std::collections::VecDeque;

use sinew::{BodyDef, BodyId, Result, RopeDef, Shape, Snapshot, Tie, World};

const STEPS: usize = 600;
/// The steps that an input takes to reach each peer.
const DELAYS: [usize; 2] = [4, 7];
/// One more than the longest delay.
const HISTORY: usize = 8;

/// Left, none or right.
type Input = i8;

struct Peer {
    world: World,
    players: [BodyId; 2],
    /// Each player's inputs, as far as they are known here.
    inputs: [Vec<Input>; 2],
    /// The state before each of the last few steps, at that step's number modulo `HISTORY`.
    history: [Snapshot; HISTORY],
    replayed: usize,
}

impl Peer {
    /// Both peers make the same calls in the same order.
    fn new() -> Result<Self> {
        let mut world = World::new();
        world.add_body(BodyDef::fixed().with(Shape::polyline([[-8.0, 6.0], [-8.0, 0.0], [8.0, 0.0], [8.0, 6.0]])))?;
        let bag = world.add_body(BodyDef::dynamic().at([0.0, 1.0]).with(Shape::rectangle(0.8, 1.2)))?;
        world.add_rope(RopeDef::between([0.0, 5.0], [0.0, 1.6]).start(Tie::World).end(bag))?;
        let mut player = |x| world.add_body(BodyDef::dynamic().at([x, 0.5]).with(Shape::circle(0.5)));
        let players = [player(-4.0)?, player(4.0)?];
        Ok(Self { world, players, inputs: Default::default(), history: Default::default(), replayed: 0 })
    }

    /// A player whose input has not arrived is taken to hold the same key as before.
    fn input(&self, player: usize, step: usize) -> Input {
        self.inputs[player].get(step).or(self.inputs[player].last()).copied().unwrap_or(0)
    }

    fn step(&mut self) -> Result<()> {
        let step = self.world.steps() as usize;
        self.world.snapshot_into(&mut self.history[step % HISTORY]);
        for (player, body) in self.players.into_iter().enumerate() {
            let push = 8.0 * f32::from(self.input(player, step));
            self.world.body_mut(body)?.apply_force([push, 0.0])?;
        }
        self.world.step();
        Ok(())
    }

    /// Takes a player's next input, and replays from its step if the guess for that was wrong.
    fn receive(&mut self, player: usize, input: Input) -> Result<()> {
        let (step, now) = (self.inputs[player].len(), self.world.steps() as usize);
        let guess = self.input(player, step);
        self.inputs[player].push(input);
        if step < now && input != guess {
            self.world.restore(&self.history[step % HISTORY]);
            self.replayed += now - step;
            (step..now).try_for_each(|_| self.step())?;
        }
        Ok(())
    }
}

/// What stands in for a player's hands.
fn key_held(player: usize, step: usize) -> Input {
    [1, 1, -1, 0, -1, 1, -1][(step / (23 + 8 * player) + 2 * player) % 7]
}

fn main() -> Result<()> {
    let mut peers = [Peer::new()?, Peer::new()?];
    let mut under_way: [VecDeque<Input>; 2] = Default::default();
    for step in 0..STEPS {
        for (own, peer) in peers.iter_mut().enumerate() {
            let input = key_held(own, step);
            peer.receive(own, input)?;
            under_way[1 - own].push_back(input);
            peer.step()?;
        }
        for (own, peer) in peers.iter_mut().enumerate() {
            let arrived = under_way[own].len().saturating_sub(if step + 1 < STEPS { DELAYS[own] } else { 0 });
            under_way[own].drain(..arrived).try_for_each(|input| peer.receive(1 - own, input))?;
        }
    }
    for (own, peer) in peers.iter().enumerate() {
        println!("Peer {own} replayed {} steps, and ends on the hash {:016x}.", peer.replayed, peer.world.hash());
    }
    assert_eq!(peers[0].world.hash(), peers[1].world.hash());
    Ok(())
}

#[test]
fn the_peers_end_on_the_same_hash() -> Result<()> {
    main()
}
