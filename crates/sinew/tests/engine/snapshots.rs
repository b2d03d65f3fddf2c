//! Snapshots in memory and as bytes go on exactly, and bad bytes are refused.

use std::sync::Arc;

use sinew::{BodyDef, Constraint, Ends, Gradient, JointDef, Row, Rows, Snapshot, Tie, Vec2, World};

use crate::everything::{self, STEPS, play};
use crate::kit::*;
use crate::random::Dice;

/// The busy world at step 135, as the first release saved it.
pub const VERSION_1: &[u8] = include_bytes!("../fixtures/version-1.sinew");

/// The busy world at this step.
pub fn world_at(step: u64) -> World {
    let mut world = everything::world().unwrap();
    (0..step).for_each(|_| play(&mut world).unwrap());
    world
}

pub fn restored(bytes: &[u8]) -> sinew::Result<World> {
    let mut world = World::new();
    world.restore_bytes(bytes).map(|()| world)
}

#[test]
fn a_world_that_is_restored_at_every_step_has_the_same_hashes_and_events() {
    let (mut plain, mut snapshot) = (world_at(0), Snapshot::default());
    let (mut rewound, mut reloaded) = (plain.clone(), plain.clone());
    for step in 0..STEPS {
        rewound.snapshot_into(&mut snapshot);
        (0..step % 3).for_each(|_| play(&mut rewound).unwrap());
        rewound.restore(&snapshot);
        reloaded.restore_bytes(&reloaded.to_bytes()).unwrap();
        play(&mut plain).unwrap();
        for other in [&mut rewound, &mut reloaded] {
            play(other).unwrap();
            assert_eq!((other.hash(), other.events()), (plain.hash(), plain.events()), "step {step}");
        }
    }
}

#[test]
fn things_added_after_a_restore_get_the_same_handles_again() {
    let mut world = world_at(0);
    let bodies: Vec<_> = world.bodies().map(|body| body.id()).collect();
    [9, 4, 12].into_iter().for_each(|index| world.remove(bodies[index]).unwrap());
    let (snapshot, bytes) = (world.snapshot(), world.to_bytes());
    let add = |world: &mut World| [(); 5].map(|()| put(world, [0.0, 20.0], disc(0.5)));
    let first = add(&mut world);
    world.restore(&snapshot);
    assert!(!world.contains(first[0]) && world.contains(bodies[5]));
    assert_eq!([add(&mut world), add(&mut restored(&bytes).unwrap())], [first; 2]);
}

