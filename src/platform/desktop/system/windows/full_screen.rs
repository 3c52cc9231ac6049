//! Filling the window's own monitor, and coming back to the same place. miniquad does neither.

use std::cell::Cell;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetWindowLongW, GetWindowPlacement, SWP_FRAMECHANGED, SWP_NOMOVE, SWP_NOSIZE,
    SetWindowLongW, SetWindowPlacement, SetWindowPos, WINDOWPLACEMENT, WS_OVERLAPPEDWINDOW,
};

const FRAME: i32 = WS_OVERLAPPEDWINDOW as i32;

thread_local! {
    /// Where the window was, while it fills the screen.
    static BEFORE: Cell<Option<WINDOWPLACEMENT>> = const { Cell::new(None) };
}

pub fn enter(window: HWND) {
    let mut place =
        WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
    let mut about = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the window is this thread's, and each answer goes to a structure that has its size.
    unsafe {
        let monitor = MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST);
        if BEFORE.get().is_none()
            && GetWindowPlacement(window, &mut place) != 0
            && GetMonitorInfoW(monitor, &mut about) != 0
        {
            BEFORE.set(Some(place));
            let RECT { left, top, right, bottom } = about.rcMonitor;
            SetWindowLongW(window, GWL_STYLE, GetWindowLongW(window, GWL_STYLE) & !FRAME);
            SetWindowPos(
                window,
                null_mut(),
                left,
                top,
                right - left,
                bottom - top,
                SWP_FRAMECHANGED,
            );
        }
    }
}

pub fn leave(window: HWND) {
    let Some(place) = BEFORE.take() else { return };
    // SAFETY: the window is this thread's, and the placement is one that Windows gave.
    unsafe {
        SetWindowLongW(window, GWL_STYLE, GetWindowLongW(window, GWL_STYLE) | FRAME);
        SetWindowPlacement(window, &place);
        SetWindowPos(window, null_mut(), 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_FRAMECHANGED);
    }
}
