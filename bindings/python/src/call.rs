//! One call from Python: how it reaches the surface, and how results and errors come back.

use std::any::Any;
use std::cell::Cell;

use pyo3::buffer::{Element, PyBuffer};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyTuple};
use pyo3::{IntoPyObjectExt, intern};
use sinew_surface::{self as surface, ErrorKind, HANDLE_CLASSES, WORLD_BITS};

use crate::given::Given;
use crate::objects::{Handle, Object};

/// A value for Python.
pub type Made<'py> = PyResult<Bound<'py, PyAny>>;

/// An item of a Python module, which is looked up once.
macro_rules! import {
    ($py:expr, $module:literal, $name:expr) => {{
        static ITEM: pyo3::sync::PyOnceLock<pyo3::Py<pyo3::PyAny>> = pyo3::sync::PyOnceLock::new();
        ITEM.import($py, $module, $name)?
    }};
}
pub(crate) use import;

pub struct Call<'py> {
    pub py: Python<'py>,
    arguments: Vec<Bound<'py, PyAny>>,
    /// What a callback has raised.
    exception: Cell<Option<PyErr>>,
}

impl<'py> Call<'py> {
    pub fn new(arguments: &Bound<'py, PyTuple>) -> Self {
        Self { py: arguments.py(), arguments: arguments.iter().collect(), exception: Cell::new(None) }
    }

    pub fn argument(&self, index: usize, name: &'static str) -> PyResult<Given<'_, 'py>> {
        let value = self.arguments.get(index).ok_or_else(|| PyTypeError::new_err(format!("`{name}` is missing")))?;
        Ok(Given::new(self, value, name))
    }

    /// The world that its handles belong to: the receiver, or the receiver's.
    pub fn world(&self) -> PyResult<Given<'_, 'py>> {
        let receiver = self.argument(0, "self")?;
        let world = receiver.value.cast::<Handle>().map(|handle| handle.get().world.bind(self.py).as_any());
        Ok(world.map_or(receiver, |world| Given::new(self, world, "world")))
    }

    pub fn run<T>(&self, work: impl FnOnce() -> surface::Result<T>) -> PyResult<T> {
        surface::guard(work).map_err(|error| self.raise(error))
    }

    /// Like `run`, while other threads run Python.
    ///
    /// # Safety
    /// `work` may touch Python's objects only within [`Self::call_back`].
    pub unsafe fn run_detached<T>(&self, work: impl FnOnce() -> surface::Result<T>) -> PyResult<T> {
        struct OnThisThread<T>(T);
        // SAFETY: `detach` stays on this thread. It asks for `Send` only to keep Python's objects out.
        unsafe impl<T> Send for OnThisThread<T> {}

        let work = OnThisThread(work);
        let outcome = self.py.detach(move || OnThisThread(surface::guard({ work }.0)));
        outcome.0.map_err(|error| self.raise(error))
    }

    /// Runs a callback, and keeps its exception until the surface returns.
    pub fn call_back<T>(&self, callback: impl FnOnce() -> PyResult<T>) -> surface::Result<T> {
        Python::attach(|_| {
            callback().map_err(|exception| {
                self.exception.set(Some(exception));
                surface::Error::new(ErrorKind::Callback, "a callback has failed")
            })
        })
    }

    pub fn raise(&self, error: surface::Error) -> PyErr {
        let class = match error.kind {
            ErrorKind::Invalid => "InvalidError",
            ErrorKind::Gone => "GoneError",
            ErrorKind::Unreadable => "UnreadableError",
            ErrorKind::Busy => "BusyError",
            ErrorKind::Callback | ErrorKind::Internal => "InternalError",
        };
        let exception = || self.py.import("sinew2d")?.call_method1(class, (error.message,));
        self.exception.take().unwrap_or_else(|| exception().map_or_else(|failure| failure, PyErr::from_value))
    }
}

/// Results.
impl<'py> Call<'py> {
    pub fn plain(&self, value: impl IntoPyObject<'py>) -> Made<'py> {
        value.into_bound_py_any(self.py)
    }

    pub fn none(&self) -> Made<'py> {
        Ok(self.py.None().into_bound(self.py))
    }

    pub fn vec2(&self, vector: surface::Vec2) -> Made<'py> {
        import!(self.py, "sinew2d._values", "new_vec2").call1(((vector.x, vector.y),))
    }

    pub fn handle(&self, bits: u64) -> Made<'py> {
        if bits == WORLD_BITS {
            return self.plain(intern!(self.py, "world"));
        }
        static CLASSES: [pyo3::sync::PyOnceLock<Py<PyAny>>; HANDLE_CLASSES.len()] =
            [const { pyo3::sync::PyOnceLock::new() }; _];
        let index = (bits >> 28 & 15) as usize;
        CLASSES[index].import(self.py, "sinew2d", HANDLE_CLASSES[index])?.call1((self.world()?.value, bits))
    }

    pub fn object(&self, class: &Bound<'py, PyAny>, value: Box<dyn Any + Send>) -> Made<'py> {
        let object = class.call_method1(intern!(self.py, "__new__"), (class,))?;
        object.cast::<Object>()?.get().fill(value);
        Ok(object)
    }

    pub fn record(&self, class: &Bound<'py, PyAny>, fields: &[Bound<'py, PyAny>]) -> Made<'py> {
        class.call1(PyTuple::new(self.py, fields)?)
    }

    pub fn option<T>(&self, value: Option<T>, make: impl FnOnce(T) -> Made<'py>) -> Made<'py> {
        value.map_or_else(|| self.none(), make)
    }

    pub fn list<T>(&self, values: Vec<T>, make: impl Fn(T) -> Made<'py>) -> Made<'py> {
        let list = PyList::empty(self.py);
        values.into_iter().try_for_each(|value| list.append(make(value)?))?;
        Ok(list.into_any())
    }

    pub fn tuple<T, const N: usize>(&self, values: [T; N], make: impl Fn(T) -> Made<'py>) -> Made<'py> {
        Ok(PyTuple::new(self.py, values.into_iter().map(make).collect::<PyResult<Vec<_>>>()?)?.into_any())
    }

    pub fn bytes(&self, bytes: &[u8]) -> Made<'py> {
        Ok(PyBytes::new(self.py, bytes).into_any())
    }

    /// A NumPy array, which is flat if its rows are 1 wide.
    pub fn array<T: Element>(&self, numbers: &[T], width: usize, dtype: &str) -> Made<'py> {
        let shape = if width == 1 { self.plain(numbers.len())? } else { self.plain((numbers.len() / width, width))? };
        let array = import!(self.py, "numpy", "empty").call1((shape, dtype))?;
        PyBuffer::get(&array)?.copy_from_slice(self.py, numbers)?;
        Ok(array)
    }
}
