//! What a generator reads. Types are named in `PascalCase`, and all else in `snake_case`.

use std::collections::{BTreeMap, BTreeSet};

/// All that is bound.
#[derive(Clone, Debug, Default)]
pub struct Surface {
    /// What has methods.
    pub classes: Vec<Class>,
    /// The plain values with named fields.
    pub records: Vec<Record>,
    /// The enumerations.
    pub choices: Vec<Choice>,
    /// The engine's methods and fields that are bound by name alone, such as `Body::mass`.
    pub forwarded: BTreeSet<String>,
    /// The Rust of each class, record and choice, which `sinew-surface` includes.
    pub expansions: BTreeMap<String, String>,
}

impl Surface {
    /// Without scenes, levels and pictures.
    pub fn core(mut self) -> Self {
        self.classes.retain(|class| class.part == Part::Core);
        self.classes.iter_mut().for_each(|class| class.functions.retain(|function| function.part == Part::Core));
        self.records.retain(|record| record.part == Part::Core);
        self
    }

    /// The record that a [`Type::Record`] names.
    pub fn record(&self, name: &str) -> &Record {
        self.records.iter().find(|record| record.name == name).unwrap_or_else(|| panic!("there is no record {name}"))
    }

    /// The choice that a [`Type::Choice`] names.
    pub fn choice(&self, name: &str) -> &Choice {
        self.choices.iter().find(|choice| choice.name == name).unwrap_or_else(|| panic!("there is no choice {name}"))
    }

    /// Every function, with its class.
    pub fn functions(&self) -> impl Iterator<Item = (&Class, &Function)> {
        self.classes.iter().flat_map(|class| class.functions.iter().map(move |function| (class, function)))
    }

    /// The names of the records that cross in one direction, however deep within other values.
    pub fn records_going(&self, direction: Direction) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for (_, function) in self.functions() {
            function.params.iter().for_each(|param| self.visit(&param.ty, Direction::In, &mut found));
            self.visit(&function.result, Direction::Out, &mut found);
        }
        found.into_iter().filter(|(way, _)| *way == direction).map(|(_, name)| name).collect()
    }

    fn visit(&self, ty: &Type, way: Direction, found: &mut BTreeSet<(Direction, String)>) {
        match ty {
            Type::Record(name) if found.insert((way, name.clone())) => {
                self.record(name).fields.iter().for_each(|field| self.visit(&field.ty, way, found));
            }
            Type::Option(inner) | Type::List(inner) | Type::Fixed(inner, _) => self.visit(inner, way, found),
            Type::Callback { params, result } => {
                params.iter().for_each(|param| self.visit(param, Direction::Out, found));
                self.visit(result, Direction::In, found);
            }
            _ => {}
        }
    }
}

/// Which way a value crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    /// From the game to the engine.
    In,
    /// From the engine to the game.
    Out,
}

/// Which build has an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Every build.
    Core,
    /// One with the feature `scenes`.
    Scenes,
}

/// A family of functions with the same receiver.
#[derive(Clone, Debug)]
pub struct Class {
    /// Such as `Body`.
    pub name: String,
    /// In Markdown.
    pub doc: String,
    /// Which build has it.
    pub part: Part,
    /// What stands for `this`: the leading arguments of each function that is not [static](Role::Static).
    pub receiver: Vec<Param>,
    /// Its methods and properties.
    pub functions: Vec<Function>,
}

impl Class {
    /// What its instances are.
    pub fn kind(&self) -> ClassKind {
        [ClassKind::Namespace, ClassKind::Object, ClassKind::Handle, ClassKind::Piece][self.receiver.len()]
    }

    /// The setter of the property that `getter` reads, unless that is read-only.
    pub fn setter(&self, getter: &Function) -> Option<&Function> {
        self.functions.iter().find(|it| it.role == Role::Setter && it.name.strip_prefix("set_") == Some(&getter.name))
    }
}

/// What the instances of a class are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassKind {
    /// It has none, only static functions.
    Namespace,
    /// They own memory: a world, a snapshot.
    Object,
    /// A world and a handle.
    Handle,
    /// A world, a handle and the index of a piece.
    Piece,
}

/// A function of `sinew-surface`. Each returns a `surface::Result`.
#[derive(Clone, Debug)]
pub struct Function {
    /// Such as `apply_force`.
    pub name: String,
    /// What to call, such as `surface::body::apply_force`.
    pub path: String,
    /// In Markdown.
    pub doc: String,
    /// Which build has it.
    pub part: Part,
    /// How a language with classes shows it.
    pub role: Role,
    /// Its arguments after the receiver.
    pub params: Vec<Param>,
    /// What it gives if it succeeds.
    pub result: Type,
}

/// How a language with classes shows a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It takes no receiver. One named `new` is the constructor.
    Static,
    /// An ordinary method.
    Method,
    /// It reads the property of its name.
    Getter,
    /// `set_x` writes the property `x`, though it may take a wider or narrower type than the getter gives.
    Setter,
}

