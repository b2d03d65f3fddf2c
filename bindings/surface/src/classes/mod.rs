//! One module for each class. Those named `world_…` extend the world's.

pub mod body;
pub mod collider;
pub mod compound;
pub mod crawler;
pub mod joint;
pub mod polygon;
pub mod prefab;
pub mod rope;
pub mod rope_piece;
pub mod snapshot;
pub mod soft;
pub mod soft_piece;
pub mod thing;
pub mod world;
pub mod world_bulk;
pub mod world_queries;
