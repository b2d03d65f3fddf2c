//! The parts of a world of version 1, in the order of their bytes.

use std::ops::Range;

use super::migrate::{Cached, Migrate, Unstored, choices, fixed, records};
use crate::saved::stream::Writer;

fixed! {
    Point { x: f32, y: f32 }
    FinePoint { x: f64, y: f64 }
    Pose { position: Point, cos: f32, sin: f32 }
    Bounds { min: Point, max: Point }
    Handle { index: u32, generation: u32 }
    Table<T> { generations: Vec<u32>, free: Vec<u32>, items: Vec<T> }
    Shape { contours: Vec<Vec<Point>>, radius: f32, solid: bool, closed: bool, one_sided: bool }
    Convex { vertices: Vec<Point>, radius: f32 }

    Contact {
        id: u32, kind: ContactKind, bodies: [u32; 2], pieces: [u32; 2],
        near: bool, touching: bool, one_way: bool, passing: bool, dropped: bool, underfoot: bool,
        material: CombinedMaterial, friction: f32,
        relative: Pose, recycle_margin: f32, local_normal: Point, normal: Point, arm_dot_normal: [f32; 2],
        count: u8, points: [RigidPoint; 2], point_ids: [u8; 2],
        total_impulses: [f32; 2], friction_impulse: f32, rolling_impulse: f32,
    }
    RigidPoint { arm_cross_normal: [f32; 2], separation: f32, impulse: f32 }
    CombinedMaterial { friction: f32, sliding_friction: f32, restitution: f32, rolling: f32, surface_speed: f32 }
    ParticleContact {
        side: u8, point: u32, link: u32, sides: Sides, contact_distance: f32,
        position: Point, normal: Point, separation: f32, approach: f32,
        impulse: f32, friction_impulse: f32, total_impulse: f32,
    }

    Stride { to: f64, forward: Point, length: f32, goal: f32, glides: bool, mark: Option<(f64, f64)> }
    Track { sections: Vec<Section>, ends: [End; 2], cursor: u32 }
    Section { stretch: Stretch, start: f64, moment: FinePoint }
    Stretch { key: SurfaceKey, feature: Feature, origin: FinePoint, normal: FinePoint, radius: f64, length: f64 }
}

