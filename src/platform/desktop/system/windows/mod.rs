//! Windows, through Win32.
#![allow(unsafe_code)]

mod console;
mod full_screen;
mod messages;

use std::cell::Cell;
use std::path::PathBuf;
use std::ptr::{null, null_mut};
use std::time::Duration;

use macroquad::miniquad::window::set_ime_enabled;
use windows_sys::Win32::Foundation::{HWND, RECT, WAIT_TIMEOUT};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::Input::{RAWINPUTDEVICE, RIDEV_REMOVE, RegisterRawInputDevices};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateCaret, MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT, SPI_GETWORKAREA,
    SetCaretPos, SetProcessDPIAware, SystemParametersInfoW, WHEEL_DELTA,
};

use super::native::{Monitor, Native};
use crate::ui::{Point, Rect, point};

pub struct System {
    window: HWND,
    field: Cell<Option<Rect>>,
}

impl Native for System {
    fn prepare() -> Result<(), String> {
        console::close_if_ours();
        // miniquad panics if there is no OpenGL, and that must not pass unseen.
        let print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            print(panic);
            // The first line is only a place in the source.
            let report = panic.to_string();
            Self::alert(report.split_once('\n').map_or(&report, |(_, cause)| cause));
        }));
        Ok(())
    }

    fn monitor() -> Option<Monitor> {
        let mut area = RECT::default();
        // SAFETY: the work area is written to a `RECT`.
        let (known, dpi) = unsafe {
            SetProcessDPIAware();
            let known = SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut area).cast(), 0);
            (known != 0, GetDpiForSystem())
        };
        let room = point((area.right - area.left) as f32, (area.bottom - area.top) as f32);
        known.then_some(Monitor { density: dpi as f32 / 96.0, room })
    }

    fn alert(cause: &str) {
        if console::is_missing() {
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            dialog.set_title("Puzzle Arcade").set_description(cause).show();
        }
    }

    fn attach() -> Self {
        // miniquad asks for raw mouse motion, which would wake us wherever the pointer is.
        let mouse = RAWINPUTDEVICE {
            usUsagePage: 1,
            usUsage: 2,
            dwFlags: RIDEV_REMOVE,
            hwndTarget: null_mut(),
        };
        // SAFETY: one device is passed, with its size. Within a frame, the context is the window's.
        let window = unsafe {
            RegisterRawInputDevices(&mouse, 1, size_of_val(&mouse) as u32);
            WindowFromDC(wglGetCurrentDC())
        };
        messages::intercept(window);
        set_ime_enabled(false);
        Self { window, field: Cell::new(None) }
    }

    fn wait(&self, longest: Duration) -> bool {
        let ms = longest.as_millis().min(60_000) as u32 + 1;
        // SAFETY: no handles are passed, with a count of none.
        let woken =
            unsafe { MsgWaitForMultipleObjectsEx(0, null(), ms, QS_ALLINPUT, MWMO_INPUTAVAILABLE) };
        woken != WAIT_TIMEOUT
    }

    /// Only Windows counts to the right.
    fn notch(&self) -> Point {
        point(1.0, -1.0) * WHEEL_DELTA as f32
    }

    /// Outside a field the input method is off, or it would take the letters that play the game.
    fn follow_typing(&self, field: Option<Rect>) {
        let before = self.field.replace(field);
        if before.is_some() != field.is_some() {
            set_ime_enabled(field.is_some());
        }
        if let Some(field) = field.filter(|_| field != before) {
            // SAFETY: the window is this thread's. The caret stays hidden, and only tells miniquad
            // where to put the candidates.
            unsafe {
                CreateCaret(self.window, null_mut(), 1, 1);
                SetCaretPos(field.x as i32, (field.y + field.h) as i32);
            }
        }
    }

    fn set_full_screen(&self, on: bool) {
        messages::ask_for_full_screen(self.window, on);
    }

    fn take_dropped(&self) -> Vec<PathBuf> {
        messages::take_dropped()
    }
}
