//! What the engine reports, and what a hook answers.

use crate::Result;

records! {
    Part { thing, collider }
    Hit { thing, collider, point, normal, distance }
    Separation { distance, points, normal }
    Movement { velocity, ground, wall, ceiling }
    Foothold { point, normal, planted }
    Carving { area, changed, removed, loose }
    ContactPoint { point, normal, separation, impulse, friction_impulse }

    /// Two things that touch, or are about to.
    Contact {
        /// The two. Normals point from the first to the second.
        things: [Thing; 2],
        /// The collider of each that is a rigid body.
        colliders: [Option<ColliderId>; 2],
        /// Whether one is a sensor.
        sensor: bool,
        /// Where they touch.
        points: Vec<ContactPoint>,
        /// The friction of the pair.
        friction: f32,
        /// The restitution of the pair.
        restitution: f32,
        /// The speed at which the surfaces run along each other.
        surface_speed: f32,
    }

    /// What a hook changes in a contact, for one step.
    ContactChange {
        /// Lets the two pass through each other. They still give begin and end events.
        ignore: bool = false,
        /// The coefficient of friction, at rest and sliding.
        friction: Option<f32>,
        /// The fraction of its speed that an impact gives back.
        restitution: Option<f32>,
        /// Makes a conveyor belt of it.
        surface_speed: Option<f32>,
    }

    /// Something that has happened. Its kind says which other fields it has.
    Event {
        /// What has happened.
        kind: EventKind,
        /// One of two things that touch.
        a: Option<Thing>,
        /// The other.
        b: Option<Thing>,
        /// The collider of each of the two that is a rigid body.
        colliders: Option<[Option<ColliderId>; 2]>,
        /// Whether one of the two is a sensor.
        sensor: Option<bool>,
        /// The one thing that it has happened to.
        thing: Option<Thing>,
        /// Where.
        point: Option<Vec2>,
        /// The direction of a hit, from `a` to `b`.
        normal: Option<Vec2>,
        /// How fast the two closed in.
        speed: Option<f32>,
        /// The impulse of a hit.
        impulse: Option<f32>,
        /// The crawler that has taken hold or lost it.
        crawler: Option<CrawlerId>,
        /// What it has taken hold of.
        ground: Option<Thing>,
    }

    /// A shape as the engine holds it.
    Geometry {
        /// Its outline, and then any holes. A circle is one point, and a capsule two.
        contours: Vec<Vec<Vec2>>,
        /// How far its surface lies outside of them.
        radius: f32,
        /// Whether it has an inside, as all but polylines do.
        solid: bool,
        /// Whether each contour leads back to its start.
        closed: bool,
        /// Whether it is solid only from the left of its direction.
        one_sided: bool,
    }

    /// Triangles to draw. Don't cull a rope's: one may turn over in a sharp bend.
    Mesh {
        /// The x and y of each vertex in the world.
        positions: Array<[f32; 2]>,
        /// Its texture coordinates.
        uvs: Array<[f32; 2]>,
        /// Its opacity, from 0 to 1.
        alphas: Array<f32>,
        /// The three vertices of each triangle.
        triangles: Array<[u32; 3]>,
    }

    /// The points of many ropes and soft bodies.
    Polylines {
        /// The x and y of the points of one piece after those of another.
        points: Array<[f32; 2]>,
        /// Of each piece, its first point and the one after its last. That of a soft body is a closed ring.
        ranges: Array<[u32; 2]>,
        /// Of each piece, the thing that it is part of.
        things: Vec<Thing>,
    }

    /// Coloured lines to draw.
    Lines {
        /// The x and y of the start and then of the end of each.
        ends: Array<[f32; 4]>,
        /// The colour of each, as `0xRRGGBB`.
        colours: Array<u32>,
    }

    /// The two sides of a cut.
    Halves {
        /// What lies to the left of its direction.
        left: Vec<Region>,
        /// What lies to the right.
        right: Vec<Region>,
    }

    /// How much work the last step was.
    Profile {
        awake_bodies, pairs, constraints, islands, direct_islands, refined_islands, most_substeps, repeated_islands,
        unconverged_solves, buried_bodies,
    }
}

impl From<sinew::Contact<'_>> for Contact {
    fn from(contact: sinew::Contact<'_>) -> Self {
        Self {
            things: contact.things(),
            colliders: contact.colliders(),
            sensor: contact.is_sensor(),
            points: contact.points().map(Into::into).collect(),
            friction: contact.friction(),
            restitution: contact.restitution(),
            surface_speed: contact.surface_speed(),
        }
    }
}

impl ContactChange {
    pub(crate) fn make(self, contact: &mut sinew::ContactMut<'_>) -> Result<()> {
        self.friction.map(|it| contact.set_friction(it)).transpose()?;
        self.restitution.map(|it| contact.set_restitution(it)).transpose()?;
        self.surface_speed.map(|it| contact.set_surface_speed(it)).transpose()?;
        if self.ignore {
            contact.ignore();
        }
        Ok(())
    }
}

impl From<sinew::Event> for Event {
    fn from(event: sinew::Event) -> Self {
        use sinew::Event::*;

        let blank = Self::new(event.into());
        macro_rules! with {
            ($($field:ident),*) => { Self { $($field: Some($field),)* ..blank } };
        }
        match event {
            Begin { a, b, colliders, sensor, .. }
            | Ongoing { a, b, colliders, sensor, .. }
            | End { a, b, colliders, sensor, .. }
            | ColliderBegin { a, b, colliders, sensor, .. }
            | ColliderEnd { a, b, colliders, sensor, .. } => with!(a, b, colliders, sensor),
            Hit { a, b, colliders, point, normal, speed, impulse, .. } => {
                with!(a, b, colliders, point, normal, speed, impulse)
            }
            Break { thing, point, .. } | Cut { thing, point, .. } => with!(thing, point),
            Sleep { thing, .. } | Wake { thing, .. } | Wild { thing, .. } => with!(thing),
            Attach { crawler, ground, .. } => with!(crawler, ground),
            Detach { crawler, .. } => with!(crawler),
            _ => blank,
        }
    }
}

impl From<&sinew::Shape> for Geometry {
    fn from(shape: &sinew::Shape) -> Self {
        Self {
            contours: shape.contours().map(<[_]>::to_vec).collect(),
            radius: shape.radius(),
            solid: shape.is_solid(),
            closed: shape.is_closed(),
            one_sided: shape.is_one_sided(),
        }
    }
}

impl From<sinew::Mesh> for Mesh {
    fn from(sinew::Mesh { vertices, triangles, .. }: sinew::Mesh) -> Self {
        Self {
            positions: vertices.iter().map(|vertex| vertex.position.into()).collect(),
            uvs: vertices.iter().map(|vertex| vertex.uv.into()).collect(),
            alphas: vertices.iter().map(|vertex| vertex.alpha).collect(),
            triangles,
        }
    }
}

impl From<sinew::Polylines> for Polylines {
    fn from(sinew::Polylines { points, pieces, .. }: sinew::Polylines) -> Self {
        Self {
            points: points.into_iter().map(Into::into).collect(),
            ranges: pieces.iter().map(|(_, range)| [range.start as u32, range.end as u32]).collect(),
            things: pieces.iter().map(|&(thing, _)| thing).collect(),
        }
    }
}
