//! Values that come from Python. A wrong form is a `TypeError`, and the surface judges all else.

use std::any::{Any, type_name};
use std::fmt::{self, Display};

use pyo3::buffer::{Element, PyBuffer};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyString};
use sinew_surface::{self as surface, Choice};

use crate::call::{Call, import};
use crate::objects::{Handle, Lent, Object};

/// A value, with the way to it for messages.
#[derive(Clone, Copy)]
pub struct Given<'a, 'py> {
    call: &'a Call<'py>,
    pub value: &'a Bound<'py, PyAny>,
    name: Name<'a>,
}

/// Such as `shapes[1].circle`. Keyword arguments come as a dict that has no name.
#[derive(Clone, Copy)]
enum Name<'a> {
    Argument(&'static str),
    Key(&'a Name<'a>, &'a str),
    Index(&'a Name<'a>, usize),
}

impl Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Argument(name) => f.write_str(name),
            Self::Key(Self::Argument(""), key) => f.write_str(key),
            Self::Key(outer, key) => write!(f, "{outer}.{key}"),
            Self::Index(outer, index) => write!(f, "{outer}[{index}]"),
        }
    }
}

impl<'a, 'py> Given<'a, 'py> {
    pub fn new(call: &'a Call<'py>, value: &'a Bound<'py, PyAny>, name: &'static str) -> Self {
        Self { call, value, name: Name::Argument(name) }
    }

    fn refusal(self, expected: impl Display) -> surface::Error {
        let shown = self.call.py.import("reprlib").and_then(|it| it.call_method1("repr", (self.value,)));
        let shown = shown.map_or_else(|_| "something else".into(), |text| text.to_string());
        surface::Error::invalid(&self.name.to_string(), shown, expected)
    }

    fn mismatch(self, expected: impl Display) -> PyErr {
        PyTypeError::new_err(self.refusal(expected).message)
    }

    /// Spells the name out only for a conversion that fails.
    fn named<T>(self, convert: impl Fn(&str) -> surface::Result<T>) -> surface::Result<T> {
        convert("").or_else(|_| convert(&self.name.to_string()))
    }

    pub fn bool(self) -> PyResult<bool> {
        self.value.extract().map_err(|_| self.mismatch("True or False"))
    }

    pub fn float(self) -> PyResult<f64> {
        self.value.extract().map_err(|_| self.mismatch("a number"))
    }

