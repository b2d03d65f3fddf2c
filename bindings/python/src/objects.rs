//! The two classes that those in Python derive from.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use parking_lot::{MappedReentrantMutexGuard, ReentrantMutex, ReentrantMutexGuard};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{PyDict, PyTuple, PyType};
use pyo3::{PyTraverseError, PyVisit};

/// The value of an object, which other threads wait for until this is dropped.
pub type Lent<'a, T> = MappedReentrantMutexGuard<'a, T>;

/// What owns a value of the engine's, such as a world. The lock is re-entrant, for callbacks.
#[pyclass(frozen, subclass, module = "sinew2d._native")]
pub struct Object(OnceLock<Arc<ReentrantMutex<Box<dyn Any + Send>>>>);

impl Object {
    pub fn fill(&self, value: Box<dyn Any + Send>) {
        self.0.get_or_init(|| Arc::new(ReentrantMutex::new(value)));
    }

    /// Its value, unless that is of another type, or `__init__` has not run.
    pub fn lend<T: Any>(&self, py: Python<'_>) -> Option<Lent<'_, T>> {
        let lock = self.0.get()?.as_ref().lock_py_attached(py);
        ReentrantMutexGuard::try_map(lock, |value| value.downcast_ref()).ok()
    }
}

#[pymethods]
impl Object {
    #[new]
    #[pyo3(signature = (*_arguments, **_keywords))]
    fn new(_arguments: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> Self {
        Self(OnceLock::new())
    }

    /// Takes the value of a new object, which is how an instance of a subclass gets one.
    fn _adopt(&self, other: &Self) -> PyResult<()> {
        let adopted = other.0.get().and_then(|value| self.0.set(value.clone()).ok());
        adopted.ok_or_else(|| PyTypeError::new_err("`__init__` may run only once"))
    }
}

/// Something in a world. It is a plain value: equal to any other for the same thing, and fit to be a key.
#[pyclass(frozen, subclass, module = "sinew2d._native")]
pub struct Handle {
    /// The world that it is in.
    #[pyo3(get)]
    pub world: Py<Object>,
    /// Its number, which is the same in each copy of the world and in every language.
    #[pyo3(get)]
    pub bits: u64,
}

#[pymethods]
impl Handle {
    #[new]
    fn new(world: Py<Object>, bits: u64) -> Self {
        Self { world, bits }
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.bits == other.bits && self.world.is(&other.world)
    }

    fn __hash__(&self) -> u64 {
        self.bits
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        Ok(format!("<{} {:#x}>", this.get_type().name()?, this.get().bits))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> (Bound<'py, PyType>, (Py<Object>, u64)) {
        (this.get_type(), (this.get().world.clone_ref(this.py()), this.get().bits))
    }

    /// A world may keep handles in its attributes, and the collector has to see that cycle.
    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.world)
    }
}
