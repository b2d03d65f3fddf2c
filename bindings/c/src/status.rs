//! Errors as codes and messages.

use std::cell::RefCell;
use std::ffi::{CString, c_char, c_void};

use parking_lot::Mutex;
use sinew_surface::{Error, Result, guard};

/// 0, or the number of an `ErrorKind`.
pub type Status = i32;

#[derive(Clone, Copy)]
struct Handler {
    function: Option<unsafe extern "C" fn(*mut c_void, Status, *const c_char)>,
    context: *mut c_void,
}

// SAFETY: the header says that the handler is called on any thread.
unsafe impl Send for Handler {}

static HANDLER: Mutex<Handler> = Mutex::new(Handler { function: None, context: std::ptr::null_mut() });

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Runs the body of an exported function, so that no panic leaves it.
pub fn call(function: &str, body: &mut dyn FnMut() -> Result<()>) -> Status {
    guard(body).map_or_else(|error| report(function, &error), |()| 0)
}

#[cold]
fn report(function: &str, error: &Error) -> Status {
    let status = error.kind as Status;
    let message = CString::new(format!("{function}: {error}").replace('\0', "\\0")).unwrap_or_default();
    // A thread's storage is gone before C++ destroys its statics, which may still call.
    let _ = LAST_ERROR.try_with(|last| last.replace(message.clone()));
    let Handler { function, context } = *HANDLER.lock();
    if let Some(handler) = function {
        // SAFETY: the game has set the two for this.
        unsafe { handler(context, status, message.as_ptr()) };
    }
    status
}

#[unsafe(no_mangle)]
extern "C" fn sinew_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sinew_set_error_handler(
    function: Option<unsafe extern "C" fn(*mut c_void, Status, *const c_char)>,
    context: *mut c_void,
) {
    *HANDLER.lock() = Handler { function, context };
}

#[test]
fn a_panic_becomes_an_error() {
    assert_eq!(call("sinew_probe", &mut || panic!("out of luck")), 6);
    assert_eq!(LAST_ERROR.take().as_c_str(), c"sinew_probe: a fault in Sinew: out of luck");
}
