//! What each system supplies. The defaults are for where macroquad does well enough.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use macroquad::input::get_dropped_files;
use macroquad::window::set_fullscreen;

use crate::store::Outbox;
use crate::ui::{Point, Rect};

/// The screen that a new window opens on.
pub struct Monitor {
    /// Physical pixels to a logical one.
    pub density: f32,
    /// In physical pixels.
    pub room: Point,
}

/// What miniquad does not tell of a key's press.
#[derive(Default)]
pub struct Keystroke {
    /// What it types, if it is part of a sequence.
    pub composed: Option<String>,
    /// What the key types on a US keyboard.
    pub place: Option<char>,
}

pub trait Native: Sized {
    /// The longest time between frames, in milliseconds, where [`Self::wait`] cannot see every event.
    const LONGEST_REST_MS: f64 = f64::INFINITY;

    /// Gets ready for a window, or says why none can open.
    fn prepare() -> Result<(), String> {
        Ok(())
    }

    /// Call it before the window opens. `None` if the system scales a new window by itself.
    fn monitor() -> Option<Monitor> {
        None
    }

    /// Shows why the arcade cannot go on, where standard error leads nowhere.
    fn alert(_cause: &str) {}

    /// Call it in the window's first frame, and drop the result before the window closes.
    fn attach() -> Self;

    /// Sleeps until there may be input, which gives true, or until the time is up.
    fn wait(&self, longest: Duration) -> bool;

    /// What miniquad reports for one notch of the wheel to the right, and for one down.
    fn notch(&self) -> Point;

    /// Whether miniquad is wrong to say that the window has just lost the focus.
    fn has_kept_focus(&self) -> bool {
        false
    }

    /// On X11, call it once for each press.
    fn follow_press(&self) -> Keystroke {
        Keystroke::default()
    }

    /// Tells the input method where the field with the focus is, in physical pixels, if any has it.
    fn follow_typing(&self, _field: Option<Rect>) {}

    /// Lets the system end the program at a logout, once the outbox is empty.
    fn allow_logout(&self, _outbox: Arc<Outbox>) {}

    fn set_full_screen(&self, on: bool) {
        set_fullscreen(on);
    }

    /// The files and folders that have been dropped on the window. Call it in every frame.
    fn take_dropped(&self) -> Vec<PathBuf> {
        dropped_on_miniquad()
    }
}

/// miniquad has read each of them whole, and has left out any folder.
pub fn dropped_on_miniquad() -> Vec<PathBuf> {
    get_dropped_files().into_iter().filter_map(|file| file.path).collect()
}
