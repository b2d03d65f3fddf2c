//! Scene files, timelines, levels and traces for the Sinew physics engine.
//!
//! A [`Scene`] is a TOML or JSON file that has been read and found sound. Start it to get a [`Run`]: a
//! [`World`](sinew::World) with the scene's names and its timeline. A [`Trace`] describes a run in lines of JSON.
//!
//! ```
//! use sinew::Thing;
//! use sinew_scene::Scene;
//!
//! let scene: Scene = r#"
//!     [[body]]
//!     name = "ball"
//!     shapes = [{ circle = 0.5 }]
//!
//!     [[at]]
//!     time = 0.5
//!     target = "ball"
//!     velocity = [3, 0]
//! "#
//! .parse()?;
//!
//! let mut run = scene.start();
//! while run.time() < 1.0 {
//!     run.step();
//! }
//! let Some(Thing::Body(ball)) = run.thing("ball") else { panic!("the scene has a ball") };
//! assert!((run.world().body(ball)?.position().x - 1.5).abs() < 1e-3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cast;
mod diagnostic;
mod document;
#[doc(hidden)]
pub mod editing;
mod files;
mod fingerprint;
mod format;
pub mod level;
mod mistake;
mod run;
mod saved;
mod scene;
mod trace;
mod warnings;

pub use diagnostic::Diagnostic;
pub use run::Run;
pub use scene::Scene;
pub use trace::Trace;
