//! Dead keys and the Compose key, which miniquad reports as keys with no name and no letter.
//!
//! Xlib shows us each press as it arrives, and libxkbcommon follows the sequences. The press also
//! tells the key's place, which miniquad drops.

use std::cell::LazyCell;
use std::collections::VecDeque;
use std::env;
use std::ffi::{CStr, CString, c_char, c_int, c_uint, c_ulong, c_void};
use std::ptr::NonNull;
use std::sync::{Mutex, OnceLock};

use macroquad::miniquad::native::linux_x11::libx11::XKeyEvent;

use super::connection::Connection;
use super::display::{Display, X11, XKB};
use crate::platform::desktop::c_library::function;
use crate::platform::desktop::system::Keystroke;

const KEY_PRESS: c_int = 2;
const NO_DEFAULT_INCLUDES: c_int = 1;
const ACCEPTED: c_int = 1;
const COMPOSING: c_int = 1;
const COMPOSED: c_int = 2;
/// The rows of a US keyboard, each with the server's code for its first key.
const ROWS: [(u8, &str); 4] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'"), (52, "zxcvbnm,./")];

/// Turns an event as it came from the server into Xlib's form.
type Decode = unsafe extern "C" fn(Display, *mut XKeyEvent, *mut c_void) -> c_int;
type LookUp = unsafe extern "C" fn(Display, u8, c_uint, *mut c_uint, *mut c_ulong) -> c_int;
type Handle = *mut c_void;

static XLIBS_DECODE: OnceLock<Decode> = OnceLock::new();
/// The key and the modifiers of each press that miniquad has yet to report.
static PRESSES: Mutex<VecDeque<(u8, c_uint)>> = Mutex::new(VecDeque::new());

unsafe extern "C" fn decode(display: Display, event: *mut XKeyEvent, wire: *mut c_void) -> c_int {
    // SAFETY: the arguments are Xlib's own, and its decoder has filled in the event if it keeps it.
    unsafe {
        let kept = XLIBS_DECODE.get().map_or(0, |decode| decode(display, event, wire));
        if let (1.., Ok(mut presses)) = (kept, PRESSES.lock()) {
            presses.push_back(((*event).keycode as u8, (*event).state));
        }
        kept
    }
}

pub struct DeadKeys {
    display: Display,
    look_up: LookUp,
    /// Read at the first press, so that the window opens no later.
    sequences: LazyCell<Option<Sequences>>,
}

impl DeadKeys {
    pub fn listen(connection: &Connection) -> Option<Self> {
        type Replace = unsafe extern "C" fn(Display, c_int, Decode) -> Decode;
        let display = connection.display;
        // SAFETY: the types are Xlib's own, and the display is open.
        unsafe {
            let look_up = function(X11, "XkbLookupKeySym")?;
            let replace = function::<Replace>(X11, "XESetWireToEvent")?;
            // A press that has been decoded already would put us out of step with miniquad.
            connection.discard(KEY_PRESS);
            XLIBS_DECODE.get_or_init(|| replace(display, KEY_PRESS, decode));
            Some(Self { display, look_up, sequences: LazyCell::new(Sequences::read) })
        }
    }

    pub fn follow_press(&self) -> Option<Keystroke> {
        let (key, modifiers) = PRESSES.lock().ok()?.pop_front()?;
        let mut symbol = 0;
        // SAFETY: the display is open, and both answers have somewhere to go.
        unsafe { (self.look_up)(self.display, key, modifiers, &mut 0, &mut symbol) };
        let composed = self.sequences.as_ref().and_then(|it| it.follow(symbol as u32));
        let in_row = |(first, row): (u8, &str)| row.chars().nth(key.checked_sub(first)?.into());
        Some(Keystroke { composed, place: ROWS.into_iter().find_map(in_row) })
    }
}

/// The locale's sequences, and how far into one the player is.
struct Sequences {
    state: Handle,
    feed: unsafe extern "C" fn(Handle, u32) -> c_int,
    status: unsafe extern "C" fn(Handle) -> c_int,
    text: unsafe extern "C" fn(Handle, *mut u8, usize) -> c_int,
}

impl Sequences {
    fn read() -> Option<Self> {
        type NewContext = unsafe extern "C" fn(c_int) -> Handle;
        type NewTable = unsafe extern "C" fn(Handle, *const c_char, c_int) -> Handle;
        type NewState = unsafe extern "C" fn(Handle, c_int) -> Handle;
        let named = |name| env::var(name).ok().filter(|locale| !locale.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(named);
        let locale = CString::new(locale.unwrap_or("C".into())).ok()?;
        // SAFETY: the types are libxkbcommon's own, and no handle is used if it is null.
        unsafe {
            let context = function::<NewContext>(XKB, "xkb_context_new")?(NO_DEFAULT_INCLUDES);
            let context = NonNull::new(context)?.as_ptr();
            let new_table = function::<NewTable>(XKB, "xkb_compose_table_new_from_locale")?;
            let table = |locale: &CStr| NonNull::new(new_table(context, locale.as_ptr(), 0));
            let table = table(&locale).or_else(|| table(c"en_US.UTF-8"))?.as_ptr();
            let state = function::<NewState>(XKB, "xkb_compose_state_new")?(table, 0);
            Some(Self {
                state: NonNull::new(state)?.as_ptr(),
                feed: function(XKB, "xkb_compose_state_feed")?,
                status: function(XKB, "xkb_compose_state_get_status")?,
                text: function(XKB, "xkb_compose_state_get_utf8")?,
            })
        }
    }

    fn follow(&self, symbol: u32) -> Option<String> {
        let mut text = [0; 64];
        // SAFETY: the state is never freed, and the length is the buffer's own.
        unsafe {
            // Shift and its like are ignored, and leave the status as it was.
            match ((self.feed)(self.state, symbol), (self.status)(self.state)) {
                (ACCEPTED, COMPOSING) => return Some(String::new()),
                (ACCEPTED, COMPOSED) => (self.text)(self.state, text.as_mut_ptr(), text.len()),
                _ => return None,
            };
        }
        Some(CStr::from_bytes_until_nul(&text).ok()?.to_str().ok()?.into())
    }
}
