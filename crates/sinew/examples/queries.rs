//! A guard looks round a room, with each kind of query.
//!
//! Run it with `cargo run -p sinew --example queries`.

use sinew::{BodyDef, ColliderDef, Filter, Hit, Pose, Result, Shape, Thing, World};

/// The layer of what can be seen through.
const GLASS: u32 = 1 << 1;

fn main() -> Result<()> {
    let mut world = World::new();
    let outline = [[-10.0, 0.0], [10.0, 0.0], [10.0, 5.0], [-10.0, 5.0]];
    let room = world.add_body(BodyDef::fixed().with(Shape::closed_polyline(outline)))?;
    let pane = ColliderDef::new(Shape::rectangle(0.1, 3.0)).filter(Filter::new(GLASS, u32::MAX));
    let window = world.add_body(BodyDef::fixed().at([0.0, 1.5]).with(pane))?;
    let figure = Shape::capsule([0.0, 0.3], [0.0, 1.5], 0.3);
    let guard = world.add_body(BodyDef::kinematic().at([-6.0, 0.0]).with(figure.clone()))?;
    let thief = world.add_body(BodyDef::kinematic().at([4.0, 0.0]).with(figure.clone()))?;

    let names: [(Thing, &str); 4] =
        [(room.into(), "room"), (window.into(), "window"), (guard.into(), "guard"), (thief.into(), "thief")];
    let name = |thing: Thing| names.iter().find(|entry| entry.0 == thing).map_or("unknown", |entry| entry.1);
    let tell = |hit: Option<Hit>| match hit {
        Some(hit) => format!("the {} at {:.2} m", name(hit.thing), hit.distance),
        None => "nothing".to_owned(),
    };

    let (others, eye, far) = (world.query().ignore(guard), [-6.0, 1.4], [20.0, 1.4]);
    println!("The guard sees {}.", tell(others.clone().layers(!GLASS).ray(eye, far)?));
    for hit in others.ray_all(eye, far)? {
        println!("A shot would pierce {}.", tell(Some(hit)));
    }
    println!("A charge would end on {}.", tell(others.cast(&figure, world.body(guard)?.pose(), [20.0, 0.0])?));
    println!("The nearest hold for a hook is {}.", tell(others.nearest([-1.0, 3.5], 3.0)?));

    for part in world.query().point([4.1, 1.0])? {
        println!("A click at (4.1, 1) picks the {}.", name(part.thing));
    }
    for part in world.query().overlap(&Shape::circle(2.0), Pose::new([2.0, 2.5], 0.0))? {
        println!("A smoke bomb at (2, 2.5) reaches the {}.", name(part.thing));
    }
    if let Some(apart) = world.query().distance(guard, thief)? {
        println!("Guard and thief are {:.2} m apart.", apart.distance);
    }
    Ok(())
}
