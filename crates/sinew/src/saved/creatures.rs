//! Saved ropes, soft bodies and crawlers. What they are made of is saved with the bodies.

use super::basics::{FinePoint, Handle, Point, Spring, Thing};
use super::mirror::{Bound, Mirror, Vacant, choice, record};
use crate::crawler::{self, CrawlerData};
use crate::dynamics::{self, BodyIndex, CrawlerId, Key, NONE, PieceIndex};
use crate::error::{Result, ensure};
use crate::geometry::{self, MAX_VERTICES};
use crate::rope::{self, RopeData};
use crate::soft::{self, SoftData};

record! {
    Rope for RopeData {
        pieces: Vec<u32>, material: RopeMake, strength: Bound, hits_tied: bool, winch: Option<Winch>, user_data: u64,
    };
    RopeMake for rope::RopeMaterial { density: f64, link: f64, bending: f64 };
    Winch for rope::Winch { goal: f64, speed: f64 };

    Soft for SoftData { cells: Vec<Cell>, material: SoftMake, user_data: u64 };
    SoftMake for soft::SoftMaterial { segment: f64, wall: Spring, gas_hertz: f32, inflate: f32, burst_pressure: Bound };
    Cell for soft::Cell { body: u32, rest_area: f64, marks: Vec<Point> };

    Crawler for CrawlerData {
        id: Handle, disc: Disc, grip: Bound, grace_steps: u32, legs: u32, control: Control, state: State,
        track: Track, arc_length: f64, stride: f64, distance: f64, angle: f32, turn: f32, foot_lift: f32, revision: u64,
        silk: Option<Silk>, reel: f32,
    };
    Silk for crawler::Silk { rope: Handle, speed: f32, direction: Point, is_spent: bool };
    Disc for crawler::Disc { body: u32, piece: u32, radius: f32, slippery: u32, slope_cosine: Option<f32> };
    Control for crawler::Control { command: Command, acceleration: Option<Bound>, ramp: Bound, speed: f32, facing: f32 };
    Flight for crawler::Flight { grace: u32, is_leaving: bool, velocity: Point };
    Attachment for crawler::Attachment {
        ground: Thing, spot: Spot, drift: Point, velocity: Point, lag: f32, is_track_kept: bool, stride: Stride,
        slip: Option<f32>, link: [f64; 2],
    };
    Stride for crawler::Stride { to: f64, forward: Point, length: f32, goal: f32, glides: bool, mark: Option<(f64, f64)> };
    Track for crawler::Track { sections: Vec<Section>, ends: [End; 2], cursor: u32 };
    Section for crawler::Section { stretch: Stretch, start: f64, moment: FinePoint };
    Stretch for crawler::Stretch {
        key: SurfaceKey, feature: Feature, origin: FinePoint, normal: FinePoint, radius: f64, length: f64,
    };
    Spot for crawler::Spot { key: SurfaceKey, feature: Feature, centre: FinePoint, normal: FinePoint };
    SurfaceKey for crawler::SurfaceKey { body: u32, piece: u32, link: u32 };
}

choice! {
    Command for crawler::Command { Walk(speed: f32), Steer { velocity: Point, latched: Option<Point> } };
    State for crawler::State { Attached(attachment: Attachment), Loose(flight: Flight) };
    End for crawler::End { Open(spot: Spot), Wall, Ledge };
    Feature for geometry::Feature { Vertex(index: Corner), Face(index: Corner) };
}

/// The index of a vertex or a face of a convex piece.
#[derive(serde::Serialize, serde::Deserialize)]
pub(super) struct Corner(u8);

impl Mirror<usize> for Corner {
    fn of(live: &usize) -> Self {
        Self(*live as u8)
    }

    fn revive(self) -> Result<usize> {
        ensure(usize::from(self.0) < MAX_VERTICES, "a feature is part of a convex piece").map(|()| self.0.into())
    }
}

impl Vacant for RopeData {
    fn vacant() -> Self {
        let material = rope::RopeMaterial { density: 0.0, link: 0.0, bending: 0.0 };
        Self { pieces: Vec::new(), material, strength: 0.0, hits_tied: false, winch: None, user_data: 0 }
    }
}

impl Vacant for SoftData {
    fn vacant() -> Self {
        let wall = dynamics::Spring::new(0.0, 0.0);
        let material = soft::SoftMaterial { segment: 0.0, wall, gas_hertz: 0.0, inflate: 0.0, burst_pressure: 0.0 };
        Self { cells: Vec::new(), material, user_data: 0 }
    }
}

impl Vacant for CrawlerData {
    fn vacant() -> Self {
        let disc = crawler::Disc {
            body: BodyIndex::NONE,
            piece: PieceIndex::NONE,
            radius: 0.0,
            slippery: 0,
            slope_cosine: None,
        };
        Self::new(CrawlerId(Key { index: NONE, generation: 0 }), disc, crawler::Control::new(0.0, None))
    }
}
