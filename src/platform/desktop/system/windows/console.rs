//! The console that Windows opens for a program that was not started from one.

use std::ptr::null_mut;

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_CHAR, FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};

/// A console that no shell shares was opened by a double click, and only gets in the way.
pub fn close_if_ours() {
    let mut sharers = [0; 2];
    // SAFETY: the count is the list's own, and a standard handle may be anything, or null.
    unsafe {
        if GetConsoleProcessList(sharers.as_mut_ptr(), sharers.len() as u32) != 1 {
            return;
        }
        for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
            // Its number could otherwise be given to a file, which would then get our output.
            if GetFileType(GetStdHandle(stream)) == FILE_TYPE_CHAR {
                SetStdHandle(stream, null_mut());
            }
        }
        FreeConsole();
    }
}

/// Whether standard error leads nowhere.
pub fn is_missing() -> bool {
    // SAFETY: a standard handle may be anything, or null.
    unsafe { GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN }
}
