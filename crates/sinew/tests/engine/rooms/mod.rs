//! Random rooms full of every kind of thing, and the laws that must hold in each of them.
//!
//! `SINEW_SEEDS=0..2000 cargo test --release -p sinew --test engine rooms::` tries more seeds, and
//! lists each room that breaks a law.

pub mod figure;
pub mod furnish;

use std::collections::BTreeMap;

use sinew::{Thing, World};

use crate::kit::run;
use crate::random::Dice;
use figure::{Figure, figures};
use furnish::{HEIGHT, Mix, Room, WIDTH};

/// Looks at a room, six a second.
const LOOKS: usize = 48;
/// Looks in a row at which a law must be broken, so that a hard impact may dent for a moment.
const LASTING: usize = 3;
/// Metres by which two things may overlap.
const DEPTH: f32 = 0.03;
/// The fraction of its length by which a rope may stretch.
const STRETCH: f32 = 0.01;
/// Metres by which a joint may open.
const GAP: f32 = 0.02;
/// Metres by which the energy may rise, as a height of all the mass, where nothing drives.
const GAIN: f32 = 0.05;

/// Potential and kinetic, but for motion within ropes and soft bodies, as the height to which it would lift everything.
fn energy(world: &World) -> f32 {
    let (gravity, mut mass, mut energy) = (world.gravity().length(), 0.0, 0.0);
    let mut add = |own: f32, height: f32, speed: f32, turning: f32| {
        mass += own;
        energy += own * height + 0.5 * (own * speed * speed + turning) / gravity;
    };
    for body in world.bodies().filter(|body| body.kind() == sinew::BodyKind::Dynamic) {
        add(body.mass(), body.centre().y, body.velocity().length(), body.inertia() * body.spin() * body.spin());
    }
    world.softs().for_each(|soft| add(soft.mass(), soft.centre().y, soft.velocity().length(), 0.0));
    for rope in world.ropes() {
        let heights = (0..20u8).map(|step| rope.position_at(rope.length() * (f32::from(step) + 0.5) / 20.0).y);
        add(rope.mass(), heights.sum::<f32>() / 20.0, rope.velocity().length(), 0.0);
    }
    energy / mass / world.units_per_metre()
}

/// The laws that are broken at this moment, with the things that break them.
fn breaches(room: &Room, most_energy: f32) -> Vec<String> {
    let (world, metre, mut found) = (&room.world, room.world.units_per_metre(), Vec::new());
    let (figures, mut require) = (figures(world), |holds: bool, breach: std::fmt::Arguments| {
        found.extend((!holds).then(|| breach.to_string()));
    });
    let is_rope = |figure: &Figure| matches!(figure.thing, Thing::Rope(_));
    let passes_ropes = |figure: &Figure| match figure.thing {
        Thing::Crawler(id) => world.crawler(id).unwrap().rides_ropes(),
        _ => is_rope(figure),
    };
    for crawler in world.crawlers().filter(|crawler| crawler.is_riding()) {
        let Some(Thing::Rope(rope)) = crawler.ground() else { panic!("a rider's ground is a rope") };
        let (rope, centre) = (world.rope(rope).unwrap(), crawler.position());
        let is_on = rope.position_at(rope.nearest(centre)).distance(centre) <= GAP * metre;
        require(is_on, format_args!("{:?} is off its rope", crawler.id()));
    }
    for (index, figure @ Figure { thing, line, .. }) in figures.iter().enumerate() {
        let is_inside =
            line.iter().any(|point| point.x.abs() < 0.5 * WIDTH + 0.1 && (-0.1..HEIGHT + 0.1).contains(&point.y));
        require(is_inside, format_args!("{thing:?} has left the room"));
        require(is_rope(figure) || !figure.crosses_itself(), format_args!("{thing:?} crosses itself"));
        for other in figures[..index].iter().filter(|other| other.thing != *thing) {
            let passes = is_rope(figure) && passes_ropes(other)
                || is_rope(other) && passes_ropes(figure)
                || room.joined.contains(&[other.thing, *thing]);
            require(passes || !figure.overlaps(other, DEPTH), format_args!("{thing:?} overlaps {:?}", other.thing));
        }
    }
    for rope in world.ropes() {
        let length: f32 = figures.iter().filter(|figure| figure.thing == rope.id()).map(Figure::length).sum();
        require(length * metre <= (1.0 + STRETCH) * rope.length(), format_args!("{:?} is stretched", rope.id()));
    }
    for joint in world.joints() {
        let [a, b] = joint.anchors();
        require(a.distance(b) <= GAP * metre, format_args!("{:?} is open", joint.id()));
    }
    require(energy(world) <= most_energy, format_args!("energy is gained"));
    found.sort();
    found.dedup();
    found
}

