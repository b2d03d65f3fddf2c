//! The engine through its public API, against closed-form physics. One binary, so that it links once.

mod kit;
mod same_bits;
mod stacks;
