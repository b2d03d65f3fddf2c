//! Programs written against a release keep compiling. Each module here uses all that one release made public: every
//! function with its signature, every field, variant, constant and trait. A change that breaks one breaks this crate.
//!
//! A release adds a module, and lists it in `.ci/released.sha256`:
//!
//! ```sh
//! RUSTC_BOOTSTRAP=1 RUSTDOCFLAGS="-Zunstable-options --output-format=json" \
//!     cargo doc --no-deps --features sinew/parallel -p sinew -p sinew-draw -p sinew-scene
//! .ci/api/record.py target/doc/{sinew,sinew_draw,sinew_scene}.json > .ci/api/src/v0_2.rs
//! ```

#![allow(unused, deprecated, non_shorthand_field_patterns, clippy::all, reason = "this code is only compiled")]

#[rustfmt::skip]
mod v0_1;
#[rustfmt::skip]
mod v0_1_1;

/// The few items of 0.1 that need another crate.
mod v0_1_optional {
    #[cfg(feature = "mint")]
    fn mint(vector: mint::Vector2<f32>, point: mint::Point2<f32>) -> (mint::Vector2<f32>, mint::Point2<f32>) {
        (sinew::Vec2::from(vector).into(), sinew::Vec2::from(point).into())
    }

    #[cfg(feature = "play")]
    fn play(scene: Option<&std::path::Path>) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
        use sinew_playground::Error;
        let _: [Error; 2] = [Error::NoDisplay, Error::Window(String::new())];
        let _: fn(sinew_scene::Diagnostic) -> Error = Error::Scene;
        let outcome: Result<(), Error> = sinew_playground::play(scene);
        Ok(outcome?)
    }
}
