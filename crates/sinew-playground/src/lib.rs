//! A window and a web page for building scenes and playing with them, with a small game.
//!
//! On a desktop, [`play`] opens the window. Built for WebAssembly, the crate is started by the page in `web/`.

mod app;
mod blade;
mod document;
mod gallery;
mod game;
mod host;
mod keys;
mod notice;
mod paint;
mod pointer;
mod sandbox;
mod stage;
mod theme;
mod view;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(not(target_arch = "wasm32"))]
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use window::{Error, play, play_scene};
