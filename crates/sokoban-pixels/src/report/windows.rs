//! A program that Windows starts without a console has no standard error.

#![expect(unsafe_code, reason = "std has neither consoles nor message boxes")]

use std::ptr::null_mut;
use std::thread;

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONWARNING, MB_SETFOREGROUND, MessageBoxW};
use windows_sys::w;

/// Shows `text` in a box, unless standard error can be had. Returns whether it did.
pub fn boxed(text: &str) -> bool {
    if has_standard_error() {
        return false;
    }
    let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
    let style = MB_ICONWARNING | MB_SETFOREGROUND;
    // A box on this thread would pass messages to a window that may be in the middle of a call.
    // SAFETY: both strings end in a zero and outlive the call.
    let show = move || unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("Sokoban"), style) };
    thread::spawn(show).join().is_ok_and(|answer| answer != 0)
}

/// The console of the shell is joined only now, since closing it would end the game.
fn has_standard_error() -> bool {
    // SAFETY: these take no pointers, and answer a missing console or handle with a failure.
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
        GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN
    }
}
