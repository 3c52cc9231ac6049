//! C libraries that are loaded at run time, so that building needs none.
#![allow(unsafe_code)]

use std::ffi::CStr;

/// A C function from a library, which stays loaded.
///
/// # Safety
/// `F` must be the function's own pointer type.
pub unsafe fn function<F: Copy>(library: &CStr, name: &CStr) -> Option<F> {
    // SAFETY: both names end with a NUL, a null handle is never passed on, and the caller vouches
    // for the type.
    unsafe {
        let handle = Some(libc::dlopen(library.as_ptr(), libc::RTLD_LAZY))
            .filter(|handle| !handle.is_null())?;
        let address = libc::dlsym(handle, name.as_ptr());
        (!address.is_null()).then(|| std::mem::transmute_copy(&address))
    }
}
