//! The engine through its public API, against closed-form physics. One binary, so that it links once.

mod character;
mod crawlers;
mod explosions;
mod fluids;
mod kit;
mod queries;
mod ropes;
mod same_bits;
mod seams;
mod softs;
mod stacks;
