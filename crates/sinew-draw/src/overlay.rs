//! What the engine knows and a plain picture hides.

use kurbo::Line;
use sinew::{Aabb, Thing, Vec2, World};

use crate::look::{anchors, disc, polyline};
use crate::{Colour, Picture, camera::point};

/// The length of a contact's normal and of the greatest joint force, in pixels.
const ARROW: [f32; 2] = [12.0, 40.0];

/// Marks to draw over a picture of a world, with [`Picture::overlay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Overlay {
    /// A dot and a normal wherever two things touch.
    Contacts,
    /// The anchors of every joint, and its force against the greatest.
    Joints,
    /// Ropes from blue, slack, to red: at their strength, or without one at the highest tension in the world.
    Tension,
    /// A veil over the box of each thing that is asleep.
    Sleep,
}

impl Picture {
    /// Draws one kind of marks in front of what is there.
    pub fn overlay(&mut self, world: &World, overlay: Overlay) {
        match overlay {
            Overlay::Contacts => self.contacts(world),
            Overlay::Joints => self.joints(world),
            Overlay::Tension => self.tension(world),
            Overlay::Sleep => self.sleep(world),
        }
    }

    fn line(&mut self, from: Vec2, to: Vec2, pixels: f32, colour: Colour) {
        self.stroke(Line::new(point(from), point(to)), pixels * self.pixel(), colour);
    }

    fn contacts(&mut self, world: &World) {
        let bodies = world.bodies().map(|body| Thing::from(body.id()));
        let strands = world.ropes().map(|rope| rope.id().into()).chain(world.softs().map(|soft| soft.id().into()));
        for thing in bodies.chain(strands).chain(world.crawlers().map(|crawler| crawler.id().into())) {
            // Both of its things list a contact.
            let contacts = world.contacts(thing).into_iter().flatten().filter(|contact| contact.things()[1] >= thing);
            for touch in contacts.flat_map(|contact| contact.points()) {
                self.line(touch.point, touch.point + touch.normal * (ARROW[0] * self.pixel()), 1.5, Colour::CREAM);
                self.fill(disc(touch.point, 2.5 * self.pixel()), Colour::hex(0xff3b6b));
            }
        }
    }

    fn joints(&mut self, world: &World) {
        let greatest = world.joints().map(|joint| joint.force().length()).fold(f32::MIN_POSITIVE, f32::max);
        for joint in world.joints() {
            let [a, b] = anchors(world, joint);
            self.line(a, b, 1.5, Colour::SKY);
            self.line(b, b + joint.force() / greatest * (ARROW[1] * self.pixel()), 2.0, Colour::MINT);
            for anchor in [a, b] {
                self.stroke(disc(anchor, 6.0 * self.pixel()), 1.5 * self.pixel(), Colour::SKY);
            }
        }
    }

    fn tension(&mut self, world: &World) {
        let all = world.ropes().flat_map(|rope| rope.pieces()).flat_map(|piece| piece.tensions());
        let highest = all.fold(f32::MIN_POSITIVE, f32::max);
        for rope in world.ropes() {
            let full = if rope.strength().is_finite() { rope.strength() } else { highest };
            let width = (2.0 * rope.radius()).max(4.0 * self.pixel());
            for piece in rope.pieces() {
                let links = piece.interpolated_points().zip(piece.interpolated_points().skip(1));
                for ((from, to), tension) in links.zip(piece.tensions()) {
                    self.stroke(polyline([from, to]), width, heat(tension / full));
                }
            }
        }
    }

    fn sleep(&mut self, world: &World) {
        let bodies = world.bodies().filter(|body| body.is_asleep()).map(|body| body.bounds());
        let ropes = world.ropes().filter(|rope| rope.is_asleep()).map(|rope| rope.bounds());
        let softs = world.softs().filter(|soft| soft.is_asleep()).map(|soft| soft.bounds());
        let crawlers = world.crawlers().filter(|crawler| crawler.is_asleep()).map(|crawler| crawler.bounds());
        for Aabb { min, max } in bodies.chain(ropes).chain(softs).chain(crawlers) {
            let veil = kurbo::Rect::from_points(point(min), point(max));
            self.fill(veil, Colour::NIGHT.faded(0.55));
            self.stroke(veil, self.pixel(), Colour::SKY.faded(0.6));
        }
    }
}

/// From blue at 0 through yellow to red at 1.
fn heat(share: f32) -> Colour {
    let doubled = 2.0 * share.clamp(0.0, 1.0);
    Colour::SKY.mix(Colour::AMBER, doubled.min(1.0)).mix(Colour::hex(0xff3b30), (doubled - 1.0).max(0.0))
}
