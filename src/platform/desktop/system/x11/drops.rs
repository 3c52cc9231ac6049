//! Receiving dropped files, by the XDND protocol.
//!
//! miniquad asks for plain paths, which few file managers offer. It also reads every file whole, and
//! leaves out folders. So Xlib shows us the messages of a drag as they arrive, and miniquad gets blanks.

use std::cell::RefCell;
use std::ffi::{CStr, OsString, c_char, c_int, c_long, c_ulong, c_void};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{mem, ptr, slice};

use macroquad::miniquad::native::linux_x11::libx11::{
    Atom, ClientMessageData, Window, XClientMessageEvent, XEvent,
};
use percent_encoding::percent_decode;

use super::connection::Connection;
use super::display::{Display, X11};
use crate::platform::desktop::c_library::function;

const CLIENT_MESSAGE: c_int = 33;
/// How long a file manager may take to hand over the next part of its list.
const PATIENCE: Duration = Duration::from_secs(10);

type Decode = unsafe extern "C" fn(Display, *mut XClientMessageEvent, *mut c_void) -> c_int;
type OnError = Option<unsafe extern "C" fn(Display, *mut c_void) -> c_int>;
type GetProperty = unsafe extern "C" fn(
    Display,
    Window,
    Atom,
    c_long,
    c_long,
    c_int,
    Atom,
    *mut Atom,
    *mut c_int,
    *mut c_ulong,
    *mut c_ulong,
    *mut *mut u8,
) -> c_int;

/// Xlib's own decoder, and the kinds of message that we keep from miniquad.
static HOOK: OnceLock<(Decode, [Atom; 3])> = OnceLock::new();
/// The kind, the window and the data of each message that has yet to be answered.
static MESSAGES: Mutex<Vec<(Atom, Window, [c_long; 5])>> = Mutex::new(Vec::new());

unsafe extern "C" fn decode(
    display: Display,
    event: *mut XClientMessageEvent,
    wire: *mut c_void,
) -> c_int {
    let Some((xlibs, kinds)) = HOOK.get() else { return 0 };
    // SAFETY: the arguments are Xlib's own, and its decoder has filled in the event if it keeps it.
    unsafe {
        let kept = xlibs(display, event, wire);
        if kept != 0
            && kinds.contains(&(*event).message_type)
            && let Ok(mut messages) = MESSAGES.lock()
        {
            // The blank event stays in the queue, to wake the window.
            let kind = mem::take(&mut (*event).message_type);
            messages.push((kind, (*event).window, (*event).data.l));
        }
        kept
    }
}

pub struct Drops {
    display: Display,
    intern: unsafe extern "C" fn(Display, *const c_char, c_int) -> Atom,
    send: unsafe extern "C" fn(Display, Window, c_int, c_long, *mut XEvent) -> c_int,
    convert: unsafe extern "C" fn(Display, Atom, Atom, Atom, Window, c_ulong) -> c_int,
    get_property: GetProperty,
    free: unsafe extern "C" fn(*mut u8) -> c_int,
    on_error: unsafe extern "C" fn(OnError) -> OnError,
    sync: unsafe extern "C" fn(Display, c_int) -> c_int,
    drag: RefCell<Option<Drag>>,
}

struct Drag {
    source: Window,
    target: Window,
    /// The form in which it can give its files, if it has any.
    form: Option<Atom>,
    /// Once it has been dropped, until when the list is waited for.
    deadline: Option<Instant>,
    /// What has come of a list so long that it comes in parts.
    parts: Option<Vec<u8>>,
}

impl Drops {
    pub fn listen(connection: &Connection) -> Option<Self> {
        type Replace = unsafe extern "C" fn(Display, c_int, Decode) -> Decode;
        // SAFETY: the types are Xlib's own, and the display is open.
        unsafe {
            let drops = Self {
                display: connection.display,
                intern: function(X11, "XInternAtom")?,
                send: function(X11, "XSendEvent")?,
                convert: function(X11, "XConvertSelection")?,
                get_property: function(X11, "XGetWindowProperty")?,
                free: function(X11, "XFree")?,
                on_error: function(X11, "XSetErrorHandler")?,
                sync: function(X11, "XSync")?,
                drag: RefCell::default(),
            };
            let replace = function::<Replace>(X11, "XESetWireToEvent")?;
            let kinds = [c"XdndEnter", c"XdndPosition", c"XdndDrop"].map(|name| drops.atom(name));
            HOOK.get_or_init(|| (replace(drops.display, CLIENT_MESSAGE, decode), kinds));
            Some(drops)
        }
    }

    /// Answers the file manager, and gives the paths once all of a drop has come.
    pub fn take(&self) -> Vec<PathBuf> {
        let drag = &mut *self.drag.borrow_mut();
        let messages = MESSAGES.lock().map(|mut it| mem::take(&mut *it)).unwrap_or_default();
        for (kind, target, data) in messages {
            if kind == self.atom(c"XdndEnter") {
                let (source, form) = (data[0] as Window, self.best_form(data));
                *drag = Some(Drag { source, target, form, deadline: None, parts: None });
            } else if let Some(drag) = drag {
                self.answer(drag, kind, data);
            }
        }
        let Some(list) = drag.as_mut().and_then(|drag| self.receive(drag)) else {
            return Vec::new();
        };
        let paths = paths_in(&list);
        if let Some(drag) = drag.take() {
            let is_taken = !paths.is_empty();
            self.tell(&drag, c"XdndFinished", [is_taken.into(), self.copy_if(is_taken), 0, 0]);
        }
        paths
    }

