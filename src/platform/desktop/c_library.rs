//! C libraries that are loaded at run time, so that building needs none.
#![allow(unsafe_code)]

use std::mem::ManuallyDrop;

use libloading::Library;

/// A C function from a library, which stays loaded so that the pointer stays good.
///
/// # Safety
/// `F` must be the function's own pointer type, and the library one of the system's.
pub unsafe fn function<F: Copy>(library: &str, name: &str) -> Option<F> {
    // SAFETY: the caller vouches for both.
    unsafe {
        let library = ManuallyDrop::new(Library::new(library).ok()?);
        library.get(name).ok().map(|symbol| *symbol)
    }
}
