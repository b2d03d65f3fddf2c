//! A cart is built once in a workshop, and then copied into the game, driven, moved and removed as one thing.
//!
//! Run it with `cargo run -p sinew --example compounds`.

use sinew::{BodyDef, CompoundDef, JointDef, Motor, Prefab, Result, Shape, Thing, World};

fn cart() -> Result<Prefab> {
    let mut workshop = World::new();
    let chassis = workshop.add_body(BodyDef::dynamic().with(Shape::rectangle(2.4, 0.4)))?;
    let mut cart = CompoundDef::new().with(chassis);
    for at in [[-0.9, -0.5], [0.9, -0.5]] {
        let wheel = workshop.add_body(BodyDef::dynamic().at(at).with(Shape::circle(0.4)))?;
        let axle = workshop.add_joint(JointDef::wheel(chassis, wheel, at, [0.0, 1.0]))?;
        cart = cart.with(wheel).with(axle);
    }
    let cart = workshop.add_compound(cart)?;
    Ok(workshop.compound(cart)?.prefab())
}

fn main() -> Result<()> {
    let (mut world, cart) = (World::new(), cart()?);
    world.add_body(BodyDef::fixed().with(Shape::segment([-50.0, 0.0], [50.0, 0.0])))?;
    let parked = world.add_prefab(&cart, [-5.0, 1.0], 0.0)?;
    let driven = world.add_prefab(&cart, [0.0, 1.0], 0.0)?;

    for member in world.compound(driven)?.members().collect::<Vec<_>>() {
        if let Thing::Joint(axle) = member {
            world.joint_mut(axle)?.set_motor(Some(Motor::new(-10.0, 2.0)))?;
        }
    }
    (0..180).for_each(|_| world.step());
    println!("After 3 s the driven cart is at x = {:.1}.", world.bounds(driven)?.centre().x);

    world.remove(parked)?;
    world.compound_mut(driven)?.teleport([-5.0, 1.0], 0.0)?;
    println!("It takes the other's place, at x = {:.1}.", world.bounds(driven)?.centre().x);
    println!("{} bodies and {} joints are left.", world.bodies().count(), world.joints().count());
    Ok(())
}