    pub fn integer<T: FromPyObjectOwned<'py> + Display>(self, least: T, most: T) -> PyResult<T> {
        self.value.extract().map_err(|_| match self.value.is_instance_of::<PyInt>() {
            true => self.call.raise(self.refusal(format_args!("from {least} to {most}"))),
            false => self.mismatch("an integer"),
        })
    }

    pub fn text(self) -> PyResult<&'a str> {
        self.value.cast::<PyString>().map_err(|_| self.mismatch("a string"))?.to_str()
    }

    pub fn vec2(self) -> PyResult<surface::Vec2> {
        let [x, y] = self.fixed(|it| it.float())?;
        Ok(surface::Vec2::new(x as f32, y as f32))
    }

    pub fn choice<T: Choice>(self) -> PyResult<T> {
        let text = self.text()?;
        self.named(|name| T::of_name(text, name)).map_err(|error| self.call.raise(error))
    }

    pub fn handle<T: surface::Handle>(self, class: &str) -> PyResult<T> {
        let handle = self.value.cast::<Handle>().map_err(|_| self.mismatch(format_args!("a {class}")))?.get();
        if !handle.world.is(self.call.world()?.value) {
            return Err(self.call.raise(self.refusal("of this world, not of another")));
        }
        self.named(|name| T::of_bits(handle.bits, name)).map_err(|error| PyTypeError::new_err(error.message))
    }

    pub fn tie(self) -> PyResult<surface::Tie> {
        let is_word = self.value.cast::<PyString>().is_ok_and(|word| word == "world");
        match is_word || self.value.is(self.call.world()?.value) {
            true => Ok(surface::Tie::World),
            false => self.handle("Thing, or the world"),
        }
    }

    pub fn object<T: Any>(self) -> PyResult<Lent<'a, T>> {
        let lent = self.value.cast::<Object>().ok().and_then(|object| object.get().lend(self.call.py));
        let class = || type_name::<T>().rsplit(':').next().unwrap_or_default();
        lent.ok_or_else(|| self.mismatch(format_args!("an initialised {}", class())))
    }

    pub fn callable(self) -> PyResult<&'a Bound<'py, PyAny>> {
        if self.value.is_callable() { Ok(self.value) } else { Err(self.mismatch("a function")) }
    }

    pub fn option<T>(self, take: impl FnOnce(Self) -> PyResult<T>) -> PyResult<Option<T>> {
        (!self.value.is_none()).then(|| take(self)).transpose()
    }

    /// Text and dicts can be iterated too, but that is never meant.
    fn each(self, expected: &dyn Display, take: &mut dyn FnMut(Given<'_, 'py>) -> PyResult<()>) -> PyResult<()> {
        let is_meant = !self.value.is_instance_of::<PyString>() && !self.value.is_instance_of::<PyDict>();
        let items = self.value.try_iter().ok().filter(|_| is_meant).ok_or_else(|| self.mismatch(expected))?;
        items
            .enumerate()
            .try_for_each(|(at, item)| take(Given { value: &item?, name: Name::Index(&self.name, at), ..self }))
    }

    pub fn list<T>(self, take: impl Fn(Given<'_, 'py>) -> PyResult<T>) -> PyResult<Vec<T>> {
        let mut list = Vec::new();
        self.each(&"a list", &mut |item| take(item).map(|item| list.push(item)))?;
        Ok(list)
    }

    pub fn fixed<T, const N: usize>(self, take: impl Fn(Given<'_, 'py>) -> PyResult<T>) -> PyResult<[T; N]> {
        let (mut list, expected) = (Vec::new(), format_args!("a sequence of {N}"));
        // A set has a length, but no order.
        if self.value.len().is_ok_and(|length| length == N) && self.value.get_item(0).is_ok() {
            self.each(&expected, &mut |item| take(item).map(|item| list.push(item)))?;
        }
        list.try_into().map_err(|_| self.mismatch(expected))
    }

    pub fn bytes(self) -> PyResult<Vec<u8>> {
        PyBuffer::get(self.value).map_err(|_| self.mismatch("bytes"))?.to_vec(self.call.py)
    }

    /// Whatever NumPy can make rows of numbers of.
    pub fn array<T: Element, const N: usize>(self, dtype: &str) -> PyResult<Vec<[T; N]>> {
        let mismatch = || self.mismatch(format_args!("an array of shape (n, {N})"));
        let array = import!(self.call.py, "numpy", "require").call1((self.value, dtype, "CA"));
        let buffer = array.and_then(|array| PyBuffer::get(&array)).map_err(|_| mismatch())?;
        match *buffer.shape() {
            [0] => Ok(Vec::new()),
            [_, width] if width == N => Ok(buffer.to_vec(self.call.py)?.as_chunks().0.to_vec()),
            _ => Err(mismatch()),
        }
    }

    /// The fields of a dict with these keys, or of an instance of the class of this name, if there is one.
    pub fn fields(self, keys: &'static [&'static str], class: Option<&str>) -> PyResult<Fields<'a, 'py>> {
        let mut values = vec![None; keys.len()];
        if let Ok(dict) = self.value.cast::<PyDict>() {
            // The items are copied, since showing a wrong key runs code that could change the dict.
            for (key, value) in dict.iter().collect::<Vec<_>>() {
                let word = key.cast::<PyString>().ok().and_then(|word| word.to_str().ok());
                let Some(at) = keys.iter().position(|&known| Some(known) == word) else {
                    let (name, keys) = (self.name, keys.join(", "));
                    return Err(PyTypeError::new_err(format!("`{name}` has no key {key:?}; its keys are {keys}")));
                };
                values[at] = Some(value);
            }
        } else {
            let class = class.ok_or_else(|| self.mismatch("a dict"))?;
            if !self.value.is_instance(&import!(self.call.py, "sinew2d", "_api").getattr(class)?)? {
                return Err(self.mismatch(format_args!("a {class} or a dict")));
            }
            values = keys.iter().map(|&key| self.value.getattr(key).map(Some)).collect::<PyResult<_>>()?;
        }
        Ok(Fields { record: self, keys, values })
    }
}

/// What a record was given, by the index of each field.
pub struct Fields<'a, 'py> {
    record: Given<'a, 'py>,
    keys: &'static [&'static str],
    values: Vec<Option<Bound<'py, PyAny>>>,
}

impl<'py> Fields<'_, 'py> {
    /// A field that is `None` counts as left out.
    pub fn optional(&self, at: usize) -> Option<Given<'_, 'py>> {
        let value = self.values[at].as_ref().filter(|value| !value.is_none())?;
        Some(Given { call: self.record.call, value, name: Name::Key(&self.record.name, self.keys[at]) })
    }

    pub fn required(&self, at: usize) -> PyResult<Given<'_, 'py>> {
        let name = Name::Key(&self.record.name, self.keys[at]);
        self.optional(at).ok_or_else(|| PyTypeError::new_err(format!("`{name}` is missing")))
    }
}
