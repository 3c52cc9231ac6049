//! Asking X11 directly for what macroquad lacks: whether there is a display, and a wait for input.

#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_void};
use std::time::{Duration, Instant};

use super::library::function;

type Display = *mut c_void;
const X11: &str = "libX11.so.6";
const GL: &str = "libGL.so.1";
/// miniquad asks for raw mouse motion, which comes as this event wherever the pointer is.
const GENERIC_EVENT: c_int = 35;

/// Why no window can open. miniquad would panic instead of saying.
pub fn check_display() -> Result<(), String> {
    let display = std::env::var("DISPLAY")
        .ok()
        .filter(|name| !name.is_empty())
        .ok_or("there is no display")?;
    for (library, name) in [
        (X11, "XOpenDisplay"),
        ("libXi.so.6", "XIQueryVersion"),
        ("libxkbcommon.so.0", "xkb_keysym_to_utf32"),
        (GL, "glXGetCurrentDisplay"),
    ] {
        // SAFETY: the address is only tested, never called.
        let found = unsafe { function::<*const c_void>(library, name) };
        found.ok_or_else(|| format!("the display needs {library}, which is missing"))?;
    }
    // SAFETY: the types are Xlib's own. The connection is left open on purpose: a server with no
    // other client would reset as it closed.
    let connected = unsafe {
        function::<unsafe extern "C" fn() -> c_int>(X11, "XInitThreads").map(|init| init());
        function::<unsafe extern "C" fn(*const c_char) -> Display>(X11, "XOpenDisplay")
            .is_some_and(|open| !open(std::ptr::null()).is_null())
    };
    if connected { Ok(()) } else { Err(format!("there is no display at {display}")) }
}

/// The window's connection to the server.
pub struct Connection {
    display: Display,
    socket: c_int,
    pending: unsafe extern "C" fn(Display) -> c_int,
    take_typed: unsafe extern "C" fn(Display, c_int, *mut [c_long; 24]) -> c_int,
}

impl Connection {
    /// Call it on the window's thread, and drop the result before the window closes.
    pub fn current() -> Option<Self> {
        // SAFETY: the types are GLX's and Xlib's own, and the display is checked before use.
        unsafe {
            let display =
                function::<unsafe extern "C" fn() -> Display>(GL, "glXGetCurrentDisplay")?();
            let socket =
                function::<unsafe extern "C" fn(Display) -> c_int>(X11, "XConnectionNumber")?;
            let (pending, take_typed) =
                (function(X11, "XPending")?, function(X11, "XCheckTypedEvent")?);
            (!display.is_null()).then(|| Self {
                display,
                socket: socket(display),
                pending,
                take_typed,
            })
        }
    }

    /// Sleeps until the window has an event, which gives true, or until the time is up.
    pub fn wait(&self, longest: Duration) -> bool {
        let start = Instant::now();
        loop {
            // SAFETY: the display is open and used by this thread alone, and an XEvent is 24 longs.
            let has_event = unsafe {
                while (self.take_typed)(self.display, GENERIC_EVENT, &mut [0; 24]) != 0 {}
                (self.pending)(self.display) > 0
            };
            let left = longest.saturating_sub(start.elapsed());
            if has_event || left.is_zero() {
                return has_event;
            }
            let mut socket = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
            // SAFETY: one valid `pollfd` is passed, with a count of one.
            unsafe { libc::poll(&mut socket, 1, left.as_millis().min(60_000) as c_int + 1) };
        }
    }
}
