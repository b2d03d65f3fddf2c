//! A window and a web page for playing with Sinew scenes, with a small game.
//!
//! On a desktop, [`play`] opens the window. Built for WebAssembly, the crate starts by itself in the page's canvas.

mod app;
mod blade;
mod dropped;
mod gallery;
mod game;
mod paint;
mod pointer;
mod sandbox;
mod theme;
mod view;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(not(target_arch = "wasm32"))]
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use window::{Error, play, play_scene};