records! {
    Spring { hertz: f32, damping: f32 }
    Settings { gravity: Point, rate: f32, sleep: bool, metre: f32 }

    Body {
        owner: Thing, kind: Kind, activity: Activity, user_data: u64,
        centre: Point, angle: f64, velocity: Point, spin: f32, force: Point, torque: f32,
        mass: Cached<f32>, inertia: Cached<f32>, inv_mass: Cached<f32>, inv_inertia: Cached<f32>,
        local_centre: Point, mass_override: MassOverride,
        gravity_scale: f32, linear_damping: f32, angular_damping: f32,
        bullet: bool, can_sleep: bool, rotation_locked: bool,
        skips_static_sweep: Cached<bool>, skips_static_contacts: Cached<bool>,
        max_extent: Cached<f32>, min_extent: Cached<f32>, aabb_margin: Cached<f32>, partition_centre: Cached<Point>,
        travel: Point, turn: f32, rest_time: f32, warm_dv: Cached<[f32; 3]>,
        strand: Option<Box<Strand>>,
    }
    MassOverride { mass: Option<f32>, centre: Option<Point>, inertia: Option<f32> }
    Strand {
        particles: Vec<Particle>, closed: bool, radius: f64, thickness: f64,
        elasticity: Option<Elasticity>, gas: Option<Gas>, memory: Option<Spring>, hits_ropes: bool, hits_itself: bool,
        max_travel: Cached<f32>,
    }
    Particle {
        position: FinePoint, velocity: FinePoint, force: Point, mass: f64,
        along: f64, length: f64, growth: Cached<f64>, bend: Bend, rest: Point,
        tension_impulse: Cached<f64>, tension: f32, travel: Point, warm_dv: Cached<FinePoint>,
    }
    Bend { angle: f64, stiffness: f64, damping: f64 }
    Elasticity { stiffness: f64, damping: f64 }
    Gas { area: f64, stiffness: f64, pressure: f64 }
    Collider {
        body: u32, shape: Option<Shape>, density: f32, material: Material, filter: Filter,
        sensor: bool, fluid: Option<Fluid>, one_sided: bool, one_way: Option<Point>, user_data: u64,
    }
    Material { friction: f32, sliding_friction: Option<f32>, restitution: f32, rolling_resistance: f32, surface_speed: f32 }
    Filter { layers: u32, mask: u32, group: i32 }
    Fluid { density: f32, drag: f32, flow: Point }
    Piece { body: u32, collider: u32, shape: PieceShape, knows_seams: Cached<bool> }
    Compound { members: Vec<Thing>, depth: u32, user_data: u64 }

    Joint {
        kind: JointKind, anchors: [Anchor; 2], options: Options, user_data: u64,
        impulses: Cached<[f32; 8]>, force: Point, torque: f32,
    }
    Anchor { body: u32, local: Point, along: f64, start_angle: f64 }
    Options {
        limit: Option<[f32; 2]>, motor: Option<Motor>, spring: Option<Spring>, softness: Option<Spring>,
        strength: f32, torque_strength: f32, exact: bool, collide: bool,
    }
    Motor { speed: f32, max: f32 }
    Grip { forward: Point, height: f32, speed: f32, max_drive: f32, max_pull: f32, turns: bool }
    // Not in version 1: it is taken from a contact.
    ClosePair { pieces: [u32; 2], touching: bool, force: f32 }

    Rope { pieces: Vec<u32>, material: RopeMaterial, strength: f32, hits_tied: bool, winch: Option<Winch>, user_data: u64 }
    RopeMaterial { density: f64, link: f64, bending: f64 }
    Winch { goal: f64, speed: f64 }
    Soft { cells: Vec<Cell>, material: SoftMaterial, user_data: u64 }
    SoftMaterial { segment: f64, wall: Spring, gas_hertz: f32, inflate: f32, burst_pressure: f32 }
    Cell { body: u32, rest_area: f64, marks: Vec<Point> }

    Crawler {
        id: Handle, disc: Disc, grip: f32, grace_steps: u32, legs: u32, control: Control, state: State,
        track: Cached<Track>, arc_length: f64, stride: f64, distance: f64, angle: f32, turn: f32, foot_lift: f32,
        revision: Cached<u64>, silk: Option<Silk>, reel: f32,
    }
    Silk { rope: Handle, speed: f32, direction: Point, is_spent: bool }
    Disc { body: u32, piece: u32, radius: f32, slippery: u32, slope_cosine: Option<f32> }
    Control { command: Command, acceleration: Option<f32>, ramp: f32, speed: f32, facing: f32 }
    Flight { grace: u32, is_leaving: bool, velocity: Point }
    Attachment {
        ground: Thing, spot: Spot, drift: Point, velocity: Point,
        lag: Cached<f32>, is_track_kept: Cached<bool>, stride: Cached<Stride>, slip: Option<f32>, link: [f64; 2],
    }
    Spot { key: SurfaceKey, feature: Feature, centre: FinePoint, normal: FinePoint }
    SurfaceKey { body: u32, piece: u32, link: u32 }
}

choices! {
    Thing {
        Body(id: Handle), Joint(id: Handle), Rope(id: Handle), Soft(id: Handle), Crawler(id: Handle),
        Compound(id: Handle),
    }
    Event {
        Begin { a: Thing, b: Thing },
        Ongoing { a: Thing, b: Thing },
        End { a: Thing, b: Thing },
        Hit { a: Thing, b: Thing, point: Point, normal: Point, speed: f32 },
        Break { thing: Thing },
        Cut { thing: Thing },
        Sleep { thing: Thing },
        Wake { thing: Thing },
        Attach { crawler: Handle, ground: Thing },
        Detach { crawler: Handle },
        Wild { thing: Thing },
    }
    Kind { Dynamic, Kinematic, Static }
    Activity { Awake { awake_index: Unstored<u32> }, Asleep { next: u32 }, Fixed, Disabled }
    PieceShape { Convex(convex: Convex), Span(links: Range<u32>) }
    JointKind {
        Pivot,
        Distance { length: f32 },
        Slider { axis: Point },
        Wheel { axis: Point },
        Weld,
        Gear { ratio: f32 },
        Servo { offset: Point, turn: f32, max_force: f32, max_torque: f32 },
        Pulley { pulleys: [Point; 2], ratio: f32, length: f32 },
        Drag { max_force: f32 },
        Custom,
        Grip(grip: Grip),
    }
    ContactKind { Rigid, Sensor, Strand }
    Sides { Both, Outer, Exit }
    Command { Walk(speed: f32), Steer { velocity: Point, latched: Option<Point> } }
    State { Attached(attachment: Attachment), Loose(flight: Flight) }
    End { Open(spot: Spot), Wall, Ledge }
    Feature { Vertex(index: u8), Face(index: u8) }
}
