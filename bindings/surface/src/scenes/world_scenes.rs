//! What a world can do with scenes, levels and pictures.

use sinew_draw::{Camera, Picture, Style};

use crate::{Aabb, Array, BodyDef, BodyId, Error, ErrorKind, Level, PictureOptions, Result, Thing, World};

extend!(World);

/// Adds a body with the shapes of a level. As any other it is dynamic, unless its `kind` says otherwise.
pub fn add_level(world: &World, level: &Level, def: BodyDef) -> Result<BodyId> {
    let mut body = def.clone().build()?;
    for shape in level.shapes() {
        body = body.with(def.collider(shape)?);
    }
    Ok(world.write()?.add_body(body)?)
}

/// The thing that its scene gives this name. It may have been removed since.
pub fn named(world: &World, name: String) -> Result<Option<Thing>> {
    Ok(world.run.as_ref().and_then(|run| run.thing(&name)))
}

/// The name that its scene gives a thing other than a compound.
pub fn name_of(world: &World, thing: Thing) -> Result<Option<String>> {
    Ok(world.run.as_ref().and_then(|run| run.name(thing)).map(String::from))
}

getters! {
    /// All the names that its scene gives, in order.
    pub fn names(world: &World) -> Result<Vec<String>> {
        Ok(world.run.iter().flat_map(|run| run.names()).map(|(name, _)| name.into()).collect())
    }
}

/// A picture of it, as SVG.
pub fn to_svg(world: &World, options: PictureOptions) -> Result<String> {
    Ok(picture(world, options)?.to_svg())
}

/// A picture of it, as the bytes of a PNG file.
pub fn to_png(world: &World, options: PictureOptions) -> Result<Array<u8>> {
    picture(world, options)?.to_png().map_err(|error| Error::new(ErrorKind::Invalid, error))
}

fn picture(world: &World, PictureOptions { view, size }: PictureOptions) -> Result<Picture> {
    let (scene, world, plain) = (world.run.as_ref().map(|run| run.scene()), world.read()?, Style::new());
    let view = view.map(Aabb::build).transpose()?.or_else(|| scene?.view());
    let camera = Camera::fitted(view.unwrap_or_else(|| sinew_draw::extent(&world)), size);
    Ok(Picture::new(&world, camera, scene.map_or(&plain, |scene| scene.style())))
}
