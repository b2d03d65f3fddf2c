//! Tools for polygons.