/// The first law that a room breaks for long.
fn first_breach(mix: Mix, seed: u64, prepare: fn(&mut World)) -> Option<String> {
    let (mut room, mut streaks) = (Room::new(mix, seed), BTreeMap::new());
    prepare(&mut room.world);
    let is_driven = mix.crawlers + mix.paddles + mix.blows + mix.fields + mix.craters > 0;
    let most_energy = if is_driven { f32::MAX } else { energy(&room.world) + GAIN };
    assert_eq!(breaches(&room, most_energy), [""; 0], "seed {seed} is faulty at the start");
    (1..=LOOKS).find_map(|look| {
        if look % 6 == 0 && look / 6 <= mix.blows {
            room.strike();
        }
        if look % 3 == 0 && look / 3 <= mix.craters {
            room.carve();
        }
        run(&mut room.world, 1.0 / 6.0);
        let lengthen = |breach: String| (streaks.get(&breach).map_or(1, |streak| streak + 1), breach);
        streaks =
            breaches(&room, most_energy).into_iter().map(lengthen).map(|(streak, breach)| (breach, streak)).collect();
        let (breach, _) = streaks.iter().find(|&(_, &streak)| streak >= LASTING)?;
        Some(format!("seed {seed}, {} Hz, by {:.1} s: {breach}", room.world.rate(), look as f32 / 6.0))
    })
}

fn check(mix: Mix) {
    check_prepared(mix, |_| {});
}

fn check_prepared(mix: Mix, prepare: fn(&mut World)) {
    let faulty: Vec<String> = Dice::seeds(4).filter_map(|seed| first_breach(mix, seed, prepare)).collect();
    assert!(faulty.is_empty(), "{} rooms break a law:\n{}", faulty.len(), faulty.join("\n"));
}

const LIGHT: Mix = Mix {
    bodies: 8,
    chains: 1,
    ropes: 3,
    riders: 0,
    softs: 8,
    solids: 0,
    crawlers: 0,
    crawlers_ride: false,
    paddles: 0,
    blows: 0,
    fields: 0,
    craters: 0,
    heaviest: 10.0,
    has_tips: true,
};

#[test]
fn rigid() {
    check(Mix { bodies: 24, chains: 3, ropes: 0, softs: 0, heaviest: 1000.0, ..LIGHT });
}

#[test]
fn solids() {
    check(Mix { bodies: 4, ropes: 1, softs: 2, solids: 5, crawlers: 1, blows: 2, heaviest: 50.0, ..LIGHT });
}

#[test]
fn ropes_and_crawlers() {
    check(Mix { softs: 0, crawlers: 3, ..LIGHT });
}

#[test]
fn ropes_and_riders() {
    check(Mix { ropes: 5, softs: 0, crawlers: 3, crawlers_ride: true, ..LIGHT });
}

#[test]
fn with_fields() {
    check(Mix { fields: 4, softs: 3, has_tips: false, ..LIGHT });
}

#[test]
fn with_craters() {
    check(Mix { bodies: 14, softs: 0, crawlers: 2, craters: 12, ..LIGHT });
}

#[test]
fn with_riders() {
    check(Mix { riders: 3, softs: 0, heaviest: 200.0, has_tips: false, ..LIGHT });
}

#[test]
fn sticky_and_stretchy() {
    check_prepared(Mix { has_tips: false, ..LIGHT }, |world| {
        for (index, id) in Vec::from_iter(world.softs().map(|soft| soft.id())).into_iter().enumerate() {
            let weight = world.soft(id).unwrap().mass() * world.gravity().length();
            let adhesion = if index % 2 == 0 { 3.0 * weight / world.units_per_metre() } else { 0.0 };
            world.soft_mut(id).unwrap().set_adhesion(adhesion).unwrap();
            world.soft_mut(id).unwrap().set_skin_stiffness((index % 3 != 0).then_some(3.0 * weight)).unwrap();
        }
    });
}

#[test]
fn blunt() {
    check(Mix { has_tips: false, ..LIGHT });
}

#[test]
fn light() {
    check(LIGHT);
}

#[test]
fn heavy() {
    check(Mix { heaviest: 500.0, ..LIGHT });
}

#[test]
fn with_crawlers() {
    check(Mix { bodies: 6, softs: 6, crawlers: 3, heaviest: 50.0, ..LIGHT });
}

#[test]
fn with_a_paddle() {
    check(Mix { paddles: 1, ..LIGHT });
}

#[test]
fn with_cuts_and_blasts() {
    check(Mix { blows: 4, ..LIGHT });
}
