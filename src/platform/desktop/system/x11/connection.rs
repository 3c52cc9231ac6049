//! The window's connection to the server, and a wait for input on it.

use std::ffi::{c_int, c_long};
use std::time::{Duration, Instant};

use super::display::{Display, GL, X11};
use crate::platform::desktop::c_library::function;

/// miniquad asks for raw mouse motion, which comes as this event wherever the pointer is.
const GENERIC_EVENT: c_int = 35;

pub struct Connection {
    pub display: Display,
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

    /// Drops every waiting event of one kind.
    pub fn discard(&self, kind: c_int) {
        // SAFETY: the display is open and used by this thread alone, and an XEvent is 24 longs.
        while unsafe { (self.take_typed)(self.display, kind, &mut [0; 24]) } != 0 {}
    }

    /// Sleeps until the window has an event, which gives true, or until the time is up.
    pub fn wait(&self, longest: Duration) -> bool {
        let start = Instant::now();
        loop {
            self.discard(GENERIC_EVENT);
            // SAFETY: the display is open and used by this thread alone.
            let has_event = unsafe { (self.pending)(self.display) > 0 };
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
