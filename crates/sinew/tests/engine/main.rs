//! The engine through its public API, against closed-form physics. One binary, so that it links once.

mod allocation;
mod bodies;
mod character;
mod compounds;
mod crawlers;
mod events;
mod everything;
mod explosions;
mod fluids;
mod joints;
mod kit;
mod layers;
mod materials;
mod other_releases;
mod queries;
mod random;
mod ropes;
mod same_bits;
mod seams;
mod sleep;
mod snapshots;
mod softs;
mod speed;
mod stacks;
mod time_and_units;
mod views;
