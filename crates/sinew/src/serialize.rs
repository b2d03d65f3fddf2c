//! What the feature `serde` can't derive.
//!
//! Games store what this gives, so the names of the definitions' fields are a format: one that is renamed keeps its old
//! name through `serde(rename)`, and a new one needs a default. `tests/fixtures/definitions.json` holds the first.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::error::{Error, Result};
use crate::{BodyId, ColliderId, CompoundId, CrawlerId, JointId, RopeId, SoftId, Thing, Tie};
use crate::{ColliderDef, CrawlerDef, Outline, RopeDef, Shape, SoftDef, Solid, Vec2};

/// A handle, as its `to_bits` gives it.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bits(u64);

macro_rules! as_bits {
    ($($handle:ident),*) => {$(
        impl From<$handle> for Bits {
            fn from(handle: $handle) -> Self {
                Self(handle.to_bits())
            }
        }

        impl TryFrom<Bits> for $handle {
            type Error = Error;

            fn try_from(Bits(bits): Bits) -> Result<Self> {
                Self::from_bits(bits)
            }
        }
    )*};
}

as_bits!(BodyId, ColliderId, JointId, RopeId, SoftId, CrawlerId, CompoundId, Thing);

/// The defaults of definitions that need some geometry. Without it they are refused when they are added.
macro_rules! blanks {
    ($($def:ident = $blank:expr;)*) => {$(
        impl $def {
            pub(crate) fn blank() -> Self {
                $blank
            }
        }
    )*};
}

blanks! {
    ColliderDef = Self::new(Shape::polygon([Vec2::ZERO; 0]));
    RopeDef = Self::along([Vec2::ZERO; 0]);
    SoftDef = Self::new(Outline::polygon([Vec2::ZERO; 0]));
    Solid = Self::new(0.0);
    CrawlerDef = Self::new(0.0);
}

pub(crate) fn unbounded() -> f32 {
    f32::INFINITY
}

/// A number for which infinity means no bound. That is stored as nothing, since JSON has no infinity.
pub(crate) mod bound {
    use super::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(&bound: &f32, to: S) -> Result<S::Ok, S::Error> {
        (bound != f32::INFINITY).then_some(bound).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
        Ok(Option::deserialize(from)?.unwrap_or(f32::INFINITY))
    }
}

/// A joint's limit, either end of which may be infinite.
pub(crate) mod limit {
    use super::{Deserialize, Deserializer, Serialize, Serializer};

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Limit {
        low: Option<f32>,
        high: Option<f32>,
    }

    pub fn serialize<S: Serializer>(limit: &Option<[f32; 2]>, to: S) -> Result<S::Ok, S::Error> {
        let unless = |open: f32, end: f32| (end != open).then_some(end);
        limit
            .map(|[low, high]| Limit { low: unless(-f32::INFINITY, low), high: unless(f32::INFINITY, high) })
            .serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<[f32; 2]>, D::Error> {
        let ends = |Limit { low, high }| [low.unwrap_or(-f32::INFINITY), high.unwrap_or(f32::INFINITY)];
        Ok(Option::deserialize(from)?.map(ends))
    }
}

/// A rope's ties, by name, since a list in TOML can't have a gap.
pub(crate) mod ends {
    use super::{Deserialize, Deserializer, Serialize, Serializer, Tie};

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Ends {
        start: Option<Tie>,
        end: Option<Tie>,
    }

    pub fn serialize<S: Serializer>(&[start, end]: &[Option<Tie>; 2], to: S) -> Result<S::Ok, S::Error> {
        Ends { start, end }.serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<[Option<Tie>; 2], D::Error> {
        Ends::deserialize(from).map(|Ends { start, end }| [start, end])
    }
}

/// A shape, as its getters give it.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Shape", deny_unknown_fields)]
struct ShapeParts {
    contours: Vec<Vec<Vec2>>,
    radius: f32,
    solid: bool,
    closed: bool,
    one_sided: bool,
}

impl ShapeParts {
    /// It goes through the calls that users make shapes with, and so through their checks.
    fn shape(self) -> Result<Shape> {
        let contours: Vec<&[Vec2]> = self.contours.iter().map(Vec::as_slice).collect();
        let shape = match (self.solid, self.closed, &contours[..]) {
            (true, false, &[&[centre]]) => Shape::circle(self.radius).at(centre),
            (true, false, &[&[start, end]]) => Shape::capsule(start, end, self.radius),
            (true, true, [outline, holes @ ..]) => {
                Shape::polygon_with_holes(*outline, holes.iter().copied()).rounded(self.radius)
            }
            (false, false, [points]) => Shape::polyline(*points).rounded(self.radius),
            (false, true, [points]) => Shape::closed_polyline(*points).rounded(self.radius),
            _ => {
                let given = format_args!("a list of {}", contours.len());
                return Err(Error::invalid("contours", given, "those of a circle, a capsule, a polygon or a polyline"));
            }
        };
        let shape = if self.one_sided { shape.one_sided() } else { shape };
        shape.check().map(|()| shape)
    }
}

impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.check().map_err(ser::Error::custom)?;
        let (contours, radius) = (self.contours().map(<[Vec2]>::to_vec).collect(), self.radius());
        let (solid, closed, one_sided) = (self.is_solid(), self.is_closed(), self.is_one_sided());
        ShapeParts { contours, radius, solid, closed, one_sided }.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        ShapeParts::deserialize(from)?.shape().map_err(de::Error::custom)
    }
}
