//! What the display can tell before there is a window.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::NonNull;

use crate::platform::desktop::c_library::function;
use crate::platform::desktop::system::native::Monitor;
use crate::ui::point;

pub type Display = *mut c_void;
pub const X11: &str = "libX11.so.6";
pub const XKB: &str = "libxkbcommon.so.0";
pub const GL: &str = "libGL.so.1";

/// Why no window can open. miniquad would panic instead of saying.
pub fn check() -> Result<(), String> {
    let name = std::env::var("DISPLAY")
        .ok()
        .filter(|name| !name.is_empty())
        .ok_or("there is no display")?;
    for (library, name) in [
        (X11, "XOpenDisplay"),
        ("libXi.so.6", "XIQueryVersion"),
        (XKB, "xkb_keysym_to_utf32"),
        (GL, "glXGetCurrentDisplay"),
    ] {
        // SAFETY: the address is only tested, never called.
        let found = unsafe { function::<*const c_void>(library, name) };
        found.ok_or_else(|| format!("the display needs {library}, which is missing"))?;
    }
    open().map(drop).ok_or_else(|| format!("there is no display at {name}"))
}

/// The connection is left open on purpose: a server with no other client would reset as it closed.
fn open() -> Option<Display> {
    // SAFETY: the types are Xlib's own.
    let display = unsafe {
        function::<unsafe extern "C" fn() -> c_int>(X11, "XInitThreads")?();
        function::<unsafe extern "C" fn(*const c_char) -> Display>(X11, "XOpenDisplay")?(
            std::ptr::null(),
        )
    };
    (!display.is_null()).then_some(display)
}

pub fn monitor() -> Option<Monitor> {
    type Setting = unsafe extern "C" fn(Display, *const c_char, *const c_char) -> *mut c_char;
    type Length = unsafe extern "C" fn(Display, c_int) -> c_int;
    let display = open()?;
    // SAFETY: the types are Xlib's own, the display is open, and a setting is a C string or null.
    unsafe {
        let dpi =
            function::<Setting>(X11, "XGetDefault")?(display, c"Xft".as_ptr(), c"dpi".as_ptr());
        let dpi: f32 =
            CStr::from_ptr(NonNull::new(dpi)?.as_ptr()).to_str().ok()?.trim().parse().ok()?;
        let screen =
            function::<unsafe extern "C" fn(Display) -> c_int>(X11, "XDefaultScreen")?(display);
        let length = |name| Some(function::<Length>(X11, name)?(display, screen) as f32);
        let room = point(length("XDisplayWidth")?, length("XDisplayHeight")?);
        Some(Monitor { density: dpi / 96.0, room })
    }
}
