//! The plain values of levels and pictures.

use sinew_scene::level;

use crate::records::Given;

records! {
    /// How to read a level.
    LevelOptions {
        /// How many pixels make one of the world's units of length. The default is 50.
        pixels_per_metre: Option<f32>,
        /// The layers to read. Without any, all are.
        layers: Vec<String>,
        /// The layers to leave out.
        without: Vec<String>,
        /// The layers that only mark places, so that nothing in them is solid.
        objects: Vec<String>,
        /// The levels or worlds to read from an LDtk project. Without any, all are.
        levels: Vec<String>,
        /// How many pixels an outline may stray from the art, to save vertices.
        tolerance: Option<f32>,
        /// Whether the world's y points down, as it does in the file.
        y_down: Option<bool>,
    }

    /// A thin line in a level.
    Wall {
        /// Its vertices.
        points: Vec<Vec2>,
        /// Whether it leads back to its start.
        closed: bool,
    }

    /// A custom property of an object. It has at most one of the four kinds of value.
    Property {
        /// Its name. The members of a list or a table are properties of their own, such as `loot.0.count`.
        name: String,
        /// Its value, if that is true or false.
        flag: Option<bool>,
        /// Its value, if that is a number.
        number: Option<f64>,
        /// Its value, if that is text.
        text: Option<String>,
        /// Its value, if that is a point.
        point: Option<Vec2>,
    }

    /// A place that a level marks, such as where the player starts.
    LevelObject {
        /// Its name in the editor. This and the other texts are empty where the file has none.
        name: String,
        /// Its class or type, or in LDtk its entity's identifier.
        kind: String,
        /// What the properties of other objects refer to it by.
        id: String,
        /// The innermost layer that it is on.
        layer: String,
        /// The centre of its box.
        position: Vec2,
        /// How far its box is turned.
        angle: f32,
        /// The width and height of its box.
        size: Vec2,
        /// The vertices of a polygon, a polyline or a path, in the same frame as `position`.
        points: Vec<Vec2>,
        /// Its custom properties, fields or `data-` attributes.
        properties: Vec<Property>,
    }

    /// What a picture shows.
    PictureOptions {
        /// The part of the world. By default it is the scene's view, or else all that the world holds.
        view: Option<Aabb>,
        /// The longer side in pixels. The default is 640.
        size: u32 = 640,
    }
}

impl LevelOptions {
    pub(crate) fn build(self) -> level::LevelOptions {
        use level::LevelOptions as Options;

        let options =
            Options::new().layers(self.layers).without(self.without).objects(self.objects).levels(self.levels);
        options
            .given(self.pixels_per_metre, Options::pixels_per_metre)
            .given(self.tolerance, Options::tolerance)
            .given(self.y_down, Options::y_down)
    }
}

impl From<level::Object> for LevelObject {
    fn from(object: level::Object) -> Self {
        let level::Object { name, class, id, layer, position, angle, size, points, properties, .. } = object;
        let properties = properties.into_iter().flat_map(|(name, value)| flatten(name, value)).collect();
        Self { name, kind: class, id, layer, position, angle, size, points, properties }
    }
}

fn flatten(name: String, value: level::Property) -> Vec<Property> {
    let blank = Property::new(name.clone());
    let member = |key: &dyn std::fmt::Display, value| flatten(format!("{name}.{key}"), value);
    match value {
        level::Property::Bool(it) => vec![Property { flag: Some(it), ..blank }],
        level::Property::Number(it) => vec![Property { number: Some(it), ..blank }],
        level::Property::Text(it) => vec![Property { text: Some(it), ..blank }],
        level::Property::Point(it) => vec![Property { point: Some(it), ..blank }],
        level::Property::List(list) => list.into_iter().enumerate().flat_map(|(key, it)| member(&key, it)).collect(),
        level::Property::Table(table) => table.into_iter().flat_map(|(key, it)| member(&key, it)).collect(),
        _ => vec![blank],
    }
}