    fn best_form(&self, entered: [c_long; 5]) -> Option<Atom> {
        let [source, flags, first_three @ ..] = entered.map(|word| word as c_ulong);
        let mut offered = first_three.to_vec();
        let has_more = flags & 1 == 1;
        if has_more
            && let Some((_, list)) =
                self.leniently(|| self.property(source, c"XdndTypeList", false))
        {
            offered.extend(list.as_chunks().0.iter().map(|&atom| Atom::from_ne_bytes(atom)));
        }
        let wanted = [c"text/uri-list", c"UTF8_STRING"].map(|name| self.atom(name));
        wanted.into_iter().find(|form| offered.contains(form))
    }

    fn answer(&self, drag: &mut Drag, kind: Atom, data: [c_long; 5]) {
        let is_wanted = drag.form.is_some();
        if kind == self.atom(c"XdndPosition") {
            return self.tell(
                drag,
                c"XdndStatus",
                [is_wanted.into(), 0, 0, self.copy_if(is_wanted)],
            );
        }
        drag.deadline = Some(Instant::now() + if is_wanted { PATIENCE } else { Duration::ZERO });
        if let Some(form) = drag.form {
            let (selection, place) = (self.atom(c"XdndSelection"), self.atom(c"ARCADE_DROP"));
            let time = data[2] as c_ulong;
            // SAFETY: the display is open and used by this thread alone.
            unsafe { (self.convert)(self.display, selection, form, place, drag.target, time) };
        }
    }

    /// The whole list, which is empty if it never came. `None` until then.
    fn receive(&self, drag: &mut Drag) -> Option<Vec<u8>> {
        let deadline = drag.deadline?;
        let Some((kind, part)) = self.property(drag.target, c"ARCADE_DROP", true) else {
            return (Instant::now() >= deadline).then(Vec::new);
        };
        match &mut drag.parts {
            None if kind == self.atom(c"INCR") => drag.parts = Some(Vec::new()),
            None => return Some(part),
            Some(_) if part.is_empty() => return drag.parts.take(),
            Some(parts) => parts.extend(part),
        }
        drag.deadline = Some(Instant::now() + PATIENCE);
        None
    }

    /// Files are never moved, or the file manager would delete them.
    fn copy_if(&self, is_wanted: bool) -> c_long {
        if is_wanted { self.atom(c"XdndActionCopy") as c_long } else { 0 }
    }

    fn tell(&self, drag: &Drag, kind: &CStr, [a, b, c, d]: [c_long; 4]) {
        let xclient = XClientMessageEvent {
            type_0: CLIENT_MESSAGE,
            serial: 0,
            send_event: 1,
            display: self.display.cast(),
            window: drag.source,
            message_type: self.atom(kind),
            format: 32,
            data: ClientMessageData { l: [drag.target as c_long, a, b, c, d] },
        };
        // SAFETY: the display is open and used by this thread alone, and the event is whole.
        self.leniently(|| unsafe {
            (self.send)(self.display, drag.source, 0, 0, &mut XEvent { xclient })
        });
    }

    /// The file manager may have closed, and Xlib ends a program that names a window which is gone.
    fn leniently<T>(&self, call: impl FnOnce() -> T) -> T {
        extern "C" fn ignore(_: Display, _: *mut c_void) -> c_int {
            0
        }
        // SAFETY: the display is open and used by this thread alone, and the handler touches nothing.
        unsafe {
            let usual = (self.on_error)(Some(ignore));
            let outcome = call();
            (self.sync)(self.display, 0);
            (self.on_error)(usual);
            outcome
        }
    }

    fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open and used by this thread alone.
        unsafe { (self.intern)(self.display, name.as_ptr(), 0) }
    }

    /// The type and the bytes of a window's property, if it has that one.
    fn property(&self, window: Window, name: &CStr, remove: bool) -> Option<(Atom, Vec<u8>)> {
        let (mut kind, mut bits, mut count, mut data) = (0, 0, 0, ptr::null_mut());
        // SAFETY: every answer has somewhere to go. Xlib gives `count` items, and holds an item of 32
        // bits as a long.
        unsafe {
            (self.get_property)(
                self.display,
                window,
                self.atom(name),
                0,
                c_long::from(i32::MAX / 4),
                remove.into(),
                0,
                &mut kind,
                &mut bits,
                &mut count,
                &mut 0,
                &mut data,
            );
            if data.is_null() {
                return None;
            }
            let size = if bits == 32 { size_of::<c_long>() } else { bits as usize / 8 };
            let bytes = slice::from_raw_parts(data, size * count as usize).to_vec();
            (self.free)(data);
            Some((kind, bytes))
        }
    }
}

/// Each line is a `file:` address or a plain path. Any other, such as a web address, is left out.
fn paths_in(list: &[u8]) -> Vec<PathBuf> {
    let path = |line: &[u8]| -> Option<Vec<u8>> {
        let Some(address) = line.strip_prefix(b"file:") else { return Some(line.into()) };
        let path = match address.strip_prefix(b"//") {
            Some(host) => &host[host.iter().position(|&byte| byte == b'/')?..],
            None => address,
        };
        Some(percent_decode(path).collect())
    };
    let paths = list.split(|byte| b"\r\n\0".contains(byte)).filter_map(path);
    paths
        .map(|path| PathBuf::from(OsString::from_vec(path)))
        .filter(|it| it.is_absolute())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_gives_its_files_in_any_spelling_and_nothing_else() {
        let list = "# a comment\r\nfile:///a/b%20c.avf\r\nfile://host/%E6%89%AB\r\nfile:/d\r\n\
            https://example.org/e.avf\r\n/plain/100%25\nfile://\n\0";
        let wanted = ["/a/b c.avf", "/扫", "/d", "/plain/100%25"].map(PathBuf::from);
        assert_eq!(paths_in(list.as_bytes()), wanted);
    }
}
