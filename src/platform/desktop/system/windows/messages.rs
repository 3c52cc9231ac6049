//! The window's messages, seen before miniquad sees them.

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::SystemServices::{MK_LBUTTON, MK_MBUTTON, MK_RBUTTON};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture, VK_PROCESSKEY};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    DefWindowProcW, PostMessageW, WM_APP, WM_DROPFILES, WM_IME_NOTIFY, WM_KEYDOWN, WM_LBUTTONDOWN,
    WM_LBUTTONUP, WM_MBUTTONDOWN, WM_MBUTTONUP, WM_RBUTTONDOWN, WM_RBUTTONUP, WM_SETFOCUS,
};

use super::full_screen;

const ENTER_FULL_SCREEN: u32 = WM_APP;
const LEAVE_FULL_SCREEN: u32 = WM_APP + 1;
const ANY_BUTTON: WPARAM = (MK_LBUTTON | MK_MBUTTON | MK_RBUTTON) as WPARAM;

thread_local! {
    static DROPPED: Cell<Vec<PathBuf>> = const { Cell::new(Vec::new()) };
}

pub fn intercept(window: HWND) {
    // SAFETY: the window is this thread's, and the procedure lasts as long as the program.
    unsafe { SetWindowSubclass(window, Some(receive), 0, 0) };
}

/// It happens between frames, since miniquad is told of the new size at once.
pub fn ask_for_full_screen(window: HWND, on: bool) {
    // SAFETY: the message carries nothing.
    unsafe { PostMessageW(window, if on { ENTER_FULL_SCREEN } else { LEAVE_FULL_SCREEN }, 0, 0) };
}

pub fn take_dropped() -> Vec<PathBuf> {
    DROPPED.take()
}

unsafe extern "system" fn receive(
    window: HWND,
    message: u32,
    w: WPARAM,
    l: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // SAFETY: the arguments are those that Windows gave for this message.
    unsafe {
        match message {
            // So that a drag is heard of when it leaves the window.
            WM_LBUTTONDOWN | WM_MBUTTONDOWN | WM_RBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP | WM_MBUTTONUP | WM_RBUTTONUP if w & ANY_BUTTON == 0 => {
                _ = ReleaseCapture()
            }
            // miniquad would also report a Backspace or an Enter that the input method has taken.
            WM_KEYDOWN if w == WPARAM::from(VK_PROCESSKEY) => {
                return DefWindowProcW(window, message, w, l);
            }
            // miniquad would turn the input method on again whenever the player turned it off.
            WM_SETFOCUS | WM_IME_NOTIFY => return DefWindowProcW(window, message, w, l),
            // miniquad reads every file whole, panics at a folder, and then tells nobody.
            WM_DROPFILES => {
                DROPPED.set(finish_drop(w as HDROP));
                return 0;
            }
            ENTER_FULL_SCREEN => full_screen::enter(window),
            LEAVE_FULL_SCREEN => full_screen::leave(window),
            _ => {}
        }
        DefSubclassProc(window, message, w, l)
    }
}

/// Gives the paths of a drop.
///
/// # Safety
/// `drop` must come from `WM_DROPFILES`, and is freed.
unsafe fn finish_drop(drop: HDROP) -> Vec<PathBuf> {
    /// In place of an index, it asks how many paths there are.
    const COUNT: u32 = u32::MAX;
    // SAFETY: the caller vouches for the handle, and each length is its buffer's own.
    unsafe {
        let path = |index| {
            let length = DragQueryFileW(drop, index, null_mut(), 0);
            let mut path = vec![0; length as usize + 1];
            DragQueryFileW(drop, index, path.as_mut_ptr(), length + 1);
            OsString::from_wide(&path[..length as usize]).into()
        };
        let paths = (0..DragQueryFileW(drop, COUNT, null_mut(), 0)).map(path).collect();
        DragFinish(drop);
        paths
    }
}
