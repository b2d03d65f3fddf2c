//! Pictures of a Sinew world, as paths, SVG, PNG and GIF.
