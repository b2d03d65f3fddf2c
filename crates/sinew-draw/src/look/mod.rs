//! How each kind of thing looks.

mod body;
mod curve;
mod field;
mod joint;
mod rope;
mod soft;
mod solid;
mod spider;

use sinew::{Aabb, Body, BodyKind, Collider, Crawler, Thing, Vec2, World};

use crate::{Camera, Colour, Picture, Style};
use curve::Silhouette;
pub(crate) use curve::{disc, polyline};
pub(crate) use joint::anchors;

/// How far a rim or an edge reaches beyond its shape, in pixels.
const REACH: f32 = 4.0;
const BODY_COLOURS: [Colour; 4] = [Colour::AMBER, Colour::CORAL, Colour::hex(0xf9d98a), Colour::hex(0xf79455)];
const SOFT_COLOURS: [Colour; 4] = [Colour::SKY, Colour::MINT, Colour::ROSE, Colour::LILAC];
/// How far a spider's legs reach from its centre, in its radii.
const LEG_SPAN: f32 = 3.0;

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
        let mut picture = Self::blank(camera, style.background());
        picture.draw(world, style);
        picture
    }

    /// Draws a world in front of what is there.
    pub fn draw(&mut self, world: &World, style: &Style) {
        let view = self.camera().region().grown(REACH * self.pixel());
        // Whether a thing may be in view, now or a step ago.
        let is_near = |bounds: Aabb, velocity: Vec2| bounds.grown(velocity.length() / world.rate()).overlaps(view);
        let seen: Vec<Body> =
            world.bodies().filter(|body| body.is_enabled() && is_near(body.bounds(), body.velocity())).collect();
        let (fixed, moving): (Vec<Body>, Vec<Body>) = seen.iter().partition(|body| body.kind() == BodyKind::Static);
        let joints = || world.joints().map(|joint| (joint, style.pick(joint.id(), &[Colour::STEEL])));

        for (body, collider) in colliders(&seen).filter(|(_, c)| c.is_sensor() && c.fluid().is_none()) {
            // A field seldom has the colour of the ground that carries it.
            let colour = if collider.field().is_some() { Colour::SKY } else { style.pick(body.id(), &[Colour::MINT]) };
            let shape = silhouette(body, collider);
            body::sensor(self, &shape, colour);
            field::marks(self, world, collider, &shape, colour);
        }
        let ground = colliders(&fixed).filter(|&(_, collider)| is_solid(collider));
        let ground = ground.map(|(body, collider)| (silhouette(body, collider), body_colour(body, style)));
        body::ground(self, &ground.collect::<Vec<_>>());
        joints().for_each(|(joint, colour)| joint::span(self, world, joint, colour));
        let is_enabled = |thing: Thing| world.is_enabled(thing) == Ok(true);
        for rope in world.ropes().filter(|rope| is_enabled(rope.id().into())) {
            rope::rope(self, rope, style.pick(rope.id(), &[Colour::HEMP]));
        }
        for soft in world.softs().filter(|soft| is_enabled(soft.id().into()) && is_near(soft.bounds(), soft.velocity()))
        {
            match style.texture(soft.id()) {
                Some((texture, region)) => {
                    soft::textured(self, soft, texture, region, style.pick(soft.id(), &[texture.mean_colour()]));
                }
                None => soft::soft(self, soft, style.pick(soft.id(), &SOFT_COLOURS)),
            }
        }
        for body in moving {
            let shapes: Vec<_> = body.colliders().filter(|&c| is_solid(c)).map(|c| silhouette(body, c)).collect();
            body::solid(self, &shapes, body.interpolated_pose(), body_colour(body, style));
        }
        joints().for_each(|(joint, colour)| joint::pins(self, world, joint, colour));
        for crawler in world
            .crawlers()
            .filter(|it| is_enabled(it.id().into()))
            .filter(|crawler| is_near(span_of(*crawler), crawler.velocity()))
        {
            spider::spider(self, crawler, style.pick(crawler.id(), &[Colour::LILAC]));
        }
        for (body, collider) in colliders(&seen).filter(|(_, collider)| collider.fluid().is_some()) {
            let up = world.gravity_at(collider.bounds().centre()).ok().and_then(|down| (-down).normalized());
            let up = up.unwrap_or_default();
            body::fluid(self, &silhouette(body, collider), up, style.pick(body.id(), &[Colour::SKY]));
        }
    }
}

/// The smallest box round everything in a world, for a [`Camera`] to frame.
pub fn extent(world: &World) -> Aabb {
    let strands = world.ropes().map(|rope| rope.bounds()).chain(world.softs().map(|soft| soft.bounds()));
    world.bodies().map(Body::bounds).chain(strands).chain(world.crawlers().map(span_of)).fold(Aabb::EMPTY, Aabb::union)
}

fn span_of(crawler: Crawler) -> Aabb {
    Aabb::around([crawler.position()]).grown(LEG_SPAN * crawler.radius())
}

fn colliders<'a>(bodies: &[Body<'a>]) -> impl Iterator<Item = (Body<'a>, Collider<'a>)> {
    bodies.iter().flat_map(|&body| body.colliders().map(move |collider| (body, collider)))
}

fn is_solid(collider: Collider) -> bool {
    !collider.is_sensor() && collider.fluid().is_none()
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
    style.pick(body.id(), choices)
}
