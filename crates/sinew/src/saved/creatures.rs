//! Saved ropes, soft bodies and crawlers. What they are made of is saved with the bodies.

use std::collections::VecDeque;

use super::basics::{FinePoint, Handle, Point, Spring, Thing};
use super::codec::{Bound, Codec, Index, List, Reader, UserData, Vacant, Writer};
use super::declare::{choice, record};
use super::solids::Solid;
use super::stream::{Result, ensure};
use crate::crawler::{self, CrawlerData};
use crate::dynamics::{BodyIndex, CrawlerId, Key, NONE, PieceIndex};
use crate::geometry::{self, MAX_VERTICES};
use crate::rope::{self, RopeData};
use crate::soft::{self, SoftData};

record! {
    Rope for RopeData {
        model {
            pieces: List<Index>, material: RopeMaterial, strength: Bound, hits_tied: bool, winch: Option<Winch>,
            user_data: UserData,
        }
    }
    RopeMaterial for rope::RopeMaterial { model { density: f64, link: f64, bending: f64 } }
    Winch for rope::WinchData { model { goal: f64, speed: f64, max_force: Bound = f32::INFINITY, at_end: bool = false } }

    Soft for SoftData { model { cells: List<Cell>, material: SoftMaterial, user_data: UserData } }
    SoftMaterial for soft::SoftMaterial {
        model {
            segment: f64, wall: Spring, gas_hertz: f32, inflate: f32, burst_pressure: Bound,
            skin_stiffness: Option<f32> = None, adhesion: f32 = 0.0, scale: f32 = 1.0,
            solid: Option<Solid> = None,
        }
    }
    Cell for soft::Cell { model { body: Index, rest_area: f64, marks: List<Point>, goal: Option<Goal> = None } }
    Goal for soft::Goal { model { points: List<FinePoint>, area: f64, thickness: f64 } }

    Crawler for CrawlerData {
        model {
            id: Handle, disc: Disc, grip: Bound, grace_steps: u32, legs: u32, control: Control, state: State,
            arc_length: f64, stride: f64, distance: f64, angle: f32, turn: f32, foot_lift: f32,
            silk: Option<Silk>, reel: f32, traction: Option<Bound> = None, departure: Option<Departure> = None,
        }
        cache { track: Track = crawler::Track::underfoot(&state, arc_length), revision: u64 = 0 }
    }
    Silk for crawler::Silk {
        model {
            rope: Handle, speed: f32, direction: Point, is_spent: bool,
            is_borrowed: bool = false, is_towline: bool = false, is_wound_in: bool = false,
        }
    }
    Ride for crawler::Ride { model { rope: Thing, way: f64, drift: Point } derived { stride = None } }
    Departure for crawler::Departure { model { rope: Thing, direction: Point } }
    Disc for crawler::Disc {
        model {
            body: Index, piece: Index, radius: f32, slippery: u32, slope_cosine: Option<f32>, rides_ropes: bool = false,
        }
    }
    Control for crawler::Control {
        model { command: Command, acceleration: Option<Bound>, ramp: Bound, speed: f32, facing: f32 }
    }
    Flight for crawler::Flight { model { grace: u32, is_leaving: bool, velocity: Point } }
    Attachment for crawler::Attachment {
        model { ground: Thing, spot: Spot, drift: Point, velocity: Point, slip: Option<f32>, link: [f64; 2] }
        cache { lag: f32 = 0.0, is_track_kept: bool = false, stride: Stride = crawler::Stride::default() }
    }
    Spot for crawler::Spot { model { key: SurfaceKey, feature: Feature, centre: FinePoint, normal: FinePoint } }
    SurfaceKey for crawler::SurfaceKey { model { body: Index, piece: Index, link: u32 } }
}

// Only the cache holds these.
record! {
    Stride for crawler::Stride {
        fixed { to: f64, forward: Point, length: f32, goal: f32, glides: bool, mark: Option<(f64, f64)> }
    }
    Track for crawler::Track { fixed { sections: VecDeque<Section>, ends: [End; 2], cursor: u32 } }
    Section for crawler::Section { fixed { stretch: Stretch, start: f64, moment: FinePoint } }
    Stretch for crawler::Stretch {
        fixed { key: SurfaceKey, feature: Feature, origin: FinePoint, normal: FinePoint, radius: f64, length: f64 }
    }
}

choice! {
    Command for crawler::Command { Walk(speed: f32), Steer { velocity: Point, latched: Option<Point> } }
    State for crawler::State { Attached(attachment: Attachment), Loose(flight: Flight), Riding(ride: Ride) }
    End for crawler::End { Open(spot: Spot), Wall, Ledge }
    Feature for geometry::Feature { Vertex(index: Corner), Face(index: Corner) }
}

impl Codec<geometry::Feature<u8>> for Feature {
    fn write(live: &geometry::Feature<u8>, to: &mut Writer) {
        Self::write(&live.map(usize::from), to);
    }

    fn read(from: &mut Reader) -> Result<geometry::Feature<u8>> {
        <Self as Codec<geometry::Feature>>::read(from).map(|feature| feature.map(|index| index as u8))
    }
}

/// The index of a vertex or a face of a convex piece.
pub(super) struct Corner;

impl Codec<usize> for Corner {
    fn write(live: &usize, to: &mut Writer) {
        to.put(&(*live as u8));
    }

    fn read(from: &mut Reader) -> Result<usize> {
        let index = u8::read(from)?.into();
        ensure(index < MAX_VERTICES, "a feature is part of a convex piece").map(|()| index)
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
        Self { cells: Vec::new(), material: soft::SoftMaterial::DEFAULT, user_data: 0 }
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
            rides_ropes: false,
        };
        Self::new(CrawlerId(Key { index: NONE, generation: 0 }), disc, crawler::Control::new(0.0, None))
    }
}