/// An argument.
#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    /// It may be a keyword of another language, such as `from` or `def`.
    pub name: String,
    /// Its type.
    pub ty: Type,
}

/// A struct with public fields. Make one with `new`, which takes the required fields in order, and assign the others.
#[derive(Clone, Debug)]
pub struct Record {
    /// Such as `BodyDef`.
    pub name: String,
    /// In Markdown.
    pub doc: String,
    /// Which build has it.
    pub part: Part,
    /// Its fields. New ones come last.
    pub fields: Vec<Field>,
}

/// A field of a record.
#[derive(Clone, Debug)]
pub struct Field {
    /// Its key, such as `box`.
    pub name: String,
    /// In Markdown.
    pub doc: String,
    /// Its type.
    pub ty: Type,
    /// Whether the game has to give it. The engine always gives every field.
    pub required: bool,
    /// Its default as Rust without spaces, such as `f32::INFINITY`, unless that is none or an empty list.
    pub default: Option<String>,
}

impl Field {
    /// Its name in Rust, where that may be a keyword.
    pub fn ident(&self) -> String {
        format!("r#{}", self.name)
    }
}

/// An enum without data. In Rust it implements `surface::Choice`.
#[derive(Clone, Debug)]
pub struct Choice {
    /// Such as `BodyKind`.
    pub name: String,
    /// In Markdown.
    pub doc: String,
    /// In order.
    pub variants: Vec<Variant>,
}

/// One value of a choice.
#[derive(Clone, Debug)]
pub struct Variant {
    /// Such as `collider_begin`.
    pub name: String,
    /// In Markdown.
    pub doc: String,
    /// For an `EventKind`, the fields of `Event` that it fills.
    pub fields: Vec<String>,
}

/// All that can cross.
#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// Nothing.
    Unit,
    /// True or false.
    Bool,
    /// A number.
    Number(Number),
    /// Text.
    String,
    /// A point or a vector.
    Vec2,
    /// A handle of the class of this name. A `Thing` is any but a `Collider`.
    Handle(String),
    /// A thing, or the fixed world.
    Tie,
    /// A value of the choice of this name.
    Choice(String),
    /// A value of the record of this name.
    Record(String),
    /// An instance of the class of this name: lent as an argument, and owned as a result.
    Object(String),
    /// A value or none.
    Option(Box<Type>),
    /// Any number of values.
    List(Box<Type>),
    /// So many values.
    Fixed(Box<Type>, usize),
    /// Numbers in bulk, in rows of this width: in Rust a `Vec<[T; N]>`, or a `Vec<T>` if that is 1.
    Array(Number, usize),
    /// A function of the game's, which is called only during the call that takes it.
    Callback {
        /// What it is given.
        params: Vec<Type>,
        /// What it gives back, in a `surface::Result`.
        result: Box<Type>,
    },
}

/// The types of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are Rust's")]
pub enum Number {
    U8,
    I32,
    U32,
    U64,
    F32,
    F64,
}

impl Number {
    pub(crate) const ALL: [Self; 6] = [Self::U8, Self::I32, Self::U32, Self::U64, Self::F32, Self::F64];

    /// Its name in Rust.
    pub fn rust(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl Type {
    /// How Rust spells it, after `use sinew_surface as surface`.
    pub fn rust(&self) -> String {
        match self {
            Self::Unit => "()".into(),
            Self::Bool => "bool".into(),
            Self::Number(number) => number.rust(),
            Self::String => "String".into(),
            Self::Vec2 => "surface::Vec2".into(),
            Self::Tie => "surface::Tie".into(),
            Self::Handle(name) if name != "Thing" => format!("surface::{name}Id"),
            Self::Handle(name) | Self::Choice(name) | Self::Record(name) | Self::Object(name) => {
                format!("surface::{name}")
            }
            Self::Option(inner) => format!("Option<{}>", inner.rust()),
            Self::List(inner) => format!("Vec<{}>", inner.rust()),
            Self::Fixed(inner, count) => format!("[{}; {count}]", inner.rust()),
            Self::Array(number, 1) => format!("Vec<{}>", number.rust()),
            Self::Array(number, width) => format!("Vec<[{}; {width}]>", number.rust()),
            Self::Callback { params, result } => {
                let params: Vec<_> = params.iter().map(Self::rust).collect();
                format!("&mut dyn FnMut({}) -> surface::Result<{}>", params.join(", "), result.rust())
            }
        }
    }
}

/// `RopePiece` as `rope_piece`.
pub fn snake_case(name: &str) -> String {
    let letter = |(at, c): (usize, char)| {
        let gap = (at > 0 && c.is_uppercase()).then_some('_');
        gap.into_iter().chain(c.to_lowercase())
    };
    name.char_indices().flat_map(letter).collect()
}

/// `rope_piece` as `RopePiece`.
pub fn pascal_case(name: &str) -> String {
    name.split('_').filter(|word| !word.is_empty()).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// `rope_piece` as `ropePiece`.
pub fn camel_case(name: &str) -> String {
    name[..1].to_lowercase() + &pascal_case(name)[1..]
}