#[test]
fn snapshots_reuse_their_buffers() {
    let mut world = world_at(100);
    let mut snapshot = world.snapshot();
    let counted = allocation_counter::measure(|| {
        world.snapshot_into(&mut snapshot);
        world.restore(&snapshot);
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn the_hash_sees_any_simulated_change_and_no_other() {
    let world = world_at(20);
    let body = world.bodies().last().unwrap().id();
    let (joint, collider) = (world.joints().next().unwrap().id(), collider_of(&world, body));
    let (rope, soft) = (world.ropes().next().unwrap().id(), world.softs().next().unwrap().id());
    let crawler = world.crawlers().next().unwrap().id();
    let changes = |change: &dyn Fn(&mut World) -> sinew::Result<()>| {
        let mut changed = world.clone();
        change(&mut changed).unwrap();
        changed.hash() != world.hash()
    };
    assert!(changes(&|world| world.body_mut(body)?.apply_torque(1e-6)));
    assert!(changes(&|world| world.collider_mut(collider)?.set_restitution(0.01)));
    assert!(changes(&|world| world.joint_mut(joint)?.set_strength(1e9)));
    assert!(changes(&|world| world.rope_mut(rope)?.wind(9.0, 1.0)));
    assert!(changes(&|world| world.soft_mut(soft)?.set_burst_pressure(1e9)));
    assert!(changes(&|world| world.crawler_mut(crawler)?.set_grip(1e9)));
    assert!(!changes(&|world| world.body_mut(body).map(|mut body| body.set_user_data(7))));
    assert!(!changes(&|world| world.crawler_mut(crawler).map(|mut crawler| crawler.set_user_data(7))));
    assert!(!changes(&|world| world.advance_with(0.001, |_| Ok(())).map(drop)));
}

/// Keeps the second end at this height.
#[derive(Debug)]
struct Level(f32);

impl Constraint for Level {
    fn rows(&self, ends: &Ends, rows: &mut Rows) {
        rows.push(Row::equal(Gradient::new(Vec2::ZERO, 0.0, Vec2::Y, 0.0), ends.b().y - self.0));
    }
}

#[test]
fn a_custom_joint_needs_its_constraint_again() {
    let mut world = World::new();
    let bead = world.add_body(BodyDef::dynamic().with(disc(0.1))).unwrap();
    world.add_joint(JointDef::custom(Tie::World, bead, Vec2::ZERO, Vec2::ZERO, Level(1.0)).user_data(42)).unwrap();
    let (bytes, mut loaded) = (world.to_bytes(), World::new());
    assert!(loaded.restore_bytes(&bytes).unwrap_err().to_string().contains("custom joint with user data 42"));
    loaded.restore_bytes_with(&bytes, |tag| (tag == 42).then(|| Arc::new(Level(1.0)) as _)).unwrap();
    for world in [&mut world, &mut loaded] {
        run(world, 1.0);
        assert_near(position(world, bead).y, 1.0, 0.01);
    }
    assert_eq!(loaded.hash(), world.hash());
}

#[test]
fn bad_bytes_get_a_clear_error_and_change_nothing() {
    let mut world = world_at(5);
    let (good, hash) = (world.to_bytes(), world.hash());
    let changed = |place: usize, byte| [&good[..place], &[byte], &good[place + 1..]].concat();
    let cases = [
        (Vec::new(), "cut short"),
        (good[..15].to_vec(), "cut short"),
        (good[..good.len() / 2].to_vec(), "cut short"),
        (changed(500, good[500] ^ 1), "damaged"),
        (changed(0, b'P'), "not a saved world"),
        (changed(8, 3), "version 3"),
        (changed(8, 0), "version 0"),
        (sealed([&good[..12], &[0xff; 40]].concat()), "not those of a world"),
        (sealed([&good[..good.len() - 8], &[0]].concat()), "not those of a world"),
        (sealed(changed(24, 100)[..good.len() - 8].to_vec()), "later release"),
    ];
    for (bytes, words) in cases {
        let error = world.restore_bytes(&bytes).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    assert_eq!(world.hash(), hash);
}

/// With a valid checksum at the end.
fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
    bytes
}

/// As if another release had saved them: their cache is of a version that this one does not know.
pub fn with_unknown_cache(bytes: &[u8]) -> Vec<u8> {
    let model_end = 24 + u64::from_le_bytes(bytes[16..24].try_into().unwrap()) as usize;
    sealed([&bytes[..12], &u32::MAX.to_le_bytes(), &bytes[16..model_end], b"anything at all"].concat())
}

#[test]
fn nonsense_under_a_valid_checksum_is_refused_or_harmless() {
    let mut world = world_at(135);
    let spare: Vec<_> = world.bodies().skip(3).take(34).map(|body| body.id()).collect();
    spare.into_iter().for_each(|body| world.remove(body).unwrap());
    let good = world.to_bytes();
    try_nonsense(&good, 1500);
    try_nonsense(&with_unknown_cache(&good), 1000);
    try_nonsense(VERSION_1, 400);
}

fn try_nonsense(good: &[u8], count: u64) {
    let (seeds, mut taken) = (Dice::seeds(count), 0);
    for seed in seeds.clone() {
        let (mut dice, mut bytes) = (Dice::new(seed), good[..good.len() - 8].to_vec());
        for _ in 0..=dice.below(3) {
            let place = 12 + dice.below(bytes.len() - 16);
            match dice.below(5) {
                0 => bytes[place] = dice.below(256) as u8,
                1 => bytes[place] ^= 1 << dice.below(8),
                2 => bytes[place] = dice.pick(&[0, 1, 2, 0x7e, 0x7f, 0xff]),
                3 => bytes[place..place + 4].copy_from_slice(&dice.pick(&[0.0f32, -1.0, 1e30, 1e-30]).to_le_bytes()),
                _ => drop(bytes.drain(place..place + dice.below(4))),
            }
        }
        let bytes = sealed(bytes);
        let exercise = || {
            let Ok(mut world) = restored(&bytes) else { return false };
            (0..3).for_each(|_| world.step());
            let things: Vec<_> = crate::random::things(&world).collect();
            things.into_iter().for_each(|thing| drop(world.remove(thing)));
            world.step();
            true
        };
        let memory = allocation_counter::measure(|| {
            taken += u64::from(std::panic::catch_unwind(exercise).unwrap_or_else(|_| panic!("seed {seed}")));
        });
        assert!(memory.bytes_max < 20_000_000, "seed {seed}: {memory:?}");
    }
    assert!(seeds.count() < 100 || taken > 100, "only {taken} got past the reader");
}
