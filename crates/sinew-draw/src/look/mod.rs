//! How each kind of thing looks.

mod body;
mod curve;
mod joint;

use sinew::{Aabb, Body, BodyKind, Collider, World};

use crate::{Camera, Colour, Picture, Style};
use curve::Silhouette;

/// How far a rim or an edge reaches beyond its shape, in pixels.
const REACH: f32 = 4.0;
const BODY_COLOURS: [Colour; 4] = [Colour::AMBER, Colour::CORAL, Colour::hex(0xf9d98a), Colour::hex(0xf79455)];

impl Picture {
    /// A picture of a world, with each thing at its interpolated place.
    ///
    /// ```
    /// use sinew::{BodyDef, Shape, World};
    /// use sinew_draw::{Camera, Picture, Style, extent};
    ///
    /// let mut world = World::new();
    /// world.add_body(BodyDef::dynamic().with(Shape::regular(5, 1.0)))?;
    /// let picture = Picture::new(&world, Camera::fitted(extent(&world), 400), &Style::new());
    /// assert!(picture.to_svg().contains("<path"));
    /// # Ok::<(), sinew::Error>(())
    /// ```
    pub fn new(world: &World, camera: Camera, style: &Style) -> Self {
        let mut picture = Self::blank(camera, style.background);
        picture.draw(world, style);
        picture
    }

    /// Draws a world in front of what is there.
    pub fn draw(&mut self, world: &World, style: &Style) {
        let view = self.camera().region().grown(REACH * self.pixel());
        let seen: Vec<Body> = world.bodies().filter(|body| body.is_enabled() && is_near(*body, view, world)).collect();
        let (fixed, moving): (Vec<Body>, Vec<Body>) = seen.iter().partition(|body| body.kind() == BodyKind::Static);
        let joints = || world.joints().map(|joint| (joint, style.colour(joint.id(), &[Colour::STEEL])));

        for (body, collider) in colliders(&seen).filter(|(_, collider)| collider.is_sensor()) {
            body::sensor(self, &silhouette(body, collider), style.colour(body.id(), &[Colour::MINT]));
        }
        let ground = colliders(&fixed).filter(|&(_, collider)| is_solid(collider));
        let ground = ground.map(|(body, collider)| (silhouette(body, collider), body_colour(body, style)));
        body::ground(self, &ground.collect::<Vec<_>>());
        joints().for_each(|(joint, colour)| joint::span(self, world, joint, colour));
        for body in moving {
            let shapes: Vec<_> = body.colliders().filter(|&c| is_solid(c)).map(|c| silhouette(body, c)).collect();
            body::solid(self, &shapes, body.interpolated_pose(), body_colour(body, style));
        }
        joints().for_each(|(joint, colour)| joint::pins(self, world, joint, colour));
    }
}

/// The smallest box round everything in a world, for a [`Camera`] to frame.
pub fn extent(world: &World) -> Aabb {
    world.bodies().map(Body::bounds).fold(Aabb::EMPTY, Aabb::union)
}

/// Whether it may be in view, now or a step ago.
fn is_near(body: Body, view: Aabb, world: &World) -> bool {
    body.bounds().grown(body.velocity().length() / world.rate()).overlaps(view)
}

fn colliders<'a>(bodies: &[Body<'a>]) -> impl Iterator<Item = (Body<'a>, Collider<'a>)> {
    bodies.iter().flat_map(|&body| body.colliders().map(move |collider| (body, collider)))
}

fn is_solid(collider: Collider) -> bool {
    !collider.is_sensor()
}

fn silhouette(body: Body, collider: Collider) -> Silhouette {
    Silhouette::new(collider.shape(), body.interpolated_pose())
}

fn body_colour(body: Body, style: &Style) -> Colour {
    let choices: &[Colour] = match body.kind() {
        BodyKind::Static => &[Colour::SLATE],
        BodyKind::Kinematic => &[Colour::STEEL],
        _ => &BODY_COLOURS,
    };
    style.colour(body.id(), choices)
}
