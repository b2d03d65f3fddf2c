//! How one value crosses.

use sinew_describe::{Number, Type};

/// The C type of a value, and how it stands for the surface's.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Bool,
    /// A truth value that can be unset.
    Flag,
    Number(Number),
    /// An integer of 32 bits in 64, so that it can be unset.
    Wide,
    /// A `size_t`.
    Count,
    Vec2,
    Handle(String),
    Choice(String),
    Text,
    Object(String),
    /// A record by value.
    Struct(String),
    /// One of [`ROWS`].
    Row(&'static Row),
    Fixed(Box<Form>, usize),
    /// A pointer to one value.
    Pointer(Box<Form>),
    /// A pointer and a count. Outside of another list they are two members or arguments.
    List(Box<Form>),
    /// A value, or its type's own for none: 0, NULL or `SINEW_UNSET`.
    Option(Box<Form>),
}

/// A struct for an entry of bulk data, which the surface has as an array.
#[derive(Debug, PartialEq)]
pub struct Row {
    pub name: &'static str,
    /// The Rust of the same layout.
    pub rust: &'static str,
}

/// Each is declared in `head.h` and `Head.cs`.
const ROWS: [Row; 7] = [
    Row { name: "Vec2", rust: "[f32; 2]" },
    Row { name: "Row", rust: "[f32; 3]" },
    Row { name: "Segment", rust: "[f32; 4]" },
    Row { name: "Curve", rust: "[f32; 6]" },
    Row { name: "Range", rust: "[u32; 2]" },
    Row { name: "Triangle", rust: "[u32; 3]" },
    Row { name: "Face", rust: "[surface::Vec2; 3]" },
];

impl Form {
    /// That of an entry of a list, if it is an array.
    pub fn row(ty: &Type) -> Self {
        let rust = ty.rust();
        Self::Row(ROWS.iter().find(|row| row.rust == rust).unwrap_or_else(|| panic!("C needs a struct for {rust}")))
    }

    /// Itself without `Option`.
    pub fn bare(&self) -> &Self {
        if let Self::Option(inner) = self { inner } else { self }
    }

    /// Whether it is or points to memory that `sinew_free` releases, when it comes out.
    pub fn is_allocated(&self) -> bool {
        matches!(self.bare(), Self::Text | Self::Pointer(_) | Self::List(_))
    }

    /// The name of its type in C, unless that is a pointer or an array.
    pub fn c(&self) -> String {
        match self {
            Self::Bool => "bool".into(),
            Self::Flag => "SinewFlag".into(),
            Self::Number(Number::F32) => "float".into(),
            Self::Number(Number::F64) => "double".into(),
            Self::Number(number) => number.rust().replace('i', "int").replace('u', "uint") + "_t",
            Self::Wide => "int64_t".into(),
            Self::Count => "size_t".into(),
            Self::Vec2 => "SinewVec2".into(),
            Self::Handle(name) | Self::Choice(name) | Self::Struct(name) => format!("Sinew{name}"),
            Self::Row(row) => format!("Sinew{}", row.name),
            Self::Text => "const char *".into(),
            Self::Object(name) => format!("Sinew{name} *"),
            Self::Pointer(inner) if **inner == Self::Text => "const char *const *".into(),
            Self::Pointer(inner) => format!("const {} *", inner.c()),
            Self::List(inner) if inner.c() == "SinewVec2" => "SinewPath".into(),
            Self::List(inner) => panic!("C needs a struct for a list of {inner:?} in a list"),
            Self::Option(inner) | Self::Fixed(inner, _) => inner.c(),
        }
    }

    /// The members or arguments that it takes, with their names.
    pub fn spread(&self, name: &str) -> Vec<(String, Self)> {
        match self.bare() {
            Self::List(item) => {
                vec![(name.into(), Self::Pointer(item.clone())), (format!("{name}_count"), Self::Count)]
            }
            bare => vec![(name.into(), bare.clone())],
        }
    }
}
