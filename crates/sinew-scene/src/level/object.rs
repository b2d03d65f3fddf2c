//! What a map or a drawing marks, for a game to place its things by.

use std::collections::BTreeMap;

use kurbo::{Affine, Point, Rect};
use serde_json::Value;
use sinew::Vec2;

/// An object of a Tiled map, an entity of an LDtk project, or an element of an SVG that has a name, a class or data.
///
/// ```
/// use sinew_scene::level::{Level, LevelOptions, Property};
///
/// let art = r#"<svg><g id="Things"><circle class="coin" data-worth="5" cx="100" cy="50" r="10"/></g></svg>"#;
/// let level = Level::from_bytes(art.as_bytes(), &LevelOptions::new().objects(["Things"]))?;
/// let coin = level.objects().iter().find(|object| object.class == "coin").unwrap();
/// assert_eq!((coin.position, level.area()), ([2.0, -1.0].into(), 0.0));
/// assert_eq!(coin.properties.get("worth").and_then(Property::number), Some(5.0));
/// # Ok::<(), sinew_scene::level::LevelError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[doc(alias = "Entity")]
pub struct Object {
    /// Its name in the editor. This and the other texts are empty where the file has none.
    pub name: String,
    /// What kind of thing it is: its class or type, or in LDtk its entity's identifier.
    pub class: String,
    /// What the properties of other objects refer to it by.
    pub id: String,
    /// The name of the innermost layer that it is on.
    pub layer: String,
    /// The centre of its box.
    pub position: Vec2,
    /// How far its box is turned, in radians, from +x toward +y.
    pub angle: f32,
    /// The width and height of its box. A point has none.
    pub size: Vec2,
    /// The vertices of a polygon, a polyline or a path, such as a route to patrol. They are not relative to `position`.
    pub points: Vec<Vec2>,
    /// Its custom properties, fields or `data-` attributes, by name.
    pub properties: BTreeMap<String, Property>,
}

/// The value of a property of an [`Object`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Property {
    /// A field that is left unset.
    Null,
    /// Yes or no.
    Bool(bool),
    /// A whole number or any other.
    Number(f64),
    /// Also a colour, a file's path, a choice from an enum, or the `id` of another object.
    Text(String),
    /// A place in the level, measured as an object's `position` is.
    Point(Vec2),
    /// Several values.
    List(Vec<Property>),
    /// The members of a class, by name.
    Table(BTreeMap<String, Property>),
}

impl Object {
    /// An object without names, whose box is `bounds` in the frame that `transform` places.
    pub(super) fn framed(bounds: Rect, transform: Affine) -> Self {
        let [a, b, c, d, ..] = transform.as_coeffs();
        let size = Point::new(bounds.width() * libm::hypot(a, b), bounds.height() * libm::hypot(c, d));
        let (position, angle) = (narrowed(transform * bounds.center()), libm::atan2(b, a) as f32);
        Self { position, angle, size: narrowed(size), ..Self::default() }
    }

    /// Changes every point that it holds.
    pub(crate) fn for_each_point(&mut self, change: &mut impl FnMut(&mut Vec2)) {
        change(&mut self.position);
        self.points.iter_mut().for_each(&mut *change);
        self.properties.values_mut().for_each(|property| property.for_each_point(change));
    }

    /// About how much memory it takes.
    pub(super) fn bytes(&self) -> usize {
        let texts = [&self.name, &self.class, &self.id, &self.layer].map(String::len);
        size_of::<Self>() + texts.iter().sum::<usize>() + size_of_val(&self.points[..]) + table_bytes(&self.properties)
    }
}

impl Property {
    /// It as a number. Text that spells one counts, since an SVG and an old map hold nothing but text.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    /// Its text, if it is text.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// `special` has the first say on each JSON object, for those that stand for a point or the like.
    pub(super) fn from_json(value: &Value, special: &impl Fn(&Value) -> Option<Self>) -> Self {
        let inner = |value| Self::from_json(value, special);
        match value {
            Value::Null => Self::Null,
            Value::Bool(value) => Self::Bool(*value),
            Value::Number(number) => number.as_f64().map_or(Self::Null, Self::Number),
            Value::String(text) => Self::Text(text.clone()),
            Value::Array(items) => Self::List(items.iter().map(inner).collect()),
            Value::Object(members) => special(value).unwrap_or_else(|| {
                Self::Table(members.iter().map(|(name, value)| (name.clone(), inner(value))).collect())
            }),
        }
    }

    fn for_each_point(&mut self, change: &mut impl FnMut(&mut Vec2)) {
        match self {
            Self::Point(point) => change(point),
            Self::List(items) => items.iter_mut().for_each(|item| item.for_each_point(change)),
            Self::Table(members) => members.values_mut().for_each(|member| member.for_each_point(change)),
            _ => {}
        }
    }

    fn bytes(&self) -> usize {
        let held = match self {
            Self::Text(text) => text.len(),
            Self::List(items) => items.iter().map(Self::bytes).sum(),
            Self::Table(members) => table_bytes(members),
            _ => 0,
        };
        size_of::<Self>() + held
    }
}

fn table_bytes(members: &BTreeMap<String, Property>) -> usize {
    members.iter().map(|(name, value)| size_of::<String>() + name.len() + value.bytes()).sum()
}

/// The point in single precision. Whether it is within reach is checked when its object is listed.
pub(super) fn narrowed(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}
